# Model-written slot fillers for the reader's training examples; all names are invented.
grocer:
  products: |
    Hobbleton Beef Stock Cubes 12 Pack | beef stock cubes
    Hobbleton Chicken Stock Cubes 12 Pack | chicken stock cubes
    Hobbleton Cream of Tomato Soup 400g | tomato soup
    Hobbleton Leek and Potato Soup 400g | leek and potato soup
    Hobbleton Baked Beans with Sausages 415g | beans with sausages
    Meadowick Whole Milk 2L | 2l whole milk
    Meadowick Whole Milk 1L | 1 litre whole milk
    Meadowick Light Soft Cheese 200g | light soft cheese
    Meadowick Salted Butter 250g | salted butter
    Meadowick Free Range Eggs Large Box of 12 | large eggs
    Quernby Plain Flour 1.5kg | plain flour
    Quernby Self Raising Flour 1.5kg | self raising
    Quernby Bicarbonate of Soda 200g | bicarb
    Quernby Quick Oats 1kg | quick oats
    Quernby Thick Sliced White Loaf 800g | thick white loaf
    Solvanna Extra Virgin Olive Oil 500ml | olive oil
    Solvanna Penne No. 73 500g | penne
    Solvanna Chopped Tomatoes with Basil 400g | chopped tomatoes
    Solvanna Long Grain Rice 5kg | 5kg rice
    Solvanna Dates Pitted 250g | dates
    Crindle Salt and Vinegar Crisps 150g | salt and vinegar crisps
    Crindle Ready Salted Crisps 150g | ready salted
    Crindle Crackers for Cheese 250g | crackers
    Crindle Fruit and Nut Bar 110g | fruit and nut
    Tarrowgate Everyday Tea Bags 80s | tea bags
    Tarrowgate Instant Coffee Gold 200g | gold instant coffee
    Tarrowgate Orange Juice No Bits 1L | orange juice
    Tarrowgate Still Water 6 x 1.5L | still water
    Brinnock Tuna Chunks in Brine 145g | tuna
    Brinnock Frozen Fish Fingers 20 Pack | fish fingers
  groups: [dairy, tinned food, baking, snacks, hot drinks, Hobbleton, Meadowick, Solvanna]
  stores: [Market Square, Ottersby, Fenwold Road, Upper Harnley, Station Parade]
  suppliers: [Greenfurrow Wholesale, Meadowick Dairies, Larderline Foods, Solvanna Imports, Coldharvest Distribution]
pharmacy:
  products: |
    Calmivex Paracetamol 500mg 16 Tablets | paracetamol 16s
    Calmivex Paracetamol 500mg 32 Tablets | paracetamol 32s
    Calmivex Ibuprofen 200mg 24 Caplets | ibuprofen 200
    Calmivex Ibuprofen 400mg 24 Caplets | ibuprofen 400mg
    Calmivex Cold and Flu Day and Night 16 Capsules | cold and flu capsules
    Calmivex Back Pain Heat Patch 4 Pack | back patches
    Norvella Vitamin D3 1000IU 90 Tablets | vitamin d
    Norvella Vitamin C with Zinc 20 Effervescent | vitamin c with zinc
    Norvella Cod Liver Oil 60 Capsules | cod liver oil
    Norvella Multivitamins for Over 50s 30 Tablets | over 50s multivitamins
    Norvella Oil of Evening Primrose 500mg | evening primrose
    Mendwick Fabric Plasters Box of 40 | fabric plasters
    Mendwick Waterproof Plasters Box of 40 | waterproof plasters
    Mendwick Crepe Bandage 7.5cm x 4m | crepe bandage
    Mendwick First Aid Kit 42 Piece | first aid kit
    Mendwick Knee Support Medium | medium knee support
    Mendwick Knee Support Large | large knee support
    Aerolyne Hayfever One a Day 30 Tablets | one a day hayfever
    Aerolyne Saline Nasal Spray 20ml | nasal spray
    Aerolyne Dry Cough Syrup 150ml | dry cough syrup
    Aerolyne Honey and Lemon Lozenges 24s | honey and lemon lozenges
    Pulsewick DT-20 Digital Thermometer | thermometer
    Pulsewick BP300 Blood Pressure Monitor | bp300
    Pulsewick Seven Day Pill Box | pill box
    Pulsewick Early Result Pregnancy Test 2 Pack | pregnancy test
    Tinderlea Nappies Size 4 44 Pack | size 4 nappies
    Tinderlea Teething Gel 10g | teething gel
    Tinderlea Sensitive Baby Wipes 64s | baby wipes
    Orravie Total Care Mouthwash 500ml | total care mouthwash
    Orravie Drops for Dry Eyes 10ml | eye drops
  groups: [pain relief, vitamins, first aid, baby care, cough and cold, Calmivex, Norvella, Mendwick]
  stores: [Health Centre, Wexcombe, Abbey Walk, North Tilbrook, Infirmary Road]
  suppliers: [Medivane Distribution, Norvella Laboratories, Clearvial Pharma, Mendwick Healthcare, Apothvale Supply Co]
