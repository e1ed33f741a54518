import pytest

from tests.tools.shop_files import asked, days, load, rows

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
        products="id,handle,sku,name,supply_price,retail_price,inventory_Main_Outlet,"
        "reorder_point_Main_Outlet\n"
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


def test_shopify_s_newer_columns():
    tables = load(
        products="Handle,Title,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,"
        "Variant Barcodes,Status\n"
        "cap,Cap,C,shopify,4,ean:4006381333931; upc:036000291452,active\ncard,Card,G,,0,,draft\n"
    )

    assert rows(tables.products, "upc", "status") == [("4006381333931", "active"), (None, "discontinued")]
    assert rows(tables.inventory, "on_hand") == [(4,), (None,)]


def test_shopify_s_incoming_and_unavailable_stock_and_its_packed_sizes():
    by_row = f"{VARIANT},Location,Incoming (not editable),Unavailable (not editable),On hand (current)\n"

    assert rows(load(a=f"{by_row}{CAP},Shop,70,9,30\n").inventory, "incoming", "unavailable") == [(70, 9)]
    assert stock(load(a=f"{VARIANT},Variant Packed Length,Shop\n{CAP},30,7\n")) == [("cap/Small", "Shop", 7)]


def test_shopify_s_discounts_come_off_and_its_web_orders_are_not_the_till_s():
    tables = load(
        orders="Name,Created at,Subtotal,Discount Amount,Lineitem quantity,Lineitem sku,Lineitem price,"
        "Lineitem discount,Location\n#1,2025-01-02,45,15,6,A,10,0,\n#2,2025-01-03,8,2,1,A,10,2,Kiosk\n"
    )

    assert rows(tables.sales, "store", "units", "price") == [("Web shop", 6, 7.5), ("Kiosk", 1, 8)]


def test_lightspeed_s_item_codes_are_no_suppliers_and_its_flags_no_stores():
    r_series = load(a="Item,Custom SKU,Qty.,Vendor ID,Vendor\nBell,B,1,E-11,Elm\nPump,P,1,E-12,Elm\n")
    x_series = load(
        a="id,handle,sku,name,supply_price,retail_price,supplier_name,supplier_code,track_inventory,"
        "inventory_Quay,restock_level_Quay\nx,bell,B,Bell,4,9,Elm,E-11,1,7,20\n"
    )

    assert rows(r_series.products, "supplier_id", "supplier_sku") == [("Elm", "E-11"), ("Elm", "E-12")]
    assert rows(x_series.products, "supplier_id", "supplier_sku") == [("Elm", "E-11")]
    assert rows(x_series.inventory, "store", "on_hand", "order_up_to") == [("Quay", 7, 20)]


def test_odoo_s_shelves_are_in_one_store_and_its_customers_in_none():
    tables = load(
        quant="Product,Location,Reserved Quantity,Quantity\n[M] Saddle,WH/Stock/Shelf 1,0,4\n"
        "[M] Saddle,WH/Stock,0,5\n[M] Saddle,Partners/Customers,0,60\n",
        rules="Product,Location,Min Quantity,Max Quantity,Multiple Quantity\n[M] Saddle,WH/Stock,3,12,6\n",
    )

    assert rows(tables.inventory, "store", "on_hand", "reorder_point") == [("WH/Stock", 9, 3)]
    assert tables.products["pack_size"].item() == 6


def test_odoo_s_arrival_date_does_not_close_a_part_delivery():
    tables = load(
        a="Order Reference,Vendor,Arrival,Status,Order Lines/Product,Order Lines/Quantity,"
        "Order Lines/Received Qty\n"
        "P1,Elm,2025-01-09,Purchase Order,[M] Saddle,30,5\n"
    )

    assert rows(tables.purchase_orders, "received", "quantity_received") == [(None, 5)]


