"""From a history to a forecast: the rate of demand, and how far above it demand may turn out."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.forecasting.history import History, ratio, without_spikes
from tools.shop.sales import Floats

MEMORY = 52
HALF_LIVES = (2, 3, 4, 6, 8, 16, 32)
"""In periods, as `MEMORY` is."""
STEADY = 0.05
"""The squared coefficient of variation at which a series follows half of the shop's trend."""
OFF_SEASON = 0.3
"""How far the long-run rate stands in for recent periods that were out of season."""
FITTED_LEVEL = 0.95
WANDER = 0.5
"""The share of its units that is added to the margin of a span a year away."""
ENDING = 0.01
"""The chance that a product has ended, before its silence is counted."""

Weights = tuple[float, ...]


@dataclass(frozen=True)
class Tuning:
    """What a shop's own past says about how to forecast it. The defaults suit a shop too small to say."""

    half_life: int = 4
    trend: float = 1
    discount: float = 0
    """How much less a rate is believed when it rests on a few scattered sales."""
    noise_weights: Weights = (1.0, 0.7, 0.5, 0.5, 0.0)
    drift_weights: Weights = (0.15, 0.3, 1.0, 0.0)
    """With `noise_weights`, one for each of `Summary.doubts`."""


class Forecast(NamedTuple):
    """Expected units. Demand stays within `units + noise + drift` 95% of the time."""

    units: Floats
    noise: Floats
    """The part of the margin that averages out, over time and over stores."""
    drift: Floats

    def over(self, periods: Floats) -> "Forecast":
        return Forecast(self.units * periods, self.noise * np.sqrt(periods), self.drift * periods)

    def far_off(self, years: float) -> "Forecast":
        """For a span that starts so far ahead, by when the level will have moved."""
        return self._replace(drift=self.drift + WANDER * np.sqrt(years) * self.units)

    def added_up(self) -> "Forecast":
        """The sum along each row."""
        return Forecast(self.units.sum(axis=1), np.linalg.norm(self.noise, axis=1), self.drift.sum(axis=1))

    def quantile(self, level: float | Floats, other_sd: float | Floats = 0) -> Floats:
        """Whole units at any level, allowing for the standard deviation of another, independent error.

        The square root of demand is taken as normal, which gives the long upper tail that sales have.

        >>> Forecast(*np.array([[100.0], [40], [4]])).quantile(np.array([0.05, 0.5, 0.95]))
        array([ 64., 100., 144.])
        """
        from scipy.special import ndtri

        fitted_z = ndtri(FITTED_LEVEL)
        margin = np.hypot(self.noise + self.drift, fitted_z * other_sd)
        middle, upper = np.sqrt(self.units), np.sqrt(self.units + margin)
        units: Floats = np.rint(np.maximum(middle + (upper - middle) * ndtri(level) / fitted_z, 0) ** 2)
        return units


class Summary:
    """Exponentially weighted statistics of each series, by half-life."""

    def __init__(self, history: History) -> None:
        span = slice(max(history.periods - MEMORY, 0), history.periods)
        seen = history.exposure[:, span]
        units, exposure = without_spikes(history.usual[:, span], seen), seen * history.season[:, span]
        weights = 0.5 ** (np.arange(units.shape[1])[::-1] / np.array(HALF_LIVES)[:, None])
        sold, exposed, observed, selling, squared, crossed, exposed_squared = (
            dict(zip(HALF_LIVES, weights @ values.T, strict=True))
            for values in (units, exposure, seen, np.sign(units), units**2, units * exposure, exposure**2)
        )
        self.age: Floats = seen.sum(axis=1)
        self.size = ratio(sold[16], selling[16])
        """The units in a period with a sale."""
        self.rate: dict[int, Floats] = {}
        self.variance: dict[int, Floats] = {}
        self.share_selling: dict[int, Floats] = {}
        long_run = ratio(sold[32], exposed[32])
        for life in HALF_LIVES:
            unseen = OFF_SEASON * np.maximum(observed[life] - exposed[life], 0)
            rate = self.rate[life] = ratio(sold[life] + unseen * long_run, exposed[life] + unseen)
            errors = squared[life] - 2 * rate * crossed[life] + rate**2 * exposed_squared[life]
            self.variance[life] = ratio(np.maximum(errors, 0), exposed[life])
            self.share_selling[life] = np.minimum(ratio(selling[life], observed[life]), 1)
        has_sold_since = np.cumsum(units[:, ::-1], axis=1)[:, ::-1] > 0
        silence = (np.minimum(exposure, seen) * ~has_sold_since).sum(axis=1)
        chance = ratio(np.sign(units).sum(axis=1), (seen * has_sold_since).sum(axis=1) + 4)
        # Sales come in runs, so a silence is likelier than independent periods would make it.
        by_chance = np.exp(-np.minimum(chance, 1) * silence / 2)
        self.alive: Floats = by_chance / (by_chance + ENDING * (1 - by_chance))
        """The chance that it still sells at all, given how long it has been silent while in season."""

    def expected(self, tuning: Tuning) -> Floats:
        # A steady seller speaks for itself; an erratic one borrows from the rest of the shop.
        erratic = ratio(self.variance[8], self.variance[8] + STEADY * self.rate[8] ** 2)
        scattered = ratio(self.variance[4], self.rate[4] ** 2)
        trend = 1 + erratic * (tuning.trend - 1)
        return self.rate[tuning.half_life] * self.alive * trend / (1 + tuning.discount * scattered)

    def doubts(self, rate: Floats) -> tuple[Floats, Floats]:
        """The causes of error, in units: noise, which averages out over time, and drift, which does not."""
        still_selling = ratio(self.share_selling[8], self.share_selling[32])
        spread = np.sqrt(self.variance[16]) * still_selling
        idle = 1 - self.share_selling[16]
        one_order, one_unit = self.size * idle, np.minimum(self.size, 1) * idle
        # Selling more often is a sign of more to come, and one large order is not.
        rise = self.size * np.maximum(self.share_selling[2] - self.share_selling[16], 0)
        noise = [np.sqrt(self.variance[4]), np.sqrt(rate), spread, one_order, one_unit]
        drift = [rate, rise, one_order / np.maximum(self.age, 1), self.rate[16]]
        return np.array(noise) * self.alive, np.array(drift) * self.alive

    def forecast(self, tuning: Tuning) -> Forecast:
        """Of one usual period."""
        rate = self.expected(tuning)
        noise, drift = self.doubts(rate)
        return Forecast(rate, np.dot(tuning.noise_weights, noise), np.dot(tuning.drift_weights, drift))
