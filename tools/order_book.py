"""One shop's orders in the database. Every change happens under the shop's lock."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields, replace
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from tools.errors import OrderError
from tools.markdown import escape
from tools.orders import PREFIX, Line, Order, Status
from tools.schema import order_events, order_lines, orders, shops


class OrderBook:
    def __init__(self, engine: Engine, shop: str) -> None:
        self.shop = shop
        self._engine = engine
        self._is_this_shop = shops.c.name == shop
        with suppress(IntegrityError), engine.begin() as connection:
            connection.execute(insert(shops).values(name=shop, book_version=0))

    def versions(self) -> tuple[str | None, int]:
        """The shop's current snapshot, and a number that rises whenever its orders may have changed."""
        with self._engine.connect() as connection:
            row = connection.execute(select(shops).where(self._is_this_shop)).one()
        return row.snapshot, row.book_version

    def use_snapshot(self, version: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(update(shops).where(self._is_this_shop).values(snapshot=version))

    @contextmanager
    def reading(self) -> Iterator["OpenBook"]:
        with self._engine.connect() as connection:
            yield OpenBook(connection, self.shop)

    @contextmanager
    def changing(self) -> Iterator["OpenBook"]:
        """Open one transaction, which waits for every other on this shop, in any process."""
        with self._engine.begin() as connection:
            connection.execute(
                update(shops).where(self._is_this_shop).values(book_version=shops.c.book_version + 1)
            )
            yield OpenBook(connection, self.shop)


class OpenBook:
    def __init__(self, connection: Connection, shop: str) -> None:
        self._connection = connection
        self._shop = shop

    def orders(self, *statuses: Status) -> list[Order]:
        """The orders in these states, or all of them, oldest first."""
        return self._where(orders.c.status.in_(statuses or list(Status)))

    def order(self, id: str) -> Order:
        digits = re.fullmatch(rf"(?:{PREFIX})?([0-9]{{1,9}})", id.strip().upper())
        if not digits or not (found := self._where(orders.c.number == int(digits[1]))):
            raise OrderError(
                f"The shop “{escape(self._shop)}” has no order {escape(id)}. "
                "Check the number, and use the same --data or --shop as when it was drafted."
            )
        return found[0]

    def start(self, store: str, supplier_id: str | None) -> Order:
        """Start an empty draft, to be revised in the same transaction."""
        row = {"store": store, "supplier_id": supplier_id, "status": Status.PENDING, "revision": 0}
        number = self._connection.execute(
            insert(orders).values(shop=self._shop, **row).returning(orders.c.number)
        ).scalar_one()
        return Order(number, store, supplier_id, Status.PENDING, 0, None, None, [])

    def revise(self, draft: Order, lines: Sequence[Line], user: str) -> Order:
        self._connection.execute(delete(order_lines).where(order_lines.c.number == draft.number))
        self._connection.execute(insert(order_lines), [{"number": draft.number, **asdict(x)} for x in lines])
        lines = sorted(lines, key=lambda line: line.sku)
        return self.save(replace(draft, lines=lines, revision=draft.revision + 1), user)

    def save(self, order: Order, user: str) -> Order:
        """Store an order's state, with who changed it and when."""
        state = {"status": order.status, "revision": order.revision}
        self._connection.execute(
            update(orders)
            .where(orders.c.number == order.number)
            .values(**state, conversation=order.conversation, counted_against=order.counted_against)
        )
        self._connection.execute(
            insert(order_events).values(**state, number=order.number, user=user, at=datetime.now(UTC))
        )
        return order

    def _where(self, condition: ColumnElement[bool]) -> list[Order]:
        # One statement, so that an order and its lines are of the same revision.
        query = (
            select(orders, *(order_lines.c[field.name] for field in fields(Line)))
            .join(order_lines)
            .where(orders.c.shop == self._shop, condition)
            .order_by(orders.c.number, order_lines.c.sku)
        )
        lines = defaultdict(list)
        for row in self._connection.execute(query):
            lines[row[: len(orders.c)]].append(Line(*row[len(orders.c) :]))
        return [
            Order(number, store, supplier_id, Status(status), revision, conversation, counted_against, own)
            for (
                number,
                _,
                store,
                supplier_id,
                status,
                revision,
                conversation,
                counted_against,
            ), own in lines.items()
        ]
