"""The columns of a result, and how their figures are written."""

from dataclasses import dataclass, replace
from math import isfinite, isnan
from typing import Literal

from tools.facts import DAYS, MONEY, PERCENT, Fact
from tools.query.grid.day_numbers import date_of
from tools.query.measures import Measure, Unit
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, capital, counted, day, number, percent
from tools.text.periods import Period

Role = Literal["value", "was", "change", "growth", "share"]

_ROLES = {
    "value": "",
    "was": "earlier ",
    "change": "change in ",
    "growth": "growth in ",
    "share": "share of ",
}
_UNITS = {"money": MONEY, "percent": PERCENT, "days": DAYS, "cover": DAYS}


@dataclass(frozen=True)
class Column:
    measure: Measure
    period: Period | None = None
    per: str = ""
    """The day, week or month that it is an average of."""
    store: str = ""
    own: str = ""
    """With `store`, the words for a store or dates that are not the query's."""
    role: Role = "value"

    def to(self, role: Role) -> "Column":
        return replace(self, role=role)

    @property
    def unit(self) -> Unit:
        return "percent" if self.role in ("growth", "share") else self.measure.unit

    @property
    def label(self) -> str:
        parts = [self.measure.label, self.per and f"a {self.per}", self.own and f"({self.own})"]
        return " ".join(filter(None, parts))

    @property
    def heading(self) -> str:
        return capital(self.label if self.role == "value" else self.role)

    @property
    def name(self) -> str:
        """What a DataFrame or a spreadsheet calls it."""
        parts = [self.measure.name, self.per and f"per_{self.per}", "" if self.role == "value" else self.role]
        return "_".join(filter(None, parts)) + (f" ({self.own})" if self.own else "")

    def plain(self, value: float) -> float | str | None:
        if not isfinite(value):
            return None
        return date_of(value).isoformat() if self.unit == "date" else round(float(value), 6) + 0

    def fact(self, subject: str, value: float, caption: str) -> Fact | None:
        if (plain := self.plain(value)) is None:
            return None
        unit = "points" if (self.unit, self.role) == ("percent", "change") else _UNITS.get(self.unit, "")
        return Fact(subject, _ROLES[self.role] + self.label, plain, unit, caption)

    def written(self, value: float, shop: Shop) -> str:
        if isnan(value):
            return "" if self.role == "growth" else "none" if self.unit == "date" else UNKNOWN
        if not isfinite(value):
            return "new" if self.role == "growth" else "no sales"
        value = round(value, 6)
        sign = "-" if value < 0 else "+" if value and self.role in ("change", "growth") else ""
        size = self.size(value, shop)
        is_zero = size.startswith("under") or not any(digit in size for digit in "123456789")
        return size if is_zero else sign + size

    def size(self, value: float, shop: Shop) -> str:
        """A known figure without its sign."""
        value = abs(value)
        match self.unit:
            case "money":
                return shop.money(value)
            case "percent" if self.role == "change":
                return counted(round(value, 1), "point")
            case "percent":
                return percent(value) if self.role == "share" or value >= 0.05 else f"{number(value)}%"
            case "date":
                return day(date_of(value))
            case "days":
                return counted(round(value, 1), "day")
            case "cover":
                return f"{counted(round(value, 1), 'day')} ({counted(round(value / 7, 1), 'week')})"
        is_estimate = self.measure.name in ("forecast", "lost_sales", "at_risk")
        return number(value, (0 if value >= 10 else 1) if is_estimate else 2)
