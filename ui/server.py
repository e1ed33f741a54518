"""Serving the page, to this machine only."""

import logging
import socket
from pathlib import Path

import gradio as gr
import uvicorn
from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware

from team import Team
from tools.errors import ShelftalkError
from ui.cli import DEFAULT_PORT
from ui.page import build_page

LOOPBACK = "127.0.0.1"

log = logging.getLogger("shelftalk")


def build_app(team: Team) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Otherwise a website could point its own name at this machine and reach the page.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])
    private = [team.settings.home, team.settings.data]
    mounted: FastAPI = gr.mount_gradio_app(
        app,
        build_page(team),
        path="/",
        theme=gr.themes.Default(primary_hue="orange", font=["system-ui", "sans-serif"]),
        css_paths=Path(__file__).with_name("page.css"),
        blocked_paths=[str(path) for path in private if path],
        footer_links=[],
        max_file_size="1kb",
        run_history=False,
        show_error=False,
        ssr_mode=False,
    )
    return mounted


def serve(team: Team, port: int | None, host: str | None) -> None:
    port = DEFAULT_PORT if port is None else port
    try:
        listener = socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        raise ShelftalkError(f"Port {port} cannot be used ({error}). Choose another with --port.") from error
    with listener:
        team.warm_up(for_long=True)
        # An open tab holds a connection for ever, and must not hold up Ctrl+C.
        config = uvicorn.Config(build_app(team), log_level="warning", timeout_graceful_shutdown=1)
        log.info("Shelftalk is at http://%s:%d", *listener.getsockname())
        uvicorn.Server(config).run(sockets=[listener])
