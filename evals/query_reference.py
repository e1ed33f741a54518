"""The measures in plain pandas, written from the manual and sharing no code with `tools.query`."""

import operator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from tools.query.query import Filter, Query
from tools.shop.tables import Tables

Dates = tuple[pd.Timestamp, pd.Timestamp]

TIMES = ["day", "weekday", "week", "month", "quarter", "year"]
SALES = (
    "units revenue profit cogs margin paid returns returns_value return_rate write_offs orders order_value "
    "products_sold"
).split()
STOCKOUTS = ["days_out", "lost_sales"]
RATES = ["sell_through", "cover", "turn", "gmroi", "new"]
STOCK = ["on_hand", "committed", "stock_value", "retail_value", "in_stock_rate"]
CATALOGUE = ["price", "cost", "list_margin", "unit_profit", "products", "active", "lead_time"]
DELIVERIES = ["purchase_orders", "on_time", "late_rate", "in_full", "days_taken"]
PURCHASES = ["spend", "bought", "received", *DELIVERIES]
DUE = ["on_order", "open_value", "open_orders", "overdue"]

_OPS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le, "=": operator.eq}


@dataclass(frozen=True)
class Frames:
    """Each has a column of ids for every dimension that applies to it."""

    sales: pd.DataFrame
    shelves: pd.DataFrame
    orders: pd.DataFrame
    days: pd.DataFrame
    today: pd.Timestamp

    @classmethod
    def of(cls, tables: Tables) -> "Frames":
        suppliers = tables.suppliers.set_index("supplier_id")
        products = tables.products.assign(
            product=tables.products["sku"],
            supplier=tables.products["supplier_id"],
            lead_time=tables.products["supplier_id"].map(suppliers["lead_time_days"]),
            active=tables.products["status"] == "active",
            all="",
        ).fillna({"category": "", "brand": "", "supplier": ""})
        sales = tables.sales.rename(columns={"price": "paid", "extra: channel": "channel"}).merge(products)
        sales["revenue"] = (sales["units"] * sales["paid"].fillna(sales["price"])).mask(
            sales["units"] == 0, 0
        )
        sales["cogs"] = (sales["units"] * sales["cost"]).mask(sales["units"] == 0, 0)
        shelves = products.merge(tables.stores[["store"]], how="cross").merge(tables.inventory, how="left")
        orders = tables.purchase_orders.merge(products.drop(columns="supplier_id"), on="sku")
        orders["supplier"] = orders["supplier_id"].fillna(orders["supplier"])
        days = pd.DataFrame({"date": pd.date_range(sales["date"].min(), sales["date"].max())})
        return cls(_dated(sales, "date"), shelves, orders, _dated(days, "date"), sales["date"].max())

    def where(self, keep: Any) -> "Frames":
        """`keep` gives the rows of a frame to keep, or raises KeyError if it does not apply to that frame."""

        def kept(frame: pd.DataFrame) -> pd.DataFrame:
            try:
                return frame[keep(frame)]
            except KeyError:
                return frame

        return replace(
            self, **{name: kept(getattr(self, name)) for name in ("sales", "shelves", "orders", "days")}
        )

    def rows(self, by: list[str], dates: Dates | None, with_orders: bool) -> pd.Index:
        things = [name for name in by if name not in [*TIMES, "channel", "store"]] or ["all"]
        rows = pd.concat([self.shelves, self.orders][: 1 + with_orders])[things].drop_duplicates()
        for frame, names in (
            (self.shelves, ["store"]),
            (self.sales, ["channel"]),
            (_within(self.days, dates), TIMES),
        ):
            if own := [name for name in by if name in names]:
                rows = rows.merge(frame[own].drop_duplicates(), how="cross")
        return pd.MultiIndex.from_frame(rows[by or ["all"]])


