"""Tags that a clause's own words overrule, put right before it is understood."""

import re
from dataclasses import replace
from itertools import pairwise

from team.reader.requests import ASK, DRAFTING, MORE, UNPIN
from team.reader.tagging.tags import IDLE, Clause, Span
from tools.query.measures import MEASURES

_DOCUMENT = re.compile(r"\b(?:agreement|contract|terms|bulletin|audit|says?)\b", re.IGNORECASE)
_WEEKS_OF_COVER = re.compile(r"\b(?:day|week|month)s?'? (?:of )?cover\b", re.IGNORECASE)
_LENGTHS = ("day", "days", "weekend", "week", "fortnight", "month")
_UNPINNING = re.compile(
    r"^(?:\w+\W+){0,3}(?:un-?pin\b"
    r"|(?:remove|take|drop|delete)\b.*\b(?:pins?|pinned|(?:off|from|out of) .*review)\W*$)",
    re.IGNORECASE,
)
_NOT_NOW = re.compile(r"(?:please )?(?:don['’]?t|do|never|how|why|who|what|did|should)\b", re.IGNORECASE)
_SEASONAL = re.compile(r"(?<!\bin )\b(?:seasonal(?:ity)?|a season)\b", re.IGNORECASE)
_OPEN_QUESTION = re.compile(r"(?:how (?:many|much|long|often)|why (?!don|not)|when|where|who|which)\b", re.I)
_CLOSED_QUESTION = re.compile(
    r"(?:^|, )(?:(?:and|so|but) )?(?:(?:do|should) (?:i|we|you)|does|is|are|ought|would it)\b", re.IGNORECASE
)
_REQUESTING = re.compile(
    r"\b(?:can|could|may|might|please|pls|kindly|possible|mind|chance|if so|if it|(?:would|will) (?:you|u))\b"
    r"|^(?:(?:re)?order|restock|buy|get)\b",
    re.IGNORECASE,
)
_WHAT_WAS_WRITTEN_OFF = re.compile(
    r"(?:(?:and|so) )?(?=(?:what|which|how m|did|have|has|was|were|show|list))"
    r"(?!.*\b(?:should|needs?|can|could|must|be|to be)\b)"
    r"(?:.*\bdid \w+ (?=write)|.*\b(?=written|wrote))(\w+ (?:\w+ )?off)\b",
    re.IGNORECASE,
)
_IF_DUE = re.compile(r"\bshould (?:we|i)\b", re.IGNORECASE)


def retagged(clause: Clause) -> Clause:
    if _UNPINNING.search(clause.text) and not clause.of("dont") and not _NOT_NOW.match(clause.text):
        # The tagger has no such action.
        return replace(clause, action=UNPIN, spans=())
    if clause.action == "about" and _SEASONAL.search(clause.text):
        # Its sales by month say that, and its description does not.
        spans = (
            replace(x, role="each", kind="month") if _SEASONAL.search(x.text) else x for x in clause.spans
        )
        clause = replace(clause, action=ASK, spans=tuple(spans))
    if not clause.of("name", "ref", "qty") and (asked := _WHAT_WAS_WRITTEN_OFF.match(clause.text)):
        # Only one product has movements to list.
        clause = _asking_for("write_offs", clause, range(*asked.span(1)))
    if clause.action in DRAFTING and _only_asks(clause):
        clause = replace(clause, action=DRAFTING[clause.action])
    if clause.action == "terms" and clause.kinds("m") == ["lead_time"] and not _DOCUMENT.search(clause.text):
        # The tables hold the quoted lead time, and the real one.
        clause = replace(clause, action=ASK)
    clause = replace(clause, spans=tuple(_corrected(span, clause) for span in clause.spans))
    return _with_whole_events(clause) if clause.action == "promotions" else clause


def _asking_for(measure: str, clause: Clause, letters: range) -> Clause:
    """The clause as a question for the measure that those of its letters name."""
    start = clause.spans[0].words[0].start
    tags = [
        ("m", measure) if word.start - start in letters else (span.role, span.kind)
        for span in clause.spans
        for word in span.words
    ]
    return replace(clause.with_tags(tags), action=MORE if clause.action == MORE else ASK)


def _only_asks(clause: Clause) -> bool:
    """A question is no instruction, unless it is a polite one, or the manual's "Should we reorder X?"."""
    text, is_unnumbered = clause.text, clause.action == "order" and not clause.of("qty")
    if _OPEN_QUESTION.match(text):
        return True
    if _REQUESTING.search(text) or (is_unnumbered and _IF_DUE.search(text)):
        return False
    return bool(_CLOSED_QUESTION.search(text)) or (is_unnumbered and text.endswith("?"))


def _corrected(span: Span, clause: Clause) -> Span:
    if clause.action == ASK and span.role == "setting" and span.kind in MEASURES:
        # In a question, a setting is only asked about.
        return replace(span, role="m")
    if _is_of_markup(span, clause):
        # The tagger knows only the margin.
        return replace(span, kind="markup")
    if span.role == "name" and span.mended == "cover" and _WEEKS_OF_COVER.search(clause.text):
        # That is no product, though the shop may sell covers.
        return replace(span, role=IDLE)
    if clause.action == MORE and span.role == "period" and span.mended.endswith("before that"):
        # "The month before that" has no dates of its own.
        return replace(span, role="base", kind="before")
    return span


def _is_of_markup(span: Span, clause: Clause) -> bool:
    if (span.role, span.kind) == ("v", "margin"):
        span = min(clause.of("f") or clause.of("m") or [span], key=span.gap)
    return span.role in ("m", "f", "also") and any(word.text == "markup" for word in span.words)


def _with_whole_events(clause: Clause) -> Clause:
    """ "Tool Week" is one promotion, and not a week of tools."""
    spans = list(clause.spans)
    for at, (name, unit) in enumerate(pairwise(clause.spans)):
        if name.role == "name" and unit.mended in _LENGTHS:
            spans[at : at + 2] = (replace(each, role="event") for each in (name, unit))
    return replace(clause, spans=tuple(spans))
