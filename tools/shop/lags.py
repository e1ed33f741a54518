"""The stores whose latest sales are not on file yet. Those days are unknown, and not days without a sale."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from tools.shop.directory import Store
from tools.shop.sales import Flags, Rows, Sales
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import day, escape, listed
from tools.text.periods import DAY, Period

LONGEST_LAG_DAYS = 45
"""Room for a month's file to be late. A store that is silent for longer is taken to have closed."""
JUDGED_WEEKS, FEWEST_SALES = 13, 2
NEARLY_ALWAYS, BY_CHANCE = 0.9, 0.01


@dataclass(frozen=True)
class Lag:
    store: Store
    last_sale: date
    missing: Period
    """From the first day on which it would have sold again, to the shop's last."""

    @property
    def known_to(self) -> date:
        return self.missing.first - DAY


@per_shop
def lags(shop: Shop) -> Mapping[Store, Lag]:
    if len(shop.stores) < 2 or not shop.last_sale:
        return {}
    sales = shop.sales
    is_behind = np.array([*map(sales.has_store, shop.stores)])
    is_behind[sales.store[sales.day == sales.day.max()]] = False
    if not is_behind.any():
        return {}
    ends, has_rows = _steps(sales, len(shop.stores))
    found, has_any = {}, np.asarray(has_rows.any(axis=0))
    for store, own in zip(shop.stores, has_rows, strict=True):
        if own.any() and (first := _first_missing(own, has_any, 7 if sales.step_name == "day" else 1)):
            last_sale = ends[np.flatnonzero(own)[-1]]
            if (shop.today - last_sale).days <= LONGEST_LAG_DAYS:
                found[store] = Lag(store, last_sale, Period(ends[first - 1] + DAY, shop.today))
    return found


def known_to(shop: Shop, store: Store | None) -> date:
    """The last day up to which a store's sales are known. With no store, it is the shop's last."""
    lag = lags(shop).get(store) if store else None
    return lag.known_to if lag else shop.today


def days_behind(shop: Shop) -> Rows:
    """For each store, how many of the shop's last days its sales are still to come for."""
    return np.array([(shop.today - known_to(shop, store)).days for store in shop.stores])


def before_lags(shop: Shop) -> Shop:
    """A shop that has lags, with its sales up to the last day that is known for every store."""
    sales, last = shop.tables.sales, min(lag.known_to for lag in lags(shop).values())
    tables = replace(shop.tables, sales=sales[sales["date"] <= np.datetime64(last)].reset_index(drop=True))
    return Shop(f"{shop.version}-{last}", tables, shop.indexes, shop.imported, others=[shop])


def sales_end(found: Iterable[Lag]) -> str:
    """Whose sales end when, as Markdown that can start a sentence."""
    names: dict[date, list[str]] = {}
    for lag in sorted(found, key=lambda lag: lag.last_sale):
        names.setdefault(lag.last_sale, []).append(f"{escape(lag.store.name)}'s")
    return ", and ".join(
        f"{listed(own)} {'' if at else 'sales on file end '}on {day(last)}"
        for at, (last, own) in enumerate(names.items())
    )


def _steps(sales: Sales, stores: int) -> tuple[list[date], Flags]:
    """The last day of each of the file's days, weeks or months, and which stores have a row in each."""
    days = np.datetime64(sales.covered.first) + np.arange(sales.covered.days)
    if sales.step_name == "month":
        months, step = np.unique(days.astype("M8[M]"), return_inverse=True)
        ends = ((months + 1).astype("M8[D]") - 1).tolist()
    else:
        # Stores may date the same week's rows a day or two apart.
        ago = np.rint(np.arange(len(days))[::-1] / sales.step_days).astype(np.intp)
        step = ago[0] - ago
        ends = [sales.last_day - timedelta(back * sales.step_days) for back in range(ago[0], -1, -1)]
    has_rows = np.zeros((stores, len(ends)), bool)
    has_rows[sales.store, step[sales.day]] = True
    return ends, has_rows


def _first_missing(has_rows: Flags, has_any: Flags, week: int) -> int | None:
    """The step from which a store's silence is not explained by its closed weekdays, or by being quiet.

    A step in which no store has a row, such as a holiday, tells nothing. `week` is a week's steps.
    """
    sold, steps = np.flatnonzero(has_rows), np.flatnonzero(has_any)
    judged = steps[(steps >= sold[0]) & (steps <= sold[-1]) & (steps > sold[-1] - JUDGED_WEEKS * week)]
    if has_rows[judged].sum() < FEWEST_SALES:
        return None
    seen, selling = (np.bincount(each % week, minlength=week) for each in (judged, judged[has_rows[judged]]))
    is_open = selling >= seen * has_rows[judged].mean() / 2
    share = selling[is_open].sum() / seen[is_open].sum()
    silent = steps[(steps > sold[-1]) & is_open[steps % week]]
    if len(silent) and (share >= NEARLY_ALWAYS or (1 - share) ** len(silent) < BY_CHANCE):
        return int(silent[0])
    return None
