"""What a file's other columns do to an order and to a stock figure."""

from datetime import date

import pandas as pd
import pytest

from tests.hardware_shop import held, ordered, upload
from tests.tools.shop_files import folder
from tools.demand import demand

LEVELS = "sku,store,on_hand,min,max"


def to_order(team):
    (advice,) = team.desk().advice(["HAM"], "A")
    return advice.quantity


@pytest.mark.parametrize(
    ("stock", "quantity"),
    [
        (f"{LEVELS},incoming\nHAM,A,5,10,30,100\n", 0),
        (f"{LEVELS},unavailable\nHAM,A,50,10,30,44\n", 24),
        (f"{LEVELS},lot,expiry\nHAM,A,60,10,30,K1,2026-11-01\nHAM,A,3,10,30,K2,2028-01-01\n", 27),
        (f"{LEVELS},order multiple\nHAM,A,5,10,30,20\n", 40),
        ("sku,store,on_hand,reorder level,reorder quantity\nHAM,A,5,10,70\n", 70),
        ("sku,store,on_hand,reorder level,reorder quantity\nHAM,A,1,10,4\n", 12),
    ],
)
def test_the_order_allows_for_each_column(hardware, stock, quantity):
    upload(hardware, stock=stock, replace=["inventory"], accept=True)

    assert to_order(hardware) == quantity


def test_incoming_stock_includes_the_orders_that_were_open_and_no_later_one(hardware):
    first = ordered(hardware)
    upload(hardware, stock="sku,store,on_hand,incoming\nHAM,A,4,35\n")
    assert held(hardware) == (4, 35)

    hardware.decide(first, "receive")
    ordered(hardware, quantity=7)

    assert held(hardware) == (29, 17)


def test_writing_off_what_cannot_be_sold_leaves_the_rest_available(hardware):
    upload(hardware, stock="sku,store,on_hand,damaged\nHAM,A,20,8\n")
    assert "8 cannot be sold" in hardware.tools().find_store_inventory_by_sku(["HAM"]).to_markdown()

    hardware.tools().write_off(["HAM"], 8)

    (level,) = hardware.desk().levels([hardware.shop.catalogue["HAM"]], "A")
    assert (level.on_hand, level.available) == (12, 12)


def test_a_sku_that_two_products_share_finds_both(hardware):
    export = (
        "Handle,Title,Option1 Value,SKU,A\nelk,Elk,Default Title,ZX100,3\n"
        "elk2,Big elk,Default Title,ZX100,4\n"
    )
    upload(hardware, export=export)

    assert [product.name for product in hardware.shop.catalogue.matching("zx100")] == ["Elk", "Big elk"]


def test_a_month_so_far_after_month_end_totals_covers_only_its_own_days(new_team):
    ends = pd.date_range("2025-01-31", "2025-09-30", freq="ME").strftime("%Y-%m-%d")
    sales = "date,sku,units\n" + "".join(f"{end},T,600\n" for end in ends) + "2025-10-04,T,80\n"

    team = new_team(folder(sales=sales, **{"shelftalk.yaml": "periods: spread"}))

    assert team.shop.last_sale == date(2025, 10, 4)
    assert demand(team.shop, None).total(30) == pytest.approx([600], rel=0.1)


def test_what_cannot_be_sold_is_a_measure(hardware):
    upload(hardware, stock="sku,store,on_hand,expired\nHAM,A,20,8\n")

    assert next(hardware.tools().query(["unavailable"]).rows())["unavailable"] == 8
