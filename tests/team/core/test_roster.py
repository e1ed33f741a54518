import re

import pytest

from team.core.roster import load_roster
from team.team import AGENTS
from tests.scripted import calls, chooses, scripted
from tools.errors import ShelftalkError
from tools.results import Result


def test_an_override_changes_only_what_it_names(overrides):
    roster = load_roster(AGENTS, overrides("agents: {product: {prompt: Be brief.}}"))

    assert roster.agents["product"].prompt == "Be brief."
    assert roster.agents["product"].tools == load_roster(AGENTS).agents["product"].tools


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("agents: {product: {promt: x}}", "agents.product.promt"),
        ("agents: {product: {tools: [decide]}}", "there is no tool decide"),
        ("agents: {product: {tools: ['nowhere:f']}}", "cannot be imported"),
        ("agents: {guard: {description: x, prompt: x, tools: [search_guides]}}", "cannot be called guard"),
        ("agents: {inventory: {tools: [draft_reorder]}}", "needs show_order"),
        ("fallback: nobody", "the fallback must be one of"),
        ("guardrails: {longest_message: -1}", "guardrails.longest_message"),
        ("examples: [missing.yaml]", "examples.0"),
        ("selector_prompt: 'Reply {json}'", "double every brace"),
        ("- a list", "not valid"),
        ("agents: {", "cannot be read"),
    ],
)
def test_a_mistake_in_the_yaml_is_named(overrides, text, words):
    with pytest.raises(ShelftalkError, match=re.escape(words)):
        load_roster(AGENTS, overrides(text))


def test_a_tool_taken_off_the_team_is_not_called(new_team, overrides):
    team = new_team(agents=overrides("agents: {inventory: {tools: [find_store_inventory_by_sku]}}"))

    assert (team.ask("Reorder the green tea").status, team.orders()) == ("unclear", [])


def test_a_new_agent_with_a_users_own_tool_joins_the_team(new_team, overrides, tmp_path, monkeypatch):
    (tmp_path / "own_tools.py").write_text(
        "from tools.results import Result\n"
        "class Hours(Result):\n"
        "    def to_markdown(self): return 'Open from nine.'\n"
        "def opening_hours(desk: object) -> Hours:\n"
        "    'When the shop is open.'\n"
        "    return Hours()\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    own = overrides(
        "agents: {door: {description: hours, prompt: Call it., tools: ['own_tools:opening_hours']}}"
    )
    client = scripted(chooses("door"), calls("opening_hours"), "Done.")

    reply = new_team(agents=own, client=client, reader="model").ask("When do we open?")

    assert (reply.answer, reply.agents) == ("Open from nine.", ["door", "guard"])


@pytest.mark.parametrize(
    ("setting", "words"), [({"reader": "fast"}, "reader"), ({"modle": "x"}, "no setting modle")]
)
def test_a_bad_setting_is_named(new_team, setting, words):
    with pytest.raises(ShelftalkError, match=words):
        new_team(**setting)


def test_a_tool_needs_only_its_function_and_a_few_examples(new_team, tmp_path):
    class Hours(Result):
        def __init__(self, store):
            self.store = store

        def to_markdown(self):
            return f"{self.store.name} opens at nine."

    def opening_hours(desk, store: str = "") -> Hours:
        """When a store is open."""
        return Hours(desk.store(store))

    lines = [
        "when does {store} open?",
        "what time do we close today",
        "opening hours for {store}",
        "are we open on Sundays",
        "is {store} open late on Friday?",
        "what are our hours",
    ]
    (tmp_path / "hours.yaml").write_text("opening_hours: |\n" + "".join(f"  {line}\n" for line in lines))
    door = {"description": "hours", "prompt": "Call it.", "tools": [opening_hours]}
    team = new_team(agents={"agents": {"door": door}, "examples": [tmp_path / "hours.yaml"]})

    assert team.ask("What time does Hilltop open on Saturday?").answer == "Hilltop opens at nine."
    assert "70 on hand" in team.ask("How many green tea at Hilltop?").answer
