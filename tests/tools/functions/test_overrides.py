from datetime import date, timedelta
from io import StringIO
from math import nan

import numpy as np
import pandas as pd
import pytest

from tests.corner_shop import FILES, edit
from tools.demand import demand
from tools.errors import NotApproverError, OrderError, UnclearError
from tools.forecasting.tables import forecast_table
from tools.functions.settings.overrides import set_forecast, set_levels, stop_buying
from tools.functions.settings.terms import undo_setting
from tools.planning.overrides import Override
from tools.planning.overriding import change
from ui.cli import main

TEA = ["TEA-014"]


@pytest.fixture
def tools(team):
    return team.tools()


def levels(tools, sku="TEA-014", store=""):
    (advice,) = tools.check_reorder([sku], store).advice
    return advice.reorder_point, advice.order_up_to, advice.quantity


def kept(tools, *skus):
    return [(row["name"], row["value"]) for row in tools.list_settings(list(skus)).rows()]


def forecast(tools, horizon="next 30 days", skus=TEA, store=""):
    return tools.forecast_demand(skus, store, horizon).rows()[0]["units"]


def figure(tools, measure):
    answer = tools.query(measures=[measure], by=["product", "store"])
    assert "your setting" in answer.to_markdown()
    return next(row[measure] for row in answer.rows() if (row["sku"], row["store"]) == ("TEA-014", "11"))


def without_levels(team):
    stock = pd.read_csv(StringIO(FILES["inventory.csv"].replace(" ", "")), dtype={"store": str})
    team.load({"inventory": stock[["sku", "store", "on_hand"]]}, replace=["inventory"], accept=True)


def test_levels_win_everywhere_at_their_store(tools):
    said = tools.set_levels(TEA, 30, 82).to_markdown()

    assert "now **30 units** (your setting). It was 20 units (from the files)" in said
    assert (levels(tools), levels(tools, store="12")) == ((30, 82, 72), (20, 60, 0))
    for answer in (tools.buy_list(), tools.find_low_stock(), tools.suggest_transfers()):
        assert {row["sku"]: row["quantity"] for row in answer.rows()}["TEA-014"] == 72
        assert "the reorder point of 30 units" in answer.to_markdown()
    assert [figure(tools, name) for name in ("reorder_point", "order_up_to", "to_order")] == [30, 82, 72]
    draft = tools.draft_reorder(TEA)
    assert draft.approvals()[0].lines[0].quantity == 72
    assert "your setting" in draft.to_markdown()
    assert "your setting" not in tools.buy_list("12").to_markdown()
    noted = [each for each in tools.weekly_review().actions if "your settings" in each.text]
    assert {x.tool: x.arguments.get("supplier") for x in noted} == {
        "buy_list": "V1",
        "find_excess_stock": None,
    }
    assert "own reorder point for 1 product" in tools.set_planning("lead_days", 9).to_markdown()


@pytest.mark.parametrize(
    ("changes", "expected", "said"),
    [
        ([(5, None)], (5, 60), "stays 60 units (from the files)"),
        ([(60, None)], (60, 88), "could not stay"),
        ([(80, None)], (80, 108), "plus 14 days of demand"),
        ([(None, 15)], (15, 15), "held down to your order-up-to level"),
        ([(10, 30), (40, None)], (40, 60), "could not stay"),
        ([(40, 90), (None, 30)], (20, 30), "It was 40 units (your setting)"),
        ([(10, 30), (15, None)], (15, 30), "stays 30 units (your setting)"),
        ([(0, 0)], (0, 0), "It was 60 units"),
    ],
)
def test_one_level_gives_way_to_the_other(tools, changes, expected, said):
    replies = [tools.set_levels(TEA, *each).to_markdown() for each in changes]

    assert levels(tools)[:2] == expected
    assert said in replies[-1]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("set_levels", (TEA,)),
        ("set_levels", (TEA, 50, 40)),
        ("set_levels", (TEA, -1)),
        ("set_levels", (TEA, None, nan)),
        ("set_levels", (TEA, 5, None, "", True)),
        ("stop_buying", ([],)),
        ("set_forecast", (TEA, 1e9)),
        ("set_forecast", (TEA, 5, "May 2026")),
        ("set_forecast", (TEA, 5, "", "all")),
        ("set_forecast", (TEA, 5, "", "90")),
    ],
)
def test_bad_input_changes_nothing(tools, tool, arguments):
    with pytest.raises(UnclearError):
        getattr(tools, tool)(*arguments)

    assert kept(tools) == []


