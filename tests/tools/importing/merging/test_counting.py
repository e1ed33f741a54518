"""Each sale and order counts once, or not at all: statuses, overlapping files and kept tables."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas import DataFrame, date_range

from tests.tools.shop_files import asked, load, rows
from tools.importing.importer import import_tables

HEADER = "date,sku,units\n"


def test_cancelled_sales_do_not_count_and_are_reported():
    tables = load(
        sales="date,sku,units,Status,Type\n2025-01-02,A,1,Paid,Sale\n2025-01-02,A,10,CANCELLED,Sale\n"
        "2025-01-03,A,2,Paid,Return\n2025-01-03,A,20,refunded,Sale\n"
    )

    assert tables.sales["units"].tolist() == [1, -2]
    assert "row 3: 'CANCELLED' means that the row does not count (2 such rows: 3, 5)" in tables.problems[0]
    assert (tables.files[0].rows_read, tables.files[0].rows_skipped) == (2, 2)


def test_a_refund_with_a_line_of_its_own_undoes_the_sale_once():
    tables = load(sales="date,sku,units,status\n2025-01-02,A,3,refunded\n2025-01-05,A,-3,refunded\n")

    assert tables.sales["units"].sum() == 0


def test_cancelled_and_closed_orders_are_not_due():
    tables = load(
        orders="po,sku,quantity,qty received,status\nP1,A,5,,cancelled\nP2,A,6,,received\nP3,A,7,,open\n"
        "P4,A,8,2,closed\n"
    )

    assert rows(tables.purchase_orders, "po", "quantity_received") == [("P2", 6), ("P3", None)]


def test_a_day_in_two_files_counts_once_and_equal_lines_in_one_file_both_count():
    shared = "2025-01-31,A,2\n2025-01-31,A,2\n"

    tables = load(jan=f"{HEADER}2025-01-30,A,1\n{shared}", feb=f"{HEADER}{shared}2025-02-01,A,8\n")

    assert tables.sales["units"].tolist() == [1, 2, 2, 8]
    assert tables.problems == [
        "jan.csv, row 3 is in feb.csv too, and is read from there (2 such rows: 3, 4)."
    ]


@settings(max_examples=20)
@given(
    units=st.lists(st.integers(1, 9), min_size=40, max_size=40),
    start=st.integers(0, 10),
    end=st.integers(25, 40),
)
def test_two_exports_cut_at_any_line_give_every_sale_once(units, start, end):
    sales = DataFrame(
        {"date": date_range("2025-01-01", periods=10).repeat(4), "sku": [*"AABB"] * 10, "units": units}
    )

    tables = import_tables({"a": sales[:end], "b": sales[start:]})

    assert (len(tables.sales), tables.sales["units"].sum()) == (40, sum(units))


def test_files_for_different_products_or_receipts_add_up():
    receipts = "date,receipt,sku,units\n2025-01-02,{},A,1\n"

    assert len(load(a=f"{HEADER}2025-01-02,A,1\n", b=f"{HEADER}2025-01-02,B,1\n").sales) == 2
    assert len(load(till=receipts.format(1), web=receipts.format("W1")).sales) == 2


def test_a_sale_that_a_later_export_shows_as_cancelled_does_not_count():
    sale = "date,order,sku,units,status\n2025-01-02,7,A,1,{}\n"

    assert load(a=sale.format("cancelled"), b=sale.format("paid")).sales.empty


def test_an_order_in_two_files_is_as_the_later_one_says():
    header = "po,sku,quantity,received\n"

    tables = load(a=f"{header}P1,A,5,2025-01-09\n", b=f"{header}P1,A,5,\nP2,A,6,\n")

    assert rows(tables.purchase_orders.dropna(subset="received"), "po") == [("P1",)]
    assert len(tables.purchase_orders) == 2


def earlier():
    return load(
        products="sku,name,price,supplier\nA,Mug,£5,V1\nB,Tea,£3,V1\n",
        suppliers="id,name\nV1,Acme\n",
        stock="sku,qty,count date\nA,1,2025-01-31\nB,2,2025-01-31\n",
        sales="date,sku,units,price\n2025-01-02,B,7,1\n",
        **{"terms.md": "Net 30", "returns.md": "28 days"},
    )


def test_a_new_stock_file_changes_its_own_rows_and_keeps_the_rest():
    tables = load(earlier=earlier(), week="sku,store,qty\na,North,9\nC,North,4\n")

    assert rows(tables.inventory, "sku", "on_hand") == [("A", 9), ("B", 2), ("C", 4)]
    assert rows(tables.sales, "sku", "store", "units") == [("B", "North", 7)]
    assert rows(tables.products, "name", "price") == [("Mug", 5), ("Tea", 3), ("C", None)]
    assert rows(tables.suppliers, "name") == [("Acme",)]
    assert (len(tables.documents), tables.currency, tables.stock_date) == (2, "£", None)
    assert [note.name for note in tables.files] == ["week.csv", "products.csv", "sales.csv", "suppliers.csv"]


def test_a_new_product_list_keeps_what_it_does_not_mention():
    tables = load(earlier=earlier(), products="sku,name\nA,Big mug\n")

    assert rows(tables.products, "name", "price") == [("Big mug", 5), ("Tea", 3)]
    assert str(tables.stock_date) == "2025-01-31"


def test_a_new_document_replaces_only_its_namesake():
    tables = load(earlier=earlier(), **{"terms.md": "Net 60"})

    assert rows(tables.documents, "text") == [("28 days",), ("Net 60",)]
    assert len(tables.sales) == 1


def test_reorder_levels_or_an_empty_file_do_not_wipe_what_was_there():
    tables = load(earlier=earlier(), levels="sku,reorder point\nA,6\n", sales=HEADER)

    assert rows(tables.inventory, "sku", "on_hand", "reorder_point") == [("A", 1, 6), ("B", 2, None)]
    assert len(tables.sales) == 1


@pytest.mark.parametrize(("header", "yes", "no"), [("Received", "Yes", "No"), ("recibido", "1", "0")])
def test_a_yes_under_received_means_that_the_line_came(header, yes, no):
    lines = "".join(f"P{at},A,10,{yes if at else no}\n" for at in range(6))

    assert load(purchases=f"po,sku,qty,{header}\n{lines}").purchase_orders["quantity_received"].sum() == 50


def test_a_flag_is_asked_about_once_and_a_rate_of_returns_never():
    lines = "".join(f"2025-01-02,A,2,{at % 2},0.1{at}\n" for at in range(6))

    (question,) = asked(sales=f"date,sku,qty,returned,return rate\n{lines}")

    assert question.key.startswith("status returned")


def test_lines_that_are_marked_as_excluded_are_asked_about():
    purchases = "po,sku,qty,excluded\nP1,A,10,TRUE\nP1,B,4,FALSE\n"
    (question,) = asked(purchases=purchases)

    assert load({question.key: "void"}, purchases=purchases).purchase_orders["quantity"].sum() == 4
