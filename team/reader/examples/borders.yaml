# Model-written examples of messages near the border between two labels: idioms, pronouns, stories and borrowed shop words.
supplier_record: |
  which of our lines come from {supplier}
  What do we actually buy off {supplier}?
  list everything sourced through {supplier}
  {supplier} products
  what goods depend on {supplier}
  Which items would we lose without {supplier}?
  remind me what {supplier} sends us
  please, which articles we take from {supplier}?
  what's on our shelves that {supplier} provides
  Show the range that relies on {supplier}.
  which skus have {supplier} as their vendor
  is there much that we only get from {supplier}
  what are we using {supplier} for these days
  products tied to {supplier} pls
  I keep seeing {supplier} on the pallets, what is it they supply?
  Which things are coming from the company {supplier}
  how exposed are we to {supplier}
  If {supplier} went bust, what would be hit?
  say {supplier} stopped trading tomorrow, how bad is that for us
  what's at stake if {supplier} folds
  Suppose {supplier} goes under. Which products are affected?
  how much would it hurt to lose {supplier}
  exposure to {supplier}
  If {supplier} is closing forever, what products we cannot have?
  would we be in trouble if {supplier} collapsed
  what do we stand to lose should {supplier} fail
  Are too many of our eggs in the {supplier} basket?
  how badly do we need {supplier}
  were {supplier} to go into administration, which lines would suffer
  could we cope if {supplier} dropped us
  how vulnerable does relying on {supplier} leave us
  {supplier} shuts down for good - what's the damage
  what share of our sales comes from {supplier}
  How big a slice of turnover rests on {supplier}?
  what percentage of takings depends on {supplier} goods
  {supplier} share of revenue
  how much of the business rides on {supplier}
  Is {supplier} a major supplier for us or a minor one?
  how dependent are we on {supplier}
  what part of our selling is depending from {supplier}
  how important is {supplier} to the chain
  what proportion of our trade does {supplier} account for
  Do we lean too heavily on {supplier}?
  in-full rate for {supplier}
  does {supplier} send everything we ask for
  How often does {supplier} short us?
  {supplier} fill rate
  are deliveries from {supplier} usually complete
  what's the OTIF on {supplier}
  When we order a hundred from {supplier}, do we tend to get a hundred?
  {supplier} is bringing always the full quantity or no?
  do {supplier} make a habit of part shipments
  what fraction of orders did {supplier} deliver in full
  is short shipping a problem with {supplier}
  does the supplier of {product} deliver complete orders
  Who fills orders better, {supplier} or {supplier}?
  is {supplier} getting slower
  Are lead times at {supplier} creeping up?
  has {supplier} been taking longer than they used to
  {supplier} lead time trend
  Is it me or has the wait on {supplier} stretched lately?
  have {supplier} sped up at all
  the delivery time of {supplier} is growing?
  is the lead time on {product} getting longer
  are {supplier} slipping compared with before
  has turnaround from {supplier} improved or worsened
  is {supplier} as quick as they once were
  Any sign that {supplier} deliveries are drifting later?
  how fast are they
  are they quick?
  and how long do they take to deliver
  what's their turnaround
  How many days from order to door with them?
  do they ship promptly
  their lead time?
  are they slow to send things
  how much time they need for delivering
  what sort of wait do we normally have with that firm
  are they getting any slower
  where are they based
  which country do they ship from
  Are they overseas?
  is that a domestic supplier
  they are from which country
  and where's that company located
  what country are they in, out of interest
  are they local or do we import from them
  can we count on them
  are they any good at turning up on time
  Do they let us down much?
  how's their track record
  dependable, are they?
  and are they punctual
  do they keep to their promised dates
  is that vendor a risk
  can I trust this firm for deliver in time
  how often are they late
  are that lot flaky
  do they deliver in full
  what else do we get from them
  how reliant are we on them
  and if they went out of business?
  what share of sales hangs on them
  which other lines do they supply
  which wholesaler is behind our {product}
  how solid is the firm we get {product} from
  Which country does our {product} supplier operate from?
  if the people who supply {product} packed up, what else would go
  give me the lowdown on {supplier} as a supplier
  is {supplier} a safe pair of hands
