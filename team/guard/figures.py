"""The figures in a sentence, each with its unit and the words that say what it measures."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from team.guard.wording import MARK, content
from tools.text.numbers import said_number

MONEY, PERCENT, TIMES = "$", "%", "times"
ROUGHLY, LOOSELY, BEYOND = 0.1, 0.15, 0.25
"""How far off a figure may be after "about", as a fraction in words, and after "over" or "under"."""

WHOLE = "of the "
"""Stands before the 10 of "3 of 10"."""

_UNITS = {
    PERCENT: r"%|per ?cent|(?:percentage )?points?",
    MONEY: "dollars?|bucks|euros?",
    TIMES: r"times(?= (?:as|the|more|that|its|what)\b)|x(?! ?\d)",
    "in-lb": "in-lbs?|inch-pounds?",
    "sq ft": r"sq\.? ft|square f(?:ee|oo)t",
    "inch": "inch(?:es)?",
    "ft": "ft|f(?:ee|oo)t",
    "lb": "lbs?|pounds?",
    "kg": "kgs?|kilo(?:gram)?s?",
    "v": "v|volts?",
    "w": "w|watts?",
    "oz": "oz|ounces?",
    "gal": "gal(?:lon)?s?",
    "m": "m|met(?:re|er)s?",
    "l": "l|lit(?:re|er)s?",
    **{unit: f"{unit}s?" for unit in "second minute hour day week month year mile amp grade".split()},
    **{unit: unit for unit in "mm cm km ml g k p ah cfm mph psi rpm".split()},
}
_HEDGES = {
    "about": "about|around|roughly|approximately|approx|nearly|almost|some|close to|~",
    "loosely": "loosely",
    "over": "over|above|more than|exceeds?|exceeding|upwards of",
    "under": "under|below|less than|fewer than",
}
_FIGURE = re.compile(
    rf"(?:(?<!\w)(?P<hedge>{'|'.join(_HEDGES.values())}) ?)?(?P<sign>(?<![\w%])[-−])?(?P<currency>[$£€])?"
    r"(?P<number>\d+/[1-9]\d*|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)"
    rf"(?:[ -]?(?P<unit>{'|'.join(_UNITS.values())})(?![a-z]))?"
)
_TURNS = re.compile(
    r"\b(?:at|for|with|from|is|are|has|have|to|by|in the|over the|during|adds?|saves?)\b|[(:]"
)
_PLURAL = re.compile(r" (?:of (?:the|our|these) )?(?:[a-z-]+ )?(?!units|\w*ss\b)[a-z]{3,}s\b")
_EMPTY = {"unit", "item", "up"}
_PHRASE_END = re.compile(r"\b(?:of|in|on|at|to|for|by|from|is|are|was|were)\b")
_MORE = (
    "more|less|extra|apart|ahead|behind|further|longer|shorter|faster|slower|later|sooner|better|worse"
    "|premium|savings?|difference|gap|separates?"
)
_GAP_AFTER = re.compile(
    rf" ?(?:(?!and|but|or)\S+ )?(?:{_MORE})\b(?! than \W?\d)| (?:above|below) (?:the|its)\b"
)
_GAP_BEFORE = re.compile(
    r"\b(?:saves?|gives up|saving of|difference|gap|extra|by(?! up to)|upward|downward|adds?(?! up))\b"
    r"(?!.*\b(?:from|to|at|with)\b)"
)
_PART_OF = re.compile(r" (?:\S+ )?(?:out )?of (?:the |its |their |all )?")


@dataclass(frozen=True)
class Figure:
    written: str
    value: float
    unit: str = ""
    currency: str = ""
    hedge: str = ""
    before: str = ""
    after: str = ""
    """The words on each side, up to those of the next figure."""
    is_part: bool = False
    opens_range: bool = False

    @cached_property
    def words(self) -> set[str]:
        return content(f"{self.before} {self.after}") - _EMPTY

    @cached_property
    def measure(self) -> str:
        """The nearest measure that the field knows of."""
        close = " ".join(_TURNS.split(self.after)[0].split()[:3])
        found = [*_measures(close), *reversed(_measures(self.before)), *_measures(self.after)]
        return found[0] if found else ""

    @cached_property
    def counts_something(self) -> bool:
        """Whether a noun or a measure comes straight after it, so that it needs no unit."""
        return bool(
            re.match(rf" (?!(?:in|to|and|before|against|at|for|on|each|now)\b)[a-z{MARK}]", self.after)
        )

    @cached_property
    def counted(self) -> set[str]:
        """The words straight after it, such as "open lines"."""
        return content(_PHRASE_END.split(" ".join(self.after.split()[:2]))[0]) - _EMPTY

    @cached_property
    def counts_plural(self) -> bool:
        """Whether it counts things other than units, as in "3 late suppliers"."""
        return not self.unit and bool(_PLURAL.match(self.after))

    @cached_property
    def per(self) -> str:
        """The unit that it is a rate of, as in "8 bags a week"."""
        found = re.match(r" ?(?:\S+ )?(?:a|per|each) (\w+)", self.after)
        return min(units_in(found[1]), default="") if found else ""

    @cached_property
    def is_gap(self) -> bool:
        """Whether it is the difference between two things, as in "30 less"."""
        return bool(_GAP_AFTER.match(self.after) or _GAP_BEFORE.search(self.before))

    def stands_for(self, value: float) -> bool:
        """Whether this is the value, or a fair rounding of it."""
        whole, _, places = self.written.replace(",", "").partition(".")
        off, size = abs(value - self.value), abs(self.value)
        if self.hedge == "over" and self.unit == TIMES:
            return self.value <= value < self.value + 1
        if self.hedge == "over":
            return value > 0 and self.value <= value <= (self.value * (1 + BEYOND) or value)
        if self.hedge == "under":
            return self.value * (1 - BEYOND) <= value < self.value
        if self.hedge == "loosely":
            return off <= LOOSELY * min(size, 100 - size)
        zeros = len(whole) - len(whole.rstrip("0")) if self.hedge else 0
        step = 10.0 ** (-len(places) or zeros)
        if self.hedge and not places and whole.endswith("5") and size > 20:
            step = 5
        return off < 1e-9 or ("/" not in whole and off <= step / 2 and off <= ROUGHLY * size)


def figures(clause: str) -> list[Figure]:
    """Read a clause that a `Lexicon` has been applied to.

    >>> [(f.value, f.unit, f.measure) for f in figures("12 §on_hand at a §price of $4.50")]
    [(12.0, '', '§on_hand'), (4.5, '$', '§price')]
    """
    found = list(_FIGURE.finditer(clause))
    edges = [0, *(edge for match in found for edge in match.span()), len(clause)]
    first, *between = [clause[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    sides = [first, *(side for words in between[:-1] for side in _shared_out(words)), *between[-1:]]
    read = [_figure(match, *sides[2 * at : 2 * at + 2]) for at, match in enumerate(found)]
    for at, words in enumerate(between[:-1]):
        # In "3 of 10 were late", it is the 3 that were late.
        if _PART_OF.fullmatch(words) and read[at].unit == read[at + 1].unit and MARK not in words:
            part, whole = read[at : at + 2]
            read[at] = replace(part, after=whole.after, is_part=True)
            read[at + 1] = replace(whole, before=WHOLE, after=re.sub(rf"{MARK}\w+", "", whole.after))
        elif words.strip() in ("to", "or", "-", "–"):
            low, high = read[at : at + 2]
            read[at] = replace(low, unit=low.unit or high.unit, after=high.after, opens_range=True)
    return read


def units_in(text: str) -> set[str]:
    return {unit for unit, pattern in _UNITS.items() if re.search(rf"(?<![a-z'])(?:{pattern})(?!\w)", text)}


def _shared_out(words: str) -> tuple[str, str]:
    """Words between two figures are the first one's until the clause turns to the second."""
    turn = _TURNS.search(words) or re.search(rf"\bin {MARK}\w+ $", words)
    turn = re.search(r"\b(?:an? extra|the other|the top|across(?: the)?) $", words) or turn
    return (words[: turn.start()], words[turn.start() :]) if turn else (words, "")


def _figure(found: re.Match[str], before: str, after: str) -> Figure:
    value = (said_number(found["number"]) or 0.0) * (-1 if found["sign"] else 1)
    unit, hedge = _key(_UNITS, found, "unit"), _key(_HEDGES, found, "hedge")
    if not found["currency"]:
        return Figure(found["number"], value, unit, "", hedge, before, after)
    if unit == "k":
        return Figure(
            f"{value * 1000:.0f}", value * 1000, MONEY, found["currency"], hedge or "about", before, after
        )
    return Figure(found["number"], value, MONEY, found["currency"], hedge, before, after)


def _key(patterns: dict[str, str], found: re.Match[str], group: str) -> str:
    start, end = found.span(group)
    matches = (
        (key, re.compile(rf"(?:{pattern})(?![a-z])").match(found.string, start))
        for key, pattern in patterns.items()
    )
    return next((key for key, match in matches if match and match.end() == end), "") if found[group] else ""


def _measures(text: str) -> list[str]:
    return re.findall(rf"{MARK}\w+", text)
