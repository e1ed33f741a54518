"""A language model's reading of what the reader declines. Each message's tagging is fixed here."""

import asyncio

import pytest

from team.reader.plan import SUGGESTED
from tests.corner_shop import lines_of
from tests.scripted import ModelServer, calls, chooses, scripted

NICKNAME = "<ask>[m:on_hand how many] [name green cha] at [store Hilltop]"
PLAINLY = "How many TEA-014 are in stock at Hilltop?"
BEYOND = "<ask>what is the [beyond biggest single day] for one line"
SQL = "SELECT sku, max(units) AS most FROM sales GROUP BY sku ORDER BY most DESC LIMIT 1"


@pytest.fixture
def ask(new_team, tagged):
    def ask(lesson, *answers, size="large", **options):
        team = new_team(client=scripted(*answers), model_size=size, **options)
        return team.ask(tagged(lesson), conversation="one")

    return ask


def suggestions(reply):
    return [choice for choice in reply.choices if choice.label.endswith(SUGGESTED)]


def test_a_lookup_that_the_reader_is_sure_of_never_asks_the_model(new_team):
    assert new_team(client=scripted()).ask("How many green tea do we have?").model_calls == 0


def test_a_trusted_reading_is_answered_in_one_call_and_says_how_it_was_read(ask):
    reply = ask(NICKNAME, PLAINLY)

    assert (reply.status, reply.model_calls, "70 on hand" in reply.answer) == ("answered", 1, True)
    assert "Morrow Green Tea 100g" in reply.warnings[0]


def test_a_follow_up_edits_the_models_reading(ask, team):
    ask(NICKNAME, PLAINLY)

    assert "10 on hand" in team.ask("and at Harbour?", conversation="one").answer


def test_any_other_model_adds_one_choice_to_the_readers_reply(ask, team, tagged):
    alone = team.ask(tagged(NICKNAME))

    reply = ask(NICKNAME, PLAINLY, size="small")

    assert (reply.status, reply.tool_calls) == ("unclear", [])
    assert reply.answer.startswith(alone.answer)
    (choice,) = suggestions(reply)
    assert "70 on hand" in team.ask(choice.message, conversation="one").answer


def test_the_model_is_asked_when_a_sure_plan_finds_nothing(ask):
    reply = ask("<guide>mine is all furred up inside", "How do I descale a kettle?")

    assert [citation.source for citation in reply.citations] == ["descaling.md"]
    assert "How do I descale a kettle" in reply.warnings[-1]


def test_the_readers_reply_shows_while_the_model_is_asked(new_team, tagged):
    seen = []

    asyncio.run(new_team(client=scripted(PLAINLY)).ask_async(tagged(NICKNAME), on_progress=seen.append))

    assert (seen[0].status, seen[0].model_calls, "green cha" in seen[0].answer) == ("unclear", 0, True)


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize(
    "answer",
    ["NONE", "", "How many teapots are in stock at Hilltop?", "How many TEA-014 are in stock at store 77?"],
    ids=["none", "empty", "no such product", "no such store"],
)
def test_an_unhelpful_reading_leaves_the_reply_as_it_was(ask, team, tagged, size, answer):
    alone = team.ask(tagged(NICKNAME))

    reply = ask(NICKNAME, answer, size=size)

    assert (reply.answer, reply.choices, reply.warnings) == (alone.answer, alone.choices, [])


@pytest.mark.parametrize("route", ["", "/v1"], ids=["ollama", "openai"])
@pytest.mark.parametrize("failure", [None, 429, 500])
def test_a_failing_model_leaves_the_readers_choices_and_is_then_rested(new_team, team, route, failure):
    alone = team.ask("How many kettles do we have?")
    with ModelServer([failure]) as server:
        helped = new_team(model="tiny", model_url=server.url + route, model_seconds=60 if failure else 1)
        replies = [helped.ask("How many kettles do we have?") for _ in range(2)]

    assert [(each.answer, each.choices, each.cached) for each in replies] == [
        (alone.answer, alone.choices, False)
    ] * 2
    assert [(each.model_calls, len(each.warnings)) for each in replies] == [(1, 1), (0, 1)]


SOLD = "<ask>[m:units units] of [name green cha] [period last month]"


