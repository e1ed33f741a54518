"""Which of the shop's products a request means."""

import re
from collections.abc import Sequence

from team.conversations import Context
from team.reader.mentions import Kind, Span, tokenise
from team.reader.requests import Request
from tools.shop.catalogue import Catalogue, Product
from tools.text.numbers import NUMBER_WORDS
from tools.text.terms import UNIT_SPELLINGS, is_measure, terms

_ASKED_WITH_A_USE = ("product_comparison", "find_product_by_sku")
_SIZE = re.compile(
    rf"\b(?:(\d+(?:\.\d+)?|{'|'.join(NUMBER_WORDS)})[ -]?|(?=kilo|lit))({'|'.join(UNIT_SPELLINGS)})\b",
    re.IGNORECASE,
)
_SIZE_ALONE = re.compile(
    rf"{_SIZE.pattern}(?: (?:one|bag|bottle|box|jar|pack|size|tin|tub)s?)?", re.IGNORECASE
)
_ORDINALS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "last": -1}
_PICK = re.compile(rf"(?:the )?(?:({'|'.join(_ORDINALS)})|(cheap)e(?:r|st)|(?:dear|prici)e(?:r|st))(?: one)?")


def products(request: Request, catalogue: Catalogue, context: Context) -> list[str]:
    """A SKU for each product that is clear. Others stay as typed, for the tool to ask about."""
    phrases = [phrase for span in _subjects(request) for phrase in _phrases(span, catalogue)]
    on_show = _known(context.choices or context.skus, catalogue)
    phrases = [phrase for phrase in phrases if terms(phrase) or catalogue.matching(phrase)]
    if not on_show and not phrases[1:]:
        # "10" is no name for the one product that comes in 10 kg.
        phrases = [
            p
            for p in phrases
            if not (p.lstrip("$£€").isdigit() and catalogue.matching(p)) or catalogue.with_code(p)
        ]
    phrases = _with_sizes(phrases, request, catalogue)
    if not request.own(Kind.PRODUCT):
        # Chatter is full of nouns, so there a name that the shop knows is the one meant.
        phrases = list(filter(catalogue.matching, phrases)) or phrases
    matches = [_picked(phrase, on_show) or catalogue.matching(phrase) for phrase in phrases]
    anchors = [found[0] for found in matches if len(found) == 1] or _known(context.skus[:1], catalogue)
    references = []
    for phrase, found in zip(phrases, matches, strict=True):
        if offered := [product for product in found if product.sku in context.choices]:
            found, phrase = offered, _with_earlier_words(phrase, catalogue, context)
        found = [product for product in found if _is_variant(product, phrase, anchors)] or found
        references.append(found[0].sku if len(found) == 1 else phrase)
    return list(dict.fromkeys(references))


def barcodes(request: Request, catalogue: Catalogue) -> list[str]:
    """The products' barcodes, if that is how all of them were given."""
    texts = [span.text for span in request.named(Kind.PRODUCT)]
    return texts if all(catalogue.with_barcode(t) and not catalogue.names.with_id(t) for t in texts) else []


def place_in_list(phrase: str) -> int | None:
    """
    >>> place_in_list("the second one"), place_in_list("2"), place_in_list("tea")
    (1, 1, None)
    """
    if phrase in list("123456789"):
        return int(phrase) - 1
    return _ORDINALS[pick[1]] if (pick := _PICK.fullmatch(phrase.lower())) and pick[1] else None


def _with_sizes(phrases: list[str], request: Request, catalogue: Catalogue) -> list[str]:
    """A size may stand apart from its name: "the oats, the kilo one", "the five-litre laundry liquid"."""
    names = [phrase for phrase in phrases if not _SIZE_ALONE.fullmatch(phrase)]
    if not any(len(catalogue.matching(name)) > 1 for name in names):
        return phrases
    spans = sorted(request.spans + request.background, key=lambda span: span.start)
    rest = " ".join("|" if span.text in names or span.kind is Kind.NUMBER else span.text for span in spans)
    sizes = [
        f"{NUMBER_WORDS.get(count.lower(), count) if count else 1} {unit}"
        for count, unit in _SIZE.findall(rest)
    ]
    sized = {
        name: [whole for size in sizes if len(catalogue.matching(whole := f"{name} {size}")) == 1]
        for name in names
    }
    if not any(own and len(catalogue.matching(name)) > 1 for name, own in sized.items()):
        return phrases
    return [
        each
        for name, own in sized.items()
        for each in (own if own and catalogue.matching(name)[1:] else [name])
    ]


def _subjects(request: Request) -> list[Span]:
    """Beside a product that the shop has, a name that it lacks may only say what the product is for."""
    named = request.named(Kind.PRODUCT)
    first = next((span for span in named if not span.is_unknown), None)
    if first is None or request.label not in _ASKED_WITH_A_USE:
        return named
    return [
        span
        for span in named
        if not (span.is_unknown and span.start > first.start and request.is_purpose(span))
    ]


def _phrases(span: Span, catalogue: Catalogue) -> list[str]:
    """Split a run of codes into one phrase each, and prefer a code to the name beside it."""
    if catalogue.matching(span.text):
        return [span.text]
    tokens = [token.text for token in tokenise(span.text)]
    codes = [token for token in tokens if catalogue.with_code(token)]
    rest = " ".join(token for token in tokens if token not in codes)
    coded = {sku for code in codes for sku in catalogue.with_code(code)}
    if not terms(rest) or any(product.sku in coded for product in catalogue.matching(rest)):
        return codes or [span.text]
    return [span.text]


def _picked(phrase: str, on_show: list[Product]) -> list[Product]:
    """The product meant by "the second one" or "the cheaper one"."""
    if not (pick := _PICK.fullmatch(phrase.lower())):
        return []
    if pick[1]:
        return on_show[_ORDINALS[pick[1]] :][:1]
    by_price = sorted((p for p in on_show if p.price is not None), key=lambda product: product.price or 0)
    return by_price[:1] if pick[2] else by_price[-1:]


def _with_earlier_words(phrase: str, catalogue: Catalogue, context: Context) -> str:
    """In answer to "which drill?", "the 18V one" means an 18V drill."""
    earlier = [text for step in context.steps for text in step.arguments.get("skus", [])]
    longer = (f"{phrase} {text}" for text in earlier if text not in catalogue.products)
    return next(filter(catalogue.matching, longer), phrase)


def _known(skus: Sequence[str], catalogue: Catalogue) -> list[Product]:
    return [catalogue[sku] for sku in skus if sku in catalogue.products]


def _is_variant(product: Product, phrase: str, anchors: Sequence[Product]) -> bool:
    """Whether a fragment such as "the 12V one" names this product, given the one just mentioned."""
    said = terms(f"{phrase} {product.brand or ''}")
    unsaid = {term for term in terms(product.name) if not is_measure(term)}.difference(said)
    return bool(unsaid) and any(unsaid <= set(terms(anchor.name)) for anchor in anchors)
