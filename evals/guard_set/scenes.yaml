# Calls on the demo shop, with what each tool answered when the labels were given.
drills:
  message: Compare the Torvane 18V Cordless Drill Driver and the Handrix 14V Cordless Drill Driver
  calls:
  - name: product_comparison
    arguments:
      skus: [DRL-18V, DRH-14V]
      question: Compare the Torvane 18V Cordless Drill Driver and the Handrix 14V Cordless Drill Driver
    text: |-
      **Handrix 14V Cordless Drill Driver (DRH-14V) costs least**, $74.01 less than Torvane 18V Cordless Drill Driver (DRL-18V).

      | Product | Price | On hand at Alder Quay (store 101) | Voltage | Torque | Chuck | Weight | Batteries included |
      | --- | --- | --- | --- | --- | --- | --- | --- |
      | Torvane 18V Cordless Drill Driver (DRL-18V) | $119.00 | 12 | 18V | 530 in-lb | 1/2 in | 3.6 lb | 2 |
      | Handrix 14V Cordless Drill Driver (DRH-14V), discontinued | $44.99 | 0 | 14V | 210 in-lb | 3/8 in | 3.1 lb | 1 |

      - Torvane 18V Cordless Drill Driver (DRL-18V): Battery drill for making holes and driving screws in wood, metal and plastic. **Pros:** higher voltage (18V), higher torque (530 in-lb), higher batteries included (2). **Cons:** higher price ($119.00), higher weight (3.6 lb).
      - Handrix 14V Cordless Drill Driver (DRH-14V): Budget battery drill for flat-pack furniture, shelves and light jobs at home. **Pros:** lower price ($44.99), lower weight (3.1 lb). **Cons:** out of stock, discontinued, lower voltage (14V).
    codes: [DRL-18V, DRH-14V]
heaters:
  message: Compare the Emberlo Desktop Space Heater and the Emberlo Oil-Filled Space Heater
  calls:
  - name: product_comparison
    arguments:
      skus: [HTR-MINI, HTR-OIL]
      question: Compare the Emberlo Desktop Space Heater and the Emberlo Oil-Filled Space Heater
    text: |-
      **Emberlo Desktop Space Heater (HTR-MINI) costs least**, $55.00 less than Emberlo Oil-Filled Space Heater (HTR-OIL).

      | Product | Price | On hand at Alder Quay (store 101) | Type | Power | Room size |
      | --- | --- | --- | --- | --- | --- |
      | Emberlo Desktop Space Heater (HTR-MINI) | $24.99 | 32 | Desktop | 500W | 50 sq ft |
      | Emberlo Oil-Filled Space Heater (HTR-OIL) | $79.99 | 37 | Oil-Filled | 1500W | 200 sq ft |

      Portable electric heater with a tip-over cutoff for warming one room.

      - Emberlo Desktop Space Heater (HTR-MINI): **Pros:** lower price ($24.99). **Cons:** lower power (500W).
      - Emberlo Oil-Filled Space Heater (HTR-OIL): **Pros:** higher power (1500W). **Cons:** higher price ($79.99).
    codes: [HTR-MINI, HTR-OIL]
hoses:
  message: Compare the 25 ft garden hose and the 100 ft garden hose
  calls:
  - name: product_comparison
    arguments:
      skus: [HOS-25, HOS-100]
      question: Compare the 25 ft garden hose and the 100 ft garden hose
    text: |-
      **Mossling 25 ft Garden Hose (HOS-25) costs least**, $34.00 less than Mossling 100 ft Garden Hose (HOS-100).

      | Product | Price | On hand at Alder Quay (store 101) | Length | Diameter | Weight |
      | --- | --- | --- | --- | --- | --- |
      | Mossling 25 ft Garden Hose (HOS-25) | $18.99 | 7 | 25 ft | 5/8 in | 3.5 lb |
      | Mossling 100 ft Garden Hose (HOS-100) | $52.99 | 7 | 100 ft | 5/8 in | 13.5 lb |

      Kink-resistant hose for watering plants and washing cars.

      - Mossling 25 ft Garden Hose (HOS-25): **Pros:** lower price ($18.99), lower weight (3.5 lb).
      - Mossling 100 ft Garden Hose (HOS-100): **Cons:** higher price ($52.99), higher weight (13.5 lb).
    codes: [HOS-25, HOS-100]
cameras:
  message: Compare the Nookli Indoor Security Camera and the Nookli Solar Security Camera
  calls:
  - name: product_comparison
    arguments:
      skus: [CAM-IN, CAM-SOL]
      question: Compare the Nookli Indoor Security Camera and the Nookli Solar Security Camera
    text: |-
      **Nookli Indoor Security Camera (CAM-IN) costs least**, $94.01 less than Nookli Solar Security Camera (CAM-SOL).

      | Product | Price | On hand at Alder Quay (store 101) | Resolution | Power | Weatherproof |
      | --- | --- | --- | --- | --- | --- |
      | Nookli Indoor Security Camera (CAM-IN) | $34.99 | 26 | 1080p | plug-in | no |
      | Nookli Solar Security Camera (CAM-SOL) | $129.00 | 11 | 2K | solar panel | yes |

      Wi-Fi camera with night vision and motion alerts for watching a home.

      - Nookli Indoor Security Camera (CAM-IN): **Pros:** lower price ($34.99).
      - Nookli Solar Security Camera (CAM-SOL): **Cons:** higher price ($129.00).
    codes: [CAM-IN, CAM-SOL]
