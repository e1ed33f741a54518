"""Nobody approves, receives or overwrites what they have not seen, and an order shows what is true."""

from dataclasses import replace

import pytest

from tests.hardware_shop import drafted, held, ordered, upload
from tools.errors import OrderError, UnclearError
from tools.functions.ordering.drafting import draft_due_reorders, draft_reorder, drop_from_draft
from tools.orders.exports import printable
from tools.orders.worklists import on_order
from ui.cli import main


def units(order):
    return {line.sku: line.quantity for line in order.lines}


def test_with_no_revision_someone_elses_change_is_shown_first(hardware, new_team, capsys):
    id = drafted(hardware, quantity=5)
    new_team(None).edit(id, {"HAM": 5000})

    assert main(["orders", "approve", id]) == 1
    assert "--revision 2" in capsys.readouterr().err
    with pytest.raises(OrderError, match="HAM changed from 5 to 5,000, by staff"):
        hardware.decide(id, "approve")

    assert "is approved" in hardware.decide(id, "approve").answer


def test_a_line_whose_supplier_changed_moves_to_the_new_ones_draft(hardware):
    id = drafted(hardware, quantity=5)
    upload(hardware, products="sku,name,supplier\nHAM,Claw Hammer,V2\n")

    with pytest.raises(OrderError, match="now comes from V2"):
        hardware.decide(id, "approve")

    assert [(order.supplier_id, units(order)) for order in hardware.orders("pending")] == [("V2", {"HAM": 5})]


def test_a_product_that_was_discontinued_is_shown_first(hardware):
    id = drafted(hardware, quantity=5)
    upload(hardware, products="sku,name,status\nHAM,Claw Hammer,discontinued\n")

    with pytest.raises(OrderError, match="now discontinued"):
        hardware.decide(id, "approve")

    assert "is approved" in hardware.decide(id, "approve").answer


def test_a_viewer_cannot_undo_an_approvers_edits(team):
    id, viewer = drafted(team, "TEA-014", "COF-500"), replace(team.desk(), user="bob", is_approver=False)
    team.edit(id, {"TEA-014": 24, "COF-500": 0})

    with pytest.raises(OrderError, match="only an approver"):
        drop_from_draft(viewer, ["TEA-014"])
    for sku in ("TEA-014", "COF-500"):
        with pytest.raises(OrderError, match="only an approver"):
            draft_reorder(viewer, [sku], quantity=400)
    draft_due_reorders(viewer)

    assert units(team.order(id)) == {"TEA-014": 24}


def test_a_stated_quantity_names_the_order_that_is_already_approved(hardware):
    id = ordered(hardware, quantity=12)

    assert f"on top of {id}" in hardware.tools().draft_reorder(["HAM"], quantity=24).to_markdown()


def test_a_receipt_whose_reply_was_lost_is_reported_and_the_history_says_who_did_what(hardware):
    hardware.edit(id := drafted(hardware), {"HAM": 24})
    hardware.decide(id, "approve")
    hardware.decide(id, "receive", 2, "ann", quantities={"HAM": 1})

    with pytest.raises(OrderError, match="HAM received, 1, by ann"):
        hardware.decide(id, "receive", 2, quantities={"HAM": 1})

    changes = [event.changes and event.changes["HAM"] for event in hardware.events(id)]
    assert changes == ["added, 25", "changed from 25 to 24", None, "received, 1"]


def test_an_odd_delivery_needs_a_reason_and_never_passes_twice_the_order(hardware):
    drafted(hardware, "SAW", quantity=1)
    id = ordered(hardware, quantity=336)

    for odd in (672, 2.5):
        with pytest.raises(OrderError, match="with a reason"):
            hardware.decide(id, "receive", quantities={"HAM": odd})
    hardware.decide(id, "receive", reason="Sent twice", quantities={"HAM": 672})
    with pytest.raises(OrderError, match="cannot be right"):
        hardware.decide(id, "receive", reason="Again", quantities={"HAM": 672})

    assert held(hardware) == (677, 0)


def test_all_transfers_are_drafted_and_approved_as_they_were_listed(hardware):
    upload(hardware, stock="sku,store,on_hand,min,max\nHAM,A,0,1,10\nHAM,C,0,1,9\nHAM,B,42,10,30\n")

    drafts = hardware.tools().draft_transfer(store="all").approvals()
    for draft in reversed(drafts):
        hardware.decide(draft.id, "approve")

    assert [order.lines[0].quantity for order in hardware.orders("approved")] == [10, 2]


def test_a_budget_counts_every_line_that_waits(hardware):
    upload(hardware, products="sku,name,cost,supplier\nAXE,Axe,400,V2\nAWL,Awl,,V2\n")
    drafted(hardware, "AXE", "AWL", quantity=1)

    with pytest.raises(UnclearError, match=r"600\.00"):
        hardware.tools().draft_due_reorders(budget=500)
    with pytest.raises(UnclearError, match="A budget cannot"):
        hardware.tools().buy_list(budget=float("9" * 400))


def test_a_lead_time_that_the_files_levels_override_says_so(hardware):
    assert "file's levels win" in hardware.tools().set_planning("lead_days", 90, supplier="V1").to_markdown()


def test_a_printed_order_shows_small_unit_costs_in_full(hardware):
    upload(hardware, products="sku,name,cost\nHAM,Claw Hammer,0.004\nSAW,Hand Saw,0.035\n")

    page = printable(hardware.desk(), hardware.order(drafted(hardware, "HAM", "SAW", quantity=1000)))

    assert all(text in page for text in ("0.004<td>4.00", "0.035<td>35.00", "39.00"))


def test_orders_in_the_files_are_shown_as_they_are(hardware):
    lines = "P1,HAM,A,4,\nP1,HAM,B,6,\nP2,HAM,A,2.5,\nP2,SAW,A,3,2026-11-29\n"
    upload(hardware, purchases=f"po,sku,store,quantity,received\n{lines}")
    both, before = on_order(hardware.desk(), "all")

    hardware.decide("P2", "receive", quantities={"HAM": 1})

    assert (both.store, units(before)) == ("", {"HAM": 2.5, "SAW": 3})
    assert (units(hardware.order("P2")), hardware.order("P2").cost) == (units(before), before.cost)
    assert "4 for store A and 6 for store B" in hardware.tools().show_order("p1").to_markdown()


def test_escape_codes_do_not_reach_the_terminal(hardware, capsys):
    upload(hardware, products="sku,name\nHAM,Claw\x1b[2J Hammer\n")
    hardware.decide(id := drafted(hardware), "reject", reason="\x1b]0;title\x07")

    main(["orders", "show", id])

    assert ("Claw" in (shown := capsys.readouterr().out), "\x1b" in shown) == (True, False)


def test_a_quantity_that_could_be_one_or_a_thousand_drafts_nothing(team):
    assert (team.ask("Order 1.000 TEA-014").status, team.orders()) == ("unclear", [])
