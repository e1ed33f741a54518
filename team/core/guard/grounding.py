"""Whether each figure in prose is one of the facts, or follows from them by one step of arithmetic."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from team.core.guard.claims import Clause, is_about
from team.core.guard.facts import Fact, Facts
from team.core.guard.figures import MONEY, PERCENT, TIMES, Figure, figures
from team.core.guard.wording import content

MOST_OPERANDS = 30
DAYS_IN = {"day": 1, "week": 7}

_SUM = re.compile(
    r"\b(?:total|together|combined|both|between them|in all|altogether|adds? up|comes? to|plus)\b"
)
_RATE = re.compile(r" ?(?:\S+ )?(?:a|per|each) (day|week|month)")
_RANGE = re.compile(
    r"\b(?:between|to|range|as \w+ as|most|least|max\w*|min\w*|high|low|upper|worst)\b|\d[-–]\d"
)
_EARLIER = re.compile(r"\b(?:before|from|was)\b")
_SHARE = re.compile(r"% of|\bshare\b")
_DENIAL = re.compile(r"\b(?:no|not|cannot|beyond|outside|too)\b|n't")


@dataclass(frozen=True)
class Grounds:
    facts: Facts
    asked: Sequence[Figure]
    """The figures in the user's own message."""
    topics: Sequence[set[str]]
    """The words of what the team could have looked up, but did not."""

    def supports(self, figure: Figure, clause: Clause) -> bool:
        own = self._about(figure, clause)
        return (
            all(self._is_stated(figure, each) for each in clause.for_each())
            or any(map(figure.stands_for, self._derived(figure, clause, own)))
            or self._is_no_claim(figure, clause, own)
        )

    def _about(self, figure: Figure, clause: Clause) -> list[Fact]:
        return [fact for fact in self.facts.all if is_about(fact, clause, figure, self.facts)]

    def _is_stated(self, figure: Figure, clause: Clause) -> bool:
        own = self._about(figure, clause)
        return any(
            _is_the_same_amount(fact, figure, clause)
            and _keeps_its_sense(fact, figure, clause)
            and self._measures_the_same(fact, figure, clause, own)
            for fact in own
        )

    def _measures_the_same(self, fact: Fact, figure: Figure, clause: Clause, own: list[Fact]) -> bool:
        """It does not if the words around the figure fit some other fact better."""
        if fact.figure.is_gap and figure.unit:
            return True
        rivals = [other for other in own if _has_unit(other, figure, clause) and not other.figure.is_gap]
        counts_the_same = content(figure.after.lstrip().partition(" ")[0]) & fact.words
        is_measured = figure.measure and not (counts_the_same and figure.measure not in figure.after)
        is_open_to_doubt = not figure.unit or any(figure.measure in other.words for other in rivals)
        if is_measured and figure.measure not in fact.words and is_open_to_doubt:
            return False
        shared = figure.words & fact.words
        others = [other.words for other in rivals if other.figure.value != fact.figure.value]
        others += [frozenset(topic) for topic in self.topics if len(topic & figure.words) > 1]
        return not any(shared < figure.words & words for words in others)

    def _derived(self, figure: Figure, clause: Clause, own: list[Fact]) -> Iterator[float]:
        is_ratio = figure.unit in (TIMES, PERCENT)
        usable = [
            fact
            for fact in self.facts.all
            if not (fact.figure.is_gap or fact.is_quoted or fact.is_bound)
            and (is_ratio or _has_unit(fact, figure, clause))
            and (not figure.measure or figure.measure in fact.words or (figure.unit and not is_ratio))
        ]
        best = max((len(figure.words & fact.words) for fact in usable), default=0)
        usable = [fact for fact in usable if len(figure.words & fact.words) == best]
        named = frozenset().union(*self.facts.names.mentioned(clause.sentence)) & self.facts.listed
        for alike in _alike(usable):
            chosen = [fact for fact in alike if fact.subjects & named]
            is_enough = len({fact.subjects & named for fact in chosen}) > 1
            values = [fact.figure.value for fact in (chosen if is_enough else alike)][:MOST_OPERANDS]
            mine = {fact.figure.value for fact in chosen or alike}
            pairs = [sorted(pair) for pair in combinations(values, 2) if mine & set(pair)]
            for low, high in pairs:
                if figure.is_gap and _has_unit(alike[0], figure, clause):
                    yield high - low
                if low and figure.unit == TIMES:
                    yield from (high / low, low / high)
                if low and figure.unit == PERCENT and figure.is_gap:
                    is_down, is_up = figure.words & {"less", "fall", "save"}, figure.words & {"more", "rise"}
                    yield from (
                        100 * (high - low) / base for base in [high] * (not is_up) + [low] * (not is_down)
                    )
            if _SUM.search(clause.sentence) and not is_ratio:
                yield from [sum(values), *map(sum, pairs)]
        if figure.unit == PERCENT and clause.about and _SHARE.search(clause.text):
            totals = [fact for fact in self.facts.all if not (fact.column or fact.figure.unit)]
            for part, total in product((fact for fact in own if fact.column), totals):
                if part.measures & total.measures and not total.is_earlier and total.figure.value:
                    yield 100 * part.figure.value / total.figure.value
        for fact in (fact for fact in usable if fact in own and not is_ratio):
            if figure.unit == MONEY:
                yield from (count.value * fact.figure.value for count in _counts(clause))
            if rate := _RATE.match(figure.after):
                yield from (fact.figure.value / n.value for n in self.asked if n.unit == rate[1] and n.value)
                yield from [fact.figure.value * 7] if rate[1] == "week" and "day" in fact.words else []

    def _is_no_claim(self, figure: Figure, clause: Clause, own: list[Fact]) -> bool:
        """A count of the rows, a quantity that is being priced, or the user's own figure said back."""
        if figure in _counts(clause):
            prices = [fact.figure.value * figure.value for fact in own if fact.figure.unit == MONEY]
            totals = [each for each in figures(clause.sentence) if each.unit == MONEY]
            if any(total.stands_for(price) for total in totals for price in prices):
                return True
        is_listing = not clause.about or re.search(r"\b(?:the|these|all|top) $", figure.before)
        is_bare = not figure.unit and not figure.hedge
        if (
            is_bare
            and figure.value in self.facts.row_counts
            and (is_listing or _counts_kind(figure, self.facts))
        ):
            return not figure.measure or bool(re.search(r"\b(?:the|these|all|top) $", figure.before))
        is_asked = any((each.value, each.unit) == (figure.value, figure.unit) for each in self.asked)
        is_answer = any(_has_unit(fact, figure, clause) for fact in own) if figure.unit else figure.measure
        is_period = re.search(r"\b(?:last|next|past|coming) $", figure.before)
        is_denied = _DENIAL.search(clause.sentence)
        return is_asked and bool(is_period or is_denied or not (is_answer or figure.unit == MONEY))


