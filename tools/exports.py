"""Tables and orders as files for people to open, print and send."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

import pandas as pd
from jinja2 import Template

from tools.markdown import day
from tools.orders import Order
from tools.results import Row
from tools.shop import Shop

_FORMULA_START = r"^([=+@\t\r-])"
_PRINTABLE = Path(__file__).with_name("purchase_order.html")


def as_csv(table: pd.DataFrame) -> str:
    """CSV that is safe to open in a spreadsheet, which would run some text as a formula."""
    texts = table.select_dtypes(["str", "object"]).astype("str")
    quoted = {name: column.str.replace(_FORMULA_START, r"'\1", regex=True) for name, column in texts.items()}
    csv: str = table.assign(**quoted).to_csv(index=False, lineterminator="\n", float_format="%.12g")
    return csv


def orders_csv(orders: Iterable[Order]) -> str:
    table = pd.DataFrame(order_rows(orders))
    return as_csv(table.assign(cost=table["cost"].map("{:.2f}".format, na_action="ignore")))


def order_rows(orders: Iterable[Order]) -> list[Row]:
    return [
        {
            "po": order.id,
            "status": str(order.status),
            "supplier_id": order.supplier_id,
            "store": order.store,
            "sku": line.sku,
            "name": line.name,
            "quantity": line.quantity,
            "packs": line.packs,
            "cost": line.cost,
            "from_store": order.sender,
            "quantity_received": line.received,
        }
        for order in orders
        for line in order.lines
    ]


def printable(shop: Shop, order: Order) -> str:
    """A page that stands alone, with the supplier's contacts."""
    template: Template = Template(_PRINTABLE.read_text("utf-8"), autoescape=True)
    return template.render(
        order=order,
        supplier=shop.suppliers.get(order.supplier_id),
        store=shop.stores.get(order.store),
        sender=shop.stores.get(order.sender),
        money=shop.money,
        day=day,
        today=date.today(),
    )