bikes:
  products: |
    Velotrix Inner Tube 700x25c Presta | 700x25 tube
    Velotrix Inner Tube 700x32c Presta | 700x32 tube
    Velotrix Inner Tube 26in Schrader | 26 inch tube
    Velotrix Trail Tyre 29 x 2.3 | 29er trail tyre
    Velotrix Puncture Repair Kit with Levers | puncture kit
    Velotrix Tubeless Sealant 500ml | sealant
    Lumora F400 Front Light USB | front light
    Lumora R80 Rear Light USB | rear light
    Lumora Front and Rear Light Set | light set
    Lumora C12 Wireless Cycle Computer | c12 computer
    Cogsworn 11 Speed Chain 116 Links | 11 speed chain
    Cogsworn 9 Speed Chain 114 Links | 9 speed chain
    Cogsworn Cassette 11-34T | 11-34 cassette
    Cogsworn Quick Link Pack of 2 | quick links
    Cogsworn Bottom Bracket BB52 | bottom bracket
    Cogsworn Disc Brake Pads Resin | disc pads
    Cogsworn Wet Lube for Chains 120ml | wet lube
    Fellrider Urban Helmet Black M | medium black helmet
    Fellrider Urban Helmet White L | large white helmet
    Fellrider Helmet for Kids Red | kids helmet
    Fellrider Gel Saddle Wide | gel saddle
    Fellrider Padded Shorts Size L | padded shorts
    Spokehaven Track Pump with Gauge | track pump
    Spokehaven D Lock and Cable 230mm | d lock
    Spokehaven Folding Work Stand | work stand
    Spokehaven Bottle Cage Alloy Silver | bottle cage
    Spokehaven Rear Carrier Rack 25kg | rear rack
    Arrowdene Metro 2 Hybrid Bike 54cm | metro 2
    Arrowdene Metro 3 Hybrid Bike 54cm | metro 3
    Arrowdene Balance Bike 12in Green | balance bike
  groups: [tyres and tubes, lights, helmets, drivetrain, locks, Velotrix, Cogsworn, Fellrider]
  stores: [Canal Side, Pedlow, University Quarter, Brackenhithe, Old Tram Depot]
  suppliers: [Chainline Trade Parts, Velotrix Europe, Hub and Rim Distribution, Arrowdene Cycles, Freewheel Imports Ltd]
fashion:
  products: |
    Marlenne Crew Neck T-Shirt White M | white tee in medium
    Marlenne Crew Neck T-Shirt White L | large white tee
    Marlenne Crew Neck T-Shirt Black M | black tee medium
    Marlenne Wrap Dress Floral Size 12 | floral wrap dress
    Marlenne Crop Top Coral Size 8 | coral crop top
    Marlenne Pleated Midi Skirt Navy Size 14 | navy midi skirt
    Dunmarrow Slim Jeans Indigo 32W 32L | 32 32 slim jeans
    Dunmarrow Slim Jeans Indigo 34W 32L | slim jeans 34 waist
    Dunmarrow Low Rise Jeans Light Wash Size 10 | low rise jeans
    Dunmarrow Cargo Shorts Khaki 34W | cargo shorts
    Dunmarrow Check Shirt Red XL | red check shirt
    Dunmarrow Denim Jacket with Fleece Collar L | denim jacket
    Woolverne Merino Jumper Grey S | grey merino jumper
    Woolverne Cable Cardigan Cream M | cream cardigan
    Woolverne Hat and Scarf Set Mustard | hat and scarf set
    Woolverne Ankle Socks Pack of 5 | ankle socks
    Woolverne Gloves for Touchscreens Black | touchscreen gloves
    Stridewick Chelsea Boots Tan UK 8 | tan chelsea boots
    Stridewick Canvas Trainers White UK 6 | canvas trainers size 6
    Stridewick Canvas Trainers White UK 7 | canvas trainers size 7
    Stridewick Court Shoes Black UK 5 | court shoes
    Stridewick Leather Belt Brown 36in | brown belt
    Ossery Trench Coat Stone Size 16 | trench coat
    Ossery Two Piece Suit Charcoal 40R | charcoal suit
    Ossery Silk Tie Burgundy | burgundy tie
    Ossery Weekend Bag with Strap Olive | weekend bag
    Ossery Hold Ups 15 Denier Natural | hold ups
    Nightlark Cotton Pyjamas Blue Stripe M | striped pyjamas
    Nightlark Zip Hoodie for Boys Age 9-10 | boys hoodie
    Nightlark Beach Cover Up One Size | cover up
  groups: [knitwear, jeans, footwear, dresses, accessories, Marlenne, Dunmarrow, Ossery]
  stores: [The Arcade, Queensmere Mall, Lindenfield, Outlet Village, West Carrow]
  suppliers: [Threadhaven Apparel, Woolverne Mills, Eastloom Textiles, Stridewick Footwear, Hem and Seam Trading]
