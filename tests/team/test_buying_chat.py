"""What a buyer knows and plans, in plain words, with no language model."""

from functools import partial

import pytest

from tests.corner_shop import lines_of
from tools.functions.settings.terms import set_planning


@pytest.fixture
def say(team):
    return partial(team.ask, conversation="one")


def kept(team):
    return team.tools().list_settings().rows()


@pytest.mark.parametrize(
    ("message", "tool", "arguments"),
    [
        ("How many green tea do I need to last until the end of August?", "check_reorder", {}),
        ("Show the buy list for six weeks of cover", "buy_list", {"cover_days": 42}),
        ("Give me a purchase plan for the next 3 months", "purchase_plan", {"horizon": "next 3 months"}),
        ("Are my reorder levels right for Drinks?", "audit_levels", {"group": "Drinks"}),
        ("What if I put the green tea at 10% off in August?", "what_if", {"price_change": -10}),
        ("Chase Tolland for the late order", "chase_email", {"supplier": "V2"}),
    ],
)
def test_a_question_about_what_is_coming_changes_nothing(team, message, tool, arguments):
    reply = team.ask(message)

    (call,) = reply.tool_calls
    assert (reply.status, call.name, kept(team), team.orders()) == ("answered", tool, [], [])
    assert arguments.items() <= call.arguments.items()


@pytest.mark.parametrize(
    ("message", "tool", "arguments"),
    [
        (
            "Green tea is on offer at 20% off in August, expect 50% more",
            "set_promotion",
            {"skus": ["TEA-014"], "discount": 20, "uplift": 50, "horizon": "august"},
        ),
        ("KET-200 will sell like TEA-014", "forecast_like", {"skus": ["KET-200"], "like": "TEA-014"}),
        ("COF-1000 replaces COF-500", "set_successor", {"skus": ["COF-1000"], "replaces": "COF-500"}),
        ("Stop buying the steel kettle after September", "stop_buying", {"until": "september"}),
        ("Tolland is closed from 1 to 15 August", "set_closure", {"supplier": "V2"}),
        ("Order P12 is now due on 20 July", "revise_arrival", {"order": "P12"}),
        ("Set the buying budget for August to $900", "set_budget", {"amount": 900, "horizon": "august"}),
        ("Go by the forecast's levels for Larkspur", "adopt_forecast_levels", {"supplier": "V1"}),
        ("COF-500 costs $4.50 from 50 units up", "set_price_break", {"quantity": 50, "cost": 4.5}),
        ("Larkspur gives free freight from $400", "set_planning", {"setting": "free_freight", "value": 400}),
    ],
)
def test_what_a_buyer_knows_is_kept_and_can_be_undone(team, say, message, tool, arguments):
    reply = say(message)

    (call,) = reply.tool_calls
    assert (reply.status, call.name) == ("answered", tool)
    assert arguments.items() <= call.arguments.items()
    assert kept(team)
    say("Undo that")
    assert kept(team) == []


@pytest.mark.parametrize(
    "message",
    [
        "Is Tolland closed in August?",
        "If we put the green tea on offer, tell me",
        "Put the green tea up by 10% in August",
        "COF-500 has a price break",
    ],
)
def test_a_question_or_half_an_instruction_keeps_nothing(team, message):
    team.ask(message)

    assert kept(team) == []


def test_an_order_can_cover_some_weeks_and_be_wanted_by_a_day(team):
    reply = team.ask("Order 10 weeks of cover for COF-1000, for delivery on 20 July")

    ((sku, _, quantity),) = lines_of(reply)
    assert (sku, quantity >= 70 - 40, f"{team.orders()[0].required_by:%d %b}") == ("COF-1000", True, "20 Jul")


def test_a_draft_is_topped_up_only_when_that_is_asked_for(team, say):
    team.tools().set_planning("free_freight", 100, supplier="V1")
    say("Order 12 green tea")

    say("How far is that draft from free freight?")
    assert team.orders()[0].cost == 24
    say("Top it up to get free freight")
    assert team.orders()[0].cost >= 100


def test_short_stock_is_shared_out(team):
    reply = team.ask("Share 60 green tea from the warehouse between the shops")

    assert sum(quantity for *_, quantity in lines_of(reply)) == 60
    assert {order.sender for order in team.orders()} == {"90"}


def test_an_approved_order_becomes_an_email(team, say):
    team.decide(say("Order 12 green tea").approvals[0].id, "approve")

    reply = say("Write the Larkspur order as an email")

    assert (reply.status, reply.tool_calls[0].name) == ("answered", "order_email")


TWO_SETTINGS = "Set Tolland's lead time to 10 days and stop buying COF-500"


def test_undo_takes_back_all_that_one_message_set_and_no_more(any_database, team, say):
    say("Set the reorder point for TEA-014 to 30")
    earlier = kept(team)
    say(TWO_SETTINGS)
    assert len(kept(team)) == 3

    say("Undo that")

    assert kept(team) == earlier


def test_a_message_is_undone_whole_or_not_at_all(any_database, team, say):
    say(TWO_SETTINGS)
    set_planning(team.desk(user="ann"), "lead_days", 20, supplier="V2")
    before = kept(team)

    assert (say("Undo that").status, kept(team)) == ("unclear", before)
    assert team.tools().check_reorder(["COF-500"]).advice[0].quantity == 0


@pytest.mark.parametrize("joint", [". Stop buying", " and"])
def test_a_correction_of_one_setting_keeps_the_others_of_its_message(team, say, joint):
    say(f"Stop buying TEA-014{joint} COF-500")

    say("no, I meant COF-1000, not COF-500")

    assert [row["subject"] for row in kept(team)] == ["COF-1000", "TEA-014"]


def test_correcting_a_message_that_was_declined_undoes_no_earlier_one(team, say):
    say("Stop buying COF-500")
    assert say("Set the reorder point for TEA-014 to $30").status == "unclear"

    say("sorry, that was for 12")
    say("yes")

    assert [row["name"] for row in kept(team)] == ["stop_buying"]


def test_levels_that_contradict_are_both_refused(team, say, tagged):
    levels = "<set>[name green tea] [setting:reorder_point min] [qty 90], [setting:order_up_to max] [qty 70]"

    assert (say(tagged(levels)).status, kept(team)) == ("unclear", [])


def test_an_audit_keeps_its_verdict_until_another_is_named(say):
    messages = [
        "Which reorder levels are too high?",
        "and too low?",
        "only Drinks",
        "and the ones not selling",
    ]

    assert [say(message).tool_calls[0].arguments for message in messages] == [
        {"verdict": "too high"},
        {"verdict": "too low"},
        {"verdict": "too low", "group": "Drinks"},
        {"verdict": "not selling", "group": "Drinks"},
    ]
