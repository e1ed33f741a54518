"""What a unit costs when so many are bought: the product's cost, or that of the price break reached."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tools.planning.overrides import Override
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import records
from tools.text.markdown import counted, unit_cost


@dataclass(frozen=True)
class PriceBreak:
    sku: str
    quantity: float
    cost: float
    is_yours: bool = False

    def figure(self, shop: Shop) -> str:
        words = f"{unit_cost(self.cost, shop.tables.currency)} each from {counted(self.quantity, 'unit')}"
        return words + (" (your setting)" if self.is_yours else "")


class Prices:
    """A buyer's own break takes the place of the file's for the same quantity."""

    def __init__(self, shop: Shop, own: Iterable[Override]) -> None:
        self._shop = shop
        self._breaks = dict(_filed(shop))
        for each in own:
            added = PriceBreak(each.sku, each.units, each.money or 0, is_yours=True)
            others = [other for other in self.breaks(each.sku) if other.quantity != added.quantity]
            self._breaks[each.sku] = sorted([*others, added], key=lambda other: other.quantity)

    def breaks(self, sku: str) -> list[PriceBreak]:
        """The smallest quantity first."""
        return self._breaks.get(sku, [])

    def of_supplier(self, id: str) -> list[PriceBreak]:
        skus = sorted(sku for sku in self._breaks if self._shop.catalogue[sku].supplier_id == id)
        return [each for sku in skus for each in self._breaks[sku]]

    def reached(self, sku: str, units: float) -> PriceBreak | None:
        return next((each for each in reversed(self.breaks(sku)) if each.quantity <= units), None)

    def next_break(self, sku: str, units: float) -> PriceBreak | None:
        return next((each for each in self.breaks(sku) if each.quantity > units), None)

    def unit_cost(self, sku: str, units: float) -> float | None:
        reached = self.reached(sku, units)
        return reached.cost if reached else self._shop.catalogue[sku].cost

    def unit_costs(self, rows: Rows, units: Floats) -> Floats:
        """Like `unit_cost`, for rows of the catalogue."""
        products, position = self._shop.tables.products, self._shop.catalogue.position
        costs: Floats = products["cost"].to_numpy()[rows]
        places = np.flatnonzero(np.isin(rows, [position[sku] for sku in self._breaks]) & (units > 0))
        skus = products["sku"].iloc[rows[places]]
        costs[places] = np.array(list(map(self.unit_cost, skus, units[places])), float)
        return costs


@per_shop
def _filed(shop: Shop) -> dict[str, list[PriceBreak]]:
    by_sku = defaultdict(list)
    for each in records(shop.tables.price_breaks.dropna().sort_values("quantity"), PriceBreak):
        by_sku[each.sku].append(each)
    return by_sku
