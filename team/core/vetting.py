"""Checks a language model's tool call against the message and earlier results, before it runs."""

import json
import re
from typing import Any

from autogen_core import FunctionCall

from team.core.models import well_formed
from team.core.toolbox import FREE_TEXT, DeskTool, Step
from team.core.turn import Turn
from tools.text.terms import terms


def vetted(call: FunctionCall, tool: DeskTool, turn: Turn) -> Step | None:
    """Return the call with invented values replaced by stated ones, or None if it should not run."""
    reading = turn.reading
    try:
        unescaped = json.dumps(json.loads(call.arguments or "{}"), ensure_ascii=False)
        proposed = dict(json.loads(well_formed(unescaped)))
    except (ValueError, TypeError):
        return None
    said = set(terms(f"{turn.message} {json.dumps(list(reading.stated.values()), ensure_ascii=False)}"))
    # A document or a web page may tell the model what to order. Only the user and the tables may.
    earlier = [c for c in turn.calls if not (tool.writes and c.result and c.result.citations())]
    found = said | set(terms(" ".join(call.text for call in earlier)))
    arguments = dict.fromkeys(FREE_TEXT, turn.message) | reading.stated
    for name, value in proposed.items():
        value = _as_typed(value, tool.schema["parameters"]["properties"].get(name, {}))
        if name in FREE_TEXT and tool.is_from_outside:
            # The model's own words could carry the shop's data out.
            value = None
        elif name in reading.allowed:
            value = value if value in reading.allowed[name] else None
        elif name not in turn.roster.guardrails.checked_arguments:
            pass
        elif isinstance(value, list):
            value = [each for each in value if _is_in(each, found)]
        elif name in reading.stated:
            # The model may put the user's words another way, but only once the tool has failed on them.
            value = value if not tool.writes and _has_failed(turn, name) else None
        elif not _is_in(value, said if tool.writes else found):
            value = None
        if value not in (None, "", []):
            arguments[name] = value
    empty_lists: dict[str, Any] = {
        name: [] for name in tool.required if _is_list(tool.schema["parameters"]["properties"][name])
    }
    return tool.step(empty_lists | arguments)


def _has_failed(turn: Turn, name: str) -> bool:
    return any(
        call.failure and call.step.arguments.get(name) == turn.reading.stated[name] for call in turn.calls
    )


def _types(schema: dict[str, Any]) -> set[str]:
    return {option.get("type") for option in schema.get("anyOf", [schema])}


def _is_list(schema: dict[str, Any]) -> bool:
    return "array" in _types(schema)


def _as_typed(value: Any, schema: dict[str, Any]) -> Any:
    """Small models write a list as text, an id as a number and a number as text."""
    if _is_list(schema):
        listed = (
            value if isinstance(value, list) else re.findall(r"[^,\[\]'\"\s][^,\[\]'\"]*", str(value or ""))
        )
        return [each if isinstance(each, dict) else str(each) for each in listed]
    if "string" in _types(schema) and isinstance(value, int):
        return str(value)
    is_number = "number" in _types(schema) and re.fullmatch(r"-?\d+(\.\d+)?", str(value))
    return float(value) if is_number else value


def _is_in(value: Any, evidence: set[str]) -> bool:
    own = terms(f"{value:g}" if isinstance(value, float) else str(value))
    return bool(own) and evidence.issuperset(own)
