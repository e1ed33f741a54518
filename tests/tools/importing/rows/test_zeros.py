"""SKUs that a spreadsheet has taken for numbers."""

import pytest

from tests.tools.shop_files import asked, load, rows

RANGE = "sku,name,cost\n0042,Mug,2\n0043,Jug,3\n"


def test_a_price_list_without_the_zeros_updates_the_products_of_the_same_names():
    tables = load(earlier=load(products=RANGE), prices="sku,name,cost\n42,MUG,2.5\n44,Bowl,4\n")

    assert sorted(rows(tables.products, "sku", "cost")) == [("0042", 2.5), ("0043", 3), ("44", 4)]
    assert any("42 is read as 0042" in problem for problem in tables.problems)


def test_sales_and_stock_are_matched_to_a_list_that_comes_with_them():
    tables = load(
        a_sales="date,sku,item name,units\n2025-01-02,42,Mug,1\n",
        a_stock="sku,name,on hand\n43,Jug,5\n",
        products=RANGE,
    )

    assert (len(tables.products), tables.sales["sku"].item(), tables.inventory["sku"].item()) == (
        2,
        "0042",
        "0043",
    )


def test_the_shop_keeps_its_skus_when_the_zeros_come_later():
    tables = load(earlier=load(products="sku,name\n42,Mug\n"), stock="sku,name,on hand\n0042,Mug,5\n")

    assert (tables.products["sku"].item(), tables.inventory["sku"].item()) == ("42", "42")


@pytest.mark.parametrize("stock", ["sku,on hand\n42,5\n", "sku,name,on hand\n42,Spade,5\n"])
@pytest.mark.parametrize(("answer", "sku"), [("same", "0042"), ("separate", "42")])
def test_without_the_same_name_it_is_asked(stock, answer, sku):
    earlier = load(products=RANGE)
    (question,) = asked(earlier=earlier, stock=stock)

    assert load({question.key: answer}, earlier, stock=stock).inventory["sku"].item() == sku


def test_a_sku_that_could_be_two_products_is_asked_about():
    earlier, stock = load(products=f"{RANGE}042,Mug,9\n"), "sku,name,on hand\n42,Mug,5\n"
    (question,) = asked(earlier=earlier, stock=stock)

    assert load({question.key: "042"}, earlier, stock=stock).inventory["sku"].item() == "042"


def test_a_shop_that_has_both_spellings_keeps_them_apart():
    tables = load(earlier=load(products=f"{RANGE}42,Mug,9\n"), stock="sku,name,on hand\n42,Mug,5\n")

    assert (len(tables.products), tables.inventory["sku"].item()) == (3, "42")
