import shutil
from contextlib import ExitStack
from functools import partial

import pytest

from tests.ui.callers import act, actions_of, caller
from tests.ui.serving import serving_here

# Without Playwright, a search of it for doctests would leave it half imported, and its users would not skip.
collect_ignore = ["browsing.py"]


@pytest.fixture
def call(team):
    with caller(actions_of(team)) as client:
        yield partial(act, client)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def cleanup(new_team):
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(cleanup):
    return lambda team, **options: cleanup.enter_context(serving_here(team, **options))


@pytest.fixture
def visit(browser, cleanup):
    """Open the page as a new visitor. A script error, a dialog or a fetch from outside fails the test."""
    faults = []

    def opened(url, login=None, width=1280, first_script=""):
        context = cleanup.enter_context(browser.new_context(viewport={"width": width, "height": 900}))
        context.set_default_timeout(60_000)
        context.add_init_script(first_script)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        own = ("http://127.0.0.1:", "data:", "blob:")
        page.on(
            "request", lambda r: (r.url.startswith(own) and "planted" not in r.url) or faults.append(r.url)
        )
        page.goto(url)
        if login:
            page.locator("input:not([type=password], [type=hidden])").fill(login)
            page.locator("input[type=password]").fill(f"{login}-password")
            page.keyboard.press("Enter")
        page.locator("#status").wait_for(state="attached")
        return page

    yield opened
    assert faults == []
