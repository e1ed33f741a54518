"""A shop's sales rows as histories, with what the whole shop teaches about forecasting them."""

from dataclasses import dataclass
from math import ceil

import numpy as np
import pandas as pd

from tools.forecasting.calendar import calendar_of, totals
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.history import History, net_of_returns, ratio, without_spikes
from tools.forecasting.model import MEMORY, Tuning
from tools.forecasting.seasons import yearly_pattern
from tools.forecasting.tuning import damped, tune
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop

SAMPLED_SERIES = 4000
LONE_SALE_DAYS = 28


@dataclass(frozen=True)
class Series:
    """A row for each product and store, with a product's stores together."""

    history: History
    weekdays: Floats
    """By store."""
    sale_steps: Rows
    """How many dates within the forecast's memory had a sale."""
    had_empty_shelf: bool


def store_rows(shop: Shop, store: Store | None) -> Rows:
    """The store's row in the stores table, or else the row of each that has sales."""
    return np.flatnonzero([each == store if store else shop.sales.has_store(each) for each in shop.stores])


def product_series(shop: Shop, products: Rows | slice, stores: Rows) -> Series:
    """The series of distinct products at stores, both given as rows of their tables."""
    return _of_products(shop, products, stores, learned(shop).season)


def pooled_series(shop: Shop, products: Rows, stores: Rows) -> Series:
    """One series for each store, of the products taken together. Empty shelves are not allowed for."""
    sales, known = shop.sales, learned(shop)
    rows = _rows(shop, products, stores)
    volume = known.volume[products]
    season = ratio(volume @ known.season[products], volume.sum(), otherwise=1)
    series = _place(stores, len(shop.stores))[sales.store[rows]]
    return _gather(shop, rows, series, np.ones(len(rows), bool), stores, np.tile(season, (len(stores), 1)))


@dataclass(frozen=True)
class Learned:
    season: Floats
    volume: Floats
    """Both by product, over all stores."""
    tunings: dict[int, Tuning]
    """By how many periods ago the forecast is made."""


@kept_on_disk
def learned(shop: Shop) -> Learned:
    units, exposure = _over_all_stores(shop)
    category = pd.factorize(shop.tables.products["category"], use_na_sentinel=False)[0]
    season = yearly_pattern(units, exposure, category, calendar_of(shop).year)
    volume = units.sum(axis=1)
    sold, stores = np.flatnonzero(volume), store_rows(shop, None)
    sample = sold[:: max(ceil(len(sold) * len(stores) / SAMPLED_SERIES), 1)]
    share, tunings = tune(_of_products(shop, sample, stores, season).history)
    return Learned(season if share == 1 else damped(season, share), volume, tunings)


@per_shop
def has_sales(shop: Shop) -> Flags:
    """Whether the file has any row, by product and store."""
    found = np.zeros((len(shop.tables.products), len(shop.stores)), bool)
    found[shop.sales.product, shop.sales.store] = True
    return found


@per_shop
def _is_demand(shop: Shop) -> Flags:
    """A free line of a product that has a price elsewhere is a write-off or a stock correction."""
    sales = shop.sales
    is_free = (sales.price == 0) & (sales.units != 0)
    if is_free.any():
        is_free &= np.bincount(sales.product, sales.price > 0)[sales.product] > 0
    is_demand: Flags = ~is_free
    return is_demand


def _over_all_stores(shop: Shop) -> tuple[Floats, Floats]:
    sales, calendar = shop.sales, calendar_of(shop)
    shape = len(shop.tables.products), calendar.periods
    period, out = (calendar.step_of_day // calendar.steps_per_period)[sales.day], ~sales.in_stock
    units = totals(sales.product, period, sales.units * (_is_demand(shop) & sales.in_stock), shape)
    units = net_of_returns(units)
    sells_at = has_sales(shop)
    trading = calendar.trading.reshape(len(shop.stores), calendar.periods, -1).sum(axis=2)
    exposure = sells_at @ trading
    lost = calendar.trading[sales.store[out], calendar.step_of_day[sales.day[out]]]
    exposure -= totals(sales.product[out], period[out], lost, shape)
    exposure[(exposure < 0) | (np.arange(calendar.periods) < np.argmax(units > 0, axis=1)[:, None])] = 0
    return without_spikes(units, ratio(exposure, exposure.max(axis=1, keepdims=True))), exposure


def _of_products(shop: Shop, products: Rows | slice, stores: Rows, season: Floats) -> Series:
    sales, chosen = shop.sales, np.arange(len(season))[products]
    rows = _rows(shop, chosen, stores)
    product = _place(chosen, len(season))[sales.product[rows]]
    series = product * len(stores) + _place(stores, len(shop.stores))[sales.store[rows]]
    # A slice of the shop's own matrix is no copy, so keeping every store's forecast costs little.
    own = season[products] if len(stores) == 1 else np.repeat(season[products], len(stores), axis=0)
    return _gather(shop, rows, series, sales.in_stock[rows], stores, own)


def _rows(shop: Shop, products: Rows, stores: Rows) -> Rows:
    sales, at_stores = shop.sales, _place(stores, len(shop.stores)) >= 0
    if len(products) == len(shop.tables.products):
        rows = np.flatnonzero(at_stores[sales.store])
    else:
        rows = np.asarray(sales.select(products, None, sales.covered))
        rows = rows[at_stores[sales.store[rows]]]
    chosen: Rows = rows[_is_demand(shop)[rows]]
    return chosen


def _place(chosen: Rows, among: int) -> Rows:
    """Where each of `among` things stands in `chosen`, or -1."""
    place = np.full(among, -1)
    place[chosen] = np.arange(len(chosen))
    return place


def _gather(shop: Shop, rows: Rows, series: Rows, in_stock: Flags, stores: Rows, season: Floats) -> Series:
    """Add up sales rows by series. `season` has a row for each, and their stores take turns."""
    sales, calendar = shop.sales, calendar_of(shop)
    count, per_period = len(season), calendar.steps_per_period
    store = np.resize(stores, count)
    # Netting each date first makes a sale that was cancelled the same day no sale at all.
    cell, cells = pd.factorize(series * (calendar.steps + 1) + calendar.step_of_day[sales.day[rows]] + 1)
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
    exposure = _trading_since(shop)[store, np.maximum(launch, 0)]
    exposure -= totals(series, step // per_period, calendar.trading[store[series], step], shape)
    exposure[exposure < 1e-9] = 0
    had_empty_shelf = bool((step >= remembered).any())
    return Series(History(units, exposure, season), calendar.weekdays[stores], sale_steps, had_empty_shelf)


@per_shop
def _trading_since(shop: Shop) -> Floats:
    """Each period's exposure, by store and by the step of a product's launch."""
    calendar = calendar_of(shop)
    is_launched = np.arange(calendar.steps) >= np.arange(calendar.steps + 1)[:, None]
    by_period = -1, calendar.periods, calendar.steps_per_period
    exposure: Floats = np.einsum(
        "spd,lpd->slp", calendar.trading.reshape(by_period), is_launched.reshape(by_period)
    )
    return exposure
