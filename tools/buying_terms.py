"""The planning figures that exports rarely hold, and that the user can set."""

from dataclasses import dataclass
from typing import Literal

from tools.errors import UnclearError
from tools.markdown import number

Name = Literal["lead_days", "pack_size", "min_order_qty", "service_level", "review_days"]
Scope = Literal["shop", "supplier", "product"]


@dataclass(frozen=True)
class Term:
    label: str
    unit: str
    default: float
    least: float
    most: float


TERMS: dict[Name, Term] = {
    "lead_days": Term("lead time", " days", 14, 0, 365),
    "pack_size": Term("pack size", "", 1, 1, 100_000),
    "min_order_qty": Term("minimum order", "", 0, 0, 1_000_000),
    "service_level": Term("service level", "%", 95, 50, 99.9),
    "review_days": Term("review period", " days", 7, 1, 180),
}


@dataclass(frozen=True)
class Setting:
    scope: Scope
    subject: str
    """A SKU or a supplier's id. Empty for the whole shop."""
    name: Name
    value: float | None

    def __post_init__(self) -> None:
        term = TERMS[self.name]
        if self.value is not None and not term.least <= self.value <= term.most:
            limits = f"{number(term.least)} to {number(term.most)}{term.unit}"
            raise UnclearError(f"The {term.label} must be from {limits}, not {number(self.value)}.")
        if self.name == "pack_size" and self.value and self.value % 1:
            raise UnclearError("The pack size must be a whole number of units.")
