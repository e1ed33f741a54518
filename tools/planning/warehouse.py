"""A warehouse and the stores that it serves: buying for all of them, and sharing out what is short."""

from collections.abc import Collection, Mapping

import numpy as np

from tools.planning.replenishment import Replenishment, Scenario
from tools.planning.stock import Stock
from tools.shop.directory import Store
from tools.shop.sales import Floats

RATE_DAYS = 28
"""The days ahead whose demand says how fast a store sells."""

Needs = dict[Store, int]
"""The units of one product that each store needs."""


def needs_of(
    stock: Stock, stores_by_sku: Mapping[str, Collection[str]], scenario: Scenario
) -> dict[str, Needs]:
    """What the stores that a warehouse buys for need today."""
    needs: dict[str, Needs] = {sku: {} for sku in stores_by_sku}
    for store in stock.shop.stores:
        if skus := [sku for sku, ids in stores_by_sku.items() if store.id in ids]:
            plan = Replenishment.of(stock, store, skus, scenario)
            for sku, units in zip(skus, np.ceil(plan.need), strict=True):
                needs[sku] |= {store: int(units)} if units else {}
    return needs


def shares(plans: list[Replenishment], units: float, step: float, is_all_sent: bool) -> Floats:
    """Share one product between the stores of `plans`, in multiples of `step`, so that it lasts equally long.

    A store is filled no higher than its order-up-to level, unless all of the units must go. What the
    stores that sell it leave is shared between the others in proportion to that level.
    """
    held = np.array([plan.position[0] for plan in plans]) / step
    levels = np.nan_to_num([plan.levels[1][0] for plan in plans]) / step
    rates = np.nan_to_num([plan.expected(RATE_DAYS)[0] for plan in plans])
    wanted, unlimited = np.ceil(np.maximum(levels - held, 0)), np.full(len(plans), np.inf)
    rounds = [(rates, wanted), (levels, wanted)]
    rounds += [(rates, unlimited), (levels, unlimited), (np.ones(len(plans)), unlimited)] * is_all_sent
    given = np.zeros(len(plans))
    for weights, most in rounds:
        given += levelled(units // step - given.sum(), held + given, weights, most - given)
    return given * step


def levelled(units: float, held: Floats, weights: Floats, most: Floats) -> Floats:
    """Give out whole units, each to whoever then holds least for its weight, and nobody more than `most`.

    >>> levelled(12, held=np.array([0.0, 6, 50]), weights=np.array([1.0, 2, 1]), most=np.full(3, np.inf))
    array([6., 6., 0.])
    """
    most = np.where(weights > 0, np.minimum(most, units), 0)
    if most.sum() <= units:
        return most
    weights = np.where(most > 0, weights, 1)

    def up_to(level: float) -> Floats:
        given: Floats = np.clip(np.ceil(level * weights - held), 0, most)
        return given

    low, high = (held / weights).min() - 1, ((held + most) / weights).max()
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if up_to(middle).sum() <= units else (low, middle)
    given = up_to(low)
    # Several may be next in line at once, and the faster sellers go first.
    tied = [at for at in np.argsort(-weights, kind="stable") if up_to(high)[at] > given[at]]
    given[tied[: int(units - given.sum())]] += 1
    return given
