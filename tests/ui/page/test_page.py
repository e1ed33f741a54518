import re
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from io import BytesIO
from threading import Event

import pandas as pd
import pytest
from pydantic_core import to_jsonable_python

from team.core.consultation import Consultation
from tests.ui.callers import act, actions_of, ask, caller, stop
from tools.orders.book import OrderBook
from tools.query.answers.clauses import options
from tools.query.query import Query
from tools.query.reading import Reading
from tools.results import Clause
from ui.auth.access import Access
from ui.page.rendering import markdown


def test_only_a_column_of_figures_lines_up_on_the_right():
    html = markdown("| Name | Cost |\n| --- | --- |\n| 12 | $1,200.50 |\n| Tea | unknown |")

    assert html.count('class="figure"') == 3
    assert "<td>12</td>" in html


def test_markdown_makes_no_image_and_runs_no_script():
    html = markdown("![a](/a.png) <script>go()</script> [b](javascript:go())")

    assert not any(tag in html for tag in ("<img", "<script", 'href="javascript'))


def test_an_upload_cannot_name_a_file_that_was_not_uploaded(files, call):
    update = call("data.upload", files=[str(files / "products.csv")])

    assert "Not every file arrived" in update["html"]
    assert (files / "products.csv").exists()


def test_a_bad_figure_is_refused_in_words_and_changes_nothing(team, call):
    team.ask("Reorder the green tea")

    updates = [
        call("approvals.edit", id="ST-0001", revision=1, units={"TEA-014": "nan"}),
        call("approvals.edit", id="ST-0001", revision=1, units={"TEA-014": "-3"}),
        call("approvals.decide", id="ST-0001", decision="approve"),
        call("suppliers.keep", values={"lead_days": "9", "service_level": "200"}),
    ]

    assert all(each["is_error"] and "went wrong" not in each["notice"] for each in updates)
    assert (team.order("ST-0001").revision, team.order("ST-0001").status) == (1, "pending")
    assert not team.desk().stock().policy.settings


def test_stock_that_cannot_be_checked_is_not_said_to_need_nothing(team, call):
    stock = pd.DataFrame({"sku": ["A-1", "B-2"], "name": ["Red Mug", "Blue Jug"], "on_hand": [3, 8]})
    team.load({"inventory": stock}, merge=False)

    today, to_buy, examples = (call(a)["html"] for a in ("chat.today", "orders.listing", "chat.examples"))

    assert "2 could not be checked" in today
    assert "No product could be checked" in to_buy
    assert "Nothing is due" not in to_buy
    assert "reorder" not in examples


def test_an_approver_sees_a_taught_word_as_text_and_removes_it(team, call):
    team.tools().remember_name("<b>brew</b>", "TEA-014")

    assert "&lt;b&gt;brew" in call("nicknames.listing")["html"]
    assert not call("nicknames.forget", word="<b>brew</b>")["is_error"]
    assert not team.desk().nicknames()


def test_a_download_holds_the_rows_that_were_shown_whatever_has_happened_since(team, call):
    call("readings.change", query={"measures": ["on_hand"], "by": ["product"], "limit": 2}, said="stock")
    (draft,) = team.tools().draft_reorder(["COF-500"], quantity=500).approvals()
    team.decide(draft.id, "approve", draft.revision)
    team.decide(draft.id, "receive")

    (csv,), (excel,) = (call("chat.download", id=1, kind=kind)["downloads"] for kind in ("csv", "excel"))

    assert csv["text"].splitlines()[1:] == [
        "COF-1000,Morrow Coffee Beans 1kg,40",
        "TEA-014,Morrow Green Tea 100g,10",
    ]
    assert pd.read_excel(BytesIO(b64decode(excel["text"])))["on_hand"].tolist() == [40, 10]


def test_changing_a_readings_grouping_keeps_its_stores(team):
    reading = Reading(team.desk(), Query(measures=["on_hand"], by=["store"]))

    changed = [Reading(team.desk(), each.query) for each in options(reading, Clause("by", "by store", 0))]

    assert {each.place for each in changed} == {reading.place}


def test_a_long_table_is_downloaded_whole_or_not_at_all(team, call):
    stock = pd.DataFrame({"sku": [f"00{n}" for n in range(300)], "name": "=1+1", "on_hand": range(300)})
    team.load({"inventory": stock}, merge=False)
    call("readings.change", query={"measures": ["on_hand"], "by": ["product"]}, said="stock")

    (excel,) = call("chat.download", id=1, kind="excel")["downloads"]
    team.load({"inventory": stock.assign(on_hand=range(1, 301))}, merge=False)

    rows = pd.read_excel(BytesIO(b64decode(excel["text"])), dtype=object).to_numpy().tolist()
    assert (len(rows), rows[0]) == (300, ["00299", "=1+1", 299])
    assert "changed since" in call("chat.download", id=1)["notice"]


