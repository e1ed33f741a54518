category: Seasonal
aisle: 22
defaults: {supplier: FER, margin: 0.36, pack: 4}
families:
  ICE:
    name: Rimewick {0} {1}
    about: Granules that melt ice and snow on steps, paths and driveways.
    specs: "Size: {1}; Works down to: {2}; Gentle on paws: {3}"
    selling: {weekly: 5, pack: 10, season: ice}
    variants:
      20: [11.99, Ice Melt, 20 lb, -15 F, "no"]
      50: [23.99, Ice Melt, 50 lb, -15 F, "no"]
      PET: [19.99, Pet-Friendly Ice Melt, 20 lb, 10 F, "yes"]
  SNO:
    name: Rimewick {0} Snow Shovel
    about: Light shovel with a steel edge for clearing snow.
    specs: "Width: {0}; Handle: {1}"
    selling: {weekly: 2.2, pack: 6, season: ice}
    variants: {18: [19.99, 18 in, straight], 24: [32.99, 24 in, bent]}
  HTR:
    name: Emberlo {0} Space Heater
    about: Portable electric heater with a tip-over cutoff for warming one room.
    specs: "Type: {0}; Power: {1}; Room size: {2}"
    selling: {weekly: 2, supplier: LUM, season: heating}
    variants:
      MINI: [24.99, Desktop, 500W, 50 sq ft]
      CER: [44.99, Ceramic, 1500W, 150 sq ft]
      OIL: [79.99, Oil-Filled, 1500W, 200 sq ft]
  WST:
    name: Rimewick {0} Weatherstrip
    about: Self-adhesive seal that stops drafts around doors and windows.
    specs: "Material: {0}; Length: 17 ft; Largest gap: {1}"
    selling: {weekly: 3, pack: 12, season: heating}
    variants: {FOM: [4.99, Foam, 1/4 in], RUB: [9.99, Rubber, 3/16 in]}
  DSW:
    name: Rimewick 36 in Door Sweep
    about: Screw-on strip that closes the drafty gap under an outside door.
    specs: "Length: 36 in; Largest gap: 3/4 in"
    selling: {weekly: 1.6, pack: 6, season: heating}
    variants: {36: [11.99]}
  PIN:
    name: Rimewick {0} Pipe Insulation 6 ft
    about: Slit foam sleeve that helps keep water pipes from freezing.
    specs: "Fits pipe: {0}; Length: 6 ft"
    selling: {weekly: 4, pack: 24, supplier: CIN, season: heating}
    variants: {12: [2.29, 1/2 in], 34: [2.79, 3/4 in]}
  FCV:
    name: Rimewick Outdoor Faucet Cover
    about: Insulated cap that protects an outside tap from frost.
    specs: "Material: foam; Fastening: pull cord"
    selling: {weekly: 2.5, pack: 12, supplier: CIN, season: heating}
    variants: {1: [4.49]}
  FAN:
    name: Emberlo {0} Fan
    about: Electric fan for cooling a room in hot weather.
    specs: "Style: {0}; Speeds: {1}; Oscillates: {2}"
    selling: {weekly: 2, supplier: LUM, season: summer}
    variants: {BOX: [24.99, 20 in Box, 3, "no"], TWR: [54.99, 40 in Tower, 5, "yes"]}
  XMS:
    name: Glimmet Christmas String Lights {0} {1}
    about: LED holiday lights for trees, porches and rooflines.
    specs: "Color: {0}; Length: {1}; Bulbs: {2}"
    selling: {weekly: 3, pack: 12, supplier: LUM, season: holiday}
    variants:
      WW-33: [11.99, Warm White, 33 ft, 100]
      WW-100: [29.99, Warm White, 100 ft, 300]
      MC-33: [11.99, Multicolor, 33 ft, 100]
