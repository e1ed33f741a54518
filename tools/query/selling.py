"""Measures of past sales."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.query.figures import Column, Figures, change, left_out
from tools.query.groupings import BY_TIME, By, group, ratio
from tools.query.scope import Scope, period_before
from tools.query.sold import Sold
from tools.shop.sales import Floats
from tools.text.markdown import counted, number

AVERAGES = {"daily_units": "day", "weekly_units": "week", "monthly_units": "month"}
_FITS = {"day": BY_TIME, "week": ("week", "month", "year"), "month": ("month", "year")}
"""The time groupings that are at least that long."""


def sales_figures(scope: Scope, measure: str, by: By) -> Figures:
    sales = scope.shop.sales
    is_weekly = sales.step_name == "week"
    # A week's row cannot be shared between two months.
    if by in BY_TIME and by not in (("week",) if is_weekly else _FITS[sales.step_name]):
        raise UnclearError(f"The sales file has one figure a {sales.step_name}, so ask by {sales.step_name}.")
    grouping = group(scope, by, week_starts=scope.dates.first.weekday() if is_weekly else 0)
    sold = Sold(scope, replace(grouping, parts={}) if is_weekly else grouping)
    if measure in AVERAGES:
        figures = _average(sold, AVERAGES[measure])
    elif measure == "units":
        figures = _figures(sold, Column("Net units", "units", sold.units()))
        figures.beside.append(Column("Revenue", "money", sold.charged()))
    elif measure == "returns":
        figures = _figures(sold, Column("Units returned", "units", sold.returned()))
        if not figures.column.values[-1]:
            figures.notes.append("Only a sales row with negative units counts as a return.")
    else:
        figures = _money(sold, measure)
    if by == "store":
        return replace(figures, occurs=np.array([*map(sales.has_store, scope.shop.stores), False]))
    return figures


def against_period_before(scope: Scope, measure: str, now: float) -> str:
    """How a total compares with the period before it, if the files cover that."""
    before = period_before(scope.dates)
    sales = scope.shop.sales
    if before.first < sales.covered.first or not sales.can_total(before):
        return ""
    earlier = sales_figures(replace(scope, period=before), measure, "")
    then = earlier.column.plain(-1)
    # Nothing sold may mean that the store or the product was not there yet.
    if not then:
        return ""
    moved = change(now, then, earlier.column.unit)
    return f"That is {moved} the period before ({before}: {earlier.written(earlier.column)})."


def _figures(sold: Sold, column: Column, *beside: Column) -> Figures:
    return Figures(sold.scope, sold.grouping, column, list(beside))


def _money(sold: Sold, measure: str) -> Figures:
    if measure == "price" and not sold.sales.has_prices:
        raise UnclearError("The sales file has no prices, so I know only today's list prices.")
    needs_cost = measure in ("profit", "margin")
    no_price = sold.unpriced_products & np.isnan(sold.scope.listed("price"))
    no_cost = sold.sold_products & np.isnan(sold.scope.listed("cost")) & ~no_price & needs_cost
    among = ~(no_price | no_cost)
    revenue = sold.revenue(among)
    if not among.all():
        revenue = np.where(sold.only_of(~among), np.nan, revenue)
    takings = Column("Revenue", "money", revenue)
    if needs_cost:
        profit = Column("Gross profit", "money", revenue - sold.cost(among))
        margin = Column("Gross margin", "percent", 100 * ratio(profit.values, revenue), adds_up=False)
        figures = _figures(sold, *((profit, margin) if measure == "profit" else (margin, profit)))
    elif measure == "price":
        paid = ratio(revenue, sold.units(among))
        figures = _figures(sold, Column("Average price paid", "money", paid, adds_up=False))
    else:
        units = sold.units(None if sold.grouping.by == "product" else among)
        figures = _figures(sold, takings, Column("Net units", "units", units))
    if (sold.unpriced_products & among).any():
        where = "where a sales row has none" if sold.sales.has_prices else "as the sales file has none"
        figures.notes.append(f"Revenue is at today's list prices, {where}.")
    if needs_cost:
        figures.notes.append("Costs are today's.")
    figures.notes.extend(left_out(no_price, "price") + left_out(no_cost, "cost"))
    return figures


def _average(sold: Sold, unit: str) -> Figures:
    by = sold.grouping.by
    if by in BY_TIME and by not in _FITS[unit]:
        raise UnclearError(f"An average per {unit} can't be split by {by}. Ask for units by {by}.")
    lengths = _lengths(sold, unit)
    over = sold.grouping.sum(lengths) if by in BY_TIME else lengths.sum(keepdims=True)
    units = sold.units()
    average = Column(f"Average units a {unit}", "units", ratio(units, over), adds_up=False)
    figures = _figures(sold, average, Column("Net units", "units", units))
    if not by and (days := _days_on_sale(sold)):
        figures.notes.append(
            f"Over the {counted(days, 'day')} since its first sale that it was in stock, "
            f"it sold {number(units[-1] / days)} a day."
        )
    return figures


def _lengths(sold: Sold, unit: str) -> Floats:
    """How many days, weeks or months each day of the period stands for."""
    days = pd.date_range(sold.scope.dates.first, sold.scope.dates.last, unit="s")
    spans = np.ones(len(days))
    if sold.sales.step_name == "week":
        # The file's last row is a whole week, though the dates stop on the day that it names.
        spans[-1] += -len(days) % 7
    lengths: Floats = spans / {"day": 1, "week": 7, "month": days.days_in_month.to_numpy()}[unit]
    return lengths


def _days_on_sale(sold: Sold) -> int:
    """For one product in one store, the days that it could sell, if those are not the whole period."""
    scope, sales = sold.scope, sold.sales
    if scope.products is None or len(scope.products) > 1 or not scope.store or sales.step_name != "day":
        return 0
    ever = sales.select(scope.products, scope.store, sales.covered)
    end = (scope.dates.last - sales.covered.first).days + 1
    start = max(int(sales.day[ever].min(initial=end)), end - scope.dates.days)
    empty = np.unique(sales.day[sold.rows][~sales.in_stock[sold.rows]])
    days = end - start - len(empty)
    return days if days < scope.dates.days else 0
