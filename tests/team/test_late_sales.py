"""A chain whose branches send their sales one at a time."""

import numpy as np
import pandas as pd
import pytest

from tools.demand import demand
from tools.errors import UnclearError
from tools.planning.replenishment import Replenishment
from tools.planning.selling import daily_rate, is_unsold
from tools.query.query import Filter
from tools.shop.lags import lags

SUNDAY = pd.Timestamp("2026-06-28")
ENDS = "Otley's sales on file end on 21 Jun 2026"
ALL_WEEK = range(7)


def sold(store, units, behind=0, steps=140, every="D", weekdays=ALL_WEEK, sku="MUG", end=SUNDAY):
    """Steady sales at 2 each, less the last few days, weeks or months."""
    dates = pd.date_range(end=end, periods=steps, freq=every)[: steps - behind]
    dates = dates[dates.day_of_week.isin(weekdays)]
    return pd.DataFrame({"date": dates, "sku": sku, "store": store, "units": units, "price": 2})


@pytest.fixture
def chain(new_team):
    return lambda *sales, **others: new_team({"sales": pd.concat(sales, ignore_index=True), **others})


@pytest.fixture
def late(chain):
    """Otley has not sent the last week."""
    counts = pd.DataFrame({"sku": "MUG", "store": ["Ilkley", "Otley"], "on_hand": 60})
    return chain(sold("Ilkley", 4), sold("Otley", 6, behind=7), inventory=counts)


def figures(review, section):
    rows = [row for row in review.rows() if row["section"] == section]
    return {(row["row"], row["figure"]): row["value"] for row in rows}


@pytest.mark.parametrize(
    ("otley", "missing"),
    [
        ({"behind": 0}, None),
        ({"behind": 1}, "28 Jun 2026"),
        ({"behind": 31}, "29 May 2026 to 28 Jun 2026"),
        ({"behind": 90}, None),
        ({"weekdays": range(6)}, None),
        ({"weekdays": range(6), "behind": 7}, "22 Jun 2026 to 28 Jun 2026"),
        ({"weekdays": [2, 4]}, None),
        ({"every": "5D", "steps": 28, "behind": 2}, None),
        ({"every": "2D", "steps": 70, "behind": 7}, "15 Jun 2026 to 28 Jun 2026"),
    ],
    ids=str,
)
def test_a_store_lags_only_by_days_on_which_it_would_have_sold(chain, otley, missing):
    stores = pd.DataFrame({"store": ["Ilkley", "Otley", "Depot"], "kind": ["store", "store", "warehouse"]})

    shop = chain(sold("Ilkley", 4), sold("Otley", 6, **otley), stores=stores).shop

    assert {x.store.id: str(x.missing) for x in lags(shop).values()} == (
        {"Otley": missing} if missing else {}
    )


def test_weekly_rows_that_are_dated_a_day_apart_are_the_same_week(chain):
    otley = sold("Otley", 6, every="W-SAT", steps=3)

    assert not lags(chain(sold("Ilkley", 4, every="W", steps=30), otley).shop)


@pytest.mark.parametrize(("every", "days"), [("W", 7), ("MS", 30.44), ("ME", 30.44)])
def test_a_missing_week_or_month_changes_no_stores_forecast_or_review(chain, every, days):
    team = chain(sold("Ilkley", 40, 0, 20, every), sold("Otley", 90, 1, 20, every))
    shop, tools = team.shop, team.tools()

    assert [demand(shop, shop.stores[x]).total(days)[0] for x in ("Ilkley", "Otley")] == pytest.approx(
        [40, 90]
    )
    assert daily_rate(shop, shop.stores["Otley"])[0] == pytest.approx(90 / days, rel=0.03)
    for store, revenue in (("", 80), ("Otley", 180)):
        review = tools.weekly_review(store)
        assert figures(review, "Sales")[None, "revenue"] == revenue
        assert figures(review, "Sales")[None, "revenue_change"] == 0
        assert review.chart().series[0].y[-3:] == [revenue] * 3


