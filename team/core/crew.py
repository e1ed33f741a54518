"""A team in any field, on the same selection, termination and guard as the shop's."""

import os
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from autogen_core.models import ChatCompletionClient

from team.core.chat import run_chat
from team.core.consultation import Consultation
from team.core.loop import Loop
from team.core.models import Models
from team.core.reply import Reply
from team.core.roster import load_roster
from team.core.settings import CoreSettings
from team.core.tracing import Tracing
from team.core.turn import Reading, Turn
from tools.errors import ShelftalkError


class Crew:
    """Agents that a language model leads.

    `agents` is a YAML file or a mapping, laid out as `team/agents.yaml` is. `desk` is passed to
    every tool as its first argument. Other keywords are the model and tracing settings.
    """

    def __init__(
        self,
        agents: str | os.PathLike[str] | Mapping[str, Any],
        desk: object = None,
        client: ChatCompletionClient | None = None,
        **settings: Any,
    ) -> None:
        self._settings = CoreSettings.load(**settings)
        self._roster = load_roster(agents if isinstance(agents, Mapping) else Path(agents))
        self._desk = desk
        self._models = Models(self._settings, client)
        self._tracing = Tracing(self._settings)
        self._loop = Loop()

    def ask(self, message: str, until: Iterable[str] = ()) -> Reply:
        """Answer one message. The chat goes on until the tools named in `until` have all given a result."""
        expected = frozenset(until)
        if unknown := expected - self._roster.tools.keys():
            raise ShelftalkError(f"There is no tool {min(unknown)}. Use {', '.join(self._roster.tools)}.")
        self._roster.guardrails.check_message(message)
        started = time.perf_counter()
        with self._tracing.trace("question") as trace:
            reading = Reading(expected=expected, writers=self._roster.tools)
            turn = Turn(message, self._desk, self._roster, trace, reading=reading, insists=bool(expected))
            model = Consultation(self._models, self._settings.model_seconds, trace)
            reply = self._loop.run(run_chat(turn, message, model))
        return reply.model_copy(update={"seconds": time.perf_counter() - started})

    def close(self) -> None:
        if not self._loop.is_closed:
            self._loop.run(self._models.close())
            self._loop.close()
            self._tracing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
