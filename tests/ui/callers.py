"""The app in process, and the people who call it."""

from concurrent.futures import Future
from uuid import uuid4

from fastapi.testclient import TestClient

from ui.auth.access import Access
from ui.front import build_front
from ui.server import LOOPBACK, build_app

LOGINS = "ann:approver:ann-password,vic:viewer:vic-password"
ANN, VIC = ("ann", "ann-password"), ("vic", "vic-password")
TOKEN = "a-long-api-token"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
BROWSER = {"Accept": "text/html"}


def app_of(team, host=LOOPBACK, tabs=None):
    access, front = Access(team), Future()
    front.set_result(build_front(access, tabs))
    return build_app(access, front, host)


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


def server_function(client, name, data):
    """Call one as Gradio's script would."""
    components = client.get("/config").json()["components"]
    (script,) = [each["id"] for each in components if each["props"].get("server_fns")]
    body = {"component_id": script, "fn_name": name, "session_hash": "", "data": data}
    return client.post("/gradio_api/component_server/", json=body).raise_for_status().json()


def act(client, action, ticket=None, **fields):
    call = {"action": action, "fields": fields, "ticket": ticket or uuid4().hex, "browser": {"id": "b" * 32}}
    return server_function(client, "act", call)
