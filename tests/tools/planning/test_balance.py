"""A delivery or transfer counts once, whichever of the booking, the count and the orders file comes first."""

from datetime import date, timedelta

import pytest

from evals import stock as simulation
from tests.hardware_shop import STOCK, count, held, ordered, received, upload
from tools.errors import DataError, OrderError, UnclearError
from tools.functions.counting import doubts

ORDERS = "po,sku,store,quantity,quantity_received,received\n"


def sent(team):
    id = team.tools().draft_transfer(["HAM"], "A", "B", 20).approvals()[0].id
    team.decide(id, "approve")
    return id


def sell(team, units, **files):
    upload(team, sales=f"date,sku,store,units\n2026-12-05,HAM,A,{units}\n", **files)


def test_counts_in_which_another_product_changed_keep_a_delivery(hardware):
    received(hardware)

    upload(hardware, stock=STOCK.replace("SAW,A,50", "SAW,A,49"))

    assert held(hardware) == (30, 0)
    assert not hardware.tools().draft_reorder(["HAM"]).drafts


def test_an_unchanged_row_includes_the_delivery_if_the_sales_explain_it(hardware):
    received(hardware)

    sell(hardware, 25, stock=STOCK)

    assert held(hardware) == (5, 0)


def test_a_delivery_that_a_count_included_is_included_for_good(hardware):
    received(hardware)

    assert [count(hardware, units) and held(hardware) for units in (30, 5)] == [(30, 0), (5, 0)]


def test_a_delivery_that_was_counted_before_it_was_booked_counts_once(hardware):
    id = ordered(hardware)
    count(hardware, 30)
    assert held(hardware) == (30, 0)

    hardware.decide(id, "receive")

    assert held(hardware) == (30, 0)


def test_a_count_from_before_a_delivery_does_not_undo_it(hardware):
    received(hardware)

    count(hardware, 4, day=date.today() - timedelta(2))

    assert held(hardware) == (29, 0)


def test_a_write_off_still_comes_off_a_later_count_that_the_sales_alone_explain(hardware):
    today, tomorrow = date.today(), date.today() + timedelta(1)
    count(hardware, 10, day=today - timedelta(1))
    hardware.tools().write_off(["HAM"], 2, store="A")
    upload(hardware, sales=f"date,sku,store,units\n{today},HAM,A,1\n{tomorrow},HAM,A,1\n", accept=True)

    count(hardware, 8, day=tomorrow)

    assert held(hardware) == (6, 0)


def test_an_older_count_never_replaces_a_newer_one(hardware):
    count(hardware, 12, day="2026-12-01")

    done = count(hardware, 80, day="2026-06-01")

    assert (held(hardware), "later ones" in done.notes[0]) == ((12, 0), True)


@pytest.mark.parametrize("counted", [100, 80], ids=["still there", "gone"])
@pytest.mark.parametrize(("ending", "here", "there"), [("receive", 25, 80), ("cancel", 5, 100)])
def test_a_transfer_makes_and_loses_no_stock_whatever_the_sender_counts(
    hardware, counted, ending, here, there
):
    id = sent(hardware)
    upload(hardware, stock=f"sku,store,on_hand\nHAM,B,{counted}\nSAW,B,49\n")

    hardware.decide(id, ending)

    assert (held(hardware), held(hardware, "B")) == ((here, 0), (there, 0))


@pytest.mark.parametrize(
    ("asked", "opening"), [(5000, "**I cut the 5,000 that you asked for to 100**"), (100, "**Drafted 100 ")]
)
def test_a_transfer_of_more_than_the_sender_has_says_first_that_it_was_cut(hardware, asked, opening):
    result = hardware.tools().draft_transfer(["HAM"], "A", "B", asked)

    assert result.outcomes[0].line.quantity == 100
    assert result.to_markdown().startswith(opening)


def test_a_transfer_cannot_be_edited_to_more_than_the_sender_has(hardware):
    id = hardware.tools().draft_transfer(["HAM"], "A", "B", 20).approvals()[0].id

    with pytest.raises(OrderError, match=r"only 100 of .* cannot send 101"):
        hardware.edit(id, {"HAM": 101})

    assert hardware.order(id).lines[0].quantity == 20
    assert hardware.edit(id, {"HAM": 100}).lines[0].quantity == 100


