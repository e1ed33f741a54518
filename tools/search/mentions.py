"""The products that a free text names or codes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tools.search.products import product_index
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.terms import is_like_a_code, is_measure, terms

LONGEST_NAME = 8
SHORTEST_NUMERIC_CODE = 4
"""A shorter number is more likely a quantity than a SKU."""

_BREAK = re.compile(r"[\n;:!?()\"“”]|[.,](?!\d)|(?<!\d),| (?:and|or|with|plus|then) ", re.IGNORECASE)


@dataclass(frozen=True)
class Mention:
    text: str
    products: list[Product]
    """Every product that it could mean."""
    is_sure: bool
    """One word alone, such as "tap", is surely a product only where it is a whole item of a list."""


def mentions(shop: Shop, text: str) -> Iterator[Mention]:
    catalogue = shop.catalogue
    for clause in _BREAK.split(text):
        words, found = [word for word in clause.split() if word not in ("-", "*")], []
        end = len(words)
        # A name ends in its noun, so the longest is found by reading backwards.
        while end:
            length, products = _longest_name(shop, words[max(0, end - LONGEST_NAME) : end])
            phrase = " ".join(words[end - length : end])
            if products:
                is_whole = (length > 1 or terms(phrase) == terms(clause)) and not catalogue.group(phrase)
                found.append(Mention(phrase, products, is_whole or bool(catalogue.with_code(phrase))))
            end -= length
        yield from reversed(found)


def _longest_name(shop: Shop, words: list[str]) -> tuple[int, list[Product]]:
    """How many of the last words make a name, and the products that it fits."""
    catalogue, last = shop.catalogue, words[-1]
    if is_like_a_code(last, SHORTEST_NUMERIC_CODE) and (skus := catalogue.with_code(last)):
        return 1, [catalogue[sku] for sku in skus]
    # A small word ends a name only as a unit, as in "12 in".
    if not terms(last) and not (words[1:] and words[-2][-1].isdigit()):
        return 1, []
    for start in range(len(words)):
        phrase = " ".join(words[start:])
        nouns = [term for term in terms(phrase) if not is_measure(term)]
        if nouns and terms(words[start]) and (products := catalogue.matching(phrase)):
            own = products if catalogue.group(phrase) else product_index(shop).own_kind(phrase, products)
            if own or nouns[1:]:
                return len(words) - start, own or products
    return 1, []
