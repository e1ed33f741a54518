"""Tools that show drafts and what is on its way."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from tools.desk import Desk, OnlySupplier, StoreOrAll, place
from tools.directory import Store
from tools.markdown import bullets, counted, day, escape, number, paragraphs, table
from tools.orders import Order, Status
from tools.results import Result
from tools.shop import Purchase, Shop

MOST_ROWS = 10

_MEANING = {
    Status.PENDING: "It is not on order until someone approves it.",
    Status.APPROVED: "It now counts as on order. Nothing was sent to the supplier: "
    "send it the CSV from `shelftalk orders export`.",
    Status.REJECTED: "Nothing was ordered.",
    Status.CANCELLED: "It does not count as on order. If you had sent it, tell the supplier.",
    Status.RECEIVED: "It counts as on hand until the next stock file replaces the counts.",
}


@dataclass(frozen=True)
class OpenOrders(Result):
    shop: Shop
    store: Store | None
    drafts: list[Order]
    incoming: list[Purchase]
    asked_skus: list[str]

    goes_stale = True

    def to_markdown(self) -> str:
        shop = self.shop
        late = sum(purchase.is_overdue(shop.today) for purchase in self.incoming)
        units = sum(purchase.still_due for purchase in self.incoming)
        of = (
            f" of {', '.join(shop.catalogue[sku].label for sku in self.asked_skus)}"
            if self.asked_skus
            else ""
        )
        rows = [
            {
                "Order": escape(purchase.po or ""),
                "Product": product.label
                if (product := shop.catalogue.products.get(purchase.sku))
                else escape(purchase.sku),
                "Store": "" if self.store else shop.stores.label(purchase.store),
                "Still due": number(purchase.still_due),
                "Promised": (day(purchase.promised) if purchase.promised else "")
                + (" (overdue)" if purchase.is_overdue(shop.today) else ""),
            }
            for purchase in self.incoming
        ]
        return paragraphs(
            f"**{counted(len(self.drafts), 'draft')} waiting for approval** {place(self.store)}.",
            bullets(f"{draft.id}: {draft.summary(shop)}" for draft in self.drafts),
            f"**{counted(units, 'unit')} on order**{of}, on {counted(len(rows), 'line')}; {late} overdue.",
            table(rows, MOST_ROWS),
        )

    def skus(self) -> list[str]:
        return self.asked_skus


def list_orders(
    desk: Desk,
    skus: Annotated[list[str] | None, "Only these products"] = None,
    store: StoreOrAll = "",
    supplier: OnlySupplier = "",
) -> OpenOrders:
    """List waiting drafts, and open or overdue purchase orders."""
    where = desk.store_or_all(store) if store or not supplier else None
    supplier_id = desk.shop.suppliers.one(supplier).id if supplier else None
    wanted = [product.sku for product in desk.shop.catalogue.each(skus)] if skus else []

    def is_wanted(order: Order | Purchase, sku: str) -> bool:
        return (
            (where is None or order.store == where.id)
            and supplier_id in (None, order.supplier_id)
            and (not wanted or sku in wanted)
        )

    with desk.book.reading() as book:
        drafts = [d for d in book.orders(Status.PENDING) if any(is_wanted(d, line.sku) for line in d.lines)]
    incoming = [purchase for purchase in desk.stock().incoming if is_wanted(purchase, purchase.sku)]
    incoming.sort(key=lambda purchase: purchase.promised or date.max)
    return OpenOrders(desk.shop, where, drafts, incoming, wanted)


@dataclass(frozen=True)
class OrderState(Result):
    shop: Shop
    order: Order

    def to_markdown(self) -> str:
        order = self.order
        return paragraphs(
            f"**{order.id} is {order.status}**: {order.summary(self.shop)}. {_MEANING[order.status]}",
            bullets(f"{number(line.quantity)} × {line.label}" for line in order.lines),
        )

    def skus(self) -> list[str]:
        return [line.sku for line in self.order.lines]


def show_order(desk: Desk, order: Annotated[str, "Order number, e.g. ST-0001"]) -> OrderState:
    """Show one order that was drafted here, and its state."""
    with desk.book.reading() as book:
        return OrderState(desk.shop, book.order(order))
