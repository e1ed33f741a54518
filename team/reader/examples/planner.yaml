# Model-written: half in plain everyday words, the rest as a formal buyer, a supply planner and a chatty manager.
find_product_details_by_description in_stock=true: |
  show me waterproof jackets that are in stock
  what dog beds do we have available right now
  any kettles under {price} in stock?
  I need a gift for a six year old, in stock only
  which {group} can I sell today
  something for a dry cough that we have on the shelf
  find a cordless drill that's available at {store}
  gluten free snacks in stock
  recommend a road helmet we actually have
  only show me {group} we have in stock
  what's available now for killing moss on a lawn
  Please list the office chairs that are available for immediate sale.
  Kindly recommend a dry white wine below {price}, limited to what we currently hold.
  Which air purifiers suitable for a bedroom could a client collect today?
  winter tyres with free stock on hand, exclude the zeros
  ex-stock options for outdoor wood stain at {store}
  filter {group} to in-stock lines under {price}
  lady here wants walking boots for wide feet and she has to take them home today, what have we got
  he can't wait for a delivery so what beginner guitars are physically in the shop
  find me a nice crime novel for a holiday, but nothing that's sold out please
find_product_details_by_description: |
  show me waterproof jackets
  recommend a road helmet
  something for a dry cough
  find a cordless drill under {price}
find_substitutes: |
  alternative to {product}
  what can I offer instead of {product}
  we're out of {product}, what else is there
  anything similar to {product}?
  substitute for {product}
  is there something like it
  what could replace {product}
  similar products
  got an alternative?
  something else like {product} at {store}
  what's the closest thing to {product}
  no {product} left, what do I suggest
  other options instead of that one
  cheaper alternative to {product}
  does another brand do something like {product}
  what can they use in place of {product}
  show me items like sku {code}
  replacement for {product} please
  if we don't have it what else would do
  equivalent of {product}
  what would you swap {product} for
  anything like {product} under {price}
  alternatives to those that are in stock
  Please propose a suitable substitute for {product}.
  {product} has been discontinued; which article should we offer in its place?
  Do we carry a comparable item to {product}?
  The client will accept an equivalent. What do you suggest?
  I would like to see the nearest alternatives to {product} held at {store}.
  Which products could serve the same purpose as {product}?
  Should {product} be unavailable, what may we supply instead?
  Kindly identify a near match for item {code}.
  like-for-like sub for {product}
  {product} is OOS, which SKUs can pick up the demand
  need a stand-in line for {product} while it's on allocation
  subs for {code} at {store}
  {product} is end of life, nearest equivalent in the range?
  what's interchangeable with {product}
  fallback SKU for that line
  cross-reference {product} to something comparable we hold
  chap came all this way for {product} and we've none, what can I show him instead
  she's not keen on the {product}, have we anything along the same lines
  ugh, sold the last one, what's the next best thing
  help me save this sale, what does the same job as {product}
  is there anything a bit like the {product} but from someone else
  my regular always buys {product} and it's gone, what might she like in its place
  so what do I tell people to get when the {product} shelf is empty
find_goes_with: |
  what goes with {product}
  accessories for {product}
  what do people buy with {product}
  add-ons for {product}?
  what else do customers get with it
  anything to go with that
  what should I sell alongside {product}
  often bought together with {product}
  any extras for the {product}
  what pairs well with {product}
  customers who buy {product} also buy what
  show accessories
  what else will they need with {product}
  suggest something to add to {product}
  things that go with sku {code}
  do we have accessories for those
  what can I bundle with {product}
  they're buying {product}, what else should I offer with it
  what sells together with {product}
  matching items for {product}
  good add on for this one?
  extras under {price} to go with {product}
  what's usually bought at the same time as {product}
  Which complementary products would you recommend with {product}?
  Please list the accessories we offer for {product}.
  What do clients typically purchase in addition to {product}?
  I am assembling a package around {product}; what should accompany it?
  Which articles are most frequently purchased together with it?
  Kindly suggest companion items for {product} at {store}.
  Are there any supplementary items a purchaser of {product} ought to consider?
  What would complement {product}?
  cross-sell for {product}
  attach items on {product}
  top {count} co-purchased SKUs with {product}
  which lines have an affinity with {code}
  link sales for {product} pls
  what rides along in the basket with {product}
  companion SKUs to merchandise next to {product}
  cross-sell candidates for that line
  just sold a {product}, yay, what little extras can I tempt them with
  I'm doing a display of {product} and want a few bits that go with it
  he's taking the {product}, anything he'll kick himself for not getting too
  what do folks normally chuck in the basket with their {product}
  she wants the whole kit, so what goes along with the {product}
  the team never offer add-ons, give me some for {product}
  lovely, and is there anything that'd round it off nicely as a set
find_step_up: |
  is there a better version of {product}
  premium version of {product}
  what's the next model up from {product}
  upgrade from {product}
  something better than {product}
  got a higher end one?
  step up from {product}
  a nicer {product} than this
  what's one level above {product}
  is there a pro version of it
  they want to spend more than the {product}, what is there
  better quality option than {product}
  next one up
  upsell for {product}
  anything fancier than sku {code}
  what can I upgrade them to from {product} for under {price}
  top of the range version of {product}
  Do we offer a superior model to {product}?
  Please suggest a premium alternative to {product}.
  The client finds {product} too basic and would like a higher specification.
  Which article sits directly above {product} in our range?
  Is a more advanced edition of it available?
  What would you recommend as an upgrade for an owner of {product}?
  trade-up SKU from {product}
  next tier on the price ladder above {product}
  {product} is the entry line, what's the better and best
  up-spec option on {code}
  upsell path from that line
  he likes the {product} but money's no object, what's the posh one
  she's outgrown her {product} and wants something more serious
  I reckon I can talk them up from the {product}, what to though
  have we got a deluxe sort of {product}, it's for an anniversary
  that's fine but is there a swankier one
sku_extraction: |
  pick out the skus in this: {code}, {code} and maybe {code}
  which products are mentioned here: need {product} and {product} for Friday
  get the product codes from this note: shelf 4 {code} damaged, {code} missing
  extract the skus: {product}, {product}, {product}
  find the items in this email: Hi, do you still do {product}? Also after {product}. Thanks
  what skus are in this text - {code} x2 / {code} x5
  pull the products out of this list: {product}; {product}
  turn this note into skus: {product} and some {product}
  list the codes in this message "returned {code}, swapped for {code}"
  extract skus from this
  Please identify the articles referred to in the following: "We regret that {product} and {product} are delayed."
  Kindly extract every item number from this letter: Dear Sirs, our invoice covers {code} and {code}.
  Which of our products does this quotation name? "{product}, boxed; {product}, loose"
  parse the SKUs out of this ASN: ln1 {code} ln2 {code} ln3 {code}
  map this free text to item codes: {product} short, {product} over
  scrape the part numbers from: recount {code}, quarantine {code}
  SKU extraction on this pls: promo ends carry {product} plus {product}
  the night shift left me a scribble, can you work out which products it means: {product} leaking, {product} wrong bay
  got this rambling text from a customer, fish the products out for me: loved the {product}, hated the {product}
  here's what the rep wrote, just tell me the skus in it: {code} is changing box and {code} is going away
