"""When products are due for reorder, and how many units to buy. Worked out for a whole store at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import ceil

import numpy as np

from tools.demand import Demand, demand
from tools.errors import UnclearError
from tools.forecasting.history import ratio
from tools.forecasting.series import learned
from tools.planning import overrides
from tools.planning.overrides import DEMAND, LEVELS
from tools.planning.selling import YEAR_DAYS, is_unsold, sold_a_year_ago, sold_lately
from tools.planning.stock import Stock
from tools.planning.terms import Name
from tools.shop.counts import shelves
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop
from tools.text.markdown import day
from tools.text.periods import Period, future

TOP_UP_DAYS = 14
"""The demand that is added to a reorder point that has no order-up-to level above it."""
LONGEST_COVER = 366
SEASON_DAYS, OFF_SEASON = 90, 0.25
"""A product is out of season if so many days after a delivery will sell under this share of the usual."""


def order_quantity(need: Floats | float, minimum: Floats | float, pack_size: Floats | float) -> Floats:
    """Raise a need, in units, to the minimum order and then to whole packs.

    >>> order_quantity(need=np.array([7, 0]), minimum=25, pack_size=6)
    array([30.,  0.])
    """
    packs = np.ceil(np.round(np.maximum(need, minimum) / pack_size, 9))
    return np.where(np.greater(need, 0), packs * pack_size, 0.0)


@dataclass(frozen=True)
class Scenario:
    sales_factor: float = 1
    delay_days: float = 0
    """Added to every lead time, and to every delivery that is on its way."""
    horizon_days: float | None = None
    """In place of each product's lead time and review period."""
    cover_to: date | None = None
    """Buy what will last to this day, in place of the reorder levels."""
    price_factor: float = 1
    period: Period | None = None
    """The days for which sales and prices change, if not for all."""


AS_FORECAST = Scenario()


def covering(shop: Shop, cover_days: float | None, until: str) -> Scenario:
    """Stock to last for some days after the last sales, or to the end of a period."""
    if cover_days is None and not until:
        return AS_FORECAST
    if cover_days is not None and until:
        raise UnclearError("Give the days of cover or a date to buy to, not both.")
    days = (future(until, shop.today).last - shop.today).days if cover_days is None else cover_days
    if not 0 < days <= LONGEST_COVER:
        raise UnclearError(f"I can buy for up to a year after the last sales, on {day(shop.today)}.")
    return Scenario(cover_to=shop.today + timedelta(ceil(days)))


