"""What each of a few products has over the others, and how well each meets a stated need."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tools.search.specifications import Feature, contents, direction, features, in_name
from tools.search.words import WordIndex
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.encoder import encoder
from tools.text.markdown import escape
from tools.text.terms import stem, terms

PRICE, UNIT_PRICE = "Price", "Unit price"
CLEAR_GAP = 0.2
"""The gap in similarity at which a product's description counts as no fit beside the best."""

_NEED = re.compile(r"\b(?:for|if|when|(?:needs?|wants?)(?: to)?|to use)\b([^,.;:?!]+)", re.IGNORECASE)
_NO_NEED = frozenset(
    terms(
        "against best better between buy choose compare comparison cons customer difference good he know "
        "more most need pick pros recommend she side tell use versus vs want"
    )
)
_WISHES = {
    r"cheap(?:er|est)?|budget|affordable": [PRICE],
    r"value|economical|for the money": [UNIT_PRICE, PRICE],
    r"light(?:er|est|weight)|portable": ["Weight"],
    r"quiet(?:er|est)?": ["Noise"],
    r"powerful|strong(?:er|est)|heavy[ -]duty": ["Torque", "Power", "Voltage", "Strength", "Load"],
    r"bright(?:er|est)": ["Brightness"],
    r"lasts? longe(?:r|st)": ["Battery life", "Runtime", "Battery capacity"],
}


@dataclass(frozen=True)
class Measure:
    """A figure that at least two of the products have, and that is better higher or better lower."""

    name: str
    values: list[Feature | None]
    merits: list[float | None]
    """Each product's figure as a share of the best: 1 for the best, and None where it is unknown."""

    def describe(self, at: int, is_best: bool) -> str:
        is_high = is_best == (direction(self.name) > 0)
        value = self.values[at]
        ending = "est" if len(self.merits) - self.merits.count(None) > 2 else "er"
        return escape(f"{'high' if is_high else 'low'}{ending} {self.name.lower()} ({value and value.text})")


@dataclass(frozen=True)
class Verdict:
    need: str
    scores: list[int]
    """Out of 100."""
    reasons: list[list[str]]


def specifications(shop: Shop, products: Sequence[Product]) -> dict[str, list[Feature | None]]:
    """Each product's price, unit price and features, aligned by name."""
    sheets = [_prices(shop, product) | features(product) for product in products]
    names = dict.fromkeys(name for sheet in sheets for name in sheet)
    # A figure that one description calls by another name is still known from the product's own.
    sheets = [in_name(product) | sheet for product, sheet in zip(products, sheets, strict=True)]
    aligned = {name: [sheet.get(name) for sheet in sheets] for name in names}
    # A price per litre says nothing beside a price per kilo, or beside none.
    if not _are_comparable(aligned.get(UNIT_PRICE, [])):
        aligned.pop(UNIT_PRICE, None)
    return aligned


def measures(aligned: dict[str, list[Feature | None]]) -> list[Measure]:
    found = []
    for name, values in aligned.items():
        if (sign := -1 if name in (PRICE, UNIT_PRICE) else direction(name)) and _are_comparable(values):
            amounts = [value.amount**sign if value and value.amount else None for value in values]
            best = max(filter(None, amounts))
            found.append(Measure(name, values, [amount and round(amount / best, 6) for amount in amounts]))
    return found


def pros_and_cons(measured: list[Measure], at: int) -> tuple[list[str], list[str]]:
    pros, cons = [], []
    for measure in measured:
        worst = min(filter(None, measure.merits))
        if worst < 1 and measure.merits[at] == 1:
            pros.append(measure.describe(at, is_best=True))
        elif worst < 1 and measure.merits[at] == worst:
            cons.append(measure.describe(at, is_best=False))
    return pros, cons


def verdict(question: str, products: Sequence[Product], measured: list[Measure]) -> Verdict | None:
    """Score the products for the need that the question states, if it states one."""
    names = {term for product in products for term in terms(f"{product.name} {product.sku}")}
    said = " ".join(word for word in question.split() if not names.issuperset(terms(word) or ["?"]))
    wished = dict(_wished(said, measured))
    covered = names | _NO_NEED | {term for wish in wished for term in terms(wish)}
    purposes = [text.strip() for text in _NEED.findall(question) if set(terms(text)) - covered]
    if not (wished or purposes):
        return None
    parts = [[merit or 0 for merit in measure.merits] for measure in wished.values()]
    reasons = [
        [m.describe(at, is_best=True) for m in wished.values() if m.merits[at] == 1]
        for at in range(len(products))
    ]
    if purposes:
        parts.append(_suitability(" ".join(purposes), products, reasons))
    need = ", ".join([*purposes, *(wish for wish in wished if wish not in " ".join(purposes))])
    return Verdict(need, np.rint(100 * np.mean(parts, axis=0)).astype(int).tolist(), reasons)


def _wished(said: str, measured: list[Measure]) -> Iterator[tuple[str, Measure]]:
    by_name = {measure.name: measure for measure in measured}
    for pattern, names in _WISHES.items():
        found = re.search(rf"\b(?:{pattern})\b", said, re.IGNORECASE)
        if found and (name := next((name for name in names if name in by_name), None)):
            yield found[0], by_name[name]
    for measure in measured:
        if measure.name not in (PRICE, UNIT_PRICE) and terms(measure.name)[0] in terms(said):
            yield measure.name.lower(), measure


def _suitability(purpose: str, products: Sequence[Product], reasons: list[list[str]]) -> list[float]:
    """Half for the purpose's words that a product's text has, and half for nearness in meaning."""
    names, descriptions = [p.name for p in products], [p.description or "" for p in products]
    wanted, *own = encoder().sentences([purpose, *map(". ".join, zip(names, descriptions, strict=True))])
    similarities = np.array(own) @ wanted
    nearness = np.clip(1 - (similarities.max() - similarities) / CLEAR_GAP, 0, 1)
    read = [word for word in WordIndex(names, descriptions).read(purpose) if stem(word.text) not in _NO_NEED]
    has = np.array([(word.strength > 0) & (not word.is_guess) for word in read]).reshape(-1, len(products))
    for word, holders in zip(read, has, strict=True):
        for at in np.flatnonzero(holders) if not holders.all() else ():
            reasons[at].append(f"its details mention “{escape(word.text)}”")
    scores: list[float] = ((nearness + has.sum(axis=0) / max(1, len(read))) / 2).tolist()
    return scores


def _prices(shop: Shop, product: Product) -> dict[str, Feature]:
    if product.price is None:
        return {}
    prices = {PRICE: Feature(shop.money(product.price), product.price)}
    if held := contents(product):
        each, unit = product.price / held[0], held[1]
        # A screw costs a few hundredths, which two decimals cannot tell apart.
        text = (
            f"{shop.money(100 * each)} per 100"
            if unit == "piece" and each < 1
            else f"{shop.money(each)} per {unit}"
        )
        prices[UNIT_PRICE] = Feature(text, each, unit)
    return prices


def _are_comparable(values: list[Feature | None]) -> bool:
    dimensions = [value.dimension for value in values if value and value.amount and value.amount > 0]
    return len(dimensions) > 1 and len(set(dimensions)) == 1
