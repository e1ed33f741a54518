# Model-written, in the voice of a very formal, wordy buyer or auditor, with some blunt non-native English.
find_store_inventory_by_sku: |
  Kindly state the present holding of {product} at {store}.
  At the {store} premises, what quantity of {product} remains unsold?
  Please confirm whether article {code} is physically present at {store}.
  I should be obliged to learn how many {product} are held on these premises.
  Advise the balance on hand of {product} at our {store} establishment.
  In respect of {product}, what does {store} presently have in its possession?
  Would you be so good as to verify that {store} is not without {product}?
  For the purposes of the audit, give the book quantity of {code} at {store}.
  Has the {store} outlet exhausted its supply of {product}?
  Might a customer calling at {store} today obtain {product}?
  Be good enough to tell me in which aisle {product} may be found.
  With regard to line {code}, how many pieces does this branch carry at present?
  I require the number of {product} recorded as standing on the shelves at {store}.
  Pray, do any {product} remain at {store}?
  What quantity of {product} is committed to customers at {store}?
  Please report the uncommitted balance of {product} in this shop.
  At {store}, to what extent is {product} available for immediate sale?
  May I trouble you for the current tally of {product} here?
  Could you ascertain whether {store} is in a position to furnish {product} from its shelves?
  State the units of {product} and {product} held at {store}.
  According to our records, how many {product} ought I to find at {store}?
  I wish to establish the availability of {product} at the {store} location.
  On behalf of a client, I enquire whether {product} can be had at {store}.
  Kindly indicate the shelf location of article {code} within {store}.
  Is the holding of {product} at {store} nil, or does something remain?
  Furnish me with the inventory figure for {product}, {store} only.
  As of this morning, what is the on-hand position of {product} at {store}?
  Please advise what quantity of it is held at {store}.
  How many of the said article remain on the premises?
  Kindly confirm that we have some of those here.
  At {store}, is that line presently available?
  I should like the local holding of the same.
  Of the aforementioned item, what is left in this branch?
  Whereabouts on the sales floor is it displayed?
  Does {store} retain any of them?
  State the count for that article at store {store}.
  Be so kind as to check whether the latter is to hand at {store}.
  What number of these could be handed over the counter today?
  For {store}, please supply the current inventory level of SKU {code}.
  I am instructed to verify the quantity of {product} kept at {store}.
  Let me know, at your convenience, how well provided {store} is with {product}.
  Within the {store} branch, how many units of {product} are accounted for?
  Confirm, if you would, the presence of {product} in our own shop.
  It would assist me to know what remains of {product} at {store}.
  Are we, at this site, currently in possession of any {product}?
  Please disclose the saleable quantity of {product} at {store}.
  To what figure has the holding of {product} at {store} fallen?
  The auditors request the physical balance of item {code} for {store}.
  Kindly look up {product} and say how many lie at {store}.
  What quantity of {product} is shown as on order for {store}?
  Concerning {store}, is {product} in stock or is it not?
  I would ask you to quantify the {product} on hand locally.
  Can {store} satisfy a request for {product} this afternoon?
  Advise whether the shelves at {store} are bare of {product}.
  In the {store} stockroom and on its floor, how many {product} are there?
  Please be precise as to the number of {product} at my branch.
  Under reference {code}, what quantity is recorded at {store}?
  I seek confirmation that {product} has not sold out at {store}.
  Give particulars of the holdings of {product}, {product} and {product} at {store}.
  How does {store} stand for {product} at the present moment?
  Would there happen to be a single {product} remaining here?
  Kindly state how many {product} are reserved and how many free at {store}.
  At this juncture, what supply of {product} has {store} got?
  The system quantity of {product} at {store}, if you please.
  May I be told the bay in which {store} keeps {product}?
  I should be grateful for the residual quantity of {code} in this outlet.
  Is {product} obtainable at the {store} premises without delay?
  Report what {store} holds by way of {product}.
  For barcode {code}, kindly return the number in the building.
  Please verify our holding of {product}.
  What is the extent of our present supply of {product} here?
  Prior to the stocktake, state the expected count of {product} at {store}.
  Do the {store} records show a positive balance for {product}?
  Inform me how many examples of {product} are housed at {store}.
  At the branch in {store}, have we {product} to offer?
  I write to ask the quantity of {product} currently lodged at {store}.
  Kindly advise on availability of {product} in this store.
  By the latest count, {store} possesses how many {product}?
  Please establish whether any {product} is yet to be had here.
  In unit terms, how large is the {store} holding of {product}?
  Have the goodness to tell me how many {product} we have.
  Does the inventory of {store} presently include {product}?
  Regarding article {code}, advise pieces available at {store}.
  One wonders whether {store} still has {product}; kindly check.
  I must know the number of {product} now under this roof.
  Please certify the quantity in hand of {product} for the {store} shop.
  From the stock file, read me the {store} figure for {product}.
  Is there sufficient {product} at {store} to serve a customer now?
  {store} have {product} or no have?
  tell quantity {product} in {store}
  how much piece {product} is remain here
  {product} is exist in shop {store}?
  I need know rest of {code} in {store}
  in {store} is finish the {product}?
  give me balance {product} this shop
  how many it stay in {store}
  where is put {product} in shop
  we are having {product} now here yes?
  article {code} how many pcs {store}
  say me if {store} still has from this
  {product} availability {store} give
  there is left some {product} by us?
  check please remainder of {product} at {store}
  in my magazine {store} how many {product} lies
  client want {product}. is here or not
  which amount of {product} disposes {store}
  how many we got from them in this filial
  {store} shop, {product}, what number on shelf
  is possible take {product} today in {store}
  count of {code} here, fast please
find_inventory_by_sku: |
  Kindly state the aggregate holding of {product} across all premises.
  Throughout the estate, how many {product} do we possess?
  Please advise which of our establishments have {product} to hand.
  I should be obliged for a branch-by-branch statement of the {product} held.
  At which location is the greatest quantity of {product} kept?
  Taking every outlet together, what remains of article {code}?
  Confirm whether {product} is to be had anywhere in the company.
  For the consolidated accounts, give the chain-wide count of {product}.
  How is our holding of {product} distributed among the shops?
  Enumerate the sites at which {product} is presently available.
  In sum, what number of {product} does the business hold over all sites?
  To which branch might I direct a customer who seeks {product}?
  Advise the combined balance of {product} and {product} in all stores.
  Does any of our other premises retain {product}?
  Across the network, what is the inventory of line {code}?
  Kindly set out the quantity of it at each location.
  What is the company-wide holding of the said article?
  Which of the branches possess those at present?
  Please total the units of that line held everywhere.
  I require the whereabouts of all our {product}, shop by shop.
  Irrespective of location, how many {product} are on hand?
  State the overall quantity of {product} in the organisation's possession.
  Which establishment is best provided with {product}?
  On a group-wide basis, report the on-hand figure for SKU {code}.
  Would you ascertain where in the chain {product} may still be obtained?
  Be so good as to tabulate holdings of {product} by premises.
  All branches considered, have we any {product} whatever?
  The grand total of {product} in stock, every site included, if you please.
  Name each outlet holding {product}, with its quantity.
  Nationally, what supply of {product} have we?
  For every one of our shops, confirm the balance of {code}.
  May I have the sum of {product} lying in the several branches?
  all shops together how many {product}
  in which filial exist {product}
  {product} total pieces whole company give
  who from our shops has it more
  tell rest of {code} for every shop
  some other shop is having {product}?
  where I can find {product}, which branch
  everywhere how much we keep of this
