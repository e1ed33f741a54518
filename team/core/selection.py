"""Who speaks next. Code decides wherever the next step is known; otherwise the language model does."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Literal

from autogen_agentchat.messages import BaseAgentEvent, BaseChatMessage
from autogen_core.models import LLMMessage
from pydantic import BaseModel, Field, ValidationError, create_model

from team.core.clients import Content, TurnClient
from team.core.models import ModelError, prompt
from team.core.roster import GUARD
from team.core.turn import Shortlist, Turn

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
                if turn.reading.shortlists and await self._model.models.is_small():
                    await self._choose_tools(turn.reading.shortlists)
                else:
                    await self._choose_agents(str(messages[0].content))
        except ModelError as error:
            self._report(error)
        return _gives_floor(turn)

    async def _choose_agents(self, instructions: str) -> None:
        turn = self._turn
        name: Any = Literal[tuple(turn.roster.agents)]
        schema = create_model("Choice", specialists=(list[name], Field(min_length=1, max_length=MOST_CHOSEN)))
        if chosen := (await self._ask(instructions, turn.message, schema)).get("specialists"):
            turn.call_on(chosen, "the model chose it")
        else:
            turn.call_on([turn.roster.fallback], "the model named no agent")

    async def _choose_tools(self, shortlists: Sequence[Shortlist]) -> None:
        turn, steps = self._turn, []
        for shortlist in shortlists:
            if accepted := shortlist.accepted.get(await self._choose_tool(shortlist)):
                steps += [step for step in accepted if step not in steps]
            else:
                turn.notices.append(shortlist.doubt)
        turn.follow(steps, "the model")

    async def _choose_tool(self, shortlist: Shortlist) -> str:
        if not shortlist.options:
            return ""
        name: Any = Literal[tuple(shortlist.options)]
        options = "\n".join(f"{tool}: {purpose}" for tool, purpose in shortlist.options.items())
        question = f"Functions:\n{options}\n\nMessage: {shortlist.request}"
        schema = create_model("Choice", function=(name, ...))
        return str((await self._ask(self._turn.roster.shortlist_prompt, question, schema)).get("function"))

    async def _ask(self, instructions: str, question: str, schema: type[BaseModel]) -> dict[str, Any]:
        # A schema holds even a weak model to real names, and stops it from listing them for ever.
        answer = await self._model.ask(prompt(instructions, question), json_output=schema)
        try:
            return dict(schema.model_validate_json(str(answer.content)))
        except ValidationError:
            return {}
