"""Measures of the catalogue and of the stock as it stands."""

import numpy as np

from tools.planning.stock import Stock
from tools.query.figures import Column, Figures, Unit, left_out
from tools.query.groupings import By, group, ratio
from tools.query.scope import Scope
from tools.shop.sales import Floats
from tools.text.markdown import counted


def catalogue_figures(scope: Scope, measure: str, by: By) -> Figures:
    grouping, includes = group(scope, by), scope.includes
    dropped = int((includes & (scope.shop.tables.products["status"] == "discontinued").to_numpy()).sum())
    notes = [f"That includes {counted(dropped, 'discontinued product')}."] if dropped else []
    count = Column("Number of products", "products", grouping.sum(includes))
    if measure == "products":
        return Figures(scope, grouping, count, notes=notes)
    price, cost = scope.listed("price"), scope.listed("cost")
    name, values, lacking = {
        "price": ("list price", price, "price"),
        "cost": ("cost", cost, "cost"),
        "margin": ("margin at list price", 100 * ratio(price - cost, price), "price or no cost"),
    }[measure]
    is_each = by == "product" or includes.sum() == 1
    unit: Unit = "percent" if measure == "margin" else "money"
    column = Column(name.capitalize() if is_each else f"Average {name}", unit, grouping.mean(values), False)
    beside = [] if is_each else [Column("Products", "products", grouping.sum(includes & ~np.isnan(values)))]
    if is_each and measure == "margin":
        beside = [
            Column(word, "money", grouping.mean(scope.listed(word.lower())), False)
            for word in ("Price", "Cost")
        ]
    return Figures(scope, grouping, column, beside, notes + left_out(includes & np.isnan(values), lacking))


def stock_figures(scope: Scope, stock: Stock, measure: str, by: By) -> Figures:
    scope.shop.require("inventory")
    grouping, includes = group(scope, by), scope.includes
    stores = list(scope.shop.stores)
    # A row for each store and, as on the store axis, one for no store.
    counts = np.full((len(stores) + 1, len(includes)), np.nan)
    for at, store in enumerate(stores):
        if scope.store in (None, store):
            counts[at, includes] = stock.on_hand(store)[includes]

    def total(amounts: Floats) -> Floats:
        across = 1 if by == "store" else 0
        return grouping.sum(np.where(np.isnan(amounts).all(across), np.nan, np.nansum(amounts, across)))

    is_counted = ~np.isnan(counts).all(0)
    notes = left_out(includes & ~is_counted, "stock count")
    if measure == "on_hand":
        return Figures(scope, grouping, Column("Units on hand", "units", total(counts)), notes=notes)
    if measure == "products":
        held = total(np.sign(np.maximum(counts if by == "store" else np.fmax.reduce(counts)[None], 0)))
        held[-1] = (counts > 0).any(0).sum() if is_counted.any() else np.nan
        return Figures(scope, grouping, Column("Products in stock", "products", held, False), notes=notes)
    price, cost = scope.listed("price"), scope.listed("cost")
    no_price, no_cost = is_counted & np.isnan(price), is_counted & np.isnan(cost)
    if (no_cost == is_counted).all():
        notes += ["The files give no cost to value it at.", *left_out(no_price, "price")]
        return Figures(
            scope, grouping, Column("Stock value at retail", "money", total(counts * price)), notes=notes
        )
    at_cost = Column("Stock value at cost", "money", total(counts * cost))
    at_retail = Column("At retail", "money", total(counts * np.where(no_cost, np.nan, price)))
    notes += left_out(no_cost, "cost") + left_out(no_price & ~no_cost, "price, from the retail value")
    return Figures(scope, grouping, at_cost, [at_retail], notes)
