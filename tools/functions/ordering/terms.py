"""Suppliers' terms: minimum orders, free freight and price breaks, and topping a draft up to them."""

from dataclasses import dataclass
from typing import Annotated

from tools.desk import Desk, OnlySupplier, OrderId, Skus, StoreOrAll, place, require_approver
from tools.errors import UnclearError
from tools.functions.lists import overrides_note
from tools.functions.ordering.deliveries import named_order
from tools.functions.ordering.drafting import MOST_DRAFTS, Drafted, drafted
from tools.functions.settings.settled import Settled, named_skus, settled
from tools.orders.book import OpenBook
from tools.orders.drafts import MOST_UNITS, ordered
from tools.orders.order import Order, Status
from tools.orders.terms import Standing, TopUp, top_up
from tools.planning.overrides import Override
from tools.planning.overriding import change
from tools.planning.prices import PriceBreak
from tools.planning.replenishment import Replenishment
from tools.planning.stock import Stock
from tools.planning.terms import MOST_MONEY, TERMS, OrderTerm
from tools.planning.top_up import FURTHEST_DAYS, Addition
from tools.results import Citation, Result, Row
from tools.search.agreements import StatedTerm, stated_terms
from tools.shop.directory import Supplier
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, escape, number, paragraphs, table, unit_cost

MOST_LISTED = 20


@dataclass(frozen=True)
class Proposals(Result):
    stock: Stock
    whose: str
    terms: list[StatedTerm]

    def to_markdown(self) -> str:
        if not self.terms:
            return (
                f"**Nothing to confirm.** I found no minimum order value, free freight or price break in "
                f"{self.whose} documents that is not already in use."
            )
        said = [paragraphs(self.claim(x), x.quotation.to_markdown()) for x in self.terms[:MOST_LISTED]]
        return paragraphs(
            *said,
            f"And {counted(len(self.terms) - len(said), 'more term')}." if self.terms[MOST_LISTED:] else "",
            "No draft uses a proposed term until an approver confirms it in the Suppliers tab, or sets it.",
        )

    def claim(self, term: StatedTerm) -> str:
        shop = self.stock.shop
        if term.kind == "price_break":
            figure = PriceBreak(term.sku, term.quantity, term.money).figure(shop)
            return f"Proposed for {shop.catalogue.label(term.sku)}: **{figure}**."
        filed = self.stock.policy.threshold(term.supplier_id, term.kind)
        figure = f"a {TERMS[term.kind].label} of {shop.money(term.money)}"
        differs = f" The files say {shop.money(filed.amount)}." if filed else ""
        return f"Proposed for {shop.suppliers.label(term.supplier_id)}: **{figure}**.{differs}"

    def supplier_ids(self) -> list[str]:
        return list(dict.fromkeys(term.supplier_id for term in self.terms))

    def citations(self) -> list[Citation]:
        return [term.quotation.citation() for term in self.terms[:MOST_LISTED]]

    def rows(self) -> list[Row]:
        return [
            {
                "supplier_id": term.supplier_id,
                "term": term.kind,
                "value": term.money,
                "sku": term.sku or None,
                "quantity": term.quantity or None,
                "source": term.quotation.source,
                "quote": term.quotation.text,
            }
            for term in self.terms
        ]


def proposed_terms(desk: Desk, supplier: OnlySupplier = "") -> Proposals:
    """Quote the minimum orders, free freight and price breaks in agreements that are not yet in use."""
    source, stock = desk.shop.suppliers.one(supplier) if supplier else None, desk.stock()

    def is_news(term: StatedTerm) -> bool:
        """A figure that a buyer has set is a decision, even if the agreement has another."""
        if term.kind == "price_break":
            same = [each for each in stock.prices.breaks(term.sku) if each.quantity == term.quantity]
            return not any(each.is_yours or each.cost == term.money for each in same)
        known = stock.policy.threshold(term.supplier_id, term.kind)
        return not (known and (known.is_yours or known.amount == term.money))

    terms = [x for x in stated_terms(desk.shop) if (not source or x.supplier_id == source.id) and is_news(x)]
    return Proposals(stock, f"{source.label}'s" if source else "the suppliers'", terms)


