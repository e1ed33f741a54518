import json

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine
from sqlalchemy.exc import OperationalError

from tests.ui.callers import app_of, ask, caller, decide

TEA = "How many green tea do we have?"


@pytest.fixture
def client(team):
    return caller(app_of(team))


def events(response):
    blocks = [dict(line.split(": ", 1) for line in each.splitlines()) for each in response.text.split("\n\n")]
    return [(block["event"], json.loads(block["data"])) for block in blocks if "event" in block]


def test_a_question_is_answered_for_its_store_by_the_chosen_agent(client):
    assert "70 on hand" in ask(client, TEA, user_id="u1", store_num=12)["answer"]
    assert ask(client, TEA, agent_type="inventory")["agents"] == ["inventory", "guard"]
    assert "not supplier" in ask(client, TEA, agent_type="supplier")["answer"]
    assert ask(client, TEA, store_num="77")["status"] == "unclear"


def test_a_conversation_belongs_to_its_user_id(client):
    ask(client, TEA, user_id="u1", conversation="c")

    assert "70 on hand" in ask(client, "And at Hilltop?", user_id="u1", conversation="c")["answer"]
    assert "70 on hand" not in ask(client, "And at Hilltop?", user_id="u2", conversation="c")["answer"]


def test_the_stream_sends_each_step_once_and_then_the_reply_even_from_the_cache(client):
    for is_cached in (False, True):
        *steps, (last, reply) = events(client.post("/chat/stream", json={"message": TEA}))

        assert steps == [("step", call) for call in reply["tool_calls"]] != []
        assert (last, reply["cached"]) == ("reply", is_cached)
        assert "10 on hand" in reply["answer"]


def test_a_draft_is_listed_and_decided_once_and_only_as_it_was_seen(client, team):
    ask(client, "Order 24 green tea", conversation="secret-id")
    [seen] = client.get("/approvals").json()
    assert (seen["cost"], seen["lines"][0]["quantity"]) == (48, 24)
    assert "secret-id" not in json.dumps(seen)

    team.edit(seen["id"], {"TEA-014": 36})
    assert decide(client, seen).status_code == 409
    [changed] = client.get("/approvals").json()

    assert [decide(client, changed).status_code for _ in range(2)] == [200, 409]
    assert team.order(seen["id"]).status == "approved"
    assert client.get("/approvals").json() == []
    assert decide(client, {"id": f"ST-{10**30}", "revision": 1}).status_code == 404


def test_bad_requests_are_refused_with_the_reason(client):
    def refusal(body):
        response = client.post("/chat", content=body, headers={"Content-Type": "application/json"})
        return response.status_code, response.text

    assert refusal("{}") == (422, '{"detail":"body.message: Field required."}')
    assert "use auto, product" in refusal('{"message": "hi", "agent_type": "wizard"}')[1]
    for body in ["{", r'{"message": "\ud800"}', r'{"message": "\u0000"}', '{"message": NaN, "user_id": []}']:
        assert refusal(body)[0] == 422
    assert refusal(b" " * 3_000_000)[0] == 413
    assert refusal(iter([b" " * 1_000_000] * 3))[0] == 413
    assert "characters" in ask(client, "tea " * 50_000)["answer"]


def test_a_lost_database_makes_the_app_unready_but_not_dead(client):
    def fail(*_):
        raise OperationalError("", None, Exception("/private/path"))

    assert client.get("/ready").status_code == 200
    event.listen(Engine, "before_cursor_execute", fail)
    try:
        health, ready, approvals = map(client.get, ["/health", "/ready", "/approvals"])
    finally:
        event.remove(Engine, "before_cursor_execute", fail)

    assert (health.status_code, ready.status_code, approvals.status_code) == (200, 503, 503)
    assert "private" not in ready.text + approvals.text


def test_the_documentation_describes_every_route_and_needs_no_other_site(client):
    paths = client.get("/openapi.json").json()["paths"]

    assert set(paths) == {
        "/chat",
        "/chat/stream",
        "/approvals",
        "/approvals/{id}",
        "/health",
        "/query",
        "/ready",
    }
    assert "https://" not in client.get("/docs").raise_for_status().text


def test_a_typed_query_gives_its_rows_or_says_what_is_wrong(team):
    asked = {"measures": ["units"], "by": ["product"], "where": [{"field": "units", "op": ">", "value": 0}]}
    with caller(app_of(team)) as client:
        answered = client.post("/query", params={"store_num": "12"}, json=asked)
        refused = client.post("/query", json={"measures": ["footfall"]})

    assert answered.json()["rows"] == [{"sku": "TEA-014", "name": "Morrow Green Tea 100g", "units": 273}]
    assert (refused.status_code, "footfall" in refused.json()["detail"]) == (422, True)
