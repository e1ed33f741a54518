"""The columns that change what to buy, or what was taken."""

import pytest

from tests.tools.shop_files import asked, load, revenue, rows
from tools.errors import DataError

LIST = "sku,name,unit,pack size\nA,Candle,each,24\nB,Rice,kg,\nC,Eggs,dozen,\n"


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("on hand,Unavailable,Incoming", "60,15,80", (60, 15, 80)),
        ("on hand,Qty damaged,Expired units,On order", "60,10,5,80", (60, 15, 80)),
        ("on hand,Reserved,Available", "60,5,40", (60, 15, None)),
        ("Qty available,Reserved,Damaged", "40,5,15", (60, 15, None)),
        ("on hand,On order,Available", "60,80,140", (60, 0, 80)),
        ("Bestand,Gesperrt,In transit", "60,15,80", (60, 15, 80)),
    ],
)
def test_stock_that_cannot_be_sold_or_is_on_its_way(columns, cells, expected):
    tables = load(stock=f"sku,{columns}\nA,{cells}\n")

    assert rows(tables.inventory, "on_hand", "unavailable", "incoming") == [expected]


@pytest.mark.parametrize(
    "stock",
    [
        "sku,qty,Batch,Best before\nA,9,K1,2025-02-27\nA,3,K2,2025-03-20\n",
        "sku,qty,Condition\nA,9,Damaged\nA,3,Good\n",
        "sku,qty,Status\nA,9,In quarantine\nA,3,Available\n",
        "sku,qty,Bin\nA,9,SCRAP\nA,3,B2\n",
    ],
)
def test_a_lot_that_has_expired_or_is_marked_cannot_be_sold(stock):
    tables = load(stock=stock, sales="date,sku,units\n2025-03-01,A,1\n")

    assert rows(tables.inventory, "on_hand", "unavailable") == [(12, 9)]
    assert "cannot be sold" in tables.problems[0]


def test_a_new_count_ends_what_was_on_its_way():
    tables = load(earlier=load(stock="sku,qty,incoming\nA,1,50\nB,1,7\n"), stock="sku,qty\nA,51\n")

    assert rows(tables.inventory, "incoming") == [(None,), (7,)]


@pytest.mark.parametrize(
    ("line", "units", "takings"),
    [
        ("A,2,Dozens,30", 24, 60),
        ("A,2,Box of 6,30", 12, 60),
        ("A,2,case,30", 48, 60),
        ("B,250,g,0.004", 0.25, 1),
        ("C,2,Dozen,3", 2, 6),
        ("C,6,each,0.5", 0.5, 3),
    ],
)
def test_a_line_is_converted_to_its_products_unit(line, units, takings):
    tables = load(products=LIST, sales=f"sku,qty,UoM,price,date\n{line},2025-01-02\n")

    assert (tables.sales["units"].item(), revenue(tables)) == (units, takings)


def test_orders_in_cases_or_with_a_factor_are_in_units():
    tables = load(
        products=LIST,
        a="po,sku,Cases ordered,qty received\nP1,A,3,1\n",
        b="po,sku,qty,uom,conversion factor\nP2,A,3,Tray,10\n",
    )

    assert rows(tables.purchase_orders, "quantity", "quantity_received") == [(72, 24), (30, None)]


def test_the_unit_that_one_week_settles_holds_for_the_next():
    header = "date,sku,qty,unit\n"
    earlier = load(sales=f"{header}2025-01-02,A,1,doz\n2025-01-03,A,5,pcs\n")

    assert load(earlier=earlier, sales=f"{header}2025-01-09,A,2,doz\n").sales["units"].tolist() == [12, 5, 24]


@pytest.mark.parametrize(
    ("contents", "outcomes"),
    [
        ({"sales": "date,sku,qty,unit\n2025-01-02,A,2,dozen\n"}, {"singles": 24, "same": 2}),
        (
            {"products": LIST, "sales": "date,sku,qty,unit\n2025-01-02,B,2,sack\n2025-01-02,B,1,kg\n"},
            {"same": 3, "skip": 1},
        ),
    ],
)
def test_a_unit_that_nothing_settles_is_asked_about(contents, outcomes):
    (question,) = asked(**contents)

    assert {
        each: load({question.key: each}, **contents).sales["units"].sum() for each in outcomes
    } == outcomes


