"""The reader's fitted weights: shipped for the stock examples, with an addition for a user's own."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np

from team.reader.lessons import TRADES
from team.reader.linear import Linear, Sample

EXAMPLES = sorted(Path(__file__).with_name("examples").glob("*.yaml"))
SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = "2"
"""Raise this when the features change."""

SURE_OF_PRESET = 0.55
TAGGER, CLASSIFIER, ADDITION = "tagger", "classifier", "addition"
UNSET = ""
"""The label for a parameter that is left at its default, and for a request that is none of the user's own."""


@dataclass(frozen=True)
class Weights:
    models: dict[str, Linear]
    """Besides the named ones, one for each "tool parameter" that examples preset."""
    everyday_words: list[str]

    @property
    def tagger(self) -> Linear:
        return self.models[TAGGER]

    def knows(self, feature: str) -> bool:
        return any(self.models[name].knows(feature) for name in (CLASSIFIER, ADDITION) if name in self.models)

    def chances(self, sample: Sample) -> dict[str, float]:
        """How likely each tool or fixed reply is. The user's own examples have the first say."""
        own = self.models[ADDITION].chances(sample) if ADDITION in self.models else {UNSET: 1.0}
        rest, stock = own.pop(UNSET), self.models[CLASSIFIER].chances(sample)
        return {label: own.get(label, 0) + rest * stock.get(label, 0) for label in stock | own}

    def _presets(self, tool: str, sample: Sample) -> dict[str, tuple[str, float]]:
        """For each parameter that the tool's examples preset, the likeliest value and its chance."""
        return {
            name.split()[1]: max(model.chances(sample).items(), key=lambda pair: pair[1])
            for name, model in self.models.items()
            if name.startswith(f"{tool} ")
        }

    def presets_of(self, tool: str, sample: Sample, least: float = SURE_OF_PRESET) -> dict[str, str]:
        """The arguments that the wording implies with at least this chance."""
        found = self._presets(tool, sample).items()
        return {
            parameter: value for parameter, (value, chance) in found if value != UNSET and chance >= least
        }

    def doubts_presets(self, tool: str, sample: Sample) -> bool:
        return any(chance < SURE_OF_PRESET for _, chance in self._presets(tool, sample).values())

    def save(self, path: Path, key: str) -> None:
        arrays = {
            f"{name}.{part}": a for name, model in self.models.items() for part, a in model.arrays.items()
        }
        unfinished = path.with_stem(uuid4().hex)
        np.savez_compressed(unfinished, key=key, everyday_words=np.array(self.everyday_words, str), **arrays)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path, key: str) -> "Weights | None":
        try:
            with np.load(path) as arrays:
                if arrays["key"] != key:
                    return None
                names = [name.removesuffix(".labels") for name in arrays if name.endswith(".labels")]
                parts = ("labels", "features", "weights")
                models = {name: Linear(*(arrays[f"{name}.{part}"] for part in parts)) for name in names}
                return cls(models, arrays["everyday_words"].tolist())
        except (OSError, KeyError, ValueError, EOFError, BadZipFile):
            return None


def fingerprint(examples: Sequence[Path]) -> str:
    # Read as text, so that a checkout with Windows line endings has the same fingerprint.
    texts = [path.read_text("utf-8", errors="replace") for path in [TRADES, *examples]]
    return hashlib.sha256("\0".join([FORMAT, *texts]).encode()).hexdigest()
