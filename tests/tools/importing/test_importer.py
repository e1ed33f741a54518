import gzip

import pandas as pd
import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from evals.importing import fuzz_case
from tests.tools.shop_files import days, load, rows
from tools.errors import DataError
from tools.importing.files import limits
from tools.importing.importer import import_tables
from tools.importing.vocabulary import write_templates
from tools.shop.tables import COLUMNS, DERIVED, ONLY_STORE

STOCK = "sku,name,on_hand,price\nA-1,Café mug,1200,2.50\n0042,Tea,-4,1300.00\n"


def test_every_table_has_its_columns_and_every_id_its_row():
    tables = load(
        sales="date,sku,store,units\n2025-01-03,B,2,1\n2025-01-02,B,1,2\n2025-01-04,A,1,3\n",
        orders="po,supplier_id,sku,quantity\nP1,S1,C,5\n",
    )

    for name, dtypes in COLUMNS.items():
        assert list(getattr(tables, name).dtypes.astype(str).items()) == list(dtypes.items())
    assert rows(tables.sales, "sku", "units", "in_stock") == [("A", 3, True), ("B", 2, True), ("B", 1, True)]
    assert sorted(rows(tables.products, "sku", "name", "status")) == [(s, s, "active") for s in "ABC"]
    assert rows(tables.stores, "store", "name", "kind") == [("2", "2", "store"), ("1", "1", "store")]
    assert rows(tables.suppliers, "supplier_id", "name") == [("S1", "S1")]
    assert rows(tables.purchase_orders, "store", "received") == [(None, None)]
    assert tables.problems == []


@pytest.mark.parametrize(
    "content",
    [
        STOCK,
        STOCK.replace(",", "\t"),
        STOCK.replace("\n", "\r"),
        STOCK.replace("\n", ",\r\n\r\n"),
        STOCK.encode("utf-8-sig"),
        STOCK.encode("utf-16"),
        f'"Stock, all"\r\r{STOCK}'.replace("\n", "\r").encode("utf-8-sig"),
        STOCK.encode("cp1252"),
        STOCK.replace("-4", "−4"),
        STOCK.replace("é", "e\u0301"),
        f'Stock report\n"Printed by\nAnn"\n\n{STOCK},,,\nTotal,,1196,\nEnd of report\n',
        STOCK.replace("0042", "sku,name,on_hand,price\n0042"),
        "sep=;\nSKU;Name;On Hand;Price\nA-1;Café mug;1.200;2,50 €\n0042;Tea;4-;1.300,00 €\n",
        'Item Code, Title, Qty, Unit Price ($)\n A-1 , Café mug, "1,200", $2.50 \n\'0042, Tea, (4), "$1,300"',
        'sku,name,on_hand,price\nA-1,Café mug,1.2e3,2.5\n="0042",Tea,\'-4,1300\n',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    tables = load(export=content)

    assert rows(tables.products, "sku", "name", "price") == [("A-1", "Café mug", 2.5), ("0042", "Tea", 1300)]
    assert rows(tables.inventory, "store", "on_hand") == [(ONLY_STORE, 1200), (ONLY_STORE, -4)]


@pytest.mark.parametrize(("name", "encoding"), [("厘祷疥夯" * 5, "utf-8"), ("½ in × 3°", "cp1252")])
def test_unusual_characters_survive(name, encoding):
    assert load(products=f"sku,name\nA,{name}\n".encode(encoding)).products["name"].item() == name


def test_gzip_and_parquet_are_read():
    sales = pd.DataFrame({"date": pd.to_datetime(["2025-01-02 23:30-05:00"]), "sku": "A-1", "units": 2})

    tables = load(**{"stock.csv.gz": gzip.compress(STOCK.encode()), "sales.parquet": sales.to_parquet()})

    assert tables.inventory["on_hand"].sum() == 1196
    assert days(tables.sales["date"]) == ["2025-01-02"]


def test_dataframes_are_read_and_left_as_they_were():
    frame = pd.DataFrame({"SKU": [7.0, 8.0], "Stock": [1.234, None], "Cost": ["2,50", "3"]}).set_index("SKU")
    before = frame.copy()

    tables = import_tables({"anything": frame})

    assert rows(tables.inventory, "sku", "on_hand") == [("7", 1.234), ("8", None)]
    assert tables.products["cost"].tolist() == [2.5, 3]
    pd.testing.assert_frame_equal(frame, before)


def test_invoice_lines_give_sales_and_products():
    tables = load(
        export="InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice\n"
        "1,85a,damaged,-1,2025-01-02 08:26:00,0\n"
        "2,85A,MUG,-1,2025-01-02 09:00:00,0\n"
        "3,85A,MUG,6,2025-01-03 10:00:00,2.5\n"
    )

    assert rows(tables.sales, "order", "units", "price") == [("1", -1, 0), ("2", -1, 0), ("3", 6, 2.5)]
    assert days(tables.sales["date"]) == ["2025-01-02", "2025-01-02", "2025-01-03"]
    assert rows(tables.products, "name", "price") == [("MUG", 2.5)]


@pytest.mark.parametrize(
    ("name", "header", "table"),
    [
        ("export", "sku,qty,date", "sales"),
        ("stock_count", "sku,qty,date", "inventory"),
        ("PurchaseOrders", "sku,qty,date", "purchase_orders"),
        ("sales", "sku,on hand,date", "inventory"),
        ("inventory", "sku,units sold,date", "sales"),
        ("export", "sku,qty,expected date", "purchase_orders"),
    ],
)
def test_columns_decide_the_table_and_the_file_name_breaks_ties(name, header, table):
    assert len(getattr(load(**{name: f"{header}\nA,3,2025-01-02\n"}), table)) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("product_sales", "sku,name,quantity\nZ,Pot,3\n"),
        ("returns", "date,sku,quantity\n2025-01-02,Z,3\n"),
        ("customers", "id,name\n1,Ann\n"),
    ],
)
def test_a_file_that_is_no_table_is_reported_and_not_counted(name, content):
    tables = load(stock=STOCK, **{name: content})

    assert (len(tables.products), len(tables.inventory), len(tables.sales)) == (2, 2, 0)
    assert tables.problems[0].startswith(name)


