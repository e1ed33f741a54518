"""The one door from the browser to the page's actions.

A call is a plain request. Gradio's queue closes its stream after each event, and can lose a message
that is sent just then, as a barcode scanner's are.
"""

import asyncio
import inspect
import logging
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from types import ModuleType
from typing import Any

import gradio as gr
from pydantic import BaseModel, Field, ValidationError, validate_call

from tools.errors import ShelftalkError
from tools.orders.database import plain_errors
from ui.auth.access import Access
from ui.page.actions import Asker, Job, Update
from ui.page.rendering import markdown

log = logging.getLogger("shelftalk")


class Call(BaseModel):
    action: str
    browser: str = Field(min_length=16, max_length=64)
    store: str = ""
    ticket: str = ""
    """Names a job, to the call that starts it and to those that watch or stop it."""
    fields: dict[str, Any] = {}


class Bridge:
    def __init__(self, access: Access, modules: Iterable[ModuleType]) -> None:
        self._access = access
        self._jobs: dict[tuple[str, str], Job] = {}
        self._actions: dict[str, Callable[..., Any]] = {
            f"{module.__name__.rpartition('.')[2]}.{action.__name__}": _checked(action)
            for module in modules
            for action in module.ACTIONS
        }

    async def act(self, payload: dict[str, Any], request: gr.Request) -> dict[str, Any]:
        try:
            with plain_errors():
                return asdict(await self._dispatch(payload, request))
        except ShelftalkError as error:
            trouble = str(error)
        except ValidationError as error:
            trouble = f"That could not be read. {error.errors()[0]['msg']}."
        except Exception:
            log.exception("The page failed.")
            trouble = "Something went wrong. The server's log says what."
        return asdict(Update(notice=markdown(trouble), is_error=True))

    async def _dispatch(self, payload: dict[str, Any], request: gr.Request) -> Update:
        visit = await asyncio.to_thread(self._access.visit, request)
        call = Call.model_validate(payload)
        key = visit.conversation(call.browser), call.ticket
        if call.action in ("watch", "stop"):
            job = self._jobs.get(key, Job())
            if call.action == "stop" and job.stoppable:
                job.stoppable.cancel()
            return Update(job.progress)
        if not (action := self._actions.get(call.action)):
            raise ShelftalkError("This page is out of date. Reload it.")
        asker = Asker(visit, call.browser, call.store)
        self._jobs[key] = asker.job
        try:
            update: Update = await (
                action(asker, **call.fields)
                if inspect.iscoroutinefunction(action)
                else asyncio.to_thread(action, asker, **call.fields)
            )
            return replace(update, is_demo=await asyncio.to_thread(lambda: visit.team.is_demo))
        finally:
            self._jobs.pop(key, None)


def _checked(action: Callable[..., Any]) -> Callable[..., Any]:
    """A form's texts become the types that the action declares."""
    return validate_call(config={"arbitrary_types_allowed": True, "allow_inf_nan": False})(action)
