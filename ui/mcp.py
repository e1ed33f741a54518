"""Gradio's own API: the read-only tools, which it also offers over MCP, and `/ask` for `gradio_client`."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, get_type_hints

import gradio as gr
from gradio.events import api
from pydantic import ValidationError

from team.core.settings import problems
from team.core.toolbox import DeskTool
from tools.errors import ShelftalkError
from ui.api import ChatRequest
from ui.auth.access import Access

_WITHHELD = ("run_sql", "note_preferences")
"""A caller may not write its own SQL, and has no conversation to keep a preference in."""


def add_endpoints(page: gr.Blocks, access: Access) -> dict[str, DeskTool]:
    """Return the tools, by their endpoints."""
    tools = [t for t in access.team.roster.tools.values() if t.is_repeatable and t.name not in _WITHHELD]

    async def ask(
        request: gr.Request, message: str, store: str = "", conversation: str = ""
    ) -> dict[str, Any]:
        with _shown_errors():
            asked = ChatRequest(message=message, store_num=store, conversation=conversation)
            visit = await asyncio.to_thread(access.counted_visit, request)
            return (await asked.put_to(visit)).model_dump(mode="json")

    with page:
        api(ask, concurrency_limit=None)
        for tool in tools:
            # Gradio runs a queued tool by calling this server again, without the caller's cookie.
            api(_endpoint(tool, access), queue=False)
    return {f"/{tool.name}": tool for tool in tools}


def narrow_mcp(page: gr.Blocks, tools: dict[str, DeskTool]) -> None:
    """Gradio offers every public endpoint over MCP, and `/ask` can draft an order."""
    if mcp := page.mcp_server_obj:
        mcp.tool_to_endpoint = {name: path for name, path in mcp.tool_to_endpoint.items() if path in tools}
        described: dict[str, Any] = dict(mcp.api_info or {})
        for path, tool in tools.items():
            for parameter in described["named_endpoints"][path]["parameters"]:
                # Gradio's own schema would require every field of a filter.
                parameter["type"] = tool.brief["parameters"]["properties"][parameter["parameter_name"]]


def _endpoint(tool: DeskTool, access: Access) -> Callable[..., Awaitable[str]]:
    """Gradio reads a signature and a docstring. These are the tool's, with a request in the desk's place."""
    desk, *parameters = inspect.signature(tool.function).parameters.values()
    names = [parameter.name for parameter in parameters]

    async def endpoint(request: gr.Request, *values: Any) -> str:
        with _shown_errors():
            visit = await asyncio.to_thread(access.counted_visit, request)
            step = tool.step(dict(zip(names, values, strict=False)))
            return str(await asyncio.to_thread(visit.team.call, step, visit.user))

    fields = tool.args_type().model_fields
    described = (f"    {name}: {fields[name].description}" for name in names)
    endpoint.__name__ = tool.name
    endpoint.__doc__ = "\n".join([tool.description, "", "Args:", *described])
    endpoint.__annotations__ = get_type_hints(tool.function) | {desk.name: gr.Request, "return": str}
    vars(endpoint)["__signature__"] = inspect.Signature([desk, *parameters], return_annotation=str)
    return endpoint


@contextmanager
def _shown_errors() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise gr.Error(problems(error), print_exception=False) from error
    except ShelftalkError as error:
        raise gr.Error(str(error), print_exception=False) from error
