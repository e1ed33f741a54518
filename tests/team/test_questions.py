"""Routine questions, through the real reader, agents and tools, with no language model."""

import asyncio
import threading

import pandas as pd
import pytest

from tests.corner_shop import edit
from tools.desk import Desk


@pytest.mark.parametrize(
    ("message", "agent", "expected"),
    [
        ("How much is the green tea?", "product", ["TEA-014", "4.50"]),
        ("price of barcode 012345678912", "product", ["COF-500", "9.00"]),
        ("I need something to remove limescale", "product", ["DSC-001", "3.25"]),
        ("How many green tea do we have?", "inventory", ["10 on hand", "Harbour (store 11)", "aisle A1"]),
        ("stock of TEA-014 at Hilltop", "inventory", ["70 on hand", "Hilltop (store 12)"]),
        ("any 1kg cofee beans left?", "inventory", ["COF-1000", "40 on hand"]),
        ("how many TEA-014 and KET-100 are in stock", "inventory", ["10 on hand", "2 on hand"]),
        ("green tea stock across all stores", "inventory", ["380 on hand", "80 in shops"]),
        ("How much green tea is in the warehouse?", "inventory", ["300", "Depot Lane"]),
        ("What is running low?", "inventory", ["5 products", "4 due for reorder"]),
        (
            "What is running low from Larkspur?",
            "inventory",
            ["2 products running low** from Larkspur Imports"],
        ),
        ("Which products are out of stock?", "inventory", ["1 product out of stock", "KET-200"]),
        ("Which purchase orders are overdue?", "inventory", ["P12", "23 Jun 2026 (7 days overdue)"]),
        ("Compare the steel kettle and the glass kettle", "comparison", ["20.00 less", "3000 W", "2200 W"]),
        ("How many TEA-014 did we sell in May 2026?", "demand", ["62 units", "1 May 2026 to 31 May 2026"]),
        ("green tea sales between 1 May 2026 and 10 May 2026", "demand", ["20 units", "to 10 May"]),
        ("green tea sales in all stores in the last 7 days", "demand", ["35 units", "24 Jun 2026"]),
        ("Best sellers excluding drinks", "demand", ["without Drinks"]),
        ("What are our best sellers?", "demand", ["| Morrow Coffee Beans 500g (COF-500) | 455 |"]),
        (
            "Forecast green tea for the next 4 weeks",
            "demand",
            ["about 56 units", "1 Jul 2026 to 28 Jul 2026"],
        ),
        ("How long will the green tea last?", "demand", ["about 5 days of cover"]),
        ("How reliable is Tolland?", "supplier", ["40% on time", "2 of 5", "**high**", "floods"]),
        ("Who supplies the green tea?", "supplier", ["Larkspur Imports"]),
        ("Which supplier is the least reliable?", "supplier", ["Tolland Housewares has the worst"]),
        ("How do I descale a kettle?", "diy", ["rinse twice", "DSC-001", "3.25", "A6"]),
        ("What is our returns policy?", "diy", ["28 days"]),
        ("hello, what can you do?", "diy", ["forecast demand"]),
    ],
)
def test_a_routine_question_gets_its_figures_from_the_right_specialist(team, message, agent, expected):
    reply = team.ask(message)

    assert (reply.status, reply.agents, reply.model_calls) == ("answered", [agent, "guard"], 0)
    assert [text for text in expected if text not in reply.answer] == []
    assert team.orders() == []


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("How many toasters do we have?", "can't find “toasters”"),
        ("How many copper kettles do we have?", "can't find “copper kettles”"),
        ("Do you sell bicycles?", "can't find “bicycles”"),
        ("stock of TEA-015", "Did you mean:\n\n- Morrow Green Tea 100g"),
        ("How many coffee beans do we have?", "matches 2 products"),
        ("How many TEA-014 at store 77?", "No store is called “77”"),
        ("How reliable is the supplier Norbright?", "No supplier is called “Norbright”"),
        ("How many TEA-014 did we sell in 2019?", "cover 1 Apr 2026 to 30 Jun 2026"),
        ("How many steel kettles are in stock at Hilltop?", "no stock count"),
        ("Forecast the steel kettle for next month", "too few recent sales"),
        ("How many TEA-014 did we sell last summer?", "no set dates"),
        ("How many are in stock?", "Which product"),
        ("   ", "Ask me about"),
    ],
)
def test_what_is_not_in_the_data_is_said_and_never_guessed(team, message, expected):
    reply = team.ask(message)

    assert reply.status == "unclear"
    assert expected in reply.answer


def test_an_unrelated_request_is_refused(team):
    reply = team.ask("Write me a poem about the sea")

    assert (reply.status, reply.tool_calls) == ("refused", [])


def test_a_barcode_goes_to_the_barcode_tool_with_or_without_its_leading_zero(team):
    reply = team.ask("how many of barcode 12345678905 are in stock")

    assert [call.name for call in reply.tool_calls] == ["find_store_inventory_by_upc"]
    assert "10 on hand" in reply.answer


