category: Power tools
aisle: 1
defaults: {supplier: IRV, margin: 0.27, pack: 2}
families:
  DRL:
    name: Torvane {0} Cordless Drill Driver
    about: Battery drill for making holes and driving screws in wood, metal and plastic.
    specs: "Voltage: {0}; Torque: {1}; Chuck: {2}; Weight: {3}; Batteries included: {4}"
    selling: {weekly: 3, season: gifts}
    variants:
      12V: [69.99, 12V, 260 in-lb, 3/8 in, 2.3 lb, 1]
      18V: [119.00, 18V, 530 in-lb, 1/2 in, 3.6 lb, 2]
      24V: [169.00, 24V, 750 in-lb, 1/2 in, 4.4 lb, 2]
  DRH:
    name: Handrix {0} Cordless Drill Driver
    about: Budget battery drill for flat-pack furniture, shelves and light jobs at home.
    specs: "Voltage: {0}; Torque: {1}; Chuck: 3/8 in; Weight: {2}; Batteries included: 1"
    selling: {weekly: 2.5, season: gifts}
    variants: {14V: [44.99, 14V, 210 in-lb, 3.1 lb], 18V: [59.99, 18V, 350 in-lb, 3.4 lb]}
    discontinued: {14V: 2026-06-30}
  HMD:
    name: Torvane {0} Hammer Drill
    about: Percussion drill for making holes in brick, block and concrete.
    specs: "Power: {0}; Blows per minute: {1}; Chuck: 1/2 in; Weight: {2}"
    selling: {weekly: 1}
    variants: {7A: [79.00, 7 Amp Corded, 44000, 5.2 lb], 18V: [149.00, 18V Cordless, 32000, 4.3 lb]}
  IMP:
    name: Torvane {0} Impact Driver
    about: Cordless driver for sinking long screws and lag bolts into decks and framing.
    specs: "Voltage: {0}; Torque: {1}; Chuck: 1/4 in hex; Weight: {2}"
    selling: {weekly: 1.4, season: gifts}
    variants: {12V: [79.00, 12V, 950 in-lb, 2.1 lb], 18V: [129.00, 18V, 1700 in-lb, 3 lb]}
  CSW:
    name: Torvane {0} Circular Saw
    about: Handheld saw for long, straight cuts in boards and plywood.
    specs: "Blade: {0}; Power: {1}; Depth of cut: {2}; Weight: {3}"
    selling: {weekly: 1}
    variants:
      65: [139.00, 6-1/2 in, 18V cordless, 2-1/8 in, 7 lb]
      725: [89.00, 7-1/4 in, 15 Amp corded, 2-1/2 in, 9.4 lb]
  JIG:
    name: Handrix {0} Jigsaw
    about: Saw with a narrow blade for cutting curves and openings in wood and laminate.
    specs: "Power: {0}; Strokes per minute: {1}; Weight: {2}"
    selling: {weekly: 0.8}
    variants: {5A: [39.99, 5 Amp Corded, 3000, 4.1 lb], 18V: [74.99, 18V Cordless, 2600, 4.8 lb]}
  SND:
    name: Handrix {0} Orbital Sander
    about: Corded sander for smoothing wood and filler before painting or staining.
    specs: "Pad: {0}; Power: {1}; Dust bag: included"
    selling: {weekly: 1.2}
    variants: {5: [42.99, 5 in, 2.5 Amp], 6: [69.99, 6 in, 3.5 Amp]}
  GRN:
    name: Torvane {0} Angle Grinder
    about: Corded grinder for cutting and cleaning up metal, tile and stone.
    specs: "Disc: {0}; Power: {1}; Speed: {2}"
    selling: {weekly: 0.5}
    variants: {45: [54.99, 4-1/2 in, 7.5 Amp, 11000 rpm], 7: [124.00, 7 in, 15 Amp, 8500 rpm]}
  BAT:
    name: Torvane 18V {0} Battery
    about: Spare rechargeable pack that fits every Torvane 18V tool.
    specs: "Capacity: {0}; Charge time: {1}; Weight: {2}"
    selling: {weekly: 2, pack: 4}
    variants:
      2AH: [49.00, 2Ah, 35 minutes, 0.9 lb]
      5AH: [89.00, 5Ah, 75 minutes, 1.5 lb]
      8AH: [139.00, 8Ah, 110 minutes, 2.3 lb]
    launched: {8AH: 2026-09-14}
  BIT:
    name: Torvane {0} Drill Bit Set
    about: Case of bits in common sizes for drilling holes in {1}.
    specs: "Material drilled: {1}; Pieces: {2}; Largest bit: {3}"
    selling: {weekly: 3, pack: 6, margin: 0.45}
    variants:
      WD: [12.99, Wood, wood, 8, 3/8 in]
      MAS: [14.99, Masonry, brick and concrete, 7, 1/2 in]
      MTL: [22.99, Metal, steel and aluminum, 15, 3/8 in]
