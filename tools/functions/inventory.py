"""The inventory agent's functions on stock: how much there is, where it is short or idle, and what moved."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

import numpy as np

from tools.charts import Chart, Series
from tools.desk import (
    ALL_STORES,
    Count,
    Desk,
    OnlyGroup,
    OnlySupplier,
    Skus,
    StoreId,
    StoreOrAll,
    Upcs,
    place,
)
from tools.errors import UnclearError
from tools.functions.lists import (
    COMMITTED,
    ON_HAND,
    ON_ORDER,
    TO_ORDER,
    UNAVAILABLE,
    USUAL_COUNT,
    Column,
    ProductList,
    overrides_note,
    unchecked_note,
)
from tools.orders.ledger import Kind
from tools.orders.order import Status
from tools.planning.excess import EXCESS_DAYS, dead_units, excess_units, require_history
from tools.planning.overrides import DEMAND
from tools.planning.remarks import days_of_stock
from tools.planning.replenishment import Replenishment, Scenario
from tools.planning.selling import recent_days
from tools.planning.shortages import Listing, sales_at_risk, to_buy, units_at_risk
from tools.planning.stock import StockLevel
from tools.query.asking import Where, pick
from tools.results import Citation, Result, Row
from tools.search.notices import Notices, recalls_on
from tools.shop.directory import Store
from tools.shop.purchases import purchases_of
from tools.shop.sales import Floats
from tools.text.markdown import bullets, counted, day, escape, listed, number, paragraphs, table
from tools.text.periods import Period, future, past

FEWEST_CHARTED = 3
MOST_NAMED = 3
WEEK = timedelta(7)


@dataclass(frozen=True)
class StockReport(Result):
    levels: list[StockLevel]
    is_chain_wide: bool
    recalls: Notices

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(
            *(self._across(own) if own[1:] else _sentence(own[0]) for own in self._by_product()),
            self.recalls.to_markdown(),
        )

    def citations(self) -> list[Citation]:
        return self.recalls.citations()

    def skus(self) -> list[str]:
        return list(dict.fromkeys(level.product.sku for level in self.levels))

    def rows(self) -> list[Row]:
        return list(map(stock_row, self.levels))

    def chart(self) -> Chart | None:
        series = [
            Series(own[0].product.name, [level.store.name for level in own], [level.on_hand for level in own])
            for own in self._by_product()
        ]
        return Chart("Stock by store", "bar", "units", series) if len(series[0].x) >= FEWEST_CHARTED else None

    def _by_product(self) -> list[list[StockLevel]]:
        return [[level for level in self.levels if level.product.sku == sku] for sku in self.skus()]

    def _across(self, levels: list[StockLevel]) -> str:
        known = [level for level in levels if level.on_hand is not None]
        total = sum(level.on_hand or 0 for level in known)
        where = place(None) if self.is_chain_wide else "between them"
        heading = f"{levels[0].product.label}: **{number(total)} on hand** {where}"
        if len(known) < len(levels):
            heading += f", leaving out {counted(len(levels) - len(known), 'store')} with no count"
        if in_warehouse := sum(level.on_hand or 0 for level in known if level.store.is_warehouse):
            heading += f" ({number(total - in_warehouse)} in shops, {number(in_warehouse)} in the warehouse)"
        rows = [{"Store": level.store.label, **stock_cells(level)} for level in levels]
        return (
            paragraphs(f"{heading}.", table(rows)) if known else f"{levels[0].product.label}: no stock count."
        )


def _sentence(level: StockLevel) -> str:
    if level.on_hand is None:
        text = f"{level.product.label}: the files hold no stock count {place(level.store)}."
    else:
        empty = ", out of stock" if level.on_hand <= 0 else ""
        aisle = f", aisle {escape(level.aisle)}" if level.aisle else ""
        text = (
            f"{level.product.label}: **{number(level.on_hand)} on hand{empty}** {place(level.store)}{aisle}."
        )
    notes = [
        f"{number(level.committed)} committed." if level.committed else "",
        f"{number(level.unavailable)} cannot be sold, so {number(level.available)} are available."
        if level.unavailable
        else "",
        f"{number(level.on_order)} on order." if level.on_order else "None on order.",
        f"Of those, {number(level.overdue)} are overdue." if level.overdue else "",
        "That count may or may not include a delivery or transfer: ask me why." if level.is_doubted else "",
        "" if level.product.is_active else "It is discontinued.",
    ]
    return " ".join(filter(None, [text, *notes]))


def stock_cells(level: StockLevel) -> dict[str, str]:
    return {
        "On hand": number(level.on_hand),
        "Committed": number(level.committed) if level.committed else "",
        "Cannot be sold": number(level.unavailable) if level.unavailable else "",
        "On order": number(level.on_order) if level.on_order else "",
    }


def stock_row(level: StockLevel) -> Row:
    return {
        "sku": level.product.sku,
        "name": level.product.name,
        "store": level.store.id,
        "on_hand": level.on_hand,
        "committed": level.committed,
        "on_order": level.on_order,
    }


def find_store_inventory_by_sku(desk: Desk, skus: Skus, store: StoreOrAll = "") -> StockReport:
    """Stock on hand, stock on order and aisle of products."""
    return _report(desk, skus, desk.stores(store), is_chain_wide=desk.store_or_all(store) is None)


def find_store_inventory_by_upc(desk: Desk, upcs: Upcs, store: StoreOrAll = "") -> StockReport:
    """Stock at one store, by barcode."""
    return find_store_inventory_by_sku(desk, desk.shop.catalogue.each_barcode(upcs), store)


def find_inventory_by_sku(desk: Desk, skus: Skus) -> StockReport:
    """Stock of products in every store."""
    return find_store_inventory_by_sku(desk, skus, ALL_STORES)


def find_inventory_by_upc(desk: Desk, upcs: Upcs) -> StockReport:
    """Stock in every store, by barcode."""
    return find_store_inventory_by_upc(desk, upcs, ALL_STORES)


def compare_with_warehouse(desk: Desk, skus: Skus, store: StoreId = "") -> StockReport:
    """A shop's stock beside the warehouse's."""
    warehouses = [each for each in desk.shop.stores if each.is_warehouse]
    if not warehouses:
        raise UnclearError("The files name no warehouse. Give one the kind “warehouse” in the stores file.")
    shops = [each for each in desk.stores(store) if not each.is_warehouse] or [desk.home]
    return _report(desk, skus, list(dict.fromkeys(shops + warehouses)), is_chain_wide=False)


def _report(desk: Desk, skus: list[str], stores: list[Store], is_chain_wide: bool) -> StockReport:
    products = desk.shop.catalogue.each(skus)
    desk.shop.require("inventory")
    stock = desk.stock()
    levels = [stock.level(product, store) for product in products for store in stores]
    report = StockReport(levels, is_chain_wide, recalls_on(desk.shop, products))
    if all(level.on_hand is None and not level.on_order for level in report.levels):
        raise UnclearError(report.to_markdown())
    return report


def find_low_stock(
    desk: Desk,
    store: StoreOrAll = "",
    only_out: Annotated[bool, "True for only what is out of stock"] = False,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = USUAL_COUNT,
    where: Where = None,
) -> ProductList:
    """List the products that are low or out of stock."""

    def margin(plan: Replenishment) -> Floats:
        return plan.on_hand if only_out else plan.available - _low_mark(plan)

    plans, words = pick(desk, where, store).narrow(*desk.plans(store, group, supplier))
    low = Listing.of(plans, lambda plan: plan.is_active & ((margin(plan) <= 0) | (plan.on_hand <= 0)))
    low = low.most_first(lambda plan: plan.quantity > 0, lambda plan: -plan.on_hand)
    unchecked = len(
        Listing.of(plans, lambda plan: plan.is_active & np.isnan(margin(plan)) & ~(plan.on_hand <= 0))
    )
    due = np.count_nonzero(low.cells(TO_ORDER.measure))
    headline = f"**{counted(len(low), 'product')} {'out of stock' if only_out else 'running low'}**{words}"
    headline += f"; {due:,} due for reorder once open orders are counted." if low else "."
    columns = {
        "on_hand": ON_HAND,
        "committed": COMMITTED,
        "on_order": ON_ORDER,
        "reorder_point": Column("Reorder point", lambda plan: plan.levels[0]),
        "quantity": TO_ORDER,
        "unavailable": UNAVAILABLE,
    }
    footnote = f"{counted(unchecked, 'product')} could not be checked: no count or no reorder point."
    return ProductList(headline, low, columns, count, footnote if unchecked else "", ["Show the buy list"])


def _low_mark(plan: Replenishment) -> Floats:
    """The buyer's or the file's reorder point, or else what will sell before a new order could arrive."""
    if not np.isnan(plan.fixed_point).any():
        return plan.fixed_point
    return np.where(np.isnan(plan.fixed_point), plan.expected(plan.lead_days), plan.fixed_point)


def stockout_risk(
    desk: Desk,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 10,
    horizon: Annotated[str, "e.g. 'next 2 weeks'; omit for each lead time"] = "",
    where: Where = None,
) -> ProductList:
    """List what will run out soon, by the sales at risk."""
    desk.selling_store(store)
    today = desk.shop.today
    last = future(horizon, today).last if horizon else None
    scenario = Scenario(horizon_days=max((last - today).days, 1) if last else None)
    plans, words = pick(desk, where, store).narrow(*desk.plans(store, group, supplier, scenario=scenario))
    until = (
        f"up to {day(max(last, today + timedelta(1)))}" if last else "over each lead time and review period"
    )
    risky = at_risk(plans)
    total = risky.values(sales_at_risk)
    worth = f", with {desk.shop.money(np.nansum(total))} of sales at risk" if np.nansum(total) else ""
    columns = {
        "on_hand": ON_HAND,
        "on_order": ON_ORDER,
        "days_left": Column("Days left", lambda plan: np.floor(days_of_stock(plan))),
        "units_at_risk": Column("Units short", units_at_risk, "whole"),
        "sales_at_risk": Column("Sales at risk", sales_at_risk, "money"),
    }
    return ProductList(
        f"**{counted(len(risky), 'product')} out or likely to run out**{words}{worth}.",
        risky,
        columns,
        count,
        f"This sets stock and open orders against forecast demand {until}.",
        ["What can we transfer in?", "Show the buy list"],
        rests_on=["stop_buying", "closure", "arrival", *DEMAND],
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
    where: Where = None,
) -> ProductList:
    """List overstocked or dead stock, by the money tied up."""
    desk.selling_store(store)
    require_history(desk.shop)
    surplus = dead_units if only_dead else excess_units

    def value(plan: Replenishment) -> Floats:
        return surplus(plan) * plan.column("cost")

    plans, words = pick(desk, where, store).narrow(*desk.plans(store, group, supplier))
    excess = Listing.of(plans, lambda plan: surplus(plan) >= 1).most_first(value, surplus)
    tied_up = np.nansum(excess.values(value))
    worth = f", worth {desk.shop.money(tied_up)} at cost" if tied_up else ""
    kind, unsold = (
        "dead" if only_dead else "excess",
        f"no sale from {recent_days(desk.shop, desk.store_or_all(store))}",
    )
    columns = {
        "on_hand": ON_HAND,
        "days_of_stock": Column("Days of stock", days_of_stock, "whole"),
        "excess": Column("Units too many", surplus),
        "value": Column("At cost", value, "money"),
    }
    return ProductList(
        f"**{counted(len(excess), 'product')} with {kind} stock**{words}{worth}.",
        excess,
        {"on_hand": ON_HAND, "value": columns["value"]} if only_dead else columns,
        count,
        f"Dead stock has had {unsold}. A product that is new to the shelf looks the same."
        if only_dead
        else f"Excess is stock beyond both {EXCESS_DAYS} days of forecast demand and the order-up-to "
        f"level; or all of it, after {unsold}.",
        rests_on=[] if only_dead else ["order_up_to", "forecast_levels", *DEMAND],
    )


@dataclass(frozen=True)
class Attention(Result):
    where: str
    out_of_stock: Listing
    due: int
    late: int
    drafts: int
    unchecked: str

    goes_stale = True

    def to_markdown(self) -> str:
        names = [advice.stock.product.label for advice in self.out_of_stock[:MOST_NAMED]]
        such_as = (
            f"{', such as' if len(self.out_of_stock) > MOST_NAMED else ':'} {listed(names)}" if names else ""
        )
        items = [
            f"**{counted(len(self.out_of_stock), 'product')} out of stock**{such_as}",
            f"**{counted(self.due, 'product')} due to order**",
            f"**{counted(self.late, 'delivery line')} late**",
            f"**{counted(self.drafts, 'draft')}** waiting for approval",
        ]
        return paragraphs(f"What needs attention{self.where}:", bullets(items), self.unchecked)

    def next_questions(self) -> list[str]:
        offers = {
            "What is out of stock?": len(self.out_of_stock),
            "Show the buy list": self.due,
            "Which deliveries are late?": self.late,
        }
        return [question for question, count in offers.items() if count]


def needs_attention(desk: Desk, store: StoreOrAll = "") -> Attention:
    """Count what is out of stock, due to order and late today."""
    plans, where = desk.plans(store)
    out = Listing.of(plans, lambda plan: plan.is_active & (plan.on_hand <= 0))
    stock, ids = plans[0].stock, [plan.store.id for plan in plans]
    late = sum(purchase.is_overdue(desk.shop.today) for id in ids for purchase in stock.incoming(id))
    with desk.book.reading() as book:
        drafts = sum(len(book.ids(Status.PENDING, store=id)) for id in ids)
    return Attention(
        where,
        out.most_first(lambda plan: plan.quantity),
        len(to_buy(plans, None)[0]),
        late,
        drafts,
        paragraphs(unchecked_note(plans), overrides_note(plans)),
    )


@dataclass(frozen=True)
class Move:
    day: date
    what: str
    units: float


@dataclass(frozen=True)
class Movements(Result):
    level: StockLevel
    period: Period
    moves: list[Move]
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        arrived = sum(move.units for move in self.moves if move.units > 0)
        left = -sum(move.units for move in self.moves if move.units < 0)
        rows = [{"Date": day(m.day), "What": escape(m.what), "Units": f"{m.units:+,g}"} for m in self.moves]
        return paragraphs(
            f"{self.level.product.label} {place(self.level.store)}, {self.period}: "
            f"**{number(arrived)} in and {number(left)} out**; {number(self.level.on_hand)} on hand.",
            table(rows, max(self.count, 1)),
            "Breakages and thefts show only if they were written off here.",
        )

    def skus(self) -> list[str]:
        return [self.level.product.sku]

    def rows(self) -> list[Row]:
        return [{"date": move.day.isoformat(), "what": move.what, "units": move.units} for move in self.moves]


def stock_movements(
    desk: Desk,
    skus: Skus,
    store: StoreId = "",
    period: Annotated[str, "e.g. 'last 30 days'"] = "last 8 weeks",
    count: Count = 15,
) -> Movements:
    """List one product's deliveries, transfers and weekly sales."""
    shop = desk.shop
    level, *others = desk.levels(shop.catalogue.each(skus), store)
    if others or not desk.store_or_all(store):
        raise UnclearError("I list the movements of one product at one store at a time.")
    dates = past(period, shop.today)
    booked = list(_booked_here(desk, level))
    # What was booked here after the data ends belongs to any period that runs up to its end.
    last = max([dates.last, *(move.day for _, move in booked)]) if dates.last == shop.today else dates.last
    moves = [*(move for _, move in booked), *_weekly_sales(desk, level, dates), *_filed(desk, level, booked)]
    within = sorted((move for move in moves if dates.first <= move.day <= last), key=lambda move: move.day)
    return Movements(level, Period(dates.first, last), within[::-1], count)