def set_price_break(
    desk: Desk,
    skus: Skus,
    quantity: Annotated[
        float | None, "The units from which the cost applies; None with no cost removes all"
    ] = None,
    cost: Annotated[float | None, "Of one unit; None removes the break"] = None,
) -> Settled:
    """Keep a lower cost for each unit of an order of so many or more."""
    require_approver(desk)
    if quantity is None and cost is not None:
        raise UnclearError("From how many units does that cost apply? Nothing was changed.")
    if quantity is not None and not 1 <= quantity <= MOST_UNITS:
        raise UnclearError(f"A price break starts at 1 to {MOST_UNITS:,} units, not {number(quantity)}.")
    skus = named_skus(desk, skus, may_be_gone=cost is None)
    with desk.book.changing() as book:
        kept = book.inputs.overrides()
        old = [x for x in kept if x.name == "price_break" and x.sku in skus and quantity in (None, x.units)]
        if quantity is not None and cost is not None:
            for sku in skus:
                _check_break(desk.stock(book), sku, quantity, cost)
            new = [Override("price_break", x, units=quantity, money=cost, user=desk.user) for x in skus]
        elif old:
            new = []
        else:
            which = "for that" if quantity is None else f"at {number(quantity)}"
            raise UnclearError(f"You have set no price break {which}, so nothing changed.")
        return settled(desk.shop, change(desk, book, old, new), skus)


def _check_break(stock: Stock, sku: str, quantity: float, cost: float) -> None:
    """A higher cost is most likely that of a pack, or of the whole order."""
    shop, before = stock.shop, stock.prices.unit_cost(sku, quantity - 1)
    if not 0 < cost <= MOST_MONEY:
        raise UnclearError(f"A cost must be above 0 and at most {MOST_MONEY:,}, not {number(cost)}.")
    if before and cost > before:
        usual, given = (unit_cost(each, shop.tables.currency) for each in (before, cost))
        raise UnclearError(
            f"Nothing was changed. {given} is more than the {usual} that one {shop.catalogue.label(sku)} "
            "costs in a smaller order. Give the cost of one unit."
        )


@dataclass(frozen=True)
class OrderTerms(Result):
    stock: Stock
    drafts: list[tuple[Standing, TopUp | None]]
    suppliers: list[Supplier]
    """Those whose terms are shown because no draft waits."""
    proposals: Proposals
    note: str

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(
            *(self._of_draft(*each) for each in self.drafts),
            self._of_suppliers() if self.suppliers else "",
            self.note,
            self.proposals.to_markdown() if self.proposals.terms else "",
        )

    def _of_draft(self, standing: Standing, lines: TopUp | None) -> str:
        shop, draft = self.stock.shop, standing.draft
        stands = str(standing) or "I know of no minimum order value or free freight for that supplier."
        breaks = [
            f"{line.label}: {number(above.quantity - line.quantity)} more would reach {above.figure(shop)}."
            for line in draft.lines
            if (above := self.stock.prices.next_break(line.sku, line.quantity))
        ]
        return paragraphs(
            f"**{draft.id}**, {draft.summary(shop)}. {stands}",
            _offer(shop, lines) if lines else "",
            bullets(breaks[:MOST_LISTED]),
        )

    def _of_suppliers(self) -> str:
        shop, prices = self.stock.shop, self.stock.prices
        if self.suppliers[1:]:
            return table([self._cells(each) for each in self.suppliers], MOST_LISTED)
        (supplier,) = self.suppliers
        breaks = [
            {"Product": shop.catalogue.label(each.sku), "Price break": each.figure(shop)}
            for each in prices.of_supplier(supplier.id)
        ]
        terms = (
            self.stock.policy.order_terms(supplier.id) or "no minimum order value or free freight on record"
        )
        payment = f" Payment terms: {escape(supplier.payment_terms)}." if supplier.payment_terms else ""
        return paragraphs(f"**{supplier.label} has {terms}.**{payment}", table(breaks, MOST_LISTED))

    def _cells(self, supplier: Supplier) -> dict[str, str]:
        return {
            "Supplier": supplier.label,
            "Terms": self.stock.policy.order_terms(supplier.id) or "none on record",
            "Payment": escape(supplier.payment_terms or ""),
        }

    def supplier_ids(self) -> list[str]:
        drafted = filter(None, (standing.draft.supplier_id for standing, _ in self.drafts))
        return list(dict.fromkeys([*drafted, *(each.id for each in self.suppliers)]))

    def citations(self) -> list[Citation]:
        return self.proposals.citations()

    def rows(self) -> list[Row]:
        """The lines that would top the drafts up."""
        return [
            {"po": standing.draft.id, "sku": x.advice.stock.product.sku, "quantity": x.extra, "cost": x.cost}
            for standing, lines in self.drafts
            if lines and lines.is_enough
            for x in lines.additions
        ]