def _is_the_same_amount(fact: Fact, figure: Figure, clause: Clause) -> bool:
    stated, value = fact.figure, fact.figure.value
    if figure.unit in DAYS_IN and stated.unit in DAYS_IN:
        value *= DAYS_IN[stated.unit] / DAYS_IN[figure.unit]
        figure = replace(figure, unit=stated.unit)
    is_copied = (figure.hedge, figure.value) == (stated.hedge, value)
    return (is_copied or figure.stands_for(value)) and _has_unit(fact, figure, clause)


def _keeps_its_sense(fact: Fact, figure: Figure, clause: Clause) -> bool:
    """A fall is no rise, a difference no amount, the end of a range no estimate, and the past not now."""
    looks_back = clause.is_contrast or _EARLIER.search(f"{figure.before} {figure.after}")
    return not (
        {"rise", "fall"} <= figure.words ^ fact.words
        or (figure.is_gap != fact.figure.is_gap and not fact.is_quoted)
        or (fact.is_bound and not _RANGE.search(clause.sentence))
        or (fact.is_earlier and not looks_back)
    )


def _has_unit(fact: Fact, figure: Figure, clause: Clause) -> bool:
    stated = fact.figure
    if figure.currency and stated.currency:
        return figure.currency == stated.currency
    if figure.unit == MONEY and not stated.unit:
        return bool(re.search(r"\.\d\d$", stated.written))
    if figure.unit in fact.units:
        return True
    # A unit may go unsaid where the words, or a neighbour, give it: "costs 35", "27 to 50 days".
    beside = {each.unit for each in figures(clause.sentence)}
    is_range = not figure.after.strip(" -–.)")
    is_implied = figure.measure in fact.words and not figure.counts_something
    return not figure.unit and (is_implied or (is_range and stated.unit in beside))


def _alike(facts: list[Fact]) -> list[list[Fact]]:
    """Only facts of one unit or measure are combined, and a table's cells not with their own total."""
    groups: dict[tuple[str, bool], dict[object, Fact]] = {}
    for fact in facts:
        unit = fact.figure.unit
        key = (unit, False) if unit else (min(fact.measures, default=fact.column), bool(fact.column))
        groups.setdefault(key, {}).setdefault((fact.figure.value, fact.subjects), fact)
    return [list(group.values()) for group in groups.values()]


def _counts(clause: Clause) -> list[Figure]:
    return [f for f in clause.figures if not f.unit and f.value.is_integer() and f.value > 1]


def _counts_kind(figure: Figure, facts: Facts) -> bool:
    counted = facts.names.mentioned(figure.after[:2])
    return bool(counted) and len(counted[0]) > 1
