"""Two years of trading, played out day by day so that sales, stock and orders agree."""

from calendar import FRIDAY
from dataclasses import dataclass

import numpy as np
import pandas as pd

from data.chain import Chain
from data.demand import Counts, Flags, Rates, draw_demand, draw_surges, expected_demand, is_open
from data.purchasing import HORIZON_DAYS, Purchasing

FIRST_DAY, LAST_DAY = pd.Timestamp("2025-01-01"), pd.Timestamp("2026-12-31")
RETURN_RATE = 0.015
RETURN_AFTER_DAYS = 7
TRANSFER_WEEKDAY = FRIDAY
COMMITTED_SHARE = 0.06


@dataclass(frozen=True, eq=False)
class History:
    """Arrays are indexed by store and product; `units` and `is_empty` by day first."""

    days: pd.DatetimeIndex
    surges: Rates
    """Demand relative to the expected, by day and product."""
    units: Counts
    is_empty: Flags
    order_lines: pd.DataFrame
    on_hand: Counts
    committed: Counts
    reorder_point: Counts
    order_up_to: Counts


def simulate(chain: Chain, rng: np.random.Generator) -> History:
    calendar = pd.date_range(FIRST_DAY, LAST_DAY + pd.Timedelta(days=HORIZON_DAYS))
    days = calendar[:-HORIZON_DAYS]
    expected = expected_demand(chain, calendar, rng)
    surges = draw_surges(chain, days, rng)
    wanted = draw_demand(chain, days, expected[: len(days)] * surges[:, None, :], rng)
    purchasing = Purchasing(chain, calendar, expected, rng)
    is_shop = (chain.stores["kind"] == "store").to_numpy()
    pack = chain.products["pack_size"].to_numpy()

    # Starting anywhere between the two levels keeps the first orders from all falling on one day.
    on_hand = rng.integers(*purchasing.levels(0), endpoint=True)
    units, is_empty = np.zeros_like(wanted), np.zeros(wanted.shape, bool)
    for day in np.flatnonzero(is_open(days)).tolist():
        on_hand += purchasing.receive(day)
        if days[day].day_of_week == TRANSFER_WEEKDAY:
            _refill_empty_shelves(on_hand, is_shop, pack)
        purchasing.order(day, on_hand)
        is_empty[day] = on_hand == 0
        units[day] = np.minimum(wanted[day], on_hand)
        if day >= RETURN_AFTER_DAYS:
            returned = rng.random(on_hand.shape) < RETURN_RATE * units[day - RETURN_AFTER_DAYS]
            units[day] -= returned & ~is_empty[day]
        on_hand -= units[day]

    is_held = (rng.random(on_hand.shape) < COMMITTED_SHARE) & is_shop[:, None]
    committed = np.minimum(on_hand, rng.integers(1, 4, on_hand.shape)) * is_held
    is_empty &= _is_on_sale(chain, days)
    return History(
        days,
        surges,
        units,
        is_empty,
        purchasing.lines(),
        on_hand,
        committed,
        *purchasing.levels(len(days) - 1),
    )


def _refill_empty_shelves(on_hand: Counts, is_shop: Flags, pack: Counts) -> None:
    """Move a pack from the warehouse to each shop that has run out, while the reserve lasts."""
    (warehouse,) = np.flatnonzero(~is_shop)
    for shop in np.flatnonzero(is_shop):
        sent = np.minimum(pack, on_hand[warehouse]) * (on_hand[shop] == 0)
        on_hand[shop] += sent
        on_hand[warehouse] -= sent


def _is_on_sale(chain: Chain, days: pd.DatetimeIndex) -> Flags:
    """Where an empty shelf counts: in an open shop, between a product's launch and its withdrawal."""
    dates, products = days.to_numpy()[:, None, None], chain.products
    is_listed = (dates >= products["launched"].to_numpy()) & (dates < products["discontinued"].to_numpy())
    is_shop = (chain.stores["kind"] == "store").to_numpy()
    return np.asarray(is_listed & is_shop[:, None] & is_open(days)[:, None, None])
