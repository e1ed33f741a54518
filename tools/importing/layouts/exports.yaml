# The layouts that tills and web shops export. The first that fits is used. Headers match as in
# vocabulary.yaml, which also supplies every column that is not named here.
#
# signs:     headers that the file must have; "A | B" is either
# unless:    headers that it must not have
# columns:   the header behind a field. Of "A | B", each row takes the first that it fills; "A + B" joins them
# identity:  what tells products apart where the SKU is blank or shared
# lists_skus: a product's row may list the SKUs of all its variants, with commas between them
# group:     rows with the same value here share the columns under `shared`, which only one of them fills
# continued: a row with no value in `group` belongs to the group above
# content:   a row that fills none of these is no product
# headings:  a column that names each product on a row of its own, above that product's lines
# not_products: a pattern for the rows that are no product
# untracked: a pattern for the rows whose stock figure is not kept
# otherwise: the store that a blank stands for, where other rows name one
# places:    the store column holds paths such as WH/Stock/Shelf 1, and these are no stores
# variants:  the headers by which variants are tied to their parent product
# parents:   a pattern for the rows that are only a heading if their group has others
# surcharge: the header of what a variant costs on top of the price
# blank:     a value that stands for nothing
# per_store: the words before a store's name, where each store has a column for a field
# not_stores: a pattern; if given, every other header is a store's name, above its stock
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
  otherwise: {Location: Web shop}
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
  untracked: {Variant Inventory Tracker: "", Inventory tracker: ""}
  blank: &no_options {Option1 Value: Default Title}
  columns:
    sku: Variant SKU | SKU
    name: &variant_name Title + Option1 Value + Option2 Value + Option3 Value
    description: Body (HTML) | Description
    brand: Vendor
    supplier_id: Vendor
    category: Type | Product Category
    price: Variant Price | Price
    upc: Variant Barcodes | Barcodes | Variant Barcode | Barcode
    on_hand: Variant Inventory Qty | Inventory quantity

Loyverse items:
  signs: Handle, SKU, Name, Sold by weight | Track stock
  table: inventory
  group: Handle
  shared: Name, Category, Description, Track stock
  content: SKU
  untracked: {Track stock: N}
  blank: {Purchase cost: "[0.,]+"}
  columns:
    sku: SKU
    name: Name + Option 1 value + Option 2 value + Option 3 value
    cost: Purchase cost | Cost

Loyverse receipts:
  signs: Receipt number, Receipt type, Item, Quantity, Date
  table: sales
  statuses: Receipt type, Status
  columns:
    sku: SKU | Item + Variant
    name: Item + Variant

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
    unavailable: Unavailable | Unavailable (not editable)
    incoming: Incoming | Incoming (not editable)
    aisle: Bin name

Shopify inventory by location:
  signs: Handle, Option1 Value, SKU
  table: inventory
  identity: *variant
  group: Handle
  shared: Title
  blank: *no_options
  not_stores: Handle|Title|Option ?\d.*|Variant .*|SKU|Barcodes?|HS Code|COO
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
    supplier_sku: Default Vendor Code

Square sales:
  signs: Item, Price Point Name, Qty, Date
  table: sales
  blank: {Price Point Name: Regular}
  not_products: {Item: Custom Amount}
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
  variants: {parent: Parent, id: ID, sku: SKU, name: Name, stock: Stock, price: Regular price}
  group: family
  shared: Categories, Description, Brands
  content: Name, SKU
  blank: {Stock: parent}
  columns:
    sku: SKU
    name: Name
    price: Regular price
    on_hand: Stock
    category: Categories
    description: Description | Short description
    brand: Brands
    upc: GTIN, UPC, EAN, or ISBN
    cost: Cost of goods
    reorder_point: Low stock amount

Wix products:
  signs: handleId, fieldType, name, inventory
  table: inventory
  catalogue: true
  identity: handleId + productOptionDescription1 + productOptionDescription2 + productOptionDescription3
  group: handleId
  shared: name, description, collection, price, cost, brand
  parents: {fieldType: Product}
  surcharge: surcharge
  blank: {inventory: InStock|OutOfStock, productOptionDescription1: &choices .*;.*, productOptionDescription2: *choices, productOptionDescription3: *choices}
  columns:
    sku: sku
    name: name + productOptionDescription1 + productOptionDescription2 + productOptionDescription3
    category: collection
    price: price
    on_hand: inventory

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
    supplier_id: Vendor
    supplier_sku: Vendor ID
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
  per_store: {on_hand: inventory, reorder_point: reorder point, order_up_to: restock level}
  untracked: {track_inventory: 0|false|no}
  columns:
    sku: sku
    name: name + variant_option_one_value + variant_option_two_value + variant_option_three_value
    category: product_category | type
    supplier_id: supplier_name
    supplier_sku: supplier_code