def test_only_an_approver_overrides(desk):
    visitor = type(desk)(**vars(desk) | {"is_approver": False})
    for tool, figures in ((set_levels, [5]), (stop_buying, []), (set_forecast, [5])):
        with pytest.raises(NotApproverError):
            tool(visitor, TEA, *figures)


def test_a_stopped_product_is_bought_nowhere_unless_a_quantity_is_stated(tools):
    tools.set_levels(TEA, 500, 600, "all")
    tools.stop_buying(TEA)

    for answer in (tools.buy_list("all"), tools.find_low_stock("all"), tools.stockout_risk("all")):
        assert "TEA-014" not in answer.skus()
    assert "no more buying of" in tools.stockout_risk().to_markdown()
    assert not tools.draft_reorder(TEA).approvals()
    assert "stopped by staff" in tools.draft_reorder(TEA, quantity=12).to_markdown()
    tools.stop_buying(TEA, resume=True)
    assert tools.buy_list("all").skus().count("TEA-014") == 3


def test_a_waiting_draft_drops_a_stopped_product_before_approval(team, tools):
    tools.draft_reorder(["TEA-014", "COF-500"])
    tools.stop_buying(TEA)

    with pytest.raises(OrderError, match="buying it was stopped"):
        team.decide("ST-0001", "approve")
    assert (team.order("ST-0001").status, len(team.order("ST-0001").lines)) == ("pending", 1)


def test_a_forecast_replaces_only_its_own_days_and_store(tools):
    said = tools.set_forecast(TEA, 100, "next 10 days").to_markdown()

    assert "**100 units for 1 Jul 2026 to 10 Jul 2026**. It was about 20 units" in said
    assert [forecast(tools, f"next {days} days") for days in (5, 10, 30)] == [50, 100, 140]
    assert [forecast(tools, store=store) for store in ("12", "all")] == [90, 230]
    assert forecast(tools, skus=["Drinks"]) == 140 + 150 + 30
    assert "your setting" not in tools.forecast_demand(TEA, horizon="August").to_markdown()
    cover, risk = tools.days_of_cover(TEA), tools.stockout_risk(horizon="next 10 days")
    assert cover.rows()[0]["per_day"] == round(136 / 28, 2)
    assert {row["sku"]: row["units_at_risk"] for row in risk.rows()}["TEA-014"] == pytest.approx(90)
    assert figure(tools, "forecast") == pytest.approx(140)
    assert all("your setting" in each.to_markdown() for each in (cover, risk, tools.forecast_demand(TEA)))


def test_a_forecast_of_nothing_leaves_nothing_to_run_out(tools):
    tools.set_forecast(["COF-500", "KET-200"], 0)

    assert "over a year" in tools.days_of_cover(["COF-500"]).to_markdown()
    assert "0 days of cover" in tools.days_of_cover(["KET-200"]).to_markdown()
    assert "about 0 units" in tools.forecast_demand(["COF-500"]).to_markdown()
    assert "COF-500" not in tools.stockout_risk().skus()


def test_a_monthly_table_takes_the_days_of_a_month_that_a_forecast_covers(new_team):
    months = pd.date_range("2025-07-01", periods=12, freq="MS")
    team = new_team({"sales": pd.DataFrame({"date": months, "sku": "A-1", "units": 31})})
    usual = forecast_table(team.shop, 3)["units"].tolist()

    team.tools().set_forecast(["A-1"], 410, "1 July 2026 to 10 August 2026")

    table = forecast_table(team.shop, 3, team.desk().stock().overrides.forecasts)
    assert table["units"].tolist() == pytest.approx([310, 100 + usual[1] * 21 / 31, usual[2]], abs=0.001)


def test_a_later_forecast_takes_over_the_days_that_it_shares(tools):
    tools.set_forecast(TEA, 300)
    tools.set_forecast(TEA, 0, "11 July 2026 to 20 July 2026")

    assert kept(tools) == [("forecast", 100), ("forecast", 0), ("forecast", 100)]
    tools.set_forecast(TEA, None, "next 10 days")
    assert forecast(tools) == 120
    tools.set_forecast(TEA, None)
    assert (forecast(tools), kept(tools)) == (60, [])


def test_levels_follow_a_forecast_even_for_a_product_with_no_sales(team, tools):
    without_levels(team)
    tools.set_forecast(["COF-1000", "KET-100"], 600, "next 60 days")

    for advice in tools.check_reorder(["COF-1000", "KET-100"]).advice:
        assert advice.reorder_point >= 10 * advice.plan.horizon_days[advice.at] >= 140
        assert "your setting: the forecast of 600 units" in advice.reason
    assert forecast(tools, skus=["KET-100"]) == 300
    with pytest.raises(UnclearError, match="too few"):
        forecast(tools, "December", ["KET-100"])


