"""Emails to suppliers, as files that a mail program opens ready to send. Shelftalk sends nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.policy import SMTP
from itertools import groupby
from os import PathLike
from pathlib import Path

from tools.desk import Desk
from tools.errors import ShelftalkError
from tools.orders.exports import buyer, orders_csv, particulars
from tools.orders.order import Line, Order
from tools.shop.directory import Supplier
from tools.shop.purchases import Purchase
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, day, harmless, number, paragraphs, unit_cost

_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")


@dataclass(frozen=True)
class Email:
    stem: str
    supplier: Supplier | None
    subject: str
    body: str
    attachments: dict[str, str] = field(default_factory=dict)
    """CSV text by file name."""

    @property
    def name(self) -> str:
        return f"{_file_name(self.stem)}.eml"

    @property
    def recipients(self) -> list[str]:
        written = (self.supplier and self.supplier.email) or ""
        return [address for address in _ADDRESS.findall(written) if address.isascii()]

    def eml(self) -> str:
        message = EmailMessage(SMTP.clone(cte_type="7bit"))
        if self.recipients:
            message["To"] = ", ".join(self.recipients)
        message["Subject"] = harmless(" ".join(self.subject.split()))
        # Outlook opens a message with this header as a draft.
        message["X-Unsent"] = "1"
        message.set_content(harmless(self.body))
        for name, text in self.attachments.items():
            message.add_attachment(f"\ufeff{text}", subtype="csv", filename=name)
        return message.as_string()

    def save(self, folder: str | PathLike[str] = ".") -> Path:
        path = Path(folder) / self.name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self.eml().encode())
        except OSError as error:
            raise ShelftalkError(f"{path} could not be written: {error.strerror}.") from error
        return path


def purchase_order(desk: Desk, order: Order) -> Email:
    shop, details = desk.shop, particulars(desk, order)
    supplier = shop.suppliers.get(order.supplier_id)
    body = paragraphs(
        _greeting(supplier),
        f"Please supply our purchase order {order.id}, and confirm the prices and the delivery date.",
        "\n".join(f"{heading}: {', '.join(lines)}" for heading, lines in details.items()),
        bullets(_ordered(shop, line) for line in order.lines),
        "" if order.cost is None else f"Total: {shop.money(order.cost)}",
        f"Please quote {order.id} on the delivery note and the invoice.",
        _signature(desk),
    )
    subject = " from ".join(filter(None, [f"Purchase order {order.id}", buyer(desk, order.store)]))
    return Email(order.id, supplier, subject, body, {f"{_file_name(order.id)}.csv": orders_csv([order])})


def chaser(desk: Desk, supplier_id: str | None, late: Sequence[Purchase]) -> Email:
    """Ask one supplier when its overdue lines will come."""
    shop, supplier = desk.shop, desk.shop.suppliers.get(supplier_id)

    def order_of(purchase: Purchase) -> str:
        store = shop.stores.get(purchase.store)
        name = f"Order {purchase.po}" if purchase.po else "An order with no number"
        return f"{name}, for {store.name}" if store and len(shop.stores) > 1 else name

    orders = [
        f"{heading}:\n{bullets(_owed(shop, each) for each in own)}"
        for heading, own in groupby(sorted(late, key=order_of), order_of)
    ]
    body = paragraphs(
        _greeting(supplier),
        f"Our records up to {day(shop.today)} show that these goods have not arrived.",
        *orders,
        "Please tell us when each line will be delivered, or if you can no longer supply it.",
        _signature(desk),
    )
    numbers = {each.po for each in late}
    which = (
        f"order {numbers.pop()}" if len(numbers) == 1 and all(numbers) else counted(len(late), "order line")
    )
    return Email(f"late-{supplier_id or 'orders'}", supplier, f"Overdue: {which}", body)


def _ordered(shop: Shop, line: Line) -> str:
    packs = f" ({counted(line.packs, 'pack')} of {line.pack_size})" if line.pack_size > 1 else ""
    price = f" at {unit_cost(line.unit_cost, shop.tables.currency)} = {shop.money(line.cost)}"
    return f"{line.sku}, {line.name}: {counted(line.quantity, 'unit')}{packs}{price if line.cost else ''}"


def _owed(shop: Shop, purchase: Purchase) -> str:
    product = shop.catalogue.products.get(purchase.sku)
    name = f"{purchase.sku}, {product.name}" if product else purchase.sku
    assert purchase.promised, "only a line with a date can be late"
    return f"{name}: {number(purchase.still_due)} still to come, due on {day(purchase.promised)}"


def _greeting(supplier: Supplier | None) -> str:
    return f"Dear {supplier.name}," if supplier else "Hello,"


def _signature(desk: Desk) -> str:
    return f"Thank you,\n{name}" if (name := buyer(desk, desk.home.id)) else "Thank you."


def _file_name(stem: str) -> str:
    return re.sub(r"[^\w-]+", "-", stem)[:100]
