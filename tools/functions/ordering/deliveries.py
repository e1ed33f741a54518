"""The orders that are on their way."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated

from tools.desk import (
    ALL_STORES,
    Count,
    Desk,
    OnlySkus,
    OnlySupplier,
    OrderId,
    StoreOrAll,
    place,
    require_approver,
)
from tools.errors import OrderError, UnclearError
from tools.functions.ordering.drafting import MOST_DRAFTS
from tools.functions.settings.settled import Settled, settled
from tools.orders.drafts import LONGEST_WAIT, present_day
from tools.orders.exports import order_rows
from tools.orders.order import Event, Line, Order, Status
from tools.orders.worklists import lines_due, order_or_purchase
from tools.planning.overrides import Override
from tools.planning.overriding import change
from tools.planning.stock import line_key
from tools.query.asking import Where, pick
from tools.query.grid.periods import promised_in
from tools.results import Result, Row
from tools.shop.directory import Store
from tools.shop.purchases import Purchase
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, day, escape, listed, number, paragraphs, table
from tools.text.periods import future

MOST_ORDER_LINES = 25

OnlyStore = Annotated[str, "Only if the user named a store"]


@dataclass(frozen=True)
class OpenOrders(Result):
    shop: Shop
    scope: str
    """Which products, supplier and store were asked about."""
    is_one_store: bool
    drafts: list[Order] | None
    """None when only what is late was asked for."""
    incoming: list[Purchase]
    asked_skus: list[str]
    count: int
    late_elsewhere: int

    goes_stale = True

    def to_markdown(self) -> str:
        units, lines = sum(each.still_due for each in self.incoming), counted(len(self.incoming), "line")
        shown = table(
            [self._cells(each) for each in self.incoming[: max(self.count, 1)]], total=len(self.incoming)
        )
        if self.shop.tables.purchase_orders.empty:
            shown = paragraphs(shown, "The files have no purchase orders, so only those made here count.")
        if self.drafts is None:
            late = f"**{lines} overdue**{self.scope} on {day(self.shop.today)}"
            late += f", with {counted(units, 'unit')} still due."
            if self.late_elsewhere:
                others = counted(self.late_elsewhere, "line")
                late += f" The other stores have {others} overdue; ask about all stores to see them."
            return paragraphs(late, shown)
        overdue = sum(purchase.is_overdue(self.shop.today) for purchase in self.incoming)
        return paragraphs(
            f"**{counted(units, 'unit')} on order**{self.scope}, on {lines}; {overdue:,} overdue.",
            f"**{counted(len(self.drafts), 'draft')} waiting for approval.**",
            bullets(f"{draft.id}: {draft.summary(self.shop)}" for draft in self.drafts[:MOST_DRAFTS]),
            "`shelftalk orders list` and the Orders tab show them all." if self.drafts[MOST_DRAFTS:] else "",
            shown,
        )

    def skus(self) -> list[str]:
        return self.asked_skus

    def rows(self) -> Iterator[Row]:
        for each in self.incoming:
            yield {
                "po": each.po,
                "supplier_id": each.supplier_id,
                "sku": each.sku,
                "store": each.store,
                "still_due": each.still_due,
                "promised": each.promised and each.promised.isoformat(),
                "is_revised": each.is_revised,
            }

    def _cells(self, purchase: Purchase) -> dict[str, str]:
        shop = self.shop
        product = shop.catalogue.products.get(purchase.sku)
        label = product.label if product else escape(purchase.sku)
        promised = day(purchase.promised) if purchase.promised else ""
        promised += " (your setting)" if purchase.is_revised else ""
        if purchase.promised and purchase.is_overdue(shop.today):
            promised += f" ({counted((shop.today - purchase.promised).days, 'day')} overdue)"
        return {
            "Order": escape(purchase.po or ""),
            "Product": "" if len(self.asked_skus) == 1 else label,
            "Supplier": shop.suppliers.label(purchase.supplier_id) if purchase.supplier_id else "",
            "Store": "" if self.is_one_store else shop.stores.label(purchase.store),
            "Still due": number(purchase.still_due),
            "Promised": promised,
        }


def list_orders(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    supplier: OnlySupplier = "",
    only_late: Annotated[bool, "True for only what is overdue"] = False,
    count: Count = 10,
    where: Where = None,
    period: Annotated[str, "Only what is promised for these days, e.g. 'next week'"] = "",
) -> OpenOrders:
    """List open or overdue purchase orders, and waiting drafts."""
    shop = desk.shop
    at = desk.store_or_all(store) if store or not supplier else None
    source = shop.suppliers.one(supplier) if supplier else None
    products = shop.catalogue.each(skus) if skus else []
    wanted = [product.sku for product in products]
    # What is late elsewhere is counted too, so the filters are then put to every store.
    picked = pick(desk, where, at.id if at and not only_late else ALL_STORES)
    days = promised_in(period, shop.today) if period else None

    def is_wanted(order: Order | Purchase, sku: str) -> bool:
        usual = product.supplier_id if (product := shop.catalogue.products.get(sku)) else None
        is_asked = (not source or source.id == (order.supplier_id or usual)) and (not wanted or sku in wanted)
        return is_asked and picked.has(sku, order.store)

    def coming(store: Store | None) -> list[Purchase]:
        return [
            each
            for each in stock.all_incoming(store)
            if is_wanted(each, each.sku) and (not only_late or each.is_overdue(shop.today))
            if not days or (each.promised and days.first <= each.promised <= days.last)
        ]

    with desk.book.reading() as book:
        stock = desk.stock(book)
        pending = [] if only_late else book.orders(Status.PENDING, store=at.id if at else None)
    drafts = [draft for draft in pending if any(is_wanted(draft, line.sku) for line in draft.lines)]
    incoming = sorted(coming(at), key=lambda purchase: purchase.promised or date.max)
    elsewhere = sum(len(coming(each)) for each in shop.stores if each != at) if only_late and at else 0
    scope = f" of {', '.join(product.label for product in products)}" if products else ""
    scope += f"{f' from {source.label}' if source else ''} {place(at)}{picked.words}"
    scope += f", promised for {days}" if days else ""
    return OpenOrders(
        shop, scope, bool(at), None if only_late else drafts, incoming, wanted, count, elsewhere
    )


@dataclass(frozen=True)
class OrderState(Result):
    shop: Shop
    order: Order
    latest: Event | None
    """None for an order that only the files hold."""
    revised: list[Purchase]
    """Its open lines that have a buyer's arrival date."""

    def to_markdown(self) -> str:
        order, latest = self.order, self.latest
        rest = len(order.lines) - MOST_ORDER_LINES
        return paragraphs(
            order.standing(self.shop) if latest else self._as_filed(),
            bullets(_progress(order, line) for line in order.lines[:MOST_ORDER_LINES]),
            f"And {counted(rest, 'more line')}." if rest > 0 else "",
            f"You now expect {counted(len(self.revised), 'line')} {_dates(self.revised)}."
            if self.revised
            else "",
            _last_change(latest) if latest else "",
        )

    def _as_filed(self) -> str:
        order = self.order
        state = "still open" if order.status == Status.APPROVED else "delivered"
        promised = f" It was promised for {day(order.expected)}." if order.expected else ""
        return (
            f"**{escape(order.id)} is {state}**, as the files have it: {order.summary(self.shop)}.{promised}"
        )

    def skus(self) -> list[str]:
        return [line.sku for line in self.order.lines]

    def rows(self) -> list[Row]:
        return order_rows([self.order])


