"""What users say that their files do not: words for products, overrides, and each change of a figure."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from tools.orders.schema import input_changes, nicknames, overrides
from tools.planning.overrides import KINDS, Override


@dataclass(frozen=True)
class Nickname:
    key: str
    word: str
    """As it was typed."""
    sku: str
    user: str
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Change:
    """All that one call or form changed. Each kind of input has its own form for `before` and `after`."""

    kind: str
    before: Any
    after: Any
    user: str
    message_id: str | None = None
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    id: int | None = None


@dataclass(frozen=True)
class Inputs:
    connection: Connection
    shop: str

    def nicknames(self) -> list[Nickname]:
        """Newest first."""
        columns = (nicknames.c[name] for name in Nickname.__annotations__)
        query = select(*columns).filter_by(shop=self.shop).order_by(nicknames.c.at.desc())
        return [Nickname(*row) for row in self.connection.execute(query)]

    def nickname_count(self) -> int:
        query = select(func.count()).select_from(nicknames).filter_by(shop=self.shop)
        return self.connection.execute(query).scalar_one()

    def remember(self, nickname: Nickname) -> None:
        self.connection.execute(insert(nicknames), {"shop": self.shop, **vars(nickname)})

    def forget(self, key: str) -> bool:
        """Return whether there was such a nickname."""
        return bool(self.connection.execute(delete(nicknames).filter_by(shop=self.shop, key=key)).rowcount)

    def overrides(self) -> list[Override]:
        return sorted(
            self._overrides().values(),
            key=lambda x: (x.sku, x.supplier, x.store, list(KINDS).index(x.name), x.period.first, x.units),
        )

    def swap_overrides(self, old: Container[Override], new: Iterable[Override]) -> None:
        if gone := [{"gone": id} for id, each in self._overrides().items() if each in old]:
            self.connection.execute(delete(overrides).where(overrides.c.id == bindparam("gone")), gone)
        if added := [{"shop": self.shop, **vars(each)} for each in new]:
            self.connection.execute(insert(overrides), added)

    def _overrides(self) -> dict[int, Override]:
        query = select(overrides.c.id, *(overrides.c[name] for name in Override.__annotations__))
        return {id: Override(*row) for id, *row in self.connection.execute(query.filter_by(shop=self.shop))}

    def record(self, change: Change) -> None:
        values = {name: value for name, value in vars(change).items() if name != "id"}
        self.connection.execute(insert(input_changes), {"shop": self.shop, **values})

    def changes(self, most: int | None = None, **equal: str) -> Iterator[Change]:
        """The changes that have not been undone, newest first. Any column may narrow them."""
        columns = (input_changes.c[name] for name in Change.__annotations__)
        query = select(*columns).filter_by(shop=self.shop, undone_at=None, **equal)
        rows = self.connection.execute(query.order_by(input_changes.c.id.desc()).limit(most)).all()
        return (Change(*row) for row in rows)

    def latest(self, user: str) -> list[Change]:
        """A user's newest change that has not been undone, and then the others that its message made."""
        last = next(self.changes(1, user=user), None)
        if last and last.message_id:
            return list(self.changes(user=user, message_id=last.message_id))
        return [last] if last else []

    def mark_undone(self, change: Change) -> None:
        self.connection.execute(
            update(input_changes).filter_by(id=change.id), {"undone_at": datetime.now(UTC)}
        )
