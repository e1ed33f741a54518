"""What a store stands to lose by running out, and which purchases matter most when money is short."""

import numpy as np
from numpy.typing import NDArray

from tools.errors import UnclearError
from tools.listing import Listing
from tools.replenishment import Replenishment
from tools.sales import Floats

EVEN_CHANCES = np.arange(0.05, 1, 0.1)
"""The middles of ten equally likely outcomes."""


def units_at_risk(plan: Replenishment) -> Floats:
    """Forecast demand that stock and open orders will not meet, up to the horizon.

    The shelf may empty before the next delivery, or after it. An order that is overdue or has no
    promised day is taken to need a whole lead time.
    """
    promised = plan.stock.holdings(plan.store).days_to_delivery[plan.rows] + plan.scenario.delay_days
    wait = np.minimum(np.where(np.isnan(promised), plan.lead_days, promised), plan.horizon_days)
    available = np.maximum(plan.available, 0)
    before = plan.expected(wait) - available
    after = plan.expected(plan.horizon_days) - np.maximum(plan.position, 0)
    return np.where(plan.is_active, np.fmax(np.maximum(before, after), 0), 0)


def sales_at_risk(plan: Replenishment) -> Floats:
    return units_at_risk(plan) * plan.column("price")


def sales_saved(plan: Replenishment) -> Floats:
    """The sales, in money, that each line's order can be expected to save from being lost."""
    short = [np.clip(plan.demand_within(chance) - plan.position, 0, plan.quantity) for chance in EVEN_CHANCES]
    worth = np.where(np.isnan(plan.column("price")), plan.column("cost"), plan.column("price"))
    saved: Floats = np.nan_to_num(np.mean(short, axis=0) * worth)
    return saved


def within_budget(costs: Floats, benefits: Floats, budget: float) -> NDArray[np.bool_]:
    """Choose whole lines, those with the most benefit for their cost first. One with no cost is left out.

    >>> within_budget(np.array([50.0, 80, 20]), np.array([10.0, 80, 1]), budget=100)
    array([False,  True,  True])
    """
    chosen = np.zeros(len(costs), bool)
    for at in np.argsort(-benefits / np.maximum(costs, 0.01), kind="stable"):
        if costs[at] <= budget + 1e-9:
            chosen[at], budget = True, budget - costs[at]
    return chosen


def line_cost(plan: Replenishment) -> Floats:
    return plan.quantity * plan.column("cost")


def to_buy(plans: list[Replenishment], budget: float | None) -> tuple[Listing, Listing]:
    """Return the lines that are due, dearest first: those that the budget covers, and those that it cuts."""
    due = Listing.of(plans, lambda plan: plan.quantity > 0).most_first(line_cost, lambda plan: plan.quantity)
    if budget is None:
        return due, due[:0]
    if not budget >= 0:
        raise UnclearError("A budget cannot be below zero.")
    kept = within_budget(due.values(line_cost), due.values(sales_saved), budget)
    return due[kept], due[~kept]