def test_forecasts_add_up_over_any_split_of_the_days(team, tools):
    random, daily = np.random.default_rng(1), np.full(60, 2.0)
    for _ in range(8):
        (start, end), units = np.sort(random.choice(60, 2, replace=False)).tolist(), int(random.integers(99))
        first, last = (date(2026, 6, 30) + timedelta(days) for days in (start + 1, end))
        tools.set_forecast(TEA, units, f"{first} to {last}")
        daily[start:end] = units / (end - start)

    found = demand(team.shop, team.desk().home, TEA * 60, team.desk().stock().overrides.forecasts)
    assert found.total(np.arange(1.0, 61)) == pytest.approx(daily.cumsum())


def test_overrides_outlive_an_import_and_are_undone_in_order_with_other_settings(any_database, team, tools):
    tools.set_levels(TEA, 30, 82)
    tools.set_planning("pack_size", 6, TEA)
    tools.set_forecast(TEA, 300)
    tools.stop_buying(TEA)
    tools.set_levels(TEA, reset=True)
    tools.set_levels(TEA, reset=True)
    without_levels(team)

    tools.undo_setting()
    everything = [
        ("pack_size", 6),
        ("stop_buying", None),
        ("reorder_point", 30),
        ("order_up_to", 82),
        ("forecast", 300),
    ]
    assert (kept(tools), kept(tools, "COF-500")) == (everything, [])
    assert {row["user"] for row in tools.list_settings().rows()} == {"staff"}
    for left in (4, 3, 2, 0):
        tools.undo_setting()
        assert len(kept(tools)) == left


def test_undo_leaves_what_someone_else_has_set_since(team, tools):
    ann, bob = team.desk(user="ann"), team.desk(user="bob")
    set_levels(ann, TEA, 30)
    set_levels(bob, TEA, order_up_to=90)

    with pytest.raises(UnclearError, match="since changed"):
        undo_setting(ann)
    undo_setting(bob)
    undo_setting(ann)

    assert kept(tools) == []


def test_the_overrides_of_a_product_that_has_left_can_be_removed(files, new_team):
    new_team().tools().set_levels(["MUG-009"], 2)
    for name in ("products", "inventory"):
        edit(files / f"{name}.csv", "MUG-009", "CUP-1")
    tools = new_team().tools()

    assert "your setting" not in tools.buy_list().to_markdown()
    tools.set_levels(["MUG-009"], reset=True)
    assert kept(tools) == []


def test_every_kind_is_said_back_stored_whole_listed_and_undone(any_database, desk, tools):
    july = {"first_day": date(2026, 7, 1), "last_day": date(2026, 7, 31)}
    made = [
        Override("promotion", "TEA-014", percent=20, money=2.5, uplift=50, **july),
        Override("like", "KET-100", other="KET-200", percent=80),
        Override("successor", "COF-1000", other="COF-500"),
        Override("arrival", "TEA-014", "11", other="PO-1", first_day=date(2026, 7, 9)),
        Override("price_break", "TEA-014", units=100, money=1.25),
        Override("closure", supplier="V1", **july),
        Override("budget", money=900, **july),
    ]
    dearer = Override("price_break", "TEA-014", units=50, money=1.5)
    with desk.book.changing() as book:
        said = change(desk, book, [], made)
        change(desk, book, [], [dearer])

    assert set(desk.stock().overrides.kept) == {*made, dearer}
    for each in made:
        assert each.figure(desk.shop) in said
        assert each.figure(desk.shop) in tools.list_settings().to_markdown()
    assert "no longer 1.50 each from 50 units**. You still have 1.25" in tools.undo_setting().to_markdown()
    tools.undo_setting()
    assert kept(tools) == []


def test_the_commands_keep_overrides_and_print_with_them(files, capsys):
    def run(command):
        assert main([*command.split(), "--data", str(files)]) == 0
        return capsys.readouterr()

    run("set-levels TEA-014 --reorder-point 80 --order-up-to 94 --store 12")
    run("stop-buying COF-500")
    run("set-forecast TEA-014 KET-100 310 --horizon July")
    plan, ahead = run("plan"), run("forecast --periods 32")

    assert "TEA-014,12,V1,24," in plan.out
    assert "COF-500" not in plan.out
    units = pd.read_csv(StringIO(ahead.out)).groupby(["sku", "store"])["units"].sum()
    assert [units["TEA-014", 11], units["TEA-014", 12], units["KET-100", 11]] == [312, 96, 310]
    assert "your settings" in plan.err
    assert "your settings" in ahead.err
    assert "now **20 units** (from the files)" in run("set-levels TEA-014 --reset --store all").out
