"""Replay weeks of Online Retail, ordering by the forecast and by the textbook rule, and compare the stock.

Each week tops the position up to a level worked out from the weeks before. An order takes two weeks,
and demand that finds no stock is lost. Each rule is swept over service levels, and read off where it
fills 90% of demand.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import ndtr

from evals.sales_histories import online_retail, scorable, shop_of, until
from tools.demand import demand
from tools.shop.sales import Floats

WEEKS, LEAD_WEEKS, TEXTBOOK_WEEKS, HELD_OUT_WEEKS = 20, 2, 12, 4
COVERED_WEEKS = LEAD_WEEKS + 1
FILL_RATE = 0.9
SAFETY_FACTORS = np.arange(0, 8, 0.05)


def forecast_levels(history: pd.DataFrame) -> Floats:
    """Order-up-to levels by week, safety factor and product."""
    shop, levels = shop_of(history), []
    for last_known in history.columns[-WEEKS - 1 : -1]:
        found = demand(until(shop, last_known), shop.default_store, list(history.index))
        levels.append(found.quantile(ndtr(SAFETY_FACTORS)[:, None], 7 * COVERED_WEEKS))
    return np.nan_to_num(levels)


def textbook_levels(units: Floats) -> Floats:
    """3 m + z s sqrt(3), with the mean and standard deviation of the last 12 weeks."""
    recent = np.lib.stride_tricks.sliding_window_view(units[:, :-1], TEXTBOOK_WEEKS, axis=1)[:, -WEEKS:]
    mean, spread = recent.mean(axis=2).T[:, None], recent.std(axis=2, ddof=1).T[:, None]
    levels: Floats = np.ceil(COVERED_WEEKS * mean + SAFETY_FACTORS[:, None] * spread * np.sqrt(COVERED_WEEKS))
    return levels


def stock_needed(levels: Floats, wanted: Floats) -> float:
    """Mean units on hand at the end of a week, at the target fill rate."""
    on_hand = levels[0].copy()
    on_order = [np.zeros_like(on_hand)] * LEAD_WEEKS
    sold, held = np.zeros((2, len(on_hand)))
    for level, units in zip(levels, wanted.T, strict=True):
        on_hand += on_order.pop(0)
        on_order.append(np.maximum(level - on_hand - sum(on_order), 0))
        sales = np.minimum(on_hand, units)
        on_hand -= sales
        sold += sales.sum(axis=1)
        held += on_hand.sum(axis=1)
    return float(np.interp(FILL_RATE, sold / wanted.sum(), held / len(levels), left=np.nan, right=np.nan))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("online_retail", type=Path)
    parser.add_argument("--weeks-back", type=int, default=0, help="end the data this many weeks early")
    options = parser.parse_args()
    history = online_retail(options.online_retail)
    history = history.iloc[:, : history.shape[1] - options.weeks_back]
    history = history[history.any(axis="columns")]
    units = history.to_numpy()
    rules = forecast_levels(history), textbook_levels(units)
    is_scored = history.index.isin(list(scorable(history.iloc[:, :-HELD_OUT_WEEKS])))
    for name, chosen in [("that the accuracy test scores", is_scored), ("in all", units.any(axis=1))]:
        ours, textbook = (stock_needed(levels[..., chosen], units[chosen, -WEEKS:]) for levels in rules)
        print(
            f"{chosen.sum():,} products {name}: Shelftalk holds {ours:,.0f} units and the textbook rule "
            f"{textbook:,.0f}, a difference of {ours / textbook - 1:+.1%}"
        )


if __name__ == "__main__":
    main()
