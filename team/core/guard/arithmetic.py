"""The values that follow from the facts by the one step of arithmetic that a figure's words call for."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from team.core.guard.claims import Clause, has_unit
from team.core.guard.facts import Fact, Facts
from team.core.guard.figures import MONEY, PERCENT, TIMES, Figure

MOST_OPERANDS = 30

_SUM = re.compile(
    r"\b(?:total\w*|(?:al)?together|combined|both|between them|in all|adds? up|comes? to|plus)\b"
)
_SHARE = re.compile(r"% of|\bshare\b")
_RATE = re.compile(r" ?(?:\S+ )?(?:a|per|each) (day|week|month)")


def derived(
    figure: Figure, clause: Clause, own: list[Fact], facts: Facts, asked: Sequence[Figure]
) -> Iterator[float]:
    """`own` are the facts about what the clause speaks of, and `asked` the figures in the user's message."""
    operands = _operands(figure, clause, facts)
    for alike in _alike(operands):
        yield from _combined(figure, clause, alike, facts)
    if figure.unit == PERCENT and clause.about and _SHARE.search(clause.text):
        yield from _shares(own, facts)
    for fact in set() if figure.unit in (TIMES, PERCENT) else set(operands) & set(own):
        value = fact.figure.value
        if figure.unit == MONEY:
            yield from (count.value * value for count in clause.counts)
        if rate := _RATE.match(figure.after):
            yield from (value / span.value for span in asked if span.unit == rate[1] and span.value)
            yield from [value * 7] if rate[1] == "week" and "day" in fact.words else []


def _operands(figure: Figure, clause: Clause, facts: Facts) -> list[Fact]:
    """The plain amounts that the figure's words fit best."""
    is_ratio = figure.unit in (TIMES, PERCENT)
    usable = [
        fact
        for fact in facts.stated
        if not (fact.figure.is_gap or fact.is_quoted or fact.is_bound)
        and (is_ratio or has_unit(fact, figure, clause))
        and (not figure.measure or figure.measure in fact.words or (figure.unit and not is_ratio))
    ]
    best = max((len(figure.words & fact.words) for fact in usable), default=0)
    return [fact for fact in usable if len(figure.words & fact.words) == best]


def _alike(facts: list[Fact]) -> list[list[Fact]]:
    """Only facts of one unit or measure are combined, and a table's cells not with their own total."""
    groups: dict[tuple[str, bool], dict[object, Fact]] = {}
    for fact in facts:
        unit = fact.figure.unit
        key = (unit, False) if unit else (min(fact.measures, default=fact.column), bool(fact.column))
        groups.setdefault(key, {}).setdefault((fact.figure.value, fact.subjects), fact)
    return [list(group.values()) for group in groups.values()]


def _combined(figure: Figure, clause: Clause, alike: list[Fact], facts: Facts) -> Iterator[float]:
    """Of the things that the sentence names; if it names only one, of that and any other."""
    named = frozenset().union(*facts.names.mentioned(clause.sentence)) & facts.listed
    chosen = [fact for fact in alike if fact.subjects & named]
    is_enough = len({fact.subjects & named for fact in chosen}) > 1
    values = [fact.figure.value for fact in (chosen if is_enough else alike)][:MOST_OPERANDS]
    needed = {fact.figure.value for fact in chosen or alike}
    pairs = [sorted(pair) for pair in combinations(values, 2) if needed & set(pair)]
    if _SUM.search(clause.sentence) and figure.unit not in (TIMES, PERCENT):
        yield from [sum(values), *map(sum, pairs)]
    for low, high in pairs:
        if figure.is_gap and has_unit(alike[0], figure, clause):
            yield high - low
        if figure.unit == TIMES and low and high:
            yield from (high / low, low / high)
        if figure.unit == PERCENT and figure.is_gap and low and high:
            if not figure.words & {"more", "upward"}:
                yield 100 * (high - low) / high
            if not figure.words & {"less", "downward", "save"}:
                yield 100 * (high - low) / low


def _shares(own: list[Fact], facts: Facts) -> Iterator[float]:
    totals = [fact for fact in facts.stated if not (fact.column or fact.figure.unit or fact.is_earlier)]
    for part, total in product((fact for fact in own if fact.column), totals):
        if part.measures & total.measures and total.figure.value:
            yield 100 * part.figure.value / total.figure.value
