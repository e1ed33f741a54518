"""Each product's yearly pattern, from what it and those like it sold in all stores a year earlier."""

import numpy as np
import pandas as pd

from tools.forecasting.history import bell, grouped, ratio
from tools.forecasting.likeness import by_name
from tools.shop.sales import Flags, Floats

SMOOTHING_YEARS = 1.5 / 52
LOWEST = 0.05


def yearly_pattern(
    units: Floats, exposure: Floats, products: pd.DataFrame, year: int
) -> tuple[Floats, Flags]:
    """Demand relative to a usual period, for every period of `units` and then for a year more.

    Also returns whether each product's season just ahead is unknown.
    """
    count, periods = units.shape
    if periods < year / 2:
        return np.ones((count, periods + year)), np.ones(count, bool)
    usual = ratio(units.sum(axis=1), exposure.sum(axis=1))[:, None] * exposure
    is_old = np.count_nonzero(usual[:, : max(periods - year, round(year / 12))], axis=1) > 0
    shared, has_peers = _shared(units, usual, is_old, products, year)
    if periods < year:
        return _part_of_a_year(shared, year), np.ones(count, bool)
    curve = np.maximum(shared * _departures(units, usual * shared * is_old[:, None], year), LOWEST)
    # A period goes by the one a year before it, or by itself if the product was not on sale then.
    pattern = np.hstack([curve[:, :year], curve])
    is_new = (np.cumsum(units[:, :-year], axis=1) == 0) & is_old[:, None]
    np.copyto(pattern[:, year:periods], curve[:, year:], where=is_new)
    # The first year is its own pattern, so it would otherwise hold the level at that of a year ago.
    pattern[:, :year] /= _growth(units[is_old], exposure[is_old], year)
    return pattern, ~(is_old | has_peers)


def _shared(
    units: Floats, usual: Floats, is_old: Flags, products: pd.DataFrame, year: int
) -> tuple[Floats, Flags]:
    """The pattern of the old products that each is like, and whether there are any."""
    category = pd.factorize(products["category"], use_na_sentinel=False)[0]
    sold, expected = (grouped(each * is_old[:, None], category) for each in (units, usual))
    shared, has_peers = _departures(sold, expected, year)[category], sold.sum(axis=1)[category] > 0
    if (is_loose := products["category"].isna().to_numpy()).any():
        smoothing = bell(units.shape[1], SMOOTHING_YEARS * year)
        loose = (each[is_loose] for each in (units @ smoothing, usual @ smoothing, shared))
        shared[is_loose], has_peers[is_loose] = by_name(products["name"][is_loose], is_old[is_loose], *loose)
    return shared, has_peers


def _part_of_a_year(curve: Floats, year: int) -> Floats:
    """Level until the file's first period comes round again, and then as it went, from today's level."""
    today = curve[:, -round(year / 12) :].mean(axis=1, keepdims=True)
    return np.hstack([np.ones((len(curve), year)), curve / today])


def _growth(units: Floats, exposure: Floats, year: int) -> float:
    """How the old products' sales compare with the same periods a year before, as far as the file shows."""
    both = np.minimum(exposure[:, year:], exposure[:, :-year])
    now, then = (np.vdot(ratio(units[:, at], exposure[:, at]), both) for at in (np.s_[year:], np.s_[:-year]))
    return float(now / then) if now and then else 1


def _departures(units: Floats, expected: Floats, year: int) -> Floats:
    """Smoothed units over expected units, drawn towards 1 as far as chance would explain them."""
    kernel = bell(units.shape[1], SMOOTHING_YEARS * year)
    surprise = units - expected
    smoothed = surprise @ kernel
    # Neighbouring periods differ by chance, and so do the same periods of two years.
    lags = [1, year] if units.shape[1] >= 1.5 * year else [1]
    noise = np.min([_mean_square(surprise[:, lag:] - surprise[:, :-lag]) / 2 for lag in lags], axis=0)
    chance = noise * np.mean(np.sum(kernel**2, axis=0))
    believed = np.maximum(1 - ratio(1.5 * chance, _mean_square(smoothed), otherwise=1), 0)
    return np.maximum(1 + believed[:, None] * ratio(smoothed, expected @ kernel), LOWEST)


def _mean_square(values: Floats) -> Floats:
    squares: Floats = np.einsum("ij,ij->i", values, values) / values.shape[1]
    return squares
