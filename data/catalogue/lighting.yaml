category: Lighting
aisle: 12
defaults: {supplier: LUM, margin: 0.46, pack: 4, season: dark}
families:
  LED:
    name: Glimmet {0} LED Bulb {1} 4-Pack
    about: Dimmable energy-saving light bulbs for lamps and ceiling fixtures.
    specs: "Replaces: {0}; Brightness: {2}; Color temperature: {3}; Power used: {4}; Base: E26"
    selling: {weekly: 7, pack: 12}
    variants:
      40-SW: [7.99, 40W, Soft White, 450 lumens, 2700K, 5W]
      60-SW: [9.99, 60W, Soft White, 800 lumens, 2700K, 8W]
      60-DL: [9.99, 60W, Daylight, 800 lumens, 5000K, 8W]
      100-SW: [15.99, 100W, Soft White, 1600 lumens, 2700K, 15W]
      100-DL: [15.99, 100W, Daylight, 1600 lumens, 5000K, 15W]
  FLU:
    name: Glimmet 4 ft Fluorescent Tube
    about: Cool white replacement tube for older garage and office fixtures.
    specs: "Brightness: 2800 lumens; Power used: 32W; Base: G13"
    selling: {weekly: 1.5, pack: 10}
    variants: {T8: [5.49]}
    discontinued: {T8: 2026-03-31}
  CLG:
    name: Glimmet {0} LED Ceiling Light
    about: Slim flush-mount fixture for halls, closets and bedrooms.
    specs: "Diameter: {0}; Brightness: {1}"
    selling: {weekly: 1.4}
    variants: {9: [19.99, 9 in, 900 lumens], 13: [32.99, 13 in, 1500 lumens], 16: [49.99, 16 in, 2200 lumens]}
  SHP:
    name: Glimmet {0} LED Shop Light
    about: Plug-in hanging light for a garage, basement or workbench.
    specs: "Length: {0}; Brightness: {1}"
    selling: {weekly: 1.7}
    variants: {2: [16.99, 2 ft, 2200 lumens], 4: [26.99, 4 ft, 5000 lumens]}
  FLD:
    name: Glimmet {0} Motion Flood Light
    about: Outdoor security light that comes on when someone approaches.
    specs: "Power: {0}; Brightness: {1}; Sensor range: {2}"
    selling: {weekly: 1.2}
    variants: {WIR: [44.99, Wired, 2400 lumens, 70 ft], SOL: [36.99, Solar, 1000 lumens, 30 ft]}
  PTH:
    name: Glimmet Solar Path Lights {0}-Pack
    about: Stake lights that charge by day and mark a garden path at night.
    specs: "Count: {0}; Brightness: 15 lumens; Run time: 8 hours"
    selling: {weekly: 1.6, season: outdoor}
    variants: {4: [19.99, 4], 10: [42.99, 10]}
  TOR:
    name: Glimmet {0}
    about: Water-resistant portable light for {1}.
    specs: "Brightness: {2}; Power: {3}; Run time: {4}"
    selling: {weekly: 1.8, pack: 6}
    variants:
      HND: [14.99, LED Flashlight, power cuts and night walks, 500 lumens, 3 AA, 6 hours]
      HD: [22.99, Rechargeable Headlamp, hands-free work in dark spaces, 350 lumens, USB-C, 8 hours]