find_product_by_sku: |
  Kindly state the retail price of {product}.
  At what figure is {product} offered to the public?
  What sum is a customer asked to pay for {product}?
  Please confirm the ticketed amount for article {code}.
  I should be obliged to know what we charge for {product}.
  In respect of {product}, what is the current selling price?
  Advise the amount payable at the till for one {product}.
  For how much does {product} presently retail?
  Be so good as to quote me for a single {product}.
  What ought the shelf label of {product} to read?
  May I have the list price of line {code}?
  State the consideration we ask for {product}.
  At what price is the said article marked?
  Kindly tell me what it retails at.
  For the record, what would a purchaser be charged for those?
  Please state the unit cost of {product}.
  What does the company pay to acquire one {product}?
  For valuation purposes, give the cost price of article {code}.
  At what rate is {product} invoiced to us?
  I require the buying-in price of {product}.
  Advise our outlay per unit on {product}.
  What sum do we remit to the vendor for each {product}?
  On a per-piece basis, what does {product} cost the business?
  Kindly disclose the wholesale price recorded for {product}.
  What is the acquisition cost of that line?
  Please confirm both the cost and the selling price of {product}.
  At what figure do we purchase it?
  Kindly supply the barcode of {product}.
  Which EAN has been assigned to {product}?
  What number is printed beneath the bars on {product}?
  Please furnish the GTIN for article {code}.
  I should like the scanning code borne by {product}.
  For labelling purposes, state the UPC of {product}.
  Under which reference is {product} catalogued?
  Advise the article number of {product}.
  By what stock code is {product} known in our system?
  Would you read me its barcode, please?
  What internal identifier does that item carry?
  How many units of {product} are contained in a supplier's case?
  Kindly state the case quantity for {product}.
  In what multiples is {product} supplied?
  Please confirm the number of pieces to a carton of {product}.
  As packed by the vendor, how many {product} make one outer?
  Advise the pack size applicable to line {code}.
  One trade pack of {product} comprises how many units?
  I should be obliged to learn how many {product} come to the box.
  For {product}, what is the supplier's pack quantity?
  When {product} is delivered, how many are there in each case?
  What count does a full shipping carton of {product} hold?
  State the units per pack in which we buy {product}.
  Is {product} supplied singly or by the dozen?
  How many of them constitute a case?
  Kindly confirm the size of the outer for that article.
  What is the minimum order quantity for {product}?
  Please state the smallest number of {product} that may be ordered.
  In the case of article {code}, what order minimum is recorded?
  Advise the least quantity in which {product} can be procured.
  Below what quantity may {product} not be ordered?
  Kindly confirm the MOQ attaching to {product}.
  Is that line subject to a minimum quantity per order?
  What is the fewest we are permitted to buy of {product}?
  Under which brand is {product} marketed?
  Kindly name the marque of article {code}.
  Whose label does {product} bear?
  Please identify the make of {product}.
  To which brand does it belong?
  In which category is {product} presently filed?
  Advise the department under which line {code} is listed.
  Is {product} still a current line?
  Please confirm whether {product} has been discontinued.
  What status does the catalogue give article {code}?
  Has {product} been withdrawn from the range, or is it active?
  I wish to verify that {product} has not been delisted.
  Kindly advise whether the said item remains active.
  State the lifecycle status of {product}.
  Kindly state the weight of {product}.
  What are the recorded dimensions of {product}?
  Of what material is {product} manufactured?
  Please confirm the capacity of the {product:stainless vacuum flask}.
  At what wattage is the {product:ceramic fan heater} rated?
  Advise the thread count of the {product:Egyptian cotton sheet}.
  How many persons does the {product:ridge tent} accommodate?
  For the {product:cordless hammer drill}, what is the battery voltage?
  I should like to know whether the {product:waxed field jacket} is waterproof.
  What strength is each tablet of {product:ibuprofen caplets}?
  Kindly give the frame size of the {product:step-through city bicycle}.
  To what page count does the {product:pocket road atlas} run?
  State the alcohol content of the {product:reserve tawny port}.
  In what colour is article {code} finished?
  Please furnish the full specification of {product}.
  I should be grateful for the particulars of {product}.
  Be so kind as to produce the catalogue entry for {code}.
  What are its technical characteristics?
  Set out the master data held on {product}.
  Kindly identify article {code}.
  To which product does {code} refer?
  What, pray, is {code}?
  An invoice cites {code}; what goods does that denote?
  Please advise what is designated by the reference {code}.
  Which line bears the barcode {code}?
  I should be obliged if you would put a name to {code}.
  In our catalogue, what does {code} stand for?
  State the description corresponding to SKU {code}.
  The number {code} means nothing to me; kindly say what item it is.
  With what merchandise is code {code} associated?
  Would you decode {code} for me?
  Confirm the identity of the item numbered {code}.
  Under {code}, what article is registered?
  Please give the prices of {product} and {product}.
  For {product}, kindly state pack size and minimum order.
  May I know the net volume of {product}?
  As regards {product}, what is the recommended retail figure?
  how much money is {product}
  {product} what price for client
  we pay how much for one {product}
  give bar code from {product}
  {code} is what thing
  what product hides under {code}
  in one carton how many {product} is coming
  supplier box of {product} has how many piece
  {product} minimum for order is how much
  which firm brand is {product}
  {product} is active or stopped
  how many kilo weights {product}
  from what material is made it
  tell purchase price {code}
  I scan {code}, say me name
  need all characteristics of {product}
  how much costs this one
  what number of article has {product}
  {product} one pack how many inside
  smallest order possible for this is what
  size of {product} tell me
  code {code} belongs to which goods
  {product} is cancelled from catalog?
  selling price {product} give please
  explain {code}, I not know it
  what mark is this product
