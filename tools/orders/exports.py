"""Tables and orders as files for people to open, print and send."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path

import pandas as pd
from jinja2 import Template

from tools.orders.order import Line, Order
from tools.results import Row
from tools.shop.shop import Shop
from tools.text.markdown import day, unit_cost
from tools.text.spreadsheets import as_csv

_PRINTABLE = Path(__file__).with_name("purchase_order.html")
_ORDER_COLUMNS: dict[str, Callable[[Order, Line], object]] = {
    "po": lambda order, _: order.id,
    "status": lambda order, _: str(order.status),
    "supplier_id": lambda order, _: order.supplier_id,
    "store": lambda order, _: order.store,
    "sku": lambda _, line: line.sku,
    "name": lambda _, line: line.name,
    "quantity": lambda _, line: line.quantity,
    "packs": lambda _, line: line.packs,
    "cost": lambda _, line: line.cost,
    "from_store": lambda order, _: order.sender,
    "quantity_received": lambda _, line: line.received,
    "unit_cost": lambda _, line: line.unit_cost,
}


def orders_csv(orders: Iterable[Order]) -> str:
    table = pd.DataFrame(order_rows(orders), columns=list(_ORDER_COLUMNS))
    return as_csv(table.assign(cost=table["cost"].map("{:.2f}".format, na_action="ignore")))


def order_rows(orders: Iterable[Order]) -> list[Row]:
    return [
        {name: cell(order, line) for name, cell in _ORDER_COLUMNS.items()}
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
        unit_cost=partial(unit_cost, currency=shop.tables.currency),
        day=day,
        today=date.today(),
    )