def test_saving_a_suppliers_card_keeps_what_was_set_since_it_was_opened(team, call):
    team.tools().set_planning("lead_days", 30, supplier="V2")

    call("suppliers.keep", supplier="V2", values={"lead_days": "", "review_days": "14"}, shown={})

    assert {s.name: s.value for s in team.desk().stock().policy.settings} == {
        "lead_days": 30,
        "review_days": 14,
    }


def test_a_store_can_be_picked_when_the_files_lack_the_one_in_the_settings(new_team):
    with caller(actions_of(new_team(store="102"))) as client:
        assert "Hilltop" in act(client, "header.show")["html"]


def test_overrides_are_listed_with_the_settings_and_removed_one_by_one(team, call):
    team.tools().set_levels(["TEA-014"], 30, 82)
    call("overrides.keep", entry="Your own forecast", text={"skus": "TEA-014"}, number={"quantity": "300"})
    call("overrides.keep", entry="Stop buying", text={"skus": "COF-500"})
    assert call("overrides.keep", entry="Stop buying", text={"skus": " "})["is_error"]

    html = call("overrides.listing")["html"]
    assert "no more buying of" in call("orders.listing")["html"]
    for each in team.desk().stock().overrides.kept:
        if each.name != "reorder_point":
            call("overrides.remove", override=to_jsonable_python(each))

    assert all(
        words in html for words in ("82 units", "1 Jul 2026 to 30 Jul 2026", "stopped", "set by staff")
    )
    assert [row["name"] for row in team.tools().list_settings().rows()] == ["reorder_point"]


def test_the_buy_list_is_shown_downloaded_and_drafted_to_the_same_cover(team, call):
    asked = {"scope": "", "budget": "", "until": "8 weeks"}
    (advice,) = team.tools().check_reorder(["TEA-014"], cover_days=56).advice

    shown = call("buying.lines", which="due", supplier="V1", **asked)["html"]
    (file,) = call("orders.download", view="buy", **asked)["downloads"]
    call("orders.draft", supplier="V1", **asked)

    assert all(words in shown for words in (f"<b>{advice.quantity}</b>", "25 Aug 2026", "season unknown"))
    assert (
        pd.read_csv(BytesIO(file["text"].encode()), index_col="sku")["quantity"]["TEA-014"] == advice.quantity
    )
    assert team.order("ST-0001").line("TEA-014").quantity == advice.quantity


def test_adopting_a_level_takes_it_off_the_audit_and_the_plan_says_so(call):
    assert "COF-500" in call("orders.listing", view="levels")["html"]

    call("buying.adopt", store="11", sku="COF-500")

    assert "COF-500 ·" not in call("orders.listing", view="levels")["html"]
    assert re.search("levels for <a[^>]+>Morrow Coffee", call("orders.listing", view="plan")["html"])


def test_a_write_off_that_is_sent_again_after_a_lost_reply_counts_once(team, call):
    def form():
        return int(re.search(r"seen\W+(\d+)", unescape(call("orders.listing", view="stock")["html"]))[1])

    def on_hand():
        return team.tools().explain_stock(["TEA-014"]).accounts[0].level.on_hand

    before, fields = on_hand(), {"sku": "TEA-014", "units": 1, "seen": form()}

    first, again = (call("orders.write_off", **fields) for _ in range(2))

    assert (first["is_error"], again["is_error"], on_hand()) == (False, True, before - 1)
    assert "order-list" in again["stale"]
    call("orders.write_off", **fields | {"seen": form()})
    assert on_hand() == before - 2


def test_a_download_keeps_the_budget_of_its_answer_and_a_forecasts_has_its_chart(call):
    for message in ("My budget is $40", "Find a kettle", "Forecast the green tea for the next 4 weeks"):
        call("chat.ask", message=message)

    (kettles,), (_, points) = (call("chat.download", id=id)["downloads"] for id in (2, 3))

    assert ("KET-100" in kettles["text"], "KET-200" in kettles["text"]) == (True, False)
    assert pd.read_csv(BytesIO(points["text"].encode()))["y"].tolist()[-4:] == pytest.approx([14] * 4, abs=1)


def test_a_message_that_is_stopped_too_late_says_what_it_drafted(team, monkeypatch):
    team.desk()  # Opening the shop changes the order book too.
    started, stopped = Event(), Event()
    changing, abandon = OrderBook.changing, Consultation.abandon
    monkeypatch.setattr(
        OrderBook, "changing", lambda book: (started.set(), stopped.wait(60), changing(book))[-1]
    )
    monkeypatch.setattr(Consultation, "abandon", lambda model: (abandon(model), stopped.set()))

    with caller(actions_of(team)) as client, ThreadPoolExecutor() as browser:
        asking = browser.submit(
            act, client, "chat.ask", ticket="t" * 32, message="Order everything that is due"
        )
        assert started.wait(60)
        stop(client, "t" * 32)
        update = asking.result()

        assert "too late" in update["notice"]
        assert [order.id in update["html"] for order in team.orders()] == [True, True]
        assert "ST-0002" in act(client, "chat.transcript")["html"]


