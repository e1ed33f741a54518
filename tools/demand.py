"""Forecast demand for many of a shop's products at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.errors import UnclearError
from tools.forecasting.calendar import calendar_of
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.history import ratio, running_total
from tools.forecasting.inputs import Inputs
from tools.forecasting.model import Forecast, Summary
from tools.forecasting.rows import store_rows
from tools.forecasting.series import Series, learned, offered, product_series
from tools.forecasting.spans import NO_SPANS, Spans, among
from tools.planning.overrides import Override
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop
from tools.text.markdown import day
from tools.text.periods import DAY, Period, future

THIN_DAYS, THIN_STEPS, THIN_SALES = 28, 6, 4
"""History is thin with fewer days or rows on sale than this, or fewer dates with a sale."""
FEW_SERIES = 2000
"""For more than this, it is quicker to forecast whole stores and keep them."""
LIFT_DOUBT = 0.5
"""The share of a promotion's extra units that is added to the margin."""

LONGEST_DAYS = 366

Days = float | Floats


@dataclass(frozen=True)
class Demand:
    """One forecast for each product, added up over its stores. Days count from the last day of sales."""

    usual: Forecast
    """Of a usual period, by product and store."""
    age: Floats
    sale_steps: Rows
    """How many of the file's days, weeks or months it was on sale and had a sale, by product and store."""
    season: Floats
    """By product, for each of the next year's periods."""
    weekdays: Floats
    """By store."""
    step_days: float
    is_season_unknown: Flags
    """By product: no sales of a year ago, its own or those of products like it, show what is ahead."""
    spans: Spans = NO_SPANS
    """Promotions and the buyer's own figures. No two overlap."""

    @property
    def is_known(self) -> Flags:
        """Sales give no forecast from no sale, or from a single day's."""
        fewest = 2 if self.step_days == 1 else 1
        is_known: Flags = (self.sale_steps.sum(axis=1) >= fewest) & self.usual.units.any(axis=1)
        return is_known

    @property
    def is_thin(self) -> Flags:
        is_young = self.age.max(axis=1) < max(THIN_DAYS / self.step_days, THIN_STEPS)
        is_thin: Flags = is_young | (self.sale_steps.sum(axis=1) < THIN_SALES)
        return is_thin

    def total(self, days: Days) -> Floats:
        """Expected units over the next `days`, or NaN where there is no forecast."""
        return self.between(0, days).units

    def quantile(self, level: float | Floats, days: Days, days_sd: Days = 0) -> Floats:
        """The whole units that demand stays within, with chance `level`, over a span of uncertain length."""
        forecast = self.between(0, days)
        return forecast.quantile(level, ratio(forecast.units, np.asarray(days)) * days_sd)

    def between(self, start: Days, end: Days) -> Forecast:
        exposure = np.maximum(self._exposure(end) - (self._exposure(start) if np.any(start) else 0), 0)
        if len(self.spans.product):
            return self._with_spans(start, end, exposure)
        return self.usual.over(np.where(self.is_known[:, None], exposure, np.nan)).added_up()

    def promoted(self, start: Days, end: Days) -> Floats:
        """The units that promotions add to each product's demand."""
        plain = replace(self, spans=self.spans.unpromoted())
        if len(plain.spans.product) == len(self.spans.product):
            return np.zeros(len(self.age))
        units: Floats = np.nan_to_num(self.between(start, end).units - plain.between(start, end).units)
        return units

    def _with_spans(self, start: Days, end: Days, exposure: Floats) -> Forecast:
        """The margin follows a promotion's lift. It shrinks with a buyer's units, but does not grow."""
        spans, is_known = self.spans, self.is_known
        product, store, is_stated = spans.product, spans.store, ~np.isnan(spans.a_day)
        first, last = (
            np.clip(np.broadcast_to(day, len(is_known))[product], spans.start, spans.end)
            for day in (start, end)
        )
        weeks = running_total(self.weekdays[store], np.column_stack([first, last]) / self.step_days)
        periods = np.diff(running_total(self.season[product], weeks))[:, 0] * is_known[product]
        rate = self.usual.units[product, store]
        units = np.nan_to_num(spans.a_day * (last - first))
        kept = np.where(is_stated, np.minimum(periods, ratio(units, rate)), periods * spans.factor)
        exposure, (extra, guessed) = exposure * is_known[:, None], np.zeros((2, *exposure.shape))
        np.add.at(exposure, (product, store), kept - periods)
        np.add.at(extra, (product, store), (units - kept * rate) * is_stated)
        np.add.at(guessed, (product, store), np.maximum(kept - periods, 0) * rate)
        is_known[product[is_stated & (last > first)]] = True
        usual = self.usual.over(np.where(is_known[:, None], np.maximum(exposure.round(9), 0), np.nan))
        units, drift = np.maximum(usual.units + extra, 0), usual.drift + LIFT_DOUBT * guessed
        return Forecast(units, usual.noise, drift).added_up()

    def _exposure(self, days: Days) -> Floats:
        """How many usual periods the next `days` are worth, given their weekdays and season."""
        steps = np.broadcast_to(days / self.step_days, self.age.T.shape)
        return running_total(self.season, running_total(self.weekdays, steps).T)


