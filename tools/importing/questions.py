"""What only a shop can say about its files: in `shelftalk.yaml`, or by answering questions."""

import codecs
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml
from pydantic import BaseModel, Field, ValidationError, field_validator

from tools.errors import DataError
from tools.importing import limits
from tools.importing.text import WESTERN, read_text
from tools.importing.vocabulary import TABLES

MAPPING_FILE = "shelftalk.yaml"

_TOPICS = (
    "dates",
    "decimals",
    "repeats",
    "overlap",
    "totals",
    "periods",
    "store",
    "table",
    "columns",
    "column",
    "status",
    "overdue",
    "discounts",
)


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
        lines = (
            f"{self.key}: {value if value.replace('-', '').isalnum() else json.dumps(value)}  # {label}"
            for value, label in self.options.items()
        )
        return "\n".join(
            [f"{self.prompt} Put one of these lines in {MAPPING_FILE}, beside the files:", *lines]
        )


class ChoiceNeeded(DataError):  # noqa: N818
    """The files can be read in more than one way. Nothing is imported until the questions are answered."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("\n\n".join(map(str, questions)))
        self.questions = list(questions)


class FileMapping(BaseModel, extra="forbid", str_strip_whitespace=True):
    table: str
    columns: dict[str, str] = {}
    """The header behind each of our columns. A blank keeps a column from being read."""

    @field_validator("table", mode="before")
    @classmethod
    def _in_any_case(cls, table: object) -> str:
        if (name := str(table).strip().lower().replace(" ", "_")) not in (*TABLES, "none"):
            raise ValueError(f"it should be {', '.join(TABLES)} or none")
        return name


class MappingFile(BaseModel, extra="allow", str_strip_whitespace=True):
    """Any line besides these settings answers a question."""

    __pydantic_extra__: dict[str, str] = Field(init=False)
    files: dict[str, FileMapping] = {}
    currency: str = Field("", max_length=4)
    encoding: str = WESTERN

    @field_validator("encoding")
    @classmethod
    def _known(cls, name: str) -> str:
        try:
            b"a".decode(name, "ignore")
        except LookupError:
            raise ValueError("it should be an encoding, such as cp1251") from None
        return codecs.lookup(name).name

    def for_sheet(self, name: str) -> FileMapping | None:
        """Return the first entry whose pattern fits a file's name, or a sheet's `book.xlsx/Sheet`."""
        names = name.lower(), name.lower().partition("/")[0]
        fitting = (
            entry
            for pattern, entry in self.files.items()
            if any(fnmatchcase(each, pattern.lower().replace("[", "[[]")) for each in names)
        )
        return next(fitting, None)


def read_mapping(path: Path) -> MappingFile:
    try:
        # The base loader leaves every value as text, so store 010 and a column called No stay themselves.
        content = yaml.load(read_text(path, limits.MAPPING_BYTES), yaml.BaseLoader)
        mapping = MappingFile.model_validate(content or {})
    except ValidationError as error:
        fault = error.errors()[0]
        place = " > ".join(map(str, fault["loc"])) or "its first line"
        raise DataError(f"{path.name}, at {place}: {fault['msg']}.") from error
    except (yaml.YAMLError, OSError, UnicodeError, RecursionError) as error:
        raise DataError(f"{path.name} cannot be read: {' '.join(str(error).split())}") from error
    for key in mapping.__pydantic_extra__:
        if key.partition(" ")[0] not in _TOPICS:
            known = ", ".join([*MappingFile.model_fields, *_TOPICS])
            raise DataError(f"{path.name} has no setting {key!r}. A line starts with one of: {known}.")
    return mapping


class Choices:
    """Answers questions from what the shop has said, and collects the rest to ask them together."""

    def __init__(
        self, mapping: MappingFile, stored: Mapping[str, str], shown: Mapping[str, str] = {}
    ) -> None:
        self._sources = (mapping.__pydantic_extra__, stored, shown)
        self.shown = dict(shown)
        """The answers that these files and earlier ones gave by themselves. Blank where they disagree."""
        self._open: dict[str, Question] = {}
        self.used: dict[str, str] = {}
        """What each answer that was used means, by its key."""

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