def test_a_message_that_is_stopped_while_the_shop_opens_drafts_nothing(team, monkeypatch):
    started, stopped, visit = Event(), Event(), Access.visit
    monkeypatch.setattr(Access, "visit", lambda *given: (started.set(), stopped.wait(60), visit(*given))[-1])

    with caller(actions_of(team)) as client, ThreadPoolExecutor() as browser:
        asking = browser.submit(act, client, "chat.ask", ticket="t" * 32, message="Reorder the green tea")
        assert started.wait(60)
        stop(client, "t" * 32)
        stopped.set()

        assert "Stopped." in asking.result()["html"]
    assert team.orders() == []


def test_dropping_the_last_line_says_that_the_draft_is_gone(team, call):
    team.tools().draft_reorder(["TEA-014"])

    card = call("approvals.edit", id="ST-0001", revision=1, units={"TEA-014": 0})["html"]

    assert f"ST-0001 is {team.order('ST-0001').status}" in card
    assert "?product=" not in card


def test_several_drafts_are_rejected_together(team, call):
    team.tools().draft_reorder(["TEA-014", "KET-100"])

    call("approvals.decide_all", decision="reject", revisions={"ST-0001": 1, "ST-0002": 1})

    assert [order.status for order in team.orders()] == ["rejected", "rejected"]


def test_a_transfer_that_is_drafted_is_marked(call):
    call("orders.transfer", scope="", sku="TEA-014", store="11", sender="90")

    assert "drafted on ST-0001" in call("orders.listing", view="transfers")["html"]


def test_paged_lists_are_searched_and_sorted(team, call):
    team.tools().draft_reorder(["TEA-014", "KET-100"])

    def listed(pattern, action="orders.listing", **fields):
        return list(dict.fromkeys(re.findall(pattern, call(action, **fields)["html"])))

    assert listed(r"ST-\d+", view="drafts", sort="Supplier") == ["ST-0001", "ST-0002"]
    assert listed(r"ST-\d+", view="drafts", sort="Highest cost") == ["ST-0002", "ST-0001"]
    assert listed(r"ST-\d+", view="drafts", search="green tea") == ["ST-0001"]
    assert listed(r"product=([\w-]+)", view="levels", search="500g beans", sort="Product") == ["COF-500"]
    assert listed(r"product=([\w-]+)", view="transfers", search="green", sort="Most units") == ["TEA-014"]
    assert listed("Larkspur|Tolland", "suppliers.scorecards") == ["Tolland", "Larkspur"]
    assert listed("Larkspur|Tolland", "suppliers.scorecards", sort="Name") == ["Larkspur", "Tolland"]


def test_only_a_products_whole_name_and_sku_is_a_link(team):
    html = markdown("**Morrow Green Tea 100g (TEA-014)**, a mug (MUG-009) & Harbour (store 11)", team.shop)

    assert re.findall(r'product=(.+?)">(.+?)</a>', html) == [("TEA-014", "Morrow Green Tea 100g (TEA-014)")]
    assert "(MUG-009) &amp; Harbour" in html


def test_a_products_page_has_its_notices_and_says_what_the_files_cannot_tell(files, new_team):
    (files / "documents/recall.md").write_text("# Recall\nThe Ember Steel Kettle (KET-100) is recalled.")
    with caller(actions_of(new_team())) as client:
        sections = [
            act(client, "product.section", sku=sku, which=which)
            for sku in ("KET-100", "TEA-014")
            for which in ("forecast", "orders", "movements", "count", "kept")
        ]

        assert "Recall on file" in act(client, "product.show", sku="KET-100")["html"]
        assert "No such product" in act(client, "product.show", sku="GONE")["html"]
    assert not any(each["is_error"] for each in sections)
    assert ["<shelf-chart" in each["html"] for each in sections[::5]] == [False, True]


def test_insights_count_api_questions_and_name_topics_in_words(team):
    with caller(actions_of(team)) as client:
        for _ in "12":
            ask(client, "How many green tea do we have?")
        html = act(client, "insights.show")["html"]

    assert "2 conversations" in html
    assert "by sku" not in html


def test_the_setting_of_a_product_that_has_left_the_files_can_be_reset(hardware):
    hardware.tools().set_planning("lead_days", 9, ["HAM"])
    hardware.load({"inventory": pd.DataFrame({"sku": ["X-1"], "on_hand": [3]})}, merge=False, accept=True)

    with caller(actions_of(hardware)) as client:
        assert not act(client, "suppliers.keep", values={"lead_days": None}, sku="HAM")["is_error"]
    assert not hardware.desk().stock().policy.settings