product_classification: |
  what category should a new {product:bamboo toothbrush} go in
  which category does a {product:solar garden lantern} belong in
  classify this: {product:oat milk barista 1L}
  where would {product:heated gloves} fit in our categories
  new item {product:cat water fountain}, which category
  categorise {product:stainless steel lunch box}
  is a {product:smart doorbell} {group} or {group}
  pick a category for {product:kids swim goggles}
  we're adding {product:beard oil}, what department
  what should I file {product:magnetic phone mount} under
  suggest a category for a new {product:yoga block}
  which section would {product:sourdough starter kit} go in
  best category for {product:reflective dog lead}?
  should {product:protein flapjack} go under {group}, {group} or {group}
  what category would that new item go in
  classify a {product:folding camping stool}
  new product: {product:lavender pillow spray}. category?
  To which category should a newly listed {product:cast iron griddle} be assigned?
  Please classify the following article: {product:merino base layer}, long sleeved, for winter use.
  We intend to introduce {product:alcohol-free gin}. Which department would be appropriate?
  Would {product:compression socks} be more properly placed in {group} or in {group}?
  Kindly recommend a classification for a {product:laser distance meter}.
  Under which heading ought we to list a {product:refillable fountain pen}?
  slot new line {product:tubeless sealant 500ml} into the hierarchy
  NPD item {product:vegan jerky}, which merch category
  assign a product class to {product:USB-C docking station}
  range code for a new listing, {product:ceramic brake pads}: {group} or {group}?
  map {product:peat-free compost 40L} to our taxonomy
  the rep's talked me into {product:glow in the dark jigsaws} and I've no idea what category they'd be
  we've never sold {product:ukulele straps} before, where do they belong
  settle an argument, would a {product:hot water bottle} count as {group} or {group}
  I'm setting up these new {product:beeswax wraps}, what section makes sense
  got samples of a {product:mini projector}, which department would you pop it in
search_web: |
  what's trending in pet food this year
  search the web for new running shoe releases
  how do induction hobs work
  what are the latest trends in skincare
  look online for reviews of robot vacuums
  what's new in e-bikes
  google the most popular toys this christmas
  what colours are in fashion for spring
  how does noise cancelling work in headphones
  is plant based milk still growing as a market
  any news about coffee bean shortages
  search online for upcoming board games
  what is the outlook for garden centres
  what are people saying online about air fryers
  what new phones are coming out
  web search: eco friendly packaging for shops
  what is gore-tex made of
  which books are big on social media right now
  what's the next big thing in home fitness
  look up new rules on selling vapes
  how does a heat pump tumble dryer work
  find articles about sustainable denim
  latest camping gear innovations
  What is the industry outlook for independent pharmacies?
  Please research current consumer trends in organic wine.
  I would welcome an overview of recent developments in cordless tool batteries.
  Kindly search the internet for emerging cosmetics brands.
  How is the market for second-hand furniture expected to develop?
  Could you explain the technology behind OLED televisions?
  What innovations were shown at this year's housewares trade fairs?
  Please consult public sources on the popularity of lab-grown diamonds.
  market outlook for cocoa and the knock-on for confectionery
  any industry chatter on global bike component supply
  external trend scan on athleisure
  what are analysts saying about DIY retail next year
  web lookup: container freight outlook for toy imports
  how is RFID tagging being adopted in apparel retail
  macro trends in private label grocery
  industry news on timber supply
  everyone keeps asking about mushroom coffee, what's that craze all about
  have a nose around the internet and see what's hot in stationery
  my niece says film cameras are back, is that really a trend
  I'd love to know what houseplants are going viral at the moment
  customers ask me how water filter jugs actually work and I just bluff, how do they
  what are the cool kids wearing on their feet these days
  can you see online what's coming next in baby gear
needs_attention: |
  what needs my attention today
  anything urgent?
  morning briefing
  what should I look at first
  any problems today
  what do I need to deal with at {store}
  give me today's summary
  what's on my to do list
  is there anything I should know
  today's priorities
  any alerts
  how are things looking this morning
  daily update for {store}
  Please brief me on the matters requiring action today.
  Are there any pressing issues across the chain?
  I would like a summary of what demands my attention at {store}.
  Which matters should take precedence this morning?
  exceptions report
  run the start-of-day review
  what's flagged red on my desk
  triage list for {store} pls
  top exceptions to work today
  just back from a week off, what's on fire
  right, coffee in hand, catch me up on what matters
  I've only got ten minutes, what can't wait
  go on then, hit me with today's bad news
stockout_risk: |
  what will run out soon
  which products are at risk of running out
  what are we going to run out of in {horizon}
  stockout risk
  what's about to sell out at {store}
  which items won't last until the next delivery
  how much in sales is at risk
  what runs out first
  will anything run out {horizon}
  show products at risk
  where are we going to lose sales
  what's likely to go out of stock
  which {group} will run out soon
  top {count} stockout risks
  what will be gone by the weekend
  anything going to sell out before more arrives
  lost sales coming up?
  what might we be short of {horizon}
  products that will hit zero soon
  sales at risk at {store}
  which things run out next
  are we heading for any shortages
  what's in danger of selling out
  Which articles are expected to be exhausted within {horizon}?
  Please quantify the revenue at risk from forthcoming shortages.
  I should like to know where we face a risk of running out.
  Which products from {supplier} are likely to run out before replenishment?
  Kindly list the {count} most serious impending stockouts.
  What sales do we stand to lose through lack of stock over {horizon}?
  Are any lines in {group} in jeopardy of selling out?
  Please report anticipated shortages at {store}.
  projected stockouts over {horizon}
  SKUs with cover below lead time
  OOS exposure by value
  which lines go negative before the next receipt
  at-risk list for {store}
  forward lost sales estimate for {group}
  availability risks chain-wide
  where does projected on-hand hit zero inside lead time
  rank SKUs by revenue at risk
  I hate empty shelves, what's going to run dry on me next
  busy spell coming, what are we going to get caught short on
  tell me now what I'll be apologising for not having {horizon}
  how much money are we about to miss out on from stuff selling out
  is anything going to vanish off the shelves before the lorry comes
  give me a heads up on what won't see the week out at {store}
find_low_stock: |
  what is low right now
  which products are below their reorder point
find_low_stock only_out=true: |
  what has run out
  which products are out of stock already
days_of_cover: |
  will {product} run out soon
  when are we going to run out of {product}
find_excess_stock: |
  what are we overstocked on
  show excess stock
  what do we have too much of
  overstock at {store}
  how much money is tied up in surplus
  which products have way more stock than we need
  too much stock in {group}?
  top {count} overstocked items
  where are we holding too much
  what did we over order
  surplus list
  are we overstocked anywhere
  what's the value of our extra stock
  which items have months and months of stock
  do we have too many {product}
  what should we stop buying because we have plenty
  any overstock from {supplier}
  Please identify the articles held in excess of requirements.
  How much working capital is committed to surplus inventory?
  I would like a report of overstocked lines at {store}.
  In which products does our holding far exceed demand?
  Kindly list the {count} largest surpluses in {group}.
  SKUs over max
  excess by value, chain-wide
  where are we long on inventory
  lines with bloated weeks of cover
  what's sitting above order-up-to at {store}
  overstock exposure in {group}
  the back room is bursting, what have we got far too much of
  I can't move for boxes, what did we go overboard on
  the accountant's moaning about cash stuck in extra stock, where is it
  what are we absolutely drowning in at {store}
  fancy doing a clearance table, what have we got piles too many of
