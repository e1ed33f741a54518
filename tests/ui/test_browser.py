import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.corner_shop import edit
from tests.scripted import ModelServer
from tests.ui.serving import serving

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = pytest.mark.browser

APP = Path(__file__).parents[2] / "app.py"


@pytest.fixture
def page():
    expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": 1280, "height": 900})
        browser.close()


def app(*flags, port=0):
    return serving(sys.executable, APP, "--port", str(port), *flags)


def open_app(page, url):
    page.goto(url)
    expect(page.locator("#status")).to_contain_text("sales up to")


def send(page, message):
    page.get_by_placeholder("Ask a question").fill(message)
    page.get_by_placeholder("Ask a question").press("Enter")


def ask(page, message, expected):
    send(page, message)
    expect(page.locator("#chat")).to_contain_text(expected)
    expect(page.locator("#chat")).not_to_contain_text("Working")


def test_a_draft_is_approved_after_a_restart_and_is_not_drafted_twice(page, files):
    chat, approvals = page.locator("#chat"), page.locator("#approvals")
    with app("--data", files) as url:
        open_app(page, url)
        ask(page, "Should we reorder the green tea?", "Drafted 60 units")
        expect(approvals).to_contain_text("ST-0001")

    with app("--data", files, port=urlsplit(url).port):
        page.reload()
        expect(chat).to_contain_text("Drafted 60 units")
        approvals.get_by_role("button", name="Approve").click()
        expect(chat).to_contain_text("ST-0001 is approved")

        ask(page, "Should we reorder the green tea?", "60 on order")

        expect(chat).to_contain_text("No order drafted")
        expect(approvals).to_contain_text("No drafts are waiting")


def test_a_draft_that_changed_in_another_tab_is_shown_again_and_not_approved(page, files, team):
    team.ask("Reorder the green tea")
    with app("--data", files) as url:
        open_app(page, url)
        expect(page.locator("#approvals")).to_contain_text("60 units")
        team.ask("Reorder COF-500")

        page.get_by_role("button", name="Approve").click()

        expect(page.locator("#approvals")).to_contain_text("changed since you saw it")
        expect(page.locator("#approvals")).to_contain_text("14 units")
    assert [order.status for order in team.orders()] == ["pending"]


def test_a_double_click_decides_one_draft_only(page, files, team):
    with app("--data", files) as url:
        open_app(page, url)
        ask(page, "Reorder the green tea", "ST-0001")
        ask(page, "Reorder the steel kettle", "ST-0002")
        expect(page.get_by_role("button", name="Approve")).to_have_count(2)

        page.get_by_role("button", name="Approve").first.dblclick(delay=300)

        expect(page.locator("#chat")).to_contain_text("ST-0002 is approved")
    assert [order.status for order in team.orders()] == ["pending", "approved"]


def test_the_store_picker_and_the_steps_work_and_nothing_comes_from_outside(page, files):
    edit(files / "products.csv", "Loose leaves.", "![x](/planted.png) <img src=/planted.png>")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with app("--data", files) as url:
        open_app(page, url)
        page.get_by_label("Your store").click()
        page.get_by_role("option", name="Hilltop").click()

        ask(page, "How many green tea do we have?", "70 on hand")
        page.get_by_text("Steps: inventory → guard").click()
        expect(page.get_by_text("find_store_inventory_by_sku")).to_be_visible()
        ask(page, "How much is it?", "<img src=/planted.png>")

        page.reload()
        expect(page.get_by_label("Your store")).to_have_value("Hilltop (12)")
    assert [
        each for each in fetched if "planted" in each or not each.startswith((url, "data:", "blob:"))
    ] == []


def test_a_message_sent_while_a_slow_model_holds_up_the_last_is_not_lost(page, files, monkeypatch):
    with ModelServer([None]) as model:
        monkeypatch.setenv("SHELFTALK_MODEL", "tiny")
        monkeypatch.setenv("SHELFTALK_MODEL_URL", model.url)
        monkeypatch.setenv("SHELFTALK_MODEL_SECONDS", "4")
        with app("--data", files) as url:
            open_app(page, url)
            send(page, "Compare KET-100 and KET-200")
            expect(page.locator("#chat")).to_contain_text("costs least")

            ask(page, "How many green tea do we have?", "10 on hand")

            expect(page.locator("#chat")).to_contain_text("did not answer in time")


def test_an_example_question_is_answered_on_the_demo_shop(page):
    with app() as url:
        open_app(page, url)

        page.get_by_text("Should we reorder").click()

        expect(page.locator("#approvals")).to_contain_text("ST-0001")
