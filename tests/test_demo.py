"""The demo shop answers what the page and the README say that it does."""

import re
from pathlib import Path

from team.starters import starters

README = Path(__file__).parents[1] / "README.md"


def test_every_example_question_is_answered(new_team):
    team = new_team(None)
    questions = starters(team.desk())

    statuses = [team.ask(question).status for question in questions]

    assert statuses == ["answered", "needs_approval", *["answered"] * 5]


def test_the_readmes_python_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", README.read_text(), re.DOTALL)

    exec(code, {})

    assert "is approved" in capsys.readouterr().out
