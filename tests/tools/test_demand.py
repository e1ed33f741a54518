import numpy as np
import pandas as pd
import pytest

from tools.demand import demand
from tools.errors import UnclearError
from tools.forecasting.calendar import calendar_of
from tools.forecasting.subjects import Subject
from tools.forecasting.tables import backtest, forecast_table
from tools.functions.demand import days_of_cover, forecast_demand

SUNDAY = "2026-06-28"


def sold(units, sku="A-1", end=SUNDAY, every="D", **columns):
    """Sales rows that end on one date. None is a date with no row."""
    dates = pd.date_range(end=end, periods=len(units), freq=every)
    return pd.DataFrame({"date": dates, "sku": sku, "units": units, **columns}).dropna()


OTHER = sold([1] * 90, "B-2")


@pytest.fixture
def shop_of(new_team):
    return lambda *sales: new_team({"sales": pd.concat(sales, ignore_index=True)}).shop


@pytest.fixture
def demand_of(shop_of):
    def first_product(*sales):
        shop = shop_of(*sales)
        return demand(shop, shop.default_store, ["A-1"])

    return first_product


@pytest.mark.parametrize("units", [[4] * 14 + [0] * 14, [0] * 14 + [4] * 14, [4, 0] * 14])
def test_56_sold_in_28_days_with_14_out_of_stock_is_4_a_day(demand_of, units):
    found = demand_of(sold(units, in_stock=np.array(units) > 0))

    assert (found.total(1), found.total(28)) == (pytest.approx(4), pytest.approx(112))


@pytest.mark.parametrize("before", [None, 0])
def test_30_sold_in_the_10_days_since_launch_is_3_a_day_and_thin(demand_of, before):
    found = demand_of(sold([before] * 80 + [3] * 10), OTHER)

    assert (found.total(1), found.is_thin) == (pytest.approx(3), True)


def test_returns_are_netted(demand_of):
    assert demand_of(sold([10] * 35), sold([-2] * 35)).total(1) == pytest.approx(8)


@pytest.mark.parametrize(
    "rows", [[sold([0] * 30)], [sold([1] + [None] * 40)], [sold([500])], [sold([3]), sold([4]), sold([5])]]
)
def test_no_sale_or_one_day_of_sales_gives_no_forecast(demand_of, rows):
    found = demand_of(*rows, OTHER)

    assert np.isnan([found.total(7), found.quantile(0.95, 7)]).all() and found.is_thin


@pytest.mark.parametrize("days_ago", [0, 3, 60])
def test_a_huge_order_cancelled_the_same_day_has_no_effect(demand_of, days_ago):
    usual, gap = [sold([2, 5, 3] * 14), OTHER], [None] * days_ago

    plain, found = demand_of(*usual), demand_of(*usual, sold([80_995, *gap]), sold([-80_995, *gap]))

    assert (found.total(28), found.quantile(0.95, 28)) == (plain.total(28), plain.quantile(0.95, 28))


def test_a_huge_order_returned_a_week_later_leaves_the_usual_total(demand_of):
    found = demand_of(sold([2] * 91), sold([9000] + [None] * 6 + [-9000] + [None] * 20))

    assert found.total(1) == pytest.approx(2, rel=0.05)


def test_a_one_off_spike_counts_for_little(demand_of):
    # That week counts for 3 usual ones, and carries a sixth of the weight.
    assert demand_of(sold([2] * 90 + [80_000])).total(1) == pytest.approx(2 + 4 / 6, abs=0.1)


def test_write_offs_are_not_demand(demand_of):
    assert demand_of(sold([2] * 35, price=5.0), sold([40], price=0.0)).total(1) == pytest.approx(2)


def test_weekdays_are_told_apart_and_a_closed_one_gets_nothing(demand_of):
    found = demand_of(sold([2, 2, 2, 2, 2, 10, None] * 8, end="2026-07-05"))

    # The last row is a Saturday's, so tomorrow is a Sunday.
    assert [found.total(days)[0] for days in (1, 2, 6, 7)] == pytest.approx([0, 2, 10, 20])


def test_a_holiday_closure_does_not_lower_demand(demand_of):
    assert demand_of(sold([5] * 70 + [None] * 10 + [5] * 3)).total(7) == pytest.approx(35)


