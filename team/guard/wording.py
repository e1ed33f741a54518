"""Facts and prose brought to one spelling, so that they can be compared."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from tools.text.numbers import NUMBER_WORDS, SCALES, said_number
from tools.text.terms import terms

MARK = "§"
"""Starts a measure's name once it has replaced the words that stood for it."""

_DIGIT, _SCALE = rf"(?:{'|'.join(NUMBER_WORDS)})\b", rf"(?:{'|'.join(SCALES)})\b"
_SPELT = re.compile(
    rf"\b(?:(?:(?:half )?a|\d+(?:\.\d+)?) {_SCALE}|{_DIGIT})"
    rf"(?:[ -](?:{_DIGIT}|{_SCALE})|(?:(?<=hundred)|(?<=thousand)) and {_DIGIT})*"
)
_PARTS = {"third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_FRACTION = re.compile(
    r"(?P<bound>(?:than|over|under) )?(?<![\d.,/$])\b(?P<part>a|one|[1-9])"
    rf"(?:[ -](?P<name>{'|'.join(_PARTS)})s?(?= of (?!an? ))"
    r"|(?<!a)(?: (?!\w*s\b)[a-z]+)? in (?P<whole>[2-9]|10|20)\b(?![.,/]\d| (?:day|week|month|store|shop)))"
)
_MONTH = (
    r"(Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b(?:(?:{_DAY} (?:to|and) )?{_DAY} (?:of )?)?{_MONTH}(?: {_DAY}(?![,.]\d))?(?:,? (\d{{4}})\b)?"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”]?\s+|\n+")

Date = frozenset[str]
"""Those of a day, month and year that were given."""


@dataclass(frozen=True)
class Lexicon:
    """A field's ways of saying the same thing, as regular expressions by the wording that they mean."""

    synonyms: Mapping[str, str]
    measures: Mapping[str, str]

    def apply(self, text: str) -> str:
        text = _SPELT.sub(_in_digits, text.lower())
        text = _FRACTION.sub(_in_percent, text)
        for wording, pattern in self.synonyms.items():
            text = re.sub(rf"\b(?:{pattern})(?!\w)", wording, text)
        for measure, pattern in self.measures.items():
            text = re.sub(rf"(?<!{MARK})\b(?:{pattern})(?!\w)", MARK + measure.replace(" ", "_"), text)
        return text


def plain(text: str) -> str:
    """Text as a reader sees it: without Markdown, invisible characters or look-alike forms."""
    shown = re.sub(r"\\(.)|[*`]", r"\1", unicodedata.normalize("NFKC", text))
    seen = "".join(c for c in shown if unicodedata.category(c) not in ("Cf", "Co"))
    return seen.translate(str.maketrans("’⁄‐", "'/-"))


def sentences(text: str) -> list[str]:
    unnumbered = re.sub(r"(?m)^[> ]*(?:\d{1,2}[.)]|-) ", "", text)
    return [sentence for sentence in _SENTENCE_END.split(unnumbered) if sentence.strip()]


def dates(text: str) -> list[Date]:
    """
    >>> [sorted(date) for date in dates("from 2 to 31 December 2026")]
    [['2', '2026', 'Dec'], ['2026', '31', 'Dec']]
    """
    return [
        frozenset(filter(None, [day, month[:3], year]))
        for first, before, month, after, year in _DATE.findall(text)
        for day in [*filter(None, [first]), before or after]
    ]


def without_dates(text: str) -> str:
    return _DATE.sub("when", text)


def content(text: str) -> set[str]:
    """The terms of a text, with each measure as one term."""
    measure = rf"{MARK}\w+"
    return {*re.findall(measure, text), *terms(re.sub(measure, " ", text))}


def _in_percent(found: re.Match[str]) -> str:
    part = int(found["part"]) if found["part"].isdigit() else 1
    whole = _PARTS[found["name"]] if found["name"] else int(found["whole"])
    return f"{found['bound'] or 'loosely '}{100 * part / whole:.0f}%" if part < whole else found[0]


def _in_digits(found: re.Match[str]) -> str:
    if (value := said_number(found[0])) is None:
        return " ".join(str(NUMBER_WORDS.get(each, each)) for each in re.split(r"[ -]", found[0]))
    # Alone, "one" is as often a pronoun as a number.
    return "one" if found[0] == "one" else f"{value:.12g}"
