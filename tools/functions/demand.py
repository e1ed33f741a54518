"""The demand agent's functions that look ahead: forecasts, and how long stock will last."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from math import inf, isnan
from typing import Annotated

import numpy as np
import pandas as pd

from tools.charts import Chart, Series
from tools.demand import days_ahead, demand
from tools.desk import Count, Desk, StoreOrAll, place
from tools.errors import UnclearError
from tools.forecasting.subjects import LIKELY, NO_SEASON, Subject, chart_of, method, too_few, unfinished
from tools.planning.overrides import DEMAND, Overrides, acknowledged
from tools.planning.stock import Stock
from tools.results import Result, Row
from tools.shop.catalogue import MOST_PRODUCTS
from tools.shop.directory import Store
from tools.shop.sales import Rows
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, counted, escape, number, paragraphs, table
from tools.text.periods import Period

BASIS_DAYS = 28
YEAR_DAYS = 365

USUAL_HORIZON = "next 30 days"

Goods = Annotated[list[str], "Product SKUs or names, or a category or brand; empty for everything"]


@dataclass(frozen=True, eq=False)
class DaysOfCover(Result):
    shop: Shop
    store: Store | None
    covers: pd.DataFrame
    """A row for each product, shortest cover first. What is unknown is NaN."""
    count: int
    overrides: Overrides

    goes_stale = True

    def to_markdown(self) -> str:
        today = self.shop.today
        period = Period(today + timedelta(1), today + timedelta(BASIS_DAYS))
        used = self.overrides.on(self.covers.index.to_numpy(), self.store, DEMAND, period.last)
        return paragraphs(
            self._table(period) if len(self.covers) > 1 else self._sentences(period),
            acknowledged(self.shop, used),
        )

    def skus(self) -> list[str]:
        skus: list[str] = self.covers["sku"].head(self.count).tolist()
        return skus

    def rows(self) -> list[Row]:
        covers = self.covers.round(2).replace(np.inf, np.nan)
        rows: list[Row] = covers.astype(object).where(covers.notna(), None).to_dict("records")
        return rows

    def chart(self) -> Chart | None:
        known = self.covers.head(self.count).dropna(subset="days")
        if len(known) < 2:
            return chart_of([self._subject], BASIS_DAYS) if len(known) else None
        bars = Series("Days of cover", known["name"].tolist(), known["days"].round().tolist())
        return Chart("Days of cover", "bar", "days", [bars])

    @cached_property
    def _subject(self) -> Subject:
        product = self.shop.catalogue[self.covers["sku"].iloc[0]]
        return Subject.of(self.shop, product, self.store).knowing(self.overrides)

    def _sentences(self, period: Period) -> str:
        cover, subject = self.covers.iloc[0], self._subject
        product = self.shop.catalogue[cover.sku]
        if isnan(cover.available):
            return f"{product.label}: the files hold no stock count {place(self.store)}."
        if isnan(cover.days):
            return f"{too_few([subject.name], self.store)} {number(cover.available)} are available."
        likely = (
            f"; likely {_range(cover.fewest_days, cover.most_days)}" if 0 < cover.days <= YEAR_DAYS else ""
        )
        lasts = cover.on_order / cover.per_day if cover.per_day else inf
        extra = f" The {number(cover.on_order)} on order add {_about(lasts)}."
        return paragraphs(
            f"{product.label}: **{_about(cover.days)} of cover** {place(self.store)}{likely}. "
            f"{number(cover.available)} are available, against forecast demand of {number(cover.per_day)} a "
            f"day for {period}.{extra if cover.on_order else ''}",
            subject.explanation(),
        )

    def _table(self, period: Period) -> str:
        rows = [
            {
                "Product": self.shop.catalogue[cover.sku].label,
                "Cover": UNKNOWN if isnan(cover.days) else _about(cover.days),
                "Likely": _range(cover.fewest_days, cover.most_days) if 0 < cover.days <= YEAR_DAYS else "",
                "Available": UNKNOWN if isnan(cover.available) else number(cover.available),
                "A day": UNKNOWN if isnan(cover.per_day) else number(cover.per_day),
                "On order": number(cover.on_order) if cover.on_order else "",
                "History": "thin" if cover.is_thin else "",
            }
            for cover in self.covers.head(self.count).itertuples()
        ]
        return paragraphs(
            f"**Days of cover** {place(self.store)}, shortest first, at the demand forecast for {period}:",
            table(rows, total=len(self.covers)),
            f"Method: {method(self.shop, [])}. Ask about one product for its allowances and past error.",
        )


def cover_of(stock: Stock, products: Rows, store: Store | None, count: int) -> DaysOfCover:
    shop = stock.shop
    covers = shop.tables.products[["sku", "name"]].iloc[products].set_axis(products)
    held = [stock.holdings(each) for each in ([store] if store else shop.stores)]
    counts = pd.DataFrame(np.column_stack([each.available[products] for each in held]))
    available = counts.sum(axis=1, min_count=1).to_numpy()
    found = demand(shop, store, covers["sku"].tolist(), stock.overrides.forecasts)
    with np.errstate(divide="ignore", invalid="ignore"):
        per_day = found.total(BASIS_DAYS) / BASIS_DAYS
        days = np.where((available <= 0) & (per_day == 0), 0, np.maximum(available, 0) / per_day)
        # A few days' sales vary more than a month's, so the range is of the days that the stock must last.
        until_gone = found.between(0, np.clip(days, 1, YEAR_DAYS))
        most, fewest = (days * until_gone.units / until_gone.quantile(level) for level in LIKELY)
    covers = covers.assign(
        days=days,
        fewest_days=np.fmin(fewest, days),
        most_days=np.fmax(most, days),
        available=available,
        per_day=per_day,
        on_order=sum(each.on_order[products] for each in held),
        is_thin=found.is_thin,
    )
    return DaysOfCover(
        shop, store, covers.sort_values(["days", "per_day"], ascending=[True, False]), count, stock.overrides
    )


def _about(days: float) -> str:
    if days < 0.5:
        return "under a day" if days else "0 days"
    return "over a year" if days > YEAR_DAYS else f"about {counted(round(days), 'day')}"


def _range(fewest: float, most: float) -> str:
    if most <= YEAR_DAYS:
        return f"{round(fewest)} to {counted(round(most), 'day')}"
    return f"{counted(round(fewest), 'day')} or more"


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
        only, stated = self.outlooks[0], (x for each in self.outlooks for x in each.subject.said)
        own = acknowledged(
            only.subject.shop,
            (x for x in stated if x.name == "like" or x.period.within(self.period).days > 0),
        )
        if len(self.outlooks) > 1:
            return paragraphs(self._table(), own, unfinished(only.subject.shop, self.store), unknown)
        return paragraphs(
            f"{escape(only.subject.name)}: **forecast demand of about {_roughly(only.units)} units** "
            f"{place(self.store)}, {self.period}; likely between {number(only.low)} and {number(only.high)}."
            + (f" {NO_SEASON}" if only.subject.is_season_unknown else ""),
            own,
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
                "is_thin": each.subject.is_thin,
                "is_season_unknown": each.subject.is_season_unknown,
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
                "History": "thin" if each.subject.is_thin else "",
                "Season": "unknown" if each.subject.is_season_unknown else "",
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
    horizon: Annotated[str, "e.g. 'next 8 weeks' or 'March'"] = USUAL_HORIZON,
    count: Count = 10,
) -> DemandForecast:
    """Forecast future demand."""
    where, today = demand_store(desk, store), desk.shop.sales.last_day
    overrides = desk.stock().overrides
    subjects = [each.knowing(overrides) for each in _subjects(desk, skus, where)]
    period = days_ahead(desk.shop, horizon)
    end = (period.last - today).days
    found = {subject: subject.between(end - period.days, end) for subject in subjects}
    unknown = [subject for subject in subjects if isnan(found[subject].units.item())]
    if unknown == subjects:
        raise UnclearError(too_few([subject.name for subject in unknown], where))
    outlooks = []
    for subject in (each for each in subjects if each not in unknown):
        forecast = found[subject]
        outlooks.append(
            Outlook(subject, forecast.units.item(), *forecast.quantile(np.array(LIKELY)).tolist())
        )
    return DemandForecast(where, period, outlooks, unknown, max(count, 1))


def demand_store(desk: Desk, reference: str) -> Store | None:
    """A store that has sales, a warehouse that serves one, or None for all."""
    store = desk.store_or_all(reference)
    is_serving = store and any(
        x.served_by == store.id and desk.shop.sales.has_store(x) for x in desk.shop.stores
    )
    return store if is_serving else desk.selling_store(reference)


def days_of_cover(desk: Desk, skus: Goods, store: StoreOrAll = "", count: Count = 10) -> DaysOfCover:
    """How many days the stock of products will last."""
    where = demand_store(desk, store)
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
            subjects[name] = Subject(shop, name, shop.catalogue.rows(group.skus), store)
        else:
            subject = Subject.of(shop, catalogue.one(reference), store)
            subjects[subject.name] = subject
    return list(subjects.values())


def _roughly(units: float) -> str:
    return number(units, 0 if units >= 10 else 1)
