import os

import pytest

from team.settings import API_USER
from tests.ui.callers import (
    ANN,
    BEARER,
    BROWSER,
    LOGINS,
    TOKEN,
    VIC,
    app_of,
    ask,
    caller,
    decide,
    signed_in,
)
from ui.auth.limits import RefusedError
from ui.auth.logins import MOST_GUESSES, Logins

ROUTES = [
    *("GET /", "GET /config", "GET /docs", "GET /openapi.json", "GET /approvals", "GET /gradio_api/info"),
    *("POST /chat", "POST /chat/stream", "POST /approvals/ST-0001", "POST /gradio_api/mcp/"),
    *("POST /gradio_api/queue/join", "POST /gradio_api/upload", "GET /health/../config", "GET /nowhere"),
]


@pytest.fixture
def team(new_team):
    return new_team(logins=LOGINS, api_token=TOKEN)


@pytest.fixture
def app(team):
    return app_of(team)


@pytest.mark.parametrize("setting", [{"logins": LOGINS}, {"api_token": TOKEN}], ids=["logins", "token"])
def test_a_stranger_gets_only_the_probes_and_the_form(new_team, setting):
    stranger = caller(app_of(new_team(**setting)))

    assert {stranger.request(*route.split()).status_code for route in ROUTES} == {401}
    assert stranger.get("/approvals", headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert stranger.get("/approvals", auth=("nobody", "")).status_code == 401
    assert stranger.get("/approvals", headers={"Authorization": b"Basic \xff"}).status_code == 401
    assert stranger.get("/", headers=BROWSER).headers["Location"] == "/login"
    assert 'type="password"' in stranger.get("/login").text
    assert [stranger.get(path).json() for path in ("/health", "/ready")] == [
        {"status": "ok"},
        {"status": "ready"},
    ]


def test_only_an_approver_decides_whatever_the_body_claims(app, team):
    viewer, program = signed_in(app, VIC), caller(app, headers=BEARER)
    [draft] = ask(viewer, "Order 24 green tea", user_id="ann")["approvals"]

    assert decide(viewer, draft, user_id="ann", user="ann").status_code == 403
    assert decide(program, draft, user_id="ann").status_code == 403
    approver = caller(app)
    approver.auth = ANN
    assert decide(approver, draft).status_code == 200
    assert [event.user for event in team.events(draft["id"])] == ["vic", "ann"]


@pytest.mark.parametrize(
    "setting", [{}, {"logins": LOGINS, "api_role": "approver"}], ids=["alone", "granted"]
)
def test_the_token_decides_where_it_is_the_only_key_or_was_given_the_role(new_team, setting):
    team = new_team(api_token=TOKEN, **setting)
    program = caller(app_of(team), headers=BEARER)
    [draft] = ask(program, "Order 24 green tea")["approvals"]

    assert decide(program, draft, "reject", reason="Too many").status_code == 200
    assert team.events(draft["id"])[-1].user == API_USER


def test_nobody_continues_anothers_conversation(app):
    ann, vic, program = signed_in(app, ANN), signed_in(app, VIC), caller(app, headers=BEARER)
    ask(ann, "How many green tea do we have?", conversation="c")

    for other in (vic, program):
        for fields in (
            {"conversation": "c"},
            {"conversation": "ann:c"},
            {"conversation": "c", "user_id": "ann"},
        ):
            assert "Tea" not in ask(other, "And at Hilltop?", **fields)["answer"]
    assert "70 on hand" in ask(ann, "And at Hilltop?", conversation="c")["answer"]


def test_a_session_holds_on_another_replica_until_its_user_signs_out(app, new_team):
    ann = signed_in(app, ANN)
    elsewhere = caller(app_of(new_team(logins=LOGINS)), cookies=dict(ann.cookies))

    assert elsewhere.get("/config").status_code == 200
    ann.get("/logout")
    assert elsewhere.get("/config").status_code == 401


def test_a_session_ends_with_time_or_a_new_password(team, new_team):
    logins = Logins(team.settings)
    session = logins.start_session("ann")
    assert logins.identify("", session, "here") == "ann"

    with pytest.raises(RefusedError):
        Logins(new_team(logins="ann:approver:a-new-password").settings).identify("", session, "here")
    [file] = (team.settings.home / "sessions").iterdir()
    os.utime(file, (0, 0))
    with pytest.raises(RefusedError):
        logins.identify("", session, "here")
    logins.tidy()
    assert not file.exists()


def test_guessing_stops_for_that_address_and_nobody_else(app):
    ann, guesser = signed_in(app, ANN), caller(app)
    guesses = [guesser.post("/login", data={"username": "ann", "password": n}) for n in range(MOST_GUESSES)]

    assert {guess.status_code for guess in guesses} == {401}
    assert guesser.get("/approvals", auth=ANN).status_code == 429
    assert guesser.get("/approvals", headers=BEARER).status_code == 429
    assert ann.get("/approvals").status_code == 200
    assert caller(app, address="127.0.0.2").get("/approvals", auth=ANN).status_code == 200


def test_a_wrong_password_keeps_the_name(app):
    form = caller(app).post("/login", data={"username": 'ann"', "password": "wrong"})

    assert 'value="ann&#34;"' in form.text
