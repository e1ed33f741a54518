"""Tools that total and rank past sales."""

from dataclasses import dataclass
from math import isnan
from typing import Annotated, Literal

from tools.desk import Desk, OnlyGroup, OnlySupplier, StoreOrAll, place
from tools.directory import Store
from tools.errors import UnclearError
from tools.markdown import counted, escape, number, paragraphs, table
from tools.periods import Period, past
from tools.results import Result
from tools.sales import Totals
from tools.shop import Shop

MOST_RANKED = 50

PastPeriod = Annotated[str, "e.g. 'last 30 days' or 'November 2026'; omit for all time"]


@dataclass(frozen=True)
class SalesHistory(Result):
    shop: Shop
    store: Store | None
    period: Period
    totals: dict[str, Totals]
    """By the label of each product or group."""
    product_skus: list[str]
    by_store: dict[Store, float]
    """Net units of everything asked about, when the question is about all stores."""

    def to_markdown(self) -> str:
        rows = [{"Store": store.label, "Net units": number(units)} for store, units in self.by_store.items()]
        sentences = (self._sentence(label, totals) for label, totals in self.totals.items())
        return paragraphs(*sentences, table(rows) if rows[1:] else "")

    def skus(self) -> list[str]:
        return self.product_skus

    def _sentence(self, label: str, totals: Totals) -> str:
        net = " net" if totals.returned or totals.at_zero_price else ""
        text = f"{label}: **{counted(totals.units, 'unit')} sold{net}** {place(self.store)}, {self.period}"
        text += "." if totals.revenue is None else f"; revenue {self.shop.money(totals.revenue)}."
        if totals.returned:
            text += f" That is after {number(totals.returned)} returned."
        if totals.at_zero_price:
            charged = number(totals.units - totals.at_zero_price)
            text += f" Without zero-price lines, such as write-offs, it is {charged}."
        return text


def sales_history(
    desk: Desk,
    skus: Annotated[list[str] | None, "Product SKUs or names, or a category or brand"] = None,
    store: StoreOrAll = "",
    period: PastPeriod = "",
) -> SalesHistory:
    """Units sold in the past."""
    catalogue, where = desk.shop.catalogue, selling_store(desk, store)
    dates = _covered(desk.shop, period)
    subjects: dict[str, list[str] | None] = {} if skus else {"All products": None}
    named = []
    for reference in skus or []:
        if group := catalogue.group(reference):
            subjects[f"{escape(group.name)} ({counted(len(group.skus), 'product')})"] = group.skus
        else:
            product = catalogue.one(reference)
            subjects[product.label] = [product.sku]
            named.append(product.sku)
    totals = {label: desk.shop.sales.totals(own, where, dates) for label, own in subjects.items()}
    sales, shops = desk.shop.sales, [] if where or len(subjects) > 1 else list(desk.shop.stores)
    by_store = {
        each: sales.totals(own, each, dates).units
        for own in subjects.values()
        for each in shops
        if sales.has_store(each)
    }
    return SalesHistory(desk.shop, where, dates, totals, named, by_store)


@dataclass(frozen=True)
class Ranked:
    sku: str
    units: float
    revenue: float | None


@dataclass(frozen=True)
class Ranking(Result):
    shop: Shop
    heading: str
    ranked: list[Ranked]

    def to_markdown(self) -> str:
        rows = [
            {
                "#": str(rank),
                "Product": self.shop.catalogue[row.sku].label,
                "Net units": number(row.units),
                "Revenue": self.shop.money(row.revenue),
            }
            for rank, row in enumerate(self.ranked, 1)
        ]
        return paragraphs(self.heading, table(rows))

    def skus(self) -> list[str]:
        return [row.sku for row in self.ranked]


def rank_products(
    desk: Desk,
    store: StoreOrAll = "",
    period: PastPeriod = "",
    order: Annotated[Literal["most", "least"], "'most' or 'least'"] = "most",
    measure: Annotated[Literal["units", "revenue"], "'units' or 'revenue'"] = "units",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Annotated[int, "How many to list"] = 5,
) -> Ranking:
    """List the best or worst selling products."""
    if not 1 <= count <= MOST_RANKED:
        raise UnclearError(f"I can list from 1 to {MOST_RANKED} products.")
    shop, where = desk.shop, selling_store(desk, store)
    dates = _covered(shop, period)
    sold = shop.sales.by_product(where, dates)
    skus, narrowed = desk.range(group, supplier)
    rows, basis = [], "net units" if measure == "units" else "revenue"
    for sku in sorted(skus):
        units, revenue = sold.get(sku, (0, float("nan")))
        price = shop.catalogue[sku].price
        if measure == "revenue" and isnan(revenue) and price is not None:
            revenue, basis = units * price, "revenue at today's prices" if units else basis
        rows.append(Ranked(sku, units, None if isnan(revenue) else revenue))
    if measure == "revenue" and not (rows := [row for row in rows if row.revenue is not None]):
        raise UnclearError("The files hold no prices, so I can rank only by units.")
    rows.sort(key=lambda row: getattr(row, measure), reverse=order == "most")
    kind = "Best" if order == "most" else "Slowest"
    return Ranking(shop, f"**{kind} sellers**{narrowed} by {basis} {place(where)}, {dates}:", rows[:count])


def selling_store(desk: Desk, reference: str) -> Store | None:
    store = desk.store_or_all(reference)
    if store and not desk.shop.sales.has_store(store):
        raise UnclearError(f"The files hold no sales {place(store)}. Ask about a shop, or all stores.")
    return store


def _covered(shop: Shop, text: str) -> Period:
    """The part of a period that the sales file covers. The rest is unknown, not zero."""
    covered = shop.sales.covered
    asked = past(text, covered.last) if text else covered
    period = Period(max(asked.first, covered.first), min(asked.last, covered.last))
    if period.days < 1:
        raise UnclearError(f"The sales in the files cover {covered}, not {asked}.")
    if not shop.sales.can_total(period):
        unit = "week" if shop.sales.step_days == 7 else "month"
        raise UnclearError(
            f"The sales file has one figure a {unit}, so ask about whole {unit}s, not {period}."
        )
    return period
