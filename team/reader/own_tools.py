"""Recognising requests for a user's own tools, from a few examples of each. It is fitted in seconds, once."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from uuid import uuid4
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
import yaml
from numpy.typing import NDArray

from team.reader.training.lessons import LESSONS, SLOT, SLOTS, Message, fingerprint, read_lessons
from tools.errors import ShelftalkError
from tools.text.encoder import Vectors, encoder
from tools.text.terms import stem, words

COUNTEREXAMPLES, FILLINGS = 1500, 12
WORD_SLOTS, WORD_WEIGHT = 2048, 0.2
SURE, LIKELY = 0.5, 0.1
"""The chance that takes a message from the shipped tools, and one that they could not answer."""
NONE = ""

log = logging.getLogger("shelftalk")


@dataclass(frozen=True)
class Label:
    tool: str
    presets: dict[str, str | bool]


@dataclass(frozen=True)
class OwnTools:
    """A logistic regression over words and the sentence encoder, which no training has narrowed."""

    labels: NDArray[np.str_]
    weights: Vectors

    def label(self, text: str, least: float = SURE) -> Label | None:
        scores = np.append(_features([text])[0], 1) @ self.weights
        odds = np.exp(scores - scores.max())
        own = odds * (self.labels != NONE) / odds.sum()
        label = str(self.labels[own.argmax()])
        if own.max() < least:
            return None
        presets = {
            name: {"true": True, "false": False}.get(value, value)
            for name, value in re.findall(r"(\w+)=(\S+)", label)
        }
        return Label(label.split()[0], presets)


def own_tools(examples: Sequence[Path], home: Path) -> OwnTools:
    key, path = fingerprint(examples), home / "own_tools.npz"
    try:
        with np.load(path) as arrays:
            if arrays["key"] == key:
                return OwnTools(arrays["labels"], arrays["weights"])
    except (OSError, KeyError, ValueError, EOFError, BadZipFile):
        pass
    log.info("Fitting the reader to new examples. This takes a few seconds, once.")
    fitted = _fit([example for each in examples for example in _read(each)])
    np.savez(unfinished := path.with_stem(uuid4().hex), key=key, **vars(fitted))
    unfinished.replace(path)
    return fitted


def _read(path: Path) -> list[tuple[str, str]]:
    try:
        blocks = yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        examples = [
            (str(label), line.strip())
            for label, lines in blocks
            for line in lines.splitlines()
            if line.strip()
        ]
    except (yaml.YAMLError, AttributeError) as error:
        raise ShelftalkError(f"{path} must map each label to a block of lines, after a `|`.") from error
    if unknown := {slot for _, line in examples for slot, _ in SLOT.findall(line)} - SLOTS.keys():
        raise ShelftalkError(f"{path} uses {{{unknown.pop()}}}. The slots are {', '.join(SLOTS)}.")
    return examples


def _features(texts: Sequence[str]) -> Vectors:
    """The encoder knows what a message is about, and its words and pairs of words how it is asked."""
    said = np.zeros((len(texts), WORD_SLOTS), np.float32)
    for row, text in zip(said, texts, strict=True):
        stems = [stem(word) for word in words(text, frozenset())]
        row[[crc32(each.encode()) % WORD_SLOTS for each in [*stems, *map(" ".join, pairwise(stems))]]] = (
            WORD_WEIGHT
        )
    return np.hstack([encoder().sentences(texts), said])


def _fit(examples: Sequence[tuple[str, str]]) -> OwnTools:
    from sklearn.linear_model import LogisticRegression

    from team.reader.training.shops import InventedShop

    random = Random(0)
    shops = [InventedShop(random) for _ in range(FILLINGS)]
    # The lessons decline what no tool does, which may be just what these tools are for.
    others = [each for each in read_lessons(LESSONS) if each[-1].action not in ("cannot", "chat")]
    labelled = [(label, line, shop) for label, line in examples for shop in shops]
    labelled += [
        (NONE, Message(each).text, random.choice(shops)) for each in random.sample(others, COUNTEREXAMPLES)
    ]
    vectors = _features([shop.filled(line) for _, line, shop in labelled])
    model = LogisticRegression(C=30, max_iter=500).fit(vectors, [label for label, _, _ in labelled])
    weights = np.zeros((vectors.shape[1] + 1, len(model.classes_)), np.float32)
    # With two classes there is one column, which scores the second against zero.
    weights[:, -len(model.coef_) :] = np.vstack([model.coef_.T, model.intercept_])
    return OwnTools(model.classes_, weights)
