"""Turning advice and stated quantities into lines, and putting lines on the waiting drafts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from tools.desk import Desk, place
from tools.errors import NotApproverError, UnclearError
from tools.orders.book import OpenBook
from tools.orders.order import Line, Order, Status, line_changes
from tools.planning.explanations import Advice
from tools.planning.replenishment import Replenishment
from tools.planning.stock import Stock, StockLevel
from tools.planning.transfers import spare
from tools.planning.warehouse import Needs
from tools.shop.directory import Store
from tools.shop.shop import Shop
from tools.text.markdown import counted, day, escape, listed, number
from tools.text.periods import future

MOST_UNITS = 1_000_000
RECENT = timedelta(45)
LONGEST_WAIT = timedelta(366)
DISCONTINUED = "The product is discontinued."


@dataclass(frozen=True)
class Outcome:
    """What became of one product at one store."""

    stock: StockLevel
    line: Line | None
    reason: str
    sender: Store | None = None
    earlier: Line | None = None
    """The product's line on the draft that was already waiting."""
    cut: str = ""
    """Why the line has less than the stated quantity, if it has."""
    is_coming: bool = False
    """Whether it was left off because the store's warehouse is buying it."""

    def to_markdown(self) -> str:
        what = f"{self.stock.product.label} {place(self.stock.store)}"
        what += f", from {self.sender.label}" if self.sender else ""
        if self.line is None:
            stale = (
                " A waiting draft still lists it, and will drop it before approval." if self.earlier else ""
            )
            return f"**No {'transfer' if self.sender else 'order'} drafted** for {what}. {self.reason}{stale}"
        units = counted(self.line.quantity, "unit")
        if self.earlier is None:
            return f"**Drafted {units}** of {what}. {self.reason}"
        if self.earlier.quantity == self.line.quantity:
            return f"**Already drafted: {units}** of {what}. {self.reason}"
        return f"**Changed from {number(self.earlier.quantity)} to {units}** of {what}. {self.reason}"


def check_quantity(quantity: float) -> None:
    if not 0 < quantity <= MOST_UNITS:
        raise UnclearError(f"I can't order {number(quantity)}. Give a quantity from 1 to {MOST_UNITS:,}.")


def computed(advice: Advice) -> Outcome:
    reason = advice.reason
    if advice.quantity > MOST_UNITS:
        return Outcome(
            advice.stock, None, f"{reason} I draft {MOST_UNITS:,} units at most. Check its levels."
        )
    if unplaced := advice.plan.stock.due_to_no_store.get(advice.stock.product.sku):
        reason += f" Open orders that name no store hold another {number(unplaced)}."
    return ordered(advice, advice.quantity, reason)


def stated(
    advice: Advice, asked: float, in_packs: bool = False, already: float = 0, for_stores: tuple[str, ...] = ()
) -> Outcome:
    product, pack = advice.stock.product, advice.term("pack_size")
    quantity, rounding = advice.rounded(already + (advice.in_units(asked) if in_packs else asked))
    check_quantity(quantity)
    amount = f"{counted(asked, 'pack')} of {number(pack)}" if in_packs else number(asked)
    amount += f" on top of {number(already)}" if already else ""
    reason = f"Stated quantity of {amount}{rounding}, drafted whether or not a reorder is due."
    reason += "" if product.is_active else f" {DISCONTINUED}"
    reason += f" {advice.stop}" if advice.plan.is_stopped[advice.at] else ""
    return ordered(advice, quantity, reason, True, for_stores)


def pooled(advice: Advice, needs: Needs, cover_to: date | None) -> Outcome:
    """A warehouse's line: what its stores need, less what it can spare, plus any reorder of its own."""
    plan, at, total = advice.plan, advice.at, sum(needs.values())
    if advice.stock.is_doubted or not total:
        return computed(advice)
    position = np.nan_to_num(plan.available[at]) + plan.on_order[at]
    surplus = 0 if advice.need else max(int(position - np.nan_to_num(plan.fixed_point[at] + 1)), 0)
    need = max(total - surplus, 0) + advice.need
    quantity, rounding = advice.rounded(need)
    shares = listed([f"{number(units)} for {escape(store.id)}" for store, units in needs.items()])
    own = f"needs {number(advice.need)} itself" if advice.need else f"can spare {number(surplus)}"
    to_last = f" to last until {day(cover_to)}" if cover_to else ""
    reason = f"The stores need {number(total)}{to_last}: {shares}. "
    reason += f"With what it has on order, the warehouse {own}."
    reason += f" That takes {number(need)}{rounding}." if need else ""
    if quantity:
        check_quantity(quantity)
    outcome = ordered(advice, quantity, reason, for_stores=tuple(store.id for store in needs))
    return replace(outcome, line=outcome.line and replace(outcome.line, cover_to=cover_to))


