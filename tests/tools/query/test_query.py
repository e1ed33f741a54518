"""The corner shop's store 11 sells 2 tea, 5 small coffees and 1 large a day, for 91 days to 30 June 2026."""

from datetime import date

import pandas as pd
import pytest

from tools.errors import UnclearError
from tools.functions.analysis import query
from tools.query.answers.clauses import clauses, options, typed
from tools.query.grid.dimensions import attribute_values
from tools.query.measures import MEASURES
from tools.query.query import Filter
from tools.text.periods import past

TEA = Filter("product", "in", ["green tea"])


@pytest.fixture
def desk_with(new_team):
    return lambda **tables: new_team({name: pd.DataFrame(rows) for name, rows in tables.items()}).desk()


def column(answer, key, name):
    return {row[key]: row[name] for row in answer.rows()}


def only_row(answer):
    (row,) = answer.rows()
    return row


def test_a_comparison_gives_both_figures_the_change_and_the_growth(desk):
    answer = query(desk, ["revenue"], period="May", compare_to="June")

    assert answer.to_markdown().splitlines()[:3] == [
        "**Revenue: 2,100.00**, down 70.00 (3.2%) from 2,170.00.",
        "",
        "Revenue at Harbour (store 11), 1 Jun 2026 to 30 Jun 2026 against 1 May 2026 to 31 May 2026.",
    ]


@pytest.mark.parametrize(
    ("asked", "base"),
    [
        ({"period": "March", "compare_to": "before"}, "1 Feb 2026 to 28 Feb 2026"),
        ({"period": "the last 31 days", "compare_to": "before"}, "29 Jan 2026 to 28 Feb 2026"),
        ({"period": "March", "compare_to": "year"}, "1 Mar 2025 to 31 Mar 2025"),
        ({"period": "last week", "compare_to": "year"}, "26 Mar 2025 to 1 Apr 2025"),
        ({"sort_on": "change", "by": ["product"]}, "1 Feb 2026 to 28 Feb 2026"),
    ],
)
def test_what_a_period_is_compared_with(desk_with, asked, base):
    desk = desk_with(sales={"date": pd.date_range("2025-01-01", "2026-03-31"), "sku": "A", "units": 1})

    assert str(query(desk, ["units"], **asked).reading.base) == base


def test_a_trend_is_compared_only_where_the_files_cover_the_earlier_days(desk_with):
    desk = desk_with(sales={"date": pd.date_range("2025-01-20", "2026-03-10"), "sku": "A", "units": 1})

    answer = query(desk, ["units"], ["month"], period="2026", compare_to="year")

    assert [(row["units"], row["units_was"], row["whole"]) for row in answer.rows()] == [
        (31, None, True),
        (28, 28, True),
        (10, 10, False),
    ]


@pytest.mark.parametrize("unit", ["day", "week", "month", "quarter", "year"])
def test_the_key_of_a_row_of_time_reads_as_its_period(desk, unit):
    *_, (key,) = map(dict.values, query(desk, ["units"], [unit]).keys())

    assert past(key, date(2026, 12, 31)).first <= desk.shop.today <= past(key, date(2026, 12, 31)).last


def test_a_part_month_is_marked_and_kept_out_of_the_chart_and_the_ranking(desk):
    trend, lowest = (
        query(desk, ["units"], ["month"], period="since 21 April", sort=way) for way in ("", "asc")
    )

    assert "| April 2026 (part: 21 Apr 2026 to 30 Apr 2026) | 80 |" in trend.to_markdown()
    assert trend.chart().series[0].x == ["2026-05-01", "2026-06-01"]
    assert lowest.keys() == [{"month": "June 2026"}, {"month": "May 2026"}]


def test_a_weekday_does_not_win_by_coming_round_more_often(desk):
    answer = query(desk, ["units"], ["weekday"], period="the last 8 days")

    assert set(column(answer, "weekday", "units_per_day").values()) == {8}


