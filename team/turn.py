"""One message's way through the team: who is still to speak, and the evidence gathered so far."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from team.context import Context, Step
from team.reply import ToolCall
from team.roster import Notice, Roster
from tools.desk import Desk
from tools.results import Result
from tools.specialists.product import Noted

MOST_REMEMBERED = 20


@dataclass
class Call:
    """A tool call. It has a result or a failure once it has finished."""

    agent: str
    step: Step
    result: Result | None = None
    failure: Notice | None = None
    choices: list[str] = field(default_factory=list)
    text: str = ""

    def summary(self) -> ToolCall:
        return ToolCall(agent=self.agent, **dict(self.step), failed=self.failure is not None)


@dataclass
class Turn:
    message: str
    desk: Desk
    roster: Roster
    route: deque[str] | None = None
    """The agents still to speak. None until the language model has chosen them."""
    steps: dict[str, list[Step]] = field(default_factory=dict)
    """Each agent's planned calls. Empty when the language model is in charge."""
    stated: dict[str, Any] = field(default_factory=dict)
    may_draft: bool = False
    expected: frozenset[str] = frozenset()
    """The tools that the reader would have called, if it was sure."""
    decision: str = ""
    """A person's recorded decision, for the approver to carry."""
    is_cut_short: bool = False
    calls: list[Call] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_planned(self) -> bool:
        return bool(self.steps)

    def follow(self, steps: list[Step], first: str | None = None) -> None:
        for step in steps:
            self.steps.setdefault(self.roster.owner(step.name), []).append(step)
        self.steps = self.steps or {self.roster.fallback: []}
        self.route = deque([first, *self.steps] if first else self.steps)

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

    def has_all_expected(self) -> bool:
        return bool(self.expected) and self.expected <= {call.step.name for call in self.calls if call.result}

    def skus_found(self) -> list[str]:
        skus = list(dict.fromkeys(sku for result in self.results() for sku in result.skus()))
        # Part of a long list must never pass for "them".
        return skus if len(skus) <= MOST_REMEMBERED else []

    def remembered(self, before: Context) -> Context:
        """The context for the next message. Small talk and refusals leave it as it was."""
        results, calls = self.results(), self.standing_calls()
        if noted := [result.preferences for result in results if isinstance(result, Noted)]:
            before = before.model_copy(update={"preferences": noted[-1]})
        if not (calls := [call for call in calls if not isinstance(call.result, Noted)]):
            return before
        memory = {
            # An answer to "which one?" must not repeat the calls that needed no answer.
            "steps": [call.step for call in [call for call in calls if call.choices] or calls],
            "skus": self.skus_found(),
            "supplier_ids": [id for result in results for id in result.supplier_ids()],
            "choices": [sku for call in calls for sku in call.choices],
        }
        return before.model_copy(update=memory)