find_excess_stock only_dead=true: |
  show dead stock
  what hasn't sold at all in months
  products with stock but no sales
  dead stock at {store}
  what never sells
  how much is our dead stock worth
  which {group} haven't sold a single unit
  anything that has stopped selling completely
  items with zero sales in {period}
  what's just sitting there unsold
  top {count} dead items
  do we have any dead stock
  stock that hasn't moved for six months
  Please list the articles in stock that have recorded no sales for several months.
  What is the value of our obsolete inventory?
  Which products at {store} have not sold once in {period}?
  Kindly identify dormant stock from {supplier}.
  non-movers with stock on hand
  zero-velocity SKUs in {group}
  dead inventory at cost
  write-off candidates, no sales in 180 days
  no-movement report for {store}
  what's been gathering dust without one sale
  I swear some of this stuff hasn't sold since I started, which is it
  show me the shelf warmers that nobody ever buys
  what have we got that's dead as a doornail
abc_classes: |
  abc analysis
  show the abc classes
  which products make up 80% of sales
  what class is {product}
  list our A items
  is {product} an A, B or C item
  pareto of our products
  how many products are class C
  abc for {store}
  which few products bring most of the sales
  what abc class is it
  80/20 breakdown
  abc split of {group}
  Please prepare an ABC classification of the range.
  Into which ABC class does {product} fall?
  What proportion of our articles accounts for the bulk of turnover?
  I would like a Pareto analysis for {period}.
  ABC segmentation by revenue
  A-line count versus the tail
  pareto curve on {group} at {store}
  ABC band for sku {code}
  how long is our C tail
  is it true a handful of things make nearly all our money, show me
  head office keep going on about A lines, which are ours
  is the {product} one of our vital few or just a C
  do that eighty twenty thing on my shop for me
stock_movements: |
  stock history for {product}
  when was {product} last delivered
  show the ins and outs of {product}
  stock movements for {product} at {store}
  when did we last get {product} in
  what happened to the stock of {product}
  when did it last come in
  movements on sku {code}
  how many {product} did we receive in {period}
  {product} stock ledger
  last delivery of {product}?
  show its stock history
  what came in and went out for {product} {period}
  how has the stock of {product} changed
  past deliveries of {product} to {store}
  when were those last restocked
  stock log for {product}
  Please provide the inventory ledger for {product} for {period}.
  On what date was {product} most recently received at {store}?
  I require a record of all receipts and issues of {product}.
  Kindly trace the movements of item {code}.
  When did we last take delivery of it?
  last GRN date on {product}
  bin card for {code} at {store}
  receipts, sales and adjustments on {product} {period}
  inventory transaction trail for {product}
  opening to closing stock on that SKU
  last goods-in for {product}
  we had loads of {product} the other day, where did it all go
  I can't remember the last time {product} came off the van, when was it
  the count on {product} looks odd, walk me through what's gone in and out
  did any {product} actually turn up {period}
  give me the whole comings and goings of the {product}
list_orders: |
  when is {product} next being delivered
  which orders are open
  what deliveries are due this week
  show the orders from {supplier}
  what drafts are waiting
check_reorder: |
  why {quantity}?
  why so many {product}
  show the working
  how did you get {quantity}
  why only {quantity} {product}
  explain that quantity
  where does that number come from
  {quantity} seems too many
  why do we need {quantity} of {product}
  how was the amount for {product} worked out
  why so few
  are you sure about {quantity}?
  why is {product} on the buy list
  show me the maths for {product}
  what's the reorder point for {product}
  why that much
  just check if {product} needs ordering, don't draft it
  Please justify the proposed quantity of {quantity} for {product}.
  On what basis was that figure calculated?
  I should like to see the reasoning behind the suggestion for {product} at {store}.
  {quantity} units appears excessive. Kindly explain.
  What assumptions underlie the recommended quantity?
  break down the net requirement on {product}
  what's driving the {quantity} on {code}
  safety stock and ROP calc for {product}
  derive the suggested qty for me
  why {quantity} and not {quantity}
  what service level is {product} planned at
  blimey, {quantity}? how do you figure that
  that's an awful lot of {product}, talk me through it
  hang on, we never sell that many, why so high
  I'm not doubting you but how did you land on {quantity} for the {product}
  only {quantity}? that feels stingy, what's the thinking
buy_list: |
  show the buy list
  what's on the buy list
  buy list for {supplier}
  what should we buy this week
  show me the suggested order
  how much will the buy list cost
  purchase plan for {store}
  what should I buy with {price}
  buy list within {price}
  show the buy list for {supplier} within {price}
  what would this week's order come to
  what do you suggest we order from {supplier}
  let me see the purchase plan
  suggested orders
  my budget is {price}, what should we buy first
  total cost of everything we need to buy
  today's buying list
  what would you order
  can I see the order suggestions for {group}
  preview the order for {supplier}
  what fits in a budget of {price}
  show what you'd order but don't draft it
  buy list
  how much do we need to spend to restock
  list what to buy and how many
  what's the suggested order for {store} worth
  Please present the recommended purchases for this week.
  I would like to review the purchase plan for {supplier} before anything is drafted.
  What outlay would the proposed replenishment require?
  Given a ceiling of {price}, which purchases do you recommend?
  Kindly display the suggested order, with quantities and costs.
  May I see the procurement plan for {store}?
  What is the total value of the purchases proposed from {supplier}?
  For information only, what ought we to be buying at present?
  Please show how {price} would best be allocated across the items due.
  pull up the replen proposal
  planned orders for {supplier}, view only
  OTB is {price}, show the prioritised buy
  cost out this cycle's buy
  suggested order quantities for {store}
  buy plan capped at {price}
  what does the replenishment run recommend
  net requirements with cost for {group}
  view the order proposal by vendor
  let's have a peek at the shopping list then
  I've only got {price} to play with this week, where's it best spent
  the {supplier} rep is in later, what would we be wanting from them
  what's the damage if we bought everything we need
  before I commit to anything, show me what you reckon we should get
  go on, how big is this week's buy looking
  just curious what an order for {supplier} would look like right now
  talk me through what we ought to be buying for {store}