@pytest.mark.parametrize(
    ("asked", "skus"),
    [
        (
            {"where": [Filter("units", ">", 0, store="11"), Filter("units", "=", 0, store="Hilltop")]},
            ["COF-500", "COF-1000"],
        ),
        (
            {"where": [Filter("on_hand", ">", 1), Filter("units", "=", 0, period="last week")]},
            ["DSC-001", "KET-100"],
        ),
        (
            {"where": [Filter("last_sold", "<", 7), Filter("price", "<", 10)], "sort": "asc"},
            ["TEA-014", "COF-500"],
        ),
        ({"measures": ["revenue"], "reach": 80}, ["COF-500", "COF-1000"]),
        ({"measures": ["units"], "by": ["product"], "limit": 1, "sort": "both"}, ["COF-500", "MUG-009"]),
        ({"measures": ["to_order"], "by": ["product"], "limit": 1}, ["TEA-014"]),
        ({"measures": ["on_order"], "by": ["product"], "period": "next week"}, ["COF-500"]),
        ({"measures": ["revenue"], "by": ["product"], "where": [Filter("abc", "in", ["b"])]}, ["TEA-014"]),
        (
            {
                "measures": ["revenue"],
                "by": ["product"],
                "limit": 2,
                "where": [Filter("on_hand", "<", "reorder_point", after_limit=True)],
            },
            ["COF-500"],
        ),
    ],
)
def test_which_products_are_picked(desk, asked, skus):
    assert query(desk, **asked).skus() == skus


def test_a_part_is_a_share_of_each_rows_own_total(desk):
    answer = query(desk, ["units"], ["store"], share=True, part=[TEA])

    assert column(answer, "store", "units_share") == {"11": 25, "12": 100}


def test_counts_in_each_group_include_the_groups_with_none(desk):
    answer = query(desk, by=["category", "product"], where=[Filter("units", ">", 100)], count=True)

    assert column(answer, "category", "count") == {"Drinks": 2, "Kitchen": 0}


def test_words_of_a_name_select_every_match_and_show_them(desk):
    answer = query(desk, ["units"], where=[Filter("product", "in", ["coffee beans"])], period="June")

    assert only_row(answer) == {"units": 180}
    assert "Morrow Coffee Beans 500g (COF-500) and Morrow Coffee Beans 1kg (COF-1000)" in answer.to_markdown()


def test_forecast_measures_agree_with_the_forecast(desk):
    month = only_row(query(desk, ["forecast", "forecast_revenue", "cover"], where=[TEA]))
    months = query(desk, ["forecast"], ["month"], [TEA], period="July to August")

    assert month == pytest.approx({"forecast": 60, "forecast_revenue": 270, "cover": 5}, rel=0.01)
    assert column(months, "month", "forecast") == pytest.approx(
        {"2026-07-01": 62, "2026-08-01": 62}, rel=0.01
    )
    assert only_row(query(desk, ["forecast_error"]))["forecast_error"] < 1


@pytest.mark.parametrize(
    "measure", ["to_order_cost", "reorder_point", "excess_value", "sales_at_risk", "forecast_revenue"]
)
def test_a_planned_figure_of_all_stores_is_the_sum_of_each_stores(desk, measure):
    total = only_row(query(desk, [measure], store="all"))[measure]

    assert total > 0
    assert query(desk, [measure], ["product", "store"]).frame()[measure].sum() == pytest.approx(total)


def test_an_order_is_a_grouping_of_purchases(desk):
    answer = query(desk, ["open_value", "overdue"], ["order", "supplier"])

    assert [tuple(row.values()) for row in answer.rows()] == [
        ("P11", "V1", "Larkspur Imports", 60, 0),
        ("P12", "V2", "Tolland Housewares", 600, 1),
    ]


@pytest.mark.parametrize(
    ("measure", "setting", "whose", "expected"),
    [
        ("pack_size", "pack_size", {"skus": ["TEA-014"]}, [4, 1]),
        ("min_order", "min_order_qty", {"skus": ["TEA-014"]}, [4, 1]),
        ("lead_time", "lead_days", {"skus": ["TEA-014"]}, [4, 21]),
        ("lead_time", "lead_days", {"supplier": "Tolland"}, [7, 4]),
        ("pack_size", "pack_size", {}, [12, 1]),
    ],
)
def test_a_users_setting_replaces_the_files_figure_where_it_does_in_planning(
    team, measure, setting, whose, expected
):
    tools = team.tools()
    tools.set_planning(setting, 4, **whose)

    answer = tools.query([measure], ["product"], [Filter("product", "in", ["TEA-014", "KET-100"])])

    assert column(answer, "sku", measure) == dict(zip(["TEA-014", "KET-100"], expected, strict=True))
    assert ("of 1 product is your setting" in answer.to_markdown()) == bool(whose)