def test_ids_are_text_and_match_whatever_their_case():
    tables = load(
        products="sku,name,supplier\nab-1,Mug,ACME Ltd\n0042,Tea,s1\n42,Pot,n/a\n90.750,Lid,\n",
        suppliers="id,name\nS1,Acme Ltd\n",
        stores="code,name\n101,North\n",
        inventory="sku,store,on_hand\n AB-1,101.0,1\n0042,north,5\n42,101,9\n",
    )

    assert rows(tables.products, "sku", "supplier_id") == [
        ("ab-1", "S1"),
        ("0042", "S1"),
        ("42", None),
        ("90.750", None),
    ]
    assert rows(tables.inventory, "sku", "store") == [("ab-1", "101"), ("0042", "101"), ("42", "101")]
    assert tables.problems == []


def test_a_product_missing_from_the_product_list_is_added_and_reported():
    tables = load(products="sku,name\nA,Mug\n", inventory="sku,on_hand\nB,1\n")

    assert tables.products["name"].tolist() == ["Mug", "B"]
    assert tables.problems == ["Missing from products, so added: B (1 in all)."]


@pytest.mark.parametrize("unknown", ["", "-", "—", "N/A", "not stocked"])
def test_an_unknown_quantity_is_never_zero(unknown):
    tables = load(
        inventory=f"sku,on_hand\nA,{unknown}\n",
        sales=f"date,sku,units\n2025-01-02,A,{unknown}\n2025-01-03,A,1\n",
    )

    assert rows(tables.inventory, "on_hand") == [(None,)]
    assert len(tables.sales) == 1
    assert "sales.csv, column 'units', row 2" in tables.problems[0]


def test_a_yes_or_no_for_stock_is_not_a_quantity():
    assert load(products="SKU,Name,In stock?\nA,Mug,1\n").inventory.empty


def test_words_for_status_and_empty_shelves_are_understood():
    tables = load(
        products="sku,name,Discontinued\nA,Mug,Yes\nB,Tea,no\nC,Pot,soon\n",
        sales="date,sku,units,in_stock\n2025-01-02,A,0,FALSE\n2025-01-03,A,1,\n",
    )

    assert tables.products["status"].tolist() == ["discontinued", "active", "active"]
    assert tables.sales["in_stock"].tolist() == [False, True]
    assert "'soon' is neither active nor discontinued" in tables.problems[0]


