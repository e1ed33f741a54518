"""Tools that draft orders. A draft buys nothing until a person approves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from tools.decisions import revised
from tools.desk import Budget, Desk, OnlyGroup, OnlySupplier, Skus, StoreOrAll, place
from tools.drafts import Outcome, check_quantity, computed, put_on_drafts, stated
from tools.errors import UnclearError
from tools.markdown import counted, escape, listed, number, paragraphs, table
from tools.order_book import OpenBook
from tools.orders import Line, Order, Status
from tools.results import Approval, RequestedLine, Result, previewed_by
from tools.shop import Shop
from tools.shortage import to_buy
from tools.specialists.buying import budget_cuts, buy_list, check_reorder, transfers_instead
from tools.specialists.lists import unchecked_note

MOST_EXPLAINED = 5
MOST_SHOWN = 15
MOST_LINES = 20_000
NOTHING_DUE = "Nothing there is due for reorder, so I drafted nothing."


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
        if len(self.outcomes) <= MOST_EXPLAINED:
            return paragraphs(*(outcome.to_markdown() for outcome in self.outcomes), self.note)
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
        return paragraphs(f"**{counted(lines, 'line')} drafted.**", self.note, table(rows), rest)

    def skus(self) -> list[str]:
        return [outcome.stock.product.sku for outcome in self.outcomes]

    def approvals(self) -> list[Approval]:
        return [
            Approval(
                draft.id,
                draft.revision,
                [RequestedLine(line.sku, draft.store, line.quantity) for line in asked],
                f"Draft **{draft.id}** waits for approval: {counted(len(draft.lines), 'line')} "
                f"from {draft.summary(self.shop)}.",
            )
            for draft, asked in self.drafts
        ]


def drafted(desk: Desk, book: OpenBook, wanted: Sequence[Outcome], note: str = "") -> Drafted:
    return Drafted(desk.shop, *put_on_drafts(desk, book, wanted), note)


@previewed_by(check_reorder)
def draft_reorder(
    desk: Desk,
    skus: Skus,
    store: StoreOrAll = "",
    quantity: Annotated[float | None, "Only if the user gave a number"] = None,
    in_packs: Annotated[bool, "True if that number counts packs or cases"] = False,
    on_top: Annotated[bool, "True to add it to what is already drafted"] = False,
    supplier: Annotated[str, "Only if the user named one"] = "",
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
        advice = desk.advice(skus, store, book)
        if quantity is not None:
            drafts = book.orders(Status.PENDING, store=stores[0].id) if on_top else []
            waiting = {
                line.sku: line.quantity for draft in drafts if not draft.sender for line in draft.lines
            }
            wanted = [
                stated(each, quantity, in_packs, waiting.get(each.stock.product.sku, 0)) for each in advice
            ]
            return drafted(desk, book, wanted)
        result = drafted(desk, book, list(map(computed, advice)), transfers_instead(desk, advice))
    if not result.drafts and not any(each.is_known for each in advice):
        raise UnclearError(f"{result.to_markdown()} Tell me how many to order.")
    return result


@previewed_by(buy_list)
def draft_due_reorders(
    desk: Desk,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    budget: Budget = None,
) -> Drafted:
    """Draft reorders for every product that is due, for a person to approve."""
    with desk.book.changing() as book:
        plans, _ = desk.plans(store, group, supplier, book)
        kept, cut = to_buy(plans, budget)
        if len(kept) > MOST_LINES:
            raise UnclearError(
                f"{len(kept):,} lines are due, and I draft {MOST_LINES:,} at once. Name a store or supplier."
            )
        note = paragraphs(
            budget_cuts(desk.shop, cut, budget) if kept or cut else NOTHING_DUE, unchecked_note(plans)
        )
        result = drafted(desk, book, list(map(computed, kept)), note)
        if budget is not None and (total := sum(draft.cost or 0 for draft, _ in result.drafts)) > budget:
            raise UnclearError(
                f"With the lines that already wait, the drafts would cost {desk.shop.money(total)}, so I "
                "changed nothing. Reject the waiting drafts and ask again."
            )
        return result


def drop_from_draft(desk: Desk, skus: Skus, store: StoreOrAll = "") -> Drafted:
    """Take products off the drafts that are waiting."""
    products = desk.shop.catalogue.each(skus)
    unwanted, drafts, notes = {product.sku for product in products}, [], []
    with desk.book.changing() as book:
        for draft in (d for each in desk.stores(store) for d in book.orders(Status.PENDING, store=each.id)):
            if dropped := [line.label for line in draft.lines if line.sku in unwanted]:
                rest = [line for line in draft.lines if line.sku not in unwanted]
                after = revised(desk, book, draft, rest)
                drafts += [(after, list[Line]())] if rest else []
                emptied = "" if rest else " That was all of it, so it is cancelled."
                notes.append(f"**Dropped** {listed(dropped)} from {draft.id}.{emptied}")
    if not notes:
        names = listed([product.label for product in products], "or")
        raise UnclearError(f"No waiting draft {place(desk.store_or_all(store))} has {names}.")
    return Drafted(desk.shop, [], drafts, paragraphs(*notes))
