"""Cells into text, numbers and dates. A column's distinct values are parsed once each."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from math import isfinite
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from tools.importing.vocabulary import VOCABULARY, plain, words
from tools.tables import TEXT

UNKNOWN = frozenset(["", "?", *words(VOCABULARY["unknown"])])
YES, NO = frozenset(words(VOCABULARY["yes"])), frozenset(words(VOCABULARY["no"]))
CURRENCY = re.compile(r"(?:US|[ACR]|NZ)?\$|[€£¥₹₩₪₱₺]|USD|EUR|GBP|CAD|AUD|INR|CHF")

_UNIT = re.compile(r"(?:pcs?|pieces?|units?|ea|each|days?)\.?$", re.IGNORECASE)
_NEGATIVE = re.compile(r"[-−–](.+)|\((.+)\)|(.+)-")
_DIGITS = {
    point: re.compile(
        # Groups of two are the Indian lakh and crore.
        rf"\+?(?:\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d\d\d?)*[{group} '’]\d{{3}})"
        rf"(?:[{point}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}
_WEEKDAY_OR_ORDINAL = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b")
_CLEAR_DATES = ("%Y %m %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%Y %b %d", "%Y %m", "%b %Y")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def each(column: pd.Series, convert: Callable[[str], Any], dtype: str) -> pd.Series:
    """Convert each distinct value of a text column once. What is missing stays missing."""
    codes, distinct = pd.factorize(column)
    converted = pd.Series([*map(convert, distinct.tolist()), None], dtype=dtype)
    return pd.Series(converted.array.take(codes), index=column.index)


def as_text(column: pd.Series) -> pd.Series:
    """Return a column of any type as tidy, categorical text, with empty cells missing."""
    codes, distinct = pd.factorize(column.astype(TEXT) if column.dtype == object else column)
    if distinct.dtype.kind == "f":
        # One gap turns a column of whole-number ids into floats.
        distinct = pd.Index([np.format_float_positional(value, trim="-") for value in distinct.to_numpy()])
    text = distinct.astype(TEXT)
    if text.str.contains(r"[^ -~]").any():
        text = text.map(lambda cell: unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip("\0"))
    text = text.str.strip().str.replace(r'^\'([^\']*)$|^="(.*)"$', r"\1\2", regex=True)
    return _spread(text.where(text != ""), codes, column.index)


def without(column: pd.Series, pattern: str) -> pd.Series:
    """Return a categorical column with `pattern` cut from every value."""
    return _spread(column.cat.categories.str.replace(pattern, "", regex=True), column.cat.codes, column.index)


def _spread(distinct: pd.Index, codes: ArrayLike, index: pd.Index) -> pd.Series:
    return pd.Series(
        pd.Categorical(distinct, categories=distinct.dropna().unique()).take(codes, allow_fill=True),
        index=index,
    )


def parse_number(point: str, text: str) -> float | None:
    """Read a number whose decimal mark is `point`, or return None if it is not one.

    >>> parse_number(".", "($1,234.50)"), parse_number(",", "1.234,5 €"), parse_number(".", "2,50")
    (-1234.5, 1234.5, None)
    """
    text = _UNIT.sub("", CURRENCY.sub("", unicodedata.normalize("NFKC", text))).strip()
    negative = _NEGATIVE.fullmatch(text)
    digits = "".join(negative.groups("")).strip() if negative else text
    if _DIGITS[point].fullmatch(digits):
        with suppress(ValueError):
            value = float(re.sub(rf"[^\deE+\-{point}]", "", digits).replace(",", "."))
            if isfinite(value):
                return -value if negative else value
    return None


@lru_cache(maxsize=8192)
def parse_date(order: str, text: str) -> date | None:
    """Read a date, or return None if it is not one. `order` is "%d %m" or "%m %d".

    >>> parse_date("%d %m", "3/2/25"), parse_date("%d %m", "Mon, February 3rd 2025")
    (datetime.date(2025, 2, 3), datetime.date(2025, 2, 3))
    """
    if re.fullmatch(r"[345]\d{4}(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", _WEEKDAY_OR_ORDINAL.sub("", text.lower()))
    parts = " ".join(part if part.isdigit() else part[:3] for part in re.findall(r"\d+|[^\W\d]+", text))
    for spelling in (*_CLEAR_DATES, f"{order} %Y", f"{order} %y"):
        with suppress(ValueError):
            return datetime.strptime(parts, spelling).date()
    return None


def parse_choice(text: str, header: str, choices: Mapping[str, str]) -> str | None:
    """Return which of two `choices` a cell means, or None if neither.

    >>> parse_choice("No", "Discontinued", VOCABULARY["choices"]["status"])
    'active'
    """
    meanings = {word: choice for choice, listed in choices.items() for word in words(listed)}
    asked = meanings.get(plain(header).rstrip("?"), next(iter(choices)))
    other = next(choice for choice in choices if choice != asked)
    return (meanings | dict.fromkeys(YES, asked) | dict.fromkeys(NO, other)).get(plain(text))
