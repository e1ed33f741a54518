"""Layouts that no list of spellings has."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.shop_files import asked, days, folder, load, revenue, rows
from tools.errors import DataError
from tools.importing.files.mapping import PageMapping, as_mapping_file
from tools.importing.glossary import meaning
from tools.importing.upload import read_upload


@pytest.mark.parametrize(
    "header",
    [
        "SALEDATE,ITEMCODE,QTYSOLD,UNITPRICE",
        "txn_dt,ProductKey,transaction_qty,price_eur",
        "Verkaufsdatum,Artikelnummer,Menge,Einzelpreis",
        "Date de vente,Code article,Quantité vendue,Prix unitaire",
        "Fecha,Código de producto,Cantidad,Precio unitario",
        "Data,Produto,Qtd,Preço",
        "销售日期,商品编号,数量,单价",
        "Дата,Артикул,Количество,Цена",
    ],
)
def test_headers_run_together_or_in_another_language(header):
    tables = load(export=f"{header}\n2025-01-02,A,3,2.5\n")

    assert rows(tables.sales, "sku", "units", "price") == [("A", 3, 2.5)]


@given(
    st.permutations(["quantity", "on", "hand"]),
    st.sampled_from(["", " ", "_", "-"]),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_a_header_means_the_same_in_any_order_case_or_spacing(words, gap, case):
    assert meaning(gap.join(map(case, words))) == {"quantity", "on", "hand"}


def test_each_stores_columns_in_brackets_in_any_language():
    tables = load(
        export="REF,Nombre,Precio [Centro],En inventario [Centro],En inventario [Sur]\n7,Olla,9,4,6\n"
    )

    assert rows(tables.inventory, "sku", "store", "on_hand") == [("7", "Centro", 4), ("7", "Sur", 6)]
    assert rows(tables.products, "name", "price") == [("Olla", 9)]


@pytest.mark.parametrize(
    ("price", "currency"), [("SEK 12.50", "SEK"), ("Rs. 12.50", "Rs"), ("12.50 zł", "zł")]
)
def test_a_price_may_carry_a_currencys_code(price, currency):
    tables = load(products=f"sku,name,price,COUNTRY\nA,Mug,{price},PERU\n")

    assert (tables.products["price"].item(), tables.currency) == (12.5, currency)


@pytest.mark.parametrize(
    ("columns", "cells", "day"),
    [
        ("Year,Month", "2025,3", "2025-03-01"),
        ("Jahr,Monat", "2025,März", "2025-03-01"),
        ("Year,Month,Day", "2025,3,9", "2025-03-09"),
        ("Year,Week", "2025,2", "2025-01-06"),
        ("Datum,Year,Month", "2025-03-09,2025,3", "2025-03-09"),
        ("Rung up", "2025-03-09 10:00", "2025-03-09"),
    ],
)
def test_the_date_is_found_in_parts_or_by_its_values(columns, cells, day):
    assert days(load(sales=f"sku,qty,{columns}\nA,1,{cells}\n").sales["date"]) == [day]


def test_products_in_columns_beside_parts_of_the_date():
    tables = load(salesdaily="datum,N-1,N-2,Year,Month,Hour\n2025-03-09,2,6,2025,3,248\n")

    assert rows(tables.sales, "sku", "units") == [("N-1", 2), ("N-2", 6)]


def test_the_product_is_the_column_that_matches_the_catalogue():
    tables = load(sales="date,Till,Thing,qty\n2025-01-02,T1,B-2,3\n", products="sku,name\nB-2,Mug\n")

    assert rows(tables.sales, "sku", "units") == [("B-2", 3)]


def test_units_and_price_are_what_multiplies_to_the_total():
    tables = load(
        sales="date,sku,Aisle no,Darab,Egységár,Összeg\n2025-01-02,A,7,3,250,750\n2025-01-03,B,4,2,90,180\n"
    )

    assert (tables.sales["units"].sum(), revenue(tables)) == (5, 930)


@pytest.mark.parametrize(
    ("content", "answer", "units"),
    [
        ("Date,Time,Receipt,Item\n2025-01-02,09:00,1,Scone\n2025-01-02,09:00,1,Scone\n", "one", 2),
        ("date,shop,item,sales\n2025-01-02,1,4,8\n2025-01-03,1,4,9\n", "sales", 17),
        ("date,Pastry,qty\n2025-01-02,Scone,8\n", "Pastry", 8),
    ],
)
def test_what_the_values_leave_open_takes_one_question(content, answer, units):
    (question,) = asked(export=content)

    assert next(iter(question.options)) == answer
    assert load({question.key: answer}, export=content).sales["units"].sum() == units


@pytest.mark.parametrize(("header", "sku"), [("ID,Name", "17"), ("No.,Name", "Mug"), ("Colour,Title", "Mug")])
def test_a_list_with_no_sku_goes_by_its_id_or_its_name(header, sku):
    assert rows(load(export=f"{header},Stock\n17,Mug,4\n").inventory, "sku", "on_hand") == [(sku, 4)]


def test_a_blank_sku_is_found_by_the_name_beside_it():
    tables = load(sales="date,sku,item name,qty\n2025-01-02,M1,Mug,1\n2025-01-03,,Mug,2\n2025-01-03,,Jug,4\n")

    assert rows(tables.sales, "sku", "units") == [("Jug", 4), ("M1", 1), ("M1", 2)]


def test_a_correction_changes_one_column_and_has_the_same_effect_from_a_mapping_file():
    export = {"till_07": "Date,SKU,Qty,Price,Paid\n2025-01-02,A,2,9,14\n"}
    samples = []
    read_upload(folder(**export), on_sheet=samples.append)
    (sample,) = samples
    corrected = sample.correctable.with_column("Paid", "amount").with_column("Price", "")
    choices = {sample.key: corrected.model_dump_json()}

    assert (sample.fields["Price"], sample.totals[2]) == ("price", "18.00 taken")
    assert revenue(load(choices, **export)) == 14
    assert revenue(load(till_08=export["till_07"], **{"shelftalk.yaml": as_mapping_file(choices)})) == 14


def test_a_correction_to_a_known_export_keeps_the_rest_of_its_layout():
    export = (
        "Name,Financial Status,Created at,Lineitem quantity,Lineitem name,Lineitem sku\n"
        "#1,voided,2025-01-02,1,Mug,M\n#1,,,2,Jug,J\n#2,paid,2025-01-03,4,Jug,J\n"
    )
    samples = []
    read_upload(folder(a=export), on_sheet=samples.append)
    mapping = PageMapping(table="sales", columns={"sku": "Lineitem name"}).model_dump_json()

    assert rows(load({samples[0].key: mapping}, a=export).sales, "sku", "units") == [("Jug", 4)]


def test_a_file_with_no_header_keeps_its_first_row_and_can_be_mapped():
    mapping = "files: {a.csv: {table: inventory, columns: {sku: column A, on_hand: column B}}}"

    tables = load(a="K-1,12\nK-2,30\n", **{"shelftalk.yaml": mapping})

    assert rows(tables.inventory, "sku", "on_hand") == [("K-1", 12), ("K-2", 30)]


@pytest.mark.parametrize("name", ["ventes", "Verkäufe_2025", "penjualan"])
def test_sales_without_dates_are_no_stock_whatever_the_language_of_their_name(name):
    with pytest.raises(DataError, match="No usable table"):
        load(**{name: "item,qty,price\nOats,5,2\n"})


def test_a_word_for_warehouse_may_stand_before_a_stores_brackets():
    tables = load(export="Artikelnummer;Bestand Lager [Nord];Bestand Lager [Hafen]\nK-1;4;6\n")

    assert rows(tables.inventory, "store", "on_hand") == [("Nord", 4), ("Hafen", 6)]


def test_a_column_that_may_tell_the_stores_apart_is_asked_about():
    sales = "date,sku,qty,Shop postcode\n2025-01-02,A,1,N1\n2025-01-02,A,2,E5\n2025-01-03,A,4,E5\n"
    (question,) = asked(sales=sales)

    assert load({question.key: "store"}, sales=sales).stores["store"].sort_values().tolist() == ["E5", "N1"]


def test_a_product_may_be_a_number_under_any_header():
    (question,) = asked(sales="date,Recipe,qty\n2025-01-02,407,3\n")

    assert [*question.options] == ["Recipe", "none"]


def test_open_orders_may_call_their_quantity_on_order():
    content = "SKU,UnitsOnOrder,POValue\nA,6,90\n"
    (question,) = asked(purchases=content)

    assert load({question.key: "UnitsOnOrder"}, purchases=content).purchase_orders["quantity"].item() == 6


def test_a_suppliers_terms_are_a_product_list_without_names():
    tables = load({"unread Agreed cost": "cost"}, terms="vendor,sku,Agreed cost,moq\nElm,A,4.5,20\n")

    assert rows(tables.products, "sku", "cost", "min_order_qty") == [("A", 4.5, 20)]


def test_a_barcode_that_few_products_have_is_not_their_id():
    tables = load(export="Name,Nummer,Barcode,Preis\nTee,T-1,,3\nReis,R-2,,2\nSalz,S-3,40123455,1\n")

    assert tables.products["sku"].tolist() == ["T-1", "R-2", "S-3"]


@pytest.mark.parametrize("header", ["Sum of Stock", "Suma de EXISTENCIA", "Stock in hand", "saldo_atual"])
def test_other_ways_to_head_the_stock(header):
    assert load(export=f"sku,{header}\nA,2.5\n").inventory["on_hand"].item() == 2.5


def test_a_stock_file_with_fractions_under_a_strange_header_is_asked_about():
    (question,) = asked(stock="sku,store,Left over\nA,North,2.5\nB,North,4\n")

    assert [*question.options] == ["Left over", "none"]


def test_locations_that_share_no_products_may_be_bins():
    bins = "sku,Location,on hand\n" + "".join(f"P{at},R{at % 5},2\n" for at in range(8))
    chain = "sku,Location,on hand\n" + "".join(f"P{at // 5},R{at % 5},2\n" for at in range(10))
    (question,) = asked(stock=bins)

    assert rows(load({question.key: "aisle"}, stock=bins).inventory, "store", "aisle")[1] == ("main", "R1")
    assert len(load({question.key: "store"}, stock=bins).stores) == len(load(stock=chain).stores) == 5


@pytest.mark.parametrize(
    ("name", "content", "table", "quantity"),
    [
        (
            "purchases",
            "order id,Ingredient,supplier,qty ordered\nP1,71,Elm,6\n",
            "purchase_orders",
            "quantity",
        ),
        ("purchases", "Spare,order qty\n71 mm,6\n", "purchase_orders", "quantity"),
        ("stock", "Ident,on hand\n71,6\n", "inventory", "on_hand"),
    ],
)
def test_stock_and_orders_are_asked_which_column_is_the_product(name, content, table, quantity):
    (question,) = asked(**{name: content})

    read = getattr(load({question.key: next(iter(question.options))}, **{name: content}), table)
    assert (read["sku"].item()[:2], read[quantity].item()) == ("71", 6)


def test_a_stock_file_with_dated_lots_is_not_taken_for_sales():
    stock = "date,sku,lot,Units left\n2025-01-02,A,1,4\n2025-01-02,A,2,5\n"
    (question,) = asked(stock=stock)

    assert load({question.key: "Units left"}, stock=stock).inventory["on_hand"].item() == 9


def test_a_column_that_was_read_with_each_stores_cannot_be_mapped_as_the_product():
    export = (
        "Token,Item Name,Current Quantity Pier,Stock Alert Count Pier,Current Quantity Hill,"
        "Stock Alert Count Hill\nT,Mug,4,1,5,2\n"
    )
    mapping = "files: {a.csv: {table: inventory, columns: {sku: Stock Alert Count Pier}}}"

    with pytest.raises(DataError, match="'Stock Alert Count Pier' is one of a set"):
        load(a=export, **{"shelftalk.yaml": mapping})


def test_a_small_shop_s_own_headers_are_read():
    tables = load(
        sales="date,sku,Qty Sld,Sell Ea\n2025-01-02,A,2,4.5\n",
        stock="sku,SOH,Due In\nA,3,12\n",
        range="sku,name,Dept,Bought from,RRP,We pay\nA,Mug,Kitchen,Acme,5,2\n",
        suppliers="Supplier,Min order £,Carriage paid over\nAcme,100,250\n",
    )

    assert (revenue(tables), tables.inventory["incoming"].item()) == (9, 12)
    assert rows(tables.products, "category", "supplier_id", "cost") == [("Kitchen", "Acme", 2)]
    assert rows(tables.suppliers, "min_order_value", "free_freight") == [(100, 250)]


@pytest.mark.parametrize(
    ("table", "content", "field"),
    [
        ("products", "sku,name,RRP,Trade price\nA,Mug,5,2\n", "cost"),
        ("suppliers", "Supplier,Min order\nAcme,2\n", "min_order_value"),
        ("inventory", "sku,on hand,Awaited\nA,5,2\n", "incoming"),
        ("sales", "date,sku,qty,Charged\n2025-01-02,A,5,2\n", "price"),
    ],
)
def test_an_everyday_header_with_two_meanings_is_asked_about(table, content, field):
    (question,) = asked(**{table: content})

    assert getattr(load({question.key: field}, **{table: content}), table)[field].item() == 2


def test_a_minimum_order_in_money_is_no_number_of_units():
    tables = load({"unread Min order £": "ignore"}, products="sku,name,Min order £\nA,Mug,100\n")

    assert rows(tables.products, "min_order_qty") == [(None,)]


@pytest.mark.parametrize("sales", ["date,sku,qty\n2025-01-02,A,2\n", "date,sku,qty,price\n2025-01-02,A,2,\n"])
def test_a_preview_without_prices_gives_no_takings(sales):
    samples = []
    read_upload(folder(sales=sales), on_sheet=samples.append)

    assert samples[0].totals[1:3] == ["2 units sold", "no prices"]
