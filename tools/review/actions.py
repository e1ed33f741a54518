"""What is worth doing this week, by the money at stake."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import isnan
from typing import Any

import numpy as np

from tools.desk import ALL_STORES
from tools.errors import UnclearError
from tools.orders.order import Status
from tools.planning.overrides import DEMAND, NAMES, Name
from tools.planning.replenishment import Replenishment
from tools.query.answers.answer import Answer
from tools.review.sections import Week
from tools.text.markdown import counted, escape

MOST_ACTIONS, MOST_LINES = 5, 50


@dataclass(frozen=True)
class Action:
    text: str
    worth: float
    question: str
    """What to ask for its draft or list, which is the result of `tool`."""
    tool: str
    arguments: dict[str, Any]


def actions(week: Week) -> list[Action]:
    found: list[Action] = []
    for kind in (_drafts, _buying, _chasing, _clearing):
        with suppress(UnclearError):
            found += kind(week)
    return sorted((each for each in found if each.worth > 0), key=lambda each: -each.worth)[:MOST_ACTIONS]


def _drafts(week: Week) -> Iterator[Action]:
    shop = week.desk.shop
    with week.desk.book.reading() as book:
        drafts = book.orders(Status.PENDING, store=week.store.id if week.store else None)
    for draft in drafts:
        text = f"**Decide draft {draft.id}**: {counted(len(draft.lines), 'line')} from {draft.summary(shop)}."
        worth = sum(line.cost or 0 for line in draft.lines)
        yield Action(text, worth, f"Show order {draft.id}", "show_order", {"order": draft.id})


def _buying(week: Week) -> Iterator[Action]:
    shop = week.desk.shop
    covered = _covered(week)
    for id, name, (cost,) in _rows(
        week.ask("to_order_cost", by=["supplier"], limit=MOST_ACTIONS + len(covered))
    ):
        drafted = covered.get(id or "", 0)
        beyond = ", beyond what is drafted" if drafted else ""
        source = f"from {name}" if id else "what has no supplier"
        text = f"**Order {escape(source)}**: {shop.money(cost - drafted)} is due at cost{beyond}."
        text += _own(week, NAMES, id or "")
        question = f"Show the buy list{f' for {name}' if id else ''}"
        yield _listed(week, text, round(cost - drafted, 2), question, "buy_list", **_from(id))


def _covered(week: Week) -> dict[str, float]:
    """The cost of the due units that waiting drafts already hold, by supplier."""
    shop, stock = week.desk.shop, week.desk.stock()
    with week.desk.book.reading() as book:
        drafts = book.orders(Status.PENDING, store=week.store.id if week.store else None)
    drafted: dict[str, dict[str, float]] = defaultdict(dict)
    for draft in drafts:
        if not draft.sender and draft.store in shop.stores:
            drafted[draft.store] |= {
                x.sku: x.quantity for x in draft.lines if x.sku in shop.catalogue.position
            }
    covered: dict[str, float] = defaultdict(float)
    for store, units in drafted.items():
        plan = Replenishment.of(stock, shop.stores[store], list(units))
        for sku, due in zip(units, np.where(plan.is_unchecked, 0, plan.quantity).tolist(), strict=True):
            product = shop.catalogue[sku]
            covered[product.supplier_id or ""] += min(units[sku], due) * (product.cost or 0)
    return covered


def _chasing(week: Week) -> Iterator[Action]:
    for id, name, (worth, lines) in _rows(
        week.ask("overdue_value", "overdue", by=["supplier"], limit=MOST_ACTIONS)
    ):
        money = week.desk.shop.money(worth)
        text = f"**Chase {escape(name)}**: {counted(lines, 'order line')} overdue, worth {money} at cost."
        question = f"Show late deliveries{f' from {name}' if id else ''}"
        yield _listed(week, text, worth, question, "list_orders", only_late=True, **_from(id))


def _clearing(week: Week) -> Iterator[Action]:
    (worth,) = week.ask("excess_value").table.total.values()
    text = f"**Clear excess stock**: {week.desk.shop.money(worth)} at cost is more than six months will sell."
    text += _own(week, ["order_up_to", "forecast_levels", *DEMAND])
    yield _listed(week, text, worth, "Show the excess stock", "find_excess_stock")


def _own(week: Week, names: Collection[Name], supplier_id: str | None = None) -> str:
    """Say if a buyer's overrides bear on a sum. The list behind the action names them."""
    suppliers = week.desk.shop.tables.products["supplier_id"].fillna("")
    rows = np.arange(len(suppliers)) if supplier_id is None else np.flatnonzero(suppliers == supplier_id)
    return " This uses your settings." if week.desk.stock().overrides.on(rows, week.store, names) else ""


def _listed(week: Week, text: str, worth: float, question: str, tool: str, **arguments: Any) -> Action:
    store = week.store
    place = "" if len(week.desk.shop.stores) == 1 else f" at {store.name}" if store else " across all stores"
    return Action(
        text,
        worth,
        question + place,
        tool,
        arguments | {"store": store.id if store else ALL_STORES, "count": MOST_LINES},
    )


def _from(supplier: str) -> dict[str, Any]:
    return {"supplier": supplier} if supplier else {"where": [{"field": "supplier", "value": [""]}]}


def _rows(answer: Answer) -> Iterator[tuple[str, str, list[float]]]:
    ((by, codes),) = answer.table.keys.items()
    for at, code in enumerate(codes.tolist()):
        if not isnan((figures := [float(each[at]) for each in answer.table.figures.values()])[0]):
            yield by.value(code).id, by.value(code).name, figures
