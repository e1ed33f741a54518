"""Whether a language model may act on its own reading. It sits a short test once, and its grade is kept."""

import asyncio
import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from autogen_core.models import LLMMessage
from pydantic import BaseModel

from team.core.models import BACKGROUND_SECONDS, ModelError, Models, UnableError, prompt
from team.core.roster import ReadingPrompt
from team.settings import Settings

TRIAL = Path(__file__).with_name("trial.yaml")
MOST_MISSES = 1

_CALLING = "You look up a shop's figures. Call a function; never answer from memory."


class Case(BaseModel, frozen=True, extra="forbid"):
    asked: str
    holds: list[str]
    lacks: str = "(?!)"

    def is_met_by(self, reply: str) -> bool:
        found = [bool(re.search(each, reply, re.IGNORECASE)) for each in [self.lacks, *self.holds]]
        return not found[0] and all(found[1:])


class Trial(BaseModel, frozen=True, extra="forbid"):
    readings: list[Case]
    functions: list[Any]
    calls: list[Case]


class Grade(BaseModel, frozen=True):
    right: int
    asked: int

    @property
    def is_pass(self) -> bool:
        return self.asked - self.right <= MOST_MISSES


@dataclass(frozen=True)
class Standing:
    """What a model may do, and why."""

    model: str
    is_trusted: bool
    reason: str

    def __str__(self) -> str:
        role = "acts on its own reading" if self.is_trusted else "only suggests"
        return f"{self.model} {role}: {self.reason}."


class Trust:
    def __init__(self, settings: Settings, reading: ReadingPrompt, models: Models) -> None:
        self._settings = settings
        self._reading = reading
        self._models = models
        self._grades: dict[str, Grade] = {}
        """Also here, for a home that cannot be written to."""
        self._ready: str | None = None
        self._preparing: asyncio.Task[None] | None = None

    def standing(self, name: str) -> Standing:
        if (size := self._settings.model_size) != "auto":
            return Standing(name, size == "large", f"SHELFTALK_MODEL_SIZE is {size}")
        if self._models.given:
            return Standing(name, True, "the program chose it")
        if not (grade := self._grade(name)):
            return Standing(name, False, "it has not finished its test yet")
        verdict, first = ("passed", "") if grade.is_pass else ("did not pass", "the first ")
        reason = f"it {verdict} its test, with {grade.right} of {first}{grade.asked} right"
        return Standing(name, grade.is_pass, reason)

    def is_due(self, name: str) -> bool:
        return self._settings.model_size == "auto" and not (self._models.given or self._grade(name))

    async def prepare(self) -> None:
        """Start to test a model that is new, and then to warm it up."""
        name = await self._models.name()
        is_busy = self._preparing and not self._preparing.done()
        if name and name != self._ready and not (is_busy or self._models.failed_lately):
            self._preparing = self._models.in_background(self._prepare(name))

    async def test(self, name: str) -> None:
        """Raises `ModelError`, and keeps no grade, if the model's server fails."""
        trial = Trial.model_validate(yaml.safe_load(TRIAL.read_bytes()))
        marks: list[bool] = []
        for case in [*trial.readings, *trial.calls]:
            if case in trial.calls:
                reply = await self._reply(name, prompt(_CALLING, case.asked), tools=trial.functions)
            else:
                reply = await self._reply(name, self._reading.messages(case.asked, is_trusted=False))
            marks.append(case.is_met_by(reply))
            # The models that fail are mostly those on a CPU, where the rest would take minutes.
            if marks.count(False) > MOST_MISSES:
                break
        grade = self._grades[name] = Grade(right=sum(marks), asked=len(marks))
        with suppress(OSError):
            self._path(name).parent.mkdir(exist_ok=True)
            self._path(name).write_text(grade.model_dump_json(), "utf-8")

    async def _prepare(self, name: str) -> None:
        with suppress(ModelError):
            if self.is_due(name):
                await self.test(name)
            self._models.keep_warm(self._reading.messages("", self.standing(name).is_trusted))
            self._ready = name

    async def _reply(self, name: str, messages: list[LLMMessage], **options: Any) -> str:
        await self._models.idle()
        try:
            said = (await self._models.answer(name, messages, BACKGROUND_SECONDS, **options)).content
        except UnableError:
            return ""
        return said if isinstance(said, str) else " ".join(f"{call.name} {call.arguments}" for call in said)

    def _grade(self, name: str) -> Grade | None:
        with suppress(OSError, ValueError):
            return Grade.model_validate_json(self._path(name).read_bytes())
        return self._grades.get(name)

    def _path(self, name: str) -> Path:
        """Another server's model of the same name is another model, and another test is sat again."""
        key = hashlib.sha256(f"{self._settings.model_url} {name} ".encode() + TRIAL.read_bytes())
        return self._settings.home / "grades" / f"{key.hexdigest()[:16]}.json"
