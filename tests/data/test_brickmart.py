import re

import pandas as pd
import pytest

from data import write_brickmart
from tools.importing.importer import import_tables
from tools.importing.report import import_report
from tools.shop.tables import COLUMNS

LAST_DAY = "2026-12-31"
SHOPS = ["101", "102", "103", "104", "105"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brickmart")
    write_brickmart(folder)
    return folder


@pytest.fixture(scope="module")
def tables(folder):
    return {file.stem: pd.read_csv(file, dtype={"store": str, "upc": str}) for file in folder.glob("*.csv")}


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}


def test_the_same_seed_gives_the_same_files(folder, tmp_path):
    write_brickmart(tmp_path)

    assert contents(tmp_path) == contents(folder)


def test_another_seed_changes_the_history_but_not_the_catalogue(folder, tmp_path):
    write_brickmart(tmp_path, seed=1)

    assert (tmp_path / "sales.csv").read_bytes() != (folder / "sales.csv").read_bytes()
    assert (tmp_path / "products.csv").read_bytes() == (folder / "products.csv").read_bytes()


def test_tables_use_known_columns_and_identifiers(tables):
    owners = {"sku": "products", "store": "stores", "supplier_id": "suppliers"}

    assert set(tables) <= set(COLUMNS)
    for name, table in tables.items():
        assert set(table) <= {*COLUMNS[name], "quantity outstanding"}
        for key in set(owners) & set(table):
            assert table[key].isin(tables[owners[key]][key]).all()


def test_the_import_report_has_no_problems_and_the_deliveries_are_as_written(folder, tables):
    imported = import_tables(folder)
    figures = ["received", "quantity_received"]

    assert import_report(imported).problems == []
    assert imported.purchase_orders[figures].count().equals(tables["purchase_orders"][figures].count())


def test_products_are_distinct_and_fully_labelled(tables):
    products = tables["products"]

    assert all(products[column].is_unique for column in ("sku", "name", "upc"))
    assert products["price"].str.fullmatch(r"\$\d+\.\d\d").all()
    assert products["description"].str.fullmatch(r"[^.:]+\. [^:;]+: [^:;]+(; [^:;]+: [^:;]+)*").all()


def test_barcodes_have_valid_check_digits(tables):
    barcodes = tables["products"]["upc"]

    assert barcodes.str.startswith("0").any()
    for upc in barcodes:
        assert sum(int(digit) * weight for digit, weight in zip(upc, [3, 1] * 6, strict=True)) % 10 == 0


def test_a_new_products_stock_is_what_arrived_less_what_sold(tables):
    # Launched in 2026, so the order history holds every delivery that it has had.
    orders, sales, stock = (
        tables[name].query("sku == 'BAT-8AH'") for name in ("purchase_orders", "sales", "inventory")
    )

    assert sales["date"].min() >= "2026-09-14"
    assert orders["quantity_received"].sum() - sales["units"].sum() == stock["on_hand"].sum() > 0


def test_a_shelf_that_was_empty_on_the_last_day_has_no_stock(tables):
    empty = tables["sales"].query("not in_stock")
    stock = empty[empty["date"] == LAST_DAY].merge(tables["inventory"])

    assert set(empty["units"]) == {0}
    assert set(stock["on_hand"]) == {0}


def test_only_shops_sell_and_never_on_christmas_day(tables):
    sales = tables["sales"]

    assert sorted(sales["store"].unique()) == SHOPS
    assert (sales["date"].min(), sales["date"].max()) == ("2025-01-01", LAST_DAY)
    assert not sales["date"].str.endswith("12-25").any()
    assert (sales["units"] < 0).any()


@pytest.mark.parametrize(("sku", "busy", "quiet"), [("ICE-20", "01", "07"), ("MUL-BRN", "05", "12")])
def test_sales_follow_the_seasons(tables, sku, busy, quiet):
    sales = tables["sales"][tables["sales"]["sku"] == sku]
    by_month = sales.groupby(sales["date"].str[5:7])["units"].sum()

    assert by_month[busy] > 5 * max(by_month.get(quiet, 0), 1)


def test_orders_are_in_whole_packs_and_some_are_short_or_overdue(tables):
    orders = tables["purchase_orders"].merge(tables["products"])

    assert len(orders) == len(tables["purchase_orders"])
    assert (orders["quantity"] % orders["pack_size"] == 0).all()
    assert (orders["quantity"] >= orders["min_order_qty"]).all()
    assert (orders["quantity_received"] < orders["quantity"]).any()
    assert (orders["received"].isna() & (orders["promised"] < LAST_DAY)).any()


def test_suppliers_range_from_reliable_to_poor(tables):
    received = tables["purchase_orders"].dropna()
    on_time = (received["received"] <= received["promised"]).groupby(received["supplier_id"]).mean()

    assert on_time["IRV"] > 0.94
    assert on_time["QUI"] < 0.55


def test_one_suppliers_lead_time_has_grown(tables):
    orders = tables["purchase_orders"].query("supplier_id == 'CIN'")
    days = (pd.to_datetime(orders["promised"]) - pd.to_datetime(orders["ordered"])).dt.days

    assert days.groupby(orders["promised"] >= "2026-10-01").median().tolist() == [14, 19]


@pytest.mark.parametrize("store", SHOPS)
def test_every_shop_ends_with_reorders_due_and_empty_shelves(tables, store):
    stock = tables["inventory"].merge(tables["products"]).query("store == @store and status == 'active'")
    on_order = tables["purchase_orders"].query("store == @store and received.isna()")["sku"]
    is_low = stock["on_hand"] - stock["committed"] <= stock["reorder_point"]

    assert 5 <= (is_low & ~stock["sku"].isin(on_order)).sum() <= 30
    assert 3 <= (stock["on_hand"] == 0).sum() <= 20


def test_every_supplier_has_a_document(folder, tables):
    titles = [file.read_text(encoding="utf-8").partition("\n")[0] for file in folder.glob("documents/*.md")]

    for name in tables["suppliers"]["name"]:
        assert any(name in title for title in titles)


def test_guides_list_only_products_that_the_shop_sells(folder, tables):
    names = [set(name.lower().split()) for name in tables["products"]["name"]]
    guides = [file.read_text(encoding="utf-8") for file in folder.glob("documents/how-to-*.md")]

    assert guides
    for guide in guides:
        for item in re.findall(r"^- (.+)", guide.split("## What you need")[1], re.MULTILINE):
            assert any(set(item.lower().split()) <= name for name in names), item
