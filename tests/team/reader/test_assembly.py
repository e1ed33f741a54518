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
