"""Sizes and containers as people say them, rewritten as products' names hold them."""

import re
from collections.abc import Iterator

from tools.text.numbers import NUMBER_WORDS, said_number
from tools.text.terms import UNIT_SPELLINGS

_UNIT = "|".join([*UNIT_SPELLINGS, "gal", "gallons?", "quarts?", "inch", "inches"])
_SAID = "|".join([*NUMBER_WORDS, "hundred", "thousand", "half", "quarter", "an?"])
_SIZE = re.compile(
    rf"(?<![\w./])((?:\d+ (?=and))?(?:(?:{_SAID}|and|of)[ -]){{1,6}}|\d*[.,/]\d+ ?)({_UNIT})\b"
)
_FRACTION = re.compile(r"(?:(.+) and )?(?:an? |one )?(half|quarter)(?: of)?(?: an?)?")
_PARTS = {"three quarter": "3/4", "quarter": "1/4", "half": "1/2", "full": "4/4"}
_PART_SIZE = re.compile(r"\b(three[ -]quarter|quarter|half|full)s?[ -]sized?\b")
_PLURAL_NUMBER = re.compile(r"(?<=\d)'?s\b")
_IN_DIGITS = re.compile(rf"(?<![\w./])(\d+(?:\.\d+)?)[ -]?({_UNIT})\b")
_OTHER_UNITS: dict[str, list[tuple[str, float]]] = {
    "l": [("ml", 1000), ("cl", 100)],
    "ml": [("l", 0.001), ("cl", 0.1)],
    "cl": [("l", 0.01), ("ml", 10)],
    "kg": [("g", 1000)],
    "g": [("kg", 0.001)],
    "m": [("cm", 100), ("mm", 1000)],
    "cm": [("m", 0.01), ("mm", 10)],
    "mm": [("m", 0.001), ("cm", 0.1)],
}
_CONTAINER = (
    "(?:bag|bale|bottle|box|bucket|bundle|can|canister|carton|case|crate|drum|jar|length|packet|pack|pair|"
    "piece|pot|pouch|reel|roll|sachet|sack|sheet|tin|tray|tub|tube|unit)(?:e?s)?"
)
_HOLDING = re.compile(rf"(?<!\d )(?<![\w-]){_CONTAINER} of (?!\d+$)")
_AFTER_A_SIZE = re.compile(rf"(\d ?(?:{_UNIT})) {_CONTAINER}\b(?: of\b)?")
_AT_THE_END = re.compile(rf"(.+?) (?:in )?({_CONTAINER})((?: \d[\d.]* ?[a-z]*)?)")


def in_digits(phrase: str) -> str:
    """
    >>> [in_digits(each) for each in ("five kilo rice", "half a litre", "oil 2,5 ltr", "five spice")]
    ['5 kilo rice', '0.5 litre', 'oil 2.5 ltr', 'five spice']
    >>> in_digits("half-size cello"), in_digits("the 12s")
    ('1/2 cello', 'the 12')
    """

    def rewritten(size: re.Match[str]) -> str:
        words = size[1].replace("-", " ").strip()
        said = re.sub("^(?:(?:of|and) )*", "", words)
        part = _FRACTION.fullmatch(said)
        value = said_number(part[1] or "0" if part else said)
        if not said or value is None or (size[2].startswith("inch") and "/" in said):
            return size[0]
        fraction = {"half": 0.5, "quarter": 0.25}[part[2]] if part else 0
        return f"{words.removesuffix(said)}{value + fraction:g} {size[2]}"

    phrase = _PART_SIZE.sub(lambda size: _PARTS[size[1].replace("-", " ")], _PLURAL_NUMBER.sub("", phrase))
    return _SIZE.sub(rewritten, phrase)


def in_other_units(phrase: str) -> Iterator[str]:
    """
    >>> list(in_other_units("0.5 kilo oats"))
    ['500 g oats']
    """
    for size in _IN_DIGITS.finditer(phrase):
        for unit, scale in _OTHER_UNITS.get(UNIT_SPELLINGS.get(size[2], ""), []):
            yield f"{phrase[: size.start()]}{float(size[1]) * scale:g} {unit}{phrase[size.end() :]}"


def unpacked(phrase: str) -> str:
    """Leave out the containers that cannot be the thing itself.

    >>> unpacked("tins of white paint"), unpacked("paint 5l tin"), unpacked("tool box")
    ('white paint', 'paint 5l', 'tool box')
    """
    return _HOLDING.sub("", _AFTER_A_SIZE.sub(r"\1", phrase))


def last_container(phrase: str) -> tuple[str, str] | None:
    """Split "paint tins" into the contents and the container. A "tool box" splits too, so check it."""
    found = _AT_THE_END.fullmatch(phrase)
    return (found[1] + found[3], found[2]) if found else None
