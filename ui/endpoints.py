"""What `gradio_client` can call: `/ask`, and the tools that only read."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, get_type_hints

import gradio as gr
from fastapi import Request
from pydantic import ValidationError

from team.core.settings import problems
from team.core.toolbox import DeskTool
from tools.errors import ShelftalkError
from ui.api import ChatRequest
from ui.auth.access import Access

_WITHHELD = ("run_sql", "note_preferences")
"""A caller may not write its own SQL, and has no conversation to keep a preference in."""


def offered_tools(access: Access) -> list[DeskTool]:
    return [t for t in access.team.roster.tools.values() if t.is_repeatable and t.name not in _WITHHELD]


def answer(access: Access, request: gr.Request | Request, tool: DeskTool, arguments: dict[str, Any]) -> str:
    """A tool's Markdown, as the guard lets it be shown."""
    visit = access.counted_visit(request)
    return str(visit.team.call(tool.step(arguments), visit.user))


def add_endpoints(access: Access) -> None:
    """Call it inside the page's `gr.Blocks`."""

    async def ask(
        request: gr.Request, message: str, store: str = "", conversation: str = ""
    ) -> dict[str, Any]:
        with _shown_errors():
            asked = ChatRequest(message=message, store_num=store, conversation=conversation)
            visit = await asyncio.to_thread(access.counted_visit, request)
            return (await asked.put_to(visit)).model_dump(mode="json")

    gr.api(ask, concurrency_limit=None)  # type: ignore[attr-defined]
    for tool in offered_tools(access):
        gr.api(_endpoint(tool, access), queue=False)  # type: ignore[attr-defined]


def _endpoint(tool: DeskTool, access: Access) -> Callable[..., Awaitable[str]]:
    """Gradio reads a signature and a docstring. These are the tool's, with a request in the desk's place."""
    desk, *parameters = inspect.signature(tool.function).parameters.values()
    names = [parameter.name for parameter in parameters]

    async def endpoint(request: gr.Request, *values: Any) -> str:
        with _shown_errors():
            return await asyncio.to_thread(
                answer, access, request, tool, dict(zip(names, values, strict=False))
            )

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
