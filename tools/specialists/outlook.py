"""Tools that look ahead: forecasts, and how long stock will last."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

import numpy as np

from tools.catalogue import Product
from tools.desk import Desk, Skus, StoreOrAll, place
from tools.directory import Store
from tools.errors import UnclearError
from tools.forecasting import Forecast, forecast
from tools.markdown import counted, day, number, paragraphs
from tools.periods import Period, future
from tools.results import Result
from tools.shop import Shop
from tools.specialists.history import selling_store

LONGEST_DAYS = 366
COVER_BASIS_DAYS = 28
THIN = " The sales history is thin, so treat this as a rough guide."


@dataclass(frozen=True)
class DemandForecast(Result):
    store: Store | None
    period: Period
    forecasts: dict[Product, Forecast | None]

    def to_markdown(self) -> str:
        return paragraphs(*(self._sentence(product, demand) for product, demand in self.forecasts.items()))

    def skus(self) -> list[str]:
        return [product.sku for product in self.forecasts]

    def _sentence(self, product: Product, demand: Forecast | None) -> str:
        if demand is None:
            return _too_few(product, self.store)
        low, high = (number(demand.quantile(level), 0) for level in (0.1, 0.9))
        return (
            f"{product.label}: **forecast demand of about {_roughly(demand.units)} units** "
            f"{place(self.store)}, {self.period}; likely between {low} and {high}. Method: {demand.method}."
            + (THIN if demand.is_thin else "")
        )


def forecast_demand(
    desk: Desk,
    skus: Skus,
    store: StoreOrAll = "",
    horizon: Annotated[str, "e.g. 'next 8 weeks' or 'March'"] = "next 30 days",
) -> DemandForecast:
    """Forecast future demand for products."""
    products, where = desk.shop.catalogue.each(skus), selling_store(desk, store)
    today = desk.shop.today
    asked = future(horizon, today)
    period = Period(max(asked.first, today + timedelta(1)), asked.last)
    if period.days < 1 or (period.last - today).days > LONGEST_DAYS:
        raise UnclearError(f"I forecast up to a year after the last sales, on {day(today)}; not {asked}.")
    result = DemandForecast(where, period, {p: _demand(desk.shop, p, where, period) for p in products})
    if not any(result.forecasts.values()):
        raise UnclearError(result.to_markdown())
    return result


@dataclass(frozen=True)
class Cover:
    product: Product
    available: float | None
    on_order: float
    demand: Forecast | None
    """Over the next `COVER_BASIS_DAYS`."""


@dataclass(frozen=True)
class DaysOfCover(Result):
    store: Store | None
    period: Period
    covers: list[Cover]

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._sentence, self.covers))

    def skus(self) -> list[str]:
        return [cover.product.sku for cover in self.covers]

    def _sentence(self, cover: Cover) -> str:
        if cover.available is None:
            return f"{cover.product.label}: the files hold no stock count {place(self.store)}."
        if cover.demand is None or cover.demand.units < 0.01:
            return f"{_too_few(cover.product, self.store)} {number(cover.available)} are available."
        rate = cover.demand.units / self.period.days
        days, more_days = round(max(cover.available, 0) / rate), round(cover.on_order / rate)
        extra = f" The {number(cover.on_order)} on order add about {counted(more_days, 'day')}."
        return (
            f"{cover.product.label}: **about {counted(days, 'day')} of cover** {place(self.store)}. "
            f"{number(cover.available)} are available, against forecast demand of {number(rate)} a day "
            f"for {self.period}." + (extra if cover.on_order else "") + (THIN if cover.demand.is_thin else "")
        )


def days_of_cover(desk: Desk, skus: Skus, store: StoreOrAll = "") -> DaysOfCover:
    """How many days the stock of products will last."""
    shop = desk.shop
    products, where = shop.catalogue.each(skus), selling_store(desk, store)
    shop.require("inventory")
    period = Period(shop.today + timedelta(1), shop.today + timedelta(COVER_BASIS_DAYS))
    stock, covers = desk.stock(), []
    for product in products:
        levels = [stock.level(product, each) for each in desk.stores(store)]
        counts = [level.on_hand - level.committed for level in levels if level.on_hand is not None]
        on_order = sum(level.on_order for level in levels)
        covers.append(
            Cover(product, sum(counts) if counts else None, on_order, _demand(shop, product, where, period))
        )
    return DaysOfCover(where, period, covers)


def _demand(shop: Shop, product: Product, store: Store | None, period: Period) -> Forecast | None:
    series = np.array([shop.sales.series(product.sku, each) for each in ([store] if store else shop.stores)])
    if store is None:
        # One shop's empty shelf should not hide the others' sales, so its usual sales stand in.
        seen = np.count_nonzero(~np.isnan(series), axis=1, keepdims=True)
        series = np.where(
            np.isnan(series), np.nansum(series, axis=1, keepdims=True) / np.maximum(seen, 1), series
        )
    skip_days = (period.first - shop.today).days - 1
    return forecast(series.sum(axis=0), period.days, shop.sales.step_days, skip_days)


def _too_few(product: Product, store: Store | None) -> str:
    return f"{product.label} has too few recent sales {place(store)} to forecast."


def _roughly(units: float) -> str:
    return number(units, 0 if units >= 10 else 1)
