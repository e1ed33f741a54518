"""A real Ollama, by its own protocol and by its OpenAI-compatible one."""

import os
from unittest.mock import create_autospec

import pytest

from team.reader.restating import Restating

URL = os.environ.get("SHELFTALK_TEST_OLLAMA_URL", "http://127.0.0.1:11434")
PATIENCE = 1200
"""A busy machine may need minutes to read the prompt."""


@pytest.mark.ollama
@pytest.mark.parametrize("route", ["", "/v1"], ids=["ollama", "openai"])
def test_a_real_model_is_heard_and_the_right_reading_can_be_clicked(new_team, route, tagged, monkeypatch):
    monkeypatch.setattr("team.core.models.LOOKUP_SECONDS", PATIENCE)
    name = new_team(model="auto", model_url=URL).model
    patient = {"model_seconds": PATIENCE, "agents": {"guardrails": {"reading_seconds": PATIENCE}}}
    team = new_team(model=name, model_url=URL + route, model_size="small", **patient)
    monkeypatch.setattr(
        Restating, "readings", heard := create_autospec(Restating.readings, side_effect=Restating.readings)
    )
    # Two rival taggings keep the reader in doubt, however well it learns to read.
    lesson = "<ask>how many [name steel kettles] are [m:{} in stock] at [store Harbour]"

    reply = team.ask(tagged(*map(lesson.format, ["sold", "on_hand"])), conversation="one")

    assert (reply.model_calls, reply.warnings) == (1, [])
    # What so small a model says differs from one processor to another. `evals.declines` rates that.
    assert heard.call_args.args[1].strip()
    choice = next(each for each in reply.choices if "on hand" in each.label)
    assert "2 on hand" in team.ask(choice.message, conversation="one").answer
