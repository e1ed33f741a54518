"""Larkspur's green tea is due at store 11: 60 units for 120.00. Its 500g coffee is due too, 14 for 70.00."""

from dataclasses import replace

import pytest

from tests.corner_shop import edit
from tools.errors import NotApproverError, OrderError, UnclearError
from tools.functions.ordering.terms import set_price_break

TEA = ["TEA-014"]


@pytest.fixture
def tools(team):
    return team.tools()


def held(team, id="ST-0001"):
    return {line.sku: line.quantity for line in team.order(id).lines}


def summary(tools, *skus, **options):
    return tools.draft_reorder(list(skus) or TEA, **options).approvals()[0].summary


def file_terms(files, minimum, free):
    edit(files / "suppliers.csv", "phone\n", "phone,min_order_value,free_freight\n")
    edit(files / "suppliers.csv", "0101\n", f"0101,{minimum},{free}\n")
    edit(files / "suppliers.csv", "0102\n", "0102,,\n")


def test_a_draft_says_how_far_it_is_from_each_term_and_a_setting_wins(files, tools):
    file_terms(files, 100, 250)
    assert "reaches the minimum order of 100.00, but is **130.00 short** of free freight" in summary(tools)

    said = tools.set_planning("free_freight", 120, supplier="Larkspur").to_markdown()

    assert "now **120.00**. It was 250.00 (from the files)" in said
    assert "and free freight at 120.00 (your setting)." in summary(tools)
    assert "| free-freight level | 120.00 | staff |" in tools.list_settings().to_markdown()
    tools.set_planning("min_order_value", 0, supplier="Larkspur")
    assert "minimum" not in summary(tools)
    tools.undo_setting(), tools.undo_setting()
    assert "130.00 short" in summary(tools)


@pytest.mark.parametrize("subject", [{}, {"skus": TEA}])
def test_an_order_value_belongs_to_a_supplier(tools, subject):
    with pytest.raises(UnclearError, match="Which supplier"):
        tools.set_planning("min_order_value", 200, **subject)


@pytest.mark.parametrize(("units", "is_a_break"), [(48, False), (60, True)])
def test_the_price_from_one_unit_is_not_called_a_break(files, tools, units, is_a_break):
    (files / "price_breaks.csv").write_text("sku,quantity,cost\nTEA-014,1,1.90\nTEA-014,60,1.80\n")

    (line,) = tools.draft_reorder(TEA, quantity=units).drafts[0][0].lines

    assert ("price break" in line.reason) == is_a_break


def test_a_line_is_costed_at_the_break_that_it_reaches(files, team, tools):
    (files / "price_breaks.csv").write_text("sku,quantity,cost\nTEA-014,120,1.50\nTEA-014,60,1.80\n")

    def cost(units):
        return tools.draft_reorder(TEA, quantity=units).drafts[0][0].cost

    assert {row["sku"]: row["cost"] for row in tools.buy_list().rows()}["TEA-014"] == 108
    assert [cost(units) for units in (48, 60, 108, 120)] == [96, 108, 194.4, 180]
    assert team.edit("ST-0001", {"TEA-014": 48}).cost == 96
    assert "12 more would reach 1.80 each from 60 units" in tools.order_terms().to_markdown()
    tools.set_price_break(TEA, 60, 1.7)
    assert cost(60) == 102
    assert "(your setting)" in team.order("ST-0001").lines[0].reason
    tools.set_price_break(TEA, 60, None)
    assert cost(60) == 108
    tools.set_price_break(TEA, 48, 1.9)
    tools.set_price_break(TEA, 60, 1.7)
    tools.set_price_break(TEA)
    assert (cost(48), cost(60)) == (96, 108)


def test_terms_say_when_no_draft_waits(tools):
    assert tools.order_terms("Larkspur").note.startswith("No draft from Larkspur")


def test_a_break_that_is_set_while_a_draft_waits_is_shown_before_approval(team, tools):
    summary(tools)
    tools.set_price_break(TEA, 48, 1.5)

    with pytest.raises(OrderError, match=r"unit cost 2.00 → 1.50"):
        team.decide("ST-0001", "approve")


