"""Which products, stores and days a question is about, and the grid of cells that they are divided into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

import numpy as np

from tools.errors import UnclearError
from tools.query.grid.day_numbers import days_in
from tools.query.grid.dimensions import Dimension
from tools.query.grid.items import Items
from tools.shop.sales import Flags, Floats, Rows
from tools.text.periods import Period

MOST_CELLS = 5_000_000
OUTSIDE = -(2**40)
"""Far enough below zero that a sum of offsets which includes it is still below zero."""


@dataclass(frozen=True, eq=False)
class Scope:
    items: Items
    kept: Mapping[str, Flags]
    """For "item", "store", "day" and any other axis that is narrowed, whether each place is in the scope."""
    pairs: Flags | None = None
    """By item and store, where a test was put to each store's own figures."""

    def only(self, axis: str, places: Flags) -> "Scope":
        return replace(self, kept={**self.kept, axis: places & self.kept.get(axis, True)})

    def at(self, stores: Flags) -> "Scope":
        """The same products at other stores."""
        return replace(self, kept={**self.kept, "store": stores}, pairs=None)


class Axis:
    """The groups that some dimensions make of the places on one axis."""

    def __init__(self, dimensions: Sequence[Dimension], kept: Flags) -> None:
        self.combined = dimensions[0].codes
        for dimension in dimensions[1:]:
            pairs = self.combined * np.int64(dimension.codes.max() + 1) + dimension.codes
            self.combined = np.unique(pairs, return_inverse=True)[1]
        places = np.flatnonzero(kept)
        held = np.full(self.combined.max() + 1, -1)
        held[self.combined[places]] = places
        self.firsts: Rows = held[held >= 0]
        """One place in each group."""
        self._groups = np.where(held >= 0, np.cumsum(held >= 0) - 1, -1)

    def groups(self, places: Rows) -> Rows:
        """The group of each place, or -1."""
        return self._groups.take(self.combined[places])


class Grid:
    """A cell for each combination of the axes' groups. Figures are flat arrays, with one for each cell."""

    def __init__(self, scope: Scope, by: Sequence[Dimension] = (), period: Period | None = None) -> None:
        self.scope, self.by = scope, by
        self.axes: dict[str, Axis] = {}
        for name in dict.fromkeys(dimension.axis for dimension in by):
            own = [dimension for dimension in by if dimension.axis == name]
            kept = scope.kept.get(name, np.ones(len(own[0].codes), bool))
            self.axes[name] = Axis(own, kept & days_in(period) if name == "day" else kept)
        self.shape = tuple(len(axis.firsts) for axis in self.axes.values())
        self.size = prod(self.shape)
        if self.size > MOST_CELLS:
            raise UnclearError(
                f"That would be {self.size:,} rows, and I work out at most {MOST_CELLS:,}. "
                "Name fewer products or a shorter period, or group by less."
            )

    def offsets(self, axis: str, kept: Flags, moved: Rows | None = None) -> Rows:
        """What each place on an axis adds to a cell's number. It counts under its place in `moved`."""
        offsets = np.where(kept, 0, OUTSIDE)
        if axis in self.axes:
            places = np.flatnonzero(kept)
            groups = self.axes[axis].groups(places if moved is None else moved[places])
            offsets[places] = np.where(groups < 0, OUTSIDE, groups * self._stride(axis))
        return offsets

    def codes(self, dimension: Dimension, cells: Rows) -> Rows:
        return dimension.codes[self.axes[dimension.axis].firsts][self.groups(dimension.axis, cells)]

    def groups(self, axis: str, cells: Rows) -> Rows:
        stride, count = self._stride(axis), len(self.axes[axis].firsts)
        groups = cells // stride if stride > 1 else cells
        return groups % count if stride * count < self.size else groups

    def over_time(self, figures: Floats) -> Floats:
        """Repeat for each day, week or month the figures of facts that have no date."""
        if "day" not in self.axes:
            return figures
        first = figures.reshape(self.shape).take([0], axis=list(self.axes).index("day"))
        return np.broadcast_to(first, self.shape).ravel()

    def by_day(self, amounts: Floats, offsets: Rows) -> Floats:
        """For each cell, the sum of an amount over its days."""
        inside = offsets >= 0
        if "day" not in self.axes:
            return np.full(self.size, amounts[inside].sum())
        sums = np.bincount(
            offsets[inside] // self._stride("day"), amounts[inside], len(self.axes["day"].firsts)
        )
        return np.asarray(sums[self.groups("day", np.arange(self.size))], float)

    @cached_property
    def cells(self) -> Rows:
        """The cells that hold anything of the scope."""
        cells = np.arange(self.size)
        if self.scope.pairs is None:
            return cells
        items, stores = self._shelf_offsets
        held = (items[:, None] + stores)[self.scope.pairs]
        own = sum(self.groups(a, cells) * self._stride(a) for a in ("item", "store") if a in self.axes)
        return cells[np.bincount(held[held >= 0], minlength=self.size)[own + 0 * cells] > 0]

    @property
    def can_narrow(self) -> bool:
        """Whether a choice of cells is a scope: one of items at stores, or of places on a single axis."""
        return len(self.axes) == 1 or set(self.axes) == {"item", "store"}

    def narrowed(self, cells: Rows) -> Scope:
        is_kept = np.zeros(self.size + 1, bool)
        is_kept[cells] = True
        if len(self.axes) == 1:
            ((name, axis),) = self.axes.items()
            return self.scope.only(name, is_kept[axis.groups(np.arange(len(axis.combined)))])
        items, stores = self._shelf_offsets
        pairs = is_kept[np.maximum(items[:, None] + stores, -1)]
        pairs &= True if self.scope.pairs is None else self.scope.pairs
        return replace(self.scope.only("item", pairs.any(axis=1)), pairs=pairs)

    @property
    def _shelf_offsets(self) -> list[Rows]:
        return [self.offsets(axis, self.scope.kept[axis]) for axis in ("item", "store")]

    def _stride(self, axis: str) -> int:
        return max(prod(self.shape[list(self.axes).index(axis) + 1 :]), 1)
