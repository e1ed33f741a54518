"""Each table's facts within one scope and period, in the cells of a grid. Formulas are written over these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache, cached_property, partial, reduce
from weakref import WeakKeyDictionary

import numpy as np

from tools.demand import FEW_SERIES, Demand, demand
from tools.desk import Desk
from tools.errors import UnclearError
from tools.forecasting.tables import backtest
from tools.planning.excess import excess_units, require_history
from tools.planning.overrides import DEMAND, LEVELS, NAMES, Name, Override, acknowledged
from tools.planning.replenishment import Replenishment
from tools.planning.shortages import units_at_risk
from tools.planning.stock import Stock
from tools.planning.terms import TERMS, YOURS
from tools.planning.terms import Name as TermName
from tools.query.facts.facts import Array, Facts, ratio
from tools.query.facts.gaps import lags_in, on_file
from tools.query.facts.sales import Part, Runs, Sold, only_one, selling_stores, stockouts
from tools.query.grid.day_numbers import DAYS, day_number, days_in, later, month_lengths
from tools.query.grid.items import catalogue_items
from tools.query.grid.periods import Shift
from tools.query.grid.scope import Grid, Scope
from tools.shop.directory import Store
from tools.shop.lags import known_to
from tools.shop.sales import Flags, Floats, Rows, run_starts
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import positions
from tools.text.markdown import counted
from tools.text.periods import Period

COVER_DAYS = 28

Formula = Callable[["View"], Floats]
Read = Callable[[str], Array]
Held = Mapping[Store, Flags]
"""Which of a scope's products each store has."""

