"""Two public sales histories, as a row of units for each product and a column for each date.

Car parts: monthly sales, from the expsmooth package of Hyndman et al. (GPL-3).
Online Retail: a UK gift retailer's invoice lines, from Chen et al. at the UCI repository.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from team import Team
from tools.shop.sales import Floats
from tools.shop.shop import Shop

RETAIL_WEEKS = pd.date_range("2010-12-06", "2011-12-04", freq="W-MON")
FEWEST_PERIODS = 13


def car_parts(path: Path) -> pd.DataFrame:
    """The parts without gaps, from a file with a row for each month and a column for each part."""
    months = pd.read_csv(path, index_col=0, parse_dates=True, date_format="%Y-%m")
    return months.dropna(axis="columns").T.astype(float)


def online_retail(path: Path) -> pd.DataFrame:
    """Net units of each product by week, floored at zero. Postage, fees and free lines are left out."""
    lines = pd.read_csv(path, dtype={"StockCode": str}, parse_dates=["InvoiceDate"])
    lines = lines[lines["StockCode"].str.match(r"\d{5}") & (lines["UnitPrice"] > 0)]
    keys = [lines["StockCode"].str.upper(), lines["InvoiceDate"].dt.to_period("W").dt.start_time]
    weeks = lines.groupby(keys)["Quantity"].sum().unstack(fill_value=0)
    return weeks.reindex(columns=RETAIL_WEEKS, fill_value=0).clip(lower=0).astype(float)


def scorable(history: pd.DataFrame) -> dict[str, Floats]:
    """Each series from its first sale on, if it has enough periods and some change."""
    trimmed = {
        sku: np.trim_zeros(units, "f") for sku, units in zip(history.index, history.to_numpy(), strict=True)
    }
    return {sku: units for sku, units in trimmed.items() if len(units) >= FEWEST_PERIODS and np.ptp(units)}


def shop_of(history: pd.DataFrame) -> Shop:
    """Import the history as a shop would export it, with no row where nothing sold."""
    sales = history.rename_axis(index="sku", columns="date").stack().rename("units").reset_index()
    with Team({"sales": sales[sales["units"] > 0]}) as team:
        return team.shop


def until(shop: Shop, last: pd.Timestamp) -> Shop:
    """The shop as it was known on that day."""
    sales = shop.tables.sales
    return Shop(
        shop.version, replace(shop.tables, sales=sales[sales["date"] <= last]), shop.indexes, shop.imported
    )
