"""Corrections from the page, and next week's files."""

import pytest

from tests.tools.shop_files import asked, folder, load, revenue, rows
from tools.importing.upload import read_upload

SALES = "Date,SKU,Qty sold,Price,Col F\n2025-01-02,A,2,9,7\n"
VAGUE = "Date,SKU,Qty,Col F\n2025-01-02,A,2,7\n"


def corrected(name, content, header, field, choices=()):
    samples = []
    read_upload(folder(**{name: content}), dict(choices), on_sheet=samples.append)
    return dict(choices) | {
        samples[0].key: samples[0].correctable.with_column(header, field).model_dump_json()
    }


@pytest.mark.parametrize("first", ["TillSales_07", "monday"])
@pytest.mark.parametrize("second", ["week8", "sales (1)", "items", "shop copy"])
def test_a_correction_holds_for_the_same_headers_under_any_name(first, second):
    assert revenue(load(corrected(first, SALES, "Col F", "price"), **{second: SALES})) == 14


def test_a_stock_file_s_correction_holds_under_a_store_s_name():
    stock = "SKU,On hand,Col F\nA,2,7\n"

    tables = load(corrected("stock", stock, "Col F", "incoming"), harbour=stock)

    assert rows(tables.inventory, "on_hand", "incoming") == [(2, 7)]


def test_the_later_correction_holds_under_the_first_name_too():
    choices = corrected("week8", SALES, "Col F", "amount", corrected("sales", SALES, "Col F", "price"))

    assert revenue(load(choices, sales=SALES)) == 7


def test_a_count_with_the_headers_of_corrected_sales_stays_a_count():
    tables = load(corrected("sales", VAGUE, "Col F", "price"), stock_count=VAGUE)

    assert (len(tables.sales), rows(tables.inventory, "on_hand")) == (0, [(2,)])


def test_a_file_that_could_be_sales_or_stock_is_asked_about():
    choices = corrected("stock_count", VAGUE, "Col F", "incoming")
    (question,) = asked(choices=choices, week8=VAGUE)

    assert rows(load(choices | {question.key: "inventory"}, week8=VAGUE).inventory, "incoming") == [(7,)]
    assert rows(load(choices | {question.key: "afresh"}, week8=VAGUE).sales, "units") == [(2,)]


def test_a_correction_does_not_say_whose_a_file_is():
    earlier = load(stock="sku,store,on hand\nA,North,1\nA,South,2\n")

    (question,) = asked(choices=corrected("sales", SALES, "Col F", "price"), earlier=earlier, week8=SALES)

    assert list(question.options)[:2] == ["North", "South"]
