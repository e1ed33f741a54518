# The words that shops use in their files. Case, spaces and punctuation do not count.
# Each list is comma-separated. Of a column's spellings, the first that a file has is read.
#
# required: the columns that a file must have to be this table
# signs:    headers that no other table has, which settle what a file is
# files:    words in a file's name, which break a tie
# also:     the columns of other tables that its rows may carry

tables:
  sales:
    required: sku, date, units
    signs: >-
      units sold, quantity sold, qty sold, sold, sales qty, sales quantity, invoice, invoice no,
      invoice number, invoice date, sale date, sales date, date sold, transaction id, transaction date
    files: sale, sold, transaction, invoice, demand
    columns:
      sku: &sku >-
        sku, sku code, sku id, stock code, item code, product code, item number, item no, product number,
        product no, part number, part no, article number, article no, product id, product uid, item id,
        code, item, product
      date: >-
        date, sale date, sales date, date sold, invoice date, transaction date, order date, timestamp,
        date time, day, week, week start, week starting, month, period
      units: >-
        units sold, quantity sold, qty sold, sales qty, sales quantity, net quantity, units, quantity, qty, sold
      store: &store >-
        store id, store code, store number, store no, store, location id, branch id, branch, shop id, shop,
        site, outlet, store name, location, location name, branch name, warehouse
      price: &price unit price, price, selling price, sell price, retail price, regular price, sales price, retail
      in_stock: in stock, in stock?
      order: >-
        order, order number, order no, order id, receipt, receipt number, receipt no, receipt id, invoice,
        invoice number, invoice no, invoice id, transaction id, transaction number, sale id, ticket number
    also:
      products: name, upc, brand, category, description, price, cost, supplier_id
      stores: name

  purchase_orders:
    required: sku, quantity
    signs: >-
      po, po number, po no, po id, purchase order, purchase order number, promised, promised date,
      expected date, quantity received, qty received, received qty
    files: purchas, po, deliver
    columns:
      sku: *sku
      quantity: quantity ordered, qty ordered, ordered qty, order quantity, order qty, quantity, qty, units
      po: po, po number, po no, po id, purchase order, purchase order number, order number, order no, order id
      supplier_id: &supplier >-
        supplier id, supplier code, supplier no, supplier number, vendor id, vendor code, vendor no,
        supplier, vendor, supplier name, vendor name
      store: *store
      ordered: ordered, ordered on, ordered date, date ordered, order date, po date, date
      promised: promised, promised date, date promised, expected, expected date, due, due date, eta
      received: received date, date received, received on, received, delivered, delivered date, date delivered
      quantity_received: quantity received, qty received, received quantity, received qty, units received
    also:
      products: name
      stores: name
      suppliers: name

  inventory:
    required: sku, on_hand
    signs: >-
      on hand, quantity on hand, qty on hand, on hand qty, stock on hand, units on hand, qoh, soh, stock,
      stock level, current stock, stock quantity, stock qty, quantity in stock, qty in stock, units in stock
    files: inventor, stock, count, product, item, catalog
    columns:
      sku: *sku
      on_hand: >-
        on hand, quantity on hand, qty on hand, on hand qty, stock on hand, units on hand, qoh, soh, stock,
        stock level, current stock, stock quantity, stock qty, quantity in stock, qty in stock,
        units in stock, inventory, inventory level, quantity, qty, units, count, in stock
      store: *store
      committed: committed, reserved, allocated, qty committed, qty reserved, qty allocated
      aisle: aisle, bin, bin location, shelf, shelf location
      reorder_point: reorder point, reorder level, rop, min stock, minimum stock, min level, min
      order_up_to: order up to, order up to level, max stock, maximum stock, max level, par level, max
    also:
      products: name, upc, brand, category, description, price, cost, supplier_id, pack_size, min_order_qty, status
      stores: name
      suppliers: name

  products:
    required: sku, name
    files: product, item, catalog
    columns:
      sku: *sku
      name: >-
        product name, item name, product title, name, title, product, item, description, item description,
        product description
      upc: upc, barcode, ean, gtin, upc code, ean 13, upc ean
      brand: brand, brand name, manufacturer, make
      category: category, product category, categories, department, product type
      description: description, item description, product description, long description, details
      price: *price
      cost: unit cost, cost, cost price, purchase price, buy price, wholesale price
      supplier_id: *supplier
      pack_size: pack size, case size, case pack, case qty, pack qty, units per case, units per pack
      min_order_qty: min order qty, min order quantity, minimum order quantity, minimum order, min order, moq
      status: status, product status, item status, discontinued, active
    also:
      suppliers: name

  suppliers:
    required: supplier_id
    files: supplier, vendor
    columns:
      supplier_id: *supplier
      name: supplier name, vendor name, name, company, company name, supplier, vendor
      country: country
      lead_time_days: lead time days, lead time in days, lead days, lead time
      email: email, email address, contact email
      phone: phone, phone number, telephone, tel, contact phone

  stores:
    required: store
    files: store, location, branch, shop, site
    columns:
      store: *store
      name: store name, location name, branch name, shop name, name, store, branch
      kind: kind, type, store type, location type

# Files that have the columns of sales or stock, and are neither.
other_files: return, refund, transfer, adjustment, forecast, budget, movement

# The first choice is the default.
choices:
  status:
    active: active, current, live, available, enabled, in stock, low stock, out of stock
    discontinued: discontinued, inactive, archived, obsolete, delisted, retired, disabled, end of life, eol
  kind:
    store: store, shop, branch, outlet, retail
    warehouse: warehouse, depot, distribution centre, distribution center, dc
  in_stock:
    "true": in stock, available
    "false": out of stock, stockout, sold out
"yes": yes, y, true, t, 1, 1.0
"no": no, n, false, f, 0, 0.0, 0.00

# A cell with no letter or digit is unknown too.
unknown: n/a, nan, nat, null, none, unknown, not stocked, not tracked, not counted, tbc, tbd, 0000-00-00

# A header that holds one of these may mean that a row does not count, unless its value is one that stands.
voiding_headers: status, cancel, void, refund, return
standing:
  sales: sale, sold, complete, completed, paid, fulfilled, shipped, delivered, closed, active, discontinued
  purchase_orders: open, ordered, on order, approved, sent, confirmed, shipped, in transit, late, overdue

# These headers mostly mean something else, so only a voiding value counts against a row.
vague_headers: type, state, kind
voiding_values: cancel, cancelled, canceled, void, voided, draft, quote, transfer, adjustment

# A row with one of these values stands if its units are negative.
returns: return, returned, refund, refunded, credit note
