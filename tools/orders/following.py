"""Bringing the order book and the stock ledger in step with an import, and back when it is undone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from tools.errors import DataError
from tools.orders import ledger
from tools.orders.book import OpenBook
from tools.orders.imports import IMPORTER
from tools.orders.ledger import LEFT_OUT, Entry, Kind
from tools.orders.order import Line, Order, Status
from tools.orders.receiving import closed_if_done
from tools.planning.stock import Stock, still_due
from tools.shop.counts import count_versions, last_sales, recounted
from tools.shop.purchases import Purchase, purchases_numbered
from tools.shop.shop import Shop

Restorable = list[dict[str, Any]]
"""The lines that orders had before an import, and the state in which it left them, as JSON."""


def follow_import(book: OpenBook, id: int, before: Shop, after: Shop, has_counts: bool) -> Restorable:
    """Enter the deliveries that the files now show, and the counts of shelves that have anything open."""
    _date_older_movements(book, before, id)
    earlier = Stock(before, book)
    restorable, receipts = _follow_orders(book, after)
    receipts += _filed_deliveries(earlier, after)
    book.enter([replace(receipt, import_id=id) for receipt in receipts])
    if has_counts:
        book.enter([replace(count, import_id=id) for count in _new_counts(earlier, Stock(after, book))])
    stock = Stock(after, book)
    for store in after.stores:
        book.ledger.change(stock.settled(store.id), closed_by=id)
    return restorable


def undo_import(book: OpenBook, id: int, restorable: Restorable) -> None:
    for kept in restorable:
        order = book.numbered(kept["number"])
        # The revision cannot tell, since undoing a later import raises it too.
        if _state(order) != kept["left"]:
            raise DataError(
                f"That import booked a delivery of {order.id}, which has been changed since, so it cannot be "
                "undone. Import the corrected files instead."
            )
        lines = TypeAdapter(list[Line]).validate_python(kept["lines"])
        book.revise(replace(order, status=Status.APPROVED), lines, IMPORTER, "The import was undone.")
    book.ledger.undo_import(id)
    book.outdate_stock()


def _date_older_movements(book: OpenBook, shop: Shop, id: int) -> None:
    """Release 0.2 let a movement lapse when any count at its store changed. The rest become ordinary."""
    if older := [entry for entry in book.ledger.open_entries() if entry.counted_against]:
        current = count_versions(shop)
        book.ledger.change([each for each in older if each.counted_against not in current], closed_by=id)
        book.ledger.change([each for each in older if each.counted_against in current], counted_against=None)


def _follow_orders(book: OpenBook, shop: Shop) -> tuple[Restorable, list[Entry]]:
    """The book keeps what an export shows delivered, since the next export may not list the order."""
    approved = book.orders(Status.APPROVED)
    exported = purchases_numbered(shop, [order.id for order in approved])
    restorable, receipts = [], []
    for order in approved:
        lines = []
        for line in order.lines:
            rows = exported.get((order.id, line.sku), [])
            delivered, due = sum(row.delivered for row in rows), still_due(order, line, rows)
            came = None if order.reference else shop.tables.closed_short.get(order.id, {}).get(line.sku)
            if came is not None:
                delivered, due = max(delivered, came), min(due, sum(row.still_due for row in rows))
            if (rows or came is not None) and (delivered > line.received or not due):
                receipts += _receipt(order, line.sku, delivered - line.received, rows)
                line = replace(line, received=max(line.received, delivered), still_due=due)
            lines.append(line)
        if lines != order.lines:
            is_cancelled = not any(line.received or line.still_due != 0 for line in lines)
            ended = replace(order, status=Status.CANCELLED) if is_cancelled else closed_if_done(order, lines)
            left = _state(book.revise(ended, lines, IMPORTER))
            restorable.append({"number": order.number, "lines": _state(order)["lines"], "left": left})
    return restorable, receipts


def _state(order: Order) -> dict[str, Any]:
    return {"status": str(order.status), "lines": to_jsonable_python(order.lines)}


def _filed_deliveries(earlier: Stock, shop: Shop) -> list[Entry]:
    """What has come of the orders that only the files hold."""
    owed = [each for store in earlier.shop.stores for each in earlier.filed_orders(store.id) if each.po]
    ids = {purchase.order_id for purchase in owed}
    old, new = purchases_numbered(earlier.shop, ids), purchases_numbered(shop, ids)
    receipts = []
    for id, sku, store in dict.fromkeys((each.order_id, each.sku, each.store) for each in owed):
        was, now = ([row for row in rows.get((id, sku), []) if row.store == store] for rows in (old, new))
        units = sum(row.delivered for row in now) - sum(row.delivered for row in was)
        receipts += _receipt(Order(0, str(store), None, reference=id), sku, units, now)
    return receipts


def _receipt(order: Order, sku: str, units: float, rows: Sequence[Purchase]) -> list[Entry]:
    day = max((row.received for row in rows if row.received), default=None)
    return (
        [Entry(Kind.RECEIPT, sku, order.store, units, IMPORTER, day, order_id=order.id)] if units > 0 else []
    )


def _new_counts(earlier: Stock, stock: Stock) -> list[Entry]:
    counts, now = [], ledger.now()
    for store in stock.shop.stores:
        due, entries = stock.due(store.id), stock.entries(store.id)
        if not (due or entries):
            continue
        listed, is_fresh = recounted(earlier.shop, stock.shop, store.id)
        for sku in sorted(due.keys() | entries):
            old, new = earlier.filed_count(sku, store.id), stock.filed_count(sku, store.id)
            orders = list(due.get(sku, {}))
            if sku not in listed and new.units == 0:
                new, orders = replace(new, note=LEFT_OUT), []
            if (old.units, old.day) == (new.units, new.day):
                # A file in which nothing has changed tells something only together with newer sales,
                # and shows no delivery that nobody booked in.
                last_sale = last_sales(stock.shop).get(store.id)
                has_news = is_fresh or (sku in entries and last_sale != old.as_of)
                if sku not in listed or not has_news:
                    continue
                new, orders = replace(new, day=None, as_of=last_sale), orders if is_fresh else []
            if not any(entry.is_count for entry in entries.get(sku, [])):
                counts.append(old)
            counts.append(replace(new, at=now, open_orders=orders))
    return counts
