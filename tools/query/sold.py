"""The sales rows that a question is about, found as runs: a product's rows for a period lie together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd

from tools.query.days import DAYS, day_number
from tools.query.dimensions import column_codes
from tools.query.facts import Array, Facts, Values
from tools.shop.sales import Flags, Floats, Rows, run_starts
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import EXTRA
from tools.text.periods import Period

Part = Literal["all", "negative"]


@dataclass(frozen=True, eq=False)
class Runs:
    """For some products, where each one's rows for a period start and end in an index of the sales table."""

    shop: Shop
    index: Rows | None
    """None stands for every row."""
    products: Rows
    starts: Rows
    ends: Rows

    @classmethod
    def of(
        cls, shop: Shop, products: Flags, period: Period | None, store: int | None, part: Part = "all"
    ) -> "Runs":
        covered, (index, keys), in_order = (
            shop.sales.covered,
            _index(shop, store, part),
            _in_table_order(shop),
        )
        period = period.within(covered) if period else covered
        first = (period.first - covered.first).days
        ranks = np.flatnonzero(products[in_order] & (period.days > 0))
        starts, ends = (
            np.searchsorted(keys, (ranks * covered.days + day).astype(keys.dtype))
            for day in (first, first + period.days)
        )
        has_rows = ends > starts
        return cls(shop, index, in_order[ranks[has_rows]], starts[has_rows], ends[has_rows])

    def column(self, name: str) -> Array:
        if name in ("item", "product"):
            return np.repeat(self.products, self.ends - self.starts)
        if name == "day":
            return self.shop.sales.day[self._rows] + day_number(self.shop.sales.covered.first)
        return sales_column(self.shop, name)[self._rows]

    def sums(self, name: str) -> Floats:
        """Each product's sum of a column, which is NaN if any of its rows is."""
        if not len(self.products):
            return np.zeros(0)
        if self.index is not None:
            lengths = self.ends - self.starts
            return np.add.reduceat(self.column(name), lengths.cumsum() - lengths)
        # Adding up the gaps as well is quicker than copying the rows out.
        bounds = np.column_stack([self.starts, self.ends]).ravel()
        return np.add.reduceat(sales_column(self.shop, name)[: bounds[-1]], bounds[:-1])[::2]

    @cached_property
    def _rows(self) -> Rows | slice:
        lengths = self.ends - self.starts
        if lengths.sum() == len(self.shop.sales.day):
            return slice(None)
        places = np.repeat(self.starts - (lengths.cumsum() - lengths), lengths)
        places += np.arange(len(places))
        return places if self.index is None else self.index[places]


class Sold(Facts):
    def __init__(
        self, runs: Runs, locate: Callable[[Callable[[str], Array]], Rows], size: int, cell_of: Rows | None
    ) -> None:
        """`cell_of` gives each product's cell, if nothing else about a row bears on it."""
        super().__init__(runs.column, locate, size)
        self._runs, self._cell_of = runs, cell_of
        self._sums: dict[int, Floats] = {}

    def sum(self, values: Values, lacking: str = "") -> Floats:
        if not isinstance(values, str):
            return super().sum(values, lacking)
        # Where nothing is unknown, several names are one array.
        key = id(sales_column(self._runs.shop, values))
        if key not in self._sums:
            if self._cell_of is None or np.isnan(sums := self._runs.sums(values)).any():
                self._sums[key] = super().sum(values, lacking)
            else:
                self._sums[key] = np.bincount(self._cell_of[self._runs.products], sums, self.size).astype(
                    float
                )
        return self._sums[key]


def per_product(shop: Shop, column: str, period: Period, stores: Flags | None = None) -> Floats:
    """The sum of a column for each product in the catalogue, at some stores or all."""
    count = len(shop.tables.products)
    runs = Runs.of(shop, np.ones(count, bool), period, None if stores is None else only_one(stores))
    if stores is None or only_one(stores) is not None or stores[selling_stores(shop)].all():
        return Sold(runs, lambda read: read("item"), count, np.arange(count)).sum(column)
    return Sold(runs, lambda read: np.where(stores[read("store")], read("item"), -1), count, None).sum(column)


