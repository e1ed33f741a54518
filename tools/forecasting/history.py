"""Past demand as matrices, with a row for each series and a column for each week or month."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tools.shop.sales import Floats, Rows

SPIKE = 3
"""The largest period counts for at most this many times the next largest."""
OFFER_SPIKE, NEARBY_PERIODS = 2, 8
"""With its lift taken out, an offer counts for at most this many times the periods near it."""


@dataclass(frozen=True)
class History:
    units: Floats
    exposure: Floats
    """How much of each period the product could sell: 0 before launch, when closed, or when out of stock."""
    season: Floats
    """Demand relative to a usual period. It runs on for a year past the other matrices."""
    lift: Floats | None = None
    """What prices and promotions should have made of demand, relative to the usual."""

    @cached_property
    def usual(self) -> Floats:
        """The units as they would have been at the usual price, with no promotion."""
        if self.lift is None or not self.periods:
            return self.units
        units, exposure = self.units / self.lift, self.exposure * self.season[:, : self.periods]
        # An offer that did far better than expected must not raise the level, either.
        has_sale, nearby = (units > 0) & (exposure > 0), bell(self.periods, NEARBY_PERIODS)
        rates = np.log(np.where(has_sale, ratio(units, exposure), 1))
        most = OFFER_SPIKE * (np.exp(ratio(rates @ nearby, has_sale @ nearby)) * exposure + 1)
        return np.where(np.abs(self.lift - 1) > 0.05, np.minimum(units, most), units)

    @property
    def periods(self) -> int:
        return int(self.units.shape[1])

    @property
    def year(self) -> int:
        return int(self.season.shape[1]) - self.periods

    def before(self, back: int) -> "History":
        """What was known `back` periods ago."""
        end = max(self.periods - back, 0)
        season = self.season[:, : end + self.year]
        return History(
            self.units[:, :end],
            self.exposure[:, :end],
            season if end >= self.year else np.ones_like(season),
            None if self.lift is None else self.lift[:, :end],
        )


def net_of_returns(units: Floats) -> Floats:
    """Set what is returned against the latest sales before it.

    >>> net_of_returns(np.array([[-1.0, 5, 10, -12, 4]]))
    array([[0., 3., 0., 0., 4.]])
    """
    rows = (units < 0).any(axis=1)
    sold = np.cumsum(np.pad(units[rows], ((0, 0), (1, 0))), axis=1)
    kept = np.minimum.accumulate(sold[:, ::-1], axis=1)[:, ::-1]
    net = units.copy()
    net[rows] = np.diff(kept, axis=1)
    return net


def without_spikes(units: Floats, exposure: Floats) -> Floats:
    """Cap each series' largest period, comparing the others as if they had been whole periods.

    >>> without_spikes(np.array([[1.0, 0, 900, 1]]), exposure=np.array([[0.5, 1, 1, 1]]))
    array([[1., 0., 6., 1.]])
    """
    if units.shape[1] < 2:
        return units
    second = np.partition(ratio(units, exposure), -2, axis=1)[:, -2:-1]
    capped: Floats = np.minimum(units, np.where(second > 0, SPIKE * second, np.inf))
    return capped


def ratio(above: NDArray[np.number], below: NDArray[np.number], otherwise: float = 0) -> Floats:
    """Divide, with `otherwise` wherever `below` is not above zero."""
    shape = np.broadcast_shapes(np.shape(above), np.shape(below))
    quotient: Floats = np.divide(above, below, out=np.full(shape, float(otherwise)), where=below > 0)
    return quotient


def running_total(values: Floats, lengths: Floats) -> Floats:
    """Add up the first so many values of each row, going round again at its end.

    >>> running_total(np.array([[1.0, 4.0]]), np.array([[1, 3.5]]))
    array([[1., 8.]])
    """
    width, whole = values.shape[1], np.floor(lengths)
    rounds, at = np.divmod(np.nan_to_num(whole).astype(np.int32), width)
    # Running sums are slow, so they are made only across the columns in which some length ends.
    first = at.min(initial=width - 1)
    band = values[:, first : at.max(initial=0) + 1]
    ends = at - first + np.arange(len(values))[:, None] * band.shape[1]
    total: Floats = band.cumsum(axis=1).take(ends) - (whole + 1 - lengths) * band.take(ends)
    total += values[:, :first] @ np.ones((first, 1))
    if rounds.any():
        total += rounds * (values @ np.ones((width, 1)))
    return total


def grouped(values: Floats, group: Rows) -> Floats:
    """The sum of the rows in each group."""
    sums = np.zeros((group.max() + 1, values.shape[1]))
    np.add.at(sums, group, values)
    return sums


def bell(periods: int, width: float) -> Floats:
    """The matrix that turns each period into an average of those near it."""
    places = np.arange(periods)
    kernel = np.exp(-0.5 * ((places[:, None] - places) / width) ** 2)
    kernel[kernel < 1e-3] = 0
    averaging: Floats = kernel / kernel.sum(axis=0)
    return averaging
