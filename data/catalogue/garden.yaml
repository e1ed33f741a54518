category: Garden
aisle: 20
defaults: {supplier: FER, margin: 0.38, pack: 4, season: spring}
families:
  HOS:
    name: Mossling {0} Garden Hose
    about: Kink-resistant hose for watering plants and washing cars.
    specs: "Length: {0}; Diameter: 5/8 in; Weight: {1}"
    selling: {weekly: 3, season: outdoor}
    variants: {25: [18.99, 25 ft, 3.5 lb], 50: [29.99, 50 ft, 7 lb], 100: [52.99, 100 ft, 13.5 lb]}
  SPN:
    name: Mossling {0} Sprinkler
    about: Hose-end sprinkler for watering a lawn evenly.
    specs: "Action: {0}; Coverage: {1}"
    selling: {weekly: 2, pack: 6, season: summer}
    variants: {OSC: [17.99, Oscillating, 3400 sq ft], IMP: [22.99, Pulsating, 5600 sq ft]}
  MOW:
    name: Torvane {0} Cordless Lawn Mower
    about: Quiet battery mower for cutting, bagging or mulching grass.
    specs: "Voltage: {0}; Deck: {1}; Run time: {2}; Self-propelled: {3}"
    selling: {weekly: 0.7, pack: 1, supplier: IRV, margin: 0.24}
    variants: {40V: [299.00, 40V, 17 in, 35 minutes, "no"], 60V: [529.00, 60V, 21 in, 60 minutes, "yes"]}
  TRM:
    name: Torvane {0} String Trimmer
    about: Cordless trimmer for grass and weeds along fences and edges.
    specs: "Voltage: {0}; Cutting width: {1}; Weight: {2}"
    selling: {weekly: 1, pack: 2, supplier: IRV, margin: 0.27}
    variants: {18V: [89.00, 18V, 12 in, 6 lb], 40V: [159.00, 40V, 15 in, 9.5 lb]}
  BLW:
    name: Torvane {0} Leaf Blower
    about: Cordless blower for clearing leaves from lawns, drives and patios.
    specs: "Voltage: {0}; Airflow: {1}; Weight: {2}"
    selling: {weekly: 1, pack: 2, supplier: IRV, margin: 0.27, season: fall}
    variants: {18V: [99.00, 18V, 350 cfm, 5.5 lb], 40V: [169.00, 40V, 600 cfm, 8.8 lb]}
  SED:
    name: Mossling Grass Seed {0} {1}
    about: Seed mix for starting a lawn or filling bare patches.
    specs: "Mix: {0}; Size: {1}; Coverage: {2}"
    selling: {weekly: 3, pack: 6}
    variants:
      SUN-3: [15.99, Full Sun, 3 lb, 1000 sq ft]
      SUN-20: [69.99, Full Sun, 20 lb, 6600 sq ft]
      SHD-3: [17.99, Shade, 3 lb, 900 sq ft]
  FRT:
    name: Mossling Lawn Fertilizer {0}
    about: Slow-release granules that feed grass for up to eight weeks.
    specs: "Size: {0}; Coverage: {1}; NPK: 24-0-6"
    selling: {weekly: 3}
    variants: {14: [23.99, 14 lb, 5000 sq ft], 42: [57.99, 42 lb, 15000 sq ft]}
  SOI:
    name: Mossling {0} {1}
    about: Bagged peat-free soil for {2}.
    specs: "Volume: {1}; Plant food: {3}"
    selling: {weekly: 10, pack: 20}
    variants:
      POT: [9.99, Potting Mix, 1 cu ft, pots and hanging baskets, included]
      TOP: [3.49, Topsoil, 0.75 cu ft, leveling lawns and filling holes, none]
      BED: [11.99, Raised Bed Soil, 1.5 cu ft, growing vegetables and herbs, included]
  MUL:
    name: Mossling {0} Bark Mulch 2 cu ft
    about: Shredded bark that holds moisture and keeps weeds down in flower beds.
    specs: "Color: {0}; Coverage: 12 sq ft at 2 in deep"
    selling: {weekly: 16, pack: 30, minimum: 60}
    variants: {BRN: [3.99, Brown], BLK: [3.99, Black]}
  RAK:
    name: Mossling {0} Rake
    about: Long-handled rake for {1}.
    specs: "Width: {2}; Tines: {3}"
    selling: {weekly: 1.8, pack: 6, season: fall}
    variants:
      LF: [16.99, Leaf, gathering leaves and clippings, 24 in, plastic]
      GDN: [24.99, Garden, loosening and leveling soil, 15 in, steel]
  PRN:
    name: Mossling {0}
    about: Bypass cutters for trimming {1}.
    specs: "Largest cut: {2}; Length: {3}"
    selling: {weekly: 1.6, pack: 6}
    variants:
      HND: [14.99, Pruning Shears, roses and shrubs, 3/4 in, 8 in]
      LOP: [29.99, Loppers, small tree branches, 1-1/2 in, 28 in]
  SHV:
    name: Mossling Digging Shovel
    about: Round-point steel shovel for planting and moving soil.
    specs: "Handle: fiberglass; Length: 57 in"
    selling: {weekly: 1.6, pack: 6}
    variants: {RND: [26.99]}
