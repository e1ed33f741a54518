category: Electrical
aisle: 10
defaults: {supplier: LUM, margin: 0.43, pack: 10}
families:
  EXT:
    name: Ampwell {0} Outdoor Extension Cord
    about: Grounded weather-resistant lead for powering tools in the yard or garage.
    specs: "Length: {0}; Gauge: {1}; Rating: {2}"
    selling: {weekly: 2.4, pack: 4}
    variants:
      25: [16.99, 25 ft, 16 AWG, 13 Amp]
      50: [34.99, 50 ft, 14 AWG, 15 Amp]
      100: [79.99, 100 ft, 12 AWG, 15 Amp]
  SRG:
    name: Ampwell {0}-Outlet Surge Protector
    about: Power strip that shields computers and televisions from voltage spikes.
    specs: "Outlets: {0}; Protection: {1}; USB ports: {2}"
    selling: {weekly: 2.2, pack: 6}
    variants: {6: [13.99, 6, 900 joules, 0], 12: [32.99, 12, 3000 joules, 2]}
  OUT:
    name: Ampwell {0} Duplex Outlet
    about: Tamper-resistant white wall socket for general household circuits.
    specs: "Rating: {0}; Voltage: 125V"
    selling: {weekly: 7, minimum: 30}
    variants: {15A: [1.99, 15 Amp], 20A: [3.79, 20 Amp]}
  GFCI:
    name: Ampwell {0} GFCI Outlet
    about: Socket that cuts the power on a ground fault, for kitchens and bathrooms.
    specs: "Rating: {0}; Voltage: 125V; Self-testing: yes"
    selling: {weekly: 2.2}
    variants: {15A: [17.99, 15 Amp], 20A: [21.99, 20 Amp]}
  SWT:
    name: Ampwell {0} Light Switch
    about: White wall switch for {1}.
    specs: "Type: {0}; Rating: {2}"
    selling: {weekly: 3}
    variants:
      1P: [2.49, Single Pole, controlling a light from one place, 15 Amp]
      3W: [4.49, 3-Way, controlling a light from two places, 15 Amp]
      DIM: [21.99, Dimmer, adjusting the brightness of dimmable bulbs, 150W LED]
  CBL:
    name: Ampwell {0} Indoor Cable {1}
    about: Sheathed copper wire for household circuits in dry places.
    specs: "Gauge: {0}; Length: {1}; Circuit: {2}"
    selling: {weekly: 1, pack: 2, margin: 0.22}
    variants:
      14-50: [44.00, 14/2, 50 ft, 15 Amp]
      12-50: [62.00, 12/2, 50 ft, 20 Amp]
      12-250: [164.00, 12/2, 250 ft, 20 Amp]
  ETP:
    name: Ampwell Electrical Tape {0}
    about: Stretchy vinyl tape for insulating and marking wires.
    specs: "Color: {0}; Width: 3/4 in; Length: 60 ft"
    selling: {weekly: 4}
    variants: {BLK: [2.29, Black], RED: [2.29, Red]}
  TST:
    name: Ampwell {0}
    about: Handheld tester for {1}.
    specs: "Range: {2}; Display: {3}"
    selling: {weekly: 1.2, pack: 4}
    variants:
      PEN: [16.99, Non-Contact Voltage Tester, detecting live wires, 50 to 1000V AC, light and beeper]
      DMM: [32.99, Digital Multimeter, measuring voltage and resistance, 0 to 600V, LCD]
  ALK:
    name: Ampwell {0} Alkaline Batteries {1}-Pack
    about: Disposable cells for remotes, flashlights, alarms and toys.
    specs: "Size: {0}; Count: {1}; Shelf life: {2}"
    selling: {weekly: 8, pack: 12, season: gifts}
    variants: {AA: [11.99, AA, 16, 10 years], AAA: [11.99, AAA, 16, 10 years], 9V: [7.99, 9V, 2, 5 years]}
