from datetime import date

import pytest

from tests.corner_shop import edit
from tools.errors import OrderError
from tools.functions.ordering.drafting import draft_reorder
from tools.orders.order import Status
from tools.orders.worklists import Due, due_by_supplier, latest_orders, on_order, order_or_purchase
from tools.planning.shortages import to_buy


def test_the_buy_list_is_totalled_by_supplier_and_says_what_is_drafted(desk):
    draft_reorder(desk, ["TEA-014"])
    lines, _ = to_buy(desk.plans("")[0], budget=None)

    # 18 kettles at 20 and 30 sachets at 1; 60 teas at 2 and 14 coffees at 5.
    assert due_by_supplier(desk, "", lines) == [Due("V2", 2, 390, 0, 0, 2), Due("V1", 2, 190, 0, 1, 0)]


def test_the_draft_that_changed_last_is_the_latest(desk):
    for sku in ("TEA-014", "KET-100", "COF-500"):
        draft_reorder(desk, [sku])

    drafts, total = latest_orders(desk, [Status.PENDING], "", most=1)

    assert ([draft.id for draft in drafts], total) == (["ST-0001"], 2)
    assert latest_orders(desk, [Status.PENDING], "12") == ([], 0)


def test_open_orders_come_from_the_files_and_the_book_by_promised_day(team, desk):
    draft_reorder(desk, ["TEA-014"])
    team.decide("ST-0001", "approve")

    incoming = on_order(desk, "")

    assert [order.id for order in incoming] == ["P12", "P11", "ST-0001"]
    assert incoming[0].expected == date(2026, 6, 23)


def test_a_delivery_against_the_files_order_is_not_booked_twice(team, desk):
    seen = order_or_purchase(desk, "P12").revision
    team.decide("P12", "receive", seen, quantities={"KET-200": 5})

    with pytest.raises(OrderError, match="changed since you saw it"):
        team.decide("P12", "receive", seen, quantities={"KET-200": 5})


def test_the_files_order_1_is_not_taken_for_the_books_first(files, new_team):
    edit(files / "purchase_orders.csv", "P12,", "1,")
    desk = new_team().desk()
    draft_reorder(desk, ["TEA-014"])

    assert [line.sku for line in order_or_purchase(desk, "1").lines] == ["KET-200"]
