"""A shop's sales rows as histories, with what the whole shop teaches about forecasting them."""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np
import pandas as pd

from tools.forecasting.calendar import calendar_of, totals
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.history import History, net_of_returns, ratio, without_spikes
from tools.forecasting.model import MEMORY, Tuning
from tools.forecasting.offers import prices_of
from tools.forecasting.response import Response, by_store, fit_response
from tools.forecasting.rows import demand_rows, has_sales, is_demand, place_among, store_rows
from tools.forecasting.seasons import yearly_pattern
from tools.forecasting.spans import NO_SPANS, Spans, among
from tools.forecasting.tuning import damped, retrended, tune
from tools.shop.lags import before_lags, lags
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop

SAMPLED_SERIES = 4000
LONE_SALE_DAYS = 28
MISSED_SALES = 3
LEAST_LIFT = 0.05


@dataclass(frozen=True)
class Series:
    """A row for each product and store, with a product's stores together."""

    history: History
    weekdays: Floats
    """By store."""
    sale_steps: Rows
    """How many dates within the forecast's memory had a sale."""
    had_empty_shelf: bool
    ahead: Floats
    """Demand in each of the next year's periods, relative to a usual one."""
    is_season_unknown: Flags
    """Both by product."""


@dataclass(frozen=True)
class Learned:
    season: Floats
    ahead: Floats
    """The next year's season, less what other products' planned offers take."""
    volume: Floats
    is_season_unknown: Flags
    """All by product, over all stores."""
    response: Response
    tunings: dict[int, Tuning]
    """By how many periods ago the forecast is made."""


def product_series(shop: Shop, products: Rows | slice, stores: Rows, own: Spans = NO_SPANS) -> Series:
    """The series of distinct products at stores, both given as rows of their tables.

    `own` are the buyer's spans, by their places among those products and stores.
    """
    return _of_products(shop, learned(shop), products, stores, own)


def pooled_series(shop: Shop, products: Rows, stores: Rows) -> Series:
    """One series for each store, of all that the products sold. It allows for no empty shelf or offer."""
    sales, known = shop.sales, learned(shop)
    rows = demand_rows(shop, products, stores)
    volume = known.volume[products]
    season = ratio(volume @ known.season[products], volume.sum(), otherwise=1)
    series = place_among(stores, len(shop.stores))[sales.store[rows]]
    return _gather(shop, rows, series, np.ones(len(rows), bool), stores, np.tile(season, (len(stores), 1)))


@kept_on_disk
def learned(shop: Shop) -> Learned:
    known, history = _untuned(shop)
    if lags(shop):
        # Otherwise one store's new file would refit the margins of those that have sent nothing.
        share, earlier = tune(_untuned(before_lags(shop))[1])
        tunings = retrended(history, share, earlier[0])
    else:
        share, tunings = tune(history)
    season, rivals = known.season if share == 1 else damped(known.season, share), known.response.rivals
    ahead = (season if rivals is None else season * rivals)[:, calendar_of(shop).periods :]
    return replace(known, season=season, ahead=ahead, tunings=tunings)


def _untuned(shop: Shop) -> tuple[Learned, History]:
    """The seasons and the response to prices, and a sample of series to tune the forecast on."""
    calendar, (units, exposure) = calendar_of(shop), _over_all_stores(shop)
    category = pd.factorize(shop.tables.products["category"], use_na_sentinel=False)[0]
    response, lift = fit_response(shop, prices_of(shop).offers, units, exposure, category)
    units = without_spikes(units / lift, ratio(exposure, exposure.max(axis=1, keepdims=True)))
    season, is_season_unknown = yearly_pattern(units, exposure, shop.tables.products, calendar.year)
    known = Learned(season, season[:, calendar.periods :], units.sum(axis=1), is_season_unknown, response, {})

    sold, stores = np.flatnonzero(known.volume), store_rows(shop, None)
    sample = sold[:: max(ceil(len(sold) * len(stores) / SAMPLED_SERIES), 1)]
    if response.rivals is not None:
        history = _of_products(shop, known, sample, stores).history
        known = replace(known, response=by_store(response, history, stores))
    return known, _of_products(shop, known, sample, stores).history


