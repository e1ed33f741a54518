"""Figures that count the things an answer lists, as in "three suppliers", and so measure none of them."""

import re
from collections import Counter

from team.guard.claims import Clause, has_unit
from team.guard.facts import Facts
from team.guard.figures import Figure
from team.guard.wording import MARK, content

A_FEW = 3
"""So many causes, coats or risks may be counted in text that lists nothing."""

_POINTING = re.compile(r"\b(?:the|these|all|top|bottom|other|first|step|across) $")


def is_tally(figure: Figure, clause: Clause, facts: Facts) -> bool:
    if figure.unit or figure.hedge or figure.is_gap or not figure.value.is_integer():
        return False
    is_pointing = bool(_POINTING.search(figure.before))
    if figure.value in facts.row_counts and (is_pointing or _counts_a_kind(figure, facts)):
        return True
    if not _counts_what_no_fact_does(figure, clause, facts, is_pointing):
        return False
    if not is_pointing and (meeting := _meeting_its_test(figure, clause, facts)):
        return figure.value in meeting
    return 1 < figure.value <= max(A_FEW, *facts.row_counts)


def _counts_a_kind(figure: Figure, facts: Facts) -> bool:
    counted = facts.names.mentioned(figure.after[:2])
    return bool(counted) and len(counted[0]) > 1 and not figure.measure


def _counts_what_no_fact_does(figure: Figure, clause: Clause, facts: Facts, is_pointing: bool) -> bool:
    if is_pointing:
        return figure.counts_plural or not (figure.measure or facts.names.mentioned(figure.after[:2]))
    is_measured = MARK in figure.before or any(
        figure.counted & (fact.figure.counted | content(fact.column)) for fact in facts.stated
    )
    is_of_one = any(len(mention) == 1 and mention <= facts.listed for mention in clause.named)
    return (figure.counts_plural or (figure.is_part and not figure.measure)) and not (
        is_measured or is_of_one
    )


def _meeting_its_test(figure: Figure, clause: Clause, facts: Facts) -> set[int]:
    """How many rows of each column pass what the clause goes on to say, such as "have 0 on hand"."""
    passing = Counter(
        fact.column
        for test in clause.figures[clause.figures.index(figure) + 1 :]
        for fact in facts.stated
        if fact.column and (test.unit or test.measure in fact.words) and has_unit(fact, test, clause)
        if _passes(fact.figure.value, test)
    )
    return set(passing.values())


def _passes(value: float, test: Figure) -> bool:
    return {"over": value > test.value, "under": value < test.value}.get(test.hedge, test.stands_for(value))
