"""Which figures a clause asks for, and how many rows of them."""

import re
from typing import Any

from team.reader.meaning.amounts import amount
from team.reader.meaning.conditions import LOOSE, Conditions
from team.reader.requests import MuddleError
from team.reader.tagging.tags import IDLE, Clause, Span
from tools.text.markdown import MOST_ROWS
from tools.text.numbers import said_number

_TAKEN = re.compile(r"\borders (?:\w+ ){0,2}(?:take|taken|took)\b", re.IGNORECASE)
_AT_LIST_PRICE = re.compile(r"\blist(?:[ -]price)? margin|\bmargins? (?:at|on) list\b", re.IGNORECASE)


def measures(clause: Clause, conditions: Conditions) -> dict[str, list[str]]:
    """The one that is ranked or compared comes first."""
    unused = [span for span in clause.of("f") if span not in conditions.used]
    asked = [span for span in clause.of("m") if span not in conditions.left_out]
    if "last_ordered" in clause.kinds("m"):
        # The date comes with how many were ordered then.
        asked = [span for span in asked if span.mended not in ("how many", "how much", "quantity")]
    if not asked and clause.of("change"):
        tested = [span for span in clause.of("f") if span.kind in ("units", "revenue", "profit")]
        asked, unused = unused or tested[:1], []
    kinds = _kinds(sorted(asked, key=lambda span: _precedence(span, clause)))
    if _AT_LIST_PRICE.search(clause.text):
        kinds = ["list_margin" if kind == "margin" else kind for kind in kinds]
    if "returns" in kinds and not re.search(r"\bs(?:old|ell|ales)", clause.text, re.IGNORECASE):
        # "The most returned, by units"
        kinds = [kind for kind in kinds if kind != "units"]
    if _TAKEN.search(clause.text):
        # A shop places orders with suppliers, and takes them from customers.
        kinds = ["orders" if kind == "purchase_orders" else kind for kind in kinds]
    if clause.of("share") and kinds[1:]:
        kinds = [kind for kind in kinds if kind != "dependence"]
    if "overdue" in kinds and {"spend", "open_value"}.intersection(kinds) and " and " not in clause.text:
        kinds = ["overdue_value"]
    return {"measures": kinds, "extras": _kinds([*clause.of("also"), *unused])}


def _precedence(measure: Span, clause: Clause) -> tuple[bool, bool, int]:
    """In "the top earners by revenue", what follows "by" leads. Otherwise the nearest exact measure does."""
    if not (anchors := clause.of("top") or clause.of("change")):
        return False, False, 0
    ends = [span.at + len(span.words) for span in clause.of(IDLE) if span.words[-1].text == "by"]
    follows_by = bool(clause.of("top")) and measure.at in ends
    return not follows_by, measure.kind in LOOSE and not clause.of("why"), min(map(measure.gap, anchors))


def _kinds(spans: list[Span]) -> list[str]:
    return list(dict.fromkeys(span.kind for span in spans))


def limits(clause: Clause, conditions: Conditions) -> dict[str, Any]:
    spans = [span for span in clause.of("limit") if span not in conditions.used] + bare_counts(clause)
    counts = {MOST_ROWS if span.kind == "all" else amount(span).value for span in spans}
    if len(counts) > 1 or min(counts, default=1) < 1:
        raise MuddleError("I could not tell how many to show.")
    return {
        "limit": int(min(*counts, MOST_ROWS)) if counts else None,
        "among": any(span.kind == "among" for span in spans),
        "reach": next((amount(span).value for span in clause.of("reach")), None),
    }


def bare_counts(clause: Clause) -> list[Span]:
    """In "and the bottom two?", the number points at no rows."""
    is_ranked = clause.of("top") and not clause.of("limit")
    return [span for span in clause.of("ref") if is_ranked and (said_number(span.mended) or 0) > 1]