find_product_details_by_description: |
  Kindly identify the least expensive {product:kettle} that we offer.
  Which is the dearest {product:fountain pen} in the range?
  Of our {product:walking boots}, which carries the lowest price?
  Please advise the most economical {product:dog bed} available to customers.
  Among the {product:road bikes}, which commands the highest figure?
  I should be obliged if you would name the most modestly priced {product:umbrella}.
  What is the costliest {product:single malt} we list?
  State which {product:cordless drill} may be had for the smallest outlay.
  In the way of {product:headphones}, what is our most affordable offering?
  Be so good as to show the priciest {product:wristwatch} we carry.
  Which {product:sleeping bag} would put a customer to the least expense?
  For a thrifty client, find the cheapest {product:frying pan}.
  Kindly point me to the most expensive {product:office chair}.
  Of all the {product:sun creams} we sell, which costs least?
  Advise the lowest-priced {product:lawn mower} on our list.
  Name the {product:pushchair} with the highest ticket price.
  What is the entry-price {product:acoustic guitar}?
  May I see the least costly {product:olive oil}?
  Which {product} is the most inexpensive that we offer?
  Please locate our dearest kind of {product}.
  Do we purvey anything in the nature of a {product:garden parasol}?
  Kindly advise whether our range extends to {product:hearing aid batteries}.
  Please enumerate the {product:board games} that we offer.
  I should like to peruse our selection of {product:table linen}.
  What {product:rucksacks} have we at a price not exceeding {price}?
  Within a ceiling of {price}, propose a suitable {product:desk lamp}.
  Set out the articles we carry from {group}.
  Does the firm deal in {product:aquarium heaters} at all?
  Under the {group} name, what {product} do we offer?
  Furnish a list of {product} costing less than {price}.
  A gentleman requires something to relieve a persistent dry cough; what do we offer?
  Kindly recommend an article suited to removing limescale from a shower screen.
  For a retirement presentation, what might you propose at about {price}?
  I seek a garment that will keep a cyclist dry in heavy rain.
  Please suggest provisions appropriate for a guest who cannot take gluten.
  Which of our lines would serve an elderly cat with a delicate stomach?
  Advise on a suitable implement for pruning mature apple trees.
  On behalf of a customer, I am looking for a means of hanging a mirror on plasterboard.
  Have we any merchandise intended to deter moths from woollens?
  Be good enough to propose reading matter for a child of seven who likes dinosaurs.
  A lady wishes for footwear in which she may stand all day.
  What would you put forward for lighting a shed without mains electricity?
  I should value a recommendation for a fragrance-free preparation for sensitive skin.
  For use at altitude in winter, which shelter would you commend?
  Kindly find apparatus with which to grind coffee by hand.
  We are asked for a device that measures blood pressure at home.
  Please search the catalogue for anything that seals a draughty window.
  Is there an article in our range fit for carrying a laptop on a motorcycle?
  In view of the frost, a client needs protection for tender plants.
  Suggest, if you would, a wine to accompany roast lamb, below {price}.
  What do we list that would amuse an infant on a long journey?
  I am in want of a {product:waterproof notebook} for site inspections.
  Present the options in {product:reading glasses}, if you please.
  Which products would answer the needs of a novice watercolourist?
  Might we have something with which to secure a bicycle overnight?
  Kindly shortlist {product:vacuum cleaners} appropriate to a household with dogs.
  For a person of limited grip, what kitchen aids can we propose?
  Please advise what varieties of {product:loose leaf tea} are sold by us.
  The customer desires a lightweight {product:suitcase} acceptable as cabin baggage.
  Acquaint me with our offering in {product:printer paper}.
  Would you seek out a remedy for squeaking hinges among our goods?
  I should be glad of proposals for formal attire suited to a summer wedding.
  What is there by way of {product:bird feeders} under {price}?
  Direct me to goods suitable for cleaning a suede coat.
  Is any sort of {product:metronome} included in the assortment?
  With a limit of {price}, what may be offered to a keen angler?
  Identify lines that are both vegan and suitable for packed lunches.
  An enquiry has been received for a quiet fan for a nursery.
  Kindly recommend a {product:torch} robust enough for a night watchman.
  Which articles in {group} might suit a beginner?
  Please find me a durable covering for a workshop floor.
  I should like to be shown whatever we sell for polishing silver.
  most cheap {product:toaster} which is
  give me the more expensive {product:helmet} you have
  which {product:shampoo} has smallest price
  {product:tent} with biggest price show
  need something for kill ants in kitchen
  you sell {product:phone charger}?
  client search gift for old man, maximum {price}
  I want thing for make hole in concrete
  show all kind of {product:rice}
  what you have against pain of tooth
  look for warm shoe for snow, not expensive
  cheapest one {product:mattress} tell
  exist some food for small rabbit?
  want {product} until {price}
  baby not sleep, what product is good
  what sorts {product:glue} we are selling
  need bag strong for heavy books
  find me {product:jeans} lowest money
product_comparison: |
  Kindly set {product} against {product}.
  In what respects does {product} differ from {product}?
  Please draw up a comparative statement of {product} and {product}.
  As between {product} and {product}, which is to be preferred?
  I should be obliged for the relative merits of {product} and {product}.
  Advise which is the dearer, {product} or {product}.
  What distinguishes article {code} from article {code}?
  Be so good as to contrast {product} with {product}.
  Of {product}, {product} and {product}, which represents the best value?
  Would you weigh {product} against {product} for me?
  Place the specifications of {product} and {product} side by side.
  Is {product} in any way superior to {product}?
  How does {product} measure up to {product}?
  State the advantages and drawbacks of {product} relative to {product}.
  In point of weight, which is the lesser: {product} or {product}?
  By how much does the price of {product} exceed that of {product}?
  Please confirm whether {product} and {product} are materially the same.
  For a discerning customer, would {product} or {product} be the sounder purchase?
  Juxtapose lines {code} and {code}, if you would.
  I seek an appraisal of {product} vis-a-vis {product}.
  What does {product} afford that {product} does not?
  Kindly tabulate the points of divergence between {product} and {product}.
  Is the premium for {product} over {product} justified?
  On grounds of cost alone, should one favour {product} or {product}?
  Evaluate {product} alongside {product} and {product}.
  Wherein lies the distinction between {product} and {product}?
  A client is undecided between {product} and {product}; kindly assist.
  With regard to durability, how do {product} and {product} stand to one another?
  May I have a like-for-like assessment of {code} and {code}?
  Which has the greater capacity, the {product:enamel stockpot} or the {product:cast iron casserole}?
  For winter use, is the {product:down parka} warmer than the {product:quilted gilet}?
  Advise whether the {product:orbital sander} or the {product:belt sander} is the more powerful.
  Of the {product:salmon kibble} and the {product:lamb kibble}, which is the more economical?
  Kindly contrast the two articles just mentioned.
  In what particulars do they differ?
  Of the former and the latter, which would you commend?
  Please set it beside {product} and note the differences.
  How does that line fare against {product}?
  Which of those is the less costly?
  I should like the three of them reviewed against each other.
  Is there anything to choose between them?
  Relative to {product}, is {product} the better article?
  Prepare a feature-by-feature analysis of {product} versus {product}.
  What have {product} and {product} in common, and where do they part?
  Be pleased to adjudicate between {product} and {product}.
  In terms of specification, does {product} surpass {product}?
  Explain why one might select {product} rather than {product}.
  Please confirm that {product} is cheaper than {product}.
  {product} or {product}, who is more good
  what is different {product} and {product}
  make comparation {code} with {code}
  {product} is more cheap than {product}?
  which more heavy, {product} or {product}
  this two is same or not same
  tell plus and minus of {product} against {product}
  better take {product} or better {product}
  why {product} cost more from {product}
  put {product} near {product} and show difference
  from these which is more quality
  between {product}, {product}, {product} what wins
