"""The products that a text names."""

import re
from dataclasses import dataclass
from typing import Annotated

from tools.desk import Desk
from tools.errors import UnclearError
from tools.results import Result, Row
from tools.search.mentions import Mention, mentions
from tools.shop.catalogue import Product
from tools.text.markdown import bullets, escape, listed, paragraphs

LONGEST_TEXT = 5000
MOST_MENTIONS = 25
MOST_CHOICES = 4

_LIKE_A_CODE = re.compile(r"\b[A-Z]{2,}(?:-[A-Z\d]+)*-\d[A-Z\d-]*\b|\b\d{8,14}\b")


@dataclass(frozen=True)
class Extracted(Result):
    found: list[Mention]
    unknown_codes: list[str]

    def to_markdown(self) -> str:
        more = len(self.found) - MOST_MENTIONS
        return paragraphs(
            "The text names:",
            bullets(map(self._line, self.found[:MOST_MENTIONS])),
            f"And {more:,} more." if more > 0 else "",
            _not_in_catalogue(self.unknown_codes),
        )

    def skus(self) -> list[str]:
        return [mention.products[0].sku for mention in self.found if not mention.products[1:]]

    def rows(self) -> list[Row]:
        return [
            {"text": mention.text, "sku": product.sku, "name": product.name, "choices": len(mention.products)}
            for mention in self.found
            for product in mention.products
        ]

    @staticmethod
    def _line(mention: Mention) -> str:
        labels = [product.label for product in mention.products[:MOST_CHOICES]]
        rest = [f"{more:,} more"] if (more := len(mention.products) - len(labels)) else []
        meant = f"could be {listed(labels + rest, 'or')}" if labels[1:] else f"is **{labels[0]}**"
        return f"“{escape(mention.text)}” {meant}"


def sku_extraction(desk: Desk, question: Annotated[str, "The text"]) -> Extracted:
    """List the products that a text names or codes."""
    if len(question) > LONGEST_TEXT:
        raise UnclearError(f"Give me at most {LONGEST_TEXT:,} characters at a time.")
    catalogue = desk.shop.catalogue
    found: dict[tuple[Product, ...], Mention] = {}
    for mention in mentions(desk.shop, question):
        found.setdefault(tuple(mention.products), mention)
    unknown = [code for code in dict.fromkeys(_LIKE_A_CODE.findall(question)) if not catalogue.matching(code)]
    if not found:
        raise UnclearError(f"That text names none of our products. {_not_in_catalogue(unknown)}".strip())
    return Extracted(list(found.values()), unknown)


def _not_in_catalogue(codes: list[str]) -> str:
    return f"Not in the catalogue: {escape(listed(codes[:MOST_MENTIONS]))}." if codes else ""
