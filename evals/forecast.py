"""Forecast the last four weeks of a shop's sales from the weeks before, and compare with what sold."""

import argparse

import numpy as np
import pandas as pd

from evals.sales_histories import until
from team import Team
from tools.demand import demand

DAYS = 28


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data")
    parser.add_argument("--weeks-back", type=int, default=0, help="end the data this many weeks early")
    options = parser.parse_args()
    with Team(options.data) as team:
        shop = team.shop
    span, sales = pd.Timedelta(days=DAYS), shop.tables.sales
    cut = sales["date"].max() - span - pd.Timedelta(weeks=options.weeks_back)
    past, parts = until(shop, cut), []
    for store in filter(shop.sales.has_store, shop.stores):
        found, own = demand(past, store), sales[sales["store"] == store.id]
        before, after = (
            own[own["date"].between(at, at + span, "right")].groupby("sku") for at in (cut - span, cut)
        )
        forecasts = {
            "ours": found.total(DAYS),
            "low": found.quantile(0.1, DAYS),
            "high": found.quantile(0.9, DAYS),
        }
        rows = pd.DataFrame(forecasts, list(shop.catalogue.products)).dropna()
        rows[["naive", "sold"]] = pd.DataFrame({0: before["units"].sum(), 1: after["units"].sum()})
        # What sold beside an empty shelf is not the demand.
        parts.append(
            rows[after["in_stock"].all().reindex(rows.index, fill_value=True)].fillna(0).clip(lower=0)
        )
    table = pd.concat(parts)
    sold = table["sold"]
    in_range = sold.between(table["low"], table["high"]).mean()
    print(f"{len(table):,} series; {in_range:.0%} within the likely range")
    for name, units in [("Shelftalk", table["ours"]), ("the four weeks before", table["naive"])]:
        error, bias = np.abs(units - sold).sum() / sold.sum(), units.sum() / sold.sum() - 1
        print(f"{name}: absolute error {error:.1%} of units sold, bias {bias:+.1%}")


if __name__ == "__main__":
    main()
