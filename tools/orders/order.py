"""An order and its lines, and how they are shown."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property

from tools.shop.purchases import Purchase, purchases_numbered
from tools.shop.shop import Shop
from tools.text.markdown import day, escape, listed, number, paragraphs, table

PREFIX = "ST-"
MOST_CHANGES = 25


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
    Status.RECEIVED: "It now counts as on hand, and will count once when a stock file shows it.",
    Status.EXPIRED: "Nobody decided it in time, so nothing was ordered. Ask again for today's figures.",
}
_TRANSFER_MEANING = _MEANING | {
    Status.APPROVED: "It now counts as on its way. Nobody was told: export it for the sender.",
    Status.CANCELLED: "What had not arrived counts at the sender again.",
}


@dataclass(frozen=True)
class Line:
    sku: str
    name: str
    quantity: int | float
    """Whole, unless the order began in the files."""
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
    cover_to: date | None = None
    """The day that it was bought to last to, in place of the reorder levels."""
    for_stores: tuple[str, ...] = ()
    """The stores that a warehouse buys it for."""

    @property
    def label(self) -> str:
        return escape(f"{self.name} ({self.sku})")

    @property
    def packs(self) -> int | float:
        return self.quantity if self.pack_size == 1 else self.quantity // self.pack_size

    @property
    def cost(self) -> float | None:
        return None if self.unit_cost is None else round(self.quantity * self.unit_cost, 2)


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
    edited: list[str] | None = None
    """The SKUs whose quantity an approver set, or whose line an approver dropped."""
    required_by: date | None = None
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
        receiver = f" for {shop.stores.label(self.store)}" if self.store else ""
        required = f", required by {day(self.required_by)}" if self.required_by else ""
        return f"{shop.suppliers.label(self.supplier_id)}{receiver}{cost}{required}"

    def standing(self, shop: Shop) -> str:
        """Its state, and what that means for the stock."""
        state, meaning = str(self.status), (_TRANSFER_MEANING if self.sender else _MEANING)[self.status]
        if self.status == Status.APPROVED and any(line.received for line in self.lines):
            state, meaning = "partly received", "The rest still counts as on order."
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
    changes: dict[str, str] | None = None
    """What happened to each line that changed, by SKU."""

    def changed(self) -> list[str]:
        said = [escape(f"{sku} {change}") for sku, change in (self.changes or {}).items()]
        return [*said[:MOST_CHANGES], f"{len(said) - MOST_CHANGES:,} more"] if said[MOST_CHANGES:] else said

    def __str__(self) -> str:
        why = f": “{escape(self.note)}”" if self.note else ""
        what = f" ({'; '.join(self.changed())})" if self.changes else ""
        when = f"{day(self.at)}, {self.at:%H:%M} UTC"
        return f"{when}: {self.status}, revision {self.revision}, by {escape(self.user)}{what}{why}"


def line_changes(before: Sequence[Line], after: Sequence[Line]) -> dict[str, str]:
    old, new = ({line.sku: line for line in lines} for lines in (before, after))
    changes = {sku: "dropped" for sku in old if sku not in new}
    for sku, line in new.items():
        if not (was := old.get(sku)):
            changes[sku] = f"added, {number(line.quantity)}"
        elif was.quantity != line.quantity:
            changes[sku] = f"changed from {number(was.quantity)} to {number(line.quantity)}"
        elif came := line.received - was.received:
            changes[sku] = f"received, {number(came)}" if came > 0 else f"receipt of {number(-came)} undone"
    return changes


def from_files(shop: Shop, ids: Collection[str]) -> dict[str, Order]:
    """Those of these orders that the files have, as they have them.

    Each has the revision that it will have on entering the order book, and no number until then.
    One that is not for one store has none.
    """
    by_order: dict[str, dict[str, list[Purchase]]] = defaultdict(dict)
    for (id, sku), rows in purchases_numbered(shop, ids).items():
        by_order[id][sku] = rows
    return {id: _filed_order(shop, id, by_sku) for id, by_sku in by_order.items()}


def _filed_order(shop: Shop, id: str, by_sku: dict[str, list[Purchase]]) -> Order:
    rows = [row for own in by_sku.values() for row in own]
    stores, lines = {row.store for row in rows}, []
    for sku, own in by_sku.items():
        product, units = shop.catalogue[sku], round(sum(row.quantity or 0 for row in own), 6)
        shares = listed([f"{number(row.quantity)} for {shop.stores.label(row.store)}" for row in own])
        reason = f"{shares}." if len(stores) > 1 else "From the shop's files."
        received, due = sum(row.delivered for row in own), sum(row.still_due for row in own)
        quantity = units if units % 1 else int(units)
        lines.append(Line(sku, product.name, quantity, 1, product.cost, True, None, reason, received, due))
    owing = [row for row in rows if row.still_due]
    return Order(
        0,
        (rows[0].store or "") if len(stores) == 1 else "",
        rows[0].supplier_id,
        Status.APPROVED if owing else Status.RECEIVED,
        revision=1,
        reference=id,
        expected=min((row.promised for row in owing if row.promised), default=None),
        lines=sorted(lines, key=lambda line: line.sku),
    )
