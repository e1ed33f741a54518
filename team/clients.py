"""The model clients that AutoGen is given: they replay the reader's plan, or ask the language model."""

import json
from abc import abstractmethod
from collections import deque
from collections.abc import AsyncGenerator, Sequence
from typing import Any, Literal

from autogen_core import FunctionCall
from autogen_core.models import (
    ChatCompletionClient,
    CreateResult,
    LLMMessage,
    ModelInfo,
    RequestUsage,
    SystemMessage,
    UserMessage,
)
from autogen_core.tools import Tool, ToolSchema
from pydantic import Field, ValidationError, create_model

from team.context import FOUND, Step
from team.models import MODEL_INFO, Consultation, ModelError
from team.roster import GUARD, USER, Notice
from team.turn import Turn
from team.vetting import vetted

NO_USAGE = RequestUsage(prompt_tokens=0, completion_tokens=0)
LONGEST_FACTS = 3000
MOST_CHOSEN = 4

Content = str | list[FunctionCall]


class TurnClient(ChatCompletionClient):
    """The parts of AutoGen's client interface that are the same for the selector and the specialists."""

    def __init__(self, turn: Turn, model: Consultation) -> None:
        self._turn = turn
        self._model = model

    @abstractmethod
    async def _respond(self, messages: Sequence[LLMMessage]) -> Content: ...

    async def create(self, messages: Sequence[LLMMessage], **_: Any) -> CreateResult:
        content = await self._respond(messages)
        reason = "stop" if isinstance(content, str) else "function_calls"
        return CreateResult(finish_reason=reason, content=content, usage=NO_USAGE, cached=False)

    async def create_stream(self, messages: Sequence[LLMMessage], **_: Any) -> AsyncGenerator[CreateResult]:
        # In one piece: no words may leave before the guard has seen them.
        yield await self.create(messages)

    async def close(self) -> None:
        """The language model's own clients are shared, and outlive the turn."""

    def actual_usage(self) -> RequestUsage:
        return NO_USAGE

    total_usage = actual_usage

    def count_tokens(self, messages: Sequence[LLMMessage], *, tools: Sequence[Tool | ToolSchema] = ()) -> int:
        raise NotImplementedError("A turn's context is bounded by characters, not tokens.")

    remaining_tokens = count_tokens

    @property
    def model_info(self) -> ModelInfo:
        return MODEL_INFO

    @property
    def capabilities(self) -> Any:
        return MODEL_INFO

    def _report(self, error: ModelError) -> None:
        turn = self._turn
        if turn.is_planned or turn.has_all_expected():
            turn.warnings.append(f"{error} The figures do not depend on it.")
            return
        turn.route = deque()
        if turn.results():
            turn.warnings.append(f"{error} Part of the question may be unanswered.")
        else:
            turn.notices.append(Notice(status="error", text=str(error)))


class SelectorClient(TurnClient):
    """Has the language model choose every specialist in one call, and names the first."""

    async def _respond(self, messages: Sequence[LLMMessage]) -> Content:
        turn = self._turn
        # A schema holds even a weak model to real names, and stops it from listing them for ever.
        name: Any = Literal[tuple(turn.roster.agents)]
        choice = create_model("Choice", specialists=(list[name], Field(min_length=1, max_length=MOST_CHOSEN)))
        prompt: list[LLMMessage] = [
            SystemMessage(content=str(messages[0].content)),
            UserMessage(content=turn.message, source=USER),
        ]
        turn.route = deque()
        try:
            answer = await self._model.ask(prompt, json_output=choice)
            chosen = dict(choice.model_validate_json(str(answer.content)))["specialists"]
        except ModelError as error:
            self._report(error)
            return GUARD
        except ValidationError:
            chosen = []
        turn.route.extend(dict.fromkeys(chosen or [turn.roster.fallback]))
        return turn.route.popleft()


class SpecialistClient(TurnClient):
    def __init__(self, agent: str, turn: Turn, model: Consultation) -> None:
        super().__init__(turn, model)
        self._agent = agent
        self._specialist = turn.roster.agents[agent]
        self._waiting = turn.steps.get(agent, [])

    async def _respond(self, messages: Sequence[LLMMessage]) -> Content:
        try:
            steps = self._planned() if self._turn.is_planned else await self._chosen_by_model(messages)
            if steps:
                return [
                    FunctionCall(id=f"call_{at}", name=step.name, arguments=json.dumps(step.arguments))
                    for at, step in enumerate(steps, len(self._turn.calls))
                ]
            if self._turn.is_planned:
                await self._explain()
        except ModelError as error:
            self._report(error)
        return self._facts() or "Nothing to add."

    def _planned(self) -> list[Step]:
        """All the calls that wait on no other, at once, so that they run concurrently."""
        turn = self._turn
        if ready := [step for step in self._waiting if step.arguments.get("skus") != FOUND]:
            self._waiting = [step for step in self._waiting if step not in ready]
            turn.notices += [
                turn.roster.reply(step.name) for step in ready if step.name not in turn.roster.tools
            ]
            return [step for step in ready if step.name in turn.roster.tools]
        waiting, self._waiting, found = self._waiting, [], turn.skus_found()
        return [Step(name=step.name, arguments=step.arguments | {"skus": found}) for step in waiting if found]

    async def _chosen_by_model(self, messages: Sequence[LLMMessage]) -> list[Step]:
        turn, hidden = self._turn, self._specialist.hidden_from_model
        if turn.has_all_expected():
            # Asking what comes next would only cost time.
            turn.route = deque()
            await self._explain()
            return []
        offered = {tool.name: tool for tool in turn.roster.tools_of(self._agent) if tool.name not in hidden}
        answer = await self._model.ask(
            list(map(_with_speaker, messages)),
            self._specialist.model,
            tools=[t.brief for t in offered.values()],
        )
        if isinstance(answer.content, str):
            if self._wants_prose():
                turn.prose.append(answer.content)
            return []
        made = [call.step for call in turn.calls]
        steps: list[Step] = []
        for call in answer.content:
            step = vetted(call, offered[call.name], turn) if call.name in offered else None
            if step and step not in made + steps:
                steps.append(step)
        return steps

    async def _explain(self) -> None:
        roster = self._turn.roster
        seconds = roster.guardrails.prose_seconds
        if not (seconds and self._wants_prose() and await self._model.is_possible()):
            return
        if self._model.models.failed_lately:
            self._model.has_failed = True
            raise ModelError("The language model failed a moment ago, so it was not asked.")
        question = f"Facts:\n{self._facts()[:LONGEST_FACTS]}\n\nQuestion: {self._turn.message}"
        prompt: list[LLMMessage] = [
            SystemMessage(content=roster.explain_prompt),
            UserMessage(content=question, source=USER),
        ]
        answer = await self._model.ask(prompt, self._specialist.model, seconds)
        if isinstance(answer.content, str):
            self._turn.prose.append(answer.content)

    def _wants_prose(self) -> bool:
        return any(c.result and c.result.wants_prose() for c in self._turn.calls if c.agent == self._agent)

    def _facts(self) -> str:
        return "\n\n".join(call.text for call in self._turn.calls if call.agent == self._agent)


def _with_speaker(message: LLMMessage) -> LLMMessage:
    """Ollama is not told who spoke, and must not take a colleague's findings for the user's words."""
    if isinstance(message, UserMessage) and message.source != USER:
        return UserMessage(
            content=f"The {message.source} specialist found:\n{message.content}", source=message.source
        )
    return message