def _over_all_stores(shop: Shop) -> tuple[Floats, Floats]:
    sales, calendar = shop.sales, calendar_of(shop)
    shape = len(shop.tables.products), calendar.periods
    period, out = (calendar.step_of_day // calendar.steps_per_period)[sales.day], ~sales.in_stock
    units = totals(sales.product, period, sales.units * (is_demand(shop) & sales.in_stock), shape)
    units = net_of_returns(units)
    exposure = has_sales(shop) @ calendar.open_share
    if lags(shop):
        # While a store is missing, the others count by their size, or its absence would pass for a season.
        sold = totals(sales.product, sales.store, sales.units.clip(0), has_sales(shop).shape)
        sizes = ratio(sold, calendar.open_share.sum(axis=1))
        sizes *= ratio(has_sales(shop).sum(axis=1), sizes.sum(axis=1))[:, None]
        is_short = ~calendar.is_on_file.all(axis=0).reshape(calendar.periods, -1).all(axis=1)
        exposure[:, is_short] = sizes @ calendar.open_share[:, is_short]
    lost = calendar.trading[sales.store[out], calendar.step_of_day[sales.day[out]]]
    exposure -= totals(sales.product[out], period[out], lost, shape)
    launch = np.argmax(units > 0, axis=1)
    # A slow seller was on sale from the start, if chance explains the wait for its first sale.
    launch[launch * np.count_nonzero(units, axis=1) < MISSED_SALES * (calendar.periods - launch)] = 0
    exposure[(exposure < 0) | (np.arange(calendar.periods) < launch[:, None])] = 0
    return units, exposure


def _of_products(
    shop: Shop, known: Learned, products: Rows | slice, stores: Rows, own: Spans = NO_SPANS
) -> Series:
    sales, season, rivals = shop.sales, known.season, known.response.rivals
    chosen, slipped = np.arange(len(season))[products], calendar_of(shop).slipped
    rows = demand_rows(shop, chosen, stores)
    product = place_among(chosen, len(season))[sales.product[rows]]
    series = product * len(stores) + place_among(stores, len(shop.stores))[sales.store[rows]]
    # A slice of the shop's own matrix is no copy, so keeping every store's forecast costs little.
    season = season[products] if len(stores) == 1 else np.repeat(season[products], len(stores), axis=0)
    found = _gather(shop, rows, series, sales.in_stock[rows], stores, slipped(season, stores), slips=True)
    found = replace(found, ahead=known.ahead[products], is_season_unknown=known.is_season_unknown[products])
    if rivals is None and not len(own.product):
        return found
    history, spans = found.history, offered(shop, known.response, chosen, stores).under(own)
    lift = _lift(shop, spans.only(spans.start < 0), stores, history.units.shape)
    if rivals is not None:
        lift *= slipped(np.repeat(rivals[products, : history.periods], len(stores), axis=0), stores)
    return replace(found, history=replace(history, lift=lift))


def offered(shop: Shop, response: Response, products: Rows, stores: Rows, after: float = -np.inf) -> Spans:
    """The files' offers that end after a day, by their places among these products and stores."""
    offers = prices_of(shop).offers
    if not len(offers.product):
        return NO_SPANS
    product, rows = among(offers.product, products)
    store = place_among(stores, len(shop.stores))[offers.store[rows]]
    is_wanted = (store >= 0) & (offers.end[rows] > after)
    product, store, offers = product[is_wanted], store[is_wanted], offers.only(rows[is_wanted])
    lift = response.lift(offers.product, offers.store, offers.depth, offers.kind)
    return Spans(product, store, offers.start, offers.end, lift, np.full(len(lift), np.nan))


def _lift(shop: Shop, past: Spans, stores: Rows, shape: tuple[int, int]) -> Floats:
    calendar, store = calendar_of(shop), stores[past.store]
    end = np.minimum(past.end, -calendar.slip[store])
    span, period, share = calendar.shares(store, np.minimum(past.start, end), end, slips=True)
    series = past.product * len(stores) + past.store
    return np.maximum(1 + totals(series[span], period, share * (past.factor[span] - 1), shape), LEAST_LIFT)


def _gather(
    shop: Shop, rows: Rows, series: Rows, in_stock: Flags, stores: Rows, season: Floats, slips: bool = False
) -> Series:
    """Add up sales rows by series. `season` has a row for each, and their stores take turns."""
    sales, calendar = shop.sales, calendar_of(shop)
    count, per_period = len(season), calendar.steps_per_period
    store, step = np.resize(stores, count), calendar.step_of_day[sales.day[rows]]
    if slips := slips and bool(calendar.slip[stores].any()):
        step = np.where(step < 0, step, step + calendar.slip[sales.store[rows]])
    trading = calendar.slipped_trading if slips else calendar.trading
    # Netting each date first makes a sale that was cancelled the same day no sale at all.
    cell, cells = pd.factorize(series * (calendar.steps + 1) + step + 1)
    series, step = cells // (calendar.steps + 1), cells % (calendar.steps + 1) - 1
    is_out = np.bincount(cell, ~in_stock) > 0
    net = np.bincount(cell, sales.units[rows]).round(9)

    sold, remembered = net > 0, max(calendar.steps - MEMORY * per_period, 0)
    sale_steps = np.bincount(series[sold & (step >= remembered)], minlength=count)
    launch = np.full(count, calendar.steps)
    np.minimum.at(launch, series[sold], step[sold])
    if calendar.is_daily:
        # One day's sales say nothing about how often such a day comes.
        launch[sale_steps == 1] = np.minimum(launch[sale_steps == 1], calendar.steps - LONE_SALE_DAYS)

    shape = count, calendar.periods
    units = net_of_returns(totals(series, step // per_period, np.where(is_out, 0.0, net), shape))
    is_out &= step >= launch[series]
    series, step = series[is_out], step[is_out]
    exposure = _trading_since(shop, slips)[store, np.maximum(launch, 0)]
    exposure -= totals(series, step // per_period, trading[store[series], step], shape)
    exposure[exposure < 1e-9] = 0
    had_empty_shelf = bool((step >= remembered).any())
    history, ahead = History(units, exposure, season), season[:: len(stores), calendar.periods :]
    is_unknown = np.zeros(len(ahead), bool)
    return Series(history, calendar.weekdays[stores], sale_steps, had_empty_shelf, ahead, is_unknown)


@per_shop
def _trading_since(shop: Shop, slips: bool) -> Floats:
    """Each period's exposure, by store and by the step of a product's launch."""
    calendar = calendar_of(shop)
    is_launched = np.arange(calendar.steps) >= np.arange(calendar.steps + 1)[:, None]
    by_period = -1, calendar.periods, calendar.steps_per_period
    trading = calendar.slipped_trading if slips else calendar.trading
    exposure: Floats = np.einsum("spd,lpd->slp", trading.reshape(by_period), is_launched.reshape(by_period))
    return exposure
