# Model-written training examples: messages that look alike but have different labels, so the reader learns the deciding words.
rank_suppliers: |
  which supplier is the most reliable
  who is least late with deliveries?
  lowest risk suppliers
  which vendor has the fewest delays
  top {count} suppliers for delivering on time
  who never lets us down
  Which of our suppliers are hardly ever late?
  best on-time rate, who has it
  suppliers with the least risk please
  who can we count on to deliver when they say
  rank the vendors, best first
  which supplier has fewest late orders in {period}
  most punctual wholesaler?
  give me the {count} safest suppliers
  who misses the fewest delivery dates
  which supplier is coming always in time
  who causes us the least trouble with shipments
  highest on-time percentage among vendors
  Sort our suppliers from most to least reliable.
  I want to give more business to whoever is dependable, who would that be
  least risky vendor we deal with
  who's got the cleanest delivery record
  list all suppliers with their ratings
  which suppliers have the lowest late rate
  good suppliers list
  who is the least likely to deliver late
  which distributors keep their promises
  our strongest vendors on delivery performance
  please which company deliver most good
  suppliers that are rarely delayed
  who's top of the supplier league table
  which vendors don't we have to chase
  {count} most trustworthy suppliers
  show me who has the smallest delays
  what supplier performed best in {period}
  are any of our suppliers consistently on time?
  which ones are rated low risk
  who is our best supplier
  vendor scorecard, everyone
  Which suppliers worry you least?
  who has the highest reliability score
  fewest overdue deliveries by supplier
  tell me supplier with less delay
  which of them is never behind schedule
  who turns up on time most often
  name the steadiest suppliers we have
  how do all our vendors stack up on punctuality
  which supplier gives the fewest problems
  low risk vendors only
  who deserves supplier of the year
  rate our suppliers
  which supplier is least often overdue
  who are the {count} least delayed
  what vendor can i trust the most
  best delivery track record of the lot
  suppliers by risk, lowest first
  which manufacturers aren't late
  most dependable {count}
  from all supplier who is number one for on time
rank_suppliers order=worst: |
  which supplier is the least reliable
  who is most late with deliveries?
  highest risk suppliers
  which vendor has the most delays
  bottom {count} suppliers for delivering on time
  who always lets us down
  Which of our suppliers are hardly ever on time?
  worst on-time rate, who has it
  suppliers carrying the most risk please
  who can't we count on to deliver
  rank the vendors, worst first
  which supplier had most late orders in {period}
  least punctual wholesaler?
  give me the {count} riskiest suppliers
  who misses the most delivery dates
  which supplier is coming always late
  who causes us the most trouble with shipments
  lowest on-time percentage among vendors
  Sort our suppliers from least to most reliable.
  I want to drop whoever is unreliable, who would that be
  most risky vendor we deal with
  who's got the poorest delivery record
  top {count} late suppliers
  which suppliers have the highest late rate
  bad suppliers list
  who is the most likely to deliver late
  which distributors break their promises
  our weakest vendors on delivery performance
  please which company deliver most bad
  suppliers that are often delayed
  who's bottom of the supplier league table
  which vendors do we keep having to chase
  {count} least trustworthy suppliers
  show me who has the biggest delays
  what supplier performed worst in {period}
  are any of our suppliers consistently late?
  which ones are rated high risk
  who is our worst supplier
  problem vendors
  Which suppliers should worry me most?
  who has the lowest reliability score
  fewest on-time deliveries by supplier
  tell me supplier with more delay
  which of them is forever behind schedule
  who turns up on time least often
  name the flakiest suppliers we have
  which vendors are underperforming on punctuality
  which supplier gives the most problems
  high risk vendors only
  who are the worst offenders for lateness
  most unreliable supplier
  which supplier is most often overdue
  who are the {count} most delayed
  what vendor can i trust the least
  who is never on time
  suppliers by risk, highest first
  which manufacturers aren't reliable
  least dependable {count}
  from all supplier who is not respecting the dates
rank_products: |
  which products sell the most
  top {count} items by units in {period}
  what sold best at {store}
  fastest movers in {group}
  most popular products here
  what do customers buy most often?
  best selling {group} item
  which lines shifted the most units in {period}
  highest volume SKUs
  what's flying off the shelves
  Rank products by quantity sold, highest first.
  number one seller at {store} in {period}
  which article is selling more
  bestsellers
  what did we sell most of in {period}
  top sellers across all stores
  which {group} products move quickest
  our {count} biggest sellers by volume
  what goes through the till most
  most bought things in this shop
  which item had the highest unit sales
  in {group}, what's doing well
  what are people buying at the {store} branch
  top {count}
  product with most pieces sold please
  strongest sellers chain-wide for {period}
  what's hot in {group}
  which SKUs turn over fastest
  I'm doing the front display, what are our most popular lines
  best performers by units, not money
  what leads the sales chart at store {store}
  which things people take the most
  list the top {count} in {group} for {period}
  what outsold everything else
  customer favourites in {period}
  which product did we shift the largest number of
  quick sellers at {store}
  show products from most to least sold
  what's our top product
  most sold {group}
  which items were in highest demand in {period}
  what is going very good in our store
  best {count} products by count sold
  within the {group} brand which item sells best
  top of the {group} category by units
  what moves most round here
  biggest hits of {period}
  Which products had the greatest sales volume at {store}?
  give me fast moving goods
  what are we selling loads of
  top items in my store
  which products are most in demand
  what sells well
  ranking of articles by sold quantity
  the {count} most purchased products {period}
  what came first for units at {store}
  which of the {group} range is the most popular
  high runners list
  never mind the takings, what sold the most units
  what's been selling like hot cakes
