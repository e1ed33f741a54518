"""Messages to the demo shop that invite an answer to a similar question, through the real tagger."""

import re

import pytest

from team import Team
from tests.corner_shop import lines_of
from tools.review.pins import pins


@pytest.fixture(scope="module")
def _demo(tmp_path_factory):
    with Team(home=tmp_path_factory.mktemp("demo"), model="none") as team:
        yield team


@pytest.fixture
def demo(_demo, request):
    """Each test has its own order book."""
    return _demo.for_visitor(request.node.name)


@pytest.fixture
def say(demo):
    def say(*messages):
        return [demo.ask(message, "101", "one") for message in messages][-1]

    return say


def calls(reply):
    return [call.name for call in reply.tool_calls]


def query_of(reply):
    assert (reply.status, calls(reply)) == ("answered", ["query"]), reply.answer
    return reply.tool_calls[0].arguments


def tests_of(query):
    return {(each["field"], each.get("op", "in"), str(each["value"])) for each in query.get("where", [])}


tests_of.__test__ = False


def drafts(team):
    return sorted((x.sku, order.store, x.quantity) for order in team.orders("pending") for x in order.lines)


def test_money_never_fills_a_count(say, demo):
    reply = say("Set the minimum order for HAM-20 to $200")

    assert (reply.status, calls(reply), demo.desk().stock().policy.settings) == ("unclear", [], [])


@pytest.mark.parametrize(
    "message",
    [
        "What is the stock and price of the toilet plunger?",
        "price and stock for the toilet plunger",
        "How much is the toilet plunger and how many have we got?",
        "toilet plunger: qty on hand, price",
    ],
)
def test_every_fact_that_is_asked_for_is_given(say, message):
    assert set(calls(say(message))) == {"find_product_by_sku", "find_store_inventory_by_sku"}


def test_what_is_left_out_is_left_out(say):
    query = query_of(say("Revenue by category without paint last month"))

    assert (query["by"], tests_of(query)) == (["category"], {("category", "not in", "['Paint']")})


def test_words_that_cannot_be_applied_are_named(say):
    reply = say("Total revenue last month ignoring returns")

    assert (reply.status, calls(reply), "returns" in reply.answer) == ("unclear", [], True)


@pytest.mark.parametrize(
    ("message", "condition"),
    [
        ("Best sellers last month that are out of stock", ("on_hand", "<=", "0.0")),
        ("Which products have not sold in 60 days?", ("units", "<=", "0.0")),
        ("Which items have less than 2 weeks of cover?", ("cover", "<", "14.0")),
    ],
)
def test_a_condition_is_kept(say, message, condition):
    assert condition in tests_of(query_of(say(message)))


def test_the_top_of_each_group(say):
    query = query_of(say("Top 3 in each category"))

    assert (query["by"], query["per_group"], query["limit"]) == (["category", "product"], "category", 3)


def test_a_list_of_orders_or_of_what_to_buy_takes_its_condition(say):
    arriving, buying = say("What's arriving next week?"), say("Show the buy list for A items only")

    assert arriving.tool_calls[0].arguments["period"] == "next week"
    assert (calls(buying), tests_of(buying.tool_calls[0].arguments)) == (
        ["buy_list"],
        {("abc", "in", "['A']")},
    )


def test_open_orders_are_not_the_years_spend(say):
    query = query_of(say("What's the total value of open orders by supplier?"))

    assert (query["measures"], query["by"]) == (["open_value"], ["supplier"])


def test_down_the_most_is_the_largest_fall(say):
    query = query_of(say("Which products are down the most on last year?"))

    assert (query["sort"], query["sort_on"], query["compare_to"]) == ("asc", "change", "year")


@pytest.mark.parametrize("message", ["Override the forecast for ICE-20 to 300", "Discontinue FAN-TWR"])
def test_an_instruction_is_never_answered_as_a_lookup(say, demo, message):
    reply = say(message)

    assert all(demo.roster.tools[name].writes for name in calls(reply))
    assert calls(reply) or "nothing has changed" in reply.answer


@pytest.mark.parametrize(
    "message", ["how many toilet plungers do we have at narnia", "What does Home Depot charge for HAM-20?"]
)
def test_another_place_is_not_taken_for_this_store(say, message):
    assert say(message).status in ("unclear", "refused")


def test_thanks_is_no_supplier(say):
    reply = say("Compare DRL-12V and DRL-18V", "Good, thanks. Who supplies those?")

    assert [call.arguments for call in reply.tool_calls] == [{"skus": ["DRL-12V", "DRL-18V"]}]


