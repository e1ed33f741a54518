"""Looking a product up."""

from dataclasses import asdict, dataclass

from tools.desk import Desk, Skus, Upcs
from tools.planning.terms import Policy
from tools.results import Citation, Result, Row
from tools.search.notices import notices_on
from tools.search.specifications import features, summary
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import bullets, escape, number, paragraphs


@dataclass(frozen=True)
class ProductDetails(Result):
    shop: Shop
    products: list[Product]
    policy: Policy

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._card, self.products))

    def citations(self) -> list[Citation]:
        return notices_on(self.shop, self.products).citations()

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
            notices_on(self.shop, [product]).to_markdown(),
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
