category: Hand tools
aisle: 3
defaults: {supplier: OAK, margin: 0.44, pack: 6}
families:
  HAM:
    name: Keelson {0} Claw Hammer
    about: Steel hammer for driving and pulling nails.
    specs: "Head: {0}; Handle: {1}; Length: {2}"
    selling: {weekly: 2.5}
    variants: {16: [14.99, 16 oz, fiberglass, 13 in], 20: [21.99, 20 oz, solid steel, 14 in]}
  TPM:
    name: Keelson {0} Tape Measure
    about: Locking steel tape for measuring rooms, furniture and lumber.
    specs: "Length: {0}; Blade width: {1}"
    selling: {weekly: 4}
    variants: {16: [8.99, 16 ft, 3/4 in], 25: [13.99, 25 ft, 1 in], 35: [22.99, 35 ft, 1-1/4 in]}
  LVL:
    name: Keelson {0} Spirit Level
    about: Aluminum bubble level for setting shelves, pictures and posts straight.
    specs: "Length: {0}; Vials: 3; Magnetic edge: {1}"
    selling: {weekly: 1.4, pack: 4}
    variants: {9: [7.99, 9 in, "yes"], 24: [19.99, 24 in, "no"], 48: [34.99, 48 in, "no"]}
  SDR:
    name: Keelson {0}-Piece Screwdriver Set
    about: Magnetic screwdrivers for tightening and removing household screws.
    specs: "Pieces: {0}; Tips: {1}"
    selling: {weekly: 2.5, season: gifts}
    variants: {6: [12.99, 6, slotted and Phillips], 14: [26.99, 14, "slotted, Phillips, square and star"]}
  WRN:
    name: Keelson {0} Adjustable Wrench
    about: Wrench with a sliding jaw for turning nuts, bolts and pipe fittings.
    specs: "Length: {0}; Jaw opening: {1}"
    selling: {weekly: 1.6}
    variants: {6: [9.49, 6 in, 7/8 in], 10: [14.49, 10 in, 1-1/4 in], 12: [19.49, 12 in, 1-1/2 in]}
  PLR:
    name: Keelson {0} Pliers
    about: Forged pliers for {1}.
    specs: "Jaw: {0}; Length: {2}"
    selling: {weekly: 1.5}
    variants:
      NN: [10.99, Needle Nose, gripping small parts in tight spaces, 6 in]
      GJ: [15.99, Groove Joint, turning pipes and large nuts, 10 in]
      LK: [13.99, Locking, holding rounded or stuck fasteners, 7 in]
  KNF:
    name: Keelson {0} Utility Knife
    about: Knife with replaceable blades for cutting drywall, carpet and cardboard.
    specs: "Style: {0}; Blades included: {1}"
    selling: {weekly: 4, pack: 12}
    variants: {RET: [6.49, Retractable, 3], FLD: [11.99, Folding, 5]}
  HSW:
    name: Keelson {0} Hand Saw
    about: Hardpoint saw for cutting boards to length without power.
    specs: "Blade: {0}; Teeth per inch: {1}"
    selling: {weekly: 1}
    variants: {15: [13.99, 15 in, 12], 20: [18.99, 20 in, 8]}
  STF:
    name: Keelson {0} Stud Finder
    about: Wall scanner for locating framing before hanging shelves or a television.
    specs: "Depth: {1}; Live wire warning: {2}"
    selling: {weekly: 1.3, pack: 4}
    variants: {STD: [17.99, Basic, 3/4 in, "no"], DP: [36.99, Deep Scan, 1-1/2 in, "yes"]}
  LAD:
    name: Keelson {0} Step Ladder
    about: Folding ladder for painting, changing bulbs and other work above head height.
    specs: "Height: {0}; Material: {1}; Load: {2}"
    selling: {weekly: 0.7, pack: 1, minimum: 2, margin: 0.32}
    variants:
      4: [54.00, 4 ft, aluminum, 225 lb]
      6: [89.00, 6 ft, fiberglass, 250 lb]
      8: [139.00, 8 ft, fiberglass, 300 lb]
