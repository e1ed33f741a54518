"""The agents' YAML, merged with a user's overrides and validated."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import AfterValidator, BaseModel, Field, FilePath, ValidationError, model_validator

from team.reply import Status
from team.settings import problems
from team.toolbox import DeskTool, tool_named
from tools.errors import ShelftalkError

BUILT_IN = Path(__file__).with_name("agents.yaml")
REPORTS_DECISIONS = "show_order"
USER, APPROVER, GUARD = "user", "approver", "guard"


def _is_tool(name: str) -> str:
    tool_named(name)
    return name


ToolName = Annotated[str, AfterValidator(_is_tool)]
AgentName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


class Specialist(BaseModel, frozen=True, extra="forbid"):
    description: str
    prompt: str
    tools: list[ToolName] = Field(min_length=1)
    hidden_from_model: list[ToolName] = []
    model: str | None = None


class Notice(BaseModel, frozen=True, extra="forbid"):
    """Fixed words, said in place of a tool's result."""

    status: Status
    text: str


class Guardrails(BaseModel, frozen=True, extra="forbid"):
    longest_message: int = Field(gt=0, le=10_000)
    most_specialists: int = Field(gt=0)
    most_tool_rounds: int = Field(gt=0)
    prose_seconds: float = Field(ge=0)
    check_prose: bool
    hide_contacts: bool
    blocked_phrases: list[Annotated[str, Field(min_length=1)]]
    date_note: str


class Roster(BaseModel, frozen=True, extra="forbid"):
    selector_prompt: str
    explain_prompt: str
    fallback: str
    agents: dict[AgentName, Specialist]
    replies: dict[str, Notice]
    guardrails: Guardrails
    examples: list[FilePath]

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.fallback not in self.agents:
            raise ValueError(f"the fallback must be one of {', '.join(self.agents)}")
        if taken := {USER, APPROVER, GUARD} & self.agents.keys():
            raise ValueError(f"a specialist cannot be called {taken.pop()}")
        if REPORTS_DECISIONS not in self.tools and any(tool.drafts for tool in self.tools.values()):
            raise ValueError(f"a team that drafts orders needs {REPORTS_DECISIONS}, to report decisions")
        try:
            self.selector_prompt.format(roles="", participants="", history="")
        except (LookupError, ValueError) as error:
            raise ValueError("in selector_prompt, double every brace except those of {roles}") from error
        return self

    @cached_property
    def tools(self) -> dict[str, DeskTool]:
        return {tool.name: tool for agent in self.agents for tool in self.tools_of(agent)}

    def tools_of(self, agent: str) -> list[DeskTool]:
        return [tool_named(name) for name in self.agents[agent].tools]

    def owner(self, tool: str) -> str:
        owners = (agent for agent in self.agents if self.tools.get(tool) in self.tools_of(agent))
        return next(owners, self.fallback)

    def reply(self, name: str) -> Notice:
        """The fixed reply of this name. A tool that has been taken off the team has none of its own."""
        return self.replies.get(name, self.replies["beyond_tools"])

    def prompts(self) -> list[str]:
        return [self.selector_prompt, self.explain_prompt, *(agent.prompt for agent in self.agents.values())]


def load_roster(overrides: Path | None = None) -> Roster:
    try:
        roster = _read(BUILT_IN)
        if overrides:
            roster = _merged(roster, _read(overrides) or {})
        return Roster.model_validate(roster)
    except ValidationError as error:
        raise ShelftalkError(f"{overrides} is not valid. {problems(error)}") from None
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise ShelftalkError(f"{overrides} cannot be read: {error}") from None


def _read(path: Path) -> Any:
    content = yaml.safe_load(path.read_bytes())
    if isinstance(content, dict) and isinstance(content.get("examples"), list):
        content["examples"] = [path.parent / str(name) for name in content["examples"]]
    return content


def _merged(base: Any, overrides: Any) -> Any:
    """Mappings merge key by key; anything else replaces."""
    if isinstance(base, dict) and isinstance(overrides, dict):
        return base | {key: _merged(base.get(key), value) for key, value in overrides.items()}
    return overrides
