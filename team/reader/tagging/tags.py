"""A message as the tagger sees it: words, spans of words that play one role, and clauses with one action.

`docs/lessons.md` defines the actions and roles.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

IDLE = ""
"""The role of a word that only holds the sentence together."""
CHAT = "chat"
NAMES = ("name", "store", "supplier")

_ASKING = frozenset("m also f state by each po why count share cmp qty beyond".split())


class Word(NamedTuple):
    text: str
    """In lower case, with any slip mended."""
    start: int
    end: int
    clues: frozenset[str]


class Tag(NamedTuple):
    action: str
    begins: bool
    """Whether the word is the first of its clause."""
    role: str


@dataclass(frozen=True)
class Span:
    role: str
    kind: str
    text: str
    """As typed."""
    words: tuple[Word, ...]
    at: int
    """How many words come before it."""

    @property
    def mended(self) -> str:
        gaps = [" " * (b.start > a.end) for a, b in zip(self.words, self.words[1:], strict=False)]
        return "".join(word.text + gap for word, gap in zip(self.words, [*gaps, ""], strict=True))

    def gap(self, other: "Span") -> int:
        """How many words stand between the two."""
        return max(other.at - self.at - len(self.words), self.at - other.at - len(other.words))

    def __str__(self) -> str:
        tag = f"{self.role}:{self.kind}" if self.kind else self.role
        return f"[{tag} {self.text}]" if tag else self.text


@dataclass(frozen=True)
class Clause:
    action: str
    text: str
    spans: tuple[Span, ...]

    def of(self, *roles: str) -> list[Span]:
        return [span for span in self.spans if span.role in roles]

    def words(self, *roles: str) -> list[Word]:
        return [word for span in self.of(*roles) for word in span.words]

    def kinds(self, *roles: str) -> list[str]:
        return list(dict.fromkeys(span.kind for span in self.of(*roles)))

    def with_tags(self, tags: Sequence[tuple[str, str]]) -> "Clause":
        """With this role and kind for each of its words."""
        words, spans = [word for span in self.spans for word in span.words], []
        for (role, kind), run in groupby(range(len(words)), tags.__getitem__):
            places = list(run)
            own = tuple(words[at] for at in places)
            text = self.text[own[0].start - words[0].start : own[-1].end - words[0].start]
            spans.append(Span(role, kind, text, own, self.spans[0].at + places[0]))
        return replace(self, spans=tuple(spans))

    def __str__(self) -> str:
        return " ".join([f"<{self.action}>", *map(str, self.spans)])


def clauses(message: str, words: Sequence[Word], tags: Sequence[Tag]) -> list[Clause]:
    found, tags = [], _unbroken(words, tags)
    for start, end in _bounds(words, tags):
        spans = []
        for tag, run in groupby(range(start, end), lambda at: tags[at].role):
            places = list(run)
            own, (role, _, kind) = tuple(words[at] for at in places), tag.partition(":")
            spans.append(Span(role, kind, message[own[0].start : own[-1].end], own, places[0]))
        text = message[words[start].start : words[end - 1].end]
        found.append(Clause(tags[start].action, text, tuple(spans)))
    return found


def _bounds(words: Sequence[Word], tags: Sequence[Tag]) -> list[tuple[int, int]]:
    """A question that asks nothing, such as "Paint only:", is part of the one beside it.

    So is a second sentence of a how-to question.
    """

    def asks(start: int, end: int) -> bool:
        return any(tag.role.partition(":")[0] in _ASKING for tag in tags[start:end])

    starts = [at for at, tag in enumerate(tags) if tag.begins or not at]
    found: list[tuple[int, int]] = []
    for start, end in zip(starts, [*starts[1:], len(tags)], strict=False):
        action = tags[start].action if found and tags[found[-1][0]].action == tags[start].action else ""
        is_fragment = action in ("ask", "more") and not (asks(*found[-1]) and asks(start, end))
        is_another = words[start].text in ("and", "also", "+", "plus") and words[end - 1].text not in (
            "need",
            "it",
        )
        if is_fragment or (action == "guide" and not is_another):
            start, _ = found.pop()
        found.append((start, end))
    return found


def _unbroken(words: Sequence[Word], tags: Sequence[Tag]) -> list[Tag]:
    """A sign is part of the number that it touches. So is the dash of "order -5", but not that of "3-5".

    Nor does a period break off at a number or a hyphen.
    """
    signed = list(tags)
    for at, (left, right) in enumerate(pairwise(words)):
        is_dash = left.text in "-−" and at > 0 and words[at - 1].end < left.start
        if left.end == right.start and "number" in right.clues and (is_dash or left.text in "$£€"):
            signed[at] = tags[at]._replace(role=tags[at + 1].role)
        elif "number" in left.clues and right.text == "%" and tags[at].role:
            signed[at + 1] = tags[at + 1]._replace(role=tags[at].role)
        is_inside = "number" in right.clues and [x.role for x in tags[at + 2 : at + 3]] == [signed[at].role]
        is_hyphened = left.end == right.start and "-" in (left.text, right.text)
        if signed[at].role.startswith("period") and (is_inside or is_hyphened):
            signed[at + 1] = tags[at + 1]._replace(role=signed[at].role)
    return signed