draft_due_reorders: |
  draft the buy list
  draft the buy list for {supplier}
  draft all of that
  go ahead and draft the list
  order everything on the buy list
  draft the buy list within {price}
  order what we need, up to {price}
  draft the suggested order
  reorder everything due from {supplier}
  make drafts for all of those
  order the whole list for {store}
  turn that list into orders
  restock everything low but keep it under {price}
  Please draft the recommended purchases for this week.
  Kindly raise orders for all items due, not exceeding {price} in total.
  Proceed to draft the purchase plan for {supplier}.
  Prepare draft orders for the entire list as shown.
  convert the replen proposal to draft POs
  OTB is {price}, draft the prioritised buy
  raise POs for all due lines at {store}
  cut drafts for everything under ROP from {supplier}
  generate this cycle's orders, cap {price}
  that list looks grand, write the lot up for me
  I've got {price} to play with, go and order whatever's most needed
  the {supplier} rep is in later so draft up everything we want from them
  yep love it, stick all of that on a draft
drop_from_draft: |
  remove {product} from the draft
  take {product} off the order
  drop {product}
  delete the {product} line
  take it off the draft
  remove that one
  leave {product} out of the draft
  drop {product} and {product} from the order
  remove sku {code} from {order}
  I don't want {product} on the draft
  take {product} out of the {supplier} draft
  get rid of {product} on that order
  cross {product} off
  remove those from the order please
  keep the draft but without {product}
  can you take off the {product}
  cut {product} from the draft for {store}
  Please remove {product} from the pending order.
  Kindly strike {product} from draft {order}.
  {product} is no longer required and should be deleted from the draft.
  I would like that item withdrawn from the draft.
  Please omit {product} from the order awaiting approval.
  pull {code} from the draft PO
  kill the {product} line on {order}
  exclude {product} from the {supplier} draft
  strip that SKU out of the draft
  de-select {product} on the pending PO
  scrub line {product}, rest stands
  oops, found a box of {product} out the back, knock it off the draft
  on second thoughts let's lose the {product} from that order
  the rest is fine but ditch the {product}
  who put {product} on there, take it off would you
  actually scratch the {product} from the draft, nobody's buying it
draft_reorder: |
  add {product} to the draft
  change {product} on the draft to {quantity}
  order {quantity} {product} from {supplier}
  order {quantity} {product} for {store}
  make it {quantity}
what_if: |
  what if sales go up {percent}
  what if sales drop by {percent}
  what happens if demand doubles
  what if {supplier} is {delay} late
  what if deliveries slip by {delay}
  what if {product} sales rise {percent}
  if sales halve what happens
  what if {group} sells {percent} more
  what would run out if sales rose {percent}
  suppose deliveries take {delay} longer
  what if it sells twice as fast
  would we be ok if {supplier} was delayed by {delay}
  what if we sell {percent} less at {store}
  sales up {percent}, what changes
  what if they're {delay} late
  how much more would we need to buy if demand grew {percent}
  what if the {product} delivery is held up for {delay}
  can we cope with {percent} more sales
  what if everything arrives {delay} late
  and if sales fall {percent}?
  what if demand for {product} triples
  will {product} last if sales increase by {percent}
  what if sales rise {percent} and deliveries are {delay} late
  try it with {percent} higher demand
  what would a delay of {delay} do to us
  if {group} slows down by {percent} how much extra stock will we have
  What would be the consequence of a {percent} increase in demand?
  Please model a delay of {delay} in all deliveries from {supplier}.
  Were sales of {group} to decline by {percent}, how would our purchasing be affected?
  Kindly assess our position should {supplier} deliver {delay} behind schedule.
  Assuming demand for {product} doubles, would our stock suffice?
  I would like to see a scenario in which turnover at {store} falls by {percent}.
  How exposed would we be if shipments were postponed by {delay}?
  Please estimate the effect of sales being halved.
  run a {percent} uplift scenario on {group}
  stress test: lead times plus {delay}
  flex demand down {percent}
  simulate {supplier} slipping {delay}
  sensitivity of the buy to a {percent} demand spike
  scenario: {product} run rate x2
  shock inbound by {delay} and show the stockouts
  downside case, volume off {percent} at {store}
  impact on cover if offtake jumps {percent}
  say the heatwave hits and {group} goes up {percent}, are we in trouble
  there's talk of a port strike, what if everything's stuck for {delay}
  imagine {product} goes viral and we sell double, what then
  I've a nasty feeling {supplier} will be {delay} late again, how bad would that be
  they're digging up our road, so what happens if trade drops {percent}
  humour me, sales go up by {percent}, what do we run out of
  just supposing the lorry's {delay} behind, would we scrape through
  worst case, we only sell half as much, where does that leave us
  if the festival brings us {percent} more trade will the shelves hold up
suggest_transfers: |
  can we transfer {product} from another store
  can we transfer instead of buying
  what could we move in from other stores
  can anyone spare some {product}
  suggest transfers
  any transfers worth doing
  could the warehouse cover {product} instead of ordering
  does another shop have spare {product}
  what can {store} get from other branches
  can we transfer it
  show possible transfers for {store}
  who could send us {product}
  should we move stock between stores
  what should be transferred
  could {store} spare any {product}
  is a transfer possible for {product}
  what could the warehouse send us
  ways to rebalance stock
  can we get those from another branch rather than order
  which store could give us {quantity} {product}
  transfer suggestions for {group}
  should I transfer or buy {product}
  can we move {product} from {store} to {store}?
  Which of our requirements could be met from other branches?
  Please recommend transfers that would reduce our purchasing.
  Is any branch in a position to release {product} to {store}?
  Might we redistribute existing stock rather than place an order?
  I would like to review the opportunities for inter-branch transfers.
  Would it be feasible to source {product} internally?
  How much could be saved by transferring rather than buying?
  Kindly advise which surpluses could be moved to {store}.
  rebalancing opportunities across the network
  donor stores for {product}
  any lateral transshipment options on {code}
  what can we pull from the DC before raising POs
  IBT recommendations for {store}
  match long stores to short stores in {group}
  where could we redeploy excess to cover shortfalls
  view the stock levelling proposal
  seems daft to buy more, is anybody sitting on {product} they don't need
  could we pinch a few {product} off another shop
  the van's going round tomorrow anyway, anything worth moving
  I bet {store} has stuff we could use, what could they let us have
  who can I beg some {product} from
  before I spend money, is there anything we could shuffle between the shops
  any chance one of the others could bail us out with those
