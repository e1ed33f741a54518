"""A product's page, which its name leads to from anywhere. Each section loads by itself."""

from collections.abc import Callable
from typing import Literal

from tools.desk import ALL_STORES, Desk
from tools.errors import UnclearError
from tools.functions.counting import explain_stock
from tools.functions.demand import forecast_demand
from tools.functions.inventory import stock_movements
from tools.functions.ordering.deliveries import list_orders
from tools.functions.settings.terms import list_settings
from tools.planning.terms import ORDER_TERMS, TERMS
from tools.results import Result
from tools.search.notices import notices_on
from tools.text.markdown import MOST_ROWS
from ui.page.actions import Asker, Update
from ui.page.rendering import macros

Section = Literal["forecast", "orders", "movements", "count", "kept"]

_SECTIONS: dict[Section, Callable[[Desk, list[str]], Result]] = {
    "forecast": lambda desk, skus: forecast_demand(desk, skus, horizon="next 8 weeks"),
    "orders": lambda desk, skus: list_orders(desk, skus, ALL_STORES, count=MOST_ROWS),
    "movements": lambda desk, skus: stock_movements(desk, skus, count=MOST_ROWS),
    "count": explain_stock,
    "kept": list_settings,
}


def show(asker: Asker, sku: str = "") -> Update:
    shop, page = asker.shop, macros("product")
    if not (product := shop.catalogue.products.get(sku)):
        return Update(page.missing(sku))
    return Update(page.product(asker, product, notices_on(shop, [product]).found))


def stock(asker: Asker, sku: str) -> Update:
    shelves = [] if asker.shop.tables.inventory.empty else asker.desk.advice([sku], ALL_STORES)
    return Update(macros("product").stock(asker, sku, shelves))


def section(asker: Asker, sku: str, which: Section) -> Update:
    try:
        result = _SECTIONS[which](asker.desk, [sku])
        text, chart = result.to_markdown(), result.chart()
    except UnclearError as error:
        text, chart = str(error), None
    return Update(macros("product").section(sku, which, text, chart))


def settings(asker: Asker, sku: str) -> Update:
    terms = {name: term for name, term in TERMS.items() if name not in ORDER_TERMS}
    return Update(macros("product").settings(asker, sku, terms, asker.desk.stock().policy.settings))


ACTIONS = [show, stock, section, settings]