draft_reorder: |
  Kindly assess whether {product} requires replenishment and, if so, raise the draft.
  Should the holding of {product} at {store} prove inadequate, prepare a requisition.
  Please determine if {product} is due for reordering and draft accordingly.
  Examine the position of {product} and, where warranted, put an order in hand.
  If {product} has fallen beneath its reorder point, be so good as to draw up an order.
  At {store}, review {product} and procure more should that be necessary.
  I should be obliged if you would check {product} and replenish it as required.
  Ascertain whether we are short of {product}; in that event, prepare the paperwork.
  In the event that article {code} is running low, kindly initiate a purchase.
  Provided the figures justify it, raise a draft order for {product}.
  Evaluate the need for further {product} at {store} and act upon it.
  Advise whether a fresh consignment of {product} is called for, and if it is, draft one.
  Consider the sufficiency of {product} and make good any shortfall.
  Unless {store} is amply provided with {product}, please requisition more.
  Verify the level of {product} against its minimum and order if it is below.
  To the extent that replenishment of {product} is needed, kindly arrange it.
  Would you look into {product} and, should it be wanting, prepare an order for my approval?
  Subject to there being a genuine need, draft a purchase of line {code}.
  Please establish whether {product} merits a further order and proceed if so.
  Where the balance of {product} is insufficient, a draft should be raised.
  Having checked the stock of {product} at {store}, order whatever is lacking.
  Satisfy yourself that {product} is needed, then prepare the requisition.
  Kindly review {product} and {product}, and draft for whichever is deficient.
  If in your judgement {product} ought to be bought again, set that in motion.
  Test whether {code} has reached its trigger level and, if it has, write up the order.
  For {store}, decide whether {product} needs topping up and draft the appropriate quantity.
  Be good enough to appraise our cover of {product} and to order should it be thin.
  Insofar as {product} is below the desired level, bring it back up.
  Confirm whether replenishment of {product} is indicated; if affirmative, generate the draft.
  Only if it is necessary, prepare an order for {product} at {store}.
  Inspect the holding of {product} and, failing an adequate supply, send for more.
  Please run the replenishment check on {product} and raise whatever order results.
  Assess whether it needs replenishing and, if so, prepare the draft.
  Should that article be low, kindly requisition a suitable quantity.
  If more of those are required at {store}, please see to it.
  Review the said line and order it where appropriate.
  Determine whether the same is due, and draw up the order in that case.
  Is a purchase of {product} warranted? If so, kindly prepare it.
  Does {store} stand in need of {product}? Draft an order if it does.
  On condition that we are under the threshold, reorder {product}.
  I would ask you to gauge the requirement for {product} and submit a draft if one arises.
  Should demand for {product} outstrip what we hold, arrange a resupply.
  Look over article {code} at {store} and, as circumstances dictate, raise a purchase order.
  If and when you find {product} to be short, draft the necessary.
  After due examination of {product}, place a provisional order if appropriate.
  Kindly see whether {product} is nearly exhausted and in that case obtain more.
  Assuming {product} is indeed depleted at {store}, prepare its replenishment.
  Calculate whether we must buy {product}, and have a draft ready if we must.
  Please audit the level of {product} and remedy any deficiency by an order.
  Depending on what remains of {product}, draw up a requisition.
  check {product} and if is little, make order
  if {product} not enough in {store} then buy
  look if need {product}, if yes do draft
  {product} is low? then order it
  see stock {code}, when under minimum make purchase
  if must, order this for {store}
  control {product} and order in case of need
  need or no need {product}? if need, prepare
  in case {product} finishing, ask more from supplier
  verify it and make the order if necessary is
  Kindly raise a draft order for {quantity} {product}.
  Please procure {quantity} units of {product} for {store}.
  I should be obliged if you would requisition {quantity} cases of {product}.
  Arrange for the replenishment of {product} at {store}.
  For the {store} premises, prepare a purchase order covering {product}.
  Be so good as to obtain a further consignment of {product}.
  Let {quantity} of article {code} be placed on order.
  We shall require {quantity} more {product}; kindly draw up the document.
  Put in hand an order with {supplier} for {quantity} {product}.
  Please see that our supply of {product} is renewed.
  I hereby request the purchase of {quantity} packs of {product}.
  Indent for {product} in the usual quantity.
  Cause a draft to be prepared for {product} and {product}.
  With a view to the weekend, lay in {quantity} {product}.
  Restore the holding of {product} to its proper level.
  From {supplier}, kindly bespeak {quantity} cartons of {product}.
  Submit for my approval an order of {product} for {store}.
  Would you initiate procurement of line {code}?
  Draw up a requisition comprising {quantity} {product} and {quantity} {product}.
  It is my wish that {product} be reordered forthwith.
  At your earliest convenience, secure additional {product}.
  Please call off {quantity} {product} from the vendor.
  Have {store} resupplied with {product}.
  Kindly commence a repeat purchase of {product}.
  A further {quantity} of {code} are to be bought in.
  Prepare, but do not dispatch, a draft for {quantity} {product}.
  Enter {quantity} {product} upon a new purchase order.
  May I ask you to send for more {product}?
  On behalf of {store}, I request a replenishment of {product}.
  Make provision for {quantity} additional units of {product}.
  Kindly requisition {quantity} of the same.
  Please replenish that article.
  Obtain a further supply of those for {store}.
  Be so kind as to raise the order for it.
  Let us have {quantity} more of the aforementioned.
  Proceed to draft a purchase of that line.
  Amend the quantity on the draft to {quantity}.
  Kindly revise the order for {product} to {quantity} units.
  On reflection, make that {quantity} cases.
  Please increase the drafted quantity of {product} to {quantity}.
  Ought we to replenish {product} at {store}?
  Would it be prudent to purchase more {product}?
  Advise whether a further order of {product} is necessary.
  In your estimation, has the time come to reorder {product}?
  Is there a case for buying in more of article {code}?
  What quantity of {product} should we now procure?
  Do we stand in need of another consignment of it?
  Please confirm whether {store} ought to order {product}.
  Generate the replenishment paperwork for {product}, if you please.
  I authorise you to draft for {quantity} boxes of {product}.
  Ahead of the holiday, augment our supply of {product} by {quantity}.
  Kindly attend to the restocking of {product}, {product} and {product}.
  Acquire {quantity} {product} for this branch.
  An order for {product} is wanted; please prepare it.
  make order {quantity} piece {product}
  buy more {product} for {store}
  I want you command {quantity} {product} from supplier
  {product} need again, do paper
  take {quantity} box of {code} from {supplier}
  fill again {product} in {store}
  do purchase for this, {quantity} pcs
  we must to order {product} or no?
  write draft {product} now
  not this number, put {quantity} in order
  ask supplier send {quantity} {product}
  please to reorder them
  {quantity} carton {product} order fast
  prepare new ordering of {code}
  is time for buy {product} again?
  create request of purchase for {product}
check_reorder: |
  Kindly state the reorder point of {product} at {store}.
  At what level is replenishment of {product} triggered?
  Without raising any draft, advise whether {product} is due for replenishment.
  For information only, does {product} require reordering? Take no action.
  Please confirm the minimum and maximum levels set for article {code}.
  I seek an opinion, not an order: is {product} below its threshold?
  To what ceiling is {product} ordinarily replenished?
  Assess the need for {product} at {store}, but refrain from drafting.
  What is the order-up-to level for that line?
  On no account place an order; merely say whether {product} needs one.
  Advise the stock position of {product} relative to its reorder level.
  Be so good as to justify the figure of {quantity}.
  By what reasoning did you arrive at {quantity} units of {product}?
  Kindly set out the calculation behind the proposed quantity.
  On what grounds is so large a quantity of {product} recommended?
  For audit purposes, show how the suggestion for {product} was derived.
  Purely as an enquiry, and with nothing to be drafted, ought {product} to be replenished?
  Below what holding does {store} reorder {product}?
  Please review whether it is due, leaving the ordering to me.
  I should like the replenishment threshold for {code}.
  No requisition is to be raised; simply report whether {product} is short of its minimum.
  What safety stock is allowed for {product}?
  Evaluate {product} for reorder, stopping short of any paperwork.
  How far above its trigger point does {product} stand?
  I am not authorising a purchase, only asking if {store} needs {product}.
  Account for the recommendation of {quantity}, if you would.
  State the min and max for {product} at these premises.
  Would {product} qualify for replenishment? Kindly do not act on the answer.
  only look if {product} need order, not make it
  what is point of reorder for {product}
  why you say {quantity}, explain
  no draft please, just tell if {code} is under minimum
  at which number we order again {product}
  from where comes this {quantity} pieces
  check need of {product} but no buy nothing
