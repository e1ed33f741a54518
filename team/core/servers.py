"""The two kinds of model server, Ollama and OpenAI-compatible: their models, clients and options."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Any, ClassVar

import httpx
from autogen_core.models import ChatCompletionClient, ModelInfo
from pydantic import BaseModel

from team.core.settings import CoreSettings

CONTEXT_TOKENS = 8192
ANSWER_TOKENS, THINKING_TOKENS = 256, 4096
LOOK = httpx.Timeout(None, connect=0.3 if sys.platform == "win32" else None)
"""For the first request of a look for Ollama. Windows retries a refused connection for two seconds."""
OLLAMA_CLOUD = "ollama.com"

Manner = tuple[int, Mapping[str, Any]]
"""The most tokens that an answer may take, and the options that go with that."""


class Server(ABC):
    manners: ClassVar[Sequence[Manner]]
    """Quickest first. Not every model can stop thinking, and not every server takes every option."""
    missing: ClassVar[str]
    """What to do about a model that it does not have."""
    lookup_errors = (httpx.HTTPError, TimeoutError, ValueError, KeyError, TypeError, AttributeError)
    """What `discover` raises if nothing answers, or something else does."""

    def __init__(self, settings: CoreSettings) -> None:
        self.url = httpx.URL(settings.model_url.rstrip("/"))
        self.is_here = self.url.host in ("localhost", "::1") or self.url.host.startswith("127.")
        self.busy_until = -inf
        """Until when it has asked to be left alone."""
        self._key = settings.model_key.get_secret_value() if settings.model_key else ""

    @property
    def is_own(self) -> bool:
        """Whether a request costs nothing but time."""
        return self.is_here

    @abstractmethod
    async def discover(self) -> str | None: ...

    @abstractmethod
    def client(self, name: str, info: ModelInfo) -> ChatCompletionClient: ...

    @abstractmethod
    def arguments(self, manner: Manner, schema: type[BaseModel] | None) -> dict[str, Any]:
        """The keywords of a client's `create`."""

    async def close(self) -> None:
        if "_http" in vars(self):
            await self._http.aclose()

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self.url.copy_with(query=None), **self._connection())

    def _connection(self) -> dict[str, Any]:
        return {
            "headers": {"Authorization": f"Bearer {self._key}"} if self._key else {},
            # A proxy cannot reach this machine's own addresses, and should not see the shop's questions.
            "trust_env": not self.is_here,
            "timeout": None,
            "event_hooks": {"response": [self._heed]},
        }

    async def _heed(self, response: httpx.Response) -> None:
        with suppress(KeyError, ValueError):
            self.busy_until = time.monotonic() + int(response.headers["Retry-After"])


class Ollama(Server):
    manners = ((ANSWER_TOKENS, {"think": False}), (THINKING_TOKENS, {"think": "low"}), (THINKING_TOKENS, {}))
    missing = "fetch it with `ollama pull` or, if that server is not Ollama, end its address in `/v1`"

    @property
    def is_own(self) -> bool:
        return self.url.host != OLLAMA_CLOUD

    async def discover(self) -> str | None:
        """A model that calls tools and runs on that machine, preferring one that is already loaded."""
        running = await self._http.get("/api/ps", timeout=LOOK if self.is_here else None)
        loaded = {model["name"] for model in running.json()["models"]}
        installed = (await self._http.get("/api/tags")).json()["models"]
        for model in sorted(installed, key=lambda model: model["name"] not in loaded):
            if model.get("remote_host") or model["name"].endswith("cloud"):
                continue
            shown = await self._http.post("/api/show", json={"model": model["name"]})
            if "tools" in shown.json().get("capabilities", []):
                return str(model["name"])
        return None

    def client(self, name: str, info: ModelInfo) -> ChatCompletionClient:
        from autogen_ext.models.ollama import OllamaChatCompletionClient
        from ollama import AsyncClient

        client = OllamaChatCompletionClient(model=name, model_info=info)
        # AutoGen passes on nothing but the address.
        client._client = AsyncClient(str(self.url), **self._connection())
        if self.is_own and not self._key:
            # That is OLLAMA_API_KEY, which is for Ollama's cloud.
            client._client._client.headers.pop("Authorization", None)
        return client

    def arguments(self, manner: Manner, schema: type[BaseModel] | None) -> dict[str, Any]:
        tokens, options = manner
        limits = {"temperature": 0, "num_ctx": CONTEXT_TOKENS, "num_predict": tokens}
        return {
            "json_output": schema,
            "extra_create_args": {**options, "keep_alive": "30m", "options": limits},
        }


class OpenAICompatible(Server):
    manners = (
        (
            ANSWER_TOKENS,
            {
                "temperature": 0,
                "reasoning_effort": "none",
                "extra_body": {"chat_template_kwargs": {"enable_thinking": False}},
            },
        ),
        (THINKING_TOKENS, {"reasoning_effort": "low"}),
        (THINKING_TOKENS, {"temperature": 0}),
    )
    missing = "check `SHELFTALK_MODEL` and `SHELFTALK_MODEL_URL`"

    async def discover(self) -> str | None:
        # Choosing among a provider's models would be choosing what the user pays.
        served = (await self._http.get("/models", params=self.url.params)).json()["data"]
        return str(served[0]["id"]) if len(served) == 1 else None

    def client(self, name: str, info: ModelInfo) -> ChatCompletionClient:
        from autogen_ext.models.openai import OpenAIChatCompletionClient

        connection: dict[str, Any] = {"http_client": self._http, "default_query": dict(self.url.params)}
        return OpenAIChatCompletionClient(
            model=name,
            base_url=str(self._http.base_url),
            # Without a key, the client would send the user's OPENAI_API_KEY to this server.
            api_key=self._key or "none",
            model_info=info,
            max_retries=0,
            include_name_in_message=False,
            **connection,
        )

    def arguments(self, manner: Manner, schema: type[BaseModel] | None) -> dict[str, Any]:
        tokens, options = manner
        # OpenAI's reasoning models refuse the older name, and many other servers know no other.
        own = {**options, "max_completion_tokens" if "low" in options.values() else "max_tokens": tokens}
        if schema:
            # Given the class itself, the client would raise on JSON in a code fence.
            described = {"name": schema.__name__, "schema": schema.model_json_schema()}
            own["response_format"] = {"type": "json_schema", "json_schema": described}
        return {"extra_create_args": own}


def server_at(settings: CoreSettings) -> Server:
    """An OpenAI-compatible address has a version in its path, as in /v1beta/openai, or else that word."""
    parts = httpx.URL(settings.model_url).path.split("/")
    is_openai = any(part == "openai" or (part[:1] == "v" and part[1:2].isdigit()) for part in parts)
    return (OpenAICompatible if is_openai else Ollama)(settings)
