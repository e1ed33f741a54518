"""The fine-tuned encoder: a message's words in, its likeliest taggings out."""

import json
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from team.reader.tagging.clues import CLUES
from team.reader.tagging.tags import Tag, Word
from tools.text.encoder import encoder, session
from tools.text.spelling import Lexicon

SHIPPED = Path(__file__).with_name("tagger.onnx")
PIECES_PER_WORD = 4
WINDOW = 120
"""Words read at once, which keeps their pieces under the encoder's limit of 512."""
MOST_TAGGINGS = 12
LEAST_CHANCE = 0.05
CLOSED = frozenset("m f also state top change base setting".split())
UNHEARD_OF = 0.03
"""Scales the chance of such a role for a common word that no lesson gives it: "returns" as "discontinued"."""

Chances = NDArray[np.float32]
Option = TypeVar("Option")


class Tagger:
    def __init__(self, path: Path) -> None:
        # A sentence is too little work to share between cores.
        self._session = session(path, threads=1)
        about = json.loads(self._session.get_modelmeta().custom_metadata_map["about"])
        self.actions: list[str] = about["actions"]
        self.roles: list[str] = about["roles"]
        self.everyday = Lexicon(about["everyday"])
        self._kinds = np.array([x.partition(":")[2] * (x.partition(":")[0] in CLOSED) for x in self.roles])
        self._heard_of: dict[str, list[str]] = about["kinds"]
        self._prior = cache(self._prior_of)
        self.lessons: str = about["lessons"]
        """The fingerprint of what it was trained on."""

    def taggings(self, words: Sequence[Word]) -> list[tuple[float, list[Tag]]]:
        """The likeliest first, each with its chance."""
        windows = [self._chances(words[start : start + WINDOW]) for start in range(0, len(words), WINDOW)]
        actions, begins, roles = map(np.concatenate, zip(*windows, strict=True))
        for at, word in enumerate(words):
            if word.text in self._heard_of:
                prior = self._prior(word.text)
                roles[at] *= prior / (roles[at] @ prior)
        both = [
            (p * q, [Tag(*clause, role) for clause, role in zip(one, other, strict=True)])
            for p, one in self._clauses(actions, begins)
            for q, other in self._roles(roles)
        ]
        return sorted(both, key=lambda each: -each[0])[:MOST_TAGGINGS]

    def _prior_of(self, word: str) -> Chances:
        return np.where(np.isin(self._kinds, ["", *self._heard_of[word]]), 1, UNHEARD_OF).astype(np.float32)

    def _chances(self, words: Sequence[Word]) -> list[Chances]:
        ids, clues, firsts = inputs(words)
        outputs = self._session.run(None, {"ids": ids[None], "clues": clues[None]})
        return [each[0, firsts] for each in outputs]

    def _clauses(self, actions: Chances, begins: Chances) -> list[tuple[float, list[tuple[str, bool]]]]:
        ways = ([(1 - p, [False]), (p, [True])] for p in begins[1:, 1].tolist())
        found = []
        for p, cuts in _likeliest(ways):
            bounds = pairwise([0, *(at for at, is_cut in enumerate(cuts, 1) if is_cut), len(actions)])
            options = (
                [
                    (chance, [(action, at == start) for at in range(start, end)])
                    for action, chance in zip(self.actions, actions[start:end].mean(0).tolist(), strict=True)
                    if chance >= LEAST_CHANCE / 2
                ]
                for start, end in bounds
            )
            found += [(p * q, tags) for q, tags in _likeliest(options)]
        return found

    def _roles(self, roles: Chances) -> list[tuple[float, list[str]]]:
        rivals = [np.flatnonzero(row >= min(LEAST_CHANCE, row.max())).tolist() for row in roles]
        ways = []
        # Neighbours with the same doubt change together.
        for shared, run in groupby(range(len(roles)), rivals.__getitem__):
            own = roles[list(run)]
            options = {(self.roles[role],) * len(own): own[:, role].mean() for role in shared}
            options.setdefault(tuple(self.roles[role] for role in own.argmax(1)), own.max(1).mean())
            ways.append([(float(chance), list(option)) for option, chance in options.items()])
        return _likeliest(ways)


def inputs(words: Sequence[Word]) -> tuple[NDArray[np.int64], Chances, list[int]]:
    """The encoder's pieces, the clues of each, and which piece starts each word."""
    pieces = [encoder().pieces(word.text)[:PIECES_PER_WORD] for word in words]
    *firsts, end = accumulate(map(len, pieces), initial=1)
    clues = np.zeros((end + 1, len(CLUES)), np.float32)
    for word, first, own in zip(words, firsts, pieces, strict=True):
        if word.clues:
            clues[first : first + len(own), list(map(CLUES.index, word.clues))] = 1
    return np.array(encoder().framed([piece for own in pieces for piece in own])), clues, firsts


def _likeliest(choices: Iterable[list[tuple[float, list[Option]]]]) -> list[tuple[float, list[Option]]]:
    """The best ways to take one option from each choice, end to end."""
    beam: list[tuple[float, list[Option]]] = [(1, [])]
    for options in choices:
        least = min(LEAST_CHANCE, max(chance for chance, _ in options))
        longer = ((p * q, start + rest) for p, start in beam for q, rest in options if q >= least)
        beam = sorted(longer, key=lambda each: -each[0])[:MOST_TAGGINGS]
    return beam


@cache
def tagger() -> Tagger:
    return Tagger(SHIPPED)


def load_meanwhile() -> None:
    """Load the weights and the vocabulary on another core. A failure is met again where they are needed."""
    loader = ThreadPoolExecutor(1, "shelftalk-loading")
    for load in (encoder, tagger):
        loader.submit(load)
    loader.shutdown(wait=False)
