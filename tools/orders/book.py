"""One shop's orders and planning settings in the database. Every change happens under the shop's lock."""

import re
from collections.abc import Collection, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from datetime import UTC, date, datetime, timedelta
from secrets import randbits
from threading import Lock
from typing import Any
from uuid import uuid4

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Engine,
    Table,
    delete,
    exists,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from tools.errors import OrderError, ShelftalkError
from tools.orders.database import BUSY_SECONDS, plain_errors
from tools.orders.imports import Imports
from tools.orders.inputs import Inputs
from tools.orders.ledger import Entry, Ledger
from tools.orders.order import PREFIX, Event, Line, Order, Status, line_changes
from tools.orders.schema import order_events, order_lines, orders, planning_settings, shops
from tools.planning.terms import Setting
from tools.shop.shop import Shop
from tools.text.markdown import escape

DRAFT_LIFE = timedelta(days=7)

_OWN_ID = re.compile(rf"(?:{PREFIX})?([0-9]{{1,9}})")


class OrderBook:
    def __init__(self, engine: Engine, shop: str) -> None:
        self.shop = shop
        self._engine = engine
        self._writer = Lock()
        self.shown: dict[tuple[str, int], int] = {}
        """The revision that each user was last given here, by user and order number."""
        with plain_errors(), suppress(IntegrityError), engine.begin() as connection:
            if not connection.scalar(select(exists().where(shops.c.name == shop))):
                connection.execute(insert(shops).values(name=shop, book_version=0))

    def versions(self) -> tuple[str | None, int]:
        """The shop's current snapshot, and a number that changes whenever its orders may have."""
        query = select(shops.c.snapshot, shops.c.book_version, exists().where(_is_lapsed(self.shop)))
        with plain_errors(), self._engine.connect() as connection:
            row = connection.execute(query.where(shops.c.name == self.shop)).first()
        if row is None:
            raise ShelftalkError("This shop has expired. Start again for a new one.")
        snapshot, version, any_lapsed = row
        if not any_lapsed:
            return snapshot, version
        with self.changing() as book:
            return book.of_shop("snapshot"), book.of_shop("book_version")

    def update_shop(self, **values: object) -> None:
        """Store what has no bearing on the orders, and so outdates no cached answer."""
        with plain_errors(), self._engine.begin() as connection:
            OpenBook(connection, self.shop).update_shop(**values)

    @contextmanager
    def reading(self) -> Iterator["OpenBook"]:
        with plain_errors(), self._engine.connect() as connection:
            yield OpenBook(connection, self.shop)

    @contextmanager
    def changing(self) -> Iterator["OpenBook"]:
        """Open one transaction, which waits for every other on this shop, in any process."""
        # Threads queue here, so that they do not take the readers' connections only to wait with them.
        if not self._writer.acquire(timeout=BUSY_SECONDS):
            raise ShelftalkError("The order book is busy, so nothing was changed. Try again.")
        try:
            with plain_errors(), self._engine.begin() as connection:
                book = OpenBook(connection, self.shop)
                # Random, because a restored or new database would count through cached versions again.
                book.update_shop(book_version=randbits(31))
                for draft in book.where(_is_lapsed(self.shop)):
                    book.save(replace(draft, status=Status.EXPIRED), user="Shelftalk")
                yield book
        finally:
            self._writer.release()