def test_a_product_with_no_count_is_on_hand_once_it_is_received(hardware):
    upload(hardware, products="sku,name\nAXE,Axe\n")

    hardware.decide(ordered(hardware, "AXE", quantity=7), "receive")

    assert held(hardware, sku="AXE") == (7, 0)


@pytest.mark.parametrize("is_ours", [True, False])
def test_a_delivery_in_the_orders_file_is_on_hand_until_a_count_has_it(hardware, is_ours):
    id = ordered(hardware) if is_ours else "P1"
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,,\n")

    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,25,2026-12-02\n")
    assert held(hardware) == (30, 0)

    sell(hardware, 3, stock="sku,store,on_hand\nHAM,A,27\n")
    assert held(hardware) == (27, 0)


def test_undoing_an_import_takes_back_its_deliveries_and_its_counts(hardware):
    id = ordered(hardware)
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,25,2026-12-02\n")
    count(hardware, 29)

    hardware.undo_import()
    assert held(hardware) == (30, 0)
    hardware.undo_import()

    assert (held(hardware), hardware.order(id).status) == ((5, 25), "approved")


def test_imports_that_each_delivered_part_of_an_order_are_undone_in_turn(hardware):
    id = ordered(hardware)
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,10,\n")
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,25,2026-12-02\n")

    assert [hardware.undo_import() and held(hardware) for _ in range(2)] == [(15, 15), (5, 25)]


@pytest.mark.parametrize(("decision", "expected"), [("receive", (30, 0)), ("cancel", (15, 0))])
def test_undoing_an_import_never_takes_back_a_persons_later_decision(hardware, decision, expected):
    id = ordered(hardware)
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,10,\n")
    hardware.decide(id, decision)

    with pytest.raises(DataError, match="has been changed since"):
        hardware.undo_import()

    assert held(hardware) == expected


def test_a_count_that_nothing_settles_is_asked_about_and_drafts_nothing(hardware):
    received(hardware)
    count(hardware, 3)

    with pytest.raises(UnclearError, match="cannot tell whether the count of 3 includes the 25"):
        hardware.tools().draft_reorder(["HAM"])
    assert "in doubt" in hardware.tools().draft_due_reorders().to_markdown()
    assert (hardware.orders("pending"), len(doubts(hardware.desk()))) == ([], 1)

    hardware.tools().correct_stock(["HAM"], 28)
    assert (held(hardware), doubts(hardware.desk())) == ((28, 0), [])


@pytest.mark.parametrize(("sold", "on_hand"), [(2, 28), (27, 3)])
def test_sales_that_come_later_settle_the_question(hardware, sold, on_hand):
    received(hardware)
    count(hardware, 3)

    sell(hardware, sold)

    assert (held(hardware), doubts(hardware.desk())) == ((on_hand, 0), [])


def on(days_ago):
    return date.today() - timedelta(days_ago)


@pytest.fixture
def ordered_last_week(hardware):
    """20 hammers, counted with the sales up to that day, and 24 on order."""
    upload(hardware, sales=f"date,sku,store,units\n{on(7)},SAW,A,1\n")
    count(hardware, 20, day=on(7))
    return ordered(hardware, quantity=24)


def end_week(team, sold, counted, saws=49):
    sales = f"date,sku,store,units\n{on(3)},HAM,A,{sold}\n{on(0)},SAW,A,1\n"
    upload(team, sales=sales, stock=f"sku,store,on_hand\nHAM,A,{counted}\nSAW,A,{saws}\n")


@pytest.mark.parametrize(
    ("sold", "counted", "on_order"),
    [(6, 26, 12), (6, 22, 16), (6, 20, 18), (6, 37, 0), (6, 15, 24)],
    ids=["half", "a small rise", "as many as were sold", "all but one lost", "a miscount"],
)
def test_a_rise_that_the_sales_leave_over_is_part_of_an_open_order(
    hardware, ordered_last_week, sold, counted, on_order
):
    end_week(hardware, sold, counted)

    assert (held(hardware), doubts(hardware.desk())) == ((counted, on_order), [])


@pytest.mark.parametrize(("booked", "expected"), [(12, (26, 12)), (24, (38, 0))])
def test_a_part_that_was_counted_is_not_added_again_by_its_booking(
    hardware, ordered_last_week, booked, expected
):
    end_week(hardware, 6, 26)

    hardware.decide(ordered_last_week, "receive", quantities={"HAM": booked})

    assert held(hardware) == expected