def test_woocommerce_s_variants_that_share_stock_are_one_product_from_then_on():
    earlier = load(
        export="ID,Type,SKU,Name,In stock?,Stock,Regular price,Cost of goods,Parent\n"
        "1,variable,S,Scarf,1,8,,6,\n"
        "2,variation,S-G,Scarf - Grey,1,parent,15,,id:1\n3,variation,S-T,Scarf - Teal,1,parent,15,,S\n"
    )

    tables = load(earlier=earlier, sales="date,sku,units\n2025-01-02,S-G,1\n2025-01-03,s-t,2\n")

    assert rows(tables.products, "sku", "name", "price", "cost") == [
        ("S", "Scarf (shared by Grey, Teal)", 15, 6)
    ]
    assert (stock(tables), rows(tables.sales, "sku")) == ([("S", "main", 8)], [("S",), ("S",)])


def test_square_s_custom_amount_is_no_product():
    tables = load(a="Date,Item,Qty,Price Point Name\n2025-01-02,Custom Amount,1,\n2025-01-02,Cap,2,Regular\n")

    assert tables.products["name"].tolist() == ["Cap"]


@pytest.mark.parametrize(
    ("layout", "export"),
    [
        (
            "Loyverse items",
            "Handle,SKU,Name,Option 1 value,Track stock,Available for sale [Quay],Price [Quay],"
            "In stock [Quay]\n"
            "cap,C,Cap,,Y,Y,9,4\n",
        ),
        ("Etsy listings", "TITLE,PRICE,CURRENCY_CODE,QUANTITY,TAGS,SKU\nCap,9,USD,4,wool,C\n"),
        (
            "Zoho items",
            "Item Name,SKU,Rate,Product Type,Item Type,Inventory Account,Opening Stock,Stock On Hand\n"
            "Cap,C,INR 9.00,goods,Inventory,Stock,50,4\nFitting,F,INR 5.00,service,Sales,,,\n",
        ),
        (
            "ERPNext stock",
            "Item,Item Name,Warehouse,Stock UOM,Opening Qty,In Qty,Balance Qty,Price\n"
            "C,Cap,Stores,Nos,1,50,4,9\n",
        ),
        (
            "QuickBooks products",
            "Product/Service Name,SKU,Type,Sales Price / Rate,Quantity On Hand\n"
            "Cap,C,Inventory,9,4\nFitting,,Service,5,\n",
        ),
    ],
)
def test_other_systems_stock(layout, export):
    tables = load(export=export)

    assert (tables.files[0].layout, rows(tables.products, "sku", "name", "price")) == (
        layout,
        [("C", "Cap", 9)],
    )
    assert tables.inventory["on_hand"].item() == 4


@pytest.mark.parametrize(
    ("layout", "export"),
    [
        (
            "Loyverse receipts",
            "Date,Receipt number,Receipt type,SKU,Item,Quantity,Gross sales,Discounts,Net sales,Status\n"
            "2025-03-04,1-1,Sale,,Cap,12,40,4,36,Closed\n2025-03-04,1-2,Sale,,Cap,5,9,0,9,Cancelled\n",
        ),
        (
            "Etsy sales",
            "Sale Date,Item Name,Quantity,Price,Discount Amount,Listing ID,Order ID,SKU\n"
            "03/04/25,Cap,12,4,12,77,1,\n",
        ),
        (
            "Zoho invoices",
            "Invoice Date,Invoice Number,Invoice Status,Total,Item Name,Quantity,Item Price,Item Total\n"
            "2025-03-04,I1,Overdue,99,Cap,12,4,36\n2025-03-04,I2,Void,99,Cap,5,4,20\n",
        ),
        (
            "ERPNext sales register",
            "Item Code,Item Name,Invoice,Posting Date,Stock Qty,Rate,Amount,Total\n"
            "C,Cap,I1,2025-03-04,12,3,36,43\n",
        ),
        (
            "ERPNext invoices",
            "ID,Customer,Date,Item (Items),Item Name (Items),Quantity (Items),UOM Conversion Factor (Items),"
            "Amount (Items)\nI1,Inn,2025-03-04,C,Cap,2,6,36\n",
        ),
        (
            "QuickBooks sales",
            "Sales by Product/Service Detail\n\n,Date,Transaction Type,Num,Qty,Sales Price,Amount,Balance\n"
            "Cap,,,,,,,\n,2025-03-04,Invoice,1,12,3,36,36\nTotal for Cap,,,,12,,36,\nTOTAL,,,,12,,36,\n",
        ),
    ],
)
def test_other_systems_sales(layout, export):
    tables = load(export=export)

    assert (tables.files[0].layout, tables.products["name"].tolist()) == (layout, ["Cap"])
    assert (rows(tables.sales, "units", "price"), days(tables.sales["date"])) == ([(12, 3)], ["2025-03-04"])


