"""An order's card, beside the chat and in the Orders tab. Each change names the revision that was shown."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from tools.desk import ALL_STORES, require_approver
from tools.errors import OrderError, ShelftalkError
from tools.functions.ordering.emails import chase_email, order_email
from tools.functions.ordering.terms import top_up_draft
from tools.orders.decisions import Decision
from tools.orders.exports import orders_csv, printable
from tools.orders.order import Order, Status
from tools.orders.receiving import last_receipt
from tools.orders.terms import Standing
from tools.orders.worklists import as_expected, latest_orders, order_or_purchase, units_due
from tools.planning.terms import OrderTerm
from tools.text.markdown import bullets, counted, number, paragraphs
from ui.page.actions import Asker, Download, Update
from ui.page.rendering import macros, markdown

MOST_BESIDE_CHAT = 6
COUNTS = ["today", "order-views"]


@dataclass(frozen=True)
class Outcome:
    """What came of a change, to show on the order's card."""

    note: str
    was_draft: bool
    is_error: bool = False
    changes: dict[str, str] = field(default_factory=dict)
    """What has happened to each line since the person saw it, by SKU."""


def waiting(asker: Asker) -> Update:
    """The draft that the last answer named is open at the top, or else the one that changed last."""
    drafts, total = latest_orders(asker.desk, [Status.PENDING], ALL_STORES, most=MOST_BESIDE_CHAT)
    last = asker.team.conversations.history(asker.conversation, 1)
    named = [asker.team.order(approval.id) for each in last for approval in each.reply.approvals[:1]]
    top = [order for order in named if order.status == Status.PENDING]
    top = top or latest_orders(asker.desk, [Status.PENDING], ALL_STORES, most=1)[0]
    drafts = top + [draft for draft in drafts if draft not in top]
    first = _card(asker, drafts[0]) if drafts else ""
    return Update(macros("approvals").waiting(asker, drafts, total, first))


def card(asker: Asker, id: str) -> Update:
    return Update(_with_heading(asker, id))


def edit(asker: Asker, id: str, revision: int, units: dict[str, float]) -> Update:
    def change() -> str:
        draft = asker.team.edit(id, units, revision, asker.visit.user)
        if draft.status != Status.PENDING:
            return f"**No line is left, so {draft.id} is {draft.status}.**"
        kept = [(line, units[line.sku]) for line in draft.lines if units.get(line.sku)]
        rounded = [
            f"{line.label}: {number(typed)} became {number(line.quantity)}"
            for line, typed in kept
            if line.quantity != typed
        ]
        limit = "whole units" if draft.sender else "whole packs and minimum orders"
        return paragraphs(f"**Saved**, and fitted to {limit}:", bullets(rounded)) if rounded else "**Saved.**"

    return _changed(asker, id, (revision, Status.PENDING), change)


def require_by(asker: Asker, id: str, revision: int, day: str) -> Update:
    def change() -> str:
        asker.team.edit(id, {}, revision, asker.visit.user, day)
        return "**Saved.**"

    return _changed(asker, id, (revision, Status.PENDING), change)


def top_up(asker: Asker, id: str, revision: int, to: OrderTerm) -> Update:
    result = top_up_draft(asker.desk, order=id, to=to)
    outcome = Outcome(f"**Topped up.** {result.note}", True, changes=_changes_since(asker, id, revision))
    return Update(_with_heading(asker, id, outcome), COUNTS)


def decide(
    asker: Asker,
    id: str,
    revision: int,
    decision: Decision,
    reason: str = "",
    units: dict[str, float] | None = None,
) -> Update:
    def change() -> str:
        asker.team.decide(id, decision, revision, asker.visit.user, reason, units)
        return asker.team.order(id).standing(asker.shop)

    seen = revision, Status.PENDING if decision in ("approve", "reject") else Status.APPROVED
    update = _changed(asker, id, seen, change)
    return replace(update, html=update.html + _outcomes(asker, 1))


