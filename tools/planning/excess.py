"""Stock that a store has more of than it can sell."""

import numpy as np

from tools.errors import UnclearError
from tools.planning.replenishment import Replenishment
from tools.planning.selling import DEAD_DAYS, sold_lately
from tools.shop.sales import Floats
from tools.shop.shop import Shop

EXCESS_DAYS = 180
FEWEST_DEAD_DAYS = 56


def require_history(shop: Shop) -> None:
    if (covered := shop.sales.covered).days < FEWEST_DEAD_DAYS:
        raise UnclearError(f"That takes {FEWEST_DEAD_DAYS} days of sales, and the files cover {covered}.")


def dead_units(plan: Replenishment) -> Floats:
    """A warehouse sells nothing, and none of its stock is dead for that."""
    shop = plan.stock.shop
    is_dead = (sold_lately(shop, plan.store, DEAD_DAYS)[plan.rows] == 0) & shop.sales.has_store(plan.store)
    return np.where(is_dead, np.maximum(np.floor(plan.available), 0), 0)


def excess_units(plan: Replenishment) -> Floats:
    """Whole units beyond both the forecast and the order-up-to level, or all of them if the stock is dead."""
    if not plan.stock.shop.sales.has_store(plan.store):
        return np.zeros(len(plan.rows))
    wanted = np.maximum(plan.expected(EXCESS_DAYS), np.nan_to_num(plan.fixed_up_to))
    units: Floats = np.fmax(np.floor(plan.available - wanted), dead_units(plan))
    return units
