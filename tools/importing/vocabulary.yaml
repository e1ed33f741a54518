# The words that shops use in their files. Case, spaces and punctuation do not count.
# Each list is comma-separated. Of a column's spellings, the first that a file has is read.
#
# required: the columns that a file must have to be this table
# signs:    headers that no other table has, which settle what a file is
# files:    words in a file's name, which break a tie
# also:     the columns of other tables that its rows may carry
#
# The columns amount, returned and currency are read to work out others, and are not stored.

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
        internal reference, variant sku, code, item, product
      date: >-
        date, sale date, sales date, date sold, invoice date, transaction date, order date, timestamp,
        date time, day, week, week start, week starting, month, period
      units: >-
        units sold, quantity sold, qty sold, sales qty, sales quantity, net quantity, units,
        quantity, qty, sold
      store: &store >-
        store id, store code, store number, store no, store, location id, branch id, branch, shop id, shop,
        site, outlet, store name, location, location name, branch name, warehouse
      price: &price unit price, price, selling price, sell price, retail price, regular price, sales price, retail
      in_stock: in stock, in stock?
      order: >-
        order, order number, order no, order id, receipt, receipt number, receipt no, receipt id, invoice,
        invoice number, invoice no, invoice id, transaction id, transaction number, sale id, ticket number
      amount: net sales, line total, revenue, net amount, line amount, sales amount, sales
      returned: units returned, quantity returned, qty returned, returned qty, returned quantity, refunded quantity
      currency: &currency currency, currency code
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

  promotions:
    required: sku, start, end
    files: promo, offer, deal, campaign, markdown, discount
    columns:
      sku: *sku
      start: start, start date, starts, date start, promo start, promotion start, valid from, date from, from date, from
      end: end, end date, ends, date end, promo end, promotion end, valid to, valid until, date to, to date, until, to
      store: *store
      price: promo price, promotion price, promotional price, offer price, special price, deal price, sale price, price
      discount: discount, discount percent, discount pct, discount rate, percent off, off
      kind: >-
        kind, type, promo type, promotion type, mechanic, promotion, promo, promotion name, promo name,
        campaign, event
    also:
      products: name

  price_breaks:
    required: sku, quantity, cost
    signs: break quantity, break qty, quantity break, qty break, from quantity, from qty, tier quantity
    files: break, tier
    columns:
      sku: *sku
      quantity: >-
        break quantity, break qty, quantity break, qty break, from quantity, from qty, tier quantity,
        min quantity, minimum quantity, min qty, quantity, qty
      cost: unit cost, cost, cost price, purchase price, buy price, unit price, price
    also:
      products: name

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
        units in stock, inventory, inventory level, closing stock, counted quantity, quantity, qty, units,
        count, in stock, quantity available, qty available, available quantity
      store: *store
      committed: committed, reserved, allocated, qty committed, qty reserved, qty allocated
      aisle: aisle, bin, bin location, shelf, shelf location
      reorder_point: reorder point, reorder level, rop, min stock, minimum stock, min level, min quantity, min qty, min
      order_up_to: order up to, order up to level, max stock, maximum stock, max level, par level, max quantity, max qty, max
      counted: count date, date counted, counted on, stock date, inventory date, snapshot date, as of, as of date, date
      currency: *currency
    also:
      products: name, upc, brand, category, description, price, cost, supplier_id, pack_size, min_order_qty, status
      stores: name
      suppliers: name, lead_time_days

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
      cost: unit cost, cost, cost price, purchase price, buy price, wholesale price, cost per item, supply price
      supplier_id: *supplier
      pack_size: pack size, case size, case pack, case qty, pack qty, units per case, units per pack
      min_order_qty: min order qty, min order quantity, minimum order quantity, minimum order, min order, moq
      status: status, product status, item status, discontinued, archived, active
      currency: *currency
    also:
      suppliers: name, lead_time_days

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
      min_order_value: min order value, minimum order value, min order amount, minimum order amount, minimum spend, mov
      free_freight: >-
        free freight, free freight at, free freight over, free freight threshold, free shipping over,
        free shipping threshold, free delivery over, carriage paid, carriage paid value
      payment_terms: payment terms, credit terms, terms

  stores:
    required: store
    files: store, location, branch, shop, site
    columns:
      store: *store
      name: store name, location name, branch name, shop name, name, store, branch
      kind: kind, type, store type, location type
      address: address, delivery address, street address, store address
      served_by: served by, supplied by, replenished from, supplying warehouse