draft_transfer: |
  transfer {product} from another store
  transfer it
  draft those transfers
  move {quantity} {product} from {store} to {store}
  send {quantity} {product} to {store}
  transfer {product} from the warehouse
  move some {product} here from {store}
  transfer {quantity} from {store}
  send them to {store}
  draft a transfer for {product}
  bring {quantity} {product} over from the warehouse
  do the transfers
  move {product} to {store}
  get {store} to send us {quantity} {product}
  transfer {quantity} of sku {code} to {store}
  make a transfer from {store} to {store}
  move them here
  transfer {product} and {product} from {store}
  create the suggested transfers
  send {quantity} cases of {product} from the warehouse to {store}
  ok transfer instead of buying
  please move {quantity} of those to this shop
  set up a transfer of {product}
  transfer {quantity} {product}
  ship {product} over to {store}
  go ahead and draft the transfer
  start a transfer to {store}
  take {quantity} {product} from {store} and send them here
  move {product} from {store} to {store}
  Please arrange the transfer of {quantity} units of {product} from {store} to {store}.
  Kindly draft all of the recommended transfers.
  I would like {product} moved from the warehouse to this branch.
  Prepare a transfer note for {quantity} {product}, destination {store}.
  Please have {store} dispatch {quantity} of them to us.
  Proceed with drafting the transfer you proposed.
  Relocate {quantity} units of item {code} to the {store} branch.
  Would you please transfer {quantity} {product} to {store}.
  Have the surplus {product} at {store} sent here.
  raise an IBT for {quantity} {product}, {store} to {store}
  pull {quantity} {product} from the DC
  push {product} out to {store} from the depot
  cut transfer orders for all of those
  redeploy {quantity} of {code} ex {store}
  xfer {quantity} {product} to {store}
  draft the rebalancing moves for {store}
  allocate {quantity} {product} from the warehouse to {store}
  STO for {product}, source {store}, qty {quantity}
  convert those suggestions into transfer drafts
  {store} has loads, so nab {quantity} {product} off them for us
  pop {quantity} {product} on the van to {store} would you
  brilliant, let's shift them over here then
  they're desperate at {store}, send them {quantity} of our {product}
  yes do that, move it across from the warehouse
  let's not buy any, just bring the {product} in from {store}
  be a star and write up those transfers for me
  get the depot to send down some {product}
  right, shunt {quantity} of them over to {store}
  I've squared it with {store}, so put through a transfer of {quantity} {product} to us
list_orders only_late=true: |
  which deliveries are late
  any overdue orders
  what do I need to chase
  show late orders
  is anything from {supplier} overdue
  late deliveries for {store}
  what should have arrived by now
  orders past their due date
  how many orders are late
  what hasn't turned up yet that should have
  overdue purchase orders only
  is the {product} delivery late
  anything running late?
  which orders are behind schedule
  just the late ones
  what's overdue from them
  list delayed deliveries
  Please list all purchase orders that are past due.
  Which consignments from {supplier} have missed their promised date?
  I would like to know which deliveries require chasing.
  Are any orders for {store} outstanding beyond the agreed date?
  What is the value of the orders now overdue?
  expedite list
  past-due POs by days late
  open lines with a blown ETA
  inbound arrears on {supplier}
  aged overdue receipts for {store}
  which POs have slipped past due date
  I'm in a chasing mood, which orders should I be ringing up about
  what are we still waiting on that was meant to be here already
  has {supplier} left us hanging on anything overdue
  feels like half our deliveries never showed, which ones are late
  who owes us a delivery that's gone past its date
rank_suppliers order=worst: |
  which supplier is late most often
  who has the worst on-time record
show_order: |
  show {order}
  what's on order {order}
  status of {order}
  {order}
  has {order} been approved
  open {order}
  where is {order}
  what's the total of {order}
  has {order} arrived yet
  details for {order} please
  Please display the lines of purchase order {order}.
  What is the present status of {order}?
  Kindly tell me when {order} is due.
  PO {order} line detail
  ETA on {order}
  open qty remaining against {order}
  is {order} still in draft
  remind me what we put on {order}
  whatever happened to {order}, did it go through
  I've got {order} written on a sticky note and no idea what it is
set_planning setting=lead_days: |
  set the lead time for {supplier} to {delay}
  change the lead time of {product} to {quantity} days
  set lead time to {delay}
  update {supplier} lead time to {quantity} days
  make their lead time {delay}
  use {delay} as the delivery time for {product}
  lead time for {supplier} should be {delay}, change it
  Please amend the lead time for {supplier} to {delay}.
  Kindly record that {product} now takes {quantity} days to arrive.
  override LT on {code} to {quantity} days
  plan {supplier} on a lead time of {delay}
  {supplier} take {delay} to deliver these days, can you put that in
  bump the lead time on those up to {delay}, they're never quicker
set_planning setting=pack_size: |
  set the pack size of {product} to {quantity}
  change pack size to {quantity}
  {product} comes in boxes of {quantity} now, update it
  make the case size {quantity} for {product}
  update the pack size for sku {code} to {quantity}
  set it to {quantity} per pack
  set {product} to packs of {quantity}
  Please record a case quantity of {quantity} for {product}.
  Kindly amend the units per carton of {product} to {quantity}.
  set order multiple on {code} to {quantity}
  case pack for {product} = {quantity}, update the master
  they've gone and changed the {product} to {quantity} in a box, fix that for me
  the pack size is wrong on those, put it down as {quantity}
set_planning setting=min_order_qty: |
  set the minimum order for {product} to {quantity}
  change the moq to {quantity}
  set moq of {product} to {quantity}
  make the minimum order quantity {quantity} for sku {code}
  update the min order on {product} to {quantity} units
  lower its minimum order to {quantity}
  set the minimum order quantity for {supplier} to {quantity}
  Please register a minimum order quantity of {quantity} for {product}.
  Kindly revise the smallest permitted order of {product} to {quantity} units.
  MOQ on {code} is now {quantity}, update
  override min buy qty to {quantity} for {product}
  {supplier} won't sell us fewer than {quantity} {product} any more, save that as the minimum
  good news, I haggled them down, so change the minimum order on {product} to {quantity}
set_planning setting=service_level: |
  set the service level to {percent}
  change the service level for {product} to {percent}
  set service level at {store} to {percent}
  raise our service level to {percent}
  use a {percent} service level for {supplier}
  make its service level {percent}
  lower the service level on {product} to {percent}
  Please adopt a service level of {percent} for the whole shop.
  Kindly adjust the availability target for {product} to {percent}.
  set cycle service level {percent} on {code}
  size safety stock to {percent} service from now on
  I never want to be out of {product}, crank the service level up to {percent}
  we're being too cautious, drop the in-stock target to {percent}
set_planning setting=review_days: |
  set the review period to {delay}
  change review days to {quantity}
  set the review period for {supplier} to {quantity} days
  we order every {quantity} days now, update that
  make the order cycle {delay} for {product}
  change how often we order from {supplier} to every {quantity} days
  set review days for {product} to {quantity}
  Please amend the review interval for {supplier} to {delay}.
  Kindly set the time between orders to {quantity} days.
  move {supplier} to a {quantity} day review cycle
  set replen cadence to {delay} for {store}
  I only get round to ordering every {quantity} days, so plan on that from now on
  let's stretch the gap between orders with them to {delay}
supplier_record: |
  what is the lead time for {supplier}
  what is the lead time of {product}
  is the lead time for {supplier} still {delay}?
  does {supplier} deliver in full
  how often is {supplier} late
find_product_by_sku: |
  what is the pack size of {product}
  does {product} come in boxes of {quantity}?
  what category is {product} in
  which category is sku {code} under
  what's the price of {product}
rank_suppliers measure=in_full: |
  which suppliers deliver in full most often
  rank suppliers by complete deliveries
  who sends everything we order
  best supplier for full orders
  suppliers by fill rate
  Please rank our suppliers by the completeness of their deliveries.
  top {count} vendors on in-full
  who can I trust to send the whole order with nothing missing
rank_suppliers measure=in_full order=worst: |
  which supplier short ships the most
  who sends incomplete orders most often
  worst suppliers for delivering in full
  lowest fill rate suppliers
  Which suppliers most frequently deliver less than was ordered?
  bottom {count} vendors by line fill
  I'm sick of half empty pallets, who's worst for leaving things off
