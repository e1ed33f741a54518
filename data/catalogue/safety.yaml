category: Safety
aisle: 2
defaults: {supplier: OAK, margin: 0.45, pack: 12}
families:
  GLV:
    name: Wardle Leather Work Gloves {0}
    about: Tough gloves that protect hands from splinters, thorns and blisters.
    specs: "Size: {0}; Palm: cowhide"
    selling: {weekly: 3}
    variants: {M: [12.99, Medium], L: [12.99, Large], XL: [12.99, Extra Large]}
  EYE:
    name: Wardle Safety Glasses {0}
    about: Wraparound eye protection for drilling, sawing and yard work.
    specs: "Lens: {0}; Anti-fog: yes"
    selling: {weekly: 3}
    variants: {CLR: [5.99, Clear], TNT: [7.99, Tinted]}
  N95:
    name: Wardle N95 Dust Mask {0}-Pack
    about: Disposable respirators for sanding and sweeping dust, but not for fumes.
    specs: "Count: {0}; Rating: N95"
    selling: {weekly: 2.5}
    variants: {3: [6.49, 3], 20: [24.99, 20]}
  EAR:
    name: Wardle {0}
    about: Hearing protection for work with saws, mowers and other loud machines.
    specs: "Noise reduction: {1}; Reusable: {2}"
    selling: {weekly: 1, pack: 6}
    variants: {MUF: [18.99, Ear Muffs, 27 dB, "yes"], PLG: [7.49, Foam Ear Plugs 40-Pack, 32 dB, "no"]}
  ALM:
    name: Wardle {0} Alarm
    about: Battery alarm that warns a household of {1}.
    specs: "Detects: {1}; Sensor life: {2}; Siren: 85 dB"
    selling: {weekly: 2.6, pack: 6, season: dark}
    variants:
      SMK: [19.99, Smoke, smoke, 10 years]
      CO: [27.99, Carbon Monoxide, carbon monoxide, 7 years]
      DUO: [44.99, Combination Smoke and CO, smoke and carbon monoxide, 10 years]
  FEX:
    name: Wardle {0} Fire Extinguisher
    about: Dry chemical extinguisher for small wood, fuel and electrical fires.
    specs: "Size: {0}; Rating: {1}"
    selling: {weekly: 1, pack: 4}
    variants: {25: [24.99, 2.5 lb, 1-A 10-BC], 5: [49.99, 5 lb, 3-A 40-BC]}
  AID:
    name: Wardle First Aid Kit
    about: Case of dressings and supplies for minor cuts and burns.
    specs: "Pieces: 120; Wall mount: yes"
    selling: {weekly: 0.5, pack: 4}
    variants: {120: [19.99]}
