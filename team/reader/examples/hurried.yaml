# Model-written examples in the voices of hurried phone users and non-native speakers of English.
find_product_details_by_description in_stock=true: |
  need waterproof kids boots only wot we hav in stock
  somthing for dry cough thats on the shelf rn
  which heaters for small room are available immediately
  customer wants take today a gift for baby, what is disposable in shop
  any gf snacks instock under {price}
  show me only existing in stock lamps for reading
  smth to unblock a sink, must b in stock
  I search a helmet for child, but only which we have actually on stock
  wat vegan wines can she walk out with now
  pls suggest food for old cat from available goods, no waiting
  beginner guitars avail now max {price}
  recommend paint for wet room, sold out ones dont show
find_substitutes: |
  outta {product} wat else can i give him
  alt for {product}
  {product} is finished, what I can propose in place of it
  anythin similar to {product}
  exists some analog of {product}?
  sub for {product} pls
  with what can I replace {product}
  no {product} left whats closest
  client wanted {product}, have we an equivalent
  smth like it but diff brand
  which article is same like {product}
  replacment for sku {code}
  what to offer instead
  {product} discontinued wot do ppl get insted
  is there other product which makes the same as {product}
  nearest thing 2 {product} at {store}
  give me please alternatives to this
  she dont like {product} any other options like it
  cheaper alternitive to {product}
  in case {product} is missing, what is plan B for customer
  do we hav a lookalike for {product}
  need stand in for {product} asap
  what is resembling to {product}
  any equiv
  instead {product} what can go
  {product} sold out, comparable ones?
  please to find a substitution for {product}
  wat can i swap {product} for
find_goes_with: |
  wat goes w {product}
  accesories for {product}
  what people buy together with {product}
  addons 4 {product}
  he takes {product}, what more I can sell him with it
  any extras for that
  which complements exist for {product}
  cross sell {product}
  what is fitting together to {product}
  ppl who get {product} also get wot
  sellin a {product} wat shud i add on
  with {product} what is usually taken in addition
  what else she will need with it
  bits to go with sku {code}
  good companion article for {product}?
  freq bought with {product}
  I want make a set around {product}, what to join
  wot pairs well w {product}
  please advise supplementary goods to {product}
  accs for this one
  what comes often in same basket as {product}
  stuff to put nxt to {product} that sells with it
  which things accompany {product}
  bundle ideas {product}
  customer is paying {product}, what to suggest on top
  matching items 4 {product}
  what clients take along with these
  {product} attachments n extras?
find_step_up: |
  better version of {product}?
  nxt model up from {product}
  is there something more good than {product}
  premium alt to {product}
  he wants higher class than {product}
  upgrade frm {product}
  what is one level above this
  posher {product} pls
  client can pay more, which is the superior model of {product}
  upsell for {product}
  have we {product} in more luxury variant
  anythin a bit better than that one
  step up frm sku {code}
  like {product} but of more high quality
  pro version of {product} do we do one
  what comes after {product} if I go up in the range
  {product} too basic for her wats next tier
  show top gamma version of {product}
  higher spec than {product}
  to what can he trade up from {product}
sku_extraction: |
  pull skus outta this: need 2 {code} and a {code} by fri
  which articles are mentioned in this mail: dear sirs, {product} and {product} arrived broken
  get the codes frm this txt - {code} dmgd, {code} short, {code} ok
  please to extract product numbers: "we shipped {code}, rest {code} follows"
  wat products r in this note: shelf 3 {product}, back room {product}
  take out the references from following list {code}; {code}; {code}
  find skus in msg: hiya mum wants the {product} and {product} x
  from this letter write me only the goods: kindly reserve {product} until Monday
  extract item nos >> recount {code} n {code} b4 close
  colleague left paper "{product} wet, {code} no label", which SKUs are inside
  list prods named here: returned {product}, swapped for {product}
  recognise the codes in this text please: position 1 {code} position 2 {code}
