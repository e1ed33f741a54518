"""What people tried and what they were told, and an audit of the order book against that."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal
from uuid import uuid4

import pandas as pd

from team import Team
from tools.errors import OrderError
from tools.orders.order import Order, Status

PRODUCTS, NEED = 1000, 60
STORE, BACK_ROOM = "1", "2"
SKUS = [f"ITEM-{at:04}" for at in range(PRODUCTS)]

Kind = Literal["draft", "edit", "approve", "reject", "cancel", "receive", "import"]
Outcome = Literal["done", "refused", "unknown"]

_WHILE_WAITING: dict[Kind, int] = {"approve": 9, "edit": 8, "reject": 2, "cancel": 1}
_ONCE_APPROVED: dict[Kind, int] = {"receive": 18, "approve": 1, "cancel": 1}


@dataclass(frozen=True)
class Attempt:
    kind: Kind
    sku: str
    order: str = ""
    revision: int | None = None
    units: int = 0
    """For a receipt, zero is all that is still due."""
    user: str = field(default_factory=lambda: uuid4().hex)
    """Nobody else's, so that the order's events show whether this attempt took effect."""
    outcome: Outcome = "unknown"


def products() -> pd.DataFrame:
    """Each has its own supplier, so that each should end up with one order of one line."""
    return pd.DataFrame({"sku": SKUS, "name": SKUS, "supplier_id": [f"V{at}" for at in range(PRODUCTS)]})


def counts(marker: int) -> pd.DataFrame:
    """Everything is due at the store. One count in the back room tells which import this is."""
    rows = [(sku, STORE, 0, 5, NEED) for sku in SKUS] + [(SKUS[0], BACK_ROOM, marker, 0, 0)]
    return pd.DataFrame(rows, columns=["sku", "store", "on_hand", "reorder_point", "order_up_to"])


def decision_on(order: Order, random: Random) -> Attempt:
    """Something that a person who sees this order might do. Half of them name the revision."""
    odds = _WHILE_WAITING if order.status == Status.PENDING else _ONCE_APPROVED
    (kind,) = random.choices(list(odds), list(odds.values()))
    # An edit that changed nothing would leave no event, so no two are likely to be alike.
    units = random.randint(100, 999_999) if kind == "edit" else random.randrange(0, 30, 3)
    return Attempt(kind, order.lines[0].sku, order.id, random.choice([order.revision, None]), units)


def carry_out(team: Team, attempt: Attempt) -> Attempt:
    units = {attempt.sku: attempt.units}
    try:
        match attempt.kind:
            case "draft":
                reply = team.ask(f"Reorder {attempt.sku}", STORE, attempt.user, attempt.user)
                assert reply.approvals and not reply.warnings, reply
                attempt = replace(attempt, order=reply.approvals[0].id)
            case "import":
                team.load({"inventory": counts(attempt.units)})
            case "edit":
                team.edit(attempt.order, units, attempt.revision, attempt.user)
            case kind:
                part = units if kind == "receive" and attempt.units else None
                team.decide(attempt.order, kind, attempt.revision, attempt.user, quantities=part)
    except OrderError:
        return replace(attempt, outcome="refused")
    return replace(attempt, outcome="done")


def audit(team: Team, attempts: Sequence[Attempt]) -> list[str]:
    """Return all that was lost, duplicated or miscounted."""
    orders, tried = defaultdict(list), defaultdict(list)
    for order in team.orders():
        orders[order.lines[0].sku].append(order)
    for attempt in attempts:
        if attempt.kind != "import":
            tried[attempt.sku].append(attempt)
    return [
        f"{sku}: {fault}"
        for sku in sorted({*orders, *tried})
        for fault in _faults(team, orders[sku], tried[sku])
    ]


def _faults(team: Team, orders: list[Order], attempts: list[Attempt]) -> Iterator[str]:
    if len(orders) != 1:
        if orders or any(attempt.outcome == "done" for attempt in attempts):
            yield f"{len(orders)} orders"
        return
    (order,), by_user = orders, {attempt.user: attempt for attempt in attempts}
    applied = [by_user[event.user] for event in team.events(order.id)]
    times = Counter(applied)
    for attempt in attempts:
        if attempt.kind == "draft":
            if attempt.outcome == "done" and (attempt.order != order.id or not team.history(attempt.user)):
                yield f"lost: {attempt}"
        elif times[attempt] not in {"done": [1], "refused": [0], "unknown": [0, 1]}[attempt.outcome]:
            yield f"applied {times[attempt]} times: {attempt}"
    replay = _Replay()
    yield from (f"out of turn: {attempt}" for attempt in applied if not replay.apply(attempt))
    line, (level,) = order.lines[0], team.tools().find_store_inventory_by_sku([attempts[0].sku], STORE).levels
    due = replay.quantity - replay.received if replay.status == "approved" else 0
    found = _Replay(order.status, order.revision, line.quantity, line.received), level.on_hand, level.on_order
    if found != (replay, replay.received, due):
        yield f"{found} is not {replay}"


@dataclass
class _Replay:
    """The rules of an order, written a second time."""

    status: str = "new"
    revision: int = 0
    quantity: float = 0
    received: float = 0

    def apply(self, attempt: Attempt) -> bool:
        """Return whether the attempt was allowed."""
        if attempt.revision not in (None, self.revision):
            return False
        match self.status, attempt.kind:
            case ("new", "draft") | ("pending", "edit"):
                self.status, self.quantity = "pending", attempt.units or NEED
                self.revision += 1
            case "pending", "approve":
                self.status = "approved"
            case "pending", "reject":
                self.status = "rejected"
            case "pending" | "approved", "cancel":
                self.status = "cancelled"
            case "approved", "receive":
                self.received += attempt.units or self.quantity - self.received
                self.status = "received" if self.received >= self.quantity else "approved"
                self.revision += 1
            case _:
                return False
        return True