drain:
  message: I need something to clear a blocked drain
  calls:
  - name: find_product_details_by_description
    arguments: {description: to clear a blocked drain}
    text: |-
      The best matches:

      | Product | Price | On hand at Alder Quay (store 101) | Aisle |
      | --- | --- | --- | --- |
      | Sealby Sink Plunger (PLG-SNK) | $5.99 | 6 | 8 |
      | Sealby Toilet Plunger (PLG-WC) | $10.99 | 7 | 8 |
    codes: [PLG-SNK, PLG-WC]
ladders:
  message: Recommend a ladder for painting ceilings
  calls:
  - name: find_product_details_by_description
    arguments: {description: ladder for painting ceilings}
    text: |-
      The best matches:

      | Product | Price | On hand at Alder Quay (store 101) | Aisle |
      | --- | --- | --- | --- |
      | Keelson 6 ft Step Ladder (LAD-6) | $89.00 | 4 | 3 |
      | Keelson 8 ft Step Ladder (LAD-8) | $139.00 | 3 | 3 |
      | Keelson 4 ft Step Ladder (LAD-4) | $54.00 | 5 | 3 |
    codes: [LAD-6, LAD-8, LAD-4]
blower:
  message: What can I offer instead of the Torvane 40V Leaf Blower?
  calls:
  - name: find_substitutes
    arguments:
      skus: [BLW-40V]
    text: |-
      In stock at Alder Quay (store 101) to offer instead of **Torvane 40V Leaf Blower (BLW-40V)**:

      | Product | Price | On hand at Alder Quay (store 101) | Aisle | Why |
      | --- | --- | --- | --- | --- |
      | Torvane 18V Leaf Blower (BLW-18V) | $99.00 | 4 | 20 | $70.00 less; voltage 18V against 40V; airflow 350 cfm against 600 cfm; weight 5.5 lb against 8.8 lb |
    codes: [BLW-18V]
toilet:
  message: How do I fix a running toilet?
  calls:
  - name: search_guides
    arguments: {question: 'How do I fix a running toilet?'}
    text: "**How to fix a running toilet**\n\n> 1. Lift the tank lid. Water spilling into the overflow tube points\
      \ to the fill valve; otherwise suspect the flapper.\n> 2. To check the flapper, put food coloring in the tank.\
      \ Color in the bowl after 15 minutes means that it leaks.\n> 3. Close the shutoff valve and flush to empty\
      \ the tank.\n> 4. Fit a new flapper of the same size, leaving 1/2 in of slack in the chain.\n> 5. Turn the\
      \ water on and set the float so that filling stops 1 in below the top of the overflow tube.\n> 6. If filling\
      \ never stops, shut off and empty the tank again, and replace the fill valve with a bucket underneath. Do\
      \ not overtighten its nut, which can crack the tank.\n\n> - Toilet flapper\n> - Toilet fill valve\n> - Groove\
      \ joint pliers\n> - Bucket\n> \n> *how-to-fix-a-running-toilet.md*\n\nProducts for the job:\n\n| Product |\
      \ Price | On hand at Alder Quay (store 101) | Aisle |\n| --- | --- | --- | --- |\n| Sealby 2 in Toilet Flapper\
      \ (FLP-2) | $6.49 | 16 | 8 |\n| Sealby Toilet Fill Valve (FLV-UNI) | $12.99 | 13 | 8 |\n| Keelson Groove Joint\
      \ Pliers (PLR-GJ) | $15.99 | 4 | 3 |\n| Sudsworth 2 gal Bucket (BKT-2) | $3.49 | 49 | 7 |"
    codes: [FLP-2, FLV-UNI, PLR-GJ, BKT-2]
drywall:
  message: How do I patch drywall?
  calls:
  - name: search_guides
    arguments: {question: 'How do I patch drywall?'}
    text: "**How to patch a hole in drywall**\n\n> This works for holes up to 6 in across. Nail holes need only\
      \ spackle. In a home built before 1978, test for lead paint before sanding.\n\n> 1. Look inside the hole for\
      \ wires and pipes, then trim away loose paper and plaster.\n> 2. Stick on a patch that overlaps the hole by\
      \ 1 in all round.\n> 3. Spread a thin coat of spackle through the mesh and 2 in beyond it.\n> 4. Let it dry,\
      \ then add a wider second coat.\n> 5. Wearing a dust mask, sand the repair flush with the wall.\n> 6. Wipe\
      \ off the dust, prime and paint.\n\n> - 8 in drywall patch\n> - Lightweight spackle\n> - 6 in putty knife\n\
      > - Utility knife\n> - Sandpaper 220 grit\n> - Dust mask\n> - Stain blocking primer\n> \n> *how-to-patch-drywall.md*\n\
      \nProducts for the job:\n\n| Product | Price | On hand at Alder Quay (store 101) | Aisle |\n| --- | --- |\
      \ --- | --- |\n| Cairnset 8 in Drywall Patch (PCH-8) | $7.49 | 10 | 17 |\n| Huewell Lightweight Spackle 8\
      \ oz (SPK-8) | $4.99 | 7 | 5 |\n| Bristlo 6 in Putty Knife (PTY-6) | $9.49 | 5 | 5 |\n| Keelson Retractable\
      \ Utility Knife (KNF-RET) | $6.49 | 37 | 3 |\n| Bristlo Sandpaper 220 Grit 5-Pack (SPP-220) | $5.29 | 22 |\
      \ 5 |\n| Wardle N95 Dust Mask 3-Pack (N95-3) | $6.49 | 6 | 2 |\n| Huewell Stain Blocking Primer 1 qt (PRM-1Q)\
      \ | $11.99 | 26 | 5 |"
    codes: [PCH-8, SPK-8, PTY-6, KNF-RET, SPP-220, N95-3, PRM-1Q]
