"""The corner shop's store 11 sells 2 tea, 5 small coffees and 1 large a day, for 91 days to 30 June 2026."""

from itertools import product
from typing import get_args

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tools.errors import UnclearError
from tools.functions.analysis import Measure, analyse, rank_products, sales_history
from tools.query.groupings import By


@pytest.fixture
def desk_with(new_team):
    return lambda **tables: new_team({name: pd.DataFrame(rows) for name, rows in tables.items()}).desk()


def figure(result):
    (row,) = result.rows()
    return next(iter(row.values()))


def pairs(result, key, value):
    return [(row[key], row[value]) for row in result.rows()]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ({}, 8 * 91),
        ({"store": "all", "period": "May"}, 11 * 31),
        ({"supplier": "Larkspur", "period": "May"}, 11 * 31),
        ({"measure": "revenue", "period": "June"}, (2 * 4.5 + 5 * 9 + 16) * 30),
        ({"measure": "profit", "period": "June"}, (2 * 2.5 + 5 * 4 + 7) * 30),
        ({"measure": "margin", "period": "June"}, 100 * 32 / 70),
        ({"measure": "margin", "skus": ["KET-100"]}, 100 * 15 / 35),
        ({"measure": "returns"}, 0),
        ({"measure": "daily_units", "group": "coffee"}, 6),
        ({"measure": "weekly_units", "skus": ["green tea"], "store": "Hilltop"}, 21),
        ({"measure": "monthly_units", "skus": ["TEA-014"]}, 182 / 3),
        ({"measure": "on_hand", "group": "Drinks"}, 54),
        ({"measure": "on_hand", "skus": ["Drinks"], "group": "Drinks"}, 54),
        ({"measure": "on_hand", "skus": ["Drinks", "Morrow", "TEA-014"], "store": "all"}, 457),
        ({"measure": "stock_value"}, 20 + 20 + 360 + 40 + 3 + 2.5),
        ({"measure": "products", "group": "Kitchen"}, 4),
        ({"measure": "products", "group": "Kitchen", "store": "11"}, 3),
        ({"measure": "price", "group": "kettles"}, 45),
        ({"measure": "cost", "supplier": "Larkspur"}, 16 / 3),
        ({"measure": "spend", "supplier": "Tolland"}, 25 * 20 + 20 * 30),
        ({"measure": "spend", "period": "May"}, 60 * 2),
    ],
)
def test_a_total(desk, question, expected):
    assert figure(analyse(desk, **question)) == pytest.approx(expected)


def test_a_total_names_its_store_and_dates_and_the_period_before(desk):
    assert analyse(desk, "revenue", period="June").to_markdown() == (
        "Revenue at Harbour (store 11), 1 Jun 2026 to 30 Jun 2026: **2,100.00** (net units: 240). "
        "That is down 3.2% on the period before (1 May 2026 to 31 May 2026: 2,170.00).\n\n"
        "Revenue is at today's list prices, as the sales file has none."
    )


def test_a_period_before_that_the_files_only_partly_cover_is_not_compared(desk):
    assert "before" not in analyse(desk, period="the last 50 days").to_markdown()


def test_a_ranking_leads_with_its_winner_and_keeps_every_row_behind_it(desk):
    ranking = analyse(desk, "profit", "product", period="June", count=2)

    assert ranking.to_markdown().startswith(
        "**Morrow Coffee Beans 500g (COF-500) has the highest gross profit"
    )
    assert "Showing the first 2 of 7" in ranking.to_markdown()
    assert ranking.skus() == ["COF-500", "COF-1000"]
    assert ranking.chart().series[0].y == [600, 210]
    assert len(ranking.frame()) == 7


def test_a_tie_for_first_place_is_said(desk):
    assert "fewest net units: 0**, level with 3 others" in rank_products(desk, order="least").to_markdown()


def test_stores_are_ranked_on_sales_without_the_warehouse_and_on_stock_with_it(desk):
    assert pairs(analyse(desk, by="store"), "store", "net_units") == [("11", 728), ("12", 273)]
    assert pairs(analyse(desk, "on_hand", "store"), "store", "units_on_hand") == [
        ("90", 300),
        ("12", 103),
        ("11", 60),
    ]


def test_stock_value_has_retail_beside_it_and_counts_what_it_left_out(desk):
    answer = analyse(desk, "stock_value", store="12").to_markdown()

    assert "**305.00** (at retail: 612.00)" in answer
    assert "Left out: 5 products with no stock count." in answer


def test_a_receipt_counts_as_stock(team):
    (draft,) = team.ask("Order 24 TEA-014").approvals
    team.decide(draft.id, "approve")
    team.decide(draft.id, "receive")

    assert figure(analyse(team.desk(), "on_hand", skus=["TEA-014"])) == 34


