"""Finding a language model, keeping it warm, and asking it within a deadline."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any

from autogen_core.models import (
    AssistantMessage,
    ChatCompletionClient,
    CreateResult,
    LLMMessage,
    ModelFamily,
    ModelInfo,
    SystemMessage,
    UserMessage,
)
from autogen_core.tools import ToolSchema
from pydantic import BaseModel

from team.core.settings import CoreSettings
from tools.errors import ShelftalkError
from tools.text.markdown import escape

if TYPE_CHECKING:
    from team.core.servers import Server

LOOKUP_SECONDS = 2
RECHECK_SECONDS = 30
QUIET_SECONDS = 3
"""How long work in the background waits after a user's call, which another may follow."""
BACKGROUND_SECONDS = 600
"""Enough for a model to load, and to read a long prompt on a CPU."""
LONGEST_PAUSE = 5
"""A server that asks for a longer one is done without until then."""

NO_MODEL = "No language model was found. Start Ollama, or set `SHELFTALK_MODEL`."

_REFUSALS = (400, 422)
_THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_FENCE = re.compile(r"```(?:\w*\n)?(.*?)```", re.DOTALL)

MODEL_INFO = ModelInfo(
    vision=False,
    function_calling=True,
    json_output=True,
    structured_output=True,
    multiple_system_messages=False,
    family=ModelFamily.UNKNOWN,
)


class ModelError(ShelftalkError):
    """The language model is missing, down or slow."""


class UnableError(ModelError):
    """The model cannot do what was asked in any manner, so asking again would not help."""


def prompt(instructions: str, question: str, examples: Mapping[str, str] | None = None) -> list[LLMMessage]:
    """What never changes comes first, so that the server can reuse its work on it."""
    messages: list[LLMMessage] = [SystemMessage(content=instructions)]
    for asked, answer in (examples or {}).items():
        messages.append(UserMessage(content=asked, source="user"))
        messages.append(AssistantMessage(content=answer, source="model"))
    return [*messages, UserMessage(content=question, source="user")]


def well_formed(text: str) -> str:
    """An answer that is cut off in an emoji ends in half a character, which cannot be stored or sent."""
    return text.encode(errors="ignore").decode()