product_classification: |
  new line {product:oat milk barista 1l} wat category
  in which category I must put new {product:bamboo toothbrush}
  where wd {product:led dog collar} go, accessories or safety
  we will begin to sell {product:electric milk frother}, to which group it belongs
  categorise {product:kids swim goggles}
  what dept for a new {product:magnetic phone mount}
  please to classify novelty: {product:lavender bath salt 500g}
  {product:protein flapjack} is new, snacks or sports nutrition?
  under which rubric goes a {product:folding camping stool}, it is not yet in system
  best cat to file new {product:tubeless sealant} under
  got a sample {product:solar fairy lights} garden or lighting or xmas
  to what family should be assigned {product:cast iron wok}
  clasify this {product:pocket atlas of birds}
  new article {product:merino neck warmer}, which section is correct for it
  addin {product:nail glue} to range which catagory fits
  is {product:ginger shot 60ml} more drinks or more health, we list it next week
  wich group shud {product:cordless glue gun} be put in
  choose between toys, books, gifts for {product:pop-up dinosaur card}
  help me sort a new {product:silicone baking mat} in right department
  never stocked {product:beard oil} b4 wat category wd it be
search_web: |
  wats trending in skincare this yr
  google new ebike motors
  how is functioning the induction technology in cookers
  search in internet which toys are in fashion now
  latest trends pet food
  what are the novelties in world of running shoes
  look online 4 reviews of robot mowers
  how will develop the market of paper books
  hows noise cancelling actually work
  web search plant based cheese growth
  which colours will be modern in clothes next spring
  any industry news on vape rules for shops
  please to find in web what experts say about sodium batteries in tools
  wots big on tiktok in sweets
  outlook 4 garden centres nxt yr
  on what principle works an OLED television
  what is new on the coffee equipment fairs
  chk the net for upcoming console releases
  is the demand for organic wine growing in Europe generally
  whats the buzz in craft supplies atm
  make research online about ecological packaging for cosmetics
  new tech in hiking fabrics?
  where is going the pharmacy retail branch in future
  r air fryers still a thing in the wider market
  can you see in internet which board games won prizes
  serch web smart lock standards
  what tendencies exist now in home furniture
  how do carbon plates in trainers work
needs_attention: |
  anythin urgent
  wat needs doin today
  what is important for me this morning
  mornin brief pls
  on what I must put attention today
  any fires at {store}
  give me resume of the urgent things
  todays priorities
  is there some problems I should know
  just got in wat did i miss
  from what should I begin the day
  quick rundown of issues b4 we open
  what is burning today in shop
  to do list 4 {store}
  please daily overview of alerts
  owt need my attn
stockout_risk: |
  wats gonna run out soon
  which goods will finish in {horizon}
  stockout risks
  what is in danger to be sold out
  wat r we about to run outta at {store}
  how much sales we risk to lose because of missing stock
  at risk lines pls
  which articles will not survive until next delivery
  anythin gonna hit zero b4 the truck comes
  where we will have rupture of stock soon
  sales at risk {horizon}
  what will be ending first in {group}
  top {count} likely stockouts
  which products are threatened by shortage
  wot wont last the week
  predict me which shelves become empty
  lost sales comin up?
  in {store} what is going to be exhausted shortly
  whats runnin out nxt
  for which items the stock will be not enough for {horizon}
  any {group} at risk of sellin out
  show future shortages
  wich lines go oos soonest
  money we will lose if nothing arrives in time, by article
  what we gonna b short of
  please list of goods with high risk to run out
  upcoming oos chain wide
  will something finish before weekend?
find_excess_stock: |
  wat r we overstocked on
  of which goods we have too much
  overstock {store}
  how much money is frozen in surplus
  too much stock where
  which articles are in excess in {group}
  top {count} overstocks
  what we bought more than is necessary
  cash tied up in xs stock
  stockroom rammed wat do we hav way too many of
  show me the superfluous quantities
  surplus list pls
  where the reserve is too big for the sales
  lines w months n months of cover
  which products are over the needed level at {store}
  any {group} we overbought
  please report of exceeding stock
  wot r we drowning in
  we have overplus of something?
  exess inventory all stores
