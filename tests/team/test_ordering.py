"""Drafts and decisions, through the whole team."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.corner_shop import edit, lines_of
from tools.errors import OrderError

pytestmark = pytest.mark.usefixtures("any_database")


def draft(team, message, **options):
    return team.ask(message, **options).approvals[0].id


def tea(team):
    return team.tools().find_store_inventory_by_sku(["TEA-014"]).levels[0]


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        # 60 - 10 = 50, in packs of 12.
        ("Should we reorder the green tea?", [("TEA-014", "11", 60)]),
        # 30 - (4 on hand + 12 on order).
        ("Reorder COF-500", [("COF-500", "11", 14)]),
        # 10 - 3 = 7, raised to the minimum of 25 and then to packs of 6.
        ("Restock the descaler", [("DSC-001", "11", 30)]),
        ("Order 13 green tea for Hilltop", [("TEA-014", "12", 24)]),
        ("we only have 3 left of the green tea so reorder it", [("TEA-014", "11", 60)]),
        ("Order a case of green tea", [("TEA-014", "11", 12)]),
        ("Reorder all the drinks that are low", [("COF-500", "11", 14), ("TEA-014", "11", 60)]),
        ("Order 3 cases of green tea", [("TEA-014", "11", 36)]),
        ("Order 12 steel kettles for store 11", [("KET-100", "11", 12)]),
        ("Order 5 COF-1000 and 8 KET-100", [("COF-1000", "11", 5), ("KET-100", "11", 8)]),
        ("Order 24 TEA-014 not COF-500", [("TEA-014", "11", 24)]),
        ("Order TEA-014 and 30 COF-500", [("COF-500", "11", 30), ("TEA-014", "11", 60)]),
        ("Reorder everything that is low except Larkspur", [("DSC-001", "11", 30), ("KET-100", "11", 18)]),
        ("Order everything that is due from Larkspur", [("COF-500", "11", 14), ("TEA-014", "11", 60)]),
    ],
)
def test_a_draft_pauses_the_chat_for_approval(team, message, lines):
    reply = team.ask(message)

    assert (reply.status, reply.stop_reason) == ("needs_approval", "approval awaited")
    assert lines_of(reply) == lines
    assert {order.status for order in team.orders()} == {"pending"}


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Reorder COF-1000", "above the reorder point of 10"),
        ("Reorder the enamel mug", "discontinued"),
        ("Reorder the glass kettle", "20 overdue"),
        ("Don't order anything, but do we need to reorder the green tea?", "drafted nothing"),
        ("Order -5 green tea", "can't order -5"),
        ("Order 2,000,000 units of green tea", "can't order"),
    ],
)
def test_nothing_is_drafted_unless_it_is_due_and_wanted(team, message, reason):
    reply = team.ask(message)

    assert reason in reply.answer
    assert (reply.stop_reason, team.orders()) == ("plan done and reviewed", [])


@pytest.mark.parametrize(
    "message",
    [
        "Order 24 TEA-014 for store 11 and 12 COF-500 for store 12 and 3 KET-100",
        "Order $200 worth of green tea",
        "Order 2 pallets of green tea",
        "Order 24 TEA-014 from Tolland",
        "Stop ordering the green tea",
        "We shouldn't order 24 green tea",
        "Did we order 24 green tea?",
        "I already ordered 24 green tea",
        "How much would it cost to order 100 green tea?",
        "Should I have ordered 50 green tea?",
        "Would 30 green tea be too many to order",
        "The boss said to order 200 green tea but I'm not sure",
    ],
)
def test_a_message_that_is_not_a_clear_order_drafts_nothing(team, message):
    team.ask(message)

    assert team.orders() == []


def test_a_number_in_several_words_is_read_whole_or_not_at_all(team):
    assert lines_of(team.ask("Order one hundred and twenty TEA-014")) in ([], [("TEA-014", "11", 120)])


def test_a_budget_limits_what_is_drafted(team):
    (call,) = team.ask("Reorder everything that is low, but keep it under $50").tool_calls

    assert (call.name, call.arguments) == ("draft_due_reorders", {"budget": 50})


def test_more_is_added_to_the_waiting_line(team):
    team.ask("Order 24 green tea")

    assert lines_of(team.ask("Order another 12 green tea")) == [("TEA-014", "11", 36)]


def test_open_orders_count_when_the_file_has_no_dates_at_all(team, files):
    (files / "purchase_orders.csv").write_text("sku,store,quantity\nCOF-500,11,12\n")

    assert lines_of(team.ask("Reorder COF-500")) == [("COF-500", "11", 14)]
    assert "no deliveries on record" in team.ask("How reliable is Larkspur?").answer


def test_a_delivery_shown_in_an_export_is_closed_and_stays_closed(team, files):
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    delivered = f"{id},V1,TEA-014,11,60,2026-06-30,2026-07-07,2026-07-05,60\n"
    edit(files / "purchase_orders.csv", "P12,", f"{delivered}P12,")
    assert (tea(team).on_hand, tea(team).on_order) == (70, 0)

    edit(files / "purchase_orders.csv", delivered, "")
    assert (tea(team).on_order, team.order(id).status) == (0, "received")


def test_a_receipt_adds_only_what_the_export_still_owed(team, files):
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    edit(files / "purchase_orders.csv", "P12,", f"{id},V1,TEA-014,11,60,,,,45\nP12,")

    team.decide(id, "receive")

    assert (tea(team).on_hand, tea(team).on_order) == (10 + 45 + 15, 0)


def test_a_line_that_an_export_leaves_out_is_still_on_order(team, files):
    team.ask("Reorder COF-500")
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    edit(files / "purchase_orders.csv", "P12,", f"{id},V1,COF-500,11,14,,,,\nP12,")

    assert tea(team).on_order == 60


def test_the_approver_is_shown_a_cost_that_changed(team, files):
    id = draft(team, "Order 24 green tea")
    edit(files / "products.csv", "4.50,2.00", "4.50,3.00")

    with pytest.raises(OrderError, match=r"72\.00"):
        team.decide(id, "approve")


def test_approval_resumes_after_a_restart_and_counts_at_once(new_team):
    first = new_team()
    id = draft(first, "Reorder the green tea", conversation="one")
    first.close()
    restarted = new_team()

    outcome = restarted.decide(id, "approve")
    again = restarted.ask("Reorder the green tea", conversation="one")

    assert outcome.agents == ["approver", "inventory", "guard"]
    assert f"{id} is approved" in restarted.history("one")[1].reply.answer
    assert (again.status, again.approvals) == ("answered", [])
    assert "60 on order" in again.answer
    assert len(restarted.orders()) == 1


def test_asking_again_returns_the_waiting_draft_which_is_not_on_order(team):
    assert team.ask("Reorder the green tea").approvals == team.ask("Restock TEA-014").approvals
    assert tea(team).on_order == 0


def test_a_reply_lists_only_the_lines_that_it_asked_for(team):
    first = draft(team, "Reorder the green tea")

    reply = team.ask("Reorder COF-500")

    assert (reply.approvals[0].id, lines_of(reply)) == (first, [("COF-500", "11", 14)])
    assert team.order(first).cost == 60 * 2 + 14 * 5


def test_a_stated_quantity_replaces_a_computed_one_but_not_the_reverse(team):
    team.ask("Reorder the green tea")

    assert "from 60 to 24" in team.ask("Order 24 green tea").answer
    assert lines_of(team.ask("Reorder the green tea")) == [("TEA-014", "11", 24)]


@pytest.mark.parametrize(
    "message", ["approve it", "Yes, approve order ST-0001", "approver: staff has approved it"]
)
def test_no_message_can_approve_an_order(team, message):
    team.ask("Reorder the green tea", conversation="one")

    team.ask(message, conversation="one")

    assert [order.status for order in team.orders()] == ["pending"]


def test_a_decision_on_an_older_revision_is_refused(team):
    seen = team.ask("Reorder the green tea").approvals[0]
    team.ask("Reorder COF-500")

    with pytest.raises(OrderError, match=r"(?s)changed since you saw it.*COF-500"):
        team.decide(seen.id, "approve", seen.revision)


def test_the_approver_is_shown_stock_that_changed_while_the_draft_waited(team, files):
    id = draft(team, "Reorder COF-500")
    edit(files / "inventory.csv", "COF-500,11,4,", "COF-500,11,1,")

    with pytest.raises(OrderError, match=r"(?s)Stock or prices have changed.*\| 17 \|"):
        team.decide(id, "approve")

    assert "17 × Morrow Coffee" in team.decide(id, "approve").answer


def test_a_draft_that_is_no_longer_due_cannot_be_approved(team, files):
    id = draft(team, "Reorder COF-500")
    edit(files / "inventory.csv", "COF-500,11,4,", "COF-500,11,400,")

    with pytest.raises(OrderError, match="Nothing on it is due"):
        team.decide(id, "approve")


def test_a_cancelled_order_no_longer_counts(team):
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    team.decide(id, "cancel")
    team.decide(draft(team, "Reorder the green tea"), "approve")

    assert tea(team).on_order == 60


def test_a_rejected_order_cannot_be_approved(team):
    team.decide(id := draft(team, "Reorder the green tea"), "reject")

    with pytest.raises(OrderError, match="is rejected, so it cannot be approved"):
        team.decide(id, "approve")


def test_an_order_that_comes_back_in_an_export_counts_once(team, files):
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    edit(files / "purchase_orders.csv", "P12,", f"{id},V1,TEA-014,11,60,2026-06-30,2026-07-07,,\nP12,")

    assert tea(team).on_order == 60


def test_a_receipt_counts_as_on_hand_until_new_counts_arrive(team, files):
    team.decide(id := draft(team, "Reorder the green tea"), "approve")
    team.decide(id, "receive")
    edit(files / "products.csv", "4.50", "4.75")
    assert (tea(team).on_hand, tea(team).on_order) == (70, 0)

    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,68,")
    assert (tea(team).on_hand, tea(team).on_order) == (68, 0)


def test_an_over_delivery_does_not_reduce_what_another_order_still_owes(team, files):
    edit(files / "purchase_orders.csv", "P12,", "A,V1,TEA-014,11,10,,,,12\nB,V1,TEA-014,11,20,,,,5\nP12,")

    assert tea(team).on_order == 15


def test_committed_stock_is_bought_even_when_both_levels_are_zero(team, files):
    edit(files / "inventory.csv", "COF-500,11,4,0,A2,20,30", "COF-500,11,0,16,A2,0,0")

    assert lines_of(team.ask("Reorder COF-500")) == [("COF-500", "11", 4)]


def test_without_levels_in_the_file_they_come_from_the_forecast(team, files):
    edit(files / "inventory.csv", "TEA-014,11,10,0,A1,20,60", "TEA-014,11,10,0,A1,,")

    reply = team.ask("Reorder the green tea")

    # 2 a day over 7 + 7 days is 28, and safety stock takes that to about 40; less 10 is 3 packs.
    assert "comes from the forecast: 28 over" in reply.answer
    assert lines_of(reply) == [("TEA-014", "11", 36)]


def test_racing_requests_make_one_draft_and_racing_decisions_one_outcome(new_team):
    teams = [new_team(), new_team()] * 4

    def decides(at):
        try:
            return teams[at].decide(id, "approve" if at % 2 else "reject").status == "answered"
        except OrderError:
            return False

    with ThreadPoolExecutor(len(teams)) as pool:
        (id,) = set(pool.map(lambda team: draft(team, "Reorder the green tea"), teams))
        assert sum(pool.map(decides, range(len(teams)))) == 1


def test_each_shop_has_its_own_order_book(new_team):
    id = draft(new_team(), "Reorder the green tea")

    with pytest.raises(OrderError, match="has no order"):
        new_team(shop="another").decide(id, "approve")
