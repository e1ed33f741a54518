"""Tagged messages, in the notation of `docs/lessons.md`."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from team.reader.requests import MORE
from team.reader.tagging.tags import CHAT, IDLE, NAMES, Tag, Word

HERE = Path(__file__).parent
LESSONS = sorted(HERE.glob("lessons/*.txt"))
FRAMES = sorted(HERE.glob("frames/*.txt"))
TRADES = HERE / "trades.yaml"

SLOTS = {
    **dict.fromkeys(["product", "code", "category", "brand", "group"], "name"),
    **{"store": "store", "supplier": "supplier", "quantity": "qty", "count": "limit", "price": "money"},
    **{"period": "period", "horizon": "period", "percent": "percent", "delay": "length", "order": "po"},
}
"""The role that each has, unless it is given another."""
SLOT = re.compile(r"\{(\w+)(?::([^}]+))?\}")

_ACTION = re.compile(r"<([a-z_]+)>")
_ROLE = re.compile(r"\[(\S+) ([^\]]*)\]")


class Piece(NamedTuple):
    text: str
    role: str = IDLE


class Part(NamedTuple):
    action: str
    pieces: list[Piece]


Lesson = list[Part]


@dataclass(frozen=True)
class Message:
    """A lesson whose slots are filled."""

    lesson: Lesson

    @property
    def text(self) -> str:
        return "".join(piece.text for part in self.lesson for piece in part.pieces)

    def tags(self, words: Sequence[Word]) -> list[Tag]:
        owners = [
            (at, piece.role)
            for at, part in enumerate(self.lesson)
            for piece in part.pieces
            for _ in piece.text
        ]
        found = [owners[word.start] for word in words]
        for at, word in enumerate(words[:-1]):
            # Authors differ on whether it belongs to the span that it opens.
            if word.text == "the" and found[at] == found[at + 1] and (not at or found[at] != found[at - 1]):
                found[at] = found[at][0], IDLE
        return [
            Tag(self.lesson[part].action, not at or found[at - 1][0] != part, role)
            for at, (part, role) in enumerate(found)
        ]


def parse(line: str) -> Lesson:
    """
    >>> parse("<ask> [m:price price] at [name:not {store}]")[0].pieces[1::2]
    [Piece(text='price', role='m:price'), Piece(text='{store}', role='store:not')]
    """
    _, *cut = _ACTION.split(line)
    return [Part(action, list(_pieces(text))) for action, text in zip(cut[::2], cut[1::2], strict=True)]


def _pieces(text: str) -> Iterator[Piece]:
    done = 0
    for found in _ROLE.finditer(text):
        yield from with_slots(text[done : found.start()], IDLE)
        yield from with_slots(found[2], found[1])
        done = found.end()
    yield from with_slots(text[done:], IDLE)


def with_slots(text: str, role: str) -> Iterator[Piece]:
    """A bare slot has its own role, and that of a name knows what it names, whatever the brackets say."""
    given, colon, kind = role.partition(":")
    for piece in filter(None, re.split(r"(\{[^}]*\})", text) if given in (IDLE, *NAMES) else [text]):
        own = SLOTS.get(slot[1], IDLE) if (slot := SLOT.fullmatch(piece)) else IDLE
        yield Piece(piece, own + colon + kind if own in NAMES and given in NAMES else role or own)


def conversations(path: Path) -> list[list[Lesson]]:
    found: list[list[Lesson]] = []
    for line in path.read_text("utf-8").splitlines():
        if line.startswith(">"):
            found[-1].append(parse(line))
        elif line.startswith("<"):
            found.append([parse(line)])
    return found


def read_lessons(paths: Sequence[Path]) -> list[Lesson]:
    return [lesson for path in paths for conversation in conversations(path) for lesson in conversation]


def with_last_action(path: Path) -> Iterator[tuple[Lesson, str]]:
    """Each lesson, with the action of the request before it in its conversation, if there is one."""
    for conversation in conversations(path):
        last = ""
        for lesson in conversation:
            yield lesson, last
            last = next(
                (part.action for part in lesson[::-1] if part.action not in (CHAT, MORE, "yes", "no")), last
            )


def fingerprint(paths: Sequence[Path] = (TRADES, *FRAMES, *LESSONS)) -> str:
    # Read as text, so that a checkout with Windows line endings has the same fingerprint.
    return hashlib.sha256(
        "\0".join(path.read_text("utf-8", "replace") for path in paths).encode()
    ).hexdigest()
