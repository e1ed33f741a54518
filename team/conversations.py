"""Conversations in the database, so that they outlive a reload and a restart."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Engine, Row, Select, delete, insert, select, update

from team.context import Context
from team.core.reply import Reply
from tools.database import plain_errors
from tools.schema import exchanges

MOST_SHOWN = 100
MOST_KEPT = 1000
"""Of each conversation's exchanges."""


@dataclass(frozen=True)
class Exchange:
    id: int
    conversation: str
    at: datetime
    message: str
    """Empty where the reply reports a decision on an order."""
    reply: Reply
    is_liked: bool | None


class Conversations:
    def __init__(self, engine: Engine, shop: str) -> None:
        self._engine = engine
        self._shop = shop

    def context(self, conversation: str | None) -> Context:
        rows = self._rows(self._newest(conversation=conversation).limit(1)) if conversation else []
        return Context.model_validate(rows[0].context) if rows else Context()

    def history(self, conversation: str, most: int = MOST_SHOWN) -> list[Exchange]:
        return self._exchanges(self._newest(conversation=conversation).limit(most))

    def latest(self, most: int) -> list[Exchange]:
        """The newest exchanges of all the shop's conversations, oldest first."""
        return self._exchanges(self._newest().limit(most))

    def add(self, conversation: str, message: str, reply: Reply, context: Context) -> None:
        own = {"shop": self._shop, "conversation": conversation}
        said = {"reply": reply.model_dump(mode="json"), "context": context.model_dump(mode="json")}
        too_old = self._newest(conversation=conversation).with_only_columns(exchanges.c.id).offset(MOST_KEPT)
        with plain_errors(), self._engine.begin() as connection:
            connection.execute(insert(exchanges), own | said | {"message": message, "at": datetime.now(UTC)})
            connection.execute(delete(exchanges).where(exchanges.c.id.in_(too_old)))

    def rate(self, conversation: str, id: int, is_liked: bool | None) -> None:
        own = update(exchanges).filter_by(shop=self._shop, conversation=conversation, id=id)
        with plain_errors(), self._engine.begin() as connection:
            connection.execute(own.values(is_liked=is_liked))

    def _newest(self, **conditions: str) -> Select[*tuple[Any, ...]]:
        return select(exchanges).filter_by(shop=self._shop, **conditions).order_by(exchanges.c.id.desc())

    def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Row[*tuple[Any, ...]]]:
        with plain_errors(), self._engine.connect() as connection:
            return list(connection.execute(query))

    def _exchanges(self, query: Select[*tuple[Any, ...]]) -> list[Exchange]:
        return [
            Exchange(
                row.id, row.conversation, row.at, row.message, Reply.model_validate(row.reply), row.is_liked
            )
            for row in reversed(self._rows(query))
        ]
