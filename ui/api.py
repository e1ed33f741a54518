"""The REST API. The gate has already checked who is calling."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Any, Literal, Self, cast
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Request
from fastapi import Query as Parameter
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBasic, HTTPBearer
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field, ValidationError

from team import Reply
from team.conversations import ALONE, Context
from team.core.chat import Progress
from team.core.settings import problems
from team.core.toolbox import Step
from tools.charts import Chart
from tools.desk import require_approver
from tools.errors import NotApproverError, OrderError, ShelftalkError, UnclearError
from tools.orders.database import plain_errors
from tools.orders.decisions import LONGEST_REASON
from tools.orders.order import Line, Order, Status
from tools.query.query import Query
from tools.results import Row
from tools.shop.shop import Shop
from ui.auth.access import Access, Visit
from ui.auth.limits import RefusedError

ANY_AGENT = "auto"
STORABLE = r"^[^\x00]*$"
"""PostgreSQL's text cannot hold a NUL."""

_HOME = "The asker's store: its id or name."
_STATUSES: dict[type, HTTPStatus] = {NotApproverError: HTTPStatus.FORBIDDEN, OrderError: HTTPStatus.CONFLICT}

Name = Annotated[str, Field(max_length=200, pattern=STORABLE)]


class ChatRequest(BaseModel, coerce_numbers_to_str=True):
    message: str = Field(pattern=STORABLE, examples=["What is running low?"])
    user_id: Name | None = Field(
        default=None, description="Keeps your own users' conversations apart. It grants nothing."
    )
    store_num: Name | None = Field(default=None, description=_HOME)
    conversation: Name | None = Field(default=None, description="Messages that share this share context.")
    agent_type: Name = Field(default=ANY_AGENT, description="A specialist's name, or `auto`.")

    async def put_to(self, visit: Visit, on_progress: Progress | None = None) -> Reply:
        # Never as `user`, which the team takes for a proven identity.
        prefix = f"{quote(self.user_id, safe='')}/" if self.user_id else ""
        reply = await visit.team.ask_async(
            self.message,
            self.store_num,
            visit.conversation(prefix + self.conversation) if self.conversation else None,
            visit.user,
            on_progress,
            None if self.agent_type == ANY_AGENT else self.agent_type,
        )
        # A reply has no store if its message was refused unread.
        if not self.conversation and reply.store:
            # Only Insights reads this, so a failure to store it must not hide the reply.
            with suppress(ShelftalkError):
                await asyncio.to_thread(
                    lambda: visit.team.conversations.add(ALONE, self.message, reply, Context())
                )
        return reply


class Draft(BaseModel):
    id: str
    revision: int
    store: str
    supplier_id: str | None
    sender: str | None = Field(description="The store that a transfer comes from.")
    cost: float | None
    summary: str
    lines: list[Line]

    @classmethod
    def of(cls, order: Order, shop: Shop) -> Self:
        own = {name: getattr(order, name) for name in cls.model_fields}
        return cls(**own | {"summary": order.summary(shop)})


class QueryAnswer(BaseModel):
    answer: str = Field(description="Markdown.")
    rows: list[Row]
    charts: list[Chart]


class DecisionRequest(BaseModel):
    decision: Literal["approve", "reject"]
    revision: int = Field(description="The one that the person saw. A draft that has changed is not decided.")
    reason: str = Field("", max_length=LONGEST_REASON, pattern=STORABLE)


class Problem(BaseModel):
    detail: str


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem} for status in statuses}


def _visit(request: Request) -> Visit:
    access: Access = request.app.state.access
    return access.counted_visit(request)


Visiting = Annotated[Visit, Depends(_visit)]


def _question(asked: ChatRequest, visit: Visiting) -> ChatRequest:
    if asked.agent_type not in (known := [ANY_AGENT, *visit.team.roster.agents]):
        raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, f"agent_type: use {', '.join(known)}.")
    return asked


Asked = Annotated[ChatRequest, Depends(_question)]

# These two check nothing. They put the ways of signing in on the documentation page.
_SCHEMES = [Depends(HTTPBearer(auto_error=False)), Depends(HTTPBasic(auto_error=False))]

