"""One message's use of the language model, under one deadline."""

import asyncio
import time
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from autogen_core.models import CreateResult, LLMMessage

from team.core.models import NO_MODEL, ModelError, Models
from team.core.tracing import Trace


class Consultation:
    def __init__(
        self, models: Models, seconds: float, trace: Trace, trusts: Callable[[str], bool] = lambda name: True
    ) -> None:
        self.models = models
        self.calls = self.tokens = 0
        self.was_wanted = False
        """Whether the answer depends on which model there is, if any."""
        self.has_failed = False
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._trace = trace
        self._trusts = trusts
        self._waiting: asyncio.Timeout | None = None

    async def is_possible(self) -> bool:
        self.was_wanted = True
        return self._seconds > 0 and await self.models.name() is not None

    async def is_trusted(self) -> bool:
        name = await self.models.name()
        return name is not None and self._trusts(name)

    def check_rested(self) -> None:
        """For a call that the answer can do without."""
        if self.models.failed_lately:
            self.has_failed = True
            raise ModelError("The language model failed a moment ago, so it was not asked.")

    async def ask(
        self, messages: Sequence[LLMMessage], model: str | None = None, seconds: float = inf, **options: Any
    ) -> CreateResult:
        try:
            if not (name := model or await self.models.name()):
                raise ModelError(NO_MODEL)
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

    def usage(self) -> dict[str, int]:
        """As fields of a `Reply`."""
        return {"model_calls": self.calls, "model_tokens": self.tokens}

    def abandon(self) -> None:
        """Nobody waits for the answer any more, so free the model now."""
        self._deadline = -inf
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)