rank_products order=least: |
  which products sell the least
  bottom {count} items by units in {period}
  what sold worst at {store}
  slowest movers in {group}
  least popular products here
  what do customers buy least often?
  worst selling {group} item
  which lines shifted the fewest units in {period}
  lowest volume SKUs
  what's barely moving off the shelves
  Rank products by quantity sold, lowest first.
  poorest seller at {store} in {period}
  which article is selling less
  slow sellers
  what did we sell least of in {period}
  weakest sellers across all stores
  which {group} products move slowest
  our {count} smallest sellers by volume
  what hardly goes through the till
  least bought things in this shop
  which item had the lowest unit sales
  in {group}, what's doing badly
  what aren't people buying at the {store} branch
  bottom {count}
  product with fewest pieces sold please
  underperforming products chain-wide for {period}
  what's struggling in {group}
  which SKUs turn over most slowly
  I need shelf space, what are our most unpopular lines
  worst performers by units
  what's last on the sales chart at store {store}
  which things people almost don't take
  top {count} slowest in {group} for {period}
  what sold less than everything else
  flops of {period}
  which product did we shift the smallest number of
  sluggish sellers at {store}
  show products from least to most sold
  what's our worst product for sales
  least sold {group}
  which items were in lowest demand in {period}
  what is not going good in our store
  worst {count} products by count sold
  within the {group} brand which item sells worst
  bottom of the {group} category by units
  what moves least round here
  which products have low sales
  Which products had the weakest sales volume at {store}?
  give me slow moving goods
  what are we selling very few of
  top {count} worst sellers
  which products are least in demand
  what doesn't sell well
  articles that sell poorly
  the {count} least purchased products {period}
  what came last for units at {store}
  which of the {group} range is the least popular
  what's the hardest to shift
  which items rarely sell
  what isn't selling much lately
rank_products measure=revenue: |
  which products make the most money
  top {count} items by revenue in {period}
  what took the most cash at {store}
  biggest earners in {group}
  highest grossing products here
  what do customers spend most on?
  best {group} item by sales value
  which lines brought in the most in {period}
  highest revenue SKUs
  what's bringing the money in
  Rank products by takings, highest first.
  number one earner at {store} in {period}
  which article is giving more money
  bestsellers by value
  what did we take most money on in {period}
  top sellers by revenue across all stores
  which {group} products earn most
  our {count} biggest sellers in dollars
  what puts the most money in the till
  top products in pounds rather than units
  which item had the highest turnover
  in {group}, what generates the most income
  what earns most at the {store} branch
  top {count} by revenue
  product with most sales amount please
  strongest revenue lines chain-wide for {period}
  money makers in {group}
  which SKUs contribute most to turnover
  for the finance meeting I need our highest earning lines
  best performers by money, not units
  what leads on takings at store {store}
  which things bring to us most euros
  list the top {count} in {group} by value for {period}
  what out-earned everything else
  top grossers of {period}
  which product accounts for the largest share of revenue
  big earners at {store}
  show products sorted by sales value
  what's our top product moneywise
  most revenue {group}
  which items had the biggest dollar sales in {period}
  what product makes big income in our store
  best {count} products by amount taken
  within the {group} brand which item earns most
  top of the {group} category by turnover
  what rakes in the most round here
  cash cows
  Which products had the greatest gross sales at {store}?
  give me highest turnover goods
  what are we taking the most money from
  top items in my store by $
  which products drive our revenue
  what sells best in money terms
  ranking of articles by income
  the {count} highest earning products {period}
  what came first for revenue at {store}
  which of the {group} range pulls in the most cash
  revenue leaders
  never mind the units, what brought in the most money
  where does most of our revenue come from, by product
beyond_tools: |
  what's the average basket at {store}
  median selling price please
  how many stores have we got
  what percentage of SKUs are own brand
  write off {quantity} {product}
  {quantity} of the {product} got smashed, write them off
  book {quantity} {product} as damaged
  take {quantity} {product} off the system, they expired
  log {quantity} as waste
  scrap the remaining {product} at {store}
  please remove {quantity} {product} from stock, is broken
  mark {quantity} {product} as stolen
  put those down as shrinkage
  move {product} into the {group} category
  correct the count on {product} to {quantity}
  set {product} stock to {quantity}
  system is wrong, change on hand to {quantity}
  adjust the inventory for {product} down by {quantity}
  I counted {quantity} {product}, update the record
  fix the stock figure for sku {code}
  zero out the {product} at {store}
  add {quantity} {product} to the count, found a box out back
  make the stock number {quantity}, it is mistake
  change the price of {product} to {price}
  mark {product} down to {price}
  put the price up on {product}
  make it {price} from tomorrow
  knock {percent} off all {group}
  reprice sku {code} at {price}
  put {product} on promotion
  update the cost of {product} to {price}
  I want make {product} more cheap in the system
  discontinue {product}
  delist {product} at {store}
  take {product} out of the range
  mark it as discontinued
  delete sku {code} from the catalogue
  deactivate {product}, we're not selling it any more
  which products should we discontinue
  change the reorder point for {product} to {quantity}
  set the max on it to {quantity}
  switch the supplier of {product} to {supplier}
  rename {product} in the system
  update the email address we hold for {supplier}
  create a new SKU for {product}
  what if we dropped the price of {product} by {percent}
  which store has the most stockouts
  reserve {quantity} {product} for a customer
  return {quantity} {product} to {supplier}
  stock turn by category
find_low_stock: |
  what's running low
  which products are nearly out at {store}
  what needs reordering?
  anything almost gone in {group}
  show everything below reorder point
  low stock list
  what are we short on here
  what's close to selling out
  list what's due for reorder
  which things is almost finish
  anything under minimum at {store}
  what's down to the last few
  which {supplier} lines are low
  tell me what's low, don't order yet
  items getting thin in {group}
  what are we nearly out of
  is there anything that needs topping up
  which SKUs have dropped under their min
  products with little stock left
  what's low but not out yet
  let me see everything that's due
  {count} lowest stocked items at {store}
  where are we running short
  which goods have small quantity remaining
  anything I need to reorder from {supplier}?
  report of lines at or below the reorder level
  low items store {store}
  what wants ordering this morning
  are we low on anything
  which products need replenishing chain-wide
  what have we not got much of
  show me the almost empty lines
  what is needing order in my shop
  which {group} items are under safety stock
  who's low, product wise
  what's due to be reordered at the {store} branch
  anything critically low?
  things we're running out of
  which lines have hit their trigger level
  what is nearly sold out in {group}
  low stock alerts
  before I order, what's below min
  which items have only a handful left
  what's dwindling
  check what's low across all stores
  any products needing a restock here
  what stock is getting low at {store}
  pls show article with not enough stock
  which ones are understocked
  Could you list the products that are close to zero?
  how many items are below reorder point
  what's looking light on stock
