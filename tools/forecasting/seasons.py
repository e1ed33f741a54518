"""Each product's yearly pattern, from what it and its category sold in all stores a year earlier."""

import numpy as np
import pandas as pd

from tools.forecasting.history import periods_for_season, ratio
from tools.shop.sales import Floats, Rows

SMOOTHING_YEARS = 1.5 / 52
LOWEST = 0.05


def yearly_pattern(units: Floats, exposure: Floats, category: Rows, year: int) -> Floats:
    """Demand relative to a usual period, for every period of `units` and then for a year more."""
    products, periods = units.shape
    if periods < periods_for_season(year):
        return np.ones((products, periods + year))
    usual = ratio(units.sum(axis=1), exposure.sum(axis=1))[:, None] * exposure
    is_old = np.argmax(units > 0, axis=1) <= periods - periods_for_season(year)
    sold, expected = (pd.DataFrame(each * is_old[:, None]).groupby(category).sum() for each in (units, usual))
    shared = _departures(sold.to_numpy(), expected.to_numpy(), year)[category]
    curve = np.maximum(shared * _departures(units, usual * shared * is_old[:, None], year), LOWEST)
    # A period goes by the one a year before it, or by itself if the product was not on sale then.
    pattern = np.hstack([curve[:, :year], curve])
    is_new = (np.cumsum(units[:, :-year], axis=1) == 0) & is_old[:, None]
    np.copyto(pattern[:, year:periods], curve[:, year:], where=is_new)
    return pattern


def _departures(units: Floats, expected: Floats, year: int) -> Floats:
    """Smoothed units over expected units, drawn towards 1 as far as chance would explain them."""
    periods = np.arange(units.shape[1])
    kernel = np.exp(-0.5 * ((periods[:, None] - periods) / (SMOOTHING_YEARS * year)) ** 2)
    kernel[kernel < 1e-3] = 0
    kernel /= kernel.sum(axis=0)
    surprise = units - expected
    smoothed = surprise @ kernel
    # Neighbouring periods differ by chance, and so do the same periods of two years.
    lags = [1, year] if len(periods) >= 1.5 * year else [1]
    noise = np.min([_mean_square(surprise[:, lag:] - surprise[:, :-lag]) / 2 for lag in lags], axis=0)
    chance = noise * np.mean(np.sum(kernel**2, axis=0))
    believed = np.maximum(1 - ratio(1.5 * chance, _mean_square(smoothed), otherwise=1), 0)
    return np.maximum(1 + believed[:, None] * ratio(smoothed, expected @ kernel), LOWEST)


def _mean_square(values: Floats) -> Floats:
    squares: Floats = np.einsum("ij,ij->i", values, values) / values.shape[1]
    return squares
