category: Fixings
aisle: 4
defaults: {supplier: OAK, margin: 0.52, pack: 10}
families:
  SCW:
    name: Grippet Wood Screws {0} 100-Pack
    about: Countersunk zinc screws for shelves, cabinets and indoor woodwork.
    specs: "Size: {0}; Drive: Phillips; Use: indoor"
    selling: {weekly: 5}
    variants:
      6-075: [4.49, "#6 x 3/4 in"]
      8-125: [6.49, "#8 x 1-1/4 in"]
      8-200: [8.49, "#8 x 2 in"]
      10-300: [12.49, "#10 x 3 in"]
  SCD:
    name: Grippet Deck Screws {0} {1}
    about: Rustproof coated screws for decks, fences and treated lumber.
    specs: "Length: {0}; Box: {1}; Drive: star; Use: outdoor"
    selling: {weekly: 4, pack: 6, season: outdoor}
    variants: {2-1: [10.99, 2 in, 1 lb], 3-1: [10.99, 3 in, 1 lb], 3-5: [34.99, 3 in, 5 lb]}
  SCG:
    name: Grippet Drywall Screws {0} 1 lb
    about: Bugle-head screws for fastening plasterboard to wood studs.
    specs: "Length: {0}; Drive: Phillips; Use: indoor"
    selling: {weekly: 4}
    variants: {125: [6.99, 1-1/4 in], 163: [6.99, 1-5/8 in]}
  NAL:
    name: Grippet {0} Nails {1} 1 lb
    about: Steel nails for {2}.
    specs: "Length: {1}; Coating: {3}"
    selling: {weekly: 2.5}
    variants:
      FIN: [5.49, Finish, 2 in, baseboards and trim, none]
      FRM: [5.99, Framing, 3-1/2 in, stud walls and joists, vinyl]
      ROF: [5.99, Roofing, 1-1/4 in, shingles and felt, galvanized]
  ANC:
    name: Grippet {0} Wall Anchors 20-Pack
    about: Plugs with screws for hanging things on {1}.
    specs: "Wall: {1}; Load: {2}"
    selling: {weekly: 4}
    variants:
      DRY: [8.99, Self-Drilling, drywall, 50 lb]
      TOG: [15.99, Toggle, hollow walls, 100 lb]
      MAS: [6.99, Masonry, brick and concrete, 150 lb]
  BRK:
    name: Grippet {0} Shelf Bracket
    about: White steel support for a wall shelf.
    specs: "Depth: {0}; Load per pair: {1}"
    selling: {weekly: 4, pack: 20}
    variants: {8: [3.49, 8 in, 100 lb], 12: [5.49, 12 in, 150 lb]}
  GLU:
    name: Grippet {0} {1}
    about: Strong glue for {2}.
    specs: "Size: {1}; Sets in: {3}"
    selling: {weekly: 4, pack: 12}
    variants:
      WD: [5.49, Wood Glue, 8 oz, joints and furniture repairs, 30 minutes]
      CON: [6.99, Construction Adhesive, 10 oz, paneling and trim, 20 minutes]
      SUP: [3.99, Super Glue, 0.2 oz, small repairs to ceramic and plastic, 30 seconds]
  DCT:
    name: Grippet Duct Tape {0}
    about: Waterproof cloth tape for bundling and temporary repairs.
    specs: "Length: {0}; Width: 2 in"
    selling: {weekly: 6, pack: 12}
    variants: {20: [4.99, 20 yd], 60: [9.99, 60 yd]}
