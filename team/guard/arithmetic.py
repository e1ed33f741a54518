"""The values that follow from the facts by the one step of arithmetic that a figure's words call for."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from statistics import mean

from team.guard.claims import Clause, has_unit
from team.guard.facts import Fact, Facts
from team.guard.figures import MONEY, PERCENT, TIMES, Figure, units_in
from team.guard.names import Name

MOST_OPERANDS = 30
DAYS_IN = {"day": 1, "week": 7}

_SUM = re.compile(
    r"\b(?:total\w*|(?:al)?together|combined|both|between them|in all|adds? up|comes? to|plus|one of each)\b"
)
_REST = re.compile(r"\b(?:other|remaining|rest|leaves?|leaving)\b")
_SHARE = re.compile(r"% of|\b(?:share|accounts? for|makes? up)\b")


def derived(
    figure: Figure, clause: Clause, own: list[Fact], facts: Facts, asked: Sequence[Figure]
) -> Iterator[float]:
    """`own` are the facts about what the clause speaks of, and `asked` the figures in the user's message."""
    operands = _operands(figure, clause, facts)
    for alike in _alike(operands):
        values, pairs = _chosen(alike, clause, facts)
        totals = _totals(figure, clause, alike, values, own)
        if figure.unit in (TIMES, PERCENT):
            yield from _ratios(figure, pairs)
            parts = totals + [fact.figure.value for fact in alike if fact in own]
            yield from _shares(figure, clause, parts, alike, facts)
        else:
            yield from totals
            yield from map(sum, pairs) if _SUM.search(clause.sentence) else []
            yield from [mean(values)] if "average" in clause.text else []
        if figure.is_gap and has_unit(alike[0], figure, clause):
            yield from (high - low for low, high in pairs)
    if figure.unit not in (TIMES, PERCENT):
        amounts = [fact for fact in own if has_unit(fact, figure, clause) and not fact.is_bound]
        yield from _rates(figure, clause, amounts, [*asked, *(fact.figure for fact in own)])
        yield from _outcomes(figure, clause, amounts)
    if figure.unit == MONEY:
        yield from _baskets(clause, operands, own, facts)


def _operands(figure: Figure, clause: Clause, facts: Facts) -> list[Fact]:
    """The plain amounts that the figure's words fit best."""
    is_ratio = figure.unit in (TIMES, PERCENT)
    usable = [
        fact
        for fact in facts.stated
        if not (fact.figure.is_gap or fact.is_quoted or fact.is_bound)
        and (fact.column or not facts.is_tabled(fact))
        and (is_ratio or has_unit(fact, figure, clause))
        and (not figure.measure or figure.measure in fact.words or (figure.unit and not is_ratio))
    ]
    best = max((len(figure.words & fact.label) for fact in usable), default=0)
    return [
        fact
        for fact in usable
        if (figure.is_gap and figure.unit == MONEY) or len(figure.words & fact.label) == best
    ]


def _alike(facts: list[Fact]) -> list[list[Fact]]:
    """Only facts of one unit or measure are combined, and a table's cells not with their own total."""
    groups: dict[tuple[str, bool], dict[object, Fact]] = {}
    for fact in facts:
        unit = fact.figure.unit
        key = (unit, False) if unit else (min(fact.measures, default=fact.column), bool(fact.column))
        groups.setdefault(key, {}).setdefault((fact.figure.value, fact.subjects), fact)
    return [list(group.values()) for group in groups.values()]


def _chosen(alike: list[Fact], clause: Clause, facts: Facts) -> tuple[list[float], list[list[float]]]:
    """The values of what the sentence names, and their pairs. One thing is paired with any other."""
    named = _named(clause, facts)
    chosen = [fact for fact in alike if fact.subjects & named]
    is_enough = len({fact.subjects & named for fact in chosen}) > 1
    values = [fact.figure.value for fact in (chosen if is_enough else alike)][:MOST_OPERANDS]
    needed = {fact.figure.value for fact in chosen or alike}
    return values, [sorted(pair) for pair in combinations(values, 2) if needed & set(pair)]


