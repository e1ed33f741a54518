"""Which rows of the sales file are demand, and of which products at which stores."""

import numpy as np
import pandas as pd

from tools.shop.directory import Store
from tools.shop.sales import Flags, Rows
from tools.shop.shop import Shop, per_shop

ROUTINE_DATES, ROUTINE_SHARE = 8, 0.25
"""Free lines are routine on this many dates, and this share of those on which the product has a row."""


def store_rows(shop: Shop, store: Store | None) -> Rows:
    """The rows of the stores table whose demand is a store's, or else the row of each that has sales.

    A warehouse's demand is that of the stores it serves.
    """
    selling = [each for each in shop.stores if shop.sales.has_store(each)]
    if store:
        selling = [each for each in selling if store.id in (each.id, each.served_by)] or [store]
    return np.flatnonzero([each in selling for each in shop.stores])


@per_shop
def has_sales(shop: Shop) -> Flags:
    """Whether the file has any row, by product and store."""
    found = np.zeros((len(shop.tables.products), len(shop.stores)), bool)
    found[shop.sales.product, shop.sales.store] = True
    return found


@per_shop
def is_demand(shop: Shop) -> Flags:
    """A free line of a product that has a price elsewhere is a write-off, unless it went out in a kit."""
    sales = shop.sales
    is_free = (sales.price == 0) & (sales.units != 0)
    if is_free.any():
        is_free &= np.bincount(sales.product, sales.price > 0)[sales.product] > 0
        is_free &= ~_is_in_a_kit(shop, is_free)
    is_demand: Flags = ~is_free
    return is_demand


def _is_in_a_kit(shop: Shop, is_free: Flags) -> Flags:
    """On an order with something that was paid for or, on no order, given away as a routine."""
    sales, orders = shop.sales, shop.tables.sales["order"]
    is_on_paid_order = orders.isin(orders[sales.price > 0].dropna().unique()).to_numpy()
    is_given = is_free & (sales.units > 0) & orders.isna().to_numpy()
    rows = np.flatnonzero(np.isin(sales.product, sales.product[is_given]))
    dates = pd.Series(is_given[rows]).groupby([sales.product[rows], sales.day[rows]]).any().groupby(level=0)
    is_routine = (dates.sum() >= ROUTINE_DATES) & (dates.mean() >= ROUTINE_SHARE)
    is_in_a_kit: Flags = is_on_paid_order | is_given & np.isin(sales.product, is_routine.index[is_routine])
    return is_in_a_kit


def demand_rows(shop: Shop, products: Rows, stores: Rows) -> Rows:
    sales, at_stores = shop.sales, place_among(stores, len(shop.stores)) >= 0
    if len(products) == len(shop.tables.products):
        rows = np.flatnonzero(at_stores[sales.store])
    else:
        rows = np.asarray(sales.select(products, None, sales.covered))
        rows = rows[at_stores[sales.store[rows]]]
    chosen: Rows = rows[is_demand(shop)[rows]]
    return chosen


def place_among(chosen: Rows, count: int) -> Rows:
    """Where each of `count` things stands in `chosen`, or -1."""
    place = np.full(count, -1)
    place[chosen] = np.arange(len(chosen))
    return place
