"""A message as words and names, and the clues by which the tagger tells which is which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from team.reader.linear import Sample
from tools.desk import Desk
from tools.orders.order import PREFIX
from tools.shop.catalogue import Catalogue
from tools.shop.directory import Directory, Store, Supplier
from tools.text.encoder import encoder
from tools.text.numbers import said_number
from tools.text.periods import PERIOD
from tools.text.terms import words

_TOKEN = re.compile(
    r"""(?:(?<![\w-])-)?[$£€]?\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\w)  # 1,200
      | (?:(?<![\w-])-(?=\d)|[$£€](?=\d))?\w+(?:(?:[-/&+]|['’](?!s\b)|(?<=\d)\.(?=\d))\w+)*
      | ['’]s\b
      | [^\w\s]""",
    re.VERBOSE | re.IGNORECASE,
)
_TIMES = re.compile(r"^x(?=\d)|(?<=\d)x$")
ORDER_NUMBER = re.compile(rf"\b{PREFIX}\d+\b", re.IGNORECASE)


class Kind(StrEnum):
    OTHER = "other"
    PRODUCT = "product"
    STORE = "store"
    SUPPLIER = "supplier"
    NUMBER = "number"
    PRICE = "price"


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
        parts = (_TIMES.sub("", part) for part in re.split(r"\s+|(?<=[a-z])-", self.word))
        numeric = [part for part in parts if part not in ("a", "an") and said_number(part) is not None]
        return said_number(" ".join(numeric))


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


def _shape(text: str) -> str:
    """
    >>> _shape("VX-200"), _shape("Drills"), _shape("012345678905")
    ('AA-999', 'Aaa', '999999')
    """
    shape = re.sub(r"\d", "9", re.sub(r"[a-z]", "a", re.sub(r"[A-Z]", "A", text)))
    return re.sub(r"(9{6})9+", r"\1", re.sub(r"([Aa])\1+", r"\1\1", shape))