product_comparison: |
  {product} or {product}, which would you go for
  what sets {product} apart from {product}
  How does {product} stack up against {product}?
  is there much in it between {product} and {product}
  put {product} next to {product} for me
  {product} v {product}
  what does {product} have that {product} hasn't
  Customer is torn between {product} and {product}.
  weigh up {product} and {product}
  why would anyone pick {product} over {product}
  are {product} and {product} basically the same thing
  head to head: {product}, {product}
  is {product} worth the extra over {product}
  help me choose, {product} or {product}
  what do I give up by taking {product} rather than {product}
  {product} and {product} side by side please
  which comes out on top, {product} or {product}
  how does {product} measure up to {product}
  I can't tell {product} from {product}, what's different?
  {product} is more good than {product}?
  toss-up between {product} and {product}, your call
  line up {product}, {product} and {product}
  where does {product} beat {product}
  does {product} have the edge on {product}
  She can't make her mind up: {product} or {product}
  trade-offs between {product} and {product}
  what is not same in {product} and {product}
  better buy, {product} or {product}?
  anything to choose between {product} and {product}
  how do I explain {product} versus {product} to a shopper
  how do those two differ
  which of them would you pick
  is one any better than the other
  what separates them
  so which wins
  put those side by side
  what's the difference between the {count} {product}
  how do our {count} {product} differ
  run me through the {count} {product} side by side
  which of the {count} {product} is better value
  compare the {count} {product} we carry
  the {count} {product}, what separates them?
  Out of the {count} {product}, which is the sturdier?
  pros and cons of those {count} {product}
  we have {count} {product} and I never know how they differ
  are the {count} {product} really any different
  please explain difference of the {count} {product}
  lay out the specs of the {count} {product} against each other
  both {product} side by side
  how do both {product} stack up
  Compare both {product} for me, would you?
  weigh both {product} against each other
  strengths and weaknesses of both {product}
  looking at both {product}, which is the better one
  do both {product} have the same features
  both {product}, differences pls
  compare all our {product}
  how do all our {product} differ from one another
  put all our {product} in one table, spec by spec
  what distinguishes each of our {product}
  I'd like all the {product} lined up against each other
  all our {product} head to head
  what's different about the various {product}
  our {product}: how does one vary from the next?
  {product} or {product} for a complete beginner
  which suits an elderly lady better, {product} or {product}
  For a daily commute, {product:folding bike} or {product:hybrid bike}?
  would {product:oak laminate} or {product:vinyl plank} be wiser in a bathroom
  my customer has a small flat, should she take {product} or {product}
  {product:salmon kibble} or {product:lamb kibble} for an itchy spaniel
  is {product} or {product} the one for a ten year old
  for heavy trade use is it {product} or {product}
  which is kinder to sensitive skin, {product:oat lotion} or {product:shea body butter}
  He travels a lot. {product} or {product}?
  {product:down jacket} or {product:fleece parka} for a wet Scottish winter
  for student who has small room, {product} or {product} is better
  which of the {count} {product} would suit a tall man
  of {product} and {product}, which makes the nicer wedding present
  {product:merlot} or {product:pinot noir} with roast duck
  best for a left-hander: {product} or {product}
  would a family of five be happier with {product} or {product}
  which of those is right for a toddler
  of the two, which is better outdoors
  which of these would a professional choose
  {product:combi drill} or {product:SDS drill} for going into concrete
  between {product} and {product}, what's best for someone with arthritis
  which is heavier, {product} or {product}
  does {product} hold more than {product}
  is {product} quieter than {product}
  battery life on {product} vs {product}
  How much bigger is {product} than {product}?
  which has less sugar, {product:granola} or {product:muesli}
  do {product} and {product} differ in width
  price gap between {product} and {product}
  {product} or {product}, which draws less power
  is the warranty longer on {product} or on {product}
  which of the {count} {product} packs down smallest
  are {product} and {product} made of the same material
  which one is more strong, {product} or {product}
  does {product} charge faster than {product}
  which has the higher protein, {product} or {product}
  is {product} any warmer than {product}
  wattage difference, {product} and {product}
  which of the two is lighter
  is the first one bigger than the second
  do they differ in capacity
  which of them runs longer on a charge
  is {product} dearer than {product}
  what changed between {product} and {product}
  thicker: {product} or {product}?
