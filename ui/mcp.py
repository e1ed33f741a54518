"""Gradio's own API: the read-only tools, which it also offers over MCP, and `/ask` for `gradio_client`."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypedDict, get_type_hints

import gradio as gr
from pydantic import ValidationError

from team.core.settings import problems
from team.core.toolbox import DeskTool
from tools.errors import ShelftalkError
from tools.query.query import Filter
from ui.api import ChatRequest
from ui.auth.access import Access

_WITHHELD = ("run_sql", "note_preferences")
"""A caller may not write its own SQL, and has no conversation to keep a preference in."""
_Filter = TypedDict(
    "_Filter", {name: each.annotation for name, each in Filter.model_fields.items()}, total=False
)  # type: ignore[misc]
"""Gradio would describe every field of a pydantic model as required."""


def add_endpoints(page: gr.Blocks, access: Access) -> None:
    tools = [t for t in access.team.roster.tools.values() if t.is_repeatable and t.name not in _WITHHELD]

    async def ask(
        request: gr.Request, message: str, store: str = "", conversation: str = ""
    ) -> dict[str, Any]:
        with _shown_errors():
            asked = ChatRequest(message=message, store_num=store, conversation=conversation)
            visit = await asyncio.to_thread(access.counted_visit, request)
            return (await asked.put_to(visit)).model_dump(mode="json")

    with page:
        # It can draft an order, so it is left out of the listed endpoints, which are those that MCP offers.
        gr.api(ask, api_visibility="undocumented", concurrency_limit=None)
        for tool in tools:
            # Gradio runs a queued tool by calling this server again, without the caller's cookie.
            gr.api(_endpoint(tool, access), queue=False)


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
    hints = get_type_hints(tool.function)
    hints |= {name: list[_Filter] | None for name in names if hints[name] == list[Filter] | None}
    endpoint.__annotations__ = hints | {desk.name: gr.Request, "return": str}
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
