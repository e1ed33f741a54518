"""The answer to how long stock will last."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from math import isnan

import numpy as np
import pandas as pd

from tools.charts import Chart, Series
from tools.demand import demand
from tools.desk import place
from tools.directory import Store
from tools.forecasting.subjects import LIKELY, Subject, chart_of, method, too_few
from tools.markdown import UNKNOWN, counted, number, paragraphs, table
from tools.periods import Period
from tools.results import Result, Row
from tools.sales import Rows
from tools.shop import Shop
from tools.stock import Stock

BASIS_DAYS = 28
YEAR_DAYS = 365


@dataclass(frozen=True, eq=False)
class DaysOfCover(Result):
    shop: Shop
    store: Store | None
    covers: pd.DataFrame
    """A row for each product, shortest cover first. What is unknown is NaN."""
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        today = self.shop.today
        period = Period(today + timedelta(1), today + timedelta(BASIS_DAYS))
        return self._table(period) if len(self.covers) > 1 else self._sentences(period)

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
        return Subject.of(self.shop, self.shop.catalogue[self.covers["sku"].iloc[0]], self.store)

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
        extra = f" The {number(cover.on_order)} on order add {_about(cover.on_order / cover.per_day)}."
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
    covers = shop.tables.products[["sku", "name"]].iloc[products]
    held = [stock.holdings(each) for each in ([store] if store else shop.stores)]
    counts = pd.DataFrame(np.column_stack([(each.on_hand - each.committed)[products] for each in held]))
    available = counts.sum(axis=1, min_count=1).to_numpy()
    found = demand(shop, store, covers["sku"].tolist())
    with np.errstate(divide="ignore", invalid="ignore"):
        per_day = found.total(BASIS_DAYS) / BASIS_DAYS
        days = np.maximum(available, 0) / per_day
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
    return DaysOfCover(shop, store, covers.sort_values(["days", "per_day"], ascending=[True, False]), count)


def _about(days: float) -> str:
    if days < 0.5:
        return "under a day" if days else "0 days"
    return "over a year" if days > YEAR_DAYS else f"about {counted(round(days), 'day')}"


def _range(fewest: float, most: float) -> str:
    if most <= YEAR_DAYS:
        return f"{round(fewest)} to {counted(round(most), 'day')}"
    return f"{counted(round(fewest), 'day')} or more"
