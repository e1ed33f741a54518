from datetime import date
from io import StringIO

import numpy as np
import pandas as pd
import pytest

from tools.errors import NotApproverError, OrderError, UnclearError
from tools.functions.budget import set_budget
from tools.functions.settings.levels import adopt_forecast_levels
from tools.functions.settings.overrides import set_closure
from ui.cli import main

TEA = ["TEA-014"]


@pytest.fixture
def tools(team):
    return team.tools()


@pytest.fixture
def seasons(new_team):
    """Two years to 31 December, with every shelf empty and levels that take no notice of the season."""
    days = pd.date_range("2025-01-01", "2026-12-31")
    sold = {
        "SOAP": np.full(len(days), 3),
        "TINSEL": 8 * ((days.month == 11) | ((days.month == 12) & (days.day < 20))),
        "HEARTS": 6 * days.month.isin([1, 2]),
        "FAD": 5 * (days < "2025-10-01"),
        "OWED": 5 * (days < "2025-10-01"),
    }
    sales = pd.DataFrame(sold, index=days).rename_axis("date").reset_index()
    sales = sales.melt("date", var_name="sku", value_name="units").query("units > 0")
    skus = pd.DataFrame({"sku": list(sold)})
    return new_team(
        {
            "products": skus.assign(name=skus["sku"], category=skus["sku"], price=4, cost=2, pack_size=6),
            "inventory": skus.assign(on_hand=0, committed=[0, 0, 0, 0, 2], reorder_point=60, order_up_to=120),
            "sales": sales,
        }
    ).tools()


def by_sku(answer, column="quantity"):
    return {row["sku"]: row[column] for row in answer.rows()}


def quantity(tools, **cover):
    return tools.check_reorder(TEA, **cover).advice[0].quantity


def monthly(plan, column="units"):
    return plan.frame().groupby("month")[column].sum().tolist()


def test_a_line_shows_its_rate_cover_forecast_reason_and_doubts(tools):
    lines = {row["sku"]: row for row in tools.buy_list().rows()}

    figures = ("weekly_sales", "days_of_cover", "forecast", "forecast_days", "last_year")
    assert [lines["TEA-014"][name] for name in figures] == [14, 5, 28, 14, None]
    assert (
        lines["TEA-014"]["reason"] == "at the file's reorder point of 20, so filled to 60; rounded up from 50"
    )
    assert (lines["TEA-014"]["check"], lines["KET-100"]["check"]) == ("", "no recent sale")
    assert "season unknown" in by_sku(tools.buy_list(cover_days=30), "check")["TEA-014"]


@pytest.mark.parametrize(("dated", "units"), [("MS", 30.44), ("ME", 30.44), ("W", 7)])
def test_sales_by_month_or_week_are_scaled_to_the_orders_days(new_team, dated, units):
    sales = pd.DataFrame(
        {"date": pd.date_range("2024-08-01", "2026-07-31", freq=dated), "sku": "A", "units": units}
    )
    tools = new_team({"sales": sales, "inventory": pd.DataFrame({"sku": ["A"], "on_hand": 0})}).tools()

    (line,) = tools.buy_list().rows()

    assert (line["weekly_sales"], line["last_year"]) == pytest.approx((7, 21), rel=0.02)
    assert "for Aug 2026" in tools.set_budget(5, "next month").to_markdown()


def test_only_what_will_sell_is_bought_whatever_the_files_levels_say(seasons):
    due = seasons.buy_list()

    assert by_sku(due) == {"SOAP": 120, "HEARTS": 120, "OWED": 6}
    assert [by_sku(due, "last_year")[sku] for sku in ("SOAP", "HEARTS")] == [63, 126]
    assert "no season ahead: FAD" in due.to_markdown()
    assert "season is ending: TINSEL" in due.to_markdown()
    assert not seasons.draft_reorder(["FAD", "TINSEL"]).approvals()
    assert seasons.draft_reorder(["FAD"], quantity=6).approvals()
    seasons.set_levels(["TINSEL"], 6, 12)
    seasons.set_forecast(["FAD"], 300, "next 90 days")
    assert by_sku(seasons.buy_list()) == by_sku(due) | {"TINSEL": 12, "FAD": 120}


