"""The lists that a buyer works through: what is due, what waits, and what is on its way."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time

import numpy as np
import pandas as pd
from sqlalchemy import func, select

from tools.desk import Desk
from tools.orders.order import Order, Status, from_files
from tools.orders.schema import order_events, orders
from tools.planning.remarks import doubts
from tools.planning.shortages import Listing, line_cost
from tools.shop.purchases import Purchase
from tools.shop.shop import Shop
from tools.text.markdown import escape


@dataclass(frozen=True)
class Due:
    """What is due from one supplier. Products that name none are under ""."""

    supplier_id: str
    lines: int
    cost: float
    uncosted: int
    """The lines that `cost` leaves out."""
    drafted: int
    """The lines that already wait on a draft."""
    doubtful: int


@dataclass(frozen=True)
class Gaps:
    """The active products that a count of what is out or due has to leave out."""

    uncounted: int
    unchecked: int
    """Those with no count, and those with no reorder point."""
    is_all_unchecked: bool
    doubted: int = 0


def gaps(desk: Desk, store: str) -> Gaps:
    active = Listing.of(desk.plans(store)[0], lambda plan: plan.is_active)
    is_uncounted = np.isnan(active.values(lambda plan: plan.on_hand))
    is_unchecked = active.values(lambda plan: plan.is_unchecked) > 0
    doubted = int(active.values(lambda plan: plan.is_doubted).sum())
    return Gaps(
        int(is_uncounted.sum()), int(is_unchecked.sum()), bool(active and is_unchecked.all()), doubted
    )


def due_by_supplier(desk: Desk, store: str, lines: Listing) -> list[Due]:
    """The dearest first."""
    suppliers = _suppliers(desk.shop, lines)
    drafts, _ = latest_orders(desk, [Status.PENDING], store)
    waiting = {(draft.store, line.sku) for draft in drafts for line in draft.lines}
    is_drafted = np.array([(x.plan.store.id, x.plan.skus[x.at]) in waiting for x in lines], bool)
    costs, is_doubtful = lines.values(line_cost), lines.cells(doubts) != ""
    due = [
        Due(
            id,
            int(own.sum()),
            np.nansum(costs[own]),
            int(np.isnan(costs[own]).sum()),
            int(is_drafted[own].sum()),
            int(is_doubtful[own].sum()),
        )
        for id in set(suppliers)
        for own in [suppliers == id]
    ]
    return sorted(due, key=lambda each: (-each.cost, each.supplier_id))


def due_from(shop: Shop, supplier_id: str, lines: Listing) -> Listing:
    return lines[_suppliers(shop, lines) == supplier_id]


def latest_orders(
    desk: Desk, statuses: Sequence[Status], store: str, start: int = 0, most: int | None = None
) -> tuple[list[Order], int]:
    """The newest orders in these states, and how many there are. A draft is as new as its last change."""
    where = desk.store_or_all(store)
    numbers = (
        select(orders.c.number)
        .filter_by(shop=desk.book.shop, **({"store": where.id} if where else {}))
        .where(orders.c.status.in_(statuses))
        .order_by(orders.c.expires.desc(), orders.c.number.desc())
    )
    with desk.book.reading() as book:
        chosen = book.where(orders.c.number.in_(numbers.offset(start).limit(most).correlate(None)))
        return chosen[::-1], len(book.ids(*statuses, store=where.id if where else None))


def on_order(desk: Desk, store: str) -> list[Order]:
    """The open orders of the order book and of the files, the earliest promised first."""
    where = desk.store_or_all(store)
    with desk.book.reading() as book:
        stock, approved = desk.stock(book), {order.id: order for order in book.orders(Status.APPROVED)}
    promised: dict[str, list[date]] = defaultdict(list)
    for id in stock.receivers(where):
        for purchase in stock.unbooked(id):
            promised[purchase.order_id] += [purchase.promised] if purchase.promised else []
    orders = from_files(desk.shop, promised.keys() - approved.keys()) | approved
    incoming = [replace(orders[id], expected=min(days, default=None)) for id, days in promised.items() if id]
    return sorted(incoming, key=lambda order: order.expected or date.max)


def ordered_since(desk: Desk, first: date) -> pd.DataFrame:
    """The store, SKU and cost of each line that was bought since a day, here or in the files."""
    approved = (
        select(order_events.c.number)
        .filter_by(status=Status.APPROVED)
        .group_by(order_events.c.number)
        .having(func.min(order_events.c.at) >= datetime.combine(first, time(), UTC))
    )
    with desk.book.reading() as book:
        here = [x for x in book.where(orders.c.number.in_(approved)) if not x.sender and not x.reference]
        counted_here = [order.id for order in here] + list(book.ids(Status.CANCELLED))
    lines = [
        (
            x.store,
            line.sku,
            (line.received if x.status == Status.CANCELLED else line.quantity) * line.unit_cost,
        )
        for x in here
        for line in x.lines
        if line.unit_cost
    ]
    filed, products = desk.shop.tables.purchase_orders, desk.shop.tables.products
    filed = filed[filed["ordered"] >= pd.Timestamp(first)]
    filed = filed[~filed["po"].str.upper().isin(counted_here)].merge(products[["sku", "cost"]], on="sku")
    lines += zip(filed["store"], filed["sku"], (filed["quantity"] * filed["cost"]).fillna(0), strict=True)
    return pd.DataFrame(lines, columns=["store", "sku", "cost"])


def mentions(shop: Shop, order: Order, text: str) -> bool:
    """Whether an order has this text from a delivery note: its number, its sender or one of its products."""
    sender = shop.stores.label(order.sender) if order.sender else shop.suppliers.label(order.supplier_id)
    labels = [escape(order.id), sender, *(line.label for line in order.lines)]
    return any(escape(text.strip()).casefold() in label.casefold() for label in labels)


def order_or_purchase(desk: Desk, id: str) -> Order:
    """An order of the order book, or one that so far only the files hold."""
    id = id.strip().upper()
    with desk.book.reading() as book:
        kept = book.find(id)
        # The files' own order 12 comes before the short way of writing ST-0012.
        filed = None if kept and kept.id == id else from_files(desk.shop, [id]).get(id)
        return filed or kept or book.order(id)


def lines_due(desk: Desk, order: Order) -> list[Purchase]:
    """An order's open lines, with the days on which they are now expected."""
    if order.status != Status.APPROVED:
        return []
    stock = desk.stock()
    ids = stock.receivers(desk.shop.stores.get(order.store))
    return [each for id in ids for each in stock.unbooked(id) if each.order_id == order.id]


def as_expected(desk: Desk, order: Order) -> Order:
    """The order with the first day on which any of it is now expected."""
    days = (each.promised for each in lines_due(desk, order) if each.promised)
    return replace(order, expected=min(days, default=order.expected))


def units_due(desk: Desk, order: Order) -> dict[str, float]:
    """What each line still owes, by SKU."""
    if not order.number:
        return {line.sku: line.still_due or 0 for line in order.lines}
    stock = desk.stock()
    return {line.sku: stock.still_due(order, line) for line in order.lines}


def _suppliers(shop: Shop, lines: Listing) -> np.ndarray:
    rows = lines.values(lambda plan: plan.rows).astype(int)
    return np.asarray(shop.tables.products["supplier_id"].iloc[rows].fillna(""))
