"""Demo mode, on a host whose own shop is the corner shop."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.ui.callers import ask, caller, decide
from tools.errors import ShelftalkError
from ui.access import Access, Caller
from ui.gate import VISITOR_COOKIE
from ui.server import build_app


@pytest.fixture
def access(new_team, files, monkeypatch, tmp_path):
    # A small demo shop that differs from the host's.
    demo = tmp_path / "demo"
    demo.mkdir()
    for file in files.glob("*.csv"):
        (demo / file.name).write_text(file.read_text().replace("Morrow", "Sample").replace("Harbour", "Quay"))
    monkeypatch.setattr("team.storage.Storage.demo_folder", demo)
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(tmp_path / "gradio"))
    return Access(new_team(demo=True, upload_megabytes=1))


def request(visitor, is_new=False, tab=None):
    state = SimpleNamespace(caller=Caller("here", None, visitor, is_new))
    return SimpleNamespace(state=state, session_hash=tab)


def test_each_visitor_has_their_own_orders_and_chats_and_never_the_hosts_shop(access, new_team):
    app = build_app(access)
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


def test_a_download_is_served_to_its_owner_alone_and_an_upload_to_nobody(access):
    app = build_app(access)
    owner, other = (caller(app, cookies={VISITOR_COOKIE: name}) for name in ("owner", "other"))
    download = access.visit(request("owner")).download("order.csv", "sku")
    others = access.visit(request("other")).download("order.csv", "sku")
    [upload] = owner.post("/gradio_api/upload", files={"files": ("sales.csv", "sku")}).json()

    assert owner.get(f"/gradio_api/file={download}").text == "sku"
    for path in (download, upload, f"{others.parent}/%2e%2e/{download.parent.name}/order.csv"):
        assert other.get(f"/gradio_api/file={path}").status_code == 403
        assert other.get(f"/gradio_api/file/{path}").status_code == 404
    as_input = {"data": [{"path": str(download)}], "fn_index": 0}
    assert other.post("/gradio_api/queue/join", json=as_input).status_code == 403
    assert owner.post("/gradio_api/upload", files={"files": ("big.csv", "x" * 2**20)}).status_code == 413


def test_the_cookie_is_one_that_a_frame_on_another_site_may_keep(access):
    cookie = caller(build_app(access)).get("/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]

    assert cookie.endswith("HttpOnly; Secure; SameSite=None; Partitioned")


def test_a_browser_that_keeps_no_cookie_has_one_shop_for_each_open_page(access):
    access.visit(request("made up 1", is_new=True, tab="a")).team.ask("Order 24 green tea")

    assert len(access.visit(request("made up 2", is_new=True, tab="a")).team.orders()) == 1
    assert access.visit(request("made up 3", is_new=True, tab="b")).team.orders() == []


def test_a_visitor_who_was_put_out_of_memory_keeps_their_shop_until_it_expires(access, monkeypatch):
    monkeypatch.setattr("ui.access.MOST_VISITORS_OPEN", 1)
    before = access.visit(request("first")).team
    before.ask("Order 24 green tea")
    access.visit(request("second"))

    after = access.visit(request("first")).team
    assert after is not before
    assert len(after.orders()) == 1

    with monkeypatch.context() as later:
        later.setattr("team.team.VISIT", timedelta(hours=-1))
        later.setattr("ui.access.RENEW_SECONDS", -1)
        access.visit(request("first"))
    access.visit(request("second"))
    access.tidy()
    assert access.visit(request("first")).team.orders() == []


def test_arrivals_are_bounded_and_those_already_here_are_still_served(new_team, monkeypatch, access):
    monkeypatch.setattr("ui.access.MOST_NEW_VISITORS", 2)
    bounded = Access(new_team(demo=True))
    first, _ = bounded.visit(request("first")), bounded.visit(request("second"))

    with pytest.raises(ShelftalkError, match="Too many new visitors"):
        bounded.visit(request("third"))
    assert bounded.visit(request("first")).team is first.team
