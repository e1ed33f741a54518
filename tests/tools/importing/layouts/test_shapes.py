"""Workbooks, and sheets with one column for each store, period or product."""

import io
from datetime import datetime

import pytest
from openpyxl import Workbook

from tests.tools.shop_files import days, load, rows
from tools.errors import DataError


def workbook(edit=lambda book: None, **sheets):
    book, content = Workbook(), io.BytesIO()
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    edit(book)
    book.save(content)
    return {"shop.xlsx": content.getvalue()}


def test_each_sheet_of_a_workbook_is_a_table_and_keeps_its_row_numbers():
    tables = load(
        **workbook(
            Stock=[
                ["Stock report"],
                [],
                ["SKU", "Qty", "Price"],
                ["0042", 5, 1.234],
                [42, 9, 2],
                ["Total", 14],
            ],
            Sales=[["Date", "SKU", "Qty"], [datetime(2025, 2, 1, 9, 30), "0042", 2]],
            Notes=[["Ring the plumber"]],
        )
    )

    assert rows(tables.inventory, "sku", "on_hand") == [("0042", 5), ("42", 9)]
    assert tables.products["price"].tolist() == [1.234, 2]
    assert days(tables.sales["date"]) == ["2025-02-01"]
    assert "shop.xlsx/Stock, column 'SKU', row 6: 'Total'" in tables.problems[0]
    assert "shop.xlsx/Notes is not read" in tables.problems[1]


def test_a_merged_label_holds_for_its_rows_and_a_hidden_sheet_is_left_out():
    def edit(book):
        book["Stock"].merge_cells("A2:A3")
        book["Old"].sheet_state = "hidden"

    lines = [["Store", "SKU", "Qty"], ["North", "A", 1], [None, "B", 2], ["South", "A", 4]]
    tables = load(**workbook(edit, Stock=lines, Old=[["SKU", "Qty"], ["Z", 9]]))

    assert rows(tables.inventory, "store", "on_hand") == [("North", 1), ("North", 2), ("South", 4)]
    assert tables.problems == ["shop.xlsx/Old is not read, because the sheet is hidden."]


def test_a_stray_cell_in_the_far_corner_is_refused_before_it_fills_the_memory():
    with pytest.raises(DataError, match="cells in a sheet"):
        load(**workbook(lambda book: book["Stock"].cell(1_000_000, 16_000, 1), Stock=[["SKU", "Qty"]]))


@pytest.mark.parametrize(
    "contents",
    [
        {"stock": "SKU,Name,North,South,Total\nA,Mug,1,2,3\n"},
        {"export": "SKU,Name,Price,Stock North,South qty,Stock value\nA,Mug,5,1,2,15\n"},
        {"export": "SKU,Name,Price,North,South\nA,Mug,5,1,2\n", "stores": "store\nNorth\nSouth\n"},
    ],
)
def test_one_column_for_each_store(contents):
    assert rows(load(**contents).inventory, "sku", "store", "on_hand") == [
        ("A", "North", 1),
        ("A", "South", 2),
    ]


@pytest.mark.parametrize("name", ["products", "stock"])
def test_other_figures_about_a_product_are_no_stores(name):
    assert load(**{name: "sku,name,price,weight,height\nA,Mug,5,300,9\n"}).inventory.empty


@pytest.mark.parametrize(
    "periods", ["Jan 2025,Feb 2025", "2025-01,2025-02", "Qty Jan-25,Qty Feb-25", "1 jan 25,1 févr 25"]
)
def test_one_column_for_each_period(periods):
    tables = load(export=f"sku,name,{periods},Total\nA,Mug,1,0,1\nB,Tea,,4,4\nTotal,,1,4,5\n")

    assert rows(tables.sales, "sku", "units") == [("A", 1), ("A", 0), ("B", 4)]
    assert days(tables.sales["date"]) == ["2025-01-01", "2025-02-01", "2025-02-01"]
    assert tables.products["name"].tolist() == ["Mug", "Tea"]


def test_one_column_for_each_product():
    tables = load(export="month,0042,20250101\n2025-01,1,2\n2025-02,3,4\nTotal,4,6\n")

    assert rows(tables.sales, "sku", "units") == [("0042", 1), ("0042", 3), ("20250101", 2), ("20250101", 4)]


def test_daily_takings_are_no_products():
    tables = load(stock="sku,qty\nA,1\n", sales="date,takings,customers\n2025-01-02,900,31\n")

    assert tables.sales.empty
