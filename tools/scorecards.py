"""How each supplier has really delivered."""

from dataclasses import dataclass

import pandas as pd

from tools.order_history import shipments
from tools.shop import Shop, per_shop

FEWEST_DELIVERIES = 5
YEAR = pd.Timedelta(days=365)
MISTYPED_BEYOND_DAYS = 180


@dataclass(frozen=True)
class LeadTime:
    mean_days: float
    sd_days: float
    deliveries: int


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