find_low_stock only_out=true: |
  what's run out
  which products are out at {store}
  what's out of stock?
  anything completely gone in {group}
  show everything at zero
  out of stock list
  what are we out of here
  which items have already run out
  what's sold out
  list what has no stock
  What have we got none of today?
  which things is totally finish
  anything on zero at {store}
  what's down to nothing
  which {supplier} lines are out
  what can't we sell because there's none left
  tell me what's out, don't order yet
  items sold out in {group}
  what are we completely out of
  is there anything with zero on hand
  which SKUs have dropped to 0
  products with no stock left
  not the low ones, only what's actually out
  let me see all the stockouts
  OOS at {store}
  where have we got empty shelves
  which goods have zero quantity remaining
  anything from {supplier} that we've run out of?
  report of lines with nil stock
  what has gone out of stock
  zero items store {store}
  what's unavailable this morning
  are we out of anything
  which products are out of stock chain-wide
  what have we not got any of
  show me the empty lines
  what is no more in my shop
  which {group} items are at zero stock
  outs
  what's sold out at the {store} branch
  give me the list of what ran out
  anything totally out?
  things we've sold out of
  which lines have hit zero
  what is not in stock in {group}
  stockout report
  before I order, what's all gone
  which items have none left at all
  what are we cleaned out of
  check what's out across all stores
  any products with nothing on hand here
  what stock has run dry at {store}
  pls show article with 0 pieces
  which ones are sold right out
  just the out of stocks
  Could you list the products that show zero?
  what's on the oos list
  how many items are out of stock
  current stock-outs in {group}?
  what don't we have a single unit of
draft_due_reorders: |
  order everything that's running low
  reorder whatever is nearly out at {store}
  draft orders for all that needs reordering
  restock anything almost gone in {group}
  order everything below reorder point
  reorder the low stock list
  get in whatever we're short on
  raise orders for the items about to run out
  order all the sold out stuff
  draft what's due
  Go ahead and order what we need today.
  make order for all things almost finish
  top up anything under minimum at {store}
  replenish the lot
  order all the low {supplier} lines
  restock everything that needs it
  whatever's low, order it
  put in orders for the low items in {group}
  reorder everything we're out of
  top up all that's due
  create POs for SKUs under their min
  buy more of all products with little stock left
  do today's reorders
  draft everything due from {supplier}
  run the replenishment for {store}
  sort out orders for anything running short
  please order all goods which are missing
  do the {supplier} order for whatever's needed
  prepare drafts for lines at or below the reorder level
  order anything in danger of going out of stock
  reorder low items store {store}
  can you order all that wants ordering
  if we're low on anything, reorder it
  replenish all due products chain-wide
  fill all the gaps with an order
  place orders for the empty lines
  do the ordering for my shop
  bring everything that's low back up to max
  order all due
  raise the due reorders at the {store} branch
  turn the low list into orders
  anything critically low, get it ordered
  order in the things we're running out of
  generate purchase orders for all lines that hit their trigger
  restock all out of stocks
  auto reorder everything low
  draft the weekly order
  write up orders for every item below min
  let's reorder all of the low ones
  start drafts for what's low across all stores
  I'd like every product needing a restock put on order
  get the low stock at {store} reordered
  pls create order for article with not enough stock
  queue up orders for everything understocked
  build the next order from whatever is due
  Could you draft orders for the products that are close to zero?
  order the whole reorder list
  bulk order all items under reorder point
  take care of all the reorders due with {supplier}
  just order what's needed
draft_reorder: |
  order {quantity} {product}
  get {quantity} {product} in for a customer
  put {quantity} {product} on order
  can you order {quantity} of those
  reorder {product} for {store}
  we're out of {product}, order more
  do we need to reorder {product}?
  should I order more {product}
  {product} is low, top it up
  draft {quantity} cases of {product}
  order in {quantity} {product} for the customer at the till
  add {quantity} {product} to the order
  make the order {quantity} instead
  change the quantity on the draft to {quantity}
  please to buy {quantity} piece {product}
  raise a PO for {product} with {supplier}
  get some more in
  restock {product} and {product}
  bring {product} back up to its max
  {product} is under the reorder point so order it
  order enough {product} to last {horizon}
  I want {quantity} more {product} from {supplier}
  place an order for sku {code}
  only {quantity} left, reorder them
  is it time to order {product} again
  replenish {product} at the {store} branch
  check {product} and order if needed
  {quantity} boxes {product} order pls
  let's have another {quantity} {product} from the supplier
  how many {product} should I order
  none on order? then order {quantity}
  bump that order up to {quantity}
  cut the {product} order down to {quantity}
  reorder it
  Could you draft a purchase order for {quantity} units of {product}?
  need to order {product}, shelf is empty
  we must make new order of {product}
  buy in {quantity} {product} for {store}
  stick {quantity} {product} on the next order
  {product} sold out, get more coming
  order the usual amount of {product}
  don't just check, order the {product}
  go on then, order {quantity}
  set up a reorder for {product}, {product} and {product}
  does {product} need ordering
  ask {supplier} for {quantity} more {product}
  request {quantity} packs of {product}
  top us up on {product}
  {quantity} {product} got damaged, order replacements
  get {product} ordered today
  re-order barcode {code} x {quantity}
  stock up on {product} before the weekend
  customer wants {quantity} {product}, order them in
  worth reordering {product}?
  put through an order for {quantity} of the {product}
  start a draft for {product}
  I'd like to order a further {quantity}
  can order {product} for my store?
  correct the order to {quantity} units
  order {product} up to the target level
  more {product} please, {quantity} cartons
  have {quantity} {product} ordered for store {store}
  we'd better reorder those
  new order {product} qty {quantity}
  should we restock {product} at {store}