def test_the_audit_and_the_plan_follow_the_seasons(seasons):
    verdicts = by_sku(seasons.audit_levels(), "verdict")
    tinsel = monthly(seasons.purchase_plan("next 12 months", group="TINSEL"))

    assert [verdicts.get(sku) for sku in ("SOAP", "TINSEL", "FAD")] == [None, "out of season", "not selling"]
    assert sum(tinsel[:7]) < 0.1 * sum(tinsel)
    assert sum(tinsel) == pytest.approx(8 * 49, rel=0.25)
    assert not seasons.purchase_plan("next 12 months", group="FAD").frame().size


@pytest.mark.parametrize(("cover", "days"), [({"cover_days": 56}, 56), ({"until": "August"}, 62)])
def test_cover_takes_the_place_of_the_levels(tools, cover, days):
    (advice,) = tools.check_reorder(TEA, **cover).advice

    assert 2 * days <= advice.order_up_to <= 2 * days * 1.4
    assert 0 <= 10 + advice.quantity - advice.order_up_to < 12
    assert by_sku(tools.buy_list(**cover))["TEA-014"] == advice.quantity
    assert by_sku(tools.buy_list(**cover))["KET-100"] == by_sku(tools.buy_list())["KET-100"]


def test_a_draft_keeps_its_cover_until_it_is_approved(team, tools):
    wanted = quantity(tools, cover_days=90)
    tools.draft_reorder(TEA, cover_days=90)
    tools.draft_due_reorders(supplier="V1")
    tools.correct_stock(TEA, 34)

    with pytest.raises(OrderError, match="have changed"):
        team.decide("ST-0001", "approve", team.order("ST-0001").revision)
    team.decide("ST-0001", "approve")
    assert team.order("ST-0001").line("TEA-014").quantity == wanted - 24


@pytest.mark.parametrize(
    ("until", "units"), [("5 July", 0), ("9 July", 0), ("19 July", 24), ("December", 60)]
)
def test_nothing_is_bought_for_the_days_past_a_seasons_last_date(tools, until, units):
    tools.stop_buying(TEA, until=until)

    assert quantity(tools) == units
    assert "no more buying of Morrow Green Tea 100g (TEA-014) past" in tools.buy_list().to_markdown()
    tools.undo_setting()
    assert quantity(tools) == 60


def test_buying_stays_stopped_once_the_last_date_has_passed(team, tools):
    tools.stop_buying(TEA, until="1 July")
    team.load({"sales": pd.DataFrame({"date": ["2026-07-02"], "sku": TEA, "store": "11", "units": 2})})

    assert "TEA-014" not in tools.find_low_stock().skus()


@pytest.mark.parametrize(
    ("closed", "lead", "horizon"),
    [
        (["10 to 19 July"], 7, 24),
        (["1 to 10 July"], 17, 17),
        (["3 to 4 July", "9 to 10 July"], 11, 16),
        (["10 to 19 July", "15 to 24 July"], 7, 29),
        (["15 to 19 July"], 7, 14),
    ],
)
def test_closed_days_lengthen_the_wait_and_raise_the_levels(tools, closed, lead, horizon):
    for days in closed:
        tools.set_closure("Larkspur", days)
    tea, kettle = tools.check_reorder([*TEA, "KET-100"]).advice

    assert (tea.plan.lead_days[0], tea.plan.horizon_days[0]) == (lead, horizon)
    assert (tea.reorder_point, kettle.reorder_point) == (20 + 2 * (horizon - 14), 5)
    assert ("closure" in tea.reason) == (horizon > 14)
    tools.set_closure("Larkspur", "", reset=True)
    assert not tools.list_settings().rows()


def test_the_audit_ranks_wrong_levels_by_the_money_at_stake(tools):
    tools.set_levels(["COF-1000"], 10, 500)
    audit = tools.audit_levels()

    assert list(by_sku(audit, "verdict").items()) == [
        ("COF-1000", "too high"),
        ("COF-500", "too low"),
        ("TEA-014", "too low"),
    ]
    assert by_sku(audit, "at_stake")["COF-500"] == pytest.approx((5 * 10.5 - 20) * 9, rel=0.1)
    assert by_sku(tools.audit_levels(["COF-500"], "12"), "verdict") == {}


