"""The agents' YAML, merged with a user's overrides and validated."""

import hashlib
import marshal
import re
from collections.abc import Iterable, Mapping
from functools import cached_property, reduce
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from autogen_core.models import LLMMessage
from pydantic import (
    BaseModel,
    Field,
    FilePath,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from team.core.models import prompt
from team.core.reply import Choice, Status
from team.core.settings import problems
from team.core.toolbox import DeskTool, as_tool
from tools.errors import ShelftalkError

DEFAULTS = Path(__file__).with_name("defaults.yaml")
USER, APPROVER, GUARD = "user", "approver", "guard"
NOTHING = "NONE"
"""What a language model says when the team cannot answer."""

Layer = Path | Mapping[str, Any]


def _tool(given: Any, info: ValidationInfo) -> DeskTool:
    return as_tool(given if callable(given) else str(given), info.context)


def _fingerprint(tool: DeskTool) -> str:
    """Changes when a function is edited, as in a notebook, so that its cached answers are not served."""
    return f"{tool.name} {hashlib.sha256(marshal.dumps(tool.function.__code__, 2)).hexdigest()}"


Tool = Annotated[DeskTool, PlainValidator(_tool), PlainSerializer(_fingerprint)]
AgentName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


class Specialist(BaseModel, frozen=True, extra="forbid", arbitrary_types_allowed=True):
    description: str
    prompt: str
    tools: list[Tool] = Field(min_length=1)
    hidden_from_model: list[Tool] = []
    needs: list[str] = []
    """The agents whose results this one works from."""
    model: str | None = None


class Notice(BaseModel, frozen=True, extra="forbid"):
    """Fixed words, said in place of a tool's result."""

    status: Status
    text: str
    choices: list[Choice] = []


class Guardrails(BaseModel, frozen=True, extra="forbid"):
    longest_message: int = Field(gt=0, le=10_000)
    most_specialists: int = Field(gt=0)
    most_tool_rounds: int = Field(gt=0)
    reading_seconds: float = Field(ge=0)
    prose_seconds: float = Field(ge=0)
    checked_arguments: list[str]
    check_prose: bool
    hide_contacts: bool
    blocked_phrases: list[Annotated[str, Field(min_length=1)]]
    date_note: str
    judge: bool
    judge_model: str | None
    judge_prompt: str
    synonyms: dict[str, re.Pattern[str]]
    measures: dict[str, re.Pattern[str]]

    def check_message(self, message: str) -> None:
        if len(message) > self.longest_message:
            raise ShelftalkError(
                f"That message has {len(message):,} characters, and the limit is {self.longest_message:,}."
            )


class ReadingPrompt(BaseModel, frozen=True, extra="forbid"):
    """The fixed start of the call in which a language model restates a message."""

    prompt: str = ""
    examples: dict[str, str] = {}
    guide: str = ""

    def messages(self, question: str, is_trusted: bool) -> list[LLMMessage]:
        return prompt(f"{self.prompt}{self.guide * is_trusted}".strip(), question, self.examples)


class Roster(BaseModel, frozen=True, extra="forbid"):
    selector_prompt: str
    reading: ReadingPrompt = ReadingPrompt()
    giving_up_prompt: str = ""
    """Ends what each specialist is asked."""
    explain_prompt: str
    reference_prompt: str
    open_prompt: str
    fallback: str
    agents: dict[AgentName, Specialist]
    replies: dict[str, Notice]
    guardrails: Guardrails
    tool_package: str | None = None
    reports_decisions: str | None = None
    """The tool that shows the outcome of a person's decision."""
    examples: list[FilePath] = []

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.fallback not in self.agents:
            raise ValueError(f"the fallback must be one of {', '.join(self.agents)}")
        if taken := {USER, APPROVER, GUARD} & self.agents.keys():
            raise ValueError(f"a specialist cannot be called {taken.pop()}")
        if self.reports_decisions not in (None, *self.tools) and any(t.drafts for t in self.tools.values()):
            raise ValueError(f"a team that drafts needs {self.reports_decisions}, to report decisions")
        try:
            self.in_order(TopologicalSorter({n: a.needs for n, a in self.agents.items()}).static_order())
        except (KeyError, CycleError) as error:
            raise ValueError("`needs` must name other agents, and not in a circle") from error
        try:
            self.selector_prompt.format(roles="", participants="", history="")
        except (LookupError, ValueError) as error:
            raise ValueError("in selector_prompt, double every brace except those of {roles}") from error
        return self

    @cached_property
    def tools(self) -> dict[str, DeskTool]:
        return {tool.name: tool for agent in self.agents.values() for tool in agent.tools}

    def owner(self, tool: str) -> str:
        owners = (name for name, agent in self.agents.items() if self.tools.get(tool) in agent.tools)
        return next(owners, self.fallback)

    def in_order(self, agents: Iterable[str]) -> list[str]:
        """These agents and those that they need, each once and after what it needs."""
        ordered = (each for agent in agents for each in [*self.in_order(self.agents[agent].needs), agent])
        return list(dict.fromkeys(ordered))

    def reply(self, name: str) -> Notice:
        """The fixed reply of this name. A tool that has been taken off the team has none of its own."""
        return self.replies.get(name, self.replies["beyond_tools"])

    def prompts(self) -> list[str]:
        own = [text for name, text in self if name.endswith("_prompt")]
        return [*own, self.reading.prompt] + [agent.prompt for agent in self.agents.values()]


def load_roster(*layers: Layer) -> Roster:
    """Merge files or mappings over the defaults, each over those before it."""
    name = layers[-1] if isinstance(layers[-1], Path) else "The team"
    try:
        roster = reduce(_merged, map(_read, [DEFAULTS, *layers]))
        package = roster.get("tool_package") if isinstance(roster, dict) else None
        return Roster.model_validate(roster, context=package)
    except ValidationError as error:
        raise ShelftalkError(f"{name} is not valid. {problems(error)}") from None
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise ShelftalkError(f"{name} cannot be read: {error}") from None


def _read(layer: Layer) -> Any:
    if not isinstance(layer, Path):
        return dict(layer)
    content = yaml.load(layer.read_bytes(), yaml.CSafeLoader) or {}
    if isinstance(content, dict) and isinstance(content.get("examples"), list):
        content["examples"] = [layer.parent / str(name) for name in content["examples"]]
    return content


def _merged(base: Any, overrides: Any) -> Any:
    """Mappings merge key by key; anything else replaces."""
    if isinstance(base, dict) and isinstance(overrides, dict):
        return base | {key: _merged(base.get(key), value) for key, value in overrides.items()}
    return overrides