_PLANNED: dict[str, Callable[[Replenishment], Floats]] = {
    "reorder_point": lambda plan: plan.levels[0],
    "order_up_to": lambda plan: plan.levels[1],
    "to_order": lambda plan: np.where(plan.is_unchecked, np.nan, plan.quantity),
    "at_risk": lambda plan: np.where((short := units_at_risk(plan)) >= 1, short, 0),
    "excess": excess_units,
}
_RESTS_ON: dict[str, tuple[Name, ...]] = {
    **dict.fromkeys(LEVELS, (*LEVELS, "forecast_levels", "closure", *DEMAND)),
    "to_order": NAMES,
    "at_risk": ("stop_buying", "closure", "arrival", *DEMAND),
    "excess": ("order_up_to", "forecast_levels", *DEMAND),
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
    _settings: dict[str, int] = field(default_factory=dict, init=False)
    """For each term that they rest on, how many products take it from a user's setting."""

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
    def negative(self) -> Facts:
        """The sales rows with negative units."""
        return self._sales("negative")

    @property
    def taken_back(self) -> Facts:
        """The same, where a file with none cannot be taken to mean that nothing came back."""
        self.require(
            _has(self.shop, "returns"), "The sales file records no returns: no row has negative units."
        )
        return self.negative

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
        """The products at the stores that have a count of them."""
        self.shop.require("inventory")
        stock, products, own = self.stock(), self._products, self._own
        held = {store: ~np.isnan(stock.on_hand(store)[own]) for store in self._stores()}
        plan = cache(lambda store: Replenishment(stock, store, products))

        def column(name: str, store: Store) -> Array:
            if name == "in stock":
                return np.asarray(self.shop.is_active[own] & (stock.on_hand(store)[own] > 0))
            if name not in _PLANNED:
                return np.asarray(getattr(stock.holdings(store), name)[own])
            self._overrides.extend(stock.overrides.on(products[held[store]], store, _RESTS_ON[name]))
            if name == "excess":
                require_history(self.shop)
            if len(products) <= FEW_SERIES and (store.id, name) not in _kept.get(stock, ()):
                return _PLANNED[name](plan(store))
            return _planned(stock, store, name)[own]

        facts = self._by_store(held, column)
        facts.left_out["stock count"] = products[~self._anywhere(held)]
        return facts

    @cached_property
    def selling(self) -> Facts:
        """The products at the stores that have sales."""

        def column(name: str, store: Store) -> Array:
            if name == "daily_forecast":
                return self._expected(store, 0, COVER_DAYS) / COVER_DAYS
            return np.asarray(_tested(self.shop)[name][self._own, self._stores()[store]])

        return self._by_store(self._on_sale, column)

    def forecast(self, at: str = "") -> Floats:
        """Expected units, or their worth `at` a column of the catalogue. Each run of days is one pass."""
        offsets, today = self._offsets["day"], day_number(self.shop.today)
        starts = run_starts(offsets)
        total = np.full(self.grid.size, np.nan)
        for start, end in zip(starts.tolist(), [*starts[1:].tolist(), DAYS], strict=True):
            if offsets[start] < 0:
                continue
            expected = partial(self._expected, start=start - 1 - today, end=end - 1 - today)
            units = self.selling.placed(self._gathered(self._on_sale, expected))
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
            ends = (known_to(self.shop, store) for store in self._stores(selling_stores(self.shop)))
            spans[day_number(max(ends, default=self.shop.today))] += -self.shop.sales.covered.days % 7
        return self.grid.by_day(
            spans / (month_lengths() if unit == "month" else 7 if unit == "week" else 1), offsets
        )

    def rate(self, formula: Formula, unit: str) -> Floats:
        """An amount for each day, week or month. Each store's goes by the days that it has on file."""
        if not self._has_gaps:
            return ratio(formula(self), self.length(unit))
        rates = [np.full(self.grid.size, np.nan)]
        for part in self._on_file:
            rates.append(ratio(formula(part), part.length(unit) * part._has_any))
        return np.where(np.isnan(rates).all(axis=0), np.nan, np.nansum(rates, axis=0))

    def over_days(self, formula: Formula) -> Floats:
        """A figure that has no date, once for each day that its store has on file."""
        parts = self._on_file if self._has_gaps else [self]
        amounts = [self.grid.over_time(formula(part)) * part.length("day") for part in parts]
        return np.asarray(np.nansum([np.zeros(self.grid.size), *amounts], axis=0))

    def where_on_file(self, figures: Floats) -> Floats:
        """Unknown in the cells that hold nothing but days which are still to come from their stores."""
        if not self._has_gaps:
            return figures
        return np.where(np.any([part._has_any for part in self._on_file], axis=0), figures, np.nan)

    @cached_property
    def _has_gaps(self) -> bool:
        return bool(lags_in(self.shop, self.scope, self.period))

    @cached_property
    def _on_file(self) -> list["View"]:
        return [replace(self, scope=part) for part in on_file(self.shop, self.scope, self.period)]

    @cached_property
    def _has_any(self) -> Flags:
        """Whether each cell holds any of the scope's days, at any of its stores."""
        has_any = self.length("day") > 0
        if "store" in self.grid.axes:
            groups = self.grid.axes["store"].groups(np.flatnonzero(self.scope.kept["store"]))
            has_any &= np.isin(self.grid.groups("store", np.arange(self.grid.size)), groups)
        return has_any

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
        notes = [
            f"Left out: {counted(count, 'product')} with no {what}." for what, count in lacks.items() if count
        ]
        notes += [
            f"The {term} of {counted(count, 'product')} is your setting."
            for term, count in self._settings.items()
            if count
        ]
        return notes + ([acknowledged(self.shop, self._overrides)] if self._overrides else [])

    @cached_property
    def _offsets(self) -> dict[str, Rows]:
        kept = dict(self.scope.kept)
        kept["day"] = kept["day"] & days_in(self.period)
        moved = {"day": later(self.shift.months, self.shift.days)} if self.shift else {}
        kept = {name: np.ones(len(axis.combined), bool) for name, axis in self.grid.axes.items()} | kept
        return {axis: self.grid.offsets(axis, places, moved.get(axis)) for axis, places in kept.items()}

    def _locate(self, read: Read, axes: tuple[str, ...]) -> Rows:
        cells = self._offsets["item"].take(read("item"))
        for axis in axes:
            if axis != "item" and self._offsets[axis].any():
                cells += self._offsets[axis].take(read(axis))
        if self.scope.pairs is not None and "store" in axes:
            cells[~self.scope.pairs[read("item"), read("store")]] = -1
        return cells

    def _sales(self, part: Part) -> Facts:
        store = only_one(self.scope.kept["store"])
        runs = Runs.of(self.shop, self._offsets["item"] >= 0, self.period, store, part)
        return Sold(runs, self._offsets, self.grid.size, self.scope.pairs)

    def _facts(self, table: Mapping[str, Array]) -> Facts:
        axes = tuple(axis for axis in ("store", "day") if axis in table)

        def column(name: str) -> Array:
            return table[name] if name in table else self._of_item(name)[table["item"]]

        return Facts(column, lambda read: self._locate(read, axes), self.grid.size)

    def _by_store(self, held: Held, own: Callable[[str, Store], Array]) -> Facts:
        """A row for each product and store, or only for each product if the store makes no difference.

        So a formula may multiply an `own` column by a product's price, but any test of it must be a column.
        """
        chosen = held.values() if self._is_by_store else [self._anywhere(held)]
        item = np.concatenate([self._products[:0], *(self._products[each] for each in chosen)])

        def column(name: str) -> Array:
            if name == "item":
                return item
            if name in ("product", "price", "cost"):
                return self._of_item(name).take(item)
            if name == "store":
                places = np.fromiter(map(self._stores().__getitem__, held), np.intp)
                return np.repeat(places, [np.count_nonzero(each) for each in chosen])
            is_active = self.shop.is_active[self._own]
            return self._gathered(held, lambda store: is_active if name == "active" else own(name, store))

        axes = ("store",) if self._is_by_store else ()
        return Facts(column, lambda read: self._locate(read, axes), self.grid.size, blank=np.nan)

    def _gathered(self, held: Held, figures: Callable[[Store], Array]) -> Floats:
        """Each store's figures for the scope's products, as a column of `_by_store`."""
        if self._is_by_store:
            return np.concatenate([np.zeros(0), *(figures(store)[each] for store, each in held.items())])
        sums, has_any = np.zeros(len(self._products)), np.zeros(len(self._products), bool)
        for store, is_held in held.items():
            is_known = is_held & ~np.isnan(own := figures(store))
            sums += own if is_known.all() else np.where(is_known, own, 0)
            has_any |= is_known
        return np.where(has_any, sums, np.nan)[self._anywhere(held)]

    def _anywhere(self, held: Held) -> Flags:
        return reduce(np.logical_or, held.values(), np.zeros(len(self._products), bool))

    @property
    def _is_by_store(self) -> bool:
        return "store" in self.grid.axes or self.scope.pairs is not None

    def _of_item(self, name: str) -> Array:
        items = self.scope.items
        if name == "product":
            return items.product
        filed = _of_product(self.shop, name)
        return (self._as_set(name, filed) if name in TERMS else filed)[items.product]

    def _as_set(self, name: TermName, filed: Floats) -> Floats:
        """The users' settings replace the files' figures wherever they do in planning."""
        policy = self.stock().policy
        if not any(each.name == name for each in policy.settings):
            return filed
        is_set = policy[name].origins == YOURS
        self._settings[TERMS[name].label] = int(np.count_nonzero(is_set[self._products]))
        return np.where(is_set, policy[name].values, filed)

    def _stores(self, among: Flags | bool = True) -> dict[Store, int]:
        """The scope's stores, and their places on the axis."""
        kept = self.scope.kept["store"] & among
        return {store: at for at, store in enumerate(self.shop.stores) if kept[at]}

    @cached_property
    def _on_sale(self) -> Held:
        return dict.fromkeys(self._stores(selling_stores(self.shop)), np.ones(len(self._products), bool))

    @property
    def _own(self) -> Rows | slice:
        """An index of the scope's products, which copies nothing if that is all of them."""
        return slice(None) if len(self._products) == len(self.shop.tables.products) else self._products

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
        overrides = self.stock().overrides
        said = overrides.on(self._products, store, DEMAND, days.last)
        self._overrides.extend(each for each in said if each.period.last >= days.first)
        if len(self._products) > FEW_SERIES:
            if (start, end) == (0, COVER_DAYS) and not overrides.forecasts:
                return _usual_month(self.shop, store)[self._products]
            return (
                demand(self.shop, store, None, overrides.forecasts).between(start, end).units[self._products]
            )
        return self._demand(store).between(start, end).units

    @cached_property
    def _demand(self) -> Callable[[Store], Demand]:
        skus = self.shop.tables.products["sku"].iloc[self._products].tolist()
        return cache(lambda store: demand(self.shop, store, skus, self.stock().overrides.forecasts))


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
    if name == "lead_days":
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