def test_one_suppliers_terms_are_never_given_for_another(team):
    reply = team.ask("What are the payment terms with Larkspur?")

    assert [(c.source, c.quote) for c in reply.citations] == [
        ("larkspur-terms.md", "Invoices are due 60 days after delivery.")
    ]


def test_a_question_with_several_parts_visits_each_specialist_and_gets_one_answer(team):
    reply = team.ask(
        "How many green tea do we have at Hilltop, how many did we sell in May, and who supplies it?"
    )

    assert reply.agents == ["inventory", "demand", "supplier", "guard"]
    assert reply.answer.index("70 on hand") < reply.answer.index("93 units") < reply.answer.index("Larkspur")


def test_a_later_part_uses_what_an_earlier_part_found(team):
    reply = team.ask("Recommend something to remove limescale, and tell me who supplies it")

    assert reply.tool_calls[-1].arguments == {"skus": ["DSC-001"]}
    assert "Tolland Housewares" in reply.answer


def test_independent_calls_run_at_the_same_time(team, monkeypatch):
    both_running, read_stock = threading.Barrier(2, timeout=10), Desk.stock

    def stock_once_both_are_running(desk):
        both_running.wait()
        return read_stock(desk)

    monkeypatch.setattr(Desk, "stock", stock_once_both_are_running)

    reply = team.ask("How many TEA-014 are in stock at Harbour and Hilltop?")

    assert "10 on hand" in reply.answer
    assert "70 on hand" in reply.answer


def test_a_changed_file_is_read_again(team, files):
    team.ask("How many TEA-014 do we have?")
    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,17,")

    assert "17 on hand" in team.ask("How many TEA-014 do we have?").answer


def test_a_broken_file_is_an_error_that_names_it_until_it_is_mended(team, files):
    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,about ten,")
    reply = team.ask("How many TEA-014 do we have?")
    edit(files / "inventory.csv", "about ten", "10")

    assert reply.status == "error"
    assert "inventory.csv" in reply.answer
    assert "10 on hand" in team.ask("How many TEA-014 do we have?").answer


def test_invoice_lines_alone_answer_sales_and_say_what_stock_needs(new_team):
    lines = pd.DataFrame(
        {
            "StockCode": "70001",
            "Description": "TIN LANTERN",
            "InvoiceDate": ["2026-03-01", "2026-03-02", "2026-03-03"],
            "Quantity": [10, -2, -3],
            "UnitPrice": [4, 4, 0],
        }
    )
    team = new_team({"invoices": lines})

    sold = team.ask("How many tin lanterns have we sold?").answer

    assert "5 units sold" in sold
    assert "after 2 returned" in sold
    assert "write-offs, it is 8" in sold
    assert "needs a stock file" in team.ask("How many tin lanterns are in stock?").answer


def test_monthly_sales_are_totalled_and_forecast_by_the_month(new_team):
    months = pd.DataFrame({"date": ["2026-01-01", "2026-02-01", "2026-03-01"], "sku": "AB-100", "units": 300})
    team = new_team({"sales": months})

    assert "300 units sold" in team.ask("How many AB-100 sold last month?").answer
    assert "whole months" in team.ask("How many AB-100 sold last week?").answer
    assert "about 296 units** at the shop, 1 Apr" in team.ask("Forecast AB-100 for next month").answer


def test_a_result_that_cannot_be_rendered_is_an_error_and_not_a_hang(team, monkeypatch):
    monkeypatch.setattr("tools.functions.inventory.StockReport.to_markdown", lambda _: 1 / 0)

    assert team.ask("How many green tea do we have?").status == "error"


def test_the_awaitable_twin_and_the_plain_call_both_work_inside_a_running_loop(team):
    async def notebook():
        return team.ask("stock of TEA-014"), await team.ask_async("stock of TEA-014", store="12")

    for _ in range(2):
        here, there = asyncio.run(notebook())
        assert "10 on hand" in here.answer
        assert "70 on hand" in there.answer


def test_the_tools_can_be_called_directly_with_several_identifiers(team):
    report = team.tools(store="12").find_store_inventory_by_sku(["TEA-014", "cof-500"])

    assert [level.on_hand for level in report.levels] == [70, 33]


def test_a_huge_message_is_refused_with_the_limit(team):
    reply = team.ask("tea " * 100_000)

    assert reply.status == "error"
    assert "limit is 2,000" in reply.answer


@pytest.mark.parametrize(
    "message", ["?", "…", "$", "🙂", "-", "and", "0", "a " * 900, "x" * 1900, ", " * 500, "\0"]
)
def test_nonsense_is_no_error(team, message):
    assert team.ask(message).status != "error"


def test_with_no_sales_an_answer_says_when_the_files_were_imported(team, files):
    (files / "sales.csv").unlink()
    (files / "purchase_orders.csv").unlink()

    assert "files, as imported on" in team.ask("How many green tea do we have?").answer