@pytest.mark.parametrize(
    ("columns", "cells", "takings"),
    [
        ("Line total", "30", 30),
        ("Total", "30", 30),
        ("Sales", "30", 30),
        ("Total", "48", 40),
        ("Discount", "0.25", 30),
        ("Discount %", "25", 30),
        ("Rabatt", "25%", 30),
        ("Discount amount", "10", 30),
        ("Gross sales,Discount amount", "40,10", 30),
        ("Net sales,Discount amount", "30,10", 30),
    ],
)
def test_revenue_is_after_discounts_and_before_tax(columns, cells, takings):
    assert revenue(load(sales=f"date,sku,qty,price,{columns}\n2025-01-02,A,4,10,{cells}\n")) == takings


@pytest.mark.parametrize(
    ("totals", "units", "takings"), [(("30", "-10"), [3, -1], 20), (("-30", "-10"), [3, 1], 40)]
)
def test_a_total_with_a_minus_is_a_refund_unless_all_have_one(totals, units, takings):
    tables = load(sales="date,sku,qty,Sales\n2025-01-02,A,3,{}\n2025-01-03,A,1,{}\n".format(*totals))

    assert (tables.sales["units"].tolist(), revenue(tables)) == (units, takings)


def test_a_rare_total_that_is_not_units_times_price_is_reported():
    tables = load(sales="date,sku,qty,price,total\n" + "2025-01-02,A,2,5,10\n" * 11 + "2025-01-03,A,3,5,5\n")

    assert revenue(tables) == 115
    assert "row 13: '5' is not units times price" in tables.problems[0]


def test_a_bare_discount_is_asked_about():
    sales = "date,sku,qty,price,discount\n2025-01-02,A,4,10,5\n"
    (question,) = asked(sales=sales)

    takings = {answer: revenue(load({question.key: answer}, sales=sales)) for answer in question.options}
    assert takings == {"percent": 38, "money": 35, "each": 20, "ignore": 40}


def test_an_orders_total_on_each_of_its_lines_is_no_line_total():
    lines = "".join(f"2025-01-02,{order},{sku},1,{order}0\n" for order in (1, 2) for sku in "AB")

    assert load(sales=f"date,order,sku,qty,total\n{lines}").sales["price"].isna().all()


@pytest.mark.parametrize(
    ("column", "cell", "is_open"),
    [("status", "Partially received", True), ("Qty outstanding", "17", True), ("status", "Closed", False)],
)
def test_a_line_that_is_partly_received_stays_open(column, cell, is_open):
    tables = load(orders=f"po,sku,quantity,qty received,received,{column}\nP1,A,20,3,2025-01-09,{cell}\n")

    assert tables.purchase_orders["received"].isna().item() == is_open


def test_a_line_that_its_date_has_just_closed_short_is_reported():
    tables = load(
        orders="po,sku,quantity,qty received,received\nP1,A,20,3,2025-01-09\n",
        sales="date,sku,units\n2025-01-10,A,1\n",
    )

    assert "row 2 came short" in tables.problems[0]


@pytest.mark.parametrize(
    "content",
    [
        "Vendor,Product Template,Quantity,Price,Delivery Lead Time\nElm,A,200,6,5\nElm,A,1,8,5\n"
        "Ash,A,1,2,9\n",
        "Supplier,SKU,Name,MOQ,Cost\nElm,A,Hook,200,6\nElm,A,Hook,1,8\n",
        "Supplier,SKU,Min qty,Cost\nElm,A,200,6\nElm,A,1,8\n",
        "Supplier,SKU,Name,Cost,Cost 200+\nElm,A,Hook,8,6\n",
        "Supplier,SKU,Name,Cost,Break qty 1,Break cost 1\nElm,A,Hook,8,200,6\n",
    ],
)
def test_a_price_break_is_no_minimum_order(content):
    tables = load(export=content)

    assert rows(tables.products, "cost", "supplier_id") == [(8, "Elm")]
    assert not tables.products["min_order_qty"].item() > 1
    assert (200, 6) in rows(tables.price_breaks, "quantity", "cost")
    assert tables.inventory.empty


def test_a_column_that_may_change_an_order_is_asked_about_and_others_are_not():
    stock = "sku,on hand,Qty at repairer,Stock value,Weight,Qty lent\nA,10,4,55,3,0\n"
    (question,) = asked(stock=stock)

    assert "'Qty at repairer'" in question.prompt
    assert load({question.key: "unavailable"}, stock=stock).inventory["unavailable"].item() == 4
    assert "Qty at repairer" in load({question.key: "ignore"}, stock=stock).problems[0]


