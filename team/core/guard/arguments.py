"""A language model also writes its calls' arguments, which the steps show and results may repeat."""

import json
from collections.abc import Iterator
from typing import Any

from team.core.guard.figures import figures
from team.core.guard.rules import ALWAYS, DEEDS, NAMES, Evidence, Rule, first_broken
from team.core.toolbox import FREE_TEXT
from team.core.turn import Call, Turn
from tools.terms import terms


def own_words(call: Call, turn: Turn) -> dict[str, str]:
    """The arguments that the model composed. The others come from the message, or are a result's codes."""
    if turn.is_planned:
        return {}
    given = set(terms(f"{turn.message} {json.dumps(turn.reading.stated, ensure_ascii=False)}"))
    codes = {code for result in turn.results() for code in result.skus()}
    composed = {
        name: " ".join(text for text in texts(value) if text not in codes and text != turn.message)
        for name, value in call.step.arguments.items()
        if name not in turn.roster.guardrails.checked_arguments
    }
    return {name: text for name, text in composed.items() if "@" in text or not given.issuperset(terms(text))}


def broken_by(call: Call, turn: Turn) -> Rule | None:
    earlier = Evidence(turn, turn.calls[: [id(each) for each in turn.calls].index(id(call))])
    for name, text in own_words(call, turn).items():
        # A query may hold any figure or alias, since its result says who wrote it. A sentence may not.
        is_prose = name in FREE_TEXT or (call.failure and set(terms(text)) <= set(terms(call.text)))
        rules = [*ALWAYS, DEEDS, *([NAMES, _FIGURES] if is_prose and text.count(" ") else [])]
        if broken := first_broken(rules, text, earlier):
            return broken
    return None


def texts(value: Any) -> Iterator[str]:
    """Every text in a plain value, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            if not isinstance(each, float):
                yield from texts(each)


def _invents_a_figure(text: str, evidence: Evidence) -> bool:
    known = figures(evidence.lexicon.apply(f"{evidence.turn.message} {evidence.facts.text}"))
    return not {each.value for each in figures(evidence.lexicon.apply(text))} <= {
        each.value for each in known
    }


_FIGURES = Rule("figures", "it gave a figure of its own", _invents_a_figure)
