"""The planner's tools, on the corner shop. Tea sells 2 a day at store 11, and 500 g coffee 5."""

import pandas as pd
import pytest

from tests.corner_shop import edit
from tools.errors import OrderError, UnclearError


def figures(result, *names):
    return {row["sku"]: tuple(row[name] for name in names) for row in result.rows()}


@pytest.fixture
def no_levels(team, files):
    edit(files / "inventory.csv", "TEA-014,11,10,0,A1,20,60", "TEA-014,11,10,0,A1,,")
    return lambda: team.tools().check_reorder(["TEA-014"]).advice[0]


def test_the_buy_list_is_in_packs_units_and_cost_and_drafts_nothing(team):
    due = team.tools().buy_list()

    assert figures(due, "quantity", "packs", "cost") == {
        "KET-100": (18, 18, 360),
        "TEA-014": (60, 5, 120),
        "COF-500": (14, 14, 70),
        "DSC-001": (30, 5, 30),
    }
    assert "| Tolland Housewares | 2 | 390.00 |" in due.to_markdown()
    assert team.orders() == []


def test_a_budget_keeps_the_lines_that_save_the_most_sales(team):
    due = team.tools().buy_list(budget=200)

    # Kettles and descaler never sell, and the descaler's 30.00 no longer fits.
    assert figures(due, "cost") == {"TEA-014": (120,), "COF-500": (70,)}
    assert "cut 2 lines, costing 390.00" in due.to_markdown()


def test_a_budget_counts_the_lines_that_already_wait(team):
    team.tools().draft_reorder(["COF-1000"], quantity=100)

    with pytest.raises(UnclearError, match=r"would cost 1,090\.00"):
        team.tools().draft_due_reorders(budget=200)

    assert [line.sku for order in team.orders() for line in order.lines] == ["COF-1000"]


def test_a_shortened_list_says_how_many_there_are(team):
    assert "Showing the first 2 of 4" in team.tools().buy_list(count=2).to_markdown()


def test_stockout_risk_is_ranked_by_the_sales_at_risk(team):
    risk = figures(team.tools().stockout_risk(), "units_at_risk", "sales_at_risk")

    # Over 7 + 7 days: coffee needs 70 and has 4 + 12; tea needs 28 and has 10.
    assert list(risk) == ["COF-500", "TEA-014"]
    assert risk["COF-500"] == pytest.approx((54, 54 * 9), rel=0.05)
    assert risk["TEA-014"] == pytest.approx((18, 18 * 4.5), rel=0.1)


def test_an_empty_shelf_is_at_risk_until_its_delivery_however_large_that_is(team, files):
    edit(files / "purchase_orders.csv", "COF-500,11,12,", "COF-500,11,900,")

    # 5 days at 5 a day, less the 4 on hand.
    assert figures(team.tools().stockout_risk(), "units_at_risk")["COF-500"] == pytest.approx((21,), rel=0.1)


def test_stock_that_never_sells_is_dead_and_slow_stock_is_excess(team, files):
    edit(files / "inventory.csv", "COF-1000,11,40,", "COF-1000,11,400,")

    dead = figures(team.tools().find_excess_stock(only_dead=True), "value")
    excess = figures(team.tools().find_excess_stock(), "excess")

    assert dead == {"KET-100": (40,), "DSC-001": (3,), "MUG-009": (2.5,)}
    assert excess["COF-1000"] == pytest.approx((400 - 180,), rel=0.05)
    assert "TEA-014" not in excess


def test_a_warehouses_stock_is_not_dead_for_having_no_sales(team):
    assert "90" not in {row["store"] for row in team.tools().find_excess_stock(store="all").rows()}


def test_abc_classes_follow_the_share_of_revenue(team):
    # A day brings 45 from 500 g coffee, 16 from 1 kg coffee and 9 from tea.
    classes = figures(team.tools().abc_classes(), "abc")

    assert [classes[sku][0] for sku in ("COF-500", "COF-1000", "TEA-014", "KET-100")] == ["A", "A", "B", "C"]


def test_movements_list_deliveries_and_weekly_sales(team):
    moves = team.tools().stock_movements(["TEA-014"], period="May 2026")

    assert "**60 in and 62 out**" in moves.to_markdown()


def test_today_opens_on_what_is_out_due_and_late(team):
    text = team.tools().needs_attention().to_markdown()

    for words in ("1 product out of stock**: Pinder Glass", "4 products due", "1 delivery line late"):
        assert words in text