class OpenBook:
    def __init__(self, connection: Connection, shop: str) -> None:
        self._connection = connection
        self._shop = shop
        self.inputs = Inputs(connection, shop)
        self.imports = Imports(connection, shop)
        self.ledger = Ledger(connection, shop)

    def of_shop(self, column: str) -> Any:
        return self._connection.scalar(select(shops.c[column]).where(shops.c.name == self._shop))

    def update_shop(self, **values: object) -> None:
        self._connection.execute(update(shops).where(shops.c.name == self._shop).values(**values))

    def orders(self, *statuses: Status, store: str | None = None) -> list[Order]:
        """The orders in these states, or all of them, oldest first."""
        return self.where(_is_among(statuses, store))

    def ids(self, *statuses: Status, store: str | None = None) -> set[str]:
        query = select(orders.c.number, orders.c.reference).filter_by(shop=self._shop)
        rows = self._connection.execute(query.where(_is_among(statuses, store)))
        return {Order(number, "", None, reference=reference).id for number, reference in rows}

    def numbered(self, number: int) -> Order:
        return self.where(orders.c.number == number)[0]

    def find(self, id: str) -> Order | None:
        return max(self.among([id.strip().upper()]), key=lambda order: bool(order.reference), default=None)

    def among(self, ids: Collection[str]) -> list[Order]:
        """The orders with these ids. One that was made here also answers to its bare number."""
        numbers = [int(digits[1]) for id in ids if (digits := _OWN_ID.fullmatch(id))]
        is_own = orders.c.number.in_(numbers) & orders.c.reference.is_(None)
        return self.where(is_own | orders.c.reference.in_(ids)) if ids else []

    def order(self, id: str) -> Order:
        if order := self.find(id):
            return order
        raise OrderError(f"This shop has no order {escape(id[:40])}. Check the number.")

    def where(self, condition: ColumnElement[bool]) -> list[Order]:
        heads = _columns(orders, Order)
        # One statement, so that an order and its lines are of the same revision.
        query = (
            select(*heads, *_columns(order_lines, Line))
            .join(order_lines)
            .where(orders.c.shop == self._shop, condition)
            .order_by(orders.c.number)
        )
        found: dict[int, Order] = {}
        for row in self._connection.execute(query):
            order = found.get(row.number) or found.setdefault(row.number, Order(*row[: len(heads)]))
            order.lines.append(Line(*row[len(heads) :]))
        return [replace(x, status=Status(x.status), lines=_in_order(x.lines)) for x in found.values()]

    def start(
        self,
        store: str,
        supplier_id: str | None,
        sender: str | None = None,
        reference: str | None = None,
        expected: date | None = None,
        taken: Container[str] = (),
    ) -> Order:
        """Start an empty draft, to be revised in the same transaction, whose id is not one of `taken`."""
        draft = Order(0, store, supplier_id, sender=sender, reference=reference, expected=expected)
        adding = insert(orders).values(shop=self._shop, **_state(draft)).returning(orders.c.number)
        while (draft := replace(draft, number=self._connection.execute(adding).scalar_one())).id in taken:
            # The row stays, to use up its number. With no lines, it is never listed.
            self._connection.execute(
                update(orders).filter_by(number=draft.number), {"status": Status.EXPIRED}
            )
        return draft

    def revise(self, order: Order, lines: Sequence[Line], user: str, note: str = "") -> Order:
        changes = line_changes(order.lines, lines)
        self._connection.execute(delete(order_lines).where(order_lines.c.number == order.number))
        self._connection.execute(insert(order_lines), [{"number": order.number, **vars(x)} for x in lines])
        order = replace(order, lines=_in_order(lines), revision=order.revision + 1)
        return self.save(order, user, note, changes)

    def save(self, order: Order, user: str, note: str = "", changes: dict[str, str] | None = None) -> Order:
        """Store an order's state, with who changed it and when."""
        now, is_draft = datetime.now(UTC), order.status == Status.PENDING
        self._connection.execute(
            update(orders).where(orders.c.number == order.number),
            _state(order) | {"expires": now + DRAFT_LIFE if is_draft else None},
        )
        event = Event(order.status, order.revision, user, now, note or None, changes or None)
        self._connection.execute(insert(order_events), {"number": order.number, **vars(event)})
        if not is_draft:
            self.outdate_stock()
        return order

    def events(self, order: Order) -> list[Event]:
        query = select(*_columns(order_events, Event)).filter_by(number=order.number)
        return [Event(*row) for row in self._connection.execute(query.order_by(order_events.c.id))]

    def changes_since(self, order: Order, revision: int) -> list[Event]:
        return [event for event in self.events(order) if event.revision > revision and event.changes]

    def check_revision(
        self, order: Order, revision: int | None, shop: Shop, way_on: str = "Check it and decide again."
    ) -> None:
        """Refuse to act on an order that has changed since this revision, and say how it has."""
        if revision is not None and revision != order.revision:
            raise OrderError(
                f"{escape(order.id)} has changed since you saw it. {way_on}",
                [
                    f"{change}, by {escape(event.user)}"
                    for event in self.changes_since(order, revision)
                    for change in event.changed()
                ],
                order.to_markdown(shop),
            )

    def enter(self, entries: Sequence[Entry]) -> None:
        self.ledger.add(entries)
        self.outdate_stock()

    def settings(self) -> list[Setting]:
        query = select(*_columns(planning_settings, Setting)).filter_by(shop=self._shop)
        return [Setting(*row) for row in self._connection.execute(query)]

    def keep(self, setting: Setting) -> None:
        """Store a planning setting. One with no value is forgotten."""
        key = {"shop": self._shop, "scope": setting.scope, "subject": setting.subject, "name": setting.name}
        self._connection.execute(delete(planning_settings).filter_by(**key))
        if setting.value is not None:
            self._connection.execute(insert(planning_settings), key | {"value": setting.value})
        self.outdate_stock()

    def outdate_stock(self) -> None:
        # Random, because a count would be used again after a rollback.
        self.update_shop(stock_version=uuid4().hex)


def _columns(table: Table, kind: type) -> list[Column[Any]]:
    return [table.c[field.name] for field in fields(kind) if field.name in table.c]


def _in_order(lines: Sequence[Line]) -> list[Line]:
    # Sorted here, because each database has its own idea of alphabetical order.
    return sorted(lines, key=lambda line: line.sku)


def _state(order: Order) -> dict[str, Any]:
    return {
        column.name: getattr(order, column.name)
        for column in _columns(orders, Order)
        if not column.primary_key
    }


def _is_among(statuses: Sequence[Status], store: str | None) -> ColumnElement[bool]:
    has_status = orders.c.status.in_(statuses or list(Status))
    return has_status & (orders.c.store == store) if store else has_status


def _is_lapsed(shop: str) -> ColumnElement[bool]:
    return (
        (orders.c.shop == shop) & (orders.c.status == Status.PENDING) & (orders.c.expires < datetime.now(UTC))
    )
