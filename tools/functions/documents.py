"""The functions that answer by quoting a supplier's documents or a product's description."""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated

from tools.desk import Desk, Skus
from tools.errors import UnclearError
from tools.functions.supplier import Products, Suppliers, suppliers_meant
from tools.results import Citation, Result
from tools.search.answers import on_subject, plain_answer, without_names
from tools.search.documents import Passage, in_context, quotation, supplier_passages, suppliers_in
from tools.search.mentions import mentions
from tools.search.notices import Notices, all_recalls, notices_on, recalls_on
from tools.search.statements import described, likeliest, on_product
from tools.search.topics import topic
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import listed, paragraphs
from tools.text.terms import terms

LEAST_ANSWER_SCORE = 0.38
LONGEST_QUESTION = 1000
MOST_ASKED_ABOUT = 5
SHORT_DESCRIPTION = 350

Question = Annotated[str, "The user's question"]

_ON_RECALLS = re.compile(
    r"(?<!you )(?<!\bi )(?<!n't )(?<!not )\brecall(?:s|ed)?\b|\bwithdrawn\b"
    r"|\b(?:safety|product) (?:notices?|alerts?)\b"
    r"|\b(?:safe|ok|okay|fine|allowed) to sell\b|\b(?:can|may) (?:we|i) still sell\b|\boff sale\b",
    re.IGNORECASE,
)
_ON_SAFETY = re.compile(
    r"\b(?:safe|safety|dangerous|problems?|issues?|wrong|faulty?|notices?)\b", re.IGNORECASE
)
_OF_ANY_RECALL = (
    "active current all file goods list moment open outstanding range show stock lines subject affected"
)


@dataclass(frozen=True)
class Quoted(Result):
    shop: Shop
    passages: list[Passage]

    def to_markdown(self) -> str:
        documents = (list(own) for _, own in groupby(self.passages, lambda p: (p.source, p.supplier_id)))
        return paragraphs(*(paragraphs(self._whose(own[0]), quotation(own)) for own in documents))

    def supplier_ids(self) -> list[str]:
        return list(dict.fromkeys(passage.supplier_id for passage in self.passages if passage.supplier_id))

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]

    def _whose(self, passage: Passage) -> str:
        return f"On **{self.shop.suppliers.label(passage.supplier_id)}**:" if passage.supplier_id else ""


def quoted(shop: Shop, *found: Passage) -> Quoted:
    return Quoted(shop, list(dict.fromkeys(each for passage in found for each in in_context(shop, passage))))


def search_supplier_documents(
    desk: Desk, question: Question, suppliers: Suppliers = None, skus: Products = None
) -> Result:
    """Quote suppliers' contracts, audits and bulletins."""
    shop = desk.shop
    if not (suppliers or skus) and (recalls := every_recall(shop, question)):
        return recalls
    # Each passage says whose it is, so "paint" may mean every paint.
    goods = [] if suppliers else [product for phrase in skus or [] for product in shop.catalogue.some(phrase)]
    meant = suppliers_meant(shop, suppliers, goods) or suppliers_in(question, shop.suppliers)
    query = without_names(question, meant)
    asked = set(terms(query))
    # With no supplier in sight, "how much is delivery?" may well be about the shop's own terms.
    plain = None if meant else plain_answer(shop, question)
    if plain and not plain.supplier_id and not asked & set(terms("supplier vendor")):
        return quoted(shop, plain)
    among = meant or list(shop.suppliers)
    if passages := supplier_passages(shop, query if asked else question, among, LEAST_ANSWER_SCORE):
        return quoted(shop, *passages)
    if passage := on_subject(shop, query, meant):
        return quoted(shop, passage)
    # The shop's policy on a product answers for it, but never stands in for a named supplier's terms.
    if goods and (plain := plain_answer(shop, question)) and not plain.supplier_id:
        return quoted(shop, plain)
    whose = listed([supplier.label for supplier in meant]) or "suppliers"
    raise UnclearError(f"Nothing in the documents on {whose} answers that.")


@dataclass(frozen=True)
class Recalls(Result):
    notices: Notices

    def to_markdown(self) -> str:
        return self.notices.to_markdown() or "I found **no recall** in the shop's documents."

    def skus(self) -> list[str]:
        return list(dict.fromkeys(p.sku for notice in self.notices.found for p in notice.products))

    def citations(self) -> list[Citation]:
        return self.notices.citations()


