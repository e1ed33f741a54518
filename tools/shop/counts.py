"""The stock counts in the shop's files, as one array for each column and store."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import positions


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
    own = np.flatnonzero(inventory["store"] == store)
    row = np.full(len(shop.catalogue.products), -1)
    row[_products(shop)[own]] = own

    def column(name: str) -> Floats:
        values = np.full(len(row), np.nan)
        values[row >= 0] = inventory[name].to_numpy()[row[row >= 0]]
        return values

    committed = np.nan_to_num(column("committed"))
    return Shelves(row, column("on_hand"), committed, column("reorder_point"), column("order_up_to"))


@per_shop
def count_versions(shop: Shop) -> dict[str | None, str]:
    """For each store, and under None for them all, a hash that changes only when the counts do."""
    counts = shop.tables.inventory[["sku", "store", "on_hand"]]
    hashes = pd.util.hash_pandas_object(counts, index=False).to_numpy()
    rows: dict[str | None, Rows] = counts.groupby("store").indices | {None: np.arange(len(counts))}
    return {store: f"{hashes[own].sum():x}" for store, own in rows.items()}


def count_version(shop: Shop, store: str) -> str:
    versions = count_versions(shop)
    return versions.get(store, versions[None])


@per_shop
def _products(shop: Shop) -> NDArray[np.int32]:
    return positions(shop.tables.inventory["sku"], shop.tables.products["sku"])
