"""Each table's facts within one scope and period, in the cells of a grid. Formulas are written over these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np

from tools.demand import FEW_SERIES, Demand, demand
from tools.desk import Desk
from tools.errors import UnclearError
from tools.forecasting.series import learned
from tools.forecasting.tables import backtest
from tools.planning.excess import excess_units, require_history
from tools.planning.overrides import LEVELS, NAMES, Name, Override, acknowledged
from tools.planning.replenishment import Replenishment
from tools.planning.shortages import units_at_risk
from tools.planning.stock import Stock
from tools.query.facts.facts import Array, Facts
from tools.query.facts.sales import Part, Runs, Sold, only_one, per_product, selling_stores, stockouts
from tools.query.grid.day_numbers import DAYS, day_number, days_in, later, month_lengths
from tools.query.grid.items import catalogue_items
from tools.query.grid.periods import Shift
from tools.query.grid.scope import Grid, Scope
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows, run_starts
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import positions
from tools.text.markdown import counted
from tools.text.periods import Period

COVER_DAYS = 28

Read = Callable[[str], Array]

_PLANNED: dict[str, Callable[[Replenishment], Floats]] = {
    "reorder_point": lambda plan: plan.levels[0],
    "order_up_to": lambda plan: plan.levels[1],
    "to_order": lambda plan: np.where(plan.is_unchecked, np.nan, plan.quantity),
    "at_risk": lambda plan: np.where((short := units_at_risk(plan)) >= 1, short, 0),
    "excess": excess_units,
}
_RESTS_ON: dict[str, tuple[Name, ...]] = {
    **dict.fromkeys(LEVELS, (*LEVELS, "forecast")),
    "to_order": NAMES,
    "at_risk": ("stop_buying", "forecast"),
    "excess": ("order_up_to", "forecast"),
}


@dataclass(frozen=True, eq=False)
class View:
    desk: Desk
    stock: Callable[[], Stock]
    grid: Grid
    scope: Scope
    period: Period | None
    shift: Shift | None = None
    """Where the period is a trend's earlier one, how much later each of its days counts."""
    _overrides: list[Override] = field(default_factory=list, init=False)
    """Those that the figures so far rest on."""

    @property
    def shop(self) -> Shop:
        return self.desk.shop

    @staticmethod
    def require(is_possible: bool, otherwise: str) -> None:
        if not is_possible:
            raise UnclearError(otherwise)

    @cached_property
    def sold(self) -> Facts:
        return self._sales("all")

    @cached_property
    def taken_back(self) -> Facts:
        """The sales rows with negative units."""
        self.require(
            _has(self.shop, "returns"), "The sales file records no returns: no row has negative units."
        )
        return self._sales("negative")

    @property
    def has_receipts(self) -> bool:
        return _has(self.shop, "receipts")

    @cached_property
    def stockouts(self) -> Facts:
        self.require(
            _has(self.shop, "stockouts"),
            "That needs the days on which shelves were empty: a column called “in stock” in the sales file.",
        )
        return self._facts(stockouts(self.shop))

    @cached_property
    def ordered(self) -> Facts:
        return self._facts(self._history)

    @cached_property
    def received(self) -> Facts:
        return self._facts(self._history | {"day": self._history["day received"]})

    @cached_property
    def due(self) -> Facts:
        return self._facts(self.scope.items.due)

    @cached_property
    def listed(self) -> Facts:
        """The products, each once in each cell that it belongs to."""
        stores = np.flatnonzero(self.scope.kept["store"][:-1])
        if "store" not in self.grid.axes and self.scope.pairs is None:
            return self._facts({"item": self._products})
        item, store = np.tile(self._products, len(stores)), np.repeat(stores, len(self._products))
        cells = self._locate({"item": item, "store": store}.__getitem__, ("item", "store"))
        once = np.unique(np.maximum(cells, -1) * len(self.scope.items.product) + item, return_index=True)[1]
        return self._facts({"item": item[once], "store": store[once]})

    @cached_property
    def shelves(self) -> Facts:
        """Each product at each store that has a count of it."""
        self.shop.require("inventory")
        stock, products = self.stock(), self._products
        held = {
            at: products[~np.isnan(stock.on_hand(store)[products])] for at, store in self._stores().items()
        }

        @cache
        def plan(store: Store, at: int) -> Replenishment:
            return Replenishment(stock, store, held[at])

        def column(name: str, store: Store, at: int) -> Array:
            self._overrides.extend(stock.overrides.on(held[at], store, _RESTS_ON.get(name, ())))
            if name == "excess":
                require_history(self.shop)
            if name in _PLANNED and len(products) <= FEW_SERIES:
                return _PLANNED[name](plan(store, at))
            whole = _planned(stock, store, name) if name in _PLANNED else getattr(stock.holdings(store), name)
            return np.asarray(whole[held[at]])

        facts = self._by_store(held, column)
        is_counted = np.zeros(len(self.scope.items.product), bool)
        for own in held.values():
            is_counted[own] = True
        facts.left_out["stock count"] = products[~is_counted[products]]
        return facts

    @cached_property
    def selling(self) -> Facts:
        """Each product at each store that has sales."""

        def column(name: str, store: Store, at: int) -> Array:
            if name == "daily_forecast":
                return self._expected(store, 0, COVER_DAYS) / COVER_DAYS
            return np.asarray(_tested(self.shop)[name][self._products, at])

        return self._by_store(self._on_sale, column)

    def forecast(self, at: str = "") -> Floats:
        """Expected units, or their worth `at` a column of the catalogue. Each run of days is one pass."""
        offsets, today = self._offsets["day"], day_number(self.shop.today)
        starts = run_starts(offsets)
        total = np.full(self.grid.size, np.nan)
        for start, end in zip(starts.tolist(), [*starts[1:].tolist(), DAYS], strict=True):
            if offsets[start] < 0:
                continue
            units = np.concatenate(
                [self._expected(each, start - 1 - today, end - 1 - today) for each in self._selling.values()]
            )
            units = units[self.selling["row"]]
            sums = self.selling.sum(units * self.selling[at] if at else units)
            sums = np.roll(sums, offsets[start])
            total = np.where(np.isnan(total), sums, total + np.nan_to_num(sums))
        return total

    def length(self, unit: str) -> Floats:
        """How many days, weeks or months each cell spans."""
        spans, offsets = np.ones(DAYS), self._offsets["day"]
        if (
            self.shop.last_sale
            and self.shop.sales.step_name == "week"
            and self.period == self.shop.sales.covered
        ):
            # The file's last row is a whole week, though its dates stop on the day that the row names.
            spans[day_number(self.shop.today)] += -self.shop.sales.covered.days % 7
        return self.grid.by_day(
            spans / (month_lengths() if unit == "month" else 7 if unit == "week" else 1), offsets
        )

    def days_outside(self, covered: Period) -> Floats:
        return self.grid.by_day((~days_in(covered)).astype(float), self._offsets["day"])

    def since_the_start(self) -> list["View"]:
        """The views from the first sale to the end of this period, and to just before it."""
        first, period = self.shop.sales.covered.first, self.period or self.shop.sales.covered
        lasts = period.last, period.first - timedelta(1)
        return [View(self.desk, self.stock, self.grid, self.scope, Period(first, last)) for last in lasts]

    def left_out(self) -> list[str]:
        """What the figures that have been worked out had to leave out, and the overrides that they used."""
        used = [facts for facts in vars(self).values() if isinstance(facts, Facts)]
        lacks = {what: len(products) for facts in used for what, products in facts.left_out.items()}
        return [
            f"Left out: {counted(count, 'product')} with no {what}." for what, count in lacks.items() if count
        ] + ([acknowledged(self.shop, self._overrides)] if self._overrides else [])

    @cached_property
    def _offsets(self) -> dict[str, Rows]:
        kept = dict(self.scope.kept)
        kept["day"] = kept["day"] & days_in(self.period)
        moved = {"day": later(self.shift.months, self.shift.days)} if self.shift else {}
        kept = {name: np.ones(len(axis.combined), bool) for name, axis in self.grid.axes.items()} | kept
        return {axis: self.grid.offsets(axis, places, moved.get(axis)) for axis, places in kept.items()}

    def _locate(self, read: Read, axes: tuple[str, ...]) -> Rows:
        cells = self._offsets["item"][read("item")]
        for axis in axes:
            if axis != "item" and self._offsets[axis].any():
                cells += self._offsets[axis][read(axis)]
        if self.scope.pairs is not None and "store" in axes:
            cells[~self.scope.pairs[read("item"), read("store")]] = -1
        return cells

    def _sales(self, part: Part) -> Facts:
        stores, others = self.scope.kept["store"], set(self._offsets) - {"item"}
        runs = Runs.of(self.shop, self._offsets["item"] >= 0, self.period, only_one(stores), part)
        # The runs have already chosen the period, and perhaps the store.
        if not self._offsets["day"][days_in(self.period or self.shop.sales.covered)].any():
            others.remove("day")
        sellers = stores if only_one(stores) is not None else selling_stores(self.shop)
        if self.scope.pairs is None and not self._offsets["store"][sellers].any():
            others.remove("store")
        offsets = None if others - {"day"} else (self._offsets["item"], self._offsets["day"])
        return Sold(runs, lambda read: self._locate(read, tuple(others)), self.grid.size, offsets)

    def _facts(self, table: Mapping[str, Array]) -> Facts:
        axes = tuple(axis for axis in ("store", "day") if axis in table)

        def column(name: str) -> Array:
            return table[name] if name in table else self._of_item(name)[table["item"]]

        return Facts(column, lambda read: self._locate(read, axes), self.grid.size)

    def _by_store(self, held: Mapping[int, Rows], own: Callable[[str, Store, int], Array]) -> Facts:
        """Facts about some products at each store, whose `own` columns are worked out store by store."""
        stores, nothing = self._stores(), np.zeros(0, np.intp)
        item = np.concatenate([nothing, *held.values()])

        def column(name: str) -> Array:
            if name in ("item", "row"):
                return item if name == "item" else np.arange(len(item))
            if name == "store":
                return np.repeat(np.array(list(held), np.intp), [len(rows) for rows in held.values()])
            if name in ("product", "price", "cost", "active"):
                return self._of_item(name).take(item)
            return np.concatenate([nothing, *(own(name, stores[at], at) for at in held)])

        axes = ("store",) if "store" in self.grid.axes or self.scope.pairs is not None else ()
        return Facts(column, lambda read: self._locate(read, axes), self.grid.size, blank=np.nan)

    def _of_item(self, name: str) -> Array:
        items = self.scope.items
        return items.product if name == "product" else _of_product(self.shop, name)[items.product]

    def _stores(self, among: Flags | bool = True) -> dict[int, Store]:
        kept = self.scope.kept["store"] & among
        return {at: store for at, store in enumerate(self.shop.stores) if kept[at]}

    @property
    def _selling(self) -> dict[int, Store]:
        return self._stores(selling_stores(self.shop))

    @property
    def _on_sale(self) -> dict[int, Rows]:
        return dict.fromkeys(self._selling, self._products)

    @cached_property
    def _products(self) -> Rows:
        return np.flatnonzero(self.scope.kept["item"][: len(self.shop.tables.products)])

    @property
    def _history(self) -> dict[str, Array]:
        lines = self.scope.items.history
        self.require(
            len(lines["item"]) > 0, "That needs a purchase orders file, with the columns sku and quantity."
        )
        return lines

    def _expected(self, store: Store, start: int, end: int) -> Floats:
        days = Period(self.shop.today + timedelta(start + 1), self.shop.today + timedelta(end))
        own = [
            each
            for each in self.stock().overrides.on(self._products, store, ["forecast"])
            if each.period.within(days).days > 0
        ]
        self._overrides.extend(own)
        if len(self._products) > FEW_SERIES:
            if (start, end) == (0, COVER_DAYS) and not own:
                return _usual_month(self.shop, store)[self._products]
            return demand(self.shop, store, None, own).between(start, end).units[self._products]
        return self._demand(store).between(start, end).units

    @cached_property
    def _demand(self) -> Callable[[Store], Demand]:
        skus = self.shop.tables.products["sku"].iloc[self._products].tolist()
        return cache(lambda store: demand(self.shop, store, skus, self.stock().overrides.forecasts))


