"""Search over any list of texts, by words and by meaning together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.search.meaning import MeaningIndex
from tools.search.words import Floats, Word, WordIndex
from tools.text.concordance import Positions
from tools.text.encoder import Vectors, encoder, unit
from tools.text.terms import FILLER, JOINERS

Mask = NDArray[np.bool_]

BY_WORDS, BY_MEANING = 150, 50
"""How many candidates each kind of search puts forward."""
WHILE_BUILDING = 24
"""How many candidates are embedded on the spot, until the index has their vectors."""
LEADERS = 10
WORD_WEIGHT = 0.3

WEIGHTS = {
    "rare words": 4.0,
    "words": 2.9,
    "spelt alike": 1.9,
    "sizes": 1.2,
    "repeated": 1.0,
    "length": -0.8,
    "meaning": 2.1,
    "like the leaders": 1.9,
}
"""How keywords are ranked. `python -m evals.search --fit` fits these."""

_CONVERSATIONAL = FILLER - JOINERS - {"can"} | {"anything"}


@dataclass(frozen=True)
class Hit:
    position: int
    similarity: float
    """The cosine between the query and the text."""
    overlap: float
    """The share of the query's words that the text has, rare words counting most."""
    lacks: tuple[str, ...]
    """The query's words, as typed, that the text does not have."""

    @property
    def score(self) -> float:
        """How well the text fits, on a scale that is the same for every query."""
        return self.similarity + WORD_WEIGHT * self.overlap


@dataclass(frozen=True)
class Candidates:
    hits: list[Hit]
    signals: dict[str, Floats]
    """A value for each hit, under each name in `WEIGHTS`."""


class TextIndex:
    """Each text is a title and, if there is one, a body. Vectors are kept in `folder`."""

    def __init__(self, titles: Sequence[str], folder: Path, bodies: Sequence[str] | None = None) -> None:
        self._titles, self._bodies = titles, bodies or [""] * len(titles)
        texts = [". ".join(filter(None, parts)) for parts in zip(titles, self._bodies, strict=True)]
        self.meaning = MeaningIndex(texts, folder)

    @cached_property
    def words(self) -> WordIndex:
        return WordIndex(self._titles, self._bodies)

    def search(self, query: str, among: Mask | None = None) -> list[Hit]:
        """Return the nearest texts, best first. Keywords go mostly by words, and a sentence by meaning."""
        found = self.candidates(query, among)
        if is_sentence(query):
            return sorted(found.hits, key=lambda hit: -hit.score)
        order = np.argsort(
            -sum(WEIGHTS[name] * values for name, values in found.signals.items()), stable=True
        )
        return [found.hits[at] for at in order] if found.hits else []

    def candidates(self, query: str, among: Mask | None = None) -> Candidates:
        among = np.ones(len(self._titles), bool) if among is None else among
        if not among.any():
            return Candidates([], {})
        words = self.words.read(query)
        vector = encoder().sentences([_as_repaired(query, words)])[0]
        positions = self._shortlist(words, vector, among)
        if not len(positions):
            return Candidates([], {})
        vectors = self.meaning.vectors(positions)
        signals = self._word_signals(words, positions) | {"meaning": vectors @ vector}
        signals["like the leaders"] = vectors @ _leaders(vectors, signals)
        sure = [replace(word, strength=0 * word.strength) if word.is_guess else word for word in words]
        overlaps = _share(sure, [word.rarity for word in sure], positions)
        hits = [
            Hit(
                int(position),
                float(signals["meaning"][at]),
                float(overlaps[at]),
                tuple(word.typed for word in sure if not word.strength[position]),
            )
            for at, position in enumerate(positions)
        ]
        return Candidates(hits, signals)

    def _shortlist(self, words: list[Word], vector: Vectors, among: Mask) -> Positions:
        shares = sum((word.rarity * word.strength for word in words), np.zeros(len(among), np.float32))
        sharing = np.flatnonzero(among & (shares > 0))
        lengths = self.words.titles.lengths
        # As in BM25, a match counts for more in a short title.
        merits = shares[sharing] * (1 + 1 / (4 + 3 * lengths[sharing] / (lengths.mean() or 1)))
        best = sharing[np.argsort(-merits, stable=True)]
        if self.meaning.wait_if_brief():
            return np.union1d(best[:BY_WORDS], self.meaning.nearest(vector, BY_MEANING, among))
        return np.flatnonzero(among) if among.sum() <= WHILE_BUILDING else best[:WHILE_BUILDING]

    def _word_signals(self, words: list[Word], positions: Positions) -> dict[str, Floats]:
        titles, lowered = self.words.titles, [self._titles[position].lower() for position in positions]

        def mean(rows: Sequence[Mask | list[bool]]) -> Floats:
            return np.asarray(np.array(rows).mean(axis=0) if rows else np.zeros(len(positions)), np.float32)

        sizes = [_following(first, second) for first, second in pairwise(words) if first.text[0].isdigit()]
        uses = [
            np.bincount(titles.text_at[np.unique(w.places)], minlength=len(titles.lengths)) for w in words
        ]
        return {
            "rare words": _share(words, [word.rarity * word.strength.any() for word in words], positions),
            "words": _share(words, [1.0] * len(words), positions),
            "spelt alike": mean([[word.text in title for title in lowered] for word in words]),
            "sizes": mean([titles.has(places)[positions] for places in sizes]),
            "repeated": mean([counts[positions] > 1 for counts in uses]),
            "length": np.log1p(titles.lengths[positions], dtype=np.float32),
        }


def is_sentence(query: str) -> bool:
    """
    >>> [is_sentence(query) for query in ("my sink is blocked", "for blocked sinks", "paint for wood")]
    [True, True, False]
    """
    said = query.lower().split()
    return said[:1] in (["for"], ["to"]) or not _CONVERSATIONAL.isdisjoint(said[:-1])


def _as_repaired(query: str, words: list[Word]) -> str:
    for typed in {word.typed for word in words if word.typed != word.text and not word.is_guess}:
        meant = " ".join(dict.fromkeys(word.text for word in words if word.typed == typed))
        query = re.sub(rf"\b{typed}\b", meant, query, flags=re.IGNORECASE)
    return query


def _share(words: list[Word], weights: list[float], positions: Positions) -> Floats:
    held = np.zeros(len(positions), np.float32)
    for word, weight in zip(words, weights, strict=True):
        held += weight * word.strength[positions]
    return held / np.float32(sum(weights) or 1)


def _following(first: Word, second: Word) -> Positions:
    """Where the second word follows the first, or the two are one."""
    return second.places[np.isin(second.places, np.append(first.places, first.places + 1))]


def _leaders(vectors: Vectors, signals: dict[str, Floats]) -> Vectors:
    """What the best candidates mean, taken together. One that matches by accident is unlike them."""
    merits = signals["rare words"] + signals["meaning"]
    best = np.argsort(-merits)[:LEADERS]
    return unit(np.exp(5 * merits[best]) @ vectors[best])
