"""Each product's part of the chain's past year of sales."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from tools.query.scope import Scope
from tools.query.selling import sales_figures
from tools.shop.sales import Floats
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
    """Shares of revenue, or of units if some of what sold has no price. None if nothing sold."""
    if not shop.last_sale:
        return None
    year = Period(shop.last_sale - timedelta(YEAR_DAYS - 1), shop.last_sale).within(shop.sales.covered)
    figures = sales_figures(Scope(shop, period=year), "revenue", "product")
    revenue, units = (column.values[figures.grouping.codes] for column in (figures.column, *figures.beside))
    name = "revenue" if shop.sales.has_prices else "revenue at today's prices"
    amounts, name = (units, "units sold") if np.isnan(revenue).any() else (revenue, name)
    amounts = np.maximum(amounts, 0)
    return Trade(amounts / amounts.sum(), f"{name} across all stores, {year}") if amounts.any() else None
