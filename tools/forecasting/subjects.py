"""The forecast of one product or group, with the method that ran and how it has done before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tools.charts import Chart
from tools.charts import Series as Line
from tools.demand import FEW_SERIES, Demand, demand_at, estimate
from tools.desk import place
from tools.forecasting.calendar import calendar_of
from tools.forecasting.history import ratio, without_spikes
from tools.forecasting.model import Forecast, Summary
from tools.forecasting.rows import store_rows
from tools.forecasting.series import Series, learned, pooled_series, product_series
from tools.forecasting.tables import TESTED_PERIODS, tested
from tools.planning.overrides import DEMAND, Override, Overrides
from tools.planning.selling import YEAR_DAYS
from tools.shop.catalogue import Product
from tools.shop.directory import Store
from tools.shop.lags import lags, sales_end
from tools.shop.sales import Rows
from tools.shop.shop import Shop
from tools.text.markdown import counted, escape, listed

LIKELY = 0.1, 0.9
"""The levels at the two ends of a likely range."""
NOTICEABLE = 0.02
CHARTED_PERIODS = 26
MOST_CHARTED, MOST_NAMED = 3, 5
THIN = "The sales history is thin, so treat this as a rough guide."
NO_SEASON = "The season is unknown, as the files do not show this time last year."


@dataclass(frozen=True)
class Record:
    """How the forecast has done: absolute errors, as shares of the units sold."""

    periods: int
    error: float
    naive_error: float


@dataclass(frozen=True, eq=False)
class Subject:
    shop: Shop
    name: str
    products: Rows
    store: Store | None
    sku: str | None = None
    forecasts: Sequence[Override] = ()
    """All that the buyer has said about demand."""
    said: Sequence[Override] = ()
    """The part of it that bears on these products."""

    @classmethod
    def of(cls, shop: Shop, product: Product, store: Store | None) -> "Subject":
        name = product.sku if product.name == product.sku else f"{product.name} ({product.sku})"
        return cls(shop, name, np.array([shop.catalogue.position[product.sku]]), store, product.sku)

    def knowing(self, overrides: Overrides) -> "Subject":
        said = overrides.on(self.products, self.store, DEMAND)
        return replace(self, forecasts=overrides.forecasts, said=said)

    @cached_property
    def demand(self) -> Demand:
        """Of each product."""
        return demand_at(self.shop, self.products, store_rows(self.shop, self.store), self.forecasts)

    @property
    def is_thin(self) -> bool:
        return bool((self.demand if self.sku else self._as_one).is_thin[0])

    @property
    def is_season_unknown(self) -> bool:
        """Of the products that make most of its forecast."""
        units = self.demand.usual.units.sum(axis=1)
        return bool(units @ self.demand.is_season_unknown > units.sum() / 2)

    def between(self, start: float, end: float) -> Forecast:
        """A group is the sum of its products. Its margin is that of its sales taken as one series."""
        each, years = self.demand.between(start, end), start / YEAR_DAYS
        if len(self.products) == 1:
            return each.far_off(years)
        units = np.array([np.nan if np.isnan(each.units).all() else np.nansum(each.units)])
        whole = Forecast(*np.nan_to_num(self._as_one.between(start, end)))
        return whole.over(ratio(units, whole.units))._replace(units=units).far_off(years)

    @cached_property
    def _as_one(self) -> Demand:
        is_one = len(self.products) == 1
        return estimate(self.shop, self._series if is_one else self._pooled)

    @cached_property
    def record(self) -> Record | None:
        test = tested(self.shop, self._series.history)
        sold, ours, naive = (each.sum(axis=1) for each in (test.sold, test.forecast, test.naive))
        if not sold.any():
            return None
        errors = (float(np.abs(each - sold).sum() / sold.sum()) for each in (ours, naive))
        return Record(TESTED_PERIODS * int(np.count_nonzero(sold + ours)), *errors)

    @cached_property
    def adjustments(self) -> list[str]:
        """What the method allowed for in this forecast, besides averaging."""
        series, tuning = self._series, learned(self.shop).tunings[0]
        history, summary = series.history, Summary(series.history)
        plain, adjusted = summary.rate[tuning.half_life].sum(), summary.expected(tuning).sum()
        is_capped = without_spikes(history.usual, history.exposure) < history.usual
        lift = np.ones(1) if history.lift is None else history.lift[:, -CHARTED_PERIODS:]
        applied = {
            "weekdays": np.ptp(series.weekdays, axis=1).any(),
            "last year's season": np.ptp(history.season) > NOTICEABLE,
            "the shop's trend": abs(adjusted - plain) > NOTICEABLE * plain,
            "past offers": np.ptp(lift) > 2 * NOTICEABLE,
            "empty shelves": series.had_empty_shelf,
            "a one-off spike": is_capped[:, -CHARTED_PERIODS:].any(),
        }
        return [name for name, is_applied in applied.items() if is_applied]

    def explanation(self) -> str:
        """The method, its record and any warning, in a few sentences."""
        if self.said and not self._as_one.is_known[0]:
            return "It has too few sales for a forecast of mine."
        unit, record = calendar_of(self.shop).period_name, self.record
        check = "There are too few past sales to test it."
        if record:
            check = (
                f"Tested on the last {record.periods} {unit}s, it was off by {record.error:.0%}, against "
                f"{record.naive_error:.0%} for repeating the {TESTED_PERIODS} {unit}s before."
            )
        thin = f"{THIN} " if self.is_thin else ""
        apart = ", apart from what you have set" if self.said else ""
        how = f"Method{apart}: {method(self.shop, self.adjustments)}."
        return f"{thin}{how} {check} {unfinished(self.shop, self.store)}".rstrip()

    def lines(self, days: int) -> list[Line]:
        """Recent sales by period, and then the forecast until `days` ahead."""
        calendar, history = calendar_of(self.shop), self._pooled.history
        # The file may start part of the way through its first week.
        sold = history.units.sum(axis=0)[int(calendar.is_daily) :][-CHARTED_PERIODS:]
        # A period that a store has yet to send would look like a slump.
        is_on_file = calendar.is_on_file[store_rows(self.shop, self.store)].all(axis=0)
        ends = range(
            1 - len(sold), 1 - int(np.ceil(np.count_nonzero(~is_on_file) / calendar.steps_per_period))
        )
        length = calendar.step_days * calendar.steps_per_period
        ahead = range(max(int(np.ceil(round(days / length, 1))), TESTED_PERIODS))
        spans = [self.between(at * length, (at + 1) * length) for at in ahead]
        spans = [Forecast(*np.nan_to_num(span)) for span in spans]
        low, high = ([float(span.quantile(level)[0]) for span in spans] for level in LIKELY)
        return [
            Line(
                f"{self.name}: sold",
                [str(calendar.period_end(at)) for at in ends],
                sold[: len(ends)].tolist(),
            ),
            Line(
                f"{self.name}: forecast",
                [str(calendar.period_end(at + 1)) for at in ahead],
                [round(float(span.units[0]), 2) for span in spans],
                low,
                high,
            ),
        ]

    @cached_property
    def _series(self) -> Series:
        """What the method is tested on. A large group is taken as one series, for speed."""
        stores = store_rows(self.shop, self.store)
        if len(self.products) * len(stores) > FEW_SERIES:
            return self._pooled
        return product_series(self.shop, self.products, stores)

    @cached_property
    def _pooled(self) -> Series:
        return pooled_series(self.shop, self.products, store_rows(self.shop, self.store))


def chart_of(subjects: list[Subject], days: int) -> Chart:
    lines = [line for subject in subjects[:MOST_CHARTED] for line in subject.lines(days)]
    return Chart("Sales and forecast", "line", f"units a {calendar_of(subjects[0].shop).period_name}", lines)


def too_few(names: list[str], store: Store | None) -> str:
    if not names:
        return ""
    who = listed([escape(name) for name in names]) if len(names) <= MOST_NAMED else f"{len(names)} of them"
    return f"{who} {'have' if names[1:] else 'has'} too few recent sales {place(store)} to forecast."


def unfinished(shop: Shop, store: Store | None = None) -> str:
    """What the latest sales lack, at the stores whose demand is this one's, or at any."""
    calendar, notes = calendar_of(shop), []
    if late := [x for x in lags(shop).values() if not store or store.id in (x.store.id, x.store.served_by)]:
        notes.append(f"{sales_end(late)}, so the forecast leaves out the days since.")
    if calendar.finished < 1:
        last = f"The last {calendar.period_name} in the files"
        notes.append(f"{last} looks unfinished, so I took it for {calendar.finished:.0%} of one.")
    return " ".join(notes)


def unknown_seasons(shop: Shop) -> str:
    known = learned(shop)
    count = np.count_nonzero(known.is_season_unknown & (known.volume > 0))
    return f"{NO_SEASON} That is so for {counted(int(count), 'product')}." if count else ""


def method(shop: Shop, adjustments: list[str]) -> str:
    half_life = f"{learned(shop).tunings[0].half_life}-{calendar_of(shop).period_name} half-life"
    allowances = f", allowing for {listed(adjustments)}" if adjustments else ""
    return f"exponential smoothing ({half_life}){allowances}"
