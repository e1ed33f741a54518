"""What a measure found, before it is put into words."""

from dataclasses import dataclass, field
from math import isnan
from typing import Literal

from tools.query.groupings import Grouping
from tools.query.scope import Scope
from tools.shop.sales import Flags, Floats
from tools.text.markdown import UNKNOWN, counted, number

Unit = Literal["units", "products", "money", "percent"]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    unit: Unit
    values: Floats
    """One for each group and then, last, one for them all. NaN is unknown."""
    adds_up: bool = True
    """False for an average or a rate."""

    def plain(self, at: int) -> float | None:
        return None if isnan(value := float(self.values[at])) else round(value, 6)


@dataclass(frozen=True, eq=False)
class Figures:
    scope: Scope
    grouping: Grouping
    column: Column
    beside: list[Column] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    occurs: Flags | None = None
    """Which groups to list, if not every one that has a figure. A warehouse is no store with zero sales."""

    def written(self, column: Column, at: int = -1) -> str:
        value = column.plain(at)
        if value is None:
            return UNKNOWN
        if column.unit == "money":
            return self.scope.shop.money(value)
        return percent(value) if column.unit == "percent" else number(value)


def percent(value: float | None) -> str:
    """
    >>> percent(27.54), percent(0.01), percent(None)
    ('27.5%', 'under 0.1%', 'unknown')
    """
    if value is None:
        return UNKNOWN
    return "under 0.1%" if 0 < value < 0.05 else f"{number(value, 1)}%"


def left_out(products: Flags, lacking: str) -> list[str]:
    count = int(products.sum())
    return [f"Left out: {counted(count, 'product')} with no {lacking}."] if count else []


def change(now: float, before: float, unit: Unit) -> str:
    """
    >>> change(110, 100, "units"), change(38, 40.5, "percent"), change(5, -2, "money")
    ('up 10% on', 'down 2.5 points on', 'up on')
    """
    way = "up" if now > before else "down"
    if unit == "percent":
        size = round(abs(now - before), 1)
        return f"{way} {counted(size, 'point')} on" if size else "level with"
    if before <= 0 and now != before:
        return f"{way} on"
    size = round(100 * abs(now - before) / before, 1) if before > 0 else 0
    return f"{way} {number(size)}% on" if size else "level with"
