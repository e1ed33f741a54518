import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests import hardware_shop
from tests.corner_shop import edit
from tests.scripted import ModelServer
from tests.tools.shop_files import load
from tests.ui.page.browsing import ask, downloaded, expect, press, refusal, send, tab, unfolded, upload
from tests.ui.serving import serving, serving_here

pytestmark = pytest.mark.browser

APP = Path(__file__).parents[3] / "app.py"
PLANTED = "<img src=/planted.png onerror=alert(1)>"


def test_answers_have_charts_choices_sources_steps_and_thumbs_and_outlive_a_reload(team, serve, visit):
    page = visit(serve(team))
    expect(page.locator("#welcome").get_by_role("button", name="Out of stock")).to_contain_text("1")

    forecast = ask(page, "Forecast the green tea for the next 4 weeks", "Sales and forecast")
    expect(forecast.locator("shelf-chart .scatterlayer .trace")).to_have_count(3)
    assert "TEA-014" in downloaded(forecast, "CSV")

    press(ask(page, "How much is COF-500?", "9.00"), "Not helpful")
    press(ask(page, "Reorder the kettle", "Which"), "Pinder Glass Kettle")
    expect(page.locator("#transcript .exchange").last).to_contain_text("No order drafted")

    terms = ask(page, "What are Tolland's payment terms?", "21 days")
    expect(unfolded(terms, "source").locator("blockquote").first).to_contain_text("Invoices are due 21 days")
    expect(
        unfolded(terms, "Steps: supplier → guard").get_by_text("search_supplier_documents")
    ).to_be_visible()

    page.reload()
    expect(page.locator("#transcript .exchange")).to_have_count(5)
    expect(page.get_by_role("button", name="Not helpful", pressed=True)).to_have_count(1)
    expect(tab(page, "Insights")).to_contain_text("0 up, 1 down")


def test_scans_are_answered_in_order_wherever_the_focus_is_and_each_store_keeps_its_chat(team, serve, visit):
    page = visit(serve(team), width=390)
    page.get_by_role("heading", name="Today at Harbour").click()

    page.keyboard.type("012345678905\n012345678912\n012345678929\n")

    expect(page.locator("#transcript .text")).to_contain_text(["Green Tea", "Beans 500g", "Beans 1kg"])
    page.get_by_label("Your store").select_option("12")
    expect(page.get_by_role("heading", name="Today at Hilltop")).to_be_visible()
    ask(page, "How many green tea do we have?", "70 on hand")
    page.reload()
    expect(page.get_by_label("Your store")).to_have_value("12")
    expect(page.locator("#transcript .exchange")).to_have_count(1)


def test_a_conversation_that_the_first_release_kept_opens_and_goes_on(team, serve, visit):
    team.ask("How many green tea do we have?", "12", "SA05vp7RyGbFeFG7tkoXoVWpI9a4iX-S")
    # That conversation and store, copied from a browser that had used the first release.
    kept = {
        "shelftalk-conversation": "w4pLxTEMpmOlyP/dLqlIHw==:U2FsdGVkX18CedZN/60jbb5Sew76bDbwLTjlS2SOHIkd0oVa"
        "sVLw6LhyFJTSlQHykVvqWV0EubQr9geTszMf/Q==",
        "shelftalk-store": "Wwm1STbDiJbYqK2/12RRTw==:U2FsdGVkX18vPtDnhUD0s4t+Du5bOrApC7Xsq8f/Do4=",
    }
    page = visit(serve(team), first_script=f"if (!localStorage.length) Object.assign(localStorage, {kept})")
    answers = page.locator("#transcript .text")

    expect(answers).to_contain_text(["70 on hand at Hilltop"])
    ask(page, "And at Harbour?", "10 on hand")
    page.reload()
    expect(answers).to_have_count(2)
    page.get_by_label("Your store").select_option("11")
    expect(answers).to_have_count(0)
    page.get_by_label("Your store").select_option("12")
    expect(answers).to_have_count(2)

    press(page, "New conversation")
    ask(page, "How much is COF-500?", "9.00")
    page.reload()
    expect(answers).to_have_text([re.compile("9.00")])


