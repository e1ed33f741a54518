"""One version of a shop's data, with the indexes that make questions about it quick."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date
from functools import cached_property, wraps
from pathlib import Path
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

from tools.errors import UnclearError
from tools.shop.catalogue import Catalogue
from tools.shop.directory import Directory, Store, Supplier
from tools.shop.sales import Sales
from tools.shop.tables import Tables, records
from tools.text.markdown import money

Value = TypeVar("Value")
Key = ParamSpec("Key")

_FILE_NEEDED = {
    "inventory": "a stock file, with the columns sku and on_hand",
    "sales": "a sales file, with the columns date, sku and units",
    "suppliers": "a suppliers file, or a supplier_id column in the products file",
    "documents": "a documents folder of Markdown, text or PDF files",
}


class Shop:
    def __init__(
        self,
        version: str,
        tables: Tables,
        indexes: Path,
        imported: date,
        others: Iterable["Shop"] = (),
        fits: Path | None = None,
    ) -> None:
        """Of the `others` that are open, one with the same products lends its catalogue."""
        self.version = version
        self.tables = tables
        self.imported = imported
        alike = (other.catalogue for other in others if other.tables.products.equals(tables.products))
        self.catalogue: Catalogue = next(alike, None) or Catalogue(tables.products)
        self.stores = Directory("store", records(tables.stores, Store))
        self.suppliers = Directory("supplier", records(tables.suppliers, Supplier))
        self.indexes = indexes
        """A folder for what is slow to derive and safe to lose."""
        self.fits = fits
        """The folder for fitted forecasts, if the tables are a snapshot in a home."""
        self._derived: dict[Hashable, Any] = {}
        self._deriving: dict[Hashable, Lock] = {}

    def require(self, table: str) -> None:
        if getattr(self.tables, table).empty:
            raise UnclearError(f"The shop's files can't answer that yet. It needs {_FILE_NEEDED[table]}.")

    def money(self, amount: float | None) -> str:
        return money(amount, self.tables.currency)

    @property
    def default_store(self) -> Store:
        return min(self.stores, key=lambda store: store.is_warehouse)

    def served_from(self, warehouse: Store) -> list[Store]:
        """The stores that name it. Where none names any, the only warehouse serves them all."""
        if any(store.served_by for store in self.stores):
            return [store for store in self.stores if store.served_by == warehouse.id]
        is_only = [store for store in self.stores if store.is_warehouse] == [warehouse]
        return [store for store in self.stores if is_only and store != warehouse]

    @property
    def last_sale(self) -> date | None:
        return None if self.tables.sales.empty else self.sales.last_day

    @property
    def today(self) -> date:
        """The day that lateness counts from. An old export cannot say what has arrived since."""
        return self.last_sale or date.today()

    @cached_property
    def is_active(self) -> NDArray[np.bool_]:
        """Whether each product is still bought, in the catalogue's order."""
        return np.asarray(self.tables.products["status"] != "discontinued")

    @cached_property
    def sales(self) -> Sales:
        self.require("sales")
        return Sales(self.tables)

    @cached_property
    def purchase_numbers(self) -> set[str]:
        return set(self.tables.purchase_orders["po"].dropna().str.upper().unique())


def per_shop(build: Callable[Concatenate[Shop, Key], Value]) -> Callable[Concatenate[Shop, Key], Value]:
    """Keep what a function derives from a shop for as long as that version of the shop is in use."""

    @wraps(build)
    def derived(shop: Shop, /, *arguments: Key.args, **keywords: Key.kwargs) -> Value:
        key = (build, arguments, *keywords.items())
        with shop._deriving.setdefault(key, Lock()):
            if key not in shop._derived:
                shop._derived[key] = build(shop, *arguments, **keywords)
        value: Value = shop._derived[key]
        return value

    return derived
