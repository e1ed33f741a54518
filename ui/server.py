"""One server for the REST API, the page and MCP."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from ipaddress import ip_address
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi_offline import FastAPIOffline
from starlette.types import Receive, Scope, Send

from team import Team
from team.settings import is_on_space
from tools.errors import ShelftalkError
from ui import DEFAULT_PORT, api, importing
from ui.auth.access import Access
from ui.auth.gate import Gate
from ui.auth.sign_in import sign_in_routes

if TYPE_CHECKING:
    from ui.page import Tabs

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
API_VERSION = "1"

log = logging.getLogger("shelftalk")


class _Later:
    """An app that is still being built. Its requests wait until it has started."""

    def __init__(self, building: Future[FastAPI]) -> None:
        self._building = building
        self._running: asyncio.Task[None] | None = None
        self._has_started = asyncio.Event()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.started()
        await self._building.result()(scope, receive, send)

    async def started(self) -> None:
        if self._running:
            await self._has_started.wait()

    @asynccontextmanager
    async def lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        is_ending = asyncio.Event()

        async def run() -> None:
            try:
                app = await asyncio.wrap_future(self._building)
                async with app.router.lifespan_context(app):
                    self._has_started.set()
                    await is_ending.wait()
            finally:
                self._has_started.set()

        self._running = asyncio.create_task(run())
        yield
        is_ending.set()
        await self._running


def build_app(access: Access, front: Future[FastAPI], host: str = LOOPBACK) -> FastAPI:
    """`front` gets every request that is not the API's. `host` is the IP address that will be listened on."""
    later = _Later(front)
    app = FastAPIOffline(
        title="Shelftalk",
        version=API_VERSION,
        redoc_url=None,
        lifespan=later.lifespan,
        exception_handlers=api.ERROR_HANDLERS,
        # Otherwise the page would send the API's description to a validator on the web.
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.access, app.state.page_started = access, later.started
    app.add_middleware(Gate, access)
    app.add_middleware(TrustedHostMiddleware, _names(access.settings.hosts, host), www_redirect=False)
    for routes in (api.routes, api.probes, sign_in_routes(access)):
        app.include_router(routes)
    app.mount("/", later)
    return app


def serve(team: Team, port: int | None = None, host: str | None = None, tabs: "Tabs | None" = None) -> None:
    """Serve until interrupted. `tabs` follow the page's own."""
    settings = team.settings
    if is_on_space():
        host = host or os.environ.get("GRADIO_SERVER_NAME", EVERYWHERE)
        port = int(os.environ.get("GRADIO_SERVER_PORT", DEFAULT_PORT)) if port is None else port
    host, port = _resolved(host or LOOPBACK), DEFAULT_PORT if port is None else port
    is_exposed = not ip_address(host).is_loopback or settings.hosts
    if is_exposed and not (settings.users or settings.demo):
        raise ShelftalkError(
            f"At {settings.hosts or host}, others could read the shop's data and place orders. "
            "Set SHELFTALK_LOGINS=name:approver:password, or SHELFTALK_DEMO=true for the demo shop only."
        )
    try:
        listener = socket.create_server((host, port))
    except (OSError, OverflowError) as error:
        raise ShelftalkError(f"Port {port} cannot be used ({error}). Choose another with --port.") from error
    with listener, ThreadPoolExecutor(1, "shelftalk-front") as builder:
        # asyncio does not set this on a socket that it was given, and each answer would wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        access = Access(team)
        access.team.warm_up()
        # Gradio takes longer to load than all the rest, and the API need not wait for it.
        front = builder.submit(_load_front, access, tabs)
        config = uvicorn.Config(
            build_app(access, front, host),
            log_level="warning",
            forwarded_allow_ips=settings.proxies,
            ws="none",
            # Longer than clients and proxies keep a connection, or it may close under their next request.
            timeout_keep_alive=75,
            # An open tab holds a connection for ever, and must not hold up Ctrl+C.
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(config)

        def stop_if_failed(built: Future[FastAPI]) -> None:
            if built.exception():
                server.should_exit = True

        front.add_done_callback(stop_if_failed)
        log.info("Shelftalk is at http://%s:%d", *listener.getsockname())
        server.run(sockets=[listener])
        front.result()


def _load_front(access: Access, tabs: "Tabs | None") -> FastAPI:
    with importing(), _giving_way():
        from ui.front import build_front

        front = build_front(access, tabs)
    access.team.warm_up(for_long=True)
    return front


@contextmanager
def _giving_way() -> Iterator[None]:
    """An answer lets go of the interpreter hundreds of times, and would wait 5 ms for it each time."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def _resolved(host: str) -> str:
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError) as error:
        raise ShelftalkError(f"--host must be an IPv4 address of this machine, and {host} is not.") from error


def _names(given: str, host: str) -> list[str]:
    """A website could point its own name at this machine. Beyond loopback it would still lack the cookie."""
    if not (given or ip_address(host).is_loopback):
        return ["*"]
    return [host, LOOPBACK, "localhost", *given.lower().replace(",", " ").split()]