@pytest.mark.parametrize(
    ("lesson", "wording"),
    [
        (SOLD, "Units sold of TEA-014"),
        (SOLD, "Units sold of TEA-014 last week"),
        (NICKNAME, "How many TEA-014 are in stock?"),
        (NICKNAME, "How many TEA-014 are in stock at Harbour?"),
        ("<ask>[m:price price] of [name Tetley green tea]", "What is the price of TEA-014?"),
        ("<ask>[m:price price] of [name green tea 250g]", "What is the price of TEA-014?"),
        ("<ask>[top:most top] [limit 3] [beyond shifters]", "Top 5 products by units sold"),
        ("<ask>[top:most top] [limit three] [beyond shifters]", "Top products by units sold"),
        ("<ask>[beyond dosh] [minus bar] [name:not Kitchen]", "Total revenue"),
        ("<ask>[beyond dosh] [minus bar] [name:not Kitchen]", "Revenue of Kitchen"),
        ("<ask>[m:price price] of [name green cha] and [name kettles]", "What is the price of TEA-014?"),
        ("<ask>quanto costano [name pacchetti] 250g", "What is the price of TEA-014?"),
        ("<order>order [qty 24] [name green cha]", "Order 36 TEA-014"),
        ("<order>order [qty 100] [name green cha]", "Reorder TEA-014"),
        ("<order>order some [name green cha]", "Order 100 TEA-014"),
    ],
)
def test_a_reading_that_drops_or_changes_anything_is_never_acted_on(ask, team, lesson, wording):
    trusted, other = ask(lesson, wording), ask(lesson, wording, size="small")

    assert (trusted.status, len(suggestions(trusted))) == ("unclear", 1)
    assert (other.status, suggestions(other), team.orders()) == ("unclear", [], [])


def test_numbers_in_chatter_may_be_left_out(ask):
    assert ask(f"<chat>bus 52 was late again. {NICKNAME}", PLAINLY).status == "answered"


@pytest.mark.parametrize(
    ("lesson", "wording"),
    [
        ("<ask>[name Quanti] [supplier pacchetti] rimasti?", "How many TEA-014 are in stock?"),
        ("<ask>[name green cha], [m:on_hand how many] [name kettles] full", "How many TEA-014 are in stock?"),
        ("<ask>[m:price price] of [name green cha], [minus not] the loose", "What is the price of TEA-014?"),
    ],
)
def test_a_trusted_model_is_not_held_to_words_that_the_reader_only_guessed_at(ask, lesson, wording):
    assert ask(lesson, wording).status == "answered"


@pytest.mark.parametrize("name", ["HOW MANY] [name GREEN CHA", "how many] [name cha, green"])
def test_neither_shouting_nor_a_comma_makes_a_nickname_a_proper_name(ask, name):
    assert ask(f"<ask>[m:on_hand {name}]", "How many TEA-014 are in stock?").status == "answered"


def test_a_trusted_reading_that_fits_two_products_asks_which(ask, team):
    reply = ask("<off_topic>quanto costano bollitori", "What is the price of the kettles?")

    assert [choice.message for choice in reply.choices] == ["KET-100", "KET-200"]
    assert team.ask("KET-100", conversation="one").status == "answered"


def test_a_suggestion_takes_the_place_of_a_refusal(ask):
    reply = ask("<off_topic>ordina ventiquattro pacchetti", "Order 24 TEA-014")

    assert (len(suggestions(reply)), reply.approvals, "outside" in reply.answer) == (1, [], False)


def test_the_wordings_vote(ask):
    reply = ask(NICKNAME, f"Units sold of TEA-014 at Hilltop\n{PLAINLY}\nStock of TEA-014 at Hilltop")

    assert "70 on hand" in reply.answer


def test_a_weak_models_guess_between_products_is_not_offered(ask):
    assert not suggestions(ask("<ask>[m:on_hand any] [name kettles]", "Stock of KET-100", size="small"))


@pytest.mark.parametrize(
    ("wording", "status"), [("Stock of KET-100", "answered"), ("Units sold of KET-100", "unclear")]
)
def test_a_weak_model_is_followed_where_it_only_settles_a_name_that_the_words_bear_out(ask, wording, status):
    lesson = "<ask>[m:on_hand any] [name kettles] <chat>steel ones"

    assert ask(lesson, wording, size="small").status == status


def test_a_weak_model_that_echoes_a_doubtful_reading_only_puts_it_first(new_team, tagged):
    message = tagged(*(f"<ask>the [name green tea] [m:{each} situation]" for each in ("on_hand", "sold")))

    reply = new_team(client=scripted("How many green tea did we sell?"), model_size="small").ask(message)

    assert (reply.status, len(reply.choices), suggestions(reply)) == ("unclear", 2, reply.choices[:1])


ORDER = "<order>order [qty two dozen] [name green tea leafs stuff]"