find_excess_stock only_dead=true: |
  dead stock pls
  wat hasnt sold at all in months
  which goods lie without any sale since long time
  deadstock {store}
  articles with zero movement but still on shelf
  stuff nobody bought once in {period}
  how much money sleeps in dead goods
  non movers in {group}
  what is only collecting dust, not one piece sold
  lines w stock n no sales
  show the products which are totally not selling since half year
  any ded stock
  please list of obsolete stock that never moves
  top {count} dead lines by value
  what we keep in {store} that no one buys never
  zero sales items still sat here
abc_classes: |
  abc pls
  make ABC analyse for {store}
  is {product} a b or c
  which few goods give the 80 percent of turnover
  pareto {group}
  to which ABC class belongs {product}
  our A lines?
  how much articles are in class C
  80/20 on the range
  wat class is sku {code} abc wise
  please to divide assortment by ABC
  which handful of lines make most of the sales
  it is an A article or no?
  show pareto curve of products
  abc split all stores
  list me goods of B class
stock_movements: |
  ins n outs for {product}
  when {product} came last time to us
  stock history {product}
  show entries and exits of {product} in {period}
  last delivered when {product}
  ledger sku {code}
  what happened with the stock of {product}, all movements
  {product} movments at {store}
  when was the last arrival of it
  where did all the {product} go, show the log
  please the stock card of {product}
  wen did we last get {product} in
  how changed the quantity of {product} during {period}
  receipts n adjustments on {product}
  chronology of incoming and outgoing for {product}
  stock trail for that one
  on which date we received {product} previous time
  any write offs on {product} {period}
  journal of movements for barcode {code}
  {product} last booked in?
check_reorder: |
  y {quantity}
  why so much pieces of {product}
  {quantity}?? how u get that
  from where comes this number {quantity}
  show workin for {product}
  explain please how you calculated the quantity
  thats loads why so many
  for what reason only {quantity} of {product}
  rop for {product}
  {quantity} seems to me too much, justify
  min max {product} {store}
  how come so few
  jus check if {product} is due dont order
  which is the logic behind {quantity} {product}
  maths behind that qty pls
  I dont understand why you propose {quantity}
  u sure bout {quantity}? break it down
  reorder lvl sku {code}
  on what is based the suggested amount for {product}
  why {quantity} n not {quantity}
buy_list: |
  buy list pls
  show me what we should purchase this week
  wats on the suggested order
  how much will cost the purchase plan
  buylist for {supplier}
  I have {price}, show what is best to buy with it
  lemme see the order proposal
  which is the recommended purchase for {store}
  cost of everythin we need to buy
  shopping list within {price}
  only display the proposed order from {supplier}
  purchase plan {group}
  what would you buy from {supplier} and for how much
  sugested order {store}
  can I look the list of purchases before to decide
  wat wd a full restock cost
  plan of buying if budget is maximum {price}
  total on the buy list?
  please to present replenishment proposal
  got {price} to spend wat makes the list
  how big is the next suggested order for {supplier}
  view buying plan no drafts
  how much money I need for order all what is due
  todays buy list w qtys
  let me see procurement list by supplier
  what shd the {supplier} order look like
  list to buy, with quantities and sums
  pull up purch plan under {price}
  what is your suggestion of purchases for whole chain
  buy lst
  what fits in {price} from the needed goods
  preview this wks order
draft_due_reorders: |
  draft all of that
  ok order the lot
  please to make orders for whole this list
  go ahed n draft the list
  order evrything due max {price}
  prepare all necessary orders but not more than {price}
  draft the {supplier} ones
  yes make drafts from the buy list
  reorder all low stuff keep under {price}
  transform this plan in orders
  raise pos for all thats due at {store}
  with budget {price} command all what is missing
  do em all as drafts
  all these positions, put in order please
  restock everythin from {supplier} upto {price}
  turn that list into drafts thx
drop_from_draft: |
  take {product} off the draft
  remove please {product} from order
  drop {product}
  {product} is not needed in the draft, delete this line
  scratch {product} frm that order
  exclude {product} from {order}
  rm sku {code} from draft
  make the draft without {product}
  lose the {product} line
  put away {product} from the waiting order
  take that one off it
  I added {product} by error, cancel only this position
  knock {product} n {product} off
  cross out {product} in the {supplier} draft
  del {product} keep the rest
  all good except {product}, take it out
  dont want {product} on there remove
  please to eliminate {product} of the draft
  pull {product} outta {order}
  erase this article from the draft
