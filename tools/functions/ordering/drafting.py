"""Drafting purchases. A draft buys nothing until it is approved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from tools.desk import (
    Budget,
    CoverDays,
    Desk,
    OnlyGroup,
    OnlySupplier,
    Skus,
    StoreOrAll,
    Until,
    place,
)
from tools.errors import UnclearError
from tools.functions.buying import budget_cuts, transfers_instead
from tools.functions.lists import held_note, overrides_note, unchecked_note
from tools.orders.book import OpenBook
from tools.orders.drafts import (
    Outcome,
    check_quantity,
    computed,
    date_required,
    put_on_drafts,
    stated,
    usual_arrival,
    without,
)
from tools.orders.order import Line, Order, Status
from tools.orders.terms import Standing
from tools.planning.replenishment import covering
from tools.planning.shortages import to_buy
from tools.planning.stock import Stock
from tools.planning.top_up import HALF_A_CENT
from tools.query.asking import Where, pick
from tools.results import Approval, RequestedLine, Result
from tools.search.notices import recalls_on
from tools.text.markdown import counted, day, escape, listed, number, paragraphs, table

MOST_EXPLAINED = 5
MOST_SHOWN = 15
MOST_LINES = 20_000
MOST_DRAFTS = 10
NOTHING_DUE = "Nothing there is due for reorder, so I drafted nothing."

RequiredBy = Annotated[str, "Only if the user said when it must arrive"]


@dataclass(frozen=True)
class Drafted(Result):
    stock: Stock
    outcomes: list[Outcome]
    drafts: list[tuple[Order, list[Line]]]
    """Each draft, with its lines that were asked for."""
    note: str = ""
    lead: str = ""
    """What comes before the lines."""

    goes_stale = writes = True

    def to_markdown(self) -> str:
        if not self.drafts and not self.outcomes:
            return paragraphs(self.lead, self.note)
        recalls = recalls_on(self.stock.shop, (each.stock.product for each in self.outcomes)).to_markdown()
        cuts = paragraphs(self.lead, *(outcome.cut for outcome in self.outcomes))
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
                self._summary(draft),
            )
            for draft, asked in self.drafts
        ]

    def _summary(self, draft: Order) -> str:
        lines, usual = counted(len(draft.lines), "line"), usual_arrival(self.stock, draft)
        is_soon = draft.required_by and draft.required_by < usual
        said = [
            f"Draft **{draft.id}** waits for approval: {lines} from {draft.summary(self.stock.shop)}.",
            str(Standing(self.stock, draft)),
            f"At the usual lead time it would not come until {day(usual)}." if is_soon else "",
        ]
        return " ".join(filter(None, said))


def drafted(
    desk: Desk, book: OpenBook, wanted: Sequence[Outcome], note: str = "", required_by: date | None = None
) -> Drafted:
    return Drafted(desk.stock(book), *put_on_drafts(desk, book, wanted, required_by=required_by), note)


def drafted_all(
    desk: Desk, book: OpenBook, wanted: Sequence[Outcome], note: str, required_by: date | None = None
) -> Drafted:
    """Like `drafted`, for products that nobody named."""
    outcomes, drafts = put_on_drafts(desk, book, wanted, are_named=False, required_by=required_by)
    left_off = Counter(
        "the warehouse is buying" if each.is_coming else "an approver had dropped"
        for asked, each in zip(wanted, outcomes, strict=True)
        if asked.line and not each.line
    )
    kept = (f"I left off {counted(count, 'line')} that {why}." for why, count in left_off.items())
    outcomes = [each for each in outcomes if not each.is_coming]
    return Drafted(desk.stock(book), outcomes, drafts, paragraphs(note, *kept))


def check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise UnclearError(
            f"{lines:,} lines are due, and I draft {MOST_LINES:,} at once. Name a store or supplier."
        )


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
    required_by: RequiredBy = "",
) -> Drafted:
    """Draft a reorder for a person to approve, if one is due or the user gave a quantity."""
    if quantity is not None:
        check_quantity(quantity)
    products, stores = desk.shop.catalogue.each(skus), desk.stores(store)
    source = desk.shop.suppliers.one(supplier) if supplier else None
    required = date_required(desk.shop, required_by)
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
            return drafted(desk, book, wanted, _already_ordered(book, wanted), required)
        result = drafted(desk, book, list(map(computed, advice)), transfers_instead(desk, advice), required)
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
    required_by: RequiredBy = "",
) -> Drafted:
    """Draft reorders for every product that is due, for a person to approve."""
    picked, scenario = pick(desk, where, store), covering(desk.shop, cover_days, until)
    with desk.book.changing() as book:
        plans, words = picked.narrow(*desk.plans(store, group, supplier, book, scenario))
        kept, cut = to_buy(plans, budget)
        check_length(len(kept))
        note = paragraphs(
            f"That is for products{words}." if where else "",
            budget_cuts(desk.shop, cut, budget) if kept or cut else NOTHING_DUE,
            held_note(plans),
            unchecked_note(plans),
            overrides_note(plans),
        )
        result = drafted_all(
            desk, book, list(map(computed, kept)), note, date_required(desk.shop, required_by)
        )
        bought = {(each.stock.store, each.stock.product.sku) for each in result.outcomes if each.line}
        instead = transfers_instead(desk, [x for x in kept if (x.stock.store, x.stock.product.sku) in bought])
        result = replace(result, note=paragraphs(result.note, instead))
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
                after = without(desk, book, draft, unwanted)
                is_left = after.status == Status.PENDING
                drafts += [(after, list[Line]())] if is_left else []
                emptied = "" if is_left else " That was all of it, so it is cancelled."
                notes.append(f"**Dropped** {listed(dropped)} from {draft.id}.{emptied}")
    if not notes:
        names = listed([product.label for product in products], "or")
        raise UnclearError(f"No waiting draft {place(desk.store_or_all(store))} has {names}.")
    return Drafted(desk.stock(), [], drafts, paragraphs(*notes))
