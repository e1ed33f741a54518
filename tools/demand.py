"""Forecast demand for many of a shop's products at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tools.forecasting.calendar import calendar_of
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.history import periods_for_season, ratio
from tools.forecasting.model import Forecast, Summary
from tools.forecasting.series import Series, learned, product_series, store_rows
from tools.planning.overrides import Override
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop

THIN_DAYS, THIN_STEPS, THIN_SALES = 28, 6, 4
"""History is thin with fewer days or rows on sale than this, or fewer dates with a sale."""
FEW_SERIES = 2000
"""For more than this, it is quicker to forecast whole stores and keep them."""

Days = float | Floats


class Stated(NamedTuple):
    """A buyer's own forecasts, each for one product and store, from after day `start` up to day `end`."""

    product: Rows
    store: Rows
    start: Floats
    end: Floats
    a_day: Floats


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
    stated: Stated | None = None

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
        if self.stated:
            return self._as_stated(self.stated, start, end, exposure)
        return self.usual.over(np.where(self.is_known[:, None], exposure, np.nan)).added_up()

    def overridden(self, shop: Shop, products: Rows, stores: Rows, forecasts: Sequence[Override]) -> "Demand":
        """With a buyer's forecasts, given the rows of the shop's tables that this one is for."""
        ids, position = shop.tables.stores["store"].iloc[stores].tolist(), shop.catalogue.position
        found = [
            (
                at,
                ids.index(x.store),
                (x.period.first - shop.today).days - 1,
                (x.period.last - shop.today).days,
                x.units / x.period.days,
            )
            for x in forecasts
            if x.store in ids
            for at in np.flatnonzero(products == position[x.sku])
        ]
        return replace(self, stated=Stated(*map(np.array, zip(*found, strict=True)))) if found else self

    def _as_stated(self, stated: Stated, start: Days, end: Days, exposure: Floats) -> Forecast:
        """The buyer's units replace the usual ones. The margin shrinks with them, but does not grow."""
        product, store, is_known = stated.product, stated.store, self.is_known
        first, last = (
            np.clip(np.broadcast_to(day, len(is_known))[product], stated.start, stated.end)
            for day in (start, end)
        )
        steps = np.column_stack([first, last]) / self.step_days
        periods = np.diff(_running_total(self.season[product], _running_total(self.weekdays[store], steps)))[
            :, 0
        ]
        rate = self.usual.units[product, store] * is_known[product]
        units = np.nan_to_num(stated.a_day * (last - first))
        kept = np.minimum(periods, ratio(units, rate))
        exposure, extra = exposure * is_known[:, None], np.zeros_like(exposure)
        np.add.at(exposure, (product, store), (kept - periods) * is_known[product])
        np.add.at(extra, (product, store), units - kept * rate)
        is_known[product[last > first]] = True
        usual = self.usual.over(np.where(is_known[:, None], np.maximum(exposure, 0), np.nan))
        return usual._replace(units=np.maximum(usual.units + extra, 0)).added_up()

    def _exposure(self, days: Days) -> Floats:
        """How many usual periods the next `days` are worth, given their weekdays and season."""
        steps = np.broadcast_to(days / self.step_days, self.age.T.shape)
        return _running_total(self.season, _running_total(self.weekdays, steps).T)


def demand(
    shop: Shop, store: Store | None, skus: Sequence[str] | None = None, forecasts: Sequence[Override] = ()
) -> Demand:
    """Forecast these products, or else the whole catalogue in its order, at one store or over all."""
    position = shop.catalogue.position
    products = np.arange(len(position)) if skus is None else np.array([position[s] for s in skus], np.intp)
    if not shop.last_sale or not len(products):
        none = np.zeros((len(products), 1))
        counts, is_unknown = none.astype(np.intp), np.ones(len(products), bool)
        return Demand(Forecast(none, none, none), none, counts, none + 1, np.ones((1, 1)), 7, is_unknown)
    stores = store_rows(shop, store)
    if len(products) * len(stores) <= FEW_SERIES:
        distinct, order = np.unique(products, return_inverse=True)
        found = _joined([estimate(shop, product_series(shop, distinct, stores))], order)
    else:
        found = _joined(
            [whole_store(shop, each) for each in stores.tolist()], slice(None) if skus is None else products
        )
    return found.overridden(shop, products, stores, forecasts)


def estimate(shop: Shop, series: Series) -> Demand:
    calendar, history, stores = calendar_of(shop), series.history, len(series.weekdays)
    summary = Summary(history)
    usual = summary.forecast(learned(shop).tunings[0])
    return Demand(
        Forecast(*(each.reshape(-1, stores) for each in usual)),
        np.rint(summary.age * calendar.steps_per_period).reshape(-1, stores),
        series.sale_steps.reshape(-1, stores),
        history.season[::stores, history.periods :],
        series.weekdays,
        calendar.step_days,
        np.full(len(history.units) // stores, calendar.periods < periods_for_season(calendar.year)),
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


def _running_total(values: Floats, lengths: Floats) -> Floats:
    """Add up the first so many values of each row, going round again at its end.

    >>> _running_total(np.array([[1.0, 4.0]]), np.array([[1, 3.5]]))
    array([[1., 8.]])
    """
    rounds, rest = np.divmod(lengths, values.shape[1])
    at, row, sums = (
        np.nan_to_num(rest).astype(np.intp),
        np.arange(len(values))[:, None],
        values.cumsum(axis=1),
    )
    total: Floats = rounds * sums[:, -1:] + sums[row, at] - (at + 1 - rest) * values[row, at]
    return total
