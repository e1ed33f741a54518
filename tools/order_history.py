"""The purchase orders in the shop's files, with what every measure of a supplier needs."""

from dataclasses import dataclass

import pandas as pd

from tools.shop import Shop, per_shop
from tools.tables import positions

FEWEST_DELIVERIES = 5
YEAR = pd.Timedelta(days=365)
MISTYPED_BEYOND_DAYS = 180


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
