"""Where each word stands in a list of texts, as arrays, so that 50,000 texts take under a second."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.text.terms import JOINERS, is_measure, stem, words

Positions = NDArray[np.intp]

NOWHERE: Positions = np.empty(0, np.intp)


class Concordance:
    """The texts' words are laid end to end. A *place* counts along them; `text_at` gives its text."""

    def __init__(self, texts: Iterable[str], without: frozenset[str] = JOINERS) -> None:
        split = [words(text, without) for text in texts]
        self.lengths = np.array([len(own) for own in split], np.intp)
        self.text_at = np.repeat(np.arange(len(split)), self.lengths)
        spelt, spellings = pd.factorize(np.array(list(chain.from_iterable(split)), object))
        self.spellings: dict[str, int] = dict(zip(spellings, np.bincount(spelt).tolist(), strict=True))
        """How often each word is used."""
        stemmed, self._terms = pd.factorize(np.array([stem(word) for word in spellings], object))
        self._codes = {term: code for code, term in enumerate(self._terms)}
        self._code_at = stemmed[spelt]
        self._places = np.argsort(self._code_at, kind="stable")
        self._starts = np.append(0, np.bincount(self._code_at).cumsum())
        nouns = np.array([not is_measure(term) for term in self._terms], bool)[self._code_at].cumsum()
        self.nouns_after = nouns[self.lengths.cumsum()[self.text_at] - 1] - nouns
        """For each place, how many words follow in its text, not counting sizes."""

    def __contains__(self, term: str) -> bool:
        return term in self._codes

    def places(self, term: str) -> Positions:
        if (code := self._codes.get(term)) is None:
            return NOWHERE
        return self._places[self._starts[code] : self._starts[code + 1]]

    def places_after(self, first: str, second: str) -> Positions:
        """The places of `second` where it directly follows `first`."""
        if first not in self:
            return NOWHERE
        places = self.places(second)
        follows = (self._code_at[places - 1] == self._codes[first]) & (places > 0)
        found: Positions = places[follows & (self.text_at[places - 1] == self.text_at[places])]
        return found

    def places_apart(self, word: str) -> Positions:
        """Where a compound is written as two words: "lawn mower" for "lawnmower"."""
        cuts = range(1, len(word)) if word.isalpha() else ()
        halves = [(word[:cut], word[cut:]) for cut in cuts if word[:cut] in self.spellings]
        return np.concatenate([NOWHERE, *(self.places_after(stem(a), stem(b)) for a, b in halves)])

    def terms_at(self, places: Positions) -> set[str]:
        return set(self._terms[np.unique(self._code_at[places])])

    def has(self, places: Positions) -> NDArray[np.bool_]:
        """For each text, whether one of the places is in it."""
        found = np.zeros(len(self.lengths), bool)
        found[self.text_at[places]] = True
        return found
