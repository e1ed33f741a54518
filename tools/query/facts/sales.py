"""The sales rows that a question is about, found as runs: a product's rows for a period lie together."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Literal

import numpy as np
import pandas as pd

from tools.query.facts.facts import Array, Facts, Values
from tools.query.grid.day_numbers import DAYS, day_number, starts
from tools.query.grid.dimensions import column_codes
from tools.shop.sales import Flags, Floats, Rows, run_starts
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import EXTRA
from tools.text.periods import Period

Part = Literal["all", "negative"]

FEW = 1 / 50
"""Up to this part of the catalogue, reading its own rows is quicker than anything kept for all of it."""
KEPT_BOUNDS = 32


@dataclass(frozen=True, eq=False)
class Runs:
    """Some products' rows from the day `first` to just before `after`, both counted from the first sale."""

    shop: Shop
    products: Flags
    first: int
    after: int
    store: int | None = None
    part: Part = "all"

    @classmethod
    def of(
        cls, shop: Shop, products: Flags, period: Period | None, store: int | None, part: Part = "all"
    ) -> "Runs":
        covered = shop.sales.covered
        period = period.within(covered) if period else covered
        first = min((period.first - covered.first).days, covered.days)
        return cls(
            shop, products[: len(shop.tables.products)], first, first + max(period.days, 0), store, part
        )

    def column(self, name: str) -> Array:
        if name in ("item", "product"):
            products, firsts, ends = self._bounds
            return np.repeat(products, ends - firsts)
        if name == "day":
            return self.shop.sales.day[self._rows] + day_number(self.shop.sales.covered.first)
        return sales_column(self.shop, name)[self._rows]

    def sums(self, name: str) -> Floats:
        """A column's sum for each product in the catalogue, which is NaN if any of its rows is."""
        if self.has_monthly_sums:
            firsts = _month_starts(self.shop)
            start, end = np.searchsorted(firsts, self.first), np.searchsorted(firsts, self.after, "right") - 1
            if start < end:
                sums = np.where(self.products, _monthly(self.shop, name)[start:end].sum(axis=0), 0)
                for first, after in ((self.first, firsts[start]), (firsts[end], self.after)):
                    sums += (
                        replace(self, first=int(first), after=int(after)).sums(name) if first < after else 0
                    )
                return sums
        sums, (products, firsts, ends) = np.zeros(len(self.products)), self._bounds
        lengths = ends - firsts
        sums[products] = np.add.reduceat(self.column(name), lengths.cumsum() - lengths)
        return sums

    @property
    def has_monthly_sums(self) -> bool:
        is_worth_keeping = len(_month_starts(self.shop)) * len(self.products) <= max(
            len(self.shop.sales.day), 1e6
        )
        return self.store is None and self.part == "all" and is_worth_keeping and not self._are_few

    @cached_property
    def _are_few(self) -> bool:
        return bool(np.count_nonzero(self.products) <= FEW * len(self.products))

    @cached_property
    def _bounds(self) -> tuple[Rows, Rows, Rows]:
        """The products that have rows, and where each one's start and end in the index."""
        in_order = _in_table_order(self.shop)
        ranks = np.flatnonzero(self.products[in_order])
        firsts, ends = (
            _search(self.shop, self.store, self.part, day, ranks)
            if self._are_few
            else _kept_search(self.shop)(self.store, self.part, day)[ranks]
            for day in (self.first, self.after)
        )
        has_rows = ends > firsts
        return in_order[ranks[has_rows]], firsts[has_rows], ends[has_rows]

    @cached_property
    def _rows(self) -> Rows | slice:
        (_, firsts, ends), index = self._bounds, _index(self.shop, self.store, self.part)[0]
        lengths = ends - firsts
        if lengths.sum() == len(self.shop.sales.day):
            return slice(None)
        places = np.repeat(firsts - (lengths.cumsum() - lengths), lengths)
        places += np.arange(len(places))
        return places if index is None else index[places]


