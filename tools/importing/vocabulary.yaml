# The words that shops use in their files. Case, spaces and punctuation do not count.
# Each list is comma-separated. Of a column's spellings, the first that a file has is read.
#
# required: the columns that a file must have to be this table
# signs:    headers that no other table has, which settle what a file is
# files:    words in a file's name, which break a tie
# also:     the columns of other tables that its rows may carry
# context:  words that add nothing to a header in such a file, as in "Transaction quantity"
#
# A header also matches a spelling that it shares its meaning with: see glossary.yaml.
# The columns that tools/shop/tables.py does not list are read to work out others, and are not stored.

tables:
  sales:
    required: sku, date, units
    signs: >-
      units sold, quantity sold, qty sold, sold, sales qty, sales quantity, invoice, invoice no,
      invoice number, invoice date, sale date, sales date, date sold, transaction id, transaction date,
      customer, customer id, customer name, receipt id
    files: sale, sold, transaction, invoice, demand, receipt
    context: transaction, order, invoice, receipt, purchase, sale, sold, line, lines, product, cases, boxes, cartons, dozens
    columns:
      sku: &sku >-
        sku, sku code, sku id, stock code, item code, product code, item number, item no, product number,
        product no, part number, part no, article number, article no, product id, product uid, item id,
        internal reference, variant sku, product sku, product sku code, part id, part code, code, item, product
      date: >-
        date, sale date, sales date, date sold, invoice date, transaction date, order date, timestamp,
        date time, day, week, week start, week starting, week ending, month, period, year month, time stamp, time
      units: >-
        units sold, quantity sold, qty sold, sales qty, sales quantity, net quantity, units,
        quantity, qty, sold, number sold, items sold, number of units, sales units, sales volume, total quantity,
        total units, cases sold, boxes sold, cases, boxes, cartons, dozens
      store: &store >-
        store id, store code, store number, store no, store, location id, branch id, branch, shop id, shop,
        site, outlet, store name, location, location name, branch name, warehouse, store location, outlet id,
        outlet name, shop name, branch code, warehouse id, warehouse name, site id
      price: &price >-
        unit price, price, selling price, sell price, retail price, regular price, sales price, retail,
        price each, unit selling price, unit sales price, sales price incl vat, price incl vat, price incl tax, price excl vat, price excl tax,
        list price, sell each, sell ea, price ea, sell, sold at, rate, selling rate, mrp, rrp, msrp
      in_stock: in stock, in stock?
      order: >-
        order, order number, order no, order id, receipt, receipt number, receipt no, receipt id, invoice,
        invoice number, invoice no, invoice id, transaction id, transaction number, sale id, ticket number,
        transaction, sales order, sales order id
      amount: >-
        net sales, line total, revenue, net amount, line amount, sales amount, sales, net revenue, net total,
        net sales amount, net value
      total: >-
        item total, extended price, extended amount, subtotal, total price, total sales, total revenue,
        sales value, total amount, total value, total, amount, total sales amount, gross sales, gross amount
      discount: >-
        discount, discount amount, discount percent, discount rate, discount applied, total discount,
        discount value, unit price discount
      unit: &unit unit of measure, uom, unit, units of measure, measure, stock unit, stock uom, base unit, usage unit
      factor: &factor conversion factor, uom conversion factor, unit conversion
      returned: units returned, quantity returned, qty returned, returned qty, returned quantity, refunded quantity
      currency: &currency currency, currency code
    also:
      products: name, upc, brand, category, description, price, cost, supplier_id, unit
      stores: name

  purchase_orders:
    required: sku, quantity
    signs: >-
      po, po number, po no, po id, purchase order, purchase order number, promised, promised date,
      expected date, quantity received, qty received, received qty
    files: purchas, po, deliver
    context: purchase, order, po, line, lines, product, cases, boxes, cartons, dozens
    columns:
      sku: *sku
      quantity: quantity ordered, qty ordered, ordered qty, order quantity, order qty, quantity, qty, units, units ordered, cases ordered, boxes ordered, cases, boxes, cartons, dozens
      po: po, po number, po no, po id, purchase order, purchase order number, order number, order no, order id
      supplier_id: &supplier >-
        supplier id, supplier code, supplier no, supplier number, vendor id, vendor code, vendor no,
        supplier, vendor, supplier name, vendor name, bought from
      store: *store
      ordered: ordered, ordered on, ordered date, date ordered, order date, po date, date
      promised: promised, promised date, date promised, expected, expected date, due, due date, eta, expected delivery, expected delivery date, expected arrival, required by
      received: received date, date received, received on, received, delivered, delivered date, date delivered, actual delivery date, actual delivery, receipt date, actual receipt date, arrival date, actual arrival date
      quantity_received: quantity received, qty received, received quantity, received qty, units received, quantity delivered
      outstanding: >-
        quantity outstanding, outstanding, quantity remaining, remaining, open quantity, pending quantity,
        quantity due, backorder quantity, quantity backordered, backordered
      cancelled: quantity cancelled, quantity canceled
      unit: *unit
      factor: *factor
    also:
      products: name, unit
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
      products: name, supplier_id, supplier_sku
      suppliers: name, lead_time_days

  inventory:
    required: sku, on_hand
    signs: >-
      on hand, quantity on hand, qty on hand, on hand qty, stock on hand, units on hand, qoh, soh, stock,
      stock level, current stock, stock quantity, stock qty, quantity in stock, qty in stock, units in stock,
      inventory level, closing stock, in inventory
    files: inventor, stock, count, product, item, catalog
    context: &of_products product, current, inventory, cases, boxes, cartons, dozens
    columns:
      sku: *sku
      on_hand: >-
        on hand, quantity on hand, qty on hand, on hand qty, stock on hand, units on hand, qoh, soh, stock,
        stock level, current stock, stock quantity, stock qty, quantity in stock, qty in stock,
        units in stock, inventory, inventory level, closing stock, counted quantity, quantity, qty, units,
        count, in stock, quantity available, qty available, available quantity, in inventory,
        inventory quantity, inventory count, stock count, stock units, total stock, total quantity,
        stock balance, balance quantity, closing quantity, closing balance, actual quantity, physical stock,
        available stock, units available, in hand, quantity in hand, stock in hand, balance, available, cases, boxes, cartons
      store: *store
      committed: committed, reserved, allocated, qty committed, qty reserved, qty allocated, reserved stock, committed stock, allocated stock
      available: available, quantity available, available stock, units available, available for sale, free to use, sellable
      unavailable: >-
        unavailable, quantity unavailable, unsellable, unsellable quantity, blocked, blocked stock,
        blocked quantity, on hold, quantity on hold
      damaged: damaged, quantity damaged, damaged stock, damaged units
      expired: expired, quantity expired, expired stock, expired units
      incoming: >-
        incoming, incoming quantity, incoming stock, on order, quantity on order, units on order, stock on order,
        on purchase order, quantity on po, on po, inbound, inbound quantity, in transit, quantity in transit,
        due in, quantity due in
      expires: expiry date, expiry, best before, best before date, use by, use by date, expiry on
      lot: lot, lot number, serial number
      condition: condition, disposition, stock status, stock condition, quality status, stock type
      unit: *unit
      aisle: aisle, bin, bin location, shelf, shelf location
      reorder_point: >-
        reorder point, reorder level, rop, min stock, minimum stock, min level, min quantity, min qty, min,
        min stock level, reorder threshold, low stock, low stock threshold, low stock level, min threshold,
        reorder point min
      order_up_to: order up to, order up to level, max stock, maximum stock, max level, par level, max quantity, max qty, max, max stock level, target stock, optimal stock
      reorder_qty: reorder quantity, reorder amount, reorder units, fixed order quantity, economic order quantity, eoq
      counted: count date, date counted, counted on, stock date, inventory date, snapshot date, as of, as of date, date
      currency: *currency
    also:
      products: name, upc, brand, category, description, price, cost, supplier_id, pack_size, min_order_qty, status, unit, supplier_sku, other_skus
      stores: name
      suppliers: name, lead_time_days

  products:
    required: sku, name
    files: product, item, catalog
    context: *of_products
    columns:
      sku: *sku
      name: >-
        product name, item name, part name, product title, name, title, product, item, description, item description,
        product description
      upc: upc, barcode, ean, gtin, upc code, ean 13, upc ean
      brand: brand, brand name, manufacturer, make
      category: category, product category, categories, department, dept, product type, category name, product group, product line, group
      description: description, item description, product description, long description, details
      price: *price
      cost: unit cost, cost, cost price, purchase price, buy price, wholesale price, cost per item, supply price, purchase cost, unit cost price, unit purchase price, buying price, standard cost, average cost, purchase rate, supplier price, we pay, cost each, cost ea, trade cost, net cost
      supplier_id: *supplier
      pack_size: pack size, case size, case pack, case qty, pack qty, units per case, units per pack, units per box, units per carton, box quantity, carton quantity, order multiple, multiple quantity, multiple, order increment
      min_order_qty: min order qty, min order quantity, minimum order quantity, minimum order, min order, moq
      status: status, product status, item status, discontinued, archived, active, is active, disabled, active status
      unit: *unit
      supplier_sku: >-
        supplier sku, vendor sku, supplier item code, vendor item code, supplier part number, vendor part number
      other_skus: other skus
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
      min_order_value: min order value, minimum order value, min order amount, minimum order amount, minimum spend, mov, min order
      free_freight: >-
        free freight, free freight at, free freight over, free freight threshold, free shipping over,
        free shipping threshold, free delivery over, carriage paid, carriage paid value, carriage paid over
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