def test_a_part_delivery_is_taken_back_if_the_next_count_has_no_surplus(hardware, ordered_last_week):
    end_week(hardware, 6, 26)

    count(hardware, 14)

    assert held(hardware) == (14, 24)


def test_a_stock_file_in_which_nothing_changed_shows_no_delivery(hardware, ordered_last_week):
    end_week(hardware, 6, 20, saws=50)

    assert held(hardware) == (20, 24)


def test_a_product_that_a_part_count_leaves_out_shows_no_delivery(hardware, ordered_last_week):
    upload(hardware, products="sku,name\nAXE,Axe\n", stock="sku,store,on_hand\nAXE,A,9\n")
    sales = "".join(f"{on(0)},{sku},A,6\n" for sku in ("HAM", "SAW", "AXE"))

    upload(hardware, sales=f"date,sku,store,units\n{sales}", stock="sku,store,on_hand\nAXE,A,3\n")

    assert held(hardware) == (20, 24)


def test_a_rise_is_matched_among_six_open_orders(hardware, ordered_last_week):
    for units in (36, 48, 60, 72, 10):
        ordered(hardware, quantity=units)

    end_week(hardware, 6, 48)

    assert held(hardware) == (48, 250 - 34)


def test_a_write_off_stands_with_a_question_if_the_days_sales_could_be_it(hardware):
    upload(hardware, sales=f"date,sku,store,units\n{on(1)},SAW,A,1\n")
    count(hardware, 20)
    hardware.tools().write_off(["HAM"], 2)

    upload(hardware, sales=f"date,sku,store,units\n{on(0)},HAM,A,2\n", stock="sku,store,on_hand\nHAM,A,18\n")

    assert (held(hardware), len(doubts(hardware.desk()))) == ((16, 0), 1)


def sell_daily(team, days_ago, counted):
    """A hammer a day, uploaded with a count that has no date."""
    sales = "".join(f"{on(each)},HAM,A,1\n" for each in days_ago)
    upload(team, sales=f"date,sku,store,units\n{sales}", stock=f"sku,store,on_hand\nHAM,A,{counted}\n")


@pytest.mark.parametrize("is_told", [False, True])
@pytest.mark.parametrize("units", [1, 2, 4, 8])
def test_a_write_off_comes_off_once_whether_or_not_the_till_was_told(hardware, units, is_told):
    sell_daily(hardware, [8], 33)
    hardware.tools().write_off(["HAM"], units, store="A")

    sell_daily(hardware, range(1, 8), 26 - is_told * units)

    assert (held(hardware), doubts(hardware.desk())) == ((26 - units, 0), [])


@pytest.mark.parametrize("last_sale", [0, 1], ids=["sales to today", "sales to yesterday"])
@pytest.mark.parametrize("units", [2, 7], ids=["some days' sales", "the week's sales"])
def test_a_write_off_stands_when_the_sales_alone_explain_the_count(hardware, units, last_sale):
    sell_daily(hardware, [last_sale + 7], 33)
    hardware.tools().write_off(["HAM"], units, store="A")

    sell_daily(hardware, range(last_sale, last_sale + 7), 26)

    assert [row["units"] for row in hardware.tools().explain_stock(["HAM"], "A").rows()] == [26, -units]


def test_a_small_transfer_stands_when_the_sales_alone_explain_the_count(hardware):
    sell_daily(hardware, [8], 33)
    hardware.decide(hardware.tools().draft_transfer(["HAM"], "B", "A", 2).approvals()[0].id, "approve")

    sell_daily(hardware, range(1, 8), 26)

    assert (held(hardware), doubts(hardware.desk())) == ((24, 0), [])


@pytest.mark.parametrize("is_dated", [False, True])
def test_a_write_off_that_the_till_never_hears_of_stands_until_the_shelf_is_counted(is_dated):
    with simulation.world(seed=0, products=4) as shop:
        spoil(shop, 1, is_told=False)

        for _ in range(5):
            shop.week(late=0, is_dated=is_dated)
            assert (shop.judge(), shop.tally["wrong"]) == (0, 0)

        shop.lose("ITEM-0", "North")
        shop.week(late=0, is_dated=is_dated)
        assert (shop.judge(), shop.tally["wrong"]) == (0, 0)


