"""The stock counts in the shop's files, as one array for each column and store."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import last_days, positions


@dataclass(frozen=True)
class Shelves:
    """Each array follows the catalogue, with NaN for what is unknown."""

    row: Rows
    """The product's row in the inventory table, or -1 if the store does not stock it."""
    on_hand: Floats
    committed: Floats
    unavailable: Floats
    incoming: Floats
    reorder_point: Floats
    order_up_to: Floats
    reorder_qty: Floats


@per_shop
def shelves(shop: Shop, store: str) -> Shelves:
    inventory = shop.tables.inventory
    own = np.flatnonzero(_stores(shop) == shop.tables.stores["store"].tolist().index(store))
    row = np.full(len(shop.catalogue.products), -1)
    products = _products(shop)[own].astype(np.intp)
    row[products] = own

    def column(name: str) -> Floats:
        values = np.full(len(row), np.nan)
        values[products] = inventory[name].to_numpy()[own]
        return values

    return Shelves(
        row,
        **{name: column(name) for name in ("on_hand", "reorder_point", "order_up_to", "reorder_qty")},
        **{name: np.nan_to_num(column(name)) for name in ("committed", "unavailable", "incoming")},
    )


@dataclass(frozen=True)
class ShelfSales:
    """One product's sales at one store, looked up only if they are needed."""

    shop: Shop
    sku: str
    store: str

    @property
    def last_day(self) -> date | None:
        """How far the store's sales are known. A warehouse is known to sell nothing."""
        is_warehouse = self.shop.stores[self.store].is_warehouse
        return last_sales(self.shop).get(self.store, date.max if is_warehouse else None)

    @property
    def runs_ahead(self) -> bool:
        """Whether the sales are dated well after their import, as in a trial of the weeks to come."""
        return self.shop.imported + timedelta(1) < (self.last_day or date.min) < date.max

    def until(self, last: date) -> float:
        """All the units that were sold up to the end of that day."""
        days, totals = self._history
        return totals[bisect_right(days, last)]

    def days(self, after: date, last: date) -> list[date]:
        """Those on which it sold."""
        days, _ = self._history
        return days[bisect_right(days, after) : bisect_right(days, last)]

    @cached_property
    def _history(self) -> tuple[list[date], list[float]]:
        if self.last_day in (None, date.max):
            return [], [0]
        sales = self.shop.sales
        rows = sales.rows([self.sku], self.shop.stores[self.store], sales.covered)
        days = _sale_days(self.shop)[rows].astype("datetime64[D]")
        return days.tolist(), [0, *sales.units[rows].cumsum().tolist()]


@per_shop
def _sale_days(shop: Shop) -> NDArray[np.datetime64]:
    days: NDArray[np.datetime64] = shop.tables.sales["date"].to_numpy()
    return days


@per_shop
def last_sales(shop: Shop) -> dict[str, date]:
    return {store: day.date() for store, day in last_days(shop.tables.sales).items()}


def recounted(before: Shop, after: Shop, store: str) -> tuple[set[str], bool]:
    """The SKUs that the latest stock files list for a store, and whether any of their figures changed."""
    was, now = (rows[rows["store"] == store] for rows in (before.tables.inventory, after.tables.inventory))
    now = now[now["is_listed"]]
    earlier = was.set_index("sku")["on_hand"].reindex(now["sku"]).to_numpy()
    return set(now["sku"].tolist()), bool((now["on_hand"].notna() & (now["on_hand"] != earlier)).any())


def is_weighed(shop: Shop, sku: str) -> bool:
    """Whether the files count or sell it in fractions."""
    figures = [(shop.tables.inventory, "on_hand"), (shop.tables.sales, "units")]
    return any((table[name][table["sku"] == sku] % 1 > 0).any() for table, name in figures)


@per_shop
def count_versions(shop: Shop) -> set[str]:
    """The hashes of each store's counts and of them all, by which release 0.2 dated a movement."""
    counts = shop.tables.inventory[["sku", "store", "on_hand"]]
    hashes = pd.util.hash_pandas_object(counts, index=False).to_numpy()
    return {f"{hashes[own].sum():x}" for own in [*counts.groupby("store").indices.values(), slice(None)]}


@per_shop
def _products(shop: Shop) -> NDArray[np.int32]:
    return positions(shop.tables.inventory["sku"], shop.tables.products["sku"])


@per_shop
def _stores(shop: Shop) -> NDArray[np.int32]:
    return positions(shop.tables.inventory["store"], shop.tables.stores["store"])
