"""The app inside another site's frame, as on a Space. 127.0.0.1 and localhost are different sites."""

import shutil
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from tests.ui.serving import serving

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.browser

APP = Path(__file__).parents[3] / "app.py"
ORDER = """fetch("/chat", {
    method: "POST",
    headers: {"Content-Type": "application/json"},
    body: JSON.stringify({message: "Order 12 toilet plungers"}),
}).then(response => response.status)"""
DRAFTS = "fetch('/approvals').then(response => response.json()).then(drafts => drafts.length)"


@pytest.fixture
def outer_site(tmp_path):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_a_framed_visitor_keeps_their_shop_though_third_party_cookies_are_blocked(outer_site, monkeypatch):
    monkeypatch.setenv("SHELFTALK_DEMO", "true")
    monkeypatch.setenv("SHELFTALK_FRAMED_BY", outer_site)
    with serving(sys.executable, APP, "--port", "0") as url, playwright.sync_playwright() as driver:
        Path("index.html").write_text(f'<iframe src="{url.replace("127.0.0.1", "localhost")}/docs"></iframe>')
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--test-third-party-cookie-phaseout"]
        )
        # The header that a Space's proxy adds.
        first, second = (browser.new_page(extra_http_headers={"X-Forwarded-Proto": "https"}) for _ in "12")
        for page in (first, second):
            page.goto(outer_site, timeout=90_000)

        assert first.frames[1].evaluate(ORDER) == 200
        first.reload()

        assert [page.frames[1].evaluate(DRAFTS) for page in (first, second)] == [1, 0]
        playwright.expect(first.frames[1].get_by_text("/chat/stream").first).to_be_attached(timeout=30_000)
