import pandas as pd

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