what_if: |
  wat if sales go up {percent}
  what will be if {supplier} delays {delay}
  demand down {percent} then wot
  if the sales of {product} make double, what happens
  {supplier} slips {delay} wat runs out
  suppose {group} sells {percent} more
  in case all deliveries come {delay} later, we have problem?
  say sales halve
  imagine that demand grows on {percent} in {store}
  whatif {product} +{percent}
  how it affects us when trucks are late by {delay}
  sim {percent} drop in {group}
  if xmas is {percent} busier r we ok
  please simulate retard of {delay} from {supplier}
  wd we cope if it sold twice as fast
  what consequences if clients buy {percent} less
  port strike, evrything {delay} late, impact?
  scenario sales up {percent} n deliveries {delay} late
  and if {product} arrives {delay} after the date, what then
  heatwave lifts {group} {percent} wat happens
  would the stock resist to an increase of {percent}
  if they r {delay} late how bad
  let us assume the selling falls to half for {product}
  stress test {percent} more demand
  what changes in buying if sales rise with {percent}
  wot if {supplier} shuts for {delay}
  when demand would be two times bigger, which goods finish
  {percent} fewer sales, how much overstock then
  hypothesis: {supplier} needs {delay} more for deliver
  effect of {delay} delay on {group}
  if {product} jumps {percent} do we run out
  calculate situation with minus {percent} of sales
suggest_transfers: |
  can any1 spare {product}
  what we can take from other shops instead to buy
  transfer ideas
  has some branch too many {product} to give us
  anythin we cd pull from warehouse rather than order
  is it possible to borrow {product} from another filial
  rebalance suggestions {group}
  which goods would be good to move between stores
  who cn lend us some
  wat cd {store} send us
  before purchasing, can other shops cover our lacks?
  any swaps worth doin between branches
  propose me redistribution of stock
  spare {product} anywhere we cd move over
  from where could {store} get {product} without supplier
  shud we transfer insted of buying
  what can depot give to cover the low items
  suggest moves for {store}
  who has surplus of it that could come here
  cd we even out {product} across shops
  which displacements of goods you recommend
  posible transfers in?
  maybe other store doesnt need their {product}?
  wat can b moved not bought
  how to balance better the stock among our shops
  options to get {product} frm another branch
  is there sense to bring {product} from {store}
  show xfer suggestions
draft_transfer: |
  move {quantity} {product} frm {store} to {store}
  please to send {product} from warehouse to us
  xfer {quantity} {product} to {store}
  transfer it
  bring {quantity} pieces of {product} from {store} here
  draft those transfers
  send {store} {quantity} of em
  make displacement of {product} to {store}
  pull {quantity} {product} from the depot
  pass {product} from our shop to {store}, {quantity} units
  ok do the moves
  get {store} to send us {quantity} {product}
  I want that you transfer {product} in {store}
  tranfer sku {code} x{quantity} {store} to here
  from central magazine take {quantity} {product} for {store}
  shift the spare {product} over to {store}
  prepare transfer document for {product}
  ship {quantity} cases {product} whse to {store}
  yes move them here
  relocate {quantity} {product} and {quantity} {product} to {store}
  set up a trf for that
  give to {store} {quantity} of our {product}
  grab {quantity} from {store} for us
  let the warehouse dispatch {product} towards {store}
  {product} {quantity} {store} -> {store} move pls
  all proposed transfers, make them as drafts
  send {product} back 2 warehouse
  do not buy, carry over {quantity} from {store}
  raise transfer {product} from {store}
  kindly do the needful and shift {quantity} nos {product} to {store}
  mv {quantity} of those to {store}
  create internal movement of {product}, from {store} to here
  hav {quantity} {product} sent over from {store}
  take it from the other shop then
  draft the first transfer
  forward {quantity} boxes of {product} to branch {store}
