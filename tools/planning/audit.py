"""The reorder levels that a file or a buyer fixed, held against the forecast."""

import numpy as np

from tools.planning.remarks import Texts
from tools.planning.replenishment import SEASON_DAYS, Replenishment, order_quantity
from tools.planning.shortages import EVEN_CHANCES, unit_worth
from tools.shop.sales import Floats

RIGHT, TOO_LOW, TOO_HIGH = "right", "too low", "too high"
OUT_OF_SEASON, NOT_SELLING = "out of season", "not selling"
FAULTS = [TOO_LOW, TOO_HIGH, OUT_OF_SEASON, NOT_SELLING]


class Audit:
    """Each array follows the plan's rows."""

    def __init__(self, plan: Replenishment) -> None:
        self.plan = plan
        is_fixed = ~np.isnan(plan.fixed_point) & plan.is_active
        self.is_checked = is_fixed & (plan.is_dead | ~np.isnan(plan.forecast)) & (not plan.is_reserve)
        self.is_unchecked = is_fixed & ~self.is_checked
        enough = _enough(plan)
        self.level = np.minimum(np.where(plan.is_dead, 0, plan.forecast_level), enough)
        """The forecast's level, but no more than an ending season can still sell."""
        surplus = np.fmax(np.floor(plan.levels[1] - enough), 0)
        short, surplus = (np.where(self.is_checked, each, 0) for each in (_short(plan), surplus))
        lost, tied_up = short * unit_worth(plan), surplus * plan.column("cost")
        is_low = (short > 0) & ~(tied_up > lost)
        self.units, self.at_stake = np.where(is_low, short, surplus), np.where(is_low, lost, tied_up)
        self.verdicts: Texts = np.select(
            [self.units == 0, is_low, plan.is_dead, plan.is_off_season],
            [RIGHT, TOO_LOW, NOT_SELLING, OUT_OF_SEASON],
            TOO_HIGH,
        ).astype(object)


def _short(plan: Replenishment) -> Floats:
    """The sales that one order cycle loses, and would not at the forecast's level.

    A reorder point is too low only if it would not last an ordinary wait: half a review period to notice
    that it was reached, and then the lead time.
    """
    point, wait = plan.levels[0], (plan.lead_days + plan.horizon_days) / 2
    ahead, level = plan.demand.between(0, wait), plan.forecast_level
    outcomes = np.array([ahead.quantile(chance) for chance in EVEN_CHANCES])
    lost = np.maximum(np.minimum(outcomes, level) - point, 0).mean(axis=0)
    return np.where((point < ahead.units) & ~plan.is_ending, np.fmax(np.round(lost), 0), 0)


def _enough(plan: Replenishment) -> Floats:
    """The highest order-up-to level that the coming season needs, or that one order brings."""
    smallest = order_quantity(1, plan.term("min_order_qty"), plan.term("pack_size"))
    after = plan.demand.between(plan.horizon_days, plan.horizon_days + SEASON_DAYS).units
    usual = plan.forecast_level + np.maximum(after, smallest)
    return np.select([plan.is_dead, plan.is_ending], [0, np.ceil(plan.forecast + after)], usual)