def demand(
    shop: Shop, store: Store | None, skus: Sequence[str] | None = None, forecasts: Sequence[Override] = ()
) -> Demand:
    """Forecast these products, or else the whole catalogue in its order, at one store or over all.

    `forecasts` is all that a buyer has said about demand, as `Overrides.forecasts` gives it.
    """
    position = shop.catalogue.position
    products = np.arange(len(position)) if skus is None else np.array([position[s] for s in skus], np.intp)
    if not shop.last_sale or not len(products):
        none = np.zeros((len(products), 1))
        counts, is_unknown = none.astype(np.intp), np.ones(len(products), bool)
        return Demand(Forecast(none, none, none), none, counts, none + 1, np.ones((1, 1)), 7, is_unknown)
    return demand_at(shop, products, store_rows(shop, store), forecasts)


def demand_at(shop: Shop, products: Rows, stores: Rows, forecasts: Sequence[Override] = ()) -> Demand:
    """The same for rows of the products and stores tables."""
    if len(products) * len(stores) <= FEW_SERIES:
        distinct, order = np.unique(products, return_inverse=True)
        found = _joined([estimate(shop, product_series(shop, distinct, stores))], order)
    else:
        is_all = np.array_equal(products, np.arange(len(shop.tables.products)))
        found = _joined([whole_store(shop, x) for x in stores.tolist()], slice(None) if is_all else products)
    inputs = Inputs(shop, forecasts)
    if rewritten := inputs.rewritten(products, stores):
        changed, series = rewritten
        found = _replaced(found, estimate(shop, series), *among(changed, products))
    planned, own = (
        offered(shop, learned(shop).response, products, stores, after=0),
        inputs.spans(products, stores),
    )
    return replace(found, spans=planned.under(own.only(own.end > 0)))


def estimate(shop: Shop, series: Series) -> Demand:
    calendar, history, stores = calendar_of(shop), series.history, len(series.weekdays)
    summary = Summary(history)
    usual = summary.forecast(learned(shop).tunings[0])
    return Demand(
        Forecast(*(each.reshape(-1, stores) for each in usual)),
        np.rint(summary.age * calendar.steps_per_period).reshape(-1, stores),
        series.sale_steps.reshape(-1, stores),
        series.ahead,
        series.weekdays,
        calendar.step_days,
        series.is_season_unknown,
    )


@kept_on_disk
def whole_store(shop: Shop, store: int) -> Demand:
    """The whole catalogue at one row of the stores table."""
    return estimate(shop, product_series(shop, slice(None), np.array([store])))


def _joined(parts: list[Demand], products: Rows | slice) -> Demand:
    """Some of the products of forecasts that differ only in their stores."""
    return Demand(
        Forecast(*(np.hstack(each)[products] for each in zip(*(part.usual for part in parts), strict=True))),
        np.hstack([part.age for part in parts])[products],
        np.hstack([part.sale_steps for part in parts])[products],
        parts[0].season[products],
        np.vstack([part.weekdays for part in parts]),
        parts[0].step_days,
        parts[0].is_season_unknown[products],
    )


def _replaced(whole: Demand, part: Demand, rows: Rows, from_rows: Rows) -> Demand:
    def mixed(old: NDArray[Any], new: NDArray[Any]) -> NDArray[Any]:
        values = old.copy()
        values[rows] = new[from_rows]
        return values

    by_product = ("age", "sale_steps", "season", "is_season_unknown")
    arrays: dict[str, Any] = {name: mixed(getattr(whole, name), getattr(part, name)) for name in by_product}
    return replace(whole, usual=Forecast(*map(mixed, whole.usual, part.usual)), **arrays)


def days_ahead(shop: Shop, horizon: str) -> Period:
    """The days of a horizon that come after the last sales."""
    today = shop.sales.last_day
    asked = future(horizon, today)
    period = Period(max(asked.first, today + DAY), asked.last)
    if period.days < 1 or (period.last - today).days > LONGEST_DAYS:
        raise UnclearError(f"I forecast up to a year after the last sales, on {day(today)}; not {asked}.")
    return period
