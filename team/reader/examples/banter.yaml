# Model-written, in the voice of a very chatty British or American shop manager, with some text-speak.
remark: |
  my daughter starts college on Monday
  the twins had me up at four
  my mother-in-law is staying till the 19th
  hubby's done his back in again
  our eldest just passed her driving test
  Grandma turns ninety this weekend
  the wife says I live in this place
  my son needs collecting from football at half five
  I'm going to be a grandad in March
  the baby's teething so I'm running on fumes
  my sister finally sold her house
  we've got parents' evening tonight
  my kid lost a tooth at breakfast
  Dad ran a shop like this for thirty years
  my brother still owes me fifty bucks
  the dog ate one of my slippers
  our cat brought in a frog last night
  it's our anniversary and I forgot the card
  my niece is getting married in Vermont
  the little one's off school with chickenpox
  my other half thinks I talk too much
  Mum always said I had a head for figures
  I promised the kids I'd be home by six
  my teenager hasn't spoken since Easter
  the in-laws are driving up from Tampa
  it's chucking it down out there
  blowing a hoolie on the high street
  we got eight inches of snow overnight
  ninety-five degrees and the AC just quit
  lovely bit of sunshine for a change
  the forecast says thunder by teatime
  brass monkeys this morning
  couldn't see my hand for the fog
  they reckon there's a heatwave coming next week
  I got drenched walking from the bus
  the parking lot is a skating rink
  nights are really drawing in
  so muggy my shirt's stuck to me
  the weatherman got it wrong as usual
  rain always keeps folk at home
  hail the size of marbles a minute ago
  my hay fever is something else today
  spring can't come soon enough
  the boss is on the warpath
  my area manager drops in at two
  the gaffer's been breathing down my neck
  corporate has a bee in its bonnet
  head office loves a spreadsheet
  the owner's back from Spain on Thursday
  her ladyship upstairs is in a mood
  my district manager never reads what I send
  I'll get it in the neck if this is wrong
  the big cheese is touring all the branches
  he's bound to quiz me on it
  she wants it on her desk by noon
  the new director is about twelve years old
  I got a right telling-off last time
  I'd hate to look daft in front of the regional lot
  the boss asked and I just stood there like a lemon
  management moved the goalposts again
  there's a conference call in ten minutes
  my appraisal is on Wednesday
  got my annual review coming up
  I'm angling for a raise
  my bonus is riding on this quarter
  they marked me down for paperwork last year
  apparently I need to delegate more
  I've six staff appraisals to write up
  there's a promotion going and I fancy my chances
  probation ends on the 30th, touch wood
  I'm supposed to be showing initiative
  the auditors are in all week
  there's a man with a clipboard in my office
  our accountant is a stickler
  the audit lady counts everything twice
  year end always gives me a rash
  the bookkeeper's gone off with the only calculator
  we scraped through the inspection
  the fire marshal came by unannounced
  trading standards were next door yesterday
  the tax man wrote to us again
  the insurers have sent another form
  our premium went up twelve percent
  the loss adjuster is due at eleven
  it's for the insurance people
  the broker keeps leaving voicemails
  we're still arguing over the flood claim
  the policy runs out in June
  the bank manager wants a little chat
  the landlord is putting the rent up
  word is the bakery's closing down
  a little bird tells me we're getting a refit
  rumour has it we're being bought out
  I heard Denise is leaving
  don't repeat this to a soul
  the driver says there might be a strike
  supposedly a big chain is moving in across the road
  it's probably only gossip
  Kev swears he saw a film star in the car park
  you didn't hear it from me
  the grapevine's been busy
  people are saying the mall's been sold
  I'm off to Tenerife on Saturday
  three more sleeps till my vacation
  just back from a fortnight in Cornwall
  haven't had a day off since August
  we're taking the camper to the lake
  bank holidays are always bedlam
  Thanksgiving is at ours this year
  I still need to renew my passport
  half the team booked the same week off
  Christmas seems to start earlier every year
  my tan's faded already
  we got a cheap flight to Lisbon
  I came back to four hundred emails
  school's out so the place is crawling with kids
  I'm away from the 3rd to the 17th
  haven't had my lunch yet
  my stomach thinks my throat's been cut
  somebody's pinched my sandwich from the fridge
  typing this with a burrito in one hand
  the kettle's just boiled
  my tea's gone stone cold
  I could murder a bacon butty
  on my third coffee and it's only nine
  Priya brought in doughnuts, bless her
  someone microwaved fish in the break room
  salad again, worse luck
  I'm meant to be on a diet
  we're out of biscuits in the staff room
  it's curry night tonight
  got crumbs all over the keyboard
  she's a lovely old dear
  he's one of our regulars
  this fella could talk for England
  the lady's tapping her foot at me
  he's the sort who haggles over everything
  she's been coming here since 1987
  the guy drove two hours to get here
  he never buys a thing, just likes the company
  she always pays in coppers
  a real piece of work, this one
  nice couple, just moved to the area
  he's a retired dentist and very particular
  she knows what she likes
  the gentleman's a bit hard of hearing
  she left us a one-star review once
  he's got a parrot on his shoulder, honestly
  poor woman has three toddlers in tow
  he says he's a friend of the owner
  she's not short of a bob or two
  tight as a drum, that man
  ooh, that's more than I thought
  blimey, that's not many
  well I never
  huh, I'd have guessed double
  crikey, that's steep
  oh that's a relief
  yikes
  gosh, that went quickly
  well that explains a lot
  not as bad as I feared
  holy cow, that's a lot
  hmm, bit on the low side
  that's cheaper than I remembered
  you could knock me down with a feather
  just as I suspected
  oof, that stings
  wow, who knew
  that'll please the boss
  dang, I was way off
  oh dear oh dear
  fancy that
  that's music to my ears
  no wonder the shelf looked sad
  well, there goes my theory
  that's daylight robbery
  jeez Louise
  so Trevor was right all along
  I had twenty in my head for some reason
  that's a tidy little number
  good grief, as few as that
  ha, typical
  could be worse I suppose
  that's put the cat among the pigeons
  not too shabby
  ah, that rings a bell
  that is a surprise, I must say
  while I've got you
  which reminds me
  before I forget
  oh and another thing
  just out of curiosity
  on a totally different note
  while we're on the subject
  now here's a funny one
  bear with me a sec
  this may be a silly question
  I've been meaning to ask
  one last thing and I'll leave you in peace
  anyway, where was I
  long story short
  between you and me
  come to think of it
  humour me for a moment
  speaking of which
  right then, down to business
  so here's the deal
  if it's not too much trouble
  since you're so clever
  let me pick your brain
  as I was saying
  call me nosy
  for my own peace of mind
  no rush on this
  whenever you get a minute
  but I digress
  changing tack slightly
  I ought to know this by now
  just so I've got my story straight
  hate to be a pest
  while it's fresh in my mind
  I've been on my feet since 6am
  we close at 5:30 on Sundays
  twenty-two years I've worked here
  only 45 minutes left of my shift
  two people called in sick
  this is day nine without a break
  the bus was 25 minutes late
  I've done 14,000 steps already
  there are seven in the queue
  dentist at 3:15, lucky me
  I turn fifty on Tuesday
  till 2 has frozen again
  we lost 4-0 at the weekend
  my phone's on 3 percent
  the alarm went off at 2 in the morning
  Mondays are always like this
  roll on Friday
  it feels like Thursday but it isn't
  last month was a blur
  next week is going to be manic
  the roadworks go on for another six weeks
  I've told him a hundred times
  a coach party of forty just walked in
  the clocks go back this weekend
  payday isn't till the 28th
  I got five hours' sleep, tops
  I'd like a quiet life
  I want to go home
  wish I'd stayed in bed
  I'd love a week on a beach
  all I want is a sit down
  I could do with another pair of hands
  if only I'd won the lottery
  I'd give anything for a hot bath
  I'd like to retire before I drop
  one day I'll have an office with a window
  I'm hoping for an early finish
  I just want one shift with no drama
  I'm looking for an excuse to skip the meeting
  could use a nap
  I fancy a pint after this
  I'm after a bit of peace and quiet
  I'd like to keep my job, ideally
  would be nice to see daylight occasionally
  I'm not sold on the new uniform
  he sold me a sob story
  the concert sold out in ten minutes
  I sold my motorbike and I still regret it
  she could sell sand in a desert
  my cousin's in sales, never shuts up
  they sold us down the river at that meeting
  I always sell myself short
  we had a yard sale on Sunday
  the staff toilet is out of order
  that's a tall order
  I'm under orders to take it easy
  doctor's orders, no heavy lifting
  we ordered pizza for the team last night
  I like things in apple-pie order
  my lunch order came out wrong
  she does love ordering people about
  a celebration is in order
  I need to get my own house in order
  chaos is the order of the day
  I don't put much stock in horoscopes
  I'll be the laughing stock of the region
  it's made me take stock of my life
  she comes from good farming stock
  the stockroom is freezing
  my brother-in-law lost a packet on the stock market
  stocktake weekend nearly finished me off
  that's his stock answer to everything
  I left a pan of stock on the hob at home
  the stock boy has dyed his hair green
  I've lost count of the interruptions
  I knew I could count on you
  counting the days till summer
  it's the thought that counts
  I should count my blessings
  they can count me out of the karaoke
  I never count my chickens
  Gary can't count past ten with his shoes on
  I'm running late as ever
  better late than never
  it was a late one last night
  my late father loved this town
  the Saturday lad was late again
  I'm on lates all week
  too late to worry about it now
  my library book is overdue
  a haircut is long overdue
  that's the price of fame
  small price to pay for a happy team
  the price of petrol makes me weep
  house prices round here are bonkers
  her face was priceless
  I'll pay the price for that cake tomorrow
  the vet cost me an arm and a leg
  that mistake cost me my weekend
  good manners cost nothing
  I need a holiday
  I need my head examining
  we all need a laugh sometimes
  no need to panic just yet
  I really need to get my eyes tested
  that's the last thing I need
  needs must
  the ceiling needs a lick of paint
  I need this like a hole in the head
  I need to nip to the loo in a minute
  it's always something
  something smells funny by the back door
  I must have eaten something dodgy
  something tells me it'll be a long day
  there's something in my eye
  I knew I'd forgotten something
  he mumbled something about a meeting
  well, that's something at least
  I'm coming down with something
  there's a wicked draft under this door
  I'm on the third draft of my wedding speech
  my fantasy football draft is tonight
  they've drafted me in to cover
  the pub has a nice stout on draft
  my resignation letter lives in my drafts
  talk is cheap
  that was a cheap shot on his part
  the owner's too cheap to fix the heating
  our hotel was cheap and cheerful
  childcare doesn't come cheap
  my husband calls me a cheap date
  I'm doing my best here
  my best friend is moving to Canada
  best laid plans and all that
  he's best man on Saturday
  I'm not at my best before ten
  it's probably for the best
  Maureen's the best supervisor I ever had
  worst night's sleep in years
  I'm running low on patience
  I'm fresh out of ideas
  morale's a bit low
  we're short of staff again
  my luck has to run out sometime
  who knows what tomorrow has in store
  our striker wants a transfer
  my neighbour's delivery was twins
  no comparison with my old job
  I'm covering for Sheila while she has her hip done
  I've got a list as long as my arm
  I don't buy his excuse for a second
  that should buy me some time
  my nan keeps me supplied with gossip
  the job's very demanding lately
  I won the raffle by a narrow margin
  history was my worst subject
  just an average sort of day
  I left my glasses on the train
  I've got a lot on my plate
  there's not much left of my sanity
  the printer has eaten another ream
  my car failed its MOT
  a pigeon got in and won't leave
  the radio's played this song four times
  the window cleaner's whistling again
  my knees aren't what they were
  computers and I have never got along
  the new girl is picking it up fast
  we came second in the pub quiz
  I've taken up the ukulele
  the boiler at home packed in
  traffic on the interstate was brutal
  it's like a ghost town in here
  y'all would not believe the morning I've had
  never a dull moment
  mustn't grumble
  omg wot a day
  sooo tired lol
  brb kettle
  ugh mondays
  soz fat fingers
  tbh im half asleep
  boss is doin my head in
  cant w8 4 the wknd
  lol thats loads
  smh this place
  rushed off me feet 2day
  ngl thats a shock
  gotta dash in 5
  fyi im on my own til 3
  idk why i bother haha
  btw its my bday 2moro
  wifi is rubbish in here
  lmao no way
  my mum swears by {product}
  I nearly tripped over a box of {product}
  the {product} display looks smashing
  never cared for {product} myself
  a toddler just knocked the {product} flying
  I bought {product} for my dad last Christmas
  I see {product} in my sleep these days
  we spent all morning dusting the {product}
  the boss has a thing about {product}
  somebody put the {product} in upside down
  my neighbour won't stop raving about {product}
  {product} got a mention on the telly last night
  I've had the same {product} at home for years
  the rep left us a poster for {product}
  a chap was admiring the {product} earlier
  Dave built a pyramid out of {product}
  the packaging on {product} is hideous
  I can never spell {product}
  we gave {product} as a raffle prize
  the auditor kept staring at the {product}
  my back's gone from shifting {product}
  I've a soft spot for {product}
  we moved the {product} nearer the door
  apparently {product} is all over TikTok
  the lady with the {product} has come back for her umbrella
  my ex took the {product} in the divorce
  the roof dripped right next to the {product}
  honestly I'm sick of the sight of {product}
  I sold my first {product} at sixteen
  the trainee had never heard of {product}
  there was nearly a punch-up over {product} on Saturday
  {product} always reminds me of my grandad
  she says her sister loves the {product}
  I'm stood right by the {product}
  he went on about {product} for half an hour
  the local paper photographed our {product}
  someone left a coffee cup on the {product}
  my kids think {product} is hilarious
  we had a bet going about the {product}
  I've just finished facing up the {product}
  the insurance man took pictures of the {product}
  ooh I do like the look of that {product}
  the {product:lavender candles} are making me sneeze
  the {product:wind chimes} are driving me round the bend
  my spaniel goes mad for the {product:tripe sticks}
  I cried at the end of that {product:paperback}
  I wore the {product:walking boots} up Snowdon
  our {product:sourdough} smells heavenly this morning
  a kid's been ringing the {product:bike bells} for ten minutes
  those {product:garden gnomes} give me the creeps
  I did my hallway in the {product:sage emulsion}
  the mannequin looks better in the {product:linen blazer} than I do
  I started out as a Saturday girl at {store}
  the manager at {store} is an old pal
  parking at {store} is a nightmare
  {store} beat us at bowling
  they've got a fancy new coffee machine over at {store}
  I'm at store {store} for a training day tomorrow
  the rep from {supplier} has grown a beard
  {supplier} sent us a calendar
  my cousin used to drive for {supplier}
  I play golf with a guy from {supplier}
  the warehouse lads are having a barbecue
  I only ask because it came up at the huddle
  it's been bugging me all night
  I wrote it on my hand and it's washed off
  the sticky note fell behind the radiator
  Linda normally deals with all this
  my memory's like a sieve
  I don't trust my own handwriting
  we used to do all this on index cards
  you're quicker than the last system
  I'm only the messenger
  it's to settle an argument
  loser buys the coffees
  I'd go and look but I've just sat down
  the ladder's gone walkabout
  otherwise I'll never hear the end of it
  then I can finally lock up
  and then I'm putting my feet up
  not that anyone ever thanks me
  but that's a story for another day
  or so I'm told
  knowing my luck
  fingers crossed, eh
  you know how it is
  such is retail
  heaven help us
  at my age you stop being surprised
  I swear this building is haunted
  the carnival comes through on Sunday
  the mayor's cutting a ribbon next door
  there's a busker outside murdering Wonderwall
  the farmers' market has taken all the parking
  our Christmas do is at the Italian
  we raised 300 quid for the hospice
  a mystery shopper gave us 92 out of 100
  the card machine's having a funny five minutes
  I've got jury duty in two weeks
  the plumber said between eight and one
  I'm training for a 10k, believe it or not
  my tomatoes at the allotment got blight
  we're having the kitchen ripped out at home
  I stayed up watching the playoffs
  my book club meets tonight and I'm on page 12
  the gym hasn't seen me since January
  the phone has not stopped ringing
  I've shut myself in the office for five minutes
  the work experience boy is asleep on a pallet
  choir practice ran over last night
  my new shoes are killing me
  I've mislaid the safe keys again
  we had a power cut for most of yesterday
  I'm putting slides together for the managers' meeting
  the rota's a dog's dinner
  HR sent round another survey
  first aid course tomorrow, nine till four
  he wants chapter and verse, that one
  she's on hold listening to Vivaldi
  the customer's gone to fetch his wallet
  it's a present for her grandson apparently
  he's in no hurry, he's brought a flask
  she asked so nicely
  bless him, he's come out in his slippers
  I told her I'd ask the oracle
  how time flies
  what a palaver
  what a week it's been
  how I got this job I'll never know
  where the morning went is beyond me
  funny old world, isn't it
  can't win them all, can you
  I don't know how many times I've mopped that floor
  you've no idea how much I hate filing
  that's above my pay grade
  we live and learn
  my horoscope said to avoid numbers today
  I ordered a sofa in May and I'm still sitting on the floor
  my wife does all the buying at home
  I'm the top seller of raffle tickets at church
  the queue at the post office was out the door
  gas was four dollars a gallon this morning
  I paid nine pounds for a sandwich at the station
  my pension forecast made grim reading
  I'm saving up for a conservatory
  I'd like a word with whoever designed this chair
  I want it on record that I warned them
  well, that's me told
  oh, so it wasn't my imagination
  phew, I can breathe again
  goodness, they have been busy
  eek, that's cutting it fine
