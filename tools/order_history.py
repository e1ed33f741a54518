"""The purchase orders in the shop's files, with what every measure of a supplier needs."""

import pandas as pd

from tools.shop import Shop, per_shop
from tools.tables import positions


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
