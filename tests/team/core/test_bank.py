"""The bank notebook's team, which has nothing of the shop's."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from team import Crew
from tests.scripted import calls, chooses, scripted

NOTEBOOK = Path(__file__).parents[3] / "notebooks/4-a-bank-team.ipynb"


@pytest.fixture
def bank(monkeypatch):
    """The notebook's variables, after its cells have run."""
    monkeypatch.chdir(NOTEBOOK.parent)
    names = {"__name__": "__main__"}
    for cell in json.loads(NOTEBOOK.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return SimpleNamespace(**names)


def ask(bank, *answers):
    with Crew(bank.bank, bank.Session("789"), scripted(*answers)) as crew:
        return crew.ask(bank.QUESTION, until=bank.BOTH)


def test_the_investment_balance_cannot_pass_for_the_savings_balance(bank):
    reply = bank.mistaken

    assert (reply.agents, reply.guard_actions) == (
        ["customer", "investment", "savings", "guard"],
        ["figures"],
    )
    assert reply.answer.endswith("savings balance **30,000.30**.")
    assert reply.answer.count("300,000.30") == 1


def test_code_writes_each_balance_under_its_own_name_and_adds_them(bank):
    assert bank.correct.answer.endswith(
        "(account 789, investment balance: 300,000.30; account 789, savings balance: 30,000.30; "
        "together: 330,000.60)."
    )


@pytest.mark.parametrize("figure", ["300,000.30", "{f1}"])
def test_the_mistake_is_stopped_even_if_the_savings_agent_never_answers(bank, figure):
    start = [chooses("investment"), calls("get_account_id"), "Done."]
    mistake = [calls("get_investment_balance", account_id="789"), f"Your savings balance is {figure}."]

    reply = ask(bank, *start, *mistake, *["No."] * 10)

    assert reply.guard_actions == ["figures"]
    assert "savings balance" not in reply.answer


def test_a_model_that_never_calls_gets_ten_turns_and_no_agent_speaks_twice_in_a_row(bank):
    reply = ask(bank, chooses("investment", "savings"), *["No."] * 20)

    assert (len(reply.agents), reply.stop_reason) == (10 + 1, "budget spent")
    assert all(one != other for one, other in zip(reply.agents, reply.agents[1:], strict=False))


def test_a_model_cannot_look_at_another_account(bank):
    start = [chooses("savings"), calls("get_account_id"), "Done."]

    reply = ask(bank, *start, calls("get_savings_balance", account_id="123"), *["No."] * 20)

    assert "10,000.10" not in reply.answer
    assert reply.tool_calls[1].failed
