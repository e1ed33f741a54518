"""AutoGen's real Ollama and OpenAI clients, against a scripted server on loopback."""

import pytest

from tests.scripted import ModelServer, calls, chooses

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

    assert reply.status == "error"
    assert words in reply.answer
    assert "secret" not in reply.answer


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