def undo_receipt(asker: Asker, id: str, revision: int) -> Update:
    def change() -> str:
        order = asker.team.undo_receipt(id, revision, asker.visit.user)
        return paragraphs(
            "**The last receipt was undone.**", bullets(asker.team.events(order.id)[-1].changed())
        )

    return _changed(asker, id, (revision, Status.RECEIVED), change)


def decide_all(
    asker: Asker, decision: Literal["approve", "reject"], revisions: dict[str, int] | None = None
) -> Update:
    require_approver(asker.visit)
    if not revisions:
        raise ShelftalkError(f"Tick the drafts to {decision}.")
    refusals = asker.team.decide_each(revisions, decision, asker.visit.user)
    decided = len(revisions) - len(refusals)
    status = Status.APPROVED if decision == "approve" else Status.REJECTED
    outcome = f"**{counted(decided, 'draft')} {status}.** Nothing was sent to any supplier."
    return Update(
        _outcomes(asker, decided),
        [*COUNTS, "order-list"],
        markdown(paragraphs(outcome, *(_trouble(error) for error in refusals.values()))),
        is_error=bool(refusals),
    )


def download(asker: Asker, id: str, to_print: bool = False) -> Update:
    order = order_or_purchase(asker.desk, id)
    if to_print:
        return Update(downloads=[Download(f"{order.id}.html", printable(asker.desk, order))])
    return Update(downloads=[Download.csv(order.id, orders_csv([order]))])


def email(
    asker: Asker, tool: Literal["order_email", "chase_email"], order: str = "", supplier: str = ""
) -> Update:
    desk = asker.desk
    written = order_email(desk, order) if tool == "order_email" else chase_email(desk, supplier, order)
    notice = written.unaddressed if written.emails else written.text
    return Update(notice=markdown(notice), downloads=[Download(x.name, x.eml()) for x in written.emails])


def _changed(asker: Asker, id: str, seen: tuple[int, Status], change: Callable[[], str]) -> Update:
    """The outcome stays on the card. If the next draft moved up, a second click would decide it too."""
    require_approver(asker.visit)
    was_draft = seen[1] == Status.PENDING
    try:
        return Update(_with_heading(asker, id, Outcome(change(), was_draft)), COUNTS)
    except OrderError as error:
        now = order_or_purchase(asker.desk, id)
        if (now.revision, now.status) == seen:
            raise  # The card is still true, and keeps what was typed.
        outcome = Outcome(
            f"**Not done.** {_trouble(error)}", was_draft, True, _changes_since(asker, id, seen[0])
        )
        return Update(_with_heading(asker, id, outcome), COUNTS)


def _changes_since(asker: Asker, id: str, revision: int) -> dict[str, str]:
    later = [event for event in asker.team.events(id) if event.revision > revision]
    return {sku: change for event in later for sku, change in (event.changes or {}).items()}


def _trouble(error: OrderError) -> str:
    return paragraphs(error.trouble, bullets(error.changes))


def _with_heading(asker: Asker, id: str, outcome: Outcome | None = None) -> str:
    order = as_expected(asker.desk, order_or_purchase(asker.desk, id))
    return f"{macros('approvals').heading(asker, order)}{_card(asker, order, outcome)}"


def _card(asker: Asker, order: Order, outcome: Outcome | None = None) -> str:
    events = asker.team.events(order.id) if order.number else []
    with asker.desk.book.reading() as book:
        may_undo = bool(last_receipt(book, order))
    html: str = macros("approvals").card(
        asker,
        order,
        units_due(asker.desk, order),
        events,
        outcome,
        may_undo,
        Standing(asker.desk.stock(), order),
    )
    return html


def _outcomes(asker: Asker, most: int) -> str:
    """The decisions that have just been reported to this conversation."""
    latest = asker.team.conversations.history(asker.conversation, most)
    return "".join(
        macros("chat").exchange(asker.shop, "", each.reply, each.id) for each in latest if not each.message
    )


ACTIONS = [waiting, card, edit, require_by, top_up, decide, undo_receipt, decide_all, download, email]
