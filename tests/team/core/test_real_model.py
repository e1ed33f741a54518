import os

import pytest


@pytest.mark.ollama
def test_a_real_model_selects_an_agent_and_calls_a_tool(new_team, monkeypatch):
    monkeypatch.setenv("SHELFTALK_READER", "model")
    url = os.environ.get("SHELFTALK_TEST_OLLAMA_URL", "http://127.0.0.1:11434")
    team = new_team(model="auto", model_url=url, model_seconds=300)

    reply = team.ask("How many units of TEA-014 are in stock at store 12?")

    assert (reply.status, reply.agents) == ("answered", ["inventory", "guard"])
    assert reply.tool_calls[0].name == "find_store_inventory_by_sku"
    assert reply.model_calls >= 1
    assert "Morrow Green Tea 100g (TEA-014): **70 on hand** at Hilltop" in reply.answer
