"""The Suppliers tab: scorecards, contacts, documents, and the planning settings."""

from pydantic import NonNegativeInt

from tools.errors import UnclearError
from tools.functions.ordering.terms import proposed_terms, set_price_break
from tools.functions.settings.terms import set_changed, set_planning
from tools.functions.supplier import rank_suppliers, supplier_record
from tools.planning.terms import ORDER_TERMS, TERMS, Name, Setting
from tools.query.scorecards import Scorecard
from tools.search.agreements import Kind
from tools.search.documents import library
from tools.text.markdown import MOST_ROWS, paragraphs
from ui.page.actions import Asker, Figure, Update
from ui.page.lists import Paged, Sorts, has_words, in_order
from ui.page.rendering import macros, markdown

_SORTS: Sorts[Scorecard] = {
    "Least punctual": None,
    "Name": lambda card: card.supplier.name.casefold(),
    "Longest lead time": lambda card: -card.lead.median if card.lead else 0,
}


def scorecards(asker: Asker, search: str = "", sort: str = "", start: NonNegativeInt = 0) -> Update:
    cards = rank_suppliers(asker.desk, "worst").cards if asker.shop.suppliers else []
    found = in_order([card for card in cards if has_words(search, card.supplier.name)], _SORTS, sort)
    return Update(macros("suppliers").scorecards(Paged.of(found, start), search, sort, _SORTS))


def charts(asker: Asker) -> Update:
    rankings = (rank_suppliers(asker.desk, "worst", measure) for measure in ("on_time", "lead_time"))
    drawn = [ranking.chart() for ranking in rankings] if asker.shop.suppliers else []
    return Update(macros("suppliers").charts(list(filter(None, drawn))))


def proposals(asker: Asker) -> Update:
    return Update(macros("suppliers").proposals(asker, proposed_terms(asker.desk)))


def confirm(asker: Asker, kind: Kind, supplier: str, money: float, sku: str, quantity: float) -> Update:
    """Keep a term that an agreement states."""
    if kind == "price_break":
        said = set_price_break(asker.desk, [sku], quantity, money)
    else:
        said = set_planning(asker.desk, kind, money, supplier=supplier)
    stale = ["settings", "overrides", f"supplier-{supplier}"]
    return Update(proposals(asker).html, stale, markdown(said.to_markdown()))


def record(asker: Asker, id: str) -> Update:
    result = supplier_record(asker.desk, [id], count=MOST_ROWS)
    passages = [] if asker.shop.tables.documents.empty else library(asker.shop).passages
    documents = [passage for passage in passages if passage.supplier_id == id]
    breaks = asker.desk.stock().prices.of_supplier(id)
    return Update(macros("suppliers").record(asker, result, documents, breaks, TERMS, _settings(asker)))


def settings(asker: Asker) -> Update:
    return Update(macros("suppliers").settings(asker, TERMS, ORDER_TERMS, _settings(asker)))


def keep(
    asker: Asker,
    values: dict[Name, Figure],
    supplier: str = "",
    sku: str = "",
    shown: dict[Name, Figure] | None = None,
) -> Update:
    """Store the figures that differ from those that the form had `shown`. A blank goes back to the files'."""
    if shown is not None:
        values = {name: value for name, value in values.items() if value != shown.get(name)}
    said = [each.to_markdown() for each in set_changed(asker.desk, values, sku, supplier)]
    stale = [
        "settings",
        "proposals",
        f"supplier-{supplier}",
        "product-stock",
        "product-kept",
        "product-settings",
        "order-list",
    ]
    return Update(stale=stale, notice=markdown(paragraphs(*said) or "Nothing was changed."))


def keep_for_product(asker: Asker, values: dict[Name, Figure], sku: str) -> Update:
    """This form starts blank, so a blank leaves the product's figure as it is."""
    if not sku.strip():
        raise UnclearError("Give the product's SKU or name.")
    return keep(asker, {name: value for name, value in values.items() if value is not None}, sku=sku)


def _settings(asker: Asker) -> list[Setting]:
    return list(asker.desk.stock().policy.settings)


ACTIONS = [scorecards, charts, proposals, confirm, record, settings, keep, keep_for_product]
