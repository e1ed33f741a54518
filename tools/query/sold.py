"""The sales rows that a question is about, added up for each group."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tools.query.groupings import Grouping
from tools.query.scope import Scope
from tools.shop.sales import Flags, Floats, Rows, run_starts


class Sold:
    """Each sum is one pass over the chosen rows, and reads only the columns that it needs."""

    def __init__(self, scope: Scope, grouping: Grouping) -> None:
        self.scope, self.grouping, self.sales = scope, grouping, scope.shop.sales
        self.rows = self.sales.select(scope.products, scope.store, scope.dates)
        self._units = self.sales.units[self.rows]

    def units(self, among: Flags | None = None) -> Floats:
        """Net of returns."""
        return self._sum(self._units, among)

    def returned(self) -> Floats:
        """A negative line with no charge is a write-off, not a return."""
        return self._sum(np.where((self._units < 0) & (self._price != 0), -self._units, 0))

    def at_zero_price(self) -> Floats:
        """Net units on lines with no charge: gifts, write-offs and stock corrections."""
        return self._sum(self._units * (self._price == 0))

    def charged(self) -> Floats:
        """Revenue by the rows' own prices. NaN for a group with a line that has none."""
        if not self.sales.has_prices:
            return np.full(len(self.grouping.keys) + 1, np.nan)
        takings, unpriced = self._takings
        revenue = self._sum(takings)
        return revenue if unpriced is None else np.where(self._sum(np.abs(unpriced)) > 0, np.nan, revenue)

    def revenue(self, among: Flags) -> Floats:
        """Revenue of these products, with today's list price for a line that has none."""
        takings, unpriced = self._takings
        revenue = self._sum(takings, among) if self.sales.has_prices else np.zeros(1)
        return revenue if unpriced is None else revenue + self._worth(unpriced, "price", among)

    def cost(self, among: Flags) -> Floats:
        return self._worth(self._units, "cost", among)

    def only_of(self, products: Flags) -> Flags:
        """The groups that sold some of these products and nothing else."""
        moved = np.abs(self._units)
        return np.asarray((self._sum(moved, products) > 0) & (self._sum(moved, ~products) == 0))

    @cached_property
    def sold_products(self) -> Flags:
        return self._per_product(np.logical_or, self._units != 0) > 0

    @cached_property
    def unpriced_products(self) -> Flags:
        """The products that were sold on a line with no price."""
        unpriced = self._takings[1]
        if unpriced is None:
            return np.zeros(len(self.scope.shop.tables.products), bool)
        return self._per_product(np.logical_or, unpriced != 0) > 0

    @cached_property
    def _price(self) -> Floats:
        return self.sales.price[self.rows]

    @cached_property
    def _product(self) -> NDArray[np.int32]:
        return self.sales.product[self.rows]

    @cached_property
    def _starts(self) -> Rows:
        return run_starts(self._product)

    @cached_property
    def _takings(self) -> tuple[Floats, Floats | None]:
        """Each line's takings, and its units instead if it has no price."""
        if not self.sales.has_prices:
            return np.zeros(len(self._units)), self._units
        takings = self._units * self._price
        unpriced = np.isnan(takings)
        if not unpriced.any():
            return takings, None
        takings[unpriced] = 0
        return takings, self._units * unpriced

    def _worth(self, units: Floats, column: str, among: Flags) -> Floats:
        return self._sum(units, np.where(among, np.nan_to_num(self.scope.listed(column)), 0))

    def _sum(self, values: Floats, weights: Floats | Flags | None = None) -> Floats:
        """Add up a value of each line, times a weight for its product."""
        if self.grouping.axis == "product":
            sums = self._per_product(np.add, values)
            return self.grouping.sum(sums if weights is None else sums * weights)
        if weights is not None and (weights != 1).any():
            values = values * weights[self._product]
        by_day = self.grouping.axis == "day"
        skipped = (self.scope.dates.first - self.sales.covered.first).days if by_day else 0
        sums = np.zeros(skipped + len(self.grouping.codes))
        np.add.at(sums, (self.sales.day if by_day else self.sales.store)[self.rows], values)
        return self.grouping.sum(sums[skipped:])

    def _per_product(self, operation: np.ufunc, values: Floats | Flags) -> Floats:
        # A product's rows lie together, which is several times quicker than scattering each one.
        found = np.zeros(len(self.scope.shop.tables.products))
        found[self._product[self._starts]] = operation.reduceat(values, self._starts)
        return found