def _named(clause: Clause, facts: Facts) -> frozenset[Name]:
    return frozenset().union(*facts.names.mentioned(clause.sentence)) & facts.listed


def _totals(
    figure: Figure, clause: Clause, alike: list[Fact], values: list[float], own: list[Fact]
) -> list[float]:
    """Of the rows spoken of, or of the first few. Only a word such as "together" sums prices or weights."""
    is_count = bool(alike[0].column) and not (alike[0].figure.unit or clause.is_contrast or figure.is_gap)
    is_summed = _SUM.search(clause.sentence)
    rows = [fact.figure.value for fact in alike if fact in own]
    parts = [values[: int(count)] for count in re.findall(r"\b(?:top|first) (\d+)", clause.sentence)]
    parts += [values] if is_summed or (is_count and len(values) < len(alike)) else []
    parts += [rows] if is_count else []
    return [sum(part) for part in parts if sum(map(bool, part)) > 1]


def _ratios(figure: Figure, pairs: list[list[float]]) -> Iterator[float]:
    for low, high in (pair for pair in pairs if all(pair)):
        if figure.unit == TIMES:
            yield from (high / low, low / high)
        elif figure.is_gap:
            if not figure.words & {"more", "upward"}:
                yield 100 * (high - low) / high
            if not figure.words & {"less", "downward", "save"}:
                yield 100 * (high - low) / low
        elif figure.hedge and len(pairs) == 1 and figure.after.startswith(" of the"):
            yield 100 * low / high


def _shares(
    figure: Figure, clause: Clause, parts: list[float], alike: list[Fact], facts: Facts
) -> Iterator[float]:
    if figure.unit == PERCENT and _SHARE.search(clause.text) and not alike[0].figure.unit:
        wholes = [
            f for f in facts.stated if not (f.column or f.figure.unit) and f.measures & alike[0].measures
        ]
        whole = max((fact.figure.value for fact in wholes if not fact.is_earlier), default=0)
        yield from (100 * part / whole for part in parts if part < whole)


def _rates(figure: Figure, clause: Clause, amounts: list[Fact], spans: list[Figure]) -> Iterator[float]:
    """So much a week, or a foot."""
    for unit in filter(None, {figure.per, *units_in(" ".join(re.findall(r"\bper (\w+)", clause.sentence)))}):
        for fact, span in product(amounts, spans):
            if span.value and span.unit == unit:
                yield fact.figure.value / span.value
            elif span.value and {span.unit, unit} <= DAYS_IN.keys():
                yield fact.figure.value / span.value * DAYS_IN[unit] / DAYS_IN[span.unit]
        yield from (fact.figure.value * 7 for fact in amounts if unit == "week" and "day" in fact.words)


def _outcomes(figure: Figure, clause: Clause, amounts: list[Fact]) -> Iterator[float]:
    """What would be so after a change, and what is left of a whole."""
    values = [fact.figure.value for fact in amounts if not fact.column][:MOST_OPERANDS]
    for low, high in map(sorted, combinations(values, 2)):
        yield from [high - low] if _REST.search(figure.before) else []
        yield from (
            [high + low] if clause.is_supposing and re.search(r"\b(?:to|with) $", figure.before) else []
        )


def _baskets(clause: Clause, prices: list[Fact], own: list[Fact], facts: Facts) -> Iterator[float]:
    """The price of several of one thing, or of the things that the sentence names."""
    counts = [int(count) for count in re.findall(r"(?<![$£€\d.,/])\d+(?= )", clause.sentence) if count != "1"]
    yield from (count * fact.figure.value for count in counts for fact in prices if fact in own)
    named = [fact.figure.value for fact in prices if fact.column and fact.subjects & _named(clause, facts)]
    if len(named) > 1 and _SUM.search(clause.sentence):
        yield from (sum(named) + (count - 1) * price for count in counts for price in named)
