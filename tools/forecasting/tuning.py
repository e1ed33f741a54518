"""Fitting the forecast to a shop, by forecasting its own recent past."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from tools.forecasting.history import History, ratio
from tools.forecasting.model import FITTED_LEVEL, Summary, Tuning
from tools.shop.sales import Floats

ORIGINS = (4, 8, 12, 16)
"""How many periods ago each trial forecast is made."""
HORIZONS = (2, 4, 8)
TRIAL_HALF_LIFE = 0.25
"""In years. Lumpiness changes, so an old trial says less about the margins."""
HALF_LIFE_CHOICES = (4, 3, 6, 8, 16)
SEASON_CHOICES = (1.0, 0.5, 0.0)
"""In both, the first wins a tie."""
JUDGED_AGE = 6
ESTABLISHED_AGE = 13
"""The periods that a series needs before it counts in a trial, and towards the shop's trend."""
TREND_CARRIED = 0.3
DISCOUNT = 0.04
MOST_DISCOUNTED = 0.03
"""The share of the shop's units that the discount may take from scattered sellers, and so give to others."""
ENOUGH_SERIES = 30
"""With this many series, the shop's own evidence and the defaults count equally."""


class Trial:
    """What was known `back` periods ago, and what followed."""

    def __init__(self, history: History, back: int) -> None:
        past = history.before(back)
        ahead = slice(past.periods, min(past.periods + max(HORIZONS), history.periods))
        self.summary, self.year = Summary(past), history.year
        self.units = history.usual[:, ahead]
        self.exposure = history.exposure[:, ahead] * past.season[:, ahead]

    @cached_property
    def weight(self) -> Floats:
        """Puts large and small sellers on one scale, and leaves out those too new to judge."""
        summary = self.summary
        return ratio(1.0 * (summary.age >= JUDGED_AGE), np.sqrt(summary.variance[32] + summary.rate[32]))

    def rate(self, half_life: int) -> Floats:
        return self.summary.expected(_with_trend(self.summary, Tuning(half_life)))

    def errors(self, half_life: int) -> Floats:
        misses = self.units - self.rate(half_life)[:, None] * self.exposure
        errors: Floats = np.sqrt(np.mean(misses**2, axis=1))
        return errors


def tune(history: History) -> tuple[float, dict[int, Tuning]]:
    """Return how much of last year's season to believe, and the tuning for now (0) and for each origin.

    The season and half-life are those with the least error in the trials, and the margins are those
    that would have held 95% of the time.
    """
    choices = SEASON_CHOICES if (history.season != 1).any() else SEASON_CHOICES[:1]
    histories = {share: replace(history, season=damped(history.season, share)) for share in choices}
    trials = {share: [Trial(each, back) for back in ORIGINS] for share, each in histories.items()}
    weights = [trial.weight for trial in trials[choices[-1]]]
    judged = int(np.count_nonzero(weights[0]))

    def error(choice: tuple[float, int]) -> float:
        share, life = choice
        return float(np.vdot(weights, [trial.errors(life) for trial in trials[share]]))

    candidates = [(share, life) for share in choices for life in HALF_LIFE_CHOICES]
    share, half_life = min(candidates, key=error) if judged >= ENOUGH_SERIES else candidates[0]
    tuning = Tuning(half_life)
    defaults = np.array(tuning.noise_weights + tuning.drift_weights)
    fitted = _fit_margins(trials[share], half_life, defaults)
    noise, drift = np.split(defaults + (fitted - defaults) * _trust(judged), [len(tuning.noise_weights)])
    tuning = replace(tuning, noise_weights=tuple(noise), drift_weights=tuple(drift))
    summaries = [Summary(histories[share]), *(trial.summary for trial in trials[share])]
    return share, {
        back: _with_trend(each, tuning) for back, each in zip((0, *ORIGINS), summaries, strict=True)
    }


def retrended(history: History, share: float, tuning: Tuning) -> dict[int, Tuning]:
    """The tunings for now and for each origin, with the half-life and margins of one from elsewhere."""
    history, tuning = (
        replace(history, season=damped(history.season, share)),
        replace(tuning, trend=1, discount=0),
    )
    return {
        back: _with_trend(Summary(history.before(back) if back else history), tuning)
        for back in (0, *ORIGINS)
    }


def damped(season: Floats, share: float | Floats) -> Floats:
    return 1 + share * (season - 1)


def _trust(series: float) -> float:
    return series / (series + ENOUGH_SERIES)


def _with_trend(summary: Summary, tuning: Tuning) -> Tuning:
    """Make the forecasts add up to the shop's present level, carrying on some of its recent change."""
    established = summary.age >= ESTABLISHED_AGE
    recent, long_run = (summary.rate[life][established] for life in (2, 16))
    if not recent.any():
        return tuning
    # A few large sellers are less evidence than their number suggests.
    trust = _trust(long_run.sum() ** 2 / (long_run @ long_run))

    def total(discount: float) -> float:
        return float(summary.expected(replace(tuning, discount=discount))[established].sum())

    taken = 1 - total(DISCOUNT) / total(0)
    discount = DISCOUNT * trust * MOST_DISCOUNTED / max(taken, MOST_DISCOUNTED)
    target = recent.sum() * (recent.sum() / long_run.sum()) ** TREND_CARRIED
    return replace(tuning, discount=discount, trend=float(target / total(discount)) ** trust)


def _fit_margins(trials: list[Trial], half_life: int, start: Floats) -> Floats:
    """Quantile regression of the trials' errors on their doubts, with no weight below zero."""
    from scipy.optimize import minimize

    columns, errors = [], []
    for trial, back in zip(trials, ORIGINS, strict=True):
        rate = trial.rate(half_life)
        noise, drift = trial.summary.doubts(rate)
        weight = trial.weight * 0.5 ** (back / trial.year / TRIAL_HALF_LIFE)
        for horizon in (each for each in HORIZONS if each <= back):
            exposure = trial.exposure[:, :horizon].sum(axis=1)
            columns.append(np.vstack([noise * np.sqrt(exposure), drift * exposure]) * weight)
            errors.append((trial.units[:, :horizon].sum(axis=1) - rate * exposure) * weight)
    doubts, excess = np.hstack(columns), np.concatenate(errors)

    def pinball(weights: Floats) -> tuple[float, Floats]:
        beyond = excess - weights @ doubts
        slope = (FITTED_LEVEL - (beyond < 0)) / len(beyond)
        return float(slope @ beyond), -(doubts @ slope)

    fitted: Floats = minimize(pinball, start, jac=True, bounds=[(0, None)] * len(start), tol=1e-6).x
    return fitted