draft_due_reorders: |
  Kindly raise drafts for every line that is due for replenishment.
  Please requisition all articles now below their reorder points.
  At {store}, prepare orders for whatever has run low.
  I should be obliged if you would replenish everything that requires it.
  Draw up the purchase orders for all deficient lines from {supplier}.
  Within a limit of {price}, draft whatever is most needed.
  Put in hand the entire replenishment for {store}.
  Review the whole range and raise a draft wherever one is warranted.
  Let all outstanding requirements be placed on draft order.
  Be so good as to convert that list into draft orders.
  In respect of {supplier}, order everything that has fallen due.
  Make good every shortfall on these premises by purchase.
  Proceed to draft the whole of the foregoing.
  For each article under its minimum, kindly prepare a requisition.
  Please carry out this week's replenishment run and draft the orders.
  Spending no more than {price}, procure the lines that are short at {store}.
  Cause orders to be drawn up for all depleted merchandise.
  Whatever stands in need of reordering, kindly draft it.
  Across all branches, raise the replenishment drafts now due.
  I request that every low line be restocked.
  Attend to the ordering of all that is wanting from {supplier}.
  Should any articles be below threshold, draft orders for the lot.
  Generate requisitions for the full schedule of due items.
  Have all exhausted and nearly exhausted lines reordered.
  order all what is low
  make drafts for everything finishing in {store}
  all missing goods from {supplier} buy now
  do order for every product under minimum
  I have {price}, order all necessary things
  take whole list and make draft
sales_history: |
  Kindly state how many {product} were disposed of to customers in {period}.
  During {period}, what quantity of {product} passed through the tills?
  Please report the turnover attributable to {product} for {period}.
  I should be obliged for the takings of {store} in {period}.
  What volume of {product} did {store} retail over {period}?
  Advise the aggregate receipts of the company for {period}.
  In respect of article {code}, how many units were purchased by customers in {period}?
  What sum did {group} bring in during {period}?
  Be so good as to give the offtake of {product} in {period}.
  For {period}, state the proceeds from {product} at {store}.
  How did {product} fare commercially in {period}?
  Please confirm the number of {product} sold at {store} in {period}.
  To what did sales of {group} amount in {period}?
  I require the trading record of {product}.
  Over {period}, how much custom did {product} attract?
  Furnish the gross sales figure for {store} covering {period}.
  What income was derived from line {code} in {period}?
  May I know how many {product} left our shelves in {period}?
  At the {store} premises, what was taken in {period}?
  Kindly quantify the realised demand for {product} in {period}.
  Were any {product} sold at all in {period}?
  For the audit file, give units and value sold of {product} in {period}.
  State the total revenue of the chain for {period}.
  How many pieces of {group} merchandise found buyers in {period}?
  Please recount the past sales of {product} at {store}.
  What was the throughput of {product} during {period}?
  In monetary terms, what did {product} yield at the till in {period}?
  Advise the quantities of {product} and {product} sold in {period}.
  I wish to be told what the public spent with us on {product} in {period}.
  Across all premises, how many {product} were rung up in {period}?
  With reference to {period}, what business was done in {group}?
  Kindly retrieve the historical sales of SKU {code}.
  How many of the said article were sold in {period}?
  What did that line realise in {period}?
  Please state its sales at {store} for {period}.
  Of those, how many did customers take in {period}?
  I should like the turnover on the same for {period}.
  How has it performed at the till of late?
  Advise what they earned us in takings during {period}.
  What quantity of that item has been retailed hitherto?
  Give an account of {product} sales for {period}.
  In {period}, to what extent did {product} sell at {store}?
  Would you look up the value of goods sold in {period}?
  The directors ask how much {store} turned over in {period}.
  Please certify the units of {code} sold during {period}.
  What were our receipts from the {group} range at {store} in {period}?
  Let me have the sell-out figure for {product}, {period}.
  How many {product} did we part with over the counter in {period}?
  Kindly confirm the sum invoiced to customers for {product} in {period}.
  Looking back over {period}, what number of {product} was bought from us?
  Report the sales achieved by {product} in this branch.
  On the evidence of the tills, how many {product} went in {period}?
  I should be glad to learn the total units sold by {store} in {period}.
  What trade did we do in {product} during {period}?
  As to {product}, what do the sales ledgers show for {period}?
  State the cumulative sales of {product} for {period}.
  How much money was received for {product} at {store} in {period}?
  Please disclose the uptake of {product} among shoppers in {period}.
  For {group} as a whole, what was the sales value in {period}?
  Did {store} succeed in selling any {product} in {period}?
  Be kind enough to total the sales of {product} over {period}.
  What amount did the business take in {period}?
  Inform me of the number of {product} vended in {period}.
  how many {product} we selled in {period}
  {product} sale {period} give number
  how much money made {store} in {period}
  in {period} clients buyed how many {product}
  tell turnover of {group} {period}
  it was sold how much in {period}
  {code} how many pieces gone {period}
  what was selling of {product} in {store}
  total cash from sales {period} how much
  {product} was selling good in {period}?
  say me realization of {product} for {period}
  people take how many of this {period}
  need old sales {product}
  {store} sold how many {product} {period}
  how much we earn from selling {product} {period}
  quantity sold {group} in {period} please
rank_products: |
  Kindly list the {count} articles most in demand during {period}.
  Which lines enjoyed the greatest volume of sales at {store}?
  By units disposed of, what leads the {group} range?
  Please name our foremost sellers for {period}.
  I should be obliged for the {count} most frequently purchased items.
  At {store}, which merchandise found most favour in {period}?
  Arrange the products in descending order of quantity sold.
  What single article outsold all others in {period}?
  Advise the most popular lines within {group}.
  Enumerate the {count} swiftest-moving goods across the estate.
  which goods go most in {period}
  give {count} most sold article {store}
  what people buy more from {group}
rank_products order=least: |
  Kindly identify the {count} lines least in demand in {period}.
  Which articles have sold most sluggishly at {store}?
  By volume, what are the poorest performers in {group}?
  Please list the goods that attracted fewest purchasers in {period}.
  I should like the {count} items at the foot of the unit sales table.
  During {period}, which merchandise moved least?
  Name our least popular lines, if you would.
  Advise which products lag furthest in quantity sold.
  which product sell most bad {period}
  show {count} weak sellers in {store}
rank_products measure=revenue: |
  Which articles contributed most to turnover in {period}?
  Kindly rank the leading {count} lines by sales value.
  At {store}, which products yield the greatest receipts?
  In monetary terms, what heads the {group} range?
  Please list the goods from which we derive the most income.
  I should be obliged for the {count} highest-grossing items of {period}.
  By takings rather than units, which lines come first?
  State the article with the largest proceeds in {period}.
  which product bring most money {period}
  top {count} goods by turnover give
rank_products measure=revenue order=least: |
  Which lines contributed least to our takings in {period}?
  Kindly list the {count} articles with the smallest sales value.
  At {store}, which products yield the most meagre receipts?
  By turnover, name the weakest items in {group}.
  Advise the lowest-grossing goods of {period}.
  which article bring smallest money
  {count} products with most low turnover {period}
