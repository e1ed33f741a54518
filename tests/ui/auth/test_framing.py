"""The demo inside another site's frame, as on a Space. 127.0.0.1 and localhost are different sites."""

import shutil
import subprocess

import pytest
from fastapi.responses import HTMLResponse

from tests.ui.callers import app_of
from tests.ui.page.browsing import expect, playwright
from tests.ui.serving import serving_app

pytestmark = pytest.mark.browser


@pytest.fixture
def outer_site(new_team, files, monkeypatch):
    monkeypatch.setattr("team.storage.Storage.demo_folder", files)
    app = app_of(new_team(demo=True, framed_by="https://127.0.0.1:*"))

    async def proxy(scope, receive, send):
        if scope.get("path") == "/outer":
            frame = (
                f'<iframe src="https://localhost:{scope["server"][1]}" width="1200" height="700"></iframe>'
            )
            return await HTMLResponse(frame)(scope, receive, send)
        headers = [*scope.get("headers", []), (b"x-forwarded-proto", b"https")]
        return await app(scope | {"headers": headers}, receive, send)

    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), check=True, capture_output=True)
    with serving_app(proxy, ssl_keyfile="key.pem", ssl_certfile="cert.pem") as url:
        yield f"{url}/outer"


def test_a_framed_visitor_keeps_their_shop_though_third_party_cookies_are_blocked(outer_site):
    expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--test-third-party-cookie-phaseout"]
        )
        first, second = (browser.new_page(ignore_https_errors=True) for _ in "12")
        own, other = (page.frame_locator("iframe") for page in (first, second))
        first.goto(outer_site, timeout=90_000)
        expect(own.locator("#status")).to_contain_text("Demo shop")
        own.get_by_label("Message").fill("Reorder the green tea")
        first.keyboard.press("Enter")
        expect(own.locator("#approvals")).to_contain_text("ST-0001")

        first.reload()
        second.goto(outer_site, timeout=90_000)

        own.get_by_role("button", name="Approve 120.00").click()
        expect(own.locator("#approvals")).to_contain_text("is approved")
        expect(other.locator("#approvals")).to_contain_text("No drafts are waiting")
