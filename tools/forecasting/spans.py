"""Runs of days on which a product at a store does not sell as usual.

Days count from the last day of sales, and a span runs from after day `start` up to day `end`.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tools.shop.sales import Flags, Floats, Rows


class Spans(NamedTuple):
    product: Rows
    store: Rows
    start: Floats
    end: Floats
    factor: Floats
    """Demand relative to the usual."""
    a_day: Floats
    """Or else, where this is not NaN, the units that a buyer expects."""

    @classmethod
    def of(cls, rows: Iterable[tuple[int, int, float, float, float, float]]) -> "Spans":
        product, store, *others = np.array(list(rows), float).reshape(-1, len(cls._fields)).T
        return cls(product.astype(np.intp), store.astype(np.intp), *others)

    def only(self, chosen: Rows | Flags) -> "Spans":
        return Spans._make(each[chosen] for each in self)

    def unpromoted(self) -> "Spans":
        """Those that are no promotion: a buyer's own units, and days on which the product is not sold."""
        return self.only(~np.isnan(self.a_day) | (self.factor == 0))

    def under(self, others: "Spans") -> "Spans":
        """Both, with no day in two spans. Each of the others wins over all that come before it."""
        if not len(others.product):
            return self
        both = Spans._make(map(np.concatenate, zip(self, others, strict=True)))
        which, start, end = uppermost(both.product, both.store, both.start, both.end)
        return both.only(which)._replace(start=start, end=end)


NO_SPANS = Spans.of([])


def uppermost(product: Rows, store: Rows, start: Floats, end: Floats) -> tuple[Rows, Floats, Floats]:
    """Cut spans where they overlap, keeping the later one. Return each piece's span, start and end.

    The pieces come in order of product, store and day.

    >>> uppermost(*np.array([[0, 0], [0, 0], [0, 3], [9, 5]]))
    (array([0, 1, 0]), array([0, 3, 5]), array([3, 5, 9]))
    """
    days, day = np.unique(np.concatenate([start, end]), return_inverse=True)
    series = product.astype(np.int64) * (store.max(initial=0) + 1) + store
    edges, edge = np.unique(np.tile(series, 2) * len(days) + day, return_inverse=True)
    span, piece = ranges(*np.split(edge, 2))
    winner = np.full(len(edges), -1)
    np.maximum.at(winner, piece, span)
    first = np.flatnonzero(winner >= 0)
    return winner[first], days[edges[first] % len(days)], days[edges[first + 1] % len(days)]


def ranges(first: Rows, beyond: Rows) -> tuple[Rows, Rows]:
    """Every whole number in each range, after the range that it belongs to.

    >>> ranges(np.array([4, 0]), np.array([6, 1]))
    (array([0, 0, 1]), array([4, 5, 0]))
    """
    lengths = np.maximum(beyond - first, 0)
    owner = np.repeat(np.arange(len(first)), lengths)
    return owner, np.arange(len(owner)) + (first + lengths - lengths.cumsum())[owner]


def among(ordered: Rows, wanted: Rows) -> tuple[Rows, Rows]:
    """Each pair of a place in `wanted` and a place in `ordered` that holds the same value."""
    return ranges(np.searchsorted(ordered, wanted), np.searchsorted(ordered, wanted, "right"))