def test_the_page_works_where_the_browser_denies_storage(team, serve, visit):
    denial = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied') } })"
    page = visit(serve(team), first_script=denial)

    ask(page, "How many green tea do we have?", "10 on hand")
    ask(page, "And at Hilltop?", "70 on hand")


def test_typed_quantities_outlive_someone_elses_change_to_the_draft(team, serve, visit):
    team.ask("Reorder the green tea")
    team.ask("Reorder COF-500")
    approvals = visit(serve(team)).locator("#approvals")
    approvals.get_by_label("Units of Morrow Green Tea").fill("72")
    team.edit("ST-0001", {"TEA-014": 24, "COF-500": 20})

    press(approvals, "Save changes")

    expect(approvals).to_contain_text("changed since you saw it")
    expect(approvals.get_by_text("was 24")).to_be_visible()
    press(approvals, "Save changes")
    expect(approvals).to_contain_text("Saved.")
    assert {line.sku: line.quantity for line in team.order("ST-0001").lines} == {"TEA-014": 72, "COF-500": 20}


def test_a_draft_is_edited_and_approved_after_a_restart_and_exported(new_team, visit):
    with serving_here(new_team()) as url:
        page = visit(url)
        ask(page, "Should we reorder the green tea?", "Drafted 60 units")
        approvals = page.locator("#approvals")
        expect(approvals).to_contain_text("ST-0001")

    with serving_here(team := new_team(), urlsplit(url).port):
        page.reload()
        approvals.get_by_label("Units of Morrow Green Tea").fill("70")
        expect(approvals.get_by_role("button", name="Approve")).to_be_hidden()
        page.keyboard.press("Enter")
        expect(approvals).to_contain_text("70 became 72")
        press(approvals, "Approve 144.00")

        expect(page.locator("#chat")).to_contain_text("ST-0001 is approved")
        assert "ST-0001,approved,V1,11,TEA-014,Morrow Green Tea 100g,72,6,144.00" in downloaded(
            approvals, "CSV"
        )
        assert "sales@larkspur.example" in downloaded(approvals, "Printable")
    assert [order.status for order in team.orders()] == ["approved"]


def test_only_what_was_on_screen_is_decided_and_only_once(team, serve, visit):
    team.ask("Reorder the steel kettle")
    team.ask("Reorder the green tea")
    page = visit(serve(team))
    approvals = page.locator("#approvals")
    expect(approvals.get_by_label("Units of Morrow Green Tea")).to_have_value("60")
    unfolded(approvals, "Tolland")
    expect(approvals.get_by_role("button", name="Approve")).to_have_count(2)
    team.ask("Reorder COF-500")

    approvals.get_by_role("button", name="Approve").first.dblclick(delay=400)

    expect(approvals).to_contain_text("changed since you saw it")
    expect(approvals.get_by_label("Units of Morrow Coffee Beans")).to_have_value("14")

    orders = tab(page, "Orders")
    press(orders, "Drafts")
    press(orders, "Select all")
    assert [order.status for order in team.orders()] == ["pending", "pending"]
    team.edit("ST-0001", {"KET-100": 50})
    press(orders, "Approve selected")

    expect(page.locator("#toast")).to_contain_text("ST-0001 has changed since you saw it")
    assert [order.status for order in team.orders()] == ["pending", "approved"]


