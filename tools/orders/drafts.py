"""Turning advice and stated quantities into lines, and putting lines on the waiting drafts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.desk import Desk, place
from tools.errors import NotApproverError, UnclearError
from tools.orders.book import OpenBook
from tools.orders.order import Line, Order, Status, line_changes
from tools.planning.explanations import Advice
from tools.planning.replenishment import Replenishment
from tools.planning.stock import StockLevel
from tools.planning.transfers import spare
from tools.shop.directory import Store
from tools.text.markdown import counted, escape, number

MOST_UNITS = 1_000_000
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
    line = replace(_line(advice, advice.quantity, reason), cover_to=advice.plan.scenario.cover_to)
    return Outcome(advice.stock, line if advice.quantity else None, reason)


def stated(advice: Advice, asked: float, in_packs: bool = False, already: float = 0) -> Outcome:
    product, pack = advice.stock.product, advice.term("pack_size")
    quantity, rounding = advice.rounded(already + (advice.in_units(asked) if in_packs else asked))
    check_quantity(quantity)
    amount = f"{counted(asked, 'pack')} of {number(pack)}" if in_packs else number(asked)
    amount += f" on top of {number(already)}" if already else ""
    reason = f"Stated quantity of {amount}{rounding}, drafted whether or not a reorder is due."
    reason += "" if product.is_active else f" {DISCONTINUED}"
    reason += f" {advice.stop}" if advice.plan.is_stopped[advice.at] else ""
    return Outcome(advice.stock, replace(_line(advice, quantity, reason), is_stated=True), reason)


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
    desk: Desk, book: OpenBook, wanted: Sequence[Outcome], are_named: bool = True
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
    for outcome in wanted:
        product, store, sender = (
            outcome.stock.product,
            outcome.stock.store.id,
            outcome.sender.id if outcome.sender else None,
        )
        usual = (store, None if sender else product.supplier_id, sender)
        key, earlier = held.get((store, product.sku, sender), (usual, None))
        draft = waiting.get(key)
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
        if not set(lines) <= set(draft.lines):
            merged = {line.sku: line for line in draft.lines + lines}
            draft = replace(draft, conversation=desk.conversation or draft.conversation)
            draft = revised(desk, book, draft, list(merged.values()))
        drafts.append((draft, lines))
    return outcomes, drafts


def _firmness(line: Line | None) -> tuple[bool, bool]:
    """A stated quantity stands against any calculation, and a stated cover against the usual levels."""
    return (line.is_stated, line.cover_to is not None) if line else (False, False)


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


def _line(advice: Advice, quantity: int, reason: str) -> Line:
    product, pack = advice.stock.product, int(advice.term("pack_size"))
    return Line(product.sku, product.name, quantity, pack, product.cost, False, advice.stock.position, reason)
