"""Past demand as matrices, with a row for each series and a column for each week or month."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.shop.sales import Floats

SPIKE = 3
"""The largest period counts for at most this many times the next largest."""


@dataclass(frozen=True)
class History:
    units: Floats
    exposure: Floats
    """How much of each period the product could sell: 0 before launch, when closed, or when out of stock."""
    season: Floats
    """Demand relative to a usual period. It runs on for a year past the other matrices."""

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
            season if end >= periods_for_season(self.year) else np.ones_like(season),
        )


def periods_for_season(year: int) -> int:
    """Thirteen months: a year, and one month to compare with the same month in it."""
    return round(year * 13 / 12)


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
