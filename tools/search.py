"""Search by meaning over any list of texts, with shared words as a second opinion."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from pathlib import Path
from uuid import uuid4

import faiss
import numpy as np

from tools.encoder import DIMENSIONS, REPOSITORY, encoder
from tools.terms import terms

CANDIDATES = 100
WORD_WEIGHT = 0.3


@dataclass(frozen=True)
class Hit:
    position: int
    similarity: float
    """The cosine between the query and the text."""
    overlap: float
    """The share of the query's words that the text has, rare words counting most."""

    @property
    def score(self) -> float:
        return self.similarity + WORD_WEIGHT * self.overlap


class TextIndex:
    """A FAISS index, kept in `folder` under a hash of its texts."""

    def __init__(self, texts: Sequence[str], folder: Path) -> None:
        self._terms = [frozenset(terms(text)) for text in texts]
        self._frequency = Counter(term for own in self._terms for term in own)
        digest = hashlib.sha256("\0".join([REPOSITORY, *texts]).encode()).hexdigest()
        path = folder / f"{digest[:24]}.faiss"
        try:
            self._index = faiss.read_index(str(path))
        except RuntimeError:
            self._index = faiss.IndexFlatIP(DIMENSIONS)
            self._index.add(encoder().sentences(texts))
            folder.mkdir(parents=True, exist_ok=True)
            unfinished = folder / uuid4().hex
            faiss.write_index(self._index, str(unfinished))
            unfinished.replace(path)

    def search(self, query: str, among: Sequence[int] | None = None) -> list[Hit]:
        """Return the nearest texts, best first, optionally only those at the positions `among`."""
        parameters = faiss.SearchParameters()
        if among is not None:
            # The parameters hold only a pointer, so the selector needs a name to stay alive.
            parameters.sel = _selector = faiss.IDSelectorBatch(np.array(among, np.int64))
        similarities, positions = self._index.search(
            encoder().sentences([query]), CANDIDATES, params=parameters
        )
        rarity = {term: log(1 + len(self._terms) / (1 + self._frequency[term])) for term in terms(query)}
        total = sum(rarity.values()) or 1
        hits = [
            Hit(position, similarity, sum(rarity[t] for t in rarity if t in self._terms[position]) / total)
            for position, similarity in zip(positions[0].tolist(), similarities[0].tolist(), strict=True)
            # FAISS pads a short list with -1.
            if position >= 0
        ]
        return sorted(hits, key=lambda hit: -hit.score)