other_numbers: amount, total, returned, factor, available, damaged, expired, outstanding, cancelled

# What a question or the page calls a field, where its name would not do.
labels:
  sku: Product (SKU)
  upc: Barcode
  units: Units sold
  returned: Units returned
  price: Price of each
  cost: Cost of each
  amount: Line total, after discounts
  total: Line total
  order: Receipt or order number
  in_stock: Was in stock
  unit: Unit of measure
  factor: Units in each pack
  po: Order number
  quantity: Quantity
  outstanding: Quantity still due
  cancelled: Quantity cancelled
  ordered: Date ordered
  promised: Date promised
  received: Date received
  on_hand: Stock on hand
  committed: Committed to customers
  available: Available to sell
  unavailable: Cannot be sold
  incoming: On its way
  expires: Expiry date
  counted: Count date
  order_up_to: Order-up-to level
  reorder_qty: Reorder quantity
  min_order_qty: Minimum order
  supplier_id: Supplier
  supplier_sku: Supplier's item code
  other_skus: Other SKUs
  lead_time_days: Lead time in days

# Where no header names a field. These lists are of the English words in glossary.yaml.
guessing:
  count: quantity, units, stock, inventory, sold, count, available, hand, demand
  no_count: >-
    id, date, year, month, week, day, days, hour, quarter, time, age, rating, review, price, cost, value, percent,
    discount, tax, vat, profit, margin, weight, size, min, max, reorder, safety, opening, average, forecast, row,
    index, unnamed, serial, barcode, pack, case, phone, lead, customer, returned, damaged, order, break, tier
  no_product: >-
    customer, user, employee, seller, supplier, store, warehouse, location, branch, order, invoice, receipt,
    transaction, payment, method, gender, city, region, state, country, address, status, date, time, day, weekday,
    month, row, index, unnamed, currency, email, phone, ship, shipping, unit
  no_sale_date: expiry, birth, ship, shipping, due, delivery, updated, last, first, reorder, received, start, end
  no_takings: id, year, month, day, cost, profit, tax, vat, margin, weight, discount

