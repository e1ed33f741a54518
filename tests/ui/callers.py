"""The app in process, and the people who call it."""

from concurrent.futures import Future
from uuid import uuid4

from fastapi import FastAPI, Request
from fastapi.testclient import TestClient

from ui.auth.access import Access
from ui.front import build_front
from ui.page import MODULES
from ui.page.dispatch import Dispatcher
from ui.server import LOOPBACK, build_app

LOGINS = "ann:approver:ann-password,vic:viewer:vic-password"
ANN, VIC = ("ann", "ann-password"), ("vic", "vic-password")
TOKEN = "a-long-api-token"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
BROWSER = {"Accept": "text/html"}


def app_of(team, host=LOOPBACK, tabs=None):
    access = Access(team)
    return _behind_the_gate(access, build_front(access, tabs), host)


def actions_of(team):
    """The app with the page's actions in the page's place, for tests that need no browser."""
    access, front = Access(team), FastAPI()
    dispatcher = Dispatcher(access, MODULES)

    @front.post("/act")
    async def act(call: dict, request: Request):
        return await dispatcher.act(call, request)

    @front.post("/stop")
    async def stop(ticket: str):
        dispatcher.stop(ticket)

    return _behind_the_gate(access, front, LOOPBACK)


def _behind_the_gate(access, front, host):
    (built := Future()).set_result(front)
    return build_app(access, built, host)


def caller(app, address="127.0.0.1", **options):
    """Each has cookies of its own."""
    return TestClient(app, "http://localhost", follow_redirects=False, client=(address, 1), **options)


def signed_in(app, login):
    client = caller(app)
    client.post("/login", data=dict(zip(["username", "password"], login, strict=True))).raise_for_status()
    return client


def ask(client, message, **fields):
    return client.post("/chat", json={"message": message, **fields}).raise_for_status().json()


def decide(client, draft, decision="approve", **fields):
    body = {"decision": decision, "revision": draft["revision"], **fields}
    return client.post(f"/approvals/{draft['id']}", json=body)


def act(client, action, ticket=None, **fields):
    call = {"action": action, "fields": fields, "ticket": ticket or uuid4().hex, "browser": {"id": "b" * 32}}
    return client.post("/act", json=call).raise_for_status().json()


def stop(client, ticket):
    client.post("/stop", params={"ticket": ticket}).raise_for_status()