def test_damaged_barcodes_are_dropped_and_reported():
    tables = load(products="sku,name,barcode\nA,Mug,2.1E+11\nB,Tea,'012345678905\n")

    assert rows(tables.products, "upc") == [(None,), ("012345678905",)]
    assert "'2.1E+11' was damaged" in tables.problems[0]


def test_an_identical_product_row_is_read_once_and_reported():
    tables = load(products="sku,name\nA,Mug\na,Mug\n")

    assert len(tables.products) == 1
    assert "row 3: 'a' repeats" in tables.problems[0]


def test_the_currency_comes_from_the_prices():
    assert load(products="sku,name,price\nA,Mug,£2\n").currency == "£"


@pytest.mark.parametrize(("other", "expected"), [("13/02/2025", "2025-02-01"), ("02/13/2025", "2025-01-02")])
def test_one_clear_date_settles_the_order_for_the_file(other, expected):
    tables = load(orders=f"po,sku,quantity,ordered,promised\nP1,A,1,01/02/2025 4:30 PM,{other}\n")

    assert days(tables.purchase_orders["ordered"]) == [expected]


def test_sales_files_for_different_periods_or_stores_add_up():
    header = "date,sku,store,units\n"

    tables = load(
        a=f"{header}2025-01-31,A,1,1\n", b=f"{header}2025-02-01,A,1,2\n", c=f"{header}2025-01-31,A,2,4\n"
    )

    assert tables.sales["units"].sum() == 7


def test_a_status_that_voids_nothing_is_accepted():
    tables = load(
        sales="date,sku,units,Status,Cancelled at,Type\n2025-01-02,A,1,Paid,,Mugs\n"
        "2025-01-03,A,-1,Refunded,,Return\n",
        orders="po,sku,quantity,received,status\nP1,A,5,2025-01-02,closed\nP2,A,5,,open\n",
    )

    assert (len(tables.sales), len(tables.purchase_orders)) == (2, 2)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({}, "sales: sku, date, units"),
        ({"a": ""}, "No usable table"),
        ({"a": "colour,size\nred,4\n", "README.md": "Hello"}, "a.csv is not read.*inventory: sku, on_hand"),
        ({"a": "date,sku,units\n13/02/2025,A,1\n02/13/2025,A,1\n"}, "row 3: '02/13/2025' is not a date"),
        ({"a": "Title\n\nsku,on_hand\nA,1\n\nB,about 5\n"}, "column 'on_hand', row 6: 'about 5'"),
        ({"a": "sku,name,price\nA,Mug,2,50\n"}, "row 2: '50' is under no header"),
        ({"a": "sku,name\nA,Mug,big,blue,new\n"}, "Put quotes"),
        ({"a": 'sku,name\nA,"Mug\n'}, "close every quote"),
        ({"a": "sku,on_hand\n,1\n,2\n,3\nA,4\n"}, "without an id, like most rows"),
        ({"a": "sku,store,on_hand\nA,1.04E+02,1\n"}, "column 'store'.*was damaged"),
        ({"a": "sku,on_hand\n2.1E+11,1\n"}, "column 'sku'.*was damaged"),
        ({"a": "sku,name,price,cost\nA,Mug,$2,€1\n"}, "one currency"),
        ({"a.csv.gz": gzip.compress(STOCK.encode())[:-9]}, "a.csv.gz cannot be read"),
        ({"a": 'Title\n\nsku,name\nA,Mug\nB,"Tea\n'}, "starting at row 5"),
        ({"a": "Title\n\nsku,qty\n" + "A,1\n" * 40 + "B,1,2,3\n"}, "in row 44"),
        ({"a.xlsx": "PK"}, "a.xlsx cannot be read"),
        ({"a": "sku,on_hand\nA,1\x002\n"}, "Save it as UTF-8"),
        ({"a": "sku,on_hand\nA,1\n", "b": "sku,on_hand\nA,2\n"}, "different stock for A"),
        ({"a": "sku,Jan,Feb\nA,1,2\n"}, "'Jan' has no year"),
        ({"a.parquet": STOCK}, "a.parquet cannot be read"),
        ({"a": b"\x81\x8d\x00\xff\x90"}, "Save it as UTF-8"),
    ],
)
def test_what_would_be_a_guess_is_refused_with_the_place_and_the_fix(contents, message):
    with pytest.raises(DataError, match=message):
        load(**contents)