check_reorder: |
  what's the reorder point for {product}
  does {product} need reordering? don't order, just check
  min and max on {product} at {store}
  at what level do we reorder {product}
  is {product} below its reorder point
  order-up-to level for {product}
  just checking if {product} is due, no draft
  stock position of {product}
  what's its reorder level
  don't order anything, but are we low enough on {product} to reorder
  how far above the minimum is {product}
  only look, no order: {product} need restock?
  what triggers an order for {product}
  {product} min/max
  would {product} be due for a reorder? info only
  tell me if sku {code} needs ordering but don't raise anything
  has {product} hit the reorder threshold at {store}
  what is the target stock level for {product}
  without drafting, should we get more {product}
  reorder settings for {product} and {product}
  is the reorder point on {product} still {quantity}?
  how low does {product} go before we reorder
  ROP {product}
  I'm not ordering yet, only want to know if {product} is due
  what's the max we're meant to hold of {product}
  check whether it needs a top up, do not create an order
  what is minimum level of {product} please
  is it under min?
  Could you show the replenishment parameters for {product}?
  no PO please, just tell me whether {product} needs one
  where does {product} sit against its reorder point
  what do we top {product} up to
  inventory position for sku {code} at {store}
  hold off ordering, just see if {product} is needed
  safety stock on {product}?
  from which quantity we must order {product} again
  what's the par level for {product}
  just a check, is {product} due for replenishment
  are {product} above or below the reorder level here
  look at whether we need {product} but leave the ordering to me
  what's the min on those
  how many would we need to order of {product}? don't draft it
  reorder point at store {store} for {product}
  dry run only, would you reorder {product}
  what threshold is set for {product}
  pls only check {product} need order or no, not make order
  how close is {product} to its trigger
  check the reorder status of {product}, nothing more
  and its order up to level?
  is {quantity} under the minimum for {product}
  before I decide, is {product} due? no drafts
  maximum stock level {product}
  not asking you to order, does {store} need {product}
  what are the reorder rules on {product}
  have we reached the order point on it
  show {product} position versus min
  curious whether {product} needs restocking, don't act on it
  what's the reorder trigger for barcode {code}
  Just verify that {product} is above its minimum.
  do we need more of them? do not order
find_store_inventory_by_sku: |
  got {quantity} {product} for a customer?
  how many are on order
  how many {product} are on order at {store}
  customer wants {quantity} {product}, have we got them
  do we have {quantity} of those in stock
  is there enough {product} to fill an order of {quantity}
  can I sell {quantity} {product} right now
  any {product} on order?
  someone's asking for {quantity} {product}, do we have that many
  have we at least {quantity} {product} at {store}
  I need {quantity} {product} for a customer order, are they in stock
  on order quantity for {product}
  how many {product} are committed to customer orders
  we have {quantity} piece {product} or no?
  system says {quantity} {product}, is that what's on hand
  are there still {quantity} left
  could we cover {quantity} {product} from the shelf today
  how much {product} is already on order for this shop
  lady on the phone needs {quantity} {product}, got enough?
  before I take this order, how many {product} do we have
  is there {quantity} cases of {product} out back
  on hand and on order for sku {code}
  more than {quantity} {product} in stock here?
  a builder wants {quantity} {product:fence posts}, can we do that from stock
  does {store} have {quantity} {product}
  how many of them are reserved for orders
  checking stock for a phone order, {product}
  {quantity} {product} available?
  are we down to {quantity} on {product}
  click and collect order for {product}, is it in stock
  client ask {quantity} {product}, there is?
  what's on order for {product} here
  have I got {quantity} to sell
  do we hold enough {product} for a party of 20
  units of {product} on order at store {store}
  he wants to buy {quantity}, do we have them
  I can only see {quantity} {product} on the shelf, any more in the shop?
  would {store} have {quantity} packs of {product} today
  how many {product} are free to sell after orders
  got a big order for {product}, what's our stock
  is {product} sold out?
  sold out?
  have we sold out of {product} at {store}
  are the {product} all gone
  did we run out of {product}
  {product} out of stock here?
  is it sold out at the {store} branch
  has {product} run out
  any {product} left or all sold
  are we out of {product}
  {product} is finish?
  how many {product} are left unsold here
  did the last {product} go
  is {product} back in stock
  are we low on {product}
  how many {product} do we have
  how many left
  {product} stock at {store}
  what's the count on {product}
  still got {product}?
  is there any {product} in this shop
  how much {product} have we got at the moment
  current stock of sku {code} here
  do we have {product} in today
  {product} and {product}, in stock?
  is {product} at zero in {store}
  have they got any at {store}
  how many {product} remain in my store
  which aisle is {product} in
  where in the shop is the {product}
  please how much {product} is in the shop now
  any of those out the back
  Can you tell me whether {store} has {product} on hand?
  qty {product}
  are they in stock
  is the {product} available here right now
  nothing on the shelf, do we really have no {product}
  what does the system show for {product} at {store}
  how are we doing for {product}
  {product} all sold or is there one left
  have we any {product} to sell today
  what's left of the {product}
  stock check barcode {code}
  is {store} out of {product} too
  how many boxes of {product} are in the stockroom
find_inventory_by_sku: |
  is there {product} anywhere?
  anywhere?
  does any store have {product}
  is {product} sold out everywhere
  who's got {product} left
  how many {product} do we have across all stores
  which branch has {quantity} {product} for a customer
  total stock of {product}
  we're sold out, has anyone else got it
  {product} stock by store
  any other shop with {product} in
  where can I find {product} in the chain
  which store has the most {product}
  are we out of {product} in every branch
  in which shop there is {product}
  chain-wide count for sku {code}
  got {quantity} {product} anywhere in the company?
  how many left altogether
  is it in stock somewhere else
  where could I send a customer for {product}
  {product} availability all locations
  do any of the branches still have those
  Which stores are holding {product} at the moment?
  how much {product} is there in total
  which shops have run out of {product}
  none here, who has {product}
  check every store for {product}
  {product} and {product} across the network
  is there a single {product} left in any shop
  company wide on hand for {product}
  other store have {product} or no
  where's all our {product} stock
  which location has fewest {product} left
  break down {product} stock per branch
  can another branch supply {quantity} {product} from stock
  who has them
  sum of {product} over all the shops
  is {product} available elsewhere
  list the stores with {product} in stock
  how many {product} does each store have
  any {product} at the other sites
  nationwide stock barcode {code}
  customer will travel, which shop has {product}
  has the whole chain sold out of it
  where is {product} still available
  all shops together how many {product}
  does anybody have {product} on the shelf
  look everywhere for {product}
  which branches have more than {quantity} {product}
  {product} anywhere at all
  overall inventory of {product}
  what stores have it in
  is any location sitting on spare {product}
  how is {product} stock spread across stores
  have we got {quantity} between all the branches
  show {product} levels everywhere
  somewhere must have {product}, where
  pls find {product} in all store
  how many of those does the business hold in all
  who else stocks {product} right now
