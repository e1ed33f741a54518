import json
import re
from html import unescape

from team.core.toolbox import Step
from tests.corner_shop import edit
from ui.page.rendering import macros


def press(call, html, label):
    buttons = re.findall(r'(?s)<button[^>]* data-action="(.+?)" data-fields="(.+?)".*?>(.*?)</button>', html)
    ((action, fields, _),) = [button for button in buttons if label in button[2]]
    return call(action, **json.loads(unescape(fields)))


def test_a_proposed_term_is_confirmed_and_the_draft_topped_up_approved_and_emailed(files, team, call):
    edit(files / "documents/larkspur-terms.md", "delivery.", "delivery. The minimum order is $150.")
    team.tools().draft_reorder(["TEA-014"])

    assert "Confirm" not in press(call, call("suppliers.proposals")["html"], "Confirm")["html"]
    card = call("approvals.card", id="ST-0001")["html"]
    assert "30.00 short" in card
    card = press(call, card, "Top up to 150.00")["html"]
    assert "added, 6" in card
    card = call("approvals.require_by", id="ST-0001", revision=2, day="next month")["html"]
    card = press(call, card, "Approve 150.00")["html"]

    assert team.order("ST-0001").required_by
    assert [each["name"] for each in press(call, card, "Email")["downloads"]] == ["ST-0001.eml"]


def test_a_late_order_is_chased_from_its_card_its_supplier_or_the_chat(team, call):
    places = {
        "Chase": call("approvals.card", id="P12")["html"],
        "Chase late lines": call("suppliers.record", id="V2")["html"],
        "Download 1 email": macros("chat").exchange(team.shop, "", team.call(Step(name="chase_email")), 1),
    }

    for label, html in places.items():
        assert "To: sales@tolland.example" in press(call, html, label)["downloads"][0]["text"]
    call("overrides.keep", entry="A new arrival date", text={"order": "P12", "period": "20 July"})
    assert "due 20 Jul 2026" in call("approvals.card", id="P12")["html"]


def test_the_transfers_view_buys_through_the_warehouse_and_shares_stock(team, call):
    press(call, call("orders.listing", view="transfers")["html"], "Draft for the stores")
    call("orders.share", sku="TEA-014", units="20", sender="")

    assert {(x.sender, x.store) for x in team.orders()} == {(None, "90"), ("90", "11")}
