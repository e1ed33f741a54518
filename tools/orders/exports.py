"""Tables and orders as files for people to open, print and send."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pandas as pd

from tools.desk import Desk
from tools.orders.drafts import usual_arrival
from tools.orders.order import Line, Order, Status
from tools.results import Row
from tools.shop.tables import ONLY_STORE
from tools.text.markdown import day, unit_cost
from tools.text.spreadsheets import as_csv
from tools.users import DEFAULT_USER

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
    from jinja2 import Template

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
    details = {"Deliver to": _destination(desk, order.store)}
    if order.sender:
        return details
    with desk.book.reading() as book:
        events = [] if order.reference else book.events(order)
    details = {"Buyer": list(filter(None, [buyer(desk, order.store)]))} | details
    if approval := next((event for event in events if event.status == Status.APPROVED), None):
        details["Buyer"] += [f"approved by {approval.user}"] if _person(approval.user) else []
        details["Order date"] = [day(approval.at.astimezone())]
    usual = usual_arrival(stock, order) if order.status == Status.PENDING else order.expected
    if required := order.required_by or usual:
        details["Date required"] = [day(required)]
    if (supplier := shop.suppliers.get(order.supplier_id)) and supplier.payment_terms:
        details["Payment terms"] = [supplier.payment_terms]
    free = stock.policy.threshold(order.supplier_id, "free_freight")
    if free and 0 < free.amount <= round(order.cost or 0, 2):
        details["Freight"] = [f"free, as the order is {shop.money(free.amount)} or more"]
    return {heading: lines for heading, lines in details.items() if lines}


def _destination(desk: Desk, id: str) -> list[str]:
    if not (store := desk.shop.stores.get(id)):
        return [f"store {id}"] if id else []
    name = desk.business if id == ONLY_STORE else store.plain_label
    return list(filter(None, [name, store.address]))


def buyer(desk: Desk, store_id: str) -> str:
    """Empty if neither the business, the store nor the person has a name."""
    store = desk.shop.stores.get(store_id) or desk.home
    return desk.business or (store.name if store.has_name else _person(desk.user))


def _person(user: str) -> str:
    return "" if user == DEFAULT_USER else user
