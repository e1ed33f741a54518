"""What the page's script can ask of the server: to run an action, to follow its progress, and to stop it."""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import asdict, replace
from functools import cache
from types import ModuleType
from typing import Any

import gradio as gr
from pydantic import BaseModel, Field, ValidationError, validate_call

from tools.errors import ShelftalkError
from tools.orders.database import plain_errors
from ui.auth.access import Access
from ui.page.actions import OUT_OF_DATE, Asker, Browser, Job, Update
from ui.page.rendering import markdown

log = logging.getLogger("shelftalk")


class Call(BaseModel):
    action: str
    fields: dict[str, Any] = {}
    browser: Browser
    ticket: str = Field(min_length=16, max_length=64)
    """A secret that names this call, so that only its sender can follow or stop it."""


class Dispatcher:
    def __init__(self, access: Access, modules: Iterable[ModuleType]) -> None:
        self._access = access
        self._jobs: dict[str, Job] = {}
        self._actions: dict[str, Callable[..., Any]] = {
            f"{module.__name__.rpartition('.')[2]}.{action.__name__}": action
            for module in modules
            for action in module.ACTIONS
        }

    async def act(self, call: dict[str, Any], request: gr.Request) -> dict[str, Any]:
        try:
            with plain_errors():
                return asdict(await self._run(Call.model_validate(call), request))
        except ShelftalkError as error:
            trouble = str(error)
        except ValidationError as error:
            trouble = f"That could not be read. {error.errors()[0]['msg']}."
        except Exception:
            log.exception("The page failed.")
            trouble = "Something went wrong. The server's log says what."
        return asdict(Update(notice=markdown(trouble), is_error=True))

    def stop(self, ticket: str) -> None:
        if job := self._jobs.get(str(ticket)):
            job.stop()

    async def follow(self, event: gr.EventData) -> AsyncIterator[dict[str, str]]:
        if job := self._jobs.get(str(event.ticket)):
            async for html in job.progress():
                yield {"ticket": event.ticket, "html": html}

    async def _run(self, call: Call, request: gr.Request) -> Update:
        if not (action := self._actions.get(call.action)):
            raise ShelftalkError(OUT_OF_DATE)
        action = _checked(action)
        job = self._jobs[call.ticket] = Job()
        try:
            visit = await asyncio.to_thread(self._access.visit, request, call.browser.window)
            asker = Asker(visit, call.browser, job)
            update: Update = await (
                action(asker, **call.fields)
                if inspect.iscoroutinefunction(action)
                else asyncio.to_thread(action, asker, **call.fields)
            )
            return replace(update, is_demo=await asyncio.to_thread(lambda: visit.team.is_demo))
        finally:
            self._jobs.pop(call.ticket, None)
            job.end()


@cache
def _checked(action: Callable[..., Any]) -> Callable[..., Any]:
    """A form's texts become the types that the action declares."""
    return validate_call(config={"arbitrary_types_allowed": True, "allow_inf_nan": False})(action)
