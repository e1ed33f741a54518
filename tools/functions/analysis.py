"""The demand agent's functions on the past: totals, rankings, classes and SQL."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import isnan
from typing import Annotated, Literal, get_args

import numpy as np

from tools.charts import Chart
from tools.desk import ALL_STORES, Count, Desk, OnlyGroup, OnlySkus, OnlySupplier, StoreOrAll
from tools.errors import UnclearError
from tools.query.answers import Answer, Ranking, Total
from tools.query.figures import Figures, percent
from tools.query.groupings import BY_TIME, By, group
from tools.query.holdings import catalogue_figures, stock_figures
from tools.query.scope import Scope, product_rows, products_meant, sales_period, selling_store
from tools.query.selling import against_period_before, sales_figures
from tools.query.sold import Sold
from tools.query.spending import ordering_period, spend_figures
from tools.query.sql.running import Cell, Output, run
from tools.query.sql.statement import SCHEMA, Statement, read_statement
from tools.query.trends import Trend, per_day
from tools.results import Result, Row
from tools.shop.sales import Floats
from tools.text.markdown import MOST_ROWS, UNKNOWN, counted, escape, listed, number, paragraphs, table

Goods = Annotated[list[str] | None, "Product SKUs or names, or a category or brand"]
Order = Annotated[Literal["most", "least"], "'most' or 'least'"]
PastPeriod = Annotated[str, "e.g. 'last 30 days' or 'November 2026'; omit for all time"]

DAILY_CHART_DAYS, WEEKLY_CHART_DAYS = 62, 370

Measure = Literal[
    "units", "revenue", "profit", "margin", "returns", "daily_units", "weekly_units", "monthly_units",
    "on_hand", "stock_value", "products", "price", "cost", "spend",
]  # fmt: skip
Source = Literal["sales", "stock", "catalogue", "orders"]

_NOW = ("", "today", "now")

CLASS_LIMITS = {"A": 0.8, "B": 0.95}

SHOWN_ROWS, SHOWN_CHARACTERS = 20, 1500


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


def classes(sales: Floats) -> list[str]:
    """A products make the first 80% of sales and B the next 15%. One that straddles a limit takes the higher.

    >>> classes(np.array([5.0, 70, 0, 20, 5]))
    ['B', 'A', 'C', 'A', 'C']
    """
    order = np.argsort(-sales, kind="stable")
    share_before = np.empty(len(sales))
    share_before[order] = (np.cumsum(sales[order]) - sales[order]) / sales.sum()
    found = np.searchsorted(list(CLASS_LIMITS.values()), share_before.round(9), side="right")
    return ["ABC"[at] for at in found]


@dataclass(frozen=True, eq=False)
class Classes(Result):
    figures: Figures
    sales: Floats
    """For each product in the catalogue."""
    asked_skus: list[str]
    count: int

    def to_markdown(self) -> str:
        figures, found = self.figures, np.array(classes(self.sales))
        catalogue, basis = figures.scope.shop.catalogue, f"by {figures.column.name.lower()}{figures.scope}"
        if self.asked_skus:
            rows = [row for row in self.rows() if row["sku"] in self.asked_skus]
            return paragraphs(
                *(
                    f"{catalogue[row['sku']].label} is **class {row['class']}** {basis}: "
                    f"number {row['rank']:,} of {len(found):,}, with {percent(row['percent_of_sales'])}."
                    for row in rows
                )
            )
        summary = [
            {
                "Class": name,
                "Products": number(int((found == name).sum())),
                "Share of sales": percent(100 * self.sales[found == name].sum() / self.sales.sum()),
            }
            for name in "ABC"
        ]
        leaders = [
            {
                "Product": catalogue[row["sku"]].label,
                "Class": row["class"],
                "Share": percent(row["percent_of_sales"]),
            }
            for row in islice(self.rows(), max(self.count, 1))
        ]
        headline = f"**{counted(int((found == 'A').sum()), 'product')} in class A** {basis}."
        return paragraphs(headline, table(summary), table(leaders, total=len(found)), *figures.notes)

    def skus(self) -> list[str]:
        return self.asked_skus

    def rows(self) -> Iterator[Row]:
        products, found = list(self.figures.scope.shop.catalogue.products.values()), classes(self.sales)
        shares = (100 * self.sales / self.sales.sum()).tolist()
        for rank, at in enumerate(np.argsort(-self.sales, kind="stable"), 1):
            product = products[at]
            yield {
                "rank": rank,
                "sku": product.sku,
                "name": product.name,
                "class": found[at],
                "percent_of_sales": shares[at],
            }


def abc_classes(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    period: PastPeriod = "last 12 months",
    count: Count = 5,
) -> Classes:
    """Sort products into A, B and C classes by their share of sales."""
    shop = desk.shop
    scope = Scope(shop, store=selling_store(desk, store), period=sales_period(shop, period))
    has_prices = shop.sales.has_prices or shop.tables.products["price"].notna().any()
    figures = sales_figures(scope, "revenue" if has_prices else "units", "product")
    sales = np.fmax(figures.column.values[figures.grouping.codes], 0)
    if not sales.any():
        raise UnclearError(f"Nothing was sold{scope}.")
    return Classes(
        figures, sales, [product.sku for product in shop.catalogue.each(skus)] if skus else [], count
    )


@dataclass(frozen=True)
class QueryResult(Result):
    goes_stale = True

    statement: Statement
    output: Output

    def to_markdown(self) -> str:
        constants = [f"“{escape(text)}”" for text in self.statement.constants]
        return paragraphs(
            "**From a query that the language model wrote**, over the files as imported. "
            "Check that it asks what you meant.",
            self._table(),
            f"The query itself supplies {listed(constants)}; the files do not." if constants else "",
            # An indented block, unlike a fenced one, cannot be closed by the text inside it.
            "\n".join(f"    {line}" for line in self.statement.sql.strip().splitlines()),
        )

    def rows(self) -> list[Row]:
        columns = self.output.columns
        names = [
            name if columns.index(name) == at else f"{name} ({at + 1})" for at, name in enumerate(columns)
        ]
        return [dict(zip(names, row, strict=True)) for row in self.output.rows]

    def _table(self) -> str:
        rows, shown, length = self.rows(), list[dict[str, str]](), 0
        if all(cell is None for row in rows for cell in row.values()):
            return "It found only unknown values." if rows else "It found no rows."
        for row in rows[:SHOWN_ROWS]:
            if length > SHOWN_CHARACTERS:
                break
            shown.append({escape(name): _written(cell) for name, cell in row.items()})
            length += len(" | ".join(shown[-1].values()))
        total = f"more than {MOST_ROWS}" if self.output.has_more else str(len(rows))
        return paragraphs(
            table(shown), f"Showing the first {len(shown)} of {total} rows." if rows[len(shown) :] else ""
        )


def run_sql(
    desk: Desk, sql: Annotated[str, f"One DuckDB SELECT. Ids are text. Today is max(sales.date). {SCHEMA}"]
) -> QueryResult:
    """Query the tables, when no other function fits."""
    statement = read_statement(sql)
    if absent := [name for name in statement.tables if getattr(desk.shop.tables, name).empty]:
        raise UnclearError(f"The shop's files hold no {escape(listed(absent, 'or'))}, so that is unknown.")
    return QueryResult(statement, run(desk.shop, statement))


def _written(cell: Cell) -> str:
    if cell is None:
        return UNKNOWN
    if isinstance(cell, str | int):
        # A whole number may be a year, which takes no comma.
        return escape(str(cell))
    return number(cell, 2 if abs(cell) >= 1 else 4)
