"""A shop's sales are all daily, all weekly or all monthly, as figures take each row for one period."""

import numpy as np
import pandas as pd

from tools.errors import DataError
from tools.importing.files.sheet import Array
from tools.importing.merging.updates import by_sku_and_date
from tools.importing.questions import Choices
from tools.shop.sales import DAY_SECONDS

TOPIC, SUBJECT = "periods", "the sales"
KEY = f"{TOPIC} in {SUBJECT}"
FEWEST_GAPS = 3
"""So many even gaps in a row are totals, and so many short ones are daily sales."""
SHORT_GAP, PART_MONTH = 3, 20

_GAPS = {"week": (7, 7), "month": (28, 31)}
_GOLDEN = 0.6180339887


def in_one_period(sales: pd.DataFrame, choices: Choices, notes: list[str]) -> pd.DataFrame:
    """Where totals stand beside rows of another length, offer to spread them over their days."""
    if sales.empty:
        return sales
    stores, names = pd.factorize(sales["store"])
    days = sales["date"].to_numpy().view(np.int64) // DAY_SECONDS
    first = days.min()
    days -= first
    is_open = np.zeros((len(names), days.max() + 1), bool)
    is_open[stores, days] = True
    dates = [np.flatnonzero(each) + first for each in is_open]
    runs = {
        (at, period): run for at, own in enumerate(dates) for period in _GAPS if len(run := _run(own, period))
    }
    periods = {period for _, period in runs}
    if len(periods) + any(map(_is_daily, dates)) < 2:
        return sales
    ((store, period), run), *_ = runs.items()
    cause = (
        f"The sales of store {names[store]!r} from {np.datetime64(int(run[0]), 'D')} look like totals for "
        f"each {period}, and other sales do not. Every figure needs rows of one length."
    )
    spread = "Spread each total evenly over its"
    weekly = {
        "starts": f"{spread} days; a week starts on its date",
        "ends": f"{spread} days; a week ends on its date",
    }
    options = {"stop": "Import nothing", **(weekly if "week" in periods else {"spread": f"{spread} month"})}
    options["daily"] = "They are not totals: each row is one day's sales"
    answer = choices.ask(TOPIC, SUBJECT, f"{cause} What should be done?", options)
    if answer == "daily":
        return sales
    if answer == "stop":
        raise DataError(
            f"{cause} Nothing was imported. Export the whole history by one period, and replace the sales."
        )
    starts, lengths = np.zeros((2, *is_open.shape), np.int64)
    for (store, period), run in runs.items():
        totals, start, length = _spans(dates[store], run, period, answer == "ends")
        starts[store, totals - first], lengths[store, totals - first] = start, length
    last = np.datetime64(int((starts + lengths).max()) - 1, "D")
    notes.append(
        f"The totals up to {last} were spread evenly over their days. Their sums are as before, but the "
        "sales of any one of those days are an estimate."
    )
    return _spread(sales, starts[stores, days], lengths[stores, days])


def _run(dates: Array, period: str) -> Array:
    """The dates that begin a run of gaps of that length."""
    gaps, (least, most) = np.diff(dates), _GAPS[period]
    fits = np.r_[0, np.cumsum((gaps >= least) & (gaps <= most))]
    starts: Array = dates[np.flatnonzero(fits[FEWEST_GAPS:] - fits[:-FEWEST_GAPS] == FEWEST_GAPS)]
    return starts


def _is_daily(dates: Array) -> bool:
    """One short gap among totals is a late row, unless it is the latest."""
    gaps = np.diff(dates)
    is_cut_short = gaps[-1:] <= (PART_MONTH if len(_run(dates, "month")) else SHORT_GAP)
    return bool((gaps <= SHORT_GAP).sum() >= FEWEST_GAPS or is_cut_short.any())


def _spans(dates: Array, run: Array, period: str, by_last_day: bool) -> tuple[Array, Array, Array]:
    """Which of a store's dates are totals, and the first day and the length of each."""
    if period == "week":
        room = np.diff(dates, prepend=dates[0] - 7) if by_last_day else np.diff(dates, append=dates[-1] + 7)
        totals = dates[(room >= 7) & np.isin(dates % 7, run % 7)]
        return totals, totals - 6 * by_last_day, np.full(len(totals), 7)
    every = dates.astype("datetime64[D]").astype("datetime64[M]")
    months, at, rows = np.unique(every, return_index=True, return_counts=True)
    start, end = ((months[rows == 1] + more).astype("datetime64[D]").astype(np.int64) for more in (0, 1))
    totals = dates[at[rows == 1]]
    if np.isin(run + 1, end).all():
        # Where totals are dated at their months' ends, an earlier date is a month so far.
        end = totals + 1
    return totals, start, end - start


def _spread(sales: pd.DataFrame, starts: Array, lengths: Array) -> pd.DataFrame:
    """Whole units stay whole. A row whose length is 0 stays as it is."""
    totals = np.flatnonzero(lengths)
    rows = np.repeat(totals, lengths[totals])
    day = np.arange(len(rows)) - np.repeat(lengths[totals].cumsum() - lengths[totals], lengths[totals])
    units = sales["units"].to_numpy()[rows]
    # Each row starts at another point, so that the odd units do not all fall on one weekday.
    rate, offset = units / lengths[rows], rows * _GOLDEN % 1
    share = np.where(units % 1, rate, np.floor(rate * (day + 1) + offset) - np.floor(rate * day + offset))
    dates = ((starts[rows] + day) * DAY_SECONDS).astype("datetime64[s]")
    daily = sales.take(rows).assign(date=dates, units=share)
    is_told = (share != 0) | ~daily["in_stock"] | ((units == 0) & (day == 0))
    joined = pd.concat([sales[lengths == 0], daily[is_told]], ignore_index=True)
    return by_sku_and_date(joined, np.arange(len(joined)))
