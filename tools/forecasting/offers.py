"""When each product was or will be on promotion, or sold at other than its usual price."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tools.forecasting.calendar import calendar_of
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.history import ratio
from tools.forecasting.rows import has_sales
from tools.forecasting.spans import uppermost
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop
from tools.shop.tables import positions

UNLISTED, PLAIN = -2, -1
"""The kinds of a price that only the sales file shows, and of a promotion with no kind of its own."""
MOST_KINDS = 4
USUAL_PERIODS = 13
SMALLEST_CHANGE = 0.05
DEEPEST = float(np.log(4))
"""A price under a quarter of the usual, or over four times it, counts for no more than that."""
REGULAR_SHARE = 0.75
MOST_HAGGLED = 0.2


@dataclass(frozen=True)
class Offers:
    """Spans that do not overlap, in order of product. Days count as in `Spans`."""

    product: Rows
    store: Rows
    start: Floats
    end: Floats
    depth: Floats
    """The logarithm of the usual price over this one."""
    kind: Rows
    """One of the commonest kinds of promotion, numbered from 0; or `PLAIN` or `UNLISTED`."""

    def only(self, chosen: Rows) -> "Offers":
        return Offers(*(each[chosen] for each in vars(self).values()))


@dataclass(frozen=True)
class Prices:
    usual: Floats
    """By product and store, or NaN."""
    offers: Offers


@kept_on_disk
def prices_of(shop: Shop) -> Prices:
    promotions, charged = listed_promotions(shop), _charged(shop)
    if len(promotions) and len(charged):
        charged["is_listed"] = _is_listed(charged, promotions)
    usual = _usual(shop, charged)
    product, store = (promotions[name].to_numpy() for name in ("product", "store"))
    depth = depth_of(usual[product, store], promotions["price"].to_numpy(), promotions["discount"].to_numpy())
    kinds = promotions["kind"].str.casefold()
    promotions = promotions.assign(
        # One that gives no price is taken to be as deep as the others.
        depth=pd.Series(depth).fillna(pd.Series(depth).mean()).fillna(0),
        kind=kinds.value_counts().index[:MOST_KINDS].get_indexer(kinds),
    )
    unlisted = charged[charged["is_regular"] & ~charged["is_listed"]]
    depth = depth_of(usual[unlisted["product"], unlisted["store"]], unlisted["price"].to_numpy(), np.nan)
    unlisted = unlisted.assign(depth=depth, kind=UNLISTED)[np.abs(depth) >= SMALLEST_CHANGE]
    offers = Offers(*(np.concatenate([unlisted[x], promotions[x]]) for x in Offers.__annotations__))
    which, start, end = uppermost(offers.product, offers.store, offers.start, offers.end)
    return Prices(usual, replace(offers.only(which), start=start, end=end))


def depth_of(usual: Floats, price: Floats | float, discount: Floats | float) -> Floats:
    """How deep a cut is, from its price or else its discount. With neither, it is NaN.

    >>> np.exp(depth_of(np.array([10, np.nan]), price=8, discount=0.5))
    array([1.25, 2.  ])
    """
    share = ratio(np.asarray(price), usual, otherwise=np.nan)
    share = np.where(np.isnan(share), 1 - discount, share)
    depth: Floats = -np.log(np.clip(share, np.exp(-DEEPEST), np.exp(DEEPEST)))
    return depth


def listed_promotions(shop: Shop) -> pd.DataFrame:
    """The promotions table with a line for each store, as rows and days. `row` is its row in the table.

    Where two overlap, the one that starts later comes later, and wins.
    """
    table, tables = shop.tables.promotions, shop.tables
    product = positions(table["sku"], tables.products["sku"])
    is_everywhere = table["store"].isna().to_numpy()
    everywhere, one = np.flatnonzero(is_everywhere), np.flatnonzero(~is_everywhere)
    line, stores = np.nonzero(has_sales(shop)[product[everywhere]])
    row = np.concatenate([everywhere[line], one])
    start, end = days_of(shop, table["start"].to_numpy()[row], table["end"].to_numpy()[row])
    lines = table[["price", "discount", "kind"]].iloc[row]
    store = np.concatenate([stores, positions(table["store"].iloc[one], tables.stores["store"])])
    lines = lines.assign(row=row, product=product[row].astype(np.intp), store=store, start=start, end=end)
    return lines.sort_values("start", kind="stable", ignore_index=True)


def days_of(shop: Shop, first: np.ndarray, last: np.ndarray) -> tuple[Floats, Floats]:
    """The start and end of the spans between dates of the promotions table."""
    today, day = np.datetime64(shop.today), np.timedelta64(1, "D")
    lag = 6 if _rows_start_weeks(shop) else 0
    return (first - today) / day - 1 - lag, (last - today) / day - lag


def _rows_start_weeks(shop: Shop) -> bool:
    """A weekly row counts as the seven days up to its date, but many files date it by its first."""
    if shop.sales.step_name != "week":
        return False
    weekday, table = shop.today.weekday(), shop.tables.promotions
    starts, ends = ((table[name].dt.day_of_week == weekday).sum() for name in ("start", "end"))
    return bool(starts > ends or (starts == ends and weekday == 0))


def _charged(shop: Shop) -> pd.DataFrame:
    """The average price of each product at each store, in each period in which it sold."""
    sales, calendar = shop.sales, calendar_of(shop)
    rows = np.flatnonzero((sales.price > 0) & (sales.units > 0)) if sales.has_prices else np.zeros(0, np.intp)
    period = calendar.step_of_day[sales.day[rows]] // calendar.steps_per_period
    rows, period = rows[period >= 0], period[period >= 0]
    shape = len(shop.tables.products), len(shop.stores), calendar.periods
    cells, cell = np.unique(
        np.ravel_multi_index((sales.product[rows], sales.store[rows], period), shape), return_inverse=True
    )
    product, store, period = np.unravel_index(cells, shape)
    _, first, series, count = np.unique(cells // calendar.periods, True, True, True)
    # A slow seller's price shows only when it sells, which would make every price seem to sell it.
    is_regular = count >= REGULAR_SHARE * (period[first + count - 1] - period[first] + 1)
    units = sales.units[rows]
    return pd.DataFrame(
        {
            "product": product,
            "store": store,
            "start": calendar.period_edges[period],
            "end": calendar.period_edges[period + 1],
            "price": np.bincount(cell, units * sales.price[rows]) / np.bincount(cell, units),
            "is_regular": is_regular[series] & _has_shelf_prices(shop, rows),
            "is_listed": False,
        }
    )


def _has_shelf_prices(shop: Shop, rows: Rows) -> bool:
    """Where one day has many prices they go by the customer or the quantity, and do not cause the sales."""
    sales = shop.sales
    is_same_day = np.all([np.diff(x[rows]) == 0 for x in (sales.product, sales.day, sales.store)], axis=0)
    differing = np.count_nonzero(np.diff(sales.price[rows])[is_same_day])
    return bool(differing <= MOST_HAGGLED * np.count_nonzero(is_same_day))


def _is_listed(charged: pd.DataFrame, promotions: pd.DataFrame) -> np.ndarray:
    """Whether a promotion touches each of these periods."""
    both = {x: np.concatenate([charged[x], promotions[x]]) for x in ("product", "store", "start", "end")}
    which, start, end = uppermost(**both)
    kept = np.bincount(which, end - start, len(both["start"]))[: len(charged)]
    is_listed: np.ndarray = kept < (charged["end"] - charged["start"]).to_numpy()
    return is_listed


def _usual(shop: Shop, charged: pd.DataFrame) -> Floats:
    """The price outside promotions. A rise counts at once, and a cut only when it has lasted."""
    usual = np.repeat(shop.tables.products["price"].to_numpy()[:, None], len(shop.stores), axis=1)
    series = ["product", "store"]
    is_telling = ~charged["is_listed"] | charged.groupby(series)["is_listed"].transform("all")
    recent = charged[is_telling].groupby(series).tail(USUAL_PERIODS).groupby(series)["price"]
    found = np.maximum(recent.quantile(0.75), recent.last())
    usual[tuple(found.index.get_level_values(name) for name in series)] = found
    return usual