list_orders only_late=true: |
  wats late
  which deliveries are in retard
  overdue pos
  anythin to chase
  what should have arrived already but didnt
  late orders frm {supplier}
  show only the delayed commands
  wat hasnt turned up at {store}
  which orders passed their date
  who do i need 2 chase today for deliveries
  is some shipment behind the term?
  overdew deliveries pls
  we wait still for which orders with expired date
  any {supplier} stuff overdue
  how much orders are late now
  past due only
  list of not arrived in time purchases for {store}
  missed deliverys?
  for what I must push the suppliers, late ones
  r any pos runnin behind
show_order: |
  {order} status
  wats on {order}
  in which state is order {order}
  open {order} pls
  what contains {order}
  has {order} bin approved
  show me positions of the command {order}
  wheres {order} at
  {order} lines
  how much is the sum of {order}
  {order} is already sent or not yet?
  deets on po {order}
set_planning setting=lead_days: |
  set lead time {supplier} {quantity} days
  please to change delivery term of {product} to {delay}
  {supplier} takes {delay} now update it
  put {quantity} days as lead time for {product}
  leadtime to {quantity} for sku {code}
  from now calculate with {delay} of delivery time for {supplier}
  chg their lead to {delay}
  correct the supply time, it must be {quantity} days
set_planning setting=pack_size: |
  set pack size {product} {quantity}
  {product} comes in {quantity}s now pls update
  change pieces per carton to {quantity} for {product}
  case qty {quantity} on sku {code} save that
  write that one box of {product} contains {quantity}
  make its packsize {quantity}
  please to modify the packing unit of {product} on {quantity}
  chg outer to {quantity} for {product}
set_planning setting=min_order_qty: |
  set moq {quantity} {product}
  minimal quantity of order for {product} put {quantity}
  moq now {quantity} for {supplier} update
  change the minimum purchase of it to {quantity} pieces
  min order on sku {code} make it {quantity}
  register that {product} cannot be ordered less than {quantity}
  lower moq to {quantity}
  please fix order minimum at {quantity} units for {product}
set_planning setting=service_level: |
  service lvl {percent} pls set
  put level of service to {percent} for {product}
  bump service level to {percent}
  I want that we plan with {percent} availability
  set sl {percent} on {product}
  change for whole shop the service grade on {percent}
  drop its servce level to {percent}
  make in stock target {percent} for {supplier} goods
set_planning setting=review_days: |
  set review to {quantity} days
  we will order from {supplier} each {delay}, change it
  review period {delay} for {product} pls
  put interval between orders at {quantity} days
  chg order cycle to {delay}
  please to set revision of stock every {quantity} days
  make review days {quantity} for {supplier}
  switch us to orderin every {delay}
rank_suppliers measure=in_full: |
  who delivers in full most
  which providers bring always complete quantity
  best fill rate suppliers
  rank vendors by compleet orders
  who sends all what we ordered without lacks
  in full league table
  top {count} suppliers 4 full deliveries
  classify furnishers by completeness of shipment
rank_suppliers measure=in_full order=worst: |
  who shorts us most
  which supplier brings often less than ordered
  worst fill rate
  vendors w most short shipments
  from whom come the most incomplete deliveries
  bottom {count} suppliers in full
  who keeps sendin part orders
  at which provider pieces are missing most frequently
rank_suppliers measure=lead_time: |
  fastest supplier
  who delivers most quickly
  rank vendors by leadtime
  which provider has the most short delivery term
  quickest {count} suppliers pls
  from whom goods arrive in least days
  suppliers by speed
  whos got best turnaround
rank_suppliers measure=lead_time order=worst: |
  slowest supplier
  who needs the most long time for deliver
  longest lead times by vendor
  which providers make us wait most days from order to arrival
  who takes foreva to ship
  {count} slowest vendors pls
  sort furnishers from most slow
  worst leadtimes who
rank_suppliers measure=dependence: |
  who do we rely on most
  from which supplier we are most depending
  supplier dependance ranking
  how much of our turnover hangs on each provider
  which vendor wd hurt most to lose
  r we too reliant on any1 supplier
  without which furnisher we cannot live
  sales exposure per supplier
rank_products: |
  top {count} sellers {period}
  which goods go the best in {store}
  bestsellrs {group}