def prepare(shop: Shop) -> None:
    """Work out what the first totals, forecasts and review would otherwise wait for."""
    learned(shop)
    for column in ("units", "revenue", "cogs"):
        per_product(shop, column, shop.sales.covered)
    for store in filter(shop.sales.has_store, shop.stores):
        _usual_month(shop, store)


_kept: WeakKeyDictionary[Stock, dict[tuple[str, str], Floats]] = WeakKeyDictionary()


def _planned(stock: Stock, store: Store, name: str) -> Floats:
    """A planned figure for a store's whole catalogue, kept for as long as the stock stays as it is."""
    kept = _kept.setdefault(stock, {})
    if (store.id, name) not in kept:
        everything = np.arange(len(stock.shop.tables.products))
        kept[store.id, name] = _PLANNED[name](Replenishment(stock, store, everything))
    return kept[store.id, name]


@per_shop
def _usual_month(shop: Shop, store: Store) -> Floats:
    return demand(shop, store).total(COVER_DAYS)


@per_shop
def _has(shop: Shop, what: str) -> bool:
    if what == "receipts":
        return bool(shop.tables.sales["order"].notna().any())
    return bool((shop.sales.units < 0).any() if what == "returns" else not shop.sales.in_stock.all())


@per_shop
def _of_product(shop: Shop, name: str) -> Floats:
    if name == "active":
        return shop.is_active.astype(float)
    if name == "lead_time":
        quoted = np.append(shop.tables.suppliers["lead_time_days"].to_numpy(), np.nan)
        return quoted[catalogue_items(shop).supplier]
    column: Floats = shop.tables.products[name].to_numpy()
    return column


@per_shop
def _tested(shop: Shop) -> dict[str, Floats]:
    """The backtest's errors and units sold, by product and store."""
    tables, test = shop.tables, backtest(shop)
    errors, units = np.zeros((2, len(tables.products), len(tables.stores)))
    pair = positions(test["sku"], tables.products["sku"]), positions(test["store"], tables.stores["store"])
    errors[pair], units[pair] = test["error"], test["sold"]
    return {"tested_error": errors, "tested_units": units}
