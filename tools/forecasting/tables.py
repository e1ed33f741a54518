"""Forecasts and backtests of every series, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.demand import Demand, demand_at
from tools.errors import UnclearError
from tools.forecasting.calendar import Calendar, calendar_of
from tools.forecasting.history import History, ratio
from tools.forecasting.inputs import in_order
from tools.forecasting.rows import has_sales, store_rows
from tools.forecasting.series import learned, product_series
from tools.forecasting.tuning import Trial
from tools.planning.overrides import Override
from tools.shop.sales import Floats
from tools.shop.shop import Shop

MOST_STEPS = {"day": 366, "week": 53, "month": 12}
MOST_TABLE_ROWS = 30_000_000
TESTED_PERIODS = 4
TESTED_ORIGINS = (4, 8, 12)


def forecast_table(shop: Shop, periods: int, forecasts: Sequence[Override] = ()) -> pd.DataFrame:
    """Return `sku, store, date, units` for the next days, weeks or months, as the sales file has them.

    Every product has rows for every store at which the file mentions it, or at which the buyer's
    `forecasts` give it any demand. The limits are a year ahead and 30 million rows.
    """
    calendar, listed, step_name = calendar_of(shop), has_sales(shop).copy(), shop.sales.step_name
    position, ids = shop.catalogue.position, shop.tables.stores["store"].tolist()
    for each in forecasts:
        if each.name == "forecast":
            listed[position[each.sku], ids.index(each.store)] = True
    for each in in_order([each for each in forecasts if each.other]):
        listed[position[each.sku]] |= listed[position[each.other]]
    most = min(MOST_STEPS[step_name], MOST_TABLE_ROWS // int(listed.sum()))
    if not 1 <= periods <= most:
        raise UnclearError(f"I can forecast these sales from 1 to {most} {step_name}s ahead.")
    product, store = np.nonzero(listed)
    units = np.zeros((len(product), periods))
    for at in np.flatnonzero(listed.any(axis=0)):
        found = demand_at(shop, np.arange(len(position)), np.array([at]), forecasts)
        units[store == at] = _by_step(calendar, found, periods)[listed[:, at]]
    dates = np.array(calendar.dates_ahead(periods), "datetime64[s]")
    return pd.DataFrame(
        {
            "sku": shop.tables.products["sku"].array.take(np.repeat(product, periods)),
            "store": shop.tables.stores["store"].array.take(np.repeat(store, periods)),
            "date": np.tile(dates, len(product)),
            "units": units.ravel().round(4),
        }
    )


def _by_step(calendar: Calendar, found: Demand, steps: int) -> Floats:
    """One store's units. A week or month that a span covers in part keeps the rest of its own."""
    period, step = np.divmod(np.arange(steps), calendar.steps_per_period)
    units: Floats = found.usual.units * found.season[:, period % calendar.year] * found.weekdays[:, step]
    edges = np.arange(steps + 1)
    if not calendar.is_daily:
        edges = np.array([(calendar.period_end(x) - calendar.period_end(0)).days for x in edges.tolist()])
    spans = found.spans.only(found.spans.start < edges[-1])
    days = np.diff(np.clip(edges, spans.start[:, None], spans.end[:, None]))
    usual, stated = units[spans.product] / np.diff(edges), spans.a_day[:, None]
    a_day = np.where(np.isnan(stated), usual * spans.factor[:, None], stated)
    np.add.at(units, spans.product, days * (a_day - usual))
    return units.clip(0)


@dataclass(frozen=True)
class Backtest:
    """Units by origin and series, over the `TESTED_PERIODS` after it; zero where it was too new to test."""

    sold: Floats
    forecast: Floats
    naive: Floats
    """The rate of as many periods before the origin."""


def tested(shop: Shop, history: History) -> Backtest:
    found = []
    for back in TESTED_ORIGINS:
        trial, past = Trial(history, back), history.before(back)
        is_tested = trial.summary.age >= TESTED_PERIODS - 1e-9
        ahead = np.s_[:, past.periods : past.periods + TESTED_PERIODS]
        lifted = trial.exposure[:, :TESTED_PERIODS] * (1 if history.lift is None else history.lift[ahead])
        sold, exposure, seen = (
            each.sum(axis=1) * is_tested for each in (history.units[ahead], lifted, history.exposure[ahead])
        )
        before = ratio(*(each[:, -TESTED_PERIODS:].sum(axis=1) for each in (past.units, past.exposure)))
        found.append([sold, trial.summary.expected(learned(shop).tunings[back]) * exposure, before * seen])
    return Backtest(*np.swapaxes(found, 0, 1))


def backtest(shop: Shop) -> pd.DataFrame:
    """Forecast each series' last three spans of four weeks or months from what came before them.

    Returns `sku, store, sold, forecast, naive, error, naive_error`, in units over all three spans.
    The errors are absolute. A series with nothing to test is left out.
    """
    parts = []
    for store in store_rows(shop, None):
        test = tested(shop, product_series(shop, slice(None), np.array([store])).history)
        figures = {
            "sold": test.sold,
            "forecast": test.forecast,
            "naive": test.naive,
            "error": np.abs(test.forecast - test.sold),
            "naive_error": np.abs(test.naive - test.sold),
        }
        names = {"sku": shop.tables.products["sku"], "store": shop.tables.stores["store"].iloc[store]}
        rows = pd.DataFrame(names | {name: values.sum(axis=0) for name, values in figures.items()})
        parts.append(rows[rows["sold"] + rows["forecast"] > 0])
    return pd.concat(parts, ignore_index=True)