@pytest.mark.parametrize("behind", [3, 7, 35])
def test_a_late_stores_rate_forecast_and_cover_are_those_of_its_known_days(chain, behind):
    stores = pd.DataFrame({"store": ["Ilkley", "Otley", "Depot"], "kind": ["store", "store", "warehouse"]})
    counts = pd.DataFrame({"sku": ["MUG"], "store": "Otley", "on_hand": 60})
    team = chain(sold("Ilkley", 4), sold("Otley", 6, behind), stores=stores, inventory=counts)
    shop, tools = team.shop, team.tools("Otley")

    assert [daily_rate(shop, shop.stores[x])[0] for x in ("Otley", "Depot")] == [6, 10]
    assert tools.days_of_cover(["MUG"]).rows()[0]["days"] == 10
    assert tools.query(["cover"], period="last 60 days").frame()["cover"][0] == 10
    assert "Otley's sales on file end" in tools.forecast_demand(["MUG"]).to_markdown()
    assert "on file" not in tools.forecast_demand(["MUG"], "Ilkley").to_markdown()


@pytest.mark.parametrize("behind", [3, 7])
def test_a_late_stores_promotion_is_taken_out_of_the_weeks_that_it_ran_in(chain, behind):
    first, last = SUNDAY - pd.Timedelta(days=16), SUNDAY - pd.Timedelta(days=10)
    otley = sold("Otley", 6, behind)
    otley.loc[otley["date"].between(first, last), "units"] = 18
    offer = pd.DataFrame({"sku": ["MUG"], "store": "Otley", "start": first, "end": last, "price": 1})
    team = chain(sold("Ilkley", 4, behind), otley, promotions=offer)

    def a_week():
        return demand(team.shop, team.shop.stores["Otley"]).total(7)[0]

    before = a_week()
    team.load({"sales": sold("Ilkley", 4, steps=behind)})

    assert a_week() == pytest.approx(before, rel=0.02)
    assert team.tools("Otley").forecast_demand(["MUG"]).chart().series[0].x[-1] == "2026-06-21"


def test_stock_does_not_die_in_days_that_are_not_on_file(chain):
    shop = chain(
        sold("Ilkley", 4, steps=300),
        sold("Otley", 6, 14, 300),
        sold("Otley", 1, 185, 300, sku="SLOW"),
        sold("Otley", 1, 200, 300, sku="DEAD"),
    ).shop

    assert shop.tables.products["sku"][is_unsold(shop, shop.stores["Otley"])].tolist() == ["DEAD"]


@pytest.mark.parametrize("days", [1, 3, 7])
def test_another_branchs_file_barely_moves_a_branchs_reorder_levels(chain, days):
    random, rows = np.random.default_rng(0), []
    for store in ("Ilkley", "Otley"):
        rows += [sold(store, random.poisson(0.3 + at / 10, 210), steps=210, sku=f"P{at}") for at in range(40)]
    sales = pd.concat(rows).query("units > 0")
    is_new = sales["date"] > SUNDAY - pd.Timedelta(days=days)
    team = chain(sales[~is_new])

    def levels():
        return Replenishment(team.desk().stock(), team.shop.stores["Otley"], np.arange(40)).levels[0]

    before = levels()
    team.load({"sales": sales[is_new & (sales["store"] == "Ilkley")]})

    assert team.shop.today == SUNDAY.date()
    assert np.abs(levels() - before).sum() < 0.01 * before.sum()


def test_the_review_leaves_a_store_with_none_of_the_week_out_of_every_week(late):
    review = late.tools().weekly_review()

    assert figures(review, "Sales")[None, "revenue"] == 56
    assert figures(review, "Sales")[None, "revenue_change"] == 0
    assert {row for row, _ in figures(review, "By store")} == {"Ilkley"}
    assert figures(review, "Sales still to come") == {("Otley", "last_sold"): "2026-06-21"}
    assert not figures(review, "Fallers")
    assert figures(review, "Stock")[None, "on_hand"] == 120
    assert set(review.chart().series[0].y) == {56}
    for text in (review.document(), late.ask("Show the weekly review").answer):
        assert text.index(ENDS) < text.index("Revenue")


@pytest.mark.parametrize(
    ("behind", "store", "last", "revenue"),
    [
        (2, "", "2026-06-26", 140),
        (7, "Otley", "2026-06-21", 84),
        (7, "Ilkley", "2026-06-28", 56),
        (90, "", "2026-06-28", 56),
    ],
)
def test_otherwise_the_review_ends_on_the_last_day_that_its_stores_have(chain, behind, store, last, revenue):
    team = chain(sold("Ilkley", 4, steps=400), sold("Otley", 6, behind, 400))

    review = team.tools().weekly_review(store)

    week, *earlier = review.sections[0].answers[:2]
    assert (str(week.reading.period.last), week.frame()["revenue"][0]) == (last, revenue)
    assert week.frame()["revenue_change"][0] == 0
    assert earlier[0].reading.base.last.weekday() == week.reading.period.last.weekday()
    assert review.chart().series[0].y[-1] == revenue
    assert ("on file end" in review.document()) == (last != "2026-06-28")


