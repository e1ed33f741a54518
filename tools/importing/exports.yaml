# The layouts that tills and web shops export. The first that fits is used. Headers match as in
# vocabulary.yaml, which also supplies every column that is not named here.
#
# signs:     headers that the file must have; "A | B" is either
# unless:    headers that it must not have
# columns:   the header behind a field. Of "A | B", each row takes the first that it fills; "A + B" joins them
# identity:  what tells products apart where the SKU is blank or shared
# group:     rows with the same value here share the columns under `shared`, which only one of them fills
# continued: a row with no value in `group` belongs to the group above
# content:   a row that fills none of these is no product
# blank:     a value that stands for nothing
# per_store: the words before a store's name, where each store has a column for a field
# not_stores: if given, every other header is a store's name, above its stock
# statuses:  the headers that say whether a row counts
# discounts: the headers of a line's discount, the whole order's, and the order's subtotal after them
# catalogue: a product list, whose stock figures give way to a stock file's
# answers:   what need not be asked

Shopify orders:
  signs: Lineitem quantity, Lineitem name | Lineitem sku, Created at
  table: sales
  group: Name
  shared: Created at, Financial Status, Cancelled at, Location, Currency
  statuses: Financial Status, Cancelled at
  discounts: Lineitem discount, Discount Amount, Subtotal
  columns:
    order: Name
    date: Created at
    sku: Lineitem sku | Lineitem name
    name: Lineitem name
    units: Lineitem quantity
    price: Lineitem price

Shopify products:
  signs: Handle | URL handle, Title, Variant Price | Variant SKU | Variant Inventory Qty | Price
  table: inventory
  catalogue: true
  identity: &variant >-
    Handle + Option1 Value + Option2 Value + Option3 Value
    | URL handle + Option1 Value + Option2 Value + Option3 Value
  group: Handle | URL handle
  shared: Title, Body (HTML), Description, Vendor, Type, Product Category, Status
  content: Title, Option1 Value, Variant SKU, SKU, Variant Price, Price
  blank: &no_options {Option1 Value: Default Title}
  columns:
    sku: Variant SKU | SKU
    name: &variant_name Title + Option1 Value + Option2 Value + Option3 Value
    description: Body (HTML) | Description
    brand: Vendor
    supplier_id: Vendor
    category: Type | Product Category
    price: Variant Price | Price
    upc: Variant Barcode | Barcode
    on_hand: Variant Inventory Qty | Inventory quantity

Shopify inventory:
  signs: Handle, Option1 Value | SKU, Location | On hand | On hand (current) | Available
  table: inventory
  identity: *variant
  group: Handle
  shared: Title
  blank: *no_options
  columns:
    sku: SKU
    name: *variant_name
    on_hand: On hand (current) | On hand | Available | Available (not editable)
    committed: Committed | Committed (not editable)
    aisle: Bin name

Shopify inventory by location:
  signs: Handle, Option1 Value, SKU
  table: inventory
  identity: *variant
  group: Handle
  shared: Title
  blank: *no_options
  not_stores: >-
    Handle, Title, Option1 Name, Option1 Value, Option2 Name, Option2 Value, Option3 Name, Option3 Value,
    SKU, HS Code, COO
  columns:
    sku: SKU
    name: *variant_name

Square items:
  signs: Token, Item Name
  table: inventory
  identity: Token | Item Name + Variation Name
  blank: {Variation Name: Regular, Price: variable}
  per_store: {on_hand: Current Quantity, reorder_point: Stock Alert Count}
  columns:
    sku: SKU
    name: Item Name + Variation Name
    category: Reporting Category | Categories | Category
    cost: Default Unit Cost
    supplier_id: Default Vendor Name

Square sales:
  signs: Item, Price Point Name, Qty, Date
  table: sales
  blank: {Price Point Name: Regular}
  statuses: Event Type
  columns:
    sku: SKU | Item + Price Point Name
    name: Item + Price Point Name
    units: Qty
    amount: Net Sales | Gross Sales

WooCommerce products:
  signs: Name, Regular price, In stock?, Type | Published | ID
  table: inventory
  catalogue: true
  identity: ID | Name
  group: Parent | SKU
  shared: Categories, Description, Brands
  content: Name, SKU
  blank: {Stock: parent}
  columns:
    sku: SKU
    description: Description | Short description
    brand: Brands
    upc: GTIN, UPC, EAN, or ISBN
    reorder_point: Low stock amount

Lightspeed items:
  signs: Item | Description, Custom SKU
  unless: Date, Order Date, Qty Sold
  table: inventory
  catalogue: true
  identity: System ID | Item | Description
  columns:
    sku: Custom SKU
    name: Item | Description
    cost: Default Cost
    upc: UPC | EAN
    order_up_to: Desired Inventory Level

Lightspeed sales:
  signs: Custom SKU, Date, Qty | Qty Sold
  table: sales
  columns:
    sku: Custom SKU | System ID | Item | Description
    name: Item | Description

Lightspeed X-Series products:
  signs: handle, sku, name, supply_price, retail_price
  table: inventory
  identity: id
  per_store: {on_hand: inventory, reorder_point: reorder point}
  columns:
    sku: sku
    name: name + variant_option_one_value + variant_option_two_value + variant_option_three_value
    category: product_category | type

Odoo products:
  signs: Internal Reference, Name
  table: inventory
  catalogue: true
  identity: Name + Variant Values
  columns:
    sku: Internal Reference
    name: Name + Variant Values
    category: Product Category

Odoo stock:
  signs: Product, Location, Inventoried Quantity | Reserved Quantity | Lot/Serial Number
  table: inventory
  answers: {repeats: add}
  columns:
    sku: Product
    name: Product
    on_hand: Quantity | On Hand Quantity | Inventoried Quantity
    committed: Reserved Quantity

Odoo vendor prices:
  signs: Vendor, Product Template | Product, Delivery Lead Time
  table: products
  answers: {repeats: first}
  columns:
    sku: Product Template | Product
    cost: Price | Unit Price
    price: ""
    min_order_qty: Quantity
    lead_time_days: Delivery Lead Time

Odoo purchases:
  signs: Order Reference, Vendor, Order Lines/Product
  table: purchase_orders
  group: Order Reference
  continued: true
  shared: Order Reference, Vendor, Confirmation Date, Expected Arrival, Arrival, Status
  statuses: Status
  columns:
    po: Order Reference
    sku: Order Lines/Product
    name: Order Lines/Product
    quantity: Order Lines/Quantity
    quantity_received: Order Lines/Received Qty
    ordered: Confirmation Date
    promised: Expected Arrival
    received: Arrival

Odoo sales:
  signs: Order Reference, Order Date, Order Lines/Product
  table: sales
  group: Order Reference
  continued: true
  shared: Order Reference, Order Date, Warehouse, Status
  statuses: Status
  columns:
    order: Order Reference
    sku: Order Lines/Product
    name: Order Lines/Product
    units: Order Lines/Quantity
    price: Order Lines/Unit Price
