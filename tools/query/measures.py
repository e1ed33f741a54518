"""Every measure, declared once: its words, its unit, the facts that it needs, and its formula."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.query.facts.facts import ratio
from tools.query.facts.view import Formula, View
from tools.shop.sales import Floats

Unit = Literal["units", "count", "money", "percent", "ratio", "days", "cover", "date"]


@dataclass(frozen=True, eq=False)
class Source:
    """The facts behind a measure, which settle how it can be dated and split."""

    tense: Literal["past", "ahead", "now"]
    reads_sales: bool = False
    reads_purchases: bool = False
    has_days: bool = False
    is_chain_wide: bool = False
    """Whether a question that names no store is about all of them."""


SALES = Source("past", reads_sales=True, has_days=True)
STOCKOUTS = Source("past", reads_sales=True, has_days=True)
RATES = Source("past", reads_sales=True)
PLANS = Source("now", reads_sales=True)
STOCK = Source("now")
CATALOGUE = Source("now", is_chain_wide=True)
PURCHASES = Source("past", reads_purchases=True, has_days=True)
DELIVERIES = Source("past", reads_purchases=True, has_days=True, is_chain_wide=True)
DUE = Source("ahead", reads_purchases=True, has_days=True)
FORECAST = Source("ahead", reads_sales=True, has_days=True)


@dataclass(frozen=True, eq=False)
class Measure:
    name: str
    label: str
    unit: Unit
    source: Source
    formula: Formula
    is_additive: bool = False
    """Whether a row is a part of the total, so that it has a share."""
    usual_days: int = 0
    """The days that it looks back or ahead when no period is given. With none, it takes all dates."""
    note: str = ""
    """What a reader should know of how it is worked out."""

    @property
    def takes_period(self) -> bool:
        return self.source.tense != "now" or self.name == "in_stock_rate"

    @property
    def reads_past_sales(self) -> bool:
        return self.source.reads_sales and self.source.tense != "ahead"

    @property
    def is_flow(self) -> bool:
        """Whether it builds up day by day, so that it has an average per day."""
        return self.is_additive and self.source.has_days and self.source is not DUE


def _units(v: View) -> Floats:
    return v.sold.sum("units")


def _revenue(v: View) -> Floats:
    return v.sold.sum("revenue", lacking="price")


def _cogs(v: View) -> Floats:
    return v.sold.sum("cogs", lacking="cost")


def _profit(v: View) -> Floats:
    return v.sold.sum("costed revenue", lacking="cost or no price") - v.sold.sum("priced cogs")


def _paid(v: View) -> Floats:
    v.require(v.shop.sales.has_prices, "The sales file has no prices, so I know only today's list prices.")
    return ratio(_revenue(v), v.sold.sum("priced units"))


def _returns(v: View, column: str = "units") -> Floats:
    """A negative line with no charge is a write-off, not a return."""
    return v.taken_back.sum(np.where(v.taken_back["price"] != 0, -v.taken_back[column], 0), lacking="price")


def _write_offs(v: View) -> Floats:
    """Never declined, as the answer also lists those that were recorded here."""
    return v.negative.sum(np.where(v.negative["price"] == 0, -v.negative["units"], 0))


def _orders(v: View) -> Floats:
    v.require(v.has_receipts, "That needs receipt numbers: add a column called “order” to the sales file.")
    return v.sold.distinct("receipt", among=(v.sold["units"] > 0) & (v.sold["receipt"] >= 0))


def _order_value(v: View) -> Floats:
    orders = _orders(v)
    return ratio(v.sold.sum("receipted revenue", lacking="price or no receipt number"), orders)


def _products_sold(v: View) -> Floats:
    return v.sold.distinct("item", among=v.sold["units"] > 0)


def _new(v: View) -> Floats:
    by_the_end, before = v.since_the_start()
    return _products_sold(by_the_end) - _products_sold(before)


def _in_stock_days(v: View) -> Floats:
    empty = v.stockouts.sum(v.stockouts["days"] * v.stockouts["active"])
    return 100 - 100 * ratio(empty, v.over_days(lambda part: part.selling.sum("active")))


def _on_hand(v: View) -> Floats:
    return v.shelves.sum("on_hand")


def _stock_at(v: View, price: str, column: str = "on_hand") -> Floats:
    units = v.shelves[column]
    worth = units * v.shelves[price]
    return v.shelves.sum(worth if column == "on_hand" else np.where(units > 0, worth, 0), lacking=price)


def _in_stock_rate(v: View) -> Floats:
    return 100 * ratio(v.shelves.sum("in stock"), v.shelves.sum("active"))


def _cover(v: View) -> Floats:
    available = np.maximum(v.shelves.sum("available"), 0)
    a_day = v.rate(_units, "day") if v.period else v.selling.sum("daily_forecast")
    return np.where((available > 0) & ~(a_day.round(9) > 0), np.inf, ratio(available, a_day))


def _share_of_deliveries(v: View, column: str) -> Floats:
    return 100 * v.ordered.mean(column)


def _list_margin(v: View) -> Floats:
    price, cost = v.listed["price"], v.listed["cost"]
    return v.listed.mean(100 * ratio(price - cost, price), lacking="price or no cost")


def _markup(v: View) -> Floats:
    price, cost = v.listed["price"], v.listed["cost"]
    return v.listed.mean(100 * ratio(price - cost, cost), lacking="price or no cost")


def _sum(name: str, label: str, unit: Unit, source: Source, formula: Formula, note: str = "") -> Measure:
    return Measure(name, label, unit, source, formula, is_additive=True, note=note)


_TODAYS_COSTS = "Costs are today's."
_ESTIMATE = "Lost sales are an estimate: usual demand on the days out of stock, less what sold."
_AS_ORDERED = "That is what the files show as ordered, received or not, by order date."
_BY_ORDER_DATE = "Deliveries are the received order lines, by order date."
_FORECAST = "The forecast is the sum of each product's own, for those with enough sales to have one."
_YEAR = 365

# fmt: off
_ALL = [
    _sum("units", "units sold", "units", SALES, _units),
    _sum("revenue", "revenue", "money", SALES, _revenue),
    _sum("profit", "gross profit", "money", SALES, _profit, _TODAYS_COSTS),
    _sum("cogs", "cost of goods sold", "money", SALES, _cogs, _TODAYS_COSTS),
    Measure("margin", "gross margin", "percent", SALES,
            lambda v: 100 * ratio(_profit(v), v.sold.sum("costed revenue")), note=_TODAYS_COSTS),
    Measure("paid", "average price paid", "money", SALES, _paid),
    _sum("returns", "units returned", "units", SALES, _returns),
    _sum("returns_value", "value of returns", "money", SALES, lambda v: _returns(v, "revenue")),
    Measure("return_rate", "return rate", "percent", SALES,
            lambda v: 100 * ratio(_returns(v), _units(v) - v.taken_back.sum("units"))),
    _sum("write_offs", "units written off", "units", SALES, _write_offs,
         "A write-off is a sales row with negative units and a price of zero."),
    _sum("orders", "orders", "count", SALES, _orders),
    Measure("order_value", "average order value", "money", SALES, _order_value),
    Measure("products_sold", "different products sold", "count", SALES, _products_sold),
    Measure("last_sold", "last sale", "date", SALES, lambda v: v.sold.latest(among=v.sold["units"] > 0)),

    _sum("lost_sales", "estimated lost units", "units", STOCKOUTS,
         lambda v: v.stockouts.sum("lost"), _ESTIMATE),
    _sum("lost_revenue", "estimated lost revenue", "money", STOCKOUTS,
         lambda v: v.stockouts.sum(v.stockouts["lost"] * v.stockouts["price"], lacking="price"), _ESTIMATE),
    _sum("days_out", "days out of stock", "count", STOCKOUTS, lambda v: v.stockouts.sum("days"),
         "Each product's days out of stock count at each store."),
    Measure("in_stock_days", "in-stock rate over the period", "percent", STOCKOUTS, _in_stock_days),

    Measure("new", "new products", "count", RATES, _new, is_additive=True, usual_days=90,
            note="A new product is one that was first sold in the period."),
    Measure("cover", "cover", "cover", RATES, _cover),
    Measure("sell_through", "sell-through", "percent", RATES,
            lambda v: 100 * ratio(_units(v), _units(v) + _on_hand(v)), usual_days=30,
            note="Sell-through is units sold, over those units plus the stock on hand now."),
    Measure("turn", "stock turn", "ratio", PLANS, lambda v: ratio(_cogs(v), _stock_at(v, "cost")),
            usual_days=_YEAR, note="Stock turn is the cost of a year's sales, over the stock value now."),
    Measure("gmroi", "GMROI", "ratio", PLANS, lambda v: ratio(_profit(v), _stock_at(v, "cost")),
            usual_days=_YEAR, note="GMROI is a year's gross profit, over the stock value now."),

    _sum("on_hand", "units on hand", "units", STOCK, _on_hand),
    _sum("committed", "units committed", "units", STOCK, lambda v: v.shelves.sum("committed")),
    _sum("unavailable", "units that cannot be sold", "units", STOCK, lambda v: v.shelves.sum("unavailable")),
    _sum("stock_value", "stock value at cost", "money", STOCK, lambda v: _stock_at(v, "cost")),
    _sum("retail_value", "stock value at retail", "money", STOCK, lambda v: _stock_at(v, "price")),
    Measure("in_stock_rate", "in-stock rate", "percent", STOCK, _in_stock_rate),
    _sum("reorder_point", "reorder point", "units", STOCK, lambda v: v.shelves.sum("reorder_point")),
    _sum("order_up_to", "order-up-to level", "units", STOCK, lambda v: v.shelves.sum("order_up_to")),
    _sum("to_order", "units to order", "units", STOCK, lambda v: v.shelves.sum("to_order")),
    _sum("to_order_cost", "cost of the buy list", "money", STOCK, lambda v: _stock_at(v, "cost", "to_order")),
    _sum("excess", "excess units", "units", PLANS, lambda v: v.shelves.sum("excess")),
    _sum("excess_value", "excess stock at cost", "money", PLANS, lambda v: _stock_at(v, "cost", "excess")),
    _sum("at_risk", "units likely to be short", "units", PLANS, lambda v: v.shelves.sum("at_risk")),
    _sum("sales_at_risk", "sales at risk", "money", PLANS, lambda v: _stock_at(v, "price", "at_risk")),

    _sum("on_order", "units on order", "units", DUE, lambda v: v.due.sum("units")),
    _sum("open_value", "open order value", "money", DUE,
         lambda v: v.due.sum(v.due["units"] * v.due["cost"], lacking="cost")),
    _sum("open_orders", "open order lines", "count", DUE, lambda v: v.due.count()),
    _sum("overdue", "overdue order lines", "count", DUE, lambda v: v.due.sum("overdue")),
    _sum("overdue_value", "overdue order value", "money", DUE,
         lambda v: v.due.sum(np.where(v.due["overdue"], v.due["units"] * v.due["cost"], 0), lacking="cost")),

    _sum("spend", "spend", "money", PURCHASES,
         lambda v: v.ordered.sum(v.ordered["units"] * v.ordered["cost"], lacking="cost"),
         f"{_AS_ORDERED} {_TODAYS_COSTS}"),
    _sum("bought", "units ordered", "units", PURCHASES, lambda v: v.ordered.sum("units"), _AS_ORDERED),
    _sum("received", "units received", "units", PURCHASES, lambda v: v.received.sum("delivered")),
    Measure("last_ordered", "last order", "date", PURCHASES,
            lambda v: v.ordered.latest(among=v.ordered["day"] > 0)),
    Measure("last_bought", "units on the last order", "units", PURCHASES,
            lambda v: v.ordered.on_last_day("units")),
    _sum("purchase_orders", "purchase orders", "count", DELIVERIES,
         lambda v: v.ordered.distinct("order", among=v.ordered["order"] >= 0)),
    Measure("on_time", "on-time rate", "percent", DELIVERIES,
            lambda v: 100 - _share_of_deliveries(v, "late"), note=_BY_ORDER_DATE),
    Measure("late_rate", "late rate", "percent", DELIVERIES,
            lambda v: _share_of_deliveries(v, "late"), note=_BY_ORDER_DATE),
    _sum("late", "late deliveries", "count", DELIVERIES, lambda v: v.ordered.sum("late"), _BY_ORDER_DATE),
    Measure("in_full", "in-full rate", "percent", DELIVERIES,
            lambda v: _share_of_deliveries(v, "in_full"), note=_BY_ORDER_DATE),
    Measure("days_taken", "median time to arrive", "days", DELIVERIES,
            lambda v: v.ordered.median("days_taken"), note=_BY_ORDER_DATE),

    Measure("price", "list price", "money", CATALOGUE, lambda v: v.listed.mean("price", lacking="price")),
    Measure("cost", "unit cost", "money", CATALOGUE, lambda v: v.listed.mean("cost", lacking="cost")),
    Measure("list_margin", "margin at list price", "percent", CATALOGUE, _list_margin),
    Measure("markup", "markup at list price", "percent", CATALOGUE, _markup,
            note="Markup is the list price less the cost, over the cost."),
    Measure("unit_profit", "profit a unit", "money", CATALOGUE,
            lambda v: v.listed.mean(v.listed["price"] - v.listed["cost"], lacking="price or no cost")),
    Measure("lead_time", "quoted lead time", "days", CATALOGUE,
            lambda v: v.listed.mean("lead_days", lacking="quoted lead time")),
    Measure("pack_size", "pack size", "units", CATALOGUE,
            lambda v: v.listed.mean("pack_size", lacking="pack size")),
    Measure("min_order", "minimum order", "units", CATALOGUE,
            lambda v: v.listed.mean("min_order_qty", lacking="minimum order")),
    _sum("products", "products", "count", CATALOGUE, lambda v: v.listed.count()),
    _sum("active", "active products", "count", CATALOGUE, lambda v: v.listed.sum("active")),

    Measure("forecast", "forecast demand in units", "units", FORECAST, lambda v: v.forecast(),
            is_additive=True, usual_days=30, note=_FORECAST),
    Measure("forecast_revenue", "forecast revenue", "money", FORECAST, lambda v: v.forecast(at="price"),
            is_additive=True, usual_days=30, note=f"{_FORECAST} It is at today's list prices."),
    Measure("forecast_error", "forecast error", "percent", PLANS,
            lambda v: 100 * ratio(v.selling.sum("tested_error"), v.selling.sum("tested_units")),
            note="Forecast error is the units off in a test on recent sales, over the units sold."),
]
# fmt: on

MEASURES = {measure.name: measure for measure in _ALL}
