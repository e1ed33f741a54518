"""A language model also writes its calls' arguments, which the steps show and results may repeat."""

import json
from itertools import takewhile
from typing import Any

from team.core.toolbox import FREE_TEXT
from team.core.turn import Call, Turn
from team.guard.figures import figures
from team.guard.rules import ALWAYS, DEEDS, NAMES, Evidence, Rule, first_broken
from tools.text.markdown import MOST_ROWS
from tools.text.terms import terms

QUERY = "sql"
"""A query may hold any figure or alias, since its result says who wrote it."""
LONGEST_VALUE = 4
"""More words than this are a sentence, whatever the parameter is for."""


def own_words(call: Call, turn: Turn) -> dict[str, str]:
    """The arguments that the model composed. The others come from the message, or are a result's codes."""
    if turn.is_planned:
        return {}
    given = set(terms(f"{turn.message} {_written(turn.reading.stated)}"))
    given.update(*(terms(code) for result in turn.results() for code in result.skus()[:MOST_ROWS]))
    written = {name: _written(value) for name, value in call.step.arguments.items()}
    return {name: text for name, text in written.items() if not given.issuperset(terms(text))}


def broken_by(call: Call, turn: Turn) -> Rule | None:
    earlier = Evidence(turn, list(takewhile(lambda other: other is not call, turn.calls)))
    for name, text in own_words(call, turn).items():
        is_prose = name in FREE_TEXT or (name != QUERY and len(text.split()) > LONGEST_VALUE)
        if broken := first_broken([*ALWAYS, DEEDS, *([NAMES, _FIGURES] if is_prose else [])], text, earlier):
            return broken
    return None


def _written(value: Any) -> str:
    """A number or a flag says nothing."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return value if isinstance(value, str) else ""


def _invents_a_figure(text: str, evidence: Evidence) -> bool:
    known = figures(evidence.lexicon.apply(f"{evidence.turn.message} {evidence.facts.text}"))
    return not {each.value for each in figures(evidence.lexicon.apply(text))} <= {
        each.value for each in known
    }


_FIGURES = Rule("figures", "it gave a figure of its own", _invents_a_figure)
