"""Whether a language model's prose says only what the tools' results support."""

import re

from team.core.turn import Turn
from tools.catalogue import Product
from tools.terms import terms

_FIGURE = re.compile(r"(?<![\w.])([$£€]?)(\d[\d,]*(?:\.\d+)?)\s?(%|[a-zA-Z]*)")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+|,? (?:while|whereas|but|compared to|than) ")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][\w-]+")
_MEASURES = {
    "price": r"cost|price|[$£€]",
    "on hand": r"on hand|in stock|available",
    "on order": r"on order",
}
_CHEAPER = (
    r"cheap|(?:less|least) expensive|lowe(?:r|st) price|affordable|economical|cost-effective|costs? less"
)
_DEARER = r"deare(?:r|st)|prici(?:er|est)|(?:more|most) expensive|highe(?:r|st) price|costs? more"
_CLAIMS_AN_ORDER = re.compile(r"\b(?:approved|placed|ordered|purchased|sent)\b", re.IGNORECASE)


def unsupported(prose: str, facts: str, turn: Turn) -> str:
    """Return why the prose cannot be shown, or nothing if it can."""
    catalogue = turn.desk.shop.catalogue
    products = [catalogue[s] for result in turn.results() for s in result.skus() if s in catalogue.products]
    known = set(terms(f"{facts} {turn.message}"))
    if any(not known.issuperset(terms(name)) for name in _CAPITALISED.findall(prose)):
        return "it used a name that is not in the results"
    if any(claim.lower() not in facts.lower() for claim in _CLAIMS_AN_ORDER.findall(prose)):
        return "it spoke of an order that the results do not show"
    statements, subjects = _statements(facts), products
    for sentence in _SENTENCE_END.split(prose):
        subjects = _named(sentence, products) or subjects
        about = [s for s in statements if not (own := _labelled(s, products)) or set(own) & set(subjects)]
        if not all(_is_supported(figure, sentence, about) for figure in _FIGURE.finditer(sentence)):
            return "it gave a figure that the results do not support"
        if len(subjects) == 1 and _is_wrong_on_price(sentence, subjects[0], products):
            return "it contradicted the prices"
    return ""


def _statements(facts: str) -> list[str]:
    """The facts as single claims. A table cell keeps its heading and its row's subject."""
    statements: list[str] = []
    headings: list[str] = []
    for line in facts.replace("**", "").splitlines():
        cells = line.strip("| ").split(" | ")
        if not line.startswith("|"):
            headings = []
            statements.append(line)
        elif not headings:
            headings = cells
        else:
            statements += [f"{cells[0]}\n{name}: {cell}" for name, cell in zip(headings, cells, strict=False)]
    return statements


def _labelled(statement: str, products: list[Product]) -> list[Product]:
    return [product for product in products if product.label in statement]


def _named(sentence: str, products: list[Product]) -> list[Product]:
    """The products whose own words, those that no other shares, the sentence uses."""
    said = set(terms(sentence))
    names = {product: set(terms(product.name)) for product in products}
    return [
        product
        for product, own in names.items()
        if product.sku in sentence or said & own.difference(*(n for p, n in names.items() if p != product))
    ]


def _is_supported(figure: re.Match[str], sentence: str, statements: list[str]) -> bool:
    """Whether a statement has the same number, for the same measure or with the same unit."""
    around = sentence[max(0, figure.start() - 14) : figure.end() + 8].lower()
    measures = [pattern for pattern in _MEASURES.values() if re.search(pattern, around)]
    for statement in statements:
        claim = statement.rpartition("\n")[2]
        for other in _FIGURE.finditer(statement):
            if _value(other) != _value(figure):
                continue
            if other[3] and terms(other[3]) == terms(figure[3]) and other[3].lower() != "on":
                return True
            is_claimed = other.start() >= len(statement) - len(claim)
            if is_claimed and measures and all(re.search(pattern, claim.lower()) for pattern in measures):
                return True
            if statement[other.start() - 1 : other.end(2) + 1] in sentence and not measures and not figure[3]:
                return True
    return False


def _value(figure: re.Match[str]) -> float:
    return float(figure[2].replace(",", ""))


def _is_wrong_on_price(sentence: str, subject: Product, products: list[Product]) -> bool:
    prices = [product.price for product in products if product.price is not None]
    if re.search(_CHEAPER, sentence):
        return subject.price != min(prices, default=None)
    if re.search(_DEARER, sentence):
        return subject.price != max(prices, default=None)
    return False