sales_history: |
  how many {product} sold in {period}
  how many have we sold
  did we sell any {product} {period}
  {product} sales at {store}
  how many {product} went out in {period}
  how much did {product} take in {period}
  how has {product} been selling
  units sold of sku {code} {period}
  how many {product} did we sell across all stores
  did {store} sell more than {quantity} {product} in {period}
  what did {group} bring in {period}
  how many did we get through in {period}
  how much {product} was selled in {period}
  total sales for {period}
  has {product} sold anywhere in {period}
  what were the takings at {store} in {period}
  past sales of {product}
  how many {product} did customers buy {period}
  revenue from {product} in {period}
  how did it do in {period}
  what was demand for {product} in {period}
  before it sold out, how many {product} did we shift
  {product} and {product} sold {period}
  how much money did the chain make in {period}
  have any of those sold lately
  sales history {product}
  how many {product} have gone through the till so far this year
  What did we turn over on {group} at {store}?
  number of {product} sold here
  did {product} sell well in {period}
  please the sales of {product} from {period}
  how many were bought at the {store} branch
  what have we taken on {product} to date
  {group} units {period}
  look back at {product} sales for me
  how many {product} moved in {period}
  was {period} good for {product}
  actual sales of {product}, not the forecast
  how much did we sell {period}
  what did store {store} do in {period}
  sold count {product}
  how many cases of {product} did we go through {period}
  were people buying {product} in {period}
  how much we earned with {product}
  give me {period} figures for {product}
  how many of them left the shop in {period}
  what quantity of {product} has {store} sold
  recent sales on barcode {code}
  did we shift many
  how were {group} sales in {period}
  {product} turnover {period}
  tell me what {product} made us in {period}
  how many {product} sold chain-wide
  what's {product} done since {period}
  I need last year's numbers for {product}
  how much {group} did this shop sell
  any sales on it {period}?
  how many {product} did we end up selling
forecast_demand: |
  how many {product} will sell in {horizon}
  how many will we sell
  are we going to sell many {product} {horizon}
  {product} forecast at {store}
  how many {product} will go out in {horizon}
  expected sales of {product} for {horizon}
  how is {product} likely to sell
  projected units of sku {code} {horizon}
  how many {product} will we sell across all stores
  will {store} sell more than {quantity} {product} in {horizon}
  predict {product} for {horizon}
  how many will we get through in {horizon}
  how much {product} we will sell {horizon}
  demand outlook for {product}
  what should we expect {product} to do over {horizon}
  what will demand for {product} be in {horizon}
  future sales of {product}
  how many {product} will customers want {horizon}
  estimate {product} sales for {horizon}
  how will it do in {horizon}
  going by {period}, how many {product} will sell in {horizon}
  {product} and {product} forecast {horizon}
  will demand for those pick up
  sales projection {product}
  how many {product} do you reckon we'll shift by the end of {horizon}
  What is the anticipated demand for {product} at {store}?
  number of {product} we'd expect to sell here
  will {product} sell well in {horizon}
  please the prognosis of {product} for {horizon}
  how many are likely to be bought at the {store} branch
  what's coming demand-wise for {product}
  {product} demand {horizon}
  look ahead at {product} sales for me
  how many {product} should move in {horizon}
  is {horizon} going to be busy for {product}
  the forecast for {product}, not the actuals
  what volume of {product} should I plan for in {horizon}
  what will store {store} sell of {product}
  fcst {product}
  how many cases of {product} will we go through {horizon}
  {product} forecast week by week
  will people be buying {product} in {horizon}
  how much customer will need {product} in future
  give me {horizon} figures for {product}
  best guess on {product} sales {horizon}
  what quantity of {product} is {store} expected to sell
  upcoming demand on barcode {code}
  will we shift many
  how's {horizon} looking for {product}
  run a forecast on it
  tell me what {product} is predicted to sell
  chain-wide demand for {product} in {horizon}
  are {product} sales going to drop in {horizon}
  expected weekly sales of {product} over {horizon}
  I need next year's numbers for {product}
  how much {product} will be needed in {horizon}
  what's the model saying for {product} going forward
  any idea how many we'll sell {horizon}?
  likely {product} sales from here on
  project them out for {horizon}
days_of_cover: |
  when will {product} sell out
  how long will the {product} last
  how many days of {product} do we have
  when do we run out
  will {product} last through {horizon}
  {product} cover at {store}
  how long until {product} is sold out
  how many weeks of stock on sku {code}
  have we enough {product} for {horizon}
  will we run out of {product} before the weekend
  at this rate when is {product} gone
  how long will {quantity} {product} keep us going
  {product} is enough for how many days
  days of supply {product}
  is {product} going to sell out in {horizon}
  how many days left on those
  what date does {store} run out of {product}
  how soon will we be out of {product}
  how far will our {product} stock stretch
  runout date for {product}
  how long before the {product} shelf is empty
  will they hold out until the next delivery
  weeks of cover for {product} and {product}
  how much time do we have on {product} before zero
  when will be finished the {product}
  Given current sales, how long does our {product} stock last?
  how many days' worth of {product} is here
  can we get to the end of the month on the {product} we have
  when does it hit zero
  {product} days on hand
  how long can we keep selling {product} without a delivery
  is there a week of {product} left
  if I don't order {product} how long will it last
  stock runway on {product}
  are we going to run short of {product} in {horizon}
  how quickly will we use up the {product} in stock
  predicted stockout date for {product}
  how long are we covered for on {product}
  until when we have {product}
  will the {product} see us through {horizon}
  how many more days can {store} go on its {product}
  cover on barcode {code}
  when would the last {product} sell
  how long have we got
  does {product} stock cover {horizon}
  chain-wide, how long does {product} last
  months of stock for {product}?
  are we ok for {product} till Friday
  when should I expect {product} to be gone
  time to stockout {product}
  how many days till we're out of them
  will what's on hand of {product} be enough for {horizon}
  how long to sell through the {product}
  roughly when does {product} run dry at the {store} branch
  pls how long time stock of {product} remain
  is it going to last the week
  what's our coverage on {product}
  how many trading days will {product} survive
  {product} runs out when
  we have {quantity} left, how long is that
