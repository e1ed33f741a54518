"""What is made of a tagging. The tagger's opinion is fixed here, so that no refit can change that."""

import pytest

from team.reader.tagging.tagger import Tagger
from team.reader.training.lessons import Message, parse


@pytest.fixture
def say(team, monkeypatch):
    def say(lesson):
        message = Message(parse(lesson))
        monkeypatch.setattr(Tagger, "taggings", lambda _, words: [(1, message.tags(words))])
        (call,) = team.ask(message.text, conversation="one").tool_calls
        return call.arguments

    return say


@pytest.mark.parametrize(
    ("period", "base", "compared"),
    [
        ("26 June", "the same day last week", "2026-06-19 to 2026-06-19"),
        ("26 to 28 June", "WoW", "2026-06-19 to 2026-06-21"),
        ("26 June", "the day before", "before"),
        ("last week", "the week before", "before"),
    ],
)
def test_a_few_days_are_compared_with_the_same_days_of_the_week_before(say, period, base, compared):
    query = say(f"<ask>[m:revenue takings] [period {period}] vs [base:before {base}]")

    assert query["compare_to"] == compared


def test_a_story_gives_its_period_to_a_question_about_sales_alone(say):
    story = "<chat>I was away [period last week]. <ask>"

    assert say(f"{story}did we [m:sold sell] any [name green tea]?")["period"] == "last week"
    assert "period" not in say(f"{story}[m:on_hand have we got] any [name green tea]?")


def test_a_story_says_what_kind_the_ones_are(say):
    asked = say("<chat>A man's [name kettle] broke. <ask>[m:price how much] are the [name Pinder ones]?")

    assert asked["skus"] == ["KET-200"]


def test_the_biggest_one_is_the_first_store_of_a_split(say):
    say("<ask>[m:revenue revenue] by [each:store store] in [period June]")

    query = say("<more>[top:most top] [by:product products] [ref:place at the biggest one]")

    assert query["where"] == [{"field": "store", "value": ["11"]}]


def test_variants_of_one_kind_are_compared(say):
    asked = say("<compare>which [name kettle] is cheaper, [name steel] or [name glass]")

    assert asked["skus"] == ["KET-100", "KET-200"]


def test_the_list_margin_is_not_the_margin_on_what_sold(say):
    assert say("<ask>list [m:margin margin] by [each:category category]")["measures"] == ["list_margin"]


def test_a_code_that_is_no_products_is_the_number_of_the_order(say):
    assert say("<set>[name P12] is [setting:arrival now due] on [period 20 July]")["order"] == "P12"


def test_a_check_and_a_draft_of_one_product_are_one_call(say):
    asked = say("<plan>is [name green tea] due at [store Hilltop]? <order>if so, order")

    assert (asked["skus"], asked["store"]) == (["TEA-014"], "12")


@pytest.mark.parametrize(
    ("lesson", "by", "per_group"),
    [
        (
            "each [each:store shop]'s [limit two] [top:best best] [name Drinks] by [m:units units]",
            ["store", "product"],
            "store",
        ),
        (
            "which [name coffee] [m:sold sold] [top:most most] in each [each:month month]",
            ["month", "product"],
            "month",
        ),
        (
            "[top:most top] [limit 2] by [m:units units] in [name Drinks] and in [name Kitchen]",
            ["category", "product"],
            "category",
        ),
        (
            "[top:most top] [limit 3] by [m:units units] in [name Drinks] and [name Kitchen]",
            ["product"],
            None,
        ),
        ("[top:most highest] [name Drinks] [m:revenue revenue] by [each:month month]", ["month"], None),
    ],
)
def test_a_ranking_within_groups_is_of_products(say, lesson, by, per_group):
    query = say(f"<ask>{lesson}")

    assert (query["by"], query.get("per_group")) == (by, per_group)


def test_each_of_those_has_its_own_leader(say):
    say("<ask>[m:revenue revenue] by [each:store store]")

    query = say("<more>the [top:most top] [by:product product] in [ref:all each of those]")

    assert (query["by"], query["per_group"]) == (["store", "product"], "store")


def test_what_follows_a_share_is_its_whole(say):
    query = say("<ask>[store:part Hilltop]'s [share share] of [name:part green tea] [m:units units]")

    assert (query["part"], query["where"]) == (
        [{"field": "store", "value": ["12"]}],
        [{"field": "product", "value": ["TEA-014"]}],
    )


def test_products_with_one_supplier_need_no_choosing(say):
    assert say("<ask>[m:supplier who supplies] the [name kettles]")["skus"] == ["KET-100", "KET-200"]


def test_both_levels_are_one_change(say):
    asked = say(
        "<set>[name green tea] [setting:reorder_point min] [qty 70], [setting:order_up_to max] [qty 90]"
    )

    assert (asked["reorder_point"], asked["order_up_to"]) == (70, 90)


def test_a_store_that_is_tagged_in_halves_is_one_store(say):
    say("<ask>[m:on_hand stock] of [name green tea] at [store Depot] - [store Lane]")

    assert say("<order>order [qty 12] of [ref:one it]")["store"] == "90"


def test_what_is_overdue_is_worth_its_own_value(say):
    say("<ask>what's [m:overdue overdue] from [supplier Tolland]")

    assert say("<more>how much is that [m:stock_value worth]?")["measures"] == ["overdue_value"]


def test_an_audit_can_be_narrowed_to_one_verdict(say, team):
    say("<audit>are my levels right?")

    assert say("<more>just those that are [state:excess too] [state:low low]") == {"verdict": "too low"}
    assert {row["verdict"] for row in team.tools().audit_levels(verdict="too low").rows()} == {"too low"}


def test_a_promotion_may_be_named_after_goods(say):
    assert say("<promotions>did [name Kitchen] [event Week] work?") == {"kind": "Kitchen Week"}


def test_its_points_at_the_row_that_was_just_picked(say):
    say("<ask>[m:revenue revenue] by [each:store store] in [period June]")

    query = say("<more>[ref:last the last one], [ref:one its] [top:most top] [by:product products]")

    assert query["where"] == [{"field": "store", "value": ["12"]}]


def test_a_code_may_come_with_its_label(say):
    assert say("<ask>[m:price price] of [name SKU TEA-014]")["skus"] == ["TEA-014"]


def test_orders_that_were_taken_are_sales(say):
    assert say("<ask>how many [m:purchase_orders orders] did we take in [period June]")["measures"] == [
        "orders"
    ]


def test_a_total_is_not_of_all_stores_unless_that_is_said(say):
    assert say("<ask>[scope:all total] [m:revenue revenue]") == {"measures": ["revenue"]}


@pytest.mark.parametrize(("money", "units"), [("revenue", "units"), ("stock_value", "on_hand")])
def test_in_units_is_the_same_figure_in_units(say, money, units):
    say(f"<ask>[m:{money} value] by [each:store store]")

    assert say("<more>in [m:on_hand units]")["measures"] == [units]


def test_the_share_of_two_together_is_one_figure(say):
    query = say(
        "<ask>[share share] of [m:units units] of [name:part Drinks] and [name:part Kitchen] together"
    )

    assert "by" not in query


def test_a_product_that_came_back_was_still_sold(say):
    query = say("<ask>[count how many] [by:product products] [state:sold sold] in [period June]")

    assert query["where"] == [{"field": "products_sold", "op": ">", "value": 0}]
