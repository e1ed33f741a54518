"""Tools that look ahead: forecasts, and how long stock will last."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

import numpy as np

from tools.analysis.scope import product_rows, selling_store
from tools.catalogue import MOST_PRODUCTS
from tools.charts import Chart
from tools.desk import Count, Desk, StoreOrAll, place
from tools.directory import Store
from tools.errors import UnclearError
from tools.forecasting.subjects import LIKELY, Subject, chart_of, method, too_few
from tools.markdown import UNKNOWN, counted, day, escape, number, paragraphs, table
from tools.periods import Period, future
from tools.results import Result, Row
from tools.specialists.cover import DaysOfCover, cover_of

LONGEST_DAYS = 366

Goods = Annotated[list[str], "Product SKUs or names, or a category or brand; empty for everything"]


@dataclass(frozen=True)
class Outlook:
    subject: Subject
    units: float
    low: float
    high: float


@dataclass(frozen=True)
class DemandForecast(Result):
    store: Store | None
    period: Period
    outlooks: list[Outlook]
    unknown: list[Subject]
    count: int

    def to_markdown(self) -> str:
        unknown = too_few([subject.name for subject in self.unknown], self.store)
        if len(self.outlooks) > 1:
            return paragraphs(self._table(), unknown)
        only = self.outlooks[0]
        return paragraphs(
            f"{escape(only.subject.name)}: **forecast demand of about {_roughly(only.units)} units** "
            f"{place(self.store)}, {self.period}; likely between {number(only.low)} and {number(only.high)}.",
            only.subject.explanation(),
            unknown,
        )

    def skus(self) -> list[str]:
        subjects = [outlook.subject for outlook in self.outlooks] + self.unknown
        return [subject.sku for subject in subjects if subject.sku]

    def rows(self) -> list[Row]:
        return [
            {
                "sku": each.subject.sku,
                "name": each.subject.name,
                "first_day": str(self.period.first),
                "last_day": str(self.period.last),
                "units": round(each.units, 2),
                "low": each.low,
                "high": each.high,
                "is_thin": bool(each.subject.demand.is_thin[0]),
                "method": method(each.subject.shop, each.subject.adjustments),
                "error": each.subject.record and round(each.subject.record.error, 3),
                "naive_error": each.subject.record and round(each.subject.record.naive_error, 3),
            }
            for each in self.outlooks
        ]

    def chart(self) -> Chart:
        subjects = [outlook.subject for outlook in self.outlooks]
        return chart_of(subjects, (self.period.last - subjects[0].shop.today).days)

    def _table(self) -> str:
        shown = self.outlooks[: self.count]
        rows = [
            {
                "Product": escape(each.subject.name),
                "Units": _roughly(each.units),
                "Likely": f"{number(each.low)} to {number(each.high)}",
                "Past error": f"{record.error:.0%}" if (record := each.subject.record) else UNKNOWN,
                "Naive error": f"{record.naive_error:.0%}" if record else UNKNOWN,
                "History": "thin" if each.subject.demand.is_thin[0] else "",
            }
            for each in shown
        ]
        adjustments = list(dict.fromkeys(name for each in shown for name in each.subject.adjustments))
        return paragraphs(
            f"**Forecast demand** {place(self.store)}, {self.period}:",
            table(rows, total=len(self.outlooks)),
            f"Method: {method(shown[0].subject.shop, adjustments)}. The errors are from a test on recent "
            "sales, in which the naive forecast repeats the period before.",
        )


def forecast_demand(
    desk: Desk,
    skus: Goods,
    store: StoreOrAll = "",
    horizon: Annotated[str, "e.g. 'next 8 weeks' or 'March'"] = "next 30 days",
    count: Count = 10,
) -> DemandForecast:
    """Forecast future demand."""
    where, today = selling_store(desk, store), desk.shop.sales.last_day
    subjects, asked = _subjects(desk, skus, where), future(horizon, today)
    period = Period(max(asked.first, today + timedelta(1)), asked.last)
    end = (period.last - today).days
    if period.days < 1 or end > LONGEST_DAYS:
        raise UnclearError(f"I forecast up to a year after the last sales, on {day(today)}; not {asked}.")
    unknown = [subject for subject in subjects if not subject.demand.is_known[0]]
    if unknown == subjects:
        raise UnclearError(too_few([subject.name for subject in unknown], where))
    outlooks = []
    for subject in (each for each in subjects if each not in unknown):
        forecast = subject.demand.between(end - period.days, end)
        outlooks.append(
            Outlook(subject, forecast.units.item(), *forecast.quantile(np.array(LIKELY)).tolist())
        )
    return DemandForecast(where, period, outlooks, unknown, max(count, 1))


def days_of_cover(desk: Desk, skus: Goods, store: StoreOrAll = "", count: Count = 10) -> DaysOfCover:
    """How many days the stock of products will last."""
    where = selling_store(desk, store)
    desk.shop.require("inventory")
    products = np.unique(np.concatenate([subject.products for subject in _subjects(desk, skus, where)]))
    return cover_of(desk.stock(), products, where, max(count, 1))


def _subjects(desk: Desk, references: list[str], store: Store | None) -> list[Subject]:
    shop, catalogue = desk.shop, desk.shop.catalogue
    if len(references) > MOST_PRODUCTS:
        raise UnclearError(f"Ask about at most {MOST_PRODUCTS} products at a time.")
    if not references:
        return [Subject(shop, "All products", np.arange(len(catalogue.position)), store)]
    subjects = {}
    for reference in references:
        if not catalogue.with_code(reference) and (group := catalogue.group(reference)):
            name = f"{group.name} ({counted(len(group.skus), 'product')})"
            subjects[name] = Subject(shop, name, product_rows(shop, group.skus), store)
        else:
            subject = Subject.of(shop, catalogue.one(reference), store)
            subjects[subject.name] = subject
    return list(subjects.values())


def _roughly(units: float) -> str:
    return number(units, 0 if units >= 10 else 1)
