"""The orders that are on their way."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from tools.desk import (
    Count,
    Desk,
    OnlySkus,
    OnlySupplier,
    StoreOrAll,
    place,
)
from tools.errors import OrderError, UnclearError
from tools.orders.exports import order_rows
from tools.orders.order import Event, Line, Order, Status
from tools.orders.worklists import order_or_purchase
from tools.query.asking import Where, pick
from tools.query.grid.periods import promised_in
from tools.results import Result, Row
from tools.shop.purchases import Purchase
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, day, escape, number, paragraphs, table

MOST_DRAFTS = 10
MOST_ORDER_LINES = 25


@dataclass(frozen=True)
class OpenOrders(Result):
    shop: Shop
    scope: str
    """Which products, supplier and store were asked about."""
    is_one_store: bool
    drafts: list[Order] | None
    """None when only what is late was asked for."""
    incoming: list[Purchase]
    asked_skus: list[str]
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        units, lines = sum(each.still_due for each in self.incoming), counted(len(self.incoming), "line")
        shown = table(
            [self._cells(each) for each in self.incoming[: max(self.count, 1)]], total=len(self.incoming)
        )
        if self.shop.tables.purchase_orders.empty:
            shown = paragraphs(shown, "The files have no purchase orders, so only those made here count.")
        if self.drafts is None:
            late = f"**{lines} overdue**{self.scope} on {day(self.shop.today)}"
            return paragraphs(f"{late}, with {counted(units, 'unit')} still due.", shown)
        overdue = sum(purchase.is_overdue(self.shop.today) for purchase in self.incoming)
        return paragraphs(
            f"**{counted(units, 'unit')} on order**{self.scope}, on {lines}; {overdue:,} overdue.",
            f"**{counted(len(self.drafts), 'draft')} waiting for approval.**",
            bullets(f"{draft.id}: {draft.summary(self.shop)}" for draft in self.drafts[:MOST_DRAFTS]),
            "`shelftalk orders list` and the Orders tab show them all." if self.drafts[MOST_DRAFTS:] else "",
            shown,
        )

    def skus(self) -> list[str]:
        return self.asked_skus

    def rows(self) -> Iterator[Row]:
        for each in self.incoming:
            yield {
                "po": each.po,
                "supplier_id": each.supplier_id,
                "sku": each.sku,
                "store": each.store,
                "still_due": each.still_due,
                "promised": each.promised and each.promised.isoformat(),
            }

    def _cells(self, purchase: Purchase) -> dict[str, str]:
        shop = self.shop
        product = shop.catalogue.products.get(purchase.sku)
        promised = day(purchase.promised) if purchase.promised else ""
        if purchase.promised and purchase.is_overdue(shop.today):
            promised += f" ({counted((shop.today - purchase.promised).days, 'day')} overdue)"
        return {
            "Order": escape(purchase.po or ""),
            "Product": product.label if product else escape(purchase.sku),
            "Supplier": shop.suppliers.label(purchase.supplier_id) if purchase.supplier_id else "",
            "Store": "" if self.is_one_store else shop.stores.label(purchase.store),
            "Still due": number(purchase.still_due),
            "Promised": promised,
        }


def list_orders(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    supplier: OnlySupplier = "",
    only_late: Annotated[bool, "True for only what is overdue"] = False,
    count: Count = 10,
    where: Where = None,
    period: Annotated[str, "Only what is promised for these days, e.g. 'next week'"] = "",
) -> OpenOrders:
    """List open or overdue purchase orders, and waiting drafts."""
    shop = desk.shop
    at = desk.store_or_all(store) if store or not supplier else None
    source = shop.suppliers.one(supplier) if supplier else None
    products = shop.catalogue.each(skus) if skus else []
    wanted = [product.sku for product in products]
    picked, days = (
        pick(desk, where, at.id if at else "all"),
        promised_in(period, shop.today) if period else None,
    )

    def is_wanted(order: Order | Purchase, sku: str) -> bool:
        usual = product.supplier_id if (product := shop.catalogue.products.get(sku)) else None
        is_asked = (not source or source.id == (order.supplier_id or usual)) and (not wanted or sku in wanted)
        return is_asked and picked.has(sku, order.store)

    with desk.book.reading() as book:
        stock = desk.stock(book)
        pending = [] if only_late else book.orders(Status.PENDING, store=at.id if at else None)
    drafts = [draft for draft in pending if any(is_wanted(draft, line.sku) for line in draft.lines)]
    incoming = [
        purchase
        for id in ([at.id] if at else [*(each.id for each in shop.stores), None])
        for purchase in stock.incoming(id)
        if is_wanted(purchase, purchase.sku) and (not only_late or purchase.is_overdue(shop.today))
    ]
    if days:
        incoming = [each for each in incoming if each.promised and days.first <= each.promised <= days.last]
    incoming.sort(key=lambda purchase: purchase.promised or date.max)
    scope = f" of {', '.join(product.label for product in products)}" if products else ""
    scope += f"{f' from {source.label}' if source else ''} {place(at)}{picked.words}"
    scope += f", promised for {days}" if days else ""
    return OpenOrders(shop, scope, bool(at), None if only_late else drafts, incoming, wanted, count)


@dataclass(frozen=True)
class OrderState(Result):
    shop: Shop
    order: Order
    latest: Event | None
    """None for an order that only the files hold."""

    def to_markdown(self) -> str:
        order, latest = self.order, self.latest
        rest = len(order.lines) - MOST_ORDER_LINES
        return paragraphs(
            order.standing(self.shop) if latest else self._as_filed(),
            bullets(_progress(order, line) for line in order.lines[:MOST_ORDER_LINES]),
            f"And {counted(rest, 'more line')}." if rest > 0 else "",
            _last_change(latest) if latest else "",
        )

    def _as_filed(self) -> str:
        order = self.order
        state = "still open" if order.status == Status.APPROVED else "delivered"
        promised = f" It was promised for {day(order.expected)}." if order.expected else ""
        return (
            f"**{escape(order.id)} is {state}**, as the files have it: {order.summary(self.shop)}.{promised}"
        )

    def skus(self) -> list[str]:
        return [line.sku for line in self.order.lines]

    def rows(self) -> list[Row]:
        return order_rows([self.order])


def _progress(order: Order, line: Line) -> str:
    arrived = f", {number(line.received)} received" if line.received else ""
    return f"{number(line.quantity)} × {line.label}{arrived}{'' if order.store else f': {line.reason}'}"


def _last_change(event: Event) -> str:
    why = f": “{escape(event.note)}”" if event.note else "."
    return f"Last changed by {escape(event.user)} on {day(event.at)}{why}"


def show_order(desk: Desk, order: Annotated[str, "Order number, e.g. ST-0001"]) -> OrderState:
    """Show one order, made here or in the files, and its state."""
    try:
        found = order_or_purchase(desk, order)
    except OrderError as error:
        raise UnclearError(str(error)) from None
    with desk.book.reading() as book:
        return OrderState(desk.shop, found, book.events(found)[-1] if found.number else None)