def order_terms(
    desk: Desk, supplier: OnlySupplier = "", order: OrderId = "", store: StoreOrAll = ""
) -> OrderTerms:
    """Show how far waiting drafts are from a supplier's minimum order, free freight and price breaks."""
    shop = desk.shop
    shop.require("suppliers")
    has_stock = not shop.tables.inventory.empty
    with desk.book.reading() as book:
        stock, waiting = desk.stock(book), _drafts(desk, book, supplier, order, store)
        standings = [Standing(stock, draft) for draft in waiting[:MOST_DRAFTS]]
        drafts = [
            (each, top_up(desk, book, each.draft, _goals(each)) if each.unmet and has_stock else None)
            for each in standings
        ]
    suppliers = [] if drafts else [shop.suppliers.one(supplier)] if supplier else list(shop.suppliers)
    ids = {each.id for each in suppliers} | {draft.supplier_id for draft in waiting}
    proposals = Proposals(stock, "", [x for x in proposed_terms(desk).terms if x.supplier_id in ids])
    rest = f"Name a supplier or an order for the other {len(waiting) - MOST_DRAFTS:,}. "
    note = (
        f"{rest if waiting[MOST_DRAFTS:] else ''}Nothing was changed."
        if drafts
        else _no_draft(desk, supplier, store)
    )
    return OrderTerms(stock, drafts, suppliers, proposals, note)


def top_up_draft(
    desk: Desk,
    supplier: OnlySupplier = "",
    order: OrderId = "",
    store: StoreOrAll = "",
    amount: Annotated[float | None, "The value to reach, only if the user gave one"] = None,
    to: Annotated[OrderTerm | None, "The term to reach, only if the user named one"] = None,
) -> Drafted:
    """Add the lines needed soonest to a waiting draft, up to free freight, the minimum order or an amount."""
    shop = desk.shop
    shop.require("inventory")
    if amount is not None and not 0 < amount <= MOST_MONEY:
        raise UnclearError(f"I can top a draft up to at most {MOST_MONEY:,}, and not to {number(amount)}.")
    with desk.book.changing() as book:
        standings = [Standing(desk.stock(book), x) for x in _drafts(desk, book, supplier, order, store)]
        if not standings:
            raise UnclearError(f"{_no_draft(desk, supplier, store)} Draft one first.")
        standing = _the_one([x for x in standings if _goals(x, amount, to)] or standings)
        draft, lines = standing.draft, _top_up(desk, book, standing, amount, to)
        wanted = [
            ordered(each.advice, each.units, f"Added to reach {lines.goal}, as it is {_due(each)}.", True)
            for each in lines.additions
        ]
        skus = [each.stock.product.sku for each in wanted]
        used = overrides_note([Replenishment.of(standing.stock, shop.stores[draft.store], skus)])
        return drafted(
            desk, book, wanted, paragraphs(f"That adds {shop.money(lines.cost)} to {draft.id}.", used)
        )