@pytest.mark.parametrize(
    ("asked", "is_said"),
    [
        ({"store": "all", "period": "last week"}, True),
        ({"store": "all", "period": "last week", "why": True}, True),
        ({"store": "Otley", "period": "June 2026"}, True),
        ({"store": "Otley"}, True),
        ({"store": "Ilkley", "period": "last week"}, False),
        ({"store": "all", "period": "May 2026"}, False),
        ({"store": "all", "measures": ["on_hand"]}, False),
    ],
    ids=str,
)
def test_an_answer_says_so_if_it_includes_days_that_are_not_on_file(late, asked, is_said):
    answer = late.tools().query(**{"measures": ["revenue"]} | asked)

    assert [lag.store.id for lag in answer.reading.lags] == ["Otley"] * is_said
    assert (ENDS in answer.to_markdown()) == is_said


def test_a_question_only_about_such_days_is_told_that_they_are_not_on_file(late):
    with pytest.raises(UnclearError, match=ENDS):
        late.tools("Otley").query(where=[Filter("units", "=", 0, period="last week")])

    assert (
        f"{ENDS}, so the sales of 28 Jun 2026 are not on file." in late.ask("revenue today", "Otley").answer
    )


def test_a_row_of_such_days_is_unknown_and_is_no_worst_store_or_week(late):
    query = late.tools().query

    compared = query(["units"], ["store"], period="last week", compare_to="before").rows()
    worst_store = query(["units"], ["store"], period="last week", sort="asc", limit=1)
    weeks = query(["units"], ["week"], store="all", period="last 3 weeks")
    both = query(["on_hand", "units"], store="Otley", period="last week")

    assert [(x["store"], x["units"], x["units_change"]) for x in compared] == [
        ("Ilkley", 28, 0),
        ("Otley", None, None),
    ]
    assert worst_store.keys() == [{"store": "Ilkley"}]
    assert [(x["units"], x["whole"]) for x in weeks.rows()] == [(70, True), (70, True), (28, False)]
    assert list(both.rows()) == [{"units": None, "on_hand": 60}]


def test_averages_go_by_each_stores_own_days(late):
    def a_day(*by):
        answer = late.tools().query(
            ["units"], list(by), store="all", period="last 14 days", average_per="day"
        )
        return answer.table.figures[answer.reading.columns[0]].tolist()

    assert (a_day(), a_day("store"), a_day("weekday")) == ([10], [6, 4], [10] * 7)


def test_a_weekly_file_is_averaged_and_marked_in_whole_weeks(chain):
    query = chain(sold("Ilkley", 40, 0, 20, "W"), sold("Otley", 90, 1, 20, "W")).tools().query

    average, weeks = (
        query(["units"], store="all", average_per="week"),
        query(["units"], ["week"], store="all"),
    )

    assert list(average.table.total.values()) == pytest.approx([130])
    assert [(x["units"], x["whole"]) for x in weeks.rows()][-2:] == [(130, True), (40, False)]


def test_empty_shelves_are_set_against_the_days_on_file(chain):
    otley = sold("Otley", 6, behind=7, steps=28).assign(in_stock=True)
    otley.loc[otley.index[-7:], ["units", "in_stock"]] = 0, False
    team = chain(sold("Ilkley", 4, steps=28).assign(in_stock=True), otley)

    answer = team.tools("Otley").query(["lost_sales", "in_stock_days"], period="last 14 days")

    assert list(answer.rows()) == [{"lost_sales": 42, "in_stock_days": 0}]


def test_the_notice_goes_when_the_late_file_comes(late):
    late.load({"sales": sold("Otley", 6, steps=7)})

    review = late.tools().weekly_review()

    assert (review.week.lags, figures(review, "Sales")[None, "revenue"]) == ([], 140)


def test_the_note_on_the_datas_age_names_a_late_store(late):
    assert ENDS in late.ask("How many MUG do we have?", "Otley").answer
