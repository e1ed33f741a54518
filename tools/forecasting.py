"""The arithmetic of a demand forecast, on one series of units per day, week or month."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np

from tools.sales import Floats

HALF_LIFE_DAYS = 28
SHORTEST_HALF_LIFE_STEPS = 4
THIN_DAYS, THIN_STEPS = 28, 6
FEWEST_SALES = 3
SHORTEST_SEASON_DAYS = 21
DRIFT = 0.15


@dataclass(frozen=True)
class Forecast:
    units: float
    spread: float
    """The standard deviation of the error in `units`."""
    method: str
    is_thin: bool

    def quantile(self, level: float) -> float:
        return max(0.0, self.units + NormalDist().inv_cdf(level) * self.spread)


def forecast(series: Floats, days: int, step_days: float = 1, skip_days: int = 0) -> Forecast | None:
    """Forecast total demand over `days`, starting `skip_days` after the series ends.

    The level is an exponentially weighted mean since the first sale. Steps with an empty shelf
    (NaN) are left out, because they understate demand. With a year of history, the level is
    adjusted by how demand moved between the same dates last year. Returns None if fewer than
    three steps had a sale.

    >>> round(forecast(np.array([4.0, np.nan] * 14), days=10).units)
    40
    """
    sold = np.flatnonzero(series > 0)
    if len(sold) < FEWEST_SALES:
        return None
    # A return is not negative demand, and one huge order says little about the next month.
    ceiling = 5 * np.quantile(series[sold], 0.9, method="lower")
    history = np.clip(series[sold[0] :], 0, ceiling)
    half_life = max(HALF_LIFE_DAYS / step_days, SHORTEST_HALF_LIFE_STEPS)
    level, variance, samples = _weighted(history, half_life)
    steps = days / step_days
    before, change = _last_year(history, half_life, step_days, round(skip_days / step_days), steps)
    # A fall is a share of today's level. A rise is added, because out of season that level is near zero.
    rate = level * (1 + change / before) if change < 0 else level + change
    noise = max(variance, level) * rate / level if level else rate
    # The future varies around its mean, that mean is only an estimate, and it drifts.
    error = noise * (steps + steps**2 / samples) + (DRIFT * rate * steps) ** 2
    return Forecast(
        units=rate * steps,
        spread=sqrt(error),
        method="recent average, adjusted by last year's season" if change else "recent average",
        is_thin=_observed(history) < max(THIN_DAYS / step_days, THIN_STEPS),
    )


def _observed(history: Floats) -> int:
    return int(np.count_nonzero(~np.isnan(history)))


def _weighted(history: Floats, half_life: float) -> tuple[float, float, float]:
    """Return the weighted mean and variance, and the number of steps that they are worth."""
    seen = history[~np.isnan(history)]
    weights = 0.5 ** (np.arange(len(seen))[::-1] / half_life)
    weights /= weights.sum()
    mean = float(weights @ seen)
    return mean, float(weights @ (seen - mean) ** 2), float(1 / (weights @ weights))


def _last_year(
    history: Floats, half_life: float, step_days: float, skip: int, steps: float
) -> tuple[float, float]:
    """Return the level a year ago, and how far demand in the forecast window then departed from it."""
    then = len(history) - round(365 / step_days)
    window = max(round(max(steps, SHORTEST_SEASON_DAYS / step_days)), 1)
    before, after = history[: max(then, 0)], history[then + skip :][:window]
    after = after[~np.isnan(after)]
    if _observed(before) * step_days < THIN_DAYS or not len(after):
        return 0, 0
    level, variance, samples = _weighted(before, half_life)
    change = float(after.mean()) - level
    noise = variance / samples + max(float(after.var()), level) / len(after)
    # Only the part of the change that stands out from chance is believed.
    return level, change * (1 - 2 * noise / change**2) if change**2 > 2 * noise else 0