def expected(
    frames: Frames, query: Query, home: str, dates: Dates | None, base: Dates | None
) -> pd.DataFrame:
    """Every row that passes the query's filters, unranked, with its figures."""
    by, tests = query.by, [each for each in query.where if each.is_test]
    used = {*query.measures, *(each.field for each in tests)}
    named = {*by, *(each.field for each in query.where)}
    everything = frames
    if not (query.store or named & {"store", "supplier"} or used <= {*CATALOGUE, *DELIVERIES}):
        frames = frames.where(lambda frame: frame["store"] == home)
    if "store" in by and used & {*SALES, *STOCKOUTS, *RATES}:
        frames = frames.where(lambda frame: frame["store"].isin(everything.sales["store"]))
    for each in query.where:
        if not each.is_test:
            frames = frames.where(lambda frame, f=each: frame[f.field].isin(f.values) == (f.op == "in"))
    whole, with_orders = frames, bool(used & {*PURCHASES, *DUE})

    def table(frames: Frames, name: str, by: list[str], when: Dates | None) -> pd.Series:
        is_now = name in DUE and used - {*DUE, *STOCK, *CATALOGUE}
        return figure(
            frames, everything, name, by, None if is_now else when, frames.rows(by, dates, with_orders)
        )

    def passes(test: Filter, by: list[str]) -> pd.Series:
        return _OPS[test.op](table(frames, test.field, by, dates).round(6), test.value)

    for test in (each for each in tests if each.on_products):
        keys = ["product", *["store"] * ("store" in by and test.field not in [*CATALOGUE, *DELIVERIES])]
        passed = (verdicts := passes(test, keys)).index[verdicts]
        frames = frames.where(lambda frame, k=keys, p=passed: pd.MultiIndex.from_frame(frame[k]).isin(p))
    result = pd.DataFrame({name: table(frames, name, by, dates) for name in query.measures})
    first = query.measures[0]
    if base:
        result[f"{first}_was"] = table(frames, first, by, base)
        result[f"{first}_change"] = result[first] - result[f"{first}_was"]
    if query.share:
        total = table(whole, first, [], dates).iloc[0]
        result[f"{first}_share"] = 100 * result[first] / (total if round(total, 9) > 0 else np.nan)
    for test in (each for each in tests if not each.on_products):
        result = result[passes(test, by).reindex(result.index)]
    return result