find_product_by_sku: |
  what's the damage on {product}
  what'll {product} set me back
  how much are we asking for {product}
  what do we knock {product} out at
  what's {product} going for these days
  how many quid is {product}
  how many bucks for {product}
  what do we sting people for {product}
  what's the ticket on {product}
  sticker price on {product}?
  what does {product} ring up at
  what's {product} run
  what would {product} run a customer
  what are we flogging {product} for
  what's the going rate for {product}
  how dear is {product}
  how pricey is the {product}
  what's the tag say on {product}
  what does a punter pay for {product}
  how much would I have to fork out for {product}
  what do folks shell out for {product}
  what's {product} marked at
  what does {product} scan at
  what do we want for the {product}
  how much does {product} fetch
  what's {product} retail at
  gimme a price on {product}
  what's {product} come to at the till
  how much to take home a {product}
  what do I charge him for {product}
  what's she got to cough up for {product}
  how steep is {product}
  what's the asking on {product}
  how much dosh for {product}
  {product}, how much a pop
  what's {product} on at
  how big a dent does {product} make in the wallet
  what are we letting {product} go for
  what does {product} stand us in at cost
  what do we pay for {product} our end
  hw much is {product}
  {product} £?
  $ on {product} pls
  wots {product} cost
  prc {product}
  how much 4 {product}
  hm is {product} sellin for
  {product} price plz thx
  what's the damage
  what's that going to set her back
  how much do they go for
  what do we rush people for those
  what's it ring up as
  and what's the ticket on it
  how dear are they
  what do those run
  how much a throw
  what are we charging for 'em
  is it pricey
  wot do they cost
  what's the hit to the wallet on that
  what's it sell for
  how many pennies is that one
  what would he have to stump up for it
  what's the tab for one of those
  what do they cost us apiece
  what's it priced up at
  how much is it gonna be
  what are they on the shelf at, price wise
  price on them?
  what do we get for one
  {code} what is this
  what is this {code}
  what's this then, {code}
  {code} - what's that when it's at home
  what on earth is {code}
  {code}, ring any bells?
  what the heck is sku {code}
  {code} wots this
  wtf is {code}
  what is this: barcode {code}
  {code} is what exactly
  put a name to {code}
  who's {code} in plain English
  {code}??? what item
  what am I looking at with {code}
  any clue what {code} is
  sku {code}, what's that one
  what does {code} belong to
  decode {code} for me
  {code} what even is that
  what's hiding behind code {code}
  wat is dis {code}
  barcode {code} is which thingy
  what's this number, {code}
  {code} mean anything to you
  name the mystery item {code}
  how many to a box of {product}
  how many {product} come in a case
  what's the outer on {product}
  {product} come in what, sixes or twelves
  case size 4 {product}
  how big's a pack of {product}
  how many {product} do you get per carton
  what's {product} packed in, how many
  pk size {product}
  does {product} come in singles or by the dozen
  how many in a box
  what do they come packed in, tens?
  how many to the case on those
  what's its pack size
  how many do u get in a pack of em
  do they come by the dozen
  how big is the outer on that
  how many per carton is it
  what's the lowdown on {product}
  give me the skinny on {product}
  run me through the specs of {product}
  how hefty is {product}
  whose make is {product}
  has {product} been given the chop or is it still a live line
  wots the barcode 4 {product}
  what's it tip the scales at
  what's the sku on that fella
  who makes 'em
  gimme the gen on it
  what's its code
  is that one discontinued or what
  deets on that pls