stationery:
  products: |
    Quillby Duplicate Order Pad A5 | order pad
    Quillby Receipt Book 100 Sets | receipt book
    Quillby Sales Ledger A4 Red | sales ledger
    Quillby Ruled Notebook A5 Black | a5 notebook
    Quillby Ruled Notebook A4 Black | a4 notebook
    Quillby Week to View Diary A5 | week to view diary
    Quillby Year Planner with Stickers | year planner
    Inkerly Ballpoint Pens Blue Box of 50 | blue ballpoints
    Inkerly Ballpoint Pens Black Box of 50 | black ballpoints
    Inkerly Gel Pen 0.5mm Red | red gel pen
    Inkerly Highlighters Pastel 6 Pack | pastel highlighters
    Inkerly Markers for Whiteboards 4 Pack | whiteboard markers
    Inkerly HB Pencils with Eraser 12 Pack | hb pencils
    Inkerly Date Stamp Self Inking | date stamp
    Tagmoor PG-8 Price Gun | price gun
    Tagmoor Price Labels White 10 Rolls | price labels
    Tagmoor Till Rolls 57 x 40mm | till rolls
    Tagmoor Cash Box with Lock 8in | cash box
    Tagmoor 12 Digit Desk Calculator DC120 | desk calculator
    Reamwell Copy Paper A4 80gsm 500 Sheets | a4 paper
    Reamwell Copy Paper A3 80gsm 500 Sheets | a3 paper
    Reamwell Card Stock White 250gsm | card stock
    Reamwell Window Envelopes DL Pack of 100 | dl envelopes
    Reamwell Sticky Notes Yellow 76mm | sticky notes
    Foldaro Lever Arch File Green | lever arch file
    Foldaro Clear Report Covers 10 Pack | report covers
    Foldaro Archive Storage Box 35L | storage box
    Foldaro Stapler and Staples Set 26/6 | stapler
    Foldaro Hook and Loop Dots 16mm | hook and loop dots
    Foldaro Glue Stick 40g | glue stick
  groups: [pens, paper, filing, notebooks, desk accessories, Quillby, Inkerly, Foldaro]
  stores: [College Street, Penhallow Cross, Business Park, Library Corner, Aldersham]
  suppliers: [Reamwell Paper Mills, Deskline Office Supply, Inkerly Writing GmbH, Foolscap Wholesale, Tagmoor Retail Systems]
toys:
  products: |
    Klikkabrik Fire Station 540 Pieces | fire station set
    Klikkabrik Police Station 610 Pieces | police station set
    Klikkabrik Big Box of Bricks 1000 | big box of bricks
    Klikkabrik Base Plate Green 32x32 | green base plate
    Klikkabrik Delivery Truck 7214 | delivery truck
    Snugglewick Teddy Bear Brown 30cm | 30cm teddy
    Snugglewick Teddy Bear Brown 50cm | 50cm teddy
    Snugglewick Unicorn with Rainbow Mane | unicorn plush
    Snugglewick Rag Doll Yellow Dress | rag doll
    Snugglewick Night Light Owl | owl night light
    Puzzlemoor Map of the World Jigsaw 500 Piece | world map jigsaw
    Puzzlemoor Harbour Jigsaw 1000 Piece | harbour jigsaw
    Puzzlemoor Snakes and Ladders | snakes and ladders
    Puzzlemoor Four in a Row Travel Edition | four in a row
    Puzzlemoor Guess the Price Card Game | guess the price
    Puzzlemoor Wooden Chess Set 30cm | chess set
    Zoomlet RC Buggy X4 Red | red rc buggy
    Zoomlet RC Buggy X4 Blue | blue rc buggy
    Zoomlet Pull Back Cars 5 Pack | pull back cars
    Zoomlet Stock Car Race Track | stock car track
    Zoomlet Three Wheel Scooter Pink | pink scooter
    Tottlewood Play Shop with Till | play shop
    Tottlewood Shape Sorter for Toddlers | shape sorter
    Tottlewood Train Set 45 Piece | train set
    Tottlewood Spinning Top Tin | spinning top
    Tottlewood Sand and Water Table | sand and water table
    Dabbledo Modelling Dough 8 Tubs | dough tubs
    Dabbledo Paint by Numbers Horses | paint by numbers
    Dabbledo Glow Slime Kit | slime kit
    Dabbledo Bubble Mix 1L | bubble mix
  groups: [jigsaws, soft toys, board games, building sets, arts and crafts, Klikkabrik, Zoomlet, Tottlewood]
  stores: [Pier Road, Merrow Green, Castlegate Centre, Little Hadby, Retail Park East]
  suppliers: [Playcrate Distribution, Klikkabrik Nordic, Whirligig Wholesale, Tottlewood Toys Ltd, Brightkite Trading]