def test_zoho_s_purchases_and_erpnext_s_items():
    tables = load(
        a="Purchase Order Date,Purchase Order Number,Purchase Order Status,Vendor Name,Item Name,SKU,"
        "QuantityOrdered,QuantityReceived,QuantityCancelled\n2025-03-04,P1,Issued,Elm,Cap,C,20,5,3\n",
        b="Item Code,Item Name,Item Group,Default Unit of Measure,Valuation Rate,Disabled\n"
        "C,Cap,Hats,Nos,2,1\n",
    )

    assert rows(tables.purchase_orders, "supplier_id", "quantity", "quantity_received") == [("Elm", 17, 5)]
    assert rows(tables.products, "category", "cost", "status") == [("Hats", 2, "discontinued")]


def test_woocommerce_in_another_language_still_ties_variations_to_their_parent():
    tables = load(
        export="ID,Tipo,SKU,Nombre,¿En inventario?,Inventario,Precio normal,Superior\n"
        '1,variable,G,Gorra,1,,,\n2,variation,G-S,Gorra - S,1,4,"9,5",G\n3,variation,G-L,Gorra - L,0,0,11,G\n'
    )

    assert rows(tables.products, "sku", "price") == [("G-S", 9.5), ("G-L", 11)]
    assert tables.inventory["on_hand"].sum() == 4


def test_wix_s_variants_take_their_products_name_and_add_to_its_price():
    tables = load(
        export="handleId,fieldType,name,sku,price,surcharge,inventory,productOptionDescription1\n"
        "p1,Product,Cap,,10,,InStock,S;L\np1,Variant,,C-S,,,3,S\np1,Variant,,,,2.5,InStock,L\n"
        "p2,Product,Mug,M,6,,8,\n"
    )

    assert rows(tables.products, "sku", "name", "price") == [
        ("C-S", "Cap - S", 10),
        ("p1/L", "Cap - L", 12.5),
        ("M", "Mug", 6),
    ]
    assert tables.inventory["on_hand"].sum() == 11


def test_an_etsy_listing_has_the_sales_of_all_its_variations():
    skus = ",".join(f"TEE-{number}" for number in range(200))
    tables = load(
        listings=f'TITLE,PRICE,CURRENCY_CODE,QUANTITY,TAGS,SKU\nTee,9,USD,30,,"{skus}"\nMug,5,USD,2,,M\n',
        sales="date,sku,qty\n2025-01-02,TEE-7,3\n",
    )

    assert rows(tables.inventory, "sku", "on_hand") == [("Tee", 30), ("M", 2)]
    assert rows(tables.sales, "sku", "units") == [("Tee", 3)]


def test_a_cost_that_was_renamed_in_a_known_export_is_asked_about():
    export = "Handle,Title,Variant SKU,Variant Price,Landed cost\ncap,Cap,C,9,4\n"
    (question,) = asked(export=export)

    assert rows(load({question.key: "cost"}, export=export).products, "price", "cost") == [(9, 4)]
