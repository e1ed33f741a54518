category: Timber and building
aisle: 17
defaults: {supplier: STV, margin: 0.25, pack: 10}
families:
  STD:
    name: Northgrain {0} Framing Lumber {1}
    about: Kiln-dried spruce for stud walls and general indoor building.
    specs: "Section: {0}; Length: {1}; Grade: No. 2"
    selling: {weekly: 14, pack: 50}
    variants: {24-8: [4.29, 2x4, 8 ft], 24-12: [7.49, 2x4, 12 ft], 26-8: [7.99, 2x6, 8 ft]}
  PST:
    name: Northgrain 4x4 Treated Fence Post {0}
    about: Pressure-treated pine post that resists rot in the ground.
    specs: "Section: 4x4; Length: {0}; Ground contact: yes"
    selling: {weekly: 4, pack: 20, season: outdoor}
    variants: {6: [9.99, 6 ft], 8: [12.99, 8 ft]}
  DEK:
    name: Northgrain {0} Deck Board {1}
    about: Round-edged plank for an outdoor deck or steps.
    specs: "Material: {0}; Length: {1}; Needs staining: {2}"
    selling: {weekly: 7, pack: 24, season: outdoor}
    variants:
      PT-8: [7.49, Treated Pine, 8 ft, "yes"]
      PT-12: [11.49, Treated Pine, 12 ft, "yes"]
      CMP-12: [29.99, Composite, 12 ft, "no"]
  CED:
    name: Northgrain Cedar Board {0} 8 ft
    about: Untreated, naturally rot-resistant wood for raised beds and planters.
    specs: "Section: {0}; Length: 8 ft"
    selling: {weekly: 2.5, season: spring}
    variants: {26: [22.99, 2x6], 28: [31.99, 2x8]}
  PLY:
    name: Northgrain {0} Sanded Plywood 4 x 8 ft
    about: Smooth-faced sheet for cabinets, shelves and workbenches.
    specs: "Thickness: {0}; Plies: {1}"
    selling: {weekly: 2.6}
    variants: {14: [27.99, 1/4 in, 3], 12: [42.99, 1/2 in, 5], 34: [58.99, 3/4 in, 7]}
  SHF:
    name: Northgrain Pine Shelf Board {0}
    about: Sanded solid wood shelf, ready to paint or stain.
    specs: "Length: {0}; Depth: 12 in; Thickness: 3/4 in"
    selling: {weekly: 2, pack: 6}
    variants: {36: [12.99, 36 in], 72: [22.99, 72 in]}
  DRW:
    name: Cairnset {0} Drywall Sheet 4 x 8 ft
    about: Gypsum plasterboard for lining interior walls and ceilings.
    specs: "Thickness: {0}; Weight: {1}"
    selling: {weekly: 5, pack: 20}
    variants: {12: [14.49, 1/2 in, 42 lb], 58: [17.99, 5/8 in, 68 lb]}
  PCH:
    name: Cairnset {0} Drywall Patch
    about: Self-adhesive metal mesh for covering a hole in a wall.
    specs: "Size: {0} square; Largest hole: {1}"
    selling: {weekly: 2, pack: 12, margin: 0.5}
    variants: {4: [4.49, 4 in, 2 in], 8: [7.49, 8 in, 6 in]}
  CON:
    name: Cairnset {0} Concrete Mix {1}
    about: Just-add-water concrete for posts, footings and small slabs.
    specs: "Size: {1}; Sets in: {2}; Strength: 4000 psi"
    selling: {weekly: 8, pack: 40, season: outdoor}
    variants: {STD: [5.49, Standard, 60 lb, 8 hours], FST: [7.99, Fast-Setting, 50 lb, 30 minutes]}
