"""Whether a figure in prose may stand.

It falls if no fact gives it and none leads to it, or if its words point away from every fact that gives it.
Words that point nowhere get the benefit of the doubt.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from team.guard.arithmetic import DAYS_IN, derived
from team.guard.claims import Clause, facts_about, has_unit
from team.guard.facts import Fact, Facts
from team.guard.figures import MONEY, PERCENT, WHOLE, Figure, figures
from team.guard.names import TOKEN
from team.guard.tallies import is_tally
from team.guard.wording import MARK

_PRICE = f"{MARK}price"
"""What money is, unless its words say otherwise."""
_RANGE = re.compile(
    r"\b(?:between|to|range|as \w+ as|most|least|max\w*|min\w*|high|low|upper|worst)\b|\d[-–]\d"
)
_ONE_ROW = re.compile(r"\b(?:one|each|some|another|rang\w+|between|most|least|top|lead\w*|\w+st)\b")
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
            or is_tally(figure, clause, self.facts)
            or _is_being_priced(figure, clause, own)
            or self._is_said_back(figure, clause, own)
        )

    def _is_stated(self, figure: Figure, clause: Clause) -> bool:
        own = facts_about(clause, figure, self.facts)
        alike = [fact for fact in own if has_unit(fact, figure, clause)]
        for fact in (fact for fact in own if _is_the_same_amount(fact, figure, clause)):
            rivals = [f for f in alike if f.figure.value != fact.figure.value and not f.figure.is_gap]
            if not (
                _changes_its_sense(fact, figure, clause, rivals)
                or _measures_something_else(fact, figure, clause, rivals)
                or self._is_one_row_for_all(fact, figure, clause, rivals)
                or self._fits_a_rival_better(fact, figure, rivals)
            ):
                return True
        return False

    def _is_one_row_for_all(self, fact: Fact, figure: Figure, clause: Clause, rivals: list[Fact]) -> bool:
        """A row's figure, given as a total, or with nothing to say that one row is meant."""
        row = fact.subjects & self.facts.listed
        if not self.facts.is_tabled(fact):
            return False
        named = [
            mention for mention in self.facts.names.mentioned(clause.sentence) if mention <= self.facts.listed
        ]
        if clause.is_total:
            return len(set(named)) != 1 or len(named[0]) > 1
        if any(row & mention for mention in named + clause.about) or _ONE_ROW.search(clause.sentence):
            return False
        has_total = any(
            not rival.column and not rival.subjects & self.facts.listed and rival.measures & fact.measures
            for rival in rivals
        )
        return has_total or (figure.counts_plural and not figure.words & fact.words)

    def _fits_a_rival_better(self, fact: Fact, figure: Figure, rivals: list[Fact]) -> bool:
        """One word of a rival's label is enough. One word that merely stands near it is chance."""
        if (fact.figure.is_gap and figure.unit) or figure.before == fact.figure.before == WHOLE:
            return False
        shared = figure.words & fact.words
        others = [(rival.words, rival.label) for rival in rivals]
        others += [(frozenset(topic), topic if shared else set()) for topic in self.topics]
        return any(
            shared < (fitting := figure.words & words)
            and (len(fitting - shared) > 1 or (fitting - shared) & label)
            for words, label in others
        )

    def _is_said_back(self, figure: Figure, clause: Clause, own: list[Fact]) -> bool:
        """The user's own figure, unless it is given as the answer."""
        is_asked = any(
            _in_unit_of(figure, each) == figure.value and _are_alike(each, figure) for each in self.asked
        )
        is_answer = any(has_unit(fact, figure, clause) for fact in own) if figure.unit else figure.measure
        is_period = re.search(r"\b(?:last|next|past|coming) $", figure.before)
        is_denied = _DENIAL.search(clause.sentence)
        return is_asked and bool(is_period or is_denied or not (is_answer or figure.unit == MONEY))


def _are_alike(one: Figure, other: Figure) -> bool:
    return one.unit == other.unit or {one.unit, other.unit} <= DAYS_IN.keys()


def _in_unit_of(figure: Figure, other: Figure) -> float:
    is_time = {figure.unit, other.unit} <= DAYS_IN.keys()
    return other.value * DAYS_IN[other.unit] / DAYS_IN[figure.unit] if is_time else other.value


def _is_the_same_amount(fact: Fact, figure: Figure, clause: Clause) -> bool:
    value = _in_unit_of(figure, fact.figure)
    # A document's figure is often a threshold, and prose may speak of either side of it.
    is_copied = figure.value == value and (figure.hedge == fact.figure.hedge or fact.is_quoted)
    is_time = {figure.unit, fact.figure.unit} <= DAYS_IN.keys()
    return (is_copied or figure.stands_for(value)) and (is_time or has_unit(fact, figure, clause))


def _changes_its_sense(fact: Fact, figure: Figure, clause: Clause, rivals: list[Fact]) -> bool:
    """A fall is no rise, a gap or a rate no amount, a bound no estimate, and the past not now."""
    has_subject = clause.about or re.search(TOKEN, clause.sentence)
    meant = [rival for rival in rivals if figure.measure in rival.words or (has_subject and rival.column)]
    looks_back = (
        clause.is_contrast or "before" in clause.text or _EARLIER.search(figure.before + figure.after)
    )
    is_one_end = _RANGE.search(clause.sentence) or clause.is_supposing
    return bool(
        {"upward", "downward"} <= figure.words ^ fact.words
        or (figure.is_gap and not (fact.figure.is_gap or fact.is_quoted or "by " in fact.figure.before))
        or (figure.per in DAYS_IN and not figure.unit and figure.per not in fact.words)
        or (fact.figure.is_gap and not (figure.is_gap or fact.is_quoted) and meant)
        or (fact.is_bound and not is_one_end and any(not rival.is_bound for rival in meant))
        or (fact.is_earlier and not looks_back)
    )


def _measures_something_else(fact: Fact, figure: Figure, clause: Clause, rivals: list[Fact]) -> bool:
    if figure.unit == MONEY and not figure.measure and fact.measures - {_PRICE} and _PRICE not in fact.words:
        return any(_PRICE in rival.words for rival in rivals)
    if not figure.measure or figure.measure in fact.words or (fact.figure.is_gap and figure.unit):
        return False
    if figure.counted & fact.words and figure.measure not in figure.after:
        return False
    is_excused = clause.is_supposing or fact.measures & set(figure.before.split()[-1:])
    # Watts settle what is measured. A count or a percentage could be of anything.
    is_vague = not figure.unit or (figure.unit == PERCENT and bool(fact.measures))
    return any(figure.measure in rival.words for rival in rivals) or (is_vague and not is_excused)


def _is_being_priced(figure: Figure, clause: Clause, own: list[Fact]) -> bool:
    """The 3 of "3 cords cost $50.97"."""
    prices = [fact.figure.value * figure.value for fact in own if fact.figure.unit == MONEY]
    totals = [each for each in figures(clause.sentence) if each.unit == MONEY]
    return figure in clause.counts and any(total.stands_for(price) for total in totals for price in prices)
