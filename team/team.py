"""The one way in, for the page, the command line, scripts and notebooks."""

import asyncio
import os
from collections.abc import Coroutine, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from typing import Any, Self, TypeVar

import pandas as pd
from autogen_core.models import ChatCompletionClient

from team.answering import Answering
from team.chat import Progress
from team.conversations import Conversations, Exchange
from team.models import Models
from team.reply import Reply
from team.roster import load_roster
from team.settings import load_settings
from team.source import Source
from tools.database import open_database
from tools.decisions import Decision, decide
from tools.desk import Desk
from tools.directory import Store
from tools.encoder import encoder
from tools.errors import ShelftalkError
from tools.orders import Order, Status
from tools.shop import Shop

Value = TypeVar("Value")


class Team:
    """A shop's team of agents.

    `data` is a folder of the shop's files, or DataFrames by table name; the default is the demo shop.
    `client` is any AutoGen model client, to use in place of the configured model. Other keywords
    are `Settings`, such as `shop`, `store` and `model`.
    """

    def __init__(
        self,
        data: str | os.PathLike[str] | Mapping[str, pd.DataFrame] | None = None,
        client: ChatCompletionClient | None = None,
        **settings: Any,
    ) -> None:
        frames = data if isinstance(data, Mapping) else None
        self.settings = load_settings(
            data=Path(data) if isinstance(data, str | os.PathLike) else None, **settings
        )
        self._roster = load_roster(self.settings.agents)
        home, url = self.settings.home, self.settings.database_url
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ShelftalkError(
                f"SHELFTALK_HOME must be a folder that can be written to: {error}"
            ) from error
        self._engine = open_database(home, url.get_secret_value() if url else None)
        self._source = Source(self.settings, frames, self._engine)
        self._conversations = Conversations(self._engine, self._source.book.shop)
        self._models = Models(self.settings, client)
        self._answering = Answering(
            self.settings, self._roster, self._source, self._conversations, self._models
        )
        # Model clients belong to one loop, and a notebook's own loop is already running.
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="shelftalk", daemon=True)
        self._thread.start()

    def ask(
        self, message: str, store: str | None = None, conversation: str | None = None, user: str | None = None
    ) -> Reply:
        """Answer one message. Messages with the same `conversation` share their context, user and store."""
        return self._start(self._answering.ask(message, store, user, conversation, None)).result()

    async def ask_async(
        self,
        message: str,
        store: str | None = None,
        conversation: str | None = None,
        user: str | None = None,
        on_progress: Progress | None = None,
    ) -> Reply:
        """Like `ask`. `on_progress` is called from another thread."""
        asking = self._answering.ask(message, store, user, conversation, on_progress)
        return await asyncio.wrap_future(self._start(asking))

    def decide(
        self, id: str, decision: Decision, revision: int | None = None, user: str | None = None
    ) -> Reply:
        """Approve, reject, cancel or receive an order. Raises `OrderError` if that does not take effect."""
        desk = self.desk(user=user)
        return self._start(self._answering.resume(desk, decide(desk, id, decision, revision))).result()

    def orders(self, *statuses: Status | str) -> list[Order]:
        with self._source.book.reading() as book:
            return book.orders(*map(Status, statuses))

    def order(self, id: str) -> Order:
        with self._source.book.reading() as book:
            return book.order(id)

    def history(self, conversation: str) -> list[Exchange]:
        return self._conversations.history(conversation)

    def desk(self, store: str | None = None, user: str | None = None) -> Desk:
        """The first argument of every tool."""
        return self._source.desk(store, user)[0]

    def tools(self, store: str | None = None) -> SimpleNamespace:
        """The agents' functions, to call directly: `team.tools().find_product_by_sku(["…"])`."""

        def call(name: str, *arguments: Any, **keywords: Any) -> Any:
            return self._roster.tools[name].function(self.desk(store), *arguments, **keywords)

        return SimpleNamespace(**{name: partial(call, name) for name in self._roster.tools})

    @property
    def shop(self) -> Shop:
        return self._source.current()[0]

    @property
    def store(self) -> Store:
        """The store that a question is about when nothing names one."""
        return self.desk().home

    @property
    def is_demo(self) -> bool:
        return self._source.is_demo

    @property
    def model(self) -> str | None:
        """The name of the language model in use, if there is one."""
        return self._start(self._models.name()).result()

    def warm_up(self) -> None:
        """Load what the first question would otherwise wait for."""
        encoder()
        _ = self._answering.planner, self.shop.catalogue.names

    def close(self) -> None:
        if not self._loop.is_closed():
            self._start(self._models.close()).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            self._answering.cache.close()
            self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, work: Coroutine[Any, Any, Value]) -> Future[Value]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)
