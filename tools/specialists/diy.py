"""The tool that answers from the shop's own guides and policies."""

from dataclasses import dataclass, replace
from math import inf
from typing import Annotated

from tools.catalogue import Product
from tools.desk import Desk, StoreId
from tools.errors import UnclearError
from tools.library import Passage, is_how_to, library
from tools.markdown import escape, paragraphs
from tools.results import Citation, Result, Row
from tools.search.index import Hit
from tools.search.mentions import mentions
from tools.shelf_list import is_in_stock, shelf_row, shopping_list
from tools.shop import Shop
from tools.stock import StockLevel
from tools.terms import terms

LEAST_SCORE, LEAST_SIMILARITY = 0.45, 0.38
SHORT_QUESTION = 3
SHORT_SIMILARITY, SHORT_SIMILARITY_IF_LACKING = 0.46, 0.53
"""Every word of a short question counts: how to hang a door is not how to hang a shelf."""
WHOLE_GUIDE_CHARACTERS = 1500
MOST_PARTS = 2
MOST_PRODUCTS = 10
MOST_WEIGHED = 50
NO_ANSWER = "None of the shop's guides or policies answers that."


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

    def rows(self) -> list[Row]:
        return list(map(shelf_row, self.needed))

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]


def search_guides(desk: Desk, question: Annotated[str, "The user's question"], store: StoreId = "") -> Guide:
    """Answer a how-to or shop policy question from the shop's documents."""
    shop = desk.shop
    found = library(shop).search(question, [None])
    if not found or found[0][1].score < LEAST_SCORE:
        raise UnclearError(NO_ANSWER)
    best, hit = found[0]
    if hit.similarity < _least_similarity(question, hit):
        raise UnclearError(f"{NO_ANSWER} The nearest is “{escape(best.title)}”.")
    whole = [passage for passage in library(shop).passages if passage.source == best.source]
    lists = [passage for passage in whole if passage.is_shopping_list]
    if not (is_how_to(best.title) or lists):
        return Guide(shop, [best], [])
    # Half of a set of steps is no use, though one clause of a policy is.
    steps = [passage for passage in whole if not passage.is_shopping_list]
    passages = next(
        (
            each
            for each in (whole, steps)
            if each and sum(len(p.text) for p in each) <= WHOLE_GUIDE_CHARACTERS
        ),
        [passage for passage in whole[whole.index(best) :] if passage.section == best.section][:MOST_PARTS],
    )
    text = "\n".join(passage.text for passage in lists or passages)
    choices = [mention.products for mention in mentions(shop, text) if mention.is_sure]
    levels = (_best_buy(desk, products, store) for products in choices[:MOST_PRODUCTS])
    needed = {level.product: level for level in levels}
    return Guide(shop, passages, list(needed.values()))


def _least_similarity(question: str, hit: Hit) -> float:
    if len(terms(question)) > SHORT_QUESTION:
        return LEAST_SIMILARITY
    return SHORT_SIMILARITY_IF_LACKING if hit.lacks else SHORT_SIMILARITY


def _best_buy(desk: Desk, products: list[Product], store: str) -> StockLevel:
    def drawbacks(level: StockLevel) -> tuple[bool, bool, bool, float]:
        product = level.product
        return (
            not product.is_active,
            not is_in_stock(level),
            product.brand != desk.preferences.brand,
            product.price or inf,
        )

    return min(desk.levels(products[:MOST_WEIGHED], store), key=drawbacks)
