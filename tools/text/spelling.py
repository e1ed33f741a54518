"""Which known word a mistyped one stands for."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import log

from rapidfuzz import process
from rapidfuzz.distance import OSA

LONG_WORD = 9
"""From this many letters, two slips still leave a word recognisable."""


@dataclass(frozen=True)
class Repair:
    typed: str
    word: str
    slips: int
    uses: int

    @property
    def cost(self) -> float:
        """Lower for fewer slips and a commoner word. People seldom get the first letter wrong."""
        return self.slips + 0.7 * (self.word[0] != self.typed[0]) - 0.1 * log(self.uses)

    @property
    def is_likely(self) -> bool:
        return self.word[0] == self.typed[0] and self.slips <= 1 + (len(self.typed) >= LONG_WORD)

    @property
    def is_safe(self) -> bool:
        """A changed letter makes another word, as in wine and wire. A dropped or swapped one seldom does."""
        is_kept = len(self.word) > len(self.typed) or sorted(self.word) == sorted(self.typed)
        return self.is_likely and is_kept


class Lexicon:
    def __init__(self, uses: Mapping[str, int]) -> None:
        self.uses = uses
        self._words = list(uses)

    def __contains__(self, word: str) -> bool:
        return word in self.uses

    def repairs(self, typed: str, slips: int = 2) -> list[Repair]:
        """The words within so many dropped, added, changed or swapped letters, likeliest first.

        >>> [each.word for each in Lexicon({"paint": 9, "pint": 1, "saint": 1}).repairs("pant", 1)]
        ['paint', 'pint']
        """
        near = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
        found = (Repair(typed, word, int(gap), self.uses[word]) for word, gap, _ in near if word and typed)
        return sorted(found, key=lambda repair: repair.cost)

    def completions(self, start: str) -> list[str]:
        """
        >>> Lexicon({"bicarbonate": 1, "bicycle": 1}).completions("bicarb")
        ['bicarbonate']
        """
        first, after = (bisect_left(self._in_order, start + end) for end in ("", "\U0010ffff"))
        return self._in_order[first:after]

    @cached_property
    def _in_order(self) -> list[str]:
        return sorted(self._words)