def test_a_buyers_week_from_the_buy_list_to_the_delivery(team, serve, visit):
    page = visit(serve(team))
    orders = tab(page, "Orders")
    expect(unfolded(orders, "Larkspur")).to_contain_text("Morrow Green Tea")
    assert "TEA-014" in downloaded(orders, "Download this list")
    press(orders, "Draft all")
    expect(orders).to_contain_text("2 drafts")

    tolland = unfolded(orders, "Tolland")
    press(tolland, "Drop Ember Steel Kettle")
    tab(page, "Chat")
    tab(page, "Orders")
    press(tolland, "Save changes")
    expect(tolland).not_to_contain_text("Steel Kettle")
    tolland.get_by_text("Reject", exact=True).click()
    tolland.get_by_label("Reason", exact=True).fill("Too dear")
    page.keyboard.press("Enter")
    expect(tolland).to_contain_text("is rejected")
    press(unfolded(orders, "Larkspur"), "Approve")
    expect(orders).to_contain_text("is approved")
    expect(orders.get_by_role("button", name="Receive")).to_have_count(0)

    press(orders, "On order")
    expect(orders).to_contain_text("7 days late")
    orders.get_by_label("Find an order").fill("glass kettle")
    page.keyboard.press("Enter")
    late = orders.locator(".order")
    expect(late).to_have_count(1)
    expect(late).to_contain_text("7 days late")
    expect(late.get_by_label("Units arrived of Pinder Glass Kettle")).to_have_value("20")
    late.get_by_label("Units arrived of Pinder Glass Kettle").fill("15")
    press(late, "Receive these units")
    expect(late).to_contain_text("20 ordered, 15 received, 5 still due")
    late.get_by_text("Cancel order").click()
    press(late, "Cancel this order")
    expect(late).to_contain_text("P12 is cancelled")

    press(orders, "History")
    rejected = orders.locator(".order", has=page.get_by_text("rejected", exact=True))
    rejected.get_by_text("Tolland").click()
    expect(unfolded(rejected, "History")).to_contain_text("Too dear")


def test_a_budget_shows_what_it_cuts_before_anything_is_drafted(team, serve, visit):
    orders = tab(visit(serve(team)), "Orders")
    orders.get_by_label("Budget").fill("130")
    expect(orders.get_by_role("button", name="Draft", exact=True)).to_have_count(0)
    orders.page.keyboard.press("Enter")

    # Of lines that cost 30, 70, 120 and 360, the first two are kept.
    expect(orders).to_contain_text("2 lines to buy, 100.00")
    expect(unfolded(orders, "Left out by the budget")).to_contain_text("Steel Kettle")
    assert "KET-100" not in downloaded(orders, "Download this list")
    assert team.orders() == []

    press(orders, "Draft all")
    expect(orders).to_contain_text("2 drafts")
    assert sorted(order.cost for order in team.orders()) == [30, 70]


def test_a_transfer_is_drafted_and_a_suppliers_terms_are_kept(team, serve, visit):
    page = visit(serve(team))
    orders = tab(page, "Orders")
    press(orders, "Transfers")
    press(orders.locator(".row", has_text="Green Tea"), "Draft")
    expect(orders).to_contain_text("From Depot Lane")

    tolland = unfolded(tab(page, "Suppliers"), "Tolland Housewares")
    expect(tolland).to_contain_text("sales@tolland.example")
    tolland.get_by_label("Lead time (days)").fill("30")
    press(tolland, "Save")

    expect(page.locator("#toast")).to_contain_text("is now 30 days")
    assert [(s.subject, s.name, s.value) for s in team.desk().stock().policy.settings] == [
        ("V2", "lead_days", 30)
    ]


def test_a_buyers_forecast_is_kept_and_reset_among_the_settings(team, serve, visit):
    suppliers = tab(visit(serve(team)), "Suppliers")
    form = suppliers.locator("[name=override-form]")
    form.get_by_label("What you know").select_option("Your own forecast")
    form.get_by_label("Units").fill("300")
    form.get_by_label("SKU or name").fill("TEA-014")
    press(form, "Keep")
    row = suppliers.locator(".row", has_text="300 units for 1 Jul 2026 to 30 Jul 2026")

    press(row, "Reset")

    expect(row).to_have_count(0)
    assert not team.desk().stock().overrides.forecasts


