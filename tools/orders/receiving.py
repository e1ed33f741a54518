"""Goods on the move: booking deliveries in, sending transfers out, and following the shop's exports."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from math import ceil

from tools.desk import Desk
from tools.errors import OrderError
from tools.orders.book import OpenBook, OrderBook
from tools.orders.order import Line, Movement, Order, Status
from tools.planning.stock import still_due
from tools.shop.counts import count_version
from tools.shop.purchases import open_numbers, purchases_numbered
from tools.shop.shop import Shop
from tools.text.markdown import escape, number

MOST_OVER_DELIVERY = 2
"""More than this many times the order is a slip of the keyboard."""


def receive(
    desk: Desk, book: OpenBook, order: Order, quantities: Mapping[str, float] | None, note: str
) -> Order:
    """Book in these units, or all that is still due. The order closes once it owes nothing."""
    stock = desk.stock(book)
    due = {line.sku: stock.still_due(order, line) for line in order.lines}
    arrived = dict(due if quantities is None else quantities)
    for sku, units in arrived.items():
        if not (line := order.line(sku)):
            raise OrderError(f"{escape(order.id)} has no line for {escape(sku)}.")
        if order.sender and units > due[sku]:
            raise OrderError(
                f"{number(units)} of {line.label} cannot be right: {number(due[sku])} are on their way."
            )
        if not 0 <= units <= max(MOST_OVER_DELIVERY * line.quantity, due[sku]):
            raise OrderError(
                f"{number(units)} of {line.label} cannot be right: {line.quantity:,} were ordered."
            )
    if quantities is not None and not any(arrived.values()):
        raise OrderError("No units were given, so nothing was received.")
    lines = [
        replace(line, received=line.received + units, still_due=max(round(due[line.sku] - units, 6), 0))
        if (units := arrived.get(line.sku, 0)) or not due[line.sku]
        else line
        for line in order.lines
    ]
    book.move(
        [_movement(desk.shop, order, order.store, sku, units) for sku, units in arrived.items() if units]
    )
    return book.revise(_closed_if_done(order, lines), lines, desk.user, note)


def dispatch(desk: Desk, book: OpenBook, order: Order) -> None:
    """An approved transfer leaves the sender's stock at once, so that nobody counts on it there."""
    if order.sender:
        book.move([_movement(desk.shop, order, order.sender, x.sku, -x.quantity) for x in order.lines])


def recall(book: OpenBook, order: Order) -> None:
    """Give back to the sender what a cancelled transfer has not delivered."""
    sent = {each.sku: each for each in book.movements(number=[order.number]) if each.units < 0}
    undelivered = {line.sku: line.quantity - line.received for line in order.lines if line.sku in sent}
    now = datetime.now(UTC)
    book.move([replace(sent[sku], units=units, at=now) for sku, units in undelivered.items() if units > 0])


def adopted(desk: Desk, book: OpenBook, id: str) -> Order | None:
    """Take an open order of the shop's files into the order book, so that it can be received or cancelled."""
    id = id.strip().upper()
    # The files' own order 12 comes before the short way of writing ST-0012.
    if id not in open_numbers(desk.shop) or ((kept := book.find(id)) and kept.id == id):
        return None
    by_line = purchases_numbered(desk.shop, [id])
    owing = [row for rows in by_line.values() for row in rows if row.still_due]
    if len({row.store for row in owing}) > 1 or owing[0].store is None:
        raise OrderError(f"{escape(id)} is not for one store, so record that in the purchase orders file.")
    lines = []
    for (_, sku), rows in by_line.items():
        product, units = desk.shop.catalogue[sku], ceil(sum(row.quantity or 0 for row in rows))
        line = Line(sku, product.name, units, 1, product.cost, True, None, "From the shop's files.")
        lines.append(replace(line, received=sum(row.delivered for row in rows)))
    order = book.start(owing[0].store, owing[0].supplier_id, reference=id, expected=owing[0].promised)
    return book.revise(replace(order, status=Status.APPROVED), lines, "import")


def follow_export(shop: Shop, order_book: OrderBook) -> None:
    """Record the deliveries that an export shows, since the next export may not list them."""
    with order_book.reading() as book:
        if not _behind(shop, book):
            return
    with order_book.changing() as book:
        is_current = book.of_shop("snapshot") == shop.version
        for order, lines in _behind(shop, book) if is_current else []:
            book.revise(_closed_if_done(order, lines), lines, "import")


def _behind(shop: Shop, book: OpenBook) -> list[tuple[Order, list[Line]]]:
    """The open orders of which the files know more, each with its lines brought up to date."""
    if shop.tables.purchase_orders.empty:
        return []
    approved = book.orders(Status.APPROVED)
    exported = purchases_numbered(shop, [order.id for order in approved])

    def updated(order: Order, line: Line) -> Line:
        rows = exported.get((order.id, line.sku), [])
        delivered, due = sum(row.delivered for row in rows), still_due(order, line, rows)
        is_news = delivered > line.received or not due
        return replace(line, received=max(line.received, delivered), still_due=due) if is_news else line

    pairs = ((order, [updated(order, line) for line in order.lines]) for order in approved)
    return [(order, lines) for order, lines in pairs if lines != order.lines]


def _closed_if_done(order: Order, lines: list[Line]) -> Order:
    return replace(order, status=Status.RECEIVED) if all(line.still_due == 0 for line in lines) else order


def _movement(shop: Shop, order: Order, store: str, sku: str, units: float) -> Movement:
    return Movement(order.number, sku, store, units, count_version(shop, store), datetime.now(UTC))
