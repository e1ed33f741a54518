"""A real Ollama, by its own protocol and by its OpenAI-compatible one."""

import os

import pytest

URL = os.environ.get("SHELFTALK_TEST_OLLAMA_URL", "http://127.0.0.1:11434")
PATIENCE = 1200
"""A busy machine may need minutes to read the prompt."""


@pytest.mark.ollama
@pytest.mark.parametrize("route", ["", "/v1"], ids=["ollama", "openai"])
def test_a_real_model_suggests_a_reading_that_can_be_clicked(new_team, route, monkeypatch):
    monkeypatch.setattr("team.core.models.LOOKUP_SECONDS", PATIENCE)
    name = new_team(model="auto", model_url=URL).model
    patient = {"model_seconds": PATIENCE, "agents": {"guardrails": {"reading_seconds": PATIENCE}}}
    team = new_team(model=name, model_url=URL + route, model_size="small", **patient)

    reply = team.ask("How many of the steel kettle thingies are at Harbour?", conversation="one")

    assert (reply.model_calls, reply.warnings) == (1, [])
    (choice,) = [each for each in reply.choices if "model" in each.label]
    assert "2 on hand" in team.ask(choice.message, conversation="one").answer
