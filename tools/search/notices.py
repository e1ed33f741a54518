"""What the shop's documents say of particular products: recalls, other notices, and passing mentions.

Only words are matched, so that a stock answer never waits for an index.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile

from tools.results import Citation
from tools.search.documents import Passage, in_context, is_how_to, passages, quotation
from tools.shop.catalogue import Product
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import counted, listed, paragraphs
from tools.text.names import kind_of
from tools.text.terms import FILLER, is_like_a_code, is_measure, terms

MOST_NAMED, MOST_SHOWN, MOST_IN_FULL = 3, 5, 2
SHORTEST_NUMERIC_CODE = 5
"""A shorter number is more likely a year or an amount than a SKU."""

_NOTICE = re.compile(r"notice|bulletin|alert|advisory|recall|withdraw", re.IGNORECASE)
_RECALL = re.compile(
    r"\brecall|withdraw|\boff (?:sale|the shel)|(?:stop|not|n't) (?:sell|be sold)"
    r"|from sale|safety (?:notice|alert)",
    re.IGNORECASE,
)
_CLEARED = re.compile(
    r"\b(?:(?:not|never) (?:\w+ )?(?:affected|recalled|included)|unaffected|unchanged|stays? at|no recall"
    r"|instead|alternative|substitute|as a replacement)",
    re.IGNORECASE,
)
_LOT = re.compile(r"\b(?:lots?|batch(?:es)?|order|invoice) (?:no\.? |number )?[\w-]*\d[\w-]*", re.IGNORECASE)
_WORD = re.compile(r"\w+(?:[./'’-]\w+)*|[,;:()]")
_LINKS = ("and", "or", ",")


@dataclass(frozen=True)
class Notice:
    quote: Passage
    """Only the sentences about these products."""
    products: tuple[Product, ...]
    is_recall: bool
    """Whether it takes something off sale, which a price rise does not."""
    context: tuple[Passage, ...] = ()
    """What to show in place of the quote, where that alone would say too little."""

    @property
    def shown(self) -> list[Passage]:
        return list(self.context) or [self.quote]

    def to_markdown(self) -> str:
        labels = [product.label for product in self.products[:MOST_NAMED]]
        rest = [counted(more, "other product")] if (more := len(self.products) - len(labels)) else []
        names = f" for {listed(labels + rest)}" if labels else ""
        return paragraphs(
            f"**{'Recall' if self.is_recall else 'Notice'} on file**{names}:", quotation(self.shown)
        )


@dataclass(frozen=True)
class Notices:
    found: tuple[Notice, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.found)

    def to_markdown(self) -> str:
        more = len(self.found) - MOST_SHOWN
        rest = f"And {counted(more, 'more notice')}." if more > 0 else ""
        return paragraphs(*(notice.to_markdown() for notice in self.found[:MOST_SHOWN]), rest)

    def citations(self) -> list[Citation]:
        return [passage.citation() for notice in self.found[:MOST_SHOWN] for passage in notice.shown]

    def in_full(self, shop: Shop) -> "Notices":
        """For a question about recalls: the batches and the refund may be in any paragraph."""
        recalls = [notice for notice in self.found if notice.is_recall]
        # Where one document has several, the first shows it for all.
        first = {notice.quote.source: notice for notice in reversed(recalls)}.values()
        whole = {x: replace(x, context=tuple(in_context(shop, x.quote))) for x in first}
        return Notices(tuple(whole.get(x, x) for x in self.found)) if len(whole) <= MOST_IN_FULL else self


def notices_on(shop: Shop, products: Iterable[Product]) -> Notices:
    """Every notice that names one of the products, recalls first."""
    by_sku, own = _by_sku(shop), defaultdict(list)
    for product in dict.fromkeys(products) if by_sku else ():
        for at in by_sku.get(product.sku, ()):
            own[at].append(product)
    return Notices(tuple(replace(_all(shop)[at], products=tuple(own[at])) for at in sorted(own)))


def recalls_on(shop: Shop, products: Iterable[Product]) -> Notices:
    """What to show beside stock or a draft, where a price rise would be noise."""
    return Notices(tuple(notice for notice in notices_on(shop, products).found if notice.is_recall))


def all_recalls(shop: Shop) -> Notices:
    return Notices(tuple(notice for notice in _all(shop) if notice.is_recall))


@per_shop
def _by_sku(shop: Shop) -> dict[str, list[int]]:
    found = defaultdict(list)
    for at, notice in enumerate(_all(shop)):
        for product in notice.products:
            found[product.sku].append(at)
    return dict(found)


@per_shop
def _all(shop: Shop) -> list[Notice]:
    found: list[Notice] = []
    for source, own in groupby(passages(shop), lambda passage: passage.source):
        document = [passage for passage in own if _is_notice(passage)]
        stated = [notice for passage in document for notice in _stated(shop, passage)]
        # "The heater", later on, is the one heater that was named in full.
        named = [set(notice.products) for notice in stated]
        stated = [x for x in stated if not any(other < set(x.products) for other in named)]
        # A recall whose product is not recognised must still be found by asking for recalls.
        if not any(notice.is_recall for notice in stated):
            headed = (x for x in document if _RECALL.search(f"{source} {x.title} {x.section}"))
            stated += [_by_title(shop, passage) for passage in headed if not _is_terms(passage)][:1]
        found += stated
    return sorted(found, key=lambda notice: not notice.is_recall)


def _by_title(shop: Shop, passage: Passage) -> Notice:
    """A recall whose sentences name no product. Its title may."""
    products = named_in(shop, passage.title, passage.supplier_id)
    return Notice(passage, products, True, tuple(in_context(shop, passage)))


def _is_notice(passage: Passage) -> bool:
    is_announced = _NOTICE.search(f"{passage.source} {passage.title}")
    return not is_how_to(passage.title) and bool(
        is_announced or _RECALL.search(f"{passage.section} {passage.text}")
    )


def _is_terms(passage: Passage) -> bool:
    """Whether it says what to do in any recall, and so announces none."""
    pattern = "polic|procedure|process|agreement|contract|terms|handbook|guide"
    return bool(re.search(pattern, f"{passage.source} {passage.title}", re.IGNORECASE))


def _stated(shop: Shop, passage: Passage) -> Iterator[Notice]:
    """A notice runs from a sentence that names products up to the next that does."""
    said = [(text, named_in(shop, text, passage.supplier_id)) for text in passage.sentences()]
    for at, (text, products) in enumerate(said):
        if not products or _CLEARED.search(text):
            continue
        following = [each for each, _ in takewhile(lambda each: not each[1], said[at + 1 :])]
        quote = replace(passage, text=" ".join([text, *following]))
        # A list of products takes its meaning from the line that introduces it.
        lead_in = said[0][0] if said[0][0].endswith(":") else ""
        if _is_terms(passage) and not re.search(r"\b(?:is|are|been|was|were) recalled", quote.text):
            continue
        is_recall = bool(_RECALL.search(f"{passage.title} {passage.section} {lead_in} {quote.text}"))
        if is_recall or _NOTICE.search(f"{passage.source} {passage.title}"):
            yield Notice(quote if is_recall else replace(passage, text=text), products, is_recall)


def named_in(shop: Shop, sentence: str, supplier_id: str | None) -> tuple[Product, ...]:
    """The products that a sentence codes or, failing that, names. A supplier speaks of its own."""
    catalogue, said = shop.catalogue, _WORD.findall(_LOT.sub(";", sentence))
    coded = [
        catalogue[sku]
        for word in said
        if is_like_a_code(word, SHORTEST_NUMERIC_CODE)
        for sku in catalogue.with_code(word)
    ]
    named = [
        {
            product
            for product in products
            if supplier_id in (None, product.supplier_id) or not product.supplier_id
        }
        for products in _by_name(shop, said)
    ]
    # A name beside a code says no more than the code does.
    found = {*coded}.union(*(products for products in named if products.isdisjoint(coded)))
    return tuple(sorted(found, key=lambda product: product.sku))


def _by_name(shop: Shop, said: list[str]) -> Iterator[list[Product]]:
    runs = list(_runs(shop, said))
    for run in runs:
        yield _products(shop, run)
    # "Tavrik tyres and tubes" share a brand, and "interior and exterior paints" a noun.
    for before, link, after in zip(runs, runs[1:], runs[2:], strict=False):
        if link[0] in _LINKS:
            yield [] if _products(shop, before) else _products(shop, [*before, after[-1]])
            yield [] if _products(shop, after) else _products(shop, [before[0], *after])


def _runs(shop: Shop, said: list[str]) -> Iterator[list[str]]:
    """Cut the words into the longest runs that one product's name holds. Any other word is a run alone."""
    run: list[str] = []
    holders: frozenset[str] = frozenset()
    for word, following in pairwise([*said, ""]):
        is_inside = word in ("of", "in") and holders & shop.catalogue.names.containing(following)
        own = frozenset() if word.lower() in FILLER else shop.catalogue.names.containing(word)
        if is_inside or holders & own:
            run, holders = [*run, word], holders if is_inside else holders & own
        else:
            yield from filter(None, [run])
            run, holders = [word], own
    yield from filter(None, [run])


def _products(shop: Shop, run: list[str]) -> list[Product]:
    """One word names nothing: a heater's switch is not the light switch."""
    nouns = {term for term in terms(" ".join(run)) if not is_measure(term)}
    skus = shop.catalogue.names.containing(" ".join(run)) if len(nouns) > 1 else ()
    products = [shop.catalogue[sku] for sku in skus]
    if len(nouns) > 2:
        return products
    return [each for each in products if nouns & {kind_of(each.name), *terms(each.brand or "")}]