@pytest.mark.parametrize("scope", [{"skus": TEA}, {"supplier": "Larkspur"}, {"group": "Drinks"}, {}])
def test_adopted_levels_follow_the_forecast_until_they_are_reset(tools, scope):
    assert "stock file's levels win" in tools.set_forecast(TEA, 600).to_markdown()
    assert quantity(tools) == 60

    tools.adopt_forecast_levels(**scope)

    assert quantity(tools) >= 20 * 14 - 10
    assert tools.check_reorder(TEA, "12").advice[0].reorder_point == 20
    assert tools.check_reorder(["KET-100"]).advice[0].reorder_point == 5
    assert "TEA-014" not in tools.audit_levels().skus()
    assert "levels win" not in tools.set_forecast(TEA, 500).to_markdown()
    tools.adopt_forecast_levels(**scope, reset=True)
    assert quantity(tools) == 60


def test_own_levels_give_way_only_when_the_product_is_named(tools):
    tools.set_levels(TEA, 300, 400)

    assert "own levels still win for 1 line" in tools.adopt_forecast_levels().to_markdown()
    tools.adopt_forecast_levels(TEA)
    assert quantity(tools) < 60
    tools.undo_setting()
    assert quantity(tools) == 396


def test_the_plan_buys_what_sells_and_starts_with_the_buy_list(tools):
    """Tea at Harbour: 10 on hand, 2 a day, 60 due today, and then 48 whenever it falls to 20."""
    plan = tools.purchase_plan("July to September", "11", group="green tea")

    assert monthly(plan) == [60 + 48, 48, 48]
    assert monthly(plan, "cost") == [216, 96, 96]
    assert monthly(tools.purchase_plan("September", "11", group="green tea")) == [48]
    tools.stop_buying(TEA, until="15 August")
    assert monthly(tools.purchase_plan("July to September", "11", group="green tea")) == [60 + 24, 0, 0]


def test_the_budget_is_left_after_what_is_ordered_and_what_is_planned(any_database, team, tools):
    tools.set_budget(9000, "July to September")
    tools.set_budget(100, "August")
    before = tools.purchase_plan("July to September")
    team.decide(tools.draft_reorder(TEA).approvals()[0].id, "approve")
    after = tools.purchase_plan("July to September")

    assert list(before.budgets.values()) == [3000, 100, 3000]
    assert list(before.left.values()) == [
        b - c for b, c in zip([3000, 100, 3000], monthly(before, "cost"), strict=True)
    ]
    assert "over it in Aug 2026" in before.to_markdown()
    assert after.ordered == {date(2026, 7, 1): 120}
    assert "open to buy in Jul 2026 is 2,880.00" in tools.buy_list().to_markdown()
    assert not tools.purchase_plan(supplier="V1").budgets
    assert sum(tools.purchase_plan(supplier="V1", budget=1000).budgets.values()) == pytest.approx(1000)
    tools.set_budget(None, "")
    assert not tools.purchase_plan().budgets


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("buy_list", {"cover_days": 0}),
        ("buy_list", {"cover_days": float("nan")}),
        ("buy_list", {"until": "May 2026"}),
        ("draft_due_reorders", {"cover_days": 7, "until": "August"}),
        ("stop_buying", {"skus": TEA, "until": "May 2026"}),
        ("set_closure", {"supplier": "V1", "horizon": ""}),
        ("set_closure", {"supplier": "Nobody", "horizon": "August"}),
        ("set_budget", {"amount": -1, "horizon": "August"}),
        ("set_budget", {"amount": 100, "horizon": ""}),
        ("purchase_plan", {"horizon": "next 3 years"}),
        ("purchase_plan", {"budget": float("inf")}),
    ],
)
def test_bad_input_changes_nothing(team, tools, tool, arguments):
    with pytest.raises(UnclearError):
        getattr(tools, tool)(**arguments)

    assert (tools.list_settings().rows(), team.orders()) == ([], [])


def test_only_an_approver_sets_them(desk):
    visitor = type(desk)(**vars(desk) | {"is_approver": False})
    for tool, arguments in [
        (adopt_forecast_levels, ()),
        (set_budget, (5, "July")),
        (set_closure, ("V1", "July")),
    ]:
        with pytest.raises(NotApproverError):
            tool(visitor, *arguments)


