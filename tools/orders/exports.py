"""Tables and orders as files for people to open, print and send."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pandas as pd
from jinja2 import Template

from tools.desk import Desk
from tools.orders.drafts import usual_arrival
from tools.orders.order import Line, Order, Status
from tools.results import Row
from tools.shop.tables import ONLY_STORE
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


def printable(desk: Desk, order: Order) -> str:
    """A page that stands alone, with the supplier's contacts."""
    shop = desk.shop
    template: Template = Template(_PRINTABLE.read_text("utf-8"), autoescape=True)
    return template.render(
        order=order,
        supplier=shop.suppliers.get(order.supplier_id),
        sender=shop.stores.get(order.sender),
        particulars=particulars(desk, order),
        is_named=bool(desk.business or order.sender),
        money=shop.money,
        unit_cost=partial(unit_cost, currency=shop.tables.currency),
    )


def particulars(desk: Desk, order: Order) -> dict[str, list[str]]:
    """What a supplier must know besides the lines, as plain text under each heading."""
    shop, stock = desk.shop, desk.stock()
    store, supplier = shop.stores.get(order.store), shop.suppliers.get(order.supplier_id)
    with desk.book.reading() as book:
        events = [] if order.reference else book.events(order)
    approval = next((event for event in events if event.status == Status.APPROVED), None)
    receiver = (
        "" if order.store == ONLY_STORE else f"{store.name if store else ''} (store {order.store})".strip()
    )
    is_draft = order.status == Status.PENDING
    required = order.required_by or (usual_arrival(stock, order) if is_draft else order.expected)
    free = next((x for x in stock.policy.thresholds(order.supplier_id) if x.name == "free_freight"), None)
    details: dict[str, list[str | None]] = {
        "Buyer": [buyer(desk, order.store), f"approved by {approval.user}" if approval else None],
        "Deliver to": [receiver or buyer(desk, order.store), store.address if store else None]
        if order.store
        else [],
        "Order date": [day(approval.at.astimezone()) if approval else None],
        "Date required": [day(required) if required else None],
        "Payment terms": [supplier.payment_terms if supplier else None],
        "Freight": [
            f"free, as the order is {shop.money(free.amount)} or more"
            if free and round(order.cost or 0, 2) >= free.amount
            else ""
        ],
    }
    return {
        heading: given
        for heading, lines in details.items()
        if (given := [line for line in lines if line])
        and not (order.sender and heading in ("Buyer", "Date required"))
    }


def buyer(desk: Desk, store_id: str) -> str:
    store = desk.shop.stores.get(store_id) or desk.home
    return desk.business or (store.name if store.name != store.id else desk.user)
