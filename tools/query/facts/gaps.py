"""The part of a scope that is not on file, because some stores' sales end before the others'."""

from collections.abc import Iterator

import numpy as np

from tools.query.facts.sales import selling_stores
from tools.query.grid.day_numbers import days_in
from tools.query.grid.scope import Scope
from tools.shop.lags import Lag, lags
from tools.shop.shop import Shop
from tools.text.periods import Period


def lags_in(shop: Shop, scope: Scope, period: Period | None) -> list[Lag]:
    """Those of the scope's stores that lack one of its days in the period."""
    if not period or not (found := lags(shop)):
        return []
    return [
        lag
        for store, is_kept in zip(shop.stores, scope.kept["store"], strict=False)
        if is_kept and (lag := found.get(store))
        if (scope.kept["day"] & days_in(lag.missing.within(period))).any()
    ]


def on_file(shop: Shop, scope: Scope, period: Period | None) -> Iterator[Scope]:
    """The rest of the scope, in parts whose stores all have the same days. There may be none."""
    late, others = lags_in(shop, scope, period), scope.kept["store"] & selling_stores(shop)
    for missing in dict.fromkeys(lag.missing for lag in late):
        own = {lag.store for lag in late if lag.missing == missing}
        stores = np.array([*(store in own for store in shop.stores), False])
        others &= ~stores
        part = scope.only("store", stores).only("day", ~days_in(missing))
        if (part.kept["day"] & days_in(period)).any():
            yield part
    if others.any():
        yield scope.only("store", others)
