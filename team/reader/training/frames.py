"""Lessons drawn at random from the sentence frames in `frames/`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from team.reader.tagging.tags import CHAT, IDLE
from team.reader.training.lessons import FRAMES, SLOTS, Lesson, Part, with_slots

SHARES = {
    ("ask", "question"): 58,
    ("more", "follow"): 14,
    ("ask", "lookup"): 8,
    ("order", "ordering"): 8,
    ("more", "amending"): 3,
    ("transfer", "moving"): 3,
    ("plan", "musing"): 3,
    ("set", "setting"): 3,
}
"""How often each action is drawn, and from which list."""

_TOKEN = re.compile(r"\{[^{}]*\}|\[\S+ |[\]()|]|[^{}\[\]()|]+")


class Choice(NamedTuple):
    role: str | None
    options: "list[list[str | Choice]]"


class Frames:
    def __init__(self, random: Random, nouns: Sequence[str]) -> None:
        self._random = random
        self.lines: dict[str, list[str]] = defaultdict(list, NOUN=list(nouns))
        for path in FRAMES:
            for line in path.read_text("utf-8").splitlines():
                if line.startswith("@"):
                    name = line[1:]
                elif line and not line.startswith("#"):
                    self.lines[name].append(line)
        self._list = cache(self._parsed)

    def lesson(self) -> Lesson:
        ((action, name),) = self._random.choices(list(SHARES), list(SHARES.values()))
        opener = "{opener} " * (self._random.random() < 0.1)
        return self.drawn(action, f"{opener}{{{name}}} {{closer}} ")

    def drawn(self, action: str, frame: str) -> Lesson:
        texts = self._expanded(_choice(iter(_TOKEN.findall(frame)), None), IDLE, action)
        return [
            Part(own, [p for role, run in groupby(part, _role) for p in with_slots(_joined(run), role)])
            for own, part in groupby(texts, lambda each: each[2])
        ]

    def _parsed(self, reference: str) -> Choice:
        name, _, argument = reference.partition(":")
        return _choice(iter(_TOKEN.findall("|".join(self.lines[name]).replace("^", argument))), None)

    def _expanded(self, choice: Choice, role: str, action: str) -> Iterator[tuple[str, str, str]]:
        if choice.role == CHAT:
            role, action = IDLE, CHAT
        elif choice.role:
            role = choice.role.rstrip(":")
        for each in self._random.choice(choice.options):
            if isinstance(each, Choice):
                yield from self._expanded(each, role, action)
            elif not each.startswith("{"):
                yield each, role, action
            elif each.isupper() and each[1:-1].lower() in SLOTS:
                yield each.lower(), role, action
            else:
                yield from self._expanded(self._list(each[1:-1]), role, action)


def _choice(tokens: Iterator[str], role: str | None) -> Choice:
    options: list[list[str | Choice]] = [[]]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            options.append([])
        else:
            options[-1].append(_choice(tokens, token[1:-1]) if token[0] in "([" else token)
    return Choice(role, options)


def _role(each: tuple[str, str, str]) -> str:
    return each[1]


def _joined(run: Iterator[tuple[str, str, str]]) -> str:
    return "".join(text for text, _, _ in run)