# A column of figures or dates that nothing reads is asked about if its header has one of a concern's words, none
# of its `but`, and the file has none of the fields under `unless`. The `fields` are offered as answers.
# In a known export, only the concerns marked `in_exports` hold.
bearing:
  harmless: >-
    id, date, days, year, month, week, time, rating, review, weight, size, average, forecast, turnover, opening,
    safety, daily, weekly, monthly, annual, tax, vat, gst, shipping, freight, profit, margin, last, barcode, status,
    old, previous, original, compare, competitor
  concerns:
    - tables: sales, inventory
      words: store, shop, branch, outlet, warehouse
      but: type, kind, size, category, country, region, state, status, customer, format, tier
      fields: store
    - tables: inventory
      words: >-
        quantity, units, stock, damaged, expired, blocked, hold, unavailable, available, transit, incoming, inbound,
        order, ordered, backorder, backordered, pending, reserved, allocated, committed, rejected, returned,
        due, expected, coming, awaited, awaiting
      but: value, price, cost, amount, sold, sale, total, min, max, point, level, percent
      fields: unavailable, damaged, committed, incoming, available, reorder_qty, pack_size
    - tables: inventory
      words: min, max, reorder, threshold, low
      but: value, price, cost
      fields: reorder_point, order_up_to, reorder_qty, min_order_qty
    - tables: inventory, products
      words: case, cases, box, boxes, carton, cartons, pack, multiple, increment
      but: value, price, cost
      fields: pack_size, min_order_qty
    - tables: inventory, products
      words: price
      but: total, value
      unless: price
      fields: price, cost
      in_exports: true
    - tables: inventory, products
      words: cost
      but: total, value
      unless: cost
      fields: cost
      in_exports: true
    # A trade price is what a shop pays its supplier, or what it charges builders.
    - tables: inventory, products
      words: trade, wholesale, pay, paid, buy, buying
      but: total, value
      unless: cost
      fields: cost, price
    - tables: suppliers
      words: min, carriage, delivery
      but: quantity, units, lead
      fields: min_order_value, free_freight
    - tables: sales
      words: discount, rebate, coupon, markdown
      but: price
      unless: amount
      fields: discount, amount
    - tables: sales
      words: returned, return, refund, refunded, cancelled, canceled
      but: amount, value, percent, rate
      fields: returned
    - tables: sales
      words: price, amount, revenue, total, sale, value, money, takings, sell, selling, retail, each, ea, paid, charged
      but: cost, discount, quantity, units
      unless: price, amount, total
      fields: price, amount
    - tables: sales, purchase_orders
      words: case, box, carton, pack, conversion
      but: value, price, cost
      unless: unit
      fields: factor
    - tables: purchase_orders
      words: delivery, delivered, received, receipt, arrival, arrived, actual, expected, promised, due, required
      fields: received, promised
    - tables: purchase_orders
      words: quantity, units, received, delivered, rejected, cancelled, canceled, outstanding, pending, backorder
      but: value, price, cost, amount
      fields: quantity_received, outstanding, cancelled