Odoo products:
  signs: Internal Reference, Name
  table: inventory
  catalogue: true
  identity: Name + Variant Values
  columns:
    sku: Internal Reference
    name: Name + Variant Values
    category: Product Category

Odoo reordering rules:
  signs: Product, Location, Min Quantity, Max Quantity
  unless: SKU, Quantity, Stock
  table: inventory
  places: &not_stores (?:Partners?|Partner Locations|Virtual Locations|Customers|Vendors|Suppliers)(?:/.*)?
  columns:
    sku: Product
    name: Product

Odoo stock:
  signs: Product, Location, Inventoried Quantity | Reserved Quantity | Lot/Serial Number
  table: inventory
  places: *not_stores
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
    supplier_sku: Vendor Product Code
    lead_time_days: Delivery Lead Time

Odoo purchases:
  signs: Order Reference, Vendor, Order Lines/Product
  table: purchase_orders
  group: Order Reference
  continued: true
  shared: Order Reference, Vendor, Confirmation Date, Expected Arrival, Arrival, Status, Receipt Status
  statuses: Status, Receipt Status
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

Etsy sales:
  signs: Listing ID, Sale Date, Item Name, Quantity
  table: sales
  answers: {dates: month-first}
  discounts: Line discount, Discount Amount, Order subtotal
  columns:
    sku: SKU | Listing ID + Variations
    name: Item Name + Variations
    order: Order ID
    units: Quantity
    price: Price

Etsy listings:
  signs: TITLE, PRICE, CURRENCY_CODE, QUANTITY, TAGS | MATERIALS | IMAGE1
  table: inventory
  catalogue: true
  identity: TITLE
  lists_skus: true
  columns:
    sku: SKU
    name: TITLE

Zoho purchases:
  signs: Purchase Order Number, Item Name, QuantityOrdered, Purchase Order Status
  table: purchase_orders
  content: Item Name, SKU
  statuses: Purchase Order Status
  columns:
    sku: SKU | Item Name
    name: Item Name
    supplier_id: Vendor Name
    ordered: Purchase Order Date
    promised: Expected Arrival Date | Delivery Date

Zoho invoices:
  signs: Invoice Number, Invoice Status, Item Name, Item Price, Item Total
  table: sales
  content: Item Name, SKU
  statuses: Invoice Status
  columns:
    sku: SKU | Item Name
    name: Item Name
    price: Item Price
    amount: Item Total

Zoho items:
  signs: Item Name, Item Type, Purchase Account | Inventory Account | Sales Account
  unless: Quantity
  table: inventory
  catalogue: true
  identity: Item Name
  not_products: {Product Type: service}
  columns:
    sku: SKU
    name: Item Name
    description: Sales Description | Description
    price: Selling Price | Rate
    on_hand: Stock On Hand
    supplier_id: Preferred Vendor | Vendor

ERPNext items:
  signs: Item Code, Item Group, Default Unit of Measure
  table: products
  columns:
    sku: Item Code
    price: Standard Selling Rate
    cost: Last Purchase Rate | Valuation Rate
    unit: Default Unit of Measure

ERPNext stock:
  signs: Item | Item Code, Warehouse, Balance Qty | Actual Qty, Stock UOM | UOM
  unless: Voucher Type
  table: inventory
  columns:
    sku: Item Code | Item
    on_hand: Balance Qty | Actual Qty
    incoming: Ordered Qty
    cost: Valuation Rate

ERPNext sales register:
  signs: Item Code, Invoice, Posting Date, Stock Qty
  unless: Supplier
  table: sales
  columns:
    sku: Item Code
    date: Posting Date
    units: Stock Qty
    amount: Amount

ERPNext invoices:
  signs: ID, Customer | Customer Name, Item (Items) | Item Code (Items), Quantity (Items)
  table: sales
  group: ID
  continued: true
  shared: ID, Date, Posting Date, Status
  statuses: Status
  columns:
    order: ID
    date: Posting Date | Date
    sku: Item Code (Items) | Item (Items)
    name: Item Name (Items)
    store: Warehouse (Items)
    units: Quantity (Items)
    unit: UOM (Items)
    factor: UOM Conversion Factor (Items)
    price: Rate (Items)
    amount: Net Amount (Items) | Amount (Items)

QuickBooks products:
  signs: Product/Service Name, Type | Item type | Sales Price / Rate
  table: inventory
  catalogue: true
  identity: Product/Service Name
  not_products: {Type: service|category, Item type: service|category}
  columns:
    sku: SKU
    name: Product/Service Name
    description: Sales Description
    price: Sales Price / Rate
    supplier_id: Preferred Vendor

QuickBooks sales:
  signs: Transaction Type, Num, Qty | Quantity, Sales Price, Amount, Date | Transaction date
  table: sales
  headings: unnamed 1
  content: Qty, Quantity
  statuses: Transaction Type
  columns:
    order: Num
    sku: SKU | Product/Service | unnamed 1
    name: Product/Service | unnamed 1
    amount: Amount