def ordered(
    advice: Advice, quantity: int, reason: str, is_stated: bool = False, for_stores: tuple[str, ...] = ()
) -> Outcome:
    """A line for a supplier, costed at the price break that it reaches."""
    if not quantity:
        return Outcome(advice.stock, None, reason)
    product, stock = advice.stock.product, advice.plan.stock
    if (reached := stock.prices.reached(product.sku, quantity)) and reached.quantity > 1:
        reason += f" It reaches the price break of {reached.figure(stock.shop)}."
    if above := stock.prices.next_break(product.sku, quantity):
        reason += f" Another {number(above.quantity - quantity)} would reach {above.figure(stock.shop)}."
    line = Line(
        product.sku,
        product.name,
        quantity,
        int(advice.term("pack_size")),
        stock.prices.unit_cost(product.sku, quantity),
        is_stated,
        advice.stock.position,
        reason,
        cover_to=None if is_stated else advice.plan.scenario.cover_to,
        for_stores=for_stores,
    )
    return Outcome(advice.stock, line, reason)


def transferred(advice: Advice, sender: Store, asked: float | None, most: float = MOST_UNITS) -> Outcome:
    """The stated units, as far as the sender has them; or else the need, as far as it can spare them."""
    stock, product = advice.stock, advice.stock.product
    sending = Replenishment.of(advice.plan.stock, sender, [product.sku])
    available, surplus = np.nan_to_num(sending.available[0]), spare(sending)[0]
    units = int(min(np.ceil(advice.need), surplus, most) if asked is None else min(np.ceil(asked), available))
    units = min(units, MOST_UNITS)
    if asked is None and not advice.need:
        return Outcome(stock, None, f"None is needed. {advice.reason}", sender)
    reason = f"Position here is {number(stock.position)}. The sender has {number(available)} available"
    reason += f" and can spare {number(surplus)}" + (", so this leaves it short." if units > surplus else ".")
    line = Line(product.sku, product.name, units, 1, None, asked is not None, stock.position, reason)
    cut = ""
    if asked is not None and 0 < units < asked:
        cut = f"**I cut the {number(asked)} that you asked for to {number(units)}**, because {sender.label} "
        cut += f"has only {number(available)} of {product.label} available."
    return Outcome(stock, line if units > 0 else None, reason, sender, cut=cut)


def put_on_drafts(
    desk: Desk,
    book: OpenBook,
    wanted: Sequence[Outcome],
    are_named: bool = True,
    required_by: date | None = None,
) -> tuple[list[Outcome], list[tuple[Order, list[Line]]]]:
    """Put the lines on the one waiting draft for each store and source, and return those drafts with them.

    What an approver has edited or dropped changes only when an approver names that product.
    """
    stores = {outcome.stock.store.id for outcome in wanted}
    pending = [draft for store in stores for draft in book.orders(Status.PENDING, store=store)]
    waiting = {(draft.store, draft.supplier_id, draft.sender): draft for draft in pending}
    # A product stays on the draft that holds it, even if an import has changed its supplier.
    held = {(d.store, line.sku, d.sender): (key, line) for key, d in waiting.items() for line in d.lines}
    outcomes, asked, may_restore = [], defaultdict(list), are_named and desk.is_approver
    coming = coming_through_warehouses(desk, book)
    for outcome in wanted:
        product, store, sender = (
            outcome.stock.product,
            outcome.stock.store.id,
            outcome.sender.id if outcome.sender else None,
        )
        usual = (store, None if sender else product.supplier_id, sender)
        key, earlier = held.get((store, product.sku, sender), (usual, None))
        draft = waiting.get(key)
        if outcome.line and outcome.line.is_stated and earlier:
            outcome = replace(outcome, line=replace(outcome.line, for_stores=earlier.for_stores))
        elif outcome.line and not (outcome.line.is_stated or sender) and (store, product.sku) in coming:
            outcome = replace(outcome, line=None, reason=coming[store, product.sku], is_coming=True)
        if earlier and _firmness(earlier) > _firmness(outcome.line):
            outcome = replace(outcome, line=earlier, reason=earlier.reason)
        elif draft and outcome.line and outcome.line.is_stated:
            check_may_change(desk, draft, [product.sku])
        elif draft and not earlier and product.sku in (draft.edited or ()) and not may_restore:
            outcome = replace(outcome, line=None, reason=f"An approver took it off {draft.id}.")
        outcomes.append(replace(outcome, earlier=earlier))
        if outcome.line:
            asked[key].append(outcome.line)
    drafts = []
    for key, lines in asked.items():
        draft = waiting.get(key) or book.start(*key, taken=desk.shop.purchase_numbers)
        if not set(lines) <= set(draft.lines) or required_by not in (None, draft.required_by):
            merged = {line.sku: line for line in draft.lines + lines}
            draft = replace(draft, conversation=desk.conversation or draft.conversation)
            draft = replace(draft, required_by=required_by or draft.required_by)
            draft = revised(desk, book, draft, list(merged.values()))
        drafts.append((draft, lines))
    return outcomes, drafts


