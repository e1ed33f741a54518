"""What to offer instead of a product, along with it, or as a step up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from tools.desk import Desk, Skus, StoreId, place
from tools.errors import UnclearError
from tools.facts import Fact, facts_in
from tools.functions.lists import is_in_stock, shelf_cells, shelf_row
from tools.planning.stock import StockLevel
from tools.results import Result, Row
from tools.search.companions import alike, baskets, complements
from tools.search.comparison import PRICE, measures, pros_and_cons, specifications
from tools.search.notices import recalls_on
from tools.search.products import product_index
from tools.search.specifications import features
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import escape, listed, paragraphs, table

MOST_SUGGESTED = 4
MOST_ASKED = 5
MOST_DIFFERENCES = 3
HIGHEST_STEP = 4
"""Times the price. Beyond that it is another purchase altogether."""

Reasoned = Iterator[tuple[Product, str]]
"""Products, best first, each with the reason for it in Markdown."""


@dataclass(frozen=True)
class Suggested:
    product: Product
    heading: str
    found: list[tuple[StockLevel, str]]


@dataclass(frozen=True)
class Suggestions(Result):
    shop: Shop
    lists: list[Suggested]

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(
            *(
                paragraphs(
                    each.heading,
                    table([shelf_cells(self.shop, level) | {"Why": why} for level, why in each.found]),
                )
                for each in self.lists
            ),
            recalls_on(self.shop, (level.product for x in self.lists for level, _ in x.found)).to_markdown(),
        )

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return list(dict.fromkeys(level.product.sku for each in self.lists for level, _ in each.found))

    def rows(self) -> list[Row]:
        return [
            {"for_sku": each.product.sku} | shelf_row(level) for each in self.lists for level, _ in each.found
        ]

    def facts(self) -> list[Fact]:
        """The products that were asked about have no row, and a comment will compare with them."""
        asked = ({"name": each.product.name, "price": each.product.price} for each in self.lists)
        return [*super().facts(), *(fact for row in asked for fact in facts_in(row))]


def find_substitutes(desk: Desk, skus: Skus, store: StoreId = "") -> Suggestions:
    """In-stock products to offer instead of these."""
    return _suggest(desk, skus, store, _substitutes, "to offer instead of")


def find_goes_with(desk: Desk, skus: Skus, store: StoreId = "") -> Suggestions:
    """Products to sell along with these."""
    return _suggest(desk, skus, store, _companions, "to go with")


def find_step_up(desk: Desk, skus: Skus, store: StoreId = "") -> Suggestions:
    """Dearer products of the same kind, and what more they give."""
    return _suggest(desk, skus, store, _steps_up, "as a step up from")


def _suggest(
    desk: Desk, skus: list[str], store: str, source: Callable[[Shop, Product], Reasoned], role: str
) -> Suggestions:
    shop, stock, where = desk.shop, desk.stock(), desk.store_or_all(store) or desk.home
    if len(products := shop.catalogue.each(skus)) > MOST_ASKED:
        raise UnclearError(f"Ask for suggestions on at most {MOST_ASKED} products at a time.")
    is_counted = not shop.tables.inventory.empty
    here = f"in stock {place(where)}" if is_counted else "in the catalogue"
    lists = []
    for product in products:
        levels = ((stock.level(other, where), why) for other, why in source(shop, product) if other.is_active)
        found = list(
            islice((each for each in levels if is_in_stock(each[0]) or not is_counted), MOST_SUGGESTED)
        )
        heading = f"{here[0].upper()}{here[1:]} {role} **{product.label}**:"
        lists.append(
            Suggested(product, heading if found else f"I found nothing {here} {role} {product.label}.", found)
        )
    if not any(each.found for each in lists):
        raise UnclearError(" ".join(each.heading for each in lists))
    return Suggestions(shop, lists)


def _substitutes(shop: Shop, product: Product) -> Reasoned:
    own = features(product)
    for other in alike(shop, product):
        differences = [
            escape(f"{name.lower()} {feature.text} against {own[name].text}")
            for name, feature in features(other).items()
            if name in own and own[name].text != feature.text
        ]
        yield (
            other,
            "; ".join(filter(None, [_price_gap(shop, product, other), *differences[:MOST_DIFFERENCES]])),
        )


def _steps_up(shop: Shop, product: Product) -> Reasoned:
    if (price := product.price) is None:
        raise UnclearError(f"The files give no price for {product.label}, so I can't tell what is a step up.")
    dearer = [other for other in alike(shop, product) if price < (other.price or 0) <= HIGHEST_STEP * price]
    for other in sorted(dearer, key=lambda other: other.price or 0):
        measured = [m for m in measures(specifications(shop, [product, other])) if m.name != PRICE]
        gains, losses = pros_and_cons(measured, 1)
        gain = f" for {listed(gains[:MOST_DIFFERENCES])}" if gains else ""
        # What costs more and is only worse is no step up.
        if gains or not losses:
            yield other, _price_gap(shop, product, other) + gain


def _companions(shop: Shop, product: Product) -> Reasoned:
    receipts, products = baskets(shop), product_index(shop).products
    found = receipts.companions(shop.catalogue.position[product.sku]) if receipts else []
    for each in found:
        yield products[each.position], f"in {each.together:,} of its {each.baskets:,} baskets"
    if not found:
        yield from complements(shop, product)


def _price_gap(shop: Shop, product: Product, other: Product) -> str:
    if product.price is None or other.price is None:
        return ""
    gap = other.price - product.price
    return f"{shop.money(abs(gap))} {'more' if gap > 0 else 'less'}" if gap else "same price"
