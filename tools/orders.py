"""An order and its lines, and how they are shown and exported."""

import csv
import io
from dataclasses import dataclass
from enum import StrEnum

from tools.markdown import escape, number, paragraphs, table
from tools.shop import Shop

PREFIX = "ST-"


class Status(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    RECEIVED = "received"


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
    booked_in: float = 0
    """Units received here, which leaves out any that an export already showed as received."""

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
    """What one store buys from one supplier. A draft is an order that is pending."""

    number: int
    store: str
    supplier_id: str | None
    status: Status
    revision: int
    conversation: str | None
    """Where the outcome is reported."""
    counted_against: str | None
    """The stock counts that were current on receipt, which therefore lack this delivery."""
    lines: list[Line]

    @property
    def id(self) -> str:
        return f"{PREFIX}{self.number:04}"

    @property
    def cost(self) -> float | None:
        costs = [line.cost for line in self.lines if line.cost is not None]
        return sum(costs) if len(costs) == len(self.lines) else None

    def line(self, sku: str) -> Line | None:
        return next((line for line in self.lines if line.sku == sku), None)

    def summary(self, shop: Shop) -> str:
        cost = "" if self.cost is None else f", {shop.money(self.cost)} in all"
        return f"{shop.suppliers.label(self.supplier_id)} for {shop.stores.label(self.store)}{cost}"

    def to_markdown(self, shop: Shop) -> str:
        rows = [
            {
                "Product": line.label,
                "Units": number(line.quantity),
                "Packs": f"{line.packs} × {line.pack_size}",
                "Cost": shop.money(line.cost),
                "Why": line.reason,
            }
            for line in self.lines
        ]
        heading = f"**{self.id}** ({self.status}, revision {self.revision}): {self.summary(shop)}"
        return paragraphs(heading, table(rows))

    def to_csv(self) -> str:
        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(["po", "status", "supplier_id", "store", "sku", "name", "quantity", "packs", "cost"])
        for line in self.lines:
            texts = [self.id, self.status, self.supplier_id or "", self.store, line.sku, line.name]
            cost = "" if line.cost is None else f"{line.cost:.2f}"
            writer.writerow([*map(_as_text, texts), line.quantity, line.packs, cost])
        return out.getvalue()


def _as_text(cell: str) -> str:
    """Stop a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
