"""The tools that only read, over MCP.

Gradio's MCP server would offer all that `gradio_client` can call, and `/ask` can draft an order.
"""

import asyncio
from typing import Any

from mcp.server import Server
from mcp.server.fastmcp.server import StreamableHTTPASGIApp
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.types import TextContent, Tool
from starlette.routing import Route

from ui.auth.access import Access
from ui.endpoints import answer, offered_tools

_PATHS = ("/gradio_api/mcp", "/gradio_api/mcp/")
"""Where clients look for a Gradio app's."""


def mcp_sessions(access: Access) -> StreamableHTTPSessionManager:
    """It must be running for as long as the app is."""
    server, tools = Server("Shelftalk"), {tool.name: tool for tool in offered_tools(access)}

    @server.list_tools()  # type: ignore[no-untyped-call, untyped-decorator]
    async def list_tools() -> list[Tool]:
        return [
            Tool(name=name, description=tool.description, inputSchema=dict(tool.brief["parameters"]))
            for name, tool in tools.items()
        ]

    @server.call_tool()  # type: ignore[untyped-decorator]
    async def call_tool(name: str, arguments: dict[str, Any]) -> list[TextContent]:
        request = server.request_context.request
        if not (name in tools and request):
            raise LookupError(f"There is no tool {name}.")
        text = await asyncio.to_thread(answer, access, request, tools[name], arguments)
        return [TextContent(type="text", text=text)]

    return StreamableHTTPSessionManager(server, stateless=True)


def mcp_routes(sessions: StreamableHTTPSessionManager) -> list[Route]:
    return [Route(path, StreamableHTTPASGIApp(sessions)) for path in _PATHS]
