"""The functions that quote the shop's documents."""

from dataclasses import dataclass
from typing import Annotated

from tools.desk import Desk
from tools.errors import UnclearError
from tools.functions.supplier import Products, Suppliers, suppliers_meant
from tools.results import Citation, Result
from tools.search.documents import Passage, library, named_in, supplier_passages
from tools.shop.shop import Shop
from tools.text.markdown import listed, paragraphs
from tools.text.terms import stem, terms, words

LEAST_ANSWER_SCORE = 0.38
MOST_PASSAGES = 2
SHORT_QUESTION = 2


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
    if passages := supplier_passages(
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