class Replenishment:
    """Some products at one store. Each array follows `rows`, their places in the catalogue."""

    def __init__(self, stock: Stock, store: Store, rows: Rows, scenario: Scenario = AS_FORECAST) -> None:
        self.stock, self.store, self.rows, self.scenario = stock, store, rows, scenario
        held = stock.holdings(store)
        self.on_hand = held.on_hand[rows]
        self.available, self.unavailable = held.available[rows], held.unavailable[rows]
        self.on_order = held.on_order[rows]
        self.position = self.available + self.on_order
        self.own_point, self.own_up_to = (stock.overrides.units(name, store, rows) for name in LEVELS)
        self.is_doubted = held.is_doubted[rows]
        self.days_of_season = stock.overrides.days_to_stop(rows)
        """Until the last date that the buyer gave, or infinity."""
        self.is_stopped = self.days_of_season == 0
        self.is_active = stock.shop.is_active[rows] & ~self.is_stopped

    @classmethod
    def of(
        cls, stock: Stock, store: Store, skus: Sequence[str], scenario: Scenario = AS_FORECAST
    ) -> "Replenishment":
        rows = np.array([stock.shop.catalogue.position[sku] for sku in skus], np.intp)
        return cls(stock, store, rows, scenario)

    @property
    def is_reserve(self) -> bool:
        """A place with no sales. Its stores buy for themselves, so its fixed levels stay as they are."""
        return not (self.stock.shop.last_sale and self.stock.shop.sales.has_store(self.store))

    def term(self, name: Name) -> Floats:
        return self.stock.policy[name].values[self.rows]

    def column(self, name: str) -> Floats:
        """A numeric column of the products table."""
        values: Floats = self.stock.shop.tables.products[name].to_numpy()[self.rows]
        return values

    def has(self, *names: overrides.Name) -> Flags:
        """Whether the buyer has given any of these for each product."""
        figures = [self.stock.overrides.units(name, self.store, self.rows) for name in names]
        is_given: Flags = ~np.isnan(np.fmax.reduce(figures))
        return is_given

    @cached_property
    def skus(self) -> list[str]:
        skus: list[str] = self.stock.shop.tables.products["sku"].iloc[self.rows].tolist()
        return skus

    @cached_property
    def demand(self) -> Demand:
        is_all = np.array_equal(self.rows, np.arange(len(self.stock.shop.tables.products)))
        return demand(
            self.stock.shop, self.store, None if is_all else self.skus, self.stock.overrides.forecasts
        )

    def last_year(self, days: Floats, is_wanted: Flags) -> Floats:
        """What sold a year before the next `days`. It takes a search, so the other rows get NaN."""
        units = np.full(len(self.rows), np.nan)
        units[is_wanted] = sold_a_year_ago(self.stock.shop, self.store, self.rows[is_wanted], days[is_wanted])
        return units

    def expected(self, days: Floats | float) -> Floats:
        units, period = self.demand.total(days), self.scenario.period
        if period is None:
            return units * self.sales_factor
        end = (period.last - self.stock.shop.today).days
        changed = self.demand.between(np.minimum(end - period.days, days), np.minimum(end, days)).units
        return units + (self.sales_factor - 1) * np.nan_to_num(changed)

    @cached_property
    def sales_factor(self) -> Floats | float:
        """What the scenario makes of each product's sales."""
        if self.scenario.price_factor == 1:
            return self.scenario.sales_factor
        response = learned(self.stock.shop).response
        return self.scenario.sales_factor * response.repriced(self.rows, self.scenario.price_factor)

    @cached_property
    def lead_days(self) -> Floats:
        return self.wait(0)

    def wait(self, ordered: Floats | float) -> Floats:
        """The lead time of an order that is placed so many days from now."""
        usual = self.term("lead_days") + self.scenario.delay_days
        return usual + self.stock.overrides.closed_days(self.rows, ordered, usual)

    @cached_property
    def horizon_days(self) -> Floats:
        """What today's order must last for: until the order after it arrives."""
        if self.scenario.cover_to:
            return np.full(len(self.rows), (self.scenario.cover_to - self.stock.shop.today).days, float).clip(
                0
            )
        if self.scenario.horizon_days:
            return np.full(len(self.rows), self.scenario.horizon_days, float)
        return self.term("review_days") + self.wait(self.term("review_days"))

    @cached_property
    def forecast(self) -> Floats:
        return self.expected(self.horizon_days)

    @cached_property
    def before_arrival(self) -> Floats:
        return self.expected(self.lead_days)

    def demand_within(self, chance: Floats | float) -> Floats:
        """The units that demand over the horizon stays within, allowing for late deliveries."""
        units = self.demand.quantile(chance, self.horizon_days, self.stock.policy.lead_days_sd[self.rows])
        if self.scenario.period is None:
            return units * self.sales_factor
        return units * ratio(self.forecast, self.demand.total(self.horizon_days), otherwise=1)

    @cached_property
    def forecast_level(self) -> Floats:
        return np.ceil(np.round(self.demand_within(self.term("service_level") / 100), 6))

    def level_on(self, start: float, days: Floats) -> Floats:
        """The forecast level of a later day, for an order that must last `days`."""
        ahead = self.demand.between(start, start + days)
        spread = ahead.units / days * self.stock.policy.lead_days_sd[self.rows]
        return ahead.quantile(self.term("service_level") / 100, spread)

    @cached_property
    def fixed_point(self) -> Floats:
        # The buyer's levels win, and one of the file's that contradicts them gives way.
        point = self._filed(shelves(self.stock.shop, self.store.id).reorder_point)
        return _or(self.own_point, np.where(point > self.own_up_to, self.own_up_to, point))

    @cached_property
    def fixed_up_to(self) -> Floats:
        up_to = self._filed(shelves(self.stock.shop, self.store.id).order_up_to)
        return _or(self.own_up_to, np.where(up_to <= self.own_point, np.nan, up_to))

    @cached_property
    def reorder_qty(self) -> Floats:
        """The file's fixed quantity, where it takes the place of an order-up-to level."""
        lot = self._filed(shelves(self.stock.shop, self.store.id).reorder_qty)
        return np.where((lot > 0) & np.isnan(self.fixed_up_to) & (not self.scenario.cover_to), lot, np.nan)

    @cached_property
    def closure_units(self) -> Floats:
        """What fixed levels are raised by: the demand in the days that a supplier's closure adds."""
        usual = self.term("lead_days") + self.term("review_days")
        if self.scenario != AS_FORECAST or self.is_reserve or not (self.horizon_days > usual).any():
            return np.zeros(len(self.rows))
        units: Floats = np.ceil(np.nan_to_num(self.forecast - self.expected(usual)).round(6))
        return units

    @cached_property
    def promotion_units(self) -> Floats:
        """What they are also raised by: the units that promotions add before the next order can arrive."""
        has_any = self.stock.overrides.named("promotion") or not self.stock.shop.tables.promotions.empty
        if self.scenario != AS_FORECAST or self.is_reserve or not has_any:
            return np.zeros(len(self.rows))
        return self.demand.promoted(0, self.term("lead_days") + self.term("review_days")).clip(0).round()

    @cached_property
    def levels(self) -> tuple[Floats, Floats]:
        """Reorder points and order-up-to levels: the buyer's, the file's, or else the forecast level."""
        point, up_to = self._fixed_levels()
        if np.isnan(point + up_to).any():
            topped_up = point + np.fmax(np.ceil(self.expected(TOP_UP_DAYS)), 1)
            up_to = _or(up_to, _or(topped_up, self.forecast_level))
            point = _or(point, np.minimum(self.forecast_level, up_to))
        return point, up_to

    @cached_property
    def shortfall(self) -> Floats:
        """What the levels call for."""
        point, up_to = self.levels
        is_due = self.is_active & ~self.is_doubted & (self.position <= point)
        in_lots = (np.floor((point - self.position) / self.reorder_qty) + 1) * self.reorder_qty
        return np.where(is_due, np.fmax(_or(in_lots, up_to - self.position), 0), 0)

    @cached_property
    def need(self) -> Floats:
        """The shortfall, less what would arrive with nobody left to buy it."""
        if not self.shortfall.any():
            return self.shortfall
        need = self.within(self.shortfall, self.sellable)
        promised = np.minimum(np.fmax(-self.position, 0), self.shortfall)
        return np.maximum(need, promised)

    @cached_property
    def sellable(self) -> Floats:
        """How much of today's order could sell before the product's season ends, or infinity if none does."""
        end = np.minimum(np.where(self.is_ending, self._season_ahead, np.inf), self.days_of_season)
        is_limited, units = np.isfinite(end), np.full(len(self.rows), np.inf)
        if is_limited.any():
            to_end, to_arrival = self.expected(np.where(is_limited, end, 0)), self.before_arrival
            units = np.where(is_limited, _or(to_end - np.maximum(self.position, to_arrival), units), units)
        # A forecast blurs the sharp end of a season, which last year's sales do not.
        if (is_past := self.is_ending & ~self.has(*DEMAND)).any():
            to_end, to_arrival = (self.last_year(days, is_past) for days in (end, self.lead_days))
            units = np.fmin(units, to_end - to_arrival)
        return np.where(self.is_dead | (end <= self.lead_days), 0, np.maximum(units, 0))

    @cached_property
    def is_dead(self) -> Flags:
        return self.is_dead_for(self.horizon_days)

    def is_dead_for(self, days: Floats) -> Flags:
        """Long unsold, with no season in the next `days`, and no word from the buyer that it will sell."""
        is_dead = is_unsold(self.stock.shop, self.store)[self.rows] & ~self.has(*LEVELS)
        if is_dead.any():
            had_season = self.last_year(days, is_dead) > 0
            is_dead &= ~((had_season | self.has(*DEMAND)) & (self.expected(days) >= 1))
        return is_dead

    @cached_property
    def is_off_season(self) -> Flags:
        usual = self.expected(YEAR_DAYS) * SEASON_DAYS / YEAR_DAYS
        return self._after_arrival < OFF_SEASON * usual

    @cached_property
    def is_ending(self) -> Flags:
        """Out of a season that it has just been in. The buyer's own levels are taken to allow for that."""
        lately = sold_lately(self.stock.shop, self.store, SEASON_DAYS)[self.rows]
        return self.is_off_season & (self._after_arrival < OFF_SEASON * lately) & ~self.has(*LEVELS)

    @cached_property
    def _season_ahead(self) -> Floats:
        return np.maximum(self.lead_days + SEASON_DAYS, self.horizon_days)

    @cached_property
    def _after_arrival(self) -> Floats:
        return self.expected(self.lead_days + SEASON_DAYS) - self.before_arrival

    @property
    def is_unchecked(self) -> Flags:
        """Active, but with no count or no levels, so that nobody can tell whether it is due."""
        is_unchecked: Flags = self.is_active & np.isnan(self.position + self.levels[0])
        return is_unchecked

    @cached_property
    def quantity(self) -> Floats:
        return self.rounded(self.need)

    def within(self, need: Floats, sellable: Floats) -> Floats:
        """A need cut to what can sell. It is dropped if over half of it, once rounded up, would be left."""
        need = np.minimum(need, np.round(sellable)).clip(0)
        return np.where(sellable < self.rounded(need) / 2, 0, need)

    def rounded(self, need: Floats) -> Floats:
        return order_quantity(need, self.term("min_order_qty"), self.term("pack_size"))

    def _filed(self, levels: Floats) -> Floats:
        """The file's, unless the buyer has adopted the forecast's and there is a forecast."""
        is_adopted = self.has("forecast_levels") & (not self.is_reserve)
        if is_adopted.any():
            is_adopted &= ~np.isnan(self.forecast) | self.is_dead
        return np.where(is_adopted, np.nan, levels[self.rows])

    def _fixed_levels(self) -> tuple[Floats, Floats]:
        if self.scenario == AS_FORECAST:
            extra = self.closure_units + self.promotion_units
            return self.fixed_point + extra, self.fixed_up_to + extra
        if self.scenario.cover_to and self.is_reserve:
            return self.fixed_point, self.fixed_up_to
        if self.scenario.cover_to:
            # With no forecast to buy by, the usual levels still hold.
            return _or(self.forecast_level, self.fixed_point), _or(self.forecast_level, self.fixed_up_to)
        # Fixed levels were set for things as they are, so they move in step with the forecast's.
        usual = Replenishment(self.stock, self.store, self.rows)
        before, after = (each.demand_within(self.term("service_level") / 100) for each in (usual, self))
        point, up_to = np.round(usual._fixed_levels() * ratio(after, before, otherwise=1))
        return point, up_to


def _or(values: Floats, fallback: Floats) -> Floats:
    return np.where(np.isnan(values), fallback, values)
