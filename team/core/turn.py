"""One message's way through the team: who is still to speak, and the evidence gathered so far."""

from asyncio import Lock
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from team.core.reply import ToolCall
from team.core.roster import Notice, Roster
from team.core.toolbox import Step
from team.core.tracing import Trace
from tools.facts import Fact
from tools.results import Result

MOST_FOUND = 20


@dataclass
class Call:
    """A tool call. It has a result or a failure once it has finished."""

    agent: str
    step: Step
    result: Result | None = None
    failure: Notice | None = None
    choices: list[str] = field(default_factory=list)
    text: str = ""

    def facts(self) -> list[Fact]:
        return list(self.result.facts()) if self.result else []

    def summary(self) -> ToolCall:
        return ToolCall(agent=self.agent, **dict(self.step), failed=self.failure is not None)


@dataclass(frozen=True)
class Background:
    """What the guard knows of the field, beyond the tools' results."""

    owner: str = "the team"
    """Whose data and rules these are."""
    data_date: date | None = None
    data_age: str = ""
    """How old the data is, as words that follow its name."""
    phone_endings: Collection[str] = ()
    names: Collection[str] = ()
    """The owner's own places and partners, of which general knowledge can say nothing."""
    currency: str = ""
    is_code: Callable[[str], bool] = lambda text: False
    """Whether a run of digits is one of the field's own identifiers, and so no phone number."""
    name_of: Callable[[str], str] = lambda code: code


@dataclass(frozen=True)
class Reading:
    """What is known of the message before a language model sees it. Its calls are held to this."""

    stated: dict[str, Any] = field(default_factory=dict)
    """Arguments that the message gives."""
    allowed: dict[str, Collection[Any]] = field(default_factory=dict)
    """Arguments that may take only these values."""
    writers: Collection[str] = ()
    """The tools that change something, and that the message asks for."""
    expected: frozenset[str] = frozenset()
    """The tools whose results complete the answer, if that is known."""


@dataclass
class Turn:
    message: str
    desk: Any
    """The first argument of every tool."""
    roster: Roster
    trace: Trace
    background: Background = Background()
    reading: Reading = Reading()
    route: deque[str] | None = None
    """The agents still to speak. None until the language model has chosen them."""
    reasons: dict[str, str] = field(default_factory=dict)
    steps: dict[str, list[Step]] = field(default_factory=dict)
    """Each agent's planned calls. Empty when the language model is in charge."""
    insists: bool = False
    """Whether agents are called on again until the expected results are in."""
    is_open_question: bool = False
    """Whether the language model may answer from its own knowledge."""
    decision: str = ""
    """A person's recorded decision, for the approver to carry."""
    is_cut_short: bool = False
    is_given_up: bool = False
    """Whether the language model in charge has said that the tools cannot answer."""
    trouble: str = ""
    """How the language model failed, if that left the answer unfinished."""
    calls: list[Call] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    writing: Lock = field(default_factory=Lock)

    @property
    def is_planned(self) -> bool:
        return bool(self.steps)

    def call_on(self, agents: Sequence[str], reason: str) -> None:
        """Make these the next to speak, each after the agents that it needs."""
        self.route = deque(self.roster.in_order(agents))
        for agent in self.route:
            self.reasons.setdefault(agent, reason if agent in agents else "another agent needs its result")

    def follow(self, steps: Sequence[Step], chooser: str) -> None:
        for step in steps:
            self.steps.setdefault(self.roster.owner(step.name), []).append(step)
        self.steps = self.steps or {self.roster.fallback: []}
        for agent, own in self.steps.items():
            names = ", ".join(dict.fromkeys(step.name for step in own))
            self.reasons[agent] = f"{chooser} chose {names or 'no tool'}"
        self.route = deque(self.steps)

    def standing_calls(self) -> list[Call]:
        """The finished calls, less the failures that a language model went on to recover from."""
        finished = [call for call in self.calls if call.result or call.failure]
        last_success = {call.agent: at for at, call in enumerate(finished) if call.result}
        return [
            call
            for at, call in enumerate(finished)
            if call.result or self.is_planned or at > last_success.get(call.agent, -1)
        ]

    def results(self) -> list[Result]:
        return [call.result for call in self.calls if call.result]

    def found(self) -> list[str]:
        """The codes of the things that the results are about."""
        codes = list(dict.fromkeys(code for result in self.results() for code in result.skus()))
        # Part of a long list must never pass for "them".
        return codes if len(codes) <= MOST_FOUND else []

    def still_expected(self) -> list[str]:
        done = {call.step.name for call in self.calls if call.result}
        return [name for name in self.roster.tools if name in self.reading.expected - done]

    def has_all_expected(self) -> bool:
        return bool(self.reading.expected) and not self.still_expected()