def test_stock_and_open_orders_follow_the_order_book(team):
    def figures():
        return only_row(query(team.desk(), ["on_hand", "on_order"], where=[TEA]))

    (draft,) = team.tools().draft_reorder(["TEA-014"], quantity=24).approvals()
    team.decide(draft.id, "approve", draft.revision)
    ordered = figures()
    team.decide(draft.id, "receive")

    assert (ordered, figures()) == ({"on_hand": 10, "on_order": 24}, {"on_hand": 34, "on_order": 0})


@pytest.fixture
def invoices(desk_with):
    return desk_with(
        products={"sku": ["A", "B", "C"], "name": ["Awl", "Bell |*", "Comb"], "Colour": ["Red", "red", None]},
        sales={
            "date": ["2026-02-01", "2026-02-02", "2026-03-01", "2026-03-01", "2026-03-31", "2026-03-31"],
            "sku": ["A", "B", "A", "C", "A", "A"],
            "units": [10, 1, 15, 2, -1, -2],
            "price": [2, 7, 3, 4, 3, 0],
            "invoice": ["1", "2", "3", "3", "4", "5"],
            "Country": ["France", "Spain", "France", "France", "France", None],
        },
    )


def test_a_files_own_columns_group_and_filter(invoices):
    answer = query(invoices, ["revenue", "orders"], ["country"], [Filter("colour", "in", ["RED"])])

    assert attribute_values(invoices.shop) == {"country": ["France", "Spain"], "colour": ["Red"]}
    assert [tuple(row.values()) for row in answer.rows()] == [("France", 62, 2), ("Spain", 7, 1)]


def test_a_write_off_is_not_a_return(invoices):
    answer = query(invoices, ["returns", "returns_value", "write_offs", "return_rate"])

    assert list(only_row(answer).values()) == pytest.approx([1, 3, 2, 100 / 28])


def test_the_parts_of_a_change_add_up_to_it(invoices):
    answer = query(invoices, ["revenue"], period="March", why=True)

    # A's 10 at 2.00 became 12 for 42.00; C is new, and B stopped.
    assert [size for _, size in answer.effects] == [4, 18, 8, -7, 0]
    assert answer.keys() == [{"product": "A"}, {"product": "C"}, {"product": "B"}]
    assert r"Bell \|\* (B)" in answer.to_markdown()


def test_what_is_new_has_no_growth_to_rank_or_test(invoices):
    asked = {"measures": ["units"], "by": ["product"], "period": "March", "compare_to": "before"}

    assert "| +2 | new |" in query(invoices, **asked).to_markdown()
    assert query(invoices, **asked, sort="desc", sort_on="growth").skus() == ["A", "B"]
    assert query(invoices, **asked, where=[Filter("growth", ">", 0)]).skus() == ["A"]


