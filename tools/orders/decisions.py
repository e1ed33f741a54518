"""A person's decisions on orders. No agent is given these functions."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Literal

import numpy as np

from tools.desk import Desk, require_approver
from tools.errors import OrderError
from tools.orders.book import OpenBook
from tools.orders.drafts import (
    DISCONTINUED,
    Outcome,
    check_quantity,
    computed,
    date_required,
    pooled,
    put_on_drafts,
    revised,
    stated,
    transferred,
    usual_arrival,
)
from tools.orders.order import MOST_CHANGES, Line, Order, Status
from tools.orders.receiving import adopted, dispatch, recall, receive
from tools.planning.explanations import STOPPED, Advice
from tools.planning.replenishment import Replenishment, Scenario
from tools.planning.stock import Stock
from tools.planning.warehouse import Needs, needs_of
from tools.text.markdown import counted, escape, listed, number, unit_cost

Decision = Literal["approve", "reject", "cancel", "receive"]
Quantities = Mapping[str, float]
"""Units by SKU."""

LONGEST_REASON = 500

_MOVES: dict[Decision, tuple[set[Status], Status]] = {
    "approve": ({Status.PENDING}, Status.APPROVED),
    "reject": ({Status.PENDING}, Status.REJECTED),
    "cancel": ({Status.PENDING, Status.APPROVED}, Status.CANCELLED),
    "receive": ({Status.APPROVED}, Status.RECEIVED),
}


def decide(
    desk: Desk,
    id: str,
    decision: Decision,
    revision: int | None = None,
    reason: str = "",
    quantities: Quantities | None = None,
) -> Order:
    """Change an order's state, once. `revision` is the one that the person was looking at."""
    require_approver(desk)
    if decision not in _MOVES:
        raise OrderError(f"An order cannot be decided with “{escape(decision)}”. Use {', '.join(_MOVES)}.")
    if len(reason) > LONGEST_REASON:
        raise OrderError(f"A reason may have {LONGEST_REASON} characters.")
    if quantities is not None and decision != "receive":
        raise OrderError("Quantities go with a receipt. Edit a draft before you decide it.")
    allowed, status = _MOVES[decision]
    with desk.book.changing() as book:
        if book.of_shop("snapshot") != desk.shop.version:
            raise OrderError("New files have just been imported. Check the order and decide again.")
        seen = adopted(desk, book, id) or book.order(id)
        _check(desk, book, seen, allowed, status, revision)
        if decision == "receive":
            return receive(desk, book, seen, quantities, reason)
        if decision != "approve":
            recall(desk, book, seen)
            return book.save(replace(seen, status=status), desk.user, reason)
        stock = desk.stock(book)
        if (lines := _lines_now(stock, seen)) == seen.lines:
            dispatch(desk, book, seen)
            return book.save(replace(seen, status=status, expected=_expected(stock, seen)), desk.user, reason)
        order = revised(desk, book, seen, lines, is_edit=False)
        moved = _to_new_suppliers(desk, book, stock, seen)
        desk.book.shown[desk.user, order.number] = order.revision
    # Raised out here so that the refreshed draft is kept.
    trouble = f"Stock or prices have changed since {order.id} was drafted."
    if not lines and not moved:
        raise OrderError(f"{trouble} Nothing on it is due any more, so it was cancelled.")
    changed = [(old, new) for old in seen.lines if (new := order.line(old.sku) if lines else None) != old]
    changes = [f"{old.label}: {moved.get(old.sku) or _change(stock, old, new)}" for old, new in changed]
    if rest := changes[MOST_CHANGES:]:
        changes[MOST_CHANGES:] = [f"And {counted(len(rest), 'more line')}."]
    if not lines:
        raise OrderError(f"{trouble} No line is left on it, so it was cancelled.", changes)
    raise OrderError(f"{trouble} Check it and decide again.", changes, order.to_markdown(desk.shop))


def edit(
    desk: Desk, id: str, quantities: Quantities, revision: int | None = None, required_by: str | None = None
) -> Order:
    """Set the units of a draft's lines, rounded as any stated quantity is. Zero drops a line.

    An empty `required_by` takes the date off.
    """
    require_approver(desk)
    for units in filter(None, quantities.values()):
        check_quantity(units)
    with desk.book.changing() as book:
        draft = book.order(id)
        _check(desk, book, draft, {Status.PENDING}, "edited", revision)
        if strangers := quantities.keys() - {line.sku for line in draft.lines}:
            raise OrderError(f"{draft.id} has no line for {escape(min(strangers))}.")
        kept = [line for line in draft.lines if quantities.get(line.sku, line.quantity) == line.quantity]
        changed = [line for line in draft.lines if quantities.get(line.sku, 0) not in (0, line.quantity)]
        required = draft.required_by if required_by is None else date_required(desk.shop, required_by)
        if kept == draft.lines and required == draft.required_by:
            return draft
        desk.book.shown[desk.user, draft.number] = draft.revision
        outcomes = _outcomes(desk.stock(book), replace(draft, lines=changed), quantities)
        _check_sendable(outcomes, quantities)
        lines = kept + [each.line for each in outcomes if each.line]
        return revised(desk, book, replace(draft, required_by=required), lines)


def _check_sendable(outcomes: list[Outcome], quantities: Quantities) -> None:
    for each in outcomes:
        product, most = each.stock.product, each.line.quantity if each.line else 0
        if each.sender and most < quantities[product.sku]:
            raise OrderError(
                f"{each.sender.label} has only {number(most)} of {product.label} available, so it cannot "
                f"send {number(quantities[product.sku])}. Nothing was changed."
            )


