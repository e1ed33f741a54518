"""The periods that a shop's sales fall into, and how busy each store is on each date.

A step is the file's own unit: a day, a week or a month. A period is a week or a month, so daily
sales are gathered into weeks that end on the last day.
"""

from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.forecasting.history import ratio, running_total
from tools.forecasting.spans import ranges
from tools.shop.lags import days_behind
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop

Codes = NDArray[np.signedinteger]

MOST_PERIODS = 104
WEEKDAY_WEEKS = 52
LONGEST_CLOSURE_DAYS = 28
BUSY_LINES = 10
COMPARED_STEPS = 8
MOST_UNFINISHED = 2 / 3
"""A last period with more of the usual sales than this is taken for whole, as whole ones dip by a quarter."""


class Calendar:
    def __init__(self, shop: Shop) -> None:
        sales = shop.sales
        self.step_days = sales.step_days
        self.is_daily, self.is_monthly = sales.step_name == "day", sales.step_name == "month"
        self.period_name, self.year = ("month", 12) if self.is_monthly else ("week", 52)
        self.steps_per_period = 7 if self.is_daily else 1
        self._today = pd.Timestamp(shop.today)

        dates = pd.date_range(sales.covered.first, periods=sales.day.max() + 1)
        ago = (dates[-1] - dates).days / self.step_days
        if self.is_monthly:
            ago = 12 * (dates[-1].year - dates.year) + dates[-1].month - dates.month
        steps_ago = np.rint(ago.to_numpy()).astype(np.int32)
        self.periods = min(int(steps_ago[0]) // self.steps_per_period + 1, MOST_PERIODS)
        self.steps = self.periods * self.steps_per_period
        self.step_of_day = np.maximum(self.steps - 1 - steps_ago, -1)
        """By `Sales.day`. What is too old to matter is in step -1."""
        self._row_dates = dates[np.bincount(sales.day) > 0]

        lines, empty_shelves, units = self._by_store(shop)
        behind = days_behind(shop)
        self.is_on_file = np.arange(self.steps)[::-1] >= np.rint(behind / self.step_days)[:, None]
        """By store and step: false where a store's sales are still to come."""
        self.slip: Rows = behind % self.steps_per_period
        """By store: the days that move a late store's sales on, so that its weeks end on its own last day."""
        is_known = (lines.cumsum(axis=1) > 0) & self.is_on_file
        self.weekdays = np.ones((len(shop.stores), 1))
        """Each store's share of a period's sales in each of its steps, starting with tomorrow's weekday."""
        if self.is_daily:
            is_telling = is_known & ((lines == 0) | (lines > empty_shelves))
            self.weekdays = np.array([weekday_shares(each) for each in np.where(is_telling, units, np.nan)])
        usual = np.tile(self.weekdays, self.periods) * is_known
        closed = [self._closed(own, shares > 0) for own, shares in zip(lines, usual, strict=True)]
        self.trading: Floats = np.where(closed, 0, usual)
        """By store and step: the share of a period that it stands for, and 0 if closed or unknown."""
        up_to_date = units[self.is_on_file[:, -1]].sum(axis=0)
        self.finished = 1.0 if self.is_daily else finished_share(up_to_date, self.year)
        """How much of the last week or month had passed when the file was made."""
        self.trading[:, -1] *= self.finished

    @cached_property
    def open_share(self) -> Floats:
        """By store and period: how much of it the store traded for."""
        shares: Floats = self.trading.reshape(len(self.trading), self.periods, -1).sum(axis=2)
        return shares

    @cached_property
    def slipped_trading(self) -> Floats:
        """`trading`, with each store's moved on by its `slip`."""
        moved = zip(self.trading, self.slip.tolist(), strict=True)
        return np.array([np.pad(own, (slip, 0))[: self.steps] for own, slip in moved])

    def slipped(self, by_period: Floats, stores: Rows) -> Floats:
        """Figures for series whose stores take turns, as they stand for those stores' own weeks."""
        if not self.slip[stores].any():
            return by_period
        share = np.resize(self.slip[stores], len(by_period))[:, None] / self.steps_per_period
        moved: Floats = by_period - share * np.diff(by_period, prepend=by_period[:, :1])
        return moved

    def dates_ahead(self, steps: int) -> list[date]:
        """The next steps, dated as the file dates its rows."""
        ahead, last = range(1, steps + 1), self._row_dates[-1]
        if not self.is_monthly:
            return [(last + pd.Timedelta(days=step * self.step_days)).date() for step in ahead]
        if self._row_dates.is_month_end.all() or last.day == 31:
            return [(last + pd.offsets.MonthEnd(step)).date() for step in ahead]
        return [(last + pd.DateOffset(months=step)).date() for step in ahead]

    def period_end(self, ahead: int) -> date:
        """The last day of the period so many after the latest."""
        span = pd.offsets.MonthEnd(ahead) if self.is_monthly else pd.Timedelta(weeks=ahead)
        end: date = (self._today + span).date()
        return end

    @cached_property
    def period_edges(self) -> Floats:
        """The day before each past period and each of the next year's, counted from the last day of sales."""
        ahead = range(-self.periods, self.year + 1)
        return np.array([(self.period_end(each) - self._today.date()).days for each in ahead], float)

    def steps_at(self, days: Floats) -> Floats:
        """How many steps, from the first, have passed by days that count from the last day of sales."""
        edges = self.period_edges
        steps: Floats = np.interp(days, edges, np.arange(len(edges)) * self.steps_per_period).round(9)
        return steps

    def shares(
        self, store: Rows, start: Floats, end: Floats, slips: bool = False
    ) -> tuple[Rows, Rows, Floats]:
        """Cut spans of days into periods. Return each piece's span, period, and share of its sales."""
        weekdays, days = self.weekdays, np.column_stack([start, end])
        if slips:
            weekdays = np.array([np.roll(*each) for each in zip(weekdays, self.slip, strict=True)])
            days = days + self.slip[store, None]
        first, last = running_total(weekdays[store], self.steps_at(days)).round(9).T
        span, period = ranges(first.astype(np.intp), np.ceil(last).astype(np.intp))
        return span, period, np.minimum(last[span], period + 1) - np.maximum(first[span], period)

    def _by_store(self, shop: Shop) -> tuple[Floats, Floats, Floats]:
        """Count rows, rows with an empty shelf, and units, by store and step."""
        sales, shape = shop.sales, (len(shop.stores), self.steps)
        step, sample = self.step_of_day[sales.day], np.abs(sales.units[:: len(sales.units) // 10_000 + 1])
        # One bulk order must not make its weekday look busy.
        most = 3 * np.quantile(sample, 0.95, method="lower")
        out = ~sales.in_stock
        return (
            totals(sales.store, step, None, shape),
            totals(sales.store[out], step[out], None, shape),
            totals(sales.store, step, np.clip(sales.units, 0, most), shape),
        )

    def _closed(self, lines: Floats, usually_open: Flags) -> Flags:
        """Steps with no row at all, at a store where that is too rare or too sudden to be chance."""
        has_rows = lines > 0
        closed = np.zeros_like(has_rows)
        steps = np.flatnonzero(usually_open)
        silent = ~has_rows[steps]
        closures = np.count_nonzero(np.diff(silent.astype(int)) > 0)
        is_busy = has_rows.any() and np.quantile(lines[has_rows], 0.1) >= BUSY_LINES
        if (is_busy or closures <= len(steps) / 20) and silent.sum() <= len(steps) / 3:
            closed[steps[silent]] = True
        since_last_row = int(np.argmax(has_rows[::-1]))
        if since_last_row * self.step_days > LONGEST_CLOSURE_DAYS:
            # It may never open again, so its silence counts as no demand.
            closed[-since_last_row:] = False
        return closed


@per_shop
def calendar_of(shop: Shop) -> Calendar:
    return Calendar(shop)


def weekday_shares(units: Floats) -> Floats:
    """Each weekday's share of a week, as far as it stands out from chance. NaN is an unknown day.

    >>> weekday_shares(np.tile([0.0, 1, 1, 1, 1, 2, 4], 4))
    array([0. , 0.1, 0.1, 0.1, 0.1, 0.2, 0.4])
    """
    weeks = units.reshape(-1, 7)[-WEEKDAY_WEEKS:]
    weeks = weeks[weeks.sum(axis=1) > 0]
    shares = weeks / weeks.sum(axis=1, keepdims=True)
    if len(weeks) < 3:
        return np.full(7, 1 / 7)
    usual = shares.mean(axis=0)
    chance = shares.var(axis=0, ddof=1).mean() / len(weeks)
    # Chance alone makes the weekdays differ by three times this in under 1% of shops.
    believed = max(0.0, 1 - float(ratio(3 * chance, usual.var(ddof=1), otherwise=1)))
    pattern: Floats = usual**believed / np.sum(usual**believed)
    return pattern


def finished_share(units: Floats, year: int) -> float:
    """The share of a usual period that the last one sold, if neither chance nor the season explains it.

    >>> finished_share(np.array([400.0, 410, 390, 400, 100]), year=12)
    0.25
    """
    before = units[-COMPARED_STEPS - 1 : -1]
    if len(before) < COMPARED_STEPS / 2 or not units[-1]:
        return 1
    usual = float(np.median(before))
    chance = max(1.5 * np.median(np.abs(before - usual)), np.sqrt(usual))
    if len(last_year := units[-year - COMPARED_STEPS - 1 : -year]):
        # The file's first period has none before it, so it is compared with those after.
        around = last_year[:-1] if last_year[1:].size else units[1:COMPARED_STEPS]
        usual *= min(float(ratio(last_year[-1], np.asarray(np.median(around)), otherwise=1)), 1)
    is_short = units[-1] < min(MOST_UNFINISHED * usual, usual - 3 * chance, before.min())
    return float(units[-1] / usual) if is_short else 1


def totals(row: Codes, column: Codes, values: Floats | None, shape: tuple[int, int]) -> Floats:
    """Add up values, or count them, in a matrix. Column -1 is left out."""
    width = shape[1] + 1
    cells = row.astype(np.intp) * width
    cells += column
    cells += 1
    return np.bincount(cells, values, shape[0] * width).reshape(-1, width)[:, 1:].astype(np.float64)
