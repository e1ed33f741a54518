"""The query's shorter forms. Store 11 sells 2 tea, 5 small coffees and 1 large a day, to 30 June 2026."""

from datetime import date

import pandas as pd
import pytest

from tools.errors import UnclearError
from tools.functions.analysis import analyse, rank_products, sales_history
from tools.text.markdown import day


@pytest.fixture
def desk_with(new_team):
    return lambda **tables: new_team({name: pd.DataFrame(rows) for name, rows in tables.items()}).desk()


def figure(result):
    (row,) = result.rows()
    return next(iter(row.values()))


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
        ({"measure": "sell_through", "skus": ["TEA-014"]}, 100 * 60 / 70),
        ({"measure": "spend", "supplier": "Tolland"}, 25 * 20 + 20 * 30),
        ({"measure": "spend", "period": "May"}, 60 * 2),
    ],
)
def test_a_total(desk, question, expected):
    assert figure(analyse(desk, **question)) == pytest.approx(expected)


def test_an_unknown_measure_is_an_error(desk):
    with pytest.raises(UnclearError, match="no measure called"):
        analyse(desk, "takings")


def test_a_total_is_set_beside_the_period_before_if_the_files_cover_it(desk):
    assert (
        "(1 May 2026 to 31 May 2026) it was 2,170.00" in analyse(desk, "revenue", period="June").to_markdown()
    )
    assert "before" not in analyse(desk, period="the last 50 days").to_markdown()


def test_a_ranking_shows_its_count_and_keeps_every_row_behind_it(desk):
    ranking = analyse(desk, "profit", "product", period="June", count=2)

    assert (ranking.skus(), ranking.chart().series[0].y) == (["COF-500", "COF-1000"], [600, 210])
    assert len(ranking.frame()) == 7
    assert "level with 3 others" in rank_products(desk, order="least").to_markdown()


def test_a_history_of_several_products_has_a_row_for_each(desk):
    history = sales_history(desk, ["TEA-014", "COF-500"], period="last 3 days")

    assert history.frame().set_index("sku")["units"].to_dict() == {"TEA-014": 6, "COF-500": 15}


def test_weekly_rows_are_whole_weeks_and_are_not_shared_between_months(desk_with):
    desk = desk_with(
        sales={"date": ["2026-03-04", "2026-03-11", "2026-03-18"], "sku": "A", "units": [7, 14, 21]}
    )

    assert figure(analyse(desk, "daily_units")) == 2
    assert analyse(desk, by="week").chart().series[0].y == [7, 14, 21]
    assert sales_history(desk).chart().series[0].y == [7, 14, 21]
    with pytest.raises(UnclearError, match="ask by week"):
        analyse(desk, by="month")


def test_monthly_rows_stand_for_their_whole_month(desk_with):
    desk = desk_with(
        sales={"date": ["2026-01-31", "2026-02-28", "2026-03-31"], "sku": "A", "units": [31, 56, 93]}
    )

    assert analyse(desk, "daily_units", "month").chart().series[0].y == [1, 2, 3]
    with pytest.raises(UnclearError, match="ask by month"):
        analyse(desk, by="weekday")


def test_stock_without_any_costs_is_valued_at_retail_and_says_so(desk_with):
    desk = desk_with(
        products={"sku": ["A"], "name": "Awl", "price": 10}, inventory={"sku": ["A"], "on_hand": 3}
    )

    answer = analyse(desk, "stock_value")

    assert list(answer.rows()) == [{"retail_value": 30}]
    assert "no cost" in answer.to_markdown()


def test_write_offs_recorded_here_are_named_beside_those_of_the_sales_file(files, new_team):
    sales = files / "sales.csv"
    header, *rows = sales.read_text().splitlines()
    rows = [f"{row},4" for row in rows] + ["2026-06-29,COF-500,11,-1,0"]
    sales.write_text("\n".join([f"{header},price", *rows]))
    team, question = new_team(), "What have we written off this week?"
    assert "leaves out" not in team.ask(question).answer

    team.tools().write_off(["TEA-014"], 2)

    answer = team.ask(question).answer
    assert "leaves out 2 units written off in Shelftalk" in answer
    assert f"2 of Morrow Green Tea 100g (TEA-014) on {day(date.today())}" in answer
    for other in ({"store": "12"}, {"period": "May 2026"}, {"skus": ["COF-500"]}):
        assert "leaves out" not in team.tools().analyse("write_offs", **other).to_markdown()
