"""Prose as clauses, each with the things that it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from team.guard.facts import Fact, Facts
from team.guard.figures import MONEY, Figure, figures
from team.guard.names import Mention
from team.guard.wording import sentences, without_dates

_CONTRAST = r"than(?! [$£€]?\d)|against|versus|vs|compared (?:to|with)|instead of|unlike|over(?= the)"
_CLAUSE_END = re.compile(
    r"[;—–](?!\d)|,(?!\d{3})|\b(?:while|whereas|but|so|because|though|although|if)\b"
    rf"|\b(?:and|(?<!\d )or|or(?! \d))\b|(?=\b(?:{_CONTRAST})\b)"
)
_OF_ALL = re.compile(r"\b(?:all|total|overall|across|chain|altogether|together|combined|of the $)")
_SUPPOSING = re.compile(
    r"\b(?:would|could|should|might|keep(?:ing)?|aim|plan|allow|make sure|to be safe)\b|'d\b|^stock \d"
)
_TOTAL = re.compile(
    r"\b(?:total\w*|(?:al)?together|combined|between them|in all(?! \w)|adds? up|comes? to)\b"
)
_MOVES_ON = re.compile(
    r"\b(?:both|each|they|the (?:other|\w+er|(?:more|less|most|least) \S+) (?:one|model|option|version))\b"
)


@dataclass(frozen=True)
class Clause:
    text: str
    sentence: str
    figures: list[Figure]
    named: list[Mention]
    about: list[Mention]
    """What it names, and what earlier clauses named that it still speaks of."""

    @property
    def is_contrast(self) -> bool:
        return bool(re.match(rf"(?:{_CONTRAST})\b", self.text))

    @property
    def is_supposing(self) -> bool:
        """Whether it advises or imagines, and so does not say how things are."""
        return bool(_SUPPOSING.search(self.text))

    @property
    def is_total(self) -> bool:
        return bool(_TOTAL.search(self.text))

    @property
    def counts(self) -> list[Figure]:
        """The figures that could be a quantity of something."""
        return [each for each in self.figures if not each.unit and each.value.is_integer() and each.value > 1]

    @cached_property
    def units(self) -> set[str]:
        """Those of its whole sentence."""
        return {each.unit for each in figures(self.sentence)}

    def for_each(self) -> list["Clause"]:
        """What is said of "both drills" must hold for each."""
        several = [mention for mention in self.named if len(mention) > 1]
        if not several or not re.search(r"\b(?:both|each)\b", self.text):
            return [self]
        return [replace(self, about=[frozenset([name])]) for name in several[0]]


def clauses(prose: str, facts: Facts) -> Iterator[Clause]:
    topic: list[Mention] = []
    for written in sentences(facts.names.marked(without_dates(prose)).replace("vs.", "vs")):
        sentence = facts.lexicon.apply(written)
        own: list[Clause] = []
        for text in filter(str.strip, _CLAUSE_END.split(sentence)):
            named = facts.names.mentioned(text)
            clause = Clause(text, sentence, figures(text), named, named)
            if not clause.is_contrast:
                is_other = _MOVES_ON.search(text)
                kinds = {name.kind for mention in named for name in mention}
                topic = named + [m for m in topic if not is_other and not kinds & {n.kind for n in m}]
                clause = replace(clause, about=topic)
            own.append(clause)
        yield from _paired(own) if _is_two_lists(own) else own


def facts_about(clause: Clause, figure: Figure, facts: Facts) -> list[Fact]:
    """Those whose own subjects have no rival among the things that the clause speaks of."""
    is_total = _OF_ALL.search(figure.before) or _OF_ALL.search(figure.after)
    nearest, near = _nearest(clause, figure, facts), facts.names.mentioned(clause.sentence)
    # What has a row of its own is not the subject of a total.
    strict = [mention for mention in nearest if mention <= facts.listed and mention in near and not is_total]
    kinds = {mention: {name.kind for name in mention} for mention in nearest}

    def fits(fact: Fact, mention: Mention) -> bool:
        has_rival = kinds[mention] <= {name.kind for name in fact.subjects}
        return bool(mention & fact.subjects) or not (has_rival or (mention in strict and not fact.is_quoted))

    return [fact for fact in facts.all if all(fits(fact, mention) for mention in nearest)]


def has_unit(fact: Fact, figure: Figure, clause: Clause) -> bool:
    stated = fact.figure
    if figure.currency and stated.currency:
        return figure.currency == stated.currency
    if figure.unit == MONEY and not stated.unit:
        return bool(re.search(r"\.\d\d$", stated.written))
    if figure.unit in fact.units:
        return True
    # A unit may go unsaid where the words, or a neighbour, give it: "costs 35", "27 to 50 days".
    is_implied = figure.measure in fact.words and not figure.counts_something
    is_bare = not figure.after.strip(" -–.)")
    return not figure.unit and (is_implied or (is_bare and stated.unit in clause.units))


def _nearest(clause: Clause, figure: Figure, facts: Facts) -> list[Mention]:
    """Of rivals in one clause, the figure is about the one beside it."""
    beside = facts.names.mentioned(f"{figure.before[::-1]} {figure.after}")
    nearest: dict[frozenset[str], Mention] = {}
    for mention in [*(m for m in beside if m in clause.about), *reversed(clause.about)]:
        kind = frozenset(name.kind for name in mention)
        nearest[kind] = nearest.get(kind, mention) & mention or nearest[kind]
    return list(nearest.values())


def _is_two_lists(own: list[Clause]) -> bool:
    """Whether it lists some things, and then a figure for each."""
    stated = [figure for clause in own for figure in clause.figures]
    opening = next((at for at, clause in enumerate(own) if clause.figures), 0)
    named = [clause for clause in own[: opening + 1] if clause.named and not clause.is_contrast]
    is_bare_list = len(named) == len(stated) > 1 and not any(each.after.strip() for each in stated[:-1])
    return is_bare_list or any("respectively" in clause.text for clause in own)


def _paired(own: list[Clause]) -> list[Clause]:
    """Give each figure of "A and B cost 1 and 2 respectively" its own subject."""
    named = [mention for clause in own for mention in clause.named]
    stated = [(clause, figure) for clause in own for figure in clause.figures]
    if len(named) < len(stated):
        return own
    return [
        replace(clause, figures=[figure], named=[mention], about=[mention])
        for (clause, figure), mention in zip(stated, named, strict=False)
    ]
