"""Who is calling, which shop is theirs, and what they may do. The page, the API and MCP all ask here."""

import secrets
import time
from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock
from typing import TYPE_CHECKING

from fastapi import Request

from team import Team
from tools.desk import Desk
from tools.orders.database import plain_errors
from ui.auth.limits import Rate
from ui.auth.logins import Logins, digest

if TYPE_CHECKING:
    import gradio as gr

MOST_VISITORS_OPEN = 200
MOST_NEW_VISITORS, MOST_NEW_VISITORS_IN_ALL = 120, 600
"""In a minute: from one address, and from all."""
RENEW_SECONDS = 600


@dataclass(frozen=True)
class Caller:
    """What the gate has learnt about a request."""

    address: str
    login: str | None
    visitor: str | None
    """In demo mode, the secret in the caller's cookie."""
    is_new: bool
    """Whether that secret was only just made, because no cookie came."""


@dataclass(frozen=True)
class Visit:
    team: Team
    user: str
    """The name to pass to the team as `user`."""
    _caller: Caller
    _requests: Rate

    @property
    def is_approver(self) -> bool:
        return self.team.settings.is_approver(self.user)

    def conversation(self, id: str) -> str:
        """The name under which this user's conversation is stored."""
        return f"{self.user}:{id}" if self.team.settings.users else id

    def desk(self, store: str) -> Desk:
        """A browser may name a store of the shop that was open before, and then gets the default."""
        is_known = store in self.team.shop.stores
        return self.team.desk(store, self.user) if is_known else self.team.any_desk(self.user)

    def throttle(self) -> None:
        """Count a request, and raise if there have been too many."""
        self._requests.count(self._caller.login or self._caller.address)


class Access:
    def __init__(self, team: Team) -> None:
        self.settings = team.settings
        self.logins = Logins(team.settings)
        self._requests = Rate(team.settings.requests_per_minute, "requests")
        self._host = team
        self._nobody = secrets.token_hex()
        self.team = team.for_visitor(self._nobody) if team.settings.demo else team
        """For what every caller is shown alike, such as the page's layout. Never the host's in demo mode."""
        self._visitors: OrderedDict[str, tuple[Team, float]] = OrderedDict()
        self._arrivals = Rate(MOST_NEW_VISITORS, "new visitors")
        self._all_arrivals = Rate(MOST_NEW_VISITORS_IN_ALL, "new visitors")
        self._lock = Lock()

    @plain_errors()
    def visit(self, request: "gr.Request | Request", window: str = "") -> Visit:
        """In demo mode this may write to the database, and raises if too many visitors are arriving."""
        caller: Caller = request.state.caller
        team = self.team
        if caller.visitor:
            # A browser that blocks a frame's cookies keeps its shop for as long as the page is open.
            tab = (window or getattr(request, "session_hash", None)) if caller.is_new else None
            team = self._private(digest(f"tab {tab}" if tab else caller.visitor), caller.address)
        return Visit(team, caller.login or self.settings.user, caller, self._requests)

    def counted_visit(self, request: "gr.Request | Request") -> Visit:
        visit = self.visit(request)
        visit.throttle()
        return visit

    def tidy(self) -> None:
        """Delete what has expired. Call it every few minutes."""
        if self.settings.demo:
            self._host.for_visitor(self._nobody)
        self._host.tidy()
        self.logins.tidy()

    def _private(self, visitor: str, address: str) -> Team:
        with self._lock:
            team, renewed = self._visitors.pop(visitor, (None, 0.0))
            if team is None:
                self._arrivals.count(address)
                self._all_arrivals.count("")
            if team is None or time.monotonic() - renewed > RENEW_SECONDS:
                team, renewed = self._host.for_visitor(visitor), time.monotonic()
            self._visitors[visitor] = team, renewed
            if len(self._visitors) > MOST_VISITORS_OPEN:
                self._visitors.popitem(last=False)
            return team