find_store_inventory_by_sku: |
  how much {product} have we got
  how much {product} is there
  how much {product} is left at store {store}
  how much {product} are we sitting on
  how much {product} is kicking about
  how much {product} do we have on hand
  how much {product} has store {store} got
  how much {product} out back
  how much {product} we holding here
  how much of the {product} remains
  how much stock of {product} in store {store}
  how much {product} is in the building
  hw much {product} we got
  how much {product} at {store}
  how much {product} is on the shelf
  how much {product} does the system think we have
  how are we fixed for {product}
  how are we off for {product}
  are we all right for {product}
  how we doing on {product} stock
  any {product} knocking about
  got any {product} lurking in the back
  is the cupboard bare on {product}
  are we cleaned out of {product}
  any {product} to be had at store {store}
  what's the tally on {product}
  headcount on {product} please
  what's our stash of {product} like
  we good on {product}?
  are we flush with {product}
  is there a single {product} in this place
  have we any {product} to our name
  what's left of the {product}
  are we down to our last {product}
  any joy on {product} at store {store}
  is store {store} out of {product}
  has store {store} got {product} sat on the shelf
  what's store {store} holding on {product}
  store {store}, {product}, how many
  how's store {store} fixed for {product}
  {product} count for store {store}
  does store {store} have any {product} lying around
  how deep are we on {product} at store {store}
  y'all got {product} in stock at store {store}
  is store {store} tapped out on {product}
  how many {product} are the {store} lot sitting on
  any {product} over {store} way
  have they got {product} down at {store}
  whereabouts do we keep the {product}
  which aisle is {product} hiding in
  where does {product} live in store {store}
  how many {product} are spoken for
  can I lay my hands on a {product} here today
  have we run dry of {product}
  is {product} all gone
  are we fresh out of {product}
  what's the {product} situation on the shelf
  how thin are we on {product}
  got {product} in or nah
  ne {product} left
  hw mny {product} in stk
  {product} qty store {store} pls
  r we out of {product}
  u got {product} @ {store}
  any {product} in atm
  {product} instock?
  soh {product} store {store}
  do we av any {product}
  how many {product} we got rn
  stk chk {product}
  {product} left @ store {store}??
  we still got {product} yeah?
  is there owt left of the {product}
  any {product} or {product} kicking around
  how are we set for {product} and {product}
  how many of {code} are floating about
  how much of sku {code} is in store {store}
  {code} any on the shelf
  are we swimming in {product} or scraping the barrel
  what have we got in the way of {product} stock at store {store}
  how much of it have we got
  how much is left
  how much of that is in store {store}
  how much do we have
  how much of the stuff is there
  how much have they got at {store}
  how much of it is out back
  how much is on hand
  any of them knocking around
  how are we fixed for those
  are we out of 'em
  got any in
  any left or have they all gone
  is there one in the back
  how many are we sat on
  has store {store} got any
  does store {store} have it
  what's the count on those at store {store}
  are we okay for them
  we got enough of those on the shelf?
  what aisle are they tucked away in
  where would I find it on the floor
  hw many of em left
  ne in stock
  r there any @ store {store}
  is it in rn
  got ne more of those
  have we actually got the thing
  any of those going at {store}
  how many of the blighters are there
  how many of those puppies do we have
  are they all spoken for
  is the shelf empty of them
  what's our pile of those down to
  can I grab one here today
  are we wiped out on that
  store {store} got much of it?
  any sign of them in this shop
  tally on those pls
  how many of it on hand at store {store}