rank_products order=least: |
  worst sellrs {period}
  which articles go most badly in {group}
rank_products measure=revenue: |
  top {count} lines by takings
  which product makes biggest turnover
rank_products measure=revenue order=least: |
  lowest earnin products {period}
  which articles bring the least money in {store}
  bottom {count} items by rev
  goods with most small turnover in {group}
analyse measure=units by=store: |
  wich store sold most {product}
  in which filial {product} is selling best
  units by branch {period}
  {group} pieces sold, shop per shop
  who shifts more of em, by store
analyse measure=units by=store order=least: |
  which shop sells fewest {product}
  in what branch was sold least pieces in {period}
  worst store 4 {group} units
analyse measure=units by=category: |
  units per catagory {period}
  from which family of goods we sell most pieces
  top depts by volume
analyse measure=units by=category order=least: |
  slowest category by units
  which group of goods sold the less pieces
analyse measure=units by=brand: |
  best sellin brand
  which mark sells most pieces in {group}
  units by brand {store}
analyse measure=units by=brand order=least: |
  wat brand sells least
  marks with fewest sold pieces {period}
analyse measure=units by=supplier: |
  units sold split by supplier
  goods of which provider we sell in biggest quantity
analyse measure=units by=day: |
  {product} sales day by day {period}
  on which date we sold most pieces
  daily breakdown units {store}
analyse measure=units by=weekday: |
  wat day of wk does {product} sell most
  in which day of the week go the most pieces
  units mon to sun
analyse measure=units by=weekday order=least: |
  quietest weekday for {product}
  which day of week we sell fewest articles
analyse measure=units by=week: |
  {product} wk by wk
  show sold pieces for each week of {period}
  is {product} pickin up over the last weeks
analyse measure=units by=month: |
  {product} trend
  the sales of {product} are growing or falling?
  is it goin up or down
  how much pieces in every month for {group}
  best month 4 {product}
  tendency of selling for {product} please
analyse measure=units by=month order=least: |
  slowest mth for {product}
  in which month we sell the less {group}
analyse measure=units by=year: |
  {product} units yr on yr
  sold quantity for each year please
analyse measure=revenue by=store: |
  takings by store {period}
  which filial makes biggest turnover
  rank shops on rev
  how much money made each branch from {group}
  top {count} stores by sales value
analyse measure=revenue by=store order=least: |
  lowest takin shop
  which branch has most weak turnover in {period}
  bottom stores by revenu
analyse measure=revenue by=category: |
  rev by cat
  which department brings most money
  turnover divided by product groups in {store}
  top earnin categories {period}
analyse measure=revenue by=category order=least: |
  wich category takes least money
  the family of goods with smallest income
analyse measure=revenue by=brand: |
  brands by takings
  which mark gives us most turnover
  top {count} brands rev {period}
analyse measure=revenue by=brand order=least: |
  weakest brand moneywise
  which marks bring least cash in {group}
analyse measure=revenue by=supplier: |
  revenue per suppler {period}
  turnover broken by provider please
analyse measure=revenue by=day: |
  takings each day {period}
  which date had the record of turnover
analyse measure=revenue by=day order=least: |
  worst days takings in {period} wat date
analyse measure=revenue by=weekday: |
  best day of the wk for takings
  turnover according to day of week in {store}
  do we take more sat or sun
analyse measure=revenue by=weekday order=least: |
  deadest weekday on the till
  on which day of week the cash is smallest
analyse measure=revenue by=week: |
  takings wk by wk {store}
  how moved the turnover from week to week
analyse measure=revenue by=month: |
  rev trend
  our turnover is increasing?
  takings month by mth {period}
  evolution of income for {group}
analyse measure=revenue by=month order=least: |
  which month was poorest in turnover
analyse measure=revenue by=year: |
  takings by yr
  compare the turnover of the years
analyse measure=profit: |
  profit {period}
  how much benefit we made on {product}
  gp on {group} in money
  what is the gain of {store} after cost of goods
  did we make any proffit on it
analyse measure=profit by=product: |
  most profitable lines
  which article gives biggest benefit
  top {count} by gross profit {period}
