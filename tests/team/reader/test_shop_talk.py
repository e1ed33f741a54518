"""A shopkeeper's own words and ways of writing, through the real tagger."""

import pytest

PRODUCTS = """sku,name,price,cost
00002,Enamel Mug,6.00,4.00
00010,Steel Kettle,30.00,12.00
00113,Wicker Basket,9.00,5.00
"""
STOCK = "sku,on_hand,reorder_point,order_up_to\n00002,20,5,40\n00010,30,5,40\n00113,7,5,40\n"
DAYS = [(1, 12, 1), (12, 1, 1), (2, 12, 3), (25, 12, 10)]
"""Each sale's day, month and units."""
MUG, KETTLE, BASKET = "00002", "00010", "00113"


def write_shop(folder, dates="{day:02}/{month:02}/2026"):
    folder.mkdir()
    sales = [f"{dates.format(day=day, month=month)},{MUG},{units}" for day, month, units in DAYS]
    (folder / "products.csv").write_text(PRODUCTS)
    (folder / "inventory.csv").write_text(STOCK)
    (folder / "sales.csv").write_text("\n".join(["date,sku,units", *sales]))
    return folder


@pytest.fixture
def shop(new_team, tmp_path):
    return new_team(write_shop(tmp_path / "shop"))


@pytest.fixture
def say(shop):
    return lambda *messages: [shop.ask(message, conversation="one") for message in messages][-1]


def mugs(shop):
    return shop.tools().find_store_inventory_by_sku([MUG]).levels[0].on_hand


def only_call(reply):
    assert (reply.status, len(reply.tool_calls)) == ("answered", 1), reply.answer
    return reply.tool_calls[0].arguments


def figure(shop, reply, measure):
    (row,) = shop.tools().query(**only_call(reply)).rows()
    return row[measure]


@pytest.mark.parametrize(
    "story",
    ["2 of the mugs got smashed", "2 mugs damaged", "I broke 2 mugs", "2 mugs fell off the shelf and broke"],
)
def test_a_story_of_a_breakage_waits_for_yes(say, shop, story):
    say(story)
    assert mugs(shop) == 20

    say("yes")

    assert mugs(shop) == 18


@pytest.mark.parametrize(
    "message", ["write off 2 mugs", "2 mugs smashed, take them off", "I counted 18 mugs"]
)
def test_an_instruction_or_a_count_changes_stock_at_once(say, shop, message):
    say(message)

    assert mugs(shop) == 18


@pytest.mark.parametrize("word", ["markup", "mark-up", "mark up"])
def test_markup_is_over_the_cost(say, shop, word):
    assert figure(shop, say(f"what's the {word} on mugs"), "markup") == 50


def test_a_limit_on_markup_is_not_one_on_margin(say, shop):
    query = only_call(say("products with a markup over 100%"))

    assert shop.tools().query(**query).skus() == [KETTLE]


@pytest.mark.parametrize("message", ["what do I pay for mugs?", "what do mugs cost us"])
def test_what_the_shop_pays_is_the_cost(say, message):
    assert say(message).answer.startswith("**Unit cost: 4.00**")


def test_what_a_customer_pays_is_the_price(say):
    assert "**price 6.00**" in say("how much do the mugs cost?").answer


@pytest.mark.parametrize(
    "message",
    ["what did I write off this month?", "what did I write off?", "did we write anything off today"],
)
def test_write_offs_are_those_of_every_product(say, message):
    reply = say("write off 2 mugs", "write off 1 kettle", message)

    assert only_call(reply)["measures"] == ["write_offs"]
    assert (MUG in reply.answer, KETTLE in reply.answer) == (True, True)
    assert reply.answer.startswith("**3 units written off**")


@pytest.mark.parametrize(
    ("message", "sku"),
    [("how many 113 do we have", BASKET), ("is 113 in stock", BASKET), ("stock of sku 10", KETTLE)],
)
def test_a_sku_is_found_without_its_zeros(say, message, sku):
    assert only_call(say(message))["skus"] == [sku]


def drafts(shop):
    return [(line.sku, line.quantity) for order in shop.orders("pending") for line in order.lines]


def test_an_instruction_asks_about_a_sku_without_its_zeros(say, shop):
    say("order 5 of 113")
    assert drafts(shop) == []

    reply = say("yes")

    assert (drafts(shop), len(reply.tool_calls)) == ([(BASKET, 5)], 1)


@pytest.mark.parametrize("quantity", [2, 10, 113])
def test_a_quantity_is_not_taken_for_a_sku(say, shop, quantity):
    say(f"order {quantity} mugs")

    assert drafts(shop) == [(MUG, quantity)]


@pytest.mark.parametrize(
    ("dates", "period"),
    [
        ("{day:02}/{month:02}/2026", "01/12/2026 to 07/12/2026"),
        ("{day:02}/{month:02}/2026", "01/12/2026-07/12/2026"),
        ("{month:02}/{day:02}/2026", "12/01/2026 to 12/07/2026"),
    ],
)
def test_dates_are_read_as_the_files_write_them(new_team, tmp_path, dates, period):
    team = new_team(write_shop(tmp_path / "shop", dates))

    assert figure(team, team.ask(f"sales {period}"), "units") == 4


def test_the_month_must_be_named_where_the_files_do_not_settle_it(new_team, tmp_path):
    team = new_team(write_shop(tmp_path / "shop", "2026-{month:02}-{day:02}"))

    reply = team.ask("sales 01/12/2026 to 07/12/2026")

    assert (reply.status, "name the month" in reply.answer) == ("unclear", True)


def test_a_date_written_the_other_way_leaves_the_rest_unsettled(say):
    assert "name the month" in say("sales 12/01/2026 to 12/25/2026").answer


@pytest.mark.parametrize(
    "message",
    [
        "Set the reorder point for mugs to 10 and for kettles to 12",
        "Set the reorder point for mugs to 10 and kettles to 12",
        "set the reorder point to 10 for mugs and 12 for kettles",
    ],
)
def test_one_setting_takes_a_figure_for_each_product(say, shop, message):
    say(message)

    rows = shop.tools().query(measures=["reorder_point"], by=["product"]).rows()
    assert {row["sku"]: row["reorder_point"] for row in rows} == {MUG: 10, KETTLE: 12, BASKET: 5}


@pytest.mark.parametrize("message", ["Sales last summer", "Sales 3 months ago"])
def test_a_time_with_no_set_dates_is_not_taken_for_last_year(say, message):
    assert say(message).status == "unclear"
