"""A delivery or transfer counts once, whichever of the booking, the count and the orders file comes first."""

from datetime import date, timedelta

import pytest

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


@pytest.mark.parametrize("booked", [10, 25])
def test_movements_list_a_delivery_once_when_the_orders_file_has_it_too(hardware, booked):
    id = ordered(hardware)
    hardware.decide(id, "receive", quantities={"HAM": booked})
    upload(hardware, purchases=f"{ORDERS}{id},HAM,A,25,25,{date.today()}\n")

    assert sum(row["units"] for row in hardware.tools().stock_movements(["HAM"]).rows()) == 25