def _progress(order: Order, line: Line) -> str:
    arrived = f", {number(line.received)} received" if line.received else ""
    return f"{number(line.quantity)} × {line.label}{arrived}{'' if order.store else f': {line.reason}'}"


def _last_change(event: Event) -> str:
    why = f": “{escape(event.note)}”" if event.note else "."
    return f"Last changed by {escape(event.user)} on {day(event.at)}{why}"


def show_order(desk: Desk, order: OrderId) -> OrderState:
    """Show one order, made here or in the files, and its state."""
    found = named_order(desk, order)
    with desk.book.reading() as book:
        latest = book.events(found)[-1] if found.number else None
    return OrderState(desk.shop, found, latest, [x for x in lines_due(desk, found) if x.is_revised])


def named_order(desk: Desk, id: str) -> Order:
    try:
        return order_or_purchase(desk, id)
    except OrderError as error:
        raise UnclearError(str(error)) from None


def open_lines(
    desk: Desk, order: str, skus: list[str] | None, supplier: str, store: str
) -> tuple[list[Purchase], str]:
    """What suppliers owe one store or any, each line with its supplier, and the words that say which."""
    shop, id = desk.shop, named_order(desk, order).id if order else None
    source = shop.suppliers.one(supplier) if supplier else None
    products = shop.catalogue.each(skus) if skus else []
    at = desk.store_or_all(store) if store else None
    with desk.book.reading() as book:
        stock, transfers = desk.stock(book), {x.id for x in book.orders(Status.APPROVED) if x.sender}
    lines = [
        replace(each, supplier_id=each.supplier_id or (product.supplier_id if product else None))
        for each in stock.all_incoming(at)
        for product in [shop.catalogue.products.get(each.sku)]
        if each.order_id not in transfers and id in (None, each.order_id)
        if not products or product in products
    ]
    words = f" of {listed([product.label for product in products], 'or')}" if products else ""
    words += (f" from {source.label}" if source else "") + (f" on {escape(id)}" if id else "")
    words += f" for {at.label}" if at else ""
    return [each for each in lines if not source or each.supplier_id == source.id], words


