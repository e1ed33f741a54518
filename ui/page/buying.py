"""The Orders tab's views of what to buy: today's list, the months ahead, and the levels behind both."""

from dataclasses import replace
from typing import Literal

import numpy as np
from markupsafe import Markup

from tools.functions.budget import open_to_buy_note, purchase_plan
from tools.functions.buying import BUY_COLUMNS, budget_cuts
from tools.functions.lists import ProductList, overrides_note
from tools.functions.settings.levels import adopt_forecast_levels, audit_levels
from tools.orders.worklists import due_by_supplier, due_from, gaps
from tools.planning.replenishment import Replenishment, covering
from tools.planning.shortages import held_back, to_buy
from tools.text.markdown import MOST_ROWS, day
from ui.page.actions import Asker, Figure, Scope, Update
from ui.page.lists import PAGE_SIZE, Paged, has_words
from ui.page.rendering import macros, markdown


def today(asker: Asker, scope: Scope, budget: Figure, until: str) -> Markup:
    desk, plans = asker.desk, _plans(asker, scope, until)
    kept, cut = to_buy(plans, budget)
    last = plans[0].scenario.cover_to
    notes = [
        f"This buys what the forecast needs to last to {day(last)}, in place of the levels." if last else "",
        open_to_buy_note(desk),
        overrides_note(plans),
    ]
    asked = {"scope": scope, "budget": budget, "until": until}
    due, cuts = due_by_supplier(desk, scope, kept), budget_cuts(desk.shop, cut, budget)
    page = macros("buying")
    return Markup(
        page.to_buy(asker, asked, due, gaps(desk, scope), cuts, len(cut), len(held_back(plans)), notes)
    )


def months(asker: Asker, scope: Scope, until: str) -> Markup:
    plan = purchase_plan(asker.desk, until, scope or asker.desk.home.id)
    return Markup(macros("buying").plan(asker, scope, until, plan))


def levels(asker: Asker, scope: Scope, start: int, search: str, sort: str) -> Markup:
    audit, products = audit_levels(asker.desk, store=scope), asker.shop.catalogue.products.values()
    lines = audit.listing
    if search:
        is_found = np.array([has_words(search, each.name, each.sku) for each in products])
        lines = lines[lines.cells(lambda plan: is_found[plan.rows])]
    if sort == "Product":
        places = np.argsort(np.argsort([each.name.casefold() for each in products]))
        lines = lines.most_first(lambda plan: -places[plan.rows])
    start = start if start < len(lines) else 0
    paged = Paged(list(replace(audit, listing=lines[start : start + PAGE_SIZE]).rows()), start, len(lines))
    return Markup(macros("buying").levels(asker, scope, audit, paged, search, sort))


def lines(
    asker: Asker,
    which: Literal["due", "cut", "held"],
    scope: Scope,
    budget: Figure,
    until: str,
    supplier: str = "",
) -> Update:
    plans = _plans(asker, scope, until)
    kept, cut = to_buy(plans, budget)
    listing = {"due": due_from(asker.shop, supplier, kept), "cut": cut, "held": held_back(plans)}[which]
    rows = list(ProductList("", listing[:MOST_ROWS], BUY_COLUMNS, MOST_ROWS).rows())
    asked = {"scope": scope, "budget": budget, "until": until}
    return Update(macros("buying").lines(asker, which, supplier, asked, rows, len(listing)))


def adopt(asker: Asker, store: str, sku: str = "") -> Update:
    said = adopt_forecast_levels(asker.desk, [sku] if sku else None, store).to_markdown()
    return Update(stale=["order-list", "today"], notice=markdown(said))


def _plans(asker: Asker, scope: Scope, until: str) -> list[Replenishment]:
    return asker.desk.plans(scope, scenario=covering(asker.shop, None, until.strip()))[0]


ACTIONS = [lines, adopt]