@pytest.mark.parametrize("write_offs", [7, 12])
def test_write_offs_that_the_till_never_hears_of_stand_however_many_there_are(hardware, write_offs):
    sell_daily(hardware, [8], 33)
    for _ in range(write_offs):
        hardware.tools().write_off(["HAM"], 2, store="A")

    sell_daily(hardware, range(1, 8), 26)

    assert (held(hardware), doubts(hardware.desk())) == ((26 - 2 * write_offs, 0), [])


@pytest.mark.parametrize("taken_by", ["write-off", "transfer"])
def test_a_count_that_came_ahead_of_its_sales_is_asked_about_if_it_adds_up_on_either_day(hardware, taken_by):
    """21 is 20 and the 9 on order, less 3 taken and 5 sold. Or it is an old count, with just the 1 booked."""
    upload(hardware, sales=f"date,sku,store,units\n{on(4)},SAW,A,1\n")
    count(hardware, 20, day=on(4))
    hardware.decide(ordered(hardware, quantity=9), "receive", quantities={"HAM": 1})
    if taken_by == "write-off":
        hardware.tools().write_off(["HAM"], 3, store="A")
    else:
        hardware.decide(hardware.tools().draft_transfer(["HAM"], "B", "A", 3).approvals()[0].id, "approve")
    count(hardware, 21)

    upload(hardware, sales=f"date,sku,store,units\n{on(2)},HAM,A,3\n{on(0)},HAM,A,2\n")

    assert (held(hardware), len(doubts(hardware.desk()))) == ((21, 0), 1)


SHELF = "ITEM-0", "North"


def sell_one_day(shop, units):
    shop.today += timedelta(1)
    shop.shelf[SHELF] -= units
    shop.sales.append((shop.today, *SHELF, units))


def spoil(shop, units, is_told):
    shop.team.tools().write_off(["ITEM-0"], units, store="North")
    shop.shelf[SHELF] -= units
    shop.untold[SHELF] += 0 if is_told else units


def upload_all(shop):
    shop.upload(shop.sales_file(simulation.START) | shop.count_file(is_dated=False))


def test_write_offs_are_asked_about_if_the_count_before_them_came_ahead_of_its_sales():
    """The till took off both threes. Or the first count is an old one, 3 then sold, and it missed one."""
    with simulation.world(seed=0, products=1) as shop:
        sell_one_day(shop, 1)
        upload_all(shop)
        sell_one_day(shop, 3)
        shop.today += timedelta(1)
        shop.upload(shop.count_file(is_dated=False))
        sell_one_day(shop, 1)
        spoil(shop, 3, is_told=True)
        spoil(shop, 4, is_told=False)
        upload_all(shop)
        spoil(shop, 3, is_told=True)
        upload_all(shop)

        assert (shop.judge(), shop.tally["wrong"]) == (1, 0)


def test_part_of_a_delivery_is_no_sign_that_the_till_has_heard_of_a_write_off():
    """19 of the 24 came, and the till still has the 4 written off. Or all came, and one more went missing."""
    with simulation.world(seed=0, products=1) as shop:
        sell_one_day(shop, 1)
        upload_all(shop)
        for _ in range(2):
            spoil(shop, 2, is_told=False)
            sell_one_day(shop, 5)
            upload_all(shop)
        id = ordered(shop.team, "ITEM-0", store="North", quantity=24)
        shop.shipments.append(simulation.Shipment(id, *SHELF, None, 24, arrived=19))
        shop.shelf[SHELF] += 19
        sell_one_day(shop, 5)
        upload_all(shop)

        assert (shop.judge(), shop.tally["wrong"]) == (1, 0)


@pytest.mark.parametrize("days_ahead", [-1, 0, 1, 7])
def test_a_count_reflects_the_sales_that_come_with_it_though_the_tills_day_is_ahead(hardware, days_ahead):
    sell_daily(hardware, [4], 32)
    hardware.decide(ordered(hardware, quantity=48), "receive")
    sales = f"date,sku,store,units\n{on(-days_ahead)},HAM,A,7\n"

    upload(hardware, sales=sales, stock="sku,store,on_hand\nHAM,A,73\n")

    assert (held(hardware), doubts(hardware.desk())) == ((73, 0), [])


def test_a_count_is_looked_at_again_when_its_last_days_sales_come(hardware):
    upload(hardware, sales=f"date,sku,store,units\n{on(1)},SAW,A,1\n")
    count(hardware, 20, day=on(1))
    hardware.decide(ordered(hardware, quantity=6), "receive")
    count(hardware, 20, day=on(0))

    upload(hardware, sales=f"date,sku,store,units\n{on(0)},HAM,A,6\n")

    assert held(hardware) == (20, 0)


