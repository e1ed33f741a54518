"""The model clients that AutoGen is given: they replay the reader's plan, or ask the language model."""

import json
import re
from abc import abstractmethod
from collections import deque
from collections.abc import AsyncGenerator, Sequence
from typing import Any

from autogen_core import FunctionCall
from autogen_core.models import (
    ChatCompletionClient,
    CreateResult,
    LLMMessage,
    ModelInfo,
    RequestUsage,
    UserMessage,
)
from autogen_core.tools import Tool, ToolSchema

from team.core.consultation import Consultation
from team.core.models import MODEL_INFO, ModelError, prompt
from team.core.roster import NOTHING, USER, Notice
from team.core.toolbox import FOUND, DeskTool, Step
from team.core.turn import Call, Turn
from team.core.vetting import vetted
from team.guard.references import References
from tools.text.markdown import paragraphs

NO_USAGE = RequestUsage(prompt_tokens=0, completion_tokens=0)
LONGEST_FACTS, LONGEST_FOR_SMALL = 3000, 900
MOST_CALLS = 8
FEWEST_WORDS = 4
"""Anything shorter is only a sign-off."""

_SIGN_OFF = re.compile(r"\ADone[.!]\s+|(?<=[.!?}])\s+Done[.!]?\Z")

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
        if (turn.is_planned and not turn.is_open_question) or turn.has_all_expected():
            turn.warnings.append(f"{error} The figures do not depend on it.")
            return
        turn.route, turn.insists, turn.trouble = deque(), False, str(error)
        if turn.results():
            turn.notices.append(Notice(status="unclear", text=f"{error} Part of that may be unanswered."))
        else:
            turn.notices.append(Notice(status="error", text=str(error)))


class SpecialistClient(TurnClient):
    def __init__(self, agent: str, turn: Turn, model: Consultation) -> None:
        super().__init__(turn, model)
        self._agent = agent
        self._specialist = turn.roster.agents[agent]

    async def _respond(self, messages: Sequence[LLMMessage]) -> Content:
        turn = self._turn
        try:
            # Once the expected results are in, asking what comes next would only cost time.
            is_led_by_model = not (turn.is_planned or turn.has_all_expected())
            steps = await self._chosen_by_model(messages) if is_led_by_model else self._planned()
            if steps:
                return [
                    FunctionCall(id=f"call_{at}", name=step.name, arguments=json.dumps(step.arguments))
                    for at, step in enumerate(steps, len(turn.calls))
                ]
            if not is_led_by_model:
                await self._explain()
        except ModelError as error:
            self._report(error)
        return self._facts() or "Nothing to add."

    def _planned(self) -> list[Step]:
        """All the calls that wait on no other, at once, so that they run concurrently."""
        turn = self._turn
        waiting = turn.steps.get(self._agent, [])
        ready = [step for step in waiting if FOUND not in step.arguments.values()] or waiting[:]
        waiting[:] = [step for step in waiting if step not in ready]
        turn.notices += [turn.roster.reply(step.name) for step in ready if step.name not in turn.roster.tools]
        filled = (_with_found(step, turn.found()) for step in ready if step.name in turn.roster.tools)
        return list(filter(None, filled))

    async def _chosen_by_model(self, messages: Sequence[LLMMessage]) -> list[Step]:
        turn, specialist = self._turn, self._specialist
        offered = {tool.name: tool for tool in specialist.tools if self._is_offered(tool)}
        answer = await self._model.ask(
            prompt(specialist.prompt, self._so_far(messages)),
            specialist.model,
            tools=[t.brief for t in offered.values()],
        )
        if isinstance(answer.content, str):
            turn.is_given_up |= answer.content.startswith(NOTHING)
            comment = _SIGN_OFF.sub("", answer.content)
            says_something = len(comment.split()) >= FEWEST_WORDS
            if says_something and any(call.result and call.agent == self._agent for call in turn.calls):
                turn.prose.append(comment)
            return []
        made = [call.step for call in turn.calls]
        steps: list[Step] = []
        for call in answer.content[:MOST_CALLS]:
            step = vetted(call, offered[call.name], turn) if call.name in offered else None
            if step and step not in made + steps:
                steps.append(step)
        return steps

    def _is_offered(self, tool: DeskTool) -> bool:
        """A hidden tool is shown after all where the reader has found a use for it, unless it writes."""
        reading, is_hidden = self._turn.reading, tool in self._specialist.hidden_from_model
        if tool.writes:
            return tool.name in reading.writers and not is_hidden
        return tool.name in reading.expected or not is_hidden

    def _so_far(self, messages: Sequence[LLMMessage]) -> str:
        """The talk and the agent's own calls, as one text.

        Servers check a replayed call's id and signature, which a vetted call cannot keep. Nor is Ollama told
        who spoke, and it must not take a colleague's findings for the user's words.
        """
        heard = [
            str(each.content)
            if each.source == USER
            else f"The {each.source} specialist found:\n{each.content}"
            for each in messages
            if isinstance(each, UserMessage)
        ]
        made = [
            f"You called {call.step.model_dump_json()}, which gave:\n{call.text}"
            for call in self._turn.calls
            if call.agent == self._agent
        ]
        again = "Call again if something is missing. Otherwise say Done." if made else ""
        return paragraphs(*heard, *made, again, self._turn.roster.giving_up_prompt, self._on_commenting())

    async def _explain(self) -> None:
        turn, roster = self._turn, self._turn.roster
        seconds = roster.guardrails.prose_seconds
        is_open = turn.is_open_question and self._agent == roster.fallback
        wants_prose = any(c.result and c.result.wants_prose() for c in turn.calls if c.agent == self._agent)
        if not (seconds and (wants_prose or is_open) and await self._model.is_possible()):
            return
        self._model.check_rested()
        if is_open:
            messages = prompt(roster.open_prompt, turn.message)
        else:
            longest = LONGEST_FACTS if await self._model.is_trusted() else LONGEST_FOR_SMALL
            messages = comment_request(turn, [c for c in turn.calls if c.agent == self._agent], longest)
        answer = await self._model.ask(messages, self._specialist.model, seconds)
        if isinstance(answer.content, str):
            turn.prose.append(answer.content)

    def _on_commenting(self) -> str:
        """A model that leads may comment instead of calling again, once it has a result."""
        turn = self._turn
        if not any(call.result and call.agent == self._agent for call in turn.calls):
            return ""
        facts = References(turn, turn.calls).listing(LONGEST_FACTS)
        return f"If you comment: {turn.roster.reference_prompt}\n\nFacts:\n{facts}"

    def _facts(self) -> str:
        return "\n\n".join(call.text for call in self._turn.calls if call.agent == self._agent)


def comment_request(turn: Turn, calls: Sequence[Call], longest: int) -> list[LLMMessage]:
    """The answer says what has been said already, and the facts are what the comment may refer to."""
    answer = "\n\n".join(call.text for call in calls)[: longest // 2]
    facts = References(turn, calls).listing(longest)
    return prompt(
        f"{turn.roster.explain_prompt}\n{turn.roster.reference_prompt}",
        f"Already shown:\n{answer}\n\nFacts:\n{facts}\n\nQuestion: {turn.message}",
    )


def _with_found(step: Step, found: list[str]) -> Step | None:
    if not (names := [name for name, value in step.arguments.items() if value == FOUND]):
        return step
    return Step(name=step.name, arguments=step.arguments | dict.fromkeys(names, found)) if found else None
