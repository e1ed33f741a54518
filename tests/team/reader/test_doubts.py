"""What happens when the reader is unsure. Its opinion is fixed here, so that no refit can change that."""

import pytest

from team.reader.tagging.tagger import Tagger
from team.reader.training.lessons import Message, parse

MESSAGE = "the green tea situation"
STOCK, SALES = (f"<ask>the [name green tea] [m:{measure} situation]" for measure in ("on_hand", "sold"))


@pytest.fixture
def torn(monkeypatch):
    def between(chances):
        def taggings(_, words):
            return [(chance, Message(parse(lesson)).tags(words)) for lesson, chance in chances.items()]

        monkeypatch.setattr(Tagger, "taggings", taggings)

    between({STOCK: 0.45, SALES: 0.4})
    return between


@pytest.mark.parametrize("answer", ["2", "the second one", None], ids=["number", "words", "button"])
def test_the_likeliest_readings_are_offered_and_one_can_be_picked(team, torn, answer):
    asked = team.ask(MESSAGE, conversation="one")

    torn({"<more>the [ref:nth second one]": 1})

    assert (asked.status, asked.tool_calls, len(asked.choices)) == ("unclear", [], 2)
    assert "182 units sold" in team.ask(answer or asked.choices[1].message, conversation="one").answer


def test_an_offer_lapses_with_the_next_message(team, torn):
    team.ask(MESSAGE, conversation="one")
    torn({"<hello>hello": 1})
    team.ask("hello", conversation="one")

    torn({"<more>[ref:nth 2]": 1})

    assert team.ask("2", conversation="one").tool_calls == []


def test_a_doubt_that_would_not_change_the_answer_is_not_raised(team, torn):
    torn({SALES: 0.5, SALES.replace("m:sold", "m:sales"): 0.5})

    assert "182 units sold" in team.ask(MESSAGE).answer


def test_a_draft_needs_more_agreement_than_a_lookup(team, torn):
    torn({"<order>get [qty 12] [name green tea]": 0.7, "<ask>[m:on_hand get] [old 12] [name green tea]": 0.3})

    reply = team.ask("get 12 green tea")

    assert (reply.status, len(reply.choices), team.orders()) == ("unclear", 2, [])


def test_a_product_to_choose_is_a_button_that_completes_the_question(team):
    asked = team.ask("How many kettles do we have?", conversation="one")
    choice = next(choice for choice in asked.choices if choice.label == "Ember Steel Kettle")

    assert "2 on hand" in team.ask(choice.message, conversation="one").answer
