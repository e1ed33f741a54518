"""Purchase order lines as columns, and the items that they add to the catalogue's."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.planning.stock import Stock
from tools.query.grid.day_numbers import day_numbers
from tools.shop.purchases import order_lines, verdicts
from tools.shop.sales import Rows
from tools.shop.shop import Shop, per_shop

Lines = dict[str, NDArray[Any]]


@dataclass(frozen=True, eq=False)
class Items:
    """What a fact can be about: first each product with its usual supplier, in the catalogue's order.

    A product is not always bought from that supplier. Each other supplier that it was bought from, and each
    order if the question is about orders, is a further item, which only order lines point to.
    """

    product: Rows
    supplier: Rows
    """A row of the suppliers table, or -1."""
    order: Rows
    """A place in `numbers`, or -1."""
    numbers: list[str]
    history: Lines
    due: Lines


@per_shop
def catalogue_items(shop: Shop) -> Items:
    suppliers = _places(shop.tables.products["supplier_id"], shop.tables.suppliers["supplier_id"])
    return Items(np.arange(len(suppliers)), suppliers, np.full(len(suppliers), -1), [], {}, {})


_built: WeakKeyDictionary[Stock, dict[bool, Items]] = WeakKeyDictionary()


def purchased_items(stock: Stock, by_order: bool) -> Items:
    built = _built.setdefault(stock, {})
    if by_order not in built:
        built[by_order] = _with_purchases(stock, by_order)
    return built[by_order]


def _with_purchases(stock: Stock, by_order: bool) -> Items:
    shop, usual = stock.shop, catalogue_items(stock.shop)
    history, due = order_lines(shop), _due(stock)
    lines = pd.concat([each[["product", "supplier_id", "po", "store"]] for each in (history, due)])
    order, numbers = pd.factorize(lines["po"].str.upper())
    product = lines["product"].to_numpy(np.intp)
    supplier = _places(lines["supplier_id"], shop.tables.suppliers["supplier_id"])
    supplier = np.where(lines["supplier_id"].isna(), usual.supplier[product], supplier)
    parts = (
        np.append(usual.product, product),
        np.append(usual.supplier, supplier) + 1,
        np.append(usual.order, order if by_order else np.full(len(order), -1)) + 1,
    )
    shape = len(usual.product), len(shop.suppliers) + 1, len(numbers) + 1
    item, keys = pd.factorize(np.ravel_multi_index(parts, shape))
    products, suppliers, orders = np.unravel_index(keys, shape)
    # A line that names no store takes the place after the last store.
    store = _places(lines["store"], shop.tables.stores["store"]) % (len(shop.stores) + 1)
    shared = {"item": item[len(usual.product) :], "store": store, "order": order}
    past, coming = (
        {name: np.split(both, [len(history)])[at] for name, both in shared.items()} for at in (0, 1)
    )
    coming |= {
        "day": day_numbers(due["promised"]),
        "units": due["units"].to_numpy(float),
        "overdue": (due["promised"] < pd.Timestamp(shop.today)).to_numpy(float),
    }
    return Items(products, suppliers - 1, orders - 1, numbers.tolist(), past | _deliveries(shop), coming)


@per_shop
def _deliveries(shop: Shop) -> Lines:
    lines = order_lines(shop)
    has_come, taken = lines["received"].notna(), (lines["received"] - lines["ordered"]).dt.days
    columns = {
        "units": lines["quantity"],
        "delivered": lines["quantity_received"].fillna(lines["quantity"]).where(has_come, 0),
        "days_taken": taken.where(taken >= 0),
        **verdicts(shop),
    }
    days = {"day": day_numbers(lines["ordered"]), "day received": day_numbers(lines["received"])}
    return {name: column.to_numpy(float) for name, column in columns.items()} | days


def _due(stock: Stock) -> pd.DataFrame:
    position = stock.shop.catalogue.position
    rows = [
        (position[each.sku], each.supplier_id, each.po, store, each.promised, each.still_due)
        for store in stock.receivers()
        for each in stock.incoming(store)
        if each.sku in position
    ]
    kinds = {"product": int, "supplier_id": "str", "po": "str", "store": "str", "promised": "datetime64[s]"}
    return pd.DataFrame(rows, columns=[*kinds, "units"]).astype(kinds)


def _places(ids: pd.Series, among: pd.Series) -> Rows:
    """Each id's row of `among`, or -1."""
    codes, distinct = pd.factorize(ids)
    places: Rows = np.append(pd.Index(among).get_indexer(distinct), -1)[codes]
    return places
