"""Whether prose that ranks things, or says which way they moved, agrees with the facts."""

import re
from collections.abc import Sequence

from team.guard.claims import Clause
from team.guard.facts import Fact, Facts
from team.guard.names import Mention
from team.guard.wording import content

_DEGREE = re.compile(r"\b(more|less|most|least)\b(?! than \W?\d| of\b)")
_NEGATION = re.compile(r"\b(?:not|no|never|neither|second|next|third|among|one of)\b|n't")
_DIRECTIONS = {"upward", "downward"}


def contradicts(clauses: Sequence[Clause], facts: Facts) -> bool:
    moves = _DIRECTIONS & content(facts.lexicon.apply(facts.text))
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        is_one_of_two = " are " in clause.text and f"and{clause.text}" in clause.sentence
        if is_one_of_two or _NEGATION.search(clause.text):
            continue
        if len(moves) == 1 and _DIRECTIONS & content(clause.text) - moves:
            return True
        others = following.named if following and following.is_contrast else []
        if any(_is_wrong(degree, clause, others, facts) for degree in _DEGREE.finditer(clause.text)):
            return True
    return False


def _is_wrong(degree: re.Match[str], clause: Clause, others: list[Mention], facts: Facts) -> bool:
    column = _column(degree, clause, facts)
    # "For more power, take the other" names nothing yet; only "it" or a bare verb looks back.
    looks_back = not re.match(r"\s*(?:for|to|if|when|you|want|need|the)\b", clause.text)
    is_wish = re.search(r"\b(?:for|wants?|needs?)\b[^,]*$", clause.text[: degree.start()])
    subjects = clause.named or (clause.about if looks_back and not is_wish else [])
    own, rivals = _values(column, subjects), _values(column, others)
    if len(own) != 1 or len(column) < 2:
        return False
    sign = 1 if degree[1] in ("more", "most") else -1
    leads = [sign * (own[0] - other) for other in rivals or [fact.figure.value for fact in column]]
    return min(leads) < 0 if degree[1].endswith("st") else max(leads) <= 0


def _column(degree: re.Match[str], clause: Clause, facts: Facts) -> list[Fact]:
    """The figures that are being ranked: those whose heading has the word after "more", or else before it."""
    after, before = clause.text[degree.end() :].split()[:2], clause.text[: degree.start()].split()[-3:]
    for word in [*after, *reversed(before)]:
        found = [f for f in facts.all if f.column and not f.figure.is_gap and content(word) & f.words]
        if found:
            return [f for f in found if (f.column, f.figure.unit) == (found[0].column, found[0].figure.unit)]
    return []


def _values(column: list[Fact], mentions: list[Mention]) -> list[float]:
    for mention in mentions:
        values = [fact.figure.value for fact in column if mention & fact.subjects]
        if 0 < len(values) < len(column):
            return values
    return []
