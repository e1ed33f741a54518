"""Weekly or monthly totals, which would count twice beside other rows for the days that they cover."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
import pandas as pd

from tools.errors import DataError
from tools.importing.files.sheet import Array, Mask
from tools.importing.questions import Choices

REACH = pd.Timedelta(days=62)
"""How far around some dates the rows must be seen, to tell whether they are monthly."""
FEWEST_DAYS, NEARLY = 4, 0.1
"""A lone date's figures are a total if they nearly match the sum of at least so many days."""

_GAPS = {"week": (7, 7), "month": (28, 31)}


@dataclass(frozen=True)
class _Clash:
    period: str
    day: np.datetime64


def answer_on_totals(sides: Sequence[tuple[str, pd.DataFrame]], subject: str, choices: Choices) -> str | None:
    """Ask about two named sets of sales if either totals days that the other has. None if neither does."""
    for (coarse, totals), (fine, rows) in permutations(sides):
        if not (clash := _clash(totals, rows)):
            continue
        cause = (
            f"The rows in {coarse} look like totals for each {clash.period}, and those in {fine} have other "
            f"dates in the same {clash.period}s, such as {clash.day}."
        )
        options = {
            "same": "Yes, so do not join them",
            "separate": "No, add them up",
            "daily": "They are not totals: each row is one day's sales",
        }
        answer = choices.ask("totals", subject, f"{cause} Are they the same sales?", options)
        if answer == "same":
            raise DataError(
                f"{cause} They would count twice, so nothing was imported. Export both by the same period, "
                "or import one file of the whole history and replace the sales with it."
            )
        return answer
    return None


def _clash(coarse: pd.DataFrame, fine: pd.DataFrame) -> _Clash | None:
    if fine.empty or ("order" in coarse and coarse["order"].notna().all()):
        return None
    for store, dates in coarse.groupby("store", sort=False)["date"].unique().items():
        days = np.sort(np.asarray(dates, "datetime64[D]"))
        spaced = {period: days[_is_spaced(days, *gaps)] for period, gaps in _GAPS.items()}
        if len(days) > 1 and not any(map(len, spaced.values())):
            continue
        own = coarse[coarse["store"] == store]
        rivals = fine[(fine["store"] == store) & fine["sku"].isin(own["sku"].unique())]
        others = np.setdiff1d(np.asarray(rivals["date"].unique(), days.dtype), days)
        for period, totalled in spaced.items():
            if len(days) == 1 and _is_sum(own, rivals, period):
                totalled = days
            if len(covered := others[_is_covered(others, totalled, period)]):
                return _Clash(period, covered[0])
    return None


def _is_spaced(days: Array, least: int, most: int) -> Mask:
    """Which of these dates are among three that are evenly so far apart, or are the only two."""
    gaps = np.diff(days).astype(int)
    fits = (gaps >= least) & (gaps <= most)
    if len(gaps) > 1:
        fits &= np.r_[False, fits[:-1]] | np.r_[fits[1:], False]
    # Where daily rows take over from totals, the days after the last total are not part of it.
    is_close = gaps < least - 1
    is_spaced: Mask = (np.r_[False, fits] | np.r_[fits, False]) & ~np.r_[is_close, False]
    return is_spaced


def _is_covered(days: Array, totalled: Array, period: str) -> Mask:
    if period == "month":
        return np.isin(days.astype("datetime64[M]"), totalled.astype("datetime64[M]"))
    # A week may be dated by its first day or by its last.
    return np.isin(days, totalled[:, None] + np.arange(-6, 7))


def _is_sum(lone: pd.DataFrame, rivals: pd.DataFrame, period: str) -> bool:
    """One date has no spacing, so only its figures can show that it stands for a week or a month."""
    day, week = lone["date"].iloc[0], pd.Timedelta(days=6)
    month = day.to_period("M")
    weeks = [(day, day + week), (day - week, day)]
    units = lone["units"][lone["sku"].isin(rivals["sku"].unique())].sum()
    for span in weeks if period == "week" else [(month.start_time, month.end_time)]:
        within = rivals[rivals["date"].between(*span)]
        daily = within.groupby("date")["units"].sum()
        is_alike = abs(daily.sum() - units) <= NEARLY * units and units > 2 * daily.max()
        if len(daily) >= FEWEST_DAYS and is_alike:
            return True
    return False