def only_one(stores: Flags) -> int | None:
    return int(stores.argmax()) if stores.sum() == 1 else None


@per_shop
def selling_stores(shop: Shop) -> Flags:
    """Which places on the store axis have sales. A warehouse is not a shop that sold nothing."""
    return np.array([*map(shop.sales.has_store, shop.stores), False])


@per_shop
def sales_column(shop: Shop, name: str) -> Array:
    sales, products = shop.sales, shop.tables.products
    if name.startswith(EXTRA):
        return column_codes(shop, "sales", name)[0]

    def worth(prices: Floats) -> Floats:
        return np.where(sales.units == 0, 0, sales.units * prices)

    def only_where(column: str, is_unknown: Flags) -> Array:
        values = sales_column(shop, column)
        return np.where(is_unknown, np.nan, values) if is_unknown.any() else values

    match name:
        case "revenue":
            listed = products["price"].to_numpy()[sales.product]
            return worth(np.where(np.isnan(sales.price), listed, sales.price) if sales.has_prices else listed)
        case "cogs":
            return worth(products["cost"].to_numpy()[sales.product])
        case "costed revenue":
            return only_where("revenue", np.isnan(sales_column(shop, "cogs")))
        case "priced cogs" | "priced units":
            return only_where(name.split()[1], np.isnan(sales_column(shop, "revenue")))
        case "receipted revenue":
            return only_where("revenue", (sales_column(shop, "receipt") < 0) & (sales.units > 0))
        case "free units":
            return np.asarray(sales.units * (sales.price == 0))
        case "receipt":
            # Each store's till may count from 1.
            number = pd.factorize(shop.tables.sales["order"])[0]
            return np.where(number < 0, -1, number * len(shop.stores) + sales.store)
    column: Array = getattr(sales, name)
    return column


@per_shop
def stockouts(shop: Shop) -> dict[str, Array]:
    """A row for each product, store and date that the file marks as out of stock, with the units `lost`.

    Usual demand is what sold on the other days since the product's first row at that store, over those days.
    """
    sales, stores, step = shop.sales, len(shop.stores), shop.sales.step_days
    pair, pairs = sales.product * np.int64(stores) + sales.store, len(shop.tables.products) * stores
    empty = np.flatnonzero(~sales.in_stock)
    keys, date = np.unique(pair[empty] * DAYS + sales.day[empty], return_inverse=True)
    own, day = np.divmod(keys, DAYS)
    first = np.full(pairs, sales.day.max(), sales.day.dtype)
    np.minimum.at(first, pair, sales.day)
    steps_in_stock = np.rint((sales.day.max() - first) / step) + 1 - np.bincount(own, minlength=pairs)
    usual = np.bincount(pair, sales.units * sales.in_stock, pairs) / np.maximum(steps_in_stock, 1)
    return {
        "item": own // stores,
        "store": own % stores,
        "day": day + day_number(sales.covered.first),
        "days": np.full(len(keys), float(round(step))),
        "lost": np.maximum(usual[own] - np.bincount(date, sales.units[empty], len(keys)).clip(0), 0),
    }


@per_shop
def _in_table_order(shop: Shop) -> Rows:
    return shop.sales.product[run_starts(shop.sales.product)].astype(np.intp)


@per_shop
def _index(shop: Shop, store: int | None, part: Part) -> tuple[Rows | None, Array]:
    """Some rows of the table, and for each a key that rises with its product's rank and its day."""
    sales = shop.sales
    if store is None and part == "all":
        starts, span = run_starts(sales.product), sales.covered.days
        firsts = (np.arange(len(starts)) * span).astype(np.int32 if len(starts) * span < 2**31 else np.int64)
        return None, np.repeat(firsts, np.diff(starts, append=len(sales.day))) + sales.day
    wanted = sales.units < 0 if part == "negative" else sales.store == store
    rows = np.flatnonzero(wanted if part == "all" or store is None else wanted & (sales.store == store))
    return rows, _index(shop, None, "all")[1][rows]
