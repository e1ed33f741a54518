"""Tools that show drafts and what is on its way."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from tools.desk import Count, Desk, OnlySkus, OnlySupplier, StoreOrAll, place
from tools.errors import OrderError, UnclearError
from tools.exports import order_rows
from tools.markdown import bullets, counted, day, escape, number, paragraphs, table
from tools.orders import Event, Line, Order, Status
from tools.purchases import Purchase
from tools.results import Result, Row
from tools.shop import Shop

MOST_DRAFTS = 10
MOST_LINES = 25

_MEANING = {
    Status.PENDING: "It is not on order until someone approves it.",
    Status.APPROVED: "It now counts as on order. Nothing was sent to the supplier: export it and send it.",
    Status.REJECTED: "Nothing was ordered.",
    Status.CANCELLED: "It no longer counts as on order. If you had sent it, tell the supplier.",
    Status.RECEIVED: "It counts as on hand until the next stock file replaces the counts.",
    Status.EXPIRED: "Nobody decided it in time, so nothing was ordered. Ask again for today's figures.",
}
_TRANSFER_MEANING = _MEANING | {
    Status.APPROVED: "It now counts as on its way. Nobody was told: export it for the sender.",
    Status.CANCELLED: "What had not arrived counts at the sender again, unless it was counted since.",
}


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
) -> OpenOrders:
    """List open or overdue purchase orders, and waiting drafts."""
    shop = desk.shop
    where = desk.store_or_all(store) if store or not supplier else None
    source = shop.suppliers.one(supplier) if supplier else None
    products = shop.catalogue.each(skus) if skus else []
    wanted = [product.sku for product in products]

    def is_wanted(order: Order | Purchase, sku: str) -> bool:
        usual = product.supplier_id if (product := shop.catalogue.products.get(sku)) else None
        return (not source or source.id == (order.supplier_id or usual)) and (not wanted or sku in wanted)

    with desk.book.reading() as book:
        stock = desk.stock(book)
        pending = [] if only_late else book.orders(Status.PENDING, store=where.id if where else None)
    drafts = [draft for draft in pending if any(is_wanted(draft, line.sku) for line in draft.lines)]
    incoming = [
        purchase
        for id in ([where.id] if where else [*(each.id for each in shop.stores), None])
        for purchase in stock.incoming(id)
        if is_wanted(purchase, purchase.sku) and (not only_late or purchase.is_overdue(shop.today))
    ]
    incoming.sort(key=lambda purchase: purchase.promised or date.max)
    scope = f" of {', '.join(product.label for product in products)}" if products else ""
    scope += f"{f' from {source.label}' if source else ''} {place(where)}"
    return OpenOrders(shop, scope, bool(where), None if only_late else drafts, incoming, wanted, count)


@dataclass(frozen=True)
class OrderState(Result):
    shop: Shop
    order: Order
    latest: Event

    def to_markdown(self) -> str:
        order, latest = self.order, self.latest
        state, meaning = str(order.status), (_TRANSFER_MEANING if order.sender else _MEANING)[order.status]
        if order.status == Status.APPROVED and any(line.received for line in order.lines):
            state, meaning = "partly received", "The rest still counts as on order."
        rest = len(order.lines) - MOST_LINES
        return paragraphs(
            f"**{escape(order.id)} is {state}**: {order.summary(self.shop)}. {meaning}",
            bullets(map(_progress, order.lines[:MOST_LINES])),
            f"And {counted(rest, 'more line')}." if rest > 0 else "",
            f"Last changed by {escape(latest.user)} on {day(latest.at)}"
            + (f": “{escape(latest.note)}”" if latest.note else "."),
        )

    def skus(self) -> list[str]:
        return [line.sku for line in self.order.lines]

    def rows(self) -> list[Row]:
        return order_rows([self.order])


def _progress(line: Line) -> str:
    arrived = f", {number(line.received)} received" if line.received else ""
    return f"{number(line.quantity)} × {line.label}{arrived}"


def show_order(desk: Desk, order: Annotated[str, "Order number, e.g. ST-0001"]) -> OrderState:
    """Show one order of the order book, and its state."""
    with desk.book.reading() as book:
        try:
            found = book.order(order)
        except OrderError as error:
            raise UnclearError(str(error)) from None
        return OrderState(desk.shop, found, book.events(found)[-1])