def _booked_here(desk: Desk, level: StockLevel) -> Iterator[tuple[str | None, Move]]:
    with desk.book.reading() as book:
        for entry in book.ledger.entries(sku=level.product.sku, store=level.store.id, import_id=None):
            if not entry.is_count:
                is_delivery = entry.kind == Kind.RECEIPT and not book.order(str(entry.order_id)).sender
                what = "Delivery" if is_delivery else "Transfer" if entry.order_id else "Write-off"
                move = Move(entry.latest_day, f"{what} {entry.order_id or ''}".strip(), entry.units or 0)
                yield entry.order_id, move


def _filed(desk: Desk, level: StockLevel, booked: list[tuple[str | None, Move]]) -> Iterator[Move]:
    """The deliveries in the orders file, less what was booked in here on the same order."""
    known = defaultdict[str | None, float](float)
    for id, move in booked:
        known[id] += move.units
    for purchase in purchases_of(desk.shop, level.product.sku):
        if purchase.received and purchase.store == level.store.id:
            units = purchase.delivered - known[purchase.order_id]
            known[purchase.order_id] = max(-units, 0)
            if units > 0:
                yield Move(purchase.received, f"Delivery {purchase.po or ''}".strip(), units)


def _weekly_sales(desk: Desk, level: StockLevel, dates: Period) -> Iterator[Move]:
    if not desk.shop.last_sale:
        return
    sales = desk.shop.sales
    rows = sales.rows([level.product.sku], level.store, dates)
    days_back = (dates.last - sales.covered.first).days - sales.day[rows]
    for weeks, units in enumerate(np.bincount(days_back // WEEK.days, sales.units[rows]).tolist()):
        if units:
            yield Move(dates.last - weeks * WEEK, "Net sales in the week to this day", -units)
