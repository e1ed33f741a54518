"""Tags that a clause's own words overrule, put right before it is understood."""

import re
from dataclasses import replace
from itertools import pairwise

from team.reader.requests import ASK, MORE
from team.reader.tagging.tags import IDLE, Clause, Span
from tools.query.measures import MEASURES

_DOCUMENT = re.compile(r"\b(?:agreement|contract|terms|bulletin|audit|says?)\b", re.IGNORECASE)
_WEEKS_OF_COVER = re.compile(r"\b(?:day|week|month)s?'? (?:of )?cover\b", re.IGNORECASE)
_LENGTHS = ("day", "days", "weekend", "week", "fortnight", "month")


def retagged(clause: Clause) -> Clause:
    if clause.action == "terms" and clause.kinds("m") == ["lead_time"] and not _DOCUMENT.search(clause.text):
        # The tables hold the quoted lead time, and the real one.
        clause = replace(clause, action=ASK)
    clause = replace(clause, spans=tuple(_corrected(span, clause) for span in clause.spans))
    return _with_whole_events(clause) if clause.action == "promotions" else clause


def _corrected(span: Span, clause: Clause) -> Span:
    if clause.action == ASK and span.role == "setting" and span.kind in MEASURES:
        # In a question, a setting is only asked about.
        return replace(span, role="m")
    if span.role == "name" and span.mended == "cover" and _WEEKS_OF_COVER.search(clause.text):
        # That is no product, though the shop may sell covers.
        return replace(span, role=IDLE)
    if clause.action == MORE and span.role == "period" and span.mended.endswith("before that"):
        # "The month before that" has no dates of its own.
        return replace(span, role="base", kind="before")
    return span


def _with_whole_events(clause: Clause) -> Clause:
    """ "Tool Week" is one promotion, and not a week of tools."""
    spans = list(clause.spans)
    for at, (name, unit) in enumerate(pairwise(clause.spans)):
        if name.role == "name" and unit.mended in _LENGTHS:
            spans[at : at + 2] = (replace(each, role="event") for each in (name, unit))
    return replace(clause, spans=tuple(spans))
