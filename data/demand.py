"""What BrickMart's customers want each day, whether or not it is on the shelf."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from data.chain import Chain

Rates = NDArray[np.float64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]

MONDAY_TO_SUNDAY = np.array([0.85, 0.8, 0.8, 0.85, 1.05, 1.5, 1.15])
YEARLY_GROWTH = 1.04

JANUARY_TO_DECEMBER = {
    "steady": [0.9, 0.9, 1, 1.1, 1.1, 1.05, 1, 1, 1, 1, 1, 0.95],
    "spring": [0.1, 0.25, 1.3, 2.6, 2.7, 1.6, 1, 0.8, 0.9, 0.5, 0.15, 0.1],
    "outdoor": [0.2, 0.25, 0.6, 1.2, 1.8, 2, 1.9, 1.6, 1.2, 0.7, 0.35, 0.2],
    "summer": [0.05, 0.05, 0.15, 0.5, 1.5, 2.9, 3.4, 2.4, 0.8, 0.15, 0.05, 0.05],
    "fall": [0.2, 0.2, 0.6, 0.9, 0.7, 0.5, 0.5, 0.6, 1.5, 3.1, 2.6, 0.6],
    "dark": [1.25, 1.1, 1, 0.85, 0.75, 0.7, 0.7, 0.8, 1, 1.2, 1.3, 1.35],
    "heating": [2.3, 1.6, 0.7, 0.25, 0.1, 0.1, 0.1, 0.15, 0.5, 1.5, 2.2, 2.5],
    "ice": [3.9, 2.8, 0.7, 0.05, 0, 0, 0, 0, 0, 0.15, 1.1, 3.3],
    "gifts": [0.85, 0.8, 0.85, 0.9, 0.95, 1.1, 0.85, 0.85, 0.85, 0.9, 1.4, 1.7],
    "holiday": [0.05, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.9, 6, 5],
}


def is_open(days: pd.DatetimeIndex) -> Flags:
    return np.asarray((days.month != 12) | (days.day != 25))


def expected_demand(chain: Chain, days: pd.DatetimeIndex, rng: np.random.Generator) -> Rates:
    """Return the mean units wanted, indexed by day, store and product."""
    products = chain.products
    mid_months = (np.arange(12) + 0.5) * 365 / 12
    curves = {
        season: np.interp(days.day_of_year, mid_months, months, period=365)
        for season, months in JANUARY_TO_DECEMBER.items()
    }
    seasons = np.column_stack([curves[season] for season in products["season"]])
    is_launched = days.to_numpy()[:, None] >= products["launched"].to_numpy()
    calendar = MONDAY_TO_SUNDAY[days.day_of_week] * YEARLY_GROWTH ** (np.arange(len(days)) / 365)

    # Within a family, the dearer sizes sell more slowly.
    relative_price = products["price"] / products.groupby("family")["price"].transform("median")
    daily = (products["weekly"] / 7 / np.sqrt(relative_price)).to_numpy()
    local_taste = rng.lognormal(0, 0.2, (len(chain.stores), len(products)))
    usual = chain.stores["size"].to_numpy()[:, None] * daily * local_taste
    return np.asarray((calendar[:, None] * seasons * is_launched)[:, None, :] * usual)


def draw_surges(chain: Chain, days: pd.DatetimeIndex, rng: np.random.Generator) -> Rates:
    """Weather and promotions last for a week and reach every shop, so a season's products surge together."""
    season, names = pd.factorize(chain.products["season"])
    weeks = np.arange(len(days)) // 7
    return np.asarray(rng.gamma(30, 1 / 30, (weeks[-1] + 1, len(names)))[weeks][:, season])


def draw_demand(chain: Chain, days: pd.DatetimeIndex, expected: Rates, rng: np.random.Generator) -> Counts:
    """Return the whole units wanted, indexed by day, store and product."""
    # Some customers buy for a whole job, which makes sales lumpier than a Poisson process.
    lumps = rng.gamma(2.5, 1 / 2.5, expected.shape)
    is_shop = (chain.stores["kind"] == "store").to_numpy()
    is_trading = is_open(days)[:, None, None] & is_shop[:, None]
    return np.asarray(rng.poisson(expected * lumps * is_trading))
