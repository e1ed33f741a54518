"""What an action is given, and what it gives back."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import pandas as pd
from pydantic import BeforeValidator

from team import Team
from tools.desk import Desk
from tools.shop.shop import Shop
from tools.text.spreadsheets import as_excel
from ui.auth.access import Visit

Figure = Annotated[float | None, BeforeValidator(lambda typed: None if typed == "" else typed)]
"""A number field that may be left blank."""
Scope = Literal["", "all"]
"""The asker's store, or all of them."""


@dataclass
class Job:
    """An action that is under way, which the browser may watch or stop."""

    progress: str = ""
    """HTML."""
    stoppable: asyncio.Future[Any] | None = None


@dataclass
class Asker:
    """The first argument of every action: who is at the page, and at which store."""

    visit: Visit
    browser: str
    chosen_store: str
    job: Job = field(default_factory=Job)
    _desk: Desk | None = None

    @property
    def team(self) -> Team:
        return self.visit.team

    @property
    def desk(self) -> Desk:
        # On Python 3.11, `cached_property` would make every visitor wait while one's shop is opened.
        if self._desk is None:
            # The browser may remember a store of the shop that was open before.
            team, user = self.team, self.visit.user
            is_known = self.chosen_store in team.shop.stores
            self._desk = team.desk(self.chosen_store, user) if is_known else team.any_desk(user)
        return self._desk

    @property
    def shop(self) -> Shop:
        return self.desk.shop

    @property
    def conversation(self) -> str:
        """One for each store, so that an old answer, and its download, is about the store on screen."""
        name, store = self.visit.conversation(self.browser), self.desk.home.id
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