def _drafts(desk: Desk, book: OpenBook, supplier: str, order: str, store: str) -> list[Order]:
    """The waiting purchases that are meant. A supplier's are the asker's store's, if it has one."""
    if order:
        if (found := named_order(desk, order)).sender or found.status != Status.PENDING:
            state = "a transfer" if found.sender else found.status
            raise UnclearError(f"{escape(found.id)} is {state}, and not a draft for a supplier.")
        return [book.numbered(found.number)]
    source, at = desk.shop.suppliers.one(supplier) if supplier else None, desk.store_or_all(store)
    waiting = [
        draft
        for draft in book.orders(Status.PENDING)
        if draft.supplier_id in desk.shop.suppliers and draft.store in desk.shop.stores
        if not source or draft.supplier_id == source.id
    ]
    here = [draft for draft in waiting if not at or draft.store == at.id]
    return here or (waiting if source and not store else [])


def _no_draft(desk: Desk, supplier: str, store: str) -> str:
    whose = f" from {desk.shop.suppliers.one(supplier).label}" if supplier else ""
    return f"No draft{whose} waits {place(desk.store_or_all(store))}."


def _the_one(standings: list[Standing]) -> Standing:
    if standings[1:]:
        offered = [f"{x.draft.id}: {x.draft.summary(x.stock.shop)}" for x in standings[:MOST_DRAFTS]]
        raise UnclearError(paragraphs("Which draft should I top up?", bullets(offered)))
    return standings[0]


def _goals(standing: Standing, amount: float | None = None, to: OrderTerm | None = None) -> dict[str, float]:
    shop = standing.stock.shop
    if amount is not None:
        return {shop.money(amount): amount} if standing.gap(amount) else {}
    return {each.phrase(shop): each.amount for each in standing.unmet if to in (None, each.name)}


def _top_up(
    desk: Desk, book: OpenBook, standing: Standing, amount: float | None, to: OrderTerm | None
) -> TopUp:
    shop, draft = desk.shop, standing.draft
    unchanged = f"I left {draft.id} as it is, at {shop.money(standing.value)}."
    if goals := _goals(standing, amount, to):
        if (lines := top_up(desk, book, draft, goals)).is_enough:
            return lines
        raise UnclearError(f"{unchanged} {_offer(shop, lines)}")
    if amount is not None:
        raise UnclearError(f"{unchanged} That already reaches {shop.money(amount)}.")
    if any(to in (None, each.name) for each in standing.thresholds):
        raise UnclearError(f"{unchanged} {standing}")
    proposals = proposed_terms(desk, draft.supplier_id or "")
    lack = TERMS[to].label if to else "minimum order value or free freight"
    raise UnclearError(
        paragraphs(
            f"{unchanged} I know of no {lack} for {shop.suppliers.label(draft.supplier_id)}. Give an amount.",
            proposals.to_markdown() if proposals.terms else "",
        )
    )


def _offer(shop: Shop, lines: TopUp) -> str:
    if not lines.is_enough:
        return (
            f"All that will be due in the next {FURTHEST_DAYS // 7} weeks would add "
            f"{shop.money(lines.cost)}, which does not reach {lines.goal}."
        )
    rows = [
        {
            "Product": each.advice.stock.product.label,
            "Add": number(each.extra),
            "Cost": shop.money(each.cost),
            "Why": _due(each).capitalize(),
        }
        for each in lines.additions
    ]
    return paragraphs(f"These would reach {lines.goal}, for {shop.money(lines.cost)}:", table(rows))


def _due(addition: Addition) -> str:
    when = f"in about {counted(round(addition.days), 'day')}" if addition.days >= 1 else "now"
    return f"due {'again ' if addition.drafted and addition.days >= 1 else ''}{when}"
