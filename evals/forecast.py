"""Forecast the last four weeks of a shop's sales from the weeks before, and compare with what sold."""

import argparse

import numpy as np

from team import Team
from tools.forecasting import forecast

DAYS = 28


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data")
    parser.add_argument("--weeks-back", type=int, default=0, help="end the data this many weeks early")
    options = parser.parse_args()
    with Team(options.data) as team:
        shop = team.shop
    held = round(DAYS / shop.sales.step_days)
    rows = []
    for sku in shop.catalogue.products:
        for store in shop.stores:
            series = shop.sales.series(sku, store)
            series = series[: len(series) - round(7 * options.weeks_back / shop.sales.step_days)]
            before, sold = series[:-held], series[-held:].clip(0).sum()
            naive = np.nansum(before[-held:].clip(0))
            if not np.isnan(sold) and (demand := forecast(before, DAYS, shop.sales.step_days)):
                is_in_range = round(demand.quantile(0.1)) <= sold <= round(demand.quantile(0.9))
                rows.append((sold, demand.units, naive, is_in_range))
    actual, ours, naives, in_range = np.array(rows).T
    print(f"{len(rows):,} series; {in_range.mean():.0%} within the likely range")
    for name, units in [("Shelftalk", ours), ("the four weeks before", naives)]:
        error, bias = np.abs(units - actual).sum() / actual.sum(), units.sum() / actual.sum() - 1
        print(f"{name}: absolute error {error:.0%} of units sold, bias {bias:+.0%}")


if __name__ == "__main__":
    main()