forecast_demand: |
  Kindly project the demand for {product} over {horizon}.
  What quantity of {product} may we expect to sell in {horizon}?
  For {horizon}, please estimate the offtake of {product} at {store}.
  I should be obliged for your prognosis of {product} sales.
  Advise the anticipated volume of article {code} during {horizon}.
  In your estimation, how many {product} will customers require in {horizon}?
  What is the outlook for {product} at {store}?
  Be so good as to predict the uptake of {product} for {horizon}.
  Looking to {horizon}, what call will there be for {product}?
  Please furnish a forward estimate for {product} and {product}.
  How is {product} likely to trade over {horizon}?
  State the prospective sales of line {code}.
  On present trends, what number of {product} shall we dispose of in {horizon}?
  For budgeting purposes, give the expected unit sales of {product} in {horizon}.
  What level of custom do you foresee for {product}?
  Kindly extrapolate the sales of {product} into {horizon}.
  At the {store} premises, what demand for {product} is envisaged in {horizon}?
  May I have a projection for {product} across all branches?
  How many {product} are apt to be purchased from us in {horizon}?
  I wish to know what {horizon} holds for {product}.
  Please confirm the sales expectation for {product}, {horizon}.
  What volume of {product} should we reckon on selling in {horizon}?
  Prepare an estimate of future consumption of {product} at {store}.
  In all probability, how much {product} will go in {horizon}?
  Advise whether demand for {product} is expected to strengthen in {horizon}.
  With respect to {product}, what does the model anticipate?
  Would you venture a figure for {product} sales over {horizon}?
  Give the probable range of demand for {code} in {horizon}.
  The board requests forward sales figures for {product}.
  Over the course of {horizon}, how briskly will {product} sell?
  Kindly model the coming demand for {product}.
  What sales of {product} are in prospect at {store}?
  Set out week by week the predicted sales of {product} for {horizon}.
  How many units of {product} is {store} destined to sell in {horizon}?
  I should value your best guess at {product} demand in {horizon}.
  Please compute the likely appetite for {product} during {horizon}.
  Kindly project its sales for {horizon}.
  What demand is anticipated for the said article?
  How many of those are we likely to sell in {horizon}?
  For that line, what is the outlook at {store}?
  Advise the expected offtake of the same over {horizon}.
  What may be foreseen for them in {horizon}?
  Please estimate how it will sell hereafter.
  As for {horizon}, what do you predict for that item?
  Supply a demand forecast for {product}, if you please.
  To what figure will sales of {product} come in {horizon}?
  I am to report the projected turnover in units of {product} for {horizon}.
  What are the sales prospects of {product} in {horizon}?
  how many {product} will sell {horizon}
  make prognosis {product} for {horizon}
  in future how goes {product}
  {product} demand {horizon} what you think
  clients will buy how much {code} in {horizon}
  give prevision of sale {product} {store}
  this one will go how many {horizon}
  what we wait for {product} sales in {horizon}
  predict me {product}
  {horizon} {store} how many {product} is expected
  tell future selling of them
  calculate next demand for {product}
days_of_cover: |
  For how long will the present holding of {product} suffice?
  Kindly state when {product} will be exhausted at {store}.
  At the prevailing rate of sale, how many days will {product} endure?
  Please advise the date on which we shall be without {product}.
  How many weeks' supply of article {code} does our holding represent?
  I should be obliged to know how far our {product} will stretch.
  Absent any further consignment, when does {product} give out?
  Will the {product} at {store} see us through {horizon}?
  Express the stock of {product} in days of trading.
  By what date is depletion of {product} anticipated?
  What period of cover have we on {product}?
  Advise how long {store} can continue selling {product} before none remains.
  How long may the said article be expected to last?
  When will our supply of those be spent?
  Kindly estimate the time remaining until it is sold out.
  In the case of {product}, how many days are in hand?
  Is our provision of {product} adequate to last {horizon}?
  State the remaining duration of supply for {product} and {product}.
  How soon shall the shelves be emptied of {product}?
  Please confirm the run-out date of line {code}.
  {product} is enough for how many days
  when finish {product} in {store}
  until when we have this
  how long time stay {product} before zero
  for how much weeks reach {code}
supplier_record: |
  Kindly state the punctuality record of {supplier}.
  How dependable has {supplier} proved as a source?
  What proportion of consignments from {supplier} arrived by the appointed date?
  Please advise the customary interval between order and delivery for {supplier}.
  In which country is {supplier} domiciled?
  I should be obliged for an appraisal of {supplier}'s delivery performance.
  From whom do we procure {product}?
  Identify the firm that furnishes us with {product}.
  What degree of risk attaches to {supplier}?
  As regards timeliness, how does {supplier} compare with {supplier}?
  May reliance safely be placed upon {supplier}?
  Advise the lead time of the vendor of {product}.
  How frequently has {supplier} been tardy?
  Be so good as to produce the scorecard for {supplier}.
  Does {supplier} habitually deliver the full quantity ordered?
  On average, by how many days does {supplier} overrun?
  Which house is our source for article {code}?
  Is the purveyor of {product} to be trusted?
  For the vendor review, summarise the conduct of {supplier}'s deliveries.
  Please confirm the on-time percentage achieved by {supplier}.
  How long must one ordinarily wait for goods from {supplier}?
  Of {supplier} and {supplier}, which is the sounder counterparty?
  What rating have we accorded {supplier}?
  Kindly report on the standing of whoever supplies {product}.
  Has {supplier} honoured its promised delivery dates?
  From what territory does {supplier} operate?
  State the fulfilment rate of {supplier}.
  I wish to know with whom we place our orders for {product}.
  In the matter of reliability, what is known of {supplier}?
  Would you characterise {supplier} as a high-risk vendor?
  Give the track record of {supplier}, if you please.
  How many days elapse before {product} reaches us once ordered?
  Has the timekeeping of {supplier} been satisfactory?
  Please profile {supplier} for the purchasing committee.
  To what extent do shipments from {supplier} arrive behind schedule?
  By which concern is {product} provided to us?
  Assess the service rendered by {supplier}.
  With respect to {product}, how punctual is the source?
  What is the usual turnaround of {supplier}?
  I should like the delivery statistics of {supplier} and {supplier}.
  Ought we to be uneasy about the reliability of {supplier}?
  Advise how many of {supplier}'s consignments were late.
  Where is the maker that supplies {product} based?
  Judged on past deliveries, how creditable is {supplier}?
  Kindly name the vendor of record for {code}.
  Is {supplier} prompt?
  Furnish the performance particulars we hold on {supplier}.
  Who, pray, is responsible for supplying it?
  {supplier} is serious company or always late
  from who we buy {product}
  how many days need {supplier} for bring goods
  {supplier} from which country is
  can trust {supplier}?
  percent on time {supplier} tell
  who is furnisher of {code}
  {supplier} or {supplier} who deliver more correct
  risk of {supplier} is big?
  provider of {product} is good?
  {supplier} make delay often?
  give note of performance {supplier}
  How punctual is that firm?
  Kindly state the vendor's on-time record.
  Are they to be relied upon?
  In which country is that firm established?
  What lead time do they ordinarily require?
  Please advise the risk rating of the vendor.
  Has that company a history of tardiness?
  How often do their consignments arrive when promised?
  I should be obliged for the delivery record of the said supplier.
  Do they deliver in full, as a rule?
  As to that firm, how many days does a delivery take?
  Is the vendor in question dependable?
  What proportion of their shipments has been late?
  Be so good as to appraise that concern's performance.
  From where do they trade?
  May we have confidence in that house?
  By how many days is the vendor typically overdue?
  Kindly summarise how they have served us.
  Would you deem that firm a risk?
  On past form, will they keep to their dates?
  State the aforementioned vendor's fill rate.
  How does that firm stand beside {supplier} for punctuality?
  What is their record, if I may ask?
  Please confirm how swiftly the vendor delivers.
  they come in time normally?
  that firm is reliable or no
  how long they need for deliver
  the vendor is from where
  this company late many times?
  their score how much is
