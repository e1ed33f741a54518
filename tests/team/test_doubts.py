"""What happens when the reader is unsure. Its opinion is fixed here, so that no refit can change that."""

import json

import pytest

from team.reader.weights import Weights
from tests.scripted import scripted

MESSAGE = "the green tea situation"


@pytest.fixture
def torn(monkeypatch):
    def between(**chances):
        monkeypatch.setattr(Weights, "chances", lambda *_: {"off_topic": 0.0, "remark": 0.0} | chances)

    between(find_store_inventory_by_sku=0.45, sales_history=0.4, find_product_by_sku=0.05)
    return between


def picks(tool):
    return scripted(json.dumps({"function": tool}))


@pytest.mark.parametrize("answer", ["2", "the second one", None], ids=["number", "words", "button"])
def test_the_likeliest_readings_are_offered_and_one_can_be_picked(team, torn, answer):
    asked = team.ask(MESSAGE, conversation="one")

    assert (asked.status, asked.tool_calls, len(asked.choices)) == ("unclear", [], 2)
    assert "182 units sold" in team.ask(answer or asked.choices[1].message, conversation="one").answer


def test_an_offer_lapses_with_the_next_message(team, torn):
    team.ask(MESSAGE, conversation="one")
    torn(greeting=1.0)
    team.ask("hello", conversation="one")

    assert team.ask("2", conversation="one").tool_calls == []


def test_a_small_model_settles_a_doubt_by_agreeing_with_the_reader(new_team, torn):
    reply = new_team(client=picks("find_store_inventory_by_sku"), model_size="small").ask(MESSAGE)

    assert (reply.status, reply.model_calls) == ("answered", 1)
    assert "10 on hand" in reply.answer


@pytest.mark.parametrize("tool", ["sales_history", "no such tool"])
def test_if_it_disagrees_the_user_is_asked(new_team, torn, tool):
    reply = new_team(client=picks(tool), model_size="small").ask(MESSAGE)

    assert (reply.status, reply.tool_calls, len(reply.choices)) == ("unclear", [], 2)


def test_a_small_model_is_never_asked_to_settle_a_draft(new_team, torn):
    torn(draft_reorder=0.48, sales_history=0.4)
    team = new_team(client=picks("draft_reorder"), model_size="small")

    assert (team.ask(MESSAGE).model_calls, team.orders()) == (0, [])


def test_a_product_to_choose_is_a_button_that_completes_the_question(team):
    asked = team.ask("How many kettles do we have?", conversation="one")
    choice = next(choice for choice in asked.choices if choice.label == "Ember Steel Kettle")

    assert "2 on hand" in team.ask(choice.message, conversation="one").answer