def test_gaps_between_a_slow_sellers_rows_are_not_closures(demand_of):
    assert demand_of(sold([None, None, 3] * 40)).total(30) == pytest.approx(30, rel=0.1)


def test_a_store_that_has_stopped_selling_is_not_taken_for_being_on_holiday(shop_of):
    shop = shop_of(sold([5] * 200 + [None] * 70, store="1"), sold([5] * 270, store="2"))

    assert demand(shop, shop.stores["1"]).total(1) < 1.5


@pytest.mark.parametrize(("every", "year"), [("D", 364), ("W", 52), ("MS", 12)])
def test_a_season_that_came_before_is_expected_again(demand_of, every, year):
    one_year = np.interp(np.arange(year) / year, [0, 0.08, 0.17, 0.25, 0.33], [10, 50, 50, 50, 10]).tolist()
    found = demand_of(sold(one_year * 2, every=every))

    peak, usual = (found.between(start, start + 30).units * 365 / 30 / year for start in (45, 200))

    assert (peak, usual) == (pytest.approx(50, rel=0.1), pytest.approx(10, rel=0.1))


def test_a_store_that_opened_last_year_is_not_a_season(shop_of):
    shop = shop_of(sold([10] * 700, store="1"), sold([10] * 350, store="2"))

    assert demand(shop, shop.stores["1"]).between(30, 60).units == pytest.approx(300)


@pytest.mark.parametrize("units", [[5], [0, 0], [-1, -2], [1, 1], [0.25, None, 0.5]])
def test_the_smallest_sales_files_give_a_table_and_a_backtest(shop_of, units):
    shop = shop_of(sold(units))

    assert forecast_table(shop, 3)["units"].between(0, 5).tolist() == [True] * 3
    assert backtest(shop).empty


def test_a_new_product_takes_the_season_of_the_others(demand_of):
    found = demand_of(sold([2] * 60), sold(([50] * 91 + [10] * 273) * 2, "B-2"))

    assert found.between(28, 56).units > 3 * 56


def test_a_season_is_used_as_soon_as_a_year_has_passed(demand_of):
    found = demand_of(sold([100] * 3 + [5] * 40 + [100] * 10, every="W"))

    assert found.between(56, 84).units == pytest.approx(20, rel=0.5)
    assert not found.is_season_unknown[0]


def test_a_new_product_with_no_category_takes_the_season_of_its_namesakes(new_team):
    winter, summer = [100] * 2 + [4] * 41 + [100] * 10, [20] * 10 + [100] * 30 + [20] * 13
    names = {f"W-{at}": f"Frost {word}" for at, word in enumerate(["scraper", "cover", "spray", "mat"])}
    names |= {f"S-{at}": f"Beach {word}" for at, word in enumerate(["towel", "ball", "chair", "bag"])}
    sales = [sold(winter if sku[0] == "W" else summer, sku, every="W") for sku in names]
    new = {"N-1": "Frost gloves", "N-2": "Beach hat", "N-3": "Stapler"}
    sales += [sold([50] * 6, sku, every="W") for sku in new]
    products = pd.DataFrame((names | new).items(), columns=["sku", "name"])

    found = demand(new_team({"sales": pd.concat(sales), "products": products}).shop, None, list(new))

    gloves, hat, _ = found.between(105, 112).units
    assert gloves < 10 and hat > 100
    assert found.is_season_unknown.tolist() == [False, False, True]


@pytest.mark.parametrize(("weeks", "is_unknown"), [(30, True), (60, False)])
def test_an_answer_says_when_the_season_is_unknown(new_team, weeks, is_unknown):
    answer = forecast_demand(new_team({"sales": sold([20] * weeks, every="W")}).desk(), ["A-1"])

    assert answer.rows()[0]["is_season_unknown"] == is_unknown
    assert ("season is unknown" in answer.to_markdown()) == is_unknown


def test_a_far_period_has_a_wider_range(new_team):
    desk = new_team({"sales": sold([18, 22] * 45)}).desk()

    near, far = (forecast_demand(desk, ["A-1"], horizon=x).outlooks[0] for x in ("July", "May"))

    assert far.units == pytest.approx(near.units, rel=0.02)
    assert far.high - far.low > 1.5 * (near.high - near.low)