def test_a_follow_up_keeps_the_measure(say):
    query = query_of(say("What's my total stock value?", "split by store"))

    assert (query["measures"], query["by"]) == (["stock_value"], ["store"])


def test_the_total_cost_after_a_buy_list_is_that_lists(say):
    assert calls(say("Show the buy list", "what's the total cost?")) == ["buy_list"]


def test_ambiguous_names_are_asked_about_in_turn_and_the_order_is_kept(say, demo):
    first = say("Order 12 hammers and 4 drills")
    second = say("HAM-20")
    assert (first.status, second.status, drafts(demo)) == ("unclear", "unclear", [])

    assert lines_of(say("the 12V one")) == [("DRL-12V", "101", 4), ("HAM-20", "101", 12)]


def test_a_quantity_is_not_taken_for_a_size(say, demo):
    say("Order 6 PLG-WC and 20 ice melt for 105")
    if not drafts(demo):
        say("ICE-20")

    assert [(sku, store) for sku, store, _ in drafts(demo)] == [("ICE-20", "105"), ("PLG-WC", "105")]


@pytest.mark.parametrize(
    ("addition", "line"),
    [
        ("sorry, and for 102 as well", ("BAG-13", "102", 24)),
        ("sorry, also 12 CLN-MLD", ("CLN-MLD", "101", 12)),
    ],
)
def test_an_addition_removes_nothing(say, demo, addition, line):
    say("Order 24 BAG-13", addition)

    assert drafts(demo) == sorted([("BAG-13", "101", 24), line])


def test_a_correction_changes_only_what_it_corrects(say, demo):
    say("Order 30 PLG-WC", "another 12", "sorry, that was for 102")

    assert drafts(demo) == [("PLG-WC", "101", 30), ("PLG-WC", "102", 12)]


def test_a_change_of_mind_after_approval_names_what_is_already_on_order(say, demo):
    (draft,) = say("Order 12 PLG-WC").approvals
    demo.decide(draft.id, "approve", draft.revision)

    assert draft.id in say("actually make it 24").answer


def test_the_dearer_one_is_still_known_after_the_cheaper_one(say):
    reply = say("Compare DRL-12V and DRL-18V", "the cheaper one?", "order 4 of the dearer one")

    assert lines_of(reply) == [("DRL-18V", "101", 4)]


def test_a_guide_to_something_else_is_no_answer(say):
    assert say("How do I unclog a toilet?").status == "unclear"


def test_a_recall_shows_with_its_product(say):
    assert "recall" in say("Is the desktop space heater safe to sell?").citations[0].source


@pytest.mark.parametrize(
    "message", ["I need a heater for a small office", "What can I offer instead of HTR-CER?"]
)
def test_a_recalled_product_is_not_recommended_without_its_recall(say, message):
    answer = say(message).answer

    assert "HTR-MINI" in answer
    assert "recall" in answer.lower()


def test_a_customers_need_for_a_named_product_is_a_question_of_stock(say):
    assert calls(say("I need 12 HAM-20 for a customer")) == ["find_store_inventory_by_sku"]


@pytest.mark.parametrize(
    "messages",
    [
        ["How much is the toilet plunger?", "and at 104?"],
        ["I need something to unblock a drain", "2"],
        ["Move 3 PLG-WC from Heron Lake to Alder Quay"],
        ["how many bottles of the glass cleaner do we have"],
        ["What's my total stock value?"],
        ["Show order BM-43097"],
    ],
    ids=lambda messages: messages[-1],
)
def test_what_is_plain_is_answered(say, messages):
    assert say(*messages).status in ("answered", "needs_approval")


def test_a_changed_setting_is_said_back_and_can_be_undone(say, demo):
    assert "21 days" in say("Set Quillon's lead time to three weeks").answer

    say("undo that")

    assert demo.desk().stock().policy.settings == []


def test_a_word_that_was_explained_is_remembered(say, demo):
    asked = say("How many toilet unblockers do we have?")
    assert "PLG-WC" in [choice.message for choice in asked.choices]
    say("PLG-WC")

    again = demo.ask("price of toilet unblockers", "102", "another")

    assert again.tool_calls[0].arguments == {"skus": ["PLG-WC"]}


def test_no_line_is_drafted_while_another_is_unknown(say, demo):
    reply = say("Order 12 PLG-WC and 4 saxophones")
    assert (reply.status, drafts(demo)) == ("unclear", [])

    say("yes")

    assert drafts(demo) == [("PLG-WC", "101", 12)]


