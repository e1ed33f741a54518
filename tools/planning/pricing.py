"""What a change of price or of sales would do to units, revenue and margin."""

from collections.abc import Mapping

import numpy as np

from tools.forecasting.offers import prices_of
from tools.forecasting.response import basis
from tools.forecasting.series import learned
from tools.planning.replenishment import Replenishment
from tools.shop.sales import Floats
from tools.text.markdown import UNKNOWN, number, paragraphs, table
from tools.text.periods import DAY, Period

USUAL_DAYS = 30


def trade_change(plans: Mapping[Replenishment, Replenishment]) -> str:
    """A table of the trade before and after. `plans` holds each plan under a scenario, and as it stands."""
    first = next(iter(plans))
    shop, scenario = first.stock.shop, first.scenario
    period = scenario.period or Period(shop.today + DAY, shop.today + USUAL_DAYS * DAY)
    selling = {then: now for then, now in plans.items() if not now.is_reserve}
    before, after = (
        np.hstack([_trade(plan, period) for plan in each]) for each in (selling.values(), selling)
    )

    def figures(units: Floats, price: Floats, cost: Floats) -> list[str]:
        revenue, profit = units * price, units * (price - cost)
        costed = revenue[~np.isnan(profit)].sum()
        return [
            number(units.sum(), 0),
            *(UNKNOWN if np.isnan(x).all() else shop.money(round(np.nansum(x))) for x in (revenue, profit)),
            f"{np.nansum(profit) / costed:.1%}" if costed else UNKNOWN,
        ]

    measures = ["Units", "Revenue", "Gross profit", "Margin"]
    rows = [
        {str(period): measure, "Now": now, "Then": then}
        for measure, now, then in zip(measures, figures(*before), figures(*after), strict=True)
    ]
    source = basis(learned(shop).response, np.concatenate([plan.rows for plan in selling]))
    return paragraphs(table(rows), f"That is {source}." if scenario.price_factor != 1 else "")


def _trade(plan: Replenishment, period: Period) -> Floats:
    """Each product's units, price and cost."""
    shop = plan.stock.shop
    end = (period.last - shop.today).days
    units = np.nan_to_num(plan.expected(end) - plan.expected(end - period.days))
    price = prices_of(shop).usual[plan.rows, list(shop.stores).index(plan.store)]
    return np.array([units, price * plan.scenario.price_factor, plan.column("cost")])
