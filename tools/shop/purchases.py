"""The purchase orders in the shop's files: what is still due, and how long deliveries took."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

import pandas as pd

from tools.shop.shop import Shop, per_shop
from tools.shop.tables import positions, records

FEWEST_DELIVERIES = 5
YEAR = pd.Timedelta(days=365)
MISTYPED_BEYOND_DAYS = 180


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
    is_revised: bool = False
    """Whether `promised` is a buyer's later word, and not the order's own date."""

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


@dataclass(frozen=True)
class LeadTime:
    mean_days: float
    sd_days: float
    deliveries: int


@per_shop
def order_lines(shop: Shop) -> pd.DataFrame:
    """Each line, with its `product` row. A line that names no supplier takes its product's."""
    lines, products = shop.tables.purchase_orders, shop.tables.products
    product = positions(lines["sku"], products["sku"])
    usual = products["supplier_id"].iloc[product].set_axis(lines.index)
    return lines.assign(product=product, supplier_id=lines["supplier_id"].fillna(usual))


@per_shop
def verdicts(shop: Shop) -> pd.DataFrame:
    """For each line, 1 or 0 for `late` and `in_full`. NaN if it has not come, or lacks that date or count."""
    lines = shop.tables.purchase_orders
    came, promised, count = lines["received"], lines["promised"], lines["quantity_received"]
    late, in_full = (came > promised).astype(float), (count >= lines["quantity"]).astype(float)
    is_counted = count.notna() & lines["quantity"].notna()
    return pd.DataFrame({"late": late.where(promised.notna()), "in_full": in_full.where(is_counted)}).where(
        came.notna(), axis=0
    )


@per_shop
def shipments(shop: Shop) -> pd.DataFrame:
    """`supplier_id`, `received` and the lead time in `days`.

    Lines that were ordered together and came together are one observation, however many they are.
    """
    lines = order_lines(shop)[["supplier_id", "po", "store", "ordered", "received"]]
    arrived = lines[lines["received"] >= lines["ordered"]].drop_duplicates()
    return arrived[["supplier_id", "received"]].assign(
        days=(arrived["received"] - arrived["ordered"]).dt.days
    )


@per_shop
def lead_times(shop: Shop) -> dict[str, LeadTime]:
    """Days from order to receipt in the past year, by supplier id, where there are enough deliveries."""
    recent = shipments(shop)
    recent = recent[recent["received"] > pd.Timestamp(shop.today) - YEAR]
    # One mistyped year would otherwise add months of safety stock.
    usual = recent.groupby("supplier_id")["days"].transform("median")
    believable = recent[recent["days"] <= usual + MISTYPED_BEYOND_DAYS]
    figures = believable.groupby("supplier_id")["days"].agg(["mean", "std", "size"])
    return {
        supplier_id: LeadTime(mean, sd, count)
        for supplier_id, mean, sd, count in figures.itertuples()
        if count >= FEWEST_DELIVERIES
    }
