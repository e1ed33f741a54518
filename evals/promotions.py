"""Forecast weekly sales under known prices and promotions, as the orange juice benchmark of TSPerf does.

The folder holds weekly sales, and a promotions file that also covers the weeks to be forecast. Each of twelve
rounds, two weeks apart, knows the sales up to one week, and is scored on the second and third weeks after it.
WAPE is the absolute error over the units sold. MAPE rewards a low forecast, so low quantiles are scored too.
"""

import argparse
from time import process_time

import pandas as pd

from evals.sales_histories import until
from team import Team
from tools.demand import demand
from tools.shop.shop import Shop

ROUNDS, AHEAD = 12, (2, 3)
LEVELS = (0.1, 0.2, 0.3, 0.4)
KEYS = ["sku", "store", "date"]


def forecasts(shop: Shop, last: pd.Timestamp) -> pd.DataFrame:
    past, parts = until(shop, last), []
    for store in past.stores:
        found = demand(past, store)
        for week in AHEAD:
            span = found.between(7 * (week - 1), 7 * week)
            keys = shop.tables.products["sku"], store.id, last + pd.Timedelta(weeks=week)
            figures = {"forecast": span.units} | {f"{x:.0%} level": span.quantile(x) for x in LEVELS}
            parts.append(pd.DataFrame(dict(zip(KEYS, keys, strict=True)) | figures))
    return pd.concat(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--weeks-back", type=int, default=0, help="end this many weeks early, for tuning")
    options = parser.parse_args()
    with Team(options.folder) as team:
        shop = team.shop
    sales, started = shop.tables.sales, process_time()
    final = sales["date"].max() - pd.Timedelta(weeks=max(AHEAD) + options.weeks_back)
    made = pd.concat(forecasts(shop, final - pd.Timedelta(weeks=2 * back)) for back in range(ROUNDS))
    print(f"{(process_time() - started) / ROUNDS:.1f} s of CPU a round, after the import")
    rows = sales[[*KEYS, "units"]].merge(made, on=KEYS).fillna(0)
    sold = rows["units"]
    for name in made.columns.drop(KEYS):
        error = rows[name] - sold
        print(
            f"{name}: WAPE {error.abs().sum() / sold.sum():.2%}, bias {error.sum() / sold.sum():+.1%}, "
            f"MAPE {(error.abs() / sold).mean():.2%}, on {len(rows):,} rows"
        )


if __name__ == "__main__":
    main()