rank_suppliers measure=lead_time: |
  which supplier is fastest
  rank suppliers by lead time
  who delivers quickest
  suppliers with the shortest lead times
  Please order our suppliers by speed of delivery.
  vendor league table on LT, shortest first
  top {count} vendors by turnaround
  when I need stuff in a hurry, who's our speediest supplier
rank_suppliers measure=lead_time order=worst: |
  which supplier is slowest
  who takes longest to deliver
  suppliers with the longest lead times
  {count} slowest suppliers
  Which of our suppliers requires the most time to fulfil an order?
  vendors by order-to-receipt days, longest first
  which lot take forever and a day to get things to us
rank_suppliers measure=dependence: |
  which supplier do we depend on most
  rank suppliers by how much we rely on them
  who are we most reliant on
  how dependent are we on each supplier
  which suppliers do most of our sales depend on
  supplier dependence
  who is our most critical supplier
  Upon which suppliers is our turnover most dependent?
  Please rank the suppliers by the share of our sales that relies on them.
  vendor concentration risk
  top {count} vendors by revenue exposure
  have we got all our eggs in one basket with any supplier
  which supplier would hurt most if they vanished tomorrow
rank_products: |
  what sold the most {period}
  top {count} products at {store}
  fastest movers in {group} by units
  Which articles sold in the greatest numbers in {period}?
rank_products order=least: |
  slowest sellers at {store}
  which products sold the least in {period}
  what's barely shifting in {group} these days
rank_products measure=revenue: |
  which products bring in the most money
  top {count} SKUs by sales value {period}
rank_products measure=revenue order=least: |
  which products bring in the least money
  bottom {count} products by revenue
  Please list the articles with the lowest turnover in {period}.
  lowest sales value SKUs in {group}
  which items hardly put anything in the till at {store}
sales_history: |
  how many {product} did we sell {period}
  how much did we take in {period}
  total sales of {group} at {store}
  how many {product} sold across all stores
find_inventory_by_sku: |
  which store has the most {product} in stock
  how many {product} do we hold in total
analyse measure=units by=store: |
  which store sold the most {product}
  units sold by store {period}
  which shop sells the most of those
  where does {product} sell best
  Please rank the branches by the quantity of {group} sold.
  volume by location for {code}
  go on, which of our shops shifts the most {product}
analyse measure=units by=store order=least: |
  which store sold the fewest {product}
  where does it sell worst
  lowest volume branch for {group} in {period}
analyse measure=units by=category: |
  units sold by category
  which category sells the most items
  Please break down the quantities sold in {period} by department.
  category volume mix at {store}
analyse measure=units by=category order=least: |
  which category sells the fewest units
  what department shifts the least stuff, out of interest
analyse measure=units by=brand: |
  which brand sells the most units
  top {count} brands by volume in {group}
  how many did we sell of each brand {period}
analyse measure=units by=brand order=least: |
  which brand sold the fewest items
  slowest brands by unit volume
analyse measure=units by=supplier: |
  units sold by supplier
  Which supplier's goods sold in the greatest quantity in {period}?
analyse measure=units by=supplier order=least: |
  which supplier's products sell the fewest units
analyse measure=units by=day: |
  how many {product} sold each day {period}
  units by day for {group}
  On which date did we sell the most {product}?
analyse measure=units by=weekday: |
  what day of the week do we sell the most {product}
  units sold by weekday
  day-of-week volume profile for {group}
  do we shift more {product} on Saturdays or midweek
analyse measure=units by=weekday order=least: |
  which day of the week do we sell the fewest {product}
  weakest weekday for unit volume
analyse measure=units by=week: |
  {product} units week by week
  how many did we sell each week in {period}
  is {product} selling more over the last few weeks
  offtake by week on {code} at {store}
analyse measure=units by=month: |
  is {product} selling more than it used to
  sales trend for {product}
  how many {product} did we sell each month
  are sales of it going up or down
  Please show the quantities of {group} sold, month by month.
  volume trend on {code}
  is it me or is the {product} going off the boil
analyse measure=units by=month order=least: |
  which month did we sell the fewest {product}
  trough month for {group} volume
analyse measure=units by=year: |
  units of {product} sold per year
  year on year volume for {group}
analyse measure=units: |
  how many units of {supplier} products did we sell in {period}
  total unit volume on lines from {supplier}
analyse measure=revenue: |
  how much revenue came from {supplier} products
  What turnover did goods from {supplier} generate in {period}?
analyse measure=revenue by=store: |
  which store takes the most money
  revenue by store
  best performing shop {period}
  compare sales between stores
  Please rank the branches by turnover for {period}.
  net sales by site for {group}
  who's top of the shops for takings, please say it's us
analyse measure=revenue by=store order=least: |
  which store takes the least money
  worst performing store {period}
  Which branch recorded the lowest turnover?
analyse measure=revenue by=category: |
  sales by category
  which category brings in the most money
  top {count} categories by revenue at {store}
  Kindly provide turnover by department for {period}.
  which bit of the range is paying the rent, takings by category please
analyse measure=revenue by=category order=least: |
  which category brings in the least
  lowest revenue categories {period}
  bottom {count} departments on sales value
analyse measure=revenue by=brand: |
  revenue by brand
  which brand brings in the most money
  brand share of sales value in {group}
  What are our {count} leading brands by turnover?
analyse measure=revenue by=brand order=least: |
  brands with the lowest revenue
  which brand barely puts a penny in the till
analyse measure=revenue by=supplier: |
  revenue by supplier
  break down takings in {period} by supplier
  sales value split by vendor
analyse measure=revenue by=supplier order=least: |
  which supplier's products bring in the least revenue
analyse measure=revenue by=day: |
  takings for each day {period}
  what was our best day for sales in {period}
  Please list revenue by date for {store}.
analyse measure=revenue by=day order=least: |
  what was our worst day for takings {period}
  On which date was turnover lowest?
analyse measure=revenue by=weekday: |
  which day of the week do we take the most
  revenue by day of the week
  what's our busiest weekday at {store}
  are Sundays worth opening for, show me takings for each day of the week
analyse measure=revenue by=weekday order=least: |
  what's our quietest day of the week
  Which weekday yields the least revenue?
analyse measure=revenue by=week: |
  revenue week by week
  have takings gone up in recent weeks
  sales value by week for {group}
  what was our best week in {period}
analyse measure=revenue by=week order=least: |
  which week had the lowest takings
analyse measure=revenue by=month: |
  revenue by month
  are our takings going up
  what was our best month
  Please show the trend in turnover at {store}.
  top line trend for {group}
  be honest, is the business growing or shrinking
analyse measure=revenue by=month order=least: |
  which month had the lowest revenue
  when's our deadest month for takings
analyse measure=revenue by=year: |
  revenue by year
  Kindly compare our turnover from one year to the next.
  YoY sales value at {store}