def test_a_part_month_is_marked_and_never_compared(desk):
    trend = analyse(desk, by="month", order="least", period="since 21 April")
    answer = trend.to_markdown()

    assert answer.startswith("**Net units: the lowest was Jun 2026 (240).** The peak was May 2026 (248).")
    assert "Jun 2026 (240) was down 3.2% on May 2026 (248)" in answer
    assert "| Apr 2026 (part: 21 Apr 2026 to 30 Apr 2026) | 80 |" in answer
    assert trend.chart().series[0].x == ["2026-05-01", "2026-06-01"]
    assert pairs(trend, "month", "whole")[0] == ("2026-04-01", False)


def test_a_weekday_does_not_win_by_coming_round_more_often(desk):
    assert "8 in every weekday" in analyse(desk, by="weekday", period="the last 8 days").to_markdown()


def test_a_long_trend_shows_its_latest_rows(desk):
    answer = analyse(desk, by="day", count=3).to_markdown()

    assert "| Sun 28 Jun 2026 | 8 |" in answer
    assert "Showing the latest 3 of 91" in answer


@pytest.fixture
def patchy(desk_with):
    """A has a cost and a price, B no cost, and C neither. One of A's lines has no price."""
    return desk_with(
        products={
            "sku": ["A", "B", "C"],
            "name": ["Awl", "Bell |*", "Comb"],
            "category": ["Tools", "Gifts", None],
            "price": [10, 20, None],
            "cost": [6, None, None],
        },
        inventory={"sku": ["A", "B", "C"], "on_hand": [2, 5, None]},
        sales={
            "date": ["2026-03-01", "2026-03-02", "2026-03-02", "2026-03-02", "2026-03-03", "2026-03-03"],
            "sku": ["A", "A", "A", "A", "B", "C"],
            "units": [5, 3, -1, -2, 1, 4],
            "price": [8, None, 8, 0, 20, None],
        },
    )


def test_only_a_line_without_a_price_is_taken_at_the_list_price(patchy):
    total = analyse(patchy, "revenue")

    assert figure(total) == 40 + 30 - 8 + 20
    assert "where a sales row has none. Left out: 1 product with no price." in total.to_markdown()


def test_what_has_no_cost_is_unknown_and_not_pure_profit(patchy):
    assert pairs(analyse(patchy, "profit", "category"), "category", "gross_profit") == [("Tools", 62 - 30)]
    assert pairs(analyse(patchy, "profit", "day"), "day", "gross_profit") == [
        ("2026-03-01", 10),
        ("2026-03-02", 22),
    ]
    assert "Left out: 1 product with no cost" in analyse(patchy, "stock_value").to_markdown()
    for measure in ("profit", "margin", "cost"):
        with pytest.raises(UnclearError, match="Left out: 1 product"):
            analyse(patchy, measure, skus=["B"])


def test_a_write_off_is_not_a_return(patchy):
    assert figure(analyse(patchy, "returns")) == 1


def test_the_shops_text_stays_text(patchy):
    assert r"Bell \|\* (B)" in analyse(patchy, "price", "product").to_markdown()
    assert r"Bell \|\* (B)" in sales_history(patchy, ["B"]).to_markdown()


def test_stock_without_any_costs_is_valued_at_retail_and_says_so(desk_with):
    desk = desk_with(
        products={"sku": ["A"], "name": "Awl", "price": 10}, inventory={"sku": ["A"], "on_hand": 3}
    )

    assert "Stock value at retail at the shop: **30.00**" in analyse(desk, "stock_value").to_markdown()


def test_an_average_also_gives_the_rate_on_days_that_the_product_could_sell(desk_with):
    days = pd.date_range("2026-03-01", periods=28).astype(str)
    desk = desk_with(sales={"date": days, "sku": "A", "units": [4, 0] * 14, "in_stock": [True, False] * 14})

    average = analyse(desk, "daily_units", skus=["A"])

    assert figure(average) == 2
    assert "it sold 4 a day" in average.to_markdown()


def test_weekly_rows_are_whole_weeks_and_are_not_shared_between_months(desk_with):
    desk = desk_with(
        sales={"date": ["2026-03-04", "2026-03-11", "2026-03-18"], "sku": "A", "units": [7, 14, 21]}
    )

    assert figure(analyse(desk, "daily_units")) == 2
    assert analyse(desk, by="week").chart().series[0].y == [7, 14, 21]
    with pytest.raises(UnclearError, match="ask by week"):
        analyse(desk, by="month")


def test_monthly_rows_stand_for_their_whole_month(desk_with):
    desk = desk_with(
        sales={"date": ["2026-01-31", "2026-02-28", "2026-03-31"], "sku": "A", "units": [31, 56, 93]}
    )

    assert analyse(desk, "daily_units", "month").chart().series[0].y == [1, 2, 3]
    assert sales_history(desk).chart().series[0].y == [31, 56, 93]
    with pytest.raises(UnclearError, match="ask by month"):
        analyse(desk, by="weekday")