search_guides: |
  how long does gloss take to dry
  How long before I can walk on new floor tiles?
  how long should silicone cure before the shower is used
  how many hours between coats of varnish
  drying time for fresh plaster
  how long till wood glue holds
  when can you drive on a new concrete slab
  how much time the grout needs for become hard
  how long do I leave hair dye on
  how long should paint stripper be left to work
  epoxy cure time in a cold garage
  how long do wet walking boots need to dry out
  can masking tape be left on overnight
  how many days must laminate sit in the room before laying
  how long does air-dry clay take to set
  how long does an opened tin of paint keep
  How long will cut tulips last in a vase?
  will ground coffee keep in the freezer
  how many days is wet cat food good for once open
  how long do eye drops last after opening
  what should be done with leftover cement
  best way to store seed potatoes over winter
  do vegetable seeds keep from one year to the next
  how long can made-up baby formula be left out
  how to keep a sourdough loaf from going stale
  the wine is open, how many days still can drink
  does sun cream left from last summer still work
  how should an e-bike battery be stored when not in use
  how long can cheese stay out of the fridge
  where should gas cylinders be kept at home
  how do you make a scented candle last longer
  how long does petrol stay usable in a mower
  can a tent be put away damp
  how do I keep moths off stored woollens
  how long is fresh stock safe in the fridge
  how much paracetamol can an adult take in a day
  how many hours apart should antihistamines be taken
  how often does a kitten need worming
  how many drops of conditioner per litre of tank water
  what dose of chlorine for a hot tub
  how much detergent per load in hard water
  how many scoops of protein powder go in one shake
  how often should sunscreen be reapplied
  dilution for concentrated weedkiller
  how many days in a row can you use a nasal spray
  how long does a flea treatment last on a dog
  how much descaler I must put in kettle
  how much oil to mix in for a two-stroke
  how many grams of coffee per cup in a cafetiere
  how much should a twelve week puppy eat
  how often do you feed goldfish
  How much hay does a rabbit get through in a day?
  how many times a week should tomatoes be fed
  how long can tropical fish be left without food
  over how many days should a dog be switched to new food
  when to stop feeding pond fish for the winter
  how often does an orchid want watering
  how much lawn feed per square metre
  how many crickets for a young bearded dragon
  how much water does a real Christmas tree need
  old cat, how many meal in one day is correct
  how many rolls of wallpaper does an average bedroom take
  how much paint do you need to cover a ceiling
  how many screws per deck board
  how much gap should be left round the edge of a wood floor
  how far apart do shelf brackets go
  how many extra tiles should you allow for cuts
  how much air goes in a road bike tyre
  how tight should a cycle helmet be
  how much room should be left at the toe of a child's shoe
  how many links do I take out of a new chain
  how deep do fence posts need to go
  what order do primer, filler and undercoat go on in
  how many turns of tape on a pipe thread
  how high should a curtain pole be fitted
  how do you measure a dog for a harness
  how many bags of sand to one of cement
  how much weight can a plasterboard wall take
  how many smoke alarms does a two storey house need
  how often should a bike chain be oiled
  how many miles do running shoes last before they need replacing
  how often do guitar strings need changing
  how to tell how much life is left in brake pads
  how often should a mattress be turned
  How many washes before a waterproof needs reproofing?
  how do I keep a cast iron pan from rusting
  how much aquarium water do you change each week
  how frequently should kitchen knives be sharpened
  how long to charge a new power tool battery the first time
  how can you check how much gas is left in a bottle
  keeping leather boots supple
  how often must change the filter of water jug
  how long can contact lenses be kept in
  how do I keep brushes soft between coats
  how often does a wooden worktop need oiling
  how long should a new fridge stand before switching on
  how many times can a razor blade be used
  should bulbs be left in the ground after flowering
  how to protect seedlings when frost is forecast
  can you stain a fence if rain is forecast
  how low should grass be cut in a drought
  how long does a customer have to bring something back
  how many days do refunds take to reach a card
  how much can I refund without a manager
  Am I allowed to knock money off a dented tin?
  how many packs of painkillers may we sell to one person
  how long do we keep a click and collect order before it goes back on the shelf
  can staff put stock aside for themselves
  how long are our gift cards valid
  what's the most discount a sales assistant may give
  how old must someone be to buy a knife from us
  do we take back opened cosmetics
  no receipt, can I still exchange it
  how much does a customer have to spend for free delivery
  how long can we hold an item for somebody
  are we permitted to sell the display model
  what's our rule on selling food past its best before
  how much can one person lift under our safety rules
  how high may boxes be stacked in the stockroom
  what do I do about a chemical spill in the aisle
  how many fireworks are we allowed to keep on the shop floor
  how often do fridge temperatures have to be logged
  who is allowed to use the stepladder
  do sale items get the same returns period
  is it permitted I give cash when customer paid by card
  what ID do we accept for alcohol
  how long do we keep uncollected repairs
  is there a limit per customer on special offers
  how much deposit do we take on a special order
  what's the procedure when a shopper slips and falls
  will we match an online price
  if the shelf label is lower than the till, which do we honour
  can a saturday junior sell solvents
  how are we meant to dispose of returned batteries
  how many times can a customer swap the same item
  how long is the guarantee on our workshop repairs
  A man painted his bathroom last week and it's already peeling. What should he do?
  lady says her new tank went cloudy after two days and the fish are gasping, what do I tell her
  Customer's chain keeps jumping off whenever he changes down. How does he fix it?
  she washed a wool jumper hot and it's shrunk, is there a way to rescue it
  His mower sat in the shed all winter and now won't start. What should he try first?
  a couple laid turf a fortnight ago, it's going yellow at the edges, what ought they to do
  Someone's puppy got into the bag and ate three days' food. What should the owner do?
  guy stripped the head of a screw halfway in, how does he get it out
  customer put varnish yesterday and today is still sticky, what she must do
  She bought a kettle five weeks ago, it's died and she's lost the receipt. What are her options?
  woman on the phone has spilt red wine on a cream rug, what steps should she take
  He's bled the radiator twice and it's still cold at the top, so what next?
  their tent zip jammed on the last night of the holiday, how can they free it
  A regular's new boots are rubbing her heels raw. How should she break them in?
  chap dropped his phone in the sink an hour ago, what should he be doing
  The customer left her houseplant by a radiator and all the leaves fell off. How can she save it?
  his order turned up smashed and he threw the box away, what does he need to do
  mum says her son missed a dose this morning, what should she do now
  They hung wallpaper on Sunday and it's come up in bubbles. Advice on putting it right?
  a girl's bread comes out like a brick every time, where is she going wrong
  He drilled the hole too big and the plug just spins. What's he supposed to do?
  client say the printer makes lines after new cartridge, how he can solve
  her sewing machine keeps bunching thread underneath, what should she check
  bloke's had three punctures in a week on the same wheel, what should he look at
  Their dog rolled in wet paint. How do they get it off safely?
  she opened the tin and there's a skin on top, can she still use it and how
  a dad put the cot together and has four bolts left over, what should he do
  Customer mixed bleach with another cleaner and the room stinks. What do we advise?
  the grout he did last month has cracked all along the bath, how should he redo it
  how long does it last once it's been opened
  how many coats will that need
  how often are you meant to apply it
  and how long do you leave it to set
  how should they store what's left