def test_an_order_for_a_store_in_the_story_goes_to_that_store(say):
    assert lines_of(say("Heron Lake just phoned. Order 12 PLG-WC for them.")) == [("PLG-WC", "104", 12)]


def test_the_last_order_comes_with_its_size(say, demo):
    orders = demo.shop.tables.purchase_orders.query("sku == 'PLG-WC' and store == '101'")

    units = orders.query("ordered == ordered.max()")["quantity"].sum()

    assert f"{units:.0f} units on the last order" in say("When did we last order PLG-WC?").answer


@pytest.mark.parametrize("message", ["why?", "Why 7?"])
def test_a_stock_figure_is_explained(say, message):
    assert calls(say("How many PLG-WC do we have?", message)) == ["explain_stock"]


def test_a_second_correction_goes_back_to_before_the_mistake(say, demo):
    say("Order 6 PLG-WC for 102", "make it 12", "sorry, that was for 103")

    assert drafts(demo) == [("PLG-WC", "103", 12)]


def test_a_correction_finds_its_line_in_an_earlier_message(say, demo):
    say("Order 12 CLN-GLS and 12 CLN-MLD", "another 6 CLN-GLS", "no, I meant CLN-ALL, not the mold remover")

    assert drafts(demo) == [("CLN-ALL", "101", 12), ("CLN-GLS", "101", 18)]


def test_a_bare_number_corrects_a_setting(say, demo):
    say("Set Oakhelm's lead time to 10 days", "no, make that 12")

    assert [each.value for each in demo.desk().stock().policy.settings] == [12]


@pytest.mark.parametrize(
    "messages",
    [
        ["Order 4 green stuff"],
        ["Send 6 PLG-WC to our Narnia branch"],
        ["How many HAM-20 do we have?", "order what's needed"],
    ],
    ids=lambda messages: messages[-1],
)
def test_nothing_is_drafted_that_was_not_named(say, demo, messages):
    say(*messages)

    assert {sku for sku, _, _ in drafts(demo)} <= {"HAM-20"}


def on_hand(team):
    return team.tools("101").find_store_inventory_by_sku(["HAM-20"]).levels[0].on_hand


@pytest.mark.parametrize(
    "message",
    [
        "Don't write off 2 HAM-20",
        "Should I write off 2 HAM-20?",
        "Were 2 HAM-20 broken?",
        "A customer says 2 HAM-20 were broken when he got home",
        "I counted 3 more HAM-20 in the back",
        "I counted 7 HAM-20 on 20 December",
    ],
)
def test_stock_is_changed_only_by_a_plain_report(say, demo, message):
    say(message)

    assert on_hand(demo) == 10


@pytest.mark.parametrize("afterthought", ["sorry, it was 2", "undo that", "sorry, that was at 102 instead"])
def test_a_write_off_is_never_made_twice(say, demo, afterthought):
    reply = say("Write off 3 HAM-20, they are broken", afterthought)

    assert (reply.status, on_hand(demo)) == ("unclear", 7)


def test_those_are_all_that_matched_and_not_only_the_rows_shown(say):
    query = query_of(say("How many products do we have?", "How many of those are under $10?"))

    assert tests_of(query) == {("price", "<", "10.0")}


@pytest.mark.parametrize(("size", "sku"), [("bigger", "AUG-25"), ("small", "AUG-15")])
def test_big_and_small_tell_two_sizes_apart(say, size, sku):
    assert say(f"How much is the {size} drain auger?").tool_calls[0].arguments["skus"] == [sku]


def test_weeks_of_cover_name_no_product_in_a_shop_that_sells_covers(say):
    assert say("Order 8 weeks of cover for ICE-20").tool_calls[0].arguments == {
        "skus": ["ICE-20"],
        "cover_days": 56,
    }


@pytest.mark.parametrize(
    ("message", "noun"),
    [
        ("What is the price of the Torvane trombone?", "trombone"),
        ("What is the price of the plumbing trombone?", "trombone"),
        ("Quillon canoe stock", "canoe"),
        ("Sales of Paint canoes last month", "canoes"),
        ("Forecast for the Torvane trombone", "trombone"),
        ("What's the margin on Torvane's trombone?", "trombone"),
        ("Top 5 harps in Paint", "harps"),
        ("Best selling hammers in Garden", "hammers in Garden"),
        ("Show the buy list for plumbing canoes", "canoes"),
        ("Order the Torvane canoe", "canoe"),
        ("Order the Quillon kayak", "kayak"),
    ],
)
def test_a_thing_that_is_not_sold_is_not_taken_for_its_whole_range(say, demo, message, noun):
    reply = say(message)

    assert (reply.status, drafts(demo)) == ("unclear", [])
    assert re.search(f"can't find “[^”]*{noun}”", reply.answer)