def test_spend_goes_to_the_supplier_on_the_order_and_counts_lines_without_a_cost(desk_with):
    desk = desk_with(
        products={"sku": ["A", "B"], "name": ["Awl", "Bell"], "cost": [2, None], "supplier_id": "Usual"},
        purchase_orders={
            "sku": ["A", "A", "B"],
            "quantity": [1, 10, 5],
            "supplier_id": [None, "Other", "Other"],
        },
    )

    ranking = analyse(desk, "spend", "supplier")

    assert pairs(ranking, "name", "spend") == [("Other", 20), ("Usual", 2)]
    assert "Left out: 1 order line with no cost" in ranking.to_markdown()
    assert figure(analyse(desk, "spend", supplier="Other")) == 20


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ({"measure": "on_hand", "by": "month"}, "today's stock only"),
        ({"measure": "stock_value", "period": "May"}, "today's stock only"),
        ({"measure": "cost", "by": "store"}, "same in every store"),
        ({"measure": "price", "period": "May"}, "only today's list prices"),
        ({"measure": "monthly_units", "by": "day"}, "can't be split by day"),
        ({"measure": "on_hand", "skus": ["KET-100"], "store": "12"}, "no stock count"),
        ({"group": "Kitchen", "supplier": "Larkspur"}, "nothing in Kitchen from Larkspur"),
        ({"store": "90"}, "no sales at Depot Lane"),
        ({"period": "2019"}, "cover 1 Apr 2026 to 30 Jun 2026"),
        ({"group": "bicycles"}, "can't find"),
        ({"by": "product", "count": 0}, "from 1 to"),
    ],
)
def test_what_the_files_cannot_answer_is_said(desk, question, expected):
    with pytest.raises(UnclearError, match=expected):
        analyse(desk, **question)


@pytest.mark.parametrize("shop", ["desk", "patchy"])
def test_every_measure_by_every_grouping_is_a_short_answer_or_a_clear_refusal(request, shop):
    desk, answered = request.getfixturevalue(shop), 0
    for measure, by, period in product(get_args(Measure), get_args(By), ("", "last 2 days")):
        try:
            result = analyse(desk, measure, by, period=period)
        except UnclearError:
            continue
        answered += 1
        assert len(answer := result.to_markdown()) < 2500
        assert "nan" not in answer
        assert list(result.rows())
        assert not result.chart() or None not in result.chart().series[0].y
    assert answered > 100


@pytest.fixture
def random_shop(desk_with):
    rng = np.random.default_rng(1)
    skus = list("ZYXWVU")
    sales = pd.DataFrame(
        {
            "date": rng.choice(pd.date_range("2026-01-01", periods=70).astype(str), 900),
            "sku": rng.choice(skus[1:], 900),
            "store": rng.choice(["1", "2"], 900),
            "units": rng.integers(-2, 9, 900),
            "price": rng.integers(1, 30, 900),
        }
    )
    products = pd.DataFrame(
        {"sku": skus, "name": skus, "category": ["Hats", "Cups"] * 3, "cost": range(1, 7)}
    )
    lines = sales.merge(products).eval("revenue = units * price").eval("profit = revenue - units * cost")
    return desk_with(sales=sales, products=products), lines.assign(
        day=lines["date"], month=lines["date"].str[:8] + "01"
    )


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    measure=st.sampled_from([("units", "net_units"), ("revenue", "revenue"), ("profit", "gross_profit")]),
    by=st.sampled_from([("product", "sku"), ("category", "category"), ("day", "day"), ("month", "month")]),
    store=st.sampled_from(["1", "2", "all"]),
    group=st.sampled_from(["", "Hats"]),
    days=st.lists(
        st.dates(pd.Timestamp("2026-01-01").date(), pd.Timestamp("2026-03-11").date()), min_size=2, max_size=2
    ),
)
def test_sums_agree_with_a_plain_group_by(random_shop, measure, by, store, group, days):
    desk, lines = random_shop
    first, last = sorted(map(str, days))
    lines = lines[lines["date"].between(first, last)]
    lines = lines if store == "all" else lines[lines["store"] == store]
    lines = lines[lines["category"] == group] if group else lines
    expected = lines.groupby(by[1])[measure[0]].sum()

    result = analyse(desk, measure[0], by[0], group=group, store=store, period=f"{first} to {last}")

    assert {key: value for key, value in pairs(result, by[1], measure[1]) if value} == expected[
        expected != 0
    ].to_dict()


def test_sales_history_has_rows_and_a_chart(desk):
    history = sales_history(desk, ["TEA-014", "COF-500"], period="last 3 days")

    assert pairs(history, "name", "net_units") == [
        ("Morrow Green Tea 100g (TEA-014)", 6),
        ("Morrow Coffee Beans 500g (COF-500)", 15),
    ]
    assert [series.y for series in history.chart().series] == [[2, 2, 2], [5, 5, 5]]