analyse measure=profit: |
  how much profit did we make {period}
  profit on {product}
  what's the total profit at {store}
  how much profit did those make
  What gross profit did {group} earn in {period}?
  cash GP on {code}
  so after paying for the goods what did we actually clear {period}
analyse measure=profit by=product: |
  most profitable products
  which item makes the most profit
  top {count} SKUs by GP contribution
  Please rank the articles in {group} by gross profit.
analyse measure=profit by=product order=least: |
  least profitable products
  which things earn us next to no profit
  bottom {count} lines on cash profit
analyse measure=profit by=category: |
  profit by category
  Which department contributes the most gross profit?
analyse measure=profit by=category order=least: |
  which category makes the least profit
  weakest departments on GP pounds
analyse measure=profit by=brand: |
  most profitable brand
  GP by brand {period}
analyse measure=profit by=brand order=least: |
  which brand makes us the least profit
analyse measure=profit by=supplier: |
  profit by supplier
  whose goods do we make the most profit on, supplier wise
analyse measure=profit by=store: |
  which store makes the most profit
  Please set out gross profit for each branch.
analyse measure=profit by=store order=least: |
  least profitable store
  which shop's dragging us down on profit
analyse measure=profit by=month: |
  profit by month
  is our profit going up
  GP trend for {group}
analyse measure=profit by=week: |
  profit for each week of {period}
analyse measure=profit by=weekday: |
  which day of the week is most profitable
analyse measure=profit by=day: |
  show profit day by day for {period}
analyse measure=profit by=year: |
  How has gross profit developed year by year?
analyse measure=margin: |
  what's our margin on {product}
  average margin
  margin on {group}
  what margin do we make on it
  What is the gross margin at {store} for {period}?
  blended GM% on {supplier} lines
  what sort of percentage are we making on the {product} then
analyse measure=margin by=product: |
  which products have the best margin
  top {count} items by margin in {group}
  Please list the articles with the highest gross margin.
analyse measure=margin by=product order=least: |
  lowest margin products
  which items have the worst margin
  thinnest GM% SKUs from {supplier}
analyse measure=margin by=category: |
  margin by category
  Which department achieves the highest margin?
analyse measure=margin by=category order=least: |
  which category has the lowest margin
  what section are we making the skinniest margins in
analyse measure=margin by=brand: |
  which brand has the best margin
  GM% by brand within {group}
analyse measure=margin by=brand order=least: |
  worst brands for margin
analyse measure=margin by=supplier: |
  which supplier gives us the best margin
  margin rate by vendor
analyse measure=margin by=supplier order=least: |
  On which supplier's goods is our margin poorest?
analyse measure=margin by=store: |
  margin by store
  Kindly compare the branches on gross margin.
analyse measure=margin by=store order=least: |
  which shop has the lowest margin
analyse measure=margin by=month: |
  is our margin going up or down
  margin trend on {product}
analyse measure=margin by=week: |
  GM% week by week for {group}
analyse measure=margin by=year: |
  margin for each year
analyse measure=returns: |
  how many returns did we have {period}
  how many {product} were returned
  total returns at {store}
  What quantity of {group} was returned by customers in {period}?
  do many of those get brought back
analyse measure=returns by=product: |
  most returned products
  what gets returned the most
  top {count} SKUs by returned units
  which things keep coming back for a refund
analyse measure=returns by=product order=least: |
  which products are returned least
analyse measure=returns by=category: |
  returns by category
  Which department suffers the most returns?
analyse measure=returns by=brand: |
  which brand gets returned most
analyse measure=returns by=supplier: |
  customer returns split by vendor
analyse measure=returns by=store: |
  which store has the most returns
  returns per branch {period}
analyse measure=returns by=store order=least: |
  which shop has the fewest returns
analyse measure=returns by=month: |
  are returns going up
  Please show returns of {product} for each month.
analyse measure=returns by=week: |
  returns week by week
analyse measure=returns by=weekday: |
  what day of the week do people bring most stuff back
analyse measure=daily_units: |
  how many {product} do we sell a day
  average daily sales of {product}
  how many of those sell per day on average
  What is the mean number of {group} sold per day at {store}?
  daily run rate on {code}
  on a normal day how many {product} do we get through
analyse measure=daily_units by=store: |
  average {product} sold per day in each store
  daily rate of sale by branch for {group}
analyse measure=daily_units by=product: |
  which products sell the most per day on average
  rank {group} SKUs by average daily units
analyse measure=daily_units by=category: |
  average units a day by category
analyse measure=daily_units by=store order=least: |
  which store sells the fewest {product} per day on average
analyse measure=weekly_units: |
  how many {product} do we sell a week
  average weekly sales of {product} at {store}
  how many a week do we usually sell
  Please state the average quantity of {group} sold per week.
  weekly ROS on {code}
  roughly how many {product} go out the door in a typical week
analyse measure=weekly_units by=store: |
  average weekly units of {product} by store
  which shop gets through the most of them in an average week
analyse measure=weekly_units by=product: |
  average weekly units for each product in {group}
analyse measure=weekly_units by=product order=least: |
  SKUs with the lowest average weekly rate of sale
analyse measure=weekly_units by=brand: |
  average units per week for each brand
analyse measure=monthly_units: |
  how many {product} do we sell a month
  average monthly sales of {product}
  how many of them per month on average
  What is the average monthly quantity of {group} sold at {store}?
  average monthly offtake on {code}
  in an ordinary month how many {product} would we shift
analyse measure=monthly_units by=store: |
  average {product} sold a month at each store
analyse measure=monthly_units by=category: |
  Please give the average monthly units for each category.
analyse measure=monthly_units by=product: |
  monthly average units per SKU from {supplier}
analyse measure=on_hand: |
  how many units do we have in stock altogether
  total units of {group} in stock
  how many items are in stock at {store} in total
  What is the total quantity held of goods from {supplier}?
  aggregate SOH units for {group}
  if I counted every last thing in the shop how many units would it be
analyse measure=on_hand by=store: |
  which store holds the most stock in units
  total units in stock by store
  SOH by location for the whole {group} range
analyse measure=on_hand by=store order=least: |
  which store has the fewest units in stock overall
analyse measure=on_hand by=category: |
  units in stock by category
  Which department holds the greatest number of units?
analyse measure=on_hand by=category order=least: |
  which category has the fewest units on hand
analyse measure=on_hand by=brand: |
  how many units of each brand are in stock
analyse measure=on_hand by=supplier: |
  on-hand units split by vendor
analyse measure=on_hand by=product: |
  which product do we have the most units of
  top {count} SKUs by quantity on hand
analyse measure=stock_value: |
  what is our stock worth
  total stock value at {store}
  value of {group} in stock
  how much is our {product} stock worth
  Please provide a valuation of the inventory at cost.
  inventory value in the DC
  the insurers are asking, how much money have we got sitting on the shelves in all
analyse measure=stock_value by=store: |
  stock value by store
  Which branch holds the most valuable inventory?
analyse measure=stock_value by=store order=least: |
  which shop has the lowest stock value
analyse measure=stock_value by=category: |
  stock value by category
  inventory investment per department at {store}
analyse measure=stock_value by=category order=least: |
  category with the smallest stock value
