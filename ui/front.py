"""All that needs Gradio: the page, its endpoints and MCP. The server loads this while it already answers."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import gradio as gr
from fastapi import Depends, FastAPI

from ui.auth.access import Access
from ui.auth.gate import largest_upload, refuse_named_files
from ui.endpoints import add_endpoints
from ui.mcp import mcp_routes, mcp_sessions
from ui.page import PAGE_STYLE, Tabs, lay_out, plotting
from ui.page.uploads import delete_left_uploads, upload_folder

TIDY_SECONDS = 600
UPLOAD_SECONDS = 1800
"""How long an upload that was never imported is kept."""

log = logging.getLogger("shelftalk")


def build_front(access: Access, tabs: Tabs | None = None) -> FastAPI:
    settings, sessions = access.settings, mcp_sessions(access)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(_keep_tidy(access))
        async with sessions.run():
            yield
        tidying.cancel()

    app = FastAPI(openapi_url=None, lifespan=lifespan, routes=[*mcp_routes(sessions)])
    app.include_router(plotting.routes)
    with gr.Blocks(
        title="Shelftalk",
        analytics_enabled=False,
        fill_width=True,
        delete_cache=(TIDY_SECONDS, UPLOAD_SECONDS),
    ) as page:
        lay_out(page, access, tabs or {})
        add_endpoints(access)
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


async def _keep_tidy(access: Access) -> None:
    while True:
        await asyncio.to_thread(delete_left_uploads, UPLOAD_SECONDS)
        await asyncio.sleep(TIDY_SECONDS)
        try:
            await asyncio.to_thread(access.tidy)
        except Exception:
            log.exception("Expired shops and sessions could not be deleted. This will be tried again.")
