"""Signing in and out. The form's fields are Gradio's, so that `gradio_client` can sign in too."""

from http import HTTPStatus
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Template

from team.settings import API_USER
from ui.auth.access import Access
from ui.auth.gate import SESSION_COOKIE, address, cookie_header, wants_page
from ui.auth.limits import RefusedError

_FORM = Template(Path(__file__).with_name("sign_in.html").read_text(encoding="utf-8"), autoescape=True)


def sign_in_routes(access: Access) -> APIRouter:
    routes, logins = APIRouter(include_in_schema=False), access.logins

    def form(problem: str = "", status: HTTPStatus = HTTPStatus.OK, name: str = "") -> Response:
        return HTMLResponse(
            _FORM.render(has_names=bool(access.settings.users), problem=problem, name=name), status
        )

    @routes.get("/login")
    def show() -> Response:
        return form() if logins.are_required else _to("/")

    @routes.post("/login")
    async def sign_in(
        request: Request, username: Annotated[str, Form()] = API_USER, password: Annotated[str, Form()] = ""
    ) -> Response:
        try:
            user = logins.verify(username.strip(), password, address(request))
        except RefusedError as refusal:
            return form(str(refusal), refusal.status, username)
        response = _to("/") if wants_page(request) else Response()
        response.headers["Set-Cookie"] = cookie_header(request, SESSION_COOKIE, logins.start_session(user))
        return response

    @routes.get("/logout")
    def sign_out(request: Request) -> Response:
        logins.end_session(request.cookies.get(SESSION_COOKIE, ""))
        return _to("/login")

    return routes


def _to(path: str) -> Response:
    return RedirectResponse(path, HTTPStatus.SEE_OTHER)