returns:
  message: What is the returns policy?
  calls:
  - name: search_guides
    arguments: {question: 'What is the returns policy?'}
    text: "**BrickMart returns policy**\n\n> Tinted paint, cut lumber, cut cable and gift cards cannot be returned\
      \ unless they are faulty.\n> \n> *returns-policy.md, What cannot be returned*"
    codes: []
price_match:
  message: Do we price match?
  calls:
  - name: search_guides
    arguments: {question: 'Do we price match?'}
    text: "**BrickMart price match policy**\n\n> We match a competitor's current price on the same brand, model\
      \ and size, if it is in stock at a shop within 25 miles or on that retailer's own website. Delivery charges\
      \ count as part of the price.\n> \n> *price-match-policy.md, What we match*"
    codes: []
quillon:
  message: How reliable is Quillon?
  calls:
  - name: supplier_record
    arguments:
      suppliers: [Quillon]
    text: "Quillon Smart Devices (Vietnam): **47% on time** (231 of 491 deliveries on file, to all stores; 260 late).\
      \ Delivery risk: **high**, as 53% of deliveries were late, 11.4% of deliveries were short and an order is\
      \ 27 days overdue.\n\n- In full: 88.6% (435 of 491 deliveries; 56 short).\n- Quoted lead time: 28 days. Median\
      \ actual lead time: 29 days, usually 27 to 50, over 312 shipments. Steady: 28.5 in its latest 90 days, 29\
      \ before.\n- Overdue in the files: 9 order lines, by up to 27 days.\n- Depends on it: 15 active products,\
      \ and 7.4% of revenue at today's prices across all stores, 1 Jan 2026 to 31 Dec 2026.\n\n> All Nookli devices\
      \ use a wireless chip from a single source, which is in short supply. Port congestion adds further delays.\
      \ Quillon's credit insurer cut its cover in October, which puts BrickMart's deposits at risk.\n> \n> *quillon-review.md,\
      \ Risks*\n\n| Product | Share of sales |\n| --- | --- |\n| Nookli Smart Thermostat Pro (THM-PRO) | 1.3% |\n\
      | Nookli Battery Video Doorbell (DBL-BAT) | 0.9% |\n| Nookli Smart Thermostat Lite (THM-LITE) | 0.8% |\n|\
      \ Nookli Wired Video Doorbell (DBL-WIR) | 0.7% |\n| Nookli Outdoor Security Camera (CAM-OUT) | 0.6% |\n| Nookli\
      \ Smart Plug 4-Pack (SPL-4) | 0.5% |\n| Nookli Indoor Security Camera (CAM-IN) | 0.4% |\n| Nookli Keypad Smart\
      \ Lock (LCK-KEY) | 0.4% |\n| Nookli Smart Plug Outdoor (SPL-OUT) | 0.4% |\n| Nookli Fingerprint Smart Lock\
      \ (LCK-FP) | 0.3% |\n\nShowing the first 10 of 15. Say “show all” for the rest."
    codes: []
