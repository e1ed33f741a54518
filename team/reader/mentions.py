"""Which words of a message name a product, store, supplier, quantity or price."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate, groupby, pairwise, takewhile

from team.reader.linear import Linear, Sample
from tools.catalogue import Catalogue
from tools.desk import Desk
from tools.directory import Directory, Store, Supplier
from tools.encoder import encoder
from tools.orders import PREFIX
from tools.periods import NUMBER_WORDS, PERIOD
from tools.terms import FILLER, JOINERS, words

_TOKEN = re.compile(
    r"""(?:(?<![\w-])-)?[$£€]?\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\w)  # 1,200
      | (?:(?<![\w-])-(?=\d)|[$£€](?=\d))?\w+(?:(?:[-/&+]|['’](?!s\b)|(?<=\d)\.(?=\d))\w+)*
      | ['’]s\b
      | [^\w\s]""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:[$£€]|x)?(-?\d+(?:,\d{3})*(?:\.\d+)?)(?:x|pcs|pc|[$£€])?", re.IGNORECASE)
_SEPARATOR = re.compile(r"(, ?| and | or | vs | & )")
ORDER_NUMBER = re.compile(rf"\b{PREFIX}\d+\b", re.IGNORECASE)
_TITLED = re.compile(r"\b(?:supplier|vendor) $", re.IGNORECASE)
_MOVING = ("order", "reorder", "buy", "transfer", "move", "send")
SHORTEST_SURE_CODE = 5
LEANING = 0.15
_INSIDE_A_NAME = ("for", "of", "in", "with", "size", "in size", "in the", "colour", "color")
_AMOUNTS = NUMBER_WORDS | {"dozen": 12, "hundred": 100, "thousand": 1000}


class Kind(StrEnum):
    OTHER = "other"
    PRODUCT = "product"
    STORE = "store"
    SUPPLIER = "supplier"
    NUMBER = "number"
    PRICE = "price"


_NAMES = (Kind.STORE, Kind.SUPPLIER, Kind.PRODUCT)


@dataclass(frozen=True)
class Span:
    """One ordinary word, or the run of words that name one thing."""

    text: str
    start: int
    end: int
    kind: Kind = Kind.OTHER
    is_unknown: bool = field(default=False, compare=False)
    """A name that the shop does not have."""

    @property
    def word(self) -> str:
        return self.text.lower().replace("’", "'")

    @property
    def amount(self) -> float | None:
        """
        >>> [Span(text, 0, 0).amount for text in ("$1,200.50", "two dozen", "twenty four", "x6", "18V")]
        [1200.5, 24.0, 24.0, 6.0, None]
        """
        total = None
        for part in re.split(r"\s+|(?<=[a-z])-", self.word):
            written = _NUMBER.fullmatch(part)
            value = float(written[1].replace(",", "")) if written else _AMOUNTS.get(part)
            if value is not None:
                multiplies = part in ("dozen", "hundred", "thousand")
                if total is not None and written:
                    return None
                total = (total or 1.0) * value if multiplies else (total or 0.0) + value
            elif part == "half":
                total = 0.5
        return total


def tokenise(message: str) -> list[Span]:
    return [Span(found[0], *found.span()) for found in _TOKEN.finditer(message)]


@dataclass(frozen=True)
class Vocabulary:
    """The names in one shop. The tagger sees only whether words are among them, so it suits any shop."""

    catalogue: Catalogue
    stores: Directory[Store]
    suppliers: Directory[Supplier]
    has_stock: bool = True
    home: str = ""
    """The asker's store."""

    @classmethod
    def of(cls, desk: Desk) -> "Vocabulary":
        shop = desk.shop
        return cls(shop.catalogue, shop.stores, shop.suppliers, not shop.tables.inventory.empty, desk.home.id)

    def has(self, kind: Kind, text: str) -> bool:
        if kind is Kind.PRODUCT:
            return bool(self.catalogue.matching(text))
        return bool((self.stores if kind is Kind.STORE else self.suppliers).matching(text))

    def mentions(self, word: str) -> bool:
        directories = (self.catalogue.names, self.stores.names, self.suppliers.names)
        return any(names.with_id(word) or names.containing(word) for names in directories)

    def clues(self, message: str, tokens: Sequence[Span]) -> list[list[str]]:
        periods = [found.span() for found in PERIOD.finditer(message)]
        products = [self.catalogue.names.containing(token.text) for token in tokens]
        clues = []
        for token, holders in zip(tokens, products, strict=True):
            found = {
                "in-product": holders,
                "is-code": self.catalogue.with_code(token.text),
                "is-store": self.stores.names.with_id(token.text),
                "in-store": self.stores.names.containing(token.text),
                "in-supplier": self.suppliers.names.with_id(token.text)
                or self.suppliers.names.containing(token.text),
                "in-period": any(start <= token.start < end for start, end in periods),
                "is-amount": token.amount is not None,
            }
            clues.append([name for name, holds in found.items() if holds])
        meaningful = [position for position, token in enumerate(tokens) if words(token.text)]
        for left, right in pairwise(meaningful):
            if right - left <= 2 and not products[left].isdisjoint(products[right]):
                gap = "" if right - left == 1 else "-over-gap"
                clues[left].append(f"continues{gap}")
                clues[right].append(f"continued{gap}")
                if gap:
                    clues[left + 1].append("bridges")
        return clues


def token_samples(message: str, tokens: Sequence[Span], vocabulary: Vocabulary) -> list[Sample]:
    vectors = encoder().words([token.word for token in tokens])
    edge = ["<edge>"] * 2
    plain = [*edge, *("<n>" if token.word[-1].isdigit() else token.word for token in tokens), *edge]
    clues = [[], [], *vocabulary.clues(message, tokens), [], []]
    samples = []
    for at, token in enumerate(tokens, 2):
        own = "+".join(clues[at])
        features = [
            f"shape {_shape(token.text)}",
            f"clues {own}",
            f"word+clues {plain[at]} {own}",
            f"before+clues {plain[at - 1]} {own}",
            f"after+clues {plain[at + 1]} {own}",
            f"before {plain[at - 2]} {plain[at - 1]}",
            f"after {plain[at + 1]} {plain[at + 2]}",
            *(f"word{offset} {plain[at + offset]}" for offset in range(-2, 3)),
            *(f"clue{offset} {clue}" for offset in range(-2, 3) for clue in clues[at + offset]),
        ]
        samples.append(Sample(features, vectors[at - 2]))
    return samples


def find_mentions(message: str, vocabulary: Vocabulary, tagger: Linear) -> list[Span]:
    """Return the whole message as spans, in order."""
    tokens = tokenise(message)
    return tagged(message, tokens, token_samples(message, tokens, vocabulary), vocabulary, tagger)


def tagged(
    message: str, tokens: Sequence[Span], samples: Sequence[Sample], vocabulary: Vocabulary, tagger: Linear
) -> list[Span]:
    kinds = [
        _kind(token, tagger.chances(sample), vocabulary)
        for token, sample in zip(tokens, samples, strict=True)
    ]
    _settle_numbers(tokens, kinds, vocabulary.catalogue)
    _settle_small_words(tokens, kinds, vocabulary)
    spans = [part for span in joined(message, tokens, kinds) for part in _split(span, vocabulary)]
    spans = [
        replace(span, kind=Kind.SUPPLIER)
        if span.kind is Kind.PRODUCT and _TITLED.search(message, 0, span.start) and span.text.istitle()
        else span
        for span in spans
    ]
    spans = _completed(message, [_confirmed(span, vocabulary) for span in spans], vocabulary.catalogue)
    return [
        replace(span, is_unknown=span.kind in _NAMES and not vocabulary.has(span.kind, span.text))
        for span in spans
    ]


def _settle_numbers(tokens: Sequence[Span], kinds: list[Kind], catalogue: Catalogue) -> None:
    """Where SKUs are short numbers, tell them from years and quantities by the words around them."""
    for at, token in enumerate(tokens[1:], 1):
        is_counting = tokens[at - 1].word in _MOVING and kinds[at:][:2] == [Kind.OTHER, Kind.PRODUCT]
        if token.text.isdigit() and is_counting:
            kinds[at] = Kind.NUMBER
        if not token.text.isdigit() or kinds[at] is not Kind.PRODUCT:
            continue
        before, rest = tokens[at - 1].word, tokens[at + 1 :]
        name = " ".join(
            t.text
            for t, _ in takewhile(
                lambda pair: pair[1] is Kind.PRODUCT, zip(rest, kinds[at + 1 :], strict=True)
            )
        )
        if before in ("in", "during", "since") and PERIOD.fullmatch(token.text) and not name:
            kinds[at] = Kind.OTHER
        elif before in _MOVING and not (name and catalogue.matching(f"{token.text} {name}")):
            counts_something = rest and rest[0].word in ("of", "units", "x")
            if counts_something or (name and catalogue.matching(name)):
                kinds[at] = Kind.NUMBER


def _settle_small_words(tokens: Sequence[Span], kinds: list[Kind], vocabulary: Vocabulary) -> None:
    """The number after "store" is a store, known or not. No name begins or ends with "was" or "I'd"."""
    for at, token in enumerate(tokens):
        is_small = (token.word.partition("'")[0] in FILLER and not token.text.isupper()) or token.word[
            :2
        ] == "i'"
        if (
            at
            and kinds[at] is Kind.NUMBER
            and tokens[at - 1].word in ("store", "branch")
            and token.text.isdigit()
        ):
            kinds[at] = Kind.STORE
        elif (
            is_small
            and kinds[at] in _NAMES
            and not (token.word not in JOINERS and vocabulary.mentions(token.text))
        ):
            is_inside = 0 < at < len(kinds) - 1 and kinds[at - 1] is kinds[at] is kinds[at + 1]
            kinds[at] = kinds[at] if is_inside or token.word in ("one", "ones") else Kind.OTHER


def _split(span: Span, vocabulary: Vocabulary) -> list[Span]:
    """Part a list that the tagger took for one name, if the shop knows each part and not the whole."""
    pieces = _SEPARATOR.split(span.text)
    if span.kind not in _NAMES or len(pieces) == 1 or vocabulary.has(span.kind, span.text):
        return [span]
    if not all(vocabulary.has(span.kind, name) for name in pieces[::2]):
        return [span]
    bounds = pairwise(accumulate(map(len, pieces), initial=span.start))
    return [
        Span(piece.strip(), start, end, Kind.OTHER if at % 2 else span.kind)
        for at, (piece, (start, end)) in enumerate(zip(pieces, bounds, strict=True))
    ]


def _kind(token: Span, chances: dict[str, float], vocabulary: Vocabulary) -> Kind:
    """The likeliest kind, leaning towards the shop's own names: missing one changes the answer."""
    if ORDER_NUMBER.fullmatch(token.text) and not vocabulary.catalogue.with_code(token.text):
        return Kind.OTHER
    if (best := Kind(max(chances, key=lambda kind: chances[kind]))) is not Kind.OTHER:
        return best
    is_unmistakable = len(token.text) >= SHORTEST_SURE_CODE and not token.text.isalpha()
    if is_unmistakable and vocabulary.catalogue.with_code(token.text):
        return Kind.PRODUCT
    return next(
        (kind for kind in _NAMES if chances[kind] >= LEANING and vocabulary.has(kind, token.text)), best
    )


def _confirmed(span: Span, vocabulary: Vocabulary) -> Span:
    """A name that the shop knows only as another kind of thing, such as a brand taken for a supplier."""
    if span.kind not in _NAMES or span.amount is not None or vocabulary.has(span.kind, span.text):
        return span
    return replace(span, kind=next((kind for kind in _NAMES if vocabulary.has(kind, span.text)), span.kind))


def _completed(message: str, spans: list[Span], catalogue: Catalogue) -> list[Span]:
    """Mend product names that the tagger cut short or cut in two, where the catalogue has the whole."""
    for width in (4, 3, 2):
        at = 0
        while at + width <= len(spans):
            run = spans[at : at + width]
            whole = Span(message[run[0].start : run[-1].end], run[0].start, run[-1].end, Kind.PRODUCT)
            if _is_one_name(run, whole, catalogue):
                spans[at : at + width] = [whole]
            else:
                at += 1
    return spans


def _is_one_name(run: list[Span], whole: Span, catalogue: Catalogue) -> bool:
    parts = [span for span in run if span.kind is Kind.PRODUCT]
    if not parts:
        return False
    if _is_described(run, whole, catalogue):
        return True
    if not (meant := catalogue.names.containing(whole.text)):
        return False
    if len(run) > 2:
        # "Drill and drill bits" is two products, though one name holds all of its words.
        gap = " ".join(span.word for span in run[1:-1])
        is_spelt_so = any(f" {gap} " in catalogue[sku].name.lower() for sku in meant)
        return parts == [run[0], run[-1]] and (is_spelt_so or gap in _INSIDE_A_NAME)
    extra = next((span for span in run if span.kind in (Kind.OTHER, Kind.NUMBER)), None)
    if extra is None or (extra.kind is Kind.NUMBER and extra is run[0]):
        return False
    return len(meant) < len(catalogue.matching(parts[0].text)) and bool(words(extra.text))


def _is_described(run: list[Span], whole: Span, catalogue: Catalogue) -> bool:
    """Whether the words before a name that fits several products narrow it down, as "waterproof" does."""
    *before, name = run
    if name.kind is not Kind.PRODUCT or not all(
        s.kind is Kind.OTHER and words(s.text) and s.word.isalpha() for s in before
    ):
        return False
    return len(before) > 1 and 0 < len(catalogue.names.matching(whole.text)) < len(
        catalogue.names.matching(name.text)
    )


def joined(message: str, tokens: Sequence[Span], kinds: Sequence[Kind]) -> list[Span]:
    spans: list[Span] = []
    for kind, pairs in groupby(zip(tokens, kinds, strict=True), key=lambda pair: pair[1]):
        run = [token for token, _ in pairs]
        start, end = run[0].start, run[-1].end
        spans += run if kind is Kind.OTHER else [Span(message[start:end], start, end, kind)]
    return spans


def _shape(text: str) -> str:
    """
    >>> _shape("VX-200"), _shape("Drills"), _shape("012345678905")
    ('AA-999', 'Aaa', '999999')
    """
    shape = re.sub(r"\d", "9", re.sub(r"[a-z]", "a", re.sub(r"[A-Z]", "A", text)))
    return re.sub(r"(9{6})9+", r"\1", re.sub(r"([Aa])\1+", r"\1\1", shape))
