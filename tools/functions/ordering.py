"""The inventory agent's functions on orders and transfers. A draft buys nothing until it is approved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from tools.desk import (
    Budget,
    Count,
    CoverDays,
    Desk,
    OnlyGroup,
    OnlySkus,
    OnlySupplier,
    Skus,
    StoreId,
    StoreOrAll,
    Until,
    place,
)
from tools.errors import OrderError, UnclearError
from tools.functions.buying import budget_cuts, transfers_instead
from tools.functions.lists import overrides_note, unchecked_note
from tools.orders.book import OpenBook
from tools.orders.drafts import (
    Outcome,
    check_may_change,
    check_quantity,
    computed,
    put_on_drafts,
    revised,
    stated,
    transferred,
)
from tools.orders.exports import order_rows
from tools.orders.order import Event, Line, Order, Status
from tools.orders.worklists import order_or_purchase
from tools.planning.explanations import Advice
from tools.planning.overrides import acknowledged
from tools.planning.replenishment import covering
from tools.planning.shortages import Listing, line_cost, to_buy
from tools.planning.transfers import Transfer, best_sender, transfers_for
from tools.query.asking import Where, pick
from tools.query.grid.periods import promised_in
from tools.results import Approval, RequestedLine, Result, Row
from tools.search.notices import recalls_on
from tools.shop.purchases import Purchase
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, day, escape, listed, number, paragraphs, table

MOST_EXPLAINED = 5
MOST_SHOWN = 15
MOST_LINES = 20_000
HALF_A_CENT = 0.005
NOTHING_DUE = "Nothing there is due for reorder, so I drafted nothing."

Sender = Annotated[str, "The sending store; omit for the best"]

MOST_DRAFTS = 10
MOST_ORDER_LINES = 25


@dataclass(frozen=True)
class Drafted(Result):
    shop: Shop
    outcomes: list[Outcome]
    drafts: list[tuple[Order, list[Line]]]
    """Each draft, with its lines that were asked for."""
    note: str = ""

    goes_stale = writes = True

    def to_markdown(self) -> str:
        if not self.drafts and not self.outcomes:
            return self.note
        recalls = recalls_on(self.shop, (each.stock.product for each in self.outcomes)).to_markdown()
        cuts = paragraphs(*(outcome.cut for outcome in self.outcomes))
        if len(self.outcomes) <= MOST_EXPLAINED:
            return paragraphs(cuts, *(outcome.to_markdown() for outcome in self.outcomes), self.note, recalls)
        rows = [
            {
                "Product": outcome.stock.product.label,
                "Store": escape(outcome.stock.store.id),
                "Position": number(outcome.stock.position),
                "Drafted": number(outcome.line.quantity) if outcome.line else "nothing",
            }
            for outcome in self.outcomes[:MOST_SHOWN]
        ]
        lines = sum(len(asked) for _, asked in self.drafts)
        rest = f"The drafts hold the other {lines - len(rows):,}." if lines > len(rows) else ""
        return paragraphs(
            cuts, f"**{counted(lines, 'line')} drafted.**", self.note, table(rows), rest, recalls
        )

    def skus(self) -> list[str]:
        return [outcome.stock.product.sku for outcome in self.outcomes]

    def approvals(self) -> list[Approval]:
        return [
            Approval(
                draft.id,
                draft.revision,
                [RequestedLine(line.sku, draft.store, int(line.quantity)) for line in asked],
                f"Draft **{draft.id}** waits for approval: {counted(len(draft.lines), 'line')} "
                f"from {draft.summary(self.shop)}.",
            )
            for draft, asked in self.drafts
        ]


def drafted(desk: Desk, book: OpenBook, wanted: Sequence[Outcome], note: str = "") -> Drafted:
    return Drafted(desk.shop, *put_on_drafts(desk, book, wanted), note)


def drafted_all(desk: Desk, book: OpenBook, wanted: Sequence[Outcome], note: str) -> Drafted:
    """Like `drafted`, for products that nobody named."""
    outcomes, drafts = put_on_drafts(desk, book, wanted, are_named=False)
    left_off = sum(bool(asked.line) and not each.line for asked, each in zip(wanted, outcomes, strict=True))
    kept = f"I left off {counted(left_off, 'line')} that an approver had dropped." if left_off else ""
    return Drafted(desk.shop, outcomes, drafts, paragraphs(note, kept))


def draft_reorder(
    desk: Desk,
    skus: Skus,
    store: StoreOrAll = "",
    quantity: Annotated[float | None, "Only if the user gave a number"] = None,
    in_packs: Annotated[bool, "True if that number counts packs or cases"] = False,
    on_top: Annotated[bool, "True to add it to what is already drafted"] = False,
    supplier: Annotated[str, "Only if the user named one"] = "",
    cover_days: CoverDays = None,
    until: Until = "",
) -> Drafted:
    """Draft a reorder for a person to approve, if one is due or the user gave a quantity."""
    if quantity is not None:
        check_quantity(quantity)
    products, stores = desk.shop.catalogue.each(skus), desk.stores(store)
    source = desk.shop.suppliers.one(supplier) if supplier else None
    if source and (other := next((p for p in products if p.supplier_id != source.id), None)):
        usual = desk.shop.suppliers.label(other.supplier_id)
        raise UnclearError(f"{other.label} comes from {usual}, not {source.label}, so I drafted nothing.")
    if quantity is None:
        desk.shop.require("inventory")
    elif len(stores) > 1:
        raise UnclearError(f"Which store are the {number(quantity)} for? Order for one store at a time.")
    with desk.book.changing() as book:
        advice = desk.advice(skus, store, book, covering(desk.shop, cover_days, until))
        if quantity is not None:
            drafts = book.orders(Status.PENDING, store=stores[0].id) if on_top else []
            waiting = {
                line.sku: line.quantity for draft in drafts if not draft.sender for line in draft.lines
            }
            wanted = [
                stated(each, quantity, in_packs, waiting.get(each.stock.product.sku, 0)) for each in advice
            ]
            return drafted(desk, book, wanted, _already_ordered(book, wanted))
        result = drafted(desk, book, list(map(computed, advice)), transfers_instead(desk, advice))
    if not result.drafts and not any(each.is_known for each in advice):
        raise UnclearError(f"{result.to_markdown()} Tell me how many to order.")
    return result


def _already_ordered(book: OpenBook, wanted: Sequence[Outcome]) -> str:
    """A stated quantity may be meant as a change to an order that has just been approved."""
    return paragraphs(
        *(
            f"**This is on top of {order.id}**, which is approved and still has {number(due)} of "
            f"{line.label} to come. To replace that order, cancel it; to keep only that, reject this draft."
            for order in book.orders(Status.APPROVED, store=wanted[0].stock.store.id)
            for outcome in wanted
            if not order.reference and (line := order.line(outcome.stock.product.sku))
            if (due := line.quantity if line.still_due is None else line.still_due)
        )
    )


def draft_due_reorders(
    desk: Desk,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    budget: Budget = None,
    where: Where = None,
    cover_days: CoverDays = None,
    until: Until = "",
) -> Drafted:
    """Draft reorders for every product that is due, for a person to approve."""
    picked, scenario = pick(desk, where, store), covering(desk.shop, cover_days, until)
    with desk.book.changing() as book:
        plans, words = picked.narrow(*desk.plans(store, group, supplier, book, scenario))
        kept, cut = to_buy(plans, budget)
        if len(kept) > MOST_LINES:
            raise UnclearError(
                f"{len(kept):,} lines are due, and I draft {MOST_LINES:,} at once. Name a store or supplier."
            )
        note = paragraphs(
            f"That is for products{words}." if where else "",
            budget_cuts(desk.shop, cut, budget) if kept or cut else NOTHING_DUE,
            unchecked_note(plans),
            overrides_note(plans),
        )
        result = drafted_all(desk, book, list(map(computed, kept)), note)
        if budget is None:
            return result
        skus = desk.range(group, supplier)[0]
        drafts = [draft for plan in plans for draft in book.orders(Status.PENDING, store=plan.store.id)]
        lines = [line for draft in drafts if not draft.sender for line in draft.lines if line.sku in skus]
        if (total := sum(line.cost or 0 for line in lines)) > budget + HALF_A_CENT:
            raise UnclearError(
                f"With the lines that already wait, the drafts would cost {desk.shop.money(total)}, so I "
                "changed nothing. Approve or reject the waiting drafts and ask again."
            )
        uncosted = sum(line.cost is None for line in lines)
        unknown = (
            f"The budget leaves out {counted(uncosted, 'waiting line')} with no cost." if uncosted else ""
        )
        return replace(result, note=paragraphs(result.note, unknown))


def drop_from_draft(desk: Desk, skus: Skus, store: StoreOrAll = "") -> Drafted:
    """Take products off the drafts that are waiting."""
    products = desk.shop.catalogue.each(skus)
    unwanted, drafts, notes = {product.sku for product in products}, [], []
    with desk.book.changing() as book:
        for draft in (d for each in desk.stores(store) for d in book.orders(Status.PENDING, store=each.id)):
            if dropped := [line.label for line in draft.lines if line.sku in unwanted]:
                check_may_change(desk, draft, unwanted & {line.sku for line in draft.lines})
                rest = [line for line in draft.lines if line.sku not in unwanted]
                after = revised(desk, book, draft, rest)
                drafts += [(after, list[Line]())] if rest else []
                emptied = "" if rest else " That was all of it, so it is cancelled."
                notes.append(f"**Dropped** {listed(dropped)} from {draft.id}.{emptied}")
    if not notes:
        names = listed([product.label for product in products], "or")
        raise UnclearError(f"No waiting draft {place(desk.store_or_all(store))} has {names}.")
    return Drafted(desk.shop, [], drafts, paragraphs(*notes))


@dataclass(frozen=True)
class Transfers(Result):
    where: str
    transfers: list[Transfer]
    due: int
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        if not self.due:
            return f"**No transfer is needed** {self.where}: no reorder is due."
        rows = [
            {
                "Product": transfer.advice.stock.product.label,
                "From": transfer.sender.label,
                "To": transfer.advice.stock.store.label,
                "Needed": number(transfer.advice.need),
                "Can send": number(transfer.units),
                "Sender can spare": number(transfer.spare),
            }
            for transfer in self.transfers[: max(self.count, 1)]
        ]
        return paragraphs(
            f"**{len(self.transfers):,} of the {counted(self.due, 'reorder')} due** {self.where} could come "
            "in whole or part from another store, which would stay covered. Nothing was drafted.",
            table(rows, total=len(self.transfers)),
            self._overrides(),
        )

    def _overrides(self) -> str:
        """Levels at both ends decide a transfer."""
        used = [
            override
            for each in self.transfers
            for plan in [each.advice.plan]
            for store in (plan.store, each.sender)
            for override in plan.stock.overrides.on(plan.rows[[each.advice.at]], store)
        ]
        return acknowledged(self.transfers[0].advice.plan.stock.shop, used) if used else ""

    def skus(self) -> list[str]:
        return [row["sku"] for row in self.rows()]

    def next_questions(self) -> list[str]:
        return ["Draft those transfers"] if self.transfers else []

    def rows(self) -> Iterator[Row]:
        for transfer in self.transfers:
            plan = transfer.advice.plan
            sku = plan.skus[transfer.advice.at]
            yield {
                "sku": sku,
                "from_store": transfer.sender.id,
                "store": plan.store.id,
                "quantity": transfer.units,
            }


def suggest_transfers(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    sender: Sender = "",
    count: Count = 10,
    where: Where = None,
) -> Transfers:
    """Show which reorders could come from the warehouse or another shop instead."""
    picked = pick(desk, where, store)
    needy = [x for x in _needy(desk, skus, store) if picked.has(x.plan.skus[x.at], x.plan.store.id)]
    found = list(transfers_for(desk.stock(), needy, desk.stores(sender or "all")))
    return Transfers(
        place(desk.store_or_all(store)) + picked.words, found, sum(bool(each.need) for each in needy), count
    )


def draft_transfer(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreId = "",
    sender: Sender = "",
    quantity: Annotated[float | None, "Only if the user gave a number"] = None,
    in_packs: Annotated[bool, "True if that number counts packs or cases"] = False,
) -> Drafted:
    """Draft a transfer to a store, for a person to approve."""
    source = desk.store_or_all(sender or "all")
    if source and source == desk.store_or_all(store):
        raise UnclearError(
            f"That is from {source.label} to itself. Say which store sends and which receives."
        )
    if quantity is not None:
        check_quantity(quantity)
        if not skus or not desk.store_or_all(store):
            raise UnclearError(f"Which product are the {number(quantity)}, and for which one store?")
    with desk.book.changing() as book:
        stock, needy = desk.stock(book), _needy(desk, skus, store, book)
        if not skus:
            found = transfers_for(stock, needy, desk.stores(sender or "all"))
            wanted = [transferred(each.advice, each.sender, None, each.units) for each in found]
            return drafted_all(
                desk, book, wanted, "" if wanted else "No due product can come from another store."
            )
        asked = [quantity and (each.in_units(quantity) if in_packs else quantity) for each in needy]
        return drafted(
            desk,
            book,
            [
                transferred(each, source or best_sender(each, units or each.need), units)
                for each, units in zip(needy, asked, strict=True)
            ],
        )


def _needy(desk: Desk, skus: list[str] | None, store: str, book: OpenBook | None = None) -> list[Advice]:
    if len(desk.shop.stores) < 2:
        raise UnclearError("The files name one store, so there is nowhere to transfer from.")
    desk.shop.require("inventory")
    if skus:
        return desk.advice(skus, store, book)
    # A warehouse is filled by suppliers, not by the shops.
    plans = desk.plans(store, book=book)[0]
    return list(
        Listing.of(plans, lambda plan: (plan.need > 0) & (not plan.store.is_warehouse)).most_first(line_cost)
    )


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
            return paragraphs(f"{late}, with {counted(units, 'unit')} still due.", shown)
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
            }

    def _cells(self, purchase: Purchase) -> dict[str, str]:
        shop = self.shop
        product = shop.catalogue.products.get(purchase.sku)
        promised = day(purchase.promised) if purchase.promised else ""
        if purchase.promised and purchase.is_overdue(shop.today):
            promised += f" ({counted((shop.today - purchase.promised).days, 'day')} overdue)"
        return {
            "Order": escape(purchase.po or ""),
            "Product": product.label if product else escape(purchase.sku),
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
    picked, days = (
        pick(desk, where, at.id if at else "all"),
        promised_in(period, shop.today) if period else None,
    )

    def is_wanted(order: Order | Purchase, sku: str) -> bool:
        usual = product.supplier_id if (product := shop.catalogue.products.get(sku)) else None
        is_asked = (not source or source.id == (order.supplier_id or usual)) and (not wanted or sku in wanted)
        return is_asked and picked.has(sku, order.store)

    with desk.book.reading() as book:
        stock = desk.stock(book)
        pending = [] if only_late else book.orders(Status.PENDING, store=at.id if at else None)
    drafts = [draft for draft in pending if any(is_wanted(draft, line.sku) for line in draft.lines)]
    incoming = [
        purchase
        for id in ([at.id] if at else [*(each.id for each in shop.stores), None])
        for purchase in stock.incoming(id)
        if is_wanted(purchase, purchase.sku) and (not only_late or purchase.is_overdue(shop.today))
    ]
    if days:
        incoming = [each for each in incoming if each.promised and days.first <= each.promised <= days.last]
    incoming.sort(key=lambda purchase: purchase.promised or date.max)
    scope = f" of {', '.join(product.label for product in products)}" if products else ""
    scope += f"{f' from {source.label}' if source else ''} {place(at)}{picked.words}"
    scope += f", promised for {days}" if days else ""
    return OpenOrders(shop, scope, bool(at), None if only_late else drafts, incoming, wanted, count)


@dataclass(frozen=True)
class OrderState(Result):
    shop: Shop
    order: Order
    latest: Event | None
    """None for an order that only the files hold."""

    def to_markdown(self) -> str:
        order, latest = self.order, self.latest
        rest = len(order.lines) - MOST_ORDER_LINES
        return paragraphs(
            order.standing(self.shop) if latest else self._as_filed(),
            bullets(_progress(order, line) for line in order.lines[:MOST_ORDER_LINES]),
            f"And {counted(rest, 'more line')}." if rest > 0 else "",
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


def show_order(desk: Desk, order: Annotated[str, "Order number, e.g. ST-0001"]) -> OrderState:
    """Show one order, made here or in the files, and its state."""
    try:
        found = order_or_purchase(desk, order)
    except OrderError as error:
        raise UnclearError(str(error)) from None
    with desk.book.reading() as book:
        return OrderState(desk.shop, found, book.events(found)[-1] if found.number else None)