@pytest.mark.parametrize(
    "message", ["Sales of the Torvane lineup", "Have Torvane sales plummeted this year?"]
)
def test_a_rare_word_that_names_no_thing_leaves_the_range(say, message):
    assert ("brand", "in", "['Torvane']") in tests_of(query_of(say(message)))


@pytest.mark.parametrize("message", ["Is the toilet plunger seasonal?", "Does PLG-WC have a season?"])
def test_a_season_is_shown_by_the_sales_of_each_month(say, message):
    query = query_of(say(message))

    assert (query["by"], tests_of(query)) == (["month"], {("product", "in", "['PLG-WC']")})


@pytest.mark.parametrize(
    "message",
    [
        "Do I need to buy toilet plungers?",
        "Do we need to order more toilet plungers?",
        "does PLG-WC need reordering",
        "Need to buy PLG-WC?",
        "Should I buy 12 toilet plungers?",
    ],
)
def test_a_question_about_buying_is_answered_and_the_draft_is_offered(say, demo, message):
    reply = say(message)
    assert (calls(reply), drafts(demo)) == (["check_reorder"], [])

    say(*reply.next_questions)

    assert drafts(demo) == [("PLG-WC", "101", 12)]


def test_no_draft_is_offered_when_none_is_due(say):
    assert say("Do we need to order more HAM-20?").next_questions == []


@pytest.mark.parametrize("message", ["Can you order 12 toilet plungers?", "Could you reorder PLG-WC?"])
def test_a_polite_question_is_an_order(say, message):
    assert lines_of(say(message)) == [("PLG-WC", "101", 12)]


@pytest.mark.parametrize(
    "messages",
    [
        ["raise the forecast for PLG-WC by 20%"],
        ["raise the forecast for PLG-WC by 20 units"],
        ["increase the reorder point for PLG-WC by 5"],
        ["lower the lead time for PLG-WC by 2 days"],
        ["put the service level up 2%"],
        ["What's the reorder point of HAM-20?", "raise it by 5"],
    ],
    ids=lambda messages: messages[-1],
)
def test_a_step_is_never_kept_as_the_new_figure(say, demo, messages):
    reply = say(*messages)

    assert ("nothing has changed" in reply.answer, demo.tools().list_settings().rows()) == (True, [])


def test_the_new_figure_can_follow_a_step_that_was_declined(say, demo):
    say("increase the reorder point for PLG-WC by 5", "ok make it 12")

    assert [row["value"] for row in demo.tools().list_settings().rows()] == [12]


def test_an_order_is_not_cut_to_the_amount_that_was_to_come_off(say, demo):
    say("Order 24 BAG-13", "reduce it by 6")

    assert drafts(demo) == [("BAG-13", "101", 24)]


def test_a_pause_is_not_kept_as_a_last_day(say, demo):
    reply = say("Stop buying ICE-20 until March")

    assert (reply.status, demo.tools().list_settings().rows()) == ("unclear", [])


def test_discounts_are_not_answered_with_another_figure(say):
    reply = say("how much did we give in discounts last month")

    assert (reply.status, calls(reply), "“discounts”" in reply.answer) == ("unclear", [], True)


def test_undo_after_a_draft_leaves_an_earlier_setting(say, demo):
    reply = say("Set Quillon's lead time to 10 days", "Order 24 BAG-13", "undo that")
    assert (reply.status, len(demo.tools().list_settings().rows())) == ("unclear", 1)

    say("undo my last setting")

    assert demo.tools().list_settings().rows() == []


@pytest.mark.parametrize(
    ("messages", "left"),
    [
        (["unpin that"], ["category"]),
        (["undo that"], ["category"]),
        (["take that off the weekly review"], ["category"]),
        (["unpin sales by category"], ["store"]),
        (["remove sales by category from the weekly review"], ["store"]),
        (["Sales by category last month", "unpin it"], ["store"]),
        (["unpin the margin one"], ["category", "store"]),
        (["Sales by brand", "unpin that"], ["category", "store"]),
        (["don't unpin that"], ["category", "store"]),
    ],
    ids=str,
)
def test_only_the_pin_that_is_meant_is_unpinned(say, demo, messages, left):
    say("Sales by category last month", "pin that", "Stock value by store", "pin that", *messages)

    assert [each.arguments["by"][0] for each in pins(demo.desk())] == left