find_product_details_by_description: |
  my tap won't stop dripping
  There's mice in the loft again.
  the dog pulls like a train on walks
  I've got black mould all round the bathroom window
  slugs have had every one of my lettuces
  my feet are freezing at night
  can't sleep, the street light shines straight in
  cat's shredding the sofa
  I've had this tickly cough all week
  our back door squeaks something awful
  my glasses steam up whenever I go indoors
  baby is teething and nobody's slept
  the kitchen sink is blocked solid
  I get a numb backside after ten miles on the bike
  phone's always flat by lunchtime
  wifi doesn't reach the back bedroom
  My hair goes frizzy the second it rains.
  there's a howling draught under the front door
  pigeons keep stripping my cabbages
  I burn everything in my old frying pan
  my knees kill me when I'm weeding
  wasps all over the patio
  new shoes are giving me blisters
  the pond's gone bright green
  I have hole in the wall from old shelf
  my skin is very dry in the winter and is itching
  in my room is too much humid, clothes smell bad
  my son he lose always his keys
  rug slides about on the wooden floor
  neighbour's music keeps me up till two
  dog is terrified of fireworks
  my last bike got nicked outside the station
  the kids get carsick on every trip
  limescale everywhere, the shower screen's white with it
  I keep getting bitten to bits by midges
  Dad can't get the lids off jars any more.
  the windscreen's iced over every morning
  weeds coming up all through the driveway
  my tea's stone cold by the time I get to the site
  hamster wheel rattles all night long
  got a wedding on Saturday and nothing to wear on my feet
  we're going camping for the first time and own nothing
  my back aches after a day at the desk
  toddler has worked out how to open the cupboards
  the shed roof is letting water in
  moths have been at my best coat
  I can't see a thing cycling home now the clocks have changed
  squirrels empty the bird feeder in an hour
  hay fever's driving me up the wall
  there are cables all over the floor behind the telly
  my handwriting smudges because I'm left-handed
  just moved in and there's nowhere to hang anything
  rabbit's bored and chewing the hutch
  The gate's gone rusty.
  pet hair on absolutely everything
  fridge stinks
  sunburnt shoulders, really sore
  ants in the pantry
  my daughter's just turned vegan and she's coming for dinner
  I've finished every detective series I own
  customer here whose gutters overflow each time it rains
  lady says her cakes always stick to the tin
  gentleman's wife snores and he's desperate
  he's got a wobbly table and guests coming
  her puppy cries when it's left alone
  the stairs are pitch dark and mum's unsteady
  my hands crack from washing them all day
  rain gets straight through my jacket
  foxes keep tipping the bins over
  my suitcase is always over the weight limit
  My nephew turns eight on Friday and he's mad about dinosaurs. Any ideas?
  We've taken on an allotment that's all brambles and I don't know where to begin. Got anything?
  so the cat's started bringing up furballs on the duvet every night, anything for that
  I've signed up for a half marathon and my shins are complaining already. What have you got?
  Her mother's going into hospital for a fortnight and gets bored easily. Suggestions?
  we had a power cut for six hours and sat in the dark, don't want that again, can you help
  Bloke's doing up a narrowboat and everything in it gets damp. Anything we could sell him?
  I work nights and the sun wakes me at ten, there must be something
  my colleague is retiring, she loves her garden, I'm stumped, thoughts?
  Long flight coming up with a two year old. Help!
  I am new in this country and the winter is very cold for me, you have something?
  They've adopted a greyhound that shivers on every walk. What would you suggest?
  started working from home and the kitchen chair is ruining me, what've we got
  Grandad can't hear the doorbell and keeps missing parcels. Is there a gadget or something?
  kids drew all over the hallway in crayon and the landlord's due, anything that'd do it
  A customer's hosting twenty people in the garden and it might rain. Point me at something.
  my balcony gets no sun and looks miserable, open to ideas
  He wants to take up painting now he's stopped work, never held a brush. What could he buy?
  we're off to a festival and it's going to be a mudbath, sort me out
  She's up three times a night with heartburn. Do we have anything at all?
  teenager's trainers stink the whole house out, please tell me you sell something
  my husband is fishing every weekend, soon is his birthday, maybe you have idea
  The school's just sent a letter about head lice. What do you do for that sort of thing?
  I've been asked to bring pudding, can't cook, and have {price} to spend. Anything?
  lost the remote twice this week, the keys once, I need a thing for that
  First flat, tiny kitchen, no oven. What might work?
  a lady's parrot plucks itself when she's at work, would anything of ours help
  I go up ladders all day and keep dropping my tools, whatever you reckon
  my tomatoes dried up last time we went away and we're off again in June, any bright ideas
  little one starts school soon and can't do laces, what's out there
  a kettle that isn't plastic
  dog food with no chicken in it
  paint that doesn't smell
  something for a headache that isn't a tablet
  boots without laces
  I want a cleaner with no bleach
  shelves that don't need drilling
  a toy that makes no noise and takes no batteries
  deodorant, not a spray, no aluminium
  snacks free of nuts and dairy
  a plant that won't poison the cat
  a warm jumper but not wool
  hay fever relief that won't make me drowsy
  headphones that don't go inside the ear
  a watch with nothing smart about it
  weedkiller that's not harmful to pets
  I search a cream without perfume
  a novel for the beach, no romance, nothing grim
  shirts that never need ironing
  something fizzy for a party, non alcoholic
  a mower with no cord and no petrol, under {price}
  a bag that's not leather and not too big
  earrings for unpierced ears
  any pan that hasn't got a coating
  pasta, just not wheat
  a lamp that doesn't plug in
  the little key thing that lets air out of a radiator
  one of those bendy things for clearing drains
  that sticky stuff that holds posters up
  the little wheel that cuts pizza
  a coat that folds into its own pocket
  torch you wear on your head, rechargeable
  something waterproof, light and bright yellow
  a chair that folds flat and has a cup holder
  bottle that keeps drinks cold all day and fits a bike cage
  a phone with big buttons and a loud ring
  I need the tool for make round hole in wood
  a bowl that slows a greedy dog down
  notebook with dotted pages that lies flat
  those clips that stop a tablecloth blowing away
  a machine-washable rug in a dark colour
  gloves you can work a touchscreen in
  a ladder short enough for a car boot
  board game for two that's over in half an hour
  anything solar powered that lights a path
  a radio small enough for a pocket, {price} tops
  it's a sort of brush on a long pole for high windows
  trousers with zip-off legs
  something from {group} that's quiet and compact
  a lock that opens with a code rather than a key
