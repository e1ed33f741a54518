"""Tools that look named products up, and remember what a customer prefers."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated

from tools.catalogue import Product
from tools.desk import Desk, Preferences, Skus, Upcs
from tools.errors import UnclearError
from tools.features import features, summary
from tools.markdown import bullets, escape, listed, number, paragraphs
from tools.policy import Policy
from tools.results import Result, Row
from tools.shop import Shop


@dataclass(frozen=True)
class ProductDetails(Result):
    shop: Shop
    products: list[Product]
    policy: Policy

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._card, self.products))

    def skus(self) -> list[str]:
        return [product.sku for product in self.products]

    def rows(self) -> list[Row]:
        return [asdict(p) | {name: f.text for name, f in features(p).items()} for p in self.products]

    def _card(self, product: Product) -> str:
        facts = {
            **{escape(name): escape(feature.text) for name, feature in features(product).items()},
            "Brand": escape(product.brand or ""),
            "Category": escape(product.category or ""),
            "Barcode": escape(product.upc or ""),
            "Supplier": product.supplier_id and self.shop.suppliers.label(product.supplier_id),
            "Cost": product.cost and self.shop.money(product.cost),
            "Pack size": product.pack_size and number(product.pack_size),
            "Minimum order": product.min_order_qty and number(product.min_order_qty),
        }
        status = "" if product.is_active else " It is discontinued."
        return paragraphs(
            f"{product.label}: **price {self.shop.money(product.price)}**.{status}",
            escape(summary(product)),
            bullets(f"{name}: {value}" for name, value in facts.items() if value),
            self.policy.described("product", product.sku),
        )


def find_product_by_sku(desk: Desk, skus: Skus) -> ProductDetails:
    """Price, description and details of named products."""
    return ProductDetails(desk.shop, desk.shop.catalogue.each(skus), desk.stock().policy)


def find_product_by_upc(desk: Desk, upcs: Upcs) -> ProductDetails:
    """Price, description and details of products, by barcode."""
    return find_product_by_sku(desk, desk.shop.catalogue.each_barcode(upcs))


@dataclass(frozen=True)
class Noted(Result):
    shop: Shop
    preferences: Preferences

    def to_markdown(self) -> str:
        budget, brand = self.preferences.max_price, self.preferences.brand
        promises = [
            f"keep to {self.shop.money(budget)} or less" if budget is not None else "",
            f"put {escape(brand)} first" if brand else "",
        ]
        return f"Noted. In this conversation my suggestions will {listed(list(filter(None, promises)))}."


def note_preferences(
    desk: Desk,
    max_price: Annotated[float | None, "The user's budget"] = None,
    brand: Annotated[str, "The brand they prefer"] = "",
) -> Noted:
    """Remember a budget or a preferred brand for later recommendations."""
    if max_price is None and not brand:
        raise UnclearError("I can remember a budget, or a brand that the shop carries. Which is it?")
    noted = desk.preferences if max_price is None else replace(desk.preferences, max_price=max_price)
    return Noted(desk.shop, replace(noted, brand=brand or noted.brand))
