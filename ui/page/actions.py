"""What an action is given, and what it gives back."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Coroutine, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

import pandas as pd
from pydantic import BaseModel, BeforeValidator, Field

from team import Team
from tools.desk import Desk
from tools.shop.shop import Shop
from tools.text.spreadsheets import as_excel
from ui.auth.access import Visit

OUT_OF_DATE = "This page is out of date. Reload it."

Figure = Annotated[float | None, BeforeValidator(lambda typed: None if typed == "" else typed)]
"""A number field that may be left blank."""
Scope = Annotated[Literal["", "all"], BeforeValidator(lambda scope: "all" if scope == "all" else "")]
"""The asker's store, or all of them."""
Token = Annotated[str, Field(min_length=16, max_length=64)]
Value = TypeVar("Value")


class Browser(BaseModel):
    """What a browser says of itself with every call."""

    id: Token
    store: str = ""
    restarts: dict[str, Token] = {}
    """By store, what stands for `id` since a new conversation was started there."""
    window: str = Field("", max_length=64)
    """Lasts until the page is reloaded."""


class Job:
    """An action that is under way, which the browser may follow or stop."""

    def __init__(self) -> None:
        self._work: asyncio.Task[Any] | None = None
        self._is_stopped = False
        self._loop, self._changed = asyncio.get_running_loop(), asyncio.Event()
        self._html: str | None = ""

    def tell(self, html: str) -> None:
        """Say how far it has come, from any thread."""
        if self._html is not None:
            self._loop.call_soon_threadsafe(self._show, html)

    def start(self, work: Coroutine[Any, Any, Value]) -> asyncio.Task[Value]:
        """Start the part that can be stopped. It never begins if the job has been stopped already."""
        self._work = task = asyncio.create_task(work)
        if self._is_stopped:
            task.cancel()
        return task

    def stop(self) -> None:
        self._is_stopped = True
        if self._work:
            self._work.cancel()

    def end(self) -> None:
        self._show(None)

    async def progress(self) -> AsyncIterator[str]:
        while self._html is not None:
            self._changed.clear()
            if self._html:
                yield self._html
            await self._changed.wait()

    def _show(self, html: str | None) -> None:
        if self._html is not None:
            self._html = html
            self._changed.set()


@dataclass
class Asker:
    """The first argument of every action: who is at the page, and at which store."""

    visit: Visit
    browser: Browser
    job: Job
    _desk: Desk | None = None

    @property
    def team(self) -> Team:
        return self.visit.team

    @property
    def desk(self) -> Desk:
        # On Python 3.11, `cached_property` would make every visitor wait while one's shop is opened.
        if self._desk is None:
            self._desk = self.visit.desk(self.browser.store)
        return self._desk

    @property
    def shop(self) -> Shop:
        return self.desk.shop

    @property
    def conversation(self) -> str:
        """One for each store, so that an old answer, and its download, is about the store on screen."""
        store = self.desk.home.id
        name = self.visit.conversation(self.browser.restarts.get(store, self.browser.id))
        # One that is stored under the browser's id alone belongs to the store where it was last used.
        return name if self.team.conversations.context(name).store == store else f"{name} {store}"


@dataclass(frozen=True)
class Download:
    name: str
    text: str
    is_base64: bool = False

    @classmethod
    def excel(cls, stem: str, tables: Sequence[pd.DataFrame]) -> "Download":
        return cls(f"{stem}.xlsx", b64encode(as_excel(tables)).decode(), is_base64=True)

    @classmethod
    def csv(cls, stem: str, text: str) -> "Download":
        # Without the byte-order mark, a spreadsheet garbles accented names.
        return cls(f"{stem}.csv", f"\ufeff{text}")


@dataclass(frozen=True)
class Update:
    html: str = ""
    """Parts, which replace those of the same name, and exchanges, which join the transcript."""
    stale: Sequence[str] = ()
    """The parts to load again once they are in view. "*" is all of them."""
    notice: str = ""
    """HTML."""
    is_error: bool = False
    downloads: Sequence[Download] = ()
    is_demo: bool | None = None
    """Which shop answered, so that a page can tell when someone else has changed it."""
