"""Tools that draft orders. A draft buys nothing until a person approves it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from tools.desk import Desk, OnlyGroup, OnlySupplier, Skus, StoreOrAll, place
from tools.errors import UnclearError
from tools.markdown import counted, escape, number, paragraphs, table
from tools.order_book import OpenBook
from tools.orders import Line, Order, Status
from tools.replenishment import Advice, advise, pack_size, rounded
from tools.results import Approval, RequestedLine, Result
from tools.shop import Shop
from tools.stock import Stock, StockLevel

MOST_UNITS = 1_000_000
MOST_EXPLAINED = 5
MOST_ROWS = 15


@dataclass(frozen=True)
class Outcome:
    """What became of one product at one store."""

    stock: StockLevel
    line: Line | None
    reason: str
    earlier: Line | None = None
    """The product's line on the draft that was already waiting."""

    def to_markdown(self) -> str:
        what = f"{self.stock.product.label} {place(self.stock.store)}"
        if self.line is None:
            stale = (
                " A waiting draft still lists it, and will drop it before approval." if self.earlier else ""
            )
            return f"**No order drafted** for {what}. {self.reason}{stale}"
        units = counted(self.line.quantity, "unit")
        if self.earlier is None:
            return f"**Drafted {units}** of {what}. {self.reason}"
        if self.earlier.quantity == self.line.quantity:
            return f"**Already drafted: {units}** of {what}. {self.reason}"
        return f"**Changed from {number(self.earlier.quantity)} to {units}** of {what}. {self.reason}"


@dataclass(frozen=True)
class Drafted(Result):
    shop: Shop
    outcomes: list[Outcome]
    drafts: list[tuple[Order, list[Line]]]
    """Each draft, with its lines that were asked for."""

    goes_stale = True

    def to_markdown(self) -> str:
        if not self.outcomes:
            return "Nothing there is due for reorder, so I drafted nothing."
        if len(self.outcomes) <= MOST_EXPLAINED:
            return paragraphs(*(outcome.to_markdown() for outcome in self.outcomes))
        rows = [
            {
                "Product": outcome.stock.product.label,
                "Store": escape(outcome.stock.store.id),
                "Position": number(outcome.stock.position),
                "Drafted": number(outcome.line.quantity) if outcome.line else "nothing",
            }
            for outcome in self.outcomes
        ]
        lines = sum(len(asked) for _, asked in self.drafts)
        return paragraphs(f"**{counted(lines, 'line')} drafted.**", table(rows, MOST_ROWS))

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
    if quantity is not None and not 0 < quantity <= MOST_UNITS:
        raise UnclearError(f"I can't order {number(quantity)}. Give a quantity from 1 to {MOST_UNITS:,}.")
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
        stock = Stock(desk.shop, book.orders())
        levels = [stock.level(product, store) for product in products for store in stores]
        if quantity is not None:
            drafts = [d for d in book.orders(Status.PENDING) if on_top and d.store == stores[0].id]
            waiting = {line.sku: line.quantity for draft in drafts for line in draft.lines}
            return _draft(
                desk, book, [stated(x, quantity, in_packs, waiting.get(x.product.sku, 0)) for x in levels]
            )
        advice = [advise(desk.shop, level) for level in levels]
        drafted = _draft(desk, book, [computed(each, stock) for each in advice])
    if not drafted.drafts and not any(each.is_known for each in advice):
        raise UnclearError(f"{drafted.to_markdown()} Tell me how many to order.")
    return drafted


def draft_due_reorders(
    desk: Desk, store: StoreOrAll = "", group: OnlyGroup = "", supplier: OnlySupplier = ""
) -> Drafted:
    """Draft reorders for every product that is due, for a person to approve."""
    desk.shop.require("inventory")
    stores, (wanted, _) = desk.stores(store), desk.range(group, supplier)
    with desk.book.changing() as book:
        stock = Stock(desk.shop, book.orders())
        levels = [level for store in stores for level in stock.levels(store) if level.product.sku in wanted]
        advice = [advise(desk.shop, level) for level in levels]
        return _draft(desk, book, [computed(each, stock) for each in advice if each.quantity])


def computed(advice: Advice, stock: Stock) -> Outcome:
    reason = advice.reason
    if unplaced := stock.due_to_no_store(advice.stock.product):
        reason += f" Open orders that name no store hold another {number(unplaced)}."
    line = _line(advice.stock, advice.quantity, reason, is_stated=False) if advice.quantity else None
    return Outcome(advice.stock, line, reason)


def stated(level: StockLevel, asked: float, in_packs: bool = False, already: int = 0) -> Outcome:
    pack = pack_size(level.product)
    if in_packs and level.product.pack_size is None:
        raise UnclearError(f"The files give no pack size for {level.product.label}. How many units?")
    quantity, rounding = rounded(level.product, already + asked * (pack if in_packs else 1))
    amount = f"{counted(asked, 'pack')} of {pack}" if in_packs else number(asked)
    amount += f" on top of {number(already)}" if already else ""
    reason = f"Stated quantity of {amount}{rounding}, drafted whether or not a reorder is due."
    if not level.product.is_active:
        reason += " The product is discontinued."
    return Outcome(level, _line(level, quantity, reason, is_stated=True), reason)


def _line(level: StockLevel, quantity: int, reason: str, is_stated: bool) -> Line:
    product = level.product
    return Line(
        product.sku,
        product.name,
        quantity,
        pack_size(product),
        product.cost,
        is_stated,
        level.position,
        reason,
    )


def _draft(desk: Desk, book: OpenBook, wanted: Sequence[Outcome]) -> Drafted:
    """Put the wanted lines on the one waiting draft for each store and supplier."""
    waiting = {(draft.store, draft.supplier_id): draft for draft in book.orders(Status.PENDING)}
    # A product stays on the draft that holds it, even if an import has changed its supplier.
    holders = {(draft.store, line.sku): key for key, draft in waiting.items() for line in draft.lines}
    outcomes, asked = [], defaultdict(list)
    for outcome in wanted:
        product, store = outcome.stock.product, outcome.stock.store.id
        key = holders.get((store, product.sku), (store, product.supplier_id))
        earlier = waiting[key].line(product.sku) if key in waiting else None
        if earlier and earlier.is_stated and not (outcome.line and outcome.line.is_stated):
            outcome = replace(outcome, line=earlier, reason=earlier.reason)
        outcomes.append(replace(outcome, earlier=earlier))
        if outcome.line:
            asked[key].append(outcome.line)
    drafts = []
    for key, lines in asked.items():
        draft = waiting.get(key) or book.start(*key)
        if any(line not in draft.lines for line in lines):
            merged = {line.sku: line for line in draft.lines + lines}
            draft = replace(draft, conversation=desk.conversation or draft.conversation)
            draft = book.revise(draft, list(merged.values()), desk.user)
        drafts.append((draft, lines))
    return Drafted(desk.shop, outcomes, drafts)
