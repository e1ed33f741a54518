"""The tool that answers from the shop's own guides and policies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from tools.catalogue import Product
from tools.desk import Desk, StoreId
from tools.errors import UnclearError
from tools.library import Passage, library
from tools.markdown import escape, paragraphs
from tools.results import Citation, Result
from tools.shop import Shop
from tools.specialists.product import shopping_list
from tools.stock import StockLevel
from tools.terms import is_measure, terms

LEAST_SCORE = 0.45
WHOLE_GUIDE_CHARACTERS = 1500
MOST_PRODUCTS = 8


@dataclass(frozen=True)
class Guide(Result):
    shop: Shop
    passages: list[Passage]
    needed: list[StockLevel]

    def to_markdown(self) -> str:
        *earlier, last = self.passages
        return paragraphs(
            f"**{escape(last.title)}**",
            *(passage.to_markdown(with_source=False) for passage in earlier),
            (replace(last, section="") if earlier else last).to_markdown(),
            "Products for the job:" if self.needed else "",
            shopping_list(self.shop, self.needed),
        )

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.needed]

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]


def search_guides(desk: Desk, question: Annotated[str, "The user's question"], store: StoreId = "") -> Guide:
    """Answer a how-to or shop policy question from the shop's documents."""
    shop = desk.shop
    found = library(shop).search(question, [None])
    if not found or found[0][1].score < LEAST_SCORE:
        raise UnclearError("None of the shop's guides or policies answers that.")
    best = found[0][0]
    whole = [passage for passage in library(shop).passages if passage.source == best.source]
    is_how_to = best.title.lower().startswith("how")
    # Half of a set of steps is no use, but one clause of a policy is.
    is_short = sum(len(passage.text) for passage in whole) <= WHOLE_GUIDE_CHARACTERS
    passages = whole if is_how_to and is_short else [best]
    lists = [passage for passage in whole if "need" in terms(passage.section)]
    named = _products_named(desk, "\n".join(p.text for p in lists or passages)) if is_how_to else iter(())
    return Guide(shop, passages, desk.levels(list(dict.fromkeys(named))[:MOST_PRODUCTS], store))


def _products_named(desk: Desk, text: str) -> Iterator[Product]:
    """Yield one product for each run of words in the text that is part of a product's name."""
    preferred = desk.preferences.brand
    for clause in re.split(r"[\n,.;:]| and | or | with ", text):
        words = clause.split()
        end = len(words)
        while end:
            length, products = _longest_name(desk.shop, words[max(0, end - 4) : end])
            # One word alone, such as "tap", is a product only where it is a whole item of a list.
            if products and (length > 1 or len(terms(clause)) == 1):
                yield min(products, key=lambda p: (not p.is_active, p.brand != preferred, p.price or 0))
            end -= length or 1


def _longest_name(shop: Shop, words: list[str]) -> tuple[int, list[Product]]:
    for start in range(len(words)):
        phrase = " ".join(words[start:])
        wanted = terms(phrase)
        if wanted and terms(words[start]) and terms(words[-1]) and not all(map(is_measure, wanted)):
            products = [shop.catalogue[sku] for sku in sorted(shop.catalogue.names.containing(phrase))]
            if products := [product for product in products if wanted[-1] in terms(product.name)]:
                return len(words) - start, products
    return 0, []
