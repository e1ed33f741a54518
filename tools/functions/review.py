"""The demand agent's functions on the weekly review."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from inspect import signature
from typing import Annotated, Any

from tools.desk import ALL_STORES, Desk
from tools.errors import ShelftalkError, UnclearError
from tools.forecasting.series import learned
from tools.functions import analysis, buying, demand, inventory, supplier
from tools.functions.ordering import deliveries, transfers
from tools.query.answers.wording import subject
from tools.query.facts.sales import prepare_sales
from tools.query.reading import Reading
from tools.results import Result
from tools.review.pins import Pin, pin, pins, unpin
from tools.review.review import Review, review_of
from tools.review.sections import Week
from tools.text.markdown import bullets, escape, listed, paragraphs
from tools.text.terms import terms

_PINNABLE: list[Callable[..., Result]] = [
    analysis.query, analysis.analyse, analysis.rank_products, analysis.sales_history, analysis.abc_classes,
    buying.buy_list, buying.check_reorder, buying.what_if, demand.forecast_demand, demand.days_of_cover,
    inventory.find_store_inventory_by_sku, inventory.find_inventory_by_sku, inventory.find_low_stock,
    inventory.stockout_risk, inventory.find_excess_stock, inventory.needs_attention,
    inventory.stock_movements, deliveries.list_orders, transfers.suggest_transfers, supplier.rank_suppliers,
]  # fmt: skip
PINNABLE = {tool.__name__: tool for tool in _PINNABLE}
"""The tools whose answers are figures from the files, which change with each import."""


def weekly_review(desk: Desk, store: Annotated[str, "Store id; omit for all stores"] = "") -> Review:
    """Sum up last week: sales, movers, stock, late orders, and what is most worth doing."""
    return review_of(Week(desk, desk.store_or_all(store or ALL_STORES)), partial(_answer_to, desk))


def prepare(desk: Desk) -> None:
    """Work out what the first totals, forecasts and review would otherwise wait for."""
    if desk.shop.last_sale:
        prepare_sales(desk.shop)
        learned(desk.shop)
    with suppress(ShelftalkError):
        weekly_review(desk)


@dataclass(frozen=True)
class Pinned(Result):
    answer: Result

    writes = True

    def to_markdown(self) -> str:
        lead = "**Pinned to the weekly review.** It is worked out again from each import."
        return paragraphs(lead, self.answer.to_markdown())


def _with_parameters_of_query(tool: Callable[..., Pinned]) -> Callable[..., Pinned]:
    """A tool's schema is read from its signature and annotations."""
    vars(tool)["__signature__"] = signature(analysis.query).replace(return_annotation=Pinned)
    tool.__annotations__ = analysis.query.__annotations__ | {"return": Pinned}
    return tool


@_with_parameters_of_query
def pin_to_review(desk: Desk, *arguments: Any, **keywords: Any) -> Pinned:
    """Keep a query's answer in the weekly review."""
    answer = analysis.query(desk, *arguments, **keywords)
    shown = {"show": answer.show} if answer.show else {}
    pin_call(desk, "", "query", answer.query.model_dump(exclude_defaults=True) | shown)
    return Pinned(answer)


def pin_call(desk: Desk, title: str, tool: str, arguments: dict[str, Any]) -> None:
    """A query takes its title from its reading, since the words that led to it may be "and by store?"."""
    if tool not in PINNABLE:
        raise UnclearError("Only figures from the shop's files can be pinned to the review.")
    if tool == "query":
        title = subject(Reading(desk, analysis.as_query(**arguments | {"show": None}))).replace("\\", "")
    pin(desk, title, tool, arguments)


@dataclass(frozen=True)
class Unpinned(Result):
    titles: list[str]

    writes = True

    def to_markdown(self) -> str:
        return f"**Unpinned from the weekly review:** {listed([escape(each) for each in self.titles])}."


def unpin_from_review(
    desk: Desk,
    title: Annotated[str, "Words from the title of one pinned answer"] = "",
    calls: Annotated[list[dict[str, Any]] | None, "Or the name and arguments of each call behind it"] = None,
) -> Unpinned:
    """Take a pinned answer out of the weekly review."""
    kept, said = pins(desk), set(terms(title))
    if not kept:
        raise UnclearError("Nothing is pinned to the weekly review.")
    asked = [_gist(each.get("name", ""), each.get("arguments", {})) for each in calls or []]
    found = [x for x in kept if x.store == desk.home.id and _gist(x.tool, x.arguments) in asked]
    named = [x for x in kept if said and said <= _terms_of(x)]
    named = [x for x in named if said == set(terms(x.title + " " + _period(x)))] or named
    if not found and len(named) != 1:
        titles = bullets(escape(f"{x.title} {_period(x)}".strip()) for x in named or kept)
        ask = "Nothing was unpinned. Say “unpin” with the title of one of these, or use the Review tab."
        raise UnclearError(paragraphs(ask, titles))
    for each in found or named:
        unpin(desk, each.id)
    return Unpinned([each.title for each in found or named])


def _gist(tool: str, arguments: dict[str, Any]) -> object:
    """A query is the same one however it was spelt, shown or pinned."""
    is_query = tool in ("query", pin_to_review.__name__)
    return analysis.as_query(**arguments | {"show": None}) if is_query else (tool, arguments)


def _period(pinned: Pin) -> str:
    return str(pinned.arguments.get("period", ""))


def _terms_of(pinned: Pin) -> set[str]:
    is_sales = {"revenue", "units"}.intersection(pinned.arguments.get("measures", []))
    return set(terms(f"{pinned.title} {_period(pinned)} {'sales' if is_sales else ''}"))


def _answer_to(desk: Desk, pinned: Pin) -> Result:
    stores = desk.shop.stores
    home = desk.home if len(stores) == 1 else stores.get(pinned.store) or stores.one(pinned.store)
    return PINNABLE[pinned.tool](replace(desk, home=home), **pinned.arguments)