@pytest.fixture
def run(files, capsys):
    def run(*command):
        assert main([*command, "--data", str(files)]) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "sku", "a_day"),
    [
        (["set-forecast", "TEA-014", "300"], "TEA-014", 10),
        (["set-promotion", "TEA-014", "--horizon", "July", "--uplift", "200"], "TEA-014", 6),
        (["forecast-like", "DSC-001", "--like", "COF-500", "--share", "200"], "DSC-001", 10),
        (["set-successor", "DSC-001", "--replaces", "COF-500"], "DSC-001", 5),
    ],
)
def test_both_commands_reflect_what_is_said_of_demand_until_it_is_undone(run, command, sku, a_day):
    def figures():
        forecast, plan = run("forecast", "--periods", "1"), run("plan", "--cover-days", "30")
        sold, bought = (
            pd.read_csv(StringIO(each.out)).query("store == 11").set_index("sku")[column].get(sku, 0)
            for each, column in [(forecast, "units"), (plan, "quantity")]
        )
        return sold, bought, ["your setting" in each.err for each in (forecast, plan)]

    before = figures()
    run(*command)
    sold, bought, says_so = figures()

    assert sold == pytest.approx(a_day, rel=0.02)
    assert bought > max(before[1], 30 * a_day - 11)
    assert says_so == [True, True]
    run("settings", "--undo")
    assert figures() == before


def test_the_plan_command_reflects_levels_prices_arrivals_and_stops(run):
    def plan():
        return pd.read_csv(StringIO(run("plan", "--store", "11").out)).set_index("sku")

    run("set-levels", "KET-200", "--reorder-point", "30", "--order-up-to", "50")
    assert plan().loc["KET-200", ["quantity", "cost"]].tolist() == [30, 900]
    run("set-price-break", "KET-200", "25", "28")
    assert plan().loc["KET-200", "cost"] == 840
    assert "late order" in plan().loc["KET-200", "check"]
    run("set-arrival", "P12", "--on", "20 July")
    assert "late order" not in str(plan().loc["KET-200", "check"])
    run("stop-buying", "KET-200")
    assert "KET-200" not in plan().index


def test_the_commands_say_that_the_season_is_unknown_and_the_last_week_unfinished(run, files):
    weeks = pd.date_range(end="2026-06-28", periods=10, freq="W")
    sales = pd.DataFrame({"date": weeks, "sku": "TEA-014", "store": 11, "units": [100] * 9 + [30]})
    sales.to_csv(files / "sales.csv", index=False)

    notes, plan = run("forecast", "--periods", "1").err, run("plan", "--cover-days", "30").out

    assert "season is unknown" in notes and "30% of one" in notes
    assert "season unknown; last sales look unfinished" in plan


def test_the_audit_shows_no_level_above_one_that_it_calls_too_high(new_team):
    rows = new_team(None).tools().audit_levels(count=100).rows()

    ending = [row for row in rows if row["verdict"] == "out of season"]
    assert ending and all(row["forecast_level"] < row["order_up_to"] for row in ending)


def test_the_plan_command_reflects_each_input(run):
    def tea(*options):
        lines = pd.read_csv(StringIO(run("plan", "--store", "11", *options).out)).set_index("sku")
        return lines["quantity"].get("TEA-014", 0)

    assert tea() == 60 < tea("--cover-days", "45") < tea("--until", "September")
    assert "COF-500" in run("audit-levels", "--csv").out
    run("set-closure", "V1", "10 to 19 July")
    assert tea() == 72
    run("set-forecast", "TEA-014", "600")
    run("adopt-levels", "--supplier", "V1")
    assert tea() > 20 * 24 - 10
    run("stop-buying", "TEA-014", "--until", "13 July")
    assert tea() == 120
    run("set-budget", "50", "July", "--each-month")
    assert "open to buy" in run("plan").err
    assert "over the budget" in run("purchase-plan", "--horizon", "July").out


@pytest.mark.parametrize(
    ("days", "said"),
    [("20 to 25 July", "Order by 12 Jul 2026"), ("3 to 9 July", "was 25 Jun 2026, which has passed")],
)
def test_a_closure_gives_the_last_day_to_order(tools, days, said):
    assert said in tools.set_closure("Larkspur", days).to_markdown()
