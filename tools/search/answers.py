"""Whether the passage nearest to a question answers it, or is only the nearest."""

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

from tools.search.documents import SCORE_BAND, Passage, is_how_to, library, passages, suppliers_in
from tools.search.index import Hit
from tools.search.notices import named_in
from tools.search.specifications import features, summary
from tools.search.topics import spoken_of, topic
from tools.shop.catalogue import Product
from tools.shop.directory import Supplier
from tools.shop.shop import Shop
from tools.text.encoder import encoder
from tools.text.terms import stem, terms, words

LEAST_SCORE, LEAST_SIMILARITY = 0.45, 0.38
WITH_EVERY_WORD, WITH_MOST_WORDS = 0.41, 0.48
"""The similarity that a short question needs, by how many of its words the document speaks of."""
PLAIN, PLAIN_WITH_MOST_WORDS = 0.5, 0.6
"""The same, where it is not known that documents were asked about."""
FOR_A_NAMED_SUPPLIER = 0.2
"""How much less will do among one supplier's few passages."""
OFF_THE_TITLE = 0.52
"""The similarity that a guide needs if its title is about something else: pipes, in readying a house."""
MOST_WORDS = 2 / 3
SHORT_QUESTION = 3
MOST_WEIGHED, MOST_STATEMENTS = 3, 2
CATALOGUE = "the catalogue"

_JOB = re.compile(r"^\w+ing\b")
_LINK = "is|in|are|has|on|of|to|for|with|and|that|from"
_OBJECT = re.compile(rf"\b(?:an?|the|my|our|his|her|their) ((?:(?!(?:{_LINK})\b)\w+\b ?){{1,3}})")


def from_guides(shop: Shop, question: str) -> tuple[Passage | None, bool]:
    """The nearest passage of the shop's own documents, if any is near, and whether it answers."""
    found = library(shop).search(question, [None])
    if not found or found[0][1].score < LEAST_SCORE:
        return None, False
    passage, hit = found[0]
    asked = topic(question)
    if _is_another_job(shop, question, passage, hit):
        return passage, False
    if len(terms(question)) > SHORT_QUESTION:
        return passage, hit.similarity >= LEAST_SIMILARITY
    share = _share(shop, asked, passage, _whole(shop, passage))
    return passage, hit.similarity >= (WITH_EVERY_WORD if share == 1 else WITH_MOST_WORDS)


def plain_answer(shop: Shop, question: str) -> Passage | None:
    """The one passage, of any document, that leaves no doubt."""
    if not passages(shop):
        return None
    named = suppliers_in(question, shop.suppliers)
    owners: list[str | None] = [each.id for each in named] or [None, *(each.id for each in shop.suppliers)]
    query = without_names(question, named) if named else question
    asked, answering = topic(query), []
    found = [each for each in library(shop).search(query, owners) if not each[0].is_contact]
    own = [each for each in found if not each[0].supplier_id][:1]
    for passage, hit in dict(found[:MOST_WEIGHED] + own).items() if asked else ():
        share = _share(shop, asked, passage, f"{passage.title} {passage.section} {passage.text}")
        least = (PLAIN if share == 1 else PLAIN_WITH_MOST_WORDS) - FOR_A_NAMED_SUPPLIER * bool(named)
        if (
            share >= MOST_WORDS
            and hit.similarity >= least
            and not _is_another_job(shop, question, passage, hit)
        ):
            answering.append((passage, hit))
    if not answering:
        return None
    best, hit = answering[0]
    # Every supplier has payment terms, so a question that names none has no one answer among them.
    close = {each.supplier_id for each, other in found if other.score >= hit.score - SCORE_BAND}
    if best.supplier_id and len(close) > 1:
        return next((passage for passage, _ in answering if not passage.supplier_id), None)
    return best


def without_names(question: str, suppliers: list[Supplier]) -> str:
    """A supplier's name picks the documents. Neither it nor a word for them says which passage is wanted."""
    names = {*terms("agreement contract terms"), *(term for each in suppliers for term in terms(each.name))}
    return " ".join(word for word in question.split() if not names & {stem(w) for w in words(word)})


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


def _is_guide(passage: Passage) -> bool:
    is_titled = is_how_to(passage.title) or _JOB.match(passage.title)
    return not passage.supplier_id and bool(is_titled) and "polic" not in passage.title.lower()


def _is_another_job(shop: Shop, question: str, passage: Passage, hit: Hit) -> bool:
    """How to unclog a toilet is not how to unclog a sink, nor how to fix a toilet that runs."""
    if not _is_guide(passage):
        return False
    whole, asked = _whole(shop, passage), topic(question)
    is_on_subject = any(spoken_of(topic(passage.title)[-1:], question))
    if len(asked) < SHORT_QUESTION and not all(spoken_of(asked, whole)):
        return not is_on_subject or hit.similarity < OFF_THE_TITLE
    things = [own[-1:] for phrase in _OBJECT.findall(question.lower()) if (own := topic(phrase))]
    if is_on_subject or not things or any(any(spoken_of(thing, passage.title)) for thing in things):
        return False
    is_short = len(asked) <= SHORT_QUESTION
    # A story mentions much that no guide would.
    is_there = (all if is_short else any)(any(spoken_of(thing, whole)) for thing in things)
    return not is_there or (is_short and hit.similarity < OFF_THE_TITLE)


def _share(shop: Shop, asked: list[str], passage: Passage, text: str) -> float:
    """How much of a question the text speaks of. A policy need not name each product that it covers."""
    is_policy = not (passage.supplier_id or _is_guide(passage))
    held = [
        bool(strength)
        for word, strength in zip(asked, spoken_of(asked, text), strict=True)
        if strength or not (is_policy and shop.catalogue.names.containing(word))
    ]
    return mean(held) if held else 0


def _whole(shop: Shop, passage: Passage) -> str:
    own = (each for each in passages(shop) if each.source == passage.source)
    return " ".join([passage.title, *(f"{each.section} {each.text}" for each in own)])