find_goes_with: |
  what can I add on to a {product} sale
  she's buying {product}, what else will she need
  cross-sell ideas for {product}
  What should I offer alongside {product}?
  he's taking the {product}, anything to go with it
  what else ends up in the basket with {product}
  {product} add-ons
  attachment sales for {product}
  what pairs nicely with {product}
  just sold a {product}, what do I suggest on top
  people who get {product} also get what
  extras worth mentioning with {product}
  what would round out an order for {product}
  what could we bundle with {product}
  Any bits and bobs that belong with {product}?
  customer take {product}, what more I can propose together
  what complements {product}
  link sell for {product}
  what should sit next to {product} on the display to be bought with it
  what else do shoppers pick up when they come for {product}
  how can I build the basket around {product}
  companion products to {product}
  Is there anything he'll kick himself for not getting with the {product}?
  what's usually rung up together with {product}
  {product} is in the bag, what else can I tempt her with
  got accessories to suit {product}?
  what do I tack on to {product}
  anything to upsell in addition to {product}
  what completes the kit if they've chosen {product}
  till prompt for someone buying {product}
  what else sells with {product}
  besides the {product} itself, what do buyers tend to take home
  I'm making a gift set around {product}, what belongs in it
  which consumables go hand in hand with {product}
  what things are bought in same time with {product}
  They've settled on {product}. What else should I show them before they pay?
  natural partner for {product}?
  what tags along with {product} purchases
  frequently bought with sku {code}
  give me {count} things to cross-sell with {product}
  what else might a {product} owner want for it
  would you like fries with that, but for {product}
  impulse extras for {product} buyers
  she has the {product} already and wants the trimmings
  what rides on the back of a {product} sale
  anything I should be selling as well as {product}
  what goes with it
  any add-ons for that
  what else would they need with one
  and what do people get alongside
  what can I cross-sell on those
  extras for it?
  what else should go in the bag with that
  anything to pair them with
  what do buyers of that usually add
  he'll take it, what more can I offer with it
  something for use together with this?
  what could I throw in to make it a bundle
  matching accessories?
  what else gets bought at the same time
find_substitutes: |
  no {product} left, what else would do
  what can I sell instead of {product}
  {product} is gone, next best thing?
  what else is like {product}
  She came in for {product} and we haven't any. What else can I show her?
  stand-in for {product}
  closest match to {product}
  what does the same job as {product}
  he doesn't like the {product}, what else is there along those lines
  {product} has been discontinued, what do we point people to now
  equivalent of {product} in another brand
  {product} finished, what other I can give in place
  swap for {product}?
  what would pass for {product} at a pinch
  plan B if there's no {product}
  anything in the same vein as {product}
  what else could replace {product} on this order
  got a dupe for {product}
  How do I save the sale when {product} is sold out?
  like for like with sku {code}
  customer can't wait for {product}, what else fits the bill
  something comparable to {product} but cheaper
  what can fill the gap left by {product}
  rather than {product}, what could they use
  {product} disagrees with her, what else is near enough
  other options in place of {product}
  what do I switch a {product} regular over to
  fallback for {product} at {store}
  a lookalike for {product} please
  is there a near twin of {product}
  if not {product} then what
  picking a web order and {product} is missing, what do I sub
  what's interchangeable with {product}
  need similar article as {product}
  what else have we got that works like {product}
  {product} was recalled so what do I offer in its stead
  {count} alternatives to {product}
  any other make of {product} he could have instead
  what else could they have instead
  anything like it
  what's the nearest thing to that
  is there another that does the same
  she won't have that one, what else is similar
  what can I sub it with
  something else of that kind then
  ok and in place of those?
  what would do if we can't get it
  you have other one same like this?
  second choice if that's out
  what else comes close
find_step_up: |
  what can I trade a {product} customer up to
  is there a posher {product}
  next rung above {product}
  he likes {product} but would pay more for better
  upsell from {product} to what
  what's the deluxe take on {product}
  She's outgrown her {product} and wants something more serious.
  pro version of {product}?
  what else is a cut above {product}
  have you more high quality than {product}
  one tier up from {product}
  money's no object, what beats {product}
  what's the big brother of {product}
  upgrade path from {product}
  {product} feels a bit basic, what's fancier
  if they stretch the budget past {product} what do they move to
  a higher-end option than {product} please
  what outclasses {product} in our range
  anything beefier than {product}
  is there a better one
  what's the model above that
  can I move them up to something nicer
  got a premium version of it
  and a notch higher?
  what else is there if he wants to spend more than that
