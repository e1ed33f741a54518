"""On 30 June, P12 (20 glass kettles) is a week overdue, and P11 (coffee) is promised for 5 July."""

from datetime import date, timedelta
from email import message_from_bytes, policy

import pandas as pd
import pytest

from team.core.toolbox import Step
from tests.corner_shop import edit
from tools.errors import OrderError, UnclearError
from tools.orders.exports import printable
from tools.text.markdown import day

TEA = ["TEA-014"]


@pytest.fixture
def tools(team):
    return team.tools()


def promised(tools, **options):
    return {row["po"]: row["promised"] for row in tools.list_orders(**options).rows()}


def approved(team, **options):
    team.decide(id := team.tools().draft_reorder(TEA, **options).approvals()[0].id, "approve")
    return id


def opened(emails, folder):
    (path,) = emails.save(folder)
    return message_from_bytes(path.read_bytes(), policy=policy.default)


def test_a_revised_date_ends_lateness_outlives_an_import_and_can_be_undone(files, tools):
    tools.revise_arrival("20 July", skus=["KET-200"])
    edit(files / "inventory.csv", "TEA-014,11,10", "TEA-014,11,9")

    assert promised(tools) == {"P11": "2026-07-05", "P12": "2026-07-20"}
    assert "20 Jul 2026 (your setting)" in tools.list_orders().to_markdown()
    assert "You now expect 1 line on 20 Jul 2026" in tools.show_order("P12").to_markdown()
    assert (tools.needs_attention().late, tools.chase_email().emails) == (0, [])
    tools.undo_setting()
    assert promised(tools, only_late=True) == {"P12": "2026-06-23"}


def test_a_later_arrival_puts_more_sales_at_risk_until_the_line_has_come(team, tools):
    def risk():
        answer = tools.stockout_risk()
        return {row["sku"]: row for row in answer.rows()}.get("COF-500"), answer.to_markdown()

    tools.draft_reorder(["COF-500"], quantity=200)
    team.decide("ST-0001", "approve")
    tools.revise_arrival("1 August", "ST-0001")
    before = risk()[0]["units_at_risk"]
    tools.revise_arrival(order="P11", delay_days=4)

    assert risk()[0]["units_at_risk"] - before == pytest.approx(4 * 5)
    assert "arrival date of 9 Jul 2026 on P11" in risk()[1]
    team.decide("P11", "receive")
    assert [each.other for each in team.desk().stock().overrides.named("arrival")] == ["ST-0001"]


def test_it_asks_which_order_if_several_fit_and_resets(team, tools):
    approved(team)
    with pytest.raises(UnclearError, match=r"(?s)Which order.*P11.*ST-0001"):
        tools.revise_arrival("20 July", supplier="Larkspur")

    tools.revise_arrival(order="p12", delay_days=7)
    assert promised(tools)["P12"] == "2026-07-07"
    tools.revise_arrival(reset=True)
    assert tools.list_settings().rows() == []


@pytest.mark.parametrize(
    "arguments",
    [
        {"order": "P12"},
        {"order": "P1", "period": "20 July"},
        {"order": "P99", "period": "20 July"},
        {"order": "P12", "period": "1 May 2026"},
        {"order": "P12", "delay_days": 1e9},
        {"order": "P12", "reset": True},
    ],
)
def test_a_senseless_arrival_changes_nothing(tools, arguments):
    with pytest.raises(UnclearError):
        tools.revise_arrival(**arguments)

    assert tools.list_settings().rows() == []


def test_an_order_names_the_buyer_the_address_the_date_and_the_terms(files, new_team, tmp_path):
    (files / "stores.csv").write_text('store,name,address\n11,Harbour,"2 Quai d\'Été, Port"\n')
    edit(files / "suppliers.csv", "country", "payment terms")
    edit(files / "suppliers.csv", "Ireland", "Net 60")
    team, required = new_team(business="Corner & Co", user="Sam"), date.today() + timedelta(30)
    id = approved(team, required_by=required.isoformat())

    message = opened(team.tools().order_email(id), tmp_path)

    body, page = message.get_body().get_content(), printable(team.desk(), team.order(id))
    for words in ("approved by Sam", "Été, Port", day(required), "Net 60", "120.00"):
        assert words in body
        assert words in page
    assert (message["To"], message["X-Unsent"]) == ("sales@larkspur.example", "1")
    assert message["Subject"] == "Purchase order ST-0001 from Corner & Co"
    assert "TEA-014,Morrow Green Tea 100g,60" in next(message.iter_attachments()).get_content()
    assert team.order(id).expected == required


