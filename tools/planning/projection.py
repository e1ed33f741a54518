"""What a store will have to order in each of the coming months, if it sells what is forecast."""

from collections.abc import Iterator, Sequence

import numpy as np

from tools.planning.replenishment import Replenishment
from tools.shop.sales import Floats


def later_orders(plan: Replenishment, month_ends: Sequence[int]) -> Iterator[tuple[Floats, Floats]]:
    """Yield each month's units, on top of today's, and their cost. A month ends so many days from now.

    Orders of the usual size are added until the position at the month's end is at the reorder point of
    that day. Fixed levels rise and fall with the forecast's.
    """
    point, up_to = plan.levels
    is_bought = plan.is_active & ~plan.is_doubted & ~np.isnan(plan.position + point + plan.forecast)
    # The stores' own orders meet all of their demand, so their warehouse would buy it twice.
    is_bought &= (plan.days_of_season > plan.lead_days) & (not plan.is_reserve)
    is_dormant, is_limited = plan.is_dead | plan.is_ending, np.isfinite(plan.days_of_season)
    in_season = np.where(is_limited, plan.expected(np.where(is_limited, plan.days_of_season, 0)), np.inf)
    usual, review = plan.rounded(np.fmax(up_to - point, 1)), plan.term("review_days")
    # Sales that are lost before anything can arrive are not bought for.
    supply = np.fmax(plan.position, plan.before_arrival) + plan.quantity
    for end in month_ends:
        lasting = review + plan.wait(end + review)
        sold = plan.expected(end)
        level = np.maximum(plan.level_on(end, lasting) + point - plan.forecast_level, 0)
        # What is out of season today has no levels to go by, so it gets only what should sell.
        wanted = np.where(is_dormant, plan.expected(end + lasting), sold + level)
        is_wanted = is_bought & ~plan.is_dead_for(end + lasting)
        orders = np.ceil(np.round(np.where(is_wanted, wanted - supply, 0).clip(0) / usual, 6)) * usual
        sellable = np.minimum(np.where(is_dormant, wanted, np.inf), in_season) - supply
        units = plan.rounded(np.nan_to_num(plan.within(orders, sellable)))
        supply = supply + units
        yield units, units * plan.stock.prices.unit_costs(plan.rows, np.minimum(units, usual))