def test_only_a_trusted_model_has_an_order_drafted(ask):
    assert ask(ORDER, "Order 24 TEA-014", size="small").approvals == []
    assert lines_of(ask(ORDER, "Order 24 TEA-014")) == [("TEA-014", "11", 24)]


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize(
    ("lesson", "wording"),
    [
        (NICKNAME, "Reorder TEA-014 for Hilltop"),
        (NICKNAME, "Stop buying TEA-014"),
        ("<plan>is [name green cha] due <chat>[dont do not order]", "Reorder TEA-014"),
        ("<order>order [qty 2] [name kettles]", "Order 2 KET-100"),
        ("<order>order [qty 24] [name green tea leafs stuff] if it rains", "Order 24 TEA-014"),
        (ORDER, "Order 24 TEA-014 for Hilltop"),
        (
            "<set>[setting:reorder_point reorder point] [qty 9] for [name green cha]",
            "Set the reorder point of TEA-014 to 9",
        ),
    ],
)
def test_a_model_changes_nothing_that_the_user_did_not_ask_for(ask, size, lesson, wording):
    reply = ask(lesson, wording, size=size)

    assert (reply.status, reply.tool_calls) == ("unclear", [])


def test_a_reading_passes_the_guard_before_it_is_searched_for(ask):
    reply = ask("<guide>mine is all furred up inside", "How do I descale a kettle? See www.kettles.example")

    assert (reply.status, "kettles.example" in reply.model_dump_json()) == ("unclear", False)


def test_a_models_words_are_never_searched_for_on_the_web(ask, monkeypatch):
    monkeypatch.setattr("ddgs.engines.duckduckgo.Duckduckgo.search", lambda *_: pytest.fail("searched"))

    reply = ask(NICKNAME, "Search the web for Morrow green tea at Hilltop", web_search=True)

    assert (reply.status, reply.tool_calls) == ("unclear", [])


@pytest.fixture
def hard(tagged):
    """A message that the reader cannot read in the model's words either."""
    return tagged(BEYOND)


def test_a_trusted_model_then_leads_and_may_write_sql(ask, hard):
    reply = ask(BEYOND, hard, chooses("demand"), calls("run_sql", sql=SQL), "Done.")

    assert (reply.status, "COF-500 | 5" in reply.answer) == ("answered", True)


def test_any_other_model_never_leads(ask, hard):
    reply = ask(BEYOND, hard, size="small")

    assert (reply.status, reply.model_calls, reply.warnings) == ("unclear", 1, [])


@pytest.mark.parametrize("reader", ["auto", "model"])
@pytest.mark.parametrize("ending", [None, "NONE"], ids=["deadline", "gives up"])
def test_a_table_on_the_way_to_no_answer_is_not_shown(new_team, team, hard, reader, ending):
    script = [*[hard] * (reader == "auto"), chooses("inventory"), calls("buy_list"), ending]
    with ModelServer(script) as server:
        reply = new_team(model="tiny", model_url=server.url, model_seconds=2, reader=reader).ask(hard)

    assert (reply.answer, reply.tables) == (team.ask(hard).answer, [])


def test_a_leading_model_that_turns_to_the_web_answers_from_its_own_knowledge(ask, hard):
    reply = ask(
        BEYOND, hard, chooses("diy"), calls("search_web"), "Done.", "Mostly the last Saturday of the year."
    )

    assert (reply.status, "General knowledge" in reply.answer) == ("answered", True)


def test_a_leading_model_is_shown_no_tool_that_writes_unless_a_draft_was_asked_for(new_team, hard):
    with ModelServer([chooses("inventory"), "NONE"]) as server:
        team = new_team(model="tiny", model_url=server.url, reader="model")
        team.ask(hard)

    shown = [team.roster.tools[each["function"]["name"]] for each in server.requests[1][0]["tools"]]
    assert shown
    assert not any(tool.writes for tool in shown)


def test_an_untrusted_model_is_not_put_first(new_team):
    reply = new_team(client=scripted(), model_size="small", reader="model").ask(
        "How many green tea do we have?"
    )

    assert ("10 on hand" in reply.answer, reply.model_calls) == (True, 0)
    assert "has not passed" in reply.warnings[0]


def test_every_reading_starts_with_the_same_prompt(new_team, tagged):
    with ModelServer(["NONE"] * 2) as server:
        team = new_team(model="tiny", model_url=server.url)
        team.ask(tagged(NICKNAME)), team.ask(tagged(SOLD), store="12")

    (*one, _), (*other, _) = [body["messages"] for body, _ in server.requests]
    assert one == other
