"""A check on the tagger, which can only decline: some words would change the answer, and must have a role."""

import calendar
import re
from itertools import pairwise

from team.reader.requests import ASK, LEFT_OUT, MORE, DoubtError, MuddleError
from team.reader.tagging.tags import IDLE, NAMES, Clause, Span, Word
from tools.text.markdown import escape

MONTHS = frozenset(month.lower() for month in calendar.month_name if month != "May")
SHORTEST_CODE = 4

_SEASONS = frozenset("spring summer autumn winter christmas easter".split())
_TURNING = frozenset("excluding exclude excl except ignoring without".split())
_SOUND_LIKE_WORDS = ("1", "2", "4")
_MAY_TELL_OF_NUMBERS = ("moves", "find", "plan", "what_if", "count")
_HAVING = re.compile(r"\b(?:have|got|counted) (?:only |just )?\d")
_INCLUDING = re.compile(r"(?<!not )(?<!n't )\bincl\w*\W*(?:the)?$")
_NEARER_THAN_A_YEAR = re.compile(r"last (?:wk|week|month)$|(?<!12 |52 )(?<!twelve )(?:day|week|month)s? ago")
_WHAT_IS_LEFT = ("left", "remaining")


def check_for_strays(clause: Clause) -> None:
    for span, after in pairwise(clause.spans):
        if span.role == "qty" and after.words[0].text in _WHAT_IS_LEFT and clause.action != "count":
            raise MuddleError(f"Is “{escape(span.text)}” what is left, or what you want?")
        if after.kind == LEFT_OUT and _INCLUDING.search(span.text.lower()) and not clause.of("minus"):
            raise MuddleError(f"Should “{escape(after.text)}” be counted, or left out?")
    if clause.action == "plan" and clause.of("qty") and clause.of("old") and _HAVING.search(clause.text):
        raise DoubtError("I work from the stock on record. Tell me the count first: “I counted 3 of …”.")
    strays = [word.text for word in clause.words(IDLE) if _matters(word, clause)]
    if not clause.of(*NAMES):
        strays += [
            span.text for span in clause.of("old") if span.text.isdigit() and span.text[SHORTEST_CODE - 1 :]
        ]
    strays += [span.text for span in clause.of("base") if span.kind == "year" and _is_no_year(span, clause)]
    if strays:
        raise MuddleError(f"I could not place “{escape(strays[0])}”.")


def _is_no_year(span: Span, clause: Clause) -> bool:
    """Whether words that were taken for "against last year" name a time of their own."""
    is_named = any(word.text in MONTHS | _SEASONS for word in span.words)
    is_alone = clause.action == ASK and not clause.of("period")
    return bool(_NEARER_THAN_A_YEAR.search(span.mended)) or (is_named and is_alone)


def _matters(word: Word, clause: Clause) -> bool:
    if word.text.isdigit() and word.text not in _SOUND_LIKE_WORDS:
        return clause.action not in _MAY_TELL_OF_NUMBERS
    if word.text in _TURNING:
        return not (clause.of("minus", "old", "state") or any(span.kind == LEFT_OUT for span in clause.spans))
    if word.text in MONTHS | _SEASONS and clause.action in (ASK, MORE, "plan"):
        return True
    # The first word has its capital anyway.
    is_proper = word.clues >= {"whole name", "Title"} and word is not clause.spans[0].words[0]
    return "code" in word.clues or (is_proper and not word.clues.isdisjoint({"store", "supplier", "group"}))