sales_history: |
  how many {product} did we shift in {period}
  how many {product} went out the door {period}
  did {product} fly off the shelves in {period}
  how much {product} did we get through in {period}
  how many {product} have we flogged
  what did {product} rake in over {period}
  how did {product} do in {period}
  has {product} been shifting
  did anyone actually buy {product} in {period}
  how many {product} did we ring up {period}
  what did we take on {product} in {period}
  how much {product} did store {store} move in {period}
  any takers for {product} in {period}
  how's {product} been going down with the punters
  what did {product} pull in at {store}
  how many {product} went through the tills in {period}
  did we do much on {product} {period}
  what kind of numbers did {product} put up in {period}
  has {product} been selling like hot cakes
  how many {product} got snapped up in {period}
  what were the takings {period}
  how much did we bank in sales in {period}
  what went in the till at store {store} in {period}
  how much dough did {group} bring in {period}
  how did {group} fare over {period}
  did {product} bomb in {period}
  how many {product} found a home in {period}
  what trade did we do on {product} in {period}
  how much {product} did we burn through {period}
  tot up the {product} sales for {period}
  has {product} moved at all since {period}
  what's the score on {product} sales in {period}
  how many {product} did the {store} crew sell
  was {product} a hit in {period}
  what did we clock up on {product} over {period}
  how many {product} and {product} did we offload in {period}
  did {product} do any business at {store}
  how brisk were {product} sales in {period}
  hw many {product} sold {period}
  {product} sales {period} plz
  wot did we sell of {product} in {period}
  {product} sld {period}?
  did ppl buy {product} {period}
  takings 4 {period}
  units gone {product} {period} store {store}
  how much £ did {product} make in {period}
  how many of {code} did we punt out in {period}
  what did the whole chain turn over in {period}
  how many {product} have customers had off us in {period}
  how'd we make out on {product} sales {period}
  did we sell a ton of {product} in {period}
  what has {product} done for us in sales lately
  how much {product} sold at store {store}
  how many did we shift
  have they been moving
  did they fly out in {period}
  how much of it did we get through {period}
  what did those rake in
  anyone been buying them
  how'd it do in {period}
  how many of 'em went in {period}
  did we flog any {period}
  is it selling at all
  what did we take on that in {period}
  how have those been going at store {store}
  did it do any good over {period}
  how many went through the register
  were they a flop in {period}
  hw many of em sold
  sold ne {period}?
  wot did it do {period}
  how much of that went out the door
  any bites on those in {period}
  what's it brought in so far
  did store {store} move many
  have folks been snapping them up
  how many have we got shot of in {period}
  what were its numbers like for {period}
  did we ring any up in {period}
  been much call for them in {period}?
