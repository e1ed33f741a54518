"""The SelectorGroupChat that every message and every decision goes through."""

import asyncio
from collections.abc import Callable
from functools import partial

from autogen_agentchat.agents import AssistantAgent, UserProxyAgent
from autogen_agentchat.base import TaskResult
from autogen_agentchat.messages import (
    BaseChatMessage,
    StructuredMessage,
    ToolCallExecutionEvent,
)
from autogen_agentchat.teams import SelectorGroupChat
from autogen_core import CancellationToken

from team.core.clients import SpecialistClient
from team.core.consultation import Consultation
from team.core.reply import Reply
from team.core.roster import APPROVER, GUARD, USER
from team.core.selection import SelectorClient, next_speaker
from team.core.termination import Reviewed
from team.core.turn import Turn
from team.core.workbench import Workbench
from team.guard.agent import Guard, Verdict
from team.guard.review import Review, screen

Progress = Callable[[Reply], object]
"""Called with what the guard allows of the answer so far, each time tools have run."""


async def run_chat(turn: Turn, task: str, model: Consultation, on_progress: Progress | None = None) -> Reply:
    chat = asyncio.create_task(_run(turn, task, model, on_progress))
    try:
        # AutoGen hangs if it is cancelled during a tool call, so the chat is left to end by itself.
        return await asyncio.shield(chat)
    except asyncio.CancelledError:
        model.abandon()
        await asyncio.wait([chat])
        # What has been changed must still be reported.
        if any(call.result and call.result.writes for call in turn.calls):
            return chat.result()
        raise


async def _run(turn: Turn, task: str, model: Consultation, on_progress: Progress | None) -> Reply:
    screen(turn)
    agents: list[str] = []
    async for item in build_chat(turn, model).run_stream(task=task):
        if isinstance(item, TaskResult):
            result = item
        elif isinstance(item, BaseChatMessage) and item.source != USER:
            agents.append(item.source)
        elif on_progress and isinstance(item, ToolCallExecutionEvent):
            # Prose waits for the verdict, which has all the facts.
            so_far = Review(turn, prose=[]).reply()
            on_progress(so_far.model_copy(update={"agents": [*agents, item.source]}))
    verdict = result.messages[-1]
    if not isinstance(verdict, StructuredMessage):
        raise RuntimeError(f"The chat stopped before the guard spoke: {result.stop_reason}")
    facts = {
        "agents": agents,
        "reasons": {agent: turn.reasons[agent] for agent in agents if agent in turn.reasons},
        "stop_reason": result.stop_reason,
        **model.usage(),
    }
    reply: Reply = verdict.content
    return reply.model_copy(update=facts)


def build_chat(turn: Turn, model: Consultation) -> SelectorGroupChat:
    """Build a chat for one turn. That takes milliseconds, and a chat that has failed cannot be reused."""
    roster, rules = turn.roster, turn.roster.guardrails
    specialists = [
        AssistantAgent(
            name,
            SpecialistClient(name, turn, model),
            workbench=Workbench(name, turn),
            description=specialist.description,
            system_message=specialist.prompt,
            # The last round is for words, not calls.
            max_tool_iterations=rules.most_tool_rounds + 1,
        )
        for name, specialist in roster.agents.items()
    ]

    async def recorded_decision(prompt: str, cancellation_token: CancellationToken | None) -> str:
        # Never waits for a person: a draft waits in the database, and a decision starts a new run.
        return turn.decision or "Nobody has decided anything."

    return SelectorGroupChat(
        [*specialists, UserProxyAgent(APPROVER, input_func=recorded_decision), Guard(turn, model)],
        SelectorClient(turn, model),
        selector_func=partial(next_speaker, turn),
        candidate_func=lambda _: [*roster.agents, GUARD][: max(2, len(roster.agents))],
        selector_prompt=roster.selector_prompt,
        max_selector_attempts=1,
        termination_condition=Reviewed(turn),
        max_turns=rules.most_specialists + 2,
        custom_message_types=[Verdict],
    )
