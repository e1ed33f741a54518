"""BrickMart's promotions. A past one is the cause of a week in which a season's products surged."""

import numpy as np
import pandas as pd
import yaml

from data.chain import HERE, Chain
from data.simulation import History


def promotions(chain: Chain, history: History) -> pd.DataFrame:
    products, firsts, parts = chain.products, history.days[::7], []
    for each in yaml.safe_load((HERE / "promotions.yaml").read_text(encoding="utf-8")):
        chosen = np.flatnonzero((products["season"] == each["season"]) & (products["status"] == "active"))
        surges = pd.Series(history.surges[::7, chosen[0]], firsts)
        starts = [surges.loc[first:last].idxmax() for first, last in each["past"]]
        for start in [*starts, *map(pd.Timestamp, each.get("planned", []))]:
            on_sale = products.iloc[chosen].query("launched <= @start")
            dates = {"start": start, "end": start + pd.Timedelta(days=6)}
            parts.append(on_sale[["sku"]].assign(**dates, discount=each["discount"], kind=each["kind"]))
    return pd.concat(parts).sort_values(["start", "sku"])
