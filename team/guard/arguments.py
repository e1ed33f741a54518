"""A language model also writes its calls' arguments, which the steps show and results may repeat."""

import json
from itertools import takewhile
from typing import Any

from team.core.toolbox import FREE_TEXT
from team.core.turn import Call, Turn
from team.guard.rules import ALWAYS, DEEDS, NAMES, Rule, Words, first_broken
from team.guard.wording import amounts
from tools.text.markdown import MOST_ROWS
from tools.text.terms import terms

QUERY = "sql"
"""A query may hold any figure or alias, since its result says who wrote it."""
LONGEST_VALUE = 4
"""More words than this are a sentence, whatever the parameter is for."""

_FIGURES = Rule("figures", "it gave a figure of its own", lambda w: amounts(w.own) - amounts(w.known))


def broken_by(call: Call, turn: Turn) -> Rule | None:
    """Only what the model composed is checked, and not the message's words or a result's codes."""
    if turn.is_planned:
        return None
    given = set(terms(f"{turn.message} {_written(turn.reading.stated)}"))
    given.update(*(terms(code) for result in turn.results() for code in result.skus()[:MOST_ROWS]))
    earlier = list(takewhile(lambda other: other is not call, turn.calls))
    for name, value in call.step.arguments.items():
        if given.issuperset(terms(text := _written(value))):
            continue
        is_prose = name in FREE_TEXT or (name != QUERY and len(text.split()) > LONGEST_VALUE)
        rules = [*ALWAYS, DEEDS, *([NAMES, _FIGURES] if is_prose else [])]
        if broken := first_broken(rules, Words(text, turn, earlier)):
            return broken
    return None


def _written(value: Any) -> str:
    """A number or a flag says nothing."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return value if isinstance(value, str) else ""
