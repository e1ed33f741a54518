"""Score product search by nDCG@10 against people's ratings, beside BM25, and time it.

The folder holds products.csv.gz (product_uid, product_title) and judgments.csv (search_term, product_uid,
relevance from 1 to 3), as made from Kaggle's Home Depot search relevance data. Gain is the rating less
one, and an unrated product gains nothing. In alphabetical order, every other query is for tuning.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, median

import bm25s
import numpy as np
import pandas as pd
import Stemmer
from scipy.optimize import minimize
from scipy.special import log_softmax

from team import Team
from tools.search.index import WEIGHTS
from tools.search.products import product_index, search_skus
from tools.shop.shop import Shop

Search = Callable[[str], list[str]]
Gains = dict[str, dict[str, float]]
"""By query, then by SKU."""

DISCOUNTS = 1 / np.log2(np.arange(2, 12))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true", help="print weights fitted on the tuning half")
    options = parser.parse_args()
    titles = pd.read_csv(options.folder / "products.csv.gz", dtype=str)
    ratings = pd.read_csv(options.folder / "judgments.csv", dtype={"product_uid": str})
    gains = [
        (query, dict(zip(rated["product_uid"], rated["relevance"] - 1, strict=True)))
        for query, rated in ratings.groupby("search_term")
        if rated["relevance"].max() > 1
    ]
    tuning, held_out = dict(gains[::2]), dict(gains[1::2])
    with Team({"products": titles.set_axis(["sku", "name"], axis=1)}) as team:
        shop = team.shop
    product_index(shop).texts.meaning.wait()
    if options.fit:
        print(fitted_weights(shop, tuning))
        return
    searches: dict[str, Search] = {"Shelftalk": partial(search_skus, shop), "BM25": bm25(shop)}
    for name, search in searches.items():
        print(f"{name}: held out {scored(search, held_out)}; tuning {scored(search, tuning)}")


def scored(search: Search, gains: Gains) -> str:
    scores, seconds = [], []
    for query, gain in gains.items():
        start = time.perf_counter()
        skus = search(query)
        seconds.append(time.perf_counter() - start)
        scores.append(_dcg([gain.get(sku, 0) for sku in skus]) / _dcg(sorted(gain.values(), reverse=True)))
    return f"{mean(scores):.3f} on {len(scores)} queries, median {1000 * median(seconds):.0f} ms"


def bm25(shop: Shop) -> Search:
    tokenize = partial(bm25s.tokenize, stemmer=Stemmer.Stemmer("english"), show_progress=False)
    index = bm25s.BM25(corpus=list(shop.catalogue.products))
    index.index(tokenize(shop.tables.products["name"].tolist()), show_progress=False)
    return lambda query: list(index.retrieve(tokenize([query]), k=10, show_progress=False).documents[0])


def fitted_weights(shop: Shop, gains: Gains) -> dict[str, float]:
    """ListNet: a softmax over each query's candidates should match their shares of the gain."""
    index, lists = product_index(shop), []
    for query, gain in gains.items():
        if (found := index.texts.candidates(query)).hits:
            own = np.array([gain.get(index.products[hit.position].sku, 0) for hit in found.hits])
            lists.append(
                (np.column_stack([found.signals[name] for name in WEIGHTS]), own / sum(gain.values()))
            )

    def loss(weights: np.ndarray) -> float:
        misfit = -sum(shares @ log_softmax(signals @ weights) for signals, shares in lists)
        return float(misfit + 0.02 * weights @ weights)

    weights = minimize(loss, list(WEIGHTS.values()), method="L-BFGS-B", options={"maxiter": 20}).x
    return dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True))


def _dcg(gains: list[float]) -> float:
    return float(np.dot(gains[:10], DISCOUNTS[: len(gains)]))


if __name__ == "__main__":
    main()
