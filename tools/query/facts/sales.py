"""The sales rows that a question is about, found as runs: a product's rows for a period lie together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Literal

import numpy as np
import pandas as pd

from tools.query.facts.facts import Array, Facts, Values
from tools.query.grid.day_numbers import DAYS, day_number, starts
from tools.query.grid.dimensions import column_codes
from tools.query.grid.scope import OUTSIDE
from tools.shop.lags import days_behind
from tools.shop.sales import Flags, Floats, Rows, run_starts
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import EXTRA
from tools.text.periods import Period

Part = Literal["all", "negative"]

FEW = 1 / 50
"""Up to this part of the catalogue, reading its own rows is quicker than anything kept for all of it."""
KEPT_BOUNDS = 32
BLOCK_ROWS = 2**17
"""A pass over the whole table goes in blocks of this many, which stay in the processor's cache."""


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
        # The rows of the only store that sells need no index.
        store = None if store == only_one(selling_stores(shop)) else store
        period = period.within(covered) if period else covered
        first = min((period.first - covered.first).days, covered.days)
        return cls(
            shop, products[: len(shop.tables.products)], first, first + max(period.days, 0), store, part
        )

    def column(self, name: str) -> Array:
        if name in ("item", "product"):
            return self.for_each_row(np.arange(len(self.products)))
        if name == "day":
            return self.shop.sales.day[self._rows] + day_number(self.shop.sales.covered.first)
        return sales_column(self.shop, name)[self._rows]

    def divided_by(self, offsets: Mapping[str, Rows]) -> set[str]:
        """The axes, besides the product, on which these rows' places add anything to a cell."""
        first_day = day_number(self.shop.sales.covered.first)
        places: dict[str, Flags | slice | int] = {
            "day": slice(first_day + self.first, first_day + self.after),
            "store": selling_stores(self.shop) if self.store is None else self.store,
        }
        return {axis for axis in offsets.keys() - {"item"} if offsets[axis][places.get(axis, ...)].any()}

    def for_each_row(self, by_product: Rows) -> Rows:
        products, firsts, ends = self._bounds
        return np.repeat(by_product[products], ends - firsts)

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
        is_worth_keeping = _is_small(self.shop, len(_month_starts(self.shop)) * len(self.products))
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
    """A column is added up from its sums by day and store, or by product, where those are fine enough."""

    def __init__(
        self, runs: Runs, offsets: Mapping[str, Rows], size: int, pairs: Flags | None = None
    ) -> None:
        """`offsets` are what each place on an axis adds to a cell. `pairs` are the scope's."""
        self._axes = axes = runs.divided_by(offsets)

        def locate(read: Callable[[str], Array]) -> Rows:
            cells = runs.for_each_row(offsets["item"])
            for axis in axes:
                cells += offsets[axis].take(read(axis))
            if pairs is not None:
                cells[~pairs[read("item"), read("store")]] = -1
            return cells

        super().__init__(runs.column, locate, size)
        self._runs, self._offsets, self._pairs = runs, offsets, pairs
        self._sums: dict[str, Floats] = {}

    def sum(self, values: Values, lacking: str = "") -> Floats:
        if not isinstance(values, str):
            return super().sum(values, lacking)
        if (name := _simplest_name(self._runs.shop, values)) not in self._sums:
            sums = self._by_day_and_store(name)
            sums = self._by_product(name) if sums is None else sums
            self._sums[name] = super().sum(name, lacking) if sums is None or np.isnan(sums).any() else sums
        return self._sums[name]

    def _by_day_and_store(self, name: str) -> Floats | None:
        """Possible where every product counts, and all in the same cell."""
        runs, shop = self._runs, self._runs.shop
        is_by_product = self._offsets["item"].any() or self._pairs is not None or runs.part != "all"
        if (
            is_by_product
            or self._axes - {"day", "store"}
            or not _is_small(shop, shop.sales.covered.days * len(shop.stores))
        ):
            return None
        days = self._offsets["day"][day_number(shop.sales.covered.first) :][runs.first : runs.after]
        cells = days[:, None] + self._offsets["store"][:-1]
        sums = _daily(shop, name)[runs.first : runs.after]
        return np.bincount(cells[cells >= 0], sums[cells >= 0], self.size).astype(float)

    def _by_product(self, name: str) -> Floats | None:
        """Add up each product first, where the days fall into one span or into whole months."""
        runs, sums = self._runs, np.zeros(self.size)
        if self._axes - {"day"} or self._pairs is not None:
            return None
        cells = np.maximum(self._offsets["item"][: len(runs.products)], 0)
        days = self._offsets["day"][day_number(runs.shop.sales.covered.first) :][: runs.after]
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
    count = len(shop.tables.products)
    stores = selling_stores(shop) if stores is None else stores
    runs = Runs.of(shop, np.ones(count, bool), period, only_one(stores))
    offsets = {
        "item": np.arange(count),
        "store": np.where(stores, 0, OUTSIDE),
        "day": np.zeros(DAYS, np.intp),
    }
    return Sold(runs, offsets, count).sum(column)