find_product_by_sku: |
  how many litres does the {product} hold
  what's the capacity of {product}
  how much weight will {product} take
  how many people does the {product:dome tent} sleep
  how many cups does {product:glass cafetiere} make
  storage size on {product}
  how many tablets are in a box of {product}
  how many sheets per roll in {product}
  how tall is {product}
  dimensions of {product} please
  will the {product:slimline dishwasher} fit a 45cm gap
  how long is the cable on {product}
  what sizes does {product} come in
  {product} is how much wide?
  how heavy is one {product}
  what diameter is {product}
  is {product:cabin case} small enough for an overhead locker
  does {product} work with an iPhone
  is {product:steel wok} ok on an induction hob
  will {product:rear rack} fit a bike with disc brakes
  which printers take {product:black ink cartridge}
  is {product} compatible with Android
  what batteries does {product} take
  can {product:LED bulb} go on a dimmer switch
  does {product:booster seat} have isofix
  what fitting is on the {product}
  does {product} run off USB-C
  {product} can connect to bluetooth?
  what's in {product}
  does {product} contain nuts
  ingredients of {product}
  is there any gluten in {product:vegetable soup}
  how much caffeine is in {product}
  is {product} vegan
  active ingredient in {product:cold relief capsules}?
  has {product:senior dog biscuits} got grain in it
  what strength is {product:dry cider}
  in {product} there is pork or alcohol?
  allergens listed for {product}
  what's {product} made of
  is the {product:hiking boot} real leather
  is {product} solid wood or veneer
  what fabric is {product}
  is the frame of {product} aluminium or steel
  any latex in {product}
  is {product} BPA free
  what's the filling in {product:winter duvet}
  is {product} suitable for children under three
  can {product:satin emulsion} be used outdoors
  is {product:flea collar} meant for kittens
  what age is {product} aimed at
  is {product} dishwasher safe
  is {product} waterproof or only showerproof
  what surfaces is {product} for
  would {product:night cream} be all right on oily skin
  what temperature is {product:mummy sleeping bag} rated to
  is {product:masonry bit} any good for tile
  {product} is ok for pregnant woman?
  does {product} come with a charger
  how many watts is {product}
  how many lumens does {product} put out
  how many gears has the {product} got
  how long does the battery on {product} run
  what SPF is {product}
  how many pages is {product}
  how loud is {product} in decibels
  what area does a tin of {product} cover
  what's it made from
  how big is it
  does it contain dairy
  is that one machine washable
  how much does it hold
  how much is it
  what's that go for
  what are we charging for those
  and the damage?
  what'll it set them back
  what's on the ticket
  how much a pop
  price on that?
  what does it retail at
  what are we asking for it
  how dear is it
  it is costing how much
  what do they ring up as
  how much each
  what's the tag say
  rrp on it
  what would the customer pay for one
  what's it selling for
  what do we pay for it
  what does that cost us
  our buy price on those?
  and at cost?
  what's the trade price on it
  unit cost for that one
  how much do we get them in for
  wholesale on it?
  what's its barcode
  got the EAN for that
  what number do I key in for it
  it won't scan, give me the digits
  UPC?
  what's the code on those
  read me the number under the bars
  which sku is that
  barcode of this one please
  what's its item number
  what do I type at the till for them
find_store_inventory_by_sku: |
  where do we keep {product}
  whereabouts is {product}
  which shelf has the {product}
  Where would I find {product} in the shop?
  {product} aisle?
  point me to the {product}
  where does {product} live
  what bay is {product} in
  I can't find {product} on the floor, where is it
  where have they put the {product}
  customer's asking which way for {product}
  excuse me, {product} is in which place
  shelf location for sku {code}
  where's {product} shelved at {store}
  which section do I send someone to for {product}
  bin location {product}
  I'm putting {product} away, where does it go
  where are the {product} hiding
  what part of the store is {product} in
  is {product} down aisle four or somewhere else
  direct me to {product} please
  which row I must look for {product}
  I'm new here, where's {product} displayed
  {product} location {store}
  what fixture is {product} on
  walk me to the {product}
  where in {store} do they stash {product}
  spot for barcode {code} on the shop floor
  {product} where
  which end of the shop for {product} and {product}
  {product} stock
  {product} qty
  any {product}?
  {product} left?
  soh {product}
  {product} on hand
  stock {code}
  count {product}
  {product} in?
  got {product}?
  {product} avail
  {product} {store} stock
  qty {code} {store}
  {product} how many
  stk {product}
  {product} in stock y/n
  units {product} here
  {product} remaining
  have {product} still?
  {product} level {store}
  check stock {product}
  {product} any out back
  inv {product}
  {product} all gone?
  out of {product}?
  {store} got {product}?
  {product} + {product} stock
  # of {product} here
  {product} pcs in shop
  there is {product}?
  on shelf {product}
  {code} on hand?
  {product} sold out or not
  balance {product} at {store}
  free stock {product}
  any left
  got any?
  is it in
  are there some out the back
  and in stock?
  how many of them on hand
  still got those?
  are we out of it
  what's the count on that
  any on the shelf
  we have this one now?
  is there one I can sell today
  how many's left
  stock on it?
  have we got a couple
  qty?
  has {store} got it
  any of those at {store}
  is that available right now
  how are we fixed for them
  did they all go or is there one left
  can she walk out with one
  how many pieces remain of it
  where is it
  which aisle are they in
  where do we keep those
  what shelf
  whereabouts would I find that
  where's it kept
  and where in the shop
  it is where, please
  which bay's that
  where do I send him for it
