"""Tea is bought in twelves. Store 11 has 10 and sells 2 a day, and store 12 sells 3. Both fill to 60."""

from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.corner_shop import edit
from tools.errors import OrderError, UnclearError
from tools.planning.warehouse import levelled

TEA = ["TEA-014"]


@pytest.fixture
def tools(files, team):
    """Store 12 has 15 too, so the stores need 95. The warehouse has 131, and keeps 101."""
    edit(files / "inventory.csv", "TEA-014,12,70", "TEA-014,12,15")
    edit(files / "inventory.csv", "TEA-014,90,300", "TEA-014,90,131")
    return team.tools()


def waiting(team):
    return {(x.store, line.sku): line.quantity for x in team.orders("pending") for line in x.lines}


@pytest.mark.usefixtures("any_database")
def test_one_order_buys_what_the_stores_need_and_the_warehouse_cannot_spare(team, tools):
    (approval,) = tools.draft_for_stores(supplier="Larkspur").approvals()

    # 95 less 30 is 65, or six packs. The warehouse has no coffee, of which store 11 needs 14.
    assert waiting(team) == {("90", "TEA-014"): 72, ("90", "COF-500"): 14}
    assert team.order(approval.id).line("TEA-014").for_stores == ("11", "12")
    assert "is approved" in team.decide(approval.id, "approve").answer
    assert not tools.draft_for_stores(supplier="Larkspur").drafts


def test_a_store_does_not_buy_again_what_the_warehouse_is_buying(team, tools):
    id = tools.draft_for_stores(TEA).approvals()[0].id
    team.edit(id, {"TEA-014": 84})

    assert "2 lines that the warehouse is buying" in tools.draft_due_reorders("all").to_markdown()
    assert [key for key in waiting(team) if key[1] == "TEA-014"] == [("90", "TEA-014")]
    team.decide(id, "approve")
    assert f"{id} is to bring it" in tools.draft_reorder(TEA).to_markdown()
    team.decide(id, "cancel")
    assert tools.draft_reorder(TEA).drafts


def test_the_warehouse_does_not_buy_again_what_a_store_is_buying(team, tools):
    tools.draft_reorder(TEA)
    tools.draft_for_stores(TEA)

    assert waiting(team) == {("11", "TEA-014"): 60, ("90", "TEA-014"): 24}


def test_the_warehouses_own_reorder_is_added_and_does_not_replace_the_line(files, team, tools):
    edit(files / "inventory.csv", "TEA-014,90,131", "TEA-014,90,99")
    tools.draft_for_stores(TEA)
    tools.draft_reorder(TEA, "90")

    assert waiting(team) == {("90", "TEA-014"): 95 + 301}


def test_a_change_at_a_store_is_shown_before_the_warehouses_order_is_approved(team, tools):
    id = tools.draft_for_stores(TEA).approvals()[0].id
    tools.correct_stock(TEA, 70, "12")

    with pytest.raises(OrderError, match="units 72 → 24, now for 11"):
        team.decide(id, "approve")


def test_a_warehouse_buys_only_for_the_stores_that_it_serves(files, team, tools):
    (files / "stores.csv").write_text("store,kind,served_by\n90,warehouse,\n11,store,90\n12,store,\n")
    tools.draft_for_stores(TEA)

    assert waiting(team) == {("90", "TEA-014"): 24}


def test_it_buys_for_named_stores_and_keeps_those_already_on_the_line(team, tools):
    tools.draft_for_stores(TEA, stores=["11"])
    assert waiting(team) == {("90", "TEA-014"): 24}

    tools.draft_for_stores(TEA, stores=["12"])
    assert waiting(team) == {("90", "TEA-014"): 72}
    with pytest.raises(UnclearError, match="but not for"):
        tools.draft_for_stores(TEA, stores=["90"])


def test_it_buys_the_stores_cover_and_is_approved_as_drafted(team, tools):
    required = date.today() + timedelta(30)
    (approval,) = tools.draft_for_stores(TEA, cover_days=70, required_by=required.isoformat()).approvals()

    # 70 days of 5 a day, less the stores' 25 and the warehouse's 30, is 295 before safety stock.
    assert 295 < waiting(team)["90", "TEA-014"] < 400
    assert team.order(approval.id).required_by == required
    assert "is approved" in team.decide(approval.id, "approve").answer


def test_stock_is_shared_between_named_stores_only(team, tools):
    tools.allocate(TEA, 25, stores=["12"])

    assert waiting(team) == {("12", "TEA-014"): 25}


def test_with_no_warehouse_it_says_how_to_name_one(hardware):
    with pytest.raises(UnclearError, match="served_by"):
        hardware.tools().draft_for_stores()


@pytest.mark.parametrize(
    ("options", "shares"),
    [
        ({"quantity": 25}, (10, 15)),  # Both then last ten days.
        ({}, (50, 45)),
        ({"quantity": 125}, (50, 75)),
        ({"quantity": 900}, (52, 79)),
        ({"quantity": 3, "in_packs": True}, (12, 24)),
    ],
)
def test_short_stock_is_shared_so_that_it_lasts_equally_long(team, tools, options, shares):
    tools.allocate(TEA, **options)

    assert (waiting(team)["11", "TEA-014"], waiting(team)["12", "TEA-014"]) == shares
    assert team.decide_each({x.id: x.revision for x in team.orders("pending")}, "approve") == {}


def test_sharing_again_replaces_the_earlier_shares(team, tools):
    tools.allocate(TEA)
    tools.correct_stock(TEA, 55, "12")
    tools.allocate(TEA, 10)

    assert waiting(team) == {("11", "TEA-014"): 10}


def test_stores_with_no_sales_share_by_their_levels_and_a_shop_keeps_its_own(hardware):
    hardware.tools().allocate(["HAM"], sender="B")

    assert waiting(hardware) == {("A", "HAM"): 25}


def test_what_the_sender_lacks_is_not_shared(tools):
    with pytest.raises(UnclearError, match="none to spare"):
        tools.allocate(["COF-500"])


@given(
    st.integers(0, 200),
    st.lists(st.tuples(st.integers(-5, 60), st.integers(0, 9), st.integers(0, 80)), min_size=1, max_size=6),
)
def test_levelling_is_as_fair_as_giving_one_unit_at_a_time(units, stores):
    held, weights, most = np.array(stores, float).T
    expected = np.zeros(len(stores))
    for _ in range(units):
        if takers := [at for at in range(len(stores)) if weights[at] and expected[at] < most[at]]:
            expected[min(takers, key=lambda at: (held[at] + expected[at]) / weights[at])] += 1

    found = levelled(units, held, weights, most)

    assert found.sum() == expected.sum()
    assert (found <= most).all()
    assert abs(found - expected).max() <= 1


def test_drafting_what_is_due_says_what_the_warehouse_can_spare(tools):
    said = tools.draft_due_reorders().to_markdown()

    assert "(TEA-014): Depot Lane (store 90) can spare 30." in said


def test_the_products_that_need_only_a_transfer_are_named(team):
    said = team.tools().draft_for_stores(supplier="Larkspur").to_markdown()

    assert "need only a transfer: Morrow Green Tea 100g (TEA-014)." in said
