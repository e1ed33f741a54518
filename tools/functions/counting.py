"""The inventory agent's functions on the stock ledger: correcting it, writing off, and explaining it."""

from dataclasses import dataclass, replace
from typing import Annotated

from tools.desk import Desk, Skus, StoreId, StoreOrAll, place, require_approver
from tools.errors import UnclearError
from tools.orders.book import OpenBook
from tools.orders.decisions import LONGEST_REASON
from tools.orders.drafts import MOST_UNITS
from tools.orders.ledger import LEFT_OUT, Entry, Kind
from tools.planning.balance import Balance
from tools.planning.explanations import doubt, movement
from tools.planning.stock import StockLevel
from tools.results import Result, Row
from tools.shop.counts import last_sales
from tools.text.markdown import bullets, day, escape, listed, number, paragraphs

Reason = Annotated[str, "Why, in the user's words"]


class RepeatedError(UnclearError):
    """A write-off may be one that has been made already."""


@dataclass(frozen=True)
class Account:
    """One shelf's stock, and how the ledger arrives at it."""

    level: StockLevel
    balance: Balance

    @property
    def shelf(self) -> str:
        return f"{self.level.product.label} {place(self.level.store)}"

    def remark(self) -> str:
        if self.balance.doubted:
            return doubt(self.balance)
        come = listed(
            [
                f"{number(units)} of {escape(id or 'an order with no number')}"
                for id, units in self.balance.arrived.items()
            ]
        )
        return come and f"The count already includes {come}, so booking those in will not add to it."


@dataclass(frozen=True)
class StockAccounts(Result):
    accounts: list[Account]

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._explained, self.accounts))

    def skus(self) -> list[str]:
        return list(dict.fromkeys(account.level.product.sku for account in self.accounts))

    def rows(self) -> list[Row]:
        return [
            {
                "sku": entry.sku,
                "store": account.level.store.id,
                "date": entry.day and entry.day.isoformat(),
                "what": str(entry.kind),
                "units": entry.units,
                "order": entry.order_id,
                "user": entry.user,
                "reason": entry.note,
            }
            for account in self.accounts
            for entry in [account.balance.count, *account.balance.since]
        ]

    @staticmethod
    def _explained(account: Account) -> str:
        count, since = account.balance.count, account.balance.since
        if account.level.on_hand is None:
            return f"{account.shelf}: there is no count, and nothing has been booked in."
        if count.units is None:
            start = "There is no count, so it starts from 0"
        elif count.note == LEFT_OUT:
            start = f"0, as it is {LEFT_OUT}"
        elif count.kind == Kind.COUNTED:
            start = f"{number(count.units)} {movement(count)}"
        else:
            dated = f"counted on {day(count.day)}" if count.day else "which gives no date"
            start = f"{number(count.units)} in the stock file, {dated}"
        moves = [f"{'+' if (x.units or 0) > 0 else ''}{number(x.units)} {movement(x)}" for x in since]
        return paragraphs(
            f"{account.shelf}: **{number(account.level.on_hand)} on hand**.",
            bullets([start, *moves]),
            account.remark(),
            "" if since or account.balance.doubted else "Nothing has been booked in or out since.",
            "Sales come off with the next count.",
        )


def explain_stock(desk: Desk, skus: Skus, store: StoreOrAll = "") -> StockAccounts:
    """Show why a product's stock is what it is: its last count, and the movements since."""
    stock, products = desk.stock(), desk.shop.catalogue.each(skus)
    return StockAccounts(
        [
            Account(stock.level(product, each), stock.balance(product.sku, each.id))
            for product in products
            for each in desk.stores(store)
        ]
    )


def doubts(desk: Desk, store: str = "") -> list[Account]:
    """The shelves whose stock the files leave open."""
    stock = desk.stock()
    return [
        Account(stock.level(desk.shop.catalogue[sku], each), balance)
        for each in desk.stores(store)
        for sku, balance in stock.balances(each.id).items()
        if balance.doubted
    ]


@dataclass(frozen=True)
class StockChange(Result):
    what: str
    reason: str
    before: list[StockLevel]
    after: list[Account]

    writes = True

    def to_markdown(self) -> str:
        said = [
            f"**{self.what}**: {new.shelf} now has **{number(new.level.on_hand)} on hand**, in place of "
            f"{'no count' if old.on_hand is None else number(old.on_hand)}. {new.remark()}".strip()
            for old, new in zip(self.before, self.after, strict=True)
        ]
        why = f"The reason on record is “{escape(self.reason)}”. " if self.reason else ""
        return paragraphs(*said, f"{why}Your till was not changed, so enter it there too.")

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.before]


