"""A person's decisions on orders. No agent is given these functions."""

from dataclasses import replace
from typing import Literal

from tools.desk import Desk
from tools.errors import OrderError
from tools.markdown import paragraphs
from tools.order_book import OpenBook, OrderBook
from tools.orders import Line, Order, Status
from tools.replenishment import advise
from tools.shop import Shop
from tools.specialists.drafting import computed, stated
from tools.stock import Stock

Decision = Literal["approve", "reject", "cancel", "receive"]

_MOVES: dict[Decision, tuple[set[Status], Status]] = {
    "approve": ({Status.PENDING}, Status.APPROVED),
    "reject": ({Status.PENDING}, Status.REJECTED),
    "cancel": ({Status.PENDING, Status.APPROVED}, Status.CANCELLED),
    "receive": ({Status.APPROVED}, Status.RECEIVED),
}


def decide(desk: Desk, id: str, decision: Decision, revision: int | None = None) -> Order:
    """Change an order's state, once. `revision` is the one that the person was looking at."""
    allowed, status = _MOVES[decision]
    with desk.book.changing() as book:
        order = book.order(id)
        if order.status not in allowed:
            raise OrderError(f"{order.id} is {order.status}, so it cannot be {status}.")
        if revision not in (None, order.revision):
            trouble = f"{order.id} has changed since you saw it."
        elif decision == "approve" and (lines := _lines_now(desk, book, order)) != order.lines:
            trouble = f"Stock or prices have changed since {order.id} was drafted."
            order = (
                book.revise(order, lines, desk.user)
                if lines
                else book.save(replace(order, status=Status.CANCELLED), desk.user)
            )
        elif decision == "receive":
            return _received(book, desk.shop, order, desk.user)
        else:
            return book.save(replace(order, status=status), desk.user)
    # Raised out here so that the refreshed draft is kept.
    if order.status == Status.CANCELLED:
        raise OrderError(f"{trouble} Nothing on it is due any more, so it was cancelled.")
    raise OrderError(paragraphs(f"{trouble} Check it and decide again.", order.to_markdown(desk.shop)))


def close_delivered(shop: Shop, order_book: OrderBook) -> None:
    """Close the orders that an export shows as delivered, since the next export may not list them."""

    def delivered(book: OpenBook) -> list[Order]:
        return [
            order
            for order in book.orders(Status.APPROVED)
            if all(shop.still_due_by_line.get((order.id, line.sku)) == 0 for line in order.lines)
        ]

    with order_book.reading() as book:
        if not delivered(book):
            return
    with order_book.changing() as book:
        for order in delivered(book):
            _received(book, shop, order, user="import")


def _received(book: OpenBook, shop: Shop, order: Order, user: str) -> Order:
    due = shop.still_due_by_line
    lines = [replace(line, booked_in=due.get((order.id, line.sku), line.quantity)) for line in order.lines]
    return book.revise(
        replace(order, status=Status.RECEIVED, counted_against=shop.inventory_version), lines, user
    )


def _lines_now(desk: Desk, book: OpenBook, draft: Order) -> list[Line]:
    """The draft's lines as today's stock, costs and pack sizes would have them."""
    shop, stock = desk.shop, Stock(desk.shop, book.orders())
    if draft.store not in shop.stores or any(line.sku not in shop.catalogue.products for line in draft.lines):
        raise OrderError(f"{draft.id} names a store or product that is no longer in the files. Reject it.")
    lines = []
    for line in draft.lines:
        level = stock.level(shop.catalogue[line.sku], shop.stores[draft.store])
        outcome = stated(level, line.quantity) if line.is_stated else computed(advise(shop, level), stock)
        if fresh := outcome.line:
            lines.append(line if replace(fresh, name=line.name, reason=line.reason) == line else fresh)
    return lines
