"""One server for the page, the REST API and MCP."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address

import gradio as gr
import uvicorn
from fastapi import Depends, FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi_offline import FastAPIOffline

from team import Team
from team.settings import is_on_space
from tools.errors import ShelftalkError
from ui import DEFAULT_PORT, api
from ui.auth.access import Access
from ui.auth.gate import Gate, largest_upload, refuse_named_files
from ui.auth.sign_in import sign_in_routes
from ui.endpoints import add_endpoints
from ui.mcp import mcp_routes, mcp_sessions
from ui.page import PAGE_STYLE, TIDY_SECONDS, UPLOAD_SECONDS, Tabs, build_page, plotting
from ui.page.uploads import delete_left_uploads, upload_folder

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
API_VERSION = "1"

log = logging.getLogger("shelftalk")


def build_app(access: Access, host: str = LOOPBACK, tabs: Tabs | None = None) -> FastAPI:
    """`host` is the IP address that the app will listen on."""
    settings, sessions = access.settings, mcp_sessions(access)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(_keep_tidy(access))
        async with sessions.run():
            yield
        tidying.cancel()

    app = FastAPIOffline(
        title="Shelftalk",
        version=API_VERSION,
        redoc_url=None,
        lifespan=lifespan,
        routes=[*mcp_routes(sessions)],
        exception_handlers=api.ERROR_HANDLERS,
        # Otherwise the page would send the API's description to a validator on the web.
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.access = access
    app.add_middleware(Gate, access)
    app.add_middleware(TrustedHostMiddleware, _names(settings.hosts, host), www_redirect=False)
    for routes in (api.routes, api.probes, plotting.routes, sign_in_routes(access)):
        app.include_router(routes)
    page = build_page(access, tabs or {})
    add_endpoints(page, access)
    mounted: FastAPI = gr.mount_gradio_app(
        app,
        page,
        path="/",
        **PAGE_STYLE,
        blocked_paths=[str(path) for path in (settings.home, settings.data, upload_folder()) if path],
        app_kwargs={"dependencies": [Depends(refuse_named_files)]},
        enable_monitoring=False,
        footer_links=[],
        max_file_size=largest_upload(settings),
        mcp_server=False,
        run_history=False,
        show_error=False,
        ssr_mode=False,
    )
    return mounted


def serve(team: Team, port: int | None = None, host: str | None = None, tabs: Tabs | None = None) -> None:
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
    with listener:
        # asyncio does not set this on a socket that it was given, and each answer would wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        access = Access(team)
        access.team.warm_up(for_long=True)
        config = uvicorn.Config(
            build_app(access, host, tabs),
            log_level="warning",
            forwarded_allow_ips=settings.proxies,
            ws="none",
            # Longer than clients and proxies keep a connection, or it may close under their next request.
            timeout_keep_alive=75,
            # An open tab holds a connection for ever, and must not hold up Ctrl+C.
            timeout_graceful_shutdown=1,
        )
        log.info("Shelftalk is at http://%s:%d", *listener.getsockname())
        uvicorn.Server(config).run(sockets=[listener])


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


async def _keep_tidy(access: Access) -> None:
    while True:
        await asyncio.to_thread(delete_left_uploads, UPLOAD_SECONDS)
        await asyncio.sleep(TIDY_SECONDS)
        try:
            await asyncio.to_thread(access.tidy)
        except Exception:
            log.exception("Expired shops and sessions could not be deleted. This will be tried again.")
