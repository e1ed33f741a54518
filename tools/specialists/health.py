"""Tools that find the products with too little stock, or too much."""

from datetime import timedelta
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from tools.analysis.scope import selling_store
from tools.desk import Count, Desk, OnlyGroup, OnlySupplier, StoreOrAll
from tools.errors import UnclearError
from tools.listing import Listing
from tools.markdown import counted, day
from tools.periods import Period, future
from tools.replenishment import Replenishment, Scenario
from tools.sales import Floats
from tools.shortage import sales_at_risk, units_at_risk
from tools.specialists.lists import ON_HAND, ON_ORDER, TO_ORDER, USUAL_COUNT, Column, ProductList

EXCESS_DAYS = 180
DEAD_DAYS, FEWEST_DEAD_DAYS = 180, 56
RATE_DAYS = 28


def find_low_stock(
    desk: Desk,
    store: StoreOrAll = "",
    only_out: Annotated[bool, "True for only what is out of stock"] = False,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = USUAL_COUNT,
) -> ProductList:
    """List the products that are low or out of stock."""

    def margin(plan: Replenishment) -> Floats:
        return plan.on_hand if only_out else plan.available - _low_mark(plan)

    plans, where = desk.plans(store, group, supplier)
    low = Listing.of(plans, lambda plan: plan.is_active & ((margin(plan) <= 0) | (plan.on_hand <= 0)))
    low = low.most_first(lambda plan: plan.quantity > 0, lambda plan: -plan.on_hand)
    unchecked = len(
        Listing.of(plans, lambda plan: plan.is_active & np.isnan(margin(plan)) & ~(plan.on_hand <= 0))
    )
    due = np.count_nonzero(low.values(TO_ORDER.measure))
    headline = f"**{counted(len(low), 'product')} {'out of stock' if only_out else 'running low'}**{where}"
    headline += f"; {due:,} due for reorder once open orders are counted." if low else "."
    columns = {
        "on_hand": ON_HAND,
        "committed": Column("Committed", lambda plan: plan.on_hand - plan.available, "blank if zero"),
        "on_order": ON_ORDER,
        "reorder_point": Column("Reorder point", lambda plan: plan.levels[0]),
        "quantity": TO_ORDER,
    }
    footnote = f"{counted(unchecked, 'product')} could not be checked: no count or no reorder point."
    return ProductList(headline, low, columns, count, footnote if unchecked else "", ["Show the buy list"])


def _low_mark(plan: Replenishment) -> Floats:
    """The file's reorder point, or else what will sell before a new order could arrive."""
    if not np.isnan(plan.filed_point).any():
        return plan.filed_point
    return np.where(np.isnan(plan.filed_point), plan.expected(plan.lead_days), plan.filed_point)


def stockout_risk(
    desk: Desk,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 10,
    horizon: Annotated[str, "e.g. 'next 2 weeks'; omit for each lead time"] = "",
) -> ProductList:
    """List what will run out soon, by the sales at risk."""
    selling_store(desk, store)
    today = desk.shop.today
    last = future(horizon, today).last if horizon else None
    scenario = Scenario(horizon_days=max((last - today).days, 1) if last else None)
    plans, where = desk.plans(store, group, supplier, scenario=scenario)
    until = (
        f"up to {day(max(last, today + timedelta(1)))}" if last else "over each lead time and review period"
    )
    risky = at_risk(plans)
    total = risky.values(sales_at_risk)
    worth = f", with {desk.shop.money(np.nansum(total))} of sales at risk" if np.nansum(total) else ""
    columns = {
        "on_hand": ON_HAND,
        "on_order": ON_ORDER,
        "days_left": Column("Days left", lambda plan: np.floor(_days_of_stock(plan))),
        "units_at_risk": Column("Units short", units_at_risk, "whole"),
        "sales_at_risk": Column("Sales at risk", sales_at_risk, "money"),
    }
    return ProductList(
        f"**{counted(len(risky), 'product')} out or likely to run out**{where}{worth}.",
        risky,
        columns,
        count,
        f"This sets stock and open orders against forecast demand {until}.",
        ["What can we transfer in?", "Show the buy list"],
    )


def at_risk(plans: list[Replenishment]) -> Listing:
    return Listing.of(plans, lambda plan: units_at_risk(plan) >= 1).most_first(sales_at_risk, units_at_risk)


def find_excess_stock(
    desk: Desk,
    store: StoreOrAll = "",
    only_dead: Annotated[bool, "True for only what has stopped selling"] = False,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 10,
) -> ProductList:
    """List overstocked or dead stock, by the money tied up."""
    selling_store(desk, store)
    sales = desk.shop.sales
    if sales.covered.days < FEWEST_DEAD_DAYS:
        raise UnclearError(
            f"That takes {FEWEST_DEAD_DAYS} days of sales, and the files cover {sales.covered}."
        )
    recent = Period(max(sales.covered.first, sales.last_day - timedelta(DEAD_DAYS - 1)), sales.last_day)

    def is_dead(plan: Replenishment) -> NDArray[np.bool_]:
        rows = sales.rows(None, plan.store, recent)
        return ~np.isin(plan.rows, sales.product[rows[sales.units[rows] > 0]])

    def surplus(plan: Replenishment) -> Floats:
        wanted = (
            np.nan if only_dead else np.maximum(plan.expected(EXCESS_DAYS), np.nan_to_num(plan.filed_up_to))
        )
        units: Floats = np.floor(plan.available - np.where(is_dead(plan), 0, wanted))
        return units

    def value(plan: Replenishment) -> Floats:
        return surplus(plan) * plan.column("cost")

    plans, where = desk.plans(store, group, supplier)
    # A warehouse sells nothing, and none of its stock is dead for that.
    plans = [plan for plan in plans if sales.has_store(plan.store)]
    excess = Listing.of(plans, lambda plan: surplus(plan) >= 1).most_first(value, surplus)
    tied_up = np.nansum(excess.values(value))
    worth = f", worth {desk.shop.money(tied_up)} at cost" if tied_up else ""
    kind, unsold = "dead" if only_dead else "excess", f"no sale from {recent}"
    columns = {
        "on_hand": ON_HAND,
        "days_of_stock": Column("Days of stock", _days_of_stock, "whole"),
        "excess": Column("Units too many", surplus),
        "value": Column("At cost", value, "money"),
    }
    return ProductList(
        f"**{counted(len(excess), 'product')} with {kind} stock**{where}{worth}.",
        excess,
        {"on_hand": ON_HAND, "value": columns["value"]} if only_dead else columns,
        count,
        f"Dead stock has had {unsold}. A product that is new to the shelf looks the same."
        if only_dead
        else f"Excess is stock beyond both {EXCESS_DAYS} days of forecast demand and the order-up-to "
        f"level; or all of it, after {unsold}.",
    )


def _days_of_stock(plan: Replenishment) -> Floats:
    rate = plan.expected(RATE_DAYS) / RATE_DAYS
    days: Floats = np.maximum(plan.available, 0) / np.where(rate > 0, rate, np.nan)
    return days
