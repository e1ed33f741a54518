"""What a store has really sold, to set beside its levels and its forecast."""

from datetime import timedelta

import numpy as np

from tools.forecasting.calendar import calendar_of
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.text.periods import Period

RATE_DAYS, DEAD_DAYS = 28, 180
WEEK = timedelta(7)
YEAR_DAYS = 364
"""Whole weeks, so that last year's days are the same weekdays."""


def recent_days(shop: Shop, days: int = DEAD_DAYS) -> Period:
    """By default, the days without a sale that make stock dead."""
    return Period(shop.today - timedelta(days - 1), shop.today).within(shop.sales.covered)


@per_shop
def sold_lately(shop: Shop, store: Store, days: int) -> Floats:
    """By row of the catalogue, before returns. NaN where the files have no sales for the store."""
    if not _has_sales(shop, store):
        return np.full(len(shop.tables.products), np.nan)
    sellers = _sellers(shop, store)
    sold: Floats = _sold_by_store(shop, days)[[each in sellers for each in shop.stores]].sum(axis=0)
    return sold


def daily_rate(shop: Shop, store: Store) -> Floats:
    """Over the last four weeks, or the last month of a monthly file."""
    days = shop.today.day if shop.last_sale and shop.sales.step_name == "month" else RATE_DAYS
    if not shop.last_sale:
        return sold_lately(shop, store, days)
    to_come = (1 - calendar_of(shop).finished) * min(shop.sales.step_days, days)
    return sold_lately(shop, store, days) / (recent_days(shop, days).days - to_come)


def is_unsold(shop: Shop, store: Store) -> Flags:
    """By row of the catalogue. A shorter history than `DEAD_DAYS` cannot show that of any product."""
    is_long_enough = bool(shop.last_sale) and shop.sales.covered.days >= DEAD_DAYS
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
def _sold_by_store(shop: Shop, days: int) -> Floats:
    """One pass over the sales serves every store."""
    sales, count = shop.sales, len(shop.tables.products)
    rows = sales.select(None, None, recent_days(shop, days))
    cells = sales.store[rows] * np.intp(count) + sales.product[rows]
    sums = np.bincount(cells, sales.units[rows].clip(0), len(shop.stores) * count)
    return sums.astype(float, copy=False).reshape(-1, count)


def _has_sales(shop: Shop, store: Store) -> bool:
    return bool(shop.last_sale) and any(map(shop.sales.has_store, _sellers(shop, store)))


def _sellers(shop: Shop, store: Store) -> list[Store]:
    """A warehouse goes by the stores that it serves too."""
    return [store, *shop.served_from(store)]


def _rows(shop: Shop, store: Store, products: Rows, period: Period) -> Rows:
    found = [shop.sales.select(products, each, period) for each in _sellers(shop, store)]
    return np.concatenate([rows for rows in found if not isinstance(rows, slice)])