electronics:
  products: |
    Voltanix USB-C Cable 1m White | 1m usb-c cable
    Voltanix USB-C Cable 2m White | 2m usb c cable
    Voltanix 65W Fast Charger | 65w charger
    Voltanix Power Bank 20000mAh | power bank
    Voltanix AA Batteries Pack of 24 | aa batteries
    Voltanix AAA Batteries Pack of 24 | aaa batteries
    Voltanix Extension Lead with USB 4 Way | extension lead
    Sonnavo NC700 Headphones Black | nc700
    Sonnavo NC500 Headphones Black | nc500 headphones
    Sonnavo Buds Pro with Charging Case | buds pro
    Sonnavo Go 2 Bluetooth Speaker Teal | go 2 speaker
    Sonnavo Sound Bar and Subwoofer SB210 | sound bar
    Sonnavo Record Player RP1 | record player
    Pixelorn 43in 4K Smart TV | 43 inch tv
    Pixelorn 55in 4K Smart TV | 55 inch tv
    Pixelorn 27in Monitor Q27F | 27 inch monitor
    Pixelorn HDMI 2.1 Lead 3m | hdmi lead
    Pixelorn All in One Remote | all in one remote
    Pixelorn Ring Light 10in | ring light
    Datterby MicroSD Card 128GB | 128gb sd card
    Datterby Portable SSD 1TB | 1tb ssd
    Datterby Memory Card Reader | card reader
    Datterby AX1800 Wi-Fi Router | router
    Datterby 8 Port Network Switch | network switch
    Datterby 650W Power Supply | power supply
    Keyvane Wireless Keyboard and Mouse K380X | keyboard and mouse
    Keyvane Stand for Laptops Aluminium | laptop stand
    Keyvane 305 Ink Cartridge Black | 305 black ink
    Keyvane Smart Watch Fit 3 Rose | fit 3 watch
    Keyvane Screen Protector for 6.1in Phones | screen protector
  groups: [cables, audio, televisions, batteries, computer accessories, Voltanix, Sonnavo, Pixelorn]
  stores: [Tech Park, Central Plaza, Norbrook, Airport Terminal 2, Silverhithe]
  suppliers: [Circuitgate Distribution, Sonnavo Audio BV, Pacific Diode Trading, Datterby Systems, Amperlink Ltd]
car parts:
  products: |
    Torquell 5W-30 Engine Oil 5L | 5w30 oil
    Torquell 10W-40 Engine Oil 5L | 10w40
    Torquell Brake Fluid DOT 4 500ml | brake fluid
    Torquell Antifreeze and Coolant Red 2L | antifreeze
    Torquell Cleaner for Diesel Injectors 300ml | injector cleaner
    Torquell Screen Wash Ready Mixed 5L | screen wash
    Haltrix Front Brake Pads BP1142 | front pads
    Haltrix Rear Brake Pads BP1143 | rear pads
    Haltrix Vented Brake Disc 280mm | 280mm disc
    Haltrix Drop Link DL88 | drop link
    Haltrix Clutch Return Spring | return spring
    Filtravo Oil Filter OF-210 | oil filter
    Filtravo Air Filter AF-330 | air filter
    Filtravo Cabin Filter with Carbon CF-19 | cabin filter
    Filtravo Timing Belt and Water Pump Kit | timing belt kit
    Sparkhollow 063 Battery 12V 45Ah | 063 battery
    Sparkhollow 096 Battery 12V 70Ah | 096 battery
    Sparkhollow Spark Plugs Set of 4 | spark plugs
    Sparkhollow H7 Headlight Bulb | h7 bulb
    Sparkhollow H4 Headlight Bulb | h4 bulb
    Sparkhollow Stop and Tail Light 380 | stop and tail light
    Sparkhollow Coolant Level Sensor | level sensor
    Roadwyn Flat Wiper Blade 22in | 22 inch wiper
    Roadwyn Flat Wiper Blade 18in | 18 inch wiper
    Roadwyn Jump Leads 3m | jump leads
    Roadwyn Trolley Jack 2 Tonne | trolley jack
    Roadwyn Roof Box 420L | roof box
    Roadwyn Number Plate Fixing Kit | number plate kit
    Gleamery Wash and Wax 1L | wash and wax
    Gleamery Rubber Mats for Hatchbacks Black | rubber mats
  groups: [engine oil, brakes, filters, bulbs, car care, Torquell, Haltrix, Roadwyn]
  stores: [Ring Road, Garsby Trade Counter, Junction 14, Foundry Lane, South Kelder]
  suppliers: [Axlepoint Motor Factors, Torquell Lubricants, Haltrix Braking SpA, Overdrive Components, Camline Auto Supply]