analyse measure=profit by=product order=least: |
  least profitible items
  on which goods we gain the less profit
analyse measure=profit by=category: |
  profit by dept
  which group of goods is most rentable
analyse measure=profit by=category order=least: |
  category makin least profit
analyse measure=profit by=brand: |
  wich brand makes most profit
  benefit for each mark in {period}
analyse measure=profit by=supplier: |
  profit split by vendor
  with goods of which provider we earn most profit
analyse measure=profit by=store: |
  gp per store {period}
  which filial is the most profitable
analyse measure=profit by=store order=least: |
  shop w lowest profit
  where the benefit is smallest among branches
analyse measure=profit by=month: |
  profit goin up?
  development of gain by months
analyse measure=profit by=week: |
  profit for each wk of {period}
analyse measure=profit by=year: |
  profit year against year please
analyse measure=margin: |
  margin on {product}
  how much percent of marge we have on {group}
  wats our overall margn
  which is the margin of it
  gm% {store} {period}
analyse measure=margin by=product: |
  best margin lines
  which articles have most high marge in {group}
  top {count} margins
analyse measure=margin by=product order=least: |
  thinnest margin items
  on which products the margin is most bad
analyse measure=margin by=category: |
  margins by cat
  which department has the fattest marge
analyse measure=margin by=category order=least: |
  worst margin dept
analyse measure=margin by=brand: |
  margin per brand pls
  what mark leaves best percent of margin
analyse measure=margin by=brand order=least: |
  brands w poorest margin
analyse measure=margin by=supplier: |
  wich supplier gives best margin
analyse measure=margin by=supplier order=least: |
  with which provider our marge is lowest
analyse measure=margin by=store: |
  margin shop by shop
analyse measure=margin by=month: |
  is margin slippin
  how the marge changed along the months
analyse measure=returns: |
  how many returns {period}
  how much pieces of {product} clients gave back
  {group} returns total
  devolutions in {store} how many
analyse measure=returns by=product: |
  most returned items
  which article people bring back most often
  top {count} refunded lines
analyse measure=returns by=store: |
  returns per branch
  in which shop are most goods given back
analyse measure=returns by=store order=least: |
  store w fewest returns
analyse measure=returns by=category: |
  wat dept gets most returns
analyse measure=returns by=brand: |
  which mark is returned the most
analyse measure=returns by=supplier: |
  customer returns by suplier
analyse measure=returns by=month: |
  r returns goin up
  given back pieces for each month
analyse measure=daily_units: |
  avg {product} a day
  how much pieces of {product} we sell per day in medium
  daily rate {product} {store}
  in one normal day how many of it go
analyse measure=daily_units by=store: |
  avg per day {product} each store
  which filial has highest daily average of pieces
analyse measure=daily_units by=product: |
  avg daily units per item in {group}
analyse measure=weekly_units: |
  {product} per wk avg
  how many {product} go weekly in the middle
  typical weeks units for {group}
  what is the mean sale of it by week
analyse measure=weekly_units by=store: |
  weekly avg of {product} by branch
analyse measure=weekly_units by=category: |
  average pieces a week for every department
analyse measure=monthly_units: |
  avg monthly sales {product}
  how much {product} we sell usually in one month
  units a mth on average {group} {store}
analyse measure=monthly_units by=brand: |
  monthly average of pieces for each mark
analyse measure=on_hand: |
  total units in stock
  how much pieces of all goods together we keep in {store}
  units on hand whole {group} range
  sum of all pieces in the chain now
analyse measure=on_hand by=store: |
  wich shop holds most units overall
  total pieces in stock for each filial
analyse measure=on_hand by=store order=least: |
  branch holdin fewest units of {group}
analyse measure=on_hand by=category: |
  stock units by cat
  in which department lie most pieces
analyse measure=on_hand by=brand: |
  units held per brand
analyse measure=stock_value: |
  stock value
  how much is worth all our merchandise
  inventory val {store}
  what sum of money represents the stock of {group}
  wats our {product} stock worth
analyse measure=stock_value by=store: |
  stock val by shop
  which filial keeps the most valuable inventory
