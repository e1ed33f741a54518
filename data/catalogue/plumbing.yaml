category: Plumbing
aisle: 8
defaults: {supplier: CIN, margin: 0.42, pack: 6}
families:
  FCK:
    name: Rillmont Kitchen Faucet {0}
    about: Single-handle tap with a pull-down sprayer for a kitchen sink.
    specs: "Finish: {0}; Flow: 1.8 gpm; Height: 16 in"
    selling: {weekly: 0.8, pack: 1, minimum: 2}
    variants: {CHR: [99.00, Chrome], NKL: [119.00, Brushed Nickel], BLK: [134.00, Matte Black]}
  FCB:
    name: Rillmont Bathroom Faucet {0}
    about: Two-handle tap with a pop-up drain for a bathroom basin.
    specs: "Finish: {0}; Flow: 1.2 gpm; Height: 6 in"
    selling: {weekly: 0.9, pack: 2}
    variants: {CHR: [44.99, Chrome], BRZ: [64.99, Bronze]}
    discontinued: {BRZ: 2026-11-16}
  CRT:
    name: Rillmont {0} Faucet Cartridge
    about: Replacement ceramic valve that stops a single-handle tap from dripping.
    specs: "Diameter: {0}; Seals: included"
    selling: {weekly: 1.3}
    variants: {35: [14.99, 35 mm], 40: [16.99, 40 mm]}
  SHW:
    name: Rillmont {0} Shower Head
    about: Water-saving spray head that screws onto a standard shower arm.
    specs: "Style: {0}; Flow: {1}; Spray settings: {2}"
    selling: {weekly: 1.4, pack: 4}
    variants:
      FIX: [19.99, Fixed, 1.5 gpm, 3]
      HND: [39.99, Handheld, 1.8 gpm, 6]
      RAIN: [54.99, Rainfall, 1.8 gpm, 1]
  FLP:
    name: Sealby {0} Toilet Flapper
    about: Rubber tank seal that stops a toilet from running between flushes.
    specs: "Valve size: {0}; Chain: stainless steel"
    selling: {weekly: 3.5, pack: 12}
    variants: {2: [6.49, 2 in], 3: [9.49, 3 in]}
  FLV:
    name: Sealby Toilet Fill Valve
    about: Adjustable valve that refills the tank and cures hissing or overflowing.
    specs: "Height: 9 to 14 in; Inlet: 7/8 in"
    selling: {weekly: 3}
    variants: {UNI: [12.99]}
  PLG:
    name: Sealby {0} Plunger
    about: Rubber plunger for clearing a blocked {1}.
    specs: "Cup: {2}; Handle: {3}"
    selling: {weekly: 2}
    variants: {SNK: [5.99, Sink, sink or bath, flat, 9 in], WC: [10.99, Toilet, toilet, flanged, 18 in]}
  AUG:
    name: Sealby {0} Drain Auger
    about: Hand-cranked snake for pulling hair and clogs out of waste pipes.
    specs: "Length: {0}; Cable: 1/4 in"
    selling: {weekly: 1, pack: 4}
    variants: {15: [14.99, 15 ft], 25: [24.99, 25 ft]}
  PTF:
    name: Sealby Thread Seal Tape {0}
    about: PTFE plumber's tape that keeps threaded water joints from leaking.
    specs: "Width: {0}; Length: 40 ft"
    selling: {weekly: 8, pack: 24, minimum: 48}
    variants: {12: [1.49, 1/2 in], 34: [2.29, 3/4 in]}
  PEXP:
    name: Sealby {0} PEX Pipe {1}
    about: Flexible tubing for hot and cold drinking water lines.
    specs: "Diameter: {0}; Length: {1}"
    selling: {weekly: 1.5, pack: 5}
    variants: {12-25: [12.99, 1/2 in, 25 ft], 12-100: [39.99, 1/2 in, 100 ft], 34-25: [21.99, 3/4 in, 25 ft]}
  BLV:
    name: Sealby {0} Brass Ball Valve
    about: Quarter-turn valve for shutting off a water line.
    specs: "Diameter: {0}; Connection: push-fit; Pressure: 200 psi"
    selling: {weekly: 1.8}
    variants: {12: [16.49, 1/2 in], 34: [21.49, 3/4 in]}
  SIL:
    name: Sealby Silicone Caulk {0} 10 oz
    about: Mold-resistant waterproof sealant for joints around baths, showers and sinks.
    specs: "Color: {0}; Cure time: 24 hours; Paintable: no"
    selling: {weekly: 7, pack: 12}
    variants: {WHT: [8.49, White], CLR: [8.49, Clear]}
  CGN:
    name: Sealby Dripless Caulk Gun
    about: Trigger applicator that lays an even bead of sealant or adhesive.
    specs: "Tube size: 10 oz; Spout cutter: yes"
    selling: {weekly: 2.5}
    variants: {10: [9.99]}