def test_stock_beside_sales_is_read_too():
    tables = load(export="date,sku,units sold,inventory level\n2025-01-03,A,2,7\n2025-01-02,A,1,9\n")

    assert (tables.sales["units"].sum(), tables.inventory["on_hand"].item()) == (3, 7)


def test_lines_take_their_date_store_and_status_from_a_file_of_orders():
    tables = load(
        order_items="order_id,product_id,quantity\n1,A,5\n1,B,6\n2,A,70\n9,A,800\n",
        orders="id,order_date,branch,status\n1,2025-01-02,Quay,paid\n2,2025-01-03,Quay,cancelled\n",
        products="product_id,name,stock\nA,Jam,3\nB,Tea,4\n",
    )

    assert rows(tables.sales, "sku", "store", "units") == [("A", "Quay", 5), ("B", "Quay", 6)]
    assert tables.inventory["on_hand"].tolist() == [3, 4]
    assert "'9' is not in orders.csv" in tables.problems[0]


def test_purchase_lines_take_their_supplier_from_a_file_of_orders():
    tables = load(
        lines="PO number,sku,qty\nP1,A,5\n", purchase_orders="PO number,Vendor,ETA\nP1,Elm,2025-01-09\n"
    )

    assert rows(tables.purchase_orders, "po", "supplier_id", "quantity") == [("P1", "Elm", 5)]


def test_order_lines_without_their_dates_are_no_stock():
    tables = load(order_items="order id,sku,quantity\n1,A,50\n", stock="sku,qty\nA,3\n")

    assert (tables.inventory["on_hand"].item(), len(tables.sales)) == (3, 0)


def test_of_two_totals_the_lines_own_is_read():
    lines = "2025-01-02,A,2,10,45,15\n2025-01-02,B,1,30,45,30\n"

    assert revenue(load(sales=f"date,sku,qty,price,total,amount\n{lines}")) == 45


def test_an_orders_date_that_may_be_its_delivery_is_asked_about():
    orders = "po,sku,quantity,Delivery date\nP1,A,5,2025-01-09\n"
    (question,) = asked(orders=orders)

    assert load({question.key: "received"}, orders=orders).purchase_orders["received"].notna().all()


def test_orders_are_not_called_overdue_while_a_column_may_show_that_they_came():
    orders, unanswered = "po,sku,quantity,ordered,Actual\nP1,A,5,2020-01-02,2020-01-09\n", {"overdue": ""}
    (question,) = asked(choices=unanswered, orders=orders)

    came = load(unanswered | {question.key: "received"}, orders=orders)
    assert came.purchase_orders["received"].notna().all()
    with pytest.raises(DataError, match="long overdue"):
        load(unanswered | {question.key: "ignore"}, orders=orders)


def test_numbers_that_are_each_clear_may_be_written_in_both_ways():
    assert load(stock="sku;qty\nA;2,5\nB;0.25\n").inventory["on_hand"].sum() == 2.75
    with pytest.raises(DataError, match="not a number"):
        load(stock="sku;qty\nA;2,5\nB;0.25\nC;1.250\n")


def test_a_few_values_that_cannot_be_read_are_left_out_only_with_a_yes():
    sales = "date,sku,qty\n" + "2025-01-02,A,1\n" * 9 + "2025-02-31,A,50\n"
    (question,) = asked(sales=sales)

    assert load({question.key: "unknown"}, sales=sales).sales["units"].sum() == 9
    with pytest.raises(DataError, match="row 11: '2025-02-31' is not a date"):
        load({question.key: "stop"}, sales=sales)


@pytest.mark.parametrize(("expiry", "unavailable"), [("02/25", 9), ("03/25", 0), ("Mar-2025", 0)])
def test_an_expiry_that_names_a_month_lasts_to_its_end(expiry, unavailable):
    tables = load(stock=f"sku,on_hand,expiry\nA,9,{expiry}\n", sales="date,sku,qty\n2025-03-20,A,1\n")

    assert tables.inventory["unavailable"].item() == unavailable


def test_a_figure_that_would_overflow_is_refused():
    with pytest.raises(DataError, match="row 2: '1e308' is not a number"):
        load(sales="date,sku,qty,unit\n2025-01-02,A,1e308,dozen\n2025-01-03,A,1,each\n")