garden centre:
  products: |
    Loamwick Multi Purpose Compost 50L | 50l compost
    Loamwick Multi Purpose Compost 20L | 20 litre compost
    Loamwick Top Soil 25L | top soil
    Loamwick Bark Chips 60L | bark chips
    Loamwick Compost for Seeds and Cuttings 10L | seed compost
    Loamwick Fish Blood and Bone 1.5kg | fish blood and bone
    Verdalia Tomato Feed 1L | tomato feed
    Verdalia Lawn Feed and Weed 100sqm | feed and weed
    Verdalia Grass Seed for Shade 500g | shade grass seed
    Verdalia Sulphate of Potash 1kg | potash
    Verdalia Slug Barrier Granules 650g | slug granules
    Budlow Night Scented Stock Seeds | night scented stock
    Budlow Sweet Pea Seeds Mixed | sweet peas
    Budlow Tulip Bulbs Red Bag of 20 | red tulips
    Budlow Tulip Bulbs Yellow Bag of 20 | yellow tulips
    Budlow Lavender 2L Pot | lavender
    Budlow Box Hedging 6 Pack | box hedging
    Budlow Money Plant 12cm | money plant
    Budlow Lily of the Valley 9cm | lily of the valley
    Thornlow Bypass Secateurs S20 | secateurs
    Thornlow Stainless Digging Spade | spade
    Thornlow Hand Fork and Trowel Set | fork and trowel
    Thornlow Cordless Mower CM34 | cordless mower
    Rillbrook Hose with Reel 30m | 30m hose
    Rillbrook Watering Can Green 10L | watering can
    Rillbrook Water Butt with Stand 210L | water butt
    Terrafold Terracotta Pot 25cm | 25cm terracotta pot
    Terrafold Terracotta Pot 35cm | 35cm terracotta pot
    Terrafold Solar Path Light 4 Pack | solar lights
    Terrafold Log Store Small | log store
  groups: [compost, seeds and bulbs, pots, watering, garden tools, Loamwick, Verdalia, Budlow]
  stores: [Orchard Lane, Hazelmere Nursery, Willowby, The Glasshouse, Long Marden]
  suppliers: [Budlow Nurseries, Loamwick Growing Media, Polder Bulb Export, Rillbrook Irrigation, Hedgerow Horticultural]
kitchenware:
  products: |
    Ferrabell Stock Pot with Lid 8L | stock pot
    Ferrabell Non-Stick Frying Pan 24cm | 24cm frying pan
    Ferrabell Non-Stick Frying Pan 28cm | 28cm frying pan
    Ferrabell Saucepans Set of 3 | saucepan set
    Ferrabell Cast Iron Casserole Orange 4.2L | orange casserole
    Ferrabell Wok for Induction Hobs 30cm | wok
    Keenhollow Chef's Knife 20cm | chef's knife
    Keenhollow Bread Knife 22cm | bread knife
    Keenhollow Knife Block and Sharpener | knife block
    Keenhollow Bamboo Chopping Board Large | chopping board
    Keenhollow Box Grater 4 Sided | box grater
    Keenhollow Easy Turn Can Opener | can opener
    Crumbwell Loaf Tin 2lb | loaf tin
    Crumbwell Springform Cake Tin 23cm | springform tin
    Crumbwell Measuring Cups Set of 4 | measuring cups
    Crumbwell Digital Scales 5kg | scales
    Crumbwell Cooling Rack 3 Tier | cooling rack
    Crumbwell 60 Minute Timer | timer
    Brewlin Jug Kettle 1.7L Cream | cream kettle
    Brewlin Jug Kettle 1.7L Black | black kettle
    Brewlin 4 Slice Toaster T40 | toaster
    Brewlin Air Fryer AF5 5.5L | air fryer
    Brewlin Slow Cooker 3.5L | slow cooker
    Brewlin Coffee Press 8 Cup | coffee press
    Tablewyn Dinner Plate White 27cm | dinner plates
    Tablewyn Salt and Pepper Mills | salt and pepper mills
    Tablewyn Place Mats Slate 4 Pack | place mats
    Tablewyn Glass Storage Jar with Clip 1L | storage jar
    Tablewyn Pestle and Mortar Granite | pestle and mortar
    Tablewyn Counter Top Bin 5L | counter top bin
  groups: [pans, knives, bakeware, small appliances, tableware, Ferrabell, Brewlin, Crumbwell]
  stores: [Corn Exchange, Saffron Row, Elmstow, Harbour Outlet, Butter Market]
  suppliers: [Ferrabell Cookware SA, Hearthline Housewares, Keenhollow Cutlery, Copperkettle Trading, Tablewyn Ceramics]