forecast_demand: |
  how many {product} will we shift in {horizon}
  what's the crystal ball say for {product}
  how much {product} are we likely to get through over {horizon}
  reckon {product} will sell in {horizon}?
  what's on the cards for {product} sales
  best guess on {product} sales for {horizon}
  will {product} fly in {horizon}
  ballpark {product} demand for {horizon}
  how many {product} are we gonna move {horizon}
  what do the tea leaves say about {product} for {horizon}
  is there going to be a run on {product} in {horizon}
  how's {product} shaping up for {horizon}
  what sort of call will there be for {product} in {horizon}
  take a stab at {product} sales over {horizon}
  how many {product} will store {store} flog in {horizon}
  what's coming down the pike for {product} demand
  guesstimate {product} for {horizon}
  will folks still be buying {product} in {horizon}
  how busy will {product} get over {horizon}
  what should I brace for on {product} in {horizon}
  where are {product} sales headed in {horizon}
  how many {product} d'you see going in {horizon}
  what's the outlook on {product} at {store}
  fcast {product} {horizon}
  hw many {product} will we sell {horizon}
  {product} demand {horizon} plz
  wot will {product} do in {horizon}
  predict {product} 4 {horizon}
  {product} gonna sell {horizon}?
  play fortune teller on {product} for {horizon}
  what are we in for with {product} over {horizon}
  how many {product} will go out the door in {horizon}
  what's your money on for {product} sales in {horizon}
  how many will we shift in {horizon}
  will they keep selling
  what's the crystal ball say on those
  how much of it will we get through in {horizon}
  reckon they'll move in {horizon}
  what's it likely to do over {horizon}
  give me a ballpark on them for {horizon}
  how many of 'em are gonna go
  will there be much call for it
  how's that one looking for {horizon}
  what's ahead for those, demand wise
  hw many will go {horizon}
  fcast it pls
  r they gonna sell in {horizon}
  hazard a guess at its sales for {horizon}
  what'll store {store} do on them in {horizon}
  are people going to want them in {horizon}