analyse measure=stock_value by=store order=least: |
  store w lowest stock value
analyse measure=stock_value by=category: |
  value of inventory for each group of goods
  wich dept has most money in stock
analyse measure=stock_value by=product: |
  top {count} lines by stock value
analyse measure=stock_value by=supplier: |
  worth of stock according to provider
analyse measure=stock_value by=brand: |
  stock worth per brand
analyse measure=products: |
  how many skus we got
  how much different articles are in assortment
  no of lines in {group}
  how many references we take from {supplier}
analyse measure=products by=category: |
  sku count per cat
  which department has most different articles
analyse measure=products by=category order=least: |
  category w fewest lines
analyse measure=products by=brand: |
  of which mark we carry most models
analyse measure=products by=supplier: |
  how many lines per supplier
analyse measure=price: |
  avg price in {group}
  which is the medium price of our goods
  mean sellin price whole range
analyse measure=price by=product: |
  dearest thing we sell
  which is most expensive article in {group}
  {count} priciest items
analyse measure=price by=product order=least: |
  cheapest item in {group}
  what has the most low price in all shop
  {count} cheapst lines
analyse measure=price by=brand: |
  which mark is the most expensive in average
analyse measure=price by=brand order=least: |
  cheapest brand on avg
analyse measure=price by=category: |
  avg price per dept
analyse measure=cost: |
  avg cost price across {group}
  what is medium purchase cost of our articles
analyse measure=cost by=product: |
  items w highest unit cost
  which goods cost us the most to buy
analyse measure=cost by=product order=least: |
  lowest cost price lines in {group}
analyse measure=cost by=category: |
  average cost for each family of goods
analyse measure=spend: |
  how much we spent w {supplier} {period}
  total sum of purchase orders in {period}
  po spend {store}
  how much money went for buying {group}
analyse measure=spend by=supplier: |
  spend by vendor
  to which provider we pay the most
  top {count} suppliers by spend {period}
analyse measure=spend by=supplier order=least: |
  who do we spend least with
analyse measure=spend by=month: |
  purchasin spend trend
  our expenses on orders month after month
analyse measure=spend by=store: |
  which filial spends most on orders
analyse measure=spend by=category: |
  po spend per cat
follow_up: |
  show al
  full list pls
  top {count} insted
  and the remaining ones?
  more
  give me whole table please
  rest of em
  n {store}?
  make it {count} rows
  continue the list
  wat abt {product}
  same 4 {period}
follow_up corrects=true: |
  soz meant {store}
  no no, I wanted say {product}
  *{product}
  wrong shop its {store}
  excuse me, my mistake, for {period}
  oops {product} not that
  not this one, I speak about {product}
  typo, sku {code}
  nah i ment {supplier}
  pardon, it was for {store}
  autocorrect lol {product}
  you understood wrong, all the stores
  my bad {horizon}
  I was confused, correct is {product}
  no the other one, {product}
  sry not {store}, {store}
decision: |
  aprove {order}
  book in the {supplier} delivery
  the goods of {order} arrived, please to register reception
  mark it recieved
  I give my accord to this draft
  bin that whole draft
  {quantity} {product} jus came book em in
  annul the command {order}
beyond_tools: |
  chg price of {product} to {price}
  please to rename {product} in the system
  count is wrong set {product} stock to {quantity}
  create new article {product:walnut oil 250ml}
  email {supplier} n tell em hurry up
  who is working saturday in {store}
  avg basket size
  how much persons entered the shop in {period}
  did the promo on {product} work
  what price has the concurrent for {product}
  vat owed this qtr
  what bought last time the client with card 4471
  put {percent} off all {group}
  if we make {product} cheaper, how elastic is demand
  footfall sat vs sun
  is there correlation between rain and sales of {product}
  print shelf labels 4 {product}
  delete {product} from catalogue for ever
  who r our top customers
  make the planning of shifts for next week
  txt the customer her {product} is in
  which cashier sold most
  r we dearer than amazon on {product}
  send this report by mail to my chief
  fix barcode on {product}
  how many articles takes one client in medium per ticket
  loyalty signups {period}
  calculate the import tax for {product}
