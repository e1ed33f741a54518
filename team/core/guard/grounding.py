"""Whether each figure in prose is one of the facts, or follows from them by one step of arithmetic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from team.core.guard.arithmetic import derived
from team.core.guard.claims import Clause, facts_about, has_unit
from team.core.guard.facts import Fact, Facts
from team.core.guard.figures import MONEY, PERCENT, Figure, figures
from team.core.guard.wording import content

DAYS_IN = {"day": 1, "week": 7}

_RANGE = re.compile(
    r"\b(?:between|to|range|as \w+ as|most|least|max\w*|min\w*|high|low|upper|worst)\b|\d[-–]\d"
)
_EARLIER = re.compile(r"\b(?:before|from|was)\b")
_DENIAL = re.compile(r"\b(?:no|not|cannot|beyond|outside|too)\b|n't")


@dataclass(frozen=True)
class Grounds:
    facts: Facts
    asked: Sequence[Figure]
    """The figures in the user's own message."""
    topics: Sequence[set[str]]
    """The words of what the team could have looked up, but did not."""

    def supports(self, figure: Figure, clause: Clause) -> bool:
        own = facts_about(clause, figure, self.facts)
        return (
            all(self._is_stated(figure, each) for each in clause.for_each())
            or any(map(figure.stands_for, derived(figure, clause, own, self.facts, self.asked)))
            or self._is_no_claim(figure, clause, own)
        )

    def _is_stated(self, figure: Figure, clause: Clause) -> bool:
        own = facts_about(clause, figure, self.facts)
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
        rivals = [other for other in own if has_unit(other, figure, clause) and not other.figure.is_gap]
        counts_the_same = content(figure.after.lstrip().partition(" ")[0]) & fact.words
        is_measured = figure.measure and not (counts_the_same and figure.measure not in figure.after)
        # Watts settle what is measured, unless a rival is in watts too. A percentage settles nothing.
        is_open_to_doubt = (
            not figure.unit
            or (figure.unit == PERCENT and fact.measures)
            or any(figure.measure in other.words for other in rivals)
        )
        if is_measured and figure.measure not in fact.words and is_open_to_doubt:
            return False
        shared = figure.words & fact.words
        others = [other.words for other in rivals if other.figure.value != fact.figure.value]
        others += [frozenset(topic) for topic in self.topics if len(topic & figure.words) > 1]
        return not any(shared < figure.words & words for words in others)

    def _is_no_claim(self, figure: Figure, clause: Clause, own: list[Fact]) -> bool:
        """A count of the rows, a quantity that is being priced, or the user's own figure said back."""
        if figure in clause.counts:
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
        is_answer = any(has_unit(fact, figure, clause) for fact in own) if figure.unit else figure.measure
        is_period = re.search(r"\b(?:last|next|past|coming) $", figure.before)
        is_denied = _DENIAL.search(clause.sentence)
        return is_asked and bool(is_period or is_denied or not (is_answer or figure.unit == MONEY))


def _is_the_same_amount(fact: Fact, figure: Figure, clause: Clause) -> bool:
    stated, value = fact.figure, fact.figure.value
    if figure.unit in DAYS_IN and stated.unit in DAYS_IN:
        value *= DAYS_IN[stated.unit] / DAYS_IN[figure.unit]
        figure = replace(figure, unit=stated.unit)
    is_copied = (figure.hedge, figure.value) == (stated.hedge, value)
    return (is_copied or figure.stands_for(value)) and has_unit(fact, figure, clause)


def _keeps_its_sense(fact: Fact, figure: Figure, clause: Clause) -> bool:
    """A fall is no rise, a difference no amount, the end of a range no estimate, and the past not now."""
    looks_back = clause.is_contrast or _EARLIER.search(f"{figure.before} {figure.after}")
    return not (
        {"upward", "downward"} <= figure.words ^ fact.words
        or (figure.is_gap != fact.figure.is_gap and not fact.is_quoted)
        or (fact.is_bound and not _RANGE.search(clause.sentence))
        or (fact.is_earlier and not looks_back)
    )


def _counts_kind(figure: Figure, facts: Facts) -> bool:
    counted = facts.names.mentioned(figure.after[:2])
    return bool(counted) and len(counted[0]) > 1
