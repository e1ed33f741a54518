"""A shop small enough that every expected answer can be worked out by hand."""

from datetime import date, timedelta
from textwrap import dedent

LAST_DAY = date(2026, 6, 30)

FILES = {
    "products.csv": """
        sku,upc,name,brand,category,description,price,cost,supplier_id,pack_size,min_order_qty,status
        TEA-014,012345678905,Morrow Green Tea 100g,Morrow,Drinks,Loose leaves. Origin: Japan,4.50,2.00,V1,12,12,active
        COF-500,012345678912,Morrow Coffee Beans 500g,Morrow,Drinks,Dark roast. Origin: Peru,9.00,5.00,V1,1,1,active
        COF-1000,012345678929,Morrow Coffee Beans 1kg,Morrow,Drinks,Dark roast. Origin: Kenya,16.00,9.00,V1,1,1,active
        KET-100,,Ember Steel Kettle,Ember,Kitchen,Boils water quickly. Power: 3000 W,35.00,20.00,V2,1,1,active
        KET-200,,Pinder Glass Kettle,Pinder,Kitchen,Boils water quietly. Power: 2200 W,55.00,30.00,V2,1,1,active
        DSC-001,,Ember Descaler Sachets,Ember,Kitchen,Removes limescale from appliances.,3.25,1.00,V2,6,25,active
        MUG-009,,Pinder Enamel Mug,Pinder,Kitchen,A cup for camping.,6.00,2.50,V2,1,1,discontinued
    """,
    "stores.csv": """
        store,name,kind
        90,Depot Lane,warehouse
        11,Harbour,store
        12,Hilltop,store
    """,
    "inventory.csv": """
        sku,store,on_hand,committed,aisle,reorder_point,order_up_to
        TEA-014,11,10,0,A1,20,60
        TEA-014,12,70,0,B1,20,60
        TEA-014,90,300,0,,100,400
        COF-500,11,4,0,A2,20,30
        COF-500,12,33,0,B2,20,30
        COF-1000,11,40,0,A2,10,50
        KET-100,11,2,0,A5,5,20
        KET-200,11,0,0,A5,5,14
        DSC-001,11,3,0,A6,5,10
        MUG-009,11,1,0,A7,5,10
    """,
    "suppliers.csv": """
        supplier_id,name,country,lead_time_days,email,phone
        V1,Larkspur Imports,Ireland,7,sales@larkspur.example,+1 202 555 0101
        V2,Tolland Housewares,Canada,21,sales@tolland.example,+1 202 555 0102
    """,
    "purchase_orders.csv": """
        po,supplier_id,sku,store,quantity,ordered,promised,received,quantity_received
        P1,V1,TEA-014,11,12,2026-05-01,2026-05-08,2026-05-08,12
        P2,V1,TEA-014,11,12,2026-05-02,2026-05-09,2026-05-08,12
        P3,V1,TEA-014,11,12,2026-05-03,2026-05-10,2026-05-10,12
        P4,V1,TEA-014,11,12,2026-05-04,2026-05-11,2026-05-11,12
        P5,V1,TEA-014,11,12,2026-05-05,2026-05-12,2026-05-12,12
        P6,V2,KET-100,11,5,2026-04-01,2026-04-22,2026-04-22,5
        P7,V2,KET-100,11,5,2026-04-02,2026-04-23,2026-04-24,5
        P8,V2,KET-100,11,5,2026-04-03,2026-04-24,2026-04-30,5
        P9,V2,KET-100,11,5,2026-04-04,2026-04-25,2026-05-02,5
        P10,V2,KET-100,11,5,2026-04-05,2026-04-26,2026-04-26,5
        P11,V1,COF-500,11,12,2026-06-28,2026-07-05,,
        P12,V2,KET-200,11,20,2026-06-02,2026-06-23,,
    """,
    "documents/tolland-terms.md": """
        # Tolland Housewares: terms
        ## Payment
        Invoices are due 21 days after delivery. Send queries to accounts@tolland.example or +1 202 555 0199.
        ## Risks
        The only factory closed twice this year after floods, which caused long delays.
    """,
    "documents/larkspur-terms.md": """
        # Larkspur Imports: terms
        ## Payment
        Invoices are due 60 days after delivery.
    """,
    "documents/descaling.md": """
        # How to descale a kettle
        Half fill it, add descaler sachets, boil, and rinse twice.
    """,
    "documents/returns.md": """
        # Returns policy
        Unopened goods can be returned within 28 days with a receipt.
    """,
}

SOLD_EACH_DAY = {("TEA-014", "11"): 2, ("TEA-014", "12"): 3, ("COF-500", "11"): 5, ("COF-1000", "11"): 1}


def write_corner_shop(folder):
    """Write the files, with 91 days of perfectly steady sales."""
    (folder / "documents").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(dedent(text).lstrip())
    days = [LAST_DAY - timedelta(back) for back in range(91)]
    rows = [f"{day},{sku},{store},{units}" for (sku, store), units in SOLD_EACH_DAY.items() for day in days]
    (folder / "sales.csv").write_text("\n".join(["date,sku,store,units", *rows]))
    return folder


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def lines_of(reply):
    return sorted((x.sku, x.store, x.quantity) for approval in reply.approvals for x in approval.lines)
