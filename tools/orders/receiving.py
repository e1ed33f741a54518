"""Goods on the move: booking deliveries in, taking a booking back, and sending transfers out."""

from collections.abc import Mapping
from dataclasses import replace

from tools.desk import Desk, require_approver
from tools.errors import OrderError
from tools.orders.book import OpenBook
from tools.orders.imports import IMPORTER
from tools.orders.ledger import Entry, Kind
from tools.orders.order import Line, Order, Status, from_files
from tools.shop.counts import is_weighed
from tools.shop.purchases import open_numbers
from tools.text.markdown import escape, number

USUAL_OVER_DELIVERY, MOST_OVER_DELIVERY = 1.1, 2
"""Times the order. More than the first needs a reason, and more than the second is a slip of the keyboard."""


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
        if units not in (0, due[sku]):
            _check_arrival(desk, order, line, units, due[sku], note)
    if quantities is not None and not any(arrived.values()):
        raise OrderError("No units were given, so nothing was received.")
    lines = [
        replace(line, received=line.received + units, still_due=max(round(due[line.sku] - units, 6), 0))
        if (units := arrived.get(line.sku, 0)) or not due[line.sku]
        else line
        for line in order.lines
    ]
    order = book.revise(closed_if_done(order, lines), lines, desk.user, note)
    book.enter([_entry(desk, Kind.RECEIPT, order, sku, units) for sku, units in arrived.items() if units])
    return order


def _check_arrival(desk: Desk, order: Order, line: Line, units: float, due: float, reason: str) -> None:
    what, total = f"{number(units)} of {line.label}", line.received + units
    ordered = f"{number(line.quantity)} were ordered"
    ordered += f", and {number(line.received)} have been received" if line.received else ""
    if order.sender and units > due:
        raise OrderError(f"{what} cannot be right: {number(due)} are on their way.")
    if not (units > 0 and (units < due or total <= MOST_OVER_DELIVERY * line.quantity)):
        raise OrderError(f"{what} cannot be right: {ordered}.")
    way_on = "If that is what came, receive it again with a reason."
    if not reason.strip() and units > due and total > USUAL_OVER_DELIVERY * line.quantity:
        raise OrderError(f"{what} is more than is due: {ordered}. {way_on}")
    if not reason.strip() and units % 1 and not (due % 1 or is_weighed(desk.shop, line.sku)):
        raise OrderError(f"{what} is not a whole number. {way_on}")


def last_receipt(book: OpenBook, order: Order) -> list[Entry]:
    """The lines of the latest delivery that a person booked in."""
    receipts = book.ledger.entries(order_id=order.id, kind=Kind.RECEIPT, import_id=None)
    return [
        each for each in receipts if (each.revision or each.id) == (receipts[-1].revision or receipts[-1].id)
    ]


def undo_receipt(desk: Desk, id: str, revision: int | None = None, reason: str = "") -> Order:
    """Take back an order's latest booking: its units leave the stock, and are due again."""
    require_approver(desk)
    with desk.book.changing() as book:
        order = book.order(id)
        book.check_revision(order, revision, desk.shop)
        if not (receipt := last_receipt(book, order)):
            raise OrderError(f"No delivery of {escape(order.id)} was booked in here, so none can be undone.")
        units = {entry.sku: entry.units or 0 for entry in receipt}
        lines = [_without(line, units[line.sku]) if line.sku in units else line for line in order.lines]
        for entry in receipt:
            book.ledger.remove(id=entry.id)
        if order.status == Status.CANCELLED and order.sender:
            book.enter([_entry(desk, Kind.RECALL, order, sku, back) for sku, back in units.items()])
        status = Status.APPROVED if order.status == Status.RECEIVED else order.status
        return book.revise(replace(order, status=status), lines, desk.user, reason)


def _without(line: Line, units: float) -> Line:
    received = round(line.received - units, 6)
    return replace(line, received=received, still_due=max(line.quantity - received, 0) if received else None)


def dispatch(desk: Desk, book: OpenBook, order: Order) -> None:
    """An approved transfer leaves the sender's stock at once, so that nobody counts on it there."""
    if order.sender:
        book.enter([_entry(desk, Kind.DISPATCH, order, line.sku, -line.quantity) for line in order.lines])


def recall(desk: Desk, book: OpenBook, order: Order) -> None:
    """Give back to the sender what a cancelled transfer has not delivered."""
    if order.sender and order.status == Status.APPROVED:
        left = {line.sku: line.quantity - line.received for line in order.lines}
        book.enter([_entry(desk, Kind.RECALL, order, sku, units) for sku, units in left.items() if units > 0])


def adopted(desk: Desk, book: OpenBook, id: str) -> Order | None:
    """Take an open order of the shop's files into the order book, so that it can be received or cancelled."""
    id = id.strip().upper()
    # The files' own order 12 comes before the short way of writing ST-0012.
    if id not in open_numbers(desk.shop) or ((kept := book.find(id)) and kept.id == id):
        return None
    filed = from_files(desk.shop, [id])[id]
    if not filed.store:
        raise OrderError(f"{escape(id)} is not for one store, so record that in the purchase orders file.")
    order = book.start(filed.store, filed.supplier_id, reference=id, expected=filed.expected)
    lines = [replace(line, still_due=None) for line in filed.lines]
    return book.revise(replace(order, status=Status.APPROVED), lines, IMPORTER)


def closed_if_done(order: Order, lines: list[Line]) -> Order:
    return replace(order, status=Status.RECEIVED) if all(line.still_due == 0 for line in lines) else order


def _entry(desk: Desk, kind: Kind, order: Order, sku: str, units: float) -> Entry:
    store = order.store if kind == Kind.RECEIPT else str(order.sender)
    return Entry(kind, sku, store, units, desk.user, order_id=order.id, revision=order.revision)
