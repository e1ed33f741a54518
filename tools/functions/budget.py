"""The functions that plan purchases month by month, and keep the open-to-buy budget to hold them against."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import numpy as np
import pandas as pd

from tools.demand import days_ahead
from tools.desk import ALL_STORES, Budget, Desk, OnlyGroup, OnlySupplier, require_approver
from tools.errors import UnclearError
from tools.functions.lists import overrides_note, unchecked_note
from tools.functions.settings.settled import Settled
from tools.orders.worklists import ordered_since
from tools.planning.overrides import Override
from tools.planning.overriding import change
from tools.planning.projection import later_orders
from tools.planning.replenishment import Replenishment
from tools.planning.shortages import Listing, check_budget, line_cost
from tools.results import Result, Row
from tools.shop.sales import Floats
from tools.shop.shop import Shop
from tools.text.markdown import counted, escape, listed, paragraphs, table
from tools.text.periods import DAY, Period
from tools.text.time_words import respelt

MOST_SUPPLIERS = 10
USUAL_HORIZON = "next 6 months"
METHOD = (
    "Each cost falls in the month in which it would be ordered, if sales go as forecast. The first orders "
    "are today's buy list. Nothing was drafted."
)


@dataclass(frozen=True)
class PurchasePlan(Result):
    shop: Shop
    where: str
    costs: pd.DataFrame
    """By supplier, the dearest first, and by the first day of each month."""
    units: pd.DataFrame
    ordered: dict[date, float]
    """The cost of the orders that have been placed in the first month."""
    budgets: dict[date, float]
    notes: str

    goes_stale = True

    @property
    def left(self) -> dict[date, float]:
        """What each month's budget leaves after its orders and this plan."""
        return {
            month: round(budget - self.ordered.get(month, 0) - self.costs[month].sum(), 2)
            for month, budget in self.budgets.items()
        }

    def to_markdown(self) -> str:
        months = list(self.costs)
        span = " to ".join(dict.fromkeys(_name(month) for month in (months[0], months[-1])))
        if self.costs.empty:
            return paragraphs(f"**Nothing needs buying**{self.where} in {span}.", self.notes)
        is_costed = bool(self.costs.to_numpy().any())
        figures = self.costs if is_costed else self.units
        sign = self.shop.tables.currency if is_costed else ""

        def cells(label: str, values: dict[date, float]) -> dict[str, str]:
            named = {_name(x): values.get(x) for x in months} | (
                {"Total": sum(values.values())} if months[1:] else {}
            )
            return {"Supplier": label} | {
                name: "" if x is None else f"{'-' * (round(x) < 0)}{sign}{abs(x):,.0f}"
                for name, x in named.items()
            }

        shown, rest = figures.iloc[:MOST_SUPPLIERS], figures.iloc[MOST_SUPPLIERS:]
        rows = [cells(self.shop.suppliers.label(id), dict(shown.loc[id])) for id in shown.index]
        rows += [cells(counted(len(rest), "other"), dict(rest.sum()))] if len(rest) else []
        rows.append(cells("**To buy**", dict(figures.sum())))
        if self.budgets and is_costed:
            rows += [cells("Already ordered", self.ordered)] if self.ordered else []
            rows += [cells("Budget", self.budgets), cells("**Left**", self.left)]
        total = figures.to_numpy().sum()
        amount = self.shop.money(total) if is_costed else counted(total, "unit")
        headline = f"**{amount} to buy**{self.where} in {span}. {self._verdict() if is_costed else ''}"
        return paragraphs(headline.strip(), table(rows), METHOD, self.notes)

    def rows(self) -> Iterator[Row]:
        for month in self.costs:
            for id, cost in self.costs[month].items():
                yield {
                    "month": f"{month:%Y-%m}",
                    "supplier_id": id or None,
                    "units": self.units[month][id],
                    "cost": round(cost, 2),
                }

    def _verdict(self) -> str:
        if not (left := self.left):
            return ""
        total, over = sum(left.values()), [_name(month) for month, each in left.items() if each < 0]
        whose = (
            "the budget"
            if len(left) == self.costs.shape[1]
            else f"the budget for {listed(list(map(_name, left)))}"
        )
        if total < 0:
            return f"That is **{self.shop.money(-total)} over {whose}**."
        but = f", but is over it in {listed(over)}" if over else ""
        return f"That leaves {self.shop.money(total)} of {whose}{but}."