# A pattern for the condition, status or bin of stock that cannot be sold.
unsellable: >-
  (?:.*[^a-z])?(?:damage|defect|broken|faulty|spoil|expired|quarantin|blocked|unsellable|unsaleable|scrap|recalled|on.?hold|qc.?hold).*

units:
  # Each kind's units, by how many of the smallest they hold.
  sizes:
    each:
      1: each, ea, unit, units, pc, pcs, piece, pieces, no, nos, item, items, single, singles, stk, stück, un, und, unidad, pz
      12: dozen, dozens, doz, dz, dzn
      144: gross
    weight:
      1: g, gr, gram, grams
      1000: kg, kgs, kilo, kilos, kilogram, kilograms
      453.59237: lb, lbs, pound, pounds
      28.349523125: oz, ounce, ounces
    volume:
      1: ml, millilitre, milliliter
      1000: l, ltr, litre, litres, liter, liters
    length:
      1: mm
      10: cm
      1000: m, metre, metres, meter, meters
  # These hold the product's pack size, unless a number goes with them, as in "Box of 6".
  packs: cases, case, cs, boxes, box, bx, cartons, carton, ctn, packs, pack, pk, outer, tray, crate
  in_headers: cases, boxes, cartons, dozens

# A file that counts products and has no SKU column may tell them apart by one of these.
stand_ins_for_sku: product name, item name, barcode, upc, ean

# When a file has two of these, only its owner knows which is the quantity.
vague_quantities: quantity, qty, units, count

