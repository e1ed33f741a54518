"""The purchase orders in the shop's files."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

import pandas as pd

from tools.shop import Shop, per_shop
from tools.tables import records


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
    def order_id(self) -> str:
        return (self.po or "").upper()

    @property
    def still_due(self) -> float:
        return 0 if self.received else max(0, (self.quantity or 0) - (self.quantity_received or 0))

    @property
    def delivered(self) -> float:
        """A line that is closed with no count is taken to have come in full."""
        if self.quantity_received is None and self.received:
            return self.quantity or 0
        return self.quantity_received or 0

    def is_overdue(self, today: date) -> bool:
        return self.still_due > 0 and self.promised is not None and self.promised < today


@per_shop
def open_purchases(shop: Shop) -> dict[str | None, list[Purchase]]:
    """The lines with units still due, by store."""
    table = shop.tables.purchase_orders
    by_store = defaultdict(list)
    for purchase in records(table[table["received"].isna()], Purchase):
        if purchase.still_due:
            by_store[purchase.store].append(purchase)
    return dict(by_store)


@per_shop
def open_numbers(shop: Shop) -> set[str]:
    return {purchase.order_id for own in open_purchases(shop).values() for purchase in own if purchase.po}


def purchases_numbered(shop: Shop, ids: Collection[str]) -> dict[tuple[str, str], list[Purchase]]:
    """The rows of these orders, by order and SKU."""
    by_line = defaultdict(list)
    if ids:
        for purchase in records(shop.tables.purchase_orders[_ids(shop).isin(ids)], Purchase):
            by_line[purchase.order_id, purchase.sku].append(purchase)
    return dict(by_line)


def purchases_of(shop: Shop, sku: str) -> list[Purchase]:
    table = shop.tables.purchase_orders
    return records(table[table["sku"] == sku], Purchase)


@per_shop
def _ids(shop: Shop) -> pd.Series:
    return shop.tables.purchase_orders["po"].str.upper()