def test_a_date_required_is_a_change_that_must_be_seen(team, tools):
    tools.draft_reorder(TEA)
    summary = tools.draft_reorder(TEA, required_by="tomorrow").approvals()[0].summary

    assert "At the usual lead time it would not come until" in summary
    with pytest.raises(OrderError, match="required by"):
        team.decide("ST-0001", "approve", revision=1)
    assert team.edit("ST-0001", {}, required_by="").required_by is None
    with pytest.raises(UnclearError, match="within a year"):
        tools.draft_reorder(TEA, required_by="1 May 2020")


def test_only_an_approved_purchase_becomes_an_email(team, tools):
    tools.draft_reorder(TEA)
    team.decide(tools.draft_transfer(TEA).approvals()[0].id, "approve")

    for id, why in [("ST-0001", "Approve it first"), ("ST-0002", "a transfer"), ("P1", "received")]:
        with pytest.raises(UnclearError, match=why):
            tools.order_email(id)


def test_an_email_with_no_number_is_of_the_order_approved_last(team, tools):
    first, second = (tools.draft_reorder(TEA, store, 12).approvals()[0].id for store in ("11", "12"))
    with pytest.raises(UnclearError, match="Approve it first"):
        tools.order_email()
    for id in (second, first):
        team.decide(id, "approve")

    assert tools.order_email(supplier="Larkspur").emails[0].name == f"{first}.eml"
    assert tools.order_email(store="12").emails[0].name == f"{second}.eml"
    with pytest.raises(UnclearError, match="No order from Tolland"):
        tools.order_email(supplier="Tolland")


def test_a_store_narrows_what_is_chased_or_revised(tools):
    (late,) = tools.list_orders(store="all", only_late=True).incoming

    assert tools.chase_email(store=late.store).emails
    assert not tools.chase_email(store="90").emails
    with pytest.raises(UnclearError, match="is still to come"):
        tools.revise_arrival(supplier="Tolland", delay_days=3, store="90")


def test_a_chaser_lists_only_late_lines_and_chat_shows_no_address(team, tools, tmp_path):
    message = opened(tools.chase_email(), tmp_path)
    reply = team.call(Step(name="chase_email"))

    assert (message["To"], message["Subject"]) == ("sales@tolland.example", "Overdue: order P12")
    assert "Pinder Glass Kettle: 20 still to come, due on 23 Jun 2026" in message.get_content()
    assert (reply.status, reply.guard_actions) == ("answered", [])
    assert "tolland.example" not in reply.model_dump_json()
    assert tools.chase_email("Larkspur").emails == []


def test_the_files_text_adds_no_header_and_names_no_other_folder(files, tools, tmp_path):
    edit(files / "suppliers.csv", "sales@tolland.example", "ring them")
    edit(files / "purchase_orders.csv", "P12,", '"../P12\nBcc: x@y.example",')
    id = tools.list_orders(only_late=True).incoming[0].po

    written = tools.order_email(id)

    assert "no email address for Tolland" in written.to_markdown()
    assert written.save(tmp_path)[0].parent == tmp_path
    assert not {"To", "Bcc"} & set(opened(written, tmp_path))


@pytest.mark.parametrize(
    ("store", "label", "sender"),
    [("Millbrook", "Millbrook", " from Millbrook"), ("101", "store 101", ""), (None, "the shop", "")],
)
def test_a_supplier_never_sees_the_default_user(new_team, tmp_path, store, label, sender):
    stock = pd.DataFrame([{"sku": "TEA-014", "on_hand": 1} | ({"store": store} if store else {})])
    team = new_team({"inventory": stock})
    id = approved(team, quantity=5)

    (path,) = team.tools().order_email(id).save(tmp_path / "new" / "mail")

    message = message_from_bytes(path.read_bytes(), policy=policy.default)
    everything = path.read_text() + printable(team.desk(), team.order(id))
    assert message["Subject"] == f"Purchase order ST-0001{sender}"
    assert "staff" not in everything
    assert "store Millbrook" not in everything
    assert team.desk().home.label == label


def test_a_list_of_late_orders_says_what_the_other_stores_have(tools):
    assert (
        "The other stores have 1 line overdue" in tools.list_orders(store="12", only_late=True).to_markdown()
    )
    for options in ({}, {"store": "all"}, {"store": "12", "supplier": "Larkspur"}):
        assert "other stores" not in tools.list_orders(only_late=True, **options).to_markdown()
