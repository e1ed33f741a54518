"""Raising an order to a value, with the lines that will be needed soonest."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

import numpy as np

from tools.planning.explanations import Advice
from tools.planning.replenishment import Replenishment, order_quantity

FURTHEST_DAYS = 56
"""Nothing is bought sooner than this before it is due. Saving freight is not worth more stock than that."""
HALF_A_CENT = 0.005


@dataclass(frozen=True)
class Addition:
    advice: Advice
    drafted: float
    """The units that the draft already holds."""
    units: int
    """With those."""
    cost: float
    """What it adds to the order."""
    days: float
    """Until the product would next be due without it."""

    @property
    def extra(self) -> float:
        return self.units - self.drafted


def additions(plan: Replenishment, drafted: Mapping[str, float], gap: float) -> list[Addition]:
    """Bring forward the plan's next orders, the soonest first, until they add `gap` to the draft's value.

    The last is cut to the packs that it takes. They fall short if too little is due within `FURTHEST_DAYS`.
    Nothing is added that would outlast its season.
    """
    prices, (point, up_to) = plan.stock.prices, plan.levels
    a_day = np.nan_to_num(plan.expected(FURTHEST_DAYS)) / FURTHEST_DAYS
    pack, minimum, review = plan.term("pack_size"), plan.term("min_order_qty"), plan.term("review_days")

    def cost(at: int, units: float) -> float:
        return round(units * (prices.unit_cost(plan.skus[at], units) or 0), 2)

    def days(at: int, units: float) -> float:
        if plan.need[at] > units:
            return 0
        return float(max(plan.position[at] + units - point[at], 0) / a_day[at]) if a_day[at] else np.inf

    is_known = (
        plan.is_active & ~plan.is_doubted & (plan.column("cost") > 0) & ~np.isnan(plan.position + point)
    )
    before = {at: drafted.get(plan.skus[at], 0) for at in np.flatnonzero(is_known).tolist()}
    queue, added = sorted((days(at, units), at) for at, units in before.items()), dict[int, int]()
    while queue and gap > HALF_A_CENT and queue[0][0] <= FURTHEST_DAYS:
        at = heapq.heappop(queue)[1]
        had = added.get(at, before[at])
        usual = max(up_to[at] - plan.position[at] - had, a_day[at] * review[at], 1)
        enough = ceil(gap / (prices.unit_cost(plan.skus[at], had) or gap))
        units = int(order_quantity(had + min(usual, enough), minimum[at], pack[at]))
        if units <= max(plan.sellable[at], plan.quantity[at]):
            added[at], gap = units, gap - cost(at, units) + cost(at, had)
            heapq.heappush(queue, (days(at, units), at))
    return [
        Addition(
            Advice(plan, at), before[at], units, cost(at, units) - cost(at, before[at]), days(at, before[at])
        )
        for at, units in added.items()
    ]