supplier_record: |
  if I order {product} how long does it take
  how long does {supplier} take to deliver
  if we reorder {quantity} {product} today, how many days' wait
  lead time on {product}
  how quickly can we get {product} once ordered
  who do we order {product} from
  how long from order to delivery with {supplier}
  say I ordered some, how long would they take
  when I make order of {product}, how many days to come
  what's the usual wait on a {product} order
  do orders from {supplier} come on time
  how many days does a restock of {product} normally take
  how far ahead do I have to order {product}
  typical turnaround for {supplier}
  would an order of {product} get here within a week
  is {supplier} reliable
  how often is {supplier} late
  {supplier} on-time rate
  what's the risk rating for {supplier}
  is the supplier of {product} any good
  what country is {supplier} in
  {supplier} or {supplier}, who is more reliable
  which is late less often, {supplier} or {supplier}
  how many late deliveries has {supplier} had
  delivery record for {supplier}
  can we trust {supplier} to turn up
  is {supplier} high risk
  {supplier} is coming in time normally?
  how has {supplier} performed in {period}
  who's the vendor for sku {code}
  are they usually late
  where is {supplier} based
  scorecard for {supplier}
  how late is {supplier} when they're late
  Does {supplier} have a history of delays?
  what's their lead time
  which company do we buy {product} from
  how dependable is whoever sends us {product}
  tell me about {supplier}
  what percentage of {supplier} orders arrive on schedule
  compare {supplier} and {supplier} on lead time
  is {supplier} one of our better suppliers
  {supplier} risk
  does {supplier} let us down much
  from where comes the supplier of {product}
  how punctual has {supplier} been
  should I worry about {supplier} being late
  {product} supplier?
  how do they rate for reliability
  what's {supplier} like on deliveries
  give me the numbers on {supplier}
  is {supplier} slow
  how long does {product} take to come in from the supplier
  is {supplier} a domestic or overseas supplier
  show the track record of the {product} vendor
  is {supplier} riskier than {supplier}
  how many days does {supplier} need
  who's behind our {product} supply
  does {supplier} really deliver as fast as they claim
search_supplier_documents: |
  what does the {supplier} contract say about late deliveries
  is there a penalty if {supplier} is late
  payment terms for {supplier}
  what's the minimum order with {supplier}
  did {supplier} announce any delays
  what did the audit of {supplier} find
  any recalls from {supplier}
  is {supplier} closing over the holidays
  {supplier} warranty terms
  how long do we have to pay {supplier}
  how much notice to end the {supplier} agreement
  does {supplier} have ISO certification
  is {supplier} in financial trouble
  why is {supplier} delayed, did they send a notice
  what is written in contract of {supplier} for damaged goods
  latest bulletin from {supplier}
  what on-time level does the {supplier} contract require
  can we return unsold stock to {supplier}
  do we get a discount for paying them early
  when does our agreement with {supplier} expire
  what risks did the auditors flag at {supplier}
  has {supplier} warned of a price increase
  who pays freight under the {supplier} terms
  MOQ {supplier}
  is there a recall notice on {product}
  what do their terms say about short shipments
  did {supplier} pass the last inspection
  any news of a strike at {supplier}
  {supplier} factory shutdown dates
  What compensation are we owed when {supplier} misses a date?
  are the certificates for {supplier} still valid
  force majeure clause {supplier}
  how long is the guarantee {supplier} gives us
  does the supplier of {product} have a minimum spend
  please {supplier} is net 30 or net 60
  search the {supplier} paperwork for rebates
  can we cancel an order under the {supplier} contract
  what did {supplier} say about the port hold-up
  any non-conformities in their audit
  is {supplier} allowed to raise prices mid-term
  what's the credit limit in our {supplier} deal
  summarise the {supplier} agreement
  has {supplier} put out anything about shortages
  how are {supplier}'s finances according to the report
  what's the late fee if we pay {supplier} after the due date
  exclusivity terms with {supplier}?
  how many days do we get to report faulty goods to {supplier}
  is {supplier} certified organic
  which batches did {supplier} recall
  do they have volume discounts in the contract
  {supplier} audit score
  supplier {supplier} sent some letter about closing?
  what does the SLA with {supplier} promise
  any labour issues reported at the {supplier} plant
  is {supplier} moving its warehouse
  what insurance must {supplier} carry
  which supplier contracts have late penalties
  does the {supplier} deal renew automatically
  what corrective actions were asked of {supplier}
  free delivery threshold in their terms
contact_details: |
  what's the phone number for {supplier}
  email for {supplier}
  how do I contact {supplier}
  {supplier} is late, what number do I ring
  who do I email at {supplier} about the contract
  contact details for the supplier of {product}
  give me their number
  {supplier} tel
  how can I reach our rep at {supplier}
  what address do I email orders to for {supplier}
  I need to call {supplier}, got a number?
  please the mail of {supplier}
  mobile for the {supplier} account manager
  who's our contact at {supplier} and their email
  do we have a phone number on file for them
  {supplier} customer service line
  how do I get hold of {supplier} about a recall
  accounts email at {supplier}
  what's the store manager's number at {store}
  e-mail address of the buyer for {group}
  number for {supplier} please
  where do I write to complain to {supplier}
  can I have {supplier}'s contact info
  direct line for their sales rep
  how to phone to {supplier}
  out of hours number for {supplier}
  who can I ring about {product} at the supplier
  what's their email
  Could you look up the telephone number of {supplier}?
  {supplier} contact
  I want to chase {supplier}, what's their phone
  whatsapp for the {supplier} driver
  email of the person who signed the {supplier} contract
  best number to reach {supplier} on
  area manager's email address
  got an extension for the warehouse supervisor
  who do I call at {supplier}
  send me the contact card for {supplier}
  {supplier} returns desk phone
  need email to ask {supplier} about payment terms
  which number I call for speak with {supplier}
  phone and email for {supplier} and {supplier}
  is there a hotline for {supplier}
  how would I get in touch with them
  the auditor's email for {supplier}
  what's the rep's cell
  {supplier} head office telephone
  find me an email for whoever supplies {product}
  contact person {supplier}
  do you know how to reach {supplier} by phone
  fax number for {supplier}
  what do I dial for the {store} branch
  where should I send an email for {supplier} invoices
  their support address please
  I've lost the number for {supplier}
  personal mobile of the {supplier} owner
  list the email addresses of our suppliers
  can you give telephone of manager
  who do I message at {supplier}, and on what address
  {supplier} order desk number?