outdoor:
  products: |
    Cragmere Ridge 2 Person Tent Green | 2 man tent
    Cragmere Ridge 4 Person Tent Green | 4 person tent
    Cragmere Steel Tent Pegs Pack of 10 | tent pegs
    Cragmere Ground Sheet 3 x 2m | ground sheet
    Cragmere Guy Line Reflective 15m | guy line
    Cragmere Folding Chair with Cup Holder | camping chair
    Duskwell 3 Season Sleeping Bag | 3 season sleeping bag
    Duskwell 2 Season Sleeping Bag | 2 season bag
    Duskwell Self Inflating Mat 5cm | self inflating mat
    Duskwell Double Air Bed with Pump | air bed
    Tarnwick Day Pack 22L Blue | day pack
    Tarnwick Trek Rucksack 65L Grey | 65l rucksack
    Tarnwick Dry Bag 10L Yellow | dry bag
    Tarnwick Rain Cover for Rucksacks M | rain cover
    Tarnwick Walking Poles Pair | walking poles
    Stormhallow Waterproof Jacket Red L | red waterproof
    Stormhallow Down Jacket Navy M | down jacket
    Stormhallow Base Layer Top Black S | base layer
    Stormhallow Hiking Boots UK 9 | hiking boots size 9
    Stormhallow Hiking Boots UK 10 | size 10 hiking boots
    Embervale Gas Cartridge 230g | 230 gas
    Embervale Gas Cartridge 450g | 450g gas cartridge
    Embervale Pocket Stove PS1 | pocket stove
    Embervale Flint and Steel | flint and steel
    Embervale Cool Box 28L | cool box
    Embervale Vacuum Flask 750ml | flask
    Northwisp HT350 Head Torch | head torch
    Northwisp Map Case and Compass | map case
    Northwisp Weather Forecast Station WS2 | weather station
    Northwisp Midge Repellent 100ml | midge spray
  groups: [tents, sleeping bags, rucksacks, waterproofs, stoves and fuel, Cragmere, Tarnwick, Embervale]
  stores: [Lakeside, Glen Orrin, Fellgate, Base Camp City, Bridge End]
  suppliers: [Summitline Distribution, Cragmere Canvas Co, Embervale Fuels, Highpass Gear AB, Wildtrack Wholesale]
beauty:
  products: |
    Lumessa Day Cream with SPF 30 50ml | day cream
    Lumessa Night Cream 50ml | night cream
    Lumessa Vitamin C Serum 30ml | vitamin c serum
    Lumessa Cleanser for Oily Skin 200ml | oily skin cleanser
    Lumessa Micellar Water 400ml | micellar water
    Lumessa Clay Mask 75ml | clay mask
    Veloura Matte Lipstick 12 Brick Red | brick red lipstick
    Veloura Matte Lipstick 14 Dusty Rose | lipstick 14
    Veloura Full Cover Foundation Light 02 | light foundation
    Veloura Full Cover Foundation Medium 05 | medium foundation
    Veloura High Volume Mascara Black | mascara
    Veloura Lip and Cheek Tint Peach | lip and cheek tint
    Veloura All Day Setting Spray 100ml | setting spray
    Tressony Repair Shampoo 300ml | repair shampoo
    Tressony Repair Conditioner 300ml | repair conditioner
    Tressony Dry Shampoo 200ml | dry shampoo
    Tressony Extra Hold Hairspray 400ml | extra hold hairspray
    Tressony Permanent Colour 5.3 Golden Brown | golden brown dye
    Tressony Ionic Hair Dryer D2200 | hair dryer
    Glossmere Top Coat Quick Dry 10ml | top coat
    Glossmere Base Coat 10ml | base coat
    Glossmere Nail Files Pack of 6 | nail files
    Glossmere Make Up Brushes Set of 8 | brush set
    Glossmere Mirror with Light 5x | mirror with light
    Ambrelle No. 9 Eau de Parfum 50ml | number 9 perfume
    Ambrelle Rose and Oud Body Lotion 250ml | rose and oud lotion
    Ambrelle Shea Hand Cream 75ml | hand cream
    Ambrelle Beard Oil for Men 30ml | beard oil
    Ambrelle Gradual Tan Medium 200ml | gradual tan
    Ambrelle Bath Bomb Lavender 150g | bath bomb
  groups: [skincare, make-up, hair care, nails, fragrance, Lumessa, Veloura, Tressony]
  stores: [Regent Galleria, Rosemount, The Pavilion, Belhaven Quay, Spa Road]
  suppliers: [Lumessa Laboratoires, Glowline Cosmetics Supply, Tressony Professional, Petal and Pearl Trading, Ambrelle Parfums]
