"""AutoGen's real Ollama and OpenAI clients, against a scripted server on loopback."""

import json
import time

import pytest

from team.settings import Settings
from tests.scripted import THINKS, ModelServer, calls, chooses

STOCK = "How many green tea do we have?"
COMPARE = "Compare the steel kettle and the glass kettle"

either_protocol = pytest.mark.parametrize("route", ["", "/v1"], ids=["ollama", "openai"])


@either_protocol
def test_a_discovered_model_selects_and_calls_with_the_configured_key(new_team, route):
    script = [chooses("inventory"), calls("find_store_inventory_by_sku", skus=["TEA-014"]), "Done."]
    with ModelServer(script) as server:
        reply = new_team(model="auto", model_url=server.url + route, model_key="k", reader="model").ask(STOCK)

    assert "10 on hand" in reply.answer
    assert [(body["model"], key) for body, key in server.requests] == [("tiny", "Bearer k")] * 2


def test_a_key_meant_for_openai_is_not_sent_to_another_server(new_team, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    with ModelServer(["Either will do."]) as server:
        new_team(model="tiny", model_url=f"{server.url}/v1").ask(COMPARE)

    assert server.requests[0][1] == "Bearer none"


def test_auto_passes_over_cloud_models_and_those_without_tools(new_team):
    models = {
        "big:120b-cloud": {"capabilities": ["tools"]},
        "renamed": {"capabilities": ["tools"], "remote_host": "elsewhere"},
        "embedder": {"capabilities": ["embedding"]},
        "local": {"capabilities": ["completion", "tools"]},
    }
    with ModelServer(models=models) as server:
        assert new_team(model="auto", model_url=server.url).model == "local"


def test_an_agent_can_have_its_own_model(new_team, overrides):
    with ModelServer(["Either will do."]) as server:
        own = overrides("agents: {comparison: {model: wordy}}")
        new_team(model="tiny", model_url=server.url, agents=own).ask(COMPARE)

    assert server.requests[0][0]["model"] == "wordy"


@either_protocol
@pytest.mark.parametrize(
    ("answer", "words"),
    [(None, "did not answer in time"), (404, "is not on its server"), (401, "refused the key"), (500, "500")],
)
def test_a_failing_model_gives_a_plain_message(new_team, route, answer, words):
    with ModelServer([answer]) as server:
        seconds = 60 if answer else 1
        team = new_team(model="tiny", model_url=server.url + route, reader="model", model_seconds=seconds)
        reply = team.ask(STOCK)

    assert "10 on hand" in reply.answer
    assert words in reply.warnings[0]
    assert "secret" not in str(reply)


@either_protocol
def test_routine_questions_work_while_the_model_is_down(new_team, route):
    with ModelServer() as server:
        team = new_team(model="tiny", model_url=server.url + route)

    first, second = team.ask(COMPARE), team.ask(COMPARE)

    assert "10 on hand" in team.ask(STOCK).answer
    assert (first.status, first.model_calls) == ("answered", 1)
    assert "could not be reached" in first.warnings[0]
    assert (second.answer, second.model_calls, second.cached) == (first.answer, 0, False)


def test_the_model_reader_without_a_model_says_how_to_get_one(new_team):
    reply = new_team(reader="model").ask(STOCK)

    assert reply.status == "error"
    assert "Start Ollama" in reply.answer


LOOKUP = [chooses("inventory"), calls("find_store_inventory_by_sku", skus=["TEA-014"])]


def led(new_team, server, route="", message=STOCK, **settings):
    return new_team(model="tiny", model_url=server.url + route, reader="model", **settings).ask(message)


def was_led(reply):
    return reply.reasons.get("inventory") == "the model chose it" and reply.status == "answered"


@pytest.mark.parametrize(
    ("route", "path"),
    [
        ("/v1beta/openai/", "/v1beta/openai/chat/completions"),
        ("/openai/deployments/x?api-version=1", "/openai/deployments/x/chat/completions?api-version=1"),
    ],
)
def test_an_address_need_not_end_in_v1(new_team, route, path):
    with ModelServer(LOOKUP) as server:
        assert was_led(led(new_team, server, route))

    assert server.last_path == path


@either_protocol
def test_a_short_retry_after_is_waited_for(new_team, route):
    with ModelServer([(429, {"Retry-After": "1"}), *LOOKUP]) as server:
        reply = led(new_team, server, route)

    assert (was_led(reply), reply.seconds >= 1) == (True, True)


@either_protocol
def test_nothing_is_sent_during_a_long_retry_after(new_team, route):
    with ModelServer([(429, {"Retry-After": "600"})]) as server:
        team = new_team(model="tiny", model_url=server.url + route, reader="model")
        replies = [team.ask(STOCK), team.ask(STOCK)]

    assert len(server.requests) == 1
    assert all("too many requests" in each.warnings[0] and "10 on hand" in each.answer for each in replies)


def test_no_call_is_replayed_to_a_server_that_would_check_its_id(new_team):
    script = [chooses("product"), calls("find_product_by_sku", skus=["TEA-014"]), "Done."]
    with ModelServer(script) as server:
        led(new_team, server, "/v1")

    system, user = server.requests[-1][0]["messages"]
    assert (system["role"], user["role"], "4.50" in user["content"]) == ("system", "user", True)


@either_protocol
def test_json_may_come_in_a_code_fence(new_team, route):
    with ModelServer([f"Here:\n```json\n{LOOKUP[0]}\n```", LOOKUP[1]]) as server:
        assert was_led(led(new_team, server, route))

    assert "schema" in server.requests[0][0]["messages"][0]["content"]


@either_protocol
@pytest.mark.parametrize("first", [THINKS, 400], ids=["ignores the switch", "refuses the switch"])
def test_a_model_that_must_think_is_given_room_from_then_on(new_team, route, first):
    with ModelServer([first, f"<think>Hm.</think>{LOOKUP[0]}", LOOKUP[1]]) as server:
        assert was_led(led(new_team, server, route))

    efforts = [body.get("think", body.get("reasoning_effort")) for body, _ in server.requests]
    assert efforts == ["none" if route else False, "low", "low"]


@either_protocol
def test_thought_without_an_answer_is_a_failure_and_is_not_cached(new_team, route, monkeypatch):
    monkeypatch.setattr("team.core.servers.Ollama.manners", [(256, {})])
    monkeypatch.setattr("team.core.servers.OpenAICompatible.manners", [(256, {})])
    with ModelServer([THINKS] * 2) as server:
        team = new_team(model="tiny", model_url=server.url + route)
        first, second = team.ask(COMPARE), team.ask(COMPARE)

    assert ("thought for too long" in first.warnings[0], second.cached) == (True, False)


def test_a_call_may_have_empty_arguments(new_team):
    call = calls("find_low_stock")
    call.content[0].arguments = ""
    with ModelServer([chooses("inventory"), call, "Done."]) as server:
        assert was_led(led(new_team, server, "/v1", "What is low?"))


@either_protocol
def test_half_a_character_costs_nothing_else(new_team, route):
    with ModelServer([json.loads('"Either will do. \\ud83d"')]) as server:
        team = new_team(model="tiny", model_url=server.url + route)
        reply = team.ask(COMPARE, conversation="one")

    assert ("55.00" in reply.answer, "Either will do." in reply.answer, reply.warnings) == (True, True, [])


@either_protocol
def test_this_machine_is_never_reached_through_a_proxy(new_team, route, monkeypatch):
    with ModelServer() as proxy, ModelServer(LOOKUP) as server:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url)

        assert was_led(new_team(model="auto", model_url=server.url + route, reader="model").ask(STOCK))
        assert proxy.requests == []


def test_a_key_meant_for_ollamas_cloud_is_not_sent_to_another_server(new_team, monkeypatch):
    monkeypatch.setenv("OLLAMA_API_KEY", "secret")
    with ModelServer(LOOKUP) as server:
        led(new_team, server)

    assert [key for _, key in server.requests] == [None, None]


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8000", "http://127.0.0.1:8000"),
        ("[::]:8000", "http://127.0.0.1:8000"),
        ("backroom", "http://backroom:11434"),
        ("https://models.example/", "https://models.example"),
    ],
)
def test_ollama_is_looked_for_where_its_own_command_would_look(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)

    assert Settings.load().model_url == url


def test_only_the_first_look_for_a_model_is_waited_for(new_team, monkeypatch):
    with ModelServer() as server:
        team = new_team(model="auto", model_url=server.url)
        assert team.model == "tiny"
        monkeypatch.setattr("team.core.models.RECHECK_SECONDS", 0)
        server.models = {}

        assert team.model == "tiny"
        deadline = time.monotonic() + 30
        while team.model:
            assert time.monotonic() < deadline
