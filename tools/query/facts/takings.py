"""Each product's part of the chain's past year of sales."""

from dataclasses import dataclass

import numpy as np

from tools.query.facts.sales import per_product
from tools.query.grid.periods import Records
from tools.shop.sales import Flags, Floats
from tools.shop.shop import Shop, per_shop
from tools.text.periods import Period

YEAR_DAYS = 365


@dataclass(frozen=True, eq=False)
class Trade:
    shares: Floats
    """For each product in the catalogue. They add up to 1."""
    basis: str
    """What they are shares of, in words."""


@per_shop
def trade(shop: Shop) -> Trade | None:
    """None if nothing sold."""
    if not shop.last_sale:
        return None
    year = Records(shop, are_sales=True).latest(YEAR_DAYS)
    amounts, name = takings(shop, year)
    return Trade(amounts / amounts.sum(), f"{name} across all stores, {year}") if amounts.any() else None


def takings(shop: Shop, period: Period, stores: Flags | None = None) -> tuple[Floats, str]:
    """Each product's revenue, or its units if some of what sold has no price; and which of those it is."""
    revenue = per_product(shop, "revenue", period, stores)
    if np.isnan(revenue).any():
        return np.maximum(per_product(shop, "units", period, stores), 0), "units sold"
    return np.maximum(revenue, 0), "revenue" if shop.sales.has_prices else "revenue at today's prices"
