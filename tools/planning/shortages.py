"""What stores stand to lose by running out, and which purchases matter most when money is short."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.errors import UnclearError
from tools.planning.explanations import Advice
from tools.planning.replenishment import Replenishment
from tools.shop.sales import Floats, Rows

Measure = Callable[[Replenishment], NDArray[np.number] | NDArray[np.bool_]]

LARGEST_BUDGET = 1_000_000_000_000
EVEN_CHANCES = np.arange(0.05, 1, 0.1)
"""The middles of ten equally likely outcomes."""


@dataclass(frozen=True)
class Listing:
    plans: Sequence[Replenishment]
    chosen: Rows
    """Places in the plans' arrays, laid end to end."""

    @classmethod
    def of(cls, plans: Sequence[Replenishment], is_listed: Measure) -> "Listing":
        return cls(plans, np.flatnonzero(np.concatenate([is_listed(plan) for plan in plans])))

    def __len__(self) -> int:
        return len(self.chosen)

    def __iter__(self) -> Iterator[Advice]:
        starts = np.cumsum([0, *(len(plan.rows) for plan in self.plans)])
        owners = np.searchsorted(starts, self.chosen, side="right") - 1
        return (
            Advice(self.plans[owner], int(at - starts[owner]))
            for owner, at in zip(owners, self.chosen, strict=True)
        )

    def __getitem__(self, part: slice | Rows | NDArray[np.bool_]) -> "Listing":
        return Listing(self.plans, self.chosen[part])

    def values(self, measure: Measure) -> Floats:
        return self.cells(measure).astype(float)

    def cells(self, measure: Callable[[Replenishment], NDArray[Any]]) -> NDArray[Any]:
        return np.concatenate([measure(plan) for plan in self.plans])[self.chosen]

    def most_first(self, *measures: Measure) -> "Listing":
        """Sort by the first measure, then by the next. What is unknown comes last."""
        return self[np.lexsort([-self.values(measure) for measure in reversed(measures)])]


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
    # A sale is lost at a store, and not again at its warehouse.
    return np.where(plan.is_active & (not plan.is_reserve), np.fmax(np.maximum(before, after), 0), 0)


def sales_at_risk(plan: Replenishment) -> Floats:
    return units_at_risk(plan) * plan.column("price")


def unit_worth(plan: Replenishment) -> Floats:
    """What a lost sale is counted at: the price or, without one, the cost."""
    return np.where(np.isnan(plan.column("price")), plan.column("cost"), plan.column("price"))


def sales_saved(plan: Replenishment) -> Floats:
    """The sales, in money, that each line's order can be expected to save from being lost."""
    short = [np.clip(plan.demand_within(chance) - plan.position, 0, plan.quantity) for chance in EVEN_CHANCES]
    saved: Floats = np.nan_to_num(np.mean(short, axis=0) * unit_worth(plan))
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
    return plan.quantity * plan.stock.prices.unit_costs(plan.rows, plan.quantity)


def check_budget(budget: float) -> None:
    if not 0 <= budget <= LARGEST_BUDGET:
        raise UnclearError(f"A budget cannot be below zero or above {LARGEST_BUDGET:,}.")


def held_back(plans: Sequence[Replenishment]) -> Listing:
    """The lines that the levels call for, but that would not sell. The dearest are first."""
    held = Listing.of(plans, lambda plan: (plan.shortfall > 0) & (plan.need == 0))
    return held.most_first(lambda plan: plan.rounded(plan.shortfall) * plan.column("cost"))


def to_buy(plans: list[Replenishment], budget: float | None) -> tuple[Listing, Listing]:
    """Return the lines that are due, dearest first: those that the budget covers, and those that it cuts."""
    due = Listing.of(plans, lambda plan: plan.quantity > 0).most_first(line_cost, lambda plan: plan.quantity)
    if budget is None:
        return due, due[:0]
    check_budget(budget)
    kept = within_budget(due.values(line_cost), due.values(sales_saved), budget)
    return due[kept], due[~kept]
