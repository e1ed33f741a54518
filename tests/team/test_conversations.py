from functools import partial

import pytest

from team.core.toolbox import Step
from tests.corner_shop import edit, lines_of


@pytest.fixture
def say(team):
    return partial(team.ask, conversation="one")


def test_follow_ups_change_only_what_they_name(say):
    say("How many green tea do we have?")

    assert "70 on hand" in say("and at Hilltop?").answer
    assert "33 on hand" in say("what about COF-500").answer


def test_a_pronoun_means_the_last_product_at_the_last_store(say):
    say("How many green tea at Hilltop?")

    assert "93 units" in say("How many of those did we sell in May?").answer


def test_a_new_question_goes_back_to_the_askers_store(say):
    say("How many green tea at Hilltop?")

    assert "4 on hand" in say("How many COF-500 do we have?").answer


def test_an_unknown_product_is_not_taken_for_the_last_one(say):
    say("How many green tea do we have?")

    assert say("how many trampolines are left").status == "unclear"


def test_a_choice_completes_the_whole_order_that_waited_for_it(say):
    say("Order 24 green tea and 7 coffee beans")

    assert lines_of(say("the 1kg one")) == [("COF-1000", "11", 7), ("TEA-014", "11", 24)]


def test_the_cheaper_one_is_picked_from_a_comparison(say):
    say("Compare KET-200 and KET-100")

    assert "(KET-100): **2 on hand**" in say("how many of the cheaper one do we have").answer


def test_a_barcode_scanned_after_a_reorder_is_looked_up_and_not_ordered(say):
    say("Reorder the green tea")

    reply = say("012345678912")

    assert reply.approvals == []
    assert "4 on hand" in reply.answer


def test_a_budget_limits_later_recommendations(say):
    assert "KET-200" in say("Show me kettles").answer

    say("My budget is 40")
    reply = say("Show me kettles")

    assert "KET-100" in reply.answer
    assert "KET-200" not in reply.answer


def test_a_preferred_brand_comes_first(say):
    say("I prefer Pinder")

    answer = say("Recommend a kettle").answer

    assert answer.index("KET-200") < answer.index("KET-100")


def test_context_and_store_survive_a_restart(new_team):
    new_team().ask("How much is the green tea?", store="12", conversation="one")

    restarted = new_team()

    assert "70 on hand" in restarted.ask("How many do we have?", conversation="one").answer
    assert [exchange.message for exchange in restarted.history("one")] == [
        "How much is the green tea?",
        "How many do we have?",
    ]


def test_conversations_know_nothing_of_each_other(team, say):
    say("How much is the green tea?")

    assert team.ask("How many do we have?", conversation="two").status == "unclear"


def test_a_conversation_keeps_only_its_newest_exchanges(any_database, team, monkeypatch):
    monkeypatch.setattr("team.conversations.MOST_KEPT", 2)
    team.ask("hello", conversation="two")

    for sku in ("TEA-014", "COF-500", "KET-100"):
        team.ask(sku, conversation="one")

    assert [exchange.message for exchange in team.history("one")] == ["COF-500", "KET-100"]
    assert len(team.history("two")) == 1


@pytest.mark.parametrize(
    "arguments",
    [
        {
            "measures": ["revenue"],
            "by": ["category"],
            "period": "may",
            "compare_to": "before",
            "store": "all",
        },
        {"measures": ["units"], "by": ["product"], "sort": "asc", "limit": 2, "period": "may"},
        {"measures": ["units"], "where": [{"field": "category", "op": "not in", "value": ["Drinks"]}]},
    ],
)
def test_a_follow_up_edits_the_answer_as_a_click_left_it(team, say, arguments):
    say("What is our stock worth?")
    team.call(Step(name="query", arguments=arguments), conversation="one", message="A click")

    assert say("and for June?").tool_calls[0].arguments == arguments | {"period": "june"}


def test_a_backslash_in_a_products_name_is_only_text(team, files):
    edit(files / "products.csv", "Morrow Green Tea 100g", r"Morrow Green\Jasmine Tea")

    assert team.ask("Is TEA-014 organic?").status in ("answered", "unclear")