search_supplier_documents: |
  Within what period must we remit payment to {supplier}?
  Kindly state when invoices from {supplier} fall due.
  How many days' credit does {supplier} extend to us?
  By what deadline is an account with {supplier} to be settled?
  Please confirm whether {supplier} allows a discount for prompt remittance.
  Under the agreement with {supplier}, what interest accrues on overdue sums?
  How long have we in which to discharge a bill from {supplier}?
  Advise the settlement terms agreed with that firm.
  When are we obliged to pay them?
  In what currency does the contract require us to pay {supplier}?
  Within how many days must a claim for damaged goods be lodged with {supplier}?
  Kindly advise the time limit for notifying {supplier} of a shortage.
  If a consignment from {supplier} arrives broken, how soon must we object?
  What is the latest date for disputing an invoice of {supplier}?
  After delivery, how long does the vendor allow for reporting defects?
  Please state the procedure that {supplier} prescribes for claims.
  At what point does our right to claim against {supplier} lapse?
  How long have we to send unsold goods back to {supplier}?
  I should be obliged to learn the window for returns to {supplier}.
  Does {supplier} levy a restocking charge on merchandise sent back?
  On what conditions will that firm take back surplus articles?
  Who bears the carriage on goods returned to {supplier}?
  By when must faulty {product} be returned to the vendor under the contract?
  Has {supplier} given notice of an increase in its prices?
  By what percentage does {supplier} propose to raise its tariff?
  Kindly state the date from which the revised prices of {supplier} take effect.
  What uplift has {supplier} announced, and on which lines?
  How much notice must {supplier} give before altering its charges?
  Please advise whether any surcharge has been intimated by {supplier}.
  To what does {supplier} attribute its price revision?
  Are their prices to go up, and by what amount?
  For how long are prices fixed under our agreement with {supplier}?
  I heard {supplier} will put its prices up, by how much?
  It is rumoured that {supplier} intends to charge more; is that so?
  I am given to understand that {supplier} will be dearer next year. By what margin?
  Word has reached me that {supplier} is to shut for a fortnight; when?
  I gather {supplier} is moving its warehouse. What have they told us?
  A colleague says {supplier} failed an inspection; on what points?
  I hear that {supplier} is in financial difficulty. Is anything on file?
  There is talk of a recall by {supplier}; which batches?
  I heard they will raise the minimum order value, to what?
  It has been suggested that {supplier} will shorten our credit; by how many days?
  Apparently {supplier} is adding a fuel levy, of what size?
  I understand a strike is expected at {supplier}; for how long?
  Someone mentioned that the vendor will cease making {product}. Has notice been given?
  I am told {supplier} plans an increase in the spring; kindly confirm the figure.
  For what reason were the consignments of {supplier} delayed?
  What explanation did {supplier} tender for its lateness in {period}?
  Kindly state the cause of the disruption at {supplier}.
  To what was the hold-up in {supplier}'s shipments ascribed?
  Why did that firm fall behind with deliveries?
  What occasioned the interruption of supply from {supplier}?
  Has {supplier} accounted in writing for the missed dates?
  Please advise what lay behind the backlog at {supplier}.
  What excuse did they offer for the delay?
  On which dates will the premises of {supplier} be closed?
  Does {supplier} suspend dispatch over the holidays?
  Kindly confirm the annual shutdown of {supplier}.
  When does {supplier} resume trading after its closure?
  What is the final day for orders before {supplier} closes for stocktaking?
  Has the vendor notified us of any cessation of production?
  For how long will their works stand idle?
  What were the findings of the audit of {supplier}?
  Kindly summarise the non-conformities recorded at {supplier}.
  Did the inspectors express any reservation concerning {supplier}?
  Which corrective actions were required of {supplier}?
  When was the factory of {supplier} last inspected, and with what outcome?
  Please state what the auditors observed regarding labour conditions at {supplier}.
  Were any deficiencies noted on the visit to that firm?
  Has {supplier} remedied the matters raised at audit?
  What certifications does {supplier} hold?
  On what date does the accreditation of {supplier} expire?
  What penalty is stipulated should {supplier} deliver late?
  Are we entitled to compensation from {supplier} for short consignments?
  Advise the duration of the guarantee given by {supplier}.
  Above what order value does {supplier} deliver carriage paid?
  What minimum spend does the agreement with {supplier} impose?
  How much notice is required to terminate with {supplier}?
  When does our contract with {supplier} come up for renewal?
  Is a volume rebate provided for in the terms of {supplier}?
  At what moment does title to the goods pass from {supplier}?
  Kindly cite the force majeure provision agreed with {supplier}.
  May an order with {supplier} be cancelled without charge, according to their terms?
  What does the latest circular from {supplier} announce?
  Has any safety notice been issued by the supplier of {product}?
  What do the papers on file disclose of the solvency of {supplier}?
  Does the agreement grant us exclusivity with {supplier}?
  In their correspondence, do they mention a change of ownership?
  Which of our vendors have announced price increases?
  Has any supplier given notice of a closure?
  Please confirm who insures goods in transit from {supplier}.
  Under the vendor's conditions, is a deposit payable in advance?
  What remaining shelf life does {supplier} undertake to provide?
  Be so good as to find the clause on disputes in the {supplier} contract.
  Following receipt of an invoice from {supplier}, how many days may elapse before we are in default?
  What is the cut-off for raising a warranty claim with them?
  until when we must pay {supplier}
  how many days for pay invoice of {supplier}
  goods come broken from {supplier}, how long time for complain
  can give back goods to {supplier} until when
  {supplier} make price more high? how much percent
  I hear {supplier} will be more expensive, how much
  why {supplier} was late that time, what reason
  {supplier} is closed which days
  what audit found in {supplier}
  people say {supplier} close factory, true?
  if {supplier} late, they pay fine?
  what is write in contract {supplier} about guarantee
  they give discount if we pay quick?
  {supplier} have certificate ISO or not
  from which date new prices of {supplier}
  what problem had {supplier} with the shipping, why
  deadline for reclamation to that firm
  somebody told {supplier} stop for summer, when exactly
  inspection of {supplier} was bad? what they see
  free transport from {supplier} from what sum
  how we can finish contract with {supplier}
  is some recall letter from {supplier}
  last day for send money to the vendor is when
  friend say they increase price soon, from when