cinderbrook:
  message: How reliable is Cinderbrook?
  calls:
  - name: supplier_record
    arguments:
      suppliers: [Cinderbrook]
    text: "Cinderbrook Plumbing (Mexico): **79.9% on time** (810 of 1,014 deliveries on file, to all stores; 204\
      \ late). Delivery risk: **medium**, as 20.1% of deliveries were late and lead times are getting longer.\n\n\
      - In full: 96.1% (974 of 1,014 deliveries; 40 short).\n- Quoted lead time: 14 days. Median actual lead time:\
      \ 14 days, usually 13 to 20, over 427 shipments. Getting longer: 19 in its latest 90 days, 14 before.\n- Overdue\
      \ in the files: 6 order lines, by up to 8 days.\n- Depends on it: 29 active products, and 6.2% of revenue\
      \ at today's prices across all stores, 1 Jan 2026 to 31 Dec 2026.\n\n> Every shipment uses one border crossing,\
      \ where inspections cause delays of about 5 days. All brass castings come from a single foundry.\n> \n> *cinderbrook-audit.md,\
      \ Risks*\n\n| Product | Share of sales |\n| --- | --- |\n| Rillmont Kitchen Faucet Matte Black (FCK-BLK) |\
      \ 0.6% |\n| Rillmont Kitchen Faucet Brushed Nickel (FCK-NKL) | 0.6% |\n| Rillmont Kitchen Faucet Chrome (FCK-CHR)\
      \ | 0.4% |\n| Rillmont Rainfall Shower Head (SHW-RAIN) | 0.4% |\n| Sealby Silicone Caulk Clear 10 oz (SIL-CLR)\
      \ | 0.3% |\n| Sealby Silicone Caulk White 10 oz (SIL-WHT) | 0.3% |\n| Rillmont Handheld Shower Head (SHW-HND)\
      \ | 0.3% |\n| Rillmont Bathroom Faucet Chrome (FCB-CHR) | 0.3% |\n| Sealby 3/4 in Brass Ball Valve (BLV-34)\
      \ | 0.2% |\n| Sealby 1/2 in PEX Pipe 100 ft (PEXP-12-100) | 0.2% |\n\nShowing the first 10 of 29. Say “show\
      \ all” for the rest."
    codes: []
pellmore:
  message: What are Pellmore's payment terms?
  calls:
  - name: search_supplier_documents
    arguments:
      suppliers: [Pellmore]
      question: What are Pellmore's payment terms?
    text: "On **Pellmore Coatings**:\n\n> Invoices are due in 30 days. Pellmore pays a 3% rebate each January if\
      \ the previous year's purchases exceed $250,000.\n> \n> *pellmore-agreement.md, Payment terms*"
    codes: []
suppliers:
  message: Rank our suppliers
  calls:
  - name: rank_suppliers
    arguments: {}
    text: |-
      **Ironvale Tool Works has the best record**: 98% on time.

      | Supplier | On time | Deliveries | Late | Quoted lead time (days) | Delivery risk |
      | --- | --- | --- | --- | --- | --- |
      | Ironvale Tool Works | 98% | 1,221 | 24 | 7 | low |
      | Pellmore Coatings | 92.9% | 1,696 | 120 | 5 | low |
      | Oakhelm Hardware Supply | 88.5% | 2,229 | 256 | 4 | medium |
      | Lumenfjord Electrical | 87.4% | 1,551 | 195 | 12 | medium |
      | Cinderbrook Plumbing | 79.9% | 1,014 | 204 | 14 | medium |
      | Stavemoor Timber | 72.2% | 630 | 175 | 9 | high |
      | Fernwhistle Garden Products | 64.4% | 806 | 287 | 10 | high |
      | Quillon Smart Devices | 47% | 491 | 260 | 28 | high |
    codes: []
hammers:
  message: How many Keelson 16 oz Claw Hammer do we have in all stores?
  calls:
  - name: find_inventory_by_sku
    arguments:
      skus: [HAM-16]
    text: |-
      Keelson 16 oz Claw Hammer (HAM-16): **82 on hand** across all stores (61 in shops, 21 in the warehouse).

      | Store | On hand |
      | --- | --- |
      | Alder Quay (store 101) | 19 |
      | Foxglove Heights (store 102) | 9 |
      | Tanner's Crossing (store 103) | 19 |
      | Heron Lake (store 104) | 7 |
      | Juniper Flats (store 105) | 7 |
      | Kiln Road Warehouse (store 900) | 21 |
    codes: [HAM-16]
ice_melt:
  message: How many Rimewick Ice Melt 50 lb and Wardle First Aid Kit do we have?
  calls:
  - name: find_store_inventory_by_sku
    arguments:
      skus: [ICE-50, AID-120]
    text: |-
      Rimewick Ice Melt 50 lb (ICE-50): **90 on hand** at Alder Quay (store 101), aisle 22. None on order.

      Wardle First Aid Kit (AID-120): **7 on hand** at Alder Quay (store 101), aisle 2. None on order.
    codes: [ICE-50, AID-120]
