"""Conversations: what each remembers between messages, and its exchanges in the database."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Engine, Row, Select, delete, insert, select, update

from team.core.reply import Reply
from team.core.toolbox import Step
from team.core.turn import MOST_FOUND, Turn
from team.reader.requests import ASK, PRODUCT, SUPPLIER, Request
from tools.desk import Preferences
from tools.functions.ordering.drafting import Drafted
from tools.functions.products.finding import Noted
from tools.orders.database import plain_errors
from tools.orders.schema import exchanges
from tools.query.answers.answer import Answer

MOST_SHOWN = 100
MOST_KEPT = 1000
"""Of each conversation's exchanges."""
ALONE = ""
"""Stands for the conversation of an API call that named none."""


class Offer(BaseModel, frozen=True):
    """Something that the reader offered to do, in the user's terms."""

    text: str
    steps: list[Step]
    requests: list[Request] = []


class DraftedLine(BaseModel, frozen=True):
    sku: str
    store: str
    before: int
    """What the draft held until then, which a correction puts back."""


class Context(BaseModel, frozen=True):
    user: str | None = None
    store: str | None = None
    """The asker's own store, not the one last asked about."""
    preferences: Preferences = Preferences()
    requests: list[Request] = []
    """The last ones, which a follow-up such as "and at 104?" edits."""
    steps: list[Step] = []
    skus: list[str] = []
    supplier_ids: list[str] = []
    keys: list[dict[str, str]] = []
    """What each row of the last answer was about, if that was a query."""
    earlier_rows: list[dict[str, str]] = []
    """The last list, while the talk is of one of its rows."""
    drafted: list[DraftedLine] = []
    earlier_lines: list[Request] = []
    """The lines of an order from before its last addition or correction."""
    asked_about: str = ""
    """The name that `requests` wait on, if the last answer was "which one?"."""
    choices: list[str] = []
    offers: list[Offer] = []

    @property
    def last_action(self) -> str:
        if self.requests:
            return self.requests[-1].action
        return ASK if self.steps or self.offers else ""

    @property
    def is_asking(self) -> bool:
        return bool(self.asked_about)

    @property
    def rows(self) -> list[dict[str, str]]:
        """What "those" and "the second one" point at."""
        products = [{PRODUCT: sku} for sku in self.skus or self.choices]
        return self.keys or products or [{SUPPLIER: id} for id in self.supplier_ids]

    def asking(self, name: str, choices: list[str], waiting: list[Request]) -> "Context":
        subject: dict[str, object] = {"steps": [], "skus": [], "supplier_ids": [], "keys": [], "drafted": []}
        return self.model_copy(
            update=subject | {"asked_about": name, "choices": choices, "requests": waiting}
        )

    def after(self, turn: Turn, requests: list[Request], offers: list[Offer]) -> "Context":
        """The context for the next message. Small talk and refusals leave its subject as it was."""
        results = turn.results()
        shown = {choice.message for notice in turn.notices for choice in notice.choices}
        memory: dict[str, object] = {"offers": [offer for offer in offers if offer.text in shown]}
        if noted := [result.preferences for result in results if isinstance(result, Noted)]:
            memory["preferences"] = noted[-1]
        if not (calls := [call for call in turn.standing_calls() if not isinstance(call.result, Noted)]):
            return self.model_copy(update=memory)
        after = self.model_copy(
            update=memory
            | self._order_so_far(turn, requests)
            | {
                "requests": requests,
                "steps": [call.step for call in calls],
                "skus": turn.found(),
                "supplier_ids": [id for result in results for id in result.supplier_ids()],
                "keys": next((each.keys() for each in results[::-1] if isinstance(each, Answer)), []),
                "asked_about": "",
                "choices": [sku for call in calls for sku in call.choices],
            }
        )
        listed = self.rows if self.rows[1:] else self.earlier_rows
        is_one_of_them = len(after.rows) == 1 and after.rows[0] in listed
        return after.model_copy(update={"earlier_rows": listed if is_one_of_them else []})

    def _order_so_far(self, turn: Turn, requests: list[Request]) -> dict[str, object]:
        outcomes = [
            x for result in turn.results() if isinstance(result, Drafted) for x in result.outcomes if x.line
        ]
        if not outcomes:
            return {"drafted": [], "earlier_lines": []}
        drafted = {(line.sku, line.store): line for line in self.drafted}
        is_correction = any(each.corrects for each in requests)
        for outcome in outcomes:
            sku, store = key = outcome.stock.product.sku, outcome.stock.store.id
            # A second correction goes back to before the mistake, and not to the first correction.
            if not (is_correction and key in drafted):
                before = outcome.earlier.quantity if outcome.earlier else 0
                drafted[key] = DraftedLine(sku=sku, store=store, before=before)
        lines = [*self.earlier_lines, *self.requests] if self.drafted else []
        return {"drafted": [*drafted.values()][-MOST_FOUND:], "earlier_lines": lines[-MOST_FOUND:]}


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
