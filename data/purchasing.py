"""BrickMart's buyers and suppliers: when stock is ordered, and when and how much of it arrives."""

import numpy as np
import pandas as pd

from data.chain import Chain
from data.demand import Counts, Flags, Rates, is_open

REVIEW_DAYS = 4
COVER_DAYS = 35
SAFETY_DEVIATIONS = 0.7
LONGEST_DELAY_DAYS = 45
HORIZON_DAYS = 90
"""How far past the last day of trading the calendar must run, for forecasts and late deliveries."""


class Purchasing:
    """A reorder-point policy. Days are positions in `days`; arrays are indexed by store and product."""

    def __init__(
        self, chain: Chain, days: pd.DatetimeIndex, expected: Rates, rng: np.random.Generator
    ) -> None:
        products, suppliers = chain.products, chain.suppliers
        self._rng = rng
        self._is_open = is_open(days)
        self._weekday = days.day_of_week.to_numpy()
        self._supplier = pd.Index(suppliers["supplier_id"]).get_indexer(products["supplier_id"])
        self._lead = suppliers["lead_time_days"].to_numpy()[self._supplier]
        self._short = suppliers["short"].to_numpy()[self._supplier]
        self._pack = products["pack_size"].to_numpy()
        self._minimum = products["min_order_qty"].to_numpy()
        self._is_active = days.to_numpy()[:, None] < products["discontinued"].to_numpy()
        self._demand_so_far = expected.cumsum(axis=0)
        self._delay = _delays(chain, len(days), rng)
        # Orders go out twice a week, on days that differ by store and supplier to spread deliveries.
        self._first_order_day = (np.arange(len(chain.stores))[:, None] + self._supplier) % 3

        self._on_order = np.zeros(expected.shape[1:], np.int64)
        self._arriving = np.zeros(expected.shape, np.int64)
        self._closing = np.zeros(expected.shape, np.int64)
        self._lines: list[Counts] = []

    def levels(self, day: int) -> tuple[Counts, Counts]:
        """Return the reorder points and order-up-to levels, which follow the season."""
        until_delivery = self._demand_ahead(day, self._lead + REVIEW_DAYS)
        point = np.ceil(until_delivery + SAFETY_DEVIATIONS * np.sqrt(until_delivery))
        cover = self._demand_ahead(day, self._lead + REVIEW_DAYS + COVER_DAYS) - until_delivery
        up_to = point + np.maximum(np.ceil(cover), self._pack)
        return point.astype(np.int64), np.where(point + cover > 0, up_to, 0).astype(np.int64)

    def receive(self, day: int) -> Counts:
        """Return the units delivered today. A short delivery closes its line."""
        self._on_order -= self._closing[day]
        return np.asarray(self._arriving[day])

    def order(self, day: int, on_hand: Counts) -> None:
        point, up_to = self.levels(day)
        position = on_hand + self._on_order
        store, product = np.nonzero(self._may_order(day) & (position <= point) & (position < up_to))
        pack = self._pack[product]
        packs = -(-np.maximum((up_to - position)[store, product], self._minimum[product]) // pack)
        quantity = packs * pack

        is_short = self._rng.random(len(product)) < self._short[product]
        share = np.where(is_short, self._rng.uniform(0.5, 0.9, len(product)), 1)
        delivered = np.maximum(quantity * share, 1).astype(np.int64)
        promised = self._next_open(day + self._lead[product])
        received = self._next_open(promised + self._delay[day, store, self._supplier[product]])

        self._on_order[store, product] += quantity
        self._closing[received, store, product] += quantity
        self._arriving[received, store, product] += delivered
        ordered = np.full_like(store, day)
        self._lines.append(
            np.column_stack([store, product, quantity, ordered, promised, received, delivered])
        )

    def lines(self) -> pd.DataFrame:
        """Return every line ordered so far, with its delivery even if that is still to come."""
        columns = ["store", "product", "quantity", "ordered", "promised", "received", "quantity_received"]
        return pd.DataFrame(np.concatenate(self._lines), columns=columns)

    def _may_order(self, day: int) -> Flags:
        is_order_day = np.isin(self._weekday[day] - self._first_order_day, (0, 3))
        return np.asarray(is_order_day & self._is_active[day])

    def _demand_ahead(self, day: int, spans: Counts) -> Rates:
        at_end = self._demand_so_far[day + spans, :, np.arange(len(spans))].T
        return np.asarray(at_end - self._demand_so_far[day])

    def _next_open(self, days: Counts) -> Counts:
        return days + ~self._is_open[days]


def _delays(chain: Chain, day_count: int, rng: np.random.Generator) -> Counts:
    """Days late (negative: early) by order day, store and supplier, as one order's lines travel together."""
    suppliers = chain.suppliers
    shape = (day_count, len(chain.stores), len(suppliers))
    late = np.minimum(rng.geometric(1 / suppliers["days_late"].to_numpy(), shape), LONGEST_DELAY_DAYS)
    return np.where(rng.random(shape) < suppliers["on_time"].to_numpy(), -rng.integers(0, 2, shape), late)