def _check(
    desk: Desk, book: OpenBook, order: Order, allowed: set[Status], outcome: str, revision: int | None
) -> None:
    if order.status == outcome:
        raise OrderError(f"{escape(order.id)} is already {outcome}.")
    if order.status not in allowed:
        raise OrderError(f"{escape(order.id)} is {order.status}, so it cannot be {outcome}.")
    if revision is None and outcome in (Status.APPROVED, "edited"):
        # With no revision to go by, it must be as it was drafted or as this caller was last given it.
        revision = desk.book.shown.get((desk.user, order.number), 1)
        desk.book.shown[desk.user, order.number] = order.revision
        way_on = f"Check it and decide again, on the command line with --revision {order.revision}."
        return book.check_revision(order, revision, desk.shop, way_on)
    return book.check_revision(order, revision, desk.shop)


def _advice(stock: Stock, draft: Order) -> list[Advice]:
    shop, skus = stock.shop, [line.sku for line in draft.lines]
    stores = filter(None, [draft.store, draft.sender])
    if any(store not in shop.stores for store in stores) or any(
        s not in shop.catalogue.products for s in skus
    ):
        raise OrderError(f"{draft.id} names a store or product that is no longer in the files. Reject it.")
    # The cover of a line for other stores is theirs, and the warehouse keeps its usual levels.
    covers = [None if line.for_stores else line.cover_to for line in draft.lines]
    plans = {
        last: Replenishment.of(stock, shop.stores[draft.store], skus, Scenario(cover_to=last))
        for last in set(covers)
    }
    return [Advice(plans[last], at) for at, last in enumerate(covers)]


def _outcomes(stock: Stock, draft: Order, stating: Quantities) -> list[Outcome]:
    """Each line as it would be drafted today, with its stated units or else the computed ones."""
    needs: dict[str, Needs] = {}
    for last in {line.cover_to for line in draft.lines}:
        served = {x.sku: x.for_stores for x in draft.lines if x.for_stores and x.cover_to == last}
        needs |= needs_of(stock, served, Scenario(cover_to=last))

    def outcome(line: Line, advice: Advice) -> Outcome:
        units = stating.get(line.sku, line.quantity if line.is_stated else None)
        if draft.sender:
            # What the sender can spare may be shared with other stores' drafts.
            return transferred(advice, stock.shop.stores[draft.sender], units, line.quantity)
        if units is not None:
            return stated(advice, units, for_stores=line.for_stores)
        return pooled(advice, needs[line.sku], line.cover_to) if line.for_stores else computed(advice)

    return list(map(outcome, draft.lines, _advice(stock, draft)))


def _lines_now(stock: Stock, draft: Order) -> list[Line]:
    """The draft's lines as today's stock, costs and pack sizes would have them."""
    lines = []
    for line, outcome in zip(draft.lines, _outcomes(stock, draft, {}), strict=True):
        if (fresh := outcome.line) and not _has_new_supplier(outcome, draft):
            is_same = replace(fresh, name=line.name, reason=line.reason) == line
            lines.append(line if is_same and not _is_newly_discontinued(line, fresh) else fresh)
    return lines


def _has_new_supplier(outcome: Outcome, draft: Order) -> bool:
    return not draft.sender and outcome.stock.product.supplier_id not in (None, draft.supplier_id)


def _is_newly_discontinued(old: Line, new: Line) -> bool:
    return any(mark in new.reason and mark not in old.reason for mark in (DISCONTINUED, STOPPED))


def _to_new_suppliers(desk: Desk, book: OpenBook, stock: Stock, draft: Order) -> dict[str, str]:
    """Draft the lines whose supplier has changed from the new one, and say by SKU where each went."""
    wanted = [each for each in _outcomes(stock, draft, {}) if _has_new_supplier(each, draft)]
    return {
        line.sku: f"now comes from {desk.shop.suppliers.label(other.supplier_id)}, so it moved to {other.id}"
        for other, lines in put_on_drafts(desk, book, wanted)[1]
        for line in lines
    }


def _expected(stock: Stock, order: Order) -> date | None:
    return None if order.sender else max(usual_arrival(stock, order), order.required_by or date.min)


def _change(stock: Stock, old: Line, new: Line | None) -> str:
    if new is None:
        if not stock.overrides.days_to_stop(np.array([stock.shop.catalogue.position[old.sku]])):
            return "dropped, as buying it was stopped"
        is_active = stock.shop.catalogue[old.sku].is_active
        return f"dropped, as {'no reorder is due now' if is_active else 'it is discontinued'}"
    currency = stock.shop.tables.currency
    figures = {
        "position": (number(old.position), number(new.position)),
        "units": (number(old.quantity), number(new.quantity)),
        "pack size": (number(old.pack_size), number(new.pack_size)),
        "unit cost": (unit_cost(old.unit_cost, currency), unit_cost(new.unit_cost, currency)),
    }
    changes = [f"{name} {a} → {b}" for name, (a, b) in figures.items() if a != b]
    if old.for_stores != new.for_stores:
        changes.append(f"now for {escape(listed(new.for_stores)) or 'the warehouse alone'}")
    return ", ".join([*changes, *(["now discontinued"] if _is_newly_discontinued(old, new) else [])])
