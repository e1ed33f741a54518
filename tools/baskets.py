"""What is bought on the same receipt as a product."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.shop import Shop, per_shop

FEWEST_TOGETHER = 3
LEAST_LIFT = 1.5
"""How many times likelier than chance. A carrier bag is in every basket, and goes with nothing."""


@dataclass(frozen=True)
class Companion:
    position: int
    together: int
    baskets: int
    """How many baskets held the product asked about."""


class Baskets:
    def __init__(self, shop: Shop) -> None:
        from scipy.sparse import csr_array

        sales = shop.sales
        numbers, _ = pd.factorize(shop.tables.sales["order"])
        bought = (numbers >= 0) & (sales.units > 0)
        # Tills reuse their numbers, in other stores and on other days.
        visits = (numbers[bought] * len(shop.stores) + sales.store[bought]) * (int(sales.day.max()) + 1)
        baskets, distinct = pd.factorize(visits + sales.day[bought])
        self._by_product = csr_array(
            (np.ones(len(baskets), bool), (sales.product[bought], baskets.astype(np.int32))),
            shape=(len(shop.catalogue.products), len(distinct)),
        )
        self._by_basket = self._by_product.T.tocsr()
        self._counts = np.diff(self._by_product.indptr)

    def companions(self, position: int) -> list[Companion]:
        """The products that share this one's baskets well above chance, most often first."""
        own = self._by_product[[position]].indices
        together = np.bincount(self._by_basket[own].indices, minlength=len(self._counts))
        together[position] = 0
        by_chance = self._counts / max(1, self._by_basket.shape[0]) * len(own)
        found = np.flatnonzero((together >= FEWEST_TOGETHER) & (together >= LEAST_LIFT * by_chance))
        return [
            Companion(int(at), int(together[at]), len(own))
            for at in sorted(found, key=lambda at: -together[at])
        ]


@per_shop
def baskets(shop: Shop) -> Baskets | None:
    return Baskets(shop) if shop.tables.sales["order"].notna().any() else None