forecast_demand: |
  how many {product} will we shift in {horizon}
  what are we likely to flog of {product} over {horizon}
  reckon {product} will fly {horizon}?
  how much {product} are we going to move
  how many {product} will go out the door in {horizon}
  will {product} do well {horizon}
  what'll we get through in {product} during {horizon}
  how many {product} should go through the tills in {horizon}
  Are {product} going to go like hot cakes {horizon}?
  best guess on {product} sales for {horizon}
  crystal ball on {product}
  how many {product} can we expect to turn over at {store}
  what sort of numbers will {product} do in {horizon}
  will punters be after {product} {horizon}
  how many {product} will get snapped up over {horizon}
  are we in for a run on {product}
  ballpark what {product} will sell {horizon}
  how many {product} might {store} knock out in {horizon}
  what's {product} on course to do {horizon}
  is {product} going to pick up or go quiet
  how much call will there be for {product} in {horizon}
  how many {product} do you see us clearing in {horizon}
  what volume is coming for {product}
  how hard will {product} get hit {horizon}
  how many {product} will walk off the shelf in {horizon}
  will there be many takers for {product} {horizon}
  what will we burn through of {product} in {horizon}
  how much {product} the people will buy in {horizon}
  in {horizon} we sell how many {product}, you think?
  please estimation of future selling for {product}
  I'm planning the display, how many {product} are we set to shift
  how's {product} looking for {horizon}
  what's ahead for {product} sales
  give me a steer on demand for {product} and {product}
  {product} forecast
  fcst {product}
  {product} demand {horizon}
  {product} outlook
  predict {product} {store}
  {product} projection {horizon}
  expected units {product}
  {product} {horizon} sales
  proj {code}
  {product} future sales
  est demand {product} at {store}
  forward sales {product}
  {product} will sell?
  {horizon} {product} estimate
  {product} likely volume
  forecast sku {code} {horizon}
  {product} run rate going forward
  anticipated {product} sales all stores
  upcoming demand {product}
  {product} weekly forecast pls
  how many will we sell
  how many of those will we shift {horizon}
  will it sell
  and what's it expected to do
  what's the outlook for them
  forecast it
  and the forecast?
  likely demand?
  how many will go in {horizon}
  what'll it do over {horizon}
  will they keep selling
  and looking ahead, how many
  what do you reckon we'll move
  can you project that forward
  is it going to take off
  expected sales on that
  how many are we likely to flog
  and future demand at {store}?
  it will be sold how many in {horizon}
  what's predicted for those
  will people still want them {horizon}
  any idea what it'll shift
  ok and projected?
  so how many should we expect to go
  what about demand going forward
  now the prediction for {horizon}
  are they set to be busy {horizon}
  how will it sell from here on
  give me its numbers for {horizon}
  and how many will {store} get through
  will that slow down in {horizon}
  what are we bracing for on those, sales wise
  demand for it {horizon}?
  how many more will be bought over {horizon}
  think they'll move?
  run the forecast on both
days_of_cover: |
  how long will our {product} hold out
  when do we run dry on {product}
  {product} cover
  days left {product}
  will the {product} see us through {horizon}
  at the rate it's shifting, when is {product} gone
  how many weeks of {product} are we sitting on
  {product} runway
  have we enough {product} to get to the weekend
  when will we have flogged the last {product}
  {product} run out date
  weeks supply {product} {store}
  how long before the {product} shelf is bare
  our {product} is enough for how many days
  can we stretch the {product} stock over {horizon}
  how soon will {store} be cleaned out of {product}
  will {product} tide us over
  what day does {product} hit zero
  how long can we keep selling {product} without a delivery
  wos {code}
  how long will that lot last us
  when will they be gone
  will it hold out
  and how many days is that
  is that enough for {horizon}
  days of cover?
  when do we sell out
  how long till we've none
  will those see out the month
  so when does it run dry
  how many weeks' worth is that
  this stock finishes when
  how far will what we've got take us
  and at {store}, how long before it's all sold
  cover on those?
sales_history: |
  how many {product} did we shift {period}
  what did we flog in {product} over {period}
  how much {product} went out the door in {period}
  did {product} move at all {period}
  how many {product} went through the till in {period}
  what numbers did {product} do {period}
  how many {product} got snapped up at {store}
  did the {product} fly {period}
  how many {product} have we got through
  what did {product} pull in during {period}
  how many {product} did {store} knock out in {period}
  were there many takers for {product} {period}
  what did we ring up on {group} in {period}
  how'd {product} do {period}
  how much did {store} rake in {period}
  have we been shifting much {product}
  how many {product} did we clear over {period}
  in {period} how much {product} was selled
  people bought how many {product} {period}?
  {product} sold {period}
  {product} past sales
  units sold {code}
  {product} takings {period}
  {period} {product} sales {store}
  {product} moved {period}
  actuals {product}
  {group} sold {period}
  {product} sales so far
  sales hist {product}
  takings {store} {period}
  how many went {period}
  did it sell
  how many of those have we shifted
  and what did it do in {period}
  how have they been going
  sold many?
  what did that bring in
  did we flog any {period}
  past sales on it?
  how many did {store} move
  and looking back, how many sold
  has anybody bought one
  what did we take on them in {period}
  it was selling good {period}?
  when all's counted how many went out in {period}
  did they shift at {store}
  what's it done to date
  actual sales for those {period}
  ok and how many were sold before
  were they moving in {period}
