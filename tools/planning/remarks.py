"""What stands beside a line of the buy list: why it is there, and why a buyer might doubt it."""

from collections.abc import Iterator
from datetime import timedelta

import numpy as np
from numpy.typing import NDArray

from tools.forecasting.calendar import calendar_of
from tools.planning.excess import EXCESS_DAYS
from tools.planning.overrides import DEMAND, KINDS, Name
from tools.planning.replenishment import SEASON_DAYS, Replenishment
from tools.planning.selling import DEAD_DAYS, RATE_DAYS, daily_rate, sold_lately
from tools.shop.sales import Flags, Floats
from tools.text.markdown import day, number

Texts = NDArray[np.object_]

FAR_ABOVE, FEWEST_TO_COMPARE = 3, 10
"""A forecast of at least so many units is doubted at so many times the sales."""


def weekly_sales(plan: Replenishment) -> Floats:
    return (daily_rate(plan.stock.shop, plan.store)[plan.rows] * 7).round(2)


def days_of_stock(plan: Replenishment) -> Floats:
    rate = plan.expected(RATE_DAYS) / RATE_DAYS
    days: Floats = np.maximum(plan.available, 0) / np.where(rate > 0, rate, np.nan)
    return days


def last_year(plan: Replenishment) -> Floats:
    """The sales in the days that the order is for, a year ago. Only for the lines that are due."""
    return plan.last_year(plan.horizon_days, plan.shortfall > 0).round(2)


def reasons(plan: Replenishment) -> Texts:
    """A few words for each line that is due or held back. `Advice.reason` has the whole arithmetic."""
    (point, up_to), last = plan.levels, plan.scenario.cover_to
    is_forecast = np.isnan(plan.fixed_point) | (bool(last) & ~np.isnan(plan.forecast_level))
    is_own = ~np.isnan(np.fmax(plan.own_point, plan.own_up_to))
    is_raised = plan.closure_units + plan.promotion_units > 0
    settings = _allowances(plan, is_forecast)

    def parts(at: int) -> Iterator[str]:
        if plan.is_dead[at]:
            yield f"no sale in {DEAD_DAYS} days, and no season ahead"
        elif last and is_forecast[at]:
            yield f"{number(up_to[at])} needed to last to {day(last)}"
        elif plan.reorder_qty[at] > 0:
            lot = number(plan.reorder_qty[at])
            yield f"at the reorder point of {number(point[at])}, with the file's reorder quantity of {lot}"
        elif is_forecast[at] and not is_own[at]:
            yield f"under the forecast's level of {number(up_to[at])}"
        else:
            whose = "the raised" if is_raised[at] else "your" if is_own[at] else "the file's"
            yield f"at {whose} reorder point of {number(point[at])}, so filled to {number(up_to[at])}"
        if plan.need[at] < plan.shortfall[at] and not plan.is_dead[at]:
            season = "your season" if np.isfinite(plan.days_of_season[at]) else "its season"
            yield f"cut, as {season} is ending" if plan.need[at] else f"{season} is over"
        if plan.quantity[at] > np.ceil(plan.need[at]):
            yield f"rounded up from {number(np.ceil(plan.need[at]))}"
        yield from (words for words, is_used in settings.items() if is_used[at])

    texts = np.full(len(plan.rows), "", object)
    for at in np.flatnonzero(plan.shortfall > 0).tolist():
        texts[at] = "; ".join(parts(at))
    return texts


def _allowances(plan: Replenishment, is_by_forecast: Flags) -> dict[str, Flags]:
    """The promotions and settings that a line's quantity may rest on."""
    overrides, shop = plan.stock.overrides, plan.stock.shop
    until = shop.today + timedelta(plan.horizon_days.max(initial=0))

    def is_under(name: Name) -> Flags:
        is_so = np.zeros(len(shop.tables.products), bool)
        for each in overrides.on(plan.rows, plan.store, [name], until):
            is_so[overrides.products(each)] = True
        return is_so[plan.rows]

    is_forecast_used = is_by_forecast | np.isnan(plan.fixed_up_to) | (plan.need < plan.shortfall)
    is_delayed = plan.horizon_days > plan.term("lead_days") + plan.term("review_days")
    return {
        "a promotion": (plan.demand.promoted(0, plan.horizon_days) > 0.5) & (not plan.is_reserve),
        "the supplier's closure": is_delayed & (not plan.scenario.cover_to and not plan.is_reserve),
        "your choice of the forecast's levels": is_under("forecast_levels") & is_by_forecast,
    } | {
        f"your {KINDS[name].label}": is_under(name) & is_forecast_used
        for name in DEMAND
        if name != "promotion"
    }


def doubts(plan: Replenishment) -> Texts:
    """What a buyer should check before paying for each line that is due, or nothing."""
    texts = np.full(len(plan.rows), "", object)
    for words, is_so in _doubts(plan).items() if plan.quantity.any() else ():
        is_so = is_so & (plan.quantity > 0)
        texts[is_so] = [f"{earlier}; {words}" if earlier else words for earlier in texts[is_so]]
    return texts


def _doubts(plan: Replenishment) -> dict[str, Flags]:
    shop, forecast = plan.stock.shop, plan.forecast
    is_told = plan.has(*DEMAND)
    is_by_forecast = (np.isnan(plan.fixed_point) | bool(plan.scenario.cover_to)) & ~np.isnan(forecast)
    is_quiet = sold_lately(shop, plan.store, SEASON_DAYS)[plan.rows] == 0
    a_year_ago = last_year(plan)
    seen = np.where(a_year_ago > 0, a_year_ago, weekly_sales(plan) / 7 * plan.horizon_days)
    lasts = np.maximum(plan.horizon_days, plan.lead_days + EXCESS_DAYS)
    is_unfinished = bool(shop.last_sale) and calendar_of(shop).finished < 1
    return {
        "no recent sale": is_quiet & ~is_told,
        "few sales to go by": is_by_forecast & plan.demand.is_thin & ~is_told & ~is_quiet,
        "season unknown": is_by_forecast & plan.demand.is_season_unknown & ~is_told,
        "last sales look unfinished": is_by_forecast & is_unfinished,
        "forecast far above sales": is_by_forecast
        & (forecast >= np.maximum(FAR_ABOVE * seen, FEWEST_TO_COMPARE))
        & ~is_told,
        "mostly safety stock": is_by_forecast
        & (plan.need >= np.maximum(FAR_ABOVE * forecast, FEWEST_TO_COMPARE)),
        "over 6 months of stock": (plan.position + plan.quantity > plan.expected(lasts))
        & (lasts > plan.horizon_days),
        "arrives after that date": plan.lead_days >= plan.horizon_days,
        "counts on a late order": plan.stock.holdings(plan.store).overdue[plan.rows] > 0,
        "stock below zero": plan.on_hand < 0,
        "costs more than its price": plan.column("cost") > plan.column("price"),
    }