def test_a_long_answer_is_cut_to_whole_rows_and_its_frame_is_not(desk_with):
    skus = [f"SKU-{n}" for n in range(300)]
    desk = desk_with(sales={"date": "2026-03-01", "sku": skus, "units": range(300), "price": 2})

    answer = query(desk, ["units", "revenue"], ["product"])
    top = query(desk, ["units"], ["product"], limit=120)

    assert 2000 < len(answer.to_markdown()) <= 2300
    assert (answer.skus(), len(answer.frame())) == (skus[::-1][: len(answer.keys())], 300)
    assert len(top.keys()) == len(top.frame()) == 120


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"measures": ["footfall"]}, "no measure called “footfall”"),
        ({"by": ["colour"]}, "no “colour” to go by"),
        ({"where": [Filter("category", "in", ["Toys"])]}, "No category is called “Toys”"),
        ({"where": [{"field": "units", "op": "about", "value": 3}]}, "can't use that query"),
        ({"measures": ["on_hand"], "by": ["month"]}, "no history of units on hand"),
        ({"measures": ["stock_value"], "period": "May"}, "no history of stock value"),
        ({"measures": ["price"], "period": "May"}, "only today's list prices"),
        ({"measures": ["orders"]}, "needs receipt numbers"),
        ({"measures": ["lost_sales"]}, "shelves were empty"),
        ({"measures": ["returns"]}, "records no returns"),
        ({"measures": ["margin"], "by": ["store"], "share": True}, "does not add up"),
        ({"measures": ["units"], "store": "90"}, "no sales at Depot Lane"),
        ({"measures": ["units"], "period": "2019"}, "cover 1 Apr 2026 to 30 Jun 2026"),
        ({"measures": ["units"], "period": "June", "compare_to": "year"}, "can't compare"),
        ({"measures": ["forecast"], "period": "May 2026"}, "up to a year after"),
        (
            {"measures": ["on_hand"], "where": [Filter("product", "in", ["KET-100"])], "store": "12"},
            "no stock count",
        ),
        ({"measures": ["units"] * 13}, "at most 12 measures"),
    ],
)
def test_what_the_files_cannot_answer_is_said(desk, asked, expected):
    with pytest.raises(UnclearError, match=expected):
        query(desk, **asked)


def test_every_measure_is_a_short_answer_or_names_what_is_missing(desk):
    refused = set()
    for measure in MEASURES:
        for by in ([], ["product"], ["supplier", "store"]):
            try:
                answer = query(desk, [measure], by)
            except UnclearError:
                refused.add(measure)
            else:
                assert len(text := answer.to_markdown()) < 2300
                assert "nan" not in text

    assert refused == {
        *("paid", "orders", "order_value", "returns", "returns_value", "return_rate"),
        *("lost_sales", "lost_revenue", "days_out", "in_stock_days", "price"),
    }


def test_every_clause_can_be_changed_to_something_that_is_read(desk):
    where = [Filter("category", "in", ["Drinks"]), Filter("units", ">", 40)]
    reading = query(
        desk, ["revenue"], ["product"], where, period="June", compare_to="before", limit=2
    ).reading

    offered = {clause.text: [each.text for each in options(reading, clause)] for clause in clauses(reading)}

    assert all(offered.values())
    assert offered["in Drinks"] == ["Kitchen", "all but this", "remove the filter"]
    assert "by month" in offered["by product"]
    assert "against last year" not in offered["against 1 May 2026 to 31 May 2026"]
    assert query(desk, **dict(typed(reading, clauses(reading)[3], "100"))).skus() == ["COF-500"]


@pytest.mark.parametrize(
    "tool", ["buy_list", "find_low_stock", "stockout_risk", "list_orders", "suggest_transfers"]
)
def test_a_list_takes_conditions_and_says_them_back(team, tool):
    listed = getattr(team.tools(), tool)

    answer = listed(where=[Filter("category", "not in", ["Kitchen"]), Filter("price", ">", 5)])

    assert {row["sku"] for row in answer.rows()} == {"COF-500"} < {row["sku"] for row in listed().rows()}
    assert "without Kitchen, with list price over 5.00" in answer.to_markdown().splitlines()[0]


def test_only_what_passes_a_condition_is_drafted(team):
    drafted = team.tools().draft_due_reorders(where=[Filter("abc", "in", ["A"])])

    assert drafted.skus() == ["COF-500"]


def test_open_orders_go_by_their_promised_day(team):
    assert [row["po"] for row in team.tools().list_orders(period="next week").rows()] == ["P11"]


def test_a_weekly_files_trend_starts_with_no_week_whose_row_is_before_the_period(new_team):
    sundays = pd.date_range(end="2026-06-28", periods=20, freq="W")
    team = new_team({"sales": pd.DataFrame({"date": sundays, "sku": "MUG", "units": 7})})

    answer = team.tools().query(["units"], ["week"], period="last 3 weeks")

    assert [row["units"] for row in answer.rows()] == [7, 7, 7]