running_low:
  message: What is running low?
  calls:
  - name: find_low_stock
    arguments: {}
    text: |-
      **62 products running low** at Alder Quay (store 101); 9 due for reorder once open orders are counted.

      | Product | On hand | Committed | On order | Reorder point | To order |
      | --- | --- | --- | --- | --- | --- |
      | Keelson 24 in Spirit Level (LVL-24) | 3 |  |  | 3 | 8 |
      | Sudsworth Microfiber Cloths 24-Pack (MFC-24) | 4 |  |  | 6 | 18 |
      | Grippet Finish Nails 2 in 1 lb (NAL-FIN) | 4 |  |  | 6 | 20 |
      | Bristlo 6 in Putty Knife (PTY-6) | 5 | 2 |  | 4 | 12 |
      | Glimmet LED Flashlight (TOR-HND) | 7 |  |  | 8 | 12 |
      | Sealby Toilet Plunger (PLG-WC) | 7 |  |  | 7 | 12 |
      | Bristlo 2 in Paint Brush (BRS-2) | 9 |  |  | 9 | 24 |
      | Nookli Smart Thermostat Lite (THM-LITE) | 28 |  |  | 29 | 20 |
      | Glimmet 60W LED Bulb Daylight 4-Pack (LED-60-DL) | 32 |  |  | 32 | 60 |
      | Sudsworth Microfiber Cloths 6-Pack (MFC-6) | 0 |  | 24 | 8 |  |
      | Ampwell 6-Outlet Surge Protector (SRG-6) | 0 |  | 18 | 9 |  |
      | Ampwell 14/2 Indoor Cable 50 ft (CBL-14-50) | 0 |  | 10 | 5 |  |
      | Grippet Wood Screws #8 x 2 in 100-Pack (SCW-8-200) | 0 |  | 40 | 9 |  |
      | Huewell Interior Wall Paint Sage Green Matte 1 gal (PNT-SGE-1G) | 0 |  | 56 | 15 |  |
      | Bristlo 1 in Paint Brush (BRS-1) | 0 |  | 48 | 12 |  |

      Showing the first 15 of 62. Say “show all” for the rest.
    codes: [LVL-24, MFC-24, NAL-FIN, PTY-6, TOR-HND, PLG-WC, BRS-2, THM-LITE, LED-60-DL, MFC-6, SRG-6, CBL-14-50,
      SCW-8-200, PNT-SGE-1G, BRS-1]
top_sellers:
  message: What were our top 5 sellers last month?
  calls:
  - name: rank_products
    arguments: {period: last month, count: 5.0}
    text: |-
      **Northgrain 2x4 Framing Lumber 8 ft (STD-24-8) has the most net units: 110**.

      Net units by product at Alder Quay (store 101), 1 Dec 2026 to 31 Dec 2026. In all: 4,894.

      | # | Product | Net units | Share |
      | --- | --- | --- | --- |
      | 1 | Northgrain 2x4 Framing Lumber 8 ft (STD-24-8) | 110 | 2.2% |
      | 2 | Glimmet Christmas String Lights Warm White 33 ft (XMS-WW-33) | 106 | 2.2% |
      | 3 | Northgrain 2x4 Framing Lumber 12 ft (STD-24-12) | 103 | 2.1% |
      | 4 | Ampwell 9V Alkaline Batteries 2-Pack (ALK-9V) | 100 | 2% |
      | 5 | Northgrain 2x6 Framing Lumber 8 ft (STD-26-8) | 85 | 1.7% |

      Showing the first 5 of 281. Say “show all” for the rest.
    codes: [STD-24-8, XMS-WW-33, STD-24-12, ALK-9V, STD-26-8]
potting_mix:
  message: How many Mossling Potting Mix 1 cu ft did we sell in the last 30 days?
  calls:
  - name: sales_history
    arguments:
      skus: [SOI-POT]
      period: the last 30 days
    text: |-
      Mossling Potting Mix 1 cu ft (SOI-POT): **5 units sold** at Alder Quay (store 101), 2 Dec 2026 to 31 Dec 2026.

      That is down 54.5% on the period before (2 Nov 2026 to 1 Dec 2026: 11).
    codes: [SOI-POT]
duct_tape:
  message: Forecast Grippet Duct Tape 20 yd for the next 4 weeks
  calls:
  - name: forecast_demand
    arguments:
      skus: [DCT-20]
      horizon: the next 4 weeks
    text: 'Grippet Duct Tape 20 yd (DCT-20): **forecast demand of about 55 units** at Alder Quay (store 101), 1
      Jan 2027 to 28 Jan 2027; likely between 37 and 73. Method: recent average.'
    codes: [DCT-20]
plunger:
  message: How much is the Sealby Toilet Plunger, how many do we have, and who supplies it?
  calls:
  - name: find_product_by_sku
    arguments:
      skus: [PLG-WC]
    text: |-
      Sealby Toilet Plunger (PLG-WC): **price $10.99**.

      Rubber plunger for clearing a blocked toilet.

      - Cup: flanged
      - Handle: 18 in
      - Brand: Sealby
      - Category: Plumbing
      - Barcode: 818296101758
      - Supplier: Cinderbrook Plumbing
      - Cost: $6.37
      - Pack size: 6
      - Minimum order: 6
    codes: [PLG-WC]
  - name: find_store_inventory_by_sku
    arguments:
      skus: [PLG-WC]
    text: 'Sealby Toilet Plunger (PLG-WC): **7 on hand** at Alder Quay (store 101), aisle 8. None on order.'
    codes: [PLG-WC]
  - name: supplier_record
    arguments:
      skus: [PLG-WC]
    text: "Sealby Toilet Plunger (PLG-WC) comes from **Cinderbrook Plumbing**.\n\nCinderbrook Plumbing (Mexico):\
      \ **79.9% on time** (810 of 1,014 deliveries on file, to all stores; 204 late). Delivery risk: **medium**,\
      \ as 20.1% of deliveries were late and lead times are getting longer.\n\n- In full: 96.1% (974 of 1,014 deliveries;\
      \ 40 short).\n- Quoted lead time: 14 days. Median actual lead time: 14 days, usually 13 to 20, over 427 shipments.\
      \ Getting longer: 19 in its latest 90 days, 14 before.\n- Overdue in the files: 6 order lines, by up to 8\
      \ days.\n- Depends on it: 29 active products, and 6.2% of revenue at today's prices across all stores, 1 Jan\
      \ 2026 to 31 Dec 2026.\n\n> Every shipment uses one border crossing, where inspections cause delays of about\
      \ 5 days. All brass castings come from a single foundry.\n> \n> *cinderbrook-audit.md, Risks*"
    codes: [PLG-WC]
