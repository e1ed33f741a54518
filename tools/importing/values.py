"""One cell's text into a date or a choice."""

import re
from calendar import monthrange
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta

from tools.importing.vocabulary import VOCABULARY, plain, words
from tools.text.numbers import parse_number

UNKNOWN = frozenset(["", "?", *words(VOCABULARY["unknown"])])
YES, NO = frozenset(words(VOCABULARY["yes"])), frozenset(words(VOCABULARY["no"]))

_DATE_FILLER = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_YEARS = range(1970, 2100)

MONTHS = {word: number for number, listed in enumerate(VOCABULARY["months"], 1) for word in words(listed)}
TIME_OF_DAY = r"(?:T|,?\s+(?:at )?)\d{1,2}:\d\d.*$"
DAMAGED = r"\d(?:[.,]\d+)?e\+\d+"
"""What a spreadsheet makes of a long code."""


def is_unknown(text: str) -> bool:
    return plain(text) in UNKNOWN


def any_number(text: str) -> float | None:
    """Read a number in whichever way it can be, to judge a column by and not to import it."""
    text = text.rstrip("%")
    return number if (number := parse_number(".", text)) is not None else parse_number(",", text)


def parse_date(order: str, text: str) -> date | None:
    """Read a date, or return None if it is not one. `order` is "day-first" or "month-first".

    A week or a month is read as its first day.

    >>> parse_date("day-first", "3/2/25"), parse_date("day-first", "Mon, February 3rd 2025")
    (datetime.date(2025, 2, 3), datetime.date(2025, 2, 3))
    """
    text = text.lower()
    if re.fullmatch(r"[345]\d{4}(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    with suppress(ValueError, KeyError, OverflowError):
        if week := re.fullmatch(r"(\d{4})[- ]?w(\d\d?)", text):
            day = date.fromisocalendar(int(week[1]), int(week[2]), 1)
        else:
            year, month, day_of_month = _date_parts(order, text)
            day = date(_full_year(year), int(month), int(day_of_month))
        if day.year in _YEARS:
            return day
    return None


def month_end(text: str) -> str:
    """Return the last day of an expiry that names only its month, or else the text as it is.

    >>> month_end("02/28"), month_end("Nov-2027"), month_end("2027-11-05")
    ('2028-02-29', '2027-11-30', '2027-11-05')
    """
    whole = re.sub(r"^(\w+\W)(\d\d)$", r"\g<1>20\2", text) if not text[:4].isdigit() else text
    if len(re.findall(r"\w+", whole)) != 2 or not (first := parse_date("day-first", whole)):
        return text
    return str(first.replace(day=monthrange(first.year, first.month)[1]))


def _date_parts(order: str, text: str) -> tuple[str, str, str]:
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", _DATE_FILLER.sub("", text))
    figures = re.findall(r"\d+", text)
    months = [str(MONTHS[plain(word)]) for word in re.findall(r"[^\W\d_]+", text)]
    match months, figures:
        case [], [year, month, day] if len(year) == 4:
            return year, month, day
        case [], [first, second, year]:
            return (year, second, first) if order == "day-first" else (year, first, second)
        case ([], [year, month]) | ([month], [year]) if len(year) == 4:
            return year, month, "1"
        case [], [month, year] if len(year) == 4:
            return year, month, "1"
        # A spreadsheet shows a month as Jan-25, while Jan 25 is a day.
        case [month], [year] if re.search(r"[-']\d\d$", text):
            return year, month, "1"
        case [month], [first, second]:
            return (first, month, second) if len(first) == 4 else (second, month, first)
    raise ValueError(text)


def _full_year(year: str) -> int:
    if len(year) != 2:
        return int(year)
    # Years ahead, two digits are more likely the day of a date that starts with its year.
    return int(year) + (2000 if int(year) <= date.today().year % 100 + 2 else 1900)


def parse_choice(text: str, header: str, choices: Mapping[str, str]) -> str | None:
    """Return which of two `choices` a cell means, or None if neither.

    >>> parse_choice("No", "Discontinued", VOCABULARY["choices"]["status"])
    'active'
    """
    meanings = {word: choice for choice, listed in choices.items() for word in words(listed)}
    asked = meanings.get(plain(header).rstrip("?"), next(iter(choices)))
    other = next(choice for choice in choices if choice != asked)
    return (meanings | dict.fromkeys(YES, asked) | dict.fromkeys(NO, other)).get(plain(text))
