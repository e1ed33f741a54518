"""The product agent's functions: looking products up, finding them for a need, and what to sell with them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from math import inf
from typing import Annotated

import numpy as np

from tools.desk import Count, Desk, Preferences, Skus, StoreId, Upcs, place
from tools.errors import UnclearError
from tools.facts import Fact, facts_in
from tools.functions.lists import is_in_stock, shelf_cells, shelf_row, shopping_list
from tools.planning.stock import StockLevel
from tools.planning.terms import Policy
from tools.results import Citation, Result, Row
from tools.search.companions import alike, baskets, complements
from tools.search.comparison import PRICE, measures, pros_and_cons, specifications
from tools.search.index import Mask
from tools.search.mentions import Mention, mentions
from tools.search.notices import notices_on, recalls_on
from tools.search.products import Found, product_index
from tools.search.specifications import features, summary
from tools.shop.catalogue import Product
from tools.shop.shop import Shop, per_shop
from tools.text.encoder import encoder
from tools.text.markdown import MOST_ROWS, bullets, escape, listed, number, paragraphs, table

MOST_OFFERED = 3
NOT_CARRIED = "It seems that we don't carry that."
NAME_IT = "No description speaks of that, so try the name of a product."
STILL_INDEXING = "The catalogue is still being indexed, so I searched by words alone."

_BY_PRICE = re.compile(
    r"\b(?:(cheapest|least expensive|lowest priced?)|dearest|most expensive)\b", re.IGNORECASE
)

MOST_SUGGESTED = 4
MOST_ASKED = 5
MOST_DIFFERENCES = 3
HIGHEST_STEP = 4
"""Times the price. Beyond that it is another purchase altogether."""

Reasoned = Iterator[tuple[Product, str]]
"""Products, best first, each with the reason for it in Markdown."""

LONGEST_TEXT, LONGEST_QUESTION = 5000, 1000
MOST_MENTIONS = 25
MOST_CHOICES = 4
MOST_CATEGORIES = 200
NEIGHBOURS = 20
LEAST_FIT, CLEAR_LEAD, LIKE = 0.3, 0.05, 0.5

_LIKE_A_CODE = re.compile(r"\b[A-Z]{2,}(?:-[A-Z\d]+)*-\d[A-Z\d-]*\b|\b\d{8,14}\b")
_OPTIONS = re.compile(
    r"(?:\b(?:as|into|among|between|under)\b|:)([^:]+(?:,| or | and )[^:]+)$", re.IGNORECASE
)
_SEPARATOR = re.compile(r",? or |,|/")
_ASKING = (
    r"\b(?:an?|the|what|which|where|is|are|do|does|should|would|can|could|i|we|you|please|this|it|under|in|"
    r"into|to|of|for|our|new|product|item|belongs?|go(?:es)?|fits?|falls?|put|file|sort|classify|"
    r"categori[sz]e|category|department|section)\b(?!-)|[\s?:,.!“”\"']"
)
_AROUND_ITEM = re.compile(rf"(?:{_ASKING})*+(.*?)(?:{_ASKING})*+", re.IGNORECASE | re.DOTALL)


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


@dataclass(frozen=True)
class Classified(Result):
    item: str
    fits: dict[str, float]
    """By category, best first."""
    like: list[Product]

    def to_markdown(self) -> str:
        like = f" Like it there: {listed([product.label for product in self.like])}." if self.like else ""
        return f"“{escape(self.item)}” belongs in **{escape(next(iter(self.fits)))}**.{like}"

    def rows(self) -> list[Row]:
        return [{"category": category, "fit": round(fit, 2)} for category, fit in self.fits.items()]


def product_classification(
    desk: Desk,
    question: Annotated[str, "The user's question"],
    categories: Annotated[list[str] | None, "Only if the user listed some"] = None,
) -> Classified:
    """Say which category a product belongs in."""
    shop = desk.shop
    item, offered = _item_and_options(question[:LONGEST_QUESTION])
    options = list(dict.fromkeys(filter(str.strip, categories or offered))) or _own_categories(shop)
    if not item or not options:
        raise UnclearError(
            "Name the product and the categories, as in “classify oat milk as dairy or drinks”."
        )
    if len(categories or offered) > MOST_CATEGORIES:
        raise UnclearError(f"Give me at most {MOST_CATEGORIES} categories.")
    known = shop.catalogue.matching(item)
    if len({product.category for product in known}) == 1 and known[0].category in options:
        return Classified(known[0].name if len(known) == 1 else item, {known[0].category: 1}, known[1:3])
    item = known[0].name if len(known) == 1 else item
    like = _like_by_category(shop, item)
    fits = _fits(item, options, like)
    best, *others = fits
    rivals = [other for other in others[:2] if fits[best] - fits[other] < CLEAR_LEAD]
    if fits[best] < LEAST_FIT:
        raise UnclearError(
            f"I'm not sure: none of the categories fits “{escape(item)}” well. The nearest is {escape(best)}."
        )
    if rivals:
        raise UnclearError(
            f"I'm not sure: “{escape(item)}” could go in {escape(listed([best, *rivals], 'or'))}."
        )
    return Classified(item, fits, [product for product, score in like[best.casefold()][:2] if score >= LIKE])


def _item_and_options(question: str) -> tuple[str, list[str]]:
    found = _OPTIONS.search(question.strip(" ?.!"))
    if found and (item := _item(question.strip(" ?.!")[: found.start()])):
        options = _SEPARATOR.split(found[1]) if _SEPARATOR.search(found[1]) else found[1].split(" and ")
        return item, [option.strip().removeprefix("and ") for option in options]
    return _item(question), []


def _item(sentence: str) -> str:
    """The sentence without the words that only ask, at either end."""
    found = _AROUND_ITEM.fullmatch(sentence)
    return found[1] if found else ""


@per_shop
def _own_categories(shop: Shop) -> list[str]:
    return sorted(shop.tables.products["category"].dropna().unique())


def _like_by_category(shop: Shop, item: str) -> dict[str, list[tuple[Product, float]]]:
    hits, like = product_index(shop).ranked(item), defaultdict(list)
    for product in sorted(hits, key=lambda product: -hits[product].score)[:NEIGHBOURS]:
        like[(product.category or "").casefold()].append((product, hits[product].score))
    return like


def _fits(item: str, options: list[str], like: dict[str, list[tuple[Product, float]]]) -> dict[str, float]:
    """A category fits as well as its name does or, if better, its two likest products."""
    vector, *labels = encoder().sentences([item, *options])
    fits = {}
    for option, label in zip(options, labels, strict=True):
        by_name = float(label @ vector)
        scores = [score for _, score in like[option.casefold()][:2]]
        fits[option] = max(by_name, float(np.mean([*scores, *scores[:1], by_name])))
    return dict(sorted(fits.items(), key=lambda item: -item[1]))
