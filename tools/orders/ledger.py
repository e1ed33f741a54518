"""The stock ledger in the database: dated counts and movements, for each product and store."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from datetime import UTC, date, datetime
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from tools.orders.schema import ledger


class Kind(StrEnum):
    FILED = "filed count"
    COUNTED = "count"
    RECEIPT = "receipt"
    DISPATCH = "dispatch"
    RECALL = "recall"
    WRITE_OFF = "write-off"
    CORRECTION = "correction"
    """Never stored: what a person's count took off or added, for as long as the till's figure lacks it."""


LEFT_OUT = "left out of the stock file"
"""The note on a count of 0 that stands for no row at all."""


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return now().astimezone().date()


@dataclass(frozen=True, eq=False)
class Entry:
    kind: Kind
    sku: str
    store: str
    units: float | None
    """What was on the shelf, which a file may not know; or what came onto it, below zero if it left."""
    user: str = ""
    day: date | None = field(default_factory=today)
    """When it happened, if that is known."""
    at: datetime = field(default_factory=lambda: now())
    """When it was entered."""
    note: str | None = None
    order_id: str | None = None
    revision: int | None = None
    """The order's revision that a receipt made."""
    as_of: date | None = None
    """Of a count: its day, or else the last day of the store's sales that was on file."""
    open_orders: list[str] = field(default_factory=list)
    """Of a count: the orders that were due, and so may have been on the shelf already."""
    import_id: int | None = None
    counted_against: str | None = None
    """Of a movement from release 0.2: the version of the store's counts, which it is not part of."""
    id: int = 0

    @property
    def is_count(self) -> bool:
        return self.kind in (Kind.FILED, Kind.COUNTED)

    @property
    def latest_day(self) -> date:
        """Its day, or else the one on which it was entered."""
        return self.day or self.at.astimezone().date()

    def came_before(self, count: "Entry") -> bool:
        """Unlike a booking, the orders file gives the day on which a delivery really came."""
        return bool(self.import_id and self.day and count.day and self.day < count.day)


class Ledger:
    """An entry is closed once a later count includes it for good. Only open ones bear on the stock."""

    def __init__(self, connection: Connection, shop: str) -> None:
        self._connection = connection
        self._shop = shop

    def open_entries(self) -> list[Entry]:
        return self._where(ledger.c.closed_by.is_(None))

    def entries(self, **values: object) -> list[Entry]:
        """Those with these fields, open or closed, oldest first."""
        return self._where(*(ledger.c[name] == value for name, value in values.items()))

    def last_id(self, kind: Kind) -> int:
        query = select(func.max(ledger.c.id)).where(ledger.c.shop == self._shop, ledger.c.kind == kind)
        return self._connection.scalar(query) or 0

    def add(self, entries: Sequence[Entry]) -> None:
        if entries:
            rows = [{name: value for name, value in vars(each).items() if name != "id"} for each in entries]
            self._connection.execute(insert(ledger).values(shop=self._shop), rows)

    def change(self, entries: Collection[Entry], **values: object) -> None:
        if entries:
            each = update(ledger).where(ledger.c.id == bindparam("entry")).values(**values)
            self._connection.execute(each, [{"entry": entry.id} for entry in entries])

    def remove(self, **values: object) -> None:
        self._connection.execute(delete(ledger).filter_by(shop=self._shop, **values))

    def undo_import(self, id: int) -> None:
        self.remove(import_id=id)
        self._connection.execute(
            update(ledger).filter_by(shop=self._shop, closed_by=id).values(closed_by=None)
        )

    def _where(self, *conditions: ColumnElement[bool]) -> list[Entry]:
        query = select(*(ledger.c[each.name] for each in fields(Entry))).filter_by(shop=self._shop)
        rows = self._connection.execute(query.where(*conditions).order_by(ledger.c.id))
        return [Entry(Kind(kind), *rest) for kind, *rest in rows.all()]
