"""The Orders tab: what to buy and to move, then drafts, deliveries and history."""

from typing import Annotated, Literal, get_args

from markupsafe import Markup
from pydantic import BeforeValidator, NonNegativeInt

from tools.desk import ALL_STORES
from tools.errors import ShelftalkError
from tools.functions.budget import purchase_plan
from tools.functions.buying import buy_list
from tools.functions.counting import (
    RepeatedError,
    correct_stock,
    doubts,
    explain_stock,
    last_write_off,
    write_off_once,
)
from tools.functions.ordering.drafting import Drafted, draft_due_reorders
from tools.functions.ordering.transfers import draft_transfer, suggest_transfers
from tools.functions.ordering.warehouse import allocate, draft_for_stores
from tools.functions.settings.levels import audit_levels
from tools.orders.exports import orders_csv
from tools.orders.order import Order, Status
from tools.orders.worklists import as_expected, latest_orders, mentions, on_order
from tools.planning.transfers import Transfer
from tools.text.markdown import counted, paragraphs
from tools.text.spreadsheets import as_csv
from ui.page import buying
from ui.page.actions import Asker, Download, Figure, Scope, Update
from ui.page.lists import PAGE_SIZE, Paged, Sorts, has_words, in_order
from ui.page.rendering import macros, markdown

View = Literal["buy", "plan", "levels", "transfers", "drafts", "incoming", "stock", "history"]
AddressedView = Annotated[View, BeforeValidator(lambda view: view if view in get_args(View) else "buy")]
"""The page's address may name anything."""

_SHOWING_STOCK = ["order-views", "order-list", "today"]
_STATUSES: dict[View, list[Status]] = {
    "drafts": [Status.PENDING],
    "history": [each for each in Status if each != Status.PENDING],
}


def show(
    asker: Asker,
    view: View,
    scope: Scope,
    budget: Figure = None,
    search: str = "",
    until: str = "",
    sort: str = "",
) -> Update:
    body = listing(asker, view, scope, 0, budget, search, until, sort)
    return Update(f"{views(asker, view, scope).html}{body.html}")


def views(asker: Asker, view: AddressedView = "buy", scope: Scope = "") -> Update:
    _, drafts = latest_orders(asker.desk, [Status.PENDING], scope, most=0)
    return Update(macros("orders").views(asker, view, scope, drafts, len(doubts(asker.desk, scope))))


def listing(
    asker: Asker,
    view: AddressedView = "buy",
    scope: Scope = "",
    start: NonNegativeInt = 0,
    budget: Figure = None,
    search: str = "",
    until: str = "",
    sort: str = "",
) -> Update:
    desk, page = asker.desk, macros("orders")
    if view in ("buy", "plan", "levels", "transfers") and asker.shop.tables.inventory.empty:
        body = page.needs_stock()
    elif view in ("plan", "levels") and not asker.shop.last_sale:
        body = page.needs_sales()
    elif view == "buy":
        body = buying.today(asker, scope, budget, until)
    elif view == "plan":
        body = buying.months(asker, scope, until)
    elif view == "levels":
        body = buying.levels(asker, scope, start, search, sort)
    elif view == "transfers":
        body = _transfers(asker, scope, start, search, sort)
    elif view == "stock":
        explained = explain_stock(desk, [search], scope).to_markdown() if search.strip() else ""
        body = page.stock(
            asker, scope, Paged.of(doubts(desk, scope), start), search, explained, last_write_off(desk)
        )
    else:
        body = _book(asker, view, scope, start, search, sort)
    return Update(
        page.listing(
            body, view=view, scope=scope, start=start, budget=budget, search=search, until=until, sort=sort
        )
    )


def draft(asker: Asker, scope: Scope, supplier: str = "", budget: Figure = None, until: str = "") -> Update:
    result = draft_due_reorders(asker.desk, scope, supplier=supplier, budget=budget, until=until.strip())
    return _drafted(asker, scope, result)


def transfer(asker: Asker, scope: Scope, sku: str = "", store: str = "", sender: str = "") -> Update:
    return _drafted(asker, scope, draft_transfer(asker.desk, [sku] if sku else None, store or scope, sender))


def for_stores(asker: Asker) -> Update:
    return _drafted(asker, "all", draft_for_stores(asker.desk))


def share(asker: Asker, sku: str, units: Figure = None, sender: str = "") -> Update:
    return _drafted(asker, "all", allocate(asker.desk, [sku], units, sender))


