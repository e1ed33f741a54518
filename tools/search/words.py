"""Which texts hold each word of a query, however it is spelt, split or called."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tools.text.concordance import NOWHERE, Concordance, Positions
from tools.text.encoder import encoder
from tools.text.spelling import Lexicon
from tools.text.terms import FILLER, JOINERS, is_measure, stem, synonyms_of, words

Floats = NDArray[np.float32]
Phrase = tuple[str, ...]

MOST_WORDS = 40
SHORTEST_REPAIRED = 4
SYNONYM = 0.85
"""What a synonym counts for, against the word itself."""
IN_BODY = 0.8
"""What a word counts for in a text's body, against its title."""

# Titles write inches as "in.", which is no term.
_INCHES = re.compile(r"(?<=\d)[ -]?inch(?:es)?\b", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    """One word of a query. Each array has a value for every text."""

    typed: str
    text: str
    """As repaired."""
    is_guess: bool
    """Whether it is a bold repair, good enough to rank by but not to say that a text has what was asked."""
    strength: Floats
    """1 where the title has it, less for a synonym or the body, and 0 where it is absent."""
    places: Positions
    """Where it stands in the titles."""
    rarity: float
    """BM25's inverse document frequency."""


class WordIndex:
    def __init__(self, titles: Sequence[str], bodies: Sequence[str]) -> None:
        self.titles, self._bodies = Concordance(titles), Concordance(bodies, FILLER)
        uses = self._bodies.spellings | self.titles.spellings
        self._spellings = Lexicon({word: count for word, count in uses.items() if word.isalpha()})

    def read(self, query: str) -> list[Word]:
        typed = self._without_filler(words(_INCHES.sub(" ", query), JOINERS))[:MOST_WORDS]
        others: dict[int, list[tuple[Phrase, float]]] = defaultdict(list)
        for at, (first, second) in enumerate(pairwise(typed)):
            joined = [((first + second,), 1.0)] if (first + second).isalpha() else []
            for phrase, weight in joined + _synonyms_of(first, second):
                if self._is_known(phrase):
                    others[at].append((phrase, weight))
                    others[at + 1].append((phrase, weight))
        found = []
        for at, word in enumerate(typed):
            is_known = others[at] or any(self._is_known(p) for p, _ in [((word,), 1), *_synonyms_of(word)])
            repaired, is_guess = ((word,), False) if is_known else self._repaired(word)
            found += [self._word(word, part, others[at], is_guess) for part in repaired]
        return found

    def names_for(self, query: str) -> set[str]:
        """The terms that the query's words go by in the titles."""
        return {term for word in self.read(query) for term in self.titles.terms_at(word.places)}

    def _without_filler(self, typed: list[str]) -> list[str]:
        """A small word counts only as part of a name: trash can, vitamin A."""
        return [
            word
            for before, word in pairwise(["", *typed])
            if word not in FILLER or len(self.titles.places_after(stem(before), stem(word)))
        ]

    def _word(self, typed: str, text: str, others: list[tuple[Phrase, float]], is_guess: bool) -> Word:
        strength, in_titles = np.zeros(len(self.titles.lengths), np.float32), [NOWHERE]
        for phrase, weight in [((text,), 1.0), *_synonyms_of(text), *others]:
            in_titles.append(_places(self.titles, phrase))
            in_title = self.titles.text_at[in_titles[-1]]
            in_body = self._bodies.text_at[_places(self._bodies, phrase)]
            strength[in_body] = np.maximum(strength[in_body], weight * IN_BODY)
            strength[in_title] = np.maximum(strength[in_title], weight)
        holders = np.count_nonzero(strength)
        rarity = np.log1p((len(strength) - holders + 0.5) / (holders + 0.5))
        return Word(typed, text, is_guess, strength, np.concatenate(in_titles), float(rarity))

    def _is_known(self, phrase: Phrase) -> bool:
        return bool(len(_places(self.titles, phrase)) or len(_places(self._bodies, phrase)))

    def _repaired(self, word: str) -> tuple[Phrase, bool]:
        """Return the likeliest word or two that the texts do use, and whether that is only a guess."""
        if len(word) < SHORTEST_REPAIRED or is_measure(word):
            return (word,), False
        slips = 1 if len(word) < 6 else 2 if len(word) < 10 else 3
        near, known = self._spellings.repairs(word, slips), self._spellings.uses
        costs: dict[Phrase, float] = {(each.word,): each.cost for each in near}
        for cut in range(3, len(word) - 2):
            if uses := min(known.get(word[:cut], 0), known.get(word[cut:], 0)):
                costs[word[:cut], word[cut:]] = 1.5 - 0.1 * np.log(uses)
        best = min(costs, key=costs.__getitem__, default=(word,))
        if encoder().is_common_word(word) and costs.get(best, 0) > 1:
            return (word,), False
        is_a_slip = "".join(best) == word or any(each.is_likely for each in near if (each.word,) == best)
        return best, not is_a_slip or encoder().is_common_word(word)


def _places(texts: Concordance, phrase: Phrase) -> Positions:
    if phrase[1:]:
        return texts.places_after(*map(stem, phrase))
    return np.append(texts.places(stem(phrase[0])), texts.places_apart(phrase[0]))


def _synonyms_of(*phrase: str) -> list[tuple[Phrase, float]]:
    return [(other, SYNONYM) for other in synonyms_of(*phrase)]
