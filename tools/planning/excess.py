"""Stock that a store has more of than it can sell."""

from datetime import timedelta

import numpy as np

from tools.errors import UnclearError
from tools.planning.replenishment import Replenishment
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats
from tools.shop.shop import Shop, per_shop
from tools.text.periods import Period

EXCESS_DAYS = 180
DEAD_DAYS, FEWEST_DEAD_DAYS = 180, 56


def require_history(shop: Shop) -> None:
    if (covered := shop.sales.covered).days < FEWEST_DEAD_DAYS:
        raise UnclearError(f"That takes {FEWEST_DEAD_DAYS} days of sales, and the files cover {covered}.")


def recent_days(shop: Shop) -> Period:
    """The days without a sale that make stock dead."""
    return Period(shop.today - timedelta(DEAD_DAYS - 1), shop.today).within(shop.sales.covered)


def dead_units(plan: Replenishment) -> Floats:
    """A warehouse sells nothing, and none of its stock is dead for that."""
    shop = plan.stock.shop
    is_dead = ~_has_sold(shop, plan.store)[plan.rows] & shop.sales.has_store(plan.store)
    return np.where(is_dead, np.maximum(np.floor(plan.available), 0), 0)


def excess_units(plan: Replenishment) -> Floats:
    """Whole units beyond both the forecast and the order-up-to level, or all of them if the stock is dead."""
    if not plan.stock.shop.sales.has_store(plan.store):
        return np.zeros(len(plan.rows))
    wanted = np.maximum(plan.expected(EXCESS_DAYS), np.nan_to_num(plan.fixed_up_to))
    units: Floats = np.fmax(np.floor(plan.available - wanted), dead_units(plan))
    return units


@per_shop
def _has_sold(shop: Shop, store: Store) -> Flags:
    sales = shop.sales
    rows = sales.rows(None, store, recent_days(shop))
    return np.bincount(sales.product[rows[sales.units[rows] > 0]], minlength=len(shop.tables.products)) > 0