def recount(asker: Asker, sku: str, units: float, store: str = "", reason: str = "") -> Update:
    result = correct_stock(asker.desk, [sku], units, store, reason)
    return Update(stale=_SHOWING_STOCK, notice=markdown(result.to_markdown()))


def write_off(asker: Asker, sku: str, units: float, seen: int, reason: str = "") -> Update:
    try:
        result = write_off_once(asker.desk, [sku], units, "", reason, seen)
    except RepeatedError as error:
        # The form is loaded again, so that a second loss can be entered.
        return Update(stale=_SHOWING_STOCK, notice=markdown(str(error)), is_error=True)
    return Update(stale=_SHOWING_STOCK, notice=markdown(result.to_markdown()))


def download(asker: Asker, view: View, scope: Scope, budget: Figure = None, until: str = "") -> Update:
    desk = asker.desk
    if view == "buy":
        text = as_csv(buy_list(desk, scope, budget=budget, until=until.strip()).frame())
    elif view == "plan":
        text = as_csv(purchase_plan(desk, until, scope or desk.home.id).frame())
    elif view == "levels":
        text = as_csv(audit_levels(desk, store=scope).frame())
    elif view == "transfers":
        text = as_csv(suggest_transfers(desk, store=scope).frame())
    elif orders := _all_of(asker, view, scope):
        text = orders_csv(orders)
    else:
        raise ShelftalkError("There are no orders to download.")
    return Update(downloads=[Download.csv(f"{view}-{ALL_STORES if scope else desk.home.id}", text)])


def _transfers(asker: Asker, scope: Scope, start: int, search: str, sort: str) -> Markup:
    sorts: Sorts[Transfer] = {
        "As suggested": None,
        "Product": lambda each: each.advice.stock.product.name.casefold(),
        "Most units": lambda each: -each.units,
    }
    found = [
        each
        for each in suggest_transfers(asker.desk, store=scope).transfers
        if not search
        or has_words(search, (at := each.advice.stock).product.label, at.store.label, each.sender.label)
    ]
    drafts = latest_orders(asker.desk, [Status.PENDING], scope)[0]
    drafted = {(x.store, line.sku): x.id for x in drafts if x.sender for line in x.lines}
    paged = Paged.of(in_order(found, sorts, sort), start)
    return Markup(macros("orders").transfers(asker, scope, paged, drafted, search, sort, sorts))


def _book(asker: Asker, view: View, scope: Scope, start: int, search: str, sort: str) -> Markup:
    desk, shop = asker.desk, asker.shop
    sorts: Sorts[Order] = {
        "Earliest due" if view == "incoming" else "Newest": None,
        "Supplier": lambda order: shop.suppliers.label(order.supplier_id).casefold(),
        "Highest cost": lambda order: -(order.cost or 0),
    }
    if view == "incoming" or search or sorts.get(sort):
        found = [order for order in _all_of(asker, view, scope) if mentions(shop, order, search)]
        paged = Paged.of(in_order(found, sorts, sort), start)
    else:
        orders, total = latest_orders(desk, _STATUSES[view], scope, start, PAGE_SIZE)
        if start and not orders:
            return _book(asker, view, scope, 0, search, sort)
        paged = Paged(orders, start, total)
    if view != "incoming":
        paged = Paged([as_expected(desk, order) for order in paged.items], paged.start, paged.total)
    return Markup(macros("orders").book(asker, view, scope, paged, search, sort, sorts))


def _all_of(asker: Asker, view: View, scope: Scope) -> list[Order]:
    if view == "incoming":
        return on_order(asker.desk, scope)
    return latest_orders(asker.desk, _STATUSES[view], scope)[0]


def drafting_notice(result: Drafted, where: str) -> Markup:
    if not result.drafts:
        return markdown(result.to_markdown())
    count = sum(len(asked) for _, asked in result.drafts)
    outcome = f"**{counted(count, 'line')} on {counted(len(result.drafts), 'draft')}**, to check {where}."
    return markdown(paragraphs(result.lead, outcome, result.note))


def _drafted(asker: Asker, scope: Scope, result: Drafted) -> Update:
    return Update(
        show(asker, "drafts", scope).html if result.drafts else "", notice=drafting_notice(result, "here")
    )


ACTIONS = [show, views, listing, draft, transfer, for_stores, share, recount, write_off, download]
