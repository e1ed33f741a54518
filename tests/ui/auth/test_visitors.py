"""Demo mode, on a host whose own shop is the corner shop."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.ui.callers import act, actions_of, app_of, ask, caller, decide
from tools.errors import ShelftalkError
from ui.auth.access import Access, Caller


@pytest.fixture
def host(new_team, files, monkeypatch, tmp_path):
    # A small demo shop that differs from the host's.
    demo = tmp_path / "demo"
    demo.mkdir()
    for file in files.glob("*.csv"):
        (demo / file.name).write_text(file.read_text().replace("Morrow", "Sample").replace("Harbour", "Quay"))
    monkeypatch.setattr("team.shops.Storage.demo_folder", demo)
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(tmp_path / "gradio"))
    return new_team(demo=True, upload_megabytes=1)


@pytest.fixture
def access(host):
    return Access(host)


def request(visitor, is_new=False, tab=None):
    state = SimpleNamespace(caller=Caller("here", None, visitor, is_new))
    return SimpleNamespace(state=state, session_hash=tab)


def test_each_visitor_has_their_own_orders_and_chats_and_never_the_hosts_shop(host, new_team):
    app = app_of(host)
    first, second = caller(app), caller(app)
    reply = ask(first, "Order 24 green tea", conversation="c")
    [draft] = reply["approvals"]

    assert "Sample Green Tea" in reply["answer"]
    assert second.get("/approvals").json() == []
    assert decide(second, draft).status_code == 404
    assert "Tea" not in ask(second, "And at Hilltop?", conversation="c")["answer"]
    assert decide(first, draft).status_code == 200
    assert new_team().orders() == []
    assert "Harbour" not in second.get("/config").text
    stock = second.post("/gradio_api/run/find_product_by_sku", json={"data": [["TEA-014"]]})
    assert "Sample Green Tea" in stock.text


def test_an_upload_is_served_to_nobody_and_no_event_can_name_a_file(host):
    client = caller(app_of(host))
    [upload] = client.post("/gradio_api/upload", files={"files": ("sales.csv", "sku")}).json()

    for route in ("file=", "file/"):
        assert client.get(f"/gradio_api/{route}{upload}").status_code == 403
    named = {"data": [{"path": upload, "meta": {"_type": "gradio.FileData"}}]}
    assert client.post("/gradio_api/run/find_product_by_sku", json=named).status_code == 403


def test_two_visitors_import_equal_files_at_once(host):
    page, actions = app_of(host), actions_of(host)
    sent = [
        caller(page).post(
            "/gradio_api/upload", files={"files": (f"{secret}-stock.csv", "sku,on_hand\nA-1,4")}
        )
        for secret in ("first", "second")
    ]

    for each in sent:
        assert (
            "What this import would change" in act(caller(actions), "data.upload", files=each.json())["html"]
        )


def test_an_unknown_order_tells_a_visitor_nothing_of_the_server(host):
    notice = act(caller(actions_of(host)), "approvals.card", id="ST-0009")["notice"]

    assert notice.strip() == "<p>This shop has no order ST-0009. Check the number.</p>"


def test_uploads_are_bounded_in_size_and_in_megabytes_a_minute(host):
    app = app_of(host)

    def statuses(client, size, count):
        files = {"files": ("sales.csv", "x" * size)}
        return [client.post("/gradio_api/upload", files=files).status_code for _ in range(count)]

    assert statuses(caller(app), 2**20, 1) == [413]
    assert statuses(caller(app), 100, 50) == [200] * 50
    # The sixth brings the total past five times the largest upload.
    assert statuses(caller(app, address="127.0.0.2"), 1_000_000, 7) == [200] * 6 + [429]


def test_the_cookie_is_one_that_a_frame_on_another_site_may_keep(host):
    cookie = caller(app_of(host)).get("/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]

    assert cookie.endswith("HttpOnly; Secure; SameSite=None; Partitioned")


def test_a_browser_that_keeps_no_cookie_has_one_shop_for_each_open_page(access):
    access.visit(request("made up 1", is_new=True, tab="a")).team.ask("Order 24 green tea")

    assert len(access.visit(request("made up 2", is_new=True, tab="a")).team.orders()) == 1
    assert access.visit(request("made up 3", is_new=True, tab="b")).team.orders() == []


def test_a_visitor_who_was_put_out_of_memory_keeps_their_shop_until_it_expires(access, monkeypatch):
    monkeypatch.setattr("ui.auth.access.MOST_VISITORS_OPEN", 1)
    before = access.visit(request("first")).team
    before.ask("Order 24 green tea")
    access.visit(request("second"))

    after = access.visit(request("first")).team
    assert after is not before
    assert len(after.orders()) == 1

    with monkeypatch.context() as later:
        later.setattr("team.team.VISIT", timedelta(hours=-1))
        later.setattr("ui.auth.access.RENEW_SECONDS", -1)
        access.visit(request("first"))
    access.visit(request("second"))
    access.tidy()
    assert access.visit(request("first")).team.orders() == []


def test_arrivals_are_bounded_and_those_already_here_are_still_served(new_team, monkeypatch, access):
    monkeypatch.setattr("ui.auth.access.MOST_NEW_VISITORS", 2)
    bounded = Access(new_team(demo=True))
    first, _ = bounded.visit(request("first")), bounded.visit(request("second"))

    with pytest.raises(ShelftalkError, match="Too many new visitors"):
        bounded.visit(request("third"))
    assert bounded.visit(request("first")).team is first.team
