"""A person's decisions on orders. No agent is given these functions."""

from dataclasses import replace
from typing import Literal

from tools.desk import Desk
from tools.errors import OrderError
from tools.markdown import paragraphs
from tools.order_book import OpenBook
from tools.orders import Line, Order, Status
from tools.replenishment import advise
from tools.specialists.drafting import computed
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
            trouble = f"Stock has changed since {order.id} was drafted."
            order = (
                book.revise(order, lines, desk.user)
                if lines
                else book.save(replace(order, status=Status.CANCELLED), desk.user)
            )
        else:
            counts = desk.shop.inventory_version if decision == "receive" else None
            return book.save(replace(order, status=status, counted_against=counts), desk.user)
    # Raised out here so that the refreshed draft is kept.
    if order.status == Status.CANCELLED:
        raise OrderError(f"{trouble} Nothing on it is due any more, so it was cancelled.")
    raise OrderError(paragraphs(f"{trouble} Check it and decide again.", order.to_markdown(desk.shop)))


def _lines_now(desk: Desk, book: OpenBook, draft: Order) -> list[Line]:
    """The draft's lines as today's stock would have them."""
    stock = Stock(desk.shop, book.orders())
    store = next((store for store in desk.shop.stores if store.id == draft.store), None)
    if store is None or any(line.sku not in desk.shop.catalogue.products for line in draft.lines):
        raise OrderError(f"{draft.id} names a store or product that is no longer in the files. Reject it.")
    lines = []
    for line in draft.lines:
        level = stock.level(desk.shop.catalogue[line.sku], store)
        if line.is_stated:
            lines.append(replace(line, position=level.position))
        elif fresh := computed(advise(desk.shop, level), stock).line:
            is_same = (fresh.quantity, fresh.position, fresh.cost) == (
                line.quantity,
                line.position,
                line.cost,
            )
            lines.append(line if is_same else fresh)
    return lines