@pytest.mark.parametrize(
    ("limit", "name", "content"),
    [
        ("TABLE_BYTES", "a.csv", STOCK * 20),
        ("TABLE_BYTES", "a.csv.gz", gzip.compress(b"\n" * 1000)),
        ("CELLS", "a.csv", STOCK + "\n" * 100),
        ("CELLS", "a.parquet", pd.DataFrame({"sku": ["A"] * 1000}).to_parquet()),
        ("ROWS", "a.csv", STOCK + "\n" * 300),
        ("COLUMNS", "a.csv", "sku" + ",x" * 300),
    ],
    ids=["size", "unpacked size", "cells", "packed cells", "rows", "columns"],
)
def test_a_file_over_a_limit_is_refused(monkeypatch, limit, name, content):
    monkeypatch.setattr(limits, limit, 200)

    with pytest.raises(DataError, match="over the limit of 200"):
        load(**{name: content})


def write_pdf(path, *pages):
    def dictionary(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer = PdfWriter()
    font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for text in pages:
        page, stream = writer.add_blank_page(200, 200), DecodedStreamObject()
        stream.set_data(f"BT /F1 12 Tf 10 100 Td ({text}) Tj ET".encode())
        page[NameObject("/Resources")] = dictionary(Font=dictionary(F1=font))
        page.replace_contents(stream)
    writer.write(path)


def test_documents_are_read_by_file_or_by_page(tmp_path):
    write_pdf(tmp_path / "terms.pdf", "Net 30", "", "Free freight")

    tables = load(
        **{
            "terms.pdf": (tmp_path / "terms.pdf").read_bytes(),
            "documents/returns.txt": "Within\r\n28 days",
            "documents/torn.pdf": "%PDF-1.4",
            ".hidden.md": "x",
        }
    )

    assert rows(tables.documents, "source", "page", "text") == [
        ("returns.txt", None, "Within\n28 days"),
        ("terms.pdf", 1, "Net 30"),
        ("terms.pdf", 3, "Free freight"),
    ]
    assert tables.problems[0].startswith("torn.pdf cannot be read")


def test_a_folder_that_does_not_exist_is_named(tmp_path):
    with pytest.raises(DataError, match="nowhere cannot be opened"):
        import_tables(tmp_path / "nowhere")


def test_a_full_stop_or_a_space_does_not_make_a_second_store():
    tables = load(stock="sku,store,on_hand\nA,North.,1\nB,North,2\nC,north  ,3\n")

    assert rows(tables.stores, "store") == [("North",)]


def test_bytes_in_a_dataframe_are_text_or_are_refused():
    assert (
        import_tables({"stock": pd.DataFrame({"sku": [b"A"], "on_hand": [1]})}).products["sku"].item() == "A"
    )
    with pytest.raises(DataError, match="not UTF-8"):
        import_tables({"stock": pd.DataFrame({"sku": [b"\xff"], "on_hand": [1]})})


def test_odd_objects_in_a_dataframe_do_no_harm():
    frame = pd.DataFrame({"sku": ["A", 7], "on_hand": pd.array([1, None], "Int64"), 3: [[1, 2], {"a": 1}]})

    assert rows(import_tables({"stock": frame}).inventory, "sku", "on_hand") == [("A", 1), ("7", None)]


def test_a_spreadsheet_s_marks_are_taken_off():
    tables = load(stock="sku,name,barcode,qty,price\nA,Mug,'012345678905,'-3,$32.99 \nB,Tea,,(4),1\n")

    assert rows(tables.products, "upc", "price")[0] == ("012345678905", 32.99)
    assert tables.inventory["on_hand"].tolist() == [-3, -4]


def test_a_text_file_is_a_table_if_it_has_headers_and_else_a_document():
    tables = load(**{"export.txt": "sku\tqty\nA\t2\n".encode("utf-16"), "terms.txt": "Pay within 30 days."})

    assert rows(tables.inventory, "sku", "on_hand") == [("A", 2)]
    assert tables.documents["source"].tolist() == ["terms.txt"]


def test_a_product_called_total_is_no_total_row():
    tables = load(stock="item,qty\nGreen Tea,1\nMint Total,2\nGreen Tea Total,1\nTotal,3\n")

    assert tables.products["sku"].tolist() == ["Green Tea", "Mint Total"]


def test_another_file_may_call_a_product_by_its_name_or_barcode():
    tables = load(products="sku,name,ean\nA,Mug,501\nB,Tea,502\n", stock="product,qty\nmug,1\n502,2\n")

    assert rows(tables.inventory, "sku", "on_hand") == [("A", 1), ("B", 2)]


def test_words_in_an_order_date_are_unknown_and_reported():
    tables = load(orders="po,sku,quantity,ordered\nP1,A,1,Not captured\nP2,A,1,8/27/14\n")

    assert tables.purchase_orders["ordered"].isna().tolist() == [True, False]
    assert "row 2: 'Not captured' is no date" in tables.problems[0]


def test_a_line_total_gives_the_price_and_a_returns_column_is_subtracted():
    tables = load(sales="date,sku,qty,qty returned,net sales\n2025-01-02,A,10,2,20\n")

    assert rows(tables.sales, "units", "price") == [(8, 2.5)]


def test_a_price_in_a_foreign_currency_is_unknown():
    tables = load(
        sales="date,sku,qty,price,currency\n" + "2025-01-02,A,1,2,GBP\n" * 2 + "2025-01-03,A,1,9,USD"
    )

    assert (tables.currency, rows(tables.sales, "price")) == ("£", [(2,), (2,), (None,)])


def test_the_latest_count_is_the_stock_and_gives_its_date():
    tables = load(stock="sku,on hand,count date\nA,9,2025-01-31\nA,4,2025-02-28\nB,1,2025-02-28\n")

    assert rows(tables.inventory, "sku", "on_hand") == [("A", 4), ("B", 1)]
    assert str(tables.stock_date) == "2025-02-28"


@pytest.mark.parametrize(
    "stock", ["sku,on hand\nA,1\n", "sku,on hand,date\nA,1,2024-03-01\nB,1,2025-01-09\n"]
)
def test_stock_has_no_date_unless_a_file_states_one(stock):
    assert load(stock=stock).stock_date is None


def test_stock_without_a_quantity_column_is_unknown():
    assert rows(load(stock="sku,store\nA,1\n").inventory, "store", "on_hand") == [("1", None)]


def test_a_small_file_that_spans_many_cells_is_refused():
    with pytest.raises(DataError, match="over the limit"):
        load(stock="sku,qty" + ",x" * 1000 + "\n" * 50_000)


def test_stock_in_two_bins_adds_up():
    assert load(stock="sku,qty,bin\nA,1,A1\nA,2,B7\n").inventory["on_hand"].item() == 3


def test_templates_are_read_as_their_tables_and_never_overwritten(tmp_path):
    paths = write_templates(tmp_path / "blank")
    cells = {"date": "2025-01-02", "sku": "A", "store": "1", "supplier_id": "V", "name": "Mug"}
    cells |= dict.fromkeys(["units", "quantity", "on_hand", "cost"], "3")
    cells |= dict.fromkeys(["start", "end"], "2025-01-02")
    for path in paths:
        with path.open("a") as file:
            file.write(
                ",".join(cells.get(column, "") for column in COLUMNS[path.stem] if column not in DERIVED)
            )

    write_templates(tmp_path / "blank")
    tables = import_tables(tmp_path / "blank")

    assert {note.name: note.table for note in tables.files} == {path.name: path.stem for path in paths}
    assert (len(paths), tables.problems) == (8, [])


def test_damaged_files_are_imported_or_refused_and_never_crash(tmp_path_factory):
    outcomes = {fuzz_case(seed, tmp_path_factory.mktemp("fuzz")) for seed in range(60)}

    assert outcomes == {"imported", "refused"}
