"""Days as numbers, counted from 1970, so that a day is a place in an array as a product or a store is."""

from datetime import date, timedelta
from functools import cache

import numpy as np
import pandas as pd

from tools.shop.sales import Flags, Rows
from tools.text.periods import DAY, Period, months_on

DAYS = 2**16
"""Enough for every day to 2149. Day 0 stands for no date."""
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
TIMES = ("day", "weekday", "week", "month", "quarter", "year")
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

_EPOCH = date(1970, 1, 1)


def day_number(day: date) -> int:
    return (day - _EPOCH).days


def day_numbers(dates: pd.Series) -> Rows:
    numbers: Rows = dates.to_numpy("datetime64[D]").astype(np.intp).clip(0, DAYS - 1)
    return numbers


def date_of(number: float) -> date:
    return _EPOCH + timedelta(int(number))


def days_in(period: Period | None) -> Flags:
    flags = np.full(DAYS, period is None)
    if period:
        flags[max(day_number(period.first), 0) : max(day_number(period.last) + 1, 0)] = True
    return flags


@cache
def starts(unit: str, first_weekday: int = 0) -> Rows:
    """For each day, the first day of its week, month, quarter or year; or else its weekday, from Monday.

    >>> date_of(starts("quarter")[day_number(date(2026, 5, 9))]), int(starts("weekday")[0])
    (datetime.date(2026, 4, 1), 3)
    """
    days = np.arange(DAYS)
    if unit in MONTHS_IN:
        months = days.astype("datetime64[D]").astype("datetime64[M]").astype(np.intp)
        firsts = (months - months % MONTHS_IN[unit]).astype("datetime64[M]")
        return firsts.astype("datetime64[D]").astype(np.intp)
    weekday = (days + _EPOCH.weekday()) % 7
    if unit == "week":
        return np.asarray(np.maximum(days - (weekday - first_weekday) % 7, 0))
    return weekday if unit == "weekday" else days


def span_of(unit: str, first: date) -> Period:
    """The whole day, week, month, quarter or year that starts on this day."""
    if unit in MONTHS_IN:
        return Period(first, months_on(first, MONTHS_IN[unit]) - DAY)
    return Period(first, first + timedelta(6 if unit == "week" else 0))


@cache
def later(months: int, days: int) -> Rows:
    """For each day, the day that is so much later."""
    dates = pd.Series(np.arange(DAYS).astype("datetime64[D]"))
    return day_numbers(dates + pd.DateOffset(months=months, days=days))


@cache
def month_lengths() -> Rows:
    """For each day, the days in its month."""
    return np.bincount(starts("month"))[starts("month")]