def test_the_range_dies_away_with_the_product(demand_of):
    found = demand_of(sold([30, 70] * 10 + [0] * 25, every="W"), sold([5] * 45, "B-2", every="W"))

    assert found.quantile(0.95, 28) == 0


@pytest.mark.parametrize(("every", "days"), [("W", 7), ("MS", 30.44)])
def test_an_unfinished_last_period_does_not_lower_demand(demand_of, every, days):
    assert demand_of(sold([98, 102] * 5 + [30], every=every)).total(days) == pytest.approx(100, rel=0.03)


@pytest.mark.parametrize(
    "units",
    [[30] + [100] * 11 + [30], [100, 30] + [100] * 11 + [30], [90, 40, 150, 70, 120, 35], [1000] * 9 + [730]],
)
def test_a_low_last_month_that_the_season_or_chance_explains_is_whole(shop_of, units):
    assert calendar_of(shop_of(sold(units, every="MS"))).finished == 1


def test_an_uncertain_lead_time_widens_the_level_by_its_own_spread(demand_of):
    found = demand_of(sold([100] * 91))
    margin = found.quantile(0.95, 14) - 1400

    assert found.quantile(0.95, 14, days_sd=3) == pytest.approx(1400 + np.hypot(margin, 1.645 * 300), abs=1)


def test_each_product_may_have_its_own_level_and_span(desk):
    found = demand(desk.shop, desk.home, ["COF-500", "KET-100", "TEA-014", "COF-500"])
    days = np.array([2, 5, 400, 0])

    assert found.total(days) == pytest.approx([10, np.nan, 800, 0], nan_ok=True)
    levels = found.quantile(np.array([0.5, 0.5, 0.9, 0.9]), days)
    assert (levels[0], levels[2] > 800, levels[3]) == (10, True, 0)


def test_a_shop_with_no_sales_has_no_forecast(new_team):
    shop = new_team({"inventory": pd.DataFrame({"sku": ["A-1"], "on_hand": [1]})}).shop

    assert np.isnan(demand(shop, shop.default_store).quantile(0.95, 7)).all()


def test_a_forecast_is_the_same_alone_with_all_others_and_in_the_table(shop_of, monkeypatch):
    random, wave = np.random.default_rng(0), 1.2 + np.sin(np.arange(500) / 58)
    rows = (sold(random.poisson(wave * at / 9), f"P-{at}", store=s) for at in range(1, 25) for s in "12")
    shop = shop_of(*rows)
    store, skus = shop.stores["2"], list(shop.catalogue.products)
    alone = [demand(shop, store, [sku]) for sku in skus]
    monkeypatch.setattr("tools.demand.FEW_SERIES", 0)

    together, table = demand(shop, store), forecast_table(shop, 10).query("store == '2'")

    assert together.total(10) == pytest.approx([each.total(10)[0] for each in alone])
    assert together.quantile(0.9, 10).tolist() == [each.quantile(0.9, 10)[0] for each in alone]
    assert together.total(10) == pytest.approx(table.groupby("sku")["units"].sum()[skus], abs=0.001)
    assert demand(shop, None).total(10) == pytest.approx(sum(demand(shop, s).total(10) for s in shop.stores))


@pytest.mark.parametrize(
    ("every", "end", "dates"),
    [
        ("D", "2026-06-30", ["2026-07-01", "2026-07-02"]),
        ("W-MON", "2026-06-29", ["2026-07-06", "2026-07-13"]),
        ("MS", "2026-01-01", ["2026-02-01", "2026-03-01"]),
        ("ME", "2026-02-28", ["2026-03-31", "2026-04-30"]),
    ],
)
def test_the_table_continues_the_files_own_dates_for_every_series(shop_of, every, end, dates):
    table = forecast_table(shop_of(sold([6] * 9, "A-1", end, every), sold([0], "B-2", end, every)), 2)

    assert table.astype({"date": str}).to_numpy().tolist() == [
        [sku, "main", date, units] for sku, units in [("A-1", 6), ("B-2", 0)] for date in dates
    ]


