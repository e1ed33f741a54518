"""Finding products for a need, within the budget and brand that a customer prefers."""

import re
from dataclasses import dataclass, replace
from math import inf
from typing import Annotated

import numpy as np

from tools.desk import Count, Desk, Preferences, StoreId, place
from tools.errors import UnclearError
from tools.functions.lists import is_in_stock, shelf_row, shopping_list
from tools.planning.stock import StockLevel
from tools.results import Result, Row
from tools.search.index import Mask
from tools.search.notices import recalls_on
from tools.search.products import Found, product_index
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import MOST_ROWS, escape, listed, paragraphs

MOST_OFFERED = 3
NOT_CARRIED = "It seems that we don't carry that."
NAME_IT = "No description speaks of that, so try the name of a product."
STILL_INDEXING = "The catalogue is still being indexed, so I searched by words alone."

_BY_PRICE = re.compile(
    r"\b(?:(cheapest|least expensive|lowest priced?)|dearest|most expensive)\b", re.IGNORECASE
)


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


@dataclass(frozen=True)
class Matches(Result):
    shop: Shop
    heading: str
    found: list[StockLevel]
    count: int
    note: str

    goes_stale = True

    def to_markdown(self) -> str:
        shown = self.found[: self.count]
        recalls = recalls_on(self.shop, (level.product for level in shown)).to_markdown()
        return paragraphs(self.heading, shopping_list(self.shop, shown, len(self.found)), recalls, self.note)

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.found[: self.count]]

    def rows(self) -> list[Row]:
        return list(map(shelf_row, self.found))


def find_product_details_by_description(
    desk: Desk,
    description: Annotated[str, "What the customer needs, in their words"],
    max_price: Annotated[float | None, "Only if the user gave a limit"] = None,
    brand: Annotated[str, "Only if the user named one"] = "",
    store: StoreId = "",
    min_price: Annotated[float | None, "Only if the user gave one"] = None,
    category: Annotated[str, "Only if the user named one"] = "",
    in_stock: Annotated[bool, "Only what is in stock"] = False,
    count: Count = 5,
) -> Matches:
    """Find or recommend products for a need."""
    shop, index = desk.shop, product_index(desk.shop)
    limit = desk.preferences.max_price if max_price is None else max_price
    allowed, limits = _filters(shop, min_price, limit, brand, category)
    by_price, wanted = _BY_PRICE.search(description), _BY_PRICE.sub("", description).strip()
    if not (wanted or limits or by_price):
        raise UnclearError("What are you looking for? Name it, or say what it is for.")
    found = index.find(wanted, allowed) if wanted else Found(index.products)
    note = "" if index.texts.meaning.wait_if_brief() else STILL_INDEXING
    if not (found.fitting or found.related):
        # That a need found nothing does not show that nothing would meet it.
        verdict = NAME_IT if found.is_need else NOT_CARRIED
        trouble = f"I can't find “{escape(wanted)}” in the catalogue. {note or verdict}"
        nearest = [product for product in found.nearest if allowed[shop.catalogue.position[product.sku]]]
        raise shop.catalogue.offer(trouble, nearest[:MOST_OFFERED], "Nearest:")

    def kept(products: list[Product]) -> list[StockLevel]:
        passing = [product for product in products if allowed[shop.catalogue.position[product.sku]]]
        levels = desk.levels(_ordered(desk, passing, by_price), store)
        return list(filter(is_in_stock, levels)) if in_stock else levels

    if in_stock:
        shop.require("inventory")
        limits += f" in stock {place(desk.store_or_all(store) or desk.home)}"
    fitting, related = kept(found.fitting), kept(found.related)
    if not (levels := fitting + related):
        nearest = [*found.fitting, *found.related][:MOST_OFFERED]
        raise shop.catalogue.offer(f"Nothing{limits} matches “{escape(description)}”.", nearest, "Nearest:")
    if not fitting:
        heading = f"Nothing{limits} is exactly “{escape(wanted)}”. The closest:"
    elif by_price:
        # A category holds more than its name says: the cheapest thing in Paint may be a brush.
        within = f" in {escape(group.name)}" if (group := shop.catalogue.group(wanted)) else ""
        levels, heading = fitting, f"The {escape(by_price[0].lower())} first{within}{limits}:"
    else:
        heading = (
            f"The best match{'es' if levels[1:] else ''}{limits}{_as_preferred(desk, levels[0].product)}:"
        )
    return Matches(shop, heading, levels, min(max(count, 1), MOST_ROWS), note)


def _as_preferred(desk: Desk, first: Product) -> str:
    brand = desk.preferences.brand
    return f", with {escape(brand)} first as you prefer" if _is_from(first, brand) else ""


def _filters(
    shop: Shop, least: float | None, most: float | None, brand: str, category: str
) -> tuple[Mask, str]:
    """Which products pass, and the words that say so. An unknown price passes no limit."""
    prices = shop.tables.products["price"].to_numpy()
    allowed, limits = np.ones(len(prices), bool), ""
    if brand:
        allowed &= product_index(shop).mask(shop.catalogue.names.containing(brand))
        limits += f" from {escape(brand)}"
    if category:
        if not (group := shop.catalogue.group(category)):
            raise UnclearError(f"The catalogue has no category called “{escape(category)}”.")
        allowed &= product_index(shop).mask(group.skus)
        limits += f" in {escape(group.name)}"
    if least is not None:
        allowed &= prices >= least
        limits += f" at {shop.money(least)} or more"
    if most is not None:
        allowed &= prices <= most
        limits += f" up to {shop.money(most)}"
    return allowed, limits


def _ordered(desk: Desk, products: list[Product], by_price: re.Match[str] | None) -> list[Product]:
    if by_price:
        sign = 1 if by_price[1] else -1
        return sorted(products, key=lambda p: (not p.is_active, inf if p.price is None else sign * p.price))
    return sorted(products, key=lambda p: (not p.is_active, not _is_from(p, desk.preferences.brand)))


def _is_from(product: Product, brand: str) -> bool:
    return bool(brand) and brand.casefold() in (product.brand or product.name).casefold()