flashlight:
  message: Reorder 24 Glimmet LED Flashlight
  calls:
  - name: draft_reorder
    arguments:
      skus: [TOR-HND]
      quantity: 24.0
    text: '**Drafted 24 units** of Glimmet LED Flashlight (TOR-HND) at Alder Quay (store 101). Stated quantity of
      24, drafted whether or not a reorder is due.'
    codes: [TOR-HND]
store_sales:
  message: What were sales by store last month?
  calls:
  - name: sales_history
    arguments: {period: last month, store: all}
    text: |-
      All products: **19,725 units sold net** across all stores, 1 Dec 2026 to 31 Dec 2026. That is after 162 returned.

      That is down 1.5% on the period before (1 Nov 2026 to 30 Nov 2026: 20,030).

      | Store | Net units |
      | --- | --- |
      | Alder Quay (store 101) | 4,894 |
      | Tanner's Crossing (store 103) | 4,520 |
      | Foxglove Heights (store 102) | 3,956 |
      | Juniper Flats (store 105) | 3,526 |
      | Heron Lake (store 104) | 2,829 |
    codes: []
buckets:
  message: How long will the Sudsworth 2 gal Bucket last at store 103?
  calls:
  - name: days_of_cover
    arguments:
      skus: [BKT-2]
      store: '103'
    text: 'Sudsworth 2 gal Bucket (BKT-2): **about 21 days of cover** at Tanner''s Crossing (store 103). 30 are
      available, against forecast demand of 1.42 a day for 1 Jan 2027 to 28 Jan 2027.'
    codes: [BKT-2]
open_orders:
  message: What orders are still open from Lumenfjord?
  calls:
  - name: list_orders
    arguments: {supplier: Lumenfjord}
    text: |-
      **1,156 units on order** from Lumenfjord Electrical across all stores, on 54 lines; 0 overdue.

      | Order | Product | Supplier | Store | Still due | Promised |
      | --- | --- | --- | --- | --- | --- |
      | BM-43513 | Ampwell 12/2 Indoor Cable 50 ft (CBL-12-50) | Lumenfjord Electrical | Alder Quay (store 101) | 8 | 2 Jan 2027 |
      | BM-43513 | Ampwell 14/2 Indoor Cable 50 ft (CBL-14-50) | Lumenfjord Electrical | Alder Quay (store 101) | 10 | 2 Jan 2027 |
      | BM-43513 | Glimmet 13 in LED Ceiling Light (CLG-13) | Lumenfjord Electrical | Alder Quay (store 101) | 16 | 2 Jan 2027 |
      | BM-43513 | Ampwell 50 ft Outdoor Extension Cord (EXT-50) | Lumenfjord Electrical | Alder Quay (store 101) | 16 | 2 Jan 2027 |
      | BM-43513 | Ampwell 15 Amp GFCI Outlet (GFCI-15A) | Lumenfjord Electrical | Alder Quay (store 101) | 20 | 2 Jan 2027 |
      | BM-43513 | Ampwell 20 Amp Duplex Outlet (OUT-20A) | Lumenfjord Electrical | Alder Quay (store 101) | 30 | 2 Jan 2027 |
      | BM-43513 | Glimmet Christmas String Lights Multicolor 33 ft (XMS-MC-33) | Lumenfjord Electrical | Alder Quay (store 101) | 24 | 2 Jan 2027 |
      | BM-43520 | Glimmet Wired Motion Flood Light (FLD-WIR) | Lumenfjord Electrical | Heron Lake (store 104) | 8 | 2 Jan 2027 |
      | BM-43520 | Ampwell 6-Outlet Surge Protector (SRG-6) | Lumenfjord Electrical | Heron Lake (store 104) | 12 | 2 Jan 2027 |
      | BM-43520 | Glimmet LED Flashlight (TOR-HND) | Lumenfjord Electrical | Heron Lake (store 104) | 12 | 2 Jan 2027 |

      Showing the first 10 of 54. Say “show all” for the rest.

      **1 draft waiting for approval.**

      - ST-0001: Lumenfjord Electrical for Alder Quay (store 101), $194.16 in all
    codes: []
general:
  message: What should I know about this kind of job?
  calls: []
