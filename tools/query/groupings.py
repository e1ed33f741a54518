"""The ways to divide a figure up: by something about a product, by store, or by time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.query.scope import Scope
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.text.periods import Period

By = Literal[
    "", "product", "category", "brand", "supplier", "store", "day", "weekday", "week", "month", "year"
]
Axis = Literal["product", "store", "supplier", "day"]

BY_TIME: tuple[By, ...] = ("day", "weekday", "week", "month", "year")
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
UNNAMED = ""
"""The key of whatever has no category, brand, supplier or store."""


@dataclass(frozen=True, eq=False)
class Grouping:
    """Measures add up along an axis, and a grouping folds the axis into groups.

    The axis is the rows of the products, stores or suppliers table, or the days of the period.
    """

    by: By
    axis: Axis
    codes: Rows
    """The group of each place on the axis, or -1 if the question is not about it."""
    keys: Sequence[str]
    """Each group's id or name, or its first day as YYYY-MM-DD."""
    parts: dict[int, Period] = field(default_factory=dict)
    """The days that are covered, for each week, month or year that is not whole."""

    def sum(self, amounts: Floats | Flags) -> Floats:
        """Each group's sum and then, last, the sum of them all. With no known amount it is NaN."""
        known = (self.codes >= 0) & ~np.isnan(amounts)
        codes, size = self.codes[known], len(self.keys)
        sums, counts = np.bincount(codes, amounts[known], size), np.bincount(codes, minlength=size)
        return np.where(np.append(counts, counts.sum()) > 0, np.append(sums, sums.sum()), np.nan)

    def mean(self, amounts: Floats) -> Floats:
        return ratio(self.sum(amounts), self.sum(~np.isnan(amounts)))


def ratio(amounts: Floats, over: Floats) -> Floats:
    """NaN where there is nothing to divide by."""
    return amounts / np.where(over > 0, over, np.nan)


def group(scope: Scope, by: By, week_starts: int = 0) -> Grouping:
    if by in BY_TIME:
        return _by_time(scope.dates, by, week_starts)
    if by == "store":
        return by_entry("store", [store.id for store in scope.shop.stores])
    codes, keys = _product_codes(scope.shop, by)
    if by and list(keys) == [UNNAMED]:
        raise UnclearError(f"The files give no product a {by}. Add that column to the products file.")
    return Grouping(by, "product", np.where(scope.includes, codes, -1), keys)


def by_entry(axis: Literal["store", "supplier"], ids: list[str]) -> Grouping:
    """One group for each store or supplier, and a last one for rows that name none."""
    return Grouping(axis, axis, np.arange(len(ids) + 1), [*ids, UNNAMED])


@per_shop
def _product_codes(shop: Shop, by: By) -> tuple[Rows, list[str]]:
    """Groups are numbered in alphabetical order, which settles ties."""
    products = shop.tables.products
    if not by:
        return np.zeros(len(products), np.intp), [UNNAMED]
    names = products[{"product": "sku", "supplier": "supplier_id"}.get(by, by)].fillna(UNNAMED)
    if by in ("category", "brand"):
        names = names.groupby(names.str.casefold()).transform("first")
    codes, keys = pd.factorize(names, sort=True)
    return codes, keys.tolist()


def _by_time(period: Period, by: By, week_starts: int) -> Grouping:
    days = pd.date_range(period.first, period.last, unit="s")
    if by == "weekday":
        return Grouping(by, "day", days.day_of_week.to_numpy(np.intp), WEEKDAYS)
    week = f"W-{WEEKDAYS[week_starts - 1][:3].upper()}"
    codes, spans = pd.factorize(days.to_period({"day": "D", "week": week, "month": "M", "year": "Y"}[by]))
    firsts: list[date] = spans.start_time.date.tolist()
    parts = {}
    for at in (0, len(spans) - 1):
        whole = Period(firsts[at], spans[at].end_time.date())
        if (part := whole.within(period)) != whole:
            parts[at] = part
    return Grouping(by, "day", codes, [first.isoformat() for first in firsts], parts)
