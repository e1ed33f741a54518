"""Which products can stand in for one another, and which go together, by their texts and by receipts."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd

from tools.search.documents import library
from tools.search.mentions import mentions
from tools.search.products import Hits, product_index
from tools.search.specifications import summary
from tools.shop.catalogue import Product
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import escape
from tools.text.names import kind_of
from tools.text.terms import terms

LEAST_OF_ONE_KIND = 0.55
"""The similarity that two products with the same noun need: masking tape is no thread tape."""
LEAST_OF_ANY_KIND = 0.8
LEAST_COMPLEMENT = 0.4

FEWEST_TOGETHER = 3
LEAST_LIFT = 1.5
"""How many times likelier than chance. A carrier bag is in every basket, and goes with nothing."""


def alike(shop: Shop, product: Product) -> list[Product]:
    """The other products that do the same job, likest first."""
    hits = _neighbours(shop, product)
    return [other for other, hit in hits.items() if _does_same_job(product, other, hit.similarity)]


def complements(shop: Shop, product: Product) -> Iterator[tuple[Product, str]]:
    """One product of each other kind that is used with this one, and the reason in Markdown."""
    seen = {kind_of(product.name)}
    others = {
        other: hit
        for other, hit in _neighbours(shop, product).items()
        if not _does_same_job(product, other, hit.similarity)
    }
    for other, reason in chain(
        _by_description(product, others), _from_guides(shop, product), _by_category(product, others)
    ):
        if kind_of(other.name) not in seen:
            seen.add(kind_of(other.name))
            yield other, reason


def _neighbours(shop: Shop, product: Product) -> Hits:
    text = ". ".join(filter(None, [product.name, product.category, product.description]))
    hits = product_index(shop).ranked(text)
    return {
        other: hits[other]
        for other in sorted(hits, key=lambda other: -hits[other].similarity)
        if other != product
    }


def _does_same_job(product: Product, other: Product, similarity: float) -> bool:
    kind, other_kind = kind_of(product.name), kind_of(other.name)
    if kind == other_kind:
        return similarity >= (LEAST_OF_ONE_KIND if product.category == other.category else LEAST_OF_ANY_KIND)
    # Variants may end in their flavour. An accessory has the other's noun, but not the other way round.
    return similarity >= LEAST_OF_ANY_KIND and (kind in terms(other.name)) == (
        other_kind in terms(product.name)
    )


def _by_description(product: Product, others: Hits) -> Iterator[tuple[Product, str]]:
    """A drill bit's name says "drill", and a descaler's description says "kettles"."""
    for other, hit in others.items():
        if hit.similarity >= LEAST_COMPLEMENT and (_refers_to(other, product) or _refers_to(product, other)):
            yield other, "related in the catalogue"


def _from_guides(shop: Shop, product: Product) -> Iterator[tuple[Product, str]]:
    passages = [] if shop.tables.documents.empty else library(shop).passages
    for passage in passages:
        if passage.is_shopping_list and kind_of(product.name) in terms(passage.text):
            needed = [mention.products for mention in mentions(shop, passage.text) if mention.is_sure]
            if any(product in choices for choices in needed):
                yield from ((choices[0], f"both in “{escape(passage.title)}”") for choices in needed)


def _by_category(product: Product, others: Hits) -> Iterator[tuple[Product, str]]:
    for other in others:
        if (
            product.category
            and other.category == product.category
            and (other.price or 0) <= (product.price or 0)
        ):
            yield other, f"also in {escape(product.category)}"


def _refers_to(product: Product, other: Product) -> bool:
    return kind_of(other.name) in terms(f"{product.name} {summary(product)}")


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
