import pytest

from tests.tools.shop_files import days, folder, load, rows
from tools.errors import DataError
from tools.importing.questions import ChoiceNeeded
from tools.shop.snapshots import Snapshots

PRODUCTS = "sku,name,price\nA,Mug,10\nB,Jug,20\n"
STORES = "store,name,kind,address,served by\n1,North,store,1 High St,Depot\n9,Depot,warehouse,,\n"
PROMOTIONS = (
    "Item,Start date,End date,Branch,Promo price,Discount,Type\n"
    "Mug,2025-03-01,2025-03-07,All stores,,20%,Flyer\nB,2025-04-01,2025-04-01,North,15,,\n"
)
BREAKS = "sku,quantity,cost\nA,1,4\nA,100,3.5\nB,50,9\n"


def test_promotions_name_their_products_and_stores_and_set_no_usual_price():
    tables = load(products=PRODUCTS, stores=STORES, plan=PROMOTIONS)

    assert rows(tables.promotions, "sku", "store", "price", "discount", "kind") == [
        ("A", None, None, 0.2, "Flyer"),
        ("B", "1", 15, None, None),
    ]
    assert days(tables.promotions["end"]) == ["2025-03-07", "2025-04-01"]
    assert (tables.products["price"].tolist(), tables.problems) == ([10, 20], [])


@pytest.mark.parametrize(("header", "cell"), [("discount", "0.25"), ("Discount %", "25"), ("off", "25% off")])
def test_a_promotions_discount_is_a_fraction(header, cell):
    tables = load(promotions=f"sku,start,end,{header}\nA,2025-03-01,2025-03-07,{cell}\n")

    assert tables.promotions["discount"].item() == 0.25


def test_a_bare_discount_is_asked_about_and_a_backward_promotion_refused():
    with pytest.raises(ChoiceNeeded, match="percentage or money"):
        load(promotions="sku,start,end,discount\nA,2025-03-01,2025-03-07,5\n")
    with pytest.raises(DataError, match="before the promotion starts"):
        load(promotions="sku,start,end\nA,2025-03-07,2025-03-01\n")


def test_suppliers_have_terms_and_stores_a_warehouse():
    tables = load(
        stores=STORES, suppliers="supplier,Minimum order value,Carriage paid,Terms\nLarch,£250,£500,Net 30\n"
    )

    assert rows(tables.stores, "address", "served_by") == [("1 High St", "9"), (None, None)]
    assert rows(tables.suppliers, "min_order_value", "free_freight", "payment_terms") == [
        (250, 500, "Net 30")
    ]


def test_an_upload_replaces_a_products_breaks_and_updates_a_promotion():
    earlier = load(products=PRODUCTS, stores=STORES, promotions=PROMOTIONS, price_breaks=BREAKS)

    tables = load(
        earlier=earlier,
        costs="sku,break qty,cost\nA,200,3\n",
        promotions="sku,start,end\nA,2025-03-01,2025-03-14\n",
    )

    assert rows(tables.price_breaks, "sku", "quantity", "cost") == [("B", 50, 9), ("A", 200, 3)]
    assert days(tables.promotions["end"]) == ["2025-04-01", "2025-03-14"]
    assert tables.inventory.empty
    assert rows(tables.stores, "served_by") == [("9",), (None,)]


def test_promotions_and_breaks_are_kept_in_a_snapshot(tmp_path):
    snapshots = Snapshots(tmp_path / "snapshots")

    tables = snapshots.open(snapshots.add(folder(products=PRODUCTS, offers=PROMOTIONS, price_breaks=BREAKS)))

    assert (len(tables.promotions), len(tables.price_breaks)) == (2, 3)
