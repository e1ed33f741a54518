"""What one request says, in the terms that tools use: SKUs, store ids, periods and amounts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from team.context import Context
from team.reader.mentions import Kind, Span, Vocabulary, tokenise
from team.reader.requests import Request
from tools.catalogue import Product
from tools.desk import ALL_STORES
from tools.errors import UnclearError
from tools.periods import PERIOD, TIME_WORDS
from tools.terms import FILLER, is_measure, terms

_EVERYWHERE = re.compile(
    r"\b(?:(?:all|every|each|any other|across)(?: of)?(?: the| our)?(?: \w+)? "
    r"(?:stores?|shops?|branch(?:es)?|locations?|sites?|outlets?)"
    r"|(?:the|whole|entire) (?:chain|company|business)|(?:chain|company|group|network)[ -]?(?:wide|total)"
    r"|(?:per|by|which) (?:store|shop|branch|location)|everywhere)\b"
)
_WAREHOUSE = re.compile(r"\b(?:warehouse|depot|dc|distribution cent(?:re|er))\b")
_HERE = re.compile(r"\b(?:here|(?:this|my|our) (?:store|shop|branch))\b")
_PRONOUN = re.compile(r"\b(?:it|its|them|they|their|those|these|that|this one|same)\b")
_PACKS = re.compile(
    r" ?(?:more |full |whole )?(?:packs?|cases?|cartons?|crates?|outers?|box(?:es)?)\b", re.IGNORECASE
)
_ONE_PACK = re.compile(r"\b(?:an?|one|another) (?:pack|case|carton|crate|box) of\b")
_ON_TOP = re.compile(r"\b(?:another|extra|additional|further|_ more)\b")
_DOWN_TO = re.compile(r"(?:down to|only (?:have|got)|we've got|our last) $", re.IGNORECASE)
_LEFT = re.compile(r" (?:left|remaining|on hand|in stock|on the shelf)", re.IGNORECASE)
_AT_LEAST = re.compile(r"(?<!not )(?<!no )(?<!nothing )\b(?:over|above|more than|at least) $", re.IGNORECASE)
_TRUSTED = ("skus", "suppliers", "period", "horizon", "max_price")
_ORDINALS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "last": -1}
_PICK = re.compile(rf"(?:the )?(?:({'|'.join(_ORDINALS)})|(cheap)e(?:r|st)|(?:dear|prici)e(?:r|st))(?: one)?")
_BOTH = re.compile(r"(?:and|or|vs|versus) here|here (?:and|or|vs|versus)")
_ASKING = FILLER.union(
    "after all anything around available below best browse budget carry cheap customer dollars everything "
    "find give good got guys hello here hi i'm kind kinds less list look looking max most need needs offer "
    "options pls pounds products range recommend 's search see sell shop show sort stock store suggest types "
    "u under up want wants whats".split()
)


@dataclass(frozen=True)
class Wording:
    message: str
    spans: list[Span]
    """The whole message, of which the request may be one clause."""
    request: Request
    vocabulary: Vocabulary
    context: Context

    @property
    def ordinary_words(self) -> str:
        return _ordinary(self.request.spans)

    @property
    def all_ordinary_words(self) -> str:
        return _ordinary(self.spans)

    @property
    def points_back(self) -> bool:
        return self.ordinary_words.startswith(("and ", "how many ")) or bool(
            _PRONOUN.search(self.ordinary_words)
        )

    def strange_words(self) -> str:
        """Rare words, which may be a product that the shop lacks and the tagger missed."""
        if _PRONOUN.search(self.ordinary_words):
            return ""
        period = self.period
        return " ".join(word for word in self.request.rare_words if word not in period)

    @cached_property
    def products(self) -> list[str]:
        """A SKU for each product that is clear. Others stay as typed, for the tool to ask about."""
        phrases = [phrase for span in self.request.named(Kind.PRODUCT) for phrase in self._phrases(span)]
        matching = self.vocabulary.catalogue.matching
        phrases = [phrase for phrase in phrases if terms(phrase) or matching(phrase)]
        if not any(span.kind is Kind.PRODUCT for span in self.request.spans):
            # Chatter is full of nouns, so there a name that the shop knows is the one meant.
            phrases = list(filter(matching, phrases)) or phrases
        matches = [self._picked(phrase) or matching(phrase) for phrase in phrases]
        anchors = [found[0] for found in matches if len(found) == 1] or self._known(self.context.skus[:1])
        references = []
        for phrase, found in zip(phrases, matches, strict=True):
            if offered := [product for product in found if product.sku in self.context.choices]:
                found, phrase = offered, self._with_earlier_words(phrase)
            found = [product for product in found if _is_variant(product, phrase, anchors)] or found
            references.append(found[0].sku if len(found) == 1 else phrase)
        return list(dict.fromkeys(references))

    def barcodes(self) -> list[str]:
        """The products' barcodes, if that is how all of them were given."""
        catalogue = self.vocabulary.catalogue
        texts = [span.text for span in self.request.named(Kind.PRODUCT)]
        return (
            texts if all(catalogue.with_barcode(t) and not catalogue.names.with_id(t) for t in texts) else []
        )

    def stores(self) -> list[str]:
        for spans in (self.request.spans, self.request.background):
            words = _ordinary(spans)
            named = [self._store(span.text) for span in spans if span.kind is Kind.STORE]
            if named and _BOTH.search(words):
                named.insert(0, "")
            if _EVERYWHERE.search(words):
                return [ALL_STORES]
            if named:
                return list(dict.fromkeys(named))
            if spans is self.request.spans and (general := self._general_store(words)) is not None:
                return [general]
        return []

    def counts_stock(self, number: Span) -> bool:
        """Whether a number says how little is left, as in "we are down to 3", and not how many to buy."""
        return bool(_DOWN_TO.search(self.message[: number.start]) or _LEFT.match(self.message, number.end))

    def numbers(self) -> list[Span]:
        return [
            span for span in self.request.spans if span.kind is Kind.NUMBER and not self.counts_stock(span)
        ]

    def quantities(self) -> list[tuple[float, bool]]:
        """Each number to order, and whether it counts packs."""
        numbers = self.numbers()
        if not numbers and _ONE_PACK.search(self.ordinary_words):
            return [(1, True)]
        return [(_amount(span), bool(_PACKS.match(self.message, span.end))) for span in numbers]

    @cached_property
    def period(self) -> str:
        """Every word about time. If they are not one readable period, the tool says so."""
        spans = self.request.spans
        found = TIME_WORDS.findall(_without_names(self.message, spans))
        trailing = [span for span in self.request.background if span.start > spans[0].start]
        found = found or PERIOD.findall(_without_names(self.message, trailing))
        # "Today" is more often small talk than the period meant.
        found = [words for words in found if words.lower() != "today"] or found
        return " and ".join(found)

    @cached_property
    def stated(self) -> dict[str, Any]:
        """The parameters that the request gives a value for, apart from stores and quantities."""
        catalogue = self.vocabulary.catalogue
        goods = [span.text for span in self.request.spans if span.kind is Kind.PRODUCT]
        groups = [
            span.text for span in self.request.spans if span.word.isalpha() and catalogue.group(span.text)
        ]
        suppliers = [span.text for span in self.request.named(Kind.SUPPLIER)]
        brands = (catalogue.brand_in(span.text) for span in self.request.spans if span.kind is not Kind.OTHER)
        period, numbers = self.period, self.quantities()
        found = {
            "skus": self.products,
            "suppliers": suppliers,
            "supplier": suppliers[0] if suppliers else None,
            "group": " ".join(goods or groups),
            "on_top": bool(numbers and _ON_TOP.search(self.ordinary_words)) or None,
            "brand": next(filter(None, brands), None),
            "period": period,
            "horizon": period,
            "count": numbers[0][0] if numbers else None,
            "max_price": self._price_limit(),
            "question": self._text(),
            "description": self._description(),
        }
        return {name: value for name, value in found.items() if value not in (None, "", [])}

    def for_model(self) -> dict[str, Any]:
        """The little of this that a language model is told, and is held to."""
        stores = self.stores()
        found = {
            "skus": self.context.skus if self.points_back else [],
            **{k: v for k, v in self.stated.items() if k in _TRUSTED},
            "store": stores[0] if len(stores) == 1 else "",
            "quantities": [quantity for quantity, _ in self.quantities()],
        }
        return {name: value for name, value in found.items() if value}

    def _phrases(self, span: Span) -> list[str]:
        """Split a run of codes into one phrase each, and prefer a code to the name beside it."""
        catalogue = self.vocabulary.catalogue
        if catalogue.matching(span.text):
            return [span.text]
        tokens = [token.text for token in tokenise(span.text)]
        codes = [token for token in tokens if catalogue.with_code(token)]
        rest = " ".join(token for token in tokens if token not in codes)
        if not terms(rest) or any(
            p.sku in catalogue.with_code(c) for c in codes for p in catalogue.matching(rest)
        ):
            return codes or [span.text]
        return [span.text]

    def _picked(self, phrase: str) -> list[Product]:
        """The product meant by "the second one" or "the cheaper one"."""
        products = self._known(self.context.choices or self.context.skus)
        if not (pick := _PICK.fullmatch(phrase.lower())):
            return []
        if pick[1]:
            return products[_ORDINALS[pick[1]] :][:1]
        by_price = sorted(
            (p for p in products if p.price is not None), key=lambda product: product.price or 0
        )
        return by_price[:1] if pick[2] else by_price[-1:]

    def _with_earlier_words(self, phrase: str) -> str:
        """In answer to "which drill?", "the 18V one" means an 18V drill."""
        earlier = [text for step in self.context.steps for text in step.arguments.get("skus", [])]
        longer = (f"{phrase} {text}" for text in earlier if not self._known([text]))
        return next(filter(self.vocabulary.catalogue.matching, longer), phrase)

    def _known(self, skus: Sequence[str]) -> list[Product]:
        return [self.vocabulary.catalogue[sku] for sku in skus if sku in self.vocabulary.catalogue.products]

    def _store(self, text: str) -> str:
        found = self.vocabulary.stores.matching(text)
        return found[0].id if len(found) == 1 else text

    def _general_store(self, words: str) -> str | None:
        return self._store("warehouse") if _WAREHOUSE.search(words) else "" if _HERE.search(words) else None

    def _price_limit(self) -> float | None:
        if not (prices := self.request.named(Kind.PRICE)):
            return None
        if _AT_LEAST.search(self.message[: prices[-1].start]):
            raise UnclearError("I can keep under a price, but not above one. Ask again without the minimum.")
        return _amount(prices[-1])

    def _text(self) -> str:
        spans = self.request.spans + self.request.background
        return self.message[min(span.start for span in spans) : max(span.end for span in spans)]

    def _description(self) -> str:
        """What is wanted, without the words that only ask for it."""
        spans = sorted(self.request.spans + self.request.background, key=lambda span: span.start)
        said = [span for span in spans if span.kind in (Kind.OTHER, Kind.PRODUCT) and span.text[0].isalnum()]
        telling = [
            at for at, span in enumerate(said) if span.kind is Kind.PRODUCT or span.word not in _ASKING
        ]
        if not telling:
            return ""
        start = telling[0]
        # In "something for a leaking pipe", "for" marks a need and not a name.
        for at in range(1, start):
            is_purpose = said[at - 1].word in ("something", "anything") or said[start].kind is Kind.OTHER
            if (
                is_purpose
                and said[at].word in ("for", "to")
                and start - at <= 2
                and said[at - 1].word != "looking"
            ):
                start = at
        return " ".join(span.text for span in said[start : telling[-1] + 1])


def _ordinary(spans: Sequence[Span]) -> str:
    return " ".join(span.word if span.kind is Kind.OTHER else "_" for span in spans)


def _without_names(message: str, spans: Sequence[Span]) -> str:
    """The message with only these spans' ordinary words and numbers left in."""
    kept = ["|" if character.strip() else " " for character in message]
    for span in spans:
        if span.kind in (Kind.OTHER, Kind.NUMBER):
            kept[span.start : span.end] = message[span.start : span.end]
    return "".join(kept)


def _amount(span: Span) -> float:
    if span.amount is None:
        raise UnclearError("I couldn't read one of the numbers in that. Please write it in digits.")
    return span.amount


def _is_variant(product: Product, phrase: str, anchors: Sequence[Product]) -> bool:
    """Whether a fragment such as "the 12V one" names this product, given the one just mentioned."""
    unsaid = {term for term in terms(product.name) if not is_measure(term)} - set(
        terms(f"{phrase} {product.brand or ''}")
    )
    return bool(unsaid) and any(unsaid <= set(terms(anchor.name)) for anchor in anchors)
