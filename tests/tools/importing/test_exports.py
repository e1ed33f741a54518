import pytest

from tests.tools.shop_files import days, load, rows

SHOPIFY_PRODUCTS = """\
Handle,Title,Body (HTML),Vendor,Type,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Status
cap,Wool Cap,<p>Warm &amp; soft</p>,Acme,Hats,Small,,1,9.00,archived
cap,,,,,Large,CAP-L,2,11.00,
cap,,,,,,,,,
mug,Mug,,Bolt,Cups,Default Title,,4,5.00,active
"""
VARIANT = "Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO"
CAP = "cap,Wool Cap,Size,Small,,,"


def stock(tables):
    return sorted(rows(tables.inventory, "sku", "store", "on_hand"))


def test_shopify_products_give_one_product_for_each_variant():
    tables = load(export=SHOPIFY_PRODUCTS)

    assert rows(tables.products, "sku", "name", "price", "description", "brand", "status") == [
        ("cap/Small", "Wool Cap - Small", 9, "Warm & soft", "Acme", "discontinued"),
        ("CAP-L", "Wool Cap - Large", 11, "Warm & soft", "Acme", "discontinued"),
        ("mug", "Mug", 5, None, "Bolt", "active"),
    ]
    assert tables.inventory["on_hand"].tolist() == [1, 2, 4]
    assert (tables.files[0].layout, tables.files[0].rows_skipped) == ("Shopify products", 1)


def test_shopify_products_without_quantities_have_unknown_stock():
    tables = load(export="Handle,Title,Option1 Value,Variant Price\nmug,Mug,Default Title,5\n")

    assert (rows(tables.products, "sku", "price"), len(tables.inventory)) == ([("mug", 5)], 0)


@pytest.mark.parametrize(
    "export",
    [
        f"{VARIANT},Location,Available,On hand\n{CAP},Shop,5,7\n{CAP},Van,not stocked,not stocked\n",
        f"{VARIANT},Location,On hand (current),On hand (new)\n{CAP},Shop,7,\n{CAP},Van,not stocked,\n",
        f"{VARIANT},Shop,Van\n{CAP},7,not stocked\n",
    ],
)
def test_shopify_inventory_gives_the_current_figure_for_each_location(export):
    assert stock(load(export=export)) == [("cap/Small", "Shop", 7), ("cap/Small", "Van", None)]


@pytest.mark.parametrize("more", ["", f"{CAP},Van,0\n"])
def test_shopify_s_inventory_file_wins_over_its_product_file(more):
    tables = load(a=SHOPIFY_PRODUCTS, b=f"{VARIANT},Location,On hand\n{CAP},Shop,7\n{more}")

    assert (tables.inventory["on_hand"].sum(), len(tables.products)) == (7, 3)
    assert "The inventory figures in b.csv are used" in tables.problems[-1]


def test_a_shopify_order_s_status_holds_for_all_its_lines():
    tables = load(
        products=SHOPIFY_PRODUCTS,
        orders="Name,Financial Status,Currency,Created at,Lineitem quantity,Lineitem name,Lineitem price,"
        "Lineitem sku,Cancelled at\n"
        "#1,paid,EUR,2025-01-02 23:30:00 -0500,2,Wool Cap - Small,9.00,,\n"
        "#1,,,2025-01-02 23:30:00 -0500,3,Wool Cap - Large,11.00,CAP-L,\n"
        "#2,paid,EUR,2025-01-03 10:00:00 -0500,10,Mug,5.00,,2025-01-04 09:00:00 -0500\n"
        "#2,,,2025-01-03 10:00:00 -0500,20,Wool Cap - Large,11.00,CAP-L,\n"
        "#3,refunded,EUR,2025-01-03 11:00:00 -0500,40,Mug,5.00,,\n",
    )

    assert rows(tables.sales, "order", "sku", "units") == [("#1", "CAP-L", 3), ("#1", "cap/Small", 2)]
    assert (days(tables.sales["date"]), tables.currency) == (["2025-01-02"] * 2, "€")


def test_square_gives_each_location_s_current_quantity_and_its_sales():
    tables = load(
        catalog="Token,Item Name,Variation Name,SKU,Price,Current Quantity Old Town,New Quantity Old Town,"
        "Stock Alert Enabled Old Town,Stock Alert Count Old Town,Current Quantity Pier,New Quantity Pier\n"
        "T1,Mug,Regular,M-1,5.00,4,99,Y,2,6,\nT2,Cap,Red,,variable,1,,N,,,\n",
        items="Date,Time,Item,Qty,Price Point Name,SKU,Net Sales,Transaction ID,Location,Event Type\n"
        "2025-01-02,10:00:00,Cap,2.0,Red,,$18.00,x1,Pier,Payment\n"
        "2025-01-03,10:00:00,Cap,-1.0,Red,,-$9.00,x2,Pier,Refund\n",
    )

    assert rows(tables.products, "sku", "name", "price") == [("M-1", "Mug", 5), ("T2", "Cap - Red", 9)]
    assert rows(tables.inventory, "sku", "store", "on_hand", "reorder_point") == [
        ("M-1", "Old Town", 4, 2),
        ("T2", "Old Town", 1, None),
        ("M-1", "Pier", 6, None),
        ("T2", "Pier", None, None),
    ]
    assert rows(tables.sales, "sku", "units") == [("T2", 2), ("T2", -1)]


