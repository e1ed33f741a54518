"""Finding a language model on Ollama or an OpenAI-compatible server, and asking it within a deadline."""

import asyncio
import time
import warnings
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import httpx
from autogen_core.models import ChatCompletionClient, CreateResult, LLMMessage, ModelFamily, ModelInfo

from team.settings import Settings
from tools.errors import ShelftalkError
from tools.markdown import escape

LOOKUP_SECONDS = 2
RECHECK_SECONDS = 30
CONTEXT_TOKENS = 8192
ANSWER_TOKENS = 256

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


class Models:
    """The configured server's models. Its clients belong to one event loop."""

    def __init__(self, settings: Settings, client: ChatCompletionClient | None = None) -> None:
        self._settings = settings
        self._given = client
        self._url = settings.model_url.rstrip("/")
        self._is_openai = self._url.endswith("/v1")
        self._key = settings.model_key.get_secret_value() if settings.model_key else ""
        self._clients: dict[str, ChatCompletionClient] = {}
        self._found: str | None = None
        self._checked_at = self._failed_at = float("-inf")

    async def name(self) -> str | None:
        """The model in use, or None if there is none."""
        if self._given:
            return type(self._given).__name__
        if self._settings.model != "auto":
            return None if self._settings.model == "none" else self._settings.model
        if time.monotonic() - self._checked_at > RECHECK_SECONDS:
            self._found, self._checked_at = await self._discover(), time.monotonic()
        return self._found

    @property
    def failed_lately(self) -> bool:
        return time.monotonic() - self._failed_at < RECHECK_SECONDS

    async def ask(
        self, name: str, messages: Sequence[LLMMessage], seconds: float, **options: Any
    ) -> CreateResult:
        try:
            async with asyncio.timeout(seconds):
                return await self._client(name).create(messages, **options)
        except Exception as error:
            self._failed_at = time.monotonic()
            raise ModelError(f"The language model {escape(name)} {self._trouble(error)}.") from error

    async def close(self) -> None:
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
        except (httpx.HTTPError, TimeoutError, ValueError, KeyError, TypeError):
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
            if not model.get("remote_host") and not model["name"].endswith("cloud"):
                shown = (await self._http.post("/api/show", json={"model": model["name"]})).json()
                if "tools" in shown.get("capabilities", []):
                    return str(model["name"])
        return None

    def _client(self, name: str) -> ChatCompletionClient:
        if self._given:
            return self._given
        if name not in self._clients:
            self._clients[name] = self._openai(name) if self._is_openai else self._ollama(name)
        return self._clients[name]

    def _ollama(self, name: str) -> ChatCompletionClient:
        from autogen_ext.models.ollama import OllamaChatCompletionClient
        from ollama import AsyncClient

        options: dict[str, Any] = {
            "think": False,
            "keep_alive": "30m",
            "options": {"temperature": 0, "num_ctx": CONTEXT_TOKENS, "num_predict": ANSWER_TOKENS},
        }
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


class Consultation:
    """One message's use of the language model, under one deadline."""

    def __init__(self, models: Models, seconds: float) -> None:
        self.models = models
        self.calls = 0
        self.was_wanted = False
        """Whether the answer depends on which model there is, if any."""
        self.has_failed = False
        self._deadline = time.monotonic() + seconds

    async def is_possible(self) -> bool:
        self.was_wanted = True
        return await self.models.name() is not None

    async def ask(
        self,
        messages: Sequence[LLMMessage],
        model: str | None = None,
        seconds: float = float("inf"),
        **options: Any,
    ) -> CreateResult:
        left = min(seconds, self._deadline - time.monotonic())
        try:
            if not (name := model or await self.models.name()) or left <= 0:
                raise ModelError("The language model did not answer in time.")
            self.calls += 1
            return await self.models.ask(name, messages, left, **options)
        except ModelError:
            self.has_failed = True
            raise

    def abandon(self) -> None:
        self._deadline = float("-inf")