draft_reorder: |
  we could do with more {product}
  better get some {product} in
  stick {product} on the order
  {product} wants topping up
  time we had another lot of {product}
  Let's not run out of {product}, get more coming.
  can you sort us out with more {product}
  I wouldn't say no to another delivery of {product}
  line up a refill of {product} for {store}
  it'd be wise to stock up on {product}
  have {supplier} send more {product}
  don't suppose you could rustle up some more {product}
  fill us back up on {product}
  pop {product} and {product} down for the next order
  {product} needs buying in
  please make that more {product} is coming
  see to it that we get more {product}
  put in for some {product}
  do the usual on {product}, we need more
  let's load up on {product} before the rush
  get the ball rolling on a {product} order
  more {product} please
  we could use another {quantity} {product}
  put us down for {quantity} {product}
  bung {quantity} {product} on the next order
  {quantity} more {product} should do it
  let's have {quantity} cases of {product}
  I'd like {quantity} {product} on their way to {store} from the supplier
  grab us {quantity} of sku {code}
  tap {supplier} for {quantity} {product}
  any chance of getting {quantity} {product} in
  we are needing {quantity} pieces {product}, please arrange
  chuck in {quantity} boxes of {product}
  pencil in {quantity} {product}
  go for {quantity} {product} and {quantity} {product}
  a school wants {quantity} {product} so we'd best buy them
  call off {quantity} {product}
  raise one for {product}, {quantity} units
  best get more then
  let's have some more of those
  stick it on the list to buy
  top them up
  go on, get {quantity} in
  another {quantity} of those wouldn't hurt
  we'll want more of that
  put me down for {quantity}
  same again on those please
  bring more of this one
  yeah we'd better replenish it
  sort out a fresh batch of them
remark: |
  just back from my break
  I'm off for lunch in five minutes
  haven't had a cuppa since seven
  typing this with a sandwich in one hand
  my break got cut short again
  I finish at four today
  only just clocked in
  nearly home time
  I was in pause, now I am back
  sat in the staff room for a sec
  queue's out the door
  there are six people waiting
  big line building at the counter
  it's finally gone quiet
  a coach party has just walked in
  many customers now, little bit stress
  someone's tapping their foot at me
  dead in here this afternoon
  I've got a lady on hold
  rushed off our feet since opening
  my colleague called in sick
  the new lad started today
  manager's in a meeting
  I'm on my own till two
  the area manager is visiting later
  our saturday girl is running late
  boss asked me to look into this
  I'm training somebody so they're watching
  the other shift left a right mess
  my coworker she is on holiday this week
  two of us are over from {store} helping out
  till two has frozen again
  card machine's being slow
  just changing the receipt roll
  I'm cashing up at the moment
  the scanner keeps beeping at nothing
  we're down to one checkout
  they've put me on the tills all day
  float was a pound out this morning
  self checkout is having a sulk
  the lorry's just pulled up
  delivery came while I was serving
  driver's outside having a smoke
  we're knee deep in cages back here
  {supplier} van is blocking the yard
  still unpacking this morning's pallets
  the truck is arrived, everybody is carrying boxes
  courier's at the back door, one moment
  just finished putting the {product} out
  cardboard everywhere after that drop
  sorry, got called away
  apologies for the typos
  sorry to keep pestering
  my fault, I wasn't paying attention
  excuse my english please
  forgive me if this is a daft one
  oops, pressed enter too soon
  bear with me, I'm new to this
  sorry for the wait, had to sign for something
  me again, I know
off_topic: |
  how much is left in my current account
  what's the balance on my savings
  transfer fifty quid to my sister
  how long does a bank transfer take to clear
  order me a new cheque book
  cancel my standing order to the gym
  compare fixed rate mortgages
  forecast my pension at sixty five
  which bank has the best return on an ISA
  is my overdraft near its limit
  I need to reorder my debit card, it snapped
  when will my replacement credit card be delivered
  why was my card declined at the petrol station
  can I raise the minimum payment on my visa
  how many reward points have I got left on my amex
  top up my travel card
  my card is blocked, how I can make new PIN
  any seats left on the morning flight to Dublin
  how late is the train to Leeds running
  cheapest return to Malaga in May
  what's the lead time on a passport renewal
  how many days of cover does my travel insurance give
  are there rooms available at the airport hotel
  book an airport transfer for Sunday
  which airline is most reliable
  can I get a refund on my ferry ticket
  upgrade my seat to business class
  when does my pay come in
  my payslip is short this month
  how much tax comes off my wages
  what's the overtime rate on a bank holiday
  I need a copy of last year's P60
  change the account my salary goes into
  how many days of annual leave have I got left
  put in an order for two weeks off in August
  can I transfer unused holiday to next year
  how long does paternity leave last
  has my leave request been approved
  when does my holiday allowance run out
  when is my car due its MOT
  how much is my old Fiesta worth
  how far can I drive with the fuel light on before I run out
  find me a cheaper supplier for my car insurance
  where did I leave my car
  is the garage finished with my van yet
  what's the traffic forecast for my drive home
  give me a recipe for chicken stock
  what can I cook with what's left in my fridge
  how many calories were in my lunch
  what's a good substitute for eggs in my pancakes tonight
  what should I make to go with my curry
  order a takeaway for four
  how many minutes for boil an egg
  plan my dinners for next week
  how much data have I got left this month
  put ten pounds of credit on my mobile
  when does my phone contract run out
  why is my mobile bill so high
  find my phone
  move my number over to another network
