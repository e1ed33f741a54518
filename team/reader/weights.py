"""The reader's fitted weights: shipped for the stock examples, and refitted once for a user's own."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from uuid import uuid4

import numpy as np

from team.reader.lessons import TRADES, read_examples
from team.reader.linear import Linear

EXAMPLES = sorted(Path(__file__).with_name("examples").glob("*.yaml"))
SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = "1"
"""Raise this when the features change."""

log = logging.getLogger("shelftalk")


@dataclass(frozen=True)
class Weights:
    tagger: Linear
    classifier: Linear

    def save(self, path: Path, key: str) -> None:
        arrays = {
            f"{part}.{name}": a for part, model in vars(self).items() for name, a in model.arrays.items()
        }
        unfinished = path.with_stem(uuid4().hex)
        np.savez_compressed(unfinished, key=key, **arrays)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path, key: str) -> Self | None:
        if not path.exists():
            return None
        with np.load(path) as arrays:
            if arrays["key"] != key:
                return None
            names = ("labels", "features", "weights")
            return cls(
                *(Linear(*(arrays[f"{part}.{n}"] for n in names)) for part in ("tagger", "classifier"))
            )


def fingerprint(examples: Sequence[Path]) -> str:
    # Read as text, so that a checkout with Windows line endings has the same fingerprint.
    texts = [path.read_text("utf-8", errors="replace") for path in [TRADES, *examples]]
    return hashlib.sha256("\0".join([FORMAT, *texts]).encode()).hexdigest()


def load_weights(own_examples: Sequence[Path], home: Path) -> Weights:
    examples = [*EXAMPLES, *own_examples]
    key, refitted = fingerprint(examples), home / "reader.npz"
    if weights := Weights.load(SHIPPED, key) or Weights.load(refitted, key):
        return weights
    from team.reader.training import fit

    log.info("Fitting the reader to new examples. This takes a few minutes, once.")
    weights = fit(list(read_examples(examples)))
    weights.save(refitted, key)
    return weights