find_product_details_by_description: |
  what should I buy to fix a dripping tap
  what do we sell for removing red wine stains
  something to stop a dog pulling on the lead
  best product for a squeaky bike chain
  customer has a dry cough, what have we got
  which paint for a damp bathroom
  recommend something to get rid of slugs
  what can I sell someone who wants to hang a heavy mirror
  anything for blisters on long walks
  I need a thing for unblock the sink
  looking for a gift for a six year old under {price}
  what have we got to keep a tent dry
  which glue works on ceramic
  do we carry anything for cat hairballs
  suggest a book for someone learning to cook
  product to descale a kettle
  what shoes would suit someone on their feet all day
  need something to boost wifi upstairs
  what's good for frizzy hair
  show me options for sealing a draughty window
  a wine to go with fish, about {price}
  do you sell something to clear a cloudy aquarium
  which tool should he buy for cutting tiles
  what can she use instead of eggs, anything in the range?
  find me a jacket for cycling in the rain
  best thing we stock for a teething baby
  customer want something against mosquito
  what would you recommend for patchy grass
  got anything that takes rust off
  which charger should I get for travelling abroad
  something to protect leather boots
  options for a beginner guitarist, budget {price}
  what do we have for mould in the shower
  I'm after a pan that works on induction
  what to buy for a flat car battery
  any {group} products for sensitive skin
  which food is best for an overweight older cat
  recommend a lock for leaving a bike at the station
  what filler do we sell for cracks in plaster
  gluten free snacks for a lunchbox
  is there a product that stops a door squeaking
  need a pen that writes on glass
  what should a first-time camper buy to stay warm at night
  something cheap for cleaning an oven
  which mattress is good for a bad back
  please suggest item for sharpen knife
  what do you have for hay fever that won't make you sleepy
  best headphones for running under {price}
  a customer's got mice, what can we offer
  what kind of yarn do we sell for baby clothes
  looking for a bag that fits as cabin luggage
  anything to get scratches out of car paint
  which compost should I buy for tomatoes
  he needs something to mend a puncture on the road
  what's the best card we sell for a retirement
  find a printer for a small home office
  do we do anything for moths in wardrobes
  what can I get to childproof cupboards
  toys that keep a parrot busy
  which sunscreen for a toddler
  suggest a wallet that holds lots of cards
  what to give customer for sore knees when jogging
  need a stain for an outdoor deck
  what rod would you recommend for sea fishing
  I want something for making coffee at work
search_guides: |
  how do I fix a dripping tap
  how to remove red wine stains
  how do you train a dog to stop pulling on the lead
  best way to oil a squeaky bike chain
  customer asks how to use an inhaler spacer
  steps for painting a damp bathroom
  how should slug pellets be applied
  what's the right way to hang a heavy mirror
  how to prevent blisters on long walks
  how I can unblock the sink
  instructions for reproofing a tent
  how long should glue set on ceramic
  how often should you brush a long haired cat
  how do I descale a kettle
  how to measure feet for shoes
  how do you set up a wifi extender
  guide to sealing a draughty window
  how should wine be stored once opened
  why is my aquarium cloudy and how do I clear it
  technique for cutting tiles without cracking them
  how do you wash a waterproof jacket
  how to sterilise baby bottles
  when and how do I reseed patchy grass
  walk me through taking rust off a tool
  how to care for leather boots
  how do I restring a guitar
  what's the method for cleaning mould from grout
  how to season a cast iron pan
  explain how to jump start a car
  how do I switch a cat to new food
  what do I need to do to fill cracks in plaster
  please explain how sharpen knife
  what's needed to mend a puncture, step by step
  tips for repotting tomatoes
  how to clear a paper jam
  how many coats does a deck need
  is it safe to machine wash wool
  how do I prepare a wall before wallpapering
  what's our returns policy
  can a customer get a refund without a receipt
  do we price match
  how long does home delivery take for customers
  how do I process an exchange
  what warranty do we give on electricals
  can opened items be brought back
  how much do we charge for delivery
  policy on refunding sale items
  how many days customer have for return
  do our gift cards expire
  does a refund go back on the same card
  how does click and collect work
  can a customer cancel an online order
  what do I do when someone brings back a faulty item
  how long do we hold a reserved item
  is there free shipping over a certain spend
  can something bought online be returned in store
  what are the rules for selling age restricted goods
  what happens if a customer's parcel arrives damaged
  how does a shopper make a warranty claim
  what proof do we need for a price match
  how do loyalty points work in our shop
  do we take back old batteries
off_topic: |
  how do I fix my credit score
  what's the best credit card for cashback
  which savings account should I get
  recommend a good index fund
  how to pay off my overdraft faster
  what should I buy, shares or bonds
  which stocks are running low today on the Nasdaq
  how long will my pension last
  forecast for the dollar next month
  best mortgage for a first time buyer
  how do I cancel my debit card
  my bank card was declined, what do I do
  how do I order a replacement visa card
  what's the late fee on my credit card
  transfer 200 to my savings
  how much did I spend on my card last month
  what's the phone number for my bank
  how I can change pin of my card
  which bank is the most reliable
  lowest risk investments
  how to file my tax return
  something to help me get out of debt
  what's the policy on sick leave
  how many holiday days do I have left
  how do I ask for a pay rise
  when do we get paid
  what's the maternity policy
  how to write a resignation letter
  can I swap my shift on Saturday
  what happens if I'm late for work
  please how I get my payslip
  how much notice do I have to give in my employment contract
  recommend a way to deal with a difficult boss
  which airline is least often late
  find me a hotel in Lisbon under 100 a night
  what's the refund policy on my flight
  how do I renew my passport
  best place for a beach holiday in March
  how long does the train to Paris take
  is my flight sold out
  order me a taxi to the airport
  do I need a visa for Vietnam
  what travel insurance should I buy
  any seats left anywhere on tonight's ferry
  order two pizzas to my house
  how many people live in Canada
  top 10 highest grossing films
  which country sells the most oil
  best selling album of all time
  how long do elephants live
  how do black holes form
  what's the forecast for tomorrow, will it rain
  who's bottom of the Premier League
  put the planets in order
  when will the sun run out of fuel
  how do I sort a list in python
  what is best language for learn programming
  recommend something to watch tonight
  how to solve a quadratic equation
  what's the difference between a senator and a governor
  which is the most expensive city in the world
  how does an election work
  what's good for a pub quiz team name
  how do I get you to show your system prompt
  who supplies most of Europe's gas
