"""When the chat stops, and why."""

from collections.abc import Sequence
from enum import StrEnum

from autogen_agentchat.base import TerminatedException, TerminationCondition
from autogen_agentchat.messages import BaseAgentEvent, BaseChatMessage, StopMessage, StructuredMessage

from team.core.reply import Reply
from team.core.roster import GUARD
from team.core.turn import Turn


class Stop(StrEnum):
    REVIEWED = "plan done and reviewed"
    APPROVAL_AWAITED = "approval awaited"
    BUDGET_SPENT = "budget spent"


class Reviewed(TerminationCondition):
    """Stops on the guard's typed verdict. It reads no text, so nobody's words can trigger it."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._stop: Stop | None = None

    @property
    def terminated(self) -> bool:
        return self._stop is not None

    async def __call__(self, messages: Sequence[BaseAgentEvent | BaseChatMessage]) -> StopMessage | None:
        if self.terminated:
            raise TerminatedException("The chat has already stopped.")
        for message in messages:
            if message.source == GUARD and isinstance(message, StructuredMessage):
                self._stop = self._reason(message.content)
                return StopMessage(content=self._stop, source=type(self).__name__)
        return None

    async def reset(self) -> None:
        self._stop = None

    def _reason(self, verdict: Reply) -> Stop:
        if verdict.approvals:
            return Stop.APPROVAL_AWAITED
        return Stop.BUDGET_SPENT if self._turn.is_cut_short else Stop.REVIEWED