def correct_stock(
    desk: Desk,
    skus: Skus,
    quantity: Annotated[float, "The units on the shelf now"],
    store: StoreId = "",
    reason: Reason = "",
) -> StockChange:
    """Record a count that a person has just made, in place of the stock figure."""
    with desk.book.changing() as book:
        levels, stock = _shelves(desk, book, skus, quantity, store, reason), desk.stock(book)
        for level in levels:
            sku, where = level.product.sku, level.store.id
            if not any(entry.is_count for entry in stock.entries(where).get(sku, [])):
                book.enter([stock.filed_count(sku, where)])
            # A count that answers a question settles that what is still on order has not come.
            orders = [] if level.is_doubted else list(stock.due(where).get(sku, {}))
            count = Entry(Kind.COUNTED, sku, where, quantity, desk.user, note=reason or None)
            book.enter([replace(count, as_of=last_sales(desk.shop).get(where), open_orders=orders)])
        return _change(desk, book, "Count recorded", reason, levels)


def write_off(
    desk: Desk,
    skus: Skus,
    quantity: Annotated[float, "The units that were broken, spoilt or lost"],
    store: StoreId = "",
    reason: Reason = "",
) -> StockChange:
    """Take broken, spoilt or lost units off the stock."""
    return write_off_once(desk, skus, quantity, store, reason, seen=None)


def last_write_off(desk: Desk) -> int:
    """What a form remembers, so that pressing its button again takes nothing more off."""
    with desk.book.reading() as book:
        return book.ledger.last_id(Kind.WRITE_OFF)


def write_off_once(
    desk: Desk, skus: list[str], quantity: float, store: str, reason: str, seen: int | None
) -> StockChange:
    """Refuse if one of these shelves has a later write-off than the one that was `seen`."""
    if quantity == 0:
        raise UnclearError("How many should I write off?")
    with desk.book.changing() as book:
        levels = _shelves(desk, book, skus, quantity, store, reason)
        for level in levels:
            sku, where = level.product.sku, level.store
            earlier = book.ledger.entries(kind=Kind.WRITE_OFF, sku=sku, store=where.id)
            if seen is not None and earlier and (last := earlier[-1]).id > seen:
                raise RepeatedError(
                    f"{level.product.label} {place(where)} already has {number(-(last.units or 0))} "
                    f"{movement(last)}, so I wrote nothing more off. If more were lost, enter them again."
                )
            if quantity > (level.on_hand or 0):
                held = "no count" if level.on_hand is None else f"only {number(level.on_hand)} on hand"
                raise UnclearError(
                    f"{level.product.label} has {held} {place(where)}, so I wrote nothing off. "
                    "If that is wrong, tell me how many you counted."
                )
            book.enter([Entry(Kind.WRITE_OFF, sku, where.id, -quantity, desk.user, note=reason or None)])
        return _change(desk, book, f"Wrote off {number(quantity)}", reason, levels)


def _shelves(
    desk: Desk, book: OpenBook, skus: list[str], quantity: float, store: str, reason: str
) -> list[StockLevel]:
    require_approver(desk)
    if not 0 <= quantity <= MOST_UNITS:
        raise UnclearError(f"Give a number of units from 0 to {MOST_UNITS:,}.")
    if len(reason) > LONGEST_REASON:
        raise UnclearError(f"A reason may have {LONGEST_REASON} characters.")
    if not (where := desk.store_or_all(store)):
        raise UnclearError("Which store is that at? Stock is changed at one store at a time.")
    if book.of_shop("snapshot") != desk.shop.version:
        raise UnclearError("New files have just been imported, so nothing was changed. Say it again.")
    return [desk.stock(book).level(product, where) for product in desk.shop.catalogue.each(skus)]


def _change(desk: Desk, book: OpenBook, what: str, reason: str, before: list[StockLevel]) -> StockChange:
    stock = desk.stock(book)
    after = [
        Account(stock.level(x.product, x.store), stock.balance(x.product.sku, x.store.id)) for x in before
    ]
    return StockChange(what, reason, before, after)
