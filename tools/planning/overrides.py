"""What a buyer knows that the files do not. Each kind is a line of `KINDS`, and all are stored alike."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Literal

import numpy as np

from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop
from tools.text.markdown import counted, day, escape, listed, number, unit_cost
from tools.text.periods import DAY, Period

Name = Literal[
    "reorder_point",
    "order_up_to",
    "forecast_levels",
    "stop_buying",
    "forecast",
    "promotion",
    "like",
    "successor",
    "arrival",
    "price_break",
    "closure",
    "budget",
]

LEVELS: tuple[Name, Name] = ("reorder_point", "order_up_to")
DEMAND: tuple[Name, ...] = ("forecast", "promotion", "like", "successor")
"""Those that change the forecast."""
EVERY_STORE = ""
MOST_NAMED = 3


@dataclass(frozen=True)
class Override:
    name: Name
    sku: str = ""
    """Empty for all of a supplier's products or, with no supplier either, for the whole shop."""
    store: str = EVERY_STORE
    units: float = 0
    first_day: date | None = None
    last_day: date | None = None
    """It lapses once the sales reach this day."""
    user: str = field(default="", compare=False)
    at: datetime = field(default_factory=lambda: datetime.now(UTC), compare=False)
    supplier: str = ""
    other: str = ""
    """Another product's SKU, or an order's number."""
    money: float | None = None
    percent: float | None = None
    uplift: float | None = None

    @property
    def period(self) -> Period:
        return Period(self.first_day or date.min, self.last_day or date.max)

    @property
    def label(self) -> str:
        return KINDS[self.name].label

    def figure(self, shop: Shop) -> str:
        return KINDS[self.name].figure(self, shop)

    def subject(self, shop: Shop) -> str:
        if self.sku:
            what = shop.catalogue.label(self.sku)
        elif self.supplier:
            what = shop.suppliers.label(self.supplier)
        else:
            what = "every product" if self.store else "the whole shop"
        return what + (f" at {shop.stores.label(self.store)}" if self.store else "")

    def is_in(self, shop: Shop) -> bool:
        """Whether the files still have its products and its store."""
        skus = filter(None, [self.sku, self.other if self.name in DEMAND else ""])
        return all(sku in shop.catalogue.products for sku in skus) and (
            not self.store or self.store in shop.stores
        )

    def outside(self, period: Period) -> Iterator["Override"]:
        """What is left of it without these days. Its units keep their daily rate."""
        own = self.period
        before, after = (
            Period(own.first, period.first - timedelta(1)),
            Period(period.last + timedelta(1), own.last),
        )
        for part in (own.within(before), own.within(after)):
            if part == own:
                yield self
            elif part.days > 0:
                units = self.units * part.days / own.days
                yield replace(self, units=units, first_day=part.first, last_day=part.last)


@dataclass(frozen=True)
class Kind:
    label: str
    figure: Callable[[Override, Shop], str]
    phrase: str = "the {label} of {figure} for {subject}"
    """How an answer that rests on one names it."""


def _units(override: Override, shop: Shop) -> str:
    return counted(override.units, "unit") + (f" for {override.period}" if override.first_day else "")


def _promotion(override: Override, shop: Shop) -> str:
    terms = [
        f"{number(override.percent)}% off" if override.percent else "",
        f"a price of {shop.money(override.money)}" if override.money else "",
        "" if override.uplift is None else f"an uplift of {number(override.uplift)}%",
    ]
    return ", ".join(filter(None, [listed(list(filter(None, terms))), str(override.period)]))


def _like(override: Override, shop: Shop) -> str:
    launch = f", from {day(override.first_day)}" if override.first_day else ""
    return f"{number(override.percent)}% of {shop.catalogue.label(override.other)}{launch}"


KINDS: dict[Name, Kind] = {
    "reorder_point": Kind("reorder point", _units),
    "order_up_to": Kind("order-up-to level", _units),
    "forecast_levels": Kind(
        "source of levels", lambda x, shop: "the forecast", "the forecast's levels for {subject}"
    ),
    # `first_day` is the day after the season's last. With none, buying stops at once.
    "stop_buying": Kind(
        "buying",
        lambda x, shop: f"nothing past {day(x.first_day - DAY)}" if x.first_day else "stopped",
        "no more buying of {subject}{past}",
    ),
    "forecast": Kind("forecast", _units),
    "promotion": Kind("promotion", _promotion, "the promotion of {subject} ({figure})"),
    "like": Kind("sales pattern", _like, "{subject} selling at {figure}"),
    "successor": Kind(
        "predecessor", lambda x, shop: shop.catalogue.label(x.other), "{subject} taking over from {figure}"
    ),
    # The date is `first_day`, so that it still holds when the delivery is late.
    "arrival": Kind(
        "arrival date",
        lambda x, shop: f"{day(x.period.first)} on {escape(x.other or 'an order with no number')}",
    ),
    "price_break": Kind(
        "price break",
        lambda x, shop: f"{unit_cost(x.money, shop.tables.currency)} each from {counted(x.units, 'unit')}",
    ),
    "closure": Kind("closure", lambda x, shop: str(x.period), "the closure of {subject}, {figure}"),
    "budget": Kind("budget", lambda x, shop: f"{shop.money(x.money)} for {x.period.first:%b %Y}"),
}
NAMES = tuple(name for name in KINDS if name != "budget")
"""Those that can change a product's figures."""


