"""The tool that quotes suppliers' contracts, audits and bulletins."""

from dataclasses import dataclass
from typing import Annotated

from tools.catalogue import Product
from tools.desk import Desk
from tools.directory import Supplier
from tools.errors import UnclearError
from tools.library import Passage, library, named_in
from tools.markdown import listed, paragraphs
from tools.results import Citation, Result
from tools.shop import Shop
from tools.terms import stem, terms, words

RISK_QUERY = "risk of delays, shortages, closure, recall or financial trouble"
LEAST_RISK_SCORE = 0.25
LEAST_ANSWER_SCORE = 0.38
SCORE_BAND = 0.08
MOST_PASSAGES = 2
SHORT_QUESTION = 2

Products = Annotated[list[str] | None, "Products, to ask about whoever supplies them"]
Suppliers = Annotated[list[str] | None, "Supplier names"]


@dataclass(frozen=True)
class SupplierPassages(Result):
    shop: Shop
    passages: list[Passage]

    def to_markdown(self) -> str:
        label = self.shop.suppliers.label
        return paragraphs(*(f"On **{label(p.supplier_id)}**:\n\n{p.to_markdown()}" for p in self.passages))

    def supplier_ids(self) -> list[str]:
        return list(dict.fromkeys(passage.supplier_id for passage in self.passages if passage.supplier_id))

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]


def search_supplier_documents(
    desk: Desk,
    question: Annotated[str, "The user's question"],
    suppliers: Suppliers = None,
    skus: Products = None,
) -> SupplierPassages:
    """Quote suppliers' contracts, audits and bulletins."""
    shop = desk.shop
    # Each passage says whose it is, so "paint" may mean every paint.
    goods = [] if suppliers else [product for phrase in skus or [] for product in shop.catalogue.some(phrase)]
    meant = suppliers_meant(shop, suppliers, goods) or named_in(question, shop.suppliers)
    # The supplier's name picks the documents. Neither it nor a word for them says which passage is wanted.
    names = {*terms("agreement contract terms"), *(term for each in meant for term in terms(each.name))}
    topic = " ".join(word for word in question.split() if not names & {stem(w) for w in words(word)})
    asked = set(terms(topic))
    if passages := _best(
        shop, topic if terms(topic) else question, meant or list(shop.suppliers), LEAST_ANSWER_SCORE
    ):
        return SupplierPassages(shop, passages)
    # "What did the audit find?" names a document, and any of its passages will do.
    titled = [
        hit
        for hit in library(shop).search(topic, [each.id for each in meant])
        if asked & set(terms(hit[0].title))
    ]
    if titled and len(asked) <= SHORT_QUESTION:
        return SupplierPassages(shop, [passage for passage, _ in titled[:MOST_PASSAGES]])
    whose = listed([supplier.label for supplier in meant]) or "suppliers"
    raise UnclearError(f"Nothing in the documents on {whose} answers that.")


def _best(shop: Shop, query: str, suppliers: list[Supplier], least_score: float) -> list[Passage]:
    hits = library(shop).search(query, [supplier.id for supplier in suppliers])
    # Chat never shows contact details, and without them such a section says nothing.
    found = [each for each in hits if terms(each[0].section) != ["contact"]][:MOST_PASSAGES]
    return [
        passage for passage, hit in found if hit.score >= max(least_score, found[0][1].score - SCORE_BAND)
    ]


def risk_passages(shop: Shop, supplier: Supplier) -> list[Passage]:
    """What a supplier's documents say that bears on its risk."""
    return [] if shop.tables.documents.empty else _best(shop, RISK_QUERY, [supplier], LEAST_RISK_SCORE)


def suppliers_meant(shop: Shop, names: list[str] | None, products: list[Product]) -> list[Supplier]:
    shop.require("suppliers")
    if orphans := [product.label for product in products if not product.supplier_id]:
        raise UnclearError(f"The files name no supplier for {listed(orphans)}.")
    named = [shop.suppliers.one(name) for name in names or []]
    supplying = [shop.suppliers[product.supplier_id] for product in products if product.supplier_id]
    return list(dict.fromkeys(named + supplying))
