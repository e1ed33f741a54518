import pandas as pd

from tests.tools.shop_files import load
from tools.importing.importer import import_tables
from tools.importing.upload import read_upload
from tools.shop.snapshots import Snapshots
from tools.shop.tables import extras

SALES = pd.DataFrame(
    {
        "date": ["2026-03-02", "2026-03-03"],
        "sku": ["MUG", "CUP"],
        "units": [4, 1],
        "price": [20, 5],
        "line total": [60, None],
        "Country": ["France", "Spain"],
        "Customer": ["A person", "Another"],
        "Sent to": ["a@example.com", "b@example.com"],
    }
)
PRODUCTS = pd.DataFrame({"sku": ["MUG", "CUP"], "name": ["Mug", "Cup"], "Colour": ["Red", None]})


def test_a_line_total_beats_the_price_where_there_is_one():
    assert import_tables({"sales": SALES}).sales.set_index("sku")["price"].to_dict() == {"CUP": 5, "MUG": 15}


def test_labels_are_kept_across_imports_and_personal_details_never(tmp_path):
    snapshots = Snapshots(tmp_path)
    first = snapshots.add({"sales": SALES, "products": PRODUCTS})

    stock = {"stock": pd.DataFrame({"sku": ["MUG"], "on hand": [3]})}
    tables = read_upload(stock, earlier=snapshots.open(first)).tables

    assert extras(tables.sales) == ["extra: country"]
    assert tables.sales["extra: country"].tolist() == ["Spain", "France"]
    assert tables.products["extra: colour"].fillna("").tolist() == ["Red", ""]


def test_an_orders_discount_is_shared_between_its_lines_unless_it_was_on_shipping():
    sales = load(
        orders="Name,Subtotal,Discount Amount,Created at,Lineitem quantity,Lineitem price,Lineitem sku,"
        "Lineitem discount\n"
        "#1,60,40,2026-03-02,3,20,A,0\n#1,,,2026-03-02,1,40,B,0\n"
        "#2,20,5,2026-03-03,1,25,C,5\n#3,30,7,2026-03-03,1,30,D,0\n"
    ).sales

    assert sales.set_index("sku")["price"].to_dict() == {"A": 12, "B": 24, "C": 20, "D": 30}


def test_people_are_left_out_in_other_languages_too():
    tables = load(sales="date,sku,qty,Kunde,Vendedor,Kanal\n2025-01-02,A,1,Ada,Ben,Web\n")

    assert [name for name in tables.sales if name.startswith("extra")] == ["extra: kanal"]