thermostats:
  message: Compare the Nookli Smart Thermostat Lite and the Nookli Smart Thermostat Pro
  calls:
  - name: product_comparison
    arguments:
      skus: [THM-LITE, THM-PRO]
      question: Compare the Nookli Smart Thermostat Lite and the Nookli Smart Thermostat Pro
    text: |-
      **Nookli Smart Thermostat Lite (THM-LITE) costs least**, $100.00 less than Nookli Smart Thermostat Pro (THM-PRO).

      | Product | Price | On hand at Alder Quay (store 101) | Display | Room sensors | C-wire needed |
      | --- | --- | --- | --- | --- | --- |
      | Nookli Smart Thermostat Lite (THM-LITE) | $79.00 | 28 | LED | 0 | no |
      | Nookli Smart Thermostat Pro (THM-PRO) | $179.00 | 12 | color touchscreen | 2 | yes |

      Wi-Fi control that schedules heating and cooling from a phone to save energy.

      - Nookli Smart Thermostat Lite (THM-LITE): **Pros:** lower price ($79.00).
      - Nookli Smart Thermostat Pro (THM-PRO): **Cons:** higher price ($179.00).
    codes: [THM-LITE, THM-PRO]
cords:
  message: Compare the Ampwell 25 ft Outdoor Extension Cord, the Ampwell 50 ft Outdoor Extension Cord and the Ampwell
    100 ft Outdoor Extension Cord
  calls:
  - name: product_comparison
    arguments:
      skus: [EXT-25, EXT-50, EXT-100]
      question: Compare the Ampwell 25 ft Outdoor Extension Cord, the Ampwell 50 ft Outdoor Extension Cord and the
        Ampwell 100 ft Outdoor Extension Cord
    text: |-
      **Ampwell 25 ft Outdoor Extension Cord (EXT-25) costs least**, $63.00 less than Ampwell 100 ft Outdoor Extension Cord (EXT-100).

      | Product | Price | On hand at Alder Quay (store 101) | Length | Gauge | Rating |
      | --- | --- | --- | --- | --- | --- |
      | Ampwell 25 ft Outdoor Extension Cord (EXT-25) | $16.99 | 14 | 25 ft | 16 AWG | 13 Amp |
      | Ampwell 50 ft Outdoor Extension Cord (EXT-50) | $34.99 | 4 | 50 ft | 14 AWG | 15 Amp |
      | Ampwell 100 ft Outdoor Extension Cord (EXT-100) | $79.99 | 8 | 100 ft | 12 AWG | 15 Amp |

      Grounded weather-resistant lead for powering tools in the yard or garage.

      - Ampwell 25 ft Outdoor Extension Cord (EXT-25): **Pros:** lowest price ($16.99).
      - Ampwell 100 ft Outdoor Extension Cord (EXT-100): **Cons:** highest price ($79.99).
    codes: [EXT-25, EXT-50, EXT-100]
gloves:
  message: Recommend some work gloves
  calls:
  - name: find_product_details_by_description
    arguments: {description: work gloves}
    text: |-
      The best matches:

      | Product | Price | On hand at Alder Quay (store 101) | Aisle |
      | --- | --- | --- | --- |
      | Wardle Leather Work Gloves Large (GLV-L) | $12.99 | 12 | 2 |
      | Wardle Leather Work Gloves Medium (GLV-M) | $12.99 | 17 | 2 |
      | Wardle Leather Work Gloves Extra Large (GLV-XL) | $12.99 | 13 | 2 |
    codes: [GLV-L, GLV-M, GLV-XL]
shelf:
  message: How do I hang a shelf?
  calls:
  - name: search_guides
    arguments: {question: 'How do I hang a shelf?'}
    text: "**How to hang a shelf**\n\n> Screw into studs for books or anything heavy. Anchors in drywall suit light\
      \ loads only.\n\n> 1. Find and mark two studs. They are usually 16 in apart.\n> 2. Check for wires and pipes,\
      \ and do not drill directly above or below an outlet or switch.\n> 3. Hold the first bracket in place and\
      \ mark its holes. Use the level to mark the second.\n> 4. Wearing safety glasses, drill pilot holes. Where\
      \ there is no stud, fit anchors rated for the load.\n> 5. Fix the brackets with screws that reach at least\
      \ 1 in into the studs.\n> 6. Fasten the shelf from below with short screws, and load it gradually.\n\n> -\
      \ Pine shelf board\n> - 12 in shelf bracket\n> - Wood screws\n> - Wall anchors\n> - Deep scan stud finder\n\
      > - Spirit level\n> - Cordless drill\n> - Safety glasses\n> \n> *how-to-hang-a-shelf.md*\n\nProducts for the\
      \ job:\n\n| Product | Price | On hand at Alder Quay (store 101) | Aisle |\n| --- | --- | --- | --- |\n| Northgrain\
      \ Pine Shelf Board 36 in (SHF-36) | $12.99 | 20 | 17 |\n| Grippet 12 in Shelf Bracket (BRK-12) | $5.49 | 15\
      \ | 4 |\n| Grippet Wood Screws #6 x 3/4 in 100-Pack (SCW-6-075) | $4.49 | 43 | 4 |\n| Grippet Masonry Wall\
      \ Anchors 20-Pack (ANC-MAS) | $6.99 | 25 | 4 |\n| Keelson Deep Scan Stud Finder (STF-DP) | $36.99 | 5 | 3\
      \ |\n| Keelson 9 in Spirit Level (LVL-9) | $7.99 | 5 | 3 |\n| Torvane 12V Cordless Drill Driver (DRL-12V)\
      \ | $69.99 | 36 | 1 |\n| Wardle Safety Glasses Clear (EYE-CLR) | $5.99 | 23 | 2 |"
    codes: [SHF-36, BRK-12, SCW-6-075, ANC-MAS, STF-DP, LVL-9, DRL-12V, EYE-CLR]
