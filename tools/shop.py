"""One version of a shop's data, with the indexes that make questions about it quick."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, wraps
from pathlib import Path
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

import pandas as pd

from tools.catalogue import Catalogue
from tools.directory import Directory, Store, Supplier
from tools.errors import UnclearError
from tools.markdown import money
from tools.sales import Sales
from tools.tables import Tables, records

Value = TypeVar("Value")
Key = ParamSpec("Key")

_FILE_NEEDED = {
    "inventory": "a stock file, with the columns sku and on_hand",
    "sales": "a sales file, with the columns date, sku and units",
    "suppliers": "a suppliers file, or a supplier_id column in the products file",
    "documents": "a documents folder of Markdown, text or PDF files",
}


@dataclass(frozen=True)
class Shelf:
    """One row of the inventory table."""

    sku: str
    store: str
    on_hand: float | None = None
    committed: float | None = None
    aisle: str | None = None
    reorder_point: float | None = None
    order_up_to: float | None = None


@dataclass(frozen=True)
class Purchase:
    """One row of the purchase_orders table."""

    po: str | None
    supplier_id: str | None
    sku: str
    store: str | None
    quantity: float | None
    ordered: date | None = None
    promised: date | None = None
    received: date | None = None
    quantity_received: float | None = None

    @property
    def still_due(self) -> float:
        return 0 if self.received else max(0, (self.quantity or 0) - (self.quantity_received or 0))

    def is_overdue(self, today: date) -> bool:
        return self.still_due > 0 and self.promised is not None and self.promised < today


class Shop:
    def __init__(self, version: str, tables: Tables, indexes: Path) -> None:
        self.version = version
        self.tables = tables
        self.catalogue = Catalogue(tables.products)
        self.stores = Directory("store", records(tables.stores, Store))
        self.suppliers = Directory("supplier", records(tables.suppliers, Supplier))
        self.indexes = indexes
        """A folder for what is slow to derive and safe to lose."""
        self._derived: dict[Hashable, Any] = {}
        self._deriving: dict[Hashable, Lock] = {}
        self._shelves: dict[str, dict[str, Shelf]] = {}

    def require(self, table: str) -> None:
        if getattr(self.tables, table).empty:
            raise UnclearError(f"The shop's files can't answer that yet. It needs {_FILE_NEEDED[table]}.")

    def money(self, amount: float | None) -> str:
        return money(amount, self.tables.currency)

    @property
    def default_store(self) -> Store:
        return min(self.stores, key=lambda store: store.is_warehouse)

    @property
    def last_sale(self) -> date | None:
        return None if self.tables.sales.empty else self.sales.last_day

    @property
    def today(self) -> date:
        """The day that lateness counts from. An old export cannot say what has arrived since."""
        return self.last_sale or date.today()

    def shelves(self, store: str) -> dict[str, Shelf]:
        if store not in self._shelves:
            rows = self.tables.inventory[self.tables.inventory["store"] == store]
            self._shelves[store] = {shelf.sku: shelf for shelf in records(rows, Shelf)}
        return self._shelves[store]

    @cached_property
    def inventory_version(self) -> str:
        """Changes when the stock counts do, and not when another file does."""
        counts = self.tables.inventory[["sku", "store", "on_hand"]]
        return f"{pd.util.hash_pandas_object(counts, index=False).sum():x}"

    @cached_property
    def sales(self) -> Sales:
        self.require("sales")
        return Sales(self.tables)

    @cached_property
    def purchases(self) -> list[Purchase]:
        return records(self.tables.purchase_orders, Purchase)

    @cached_property
    def open_purchases(self) -> list[Purchase]:
        return [purchase for purchase in self.purchases if purchase.still_due]

    @cached_property
    def purchase_numbers(self) -> set[str]:
        return {purchase.po.upper() for purchase in self.purchases if purchase.po}

    @cached_property
    def still_due_by_line(self) -> dict[tuple[str, str], float]:
        """What the files say is still due, by order number and SKU."""
        due: dict[tuple[str, str], float] = defaultdict(float)
        for purchase in self.purchases:
            due[(purchase.po or "").upper(), purchase.sku] += purchase.still_due
        return dict(due)

    @cached_property
    def purchases_by_supplier(self) -> dict[str | None, list[Purchase]]:
        grouped = defaultdict(list)
        for purchase in self.purchases:
            grouped[purchase.supplier_id or self.catalogue[purchase.sku].supplier_id].append(purchase)
        return dict(grouped)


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
