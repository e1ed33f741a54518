"""Set next month's forecast of the products with a word in their names against the same month a year ago.

The word only chooses the products to add up; the forecast is not told of it. Sales are net of returns, and
leave out lines at no price.
"""

import argparse

import pandas as pd

from team import Team
from tools.forecasting.tables import forecast_table

DAYS = 62


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="with over a year of daily sales")
    parser.add_argument("word")
    options = parser.parse_args()
    with Team(options.folder) as team:
        shop = team.shop
    products, month = shop.tables.products, pd.Period(shop.today, "M") + 1
    skus = products["sku"][products["name"].str.contains(options.word, case=False, regex=False)]

    def total(table: pd.DataFrame, month: pd.Period) -> float:
        is_counted = table["sku"].isin(skus) & (table["date"].dt.to_period("M") == month)
        return float(table["units"][is_counted].sum())

    forecast = total(forecast_table(shop, DAYS), month)
    sold = total(shop.tables.sales.query("price != 0"), month - 12)
    print(f"{len(skus)} products, {month}: {forecast:,.0f} against {sold:,.0f}, {forecast / sold:.1f} times")


if __name__ == "__main__":
    main()
