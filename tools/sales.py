"""The sales table, arranged so that one product's history is a slice and a ranking is one pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.directory import Store
from tools.periods import Period
from tools.tables import Tables, positions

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
    """One array for each column. `product` and `store` are rows of the products and stores tables."""

    def __init__(self, tables: Tables) -> None:
        table, skus, stores = tables.sales, tables.products["sku"], tables.stores["store"]
        dates = table["date"].to_numpy("datetime64[D]")
        self.covered = Period(dates.min().item(), dates.max().item())
        self.day = (dates - dates.min()).astype(np.int32)
        """Days since `covered.first`."""
        self.product = positions(table["sku"], skus)
        self.store = positions(table["store"], stores)
        self.units = table["units"].to_numpy()
        self.price = table["price"].to_numpy()
        self.in_stock = table["in_stock"].to_numpy()
        self._skus: list[str] = skus.tolist()
        self._store_codes = {stores.iloc[at]: at for at in np.flatnonzero(np.bincount(self.store))}
        starts = np.flatnonzero(np.diff(self.product, prepend=-1, append=-1)).tolist()
        self._slices = {self._skus[self.product[start]]: (start, end) for start, end in pairwise(starts)}
        self.step_days = _step_days(np.diff(np.flatnonzero(np.bincount(self.day))))
        """Days per row: the data is daily, weekly or monthly."""
        self._steps = round(int(self.day.max()) / self.step_days) + 1
        self._first_row_day = 0
        if self.step_days == MONTH_DAYS:
            # A row stands for its whole month, whichever day it is dated.
            self._first_row_day = self.covered.first.day - 1
            self.day += self._first_row_day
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
        rows = self.rows(skus, store, period)
        units, price = self.units[rows], self.price[rows]
        revenue = float(units[units != 0] @ price[units != 0])
        return Totals(
            units=float(units.sum()),
            returned=float(-units[(units < 0) & (price != 0)].sum()),
            at_zero_price=float(units[price == 0].sum()),
            revenue=None if np.isnan(revenue) or not len(rows) else revenue,
        )

    def by_product(self, store: Store | None, period: Period) -> dict[str, tuple[float, float]]:
        """Net units and revenue of each product. Revenue is NaN where a line has no price."""
        rows = self.rows(None, store, period)
        codes, units = self.product[rows], self.units[rows]
        takings = np.where(units != 0, units * self.price[rows], 0)
        sums = (np.bincount(codes, values, len(self._skus)).tolist() for values in (units, takings))
        return dict(zip(self._skus, zip(*sums, strict=True), strict=True))

    def series(self, sku: str, store: Store) -> Floats:
        """Net units per step up to the last day, with NaN where the shelf was empty."""
        rows = self.rows([sku], store, self.covered)
        steps = np.rint((self.day[rows] - self._first_row_day) / self.step_days).astype(np.intp)
        series = np.bincount(steps, self.units[rows], self._steps).astype(np.float64)
        series[steps[~self.in_stock[rows]]] = np.nan
        return series

    def rows(self, skus: Sequence[str] | None, store: Store | None, period: Period) -> Rows:
        if skus is None:
            rows = np.arange(len(self.day))
        else:
            rows = np.concatenate([np.arange(*self._slices.get(sku, (0, 0))) for sku in skus])
        start = (period.first - self.covered.first).days
        days = self.day[rows]
        wanted = (days >= start) & (days < start + period.days)
        if store is not None:
            wanted &= self.store[rows] == self._store_codes.get(store.id, -1)
        chosen: Rows = rows[wanted]
        return chosen


def _step_days(gaps: Rows) -> float:
    """Tell weekly and monthly files from the gaps between their dates, allowing for a late row."""
    usual = np.median(gaps) if len(gaps) > 1 else 1
    return MONTH_DAYS if 28 <= usual <= 31 and gaps.min() > 20 else 7 if usual == 7 else 1
