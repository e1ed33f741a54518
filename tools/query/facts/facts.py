"""Some rows of one table, each in a cell of a grid, and the ways to add them up."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.shop.sales import Flags, Floats, Rows, run_starts

Array = NDArray[Any]
Values = str | Array
"""A column's name, or a value for each row."""

DENSE = 16
"""With up to this many possible keys to a row, ticking them off is quicker than hashing them."""


class Facts:
    """NaN is unknown. It is left out of a sum, and a cell with nothing but unknowns is unknown itself."""

    def __init__(
        self,
        column: Callable[[str], Array],
        locate: Callable[[Callable[[str], Array]], Rows],
        size: int,
        blank: float = 0,
    ) -> None:
        """`locate` gives each row's cell, or below zero to leave it out. An empty cell sums to `blank`."""
        self._column, self._locate, self.size, self._blank = column, locate, size, blank
        self._read: dict[str, Array] = {}
        self.left_out: dict[str, Rows] = {}
        """The products that a sum had to leave out, by what they lack."""

    def __getitem__(self, name: str) -> Array:
        if name not in self._read:
            self._read[name] = self.placed(self._column(name))
        return self._read[name]

    def placed(self, column: Array) -> Array:
        """The values of the rows that are in a cell."""
        return column[self._placed[0]]

    def count(self) -> Floats:
        if self.size == 1:
            return np.array([len(self._cells)], float)
        return np.bincount(self._cells, minlength=self.size).astype(float)

    def sum(self, values: Values, lacking: str = "") -> Floats:
        values = self._values(values)
        if (has_unknowns := np.isnan(sums := self._added(values))).any():
            is_known = self._known(values, lacking)
            sums = self._added(np.where(is_known, values, 0))
            sums[has_unknowns & (self._added(is_known) == 0)] = np.nan
        return sums if self._blank == 0 else np.where(self._is_empty, self._blank, sums)

    def mean(self, values: Values, lacking: str = "") -> Floats:
        values = self._values(values)
        counts = self._added(~np.isnan(values))
        return self.sum(values, lacking) / np.where(counts > 0, counts, np.nan)

    def median(self, name: str) -> Floats:
        medians: Floats = (
            pd.Series(self[name]).groupby(self._cells).median().reindex(range(self.size)).to_numpy()
        )
        return medians

    def latest(self, among: Flags) -> Floats:
        """The last day in each cell."""
        days = np.zeros(self.size, self["day"].dtype)
        np.maximum.at(days, self._cells, self["day"] * among)
        return np.where(days > 0, days, np.nan)

    def on_last_day(self, name: str) -> Floats:
        """The sum over the last day in each cell."""
        is_dated = self["day"] > 0
        return self.sum(self[name] * (self["day"] == self.latest(is_dated)[self._cells]))

    def distinct(self, name: str, among: Flags) -> Floats:
        keys = (self[name] * np.int64(self.size) + self._cells)[among]
        if (most := keys.max(initial=0)) < DENSE * len(keys):
            is_seen = np.zeros(most + 1, bool)
            is_seen[keys] = True
            keys = np.flatnonzero(is_seen)
        else:
            # Equal keys mostly lie together, and dropping those first is quicker than hashing them.
            keys = pd.unique(keys[run_starts(keys)])
        return np.bincount(keys % self.size, minlength=self.size).astype(float)

    @cached_property
    def _placed(self) -> tuple[Rows | slice, Rows]:
        cells = self._locate(self._column)
        inside = slice(None) if cells.min(initial=0) >= 0 else np.flatnonzero(cells >= 0)
        return inside, cells[inside]

    @property
    def _cells(self) -> Rows:
        return self._placed[1]

    @cached_property
    def _is_empty(self) -> Flags:
        return np.asarray(self.count() == 0)

    def _added(self, values: Array) -> Floats:
        if self.size == 1:
            return np.array([values.sum()], float)
        return np.bincount(self._cells, values, self.size).astype(float, copy=False)

    def _values(self, values: Values) -> Array:
        return self[values] if isinstance(values, str) else values

    def _known(self, values: Array, lacking: str) -> Flags:
        is_unknown = np.isnan(values)
        if lacking:
            self.left_out[lacking] = np.unique(self["product"][is_unknown])
        return np.asarray(~is_unknown)


def ratio(amounts: Floats, over: Floats) -> Floats:
    """NaN where there is nothing to divide by."""
    return amounts / np.where(over.round(9) > 0, over, np.nan)
