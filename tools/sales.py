"""The sales table, arranged so that one product's history is a slice and a ranking is one pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.directory import Store
from tools.periods import Period

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]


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
        gaps = np.diff(np.flatnonzero(np.bincount(self._day)))
        gap = gaps.min() if len(gaps) > 2 else 1
        self.step_days = 30.44 if 28 <= gap <= 31 else 7.0 if gap == 7 else 1.0
        """Days per row: the data is daily, weekly or monthly."""

    @property
    def last_day(self) -> date:
        return self.covered.last

    def has_store(self, store: Store) -> bool:
        return store.id in self._store_codes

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
        steps = np.rint(self._day[rows] / self.step_days).astype(np.intp)
        length = round((self.covered.days - 1) / self.step_days) + 1
        series = np.bincount(steps, self._units[rows], length).astype(np.float64)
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
