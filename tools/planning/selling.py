"""What a store has really sold, to set beside its levels and its forecast."""

from datetime import date, timedelta

import numpy as np

from tools.forecasting.calendar import calendar_of
from tools.shop.directory import Store
from tools.shop.lags import known_to
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.text.periods import Period

RATE_DAYS, DEAD_DAYS = 28, 180
WEEK = timedelta(7)
YEAR_DAYS = 364
"""Whole weeks, so that last year's days are the same weekdays."""


def recent_days(shop: Shop, store: Store | None) -> Period:
    """The days without a sale that make stock dead. They end where the store's known sales do."""
    return _days_to(shop, known_to(shop, store), DEAD_DAYS)


@per_shop
def sold_lately(shop: Shop, store: Store, days: int) -> Floats:
    """By row of the catalogue, before returns. NaN where the files have no sales for the store."""
    if not _has_sales(shop, store):
        return np.full(len(shop.tables.products), np.nan)
    parts = [
        _sold_by_store(shop, last, days)[own].sum(axis=0) for last, own in _by_last_day(shop, store).items()
    ]
    sold: Floats = np.sum(parts, axis=0)
    return sold


def daily_rate(shop: Shop, store: Store) -> Floats:
    """Over the last four weeks, or the last month of a monthly file."""
    if not _has_sales(shop, store):
        return np.full(len(shop.tables.products), np.nan)
    rate = np.zeros(len(shop.tables.products))
    for last, own in _by_last_day(shop, store).items():
        days = last.day if shop.sales.step_name == "month" else RATE_DAYS
        to_come = (1 - calendar_of(shop).finished) * min(shop.sales.step_days, days) * (last == shop.today)
        rate += _sold_by_store(shop, last, days)[own].sum(axis=0) / (
            _days_to(shop, last, days).days - to_come
        )
    return rate


def is_unsold(shop: Shop, store: Store) -> Flags:
    """By row of the catalogue. A shorter history than `DEAD_DAYS` cannot show that of any product."""
    is_long_enough = bool(shop.last_sale) and recent_days(shop, store).days >= DEAD_DAYS
    is_so: Flags = (sold_lately(shop, store, DEAD_DAYS) == 0) & is_long_enough
    return is_so


def sold_a_year_ago(shop: Shop, store: Store, products: Rows, days: Floats) -> Floats:
    """In the same days as each product's next `days`, before returns. NaN if the files start later."""
    if not _has_sales(shop, store) or shop.sales.covered.days < YEAR_DAYS - shop.sales.step_days:
        return np.full(len(products), np.nan)
    sales, is_monthly = shop.sales, shop.sales.step_name == "month"
    first = shop.today - timedelta(YEAR_DAYS - 1)
    first = (first + WEEK).replace(day=1) if is_monthly else first
    # A weekly or monthly row cannot be cut, so whole rows are taken and scaled.
    steps = np.zeros(len(shop.tables.products))
    steps[products] = np.ceil(np.maximum(days, 1) / sales.step_days)
    searched = Period(first, first + timedelta(steps.max() * sales.step_days) + WEEK)
    rows = _rows(shop, store, np.unique(products), searched)
    dates, start = np.datetime64(sales.covered.first) + sales.day[rows], np.datetime64(first)
    step = (
        dates.astype("M8[M]") - start.astype("M8[M]")
        if is_monthly
        else (dates - start) // int(sales.step_days)
    )
    rows = rows[step.astype(int) < steps[sales.product[rows]]]
    units = np.bincount(sales.product[rows], sales.units[rows].clip(0), len(steps))
    scaled: Floats = units[products] * days / (steps[products] * sales.step_days)
    return scaled


@per_shop
def _sold_by_store(shop: Shop, last: date, days: int) -> Floats:
    """One pass over the sales serves every store."""
    sales, count = shop.sales, len(shop.tables.products)
    rows = sales.select(None, None, _days_to(shop, last, days))
    cells = sales.store[rows] * np.intp(count) + sales.product[rows]
    sums = np.bincount(cells, sales.units[rows].clip(0), len(shop.stores) * count)
    return sums.astype(float, copy=False).reshape(-1, count)


def _days_to(shop: Shop, last: date, days: int) -> Period:
    return Period(last - timedelta(days - 1), last).within(shop.sales.covered)


def _by_last_day(shop: Shop, store: Store) -> dict[date, list[int]]:
    """The rows of a store's sellers in the stores table, by how far their sales are known."""
    sellers, rows = _sellers(shop, store), dict[date, list[int]]()
    for at, each in enumerate(shop.stores):
        if each in sellers:
            rows.setdefault(known_to(shop, each), []).append(at)
    return rows


def _has_sales(shop: Shop, store: Store) -> bool:
    return bool(shop.last_sale) and any(map(shop.sales.has_store, _sellers(shop, store)))


def _sellers(shop: Shop, store: Store) -> list[Store]:
    """A warehouse goes by the stores that it serves too."""
    return [store, *shop.served_from(store)]


def _rows(shop: Shop, store: Store, products: Rows, period: Period) -> Rows:
    found = [shop.sales.select(products, each, period) for each in _sellers(shop, store)]
    return np.concatenate([rows for rows in found if not isinstance(rows, slice)])