def test_the_table_spreads_a_lone_sale_over_four_weeks(shop_of):
    assert 1 < forecast_table(shop_of(sold([28]), OTHER), 1)["units"][0] < 1.5


@pytest.mark.parametrize("periods", [0, -1, 367])
def test_the_table_refuses_periods_past_its_limits(desk, periods):
    with pytest.raises(UnclearError, match="from 1 to 366 days"):
        forecast_table(desk.shop, periods)


def test_a_backtest_sees_only_what_came_before(shop_of):
    row = backtest(shop_of(sold([10] * 20 + [30] * 4, every="W"))).iloc[0]

    # Both expected 40 in each of three spans, and the last sold 120.
    assert row[["sold", "forecast", "error", "naive_error"]].tolist() == pytest.approx([200, 120, 80, 80])


def test_an_answer_gives_the_range_the_method_and_its_record(new_team):
    desk = new_team({"sales": sold([10] * 20 + [30] * 4, every="W")}).desk()

    answer = forecast_demand(desk, ["A-1"]).to_markdown()

    assert "likely between" in answer and "Method: exponential smoothing (4-week half-life)." in answer
    assert "last 12 weeks, it was off by 40%, against 40% for repeating the 4 weeks before" in answer
    assert "is thin" not in answer


def test_an_answer_says_when_history_is_thin_and_what_was_allowed_for(new_team):
    desk = new_team({"sales": sold([3] * 9 + [0], in_stock=[True] * 9 + [False])}).desk()

    answer = forecast_demand(desk, ["A-1"]).to_markdown()

    assert all(words in answer for words in ["about 90 units", "is thin", "empty shelves", "too few past"])


@pytest.mark.parametrize(
    ("skus", "store", "units"),
    [(["TEA-014"], "all", 50), (["drinks"], "", 80), ([], "all", 110), (["TEA-014", "COF-500"], "", 70)],
)
def test_products_groups_and_stores_add_up(desk, skus, store, units):
    rows = forecast_demand(desk, skus, store, "next 10 days").rows()

    assert sum(row["units"] for row in rows) == units
    assert all(row["low"] < row["units"] < row["high"] for row in rows)


def test_a_product_without_sales_is_named_beside_the_others(desk):
    answer = forecast_demand(desk, ["TEA-014", "KET-100"]).to_markdown()

    assert "about 60 units" in answer and "(KET-100) has too few recent sales" in answer


def test_the_chart_shows_recent_sales_and_then_the_forecast_with_its_range(desk):
    before, ahead = forecast_demand(desk, ["TEA-014"], horizon="next 5 weeks").chart().series

    assert (before.x[-1], set(before.y)) == ("2026-06-30", {14})
    assert (ahead.x[0], ahead.y) == ("2026-07-07", [14] * 5)
    assert ahead.low[0] < 14 < ahead.high[0]


def test_cover_of_a_group_lists_the_shortest_first(desk):
    rows = days_of_cover(desk, ["Morrow"]).rows()

    assert [(row["sku"], row["days"]) for row in rows] == [("COF-500", 0.8), ("TEA-014", 5), ("COF-1000", 40)]
    assert all(row["fewest_days"] < row["days"] < row["most_days"] for row in rows)


def test_cover_across_stores_counts_the_warehouse_and_unknown_is_not_zero(desk):
    days = {row["sku"]: row["days"] for row in days_of_cover(desk, [], "all").rows()}

    assert (days["TEA-014"], days["KET-100"]) == ((10 + 70 + 300) / 5, None)


@pytest.mark.parametrize(("last", "is_short"), [(40, True), (430, False)])
def test_a_last_month_that_looks_unfinished_is_pointed_out(shop_of, last, is_short):
    shop = shop_of(sold([500] * 9 + [last], end="2026-06-01", every="MS"))

    assert ("unfinished" in Subject.of(shop, shop.catalogue["A-1"], None).explanation()) == is_short


def test_a_kits_free_parts_leave_the_shelf(demand_of):
    orders = [f"R{day}" for day in range(35)]
    alone, kits = sold([2] * 35, price=5.0), sold([1] * 35, "KIT", price=30.0, order=orders)

    assert demand_of(alone, kits, sold([3] * 35, price=0.0, order=orders)).total(1) == pytest.approx(5)