def test_only_late_orders_are_listed_for_chasing(team):
    late = team.tools().list_orders(only_late=True)

    assert figures(late, "po", "still_due") == {"KET-200": ("P12", 20)}
    assert "7 days overdue" in late.to_markdown()


def test_a_questioned_quantity_is_found_and_explained(team):
    assert "Reaching 60 takes 50, raised to whole packs of 12" in (
        team.tools().check_reorder([], quantity=60).to_markdown()
    )


def test_levels_from_the_forecast_show_their_arithmetic(no_levels):
    advice = no_levels()

    assert 28 < advice.order_up_to == advice.reorder_point < 56
    assert "28 over a lead time of 7 days (from recent deliveries) and 7 days" in advice.reason


@pytest.mark.parametrize(("name", "value"), [("lead_days", 21), ("service_level", 99.5), ("review_days", 14)])
def test_a_more_careful_setting_raises_the_level(team, no_levels, name, value):
    before = no_levels().order_up_to

    team.tools().set_planning(name, value, supplier="Larkspur")

    assert no_levels().order_up_to > before


def test_a_products_setting_beats_its_suppliers_and_outlives_an_import(new_team, team, files, no_levels):
    team.tools().set_planning("lead_days", 30, ["TEA-014"])
    team.tools().set_planning("lead_days", 3, supplier="Larkspur")
    edit(files / "products.csv", "4.50", "4.60")

    assert "30 days (your setting)" in new_team().tools().check_reorder(["TEA-014"]).to_markdown()

    team.tools().set_planning("lead_days", None, ["TEA-014"])
    assert no_levels().term("lead_days") == 3


def test_a_set_pack_size_rounds_the_order(team):
    team.tools().set_planning("pack_size", 10, ["COF-500"])

    assert team.tools().check_reorder(["COF-500"]).advice[0].quantity == 20


@pytest.mark.parametrize(
    ("name", "value"),
    [("service_level", 100), ("pack_size", 2.5), ("lead_days", -1), ("lead_days", float("nan"))],
)
def test_an_impossible_setting_is_refused(team, name, value):
    with pytest.raises(UnclearError, match="must be"):
        team.tools().set_planning(name, value)


def test_a_viewer_cannot_change_a_setting(new_team):
    team = new_team(logins="ann:approver:long-enough,bob:viewer:long-enough", user="bob")

    with pytest.raises(OrderError, match="Only an approver"):
        team.tools().set_planning("lead_days", 3)


def test_a_default_is_labelled_as_assumed(new_team):
    days = pd.date_range("2026-01-01", periods=60)
    frames = {
        "sales": pd.DataFrame({"date": days, "sku": "A", "units": 3}),
        "inventory": pd.DataFrame({"sku": ["A"], "on_hand": [1]}),
    }

    reason = new_team(frames).tools().check_reorder(["A"]).advice[0].reason

    assert "14 days (assumed)" in reason
    assert "Pack size assumed" in reason


def test_what_if_scales_the_need_and_saves_nothing(team):
    changed = team.tools().what_if(sales_change=100)

    # Twice the levels: 120 - 10 is 10 packs, and 60 - 16 is 44.
    assert figures(changed, "quantity_now", "quantity_then") == {"TEA-014": (60, 120), "COF-500": (14, 44)}
    assert (team.orders(), figures(team.tools().buy_list(), "quantity")["TEA-014"]) == ([], (60,))


def test_a_slipping_supplier_puts_more_sales_at_risk(team):
    row = next(
        x
        for x in team.tools().what_if(delay_days=7, supplier="Larkspur").to_markdown().splitlines()
        if "at risk" in x
    )
    now, then = (float(cell.replace(",", "")) for cell in row.strip("| ").split(" | ")[1:])

    # A week more of 5 coffees at 9.00 and 2 teas at 4.50.
    assert then - now == pytest.approx(7 * 54, rel=0.05)


@pytest.mark.parametrize("tool", ["buy_list", "draft_due_reorders", "needs_attention"])
def test_what_cannot_be_checked_is_not_passed_off_as_nothing_due(new_team, tool):
    team = new_team({"inventory": pd.DataFrame({"sku": ["A", "B"], "on_hand": [1, 2]})})

    assert "2 products could not be checked" in getattr(team.tools(), tool)().to_markdown()
