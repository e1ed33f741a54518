"""The sales table, arranged so that one product's history is a slice and a ranking is one pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.directory import Store
from tools.periods import Period

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]

MONTH_DAYS = 30.44


@dataclass(frozen=True)
class Totals:
    units: float
    """Net of returns."""
    returned: float
    at_zero_price: float
    """Net units on lines with no charge: gifts, write-offs and stock corrections."""
    revenue: float | None
    """None unless every line has a price."""


class Sales:
    def __init__(self, table: pd.DataFrame) -> None:
        dates = table["date"].to_numpy("datetime64[D]")
        self.covered = Period(dates.min().item(), dates.max().item())
        self._day = (dates - dates.min()).astype(np.int32)
        self._sku, skus = pd.factorize(table["sku"])
        self._store, stores = pd.factorize(table["store"])
        self._units = table["units"].to_numpy()
        self._price = table["price"].to_numpy()
        self._in_stock = table["in_stock"].to_numpy()
        self._skus: list[str] = skus.tolist()
        self._store_codes = {store: code for code, store in enumerate(stores)}
        starts = np.searchsorted(self._sku, np.arange(len(skus) + 1))
        self._slices = {sku: (starts[code], starts[code + 1]) for code, sku in enumerate(self._skus)}
        self.step_days = _step_days(np.diff(np.flatnonzero(np.bincount(self._day))))
        """Days per row: the data is daily, weekly or monthly."""
        self._steps = round(int(self._day.max()) / self.step_days) + 1
        self._first_row_day = 0
        if self.step_days == MONTH_DAYS:
            # A row stands for its whole month, whichever day it is dated.
            self._first_row_day = self.covered.first.day - 1
            self._day += self._first_row_day
            first = self.covered.first.replace(day=1)
            self.covered = Period(first, (pd.Timestamp(self.covered.last) + pd.offsets.MonthEnd(0)).date())

    @property
    def last_day(self) -> date:
        return self.covered.last

    def has_store(self, store: Store) -> bool:
        return store.id in self._store_codes

    def can_total(self, period: Period) -> bool:
        """Whether the period cuts no weekly or monthly row in two."""
        if self.step_days == MONTH_DAYS:
            return period.first.day == (period.last + timedelta(1)).day == 1
        return period == self.covered or period.days % self.step_days == 0

    def totals(self, skus: Sequence[str] | None, store: Store | None, period: Period) -> Totals:
        rows = self._rows(skus, store, period)
        units, price = self._units[rows], self._price[rows]
        revenue = float(units[units != 0] @ price[units != 0])
        return Totals(
            units=float(units.sum()),
            returned=float(-units[(units < 0) & (price != 0)].sum()),
            at_zero_price=float(units[price == 0].sum()),
            revenue=None if np.isnan(revenue) or not len(rows) else revenue,
        )

    def by_product(self, store: Store | None, period: Period) -> dict[str, tuple[float, float]]:
        """Net units and revenue of each product ever sold. Revenue is NaN where a line has no price."""
        rows = self._rows(None, store, period)
        codes, units = self._sku[rows], self._units[rows]
        takings = np.where(units != 0, units * self._price[rows], 0)
        sums = (np.bincount(codes, values, len(self._skus)).tolist() for values in (units, takings))
        return dict(zip(self._skus, zip(*sums, strict=True), strict=True))

    def series(self, sku: str, store: Store) -> Floats:
        """Net units per step up to the last day, with NaN where the shelf was empty."""
        rows = self._rows([sku], store, self.covered)
        steps = np.rint((self._day[rows] - self._first_row_day) / self.step_days).astype(np.intp)
        series = np.bincount(steps, self._units[rows], self._steps).astype(np.float64)
        series[steps[~self._in_stock[rows]]] = np.nan
        return series

    def _rows(self, skus: Sequence[str] | None, store: Store | None, period: Period) -> Rows:
        if skus is None:
            rows = np.arange(len(self._day))
        else:
            rows = np.concatenate([np.arange(*self._slices.get(sku, (0, 0))) for sku in skus])
        start = (period.first - self.covered.first).days
        days = self._day[rows]
        wanted = (days >= start) & (days < start + period.days)
        if store is not None:
            wanted &= self._store[rows] == self._store_codes.get(store.id, -1)
        chosen: Rows = rows[wanted]
        return chosen


def _step_days(gaps: Rows) -> float:
    """Tell weekly and monthly files from the gaps between their dates, allowing for a late row."""
    usual = np.median(gaps) if len(gaps) > 1 else 1
    return MONTH_DAYS if 28 <= usual <= 31 and gaps.min() > 20 else 7 if usual == 7 else 1
