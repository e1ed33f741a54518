"""Tools that total and rank past sales."""

from dataclasses import dataclass, replace
from math import isnan
from typing import Annotated, Literal

from tools.analysis.answers import Ranking
from tools.analysis.groupings import By, group
from tools.analysis.scope import Scope, product_rows, products_meant, sales_period
from tools.analysis.scope import selling_store as selling_store
from tools.analysis.selling import against_period_before, sales_figures
from tools.analysis.sold import Sold
from tools.analysis.trends import Trend
from tools.charts import Chart
from tools.desk import Count, Desk, OnlyGroup, OnlySupplier, StoreOrAll
from tools.markdown import counted, escape, number, paragraphs, table
from tools.results import Result, Row

Goods = Annotated[list[str] | None, "Product SKUs or names, or a category or brand"]
Order = Annotated[Literal["most", "least"], "'most' or 'least'"]
PastPeriod = Annotated[str, "e.g. 'last 30 days' or 'November 2026'; omit for all time"]

DAILY_CHART_DAYS, WEEKLY_CHART_DAYS = 62, 370


@dataclass(frozen=True, eq=False)
class SalesTotal:
    """The sales of one product or group."""

    name: str
    scope: Scope
    units: float
    """Net of returns."""
    returned: float
    at_zero_price: float
    revenue: float | None
    """None unless every line has a price."""
    has_rows: bool

    def sentence(self) -> str:
        scope = self.scope
        net = " net" if self.returned or self.at_zero_price else ""
        text = f"{escape(self.name)}: **{counted(self.units, 'unit')} sold{net}**{scope}"
        text += "." if self.revenue is None else f"; revenue {scope.shop.money(self.revenue)}."
        if not self.has_rows:
            text += " The sales file has no rows for it then."
        if self.returned:
            text += f" That is after {number(self.returned)} returned."
        if self.at_zero_price:
            charged = number(self.units - self.at_zero_price)
            text += f" Without zero-price lines, such as write-offs, it is {charged}."
        return text


@dataclass(frozen=True)
class SalesHistory(Result):
    totals: list[SalesTotal]
    product_skus: list[str]
    comparison: str = ""
    by_store: Ranking | None = None

    def to_markdown(self) -> str:
        stores = self.totals[0].scope.shop.stores
        rows = [
            {"Store": stores[row["store"]].label, "Net units": number(row["net_units"])}
            for row in (self.by_store.rows() if self.by_store else ())
        ]
        sentences = (total.sentence() for total in self.totals)
        return paragraphs(*sentences, self.comparison, table(rows) if rows[1:] else "")

    def skus(self) -> list[str]:
        return self.product_skus

    def rows(self) -> list[Row]:
        if self.by_store:
            return list(self.by_store.rows())
        return [
            {"name": each.name, "net_units": each.units, "returned": each.returned, "revenue": each.revenue}
            for each in self.totals
        ]

    def chart(self) -> Chart | None:
        by = _chart_step(self.totals[0].scope)
        charts = [(each.name, Trend(sales_figures(each.scope, "units", by)).chart()) for each in self.totals]
        lines = [replace(chart.series[0], name=name) for name, chart in charts if chart]
        return Chart(f"Net units by {by}", "line", "units", lines) if lines else None


def sales_history(
    desk: Desk, skus: Goods = None, store: StoreOrAll = "", period: PastPeriod = ""
) -> SalesHistory:
    """Units sold in the past."""
    shop, catalogue = desk.shop, desk.shop.catalogue
    scope = Scope(shop, store=selling_store(desk, store), period=sales_period(shop, period))
    subjects, named = {} if skus else {"All products": scope}, []
    for reference in skus or []:
        if found := catalogue.group(reference):
            name, own = f"{found.name} ({counted(len(found.skus), 'product')})", found.skus
        else:
            product = catalogue.one(reference)
            name = product.sku if product.name == product.sku else f"{product.name} ({product.sku})"
            named += (own := [product.sku])
        subjects[name] = replace(scope, products=product_rows(shop, own))
    totals = [_total(name, own_scope) for name, own_scope in subjects.items()]
    if totals[1:]:
        return SalesHistory(totals, named)
    only = totals[0]
    by_store = None if scope.store else Ranking(sales_figures(only.scope, "units", "store"))
    return SalesHistory(totals, named, against_period_before(only.scope, "units", only.units), by_store)


def _chart_step(scope: Scope) -> By:
    step, days = scope.shop.sales.step_name, scope.dates.days
    if step != "day":
        return step
    return "day" if days <= DAILY_CHART_DAYS else "week" if days <= WEEKLY_CHART_DAYS else "month"


def _total(name: str, scope: Scope) -> SalesTotal:
    sold = Sold(scope, group(scope, ""))
    units, returned, free, revenue = (
        float(sums[-1]) for sums in (sold.units(), sold.returned(), sold.at_zero_price(), sold.charged())
    )
    rows = scope.shop.sales.select(scope.products, scope.store, scope.dates)
    has_rows = isinstance(rows, slice) or len(rows) > 0
    is_priced = not isnan(revenue) and sold.sold_products.any()
    return SalesTotal(name, scope, units, returned, free, revenue if is_priced else None, has_rows)


def rank_products(
    desk: Desk,
    store: StoreOrAll = "",
    period: PastPeriod = "",
    order: Order = "most",
    measure: Annotated[Literal["units", "revenue"], "'units' or 'revenue'"] = "units",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 5,
) -> Ranking:
    """List the best or worst selling products."""
    products, subject = products_meant(desk, [group] if group else [], supplier)
    scope = Scope(desk.shop, products, subject, selling_store(desk, store), sales_period(desk.shop, period))
    return Ranking(sales_figures(scope, measure, "product"), order, count)
