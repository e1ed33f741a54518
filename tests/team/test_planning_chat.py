"""A planner's week in plain words, with no language model."""

from functools import partial

import pytest

from tests.corner_shop import lines_of


@pytest.fixture
def say(team):
    return partial(team.ask, conversation="one")


@pytest.mark.parametrize(
    ("message", "tool", "arguments"),
    [
        ("What needs attention today?", "needs_attention", {}),
        ("What is going to run out at Hilltop?", "stockout_risk", {"store": "12"}),
        (
            "Which deliveries from Tolland are late?",
            "list_orders",
            {"supplier": "V2", "only_late": True},
        ),
        ("Show the buy list for a budget of $200", "buy_list", {"budget": 200}),
        ("What if sales drop 15%?", "what_if", {"sales_change": -15}),
        ("What if Larkspur slips two weeks?", "what_if", {"supplier": "V1", "delay_days": 14}),
        ("Do we have dead stock?", "find_excess_stock", {"only_dead": True}),
        ("Can Hilltop spare any COF-500?", "suggest_transfers", {"skus": ["COF-500"], "sender": "12"}),
        ("Set the lead time for Tolland to 4 weeks", "set_planning", {"setting": "lead_days", "value": 28}),
        (
            "Which category brings in the most revenue?",
            "query",
            {"measures": ["revenue"], "by": ["category"]},
        ),
        ("How many green tea do we sell a week on average?", "query", {"average_per": "week"}),
        ("Show sales by month", "query", {"by": ["month"]}),
        ("What is our stock worth?", "query", {"measures": ["stock_value"]}),
        ("Which ABC class is the green tea?", "abc_classes", {"skus": ["TEA-014"]}),
        ("Any alternative to the glass kettle?", "find_substitutes", {"skus": ["KET-200"]}),
        ("Show me kettles over $40", "find_product_details_by_description", {"min_price": 40}),
        (
            "forcast green tea nxt 2 weeks",
            "forecast_demand",
            {"skus": ["TEA-014"], "horizon": "nxt 2 weeks"},
        ),
        ("how many morrow gren tea in stok", "find_store_inventory_by_sku", {"skus": ["TEA-014"]}),
    ],
)
def test_a_planners_question_reaches_its_tool(team, message, tool, arguments):
    reply = team.ask(message)

    call = reply.tool_calls[0]
    assert (reply.status, call.name) == ("answered", tool)
    assert arguments.items() <= call.arguments.items()


@pytest.mark.parametrize(
    ("message", "sender", "line"),
    [
        ("Transfer 20 green tea from the warehouse to Hilltop", "90", ("TEA-014", "12", 20)),
        ("Send 5 COF-500 from Hilltop to here", "12", ("COF-500", "11", 5)),
        ("Move 2 cases of green tea to Harbour from store 12", "12", ("TEA-014", "11", 24)),
    ],
)
def test_a_transfer_goes_the_way_that_was_said(team, message, sender, line):
    assert lines_of(team.ask(message)) == [line]
    assert team.orders()[0].sender == sender


def test_drafting_a_shown_list_keeps_its_supplier_and_budget(say):
    say("Show the buy list for Larkspur with a budget of $130")

    assert len(lines_of(say("Draft all of that"))) == 1


def test_why_explains_the_line_with_that_quantity(say):
    say("Show the buy list")

    answer = say("Why 60?").answer

    assert "Reaching 60 takes 50" in answer
    assert "Kettle" not in answer


def test_show_all_gives_the_rest_of_a_shortened_list(team, say):
    (first,), (every,) = (team.frames(say(message)) for message in ("Top 2 sellers", "show all"))

    assert len(first) == 2 < len(every)


def test_a_correction_takes_back_the_line_that_was_drafted_by_mistake(team, say):
    say("Order 24 green tea")

    reply = say("Sorry, that was for Hilltop")

    assert lines_of(reply) == [("TEA-014", "12", 24)]
    assert [order.store for order in team.orders("pending")] == ["12"]


def test_a_line_is_dropped_from_a_draft(team, say):
    say("Order everything that is due from Larkspur")

    say("Take the green tea off the draft")

    assert [line.sku for line in team.orders()[0].lines] == ["COF-500"]


def test_asking_about_a_setting_does_not_change_it(team):
    team.ask("Is the lead time for Tolland 30 days?")

    assert team.desk().stock().policy.settings == []


def test_a_period_keeps_the_unit_that_was_just_used(say):
    say("How many green tea did we sell in the last 30 days?")

    assert "14 units" in say("and the last 7?").answer


def test_the_whole_table_behind_an_answer_is_a_frame(team):
    (frame,) = team.frames(team.ask("Show the buy list"))

    assert frame.set_index("sku")["quantity"].to_dict() == {
        "KET-100": 18,
        "TEA-014": 60,
        "COF-500": 14,
        "DSC-001": 30,
    }


def test_one_specialist_can_be_asked_for(team):
    assert team.ask("How much is the green tea?", agent="product").status == "answered"
    assert "for the product specialist" in team.ask("How much is the green tea?", agent="demand").answer


@pytest.mark.parametrize("before", ["What would I buy with $200?", "How many green tea do we have?"])
def test_a_bare_number_after_a_question_orders_nothing(team, say, before):
    say(before)

    say("make it 500")

    assert team.orders() == []


def test_a_setting_that_is_only_mused_on_waits_for_a_yes(team, say):
    say("What if we set Tolland's lead time to 40 days")
    assert team.desk().stock().policy.settings == []

    say("yes")

    assert "your setting: a lead time of 40 days" in say("How reliable is Tolland?").answer


def test_open_orders_can_be_narrowed_to_a_period(team):
    reply = team.ask("Which purchase orders are open for next week?")

    assert (reply.tool_calls[0].arguments["period"], reply.warnings) == ("next week", [])


def test_a_word_changes_how_the_last_list_is_ranked(say):
    say("What are our top sellers?")

    assert say("by revenue").tool_calls[0].arguments["measures"][0] == "revenue"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("How many of the coffee beans do we have, the kilo bag?", "40 on hand"),
        ("Give me the stock of COF-500, together with its forecast for 10 days", "about 50 units"),
        ("How many green tea are in the shop number 65?", "No store is called “65”"),
        (
            "My sister came by and knocked the green tea off the shelf again. How many do we have?",
            "10 on hand",
        ),
    ],
)
def test_no_part_of_a_wordy_message_is_lost(team, message, expected):
    assert expected in team.ask(message).answer
