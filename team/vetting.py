"""Checks a language model's tool call against the message, before it runs."""

import json
import re
from typing import Any

from autogen_core import FunctionCall

from team.context import Step
from team.toolbox import FREE_TEXT, DeskTool
from team.turn import Turn
from tools.terms import terms

_FROM_THE_USER = (
    "store",
    "period",
    "horizon",
    "count",
    "max_price",
    "brand",
    "group",
    "supplier",
)
"""Values that a model may pass on but not invent."""
_NAMES = ("skus", "upcs", "suppliers")


def vetted(call: FunctionCall, tool: DeskTool, turn: Turn) -> Step | None:
    """Return the call with invented values replaced by stated ones, or None if it should not run."""
    if tool.drafts and not turn.may_draft:
        return None
    try:
        proposed = dict(json.loads(call.arguments))
    except (ValueError, TypeError):
        return None
    said = _evidence(turn)
    found = said | set(terms(" ".join(call.text for call in turn.calls)))
    arguments = dict.fromkeys(FREE_TEXT, turn.message) | turn.stated
    for name, value in proposed.items():
        if name in _NAMES:
            value = [str(each) for each in _as_list(value) if _is_in(each, found)]
        elif name == "quantity":
            value = value if _is_quantity(value, turn) else None
        elif name in _FROM_THE_USER and (name in turn.stated or not _is_in(value, said)):
            continue
        elif name == "store":
            value = str(value)
        elif name == "on_top":
            value = value is True and not said.isdisjoint(terms("more another extra additional"))
        elif name == "in_packs":
            value = value is True and not said.isdisjoint(terms("pack case carton crate box"))
        if value not in (None, "", []):
            arguments[name] = value
    return tool.step({"skus": []} | arguments if "skus" in tool.required else arguments)


def _evidence(turn: Turn) -> set[str]:
    return set(terms(f"{turn.message} {json.dumps(list(turn.stated.values()))}"))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else re.findall(r"[^,\[\]'\"\s][^,\[\]'\"]*", str(value or ""))


def _is_in(value: Any, evidence: set[str]) -> bool:
    own = terms(f"{value:g}" if isinstance(value, float) else str(value))
    return bool(own) and evidence.issuperset(own)


def _is_quantity(value: Any, turn: Turn) -> bool:
    """Whether the user gave this number as a quantity, and not as a store or a size."""
    return any(str(value) in (f"{amount:g}", str(amount)) for amount in turn.stated.get("quantities", []))
