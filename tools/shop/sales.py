"""The sales table, arranged so that one product's history is a slice and a ranking is one pass."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.shop.directory import Store
from tools.shop.tables import Tables, positions
from tools.text.periods import Period

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Rows = NDArray[np.intp]

MONTH_DAYS = 30.44
DAY_SECONDS = 86_400


class Sales:
    """One array for each column. `product` and `store` are rows of the products and stores tables."""

    def __init__(self, tables: Tables) -> None:
        table, skus, stores = tables.sales, tables.products["sku"], tables.stores["store"]
        self.covered = Period(table["date"].min().date(), table["date"].max().date())
        self.day = np.empty(len(table), np.int32)
        """Days since `covered.first`."""
        np.floor_divide(table["date"].to_numpy().view(np.int64), DAY_SECONDS, self.day, casting="unsafe")
        self.day -= self.day.min()
        # The table is sorted by SKU, so only the first row of each needs looking up.
        starts = run_starts(table["sku"].array)
        sold, lengths = positions(table["sku"].iloc[starts], skus), np.diff(starts, append=len(table))
        self.product = np.repeat(sold, lengths)
        self.store = positions(table["store"], stores)
        self.units: Floats = table["units"].to_numpy()
        self.price: Floats = table["price"].to_numpy()
        self.in_stock: Flags = table["in_stock"].to_numpy()
        self.has_prices = not np.isnan(self.price).all()
        self._first_rows, self._lengths = np.zeros((2, len(skus)), np.intp)
        self._first_rows[sold], self._lengths[sold] = starts, lengths
        self._products = {sku: at for at, sku in enumerate(skus.tolist())}
        self._store_codes = {stores.iloc[at]: at for at in _present(self.store).tolist()}
        self.step_days = _step_days(np.diff(_present(self.day)))
        """Days per row: the data is daily, weekly or monthly."""
        if self.step_days == MONTH_DAYS:
            # A row stands for its whole month, whichever day it is dated.
            self.day += self.covered.first.day - 1
            first = self.covered.first.replace(day=1)
            self.covered = Period(first, (pd.Timestamp(self.covered.last) + pd.offsets.MonthEnd(0)).date())

    @property
    def last_day(self) -> date:
        return self.covered.last

    @property
    def step_name(self) -> Literal["day", "week", "month"]:
        return "day" if self.step_days == 1 else "week" if self.step_days == 7 else "month"

    def has_store(self, store: Store) -> bool:
        return store.id in self._store_codes

    def can_total(self, period: Period) -> bool:
        """Whether the period cuts no weekly or monthly row in two."""
        if self.step_days == MONTH_DAYS:
            return period.first.day == (period.last + timedelta(1)).day == 1
        return period == self.covered or period.days % self.step_days == 0

    def rows(self, skus: Sequence[str] | None, store: Store | None, period: Period) -> Rows:
        products = None if skus is None else np.array([self._products[sku] for sku in skus], np.intp)
        chosen = self.select(products, store, period)
        return np.arange(len(self.day)) if isinstance(chosen, slice) else chosen

    def from_first_row(self, period: Period) -> Period:
        """Without any first days whose week has its row before them, and would seem to sell nothing."""
        if self.step_name != "week":
            return period
        days = (self.covered.first - period.first).days % 7
        lead = Period(period.first, period.first + timedelta(days - 1))
        is_empty = 0 < lead.days < period.days and not self.day[self.select(None, None, lead)].size
        return Period(lead.last + timedelta(1), period.last) if is_empty else period

    def select(self, products: Rows | None, store: Store | None, period: Period) -> Rows | slice:
        """An index into the arrays. All of the table is a slice, which copies nothing."""
        if products is None and store is None and period == self.covered:
            return slice(None)
        among = slice(None) if products is None else self._rows_of(products)
        start = (period.first - self.covered.first).days
        days = self.day[among]
        wanted = (days >= start) & (days < start + period.days)
        if store is not None:
            wanted &= self.store[among] == self._store_codes.get(store.id, -1)
        return np.flatnonzero(wanted) if isinstance(among, slice) else among[wanted]

    def _rows_of(self, products: Rows) -> Rows:
        lengths = self._lengths[products]
        rows: Rows = np.repeat(self._first_rows[products] - (lengths.cumsum() - lengths), lengths)
        rows += np.arange(len(rows))
        return rows


def run_starts(values: NDArray[np.generic]) -> Rows:
    """Where each run of equal values begins.

    >>> run_starts(np.array([7, 7, 2, 2, 2, 9])).tolist()
    [0, 2, 5]
    """
    is_new = np.ones(len(values), bool)
    is_new[1:] = values[1:] != values[:-1]
    return np.flatnonzero(is_new)


def _present(codes: NDArray[np.int32]) -> Rows:
    seen = np.zeros(codes.max() + 1, bool)
    seen[codes] = True
    return np.flatnonzero(seen)


def _step_days(gaps: Rows) -> float:
    """Tell weekly and monthly files from the gaps between their dates, allowing for a late row."""
    usual = np.median(gaps) if len(gaps) > 1 else 1
    return MONTH_DAYS if 28 <= usual <= 31 and gaps.min() > 20 else 7 if usual == 7 else 1