def test_an_unchanged_row_includes_a_delivery_that_sold_after_a_count_without_sales(hardware):
    count(hardware, 20)
    hardware.decide(ordered(hardware, quantity=6), "receive")
    sales = f"date,sku,store,units\n{on(9)},HAM,A,3\n{on(0)},HAM,A,6\n"

    upload(hardware, sales=sales, stock="sku,store,on_hand\nHAM,A,20\n")

    assert held(hardware) == (20, 0)


def test_a_dated_count_that_comes_again_does_not_replace_the_undated_one_after_it(
    hardware, ordered_last_week
):
    count(hardware, 17)

    count(hardware, 20, day=on(7))

    assert held(hardware)[0] == 17


def test_a_part_is_asked_about_if_a_days_sales_may_be_either_side_of_the_count(hardware, ordered_last_week):
    upload(hardware, sales=f"date,sku,store,units\n{on(1)},HAM,A,1\n")
    count(hardware, 29)

    upload(hardware, sales=f"date,sku,store,units\n{on(0)},HAM,A,2\n")

    assert len(doubts(hardware.desk())) == 1


def test_an_order_that_fits_only_without_a_days_sales_is_asked_about(hardware, ordered_last_week):
    ordered(hardware, quantity=10)

    upload(hardware, sales=f"date,sku,store,units\n{on(0)},HAM,A,2\n", stock="sku,store,on_hand\nHAM,A,30\n")

    assert len(doubts(hardware.desk())) == 1


def test_an_old_export_that_came_late_does_not_pass_for_a_delivery(hardware):
    upload(hardware, sales=f"date,sku,store,units\n{on(0)},SAW,A,1\n")
    count(hardware, 20)
    hardware.decide(ordered(hardware, quantity=24), "receive")
    count(hardware, 44)
    count(hardware, 20)
    ordered(hardware, quantity=24)

    count(hardware, 44)

    assert (held(hardware), doubts(hardware.desk())) == ((44, 24), [])


def test_a_part_that_equals_the_sales_since_the_last_count_is_asked_about(hardware, ordered_last_week):
    upload(hardware, stock="sku,store,on_hand\nHAM,A,20\nSAW,A,49\n")

    upload(hardware, sales=f"date,sku,store,units\n{on(3)},HAM,A,6\n{on(0)},SAW,A,1\n")

    assert len(doubts(hardware.desk())) == 1


def test_a_till_that_is_never_told_of_a_delivery_does_not_wear_it_away(hardware):
    upload(hardware, sales=f"date,sku,store,units\n{on(0)},SAW,A,1\n")
    received(hardware)

    for saws in range(40, 48):
        upload(hardware, stock=f"sku,store,on_hand\nHAM,A,5\nSAW,A,{saws}\n")

    assert (held(hardware), doubts(hardware.desk())) == ((30, 0), [])


def test_a_quiet_shelf_leaves_nothing_open_in_the_ledger():
    with simulation.world(seed=0, products=1) as shop:
        shop.order("ITEM-0")
        while any(each.booked < each.units for each in shop.shipments):
            shop.deliver("ITEM-0", booked_at_once=1)
        for _ in range(3):
            shop.week(late=0, is_dated=True)

        with shop.team.desk().book.reading() as book:
            assert book.ledger.open_entries() == []
        assert (shop.judge(), shop.tally["wrong"]) == (0, 0)


def test_a_rise_beyond_all_that_is_on_order_is_asked_about(hardware, ordered_last_week):
    end_week(hardware, 6, 60)

    assert len(doubts(hardware.desk())) == 1


def test_a_correction_is_said_back_and_outlives_the_same_file(hardware):
    said = hardware.tools().correct_stock(["SAW"], 14, reason="Stocktake").to_markdown()
    upload(hardware, stock=STOCK)

    assert all(words in said for words in ("Hand Saw", "store A", "**14 on hand**", "in place of 50"))
    assert held(hardware, sku="SAW") == (14, 0)
    count(hardware, 11, sku="SAW")
    assert held(hardware, sku="SAW") == (11, 0)


