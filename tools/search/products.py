"""The catalogue's search index, and which of its hits are really what was asked for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from tools.search.index import WHILE_BUILDING, Hit, Mask, TextIndex
from tools.search.kinds import has_purpose, is_by_use, kind_asked, replaced
from tools.shop.catalogue import Product
from tools.shop.shop import Shop, per_shop
from tools.text.denials import affirmed, denied
from tools.text.encoder import encoder
from tools.text.names import kind_of
from tools.text.terms import is_measure, terms, words

Hits = dict[Product, Hit]
"""Best first."""

BEST_RANKED = 10
LEAST_SCORE = 0.33
"""Below this a product has nothing to do with a need."""
LEAST_BY_MEANING_ALONE = 0.41
"""With no word in common, a plunger is 0.39 from "something to wash my car"."""
SCORE_BAND = 0.12
"""How far behind the best match another may be and still be shown."""
OVERLAP_BAND = 0.15
CLOSE_OVERLAP, CLOSE_SIMILARITY = 0.55, 0.5
CLEAR_LEAD, TWINS = 0.06, 0.88
"""How far ahead of all but its own sizes and colours a product must be, and how alike those are."""
LEAST_SIMILARITY = 0.3
"""Below this, shared words are an accident: an air conditioner and an AC voltage tester."""
SAME_THING = 0.82
"""How alike two nouns must be to pass as synonyms. A chainsaw and a jigsaw reach 0.68."""
SAME_KIND = 0.78
"""How alike two products must be to be one kind, though their names end in different nouns."""

_OPENING = re.compile(
    r"^\s*(?:(?:an?|the|some|any) )?(?:(?:tool|product|item|thing)s? (?=for |to ))?", re.IGNORECASE
)
_ENDING = re.compile(
    r" (?:stuff|things|products|items|flavou?rs|varieties|options|sizes|colou?rs"
    r"|for (?:an?|the|my|this) (?:customer|client|job|order))$",
    re.IGNORECASE,
)
_STANDS_IN = re.compile(
    r"\b(?:free|replaces?|instead|alternative|substitute|vegan|plant.based|reusable)\b", re.IGNORECASE
)
_COUNT = re.compile(r"^\d+ (?:x |of )?(?=\D)")
_UNIT = re.compile(r"(?:in|inch|inches|amp|gal|gallon|qt|quart|grit|piece)\b", re.IGNORECASE)
_SIZE = re.compile(r"(\d+) ?(?:in\.? |ft\.? )?[/x] ?(\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    """Each list has its best first."""

    fitting: list[Product] = field(default_factory=list)
    related: list[Product] = field(default_factory=list)
    """Those with every word that are another kind of thing, or the right kind that lack a word."""
    nearest: list[Product] = field(default_factory=list)
    """No answer, but worth offering."""
    is_need: bool = False
    """Whether the request named no kind of thing."""


class ProductIndex:
    def __init__(self, shop: Shop) -> None:
        self._catalogue = shop.catalogue
        self.products = list(shop.catalogue.products.values())
        self.texts = TextIndex(
            [_title(product) for product in self.products],
            shop.indexes,
            [". ".join(filter(None, [p.category, affirmed(p.description or "")])) for p in self.products],
        )

    def mask(self, skus: Iterable[str]) -> Mask:
        among = np.zeros(len(self.products), bool)
        among[self._catalogue.rows(skus)] = True
        return among

    def ranked(self, query: str, among: Mask | None = None) -> Hits:
        return {self.products[hit.position]: hit for hit in self.texts.search(query, among)}

    def find(self, description: str, favoured: Mask) -> Found:
        """The products that fit a name or a need. Others cannot crowd out the `favoured` ones."""
        wanted = _ENDING.sub("", _OPENING.sub("", description))
        if named := self._catalogue.matching(wanted) or self._counted(wanted):
            best = self.ranked(wanted, self.mask(p.sku for p in named) & favoured) if named[1:] else {}
            return self._named(wanted, list({product.sku: product for product in [*best, *named]}.values()))
        hits = self.ranked(wanted) | ({} if favoured.all() else self.ranked(wanted, favoured))
        # In a story, one sentence may hold all of the need.
        for sentence in wanted.split(". ") if ". " in wanted else ():
            own = self.ranked(sentence, favoured) if len(terms(sentence)) > 2 else {}
            hits |= {p: hit for p, hit in own.items() if p not in hits or hit.score > hits[p].score}
        asked = set() if denied(wanted) else set(terms(wanted))
        hits = {p: hit for p, hit in hits.items() if asked.isdisjoint(_not_for(p))}
        kind = kind_asked(wanted)
        if thing := replaced(wanted):
            found = Found(_standing_in(thing, hits))
        else:
            found = self._of_kind(wanted, kind, hits) if kind else Found(_leading(hits))
        if not (found.fitting or found.related):
            found = Found(
                related=_described_so(kind, hits) or self._clearly_best(kind or words(wanted), hits)
            )
        nearest = [product for product, hit in hits.items() if hit.score >= LEAST_SCORE]
        return replace(found, nearest=nearest, is_need=not kind)

    def own_kind(self, wanted: str, products: list[Product]) -> list[Product]:
        """Of the products with "drill" in their names, the drills and drill drivers, but not the bits."""
        nouns = self.texts.words.names_for(wanted)
        own = {product.sku for product in products if kind_of(product.name) in nouns}
        first = products[:WHILE_BUILDING]
        is_own = np.array([product.sku in own for product in first])
        if is_own.any() and not is_own.all():
            vectors = self.texts.meaning.vectors(np.array([self._catalogue.position[p.sku] for p in first]))
            likeness = (vectors @ vectors[is_own].T).max(axis=1)
            own |= {product.sku for product, like in zip(first, likeness, strict=True) if like >= SAME_KIND}
        return [product for product in products if product.sku in own]

    def _counted(self, wanted: str) -> list[Product]:
        """In "12 HAM-20" and "12 plungers" the number is no size. In "12 volt drill" it is."""
        rest = _COUNT.sub("", wanted)
        is_count = rest != wanted and (self._catalogue.with_code(rest) or rest.endswith("s"))
        is_size = _UNIT.match(rest) or any(map(is_measure, terms(wanted)[1:2]))
        return self._catalogue.matching(rest) if is_count and not is_size else []

    def _clearly_best(self, asked: list[str], hits: Hits) -> list[Product]:
        """A stud finder for a stud detector: it shares a word, is close in meaning, and has no rival."""
        ranked = sorted(hits, key=lambda product: -hits[product].score)[:BEST_RANKED]
        if not ranked or not asked[1:]:
            return []
        best = hits[ranked[0]]
        is_its_kind = asked[-1] not in best.lacks and best.overlap >= CLOSE_OVERLAP
        if not best.overlap or best.similarity < (
            LEAST_BY_MEANING_ALONE if is_its_kind else CLOSE_SIMILARITY
        ):
            return []
        vectors = self.texts.meaning.vectors(np.array([hits[product].position for product in ranked]))
        twins = [product for product, like in zip(ranked, vectors @ vectors[0], strict=True) if like >= TWINS]
        rival = max((hits[product].score for product in ranked if product not in twins), default=0)
        return twins if best.score - rival >= CLEAR_LEAD else []

    def _named(self, wanted: str, named: list[Product]) -> Found:
        if sizes := _sizes(wanted):
            named = [product for product in named if sizes <= _sizes(product.name)] or named
        own = self.own_kind(wanted, named) if named[1:] else []
        skus = {product.sku for product in own}
        others = [product for product in named if product.sku not in skus]
        return Found(own, others) if own and not self._catalogue.group(wanted) else Found(own + others)

    def _of_kind(self, wanted: str, kind: list[str], hits: Hits) -> Found:
        """A need may be met by a product of any name, but a chainsaw is not to be answered with a jigsaw."""
        *qualities, noun = kind
        if is_by_use(noun) and (doing := _described_so(kind, hits)) and not has_purpose(wanted):
            return Found([product for product in doing if noun not in hits[product].lacks] or doing)
        hits = {p: hit for p, hit in hits.items() if hit.similarity >= LEAST_SIMILARITY or not qualities}
        alike = {p: hit for p, hit in hits.items() if noun not in hit.lacks} or _called_otherwise(noun, hits)
        if has_purpose(wanted):
            whole = [product for product, hit in alike.items() if set(qualities).isdisjoint(hit.lacks)]
            own = self.own_kind(noun, whole) or whole
            # Of the right kind, those that state the purpose too leave no room for those that do not.
            most = max((alike[product].overlap for product in own), default=0)
            own = [product for product in own if alike[product].overlap >= most - OVERLAP_BAND]
            return Found(
                _leading({product: alike[product] for product in own}), [] if own else _leading(alike)
            )
        if whole := [product for product, hit in alike.items() if set(hit.lacks) <= {noun}]:
            return Found(self._named(wanted, whole).fitting)
        close = [
            p
            for p, hit in alike.items()
            if hit.overlap >= CLOSE_OVERLAP and hit.similarity >= CLOSE_SIMILARITY
        ]
        # A bold repair counts only beside the right noun, so it never turns a toaster into a tester.
        repaired = " ".join(word.text for word in self.texts.words.read(wanted))
        guessed = self._catalogue.names.containing(repaired)
        return Found(related=[product for product in alike if product.sku in guessed] or close)


@per_shop
def product_index(shop: Shop) -> ProductIndex:
    return ProductIndex(shop)


def search_skus(shop: Shop, query: str) -> list[str]:
    """The ten best matches, however weak, once the whole index is built."""
    index = product_index(shop)
    index.texts.meaning.wait()
    ranked = [product.sku for product in index.ranked(query)]
    return list(dict.fromkeys(shop.catalogue.with_code(query.strip()) + ranked))[:BEST_RANKED]


def _title(product: Product) -> str:
    has_brand = not product.brand or product.brand.lower() in product.name.lower()
    return product.name if has_brand else f"{product.brand} {product.name}"


def _sizes(text: str) -> set[tuple[str, str]]:
    """Fractions and sections, whose numbers mean something only together: 3/4, 2x4."""
    return set(_SIZE.findall(text))


def _called_otherwise(noun: str, hits: Hits) -> Hits:
    def has_synonym(product: Product) -> bool:
        asked, *own = encoder().sentences([noun, *words(product.name)])
        return any(asked @ vector >= SAME_THING for vector in own)

    return {product: hits[product] for product in list(hits)[:3] if has_synonym(product)}


def _not_for(product: Product) -> set[str]:
    return denied(product.description or "") - set(terms(product.name))


def _standing_in(thing: str, hits: Hits) -> list[Product]:
    """What speaks of the thing and says that it takes its place, or else what is like it but is not it."""
    own = set(terms(thing))
    said = {p: f"{p.name} {p.description or ''}" for p in hits}
    stated = {p: hits[p] for p, text in said.items() if own <= set(terms(text)) and _STANDS_IN.search(text)}
    others = {p: hit for p, hit in hits.items() if not own <= set(terms(p.name))}
    return _leading(stated) or _leading(others)


def _described_so(kind: list[str], hits: Hits) -> list[Product]:
    """Seed for birds is bird food, and a chew against bad breath is for that, whatever they are called."""
    needed = set(kind[:-1] if kind and is_by_use(kind[-1]) else kind)
    holding = {p: hit for p, hit in hits.items() if needed.isdisjoint(hit.lacks)}
    # A tent is no tent cleaner.
    served = terms(" ".join(needed))
    return (
        _leading({p: hit for p, hit in holding.items() if kind_of(p.name) not in served}) if kind[1:] else []
    )


def _leading(hits: Hits) -> list[Product]:
    hits = {p: hit for p, hit in hits.items() if hit.overlap or hit.similarity >= LEAST_BY_MEANING_ALONE}
    least = max(LEAST_SCORE, max((hit.score for hit in hits.values()), default=0) - SCORE_BAND)
    return sorted((p for p, hit in hits.items() if hit.score >= least), key=lambda p: -hits[p].score)