def every_recall(shop: Shop, question: str) -> Recalls | None:
    """The answer, if the question is only whether anything is recalled."""
    if _ON_RECALLS.search(question) and not topic(_ON_RECALLS.sub("", question), _OF_ANY_RECALL):
        shop.require("documents")
        return Recalls(all_recalls(shop).in_full(shop))
    return None


@dataclass(frozen=True)
class ProductAnswer(Result):
    statements: dict[Product, list[Passage]]
    """What answers for each product. Empty where nothing does, or where its notices are the answer."""
    notices: Notices
    is_on_recalls: bool = False

    def to_markdown(self) -> str:
        return paragraphs(*map(self._on, self.statements), self.notices.to_markdown())

    def skus(self) -> list[str]:
        return [product.sku for product in self.statements]

    def citations(self) -> list[Citation]:
        return [
            each.citation() for own in self.statements.values() for each in own
        ] + self.notices.citations()

    def _on(self, product: Product) -> str:
        if own := self.statements[product]:
            return paragraphs(f"On **{product.label}**:", _quoted(own))
        if not self.is_on_recalls:
            return f"Nothing on file answers that for {product.label}."
        is_recalled = any(each.is_recall and product in each.products for each in self.notices.found)
        return "" if is_recalled else f"I found **no recall** on file that names {product.label}."


def ask_about_product(desk: Desk, skus: Skus, question: Question) -> ProductAnswer:
    """Answer a question on a product's features, uses or safety, from its description and documents."""
    products = desk.shop.catalogue.each(skus)
    if len(products) > MOST_ASKED_ABOUT:
        raise UnclearError(f"Ask about at most {MOST_ASKED_ABOUT} products at a time.")
    question = question[:LONGEST_QUESTION]
    answer = _product_answer(desk.shop, products, question)
    if answer and answer.is_on_recalls:
        return answer
    notices, statements = notices_on(desk.shop, products), {each: described(each) for each in products}
    found = {each: (answer and answer.statements[each]) or likeliest(each, question) for each in products}
    if any(found.values()):
        whole = {each: _with_the_rest(each, own) for each, own in found.items()}
        return ProductAnswer(whole, answer.notices if answer else notices)
    # "What is it for?" asks for the description itself.
    if any(statements.values()) and not topic(question, " ".join(f"{p.name} {p.sku}" for p in products)):
        return ProductAnswer(statements, notices)
    said = (
        paragraphs(f"Nothing on file answers that for {product.label}. Its description says:", _quoted(own))
        if own
        else f"Nothing on file answers that for {product.label}, which has no description."
        for product, own in statements.items()
    )
    raise UnclearError(paragraphs(*said, notices.to_markdown()))


def _with_the_rest(product: Product, found: list[Passage]) -> list[Passage]:
    """A short description follows the statement that answers, in case that is only half of the answer."""
    description, written = described(product), " ".join((product.description or "").split())
    if not found or found[0] not in description or len(written) > SHORT_DESCRIPTION:
        return found
    return list(dict.fromkeys(found + [each for each in description if each.text in written]))


def about_named_products(shop: Shop, question: str) -> ProductAnswer | None:
    """The answer, if the question names a few products and what is on file about them gives one."""
    named = [mention.products for mention in mentions(shop, question[:LONGEST_QUESTION])]
    few = (products for products in named if len(products) <= MOST_ASKED_ABOUT)
    return next(filter(None, (_product_answer(shop, products, question) for products in few)), None)


def _product_answer(shop: Shop, products: list[Product], question: str) -> ProductAnswer | None:
    notices = notices_on(shop, products)
    rest = _ON_SAFETY.sub("", question)
    is_on_safety = rest != question and not topic(rest, " ".join(f"{p.name} {p.sku}" for p in products))
    if _ON_RECALLS.search(question) or (is_on_safety and recalls_on(shop, products)):
        return ProductAnswer({product: [] for product in products}, notices.in_full(shop), is_on_recalls=True)
    statements = {product: on_product(shop, product, question) for product in products}
    said = [each.text for own in statements.values() for each in own]
    others = tuple(each for each in notices.found if each.is_recall or each.quote.text not in said)
    return ProductAnswer(statements, Notices(others)) if said else None


def _quoted(statements: list[Passage]) -> str:
    """Statements from one place share a quotation."""
    parts = []
    for place, own in groupby(statements, lambda each: replace(each, text="")):
        texts = [each.text.removeprefix("- ") for each in own]
        parts.append(replace(place, text="- " + "\n- ".join(texts) if texts[1:] else texts[0]).to_markdown())
    return paragraphs(*parts)
