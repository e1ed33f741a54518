from concurrent.futures import Future, ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.ui.callers import LOGINS, TOKEN, app_of, caller
from tools.errors import ShelftalkError
from ui.auth.access import Access, Caller
from ui.auth.limits import Rate
from ui.front import build_front
from ui.server import build_app, serve

QUESTION = {"message": "How many green tea do we have?"}


def test_the_page_answers_only_to_its_own_names_and_serves_none_of_the_shops_files(new_team):
    team = new_team(hosts="shop.example")
    with caller(app_of(team)) as client:
        assert client.get("/config").json()["analytics_enabled"] is False
        assert client.get("/config", headers={"Host": "shop.example"}).status_code == 200
        assert client.get("/config", headers={"Host": "rebound.example"}).status_code == 400
        assert client.get(f"/gradio_api/file={team.settings.data}/suppliers.csv").status_code == 403


def test_another_website_can_link_to_the_app_but_not_drive_or_frame_it(team):
    client = caller(app_of(team))
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}

    for origin in ("https://other.example", "http://localhost:3000", "null"):
        for path in ("/chat", "/login", "/gradio_api/queue/join", "/gradio_api/mcp/"):
            assert client.post(path, json=QUESTION, headers={"Origin": origin}).status_code == 403
    assert client.post("/chat", json=QUESTION, headers={"Origin": "http://localhost"}).status_code == 200
    assert client.get("/logout", headers=link).status_code == 403
    assert (
        "frame-ancestors 'none'"
        in client.get("/", headers=link).raise_for_status().headers["Content-Security-Policy"]
    )


def test_a_space_may_be_framed_by_hugging_face_and_called_by_any_name(new_team, monkeypatch):
    monkeypatch.setenv("SPACE_ID", "someone/shelftalk")
    client = caller(app_of(new_team(demo=False, logins=LOGINS), "0.0.0.0"))

    response = client.get("/login", headers={"Host": "someone-shelftalk.hf.space"}).raise_for_status()

    assert "frame-ancestors https://huggingface.co;" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("host", "setting"),
    [("0.0.0.0", {}), ("0.0.0.0", {"api_token": TOKEN}), (None, {"hosts": "shop.example"})],
)
def test_it_will_not_serve_beyond_this_machine_without_logins(new_team, host, setting):
    with pytest.raises(ShelftalkError, match="SHELFTALK_LOGINS"):
        serve(new_team(**setting), 0, host)


def test_the_api_answers_while_the_page_is_built_and_the_page_waits_for_it(team):
    access, front = Access(team), Future()
    with caller(build_app(access, front)) as client, ThreadPoolExecutor() as browser:
        page, ready = (browser.submit(client.get, path) for path in ("/", "/ready"))
        reply, is_waiting = client.post("/chat", json=QUESTION), not (page.done() or ready.done())
        front.set_result(build_front(access))

        assert (reply.json()["status"], is_waiting) == ("answered", True)
        assert "Shelftalk" in page.result().text
        assert ready.result().status_code == 200


def test_a_tab_that_cannot_be_laid_out_stops_the_server_with_its_error(team):
    with pytest.raises(ZeroDivisionError):
        serve(team, 0, tabs={"Broken": lambda _: 1 / 0})


def test_requests_past_the_limit_are_told_to_wait(new_team):
    app = app_of(new_team(requests_per_minute=2))
    responses = [caller(app).post("/chat", json=QUESTION) for _ in range(3)]

    assert [response.status_code for response in responses] == [200, 200, 429]
    assert responses[-1].headers["Retry-After"] == "60"
    assert caller(app, address="127.0.0.2").post("/chat", json=QUESTION).status_code == 200


def test_a_limit_lifts_after_its_minute(monkeypatch):
    rate = Rate(1, "knocks")
    rate.count("door")
    with pytest.raises(ShelftalkError, match="Too many knocks"):
        rate.count("door")

    monkeypatch.setattr("ui.auth.limits.MINUTE", 0)
    rate.count("door")


def test_without_logins_conversations_keep_the_ids_that_they_were_stored_under(team):
    request = SimpleNamespace(state=SimpleNamespace(caller=Caller("here", None, None, is_new=False)))

    assert Access(team).visit(request).conversation("abc") == "abc"