draft_reorder: |
  bung {quantity} {product} on order
  stick an order in for {product}
  whack {quantity} {product} on a draft
  get us some more {product} in
  better get more {product} coming
  let's load up on {product}
  hook me up with {quantity} more {product}
  rustle up an order for {product}
  put us down for {quantity} {product}
  sort us out with more {product}
  pop {quantity} cases of {product} on the order
  go ahead and re-up on {product}
  top us up on {product} would you
  chuck another {quantity} {product} on
  line up a fresh batch of {product}
  knock up a reorder for {product}
  bring in another load of {product}
  we'll have {quantity} more {product} from {supplier}
  tap {supplier} for {quantity} {product}
  fill our boots with {product}, order {quantity}
  get {quantity} {product} on the way for store {store}
  snag us {quantity} boxes of {product}
  fire off an order for {product}
  time to stock back up on {product}
  beef up the {product} with an order of {quantity}
  shove {product} and {product} on order
  get the ball rolling on a {product} reorder
  pencil in an order of {quantity} {product}
  do us an order for {product} at {store}
  send for more {product}
  lay in {quantity} more {product}
  ought we to get more {product} in
  is it time we re-upped on {product}
  reckon we should order {product}?
  do I want to be ordering more {product}
  be a love and reorder {product}
  let's have another {quantity} of {code}
  put in for {quantity} packs of {product}
  cue up a restock of {product}
  bump the {product} order up to {quantity}
  ordr {quantity} {product} pls
  get more {product} in asap
  reord {product}
  need {quantity} more {product} ordering thx
  pls order {product} 4 store {store}
  {product} x{quantity} order it
  can u restock {product}
  gimme {quantity} {product} on order
  shud we order {product}
  order sum more {product}
  {quantity} more {product} plz
  replen {product} 2day
  get {product} ordered b4 we run out
  slap {quantity} {product} on a PO
  keep the {product} coming, another {quantity}
  bung some more of those on order
  stick us down for {quantity} of them
  get a few more of 'em in
  whack an order in for it
  let's have another lot of those
  go on and get {quantity} coming
  sort out a restock on that
  pop it on order for store {store}
  we'd best get some more in
  load us up with {quantity} of those
  put through {quantity} cases of it
  think we should get more of them in?
  can u order more of em
  ordr {quantity} of those
  grab us another {quantity}
  knock that order down to {quantity}
  have {supplier} send {quantity} more of them
  get that one topped back up
  rustle up some more of the stuff
  order us a fresh batch of it
  do the honours and reorder them
  throw {quantity} of those on a draft
  is it worth getting more in
  let's not run out, order some
  put in for another case or two of that
  reorder
  order more
  restock it
  top up
  more please
  get more
  order {quantity}
  {quantity} more
  re-up
  draft it
  buy more
  get some in
  replenish pls
  order em
  another {quantity}
  reorder that then
  yikes, order more
  blimey, better get some in
  ouch, restock it
  oh dear, top them up
  that's low, order {quantity}
  crikey, get {quantity} more
  wow ok reorder
  not enough, get more in
  eek order some
  thought so, draft an order
  jeez, re-up on those
  that won't last, order another {quantity}
  omg get more
  is that all? reorder them
