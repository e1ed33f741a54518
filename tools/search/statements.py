"""What a product's description, and the documents that name it, say in answer to a question."""

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

from tools.search.documents import Passage, passages
from tools.search.notices import named_in
from tools.search.quantities import amounts_asked, gives_amount
from tools.search.specifications import features, summary
from tools.search.topics import MOST_WORDS, SOME_WORDS, spoken_of, topic
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.encoder import encoder
from tools.text.terms import stem, terms

A_PARAPHRASE = 0.28
"""How alike a question and a clause of a description must be. Facts that it lacks reached 0.23."""
MOST_STATEMENTS = 2
CATALOGUE = "the catalogue"

_STATED_OR_UNKNOWN = frozenset(
    terms("warranty guarantee guaranteed country origin cable cord delivery return expiry charge dishwasher")
)
"""Facts that no other will do for: the hours that a flask stays hot are not how long its warranty is."""
_CLAUSE_END = re.compile(r"[,;] | (?:that|for|with) ")


def on_product(shop: Shop, product: Product, question: str) -> list[Passage]:
    """What the description, or else a document, says of the product in answer. It may be nothing."""
    names = f"{product.name} {product.sku} {product.brand or ''}"
    if not (asked := topic(question, names)):
        return []
    for statements in (described(product), _documented(shop, product)):
        strengths = {each: spoken_of(asked, _said(each), each.source == CATALOGUE) for each in statements}
        fits = {each: mean(own) for each, own in strengths.items() if mean(map(bool, own)) >= MOST_WORDS}
        if best := [each for each, fit in fits.items() if fit == max(fits.values())]:
            wanted, *vectors = encoder().sentences([question, *(each.text for each in best)])
            likeness = {each: float(vector @ wanted) for each, vector in zip(best, vectors, strict=True)}
            return sorted(best, key=lambda each: -likeness[each])[:MOST_STATEMENTS]
    return []


def likeliest(product: Product, question: str) -> list[Passage]:
    """The statements of a description that answer a question in other words than its own."""
    asked = topic(question, f"{product.name} {product.sku} {product.brand or ''}")
    facts = [word for word in asked if stem(word) in _STATED_OR_UNKNOWN]

    def fit(text: str) -> float:
        if not all(spoken_of(facts, text)):
            return 0
        if gives_amount(question, text):
            return 2 + sum(spoken_of(asked, text))
        if asked and mean(map(bool, held := spoken_of(asked, text))) >= SOME_WORDS:
            return 1 + mean(held)
        if not asked or amounts_asked(question):
            return 0
        wanted, *clauses = encoder().sentences([question, *_CLAUSE_END.split(text)])
        likeness = max(float(clause @ wanted) for clause in clauses)
        return likeness if likeness >= A_PARAPHRASE else 0

    fits = {statement: fit(statement.text) for statement in described(product)}
    return [each for each, own in fits.items() if 0 < own == max(fits.values())][:MOST_STATEMENTS]


def described(product: Product) -> list[Passage]:
    """Each sentence of a product's description, and each specification that is not in one."""
    prose = Passage(CATALOGUE, product.name, product.sku, summary(product), None)
    stated = [f"{name}: {feature.text}" for name, feature in features(product).items()]
    return [replace(prose, text=text) for text in [*prose.sentences(), *stated]]


def _said(statement: Passage) -> str:
    return statement.text if statement.source == CATALOGUE else f"{statement.section} {statement.text}"


def _documented(shop: Shop, product: Product) -> Iterator[Passage]:
    """The sentences that name the product or its brand, or that stand under a title that names it."""
    brand, own = set(terms(product.brand or "")), set(terms(f"{product.name} {product.sku}"))

    def is_about(text: str, passage: Passage) -> bool:
        if own.isdisjoint(terms(text)):
            return False
        named = named_in(shop, text, passage.supplier_id)
        return product in named if named else bool(brand) and brand <= set(terms(text))

    for passage in passages(shop):
        if passage.supplier_id in (None, product.supplier_id) and not passage.is_shopping_list:
            is_titled = is_about(f"{passage.title}; {passage.section}", passage)
            texts = (text for text in passage.sentences() if is_titled or is_about(text, passage))
            yield from (replace(passage, text=text) for text in texts)