routes = APIRouter(dependencies=_SCHEMES, responses=_problems(400, 401, 403, 422, 429, 503))
probes = APIRouter()


@routes.post("/chat")
async def chat(asked: Asked, visit: Visiting) -> Reply:
    """Answer one message. The Reply's `status` says how that went."""
    return await asked.put_to(visit)


@routes.post("/chat/stream", response_class=EventSourceResponse)
async def stream(asked: Asked, visit: Visiting) -> AsyncIterator[ServerSentEvent]:
    """Send a `step` event for each tool call, and then one `reply` event."""
    loop, updates = asyncio.get_running_loop(), asyncio.Queue[Reply | None]()
    asking = asyncio.create_task(
        asked.put_to(visit, lambda so_far: loop.call_soon_threadsafe(updates.put_nowait, so_far))
    )
    asking.add_done_callback(lambda _: updates.put_nowait(None))
    sent: list[object] = []
    is_last = False
    try:
        while not is_last:
            so_far = await updates.get()
            is_last = so_far is None
            # A language model's reading starts the list of calls again.
            calls = (so_far or asking.result()).tool_calls
            for call in [each for each in calls if each.model_dump(exclude={"failed"}) not in sent]:
                sent.append(call.model_dump(exclude={"failed"}))
                yield ServerSentEvent(event="step", data=call)
        yield ServerSentEvent(event="reply", data=asking.result())
    finally:
        asking.cancel()


@routes.post("/query")
def query(
    asked: Query, visit: Visiting, store_num: Annotated[Name | None, Parameter(description=_HOME)] = None
) -> QueryAnswer:
    """Answer one typed query, with all of its rows."""
    try:
        with plain_errors():
            reply = visit.team.call(Step(name="query", arguments=asked.model_dump()), visit.user, store_num)
    except UnclearError as error:
        raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from error
    if reply.status != "answered":
        status = (
            HTTPStatus.SERVICE_UNAVAILABLE if reply.status == "error" else HTTPStatus.UNPROCESSABLE_ENTITY
        )
        raise RefusedError(status, reply.answer)
    frames = [frame.astype(object).where(frame.notna(), None) for frame in visit.team.frames(reply)]
    rows = [row for frame in frames for row in frame.to_dict("records")]
    return QueryAnswer(answer=reply.answer, rows=rows, charts=reply.charts)


@routes.get("/approvals")
def approvals(visit: Visiting) -> list[Draft]:
    """The drafts that wait for a decision."""
    with plain_errors():
        shop = visit.team.shop
        return [Draft.of(order, shop) for order in visit.team.orders(Status.PENDING)]


@routes.post("/approvals/{id}", responses=_problems(404, 409))
def decide(id: Annotated[str, Path(pattern=STORABLE)], decided: DecisionRequest, visit: Visiting) -> Reply:
    """Approve or reject a draft, once."""
    require_approver(visit)
    try:
        with plain_errors():
            visit.team.order(id)
    except OrderError as error:
        raise RefusedError(HTTPStatus.NOT_FOUND, "There is no such order.") from error
    return visit.team.decide(id, decided.decision, decided.revision, visit.user, decided.reason)


@probes.get("/health")
async def health() -> dict[str, str]:
    """Whether the process answers."""
    return {"status": "ok"}


async def _page_started(request: Request) -> None:
    await request.app.state.page_started()


@probes.get("/ready", responses=_problems(503), dependencies=[Depends(_page_started)])
def ready(request: Request) -> dict[str, str]:
    """Whether the page has started, and the database and the shop's data can be read."""
    try:
        request.app.state.access.team.desk()
    except ShelftalkError as error:
        # Anyone may ask, and the reason could name a file.
        raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "Not ready.") from error
    return {"status": "ready"}


def _failed(_: Request, error: ShelftalkError) -> JSONResponse:
    status = _STATUSES.get(type(error), HTTPStatus.SERVICE_UNAVAILABLE)
    return (error if isinstance(error, RefusedError) else RefusedError(status, str(error))).response()


def _invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own answer repeats the input, and fails on input that is not valid JSON text."""
    detail = problems(cast(ValidationError, error))
    return RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, detail).response()


ERROR_HANDLERS = {ShelftalkError: _failed, RequestValidationError: _invalid}
