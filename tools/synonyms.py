"""Other names for the same thing."""

from functools import cache
from pathlib import Path

from tools.terms import stem

Phrase = tuple[str, ...]


def synonyms_of(*phrase: str) -> list[Phrase]:
    """
    >>> ("flashlight",) in synonyms_of("torches")
    True
    """
    return _groups().get(tuple(map(stem, phrase)), [])


@cache
def _groups() -> dict[Phrase, list[Phrase]]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    groups = [[tuple(name.split()) for name in line.split(",")] for line in lines if line[:1].isalpha()]
    return {tuple(map(stem, name)): group for group in groups for name in group}
