"""One message's use of the language model, under one deadline."""

import asyncio
import time
from collections.abc import Sequence
from math import inf
from typing import Any

from autogen_core.models import CreateResult, LLMMessage

from team.core.models import ModelError, Models
from team.core.tracing import Trace


class Consultation:
    def __init__(self, models: Models, seconds: float, trace: Trace) -> None:
        self.models = models
        self.calls = self.tokens = 0
        self.was_wanted = False
        """Whether the answer depends on which model there is, if any."""
        self.has_failed = False
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._trace = trace
        self._waiting: asyncio.Timeout | None = None

    async def is_possible(self) -> bool:
        self.was_wanted = True
        return self._seconds > 0 and await self.models.name() is not None

    async def ask(
        self, messages: Sequence[LLMMessage], model: str | None = None, seconds: float = inf, **options: Any
    ) -> CreateResult:
        try:
            if not (name := model or await self.models.name()):
                raise ModelError("No language model was found. Start Ollama, or set `SHELFTALK_MODEL`.")
            if (left := min(seconds, self._deadline - time.monotonic())) <= 0:
                raise TimeoutError
            self.calls += 1
            with self._trace.span("model", **{"gen_ai.request.model": name}) as span:
                async with asyncio.timeout(None) as self._waiting:
                    answer = await self.models.ask(name, messages, left, **options)
                read, written = answer.usage.prompt_tokens, answer.usage.completion_tokens
                span.set_attributes(
                    {"gen_ai.usage.input_tokens": read, "gen_ai.usage.output_tokens": written}
                )
                self.tokens += read + written
                return answer
        except TimeoutError as error:
            self.has_failed = True
            raise ModelError("The language model did not answer in time.") from error
        except ModelError:
            self.has_failed = True
            raise
        finally:
            self._waiting = None

    def abandon(self) -> None:
        """Nobody waits for the answer any more, so free the model now."""
        self._deadline = -inf
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)