def test_the_shops_text_is_never_markup(files, new_team, serve, visit):
    edit(files / "products.csv", "Loose leaves.", f"![x](/planted.png) {PLANTED}")
    edit(files / "products.csv", "Green Tea 100g", f"Green Tea {PLANTED}")
    edit(files / "suppliers.csv", "Larkspur Imports", f"Larkspur {PLANTED}")
    edit(files / "stores.csv", "Harbour", f"Harbour {PLANTED}")
    edit(files / "documents/tolland-terms.md", "floods", PLANTED)
    page = visit(serve(new_team()))

    ask(page, "How much is TEA-014?", f"![x](/planted.png) {PLANTED}")
    chart = ask(page, "What are our best sellers?", PLANTED).locator("shelf-chart")
    chart.scroll_into_view_if_needed()
    expect(chart).to_contain_text("onerror=alert(1)>")
    press(ask(page, PLANTED, PLANTED), "Not helpful")
    ask(page, "Reorder TEA-014", PLANTED)
    expect(page.locator("#approvals .lines")).to_contain_text(PLANTED)
    for name in ("Orders", "Data", "Insights", "Suppliers"):
        expect(tab(page, name)).to_contain_text(PLANTED)
    expect(unfolded(page.locator("#suppliers"), "Tolland Housewares")).to_contain_text(PLANTED)

    expect(page.locator("#shelftalk img")).to_have_count(0)


def test_a_slow_model_holds_up_nobody_else_and_can_be_stopped(new_team, serve, visit, cleanup):
    model = cleanup.enter_context(ModelServer([None] * 3))
    url = serve(new_team(model="tiny", model_url=model.url))
    slow, other = visit(url), visit(url)
    send(slow, "Compare KET-100 and KET-200")
    expect(slow.locator("#unanswered")).to_contain_text("costs least")
    send(slow, "How many COF-500 do we have?")

    ask(other, "How many green tea do we have?", "10 on hand")

    expect(slow.locator("#unanswered .exchange")).to_have_count(2)
    press(slow, "Stop")
    expect(slow.locator("#transcript .answer")).to_contain_text(["Stopped.", "4 on hand"])


def test_a_viewer_drafts_but_only_an_approver_decides(new_team, serve, visit):
    team = new_team(logins="clerk:viewer:clerk-password,buyer:approver:buyer-password")
    url = serve(team)
    clerk = visit(url, "clerk")
    ask(clerk, "Reorder the green tea", "ST-0001")
    expect(clerk.locator("#approvals")).to_contain_text("Waiting for an approver")

    seen = {"id": "ST-0001", "revision": 1}
    refused = [
        refusal(clerk, "approvals.decide", decision="approve", **seen),
        refusal(clerk, "approvals.edit", units={"TEA-014": 12}, **seen),
        refusal(clerk, "approvals.decide_all", decision="approve", revisions={"ST-0001": 1}),
        refusal(clerk, "suppliers.keep", values={"lead_days": 3}),
        refusal(clerk, "data.switch", to_demo=True),
    ]
    assert all("Only an approver" in each for each in refused)

    buyer = visit(url, "buyer")
    press(buyer.locator("#approvals"), "Approve")
    expect(buyer.locator("#approvals")).to_contain_text("is approved")
    assert [event.user for event in team.events("ST-0001")] == ["clerk", "buyer"]
    buyer.get_by_role("link", name="Sign out").click()
    expect(buyer.locator("input[type=password]")).to_be_visible()


def test_demo_visitors_upload_and_order_apart(visit, monkeypatch, tmp_path, cleanup):
    monkeypatch.setenv("SHELFTALK_DEMO", "true")
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(tmp_path / "uploads"))
    url = cleanup.enter_context(serving(sys.executable, APP, "--port", "0"))
    first, second = visit(url), visit(url)
    press(first, "Should we reorder")
    expect(first.locator("#approvals")).to_contain_text("ST-0001")

    expect(tab(first, "Data")).to_contain_text("Use your own data")
    expect(first.get_by_role("button", name="Back to my last import")).to_have_count(0)
    expect(upload(first, notes="colour,mood\nred,calm\n")).to_contain_text("Nothing was imported")
    press(first, "Clear the files")
    data = upload(first, sales="date,sku,units\n03/04/2026,QUINCE-1,5\n05/06/2026,QUINCE-1,7\n")
    data.get_by_role("radio").first.check()
    press(data, "Preview")
    data.get_by_role("button", name="Import", exact=True).click()
    expect(data.locator(".tile", has_text="Net units sold").locator("b")).to_have_text("12")
    expect(first.locator("#status")).to_contain_text("Your files")
    assert list((tmp_path / "uploads").rglob("*.csv")) == []
    assert downloaded(data, "inventory.csv").startswith("sku,")

    second.reload()
    expect(second.locator("#status")).to_contain_text("Demo shop")
    expect(second.locator("#approvals")).to_contain_text("No drafts are waiting")
    expect(tab(second, "Insights")).to_contain_text("No questions yet")
    assert "no order" in refusal(second, "approvals.decide", id="ST-0001", revision=1, decision="approve")

    press(data, "Back to the demo shop")
    expect(data.get_by_role("button", name="Back to my last import")).to_be_visible()
    tab(first, "Chat")
    expect(first.locator("#approvals").get_by_role("button", name="Approve")).to_be_visible()


