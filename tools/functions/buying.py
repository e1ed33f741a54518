"""The inventory agent's functions on what to buy. None of them drafts anything."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from tools.demand import days_ahead
from tools.desk import (
    Budget,
    Count,
    CoverDays,
    Desk,
    OnlyGroup,
    OnlySkus,
    OnlySupplier,
    Skus,
    StoreOrAll,
    Until,
    place,
)
from tools.errors import UnclearError
from tools.functions.budget import open_to_buy_note
from tools.functions.inventory import at_risk
from tools.functions.lists import (
    COMMITTED,
    ON_HAND,
    ON_ORDER,
    UNAVAILABLE,
    Column,
    ProductList,
    held_note,
    unchecked_note,
)
from tools.functions.promotions import goods
from tools.planning.explanations import Advice
from tools.planning.overrides import some_of
from tools.planning.pricing import trade_change
from tools.planning.remarks import days_of_stock, doubts, last_year, reasons, weekly_sales
from tools.planning.replenishment import Replenishment, Scenario, covering
from tools.planning.shortages import Listing, line_cost, sales_at_risk, sales_saved, to_buy
from tools.planning.stock import known
from tools.planning.transfers import transfers_for
from tools.query.asking import Where, pick
from tools.results import Result
from tools.shop.sales import Floats
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, bullets, counted, day, listed, number, paragraphs, table

MOST_SUPPLIERS, MOST_EXPLAINED = 8, 5
MOST_CHANGE, LONGEST_DELAY = 1000, 365

BUY_COLUMNS = {
    "on_hand": ON_HAND,
    "committed": COMMITTED,
    "on_order": ON_ORDER,
    "quantity": Column("Units", lambda plan: plan.quantity),
    "packs": Column("Packs", lambda plan: plan.quantity / plan.term("pack_size"), "hidden"),
    "cost": Column("Cost", line_cost, "money"),
    "weekly_sales": Column("Sold a week", weekly_sales, "tenths"),
    "days_of_cover": Column("Days of cover", lambda plan: np.floor(days_of_stock(plan))),
    "forecast": Column("Forecast", lambda plan: plan.forecast.round(2), "whole"),
    "forecast_days": Column("Days", lambda plan: plan.horizon_days, "hidden"),
    "last_year": Column("Last year", last_year, "whole"),
    "reason": Column("Why", reasons, "text"),
    "check": Column("Check", doubts, "text"),
    "unavailable": UNAVAILABLE,
}
COLUMNS_MEAN = "The forecast and last year's sales are for the days that each order must last."


@dataclass(frozen=True)
class ReorderCheck(Result):
    advice: list[Advice]
    alternatives: str

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._verdict, self.advice), self.alternatives, "This check drafted nothing.")

    def skus(self) -> list[str]:
        return [each.stock.product.sku for each in self.advice]

    def next_questions(self) -> list[str]:
        return [
            f"Order {each.quantity:.0f} of {each.stock.product.sku}"
            + f" for {each.stock.store.name}" * (len(each.plan.stock.shop.stores) > 1)
            for each in self.advice
            if each.quantity
        ][:MOST_EXPLAINED]

    @staticmethod
    def _verdict(advice: Advice) -> str:
        verdict = f"a reorder of {number(advice.quantity)} is due" if advice.quantity else "no reorder is due"
        what = f"{advice.stock.product.label} {place(advice.stock.store)}"
        verdict = verdict if advice.is_known else "I cannot tell"
        return f"{what}: **{verdict}**. {advice.reason} {advice.second_opinion}".rstrip()


def check_reorder(
    desk: Desk,
    skus: Skus,
    store: StoreOrAll = "",
    quantity: Annotated[float | None, "A suggested quantity that the user questions"] = None,
    cover_days: CoverDays = None,
    until: Until = "",
) -> ReorderCheck:
    """Show reorder points and the arithmetic of a reorder, without drafting one."""
    desk.shop.require("inventory")
    scenario = covering(desk.shop, cover_days, until)
    if quantity and not skus:
        plans = desk.plans(store, scenario=scenario)[0]
        advice = list(Listing.of(plans, lambda plan: plan.quantity == quantity)[:MOST_EXPLAINED])
    else:
        advice = desk.advice(skus, store, scenario=scenario)
    if quantity and len(advice) != 1 and not (advice := [x for x in advice if x.quantity == quantity]):
        raise UnclearError(f"No reorder of {number(quantity)} is due. Which product do you mean?")
    return ReorderCheck(advice, transfers_instead(desk, advice))


def transfers_instead(desk: Desk, advice: list[Advice]) -> str:
    """Point out where due products could come from without buying them."""
    due = [each for each in advice if each.need]
    if not due or not (transfers := list(transfers_for(due[0].plan.stock, due, desk.shop.stores))):
        return ""
    if len(due) == 1:
        return f"Or transfer it: {transfers[0].sender.label} can spare {number(transfers[0].spare)}."
    is_one_store = len({each.plan.store for each in due}) == 1
    offers = [
        f"{x.advice.stock.product.label}{'' if is_one_store else f' for {x.advice.plan.store.label}'}: "
        f"{x.sender.label} can spare {number(x.spare)}."
        for x in transfers[:MOST_EXPLAINED]
    ]
    return paragraphs(
        f"Or transfer: another store has stock to spare for {counted(len(transfers), 'line')}.",
        bullets(offers),
        "Ask what can be transferred to see them all." if transfers[MOST_EXPLAINED:] else "",
    )


def buy_list(
    desk: Desk,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    budget: Budget = None,
    count: Count = 10,
    where: Where = None,
    cover_days: CoverDays = None,
    until: Until = "",
) -> ProductList:
    """Show what is due to be bought and its cost, by supplier, without drafting it."""
    scenario = covering(desk.shop, cover_days, until)
    plans, words = pick(desk, where, store).narrow(*desk.plans(store, group, supplier, scenario=scenario))
    kept, cut = to_buy(plans, budget)
    lasting = f", to last to {day(scenario.cover_to)}" if scenario.cover_to else ""
    headline = paragraphs(
        f"**{counted(len(kept), 'line')} to buy**{words}{lasting}{_costing(desk.shop, kept)}. "
        "Nothing was drafted.",
        budget_cuts(desk.shop, cut, budget) if kept or cut else "",
        "" if supplier else _by_supplier(desk.shop, kept),
        "The dearest lines:" if len(kept) > count else "",
    )
    doubtful = kept[kept.cells(doubts) != ""]
    footnote = paragraphs(
        COLUMNS_MEAN if kept and desk.shop.last_sale else "",
        f"Check {counted(len(doubtful), 'line')} before you order{_costing(desk.shop, doubtful)}."
        if doubtful
        else "",
        open_to_buy_note(desk),
        held_note(plans),
        unchecked_note(plans),
    )
    return ProductList(headline, kept, BUY_COLUMNS, count, footnote, ["Draft all of that"])


def budget_cuts(shop: Shop, cut: Listing, budget: float | None) -> str:
    if budget is None or not cut:
        return "" if budget is None else f"It all fits the budget of {shop.money(budget)}."
    return (
        f"To fit {shop.money(budget)}, I cut {counted(len(cut), 'line')}{_costing(shop, cut)}: those that "
        f"do least for their cost. That risks about {shop.money(cut.values(sales_saved).sum())} of sales."
    )


def _costing(shop: Shop, lines: Listing) -> str:
    costs = lines.values(line_cost)
    if np.isnan(costs).all():
        return ""
    uncosted = np.count_nonzero(np.isnan(costs))
    return f", costing {shop.money(np.nansum(costs))}" + (
        f" without the {uncosted:,} that have no cost" if uncosted else ""
    )


def _by_supplier(shop: Shop, lines: Listing) -> str:
    suppliers = shop.tables.products["supplier_id"].iloc[lines.values(lambda plan: plan.rows).astype(int)]
    totals = (
        suppliers.to_frame()
        .assign(cost=lines.values(line_cost))
        .fillna({"supplier_id": ""})
        .groupby("supplier_id")["cost"]
    )
    sizes, costs = totals.size(), totals.sum(min_count=1).sort_values(ascending=False)
    rows = [
        {"Supplier": shop.suppliers.label(id), "Lines": number(sizes[id]), "Cost": shop.money(known(cost))}
        for id, cost in costs.head(MOST_SUPPLIERS).items()
    ]
    rest = f"And {counted(len(costs) - len(rows), 'smaller supplier')}." if len(costs) > len(rows) else ""
    return paragraphs(table(rows), rest)


def what_if(
    desk: Desk,
    sales_change: Annotated[float, "Percent; negative for a fall"] = 0,
    delay_days: Annotated[float, "Days that deliveries slip"] = 0,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 5,
    where: Where = None,
    skus: OnlySkus = None,
    price_change: Annotated[float, "Percent; negative for a cut"] = 0,
    horizon: Annotated[str, "When sales or prices change, if only for a time"] = "",
    price: Annotated[float | None, "One product's new selling price, in place of price_change"] = None,
) -> ProductList:
    """Show what a change in sales or prices, or late deliveries, would do. Saves nothing."""
    if price is not None:
        price_change = _change_to(desk, skus or [], price)
    if not (sales_change or delay_days or price_change):
        raise UnclearError("By how much? Try “what if sales rise 20%” or “what if deliveries slip a week”.")
    if not (-100 <= sales_change <= MOST_CHANGE and 0 <= delay_days <= LONGEST_DELAY):
        raise UnclearError(f"I can try sales from -100% to +{MOST_CHANGE:,}%, and a delay of up to a year.")
    if not -100 < price_change <= MOST_CHANGE:
        raise UnclearError(f"I can try a price cut of under 100%, and a rise of up to {MOST_CHANGE:,}%.")
    shop = desk.shop
    desk.selling_store(store)
    now, words = pick(desk, where, store).narrow(*desk.plans(store, group, supplier))
    if skus:
        named = goods(desk, skus)
        now = [Replenishment.of(plan.stock, plan.store, named) for plan in now]
        words = f"{some_of([shop.catalogue.label(sku) for sku in named])} {place(desk.store_or_all(store))}"
    period = days_ahead(shop, horizon) if horizon else None
    scenario = Scenario(
        1 + sales_change / 100, delay_days, price_factor=1 + price_change / 100, period=period
    )
    then = {Replenishment(plan.stock, plan.store, plan.rows, scenario): plan for plan in now}

    def figures(plans: list[Replenishment]) -> list[str]:
        risky, due = at_risk(plans), to_buy(plans, None)[0]
        sums = (risky.values(sales_at_risk), due.values(line_cost))
        risk, cost = (
            UNKNOWN if len(each) and np.isnan(each).all() else shop.money(np.nansum(each)) for each in sums
        )
        return [number(len(risky)), risk, number(len(due)), cost]

    measures = ["Products likely to run out", "Sales at risk", "Lines to buy", "Cost of the buy list"]
    rows = [
        {"Measure": measure, "Now": before, "Then": after}
        for measure, before, after in zip(measures, figures(now), figures(list(then)), strict=True)
    ]
    changes = [
        f"prices {'rise' if price_change > 0 else 'fall'} {number(abs(price_change))}%"
        if price_change
        else "",
        f"sales {'rise' if sales_change > 0 else 'fall'} {number(abs(sales_change))}%"
        if sales_change
        else "",
        f"deliveries slip {counted(delay_days, 'day')}" if delay_days else "",
    ]

    def extra(plan: Replenishment) -> Floats:
        return np.abs(plan.quantity - then[plan].quantity)

    changed = Listing.of(list(then), lambda plan: extra(plan) > 0)
    changed = changed.most_first(lambda plan: extra(plan) * plan.column("cost"), extra)
    columns = {
        "on_hand": ON_HAND,
        "quantity_now": Column("To order now", lambda plan: then[plan].quantity),
        "quantity_then": Column("To order then", lambda plan: plan.quantity),
    }
    when = f", {period}" if period else ""
    headline = f"**If {listed(list(filter(None, changes)))}**{when}, for {'' if skus else 'products'}{words}:"
    trade = trade_change(then) if price_change or (sales_change and (period or skus)) else ""
    footnote = (
        "Nothing was saved. Levels from the files or your settings were scaled in step with the forecast."
    )
    lead_in = "The orders that change most:" if changed else "No order would change."
    return ProductList(paragraphs(headline, trade, table(rows), lead_in), changed, columns, count, footnote)


def _change_to(desk: Desk, skus: list[str], price: float) -> float:
    """The percentage by which one product's price would move."""
    if len(skus) != 1:
        raise UnclearError("Name one product for that price, or give the change as a percentage.")
    if not (product := desk.shop.catalogue.one(skus[0])).price:
        raise UnclearError(f"The files give no price for {product.label}. Give the change as a percentage.")
    return 100 * (price / product.price - 1)
