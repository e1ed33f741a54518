"""What a buyer knows of a product that its files do not: its levels, its demand, or that buying stops."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Literal

import numpy as np

from tools.shop.directory import Store
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop
from tools.text.markdown import counted, listed
from tools.text.periods import Period

Name = Literal["reorder_point", "order_up_to", "stop_buying", "forecast"]

LABELS: dict[Name, str] = {
    "reorder_point": "reorder point",
    "order_up_to": "order-up-to level",
    "stop_buying": "buying",
    "forecast": "forecast",
}
NAMES = tuple(LABELS)
LEVELS: tuple[Name, Name] = ("reorder_point", "order_up_to")
EVERY_STORE = ""
MOST_NAMED = 3


@dataclass(frozen=True)
class Override:
    name: Name
    sku: str
    store: str = EVERY_STORE
    units: float = 0
    first_day: date | None = None
    last_day: date | None = None
    """Only a forecast has days. Its units are spread evenly over them."""
    user: str = field(default="", compare=False)
    at: datetime = field(default_factory=lambda: datetime.now(UTC), compare=False)

    @property
    def period(self) -> Period:
        return Period(self.first_day or date.min, self.last_day or date.max)

    @property
    def figure(self) -> str:
        if self.name == "stop_buying":
            return "stopped"
        return counted(self.units, "unit") + (f" for {self.period}" if self.first_day else "")

    def subject(self, shop: Shop) -> str:
        return shop.catalogue.label(self.sku) + (f" at {shop.stores.label(self.store)}" if self.store else "")

    def outside(self, period: Period) -> Iterator["Override"]:
        """What is left of a forecast without these days, at the same daily rate."""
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


class Overrides:
    def __init__(self, shop: Shop, kept: Sequence[Override]) -> None:
        self.kept = kept
        """Also those whose days are over, or whose product or store has left the files."""
        self._shop = shop
        self._in_force = [
            each
            for each in kept
            if each.sku in shop.catalogue.products
            and (each.store == EVERY_STORE or each.store in shop.stores)
            and each.period.last > shop.today
        ]
        self.forecasts = [each for each in self._in_force if each.name == "forecast"]

    def units(self, name: Name, store: Store, rows: Rows) -> Floats:
        """The figure for each of these rows of the catalogue, or NaN where the buyer has given none."""
        position = self._shop.catalogue.position
        units = np.full(len(position), np.nan)
        for each in self._in_force:
            if each.name == name and each.store in (store.id, EVERY_STORE):
                units[position[each.sku]] = each.units
        return units[rows]

    def on(
        self, rows: Rows, store: Store | None, names: Collection[Name] = NAMES, until: date = date.max
    ) -> list[Override]:
        """Those that bear on some rows of the catalogue, at one store or at any."""
        near = [
            each
            for each in self._in_force
            if each.name in names
            and (store is None or each.store in (store.id, EVERY_STORE))
            and each.period.first <= until
        ]
        is_among = np.isin([self._shop.catalogue.position[each.sku] for each in near], rows) if near else ()
        return [each for each, is_so in zip(near, is_among, strict=True) if is_so]


def acknowledged(shop: Shop, used: Iterable[Override]) -> str:
    """The sentence with which an answer says that it rests on these."""
    distinct = list(dict.fromkeys(used))
    said = [
        f"no more buying of {each.subject(shop)}"
        if each.name == "stop_buying"
        else f"the {LABELS[each.name]} of {each.figure} for {each.subject(shop)}"
        for each in distinct[:MOST_NAMED]
    ]
    if others := len(distinct) - len(said):
        said.append(f"{others:,} more in the list of settings")
    return f"This uses your setting{'s' if distinct[1:] else ''}: {listed(said)}." if said else ""