def prepare_sales(shop: Shop) -> None:
    """Make the sums and indexes that most questions share."""
    for column in ("units", "revenue", "cogs"):
        per_product(shop, column, shop.sales.covered)
    for store in np.flatnonzero(selling_stores(shop)).tolist():
        per_product(shop, "units", shop.sales.covered, np.arange(len(shop.stores) + 1) == store)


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

    def listed(column: str) -> Floats:
        order = _in_table_order(shop)
        return np.repeat(products[column].to_numpy()[order], np.diff(_first_rows(shop)))

    def worth(prices: Floats) -> Floats:
        prices *= sales.units
        prices[sales.units == 0] = 0
        return prices

    def only_where(column: str, is_unknown: Flags) -> Array:
        values = sales_column(shop, column)
        return np.where(is_unknown, np.nan, values) if is_unknown.any() else values

    match name:
        case "revenue":
            prices = listed("price")
            return worth(np.where(np.isnan(sales.price), prices, sales.price) if sales.has_prices else prices)
        case "cogs":
            return worth(listed("cost"))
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
    last = sales.day.max() - np.tile(days_behind(shop), len(shop.tables.products))
    steps_in_stock = np.rint((last - first) / step) + 1 - np.bincount(own, minlength=pairs)
    usual = np.bincount(pair, sales.units * sales.in_stock, pairs) / np.maximum(steps_in_stock, 1)
    return {
        "item": own // stores,
        "store": own % stores,
        "day": day + day_number(sales.covered.first),
        "days": np.full(len(keys), float(round(step))),
        "lost": np.maximum(usual[own] - np.bincount(date, sales.units[empty], len(keys)).clip(0), 0),
    }


def _simplest_name(shop: Shop, name: str) -> str:
    """Where nothing is unknown, "priced cogs" is just "cogs", and shares its sums."""
    plain = name.split()[-1]
    return plain if sales_column(shop, name) is sales_column(shop, plain) else name


def _is_small(shop: Shop, sums: int) -> bool:
    """Whether so many sums are worth keeping in place of the rows."""
    return sums <= max(len(shop.sales.day), 1e6)


@per_shop
def _first_rows(shop: Shop) -> Rows:
    """Where each product's rows start, and then where the table ends."""
    return np.append(run_starts(shop.sales.product), len(shop.sales.product))


@per_shop
def _in_table_order(shop: Shop) -> Rows:
    return shop.sales.product[_first_rows(shop)[:-1]].astype(np.intp)


@per_shop
def _index(shop: Shop, store: int | None, part: Part) -> tuple[Rows | None, Array]:
    """Some rows of the table, and for each a key that rises with its product's rank and its day."""
    sales = shop.sales
    if store is None and part == "all":
        count, span = len(_in_table_order(shop)), sales.covered.days
        firsts = (np.arange(count) * span).astype(np.int32 if count * span < 2**31 else np.int64)
        keys = np.repeat(firsts, np.diff(_first_rows(shop)))
        return None, np.add(keys, sales.day, out=keys)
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
def _daily(shop: Shop, name: str) -> Floats:
    """A column's sums by day and store."""
    sales, column, stores = shop.sales, sales_column(shop, name), len(shop.stores)
    sums = np.zeros(sales.covered.days * stores)
    for start in range(0, len(column), step := max(BLOCK_ROWS, len(sums))):
        block = slice(start, start + step)
        sums += np.bincount(sales.day[block] * stores + sales.store[block], column[block], len(sums))
    return sums.reshape(-1, stores)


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