search_guides: |
  Kindly explain the correct method of seasoning a cast iron pan.
  By what procedure is a punctured inner tube repaired?
  Please advise how a waxed jacket ought to be reproofed.
  I should be obliged for instructions on bleeding a radiator.
  In what manner should a new aquarium be prepared for fish?
  What steps are to be followed in descaling an espresso machine?
  For the laying of floor tiles, what tools and materials are required?
  Be so good as to describe the proper storage of a down sleeping bag.
  How ought one to measure a child for shoes?
  Advise on the safe disposal of expired medicines.
  What is the approved way of sharpening secateurs?
  Prior to painting bare plaster, what preparation is necessary?
  Kindly outline how a guitar is restrung.
  How may a wine stain be lifted from linen?
  At what intervals should a bicycle chain be lubricated?
  Please set out how a puppy is to be introduced to a new diet.
  A customer's mower declines to start; what course is recommended?
  Instruct me in the fitting of a child's car seat.
  What precautions attend the use of a paraffin heater?
  How is cashmere best laundered?
  Kindly state our policy on refunds where no receipt is produced.
  Within what period may a customer return an unwanted purchase to us?
  Do we undertake to match a competitor's price?
  Please confirm the charge we make for home delivery.
  What guarantee does the shop extend to its customers on electrical goods?
  Under our own rules, may sale merchandise be exchanged?
  For how long will we reserve an article for a customer?
  Advise the conditions governing our gift vouchers.
  What is the house procedure when a purchaser reports a fault?
  I should like to know our terms for click and collect.
  By what means is a tent to be dried after use?
  Would you explain how a smoke alarm is tested?
  how to put new wiper on car
  how I clean leather boot correct
  client want give back item, what is our rule
  what I need for build shelf on wall
  tap is dripping how repair
  how many days customer have for change size
  explain how use pressure cooker
  how keep cheese so it not go bad
analyse measure=price: |
  Kindly state the mean retail price of {group}.
  Across the {group} range, what is the average ticket?
  What does an article in {group} sell for, taking one with another?
  Please compute the arithmetic mean of our selling prices.
  I should be obliged for the typical shelf price within {group}.
  On average, what is a customer charged for a line in {group}?
  Advise the mean price of the goods we source from {supplier}.
  For the category {group}, give the average asking price.
  At what figure, on the mean, are {group} products marked?
  Averaged over all {group} lines, what is the retail figure?
  middle price of {group} how much
  what is medium price in category {group}
  {group} cost for client in average what
analyse measure=price by=category: |
  Set out the mean selling price for each category.
  Which department carries the highest average price?
  average price every category give
analyse measure=price by=brand: |
  Kindly tabulate the mean retail price by marque.
  Within {group}, which brand is on average the dearest?
analyse measure=price by=product: |
  Of the entire catalogue, which article bears the highest price?
  List the {count} dearest lines that we carry, of whatever kind.
analyse measure=price by=product order=least: |
  Across the whole range, which single line is priced lowest?
  most cheap thing in all shop what is
analyse measure=cost: |
  What is the mean unit cost of the lines in {group}?
  Kindly state the average buying-in price across the catalogue.
  On average, what do we pay per article in {group}?
analyse measure=stock_value: |
  Kindly state the aggregate value of our holding at cost.
  What is the entire inventory worth at selling price?
  For the balance sheet, give the valuation of stock at {store}.
  At retail prices, to what sum does the merchandise at {store} amount?
  Please advise how much capital is represented by goods on hand.
  I should be obliged for the book value of the {group} holding.
  Were everything on the shelves sold at ticket price, what would it fetch?
  At cost, what is the worth of all that we hold?
  For insurance purposes, value the goods on these premises.
  Advise the monetary total of stock sourced from {supplier}.
  In money terms, how large is our holding of {group} at {store}?
  Please confirm the closing inventory figure at purchase cost.
  What did the goods now in our possession cost us, in aggregate?
  Taking all branches as one, state the retail valuation of stock.
  Put a value on the {group} inventory at what we would sell it for.
  all stock how much money is by cost
  value of goods in {store} in selling price
  how much worth everything we have
  total sum of inventory {group} tell
analyse measure=stock_value by=store: |
  Kindly break down the inventory valuation by premises.
  At which establishment is the most capital held in stock?
  For each branch, state the worth of its holding at cost.
  Please apportion the retail value of stock among the outlets.
  Site by site, what is the {group} inventory worth?
  I require a per-store schedule of stock at selling price.
  stock money for each shop separate
analyse measure=stock_value by=store order=least: |
  Which of our premises holds the least valuable inventory?
  which shop has smallest value of goods
analyse measure=stock_value by=category: |
  Analyse the value of our holding by department.
  In which category does the greatest stock value reside?
  At {store}, give the valuation at cost for each class of goods.
analyse measure=stock_value by=supplier: |
  Kindly divide the inventory valuation according to vendor.
analyse measure=products: |
  How many distinct lines does the catalogue comprise?
  Kindly state the number of articles listed under {group}.
  Of how many different items does our range consist?
  Please confirm the count of lines sourced from {supplier}.
  I should be obliged to know how many SKUs we maintain.
  In {group}, to how many separate references does the assortment run?
  What is the breadth of the {group} range, in number of lines?
  Advise the total of individual products on file.
  For the audit, count the catalogue entries bearing the {group} name.
  How numerous are the lines we carry?
  how many different article we have
  {group} has how many positions
  number of kinds products from {supplier}
analyse measure=products by=category: |
  State the number of lines in each department.
  Which category comprises the most articles?
  how many sku per every category
analyse measure=products by=supplier: |
  For each vendor, how many distinct lines do we list?
  Which firm furnishes the largest number of different articles?
analyse measure=products by=brand: |
  Kindly count our lines marque by marque.
analyse measure=products by=store: |
  How many different lines does each of our premises carry?
analyse measure=on_hand: |
  What is the aggregate number of units held, all lines together?
  Kindly total the pieces of {group} merchandise on hand at {store}.
  In physical units, how large is the entire holding at {store}?
  all goods together how many pieces in stock
analyse measure=on_hand by=store: |
  Premises by premises, state the total units held.
  Which branch holds the greatest number of {group} units?
  Please give each outlet's aggregate piece count.
analyse measure=revenue by=store: |
  Kindly set out the takings of each establishment for {period}.
  Which of our premises achieved the highest turnover in {period}?
  For {group}, apportion the receipts among the branches.
  I should like the outlets ranked by sales value.
  Branch by branch, what income did {product} produce in {period}?
  money of sales per each shop {period}
analyse measure=revenue by=store order=least: |
  Which establishment returned the poorest takings in {period}?
  which filial make less turnover from all
analyse measure=units by=store: |
  At which premises were the most {product} sold in {period}?
  Please break down the unit sales of {product} by branch.
  For each outlet in turn, state the volume of {group} sold.
  which shop sell more pieces {product}
analyse measure=units by=store order=least: |
  Which branch disposed of the fewest {product} in {period}?
analyse measure=revenue by=category: |
  Kindly analyse turnover for {period} by department.
  From which class of goods do we derive the greatest receipts?
analyse measure=revenue by=month: |
  Set out the takings of {store} month by month.
  Is the turnover of {group} on a rising or a declining course?
analyse measure=margin: |
  Kindly state the gross margin earned upon {product}.
  What is the mean percentage margin across {group}?
analyse measure=margin by=category order=least: |
  In which department is our margin the most slender?
analyse measure=profit: |
  What gross profit accrued to the company in {period}?
  After the cost of goods, what did {group} earn us in {period}?
analyse measure=profit by=store: |
  For {period}, state the gross profit of each of our premises.
analyse measure=spend: |
  What was our aggregate expenditure on purchase orders with {supplier} in {period}?
  Kindly total the value of orders placed during {period}.
analyse measure=spend by=supplier: |
  With which vendor was our outlay greatest in {period}?
analyse measure=weekly_units: |
  In a mean week, how many {product} are sold?
analyse measure=daily_units: |
  Advise the average number of {product} sold per diem at {store}.
analyse measure=returns: |
  What quantity of {product} did customers bring back in {period}?