def test_woocommerce_s_in_stock_is_no_quantity():
    tables = load(
        export="ID,Type,SKU,Name,In stock?,Stock,Regular price,Categories,Parent\n"
        "1,variable,tee,Tee,1,,,Tops,\n2,variation,,Tee - Red,1,3,20,,tee\n"
    )

    assert rows(tables.inventory, "sku", "on_hand") == [("2", 3)]
    assert tables.products["category"].tolist() == ["Tops"]


def test_lightspeed_rows_with_blank_or_repeated_skus_stay_apart():
    tables = load(
        export="Item,Custom SKU,Qty.,Price,Default Cost\nBell,B-1,1,$9.00,$4.00\nPump,,2,$20.00,$8.00\n"
        "Tube 26,T,4,$5.00,$2.00\nTube 28,T,8,$5.00,$2.00\n"
    )

    assert rows(tables.inventory, "sku", "on_hand") == [
        ("B-1", 1),
        ("Pump", 2),
        ("Tube 26", 4),
        ("Tube 28", 8),
    ]
    assert tables.products["cost"].tolist() == [4, 8, 2, 2]
    assert "row 4: 'T' is on several products" in tables.problems[0]


def test_lightspeed_namesakes_stay_apart_even_if_a_spreadsheet_damaged_their_ids():
    tables = load(export="System ID,Item,Custom SKU,Qty.\n2.1E+11,Bell,,1\n2.1E+11,Bell,,2\n")

    assert rows(tables.inventory, "sku", "on_hand") == [("Bell", 1), ("Bell (2)", 2)]


def test_shopify_s_on_hand_is_no_location():
    assert stock(load(export=f"{VARIANT},On hand\n{CAP},7\n")) == [("cap/Small", "main", 7)]


def test_lightspeed_sales_and_outlets_are_read():
    tables = load(
        products="id,handle,sku,name,supply_price,retail_price,inventory_Main_Outlet,reorder_point_Main_Outlet\n"
        "x,bell,B-1,Bell,4,9,7,2\n",
        lines="Date,Item,Custom SKU,Qty\n2025-01-02,Bell,,3\n",
    )

    assert rows(tables.inventory, "store", "on_hand", "reorder_point") == [("Main Outlet", 7, 2)]
    assert rows(tables.sales, "sku", "units") == [("B-1", 3)]


def test_odoo_s_files_agree_on_their_products():
    tables = load(
        template="Name,Internal Reference,Sales Price\nSaddle,M1,30\n",
        quant="Product,Location,Lot/Serial Number,Quantity\n"
        "[M1] Saddle,WH/Stock,1,4\n[M1] Saddle,WH/Stock,2,5\n",
        orderpoint="Product,Min Quantity,Max Quantity\nSaddle,3,12\n",
        supplierinfo="Vendor,Product Template,Quantity,Price,Delivery Lead Time\n"
        "Acme,[M1] Saddle,2,12,7\nBolt,[M1] Saddle,50,10,30\n",
        bought="Order Reference,Vendor,Status,Order Lines/Product,Order Lines/Quantity\n"
        "P1,Acme,Purchase Order,[M1] Saddle,6\nP2,Acme,RFQ,[M1] Saddle,7\n,,,[M1] Saddle,8\n",
        sold="Order Reference,Order Date,Status,Order Lines/Product,Order Lines/Quantity\n"
        "S1,2025-01-02 10:00:00,Sales Order,[M1] Saddle,1\n,,,[M1] Saddle,2\n",
    )

    assert rows(tables.products, "sku", "name", "price", "cost", "supplier_id") == [
        ("M1", "Saddle", 30, 12, "Acme")
    ]
    assert rows(tables.inventory, "on_hand", "reorder_point", "order_up_to") == [(9, 3, 12)]
    assert rows(tables.suppliers, "supplier_id", "lead_time_days") == [("Acme", 7)]
    assert rows(tables.purchase_orders, "po", "quantity") == [("P1", 6)]
    assert rows(tables.sales, "order", "units") == [("S1", 1), ("S1", 2)]
