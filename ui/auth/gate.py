"""What every request passes before any route sees it, Gradio's included."""

import re
import secrets
from contextlib import suppress
from http import HTTPStatus

from fastapi import HTTPException, Request
from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from team.settings import Settings
from ui.auth.access import Access, Caller
from ui.auth.limits import Rate, RefusedError

SESSION_COOKIE, VISITOR_COOKIE = "shelftalk-session", "shelftalk-visitor"
MEGABYTE = 2**20
LARGEST_BODY = 2 * MEGABYTE
UPLOADS_PER_MINUTE = 5
"""Of the largest size, from one address. Small ones count by their size."""

_OPEN = ("/health", "/ready", "/login", "/logout")
_UPLOAD = "/gradio_api/upload"
_LINKED_TO = ("/", "/login", "/docs")
# Nothing here uses these parts of Gradio, which serve files, fetch addresses, share sessions and edit code.
# Look over its routes again when its pinned version changes.
_TURNED_OFF = re.compile(
    r"/gradio_api/(file|proxy|stream|deep_link|dev/|process_|profiling|runs|run-|.*vibe)"
)


class Gate:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._access = access
        self._largest_upload = largest_upload(access.settings)
        self._app = RequestBodyLimitMiddleware(app, LARGEST_BODY)
        self._uploads = RequestBodyLimitMiddleware(app, self._largest_upload)
        self._upload_rate = Rate(UPLOADS_PER_MINUTE * self._largest_upload, "uploads")
        self._lifespan = app
        self._headers = {
            "Content-Security-Policy": (
                f"frame-ancestors {access.settings.framed_by}; img-src 'self' data: blob:; form-action 'self'"
            ),
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(scope, receive, send)
        request, path, cookie = Request(scope), scope["path"], None
        app: ASGIApp = self._uploads if path == _UPLOAD else self._app
        try:
            _check_origin(request)
            if path not in _OPEN:
                caller = request.state.caller = self._identify(request)
                self._check_route(request)
                cookie = caller.visitor if caller.is_new else None
        except RefusedError as refusal:
            must_sign_in = refusal.status == HTTPStatus.UNAUTHORIZED and wants_page(request)
            app = RedirectResponse("/login", HTTPStatus.SEE_OTHER) if must_sign_in else refusal.response()

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                if cookie:
                    headers.append("Set-Cookie", cookie_header(request, VISITOR_COOKIE, cookie))
            await send(message)

        return await app(scope, receive, with_headers)

    def _identify(self, request: Request) -> Caller:
        logins, login = self._access.logins, None
        if logins.are_required:
            session = request.cookies.get(SESSION_COOKIE, "")
            login = logins.identify(request.headers.get("authorization", ""), session, address(request))
        if not self._access.settings.demo:
            return Caller(address(request), login, visitor=None, is_new=False)
        visitor = request.cookies.get(VISITOR_COOKIE)
        return Caller(address(request), login, visitor or secrets.token_urlsafe(), is_new=not visitor)

    def _check_route(self, request: Request) -> None:
        path, largest = request.scope["path"], self._largest_upload
        if path == _UPLOAD:
            size = int(request.headers.get("content-length", largest))
            self._upload_rate.count(address(request), min(size, largest))
        elif _TURNED_OFF.match(path):
            raise RefusedError(HTTPStatus.FORBIDDEN, "That part of Gradio is turned off.")


async def refuse_named_files(request: Request) -> None:
    """Gradio would fetch any web address that an event's data describes as a file."""
    if request.method == "POST" and request.scope["path"] != _UPLOAD:
        with suppress(ValueError):
            if _names_a_file(await request.json()):
                raise HTTPException(HTTPStatus.FORBIDDEN, "An event cannot name a file.")


def _names_a_file(data: object) -> bool:
    """A `gr.FileData` is an object with a path."""
    if isinstance(data, dict):
        return isinstance(data.get("path"), str) or _names_a_file(list(data.values()))
    return isinstance(data, list) and any(map(_names_a_file, data))


def largest_upload(settings: Settings) -> int:
    return (settings.upload_megabytes or (10 if settings.demo else 500)) * MEGABYTE


def address(request: Request) -> str:
    return request.client.host if request.client else ""


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


def cookie_header(request: Request, name: str, value: str) -> str:
    """Inside another site's frame, as on a Space, browsers keep only a partitioned cookie."""
    is_secure = request.headers.get("x-forwarded-proto", "").startswith("https")
    reach = "Secure; SameSite=None; Partitioned" if is_secure else "SameSite=Lax"
    return f"{name}={value}; Path=/; HttpOnly; {reach}"


def _check_origin(request: Request) -> None:
    """Another website may link to the app, and no more."""
    headers = request.headers
    own = (headers.get("host"), headers.get("x-forwarded-host"))
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") or (
        "origin" in headers and headers["origin"].partition("://")[2] not in own
    )
    is_link = request.method == "GET" and headers.get("sec-fetch-mode") == "navigate"
    if is_foreign and not (is_link and request.scope["path"] in _LINKED_TO):
        raise RefusedError(HTTPStatus.FORBIDDEN, "Requests from other websites are refused.")