class Models:
    """The configured server's models. Its clients belong to one event loop."""

    def __init__(self, settings: CoreSettings, client: ChatCompletionClient | None = None) -> None:
        self.given = client
        self._chosen = settings.model
        self._settings = settings
        self._clients: dict[str, ChatCompletionClient] = {}
        self._manners: dict[str, int] = {}
        self._found: str | None = None
        self._first_lookup: asyncio.Task[None] | None = None
        self._looked_at = self._failed_at = self._asked_at = -inf
        self._warm: Sequence[LLMMessage] = ()
        self._warming: asyncio.Task[None] | None = None
        self._background: set[asyncio.Task[None]] = set()
        self._deadlines: set[asyncio.Timeout] = set()
        self._is_closed = False

    @cached_property
    def _server(self) -> "Server":
        # An HTTP client is slow to import, and a routine answer needs none.
        from team.core.servers import server_at

        return server_at(self._settings)

    async def name(self) -> str | None:
        """The model in use, or None if there is none. Only the first look for one is waited for."""
        if self.given:
            return type(self.given).__name__
        if self._chosen != "auto":
            return None if self._chosen == "none" else self._chosen
        if time.monotonic() - self._looked_at > RECHECK_SECONDS:
            self._looked_at, lookup = time.monotonic(), self.in_background(self._look())
            self._first_lookup = self._first_lookup or lookup
        if self._first_lookup and not self._first_lookup.done():
            await asyncio.wait([self._first_lookup])
        return self._found

    @property
    def failed_lately(self) -> bool:
        return time.monotonic() - self._failed_at < RECHECK_SECONDS

    async def ask(
        self, name: str, messages: Sequence[LLMMessage], seconds: float, **options: Any
    ) -> CreateResult:
        """A call that somebody waits for. Work in the background gives way to it."""
        is_warm = messages[:1] == self._warm[:1]
        if self._warming and not is_warm:
            self._warming.cancel()
        try:
            return await self.answer(name, messages, seconds, **options)
        except ModelError:
            is_warm = False
            raise
        finally:
            self._asked_at = time.monotonic()
            if self._warm and not is_warm:
                self.keep_warm(self._warm)

    async def answer(
        self,
        name: str,
        messages: Sequence[LLMMessage],
        seconds: float,
        tools: Sequence[ToolSchema] = (),
        json_output: type[BaseModel] | None = None,
    ) -> CreateResult:
        try:
            async with self._within(seconds):
                return await self._in_some_manner(name, messages, tools, json_output)
        except Exception as error:
            trouble = f"The language model {escape(name)} {self._trouble(error)}."
            if isinstance(error, UnableError) or _is_refusal(error):
                raise UnableError(trouble) from error
            self._failed_at = time.monotonic()
            raise ModelError(trouble) from error

    def keep_warm(self, messages: Sequence[LLMMessage]) -> None:
        """Have the model read this prompt now, and again whenever another has pushed it out of its memory."""
        if self._warming:
            self._warming.cancel()
        if self._server.is_own and not self.given:
            self._warm, self._warming = messages, self.in_background(self._warm_up(messages))

    async def idle(self) -> None:
        """Wait until nobody needs the model."""
        while self._deadlines or time.monotonic() - self._asked_at < QUIET_SECONDS:
            await asyncio.sleep(QUIET_SECONDS / 10)

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Nobody waits for this work, and it ends when the team does."""
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.remove)
        if self._is_closed:
            task.cancel()
        return task

    def client(self, name: str) -> ChatCompletionClient:
        if not self.given and name not in self._clients:
            self._clients[name] = self._server.client(name, MODEL_INFO)
        return self.given or self._clients[name]

    async def close(self) -> None:
        """Calls that are under way time out now, so that their chats end as after any slow model."""
        self._is_closed = True
        for task in self._background:
            task.cancel()
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)
        for client in self._clients.values():
            await client.close()
        if "_server" in vars(self):
            await self._server.close()

    async def _look(self) -> None:
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                self._found = await self._server.discover()
        except self._server.lookup_errors:
            self._found = None

    async def _warm_up(self, messages: Sequence[LLMMessage]) -> None:
        await self.idle()
        if name := await self.name():
            _, options = self._server.manners[self._manners.get(name, 0)]
            with suppress(Exception):
                async with asyncio.timeout(BACKGROUND_SECONDS):
                    await self.client(name).create(messages, **self._server.arguments((1, options), None))

    async def _in_some_manner(
        self,
        name: str,
        messages: Sequence[LLMMessage],
        tools: Sequence[ToolSchema],
        schema: type[BaseModel] | None,
    ) -> CreateResult:
        """Try each manner until one gives an answer, and start from that one next time."""
        if self.given:
            return _tidied(await self.given.create(messages, tools=tools, json_output=schema), schema)
        if schema:
            # Some servers take no notice of a schema.
            told = f"Answer in JSON, by this schema: {json.dumps(schema.model_json_schema())}"
            messages = [SystemMessage(content=f"{messages[0].content}\n{told}"), *messages[1:]]
        manners = self._server.manners
        for at in range(self._manners.get(name, 0), len(manners)):
            try:
                answer = await self._sent(
                    name, messages, tools=tools, **self._server.arguments(manners[at], schema)
                )
            except Exception as error:
                if _is_refusal(error) and manners[at + 1 :]:
                    continue
                raise
            answer = _tidied(answer, schema)
            if answer.content or answer.usage.completion_tokens < manners[at][0]:
                self._manners[name] = at
                return answer
        raise UnableError

    async def _sent(self, name: str, messages: Sequence[LLMMessage], **arguments: Any) -> CreateResult:
        """Keep to the server's Retry-After, and try once more after a short one."""
        if self._server.busy_until <= time.monotonic():
            try:
                return await self.client(name).create(messages, **arguments)
            except Exception:
                if self._server.busy_until <= time.monotonic():
                    raise
        if (pause := self._server.busy_until - time.monotonic()) > LONGEST_PAUSE:
            raise _BusyError
        await asyncio.sleep(pause)
        return await self.client(name).create(messages, **arguments)

    @asynccontextmanager
    async def _within(self, seconds: float) -> AsyncIterator[None]:
        if self._is_closed:
            raise TimeoutError
        async with asyncio.timeout(seconds) as deadline:
            self._deadlines.add(deadline)
            try:
                yield
            finally:
                self._deadlines.remove(deadline)

    def _trouble(self, error: Exception) -> str:
        """Describe a failure without the server's own text, which may hold anything."""
        if isinstance(error, TimeoutError):
            return "did not answer in time"
        if isinstance(error, UnableError):
            return "thought for too long to answer"
        match getattr(error, "status_code", None):
            case 404:
                return f"is not on its server: {self._server.missing}"
            case 401 | 403:
                return "refused the key in `SHELFTALK_MODEL_KEY`"
            case 429:
                return "has had too many requests"
            case None:
                return "could not be reached, or sent no usable answer"
            case status:
                return f"failed with HTTP status {status}"


class _BusyError(Exception):
    status_code = 429


def _is_refusal(error: Exception) -> bool:
    return getattr(error, "status_code", None) in _REFUSALS


def _tidied(answer: CreateResult, schema: type[BaseModel] | None) -> CreateResult:
    if not isinstance(answer.content, str):
        # Ollama's client gives an empty list for an empty text.
        return answer if answer.content else answer.model_copy(update={"content": ""})
    text = _THOUGHT.sub("", well_formed(answer.content)).strip()
    fenced = _FENCE.search(text) if schema else _FENCE.fullmatch(text)
    return answer.model_copy(update={"content": fenced[1].strip() if fenced else text})
