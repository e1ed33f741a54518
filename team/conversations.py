"""Conversations in the database, so that they outlive a reload and a restart."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, Row, insert, select

from team.context import Context
from team.reply import Reply
from tools.schema import exchanges

MOST_SHOWN = 100


@dataclass(frozen=True)
class Exchange:
    message: str
    """Empty where the reply reports a decision on an order."""
    reply: Reply


class Conversations:
    def __init__(self, engine: Engine, shop: str) -> None:
        self._engine = engine
        self._shop = shop

    def context(self, conversation: str | None) -> Context:
        rows = self._latest(conversation, 1) if conversation else []
        return Context.model_validate(rows[0].context) if rows else Context()

    def history(self, conversation: str) -> list[Exchange]:
        rows = reversed(self._latest(conversation, MOST_SHOWN))
        return [Exchange(row.message, Reply.model_validate(row.reply)) for row in rows]

    def add(self, conversation: str, exchange: Exchange, context: Context) -> None:
        row = {
            "shop": self._shop,
            "conversation": conversation,
            "message": exchange.message,
            "reply": exchange.reply.model_dump(mode="json"),
            "context": context.model_dump(mode="json"),
            "at": datetime.now(UTC),
        }
        with self._engine.begin() as connection:
            connection.execute(insert(exchanges), row)

    def _latest(self, conversation: str, count: int) -> list[Row[*tuple[object, ...]]]:
        query = select(exchanges).filter_by(shop=self._shop, conversation=conversation)
        with self._engine.connect() as connection:
            return list(connection.execute(query.order_by(exchanges.c.id.desc()).limit(count)))