# A file that counts products and has no SKU column may tell them apart by one of these.
stand_ins_for_sku: product name, item name, barcode, upc, ean

# When a file has two of these, only its owner knows which is the quantity.
vague_quantities: quantity, qty, units, count

# Under a promotion's store, these stand for every store.
every_store: all, all stores, all shops, all branches, all locations, every store, everywhere, chain

# Files that have the columns of sales or stock, and are neither.
other_files: return, refund, transfer, adjustment, forecast, budget, movement

# Files with one column for each store, product or period.
wide:
  stock_files: inventor, stock, count
  # With a store's name before or after, as in "Stock North".
  per_store:
    reorder_point: reorder point, reorder level
    order_up_to: order up to
    committed: committed, reserved
    on_hand: current quantity, quantity on hand, qty on hand, on hand, in stock, inventory, stock, quantity, qty
  store_words: store, shop, branch, warehouse, outlet, depot, location
  # A heading with one of these words is a figure of some kind, and no store or product.
  measures: >-
    total, sum, all, average, avg, value, amount, price, cost, margin, profit, revenue, sales, sold, takings,
    tax, vat, discount, weight, height, width, length, depth, volume, size, grams, year, rating, id, code,
    number, order, reorder, available, unavailable, incoming, received, damaged, opening, closing, safety, min,
    minimum, max, maximum, variance, difference, expected, days, per, pack, case, customers, transactions,
    visitors, rank, position, unnamed, index, msrp, rrp, week, wk, month, q1, q2, q3, q4

# The first choice is the default.
choices:
  status:
    active: active, current, live, available, enabled, in stock, low stock, out of stock, draft, unlisted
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
unknown: >-
  n/a, nan, nat, null, none, unknown, not stocked, not tracked, not counted, tbc, tbd, poa, pending, ref, div/0,
  value, 0000-00-00, 1900-01-01, 9999-12-31

months:
  - january, jan, januar, janvier, janv, enero, ene
  - february, feb, februar, février, févr, febrero
  - march, mar, märz, mär, mrz, mars, marzo
  - april, apr, avril, avr, abril, abr
  - may, mai, mayo
  - june, jun, juni, juin, junio
  - july, jul, juli, juillet, juil, julio
  - august, aug, août, agosto, ago
  - september, sep, sept, septembre, septiembre
  - october, oct, oktober, okt, octobre, octubre
  - november, nov, novembre, noviembre
  - december, dec, dezember, dez, décembre, déc, diciembre, dic

# How a currency's code is shown. Any other is shown as it is.
currencies: {USD: $, US$: $, CAD: $, AUD: $, NZD: $, EUR: €, GBP: £, INR: ₹, JPY: ¥}

# Columns that say whether a sale or an order line counts.
statuses:
  # Any value but a no voids the row.
  flags: cancelled, canceled, cancelled at, canceled at, cancelled on, is cancelled, void, voided, voided at
  # A header with one of these words may void the row, so its owner is asked.
  doubtful_flags: cancel, void, refund, return
  # These headers may mean something else, so a word that is not listed below is no matter.
  vague_headers: type, kind, state, order state, order type, line type, event type, transaction type, document type
  doubtful: transfer, adjustment, returned
  void: >-
    cancel, cancelled, canceled, void, voided, deleted, rejected, declined, failed, expired, draft, quote,
    quotation, quotation sent, rfq, rfq sent
  # These leave a row out, or say that something came, but not that the rest will never come.
  unfinished: draft, quote, quotation, quotation sent, rfq, rfq sent, received, delivered
  sales:
    count: >-
      sale, sold, sales order, payment, complete, completed, done, locked, paid, partially paid, unpaid,
      authorized, partially refunded, processing, on hold, open, confirmed, invoiced, fully invoiced, to invoice,
      posted, fulfilled, unfulfilled, partial, shipped, delivered, closed, ok, active, discontinued
    return: return, refund, credit note
    refunded: refunded
  purchase_orders:
    count: >-
      open, ordered, on order, purchase order, approved, submitted, sent, confirmed, shipped, in transit, late,
      overdue, backordered, partial, partially received, active
    received: received, fully received, delivered, complete, completed, closed, done
