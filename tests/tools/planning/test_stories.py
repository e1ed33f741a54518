"""Which way a shelf came from one count to the next, when the till was told late, in part or never."""

from datetime import date, timedelta

import pytest

from evals import stock as simulation
from tests.hardware_shop import count, held, ordered, received, upload
from tools.functions.counting import doubts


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


def test_careless_exports_leave_the_truth_or_a_question():
    tally = simulation.careless(seed=2, runs=2)

    assert tally["right"] > 10
    assert (
        tally["wrong"] == tally["wrong after an answer"] == tally["uploads that lost or doubled a sale"] == 0
    )