class Overrides:
    def __init__(self, shop: Shop, kept: Sequence[Override], lapsed: Collection[Override] = ()) -> None:
        self.kept = kept
        """Also those whose days are over, or whose product or store has left the files."""
        self._shop = shop
        self._in_force: dict[Name, list[Override]] = defaultdict(list)
        for each in kept:
            if each.is_in(shop) and each.period.last > shop.today and each not in lapsed:
                self._in_force[each.name].append(each)
        self.past_promotions = [
            x for x in kept if x.name == "promotion" and x.is_in(shop) and x.period.last <= shop.today
        ]
        self.forecasts = self.past_promotions + self.named(*DEMAND)
        """All that a forecast must allow for."""

    def named(self, *names: Name) -> list[Override]:
        """Those of some kinds that are in force."""
        return [each for name in names for each in self._in_force.get(name, ())]

    def products(self, override: Override) -> int | slice | Flags:
        """An index of the catalogue's rows that an override is for."""
        if override.sku:
            return self._shop.catalogue.position[override.sku]
        if not override.supplier:
            return slice(None)
        is_supplied: Flags = (self._shop.tables.products["supplier_id"] == override.supplier).to_numpy(
            bool, na_value=False
        )
        return is_supplied

    def units(self, name: Name, store: Store, rows: Rows) -> Floats:
        """The figure for each of these rows of the catalogue, or NaN where the buyer has given none."""
        units = np.full(len(self._shop.tables.products), np.nan)
        for each in self.named(name):
            if each.store in (store.id, EVERY_STORE):
                units[self.products(each)] = each.units
        return units[rows]

    def days_to_stop(self, rows: Rows) -> Floats:
        """The days of sales that each product may still be bought for: 0 if it is stopped, or infinity."""
        days = np.full(len(self._shop.tables.products), np.inf)
        for each in self.named("stop_buying"):
            days[self.products(each)] = max((each.period.first - self._shop.today).days - 1, 0)
        return days[rows]

    def closed_days(self, rows: Rows, ordered: Floats | float, lead_days: Floats) -> Floats:
        """The days that closures add to an order placed on a day ahead. A closed day does not count."""
        added, today = np.zeros(len(rows)), self._shop.today
        for each in sorted(self.named("closure"), key=lambda each: each.period.first):
            start, end = (each.period.first - today).days - 1, (each.period.last - today).days
            is_caught = np.asarray(self.products(each))[rows] & (start < ordered + lead_days + added)
            added += is_caught * np.maximum(end - np.maximum(start, ordered), 0)
        return added

    def on(
        self, rows: Rows, store: Store | None, names: Collection[Name] = NAMES, until: date = date.max
    ) -> list[Override]:
        """Those that bear on some rows of the catalogue, at one store or at any."""
        if not self.named(*names):
            return []
        is_among = np.zeros(len(self._shop.tables.products), bool)
        is_among[rows] = True
        served = {each.id for each in self._shop.stores if store and each.served_by == store.id}
        return [
            each
            for each in self.named(*names)
            if (
                store is None
                or each.store in (store.id, EVERY_STORE)
                or (each.name in DEMAND and each.store in served)
            )
            # A launch bears on the days before it, and a successor on the product that it replaces.
            and (each.period.first <= until or each.name == "like")
            and (
                is_among[self.products(each)].any()
                or (each.name == "successor" and is_among[self._shop.catalogue.position[each.other]])
            )
        ]


def acknowledged(shop: Shop, used: Iterable[Override]) -> str:
    """The sentence with which an answer says that it rests on these."""
    distinct = list(dict.fromkeys(used))
    said = [
        KINDS[each.name].phrase.format(
            label=each.label,
            figure=each.figure(shop),
            subject=each.subject(shop),
            past=f" past {day(each.first_day - DAY)}" if each.first_day else "",
        )
        for each in distinct[:MOST_NAMED]
    ]
    if others := len(distinct) - len(said):
        said.append(f"{others:,} more in the list of settings")
    return f"This uses your setting{'s' if distinct[1:] else ''}: {listed(said)}." if said else ""


def some_of(names: Sequence[str]) -> str:
    """
    >>> some_of("abcde")
    'a, b, c and 2 others'
    """
    rest = [counted(len(names) - MOST_NAMED, "other")] if names[MOST_NAMED:] else []
    return listed([*names[:MOST_NAMED], *rest])
