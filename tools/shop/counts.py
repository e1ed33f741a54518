"""The stock counts in the shop's files, as one array for each column and store."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.shop.directory import Store
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import last_days, positions
from tools.text.periods import Period


@dataclass(frozen=True)
class Shelves:
    """Each array follows the catalogue, with NaN for what is unknown."""

    row: Rows
    """The product's row in the inventory table, or -1 if the store does not stock it."""
    on_hand: Floats
    committed: Floats
    reorder_point: Floats
    order_up_to: Floats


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

    committed = np.nan_to_num(column("committed"))
    return Shelves(row, column("on_hand"), committed, column("reorder_point"), column("order_up_to"))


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

    def between(self, after: date, last: date) -> float:
        if self.last_day == date.max:
            return 0
        days, units = self._history
        return float(units[(days > np.datetime64(after)) & (days <= np.datetime64(last))].sum())

    @cached_property
    def _history(self) -> tuple[NDArray[np.datetime64], Floats]:
        sales = self.shop.sales
        rows = sales.rows([self.sku], self.shop.stores[self.store], sales.covered)
        return self.shop.tables.sales["date"].to_numpy()[rows], sales.units[rows]


@per_shop
def last_sales(shop: Shop) -> dict[str, date]:
    return {store: day.date() for store, day in last_days(shop.tables.sales).items()}


def is_recounted(before: Shop, after: Shop, store: Store) -> bool:
    """Whether an import gave new, undated figures for most of what the store sold in its last week."""
    if not (last := last_sales(after).get(store.id)):
        return False
    sales, now = after.sales, shelves(after, store.id)
    sold = np.unique(sales.product[sales.select(None, store, Period(last - timedelta(6), last))])
    rows = after.tables.inventory.take(now.row[sold][now.row[sold] >= 0])
    earlier = before.tables.inventory
    was = earlier[earlier["store"] == store.id].set_index("sku")["on_hand"].reindex(rows["sku"])
    is_new = rows["counted"].isna() & rows["on_hand"].notna() & (rows["on_hand"] != was.to_numpy())
    return bool(is_new.any() and is_new.mean() >= 0.5)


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