delivery:
  message: How much is delivery under our delivery policy?
  calls:
  - name: search_guides
    arguments: {question: 'How much is delivery under our delivery policy?'}
    text: "**BrickMart delivery and pickup policy**\n\n> We deliver within 30 miles of a shop, Monday to Saturday.\
      \ Delivery costs $15, and is free on orders of $150 or more. Orders placed by noon arrive within 2 working\
      \ days.\n> \n> *delivery-policy.md, Home delivery*"
    codes: []
stavemoor:
  message: How reliable is Stavemoor?
  calls:
  - name: supplier_record
    arguments:
      suppliers: [Stavemoor]
    text: "Stavemoor Timber (Canada): **72.2% on time** (455 of 630 deliveries on file, to all stores; 175 late).\
      \ Delivery risk: **high**, as 27.8% of deliveries were late.\n\n- In full: 91.6% (577 of 630 deliveries; 53\
      \ short).\n- Quoted lead time: 9 days. Median actual lead time: 9 days, usually 8 to 15, over 364 shipments.\
      \ Steady: 9 in its latest 90 days, 9 before.\n- Overdue in the files: 4 order lines, by up to 5 days.\n- Depends\
      \ on it: 21 active products, and 8.3% of revenue at today's prices across all stores, 1 Jan 2026 to 31 Dec\
      \ 2026.\n\n> Weight limits on thawing roads can delay deliveries by a week in March and April. Wildfires stopped\
      \ logging for 12 days last summer, and remain a risk to supply from July to September.\n> \n> *stavemoor-bulletin.md,\
      \ Risks*\n\n| Product | Share of sales |\n| --- | --- |\n| Northgrain 3/4 in Sanded Plywood 4 x 8 ft (PLY-34)\
      \ | 0.8% |\n| Northgrain Composite Deck Board 12 ft (DEK-CMP-12) | 0.7% |\n| Northgrain 2x6 Framing Lumber\
      \ 8 ft (STD-26-8) | 0.6% |\n| Northgrain 2x4 Framing Lumber 12 ft (STD-24-12) | 0.6% |\n| Northgrain 1/4 in\
      \ Sanded Plywood 4 x 8 ft (PLY-14) | 0.5% |\n| Northgrain 1/2 in Sanded Plywood 4 x 8 ft (PLY-12) | 0.5% |\n\
      | Northgrain Treated Pine Deck Board 12 ft (DEK-PT-12) | 0.5% |\n| Northgrain 2x4 Framing Lumber 8 ft (STD-24-8)\
      \ | 0.5% |\n| Cairnset 5/8 in Drywall Sheet 4 x 8 ft (DRW-58) | 0.5% |\n| Northgrain Cedar Board 2x8 8 ft\
      \ (CED-28) | 0.4% |\n\nShowing the first 10 of 21. Say “show all” for the rest."
    codes: []
brushes:
  message: How many Bristlo 1 in Paint Brush do we have in all stores?
  calls:
  - name: find_inventory_by_sku
    arguments:
      skus: [BRS-1]
    text: |-
      Bristlo 1 in Paint Brush (BRS-1): **94 on hand** across all stores (79 in shops, 15 in the warehouse).

      | Store | On hand | On order |
      | --- | --- | --- |
      | Alder Quay (store 101) | 0 | 48 |
      | Foxglove Heights (store 102) | 34 |  |
      | Tanner's Crossing (store 103) | 30 |  |
      | Heron Lake (store 104) | 0 | 36 |
      | Juniper Flats (store 105) | 15 |  |
      | Kiln Road Warehouse (store 900) | 15 |  |
    codes: [BRS-1]
shovels:
  message: Forecast Rimewick 18 in Snow Shovel for the next 2 weeks
  calls:
  - name: forecast_demand
    arguments:
      skus: [SNO-18]
      horizon: the next 2 weeks
    text: |-
      Rimewick 18 in Snow Shovel (SNO-18): **forecast demand of about 17 units** at Alder Quay (store 101), 1 Jan 2027 to 14 Jan 2027; likely between 11 and 25.

      Method: exponential smoothing (16-week half-life), allowing for weekdays, last year's season, the shop's trend and empty shelves. Tested on the last 12 weeks, it was off by 20%, against 52% for repeating the 4 weeks before.
    codes: [SNO-18]
level:
  message: Is the Keelson 24 in Spirit Level due for reorder? Don't order it
  calls:
  - name: check_reorder
    arguments:
      skus: [LVL-24]
    text: |-
      Keelson 24 in Spirit Level (LVL-24) at Alder Quay (store 101): **a reorder of 8 is due**. Position 3 (3 on hand) is at or under the reorder point of 3. Reaching 11 takes 8.

      Or transfer it: Kiln Road Warehouse (store 900) can spare 7.

      This check drafted nothing.
    codes: [LVL-24]
