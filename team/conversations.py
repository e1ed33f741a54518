"""Conversations: what each remembers between messages, and its exchanges in the database."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Engine, Row, Select, delete, insert, select, update

from team.core.reply import Reply
from team.core.toolbox import Step
from team.core.turn import Turn
from tools.desk import Preferences
from tools.functions.product import Noted
from tools.orders.database import plain_errors
from tools.orders.schema import exchanges

MOST_SHOWN = 100
MOST_KEPT = 1000
"""Of each conversation's exchanges."""


class Offer(BaseModel, frozen=True):
    """One reading of a message that the reader was unsure of."""

    text: str
    steps: list[Step]


class Context(BaseModel, frozen=True):
    user: str | None = None
    store: str | None = None
    """The asker's own store, not the one last asked about."""
    preferences: Preferences = Preferences()
    steps: list[Step] = []
    """The last calls, which a follow-up such as "and at 104?" repeats."""
    skus: list[str] = []
    supplier_ids: list[str] = []
    choices: list[str] = []
    """SKUs that the last answer asked the user to choose between."""
    offers: list[Offer] = []

    def after(self, turn: Turn, offers: list[Offer]) -> "Context":
        """The context for the next message. Small talk and refusals leave its subject as it was."""
        results = turn.results()
        shown = {choice.message for notice in turn.notices for choice in notice.choices}
        memory: dict[str, object] = {"offers": [offer for offer in offers if offer.text in shown]}
        if noted := [result.preferences for result in results if isinstance(result, Noted)]:
            memory["preferences"] = noted[-1]
        if calls := [call for call in turn.standing_calls() if not isinstance(call.result, Noted)]:
            memory |= {
                # An answer to "which one?" must not repeat the calls that needed no answer.
                "steps": [call.step for call in [call for call in calls if call.choices] or calls],
                "skus": turn.found(),
                "supplier_ids": [id for result in results for id in result.supplier_ids()],
                "choices": [sku for call in calls for sku in call.choices],
            }
        return self.model_copy(update=memory)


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