def test_the_figure_is_explained_by_its_count_and_the_movements_since(hardware):
    id = received(hardware)
    hardware.tools().write_off(["HAM"], 2, reason="Cracked")

    rows = hardware.tools().explain_stock(["HAM"]).rows()

    assert [(row["units"], row["order"], row["reason"]) for row in rows] == [
        (5, None, None),
        (25, id, None),
        (-2, None, "Cracked"),
    ]
    assert held(hardware) == (28, 0)


@pytest.mark.parametrize("is_dated", [False, True])
@pytest.mark.parametrize("found", [-20, 6])
def test_a_shelf_count_stands_while_the_till_runs_on_from_its_own_figure(is_dated, found):
    with simulation.world(seed=0, products=1) as shop:
        shop.week(late=0, is_dated=is_dated)
        shop.shelf[SHELF] += found
        shop.untold[SHELF] -= found
        shop.team.tools().correct_stock(["ITEM-0"], shop.shelf[SHELF], store="North")

        for is_told in (False, False, False, True, True):
            shop.untold[SHELF] *= not is_told
            shop.week(late=0, is_dated=is_dated)

            assert (shop.judge(), shop.tally["wrong"]) == (0, 0)
            rows = shop.team.tools().explain_stock(["ITEM-0"], "North").rows()
            assert [row["units"] for row in rows[1:]] == ([] if is_told else [found])


def test_an_unchanged_row_follows_a_shelf_count_if_a_delivery_and_the_sales_explain_it():
    with simulation.world(seed=0, products=1) as shop:
        sell_one_day(shop, 1)
        upload_all(shop)
        shop.shelf[SHELF] -= 4
        shop.team.tools().correct_stock(["ITEM-0"], shop.shelf[SHELF], store="North")
        shop.team.decide(ordered(shop.team, "ITEM-0", store="North", quantity=12), "receive")
        shop.shelf[SHELF] += 12
        sell_one_day(shop, 8)

        upload_all(shop)

        assert (shop.judge(), shop.tally["wrong"]) == (0, 0)


def test_a_delivery_stands_when_the_sales_alone_explain_a_count_that_is_dated_later():
    with simulation.world(seed=0, products=1) as shop:
        shop.team.decide(ordered(shop.team, "ITEM-0", store="North", quantity=40), "receive")
        shop.shelf[SHELF] += 40
        shop.untold[SHELF] -= 40

        for is_told in (False, False, False, False, True, True):
            shop.untold[SHELF] *= not is_told
            shop.week(late=0, is_dated=True)

            assert (shop.judge(), shop.tally["wrong"]) == (0, 0)


@pytest.mark.parametrize("start", [30, 1], ids=["past weeks", "weeks to come"])
def test_counts_that_come_just_before_their_sales_hold_a_delivery_once(hardware, start):
    def sales(days_on, units):
        upload(hardware, sales=f"date,sku,store,units\n{on(start - days_on)},HAM,A,{units}\n")

    sales(0, 1)
    count(hardware, 15)
    hardware.decide(ordered(hardware, quantity=12), "receive")

    for week, counted in enumerate([21, 15], 1):
        count(hardware, counted)
        sales(7 * week, 6)

        assert held(hardware) == (counted, 0)


@pytest.mark.parametrize("booked", [10, 25])
def test_movements_list_a_delivery_once_when_the_orders_file_has_it_too(hardware, booked):
    id = ordered(hardware)
    hardware.decide(id, "receive", quantities={"HAM": booked})
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,25,{date.today()}\n")

    assert sum(row["units"] for row in hardware.tools().stock_movements(["HAM"]).rows()) == 25


@pytest.mark.parametrize(("tool", "units"), [("write_off", 6), ("write_off", 0), ("correct_stock", -1)])
def test_an_impossible_change_of_stock_is_refused(hardware, tool, units):
    with pytest.raises(UnclearError):
        getattr(hardware.tools(), tool)(["HAM"], units)

    assert held(hardware) == (5, 0)


def test_a_mistaken_receipt_is_undone_once(hardware):
    id = received(hardware)

    hardware.undo_receipt(id)

    assert (held(hardware), hardware.order(id).status) == ((5, 25), "approved")
    with pytest.raises(OrderError, match="none can be undone"):
        hardware.undo_receipt(id)


def test_careless_exports_leave_the_truth_or_a_question():
    tally = simulation.careless(seed=2, runs=2)

    assert tally["right"] > 10
    assert (
        tally["wrong"] == tally["wrong after an answer"] == tally["uploads that lost or doubled a sale"] == 0
    )