def _firmness(line: Line | None) -> tuple[bool, bool, bool]:
    """A stated quantity stands against any calculation; the stores' needs and a cover, against the levels."""
    return (line.is_stated, bool(line.for_stores), bool(line.cover_to)) if line else (False, False, False)


def coming_through_warehouses(desk: Desk, book: OpenBook) -> dict[tuple[str, str], str]:
    """By store and SKU, the words for a warehouse's order that is to bring it."""
    return {
        (store, line.sku): f"{order.id} is to bring it through {each.label}. Give a quantity for more."
        for each in filter(desk.shop.served_from, desk.shop.stores)
        for order in book.orders(Status.PENDING, Status.APPROVED, store=each.id)
        for line in order.lines
        if line.still_due != 0
        for store in line.for_stores
    }


def without(desk: Desk, book: OpenBook, draft: Order, skus: Collection[str]) -> Order:
    check_may_change(desk, draft, filter(draft.line, skus))
    return revised(desk, book, draft, [line for line in draft.lines if line.sku not in skus])


def check_may_change(desk: Desk, draft: Order, skus: Iterable[str]) -> None:
    if not desk.is_approver and (edited := set(skus) & set(draft.edited or ())):
        raise NotApproverError(
            f"An approver has edited {escape(min(edited))} on {draft.id}, so only an approver can change it."
        )


def revised(desk: Desk, book: OpenBook, draft: Order, lines: list[Line], is_edit: bool = True) -> Order:
    """Give a draft these lines. One that loses its last is cancelled."""
    changes, shown = line_changes(draft.lines, lines), desk.book.shown
    if not lines:
        return book.save(replace(draft, status=Status.CANCELLED), desk.user, "No lines were left.", changes)
    if is_edit and desk.is_approver:
        computed = {line.sku for line in lines if not line.is_stated}
        draft = replace(draft, edited=sorted({*(draft.edited or ()), *changes} - computed))
    if draft.revision in (0, shown.get((desk.user, draft.number), 1)):
        shown[desk.user, draft.number] = draft.revision + 1
    return book.revise(draft, lines, desk.user)


def present_day(shop: Shop) -> date:
    """The calendar's day, unless the files are so old that they must be read as of their own."""
    return ordering_day(shop) if ordering_day(shop) - shop.today <= RECENT else shop.today


def ordering_day(shop: Shop) -> date:
    """A supplier goes by the calendar, however old the files are."""
    return max(date.today(), shop.today)


def date_required(shop: Shop, text: str) -> date | None:
    if not text:
        return None
    today = ordering_day(shop)
    if not today <= (last := future(text, today).last) <= today + LONGEST_WAIT:
        raise UnclearError(f"An order can be required within a year of {day(today)}, and not by {day(last)}.")
    return last


def usual_arrival(stock: Stock, order: Order) -> date:
    """When a purchase can arrive, if it is sent to the supplier today."""
    shop = stock.shop
    skus = [line.sku for line in order.lines if line.sku in shop.catalogue.products]
    plan = Replenishment.of(stock, shop.stores.get(order.store) or shop.default_store, skus)
    return ordering_day(shop) + timedelta(plan.lead_days.max(initial=0))