find_product_details_by_description: |
  got owt for a squeaky door
  what have we got that'll shift red wine from a carpet
  anything to stop a puppy chewing the furniture
  what do we do in the way of rain gear
  do we do anything for a tickly cough
  got a doohickey for getting corks out
  what's good for keeping slugs off lettuces
  something to keep a toddler quiet on a plane
  what would you flog someone with blisters
  any gizmos for finding studs in a wall
  point me at a decent pressie for a keen baker
  what've we got for cold feet in a tent
  do we carry a whatchamacallit for bleeding radiators
  anything cheap and cheerful for a kid's party bag
  what'll do the trick on a blocked sink
  show us what there is in {group} for under {price}
  got any bits for fixing a puncture
  what do we have for a guy who fishes
  summat warm for walking the dog in
  anything that won't break the bank for a first guitar
  what's our line-up of {group} like
  do we sell those thingies that hold a phone on handlebars
  need a page-turner for the beach, what've we got
  what can I offer for frizzy hair
  any grub for a cat with a dodgy tummy
  something fizzy without the booze
  a bit of kit for sharpening knives, max {price}
  what have we got to keep mozzies away
  y'all carry anything for poison ivy
  what would suit a nan who can't open jars
  find me a posh pen for around {price}
  got something to jazz up a dull bathroom
  anything we sell that'd sort a teenager's spots
  any nibbles that are gluten free
  something smart to wear to a christening
  sumthing 4 a sore throat
  ne thing for dry skin under {price}
  do u sell stuff 4 cleaning ovens
  wot we got 4 hamsters
  need smth to charge a laptop in the car
  gift 4 a 6 yr old, ideas?
  lookin 4 a waterproof bag
  anything going for hanging pictures without nails
  what do we stock that'd see off mice
  hit me with options for a shady flower bed
  what've we got that's easy on a bad back for gardening
  dig out something for a snorer
  any gear for running in the dark
  is there a contraption for descaling kettles in our range
  what'll keep beer cold at a tailgate
supplier_record: |
  are {supplier} any cop
  is {supplier} on the ball with deliveries
  do {supplier} turn up when they say
  how flaky is {supplier}
  can I bank on {supplier}
  are {supplier} a bunch of cowboys
  does {supplier} drag their feet
  what's {supplier}'s form like
  how long do {supplier} take to get stuff to us
  is {supplier} up to snuff
  have {supplier} been letting us down
  what neck of the woods is {supplier} from
  who do we get {product} off
  which outfit sends us {product}
  is the {product} supplier a safe pair of hands
  who's the better bet, {supplier} or {supplier}
  r {supplier} reliable
  {supplier} lead time plz
  who sends us {product} m8
  what's {supplier}'s batting average for being on time
  who do we get those off
  are that lot dependable
  do they usually show up on time
  how dodgy is their track record
  whos the supplier 4 it
  how long do they keep us hanging for a delivery
  can we trust 'em to deliver
  which firm's behind supplying that
  r they late a lot
  is that supplier a bit iffy
search_supplier_documents: |
  what's the small print with {supplier}
  how long do {supplier} give us to cough up
  do {supplier} get stung if they deliver late
  what's the least {supplier} will let us spend under the contract
  did {supplier} flunk their audit
  any skeletons in the {supplier} audit
  are {supplier} shutting up shop over the holidays
  is {supplier} going bust, according to the paperwork
  can we wriggle out of the {supplier} contract
  have {supplier} had to recall anything
  what's the deal with {supplier} on duff goods
  do {supplier} knock anything off for paying early
  who foots the bill for freight with {supplier}
  are {supplier}'s certificates still in date
  what's the latest bulletin from {supplier} banging on about
  can {supplier} jack up prices mid-contract
  how long are we tied in with {supplier}
  what did the inspectors dig up at {supplier}
  has {supplier} warned of any hold-ups
  what's the fine print on {supplier}'s warranty
  is {supplier} strapped for cash per their report
  {supplier} t&cs pls
  wot r {supplier} payment terms
  ne recalls from {supplier}
  {supplier} contract say nething abt returns
  is there a get-out clause with {supplier}
  has {product} been pulled in any supplier recall
  what's in their small print
  when do we have to settle up with them
  do they pay a forfeit for being late
  did they sail through the audit
  will they take back the duds under the contract
  how much notice to ditch them
  any word from them about a shutdown
  wots their warranty terms
  r they iso certified
  what did we sign up to with that lot
  do they make us hit a minimum spend
  any red flags in their paperwork
  have they put out a notice about delays
