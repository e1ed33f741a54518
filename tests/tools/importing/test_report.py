import json
from dataclasses import asdict

import pytest

from tests.tools.shop_files import load, rows
from tools.importing.report import import_report


def report():
    return import_report(
        load(
            stock="Item Code,Branch,Qty\nA,North,5\nB,North,-1\nA,<b>South,\nTotal,,4\n",
            sales="date,sku,store,units\n2025-01-02,A,North,3\n2025-03-04,A,<b>South,2\n",
        )
    )


def test_the_json_has_the_totals_for_the_shop_and_for_each_store():
    content = json.loads(json.dumps(asdict(report())))

    assert (content["rows"]["inventory"], content["units_on_hand"], content["units_sold"]) == (3, 4, 5)
    assert [(s["store"], s["units_on_hand"], s["units_sold"]) for s in content["stores"]] == [
        ("North", 4, 3),
        ("<b>South", None, 2),
    ]
    assert content["problems"] == [
        "stock.csv, column 'Item Code', row 5: 'Total' marks a total, so the row is skipped.",
        "Stock is below zero: B (1 product in all).",
    ]


def test_the_text_says_what_became_what_and_what_cannot_be_answered():
    text = str(report())

    assert "stock.csv, as inventory: 3 rows read, 1 skipped. Columns: Item Code → sku, Qty → on_hand" in text
    assert "Net units sold: 5, from 2025-01-02 to 2025-03-04" in text
    assert "What is on order? That needs a purchase orders file" in text
    assert "What is in stock?" not in text


def test_the_markdown_shows_the_shop_s_text_as_text():
    assert r"- \<b\>South: unknown on hand, 2 sold" in report().to_markdown()


def test_a_total_that_no_file_gives_is_unknown():
    totals = import_report(load(products="sku,name\nA,Mug\n"))

    assert (totals.units_on_hand, totals.units_sold, totals.last_sale) == (None, None, None)


def test_incoming_stock_answers_what_is_on_order():
    assert "What is on order?" not in str(import_report(load(stock="sku,on_hand,incoming\nA,1,6\n")))


def with_stock_at(place, sold_at="North", **others):
    stock = f"sku,store,on hand\nA,North,1\nA,{place},9\n"
    return load(stock=stock, sales=f"date,sku,store,units\n2025-01-02,A,{sold_at},1\n", **others)


def kind_of(place, tables):
    return dict(rows(tables.stores, "store", "kind"))[place]


@pytest.mark.parametrize("place", ["Storeroom", "Back stock room", "Leeds Depot", "Warehouse 2"])
def test_a_place_named_like_a_warehouse_is_one_unless_it_sells_or_is_listed_as_a_shop(place):
    assert kind_of(place, with_stock_at(place)) == "warehouse"
    assert kind_of(place, with_stock_at(place, sold_at=place)) == "store"
    assert kind_of(place, with_stock_at(place, stores=f"store,kind\n{place},shop\n")) == "store"


@pytest.mark.parametrize("place", ["Barn", "Depot Road"])
def test_the_report_says_how_to_mark_a_place_that_only_holds_stock(place):
    earlier = with_stock_at(place)
    (advice,) = import_report(earlier).problems
    marked = load(earlier=earlier, stores="\n".join(advice.split("'")[1::2]) + "\n")

    assert (kind_of(place, marked), import_report(marked).problems) == ("warehouse", [])
