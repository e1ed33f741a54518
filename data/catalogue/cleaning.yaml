category: Cleaning
aisle: 7
defaults: {supplier: PEL, margin: 0.4, pack: 6}
families:
  CLN:
    name: Sudsworth {0} {1}
    about: Cleaning liquid for removing {2}.
    specs: "Size: {1}; Ready to use: {3}"
    selling: {weekly: 4}
    variants:
      ALL: [4.49, All-Purpose Cleaner, 32 oz, grease and grime from hard surfaces, "yes"]
      GLS: [3.99, Glass Cleaner, 32 oz, smears from windows and mirrors, "yes"]
      MLD: [7.99, Mold Remover, 32 oz, mildew stains from tile and grout, "yes"]
      DEK: [14.99, Deck Cleaner, 1 gal, algae and dirt from outdoor wood, "no"]
  BAG:
    name: Sudsworth {0} Trash Bags {1}-Pack
    about: Tear-resistant garbage bags for {2}.
    specs: "Capacity: {0}; Count: {1}; Thickness: {3}"
    selling: {weekly: 6}
    variants: {13: [13.99, 13 gal, 80, kitchen bins, 0.9 mil], 42: [22.99, 42 gal, 24, building debris, 3 mil]}
  BKT:
    name: Sudsworth {0} Bucket
    about: Plastic pail for mixing, washing and carrying.
    specs: "Capacity: {0}; Handle: steel"
    selling: {weekly: 6, pack: 20}
    variants: {2: [3.49, 2 gal], 5: [4.99, 5 gal]}
  MFC:
    name: Sudsworth Microfiber Cloths {0}-Pack
    about: Washable lint-free rags for dusting, polishing and wiping up.
    specs: "Count: {0}; Size: 14 x 14 in"
    selling: {weekly: 3}
    variants: {6: [5.99, 6], 24: [14.99, 24]}
  BRM:
    name: Sudsworth {0} Push Broom
    about: Stiff broom for sweeping garages, decks and driveways.
    specs: "Width: {0}; Handle: 60 in"
    selling: {weekly: 1, pack: 4}
    variants: {18: [16.99, 18 in], 24: [23.99, 24 in]}
  VAC:
    name: Handrix {0} Wet Dry Vacuum
    about: Workshop vacuum for sawdust, rubble and spilled water.
    specs: "Capacity: {0}; Motor: {1}; Hose: {2}"
    selling: {weekly: 0.9, pack: 1, minimum: 2, supplier: IRV, margin: 0.28}
    variants: {5: [59.00, 5 gal, 3 hp, 6 ft], 12: [109.00, 12 gal, 5 hp, 8 ft]}
  PWS:
    name: Handrix {0} Pressure Washer
    about: Electric power washer for patios, siding and cars.
    specs: "Pressure: {0}; Flow: {1}; Hose: {2}"
    selling: {weekly: 0.7, pack: 1, minimum: 2, supplier: IRV, margin: 0.28, season: outdoor}
    variants: {1800: [119.00, 1800 psi, 1.2 gpm, 20 ft], 2300: [199.00, 2300 psi, 1.4 gpm, 30 ft]}
