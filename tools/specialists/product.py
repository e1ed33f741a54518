"""Tools that look products up, or find them from a description."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

from tools.catalogue import Product
from tools.desk import Desk, Preferences, Skus, StoreId, Upcs, place
from tools.errors import UnclearError
from tools.markdown import bullets, escape, listed, number, paragraphs, table
from tools.results import Result
from tools.search import TextIndex
from tools.shop import Shop, per_shop
from tools.stock import StockLevel
from tools.terms import FILLER, terms

MOST_FOUND = 5
LEAST_SCORE = 0.33
"""Below this a product has nothing to do with the request."""
SCORE_BAND = 0.12
"""How far behind the best match another may be and still be shown."""
LONGEST_NAME = 3
KIND_BONUS = 0.25

_PURPOSE = re.compile(r"\b(?:for|to|that|with|which)\b")


@dataclass(frozen=True)
class ProductDetails(Result):
    shop: Shop
    products: list[Product]

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._card, self.products))

    def skus(self) -> list[str]:
        return [product.sku for product in self.products]

    def _card(self, product: Product) -> str:
        facts = {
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
            escape(product.description or ""),
            bullets(f"{name}: {value}" for name, value in facts.items() if value),
        )


def find_product_by_sku(desk: Desk, skus: Skus) -> ProductDetails:
    """Price, description and details of named products."""
    return ProductDetails(desk.shop, desk.shop.catalogue.each(skus))


def find_product_by_upc(desk: Desk, upcs: Upcs) -> ProductDetails:
    """Price, description and details of products, by barcode."""
    return find_product_by_sku(desk, desk.shop.catalogue.each_barcode(upcs))


@dataclass(frozen=True)
class Matches(Result):
    shop: Shop
    found: list[StockLevel]
    total: int
    limits: str

    goes_stale = True

    def to_markdown(self) -> str:
        best = "The best match" if len(self.found) == 1 else "The best matches"
        of = f" of {self.total:,}" if self.total > len(self.found) else ""
        return paragraphs(f"{best}{of}{self.limits}:", shopping_list(self.shop, self.found))

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.found]


def shelf_cells(shop: Shop, level: StockLevel) -> dict[str, str]:
    return {
        "Product": level.product.label + ("" if level.product.is_active else ", discontinued"),
        "Price": shop.money(level.product.price),
        f"On hand {place(level.store)}": number(level.on_hand),
    }


def shopping_list(shop: Shop, levels: list[StockLevel]) -> str:
    return table([shelf_cells(shop, level) | {"Aisle": escape(level.shelf.aisle or "")} for level in levels])


def find_product_details_by_description(
    desk: Desk,
    description: Annotated[str, "What the customer needs, in their words"],
    max_price: Annotated[float | None, "Only if the user gave a limit"] = None,
    brand: Annotated[str, "Only if the user named one"] = "",
    store: StoreId = "",
) -> Matches:
    """Find or recommend products for a need."""
    catalogue, preferred = desk.shop.catalogue, desk.preferences
    limit = preferred.max_price if max_price is None else max_price
    found, are_named = _relevant(desk.shop, description)
    if not found or (not are_named and _is_a_name(description)):
        raise catalogue.offer(
            f"I can't find “{escape(description)}” in the catalogue.", found[:3], "Nearest:"
        )
    budget = "" if limit is None else f" up to {desk.shop.money(limit)}"
    fitting = [
        p for p in found if (limit is None or (p.price is not None and p.price <= limit)) and _is(p, brand)
    ]
    if not fitting:
        kind = f" from {escape(brand)}" if brand else ""
        raise catalogue.offer(
            f"Nothing{kind}{budget} matches “{escape(description)}”.", found[:3], "Nearest:"
        )
    fitting.sort(key=lambda product: (not product.is_active, not _is(product, preferred.brand)))
    if preferred.brand and _is(fitting[0], preferred.brand):
        budget += f", with {escape(preferred.brand)} first as you prefer"
    levels = desk.levels(fitting[:MOST_FOUND], store)
    return Matches(desk.shop, levels, len(fitting) if are_named else len(levels), budget)


def _relevant(shop: Shop, description: str) -> tuple[list[Product], bool]:
    """Return the products that fit, best first, and whether the description is part of their names."""
    if named := shop.catalogue.matching(description):
        return named, True
    products = list(shop.catalogue.products.values())
    kind = _PURPOSE.split(description)[0]
    hits = _index(shop).search(description)
    scores = {products[hit.position]: hit.score + _kind_bonus(products[hit.position], kind) for hit in hits}
    least = max(LEAST_SCORE, max(scores.values(), default=0) - SCORE_BAND)
    return sorted((p for p, score in scores.items() if score >= least), key=lambda p: -scores[p]), False


@per_shop
def _index(shop: Shop) -> TextIndex:
    products = shop.catalogue.products.values()
    return TextIndex(
        [". ".join(filter(None, [p.name, p.category, p.description])) for p in products], shop.indexes
    )


def _kind_bonus(product: Product, kind: str) -> float:
    """In "a drill for shelves", the first words say what kind of thing is wanted."""
    is_of_kind = terms(kind) and set(terms(kind)) <= set(terms(product.name))
    return max(0, KIND_BONUS * (1 - product.words_after(kind) / 2)) if is_of_kind else 0


def _is_a_name(description: str) -> bool:
    """A need may be met by a product of any name, but a chainsaw is not to be answered with a jigsaw."""
    words = description.lower().split()
    return len(words) <= LONGEST_NAME and FILLER.isdisjoint(words)


def _is(product: Product, brand: str) -> bool:
    return set(terms(brand)) <= set(terms(f"{product.brand or ''} {product.name}"))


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