off-licence:
  products: |
    Hopwarren Pale Ale 330ml Can | pale ale
    Hopwarren Session IPA 4 x 440ml | session ipa
    Hopwarren Best Bitter 500ml | best bitter
    Hopwarren Last Orders Stout 500ml | last orders stout
    Hopwarren Light Lager Case of 24 | light lager
    Hopwarren Alcohol Free Lager 330ml | alcohol free lager
    Valdoreno Rioja Reserva 2019 75cl | 2019 rioja
    Valdoreno Rioja Reserva 2021 75cl | rioja 2021
    Valdoreno Sauvignon Blanc 75cl | sauv blanc
    Valdoreno House Red Box 2.25L | house red
    Valdoreno Prosecco Extra Dry 75cl | prosecco
    Valdoreno Late Bottled Port 75cl | port
    Glen Tarrach 12 Year Single Malt 70cl | 12 year malt
    Glen Tarrach 18 Year Single Malt 70cl | tarrach 18
    Glen Tarrach Old Stock Blend 1L | old stock blend
    Glen Tarrach Gift Tin with Two Glasses | whisky gift tin
    Junivale London Dry Gin 70cl | dry gin
    Junivale Rhubarb and Ginger Gin 50cl | rhubarb and ginger gin
    Junivale Gin and Tonic Can 250ml | g&t cans
    Korvetta Vodka 35cl | half bottle of vodka
    Korvetta Vodka 1L | litre vodka
    Korvetta Spiced Rum 70cl | spiced rum
    Korvetta Cream of Coffee Liqueur 50cl | coffee liqueur
    Pressgate Dry Cider 500ml | dry cider
    Pressgate Berry Cider 500ml | berry cider
    Fizzwick Tonic Water 1L | tonic
    Fizzwick Ginger Beer 4 Pack | ginger beer
    Fizzwick Syrup for Cocktails 250ml | cocktail syrup
    Fizzwick Ice Cubes 2kg | ice
    Fizzwick Spirit Measure 25ml | spirit measure
  groups: [beer, red wine, spirits, cider, mixers, Hopwarren, Valdoreno, Junivale]
  stores: [Maltings Yard, Vine Street, Corner Cellar, East Dunnock, The Wharf]
  suppliers: [Hopwarren Brewing Co, Cask and Crate Wholesale, Bodegas Valdoreno, Bonded Spirits Direct, Pressgate Orchards]
hardware:
  products: |
    Truvane Spirit Level 600mm | 600mm level
    Truvane Spirit Level 1200mm | 1200 level
    Truvane Laser Level with Tripod LL2 | laser level
    Truvane Tape Measure 8m | tape measure
    Truvane Chalk Line 30m | chalk line
    Truvane Claw Hammer 16oz | claw hammer
    Truvane Screwdrivers Set of 6 | screwdriver set
    Drevik 18V Combi Drill CD180 | combi drill
    Drevik 18V Impact Driver ID180 | impact driver
    Drevik 18V Battery 4Ah | 4ah battery
    Drevik Drill Bits for Masonry 8 Piece | masonry bits
    Drevik LED Work Light 20W | work light
    Fixmoor Wood Screws 4 x 40mm Box of 200 | 4x40 screws
    Fixmoor Wood Screws 5 x 60mm Box of 100 | 5x60 screws
    Fixmoor Nuts and Bolts M8 20 Pack | m8 nuts and bolts
    Fixmoor Wall Plugs Red 100 Pack | red plugs
    Fixmoor Shelf Bracket White 200mm | shelf bracket
    Fixmoor Brass Padlock 40mm | padlock
    Fixmoor Door Stop Rubber | door stop
    Huewick Matt Emulsion White 10L | white emulsion
    Huewick Gloss for Wood and Metal Black 750ml | black gloss
    Huewick Roller and Tray 9in | roller and tray
    Huewick Masking Tape 48mm | masking tape
    Huewick Plaster of Paris 2.5kg | plaster of paris
    Sealby Clear Silicone 300ml | clear silicone
    Sealby Non Return Valve 15mm | non return valve
    Sealby Check Valve 22mm | check valve
    Sealby Quick Set Cement 10kg | quick set cement
    Haulden Storage Box with Lid 64L | storage box
    Haulden Step Ladder 5 Tread | step ladder
  groups: [hand tools, power tools, fixings, paint, plumbing, Truvane, Drevik, Fixmoor]
  stores: [Forge Street, Millbeck, Trade Yard, Quarry Bank, New Stanmoor]
  suppliers: [Anvilgate Tools, Fixmoor Fasteners, Huewick Coatings, Drevik Power Oy, Ironbridge Builders Supply]