def purchase_plan(
    desk: Desk,
    horizon: Annotated[str, "e.g. 'next 3 months' or 'Q2'"] = USUAL_HORIZON,
    store: Annotated[str, "Store id; omit for all stores"] = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    budget: Budget = None,
) -> PurchasePlan:
    """Plan purchases month by month and by supplier, against the open-to-buy budget."""
    shop = desk.shop
    shop.require("sales")
    shown = _months(_period(shop, horizon or USUAL_HORIZON), keeps_first=True)
    months = _months(Period(shop.today + DAY, shown[-1].last), keeps_first=True)
    plans, words = desk.plans(store or (ALL_STORES if len(shop.stores) > 1 else ""), group, supplier)
    products = shop.tables.products
    units, costs = np.zeros((2, len(months), len(products)))
    for plan in plans:
        bought, cost = _purchases(plan, months)
        units[:, plan.rows] += bought
        costs[:, plan.rows] += cost
    ids, firsts = products["supplier_id"].fillna("").to_numpy(), [month.first for month in shown]
    units, costs = units[-len(shown) :], costs[-len(shown) :]
    by_cost, by_units = (pd.DataFrame(each.T, columns=firsts).groupby(ids).sum() for each in (costs, units))
    order = by_cost[by_units.any(axis=1)].sum(axis=1).sort_values(ascending=False).index
    is_whole = len(plans) == len(shop.stores) and not (group or supplier)
    budgets, of_budget = _budgets(desk, firsts, budget, is_whole)
    uncosted = int(products["cost"][units.any(axis=0)].isna().sum())
    unknown = len(Listing.of(plans, lambda x: x.is_active & x.demand.is_season_unknown & x.demand.is_known))
    notes = paragraphs(
        of_budget if costs.any() else "",
        f"The files give no cost for {counted(uncosted, 'product')} to buy." if uncosted else "",
        f"The season is unknown for {counted(unknown, 'line')}." if unknown else "",
        unchecked_note(plans),
        overrides_note(plans),
    )
    spent = _ordered(desk, months[0], None if is_whole else plans) if budgets and shown[0] == months[0] else 0
    ordered = {firsts[0]: spent} if spent else {}
    return PurchasePlan(shop, words, by_cost.loc[order], by_units.loc[order], ordered, budgets, notes)


def _purchases(plan: Replenishment, months: list[Period]) -> tuple[Floats, Floats]:
    """Units and costs, by month and product."""
    ends = [(month.last - plan.stock.shop.today).days for month in months]
    figures = np.array(list(later_orders(plan, ends)))
    figures[0] += plan.quantity, line_cost(plan)
    return figures[:, 0], np.nan_to_num(figures[:, 1])


def _budgets(
    desk: Desk, months: list[date], given: float | None, is_whole: bool
) -> tuple[dict[date, float], str]:
    """Each month's, and a sentence on where they come from."""
    if given is not None:
        check_budget(given)
        spread = "The budget that you gave is spread evenly over the months." if months[1:] else ""
        return dict(zip(months, _shares(given, len(months)), strict=True)), spread
    kept = [each for each in desk.stock().overrides.named("budget") if each.period.first in months]
    if kept and not is_whole:
        return {}, "The budget that is kept is for the whole shop, so it is left out here."
    users = listed(sorted({escape(each.user) for each in kept}))
    return {
        x.period.first: x.money or 0 for x in kept
    }, users and f"The budget is a setting, kept by {users}."


def _ordered(desk: Desk, month: Period, plans: list[Replenishment] | None) -> float:
    """The cost of this month's orders so far: the whole shop's, or those of the plans' products."""
    lines = ordered_since(desk, month.first)
    if plans is not None:
        lines = pd.concat(lines[lines["store"].isin([x.store.id]) & lines["sku"].isin(x.skus)] for x in plans)
    return float(lines["cost"].sum())


def open_to_buy_note(desk: Desk) -> str:
    """What is left of this month's budget, if one is kept."""
    shop, tomorrow = desk.shop, desk.shop.today + DAY
    for kept in desk.stock().overrides.named("budget"):
        if kept.period.first <= tomorrow:
            left = shop.money((kept.money or 0) - _ordered(desk, kept.period, None))
            return (
                f"The whole shop's open to buy in {_name(tomorrow)} is {left}: your budget of "
                f"{shop.money(kept.money)}, less what has been ordered."
            )
    return ""


def set_budget(
    desk: Desk,
    amount: Annotated[float | None, "The money to spend in the horizon; None removes it"],
    horizon: Annotated[str, "The months, e.g. 'March' or 'Q2'"],
    each_month: Annotated[bool, "True if the amount is for each of those months"] = False,
) -> Settled:
    """Keep the whole shop's open-to-buy budget for some months."""
    require_approver(desk)
    if amount is not None and not horizon:
        raise UnclearError("Which months is that budget for?")
    months = _months(_period(desk.shop, horizon)) if horizon else []
    new = []
    if amount is not None:
        check_budget(amount)
        amounts = [amount] * len(months) if each_month else _shares(amount, len(months))
        new = [
            Override("budget", first_day=month.first, last_day=month.last, user=desk.user, money=money)
            for month, money in zip(months, amounts, strict=True)
        ]
    with desk.book.changing() as book:
        old = [
            x for x in book.inputs.overrides() if x.name == "budget" and (x.period in months or not months)
        ]
        said = (
            change(desk, book, old, new)
            if old or new
            else "No budget is kept for that, so **nothing changed**."
        )
    return Settled(said, [])


def _shares(amount: float, count: int) -> list[float]:
    """
    >>> _shares(100, 3)
    [33.33, 33.34, 33.33]
    """
    shares: list[float] = np.diff(np.linspace(0, amount, count + 1).round(2)).round(2).tolist()
    return shares


def _period(shop: Shop, horizon: str) -> Period:
    """Budgets go by the calendar, so here "next month" is not the next 30 days."""
    if respelt(horizon) == "next month":
        horizon = f"{shop.today.replace(day=1) + 31 * DAY:%B %Y}"
    return days_ahead(shop, horizon)


def _months(period: Period, keeps_first: bool = False) -> list[Period]:
    """The whole months that a period covers at least half of, or else the one that it covers most of."""
    months = [
        Period(month.start_time.date(), month.end_time.date())
        for month in pd.period_range(period.first, period.last, freq="M")
    ]
    chosen = [x for x in months if 2 * x.within(period).days >= x.days or (keeps_first and x == months[0])]
    return chosen or [max(months, key=lambda month: month.within(period).days)]


def _name(month: date) -> str:
    return f"{month:%b %Y}"
