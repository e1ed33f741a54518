"""The category that a product belongs in."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from tools.desk import Desk
from tools.errors import UnclearError
from tools.results import Result, Row
from tools.search.products import product_index
from tools.shop.catalogue import Product
from tools.shop.shop import Shop, per_shop
from tools.text.encoder import encoder
from tools.text.markdown import escape, listed

LONGEST_QUESTION = 1000
MOST_CATEGORIES = 200
NEIGHBOURS = 20
LEAST_FIT, CLEAR_LEAD, LIKE = 0.3, 0.05, 0.5

_OPTIONS = re.compile(
    r"(?:\b(?:as|into|among|between|under)\b|:)([^:]+(?:,| or | and )[^:]+)$", re.IGNORECASE
)
_SEPARATOR = re.compile(r",? or |,|/")
_ASKING = (
    r"\b(?:an?|the|what|which|where|is|are|do|does|should|would|can|could|i|we|you|please|this|it|under|in|"
    r"into|to|of|for|our|new|product|item|belongs?|go(?:es)?|fits?|falls?|put|file|sort|classify|"
    r"categori[sz]e|category|department|section)\b(?!-)|[\s?:,.!“”\"']"
)
_AROUND_ITEM = re.compile(rf"(?:{_ASKING})*+(.*?)(?:{_ASKING})*+", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Classified(Result):
    item: str
    fits: dict[str, float]
    """By category, best first."""
    like: list[Product]

    def to_markdown(self) -> str:
        like = f" Like it there: {listed([product.label for product in self.like])}." if self.like else ""
        return f"“{escape(self.item)}” belongs in **{escape(next(iter(self.fits)))}**.{like}"

    def rows(self) -> list[Row]:
        return [{"category": category, "fit": round(fit, 2)} for category, fit in self.fits.items()]


def product_classification(
    desk: Desk,
    question: Annotated[str, "The user's question"],
    categories: Annotated[list[str] | None, "Only if the user listed some"] = None,
) -> Classified:
    """Say which category a product belongs in."""
    shop = desk.shop
    item, offered = _item_and_options(question[:LONGEST_QUESTION])
    options = list(dict.fromkeys(filter(str.strip, categories or offered))) or _own_categories(shop)
    if not item or not options:
        raise UnclearError(
            "Name the product and the categories, as in “classify oat milk as dairy or drinks”."
        )
    if len(categories or offered) > MOST_CATEGORIES:
        raise UnclearError(f"Give me at most {MOST_CATEGORIES} categories.")
    known = shop.catalogue.matching(item)
    if len({product.category for product in known}) == 1 and known[0].category in options:
        return Classified(known[0].name if len(known) == 1 else item, {known[0].category: 1}, known[1:3])
    item = known[0].name if len(known) == 1 else item
    like = _like_by_category(shop, item)
    fits = _fits(item, options, like)
    best, *others = fits
    rivals = [other for other in others[:2] if fits[best] - fits[other] < CLEAR_LEAD]
    if fits[best] < LEAST_FIT:
        raise UnclearError(
            f"I'm not sure: none of the categories fits “{escape(item)}” well. The nearest is {escape(best)}."
        )
    if rivals:
        raise UnclearError(
            f"I'm not sure: “{escape(item)}” could go in {escape(listed([best, *rivals], 'or'))}."
        )
    return Classified(item, fits, [product for product, score in like[best.casefold()][:2] if score >= LIKE])


def _item_and_options(question: str) -> tuple[str, list[str]]:
    found = _OPTIONS.search(question.strip(" ?.!"))
    if found and (item := _item(question.strip(" ?.!")[: found.start()])):
        options = _SEPARATOR.split(found[1]) if _SEPARATOR.search(found[1]) else found[1].split(" and ")
        return item, [option.strip().removeprefix("and ") for option in options]
    return _item(question), []


def _item(sentence: str) -> str:
    """The sentence without the words that only ask, at either end."""
    found = _AROUND_ITEM.fullmatch(sentence)
    return found[1] if found else ""


@per_shop
def _own_categories(shop: Shop) -> list[str]:
    return sorted(shop.tables.products["category"].dropna().unique())


def _like_by_category(shop: Shop, item: str) -> dict[str, list[tuple[Product, float]]]:
    hits, like = product_index(shop).ranked(item), defaultdict(list)
    for product in sorted(hits, key=lambda product: -hits[product].score)[:NEIGHBOURS]:
        like[(product.category or "").casefold()].append((product, hits[product].score))
    return like


def _fits(item: str, options: list[str], like: dict[str, list[tuple[Product, float]]]) -> dict[str, float]:
    """A category fits as well as its name does or, if better, its two likest products."""
    vector, *labels = encoder().sentences([item, *options])
    fits = {}
    for option, label in zip(options, labels, strict=True):
        by_name = float(label @ vector)
        scores = [score for _, score in like[option.casefold()][:2]]
        fits[option] = max(by_name, float(np.mean([*scores, *scores[:1], by_name])))
    return dict(sorted(fits.items(), key=lambda item: -item[1]))
