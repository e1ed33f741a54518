"""The tool that answers questions over the tables: any measure, by any grouping."""

from dataclasses import replace
from typing import Annotated, Literal, get_args

from tools.analysis.answers import Answer, Ranking, Total
from tools.analysis.figures import Figures
from tools.analysis.groupings import BY_TIME, By
from tools.analysis.holdings import catalogue_figures, stock_figures
from tools.analysis.scope import Scope, products_meant, sales_period, selling_store
from tools.analysis.selling import against_period_before, sales_figures
from tools.analysis.spending import ordering_period, spend_figures
from tools.analysis.trends import Trend, per_day
from tools.desk import ALL_STORES, Count, Desk, OnlyGroup, OnlySupplier, StoreOrAll
from tools.errors import UnclearError
from tools.specialists.history import Goods, Order, PastPeriod

Measure = Literal[
    "units", "revenue", "profit", "margin", "returns", "daily_units", "weekly_units", "monthly_units",
    "on_hand", "stock_value", "products", "price", "cost", "spend",
]  # fmt: skip
Source = Literal["sales", "stock", "catalogue", "orders"]

_NOW = ("", "today", "now")


def _one_of(choices: object) -> str:
    return ", ".join(filter(None, get_args(choices)))


def analyse(
    desk: Desk,
    measure: Annotated[Measure, _one_of(Measure)] = "units",
    by: Annotated[By, f"{_one_of(By)}; omit for one total"] = "",
    order: Order = "most",
    skus: Goods = None,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    store: StoreOrAll = "",
    period: PastPeriod = "",
    count: Count = 10,
) -> Answer:
    """Total, average, rank or trend a measure of sales, stock, prices or purchases."""
    source = _source(measure, by, store, period)
    # Both hold the same words when both are given, and `skus` keeps them apart.
    references = skus or ([group] if group else [])
    if (
        not by
        and measure != "products"
        and references[1:]
        and all(map(desk.shop.catalogue.with_code, references))
    ):
        by = "product"
    if by == "store" or (not store and (supplier or by == "supplier")):
        store = ALL_STORES
    scope = Scope(desk.shop, *products_meant(desk, references, "" if source == "orders" else supplier))
    if source == "sales":
        scope = replace(scope, store=selling_store(desk, store), period=sales_period(desk.shop, period))
        figures = sales_figures(scope, measure, by)
    elif source == "stock":
        figures = stock_figures(replace(scope, store=desk.store_or_all(store)), desk.stock(), measure, by)
    elif source == "catalogue":
        figures = catalogue_figures(replace(scope, is_catalogue=True), measure, by)
    else:
        figures = _spend(
            desk, replace(scope, period=ordering_period(desk.shop, period, by)), by, supplier, store
        )
    if by in BY_TIME:
        return Trend(per_day(figures) if by == "weekday" else figures, order, count)
    if by:
        return Ranking(figures, order, count)
    if source != "sales":
        return Total(figures)
    return Total(figures, comparison=against_period_before(scope, measure, figures.column.values[-1]))


def _source(measure: Measure, by: By, store: str, period: str) -> Source:
    """Which table answers. Raises for a question that none can."""
    is_past = by in BY_TIME or period.lower() not in _NOW
    if measure == "spend":
        return "orders"
    if measure in ("price", "margin"):
        return "sales" if is_past or by == "store" or (period and measure == "margin") else "catalogue"
    if measure not in ("on_hand", "stock_value", "products", "cost"):
        return "sales"
    if is_past:
        what = {"products": "catalogue", "cost": "costs"}.get(measure, "stock")
        raise UnclearError(f"The files hold today's {what} only, with no history. Ask without dates.")
    if (measure, by) == ("cost", "store"):
        raise UnclearError("A product costs the same in every store. Ask for stock value by store.")
    if (measure, by) == ("products", "product"):
        raise UnclearError("I can count products by category, brand, supplier or store.")
    is_shelved = by == "store" or store.lower() not in ("", ALL_STORES)
    return "catalogue" if measure == "cost" or (measure == "products" and not is_shelved) else "stock"


def _spend(desk: Desk, scope: Scope, by: By, supplier: str, store: str) -> Figures:
    if desk.shop.tables.purchase_orders["store"].notna().any():
        scope = replace(scope, store=desk.store_or_all(store))
    elif by == "store" or store.lower() not in ("", ALL_STORES):
        raise UnclearError("The purchase orders name no stores. Ask about all stores together.")
    if supplier:
        source = desk.shop.suppliers.one(supplier)
        scope = replace(scope, subject=f"{scope.subject} with {source.label}", supplier_id=source.id)
    return spend_figures(scope, by)