def revise_arrival(
    desk: Desk,
    period: Annotated[str, "When it will now arrive, e.g. '20 March'"] = "",
    order: OrderId = "",
    skus: OnlySkus = None,
    supplier: OnlySupplier = "",
    delay_days: Annotated[float | None, "Days later than it was due; negative for sooner"] = None,
    reset: Annotated[bool, "True goes back to the order's own date"] = False,
    store: OnlyStore = "",
) -> Settled:
    """Keep the day on which an open order, or some of its lines, will now arrive."""
    require_approver(desk)
    if [bool(period), delay_days is not None, reset].count(True) != 1:
        raise UnclearError("Give the day on which it will arrive, or how many days late it will be.")
    lines, words = open_lines(desk, order, skus, supplier, store)
    lines = [each for each in lines if each.is_revised or not reset]
    if not lines:
        lack = "has an arrival date that you set" if reset else "is still to come"
        raise UnclearError(f"Nothing{words} {lack}, so nothing was changed.")
    _check_one_order(desk.shop, lines)
    days = {} if reset else {line_key(x): _arrival(desk.shop, x, period, delay_days) for x in lines}
    new = [
        Override("arrival", sku, receiver, first_day=when, user=desk.user, other=id)
        for (id, sku, receiver), when in days.items()
    ]
    with desk.book.changing() as book:
        keys, kept = set(map(line_key, lines)), book.inputs.overrides()
        change(
            desk, book, [x for x in kept if x.name == "arrival" and (x.other, x.sku, x.store) in keys], new
        )
    now = [each for each in open_lines(desk, order, skus, supplier, store)[0] if line_key(each) in keys]
    what = desk.shop.catalogue.label(lines[0].sku) if len(lines) == 1 else counted(len(lines), "line")
    text = (
        f"{_named(desk.shop, lines[0])}: {what} {'is' if len(lines) == 1 else 'are'} now expected "
        f"**{_dates(now)}**, and not {_dates(lines)}. Lateness and the risk of running out count from that."
    )
    return settled(desk.shop, text, (each.sku for each in lines))


def _check_one_order(shop: Shop, lines: list[Purchase]) -> None:
    orders = {each.order_id: each for each in sorted(lines, key=lambda x: x.promised or date.max)}
    if len(orders) > 1:
        offered = [f"{_named(shop, each)}, due {_dates([each])}" for each in orders.values()]
        question = f"{len(orders):,} open orders fit, so nothing was changed. Which order is it?"
        raise UnclearError(paragraphs(question, bullets(offered[:MOST_DRAFTS])))


def _arrival(shop: Shop, line: Purchase, period: str, delay_days: float | None) -> date:
    today = present_day(shop)
    if delay_days is None:
        when = future(period, today).last
    elif not line.promised:
        raise UnclearError(f"{_named(shop, line)} has no promised day. On which day will it arrive?")
    elif abs(delay_days) <= LONGEST_WAIT.days:
        # "Another week" is said of an overdue line, and counts from now.
        when = (max(line.promised, today) if delay_days > 0 else line.promised) + timedelta(round(delay_days))
    else:
        raise UnclearError("I can move a delivery by up to a year.")
    if not shop.today <= when <= today + LONGEST_WAIT:
        raise UnclearError(f"An arrival must be within a year from {day(shop.today)}, and not {day(when)}.")
    return when


def _named(shop: Shop, line: Purchase) -> str:
    receiver = f" for {shop.stores.label(line.store)}" if line.store else ""
    return f"{escape(line.po or 'An order')} from {shop.suppliers.label(line.supplier_id)}{receiver}"


def _dates(lines: list[Purchase]) -> str:
    days = sorted({each.promised for each in lines if each.promised})
    return f"on {listed(list(map(day, days)))}" if days else "on an unknown day"
