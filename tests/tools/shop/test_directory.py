import pytest

from tools.errors import UnclearError
from tools.shop.directory import Directory, Store, Supplier

STORES = [
    Store("1", "Northgate Road", "store"),
    Store("2", "Foxglove Heights", "store"),
    Store("3", "High St", "store"),
    Store("9", "Tarnside", "warehouse"),
]
SUPPLIERS = [
    Supplier(id, name, None, None, None, None)
    for id, name in {"A": "Ashgrove Paper Mill", "P": "Paper Moon", "O": "Oakhelm Hardware"}.items()
]


@pytest.mark.parametrize(
    ("references", "id"),
    [
        ("Northgate Rd;northg", "1"),
        ("Foxg;Fox;the Foxglove branch", "2"),
        ("High Street", "3"),
        ("wh;the depot;DC;main warehouse;Tarnside depot", "9"),
    ],
)
def test_a_store_goes_by_its_short_names(references, id):
    assert {Directory("store", STORES).one(each).id for each in references.split(";")} == {id}


@pytest.mark.parametrize("reference", ["Northgate Street", "Southgate Rd", "depot"])
def test_another_place_or_one_of_two_warehouses_is_asked_about(reference):
    with pytest.raises(UnclearError, match="Did you mean"):
        Directory("store", [*STORES, Store("8", "Kiln", "warehouse")]).one(reference)


def test_a_supplier_goes_by_its_first_word():
    suppliers = Directory("supplier", SUPPLIERS)

    assert [suppliers.one(each).id for each in ("Paper", "Ashgrove Ltd", "Oak")] == ["P", "A", "O"]
    assert suppliers.matching("oak") == []