analyse measure=margin: |
  what's our margin like on {product}, fat or thin
  what percent do we clear on those
  wots the margin on it
  how juicy is the margin on {group}
analyse measure=margin by=product: |
  which lines have the fattest margins
  top {count} items 4 margin
analyse measure=margin by=category order=least: |
  which department has the skinniest margin
  what category are margins most wafer thin in
analyse measure=profit: |
  how much profit did we pocket in {period}
  what did we clear in profit on {product}
  did we turn much of a profit on them
analyse measure=profit by=product: |
  which products are the real gravy, profit wise
  what item lines our pockets with the most profit
analyse measure=profit by=store order=least: |
  which branch brings up the rear on profit
analyse measure=revenue by=store: |
  which shop's raking in the most
  who's top dog for takings among the stores
  takings by branch 4 {period}
analyse measure=revenue by=store order=least: |
  which store gets the wooden spoon for takings
  what branch took the least dosh in {period}
analyse measure=revenue by=category: |
  which department brings home the bacon
  carve up the takings by category
analyse measure=revenue by=brand: |
  which brand pulls in the big bucks
analyse measure=revenue by=weekday: |
  what day of the week do the tills ring loudest
analyse measure=revenue by=weekday order=least: |
  which day of the week is deadest for takings
analyse measure=revenue by=month: |
  are takings on the up or going down the pan
  what was our bumper month for money
analyse measure=units by=store: |
  which branch shifts the most {product}
  which store flogs most of them
  wot shop sold most of it
analyse measure=units by=month: |
  is {product} picking up steam or fizzling out
  are those on the slide month on month
analyse measure=units by=week: |
  how many of 'em went, week by week
analyse measure=stock_value: |
  what's all our stock worth, lock stock and barrel
  how much dough is the {group} inventory worth
  stock value store {store} plz
analyse measure=price by=product: |
  what's the dearest thing we flog
  priciest bit of kit in {group}?
analyse measure=price by=product order=least: |
  what's the most dirt cheap item in the whole range
  cheapest thing in {group} pls
analyse measure=returns by=product: |
  what gets brought back the most
  which items keep boomeranging back as returns
analyse measure=returns: |
  how many of those got brought back
analyse measure=weekly_units: |
  how many {product} do we shift in a typical week
  how many of them go a week, give or take
analyse measure=daily_units: |
  how many do we flog a day on average
analyse measure=products: |
  how many different lines do we carry all told
  hw many skus in {group}
analyse measure=spend by=supplier: |
  which supplier gets the lion's share of our spend
analyse measure=spend: |
  how much have we splashed out with {supplier} in {period}
  what did we fork out on purchase orders in {period}
follow_up: |
  and the {product:large}?
  {product:blue} one?
  same but {product:red}
  in {product:medium}?
  wot abt the {product:small}
  {product:size 10} then
  and {product:XL}
  now {product:black}
  the {product:500ml} one
  how bout {product:green}
  {product:king size} also?
  ok and in {product:navy}
  n the {product:2kg}
  same thing {product:white} colour
  for {product:size 8} same please
  and {product:pink} one
  try the {product:kids} size
  {product:left handed} version?
  and big one, {product:5 litre}
  other colour, {product:grey}
  ditto {product}
  n {product}?
  wb {product}
  now do {product}
  {product} same question
  also for {product} pls
  and {product}, how is
  same again only {product}
  store {store}?
  n store {store}
  wot about {store}
  and over {store} way
  same 4 {store}
  {store} also please
  now other shop, {store}
  in {store} how
  ditto store {store}
  hbu {store}
  for store {store} same thing
  and down the road at {store}
  {store} then?
  try store {store}
  and all shops together?
  everywhere else?
  n here?
  {period}?
  n {period}
  same 4 {period}
  wot abt {period}
  and {period} how was
  now {period} pls
  go back to {period}
  for {period} also
  ditto for {period}
  again but {period}
  {period} same same
  and {horizon}?
  stretch it to {horizon}
  how bout {horizon}
  same pls {horizon}
product_comparison: |
  {product} or {product}, which is the better buy
  what's {product} got that {product} hasn't
  is there much in it between {product} and {product}
  how does {product} stack up against {product}
  {product} v {product}, who wins
  is {product} a patch on {product}
  pit {product} against {product}
  which gives more bang for the buck, {product} or {product}
  are {product} and {product} much of a muchness
  does {product} knock spots off {product}
  {product} and {product} head to head
  which is kinder on the wallet, {product} or {product}
  size up {product} next to {product}
  can {product} hold a candle to {product}
  pick of the bunch out of {product}, {product} and {product}
  diff btwn {product} n {product}
  {product} vs {product} wich is betta
  cmp {product} {product}
  {product} or {product} whats cheaper m8
  is {product} just {product} in a fancier box
  how do those two stack up
  which of 'em is the better bet
  is there owt between them
  what's the diff
  does it beat {product}
  how's that measure up to {product}
  put the pair of them side by side
  which one has the edge
  r they basically the same
  is it any better than the {product}
