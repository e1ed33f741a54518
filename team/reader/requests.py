"""Which requests a message makes, judged with its names masked so that any trade reads alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from team.reader.linear import Sample
from team.reader.mentions import Kind, Span
from tools.encoder import encoder
from tools.periods import PERIOD, TIME_WORDS
from tools.terms import JOINERS, stem

REMARK, FOLLOW_UP, OFF_TOPIC, BEYOND_TOOLS = "remark", "follow_up", "off_topic", "beyond_tools"
ASIDES = frozenset({REMARK, FOLLOW_UP, OFF_TOPIC, "greeting", "thanks"})
"""Beside a request, clauses like these are only background."""

PLAUSIBLE, SURE, SURE_OF_CLAUSE = 0.1, 0.55, 0.7
MOST_CLAUSES = 12

_MASKS = {
    Kind.PRODUCT: "item",
    Kind.STORE: "branch",
    Kind.SUPPLIER: "supplier",
    Kind.NUMBER: "12",
    Kind.PRICE: "$50",
}
_NEED = "find_product_details_by_description"
_ONE_ANSWER = (
    "product_comparison",
    _NEED,
    "supplier_record",
    "find_product_by_sku",
)
"""These answer every question of their kind about their subject at once."""
_FOR = re.compile(r"\b(?:for|on|with|against)(?: (?:an?|the|my|his|her|their|\w+ing))* $", re.IGNORECASE)
_REVERSERS = frozenset(
    map(
        stem,
        "aren't can't doesn't don't fewest hardly isn't least less lowest never not rarely seldom".split(),
    )
)
_QUESTION_WORDS = frozenset({"how", "what", "who", "when", "where"})
_BREAKS = frozenset(
    {".", "?", "!", ";", ":", ",", "-", "–", "—", "+", "&", "n", "and", "also", "then", "plus", "but"}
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

    def own(self, kind: Kind) -> list[Span]:
        return _of(kind, self.spans)

    def named(self, kind: Kind) -> list[Span]:
        return self.own(kind) or _of(kind, self.background)


class Classifier(Protocol):
    def knows(self, feature: str) -> bool: ...

    def chances(self, sample: Sample) -> dict[str, float]: ...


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


def find_requests(message: str, spans: list[Span], classifier: Classifier) -> list[Request]:
    def read(part: list[Span]) -> Request:
        plain = [span for span in _of(Kind.OTHER, part) if span.word.isalpha()]
        rare = [span.text for span in plain if not classifier.knows(stem(span.word))]
        sample = sentence_sample(part)
        return Request(message, spans, part, sample, classifier.chances(sample), rare)

    whole = read(spans)
    parts = _clauses(spans)
    if not 1 < len(parts) <= MOST_CLAUSES:
        return [whole]
    clauses = [read(part) for part in parts]
    asking = [clause for clause in clauses if _asks_something(clause)]
    # In "which is cheaper, A or B?" the first clause only begins the second.
    asking = [clause for clause in asking if not any(_only_begins(clause, other) for other in asking)]
    asking = [clause for at, clause in enumerate(asking) if not (at and _only_adds(clause, asking[at - 1]))]
    asking = [clause for clause in asking if not any(_is_story(clause, other) for other in asking)]
    if _are_one_request(asking, whole):
        return [whole]
    if len(asking) == 1:
        # One clause is free of the chatter and the whole has the context, so both get a vote.
        asking[0].chances = {label: (p + whole.chances[label]) / 2 for label, p in asking[0].chances.items()}
    for clause in asking if asking[1:] else ():
        # Beside another request about the shop, a short one is neither off topic nor small talk.
        rest = 1 - sum(clause.chances.get(label, 0) for label in ASIDES)
        clause.chances = {label: 0 if label in ASIDES else p / rest for label, p in clause.chances.items()}
    for clause in clauses:
        if asking and not any(clause is request for request in asking):
            following = (request for request in asking if request.spans[0].start > clause.spans[0].start)
            next(following, asking[-1]).background += clause.spans
    return asking or [whole]


def _asks_something(clause: Request) -> bool:
    # A clause that opens like a question is one, even if it is not clear which.
    is_question = clause.spans[0].word in _QUESTION_WORDS and len(clause.spans) > 3
    # One that is surely no aside, about something of the shop's, must be answered or asked about.
    has_subject = _names_known(clause) or any(span.word in ("it", "them") for span in clause.spans)
    is_pointed = has_subject and sum(clause.chances.get(label, 0) for label in ASIDES) < PLAUSIBLE / 2
    is_request = is_question or clause.chance >= (PLAUSIBLE * 4 if is_pointed else SURE_OF_CLAUSE)
    return clause.label not in ASIDES and len(clause.spans) > 1 and is_request


def _names_known(clause: Request) -> bool:
    return any(span.kind in (Kind.PRODUCT, Kind.SUPPLIER) and not span.is_unknown for span in clause.spans)


def _is_story(clause: Request, other: Request) -> bool:
    """A mishap sounds like a need, but beside a question on something else it is only background."""
    is_mishap = clause.label == _NEED and not _names_known(clause) and "?" not in clause.text
    return is_mishap and other.label != _NEED and (_names_known(other) or other.label == "search_guides")


def _are_one_request(clauses: Sequence[Request], whole: Request) -> bool:
    """Whether a vague second clause only finishes the first, as in "… a leak, so what have we got?"."""
    is_vague = [c.chance < SURE_OF_CLAUSE and all(s.kind is Kind.OTHER for s in c.spans) for c in clauses[1:]]
    fits_all = all(clause.chances[whole.label] >= PLAUSIBLE / 2 for clause in clauses)
    return bool(is_vague) and all(is_vague) and fits_all and whole.chance >= SURE


def _only_begins(clause: Request, other: Request) -> bool:
    is_before = clause.spans[0].start < other.spans[0].start
    return is_before and clause.label == other.label and all(span.kind is Kind.OTHER for span in clause.spans)


def _only_adds(clause: Request, before: Request) -> bool:
    """In "A or B, which is better for oak?" the second clause asks nothing new."""
    is_same = clause.chances[before.label] >= 0.8 * clause.chance
    is_new = (
        span.kind is not Kind.OTHER and not (span.is_unknown and is_purpose(clause, span))
        for span in clause.spans
    )
    return is_same and not any(is_new) and not TIME_WORDS.search(clause.text) and before.label in _ONE_ANSWER


def is_purpose(request: Request, name: Span) -> bool:
    return bool(_FOR.search(request.message, 0, name.start))


def _clauses(spans: list[Span]) -> list[list[Span]]:
    clauses: list[list[Span]] = [[]]
    for position, span in enumerate(spans):
        if span.kind is not Kind.OTHER or span.word not in _BREAKS or _is_in_list(spans, position):
            clauses[-1].append(span)
        else:
            if span.word == "?":
                clauses[-1].append(span)
            clauses.append([])
    return [clause for clause in clauses if clause]


def _is_in_list(spans: list[Span], position: int) -> bool:
    """Whether this "and" or comma joins names, dates or parts of a number, and not two clauses."""
    if spans[position].word not in ("and", "n", "&", "+", ",", "plus") or not position:
        return False
    before = next((span for span in reversed(spans[:position]) if span.word != ","), spans[0])
    skipped = JOINERS.union(["a", "at", "sku", "store"])
    after = next((span for span in spans[position + 1 :] if span.word not in skipped), before)
    are_dates = all(span.word[0].isdigit() or PERIOD.search(f" {span.word}") for span in (before, after))
    return (
        are_dates
        or before.word.endswith(("hundred", "thousand"))
        or Kind.OTHER not in (before.kind, after.kind)
    )


def _of(kind: Kind, spans: Sequence[Span]) -> list[Span]:
    return [span for span in spans if span.kind is kind]
