"""What every setting shares: which products it names, and its answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from tools.desk import Desk
from tools.results import Result
from tools.shop.shop import Shop


@dataclass(frozen=True)
class Settled(Result):
    text: str
    product_skus: list[str]

    writes = True

    def to_markdown(self) -> str:
        return self.text

    def skus(self) -> list[str]:
        return self.product_skus


def settled(shop: Shop, text: str, skus: Iterable[str]) -> Settled:
    """Only the products that are still in the files can be "them" in the next message."""
    return Settled(text, [sku for sku in dict.fromkeys(skus) if sku in shop.catalogue.products])


def named_skus(desk: Desk, references: list[str], may_be_gone: bool = True) -> list[str]:
    """What is kept for a product can still be reached by its SKU after it has left the files."""
    catalogue, gone = desk.shop.catalogue, list[str]()
    if may_be_gone:
        stock = desk.stock()
        kept = {x.subject for x in stock.policy.settings if x.scope == "product"}
        kept |= {x.sku for x in stock.overrides.kept}
        gone = [sku for sku in references if sku in kept and sku not in catalogue.products]
    others = [each for each in references if each not in gone]
    return gone + [product.sku for product in (catalogue.each(others) if others or not gone else [])]