def figure(
    frames: Frames, everything: Frames, name: str, by: list[str], dates: Dates | None, rows: pd.Index
) -> pd.Series:
    today, keys = frames.today, by or ["all"]

    def agg(frame: pd.DataFrame, values: Any, how: str = "sum", empty: float = 0) -> pd.Series:
        groups = frame.assign(value=values).groupby(keys)["value"]
        found = groups.sum(min_count=1) if how == "sum" else groups.agg(how)
        found.index = pd.MultiIndex.from_frame(found.index.to_frame())
        return found.astype(float).reindex(rows, fill_value=empty if how in ("sum", "nunique") else np.nan)

    def of(other: str, when: Dates | None = dates) -> pd.Series:
        return figure(frames, everything, other, by, when, rows)

    def over(amount: pd.Series, divisor: pd.Series) -> pd.Series:
        return amount / divisor.where(divisor.round(9) > 0)

    def last(days: int) -> Dates:
        return today - pd.Timedelta(days=days - 1), today

    if name in SALES:
        sales = _within(frames.sales, dates)
        units, revenue, sold = sales["units"], sales["revenue"], sales[sales["units"] > 0]
        back, profit = sales[units < 0], revenue - sales["cogs"]
        match name:
            case "units" | "revenue" | "cogs":
                return agg(sales, sales[name])
            case "profit":
                return agg(sales, profit)
            case "margin":
                return 100 * over(of("profit"), agg(sales, revenue.where(profit.notna())))
            case "paid":
                return over(of("revenue"), agg(sales, units.where(revenue.notna())))
            case "returns" | "returns_value":
                return agg(
                    back, -back["units" if name == "returns" else "revenue"].where(back["paid"] != 0, 0)
                )
            case "write_offs":
                return agg(back, -back["units"].where(back["paid"] == 0, 0))
            case "return_rate":
                return 100 * over(of("returns"), agg(sold, sold["units"]))
            case "orders":
                return agg(sold, sold["store"] + " " + sold["order"], "nunique")
            case "order_value":
                return over(of("revenue"), of("orders"))
        return agg(sold, sold["sku"], "nunique")
    if name in STOCKOUTS:
        every, pair = everything.sales, ["sku", "store"]
        days_out = every[~every["in_stock"]].groupby(pair)["date"].nunique()
        days_in = ((today - every.groupby(pair)["date"].min()).dt.days + 1).sub(days_out, fill_value=0)
        usual = (every["units"] * every["in_stock"]).groupby(
            [every["sku"], every["store"]]
        ).sum() / days_in.clip(1)
        out = _within(frames.sales[~frames.sales["in_stock"]], dates)
        out = out.assign(units=out.groupby([*pair, "date"])["units"].transform("sum")).drop_duplicates(
            [*pair, "date"]
        )
        lost = usual.reindex(pd.MultiIndex.from_frame(out[pair])).to_numpy() - out["units"].clip(0)
        return agg(out, 1 if name == "days_out" else lost.clip(0))
    if name in RATES:
        match name:
            case "sell_through":
                sold = of("units", dates or last(30))
                return 100 * over(sold, sold + of("on_hand"))
            case "cover":
                assert dates, "The reference has no forecast."
                available, rate = (
                    (of("on_hand") - of("committed")).clip(0),
                    of("units") / ((dates[1] - dates[0]).days + 1),
                )
                return over(available, rate)
            case "turn" | "gmroi":
                return over(of("cogs" if name == "turn" else "profit", last(365)), of("stock_value"))
        sold = frames.sales[frames.sales["units"] > 0]
        firsts = sold.sort_values("date").drop_duplicates([*{*keys, "sku"}])
        return agg(_within(firsts, dates or last(90)), 1)
    if name in STOCK:
        held = frames.shelves.dropna(subset="on_hand")
        if name == "in_stock_rate":
            return 100 * over(agg(held, held["active"] & (held["on_hand"] > 0)), agg(held, held["active"]))
        worth = {"stock_value": held["cost"], "retail_value": held["price"]}.get(name, 1)
        return agg(
            held,
            held["committed"].fillna(0) if name == "committed" else held["on_hand"] * worth,
            empty=np.nan,
        )
    if name in CATALOGUE:
        listed = frames.shelves.drop_duplicates([*{*keys, "sku"}])
        if name in ("products", "active"):
            return agg(listed, 1 if name == "products" else listed["active"])
        gain = listed["price"] - listed["cost"]
        derived = {"unit_profit": gain, "list_margin": 100 * over(gain, listed["price"])}
        return agg(listed, derived[name] if name in derived else listed[name], "mean")
    if name in DUE:
        due = frames.orders.assign(
            due=frames.orders["quantity"] - frames.orders["quantity_received"].fillna(0)
        )
        due = due[due["received"].isna() & (due["due"] > 0)]
        values = {
            "on_order": due["due"],
            "open_value": due["due"] * due["cost"],
            "overdue": due["promised"] < today,
        }
        return agg(due, values.get(name, 1))
    column = "received" if name == "received" else "ordered"
    orders = _within(_dated(frames.orders.dropna(subset=column), column), dates, column)
    came = orders.dropna(subset="received")
    match name:
        case "spend" | "bought":
            return agg(orders, orders["quantity"] * (orders["cost"] if name == "spend" else 1))
        case "received":
            return agg(came, came["quantity_received"].fillna(came["quantity"]))
        case "purchase_orders":
            return agg(orders, orders["po"], "nunique")
        case "on_time":
            promised = came.dropna(subset="promised")
            return 100 * agg(promised, promised["received"] <= promised["promised"], "mean")
        case "late_rate":
            return 100 - of("on_time")
        case "in_full":
            counted = came.dropna(subset="quantity_received")
            return 100 * agg(counted, counted["quantity_received"] >= counted["quantity"], "mean")
    return agg(came, (came["received"] - came["ordered"]).dt.days, "median")


def _dated(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    day = frame[column].dt
    return frame.assign(
        day=day.strftime("%Y-%m-%d"),
        weekday=day.day_name(),
        **{
            name: day.to_period(code).dt.start_time.dt.strftime("%Y-%m-%d")
            for name, code in {"week": "W", "month": "M", "quarter": "Q", "year": "Y"}.items()
        },
    )


def _within(frame: pd.DataFrame, dates: Dates | None, column: str = "date") -> pd.DataFrame:
    return frame[frame[column].between(*dates)] if dates else frame
