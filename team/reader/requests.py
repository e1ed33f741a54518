"""A request, and how the classifier sees it: with its names masked, so that any trade reads alike."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from team.reader.linear import Sample
from team.reader.mentions import Kind, Span
from tools.text.encoder import encoder
from tools.text.terms import stem

REMARK, FOLLOW_UP, OFF_TOPIC, BEYOND_TOOLS = "remark", "follow_up", "off_topic", "beyond_tools"
ASIDES = frozenset({REMARK, FOLLOW_UP, OFF_TOPIC, "greeting", "thanks"})
"""Beside a request, clauses like these are only background."""

PLAUSIBLE, SURE = 0.1, 0.55

_MASKS = {
    Kind.PRODUCT: "item",
    Kind.STORE: "branch",
    Kind.SUPPLIER: "supplier",
    Kind.NUMBER: "12",
    Kind.PRICE: "$50",
}
_FOR = re.compile(r"\b(?:for|on|with|against)(?: (?:an?|the|my|his|her|their|\w+ing))* $", re.IGNORECASE)
_REVERSERS = frozenset(
    map(
        stem,
        "aren't can't doesn't don't fewest hardly isn't least less lowest never not rarely seldom".split(),
    )
)


@dataclass
class Request:
    message: str
    whole: list[Span]
    """All of the message, of which this may be one clause."""
    spans: list[Span]
    sample: Sample
    chances: dict[str, float]
    rare_words: list[str]
    """Ordinary words that the examples hardly use."""
    background: list[Span] = field(default_factory=list)
    """Nearby clauses that ask nothing, but may name what this one is about."""

    @property
    def label(self) -> str:
        return max(self.chances, key=lambda label: self.chances[label])

    @property
    def chance(self) -> float:
        return self.chances[self.label]

    @property
    def text(self) -> str:
        return self.message[self.spans[0].start : self.spans[-1].end]

    @property
    def with_background(self) -> str:
        spans = self.spans + self.background
        return self.message[min(span.start for span in spans) : max(span.end for span in spans)]

    @property
    def ordinary_words(self) -> str:
        return ordinary(self.spans)

    @property
    def aside_chance(self) -> float:
        return sum(self.chances.get(label, 0) for label in ASIDES)

    @property
    def names_known(self) -> bool:
        return any(span.kind in (Kind.PRODUCT, Kind.SUPPLIER) and not span.is_unknown for span in self.spans)

    def rule_out(self, labels: Collection[str]) -> None:
        """Share these readings' chances among the others, unless they hold most of them."""
        rest = sum(chance for label, chance in self.chances.items() if label not in labels)
        if rest > 0.5:
            self.chances = {label: 0 if label in labels else p / rest for label, p in self.chances.items()}

    def is_purpose(self, name: Span) -> bool:
        return bool(_FOR.search(self.message, 0, name.start))

    def own(self, kind: Kind) -> list[Span]:
        return _of(kind, self.spans)

    def named(self, kind: Kind) -> list[Span]:
        return self.own(kind) or _of(kind, self.background)


def ordinary(spans: Sequence[Span]) -> str:
    """The words, with an underscore for each name or amount."""
    return " ".join(span.word if span.kind is Kind.OTHER else "_" for span in spans)


def sentence_sample(spans: Sequence[Span]) -> Sample:
    # A name that the shop lacks is left in: it may be what shows that the message is off topic.
    shown = [span.word if span.is_unknown else _MASKS.get(span.kind, span.word) for span in spans]
    marked = [stem(span.word) if span.kind is Kind.OTHER else f"<{span.kind}>" for span in spans]
    marked = [word for word in marked if word not in ".,!"]
    subjects = "".join(sorted({word for word in marked if word in ("<product>", "<supplier>")}))
    spelt = [f"^{span.word}$" for span in spans if span.kind is Kind.OTHER]
    features = [
        *marked,
        *(f"unknown {span.kind}" for span in spans if span.is_unknown),
        *map(" ".join, pairwise(["<start>", *marked, "<end>"])),
        # "Sold" asks for a ranking when no product is named, and for a history when one is.
        *(f"{subjects}: {word}" for word in ["", *marked]),
        # "Least reliable" is nearer to "late" than to "reliable".
        *(
            f"reversed {word}"
            for at, word in enumerate(marked)
            if _REVERSERS.intersection(marked[max(0, at - 3) : at])
        ),
        # Pieces of words carry a typo's meaning.
        *(f"#{word[at : at + 4]}" for word in spelt for at in range(len(word) - 3)),
    ]
    return Sample(features, encoder().sentences([" ".join(shown)])[0])


def _of(kind: Kind, spans: Sequence[Span]) -> list[Span]:
    return [span for span in spans if span.kind is kind]
