"""An order and its lines, and how they are shown."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property

from tools.shop.shop import Shop
from tools.text.markdown import day, escape, number, paragraphs, table

PREFIX = "ST-"


class Status(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    RECEIVED = "received"
    EXPIRED = "expired"


_MEANING = {
    Status.PENDING: "It is not on order until someone approves it.",
    Status.APPROVED: "It now counts as on order. Nothing was sent to the supplier: export it and send it.",
    Status.REJECTED: "Nothing was ordered.",
    Status.CANCELLED: "It no longer counts as on order. If you had sent it, tell the supplier.",
    Status.RECEIVED: "It counts as on hand until the next stock file replaces the counts.",
    Status.EXPIRED: "Nobody decided it in time, so nothing was ordered. Ask again for today's figures.",
}
_TRANSFER_MEANING = _MEANING | {
    Status.APPROVED: "It now counts as on its way. Nobody was told: export it for the sender.",
    Status.CANCELLED: "What had not arrived counts at the sender again, unless it was counted since.",
}


@dataclass(frozen=True)
class Line:
    sku: str
    name: str
    quantity: int
    pack_size: int
    unit_cost: float | None
    is_stated: bool
    """A person gave the quantity, so no calculation may replace it."""
    position: float | None
    """The stock position that the line was drafted on."""
    reason: str
    received: float = 0
    still_due: float | None = None
    """What the last delivery left owing. None before the first."""

    @property
    def label(self) -> str:
        return escape(f"{self.name} ({self.sku})")

    @property
    def packs(self) -> int:
        return self.quantity // self.pack_size

    @property
    def cost(self) -> float | None:
        return None if self.unit_cost is None else self.quantity * self.unit_cost


@dataclass(frozen=True)
class Order:
    """What one store buys from one supplier, or is sent by another store. A draft is a pending order."""

    number: int
    store: str
    supplier_id: str | None
    status: Status = Status.PENDING
    revision: int = 0
    conversation: str | None = None
    """Where the outcome is reported."""
    sender: str | None = None
    """The store that a transfer comes from."""
    reference: str | None = None
    """The shop's own number, for an order that began in its files."""
    expected: date | None = None
    lines: list[Line] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.reference or f"{PREFIX}{self.number:04}"

    @property
    def cost(self) -> float | None:
        costs = [line.cost for line in self.lines if line.cost is not None]
        return sum(costs) if len(costs) == len(self.lines) else None

    def line(self, sku: str) -> Line | None:
        return self._by_sku.get(sku)

    @cached_property
    def _by_sku(self) -> dict[str, Line]:
        return {line.sku: line for line in self.lines}

    def summary(self, shop: Shop) -> str:
        if self.sender:
            return f"{shop.stores.label(self.sender)} to {shop.stores.label(self.store)}, a transfer"
        cost = "" if self.cost is None else f", {shop.money(self.cost)} in all"
        return f"{shop.suppliers.label(self.supplier_id)} for {shop.stores.label(self.store)}{cost}"

    def standing(self, shop: Shop) -> str:
        """Its state, and what that means for the stock."""
        state, meaning = str(self.status), (_TRANSFER_MEANING if self.sender else _MEANING)[self.status]
        if self.status == Status.APPROVED and any(line.received for line in self.lines):
            state, meaning = "partly received", "The rest still counts as on self."
        return f"**{escape(self.id)} is {state}**: {self.summary(shop)}. {meaning}"

    def to_markdown(self, shop: Shop) -> str:
        rows = [
            {
                "Product": line.label,
                "Units": number(line.quantity),
                "Packs": f"{line.packs} × {line.pack_size}",
                "Cost": shop.money(line.cost),
                "Received": number(line.received) if line.received else "",
                "Why": line.reason,
            }
            for line in self.lines
        ]
        heading = f"**{escape(self.id)}** ({self.status}, revision {self.revision}): {self.summary(shop)}"
        return paragraphs(heading, table(rows))


@dataclass(frozen=True)
class Event:
    """Who left an order in which state, and when."""

    status: str
    revision: int
    user: str
    at: datetime
    note: str | None

    def __str__(self) -> str:
        why = f": “{escape(self.note)}”" if self.note else ""
        when = f"{day(self.at)}, {self.at:%H:%M} UTC"
        return f"{when}: {self.status}, revision {self.revision}, by {escape(self.user)}{why}"


@dataclass(frozen=True)
class Movement:
    """Units that entered or left a store through an order, and that its stock counts do not show yet."""

    number: int
    sku: str
    store: str
    units: float
    counted_against: str
    """The version of the store's counts at the time. Newer counts are taken to include the movement."""
    at: datetime