# Under a promotion's store, these stand for every store.
every_store: all, all stores, all shops, all branches, all locations, every store, everywhere, chain

# Files whose name says that their figures are counts.
stock_files: inventor, stock, count

# Files that have the columns of sales or stock, and are neither.
other_files: return, refund, transfer, adjustment, forecast, budget, movement

# Files with one column for each store, product or period.
wide:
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
    visitors, rank, position, unnamed, index, msrp, rrp, week, wk, month, hour, weekday, time, quarter, age, q1, q2, q3, q4

# The first choice is the default.
choices:
  status:
    active: active, current, live, available, enabled, in stock, low stock, out of stock, unlisted, normal
    discontinued: discontinued, draft, inactive, not active, archived, obsolete, delisted, retired, disabled, end of life, eol
  kind:
    store: store, shop, branch, outlet, retail
    warehouse: warehouse, depot, distribution centre, distribution center, dc, storeroom, store room, stockroom, stock room
  in_stock:
    "true": in stock, available
    "false": out of stock, stockout, sold out
"yes": yes, y, true, t, 1, 1.0
"no": no, n, false, f, 0, 0.0, 0.00

# A cell with no letter or digit is unknown too.
unknown: >-
  n/a, nan, nat, null, none, unknown, not stocked, not tracked, not counted, tbc, tbd, poa, variable, pending, ref, div/0,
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
currencies: {
  USD: $, US$: $, CAD: $, AUD: $, NZD: $, MXN: $, EUR: €, GBP: £, INR: ₹, JPY: ¥, CNY: ¥, ILS: ₪, KRW: ₩, PHP: ₱,
  NGN: ₦, THB: ฿, VND: ₫, RUB: ₽, UAH: ₴, BRL: R$, PLN: zł, CZK: Kč,
}

# Columns that say whether a sale or an order line counts.
statuses:
  # Any value but a no voids the row.
  flags: cancelled, canceled, cancelled at, canceled at, cancelled on, is cancelled, void, voided, voided at
  # A header with one of these words may void the row, so its owner is asked.
  doubtful_flags: cancel, void, refund, return, excluded, deleted
  no_flags: rate, percent, cost, shipping, days, policy
  # A yes under one of these says that an order line has come.
  received_flags: received, delivered, is received, is delivered, fully received
  # These headers may mean something else, so a word that is not listed below is no matter.
  vague_headers: type, kind, state, order state, order type, line type, event type, transaction type, document type, receipt type
  not_of_the_row: stock, inventory, customer, marital, product, loyalty, member, membership, tax
  doubtful: transfer, adjustment, returned
  void: >-
    cancel, cancelled, canceled, void, voided, deleted, rejected, declined, failed, expired, draft, quote,
    quotation, quotation sent, rfq, rfq sent
  # These leave a row out, or say that something came, but not that the rest will never come.
  unfinished: draft, quote, quotation, quotation sent, rfq, rfq sent, received, delivered
  # These keep an order line that came short open, even if it has a received date.
  open: >-
    open, ordered, on order, purchase order, issued, backordered, back order, partial, partially received,
    part received, partly received, partially delivered, part delivered, partially fulfilled, to receive,
    to receive and bill
  sales:
    count: >-
      sale, sold, sales order, payment, complete, completed, done, locked, paid, partially paid, unpaid,
      authorized, partially refunded, processing, on hold, open, ordered, confirmed, invoiced, fully invoiced, to invoice,
      posted, fulfilled, unfulfilled, partial, shipped, delivered, closed, ok, active, discontinued,
      sent, overdue, submitted, success, successful, in transit, dispatched, approved
    return: return, refund, credit note, credit memo
    refunded: refunded
  purchase_orders:
    count: >-
      open, ordered, on order, purchase order, approved, submitted, sent, confirmed, shipped, in transit, late,
      overdue, backordered, partial, partially received, active, issued, back order, part received,
      partly received, partially delivered, part delivered, to receive, to receive and bill, not received,
      partially fulfilled
    received: received, fully received, delivered, complete, completed, closed, done, locked, to bill