@pytest.mark.parametrize(("quantity", "cost"), [(0, 1), (48, 0), (48, 18), (48, float("nan")), (48, None)])
def test_a_senseless_break_changes_nothing(tools, quantity, cost):
    with pytest.raises(UnclearError):
        tools.set_price_break(TEA, quantity, cost)

    assert tools.list_settings().rows() == []


def test_a_viewer_sets_no_break(desk):
    with pytest.raises(NotApproverError):
        set_price_break(replace(desk, is_approver=False), TEA, 48, 1.5)


def test_a_top_up_adds_what_was_offered_and_can_be_approved(files, team, tools):
    file_terms(files, 150, 180)
    summary(tools)

    offered = tools.order_terms("Larkspur").rows()
    assert held(team) == {"TEA-014": 60}
    tools.top_up_draft()

    # The coffee is due now, and 12 at 5.00 make up the 60.00.
    assert [(row["sku"], row["quantity"], row["cost"]) for row in offered] == [("COF-500", 12, 60)]
    assert held(team) == {"TEA-014": 60, "COF-500": 12}
    assert "is approved" in team.decide("ST-0001", "approve").answer


def test_a_top_up_can_stop_at_the_minimum_and_does_so_if_free_freight_is_too_far(files, team, tools):
    file_terms(files, 150, 90_000)
    summary(tools)

    with pytest.raises(UnclearError, match="does not reach free freight"):
        tools.top_up_draft(to="free_freight")
    assert held(team) == {"TEA-014": 60}
    tools.top_up_draft()

    assert held(team) == {"TEA-014": 60, "COF-500": 6}


def test_a_top_up_leaves_alone_what_a_person_decided_or_stopped(team, tools):
    tools.draft_due_reorders(supplier="Larkspur")
    team.edit("ST-0001", {"COF-500": 0, "TEA-014": 24})
    tools.top_up_draft(amount=57)
    assert held(team) == {"TEA-014": 24, "COF-1000": 1}

    team.decide("ST-0001", "reject")
    summary(tools, quantity=12)
    tools.stop_buying(["COF-500", "COF-1000"])
    with pytest.raises(UnclearError, match=r"would add 0\.00"):
        tools.top_up_draft(amount=57)


def test_a_top_up_buys_nothing_that_would_outlast_its_season(team, tools):
    summary(tools, quantity=12)
    tools.stop_buying(["COF-500"])
    tools.stop_buying(["COF-1000"], until="31 July")

    with pytest.raises(UnclearError, match=r"would add 0\.00"):
        tools.top_up_draft(amount=30)


def test_a_top_up_asks_which_draft_and_needs_a_goal(tools):
    with pytest.raises(UnclearError, match="No draft waits"):
        tools.top_up_draft()
    tools.draft_due_reorders()

    with pytest.raises(UnclearError, match="Which draft"):
        tools.top_up_draft(amount=5000)
    with pytest.raises(UnclearError, match="Give an amount"):
        tools.top_up_draft("Larkspur")


def test_an_agreements_term_is_quoted_and_not_used_until_it_is_confirmed(files, tools):
    sentence = "Freight is free on orders of 300.00 EUR or more."
    edit(files / "documents/larkspur-terms.md", "delivery.", f"delivery. {sentence}")

    proposed = tools.proposed_terms()

    assert [(x["supplier_id"], x["term"], x["value"]) for x in proposed.rows()] == [
        ("V1", "free_freight", 300)
    ]
    assert [each.quote for each in proposed.citations()] == [sentence]
    assert tools.proposed_terms("Tolland").rows() == []
    assert "freight" not in summary(tools)
    tools.set_planning("free_freight", 300, supplier="V1")
    assert tools.proposed_terms().rows() == []


def test_an_agreements_price_breaks_are_proposed(files, tools):
    text = "TEA-014 costs $1.80 each for 48 or more, and $1.60 from 96 units. KET-100 is $9 for 10 or more."
    edit(files / "documents/larkspur-terms.md", "delivery.", f"delivery. {text}")

    found = [(x["sku"], x["quantity"], x["value"]) for x in tools.proposed_terms().rows()]

    assert found == [("TEA-014", 48, 1.8), ("TEA-014", 96, 1.6)]