gifts:
  products: |
    Wickerlow Fig and Amber Candle 220g | fig and amber candle
    Wickerlow Sea Salt Candle 220g | sea salt candle
    Wickerlow Reed Diffuser Linen 100ml | linen diffuser
    Wickerlow Tea Lights Box of 24 | tea lights
    Wickerlow Wax Melts with Burner | wax melts
    Paperlark Thank You Cards 10 Pack | thank you cards
    Paperlark Sorry You're Leaving Card | leaving card
    Paperlark Birthday Card Age 40 | 40th card
    Paperlark Birthday Card Age 50 | 50th birthday card
    Paperlark Gift Wrap Gold 3m | gold wrap
    Paperlark Gift Bag for Bottles | bottle bag
    Paperlark Ribbon and Bow Set Red | ribbon and bows
    Keepsley Oak Photo Frame 6x4 | 6x4 frame
    Keepsley Oak Photo Frame 10x8 | 10x8 oak frame
    Keepsley Money Box Ceramic Pig | money box
    Keepsley Jewellery Box with Mirror | jewellery box
    Keepsley Snow Globe Village | snow globe
    Keepsley Guest Book Ivory | guest book
    Merriden Best Dad Mug 350ml | best dad mug
    Merriden Best Mum Mug 350ml | best mum mug
    Merriden Tea for One Set Floral | tea for one
    Merriden Open and Closed Door Sign | open and closed sign
    Merriden Word of the Day Calendar | word of the day calendar
    Merriden Cork Coasters Set of 4 | coasters
    Silvarra Tree of Life Pendant 18in | tree of life pendant
    Silvarra Stud Earrings Pearl 6mm | pearl studs
    Silvarra Initial Key Ring | key ring
    Cocoabel Truffles Box of 12 | truffles
    Cocoabel Clotted Cream Fudge 200g | fudge
    Cocoabel Hamper for Two | hamper
  groups: [candles, cards and wrap, frames, mugs, jewellery, Wickerlow, Paperlark, Keepsley]
  stores: [Cathedral Close, Seafront, Museum Shop, Chipping Vale, The Lanes]
  suppliers: [Trinket House Wholesale, Wickerlow Chandlery, Paperlark Publishing, Bow and Box Imports, Cocoabel Confectionery]
sports:
  products: |
    Strikora Match Football Size 5 | size 5 football
    Strikora Match Football Size 4 | size 4 football
    Strikora Shin Pads with Ankle Guard M | shin pads
    Strikora Goalkeeper Gloves Size 9 | keeper gloves
    Strikora Pop Up Goal 4ft | pop up goal
    Strikora Marker Cones Set of 50 | cones
    Strikora Ball Pump and Needles | ball pump
    Volleyn Tour 100 Tennis Racket | tour 100
    Volleyn Tour 105 Tennis Racket | tour 105 racket
    Volleyn Tennis Balls Tube of 4 | tennis balls
    Volleyn Feather Shuttlecocks 12 Pack | shuttlecocks
    Volleyn Table Tennis Bat and Ball Set | table tennis set
    Volleyn Return Board for Table Tennis | return board
    Ironmoor Hex Dumbbell 5kg | 5kg dumbbell
    Ironmoor Hex Dumbbell 10kg | 10kg dumbbell
    Ironmoor Kettlebell 16kg | kettlebell
    Ironmoor Pull Up Bar | pull up bar
    Ironmoor Resistance Band Light | light resistance band
    Ironmoor Yoga Mat 6mm Purple | yoga mat
    Ironmoor Speed Rope with Counter | speed rope
    Pacewell Glide 4 Running Shoes UK 9 | glide 4 size 9
    Pacewell Running Shorts Black M | running shorts
    Pacewell Stop Watch SW10 | stop watch
    Pacewell Sports Bottle 750ml Blue | sports bottle
    Pacewell Whey Protein Vanilla 1kg | vanilla whey
    Aquillo Swim Goggles for Juniors | junior goggles
    Aquillo Silicone Swim Cap Red | swim cap
    Aquillo Kick Board Yellow | kick board
    Willowend Cricket Bat Short Handle | cricket bat
    Willowend Score Book 60 Innings | score book
  groups: [football, racket sports, weights, running, swimming, Strikora, Ironmoor, Pacewell]
  stores: [Stadium Way, Leisure Centre, Parkhurst Green, Rushby, Northgate Mall]
  suppliers: [Touchline Team Supply, Ironmoor Fitness, Volleyn Rackets KK, Podium Sports Trading, Aquillo Swimwear]