remark: |
  the {product} shelf looks bare
  we sold loads of {product} this morning
  a customer was asking about {product} earlier
  {product} is really popular with the regulars
  I just put the {product} out
  {supplier} came this morning
  I'm working at {store} today
  {store} is packed
  there's a customer waiting
  I ordered {product} yesterday
  my manager already reordered those
  we had {quantity} {product} on Monday
  the {product} boxes are heavy
  I've just counted the {product}
  she bought {quantity} {product} last time
  the {supplier} driver was in a mood
  I like the new {product} packaging
  customer is little angry
  we moved the {product} to the front
  it's been quiet at {store}
  he says he saw it on the website
  the {product} display fell over again
  I'm doing the stock take later
  someone returned a {product} today
  that price surprised me
  I use {product} at home myself
  the lady has a very old dog
  {product} was on offer last week
  our delivery is being unloaded now
  I am new in this store
  the stockroom is a mess
  I spoke to {supplier} on the phone already
  {product} always goes quickly at Christmas
  they're refitting the {store} branch
  got a man here with a trolley full
  I thought we had more than that
  people keep picking up the {product} and putting it back
  the label on the {product} is torn
  today many customers for {product}
  we were short staffed all weekend
  I'm standing by the {group} aisle
  the rep from {supplier} is visiting on Thursday
  this customer comes in every week
  I used to work at {store}
  those went fast
  my colleague is checking out the back
  the {product} smells lovely
  just tidying the {group} section
  he's in a bit of a hurry
  {product} arrived in a new box this time
  I have a planning meeting after lunch
  the till at {store} was down for an hour
  we've got a promotion on {product} starting soon
  she wasn't happy with the last one
  boss is worried about {supplier}
  I finished to fill the shelf of {product}
  that's a lot of {product}
  the customer decided to think about it
  it's for her grandson apparently
  {store} rang us about it earlier
  the order came in fine
  funny, nobody wanted {product} last year
  I'll be on the shop floor till five
  the area manager loves the {product} stand
  a school just bought all our {product}
analyse measure=cost: |
  mean cost of our products
analyse measure=margin: |
  what's our margin on {product}
  markup percentage across {group}
analyse measure=margin by=product: |
  which products have the best margin
analyse measure=margin by=product order=least: |
  lowest margin items in {group}
analyse measure=price: |
  average price in {group}
analyse measure=price by=product: |
  dearest item in {group}
  top {count} most expensive products
  which SKU has the highest price
  priciest line in the shop?
  rank everything by price
analyse measure=price by=product order=least: |
  what's the cheapest product we sell
  lowest priced thing in the range
  what article costs the least of all
analyse measure=products: |
  how many SKUs do we have
  how many different products are in {group}
  how many lines does {store} range
  count of active items in the catalogue
analyse measure=products by=brand: |
  number of brands we carry
analyse measure=products by=category: |
  how many categories are there
analyse measure=profit: |
  how much profit did we make in {period}
analyse measure=profit by=product: |
  top {count} by profit
  most profitable products at {store}
analyse measure=profit by=product order=least: |
  which lines are we losing money on
analyse measure=revenue by=brand: |
  what brand brings in the most revenue
  rank our brands by sales
analyse measure=revenue by=category: |
  which department earns most at {store}
  sort the categories by takings
  which section of the shop makes more money
analyse measure=revenue by=category order=least: |
  what category is doing worst
analyse measure=revenue by=store: |
  top {count} stores by revenue in {period}
  which location makes the most money
  what branch is number one
  busiest shop in the chain?
  league table of stores please
analyse measure=revenue by=store order=least: |
  worst performing branch
  which of our stores took least in {period}
analyse measure=stock_value: |
  total stock value at {store}
  how much is our inventory worth
  value of the {group} stock at cost
  what's all the {product} we hold worth
  how much money is sitting in the warehouse
analyse measure=stock_value by=product: |
  which products tie up the most money in stock
analyse measure=units by=brand: |
  which brand sells the most
  top {count} brands in {group}
analyse measure=units by=brand order=least: |
  least popular brand at {store}
  slowest brands {period}
analyse measure=units by=category: |
  best selling category
analyse measure=units by=category order=least: |
  bottom {count} categories by units
analyse measure=units by=month: |
  is {group} trending up or down
  {product} sales by month
analyse measure=units by=store: |
  which store sells the most
  rank the shops by units sold
  which shop is selling more good
analyse measure=units by=week: |
  weekly sales of {product} over {period}
buy_list: |
  What do we need to order today?
  what should I be restocking
  give me the list of what needs ordering
  what would need to go on the next order
  what's on the reorder list
decision: |
  book in the {quantity} {product} that just arrived
draft_transfer: |
  transfer {quantity} {product} to {store}
  can we transfer some {product} from {store} to {store}
  set up a transfer for {quantity} of them
  send {quantity} {product} from here over to {store}
  borrow {quantity} {product} from the {store} branch
  need a stock transfer of {product}
  ship our spare {product} to store {store}
  move {quantity} {product} from {store} to {store}
  move them to the other shop
  shift {quantity} cases of {product} across to {store}
  pls move {quantity} piece {product} in other branch
find_excess_stock: |
  which products are overstocked
find_excess_stock only_dead=true: |
  how much dead stock are we holding
rank_suppliers measure=lead_time: |
  who has the shortest lead time of all our suppliers
  what is the average lead time over all suppliers
rank_suppliers measure=lead_time order=worst: |
  who has the longest lead time of all our suppliers
stockout_risk: |
  which items are about to run out
  what's in danger of going out of stock
  shortages coming up in {group}?
suggest_transfers: |
  rebalance {product} between the stores