class Sold(Facts):
    def __init__(
        self,
        runs: Runs,
        locate: Callable[[Callable[[str], Array]], Rows],
        size: int,
        offsets: tuple[Rows, Rows] | None,
    ) -> None:
        """`offsets` are what each product and each day add to a cell, if nothing else bears on it."""
        super().__init__(runs.column, locate, size)
        self._runs, self._offsets = runs, offsets
        self._sums: dict[int, Floats] = {}

    def sum(self, values: Values, lacking: str = "") -> Floats:
        if not isinstance(values, str):
            return super().sum(values, lacking)
        # Where nothing is unknown, several names are one array.
        key = id(sales_column(self._runs.shop, values))
        if key not in self._sums:
            sums = self._by_product(values)
            self._sums[key] = super().sum(values, lacking) if sums is None or np.isnan(sums).any() else sums
        return self._sums[key]

    def _by_product(self, name: str) -> Floats | None:
        """Add up each product first, where the days fall into one span or into whole months."""
        runs, sums = self._runs, np.zeros(self.size)
        if self._offsets is None:
            return None
        cells = np.maximum(self._offsets[0][: len(runs.products)], 0)
        days = self._offsets[1][day_number(runs.shop.sales.covered.first) :][: runs.after]
        firsts = run_starts(days[runs.first :]) + runs.first
        if firsts[1:].size and not (
            runs.has_monthly_sums and np.isin(firsts[1:], _month_starts(runs.shop)).all()
        ):
            return None
        for first, after in zip(firsts.tolist(), [*firsts[1:].tolist(), runs.after], strict=False):
            if days[first] >= 0:
                span = replace(runs, first=first, after=after) if firsts[1:].size else runs
                sums += np.bincount(cells + days[first], span.sums(name), self.size)
        return sums


def per_product(shop: Shop, column: str, period: Period, stores: Flags | None = None) -> Floats:
    """The sum of a column for each product in the catalogue, at some stores or all."""
    count, store = len(shop.tables.products), None if stores is None else only_one(stores)
    runs = Runs.of(shop, np.ones(count, bool), period, store)
    if stores is None or store is not None or stores[selling_stores(shop)].all():
        return Sold(runs, lambda read: read("item"), count, (np.arange(count), np.zeros(DAYS, np.intp))).sum(
            column
        )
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
        prices *= sales.units
        prices[sales.units == 0] = 0
        return prices

    def only_where(column: str, is_unknown: Flags) -> Array:
        values = sales_column(shop, column)
        return np.where(is_unknown, np.nan, values) if is_unknown.any() else values

    match name:
        case "revenue":
            listed = products["price"].to_numpy().take(sales.product)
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
        rows, span = run_starts(sales.product), sales.covered.days
        firsts = (np.arange(len(rows)) * span).astype(np.int32 if len(rows) * span < 2**31 else np.int64)
        return None, np.repeat(firsts, np.diff(rows, append=len(sales.day))) + sales.day
    wanted = sales.units < 0 if part == "negative" else sales.store == store
    rows = np.flatnonzero(wanted if part == "all" or store is None else wanted & (sales.store == store))
    return rows, _index(shop, None, "all")[1][rows]


def _search(shop: Shop, store: int | None, part: Part, day: int, ranks: Rows | None = None) -> Rows:
    """For each product, by its rank in the table, where its rows from this day on start in the index."""
    keys = _index(shop, store, part)[1]
    ranks = np.arange(len(_in_table_order(shop))) if ranks is None else ranks
    return np.searchsorted(keys, (ranks * shop.sales.covered.days + day).astype(keys.dtype))


@per_shop
def _kept_search(shop: Shop) -> Callable[[int | None, Part, int], Rows]:
    """One answer asks for the same days several times, and most answers are about the same few."""
    return lru_cache(KEPT_BOUNDS)(partial(_search, shop))


@per_shop
def _month_starts(shop: Shop) -> Rows:
    """The first day of each month in the file, and then the day after its last."""
    covered = shop.sales.covered
    return np.append(run_starts(starts("month")[day_number(covered.first) :][: covered.days]), covered.days)


@per_shop
def _monthly(shop: Shop, name: str) -> Floats:
    """A column's sums by month and product."""
    in_order, bounds = _in_table_order(shop), _month_bounds(shop)
    has_rows = np.diff(bounds, append=len(shop.sales.day)) > 0
    by_rank = np.zeros(len(bounds))
    by_rank[has_rows] = np.add.reduceat(sales_column(shop, name), bounds[has_rows])
    sums = np.zeros((len(_month_starts(shop)) - 1, len(shop.tables.products)))
    sums[:, in_order] = by_rank.reshape(len(in_order), -1).T
    return sums


@per_shop
def _month_bounds(shop: Shop) -> Rows:
    keys, ranks = _index(shop, None, "all")[1], np.arange(len(_in_table_order(shop)))
    wanted = ranks[:, None] * shop.sales.covered.days + _month_starts(shop)[:-1]
    return np.searchsorted(keys, wanted.ravel().astype(keys.dtype))
