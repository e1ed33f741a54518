"""Text reduced to terms, so that "18V drills" and "18 volt Drill" are the same words, and their synonyms."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import Stemmer

JOINERS = frozenset("an and by color colour for in of on one ones our size some sz the to with x".split())
"""Words that tell no name from another. A name may well hold other small words: Vitamin A, Watering Can."""
FILLER = JOINERS.union(
    "a about any are as at be can could did do does from had has have how i if is it its me my or please "
    "should so something than that their them there these they this those us was we were what when where "
    "which who will would you your".split()
)

_UNITS = {
    "cl": "centilitre centiliter",
    "cm": "centimetre centimeter",
    "ft": "foot feet",
    "g": "gram gramme gr gm",
    "kg": "kilo kilogram",
    "l": "litre liter ltr lt",
    "lb": "pound",
    "m": "metre meter mtr",
    "ml": "millilitre milliliter",
    "mm": "millimetre millimeter",
    "oz": "ounce",
    "pack": "pk",
    "v": "volt",
    "w": "watt",
    "yd": "yard",
}
UNIT_SPELLINGS = {
    spelling + plural: unit
    for unit, spellings in _UNITS.items()
    for spelling in [unit, *spellings.split()]
    for plural in ("", "s")
}
_APOSTROPHE = re.compile(r"['’](?<=[a-z].)")
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_SINGULARS = {"knives": "knife", "shelving": "shelf"} | {
    f"{start}ves": f"{start}f" for start in "cal hal hoo lea loa scar shel wol".split()
}
_IRREGULAR = re.compile(f"(?:{'|'.join(_SINGULARS)})$")

Phrase = tuple[str, ...]


def unaccented(text: str) -> str:
    """In lower case too."""
    plain = text.casefold()
    if plain.isascii():
        return plain
    return "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))


def words(text: str, without: frozenset[str] = FILLER) -> list[str]:
    """Split text into lower-case words and numbers, without accents or filler.

    >>> words("the Café 2.5 litre tins")
    ['cafe', '2.5', 'l', 'tins']
    """
    found = _WORD.findall(_APOSTROPHE.sub("", unaccented(text)))
    return [
        UNIT_SPELLINGS[word] if word in UNIT_SPELLINGS and before[:1].isdigit() else word
        for before, word in zip(["", *found], found, strict=False)
        if word not in without
    ]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """
    >>> [stem(word) for word in ("knives", "bookshelves", "loaves", "scarves", "gloves", "valves")]
    ['knife', 'bookshelf', 'loaf', 'scarf', 'glove', 'valv']
    """
    singular = _IRREGULAR.sub(lambda found: _SINGULARS[found[0]], word)
    # A stemmer holds state, so threads cannot share one.
    return str(Stemmer.Stemmer("english", 0).stemWord(singular))


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def nickname_key(text: str) -> str:
    """The one form of all the ways to type a nickname.

    >>> nickname_key("the Blue Goops") == nickname_key("blue goop")
    True
    """
    return " ".join(terms(text))


def is_measure(term: str) -> bool:
    return term[0].isdigit() or term in _UNITS


def is_like_a_code(word: str, fewest_digits: int) -> bool:
    return len(word) >= fewest_digits if word.isdigit() else not word.isalpha() or word.isupper()


def synonyms_of(*phrase: str) -> list[Phrase]:
    """
    >>> ("flashlight",) in synonyms_of("torches")
    True
    """
    return _groups().get(tuple(map(stem, phrase)), [])


@cache
def _groups() -> dict[Phrase, list[Phrase]]:
    lines = Path(__file__).with_name("synonyms.txt").read_text("utf-8").splitlines()
    groups = [[tuple(name.split()) for name in line.split(",")] for line in lines if line[:1].isalpha()]
    return {tuple(map(stem, name)): group for group in groups for name in group}
