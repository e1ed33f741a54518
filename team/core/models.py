"""Finding a language model on Ollama or an OpenAI-compatible server, and asking it within a deadline."""

import asyncio
import time
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from math import inf
from typing import Any

import httpx
from autogen_core.models import (
    ChatCompletionClient,
    CreateResult,
    LLMMessage,
    ModelFamily,
    ModelInfo,
    SystemMessage,
    UserMessage,
)

from team.core.settings import CoreSettings
from tools.errors import ShelftalkError
from tools.text.markdown import escape

LOOKUP_SECONDS = 2
RECHECK_SECONDS = 30
CONTEXT_TOKENS = 8192
ANSWER_TOKENS = 256
SMALL_PARAMETERS = 3e9
"""Below this, a model chooses and calls functions too badly to be left to it."""

_LOOKUP_ERRORS = (httpx.HTTPError, TimeoutError, ValueError, KeyError, TypeError, AttributeError)
_OLLAMA_OPTIONS = {"temperature": 0, "num_ctx": CONTEXT_TOKENS, "num_predict": ANSWER_TOKENS}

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


def prompt(instructions: str, question: str) -> list[LLMMessage]:
    """What never changes comes first, so that the server can reuse its work on it."""
    return [SystemMessage(content=instructions), UserMessage(content=question, source="user")]


class Models:
    """The configured server's models. Its clients belong to one event loop."""

    def __init__(self, settings: CoreSettings, client: ChatCompletionClient | None = None) -> None:
        self._settings = settings
        self._given = client
        self._url = settings.model_url.rstrip("/")
        self._is_openai = self._url.endswith("/v1")
        self._key = settings.model_key.get_secret_value() if settings.model_key else ""
        self._clients: dict[str, ChatCompletionClient] = {}
        self._found: str | None = None
        self._is_small: dict[str, bool] = {}
        self._checked_at = self._failed_at = float("-inf")
        self._deadlines: set[asyncio.Timeout] = set()
        self._is_closed = False

    async def name(self) -> str | None:
        """The model in use, or None if there is none."""
        if self._given:
            return type(self._given).__name__
        if self._settings.model != "auto":
            return None if self._settings.model == "none" else self._settings.model
        if time.monotonic() - self._checked_at > RECHECK_SECONDS:
            self._found, self._checked_at = await self._discover(), time.monotonic()
        return self._found

    async def is_small(self) -> bool:
        """Only Ollama tells a model's size. Any other is taken to be large."""
        if self._settings.model_size != "auto" or self._given or self._is_openai:
            return self._settings.model_size == "small"
        if (name := await self.name()) and name not in self._is_small:
            with suppress(*_LOOKUP_ERRORS):
                size = (await self._shown(name)).get("model_info", {}).get("general.parameter_count", inf)
                self._is_small[name] = size < SMALL_PARAMETERS
        # While the size cannot be told, the careful way is the safe one.
        return self._is_small.get(name or "", True)

    async def warm_up(self, instructions: str, seconds: float) -> None:
        """Have a local model load itself and read the fixed start of its first prompt."""
        if not self._given and not self._is_openai and (name := await self.name()):
            options = {"options": _OLLAMA_OPTIONS | {"num_predict": 1}}
            with suppress(Exception):
                async with self._within(seconds):
                    await self.client(name).create(prompt(instructions, "Hello"), extra_create_args=options)

    @property
    def failed_lately(self) -> bool:
        return time.monotonic() - self._failed_at < RECHECK_SECONDS

    async def ask(
        self, name: str, messages: Sequence[LLMMessage], seconds: float, **options: Any
    ) -> CreateResult:
        try:
            async with self._within(seconds):
                return await self.client(name).create(messages, **options)
        except Exception as error:
            self._failed_at = time.monotonic()
            raise ModelError(f"The language model {escape(name)} {self._trouble(error)}.") from error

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

    async def close(self) -> None:
        """Calls that are under way time out now, so that their chats end as after any slow model."""
        self._is_closed = True
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)
        for client in self._clients.values():
            await client.close()
        if "_http" in vars(self):
            await self._http.aclose()

    def _trouble(self, error: Exception) -> str:
        """Describe a failure without the server's own text, which may hold anything."""
        if isinstance(error, TimeoutError):
            return "did not answer in time"
        match getattr(error, "status_code", None):
            case 404:
                return "is not on its server" + ("" if self._is_openai else "; fetch it with `ollama pull`")
            case 401 | 403:
                return "refused the key in `SHELFTALK_MODEL_KEY`"
            case None:
                return "could not be reached, or sent no usable answer"
            case status:
                return f"failed with HTTP status {status}"

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self._url, headers=self._headers())

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._key}"} if self._key else {}

    async def _discover(self) -> str | None:
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                return await (self._only_served() if self._is_openai else self._local_tool_model())
        except _LOOKUP_ERRORS:
            return None

    async def _only_served(self) -> str | None:
        # Choosing among a provider's models would be choosing what the user pays.
        served = (await self._http.get("/models")).json()["data"]
        return str(served[0]["id"]) if len(served) == 1 else None

    async def _local_tool_model(self) -> str | None:
        """A model that calls tools and runs on that machine, preferring one that is already loaded."""
        loaded = {model["name"] for model in (await self._http.get("/api/ps")).json()["models"]}
        installed = (await self._http.get("/api/tags")).json()["models"]
        for model in sorted(installed, key=lambda model: model["name"] not in loaded):
            is_local = not model.get("remote_host") and not model["name"].endswith("cloud")
            if is_local and "tools" in (await self._shown(model["name"])).get("capabilities", []):
                return str(model["name"])
        return None

    async def _shown(self, name: str) -> Any:
        async with asyncio.timeout(LOOKUP_SECONDS):
            response = await self._http.post("/api/show", json={"model": name})
        return response.raise_for_status().json()

    def client(self, name: str) -> ChatCompletionClient:
        if self._given:
            return self._given
        if name not in self._clients:
            self._clients[name] = self._openai(name) if self._is_openai else self._ollama(name)
        return self._clients[name]

    def _ollama(self, name: str) -> ChatCompletionClient:
        from autogen_ext.models.ollama import OllamaChatCompletionClient
        from ollama import AsyncClient

        options: dict[str, Any] = {"think": False, "keep_alive": "30m", "options": _OLLAMA_OPTIONS}
        client = OllamaChatCompletionClient(model=name, host=self._url, model_info=MODEL_INFO, **options)
        # AutoGen drops the headers that it is given.
        client._client = AsyncClient(self._url, headers=self._headers())
        return client

    def _openai(self, name: str) -> ChatCompletionClient:
        from autogen_ext.models.openai import OpenAIChatCompletionClient

        # AutoGen sets this off each time that it logs a structured answer.
        warnings.filterwarnings("ignore", r"(?s)Pydantic serializer warnings.*field_name='parsed'")
        return OpenAIChatCompletionClient(
            model=name,
            base_url=self._url,
            # Without a key, the client would send the user's OPENAI_API_KEY to this server.
            api_key=self._key or "none",
            model_info=MODEL_INFO,
            max_retries=0,
            include_name_in_message=False,
        )
