"""One read-only tool, called by another program and reviewed by the guard like any answer."""

from team.answering import _background
from team.core.chat import run_chat
from team.core.consultation import Consultation
from team.core.models import Models
from team.core.reply import Reply
from team.core.roster import Roster
from team.core.toolbox import Step
from team.core.tracing import Tracing
from team.core.turn import Turn
from team.settings import Settings
from tools.desk import Desk

_WITHHELD = ("run_sql", "note_preferences")
"""A caller may not write its own SQL, and has no conversation to keep a preference in."""


class Calling:
    def __init__(self, settings: Settings, roster: Roster) -> None:
        self.tools = [
            tool for tool in roster.tools.values() if tool.is_repeatable and tool.name not in _WITHHELD
        ]
        self._roster = roster
        self._tracing = Tracing(settings)
        # The caller is usually a language model itself, and needs no comment from ours.
        self._no_model = Models(settings.model_copy(update={"model": "none"}))

    async def call(self, desk: Desk, step: Step) -> Reply:
        with self._tracing.trace("call") as trace:
            turn = Turn("", desk, self._roster, trace, _background(desk.shop))
            turn.follow([step], "the caller")
            return await run_chat(turn, step.name, Consultation(self._no_model, 0, trace))
