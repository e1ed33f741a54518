"""Emails to suppliers, for a person to download and send. The answer never shows an address."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from os import PathLike
from pathlib import Path

from tools.desk import Desk, OnlySupplier, OrderId
from tools.errors import UnclearError
from tools.functions.ordering.deliveries import OnlyStore, named_order, open_lines
from tools.orders.emails import Email, chaser, purchase_order
from tools.orders.order import Order, Status
from tools.planning.overrides import some_of
from tools.results import Result, Row
from tools.shop.purchases import Purchase
from tools.text.markdown import bullets, counted, day, escape, paragraphs

MOST_LISTED = 20


@dataclass(frozen=True)
class Emails(Result):
    emails: list[Email]
    text: str
    command: str = ""

    @property
    def unaddressed(self) -> str:
        names = [x.supplier.label if x.supplier else "the supplier" for x in self.emails if not x.recipients]
        return f"The files have no email address for {some_of(names)}, so type it in." if names else ""

    def to_markdown(self) -> str:
        if not self.emails:
            return self.text
        them = "them" if self.emails[1:] else "it"
        return paragraphs(
            self.text,
            self.unaddressed,
            f"Download {them} in the page, or with `shelftalk orders {self.command}`, and send {them} from "
            "your mail program. Shelftalk sends nothing.",
        )

    def save(self, folder: str | PathLike[str] = ".") -> list[Path]:
        """Write each email to a file ending in .eml."""
        return [each.save(folder) for each in self.emails]

    def rows(self) -> list[Row]:
        return [{"file": each.name, "subject": each.subject} for each in self.emails]

    def supplier_ids(self) -> list[str]:
        return [each.supplier.id for each in self.emails if each.supplier]


def order_email(
    desk: Desk, order: OrderId = "", supplier: OnlySupplier = "", store: OnlyStore = ""
) -> Emails:
    """Write an approved purchase order, by default the latest, as an email for a person to send."""
    found = named_order(desk, order) if order else _latest(desk, supplier, store)
    if found.sender:
        raise UnclearError(f"{found.id} is a transfer, so it has no supplier to write to. Print it instead.")
    if found.status != Status.APPROVED:
        way_on = " Approve it first." if found.status == Status.PENDING else ""
        raise UnclearError(f"{escape(found.id)} is {found.status}, so there is no order to send.{way_on}")
    text = f"**The email for {escape(found.id)} is ready**: {found.summary(desk.shop)}."
    if (receiver := desk.shop.stores.get(found.store)) and not receiver.address:
        text += " It has no delivery address, because the stores file gives none, so add that."
    return Emails([purchase_order(desk, found)], text, "email")


def _latest(desk: Desk, supplier: str, store: str) -> Order:
    """The purchase that was approved last, or else a draft that has yet to be."""
    source = desk.shop.suppliers.one(supplier) if supplier else None
    at = desk.store_or_all(store) if store else None
    with desk.book.reading() as book:

        def approved_at(order: Order) -> list[datetime]:
            return [each.at for each in book.events(order) if each.status == Status.APPROVED][:1]

        purchases = [
            each
            for each in book.orders(Status.APPROVED, Status.PENDING, store=at.id if at else None)
            if not (each.sender or each.reference) and (not source or each.supplier_id == source.id)
        ]
        if purchases:
            return max(purchases, key=approved_at)
    words = (f" from {source.label}" if source else "") + (f" for {at.label}" if at else "")
    raise UnclearError(f"No order{words} that was approved here is still open. Give an order's number.")


def chase_email(
    desk: Desk, supplier: OnlySupplier = "", order: OrderId = "", store: OnlyStore = ""
) -> Emails:
    """Write to each supplier that has overdue lines, for a person to send."""
    shop, (lines, words) = desk.shop, open_lines(desk, order, None, supplier, store)
    late: dict[str | None, list[Purchase]] = defaultdict(list)
    for each in lines:
        if each.is_overdue(shop.today):
            late[each.supplier_id].append(each)
    if not late:
        return Emails([], f"**Nothing{words} is overdue** on {day(shop.today)}, so I wrote no email.")
    listed = [
        f"{shop.suppliers.label(id)}: {counted(len(own), 'overdue line')} on "
        f"{counted(len({each.order_id for each in own}), 'order')}"
        for id, own in late.items()
    ]
    text = paragraphs(f"**{counted(len(late), 'email')} ready.**", bullets(listed[:MOST_LISTED]))
    return Emails([chaser(desk, id, own) for id, own in late.items()], text, "chase")