analyse measure=stock_value by=brand: |
  which brand's stock is worth the most
analyse measure=stock_value by=supplier: |
  Kindly break down the value of our stock by supplier.
analyse measure=stock_value by=product: |
  which products have the highest stock value
  top {count} SKUs by inventory at cost
analyse measure=products: |
  how many products do we sell
  how many different {group} do we carry
  number of skus
  how many products come from {supplier}
  How many distinct articles does the catalogue contain?
  SKU count in {group}
  somebody asked how many different things we do and I hadn't a clue, how many is it
analyse measure=products by=category: |
  how many products in each category
  which category has the most products
  range width by department
analyse measure=products by=category order=least: |
  which category has the fewest products
analyse measure=products by=brand: |
  number of products per brand
  Which brand is represented by the most articles?
analyse measure=products by=supplier: |
  which supplier do we get the most different products from
  SKU count by vendor
analyse measure=products by=supplier order=least: |
  suppliers with the fewest products
analyse measure=products by=store: |
  how many different products does each store carry
analyse measure=price: |
  average price of {group}
  what's our average selling price
  What is the mean retail price of goods from {supplier}?
  average ticket price across the {group} range
analyse measure=price by=product: |
  what's our most expensive product
  dearest item in {group}
  top {count} highest priced products
  just being nosy, what's the priciest thing we sell
analyse measure=price by=product order=least: |
  what's the cheapest thing we sell
  cheapest product in {group}
  Please list the {count} lowest priced articles.
  lowest retail price point SKU from {supplier}
analyse measure=price by=category: |
  average price by category
  which department has the highest prices
analyse measure=price by=category order=least: |
  which category is cheapest on average
analyse measure=price by=brand: |
  which brand is the most expensive
  ASP by brand in {group}
analyse measure=price by=brand order=least: |
  what's our cheapest brand
analyse measure=price by=supplier: |
  average retail price for each supplier's range
analyse measure=cost: |
  average cost of {group}
  What is the average unit cost of the goods we buy from {supplier}?
  mean cost price across the range
analyse measure=cost by=product: |
  which products cost us the most to buy
  top {count} SKUs by unit cost
analyse measure=cost by=product order=least: |
  which item has the lowest cost price
  what's the cheapest thing for us to buy in, in {group}
analyse measure=cost by=category: |
  average cost price by category
analyse measure=cost by=brand: |
  Please compare the brands by average unit cost.
analyse measure=cost by=supplier: |
  average unit cost by supplier
analyse measure=cost by=supplier order=least: |
  which supplier has the lowest average cost price
analyse measure=spend: |
  how much did we spend with {supplier} {period}
  total spent on orders in {period}
  how much have we spent buying {product}
  What was our purchasing expenditure on {group}?
  PO spend for {store} {period}
  dare I ask how much we've handed over to them this year
analyse measure=spend by=supplier: |
  which supplier do we spend the most with
  spend by supplier {period}
  top {count} vendors by PO value
  Please rank our suppliers by the amount purchased from them.
analyse measure=spend by=supplier order=least: |
  who do we spend the least with
  tail vendors, lowest spend first
analyse measure=spend by=category: |
  purchase spend by category
  which department swallows most of our buying money
analyse measure=spend by=store: |
  which store spends the most on orders
analyse measure=spend by=product: |
  which products did we spend the most on {period}
analyse measure=spend by=brand: |
  PO value split by brand
analyse measure=spend by=month: |
  how much did we spend on orders each month
  is our spend with {supplier} going up
analyse measure=spend by=week: |
  purchasing spend week by week
analyse measure=spend by=year: |
  Kindly show our expenditure with {supplier} for each year.
follow_up: |
  show all
  the full list please
  top {count} instead
  show more
  and the rest?
  list them all
  just the first {count}
  what about {store}
  same for {period}
  and {supplier}?
  May I see the complete list?
  Please extend that to {count} entries.
  The same for {group}, if you would.
  expand to all rows
  rerun for {store}
  same cut, {period}
  give me {count} rows
  ooh keep going, let's see the rest of them
  don't hold back, give me the whole lot
  and how about the {product} while we're at it
follow_up corrects=true: |
  sorry, that was for {store}
  no, I meant {product}
  wrong shop, {store}
  I meant {period}
  not that one, {product}
  oops, {store} not {store}
  no the {product} one
  sorry I meant {supplier}
  wrong product, I wanted {product}
  actually I meant all stores
  typo, sku {code}
  no, for {store}
  not {product}, {product}
  I beg your pardon; I intended {store}.
  Correction: the article in question is {product}.
  My apologies, the period should have been {period}.
  That is the wrong supplier. I was referring to {supplier}.
  wrong SKU, should be {code}
  correction, site is {store}
  my bad, horizon should be {horizon}
  mis-keyed, meant {group}
  silly me, I'm at {store} today, that's the one I meant
  no no, not those, I was on about the {product}
  ha, fat fingers, that should have said {product}
  sorry, brain's gone, I meant {period} of course
  whoops, wrong lot, I was thinking of {supplier}
decision: |
  approve {order}
  book in {order}
  mark the delivery as received
  the {supplier} order arrived, book it in
  cancel {order}
  receive {quantity} {product}
  approve the transfer
  Please record {order} as delivered in full.
  I hereby reject the draft for {supplier}.
  post the GRN against {order}
  receipt {order}, {quantity} short
  van's just been and it's all here, tick it off as arrived
  yep happy with that draft, sign it off for me
beyond_tools: |
  change the price of {product} to {price}
  rename {product}
  set the stock count of {product} to {quantity}
  add a new product
  email {supplier} about the late order
  who is on the rota at {store} on Saturday
  who is our best customer
  what's the average basket size
  how many people came into the shop {period}
  did the promotion on {product} work
  what do competitors charge for {product}
  how much VAT do we owe on sales for {period}
  put {group} on sale at {percent} off
  delete {product} from the catalogue
  print shelf labels for {product}
  does rain affect our sales
  what did this customer buy last time
  move {product} to a different category
  send the buy list to my email
  how many transactions did we have {period}
  would we sell more {product} if it was cheaper
  add a new supplier
  correct the count, we only have {quantity}
  Please increase all prices in {group} by {percent}.
  Kindly write to {supplier} requesting a credit note.
  I would like a new article created for {product:linen tea towel}.
  How do our prices compare with those of rival retailers?
  Please prepare the sales tax return for {store}.
  Which loyalty members have not purchased since {period}?
  Kindly amend the description of {product}.
  What was the return on our advertising campaign?
  price elasticity on {product}
  promo uplift and cannibalisation for {group}
  correlate {product} sales with temperature
  footfall conversion by store
  post a shrink adjustment of {quantity} on {code}
  units per transaction at {store}
  optimise the markdown schedule for {group}
  build a planogram for {group}
  can you sort out next week's shifts, I'm two people short on the tills
  text that lady and tell her the {product} is in
  the shop over the road has {product} cheap, find out what they're asking
  knock {price} off the {product} for the weekend would you
  which of my staff sold the most {period}
  was that buy one get one free thing worth the bother
  drop {supplier} a line and give them a piece of my mind
