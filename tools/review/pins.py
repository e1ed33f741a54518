"""The answers that a shop keeps in its review. A pin is a call, so its figures are always today's."""

from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import delete, insert, select

from tools.desk import Desk, require_approver
from tools.errors import UnclearError
from tools.orders.schema import pins as table

MOST_PINS, LONGEST_TITLE = 20, 200


@dataclass(frozen=True)
class Pin:
    id: int
    title: str
    """Plain text."""
    tool: str
    arguments: dict[str, Any]
    store: str
    """Where it was asked."""
    user: str

    def is_of(self, tool: str, arguments: dict[str, Any], store: str) -> bool:
        return (self.tool, self.arguments, self.store) == (tool, arguments, store)


def pins(desk: Desk) -> list[Pin]:
    query = select(*(table.c[each.name] for each in fields(Pin))).filter_by(shop=desk.book.shop)
    with desk.book.reading() as book:
        return [Pin(*row) for row in book.inputs.connection.execute(query.order_by(table.c.id))]


def pin(desk: Desk, title: str, tool: str, arguments: dict[str, Any]) -> None:
    own = {"shop": desk.book.shop, "tool": tool, "store": desk.home.id}
    with desk.book.changing() as book:
        held = book.inputs.connection.execute(select(table).filter_by(shop=desk.book.shop)).all()
        if any((row.tool, row.arguments, row.store) == (tool, arguments, desk.home.id) for row in held):
            return
        if len(held) >= MOST_PINS:
            raise UnclearError(
                f"The review holds {MOST_PINS} pinned answers. Unpin one in the Review tab first."
            )
        details = {"title": title[:LONGEST_TITLE], "arguments": arguments, "user": desk.user}
        book.inputs.connection.execute(insert(table), own | details)


def unpin(desk: Desk, id: int) -> None:
    """Anyone may take down their own, and an approver anyone's."""
    if any(each.id == id and each.user != desk.user for each in pins(desk)):
        require_approver(desk)
    with desk.book.changing() as book:
        book.inputs.connection.execute(delete(table).filter_by(shop=desk.book.shop, id=id))
