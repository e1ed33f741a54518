"""Questions about ambiguous files, and the mapping file."""

import pytest

from tests.tools.shop_files import asked, days, load, rows
from tools.errors import DataError
from tools.importing.questions import key_and_answer

SALE = "date,sku,units\n2025-01-02,A,1\n"
UNCLEAR_DATE = "Day,SKU,Qty\n01/02/2025,A,1\n"


def sold(tables):
    return tables.sales["units"].sum()


def on_hand(tables):
    return tables.inventory["on_hand"].sum()


@pytest.mark.parametrize(
    ("contents", "look", "outcomes"),
    [
        (
            {"a": UNCLEAR_DATE},
            lambda tables: days(tables.sales["date"]),
            {"day-first": ["2025-02-01"], "month-first": ["2025-01-02"]},
        ),
        ({"a": "sku;on_hand\nA;1.234\n"}, on_hand, {"point": 1.234, "comma": 1234}),
        ({"a": "sku,Qty,Units\nA,1,12\n"}, on_hand, {"Qty": 1, "Units": 12}),
        ({"a": "sku,Qty,Qty\nA,1,12\n"}, on_hand, {"Qty": 1, "Qty [3]": 12}),
        ({"a": "sku,on_hand\nA,1\nA,2\n"}, on_hand, {"add": 3, "first": 1, "last": 2}),
        (
            {"a": "sku,name\nA,Mug\na,Tea\n"},
            lambda t: t.products["name"].item(),
            {"first": "Mug", "last": "Tea"},
        ),
        ({"a": "sku,name,Harbour,Hill\nA,Mug,1,2\n"}, on_hand, {"ignore": 0, "stores": 3}),
        ({"a": "date,sku,qty,Status\n2025-01-02,A,2,Parked\n"}, sold, {"count": 2, "return": -2, "void": 0}),
        (
            {"a": "date,sku,qty,Refund note\n2025-01-02,A,2,torn\n"},
            sold,
            {"count": 2, "return": -2, "void": 0},
        ),
        ({"a": SALE, "b": "date,sku,units\n2025-01-02,A,4\n"}, sold, {"same": 4, "separate": 5}),
        ({"purchases": "invoice,date,sku,qty\n1,2025-01-02,A,5\n"}, sold, {"purchase_orders": 0, "sales": 5}),
        (
            {"a": SALE, "stores": "store\n010\nOld Town\nSüd #2\n"},
            lambda tables: tables.sales["store"].item(),
            {"010": "010", "Old Town": "Old Town", "Süd #2": "Süd #2", "main": "main"},
        ),
    ],
)
def test_an_answer_works_as_a_choice_and_as_the_line_that_the_message_gives(contents, look, outcomes):
    (question,) = asked(**contents)

    assert [*question.options] == [*outcomes]
    for (answer, expected), line in zip(outcomes.items(), str(question).splitlines()[1:], strict=True):
        assert look(load({question.key: answer}, **contents)) == expected
        assert look(load(**contents, **{"shelftalk.yaml": line})) == expected
        assert key_and_answer(line) == (question.key, answer)


def test_all_the_files_questions_are_asked_at_once_and_name_their_columns():
    first, second = asked(a=UNCLEAR_DATE, b="sku;on_hand\nA;1.234\n")

    assert "a.csv, column 'Day', row 2: '01/02/2025'" in first.prompt
    assert "b.csv, column 'on_hand', row 2: '1.234'" in second.prompt


def test_an_answer_fits_next_week_s_export_and_no_other_layout():
    choices = {asked(week_1=UNCLEAR_DATE)[0].key: "day-first"}

    assert days(load(choices, week_2="Day,SKU,Qty\n08/02/2025,B,3\n").sales["date"]) == ["2025-02-08"]
    assert asked(choices=choices, web="Order date,SKU,Qty\n08/02/2025,B,3\n")


def test_a_file_s_own_evidence_outweighs_an_answer():
    tables = load({"dates": "day-first"}, a="date,sku,qty\n01/02/2025,A,1\n01/13/2025,A,1\n")

    assert days(tables.sales["date"]) == ["2025-01-02", "2025-01-13"]


def test_each_of_two_files_without_a_store_is_asked_about():
    assert len(asked(north=SALE, south=SALE, stores="store\n1\n2\n")) == 2


def test_the_mapping_file_names_tables_columns_currency_and_encoding():
    mapping = """
        currency: ₴
        encoding: windows-1251
        files:
          Склад*.csv:
            table: Inventory
            columns: {sku: No, name: Назва, on_hand: Залишок, price: ""}
          old.csv: {table: none}
    """
    stock = "Звіт\nNo;Назва;Залишок;Price\n7;Чай;3;9\n".encode("cp1251")

    tables = load(**{"shelftalk.yaml": mapping, "Склад 5": stock, "old": "sku,qty\nZ,1\n"})

    assert rows(tables.products, "sku", "name", "price") == [("7", "Чай", None)]
    assert (on_hand(tables), tables.currency) == (3, "₴")


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ("datse: day-first", "no setting 'datse'"),
        ("files: [a", "cannot be read"),
        ("- a", "valid dictionary"),
        ("encoding: klingon", "such as cp1251"),
        ("files: {a.csv: {table: stock}}", "files > a.csv > table.*inventory"),
        ("files: {a.csv: {table: sales, columns: {amont: units}}}", "sales has no column 'amont'"),
        ("files: {a.csv: {table: sales, columns: {units: Menge}}}", "a.csv has no column 'Menge'"),
        ("files: {a.csv: {table: suppliers}}", "which column of a.csv is supplier_id"),
    ],
)
def test_a_mistake_in_the_mapping_file_is_named(mapping, message):
    with pytest.raises(DataError, match=f"shelftalk.yaml.*{message}"):
        load(a=SALE, **{"shelftalk.yaml": mapping})


def test_the_order_of_dates_is_not_asked_if_earlier_files_of_that_layout_agree_on_it():
    day_first = load(sales="Day,SKU,Qty\n25/01/2025,A,1\n")
    later = load(earlier=day_first, stock="sku,on_hand\nA,4\n")

    assert days(load(earlier=later, sales=UNCLEAR_DATE).sales["date"]) == ["2025-01-25", "2025-02-01"]
    assert asked(earlier=later, sales=UNCLEAR_DATE.replace("Day", "Date"))
    assert asked(earlier=load(earlier=later, sales="Day,SKU,Qty\n01/26/2025,A,1\n"), sales=UNCLEAR_DATE)


def test_a_header_with_a_hash_can_be_answered_in_the_mapping_file():
    orders = "po,sku,quantity,Delivery #1\nP1,A,5,2025-01-09\n"
    (question,) = asked(orders=orders)

    tables = load(orders=orders, **{"shelftalk.yaml": f"{question.key}: received"})
    assert days(tables.purchase_orders["received"]) == ["2025-01-09"]
