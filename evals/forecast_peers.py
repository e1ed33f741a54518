"""Compare the forecast with statsforecast's models on the held-out end of two public sales histories.

    uv run --with statsforecast==2.1.1 python -m evals.forecast_peers CAR_PARTS.csv ONLINE_RETAIL.csv

RMSSE and pinball loss are means over series, scaled by each one's one-step naive error in training.
The 95% level is for the held-out total; a peer's is its forecast plus 1.645 sd sqrt(periods).
"""

import argparse
from pathlib import Path
from time import process_time

import numpy as np
import pandas as pd
import scipy.optimize  # noqa: F401  (loaded before the clock starts, as statsforecast is)

from evals.sales_histories import car_parts, online_retail, scorable, shop_of
from tools.demand import demand
from tools.forecasting.tables import forecast_table
from tools.shop.sales import Floats

LEVEL, LEVEL_Z = 0.95, 1.645
PEERS = ["IMAPA", "AutoTheta"]

Outcome = tuple[Floats, Floats, float]
"""Forecasts by series and period, each series' 95% level, and the CPU seconds that they took."""


def ours(training: pd.DataFrame, skus: list[str], periods: int) -> Outcome:
    shop, started = shop_of(training), process_time()
    table = forecast_table(shop, periods)
    levels = demand(shop, shop.default_store, skus).quantile(LEVEL, periods * shop.sales.step_days)
    seconds = process_time() - started
    forecasts = table.pivot(index="sku", columns="date", values="units").loc[skus].to_numpy()
    return forecasts, np.nan_to_num(levels), seconds


def peer(name: str, series: list[Floats], periods: int) -> Outcome:
    from statsforecast import models

    model, started = getattr(models, name)(), process_time()
    forecasts = np.array([model.forecast(units, periods)["mean"] for units in series]).clip(0)
    spread = np.array([units.std(ddof=1) for units in series]) * np.sqrt(periods)
    return forecasts, np.ceil(forecasts.sum(axis=1) + LEVEL_Z * spread), process_time() - started


def compare(history: pd.DataFrame, periods: int, peers: list[str]) -> pd.DataFrame:
    training = history.iloc[:, :-periods]
    series = scorable(training)
    sold = history.loc[list(series)].to_numpy()[:, -periods:]
    scale = np.array([np.sqrt(np.mean(np.diff(units) ** 2)) for units in series.values()])
    outcomes = {"Shelftalk": ours(training, list(series), periods)}
    outcomes |= {name: peer(name, list(series.values()), periods) for name in peers}
    rows = {}
    for name, (forecasts, levels, seconds) in outcomes.items():
        beyond = sold.sum(axis=1) - levels
        rows[name] = {
            "series": len(sold),
            "RMSSE": np.mean(np.sqrt(np.mean((forecasts - sold) ** 2, axis=1)) / scale),
            "bias": forecasts.sum() / sold.sum() - 1,
            "covered": np.mean(beyond <= 0),
            "pinball": np.mean((LEVEL - (beyond < 0)) * beyond / scale),
            "CPU s": seconds,
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("car_parts", type=Path)
    parser.add_argument("online_retail", type=Path)
    parser.add_argument("--peers", nargs="*", default=PEERS, help="names of statsforecast models")
    parser.add_argument(
        "--earlier", type=int, default=0, help="cut off this many hold-outs first, for tuning"
    )
    options = parser.parse_args()
    for name, history, periods in [
        ("Car parts", car_parts(options.car_parts), 6),
        ("Online Retail", online_retail(options.online_retail), 4),
    ]:
        kept = history.iloc[:, : history.shape[1] - options.earlier * periods]
        print(name, compare(kept, periods, options.peers).round(4), sep="\n")


if __name__ == "__main__":
    main()
