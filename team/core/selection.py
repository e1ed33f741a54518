"""Who speaks next. Code decides wherever the next step is known; otherwise the language model does."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Literal

from autogen_agentchat.messages import BaseAgentEvent, BaseChatMessage
from autogen_core.models import LLMMessage
from pydantic import Field, ValidationError, create_model

from team.core.clients import Content, TurnClient
from team.core.models import ModelError, prompt
from team.core.roster import GUARD
from team.core.turn import Turn

MOST_CHOSEN = 4


def next_speaker(turn: Turn, thread: Sequence[BaseAgentEvent | BaseChatMessage]) -> str | None:
    """The chat's `selector_func`. None hands the choice to the `SelectorClient`."""
    if turn.route is None:
        return None
    heard = [m.source for m in thread if isinstance(m, BaseChatMessage) and m.source in turn.roster.agents]
    if turn.has_all_expected() and not turn.is_planned:
        turn.route.clear()
    elif turn.insists and not turn.route:
        turn.call_on(
            [turn.roster.owner(name) for name in turn.still_expected()], "its result is still missing"
        )
        while turn.route and [turn.route[0]] == heard[-1:]:
            turn.route.popleft()
    turn.is_cut_short |= bool(turn.route) and len(heard) >= turn.roster.guardrails.most_specialists
    return _gives_floor(turn)


def _gives_floor(turn: Turn) -> str:
    agent = turn.route.popleft() if turn.route and not turn.is_cut_short else GUARD
    turn.trace.give_floor(agent, turn.reasons.get(agent, "it reviews every answer"))
    return agent


class SelectorClient(TurnClient):
    """Has the language model choose every specialist at once, and names the first."""

    async def _respond(self, messages: Sequence[LLMMessage]) -> Content:
        turn = self._turn
        turn.route = deque()
        try:
            with turn.trace.span("selection", by="model"):
                await self._choose_agents(str(messages[0].content))
        except ModelError as error:
            self._report(error)
        return _gives_floor(turn)

    async def _choose_agents(self, instructions: str) -> None:
        turn = self._turn
        name: Any = Literal[tuple(turn.roster.agents)]
        schema = create_model("Choice", specialists=(list[name], Field(min_length=1, max_length=MOST_CHOSEN)))
        # A schema holds even a weak model to real names, and stops it from listing them for ever.
        answer = await self._model.ask(prompt(instructions, turn.message), json_output=schema)
        try:
            turn.call_on(
                dict(schema.model_validate_json(str(answer.content)))["specialists"], "the model chose it"
            )
        except ValidationError:
            turn.call_on([turn.roster.fallback], "the model named no agent")
