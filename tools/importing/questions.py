"""What only a shop can say about its files, asked once and all together."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tools.errors import DataError

MAPPING_FILE = "shelftalk.yaml"


def is_lasting(key: str) -> bool:
    """Whether an answer holds for later files with the same headers. Two stores' files look alike."""
    topic, _, subject = key.partition(" in ")
    return topic != "store" and not subject.startswith(("this ", "these "))


@dataclass(frozen=True)
class Question:
    key: str
    """The same for every export of one layout, so that an answer can be kept."""
    prompt: str
    options: dict[str, str]
    """Each possible answer, and what it means."""

    def __str__(self) -> str:
        lines = (f"{self.key}: {_quoted(value)}  # {label}" for value, label in self.options.items())
        return "\n".join(
            [f"{self.prompt} Put one of these lines in {MAPPING_FILE}, beside the files:", *lines]
        )


def _quoted(answer: str) -> str:
    return answer if re.fullmatch(r"\w+([ -]\w+)*", answer) else json.dumps(answer, ensure_ascii=False)


def key_and_answer(line: str) -> tuple[str, str]:
    """Read a line that a question offered, with or without its quotes and its comment."""
    key, _, answer = (part.strip() for part in line.partition(":"))
    with suppress(ValueError):
        if answer.startswith('"'):
            return key, json.JSONDecoder().raw_decode(answer)[0]
    return key, answer.partition("  #")[0]


class ChoiceNeeded(DataError):  # noqa: N818
    """The files can be read in more than one way. Nothing is imported until the questions are answered."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("\n\n".join(map(str, questions)))
        self.questions = list(questions)


class Choices:
    """Answers questions from what the shop has said, and collects the rest to ask them together."""

    def __init__(self, *sources: Mapping[str, str], shown: Mapping[str, str] = {}) -> None:
        """Of the `sources` of answers, the first that has one holds."""
        self._sources = (*sources, shown)
        self.shown = dict(shown)
        """The answers that these files and earlier ones gave by themselves. Blank where they disagree."""
        self._open: dict[str, Question] = {}
        self.used: dict[str, str] = {}
        """What each answer that was used means, by its key."""

    def stored(self, start: str) -> dict[str, str]:
        """Return what was said without being asked, under the keys that start so."""
        said = (pair for answers in reversed(self._sources) for pair in answers.items())
        return {key: answer for key, answer in said if key.startswith(start)}

    def ask(self, topic: str, subject: str, prompt: str, options: dict[str, str]) -> str:
        """Return the answer for this subject or the whole topic. Until there is one, any option will do."""
        key = f"{topic} in {subject}"
        for answers in self._sources:
            for answer in (answers.get(key), answers.get(topic)):
                if answer in options:
                    self.used[key] = f"{prompt} {options[answer]}."
                    return answer
        self._open.setdefault(key, Question(key, prompt, options))
        return next(iter(options))

    def awaits(self, topic: str, subject: str) -> bool:
        """Whether a question of this topic about the subject has no answer yet."""
        return any(key.startswith(topic) and key.endswith(f" in {subject}") for key in self._open)

    def note(self, topic: str, subject: str, answer: str) -> None:
        """Keep what a file has shown, for later ones with the same headers that do not show it."""
        key = f"{topic} in {subject}"
        self.shown[key] = answer if self.shown.get(key, answer) == answer else ""

    @contextmanager
    def settled(self) -> Iterator[None]:
        """End with ChoiceNeeded if a question is open, since all else then rests on a stand-in answer."""
        try:
            yield
        except DataError:
            if not self._open:
                raise
        if self._open:
            raise ChoiceNeeded(list(self._open.values()))
