"""Forecasts and backtests of every series, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.demand import whole_store
from tools.errors import UnclearError
from tools.forecasting.calendar import calendar_of
from tools.forecasting.history import History, ratio
from tools.forecasting.series import has_sales, learned, product_series, store_rows
from tools.forecasting.tuning import Trial
from tools.planning.overrides import Override
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop

MOST_STEPS = {"day": 366, "week": 53, "month": 12}
MOST_TABLE_ROWS = 30_000_000
TESTED_PERIODS = 4
TESTED_ORIGINS = (4, 8, 12)


def forecast_table(shop: Shop, periods: int, forecasts: Sequence[Override] = ()) -> pd.DataFrame:
    """Return `sku, store, date, units` for the next days, weeks or months, as the sales file has them.

    Every product has rows for every store at which the file mentions it. The limits are a year
    ahead and 30 million rows. A buyer's own `forecasts` replace the figures for their days.
    """
    calendar, listed, step_name = calendar_of(shop), has_sales(shop).copy(), shop.sales.step_name
    ids = shop.tables.stores["store"].tolist()
    stated = [(shop.catalogue.position[each.sku], ids.index(each.store)) for each in forecasts]
    for pair in stated:
        listed[pair] = True
    most = min(MOST_STEPS[step_name], MOST_TABLE_ROWS // int(listed.sum()))
    if not 1 <= periods <= most:
        raise UnclearError(f"I can forecast these sales from 1 to {most} {step_name}s ahead.")
    product, store = np.nonzero(listed)
    period, step = np.divmod(np.arange(periods), calendar.steps_per_period)
    units = np.zeros((len(product), periods))
    for each in store_rows(shop, None).tolist():
        found = whole_store(shop, each)
        exposure = found.season[:, period % calendar.year] * found.weekdays[:, step]
        units[store == each] = (found.usual.units * exposure)[listed[:, each]]
    if forecasts:
        pairs = np.ravel_multi_index(np.transpose(stated).tolist(), listed.shape)
        _override(shop, units, np.searchsorted(np.flatnonzero(listed), pairs), forecasts)
    dates = np.array(calendar.dates_ahead(periods), "datetime64[s]")
    return pd.DataFrame(
        {
            "sku": shop.tables.products["sku"].array.take(np.repeat(product, periods)),
            "store": shop.tables.stores["store"].array.take(np.repeat(store, periods)),
            "date": np.tile(dates, len(product)),
            "units": units.ravel().round(4),
        }
    )


def _override(shop: Shop, units: Floats, rows: Rows, forecasts: Sequence[Override]) -> None:
    """Write each forecast over its row. A week or month that it covers in part keeps the rest of its own."""
    calendar, steps = calendar_of(shop), range(units.shape[1] + 1)
    edges = np.array(
        steps if calendar.is_daily else [0, *((calendar.period_end(x) - shop.today).days for x in steps[1:])]
    )
    a_day = units[rows] / np.diff(edges)
    for row, usual, each in zip(rows, a_day, forecasts, strict=True):
        first, last = ((day - shop.today).days for day in (each.period.first, each.period.last))
        days = np.diff(np.clip(edges, first - 1, last))
        units[row] = np.maximum(units[row] + days * (each.units / each.period.days - usual), 0)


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
        sold, exposure, seen = (
            each[:, :TESTED_PERIODS].sum(axis=1) * is_tested
            for each in (trial.units, trial.exposure, history.exposure[:, past.periods :])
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
