"""The SelectorGroupChat that every message and every decision goes through."""

from collections.abc import Callable, Sequence

from autogen_agentchat.agents import AssistantAgent, UserProxyAgent
from autogen_agentchat.base import TaskResult
from autogen_agentchat.messages import (
    BaseAgentEvent,
    BaseChatMessage,
    StructuredMessage,
    ToolCallExecutionEvent,
)
from autogen_agentchat.teams import SelectorGroupChat
from autogen_core import CancellationToken

from team.clients import SelectorClient, SpecialistClient
from team.guard import Guard, Verdict, review
from team.models import Consultation
from team.reply import Reply
from team.roster import APPROVER, GUARD, USER
from team.termination import Reviewed
from team.turn import Turn
from team.workbench import Workbench

Progress = Callable[[Reply], object]
"""Called with what the guard allows of the answer so far, each time tools have run."""


async def run_chat(turn: Turn, task: str, model: Consultation, on_progress: Progress | None = None) -> Reply:
    agents: list[str] = []
    async for item in build_chat(turn, model).run_stream(task=task):
        if isinstance(item, TaskResult):
            result = item
        elif isinstance(item, BaseChatMessage) and item.source != USER:
            agents.append(item.source)
        elif on_progress and isinstance(item, ToolCallExecutionEvent):
            on_progress(review(turn).model_copy(update={"agents": [*agents, item.source]}))
    verdict = result.messages[-1]
    if not isinstance(verdict, StructuredMessage):
        raise RuntimeError(f"The chat stopped before the guard spoke: {result.stop_reason}")
    facts = {"agents": agents, "stop_reason": result.stop_reason, "model_calls": model.calls}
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

    def next_speaker(thread: Sequence[BaseAgentEvent | BaseChatMessage]) -> str | None:
        if turn.route is None:
            return None
        heard = sum(
            isinstance(message, BaseChatMessage) and message.source in roster.agents for message in thread
        )
        turn.is_cut_short |= bool(turn.route) and heard >= rules.most_specialists
        return turn.route.popleft() if turn.route and not turn.is_cut_short else GUARD

    async def recorded_decision(prompt: str, cancellation_token: CancellationToken | None) -> str:
        # Never waits for a person: a draft waits in the database, and a decision starts a new run.
        return turn.decision or "Nobody has decided anything."

    return SelectorGroupChat(
        [*specialists, UserProxyAgent(APPROVER, input_func=recorded_decision), Guard(turn)],
        SelectorClient(turn, model),
        selector_func=next_speaker,
        candidate_func=lambda _: [*roster.agents, GUARD][: max(2, len(roster.agents))],
        selector_prompt=roster.selector_prompt,
        max_selector_attempts=1,
        termination_condition=Reviewed(turn),
        max_turns=rules.most_specialists + 2,
        custom_message_types=[Verdict],
    )
