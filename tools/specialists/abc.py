"""The tool that sorts products into A, B and C classes by their share of sales."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tools.analysis.figures import Figures, percent
from tools.analysis.scope import Scope, sales_period, selling_store
from tools.analysis.selling import sales_figures
from tools.desk import Count, Desk, OnlySkus, StoreOrAll
from tools.errors import UnclearError
from tools.markdown import counted, number, paragraphs, table
from tools.results import Result, Row
from tools.sales import Floats
from tools.specialists.history import PastPeriod

CLASS_LIMITS = {"A": 0.8, "B": 0.95}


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