def test_a_reading_is_changed_by_a_click_and_its_answer_pinned_to_the_review(team, serve, visit):
    page = visit(serve(team))
    answer = ask(page, "What are our best sellers?", "COF-500")

    clause = answer.locator(".reading summary", has_text="by product")
    clause.press("Enter")
    expect(answer.get_by_role("button", name="by category")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(answer.get_by_role("button", name="by category")).to_be_hidden()
    clause.click()
    answer.get_by_role("button", name="by category").click()
    answer = page.locator("#transcript .exchange").nth(1)
    expect(answer.locator("table")).to_contain_text("Drinks")
    answer.locator(".reading summary", has_text="2026").click()
    answer.get_by_label("Another value").fill("May")
    page.keyboard.press("Enter")
    answer = page.locator("#transcript .exchange").nth(2)
    expect(answer.locator("table")).to_contain_text("248")
    answer.get_by_role("button", name="Pin").click()
    answer.get_by_role("button", name="Pinned", pressed=True).click()
    answer.get_by_role("button", name="Pin", pressed=False).click()
    expect(page.locator("#toast")).to_contain_text("Pinned")
    page.reload()
    expect(answer.get_by_role("button", name="Pinned", pressed=True)).to_be_visible()

    review = tab(page, "Review")
    expect(review).to_contain_text("Units sold by category")
    review.get_by_text("Chase Tolland").click()
    expect(review).to_contain_text("P12")
    press(unfolded(review, "Order from Larkspur"), "Draft these lines")
    expect(page.locator("#toast")).to_contain_text("to check in the Orders tab")
    assert {order.supplier_id for order in team.orders()} == {"V1"}
    review.get_by_role("button", name="Unpin").click()
    expect(review).not_to_contain_text("Units sold by category")
    tab(page, "Chat")
    expect(answer.get_by_role("button", name="Pin", pressed=False)).to_be_visible()


def test_a_closed_row_is_approved_only_as_it_was_read_and_a_tick_outlives_opening(team, serve, visit):
    team.tools().draft_reorder(["TEA-014", "KET-100"])
    page = visit(serve(team))
    orders = tab(page, "Orders")
    press(orders, "Drafts")
    orders.get_by_label("Select ST-0002").check()
    expect(unfolded(orders, "Tolland").get_by_label("Units of")).to_be_visible()
    expect(orders.get_by_label("Select ST-0002")).to_be_checked()
    team.edit("ST-0001", {"TEA-014": 240})
    tab(page, "Chat")
    tab(page, "Orders")
    expect(orders).to_contain_text("480.00")

    orders.get_by_label("Select ST-0001").check()
    press(orders, "Approve selected")

    expect(page.locator("#toast")).to_contain_text("TEA-014 changed from 60 to 240")
    assert [order.status for order in team.orders()] == ["pending", "approved"]


def test_only_the_lines_in_view_are_received_and_that_can_be_undone(hardware, serve, visit):
    lines = "".join(f"P1,PART-{at},A,5\n" for at in range(10, 40))
    hardware_shop.upload(hardware, purchases=f"po,sku,store,quantity\n{lines}")
    orders = tab(visit(serve(hardware)), "Orders")
    press(orders, "On order")
    orders.get_by_label("Find a line").fill("PART-17")

    press(orders, "Receive these units")

    expect(orders).to_contain_text("partly received")
    assert [line.sku for line in hardware.order("P1").lines if line.received] == ["PART-17"]
    press(orders, "Undo last receipt")
    expect(orders).to_contain_text("receipt of 5 undone")


def test_an_upload_is_previewed_its_question_answered_and_a_change_of_shop_told(hardware, serve, visit):
    hardware_shop.received(hardware)
    page = visit(serve(hardware))
    data = upload(page, stock="sku,store,on_hand\nHAM,A,3\nSAW,A")
    expect(data).to_contain_text("205 → 203 units on hand")
    assert hardware_shop.held(hardware) == (30, 0)
    data.get_by_label("Yes, import them").check()
    data.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("1 question about stock")

    orders = tab(page, "Orders")
    press(orders, "Stock")
    orders.get_by_label("Units of Claw Hammer on the shelf").fill("28")
    press(orders, "Answer")
    expect(page.locator("#toast")).to_contain_text("28 on hand")
    press(tab(page, "Data"), "Undo")
    expect(data).to_contain_text("undone")

    hardware.show_demo()
    tab(page, "Orders")
    expect(page.locator("#toast")).to_contain_text("switched everyone to the demo shop")
    expect(page.locator("#status")).to_contain_text("Demo shop")


def test_a_file_is_mapped_in_the_page_and_remembered_for_next_week(hardware, serve, visit):
    page = visit(serve(hardware))
    header = "Tételszám,Bolt,Polcon,Raktárban\n"
    data = upload(page, leltar_48=f"{header}X-1,A,7,30\nX-2,A,2,40\n")
    expect(data).to_contain_text("Nothing was imported")

    data.get_by_label("What leltar_48.csv holds").select_option("Inventory")
    for column, field in [("Tételszám", "Product (SKU)"), ("Bolt", "Store"), ("Polcon", "Stock on hand")]:
        data.get_by_label(f"Column {column} of").select_option(label=field)
        expect(data.locator("form[aria-busy]")).to_have_count(0)
    expect(data).to_contain_text("2 rows · 9 on hand")
    data.get_by_label("Column Raktárban of").select_option(label="Stock on hand")
    expect(data).to_contain_text("205 → 275 units on hand")
    data.get_by_role("button", name="Import", exact=True).click()
    with page.expect_download() as download:
        press(data, "Save as shelftalk.yaml")

    expect(upload(page, leltar_49=f"{header}X-1,A,7,25\n")).to_contain_text("275 → 270 units on hand")
    saved = {"shelftalk.yaml": download.value.path().read_text("utf-8"), "leltar_50": f"{header}X-1,A,7,3\n"}
    assert load(**saved).inventory["on_hand"].item() == 3


def test_the_manuals_tab_of_gradio_components_works_at_the_chosen_store(team, serve, visit):
    (example,) = re.findall(r"(?s)```python\n(.+?)```", (APP.parent / "docs/page.md").read_text("utf-8"))
    exec(example, made := {})
    page = visit(serve(team, tabs={"Low stock": made["low_stock"]}))
    page.get_by_label("Your store").select_option("11")

    page.get_by_role("tab", name="Low stock").click()
    page.get_by_label("Category").fill("Drinks")
    page.keyboard.press("Enter")
    expect(page.get_by_text("TEA-014").last).to_be_visible()

    page.get_by_label("Your store").select_option("12")
    page.get_by_label("Category").press("Enter")
    expect(page.get_by_text("TEA-014")).to_have_count(0)
    page.reload()
    expect(page.get_by_label("Category")).to_be_visible()


def test_a_sign_in_is_shared_by_two_replicas(new_team, serve, visit):
    first, second = (serve(new_team(logins="buyer:approver:buyer-password")) for _ in "12")
    page = visit(first, "buyer")
    ask(page, "Reorder the green tea", "ST-0001")

    page.goto(second)
    press(page.locator("#approvals"), "Approve")
    expect(page.locator("#approvals")).to_contain_text("is approved")
    (other := page.context.new_page()).goto(first)
    expect(other.locator("#transcript")).to_contain_text("ST-0001 is approved")

    page.get_by_role("link", name="Sign out").click()
    expect(page.locator("input[type=password]")).to_be_visible()
    send(other, "How much is COF-500?")
    expect(other.locator("#toast")).to_contain_text("You are signed out")
