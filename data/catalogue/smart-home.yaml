category: Smart home
aisle: 14
defaults: {supplier: QUI, margin: 0.33, pack: 4, season: gifts}
families:
  THM:
    name: Nookli Smart Thermostat {0}
    about: Wi-Fi control that schedules heating and cooling from a phone to save energy.
    specs: "Display: {1}; Room sensors: {2}; C-wire needed: {3}"
    selling: {weekly: 1.5, pack: 2, season: heating}
    variants: {LITE: [79.00, Lite, LED, 0, "no"], PRO: [179.00, Pro, color touchscreen, 2, "yes"]}
  DBL:
    name: Nookli {0} Video Doorbell
    about: Doorbell with a camera that shows visitors and parcels on a phone.
    specs: "Power: {0}; Resolution: {1}; Field of view: {2}"
    selling: {weekly: 1.6}
    variants: {WIR: [69.00, Wired, 1080p, 150 degrees], BAT: [119.00, Battery, 2K, 160 degrees]}
  CAM:
    name: Nookli {0} Security Camera
    about: Wi-Fi camera with night vision and motion alerts for watching a home.
    specs: "Resolution: {1}; Power: {2}; Weatherproof: {3}"
    selling: {weekly: 1.6}
    variants:
      IN: [34.99, Indoor, 1080p, plug-in, "no"]
      OUT: [89.00, Outdoor, 2K, battery, "yes"]
      SOL: [129.00, Solar, 2K, solar panel, "yes"]
    launched: {SOL: 2026-11-02}
  SPL:
    name: Nookli Smart Plug {0}
    about: Wi-Fi socket adapter that switches a lamp or appliance by app, voice or timer.
    specs: "Count: {1}; Rating: 15 Amp; Weatherproof: {2}"
    selling: {weekly: 3, pack: 6}
    variants: {1: [11.99, Single, 1, "no"], 4: [34.99, 4-Pack, 4, "no"], OUT: [24.99, Outdoor, 1, "yes"]}
  SBL:
    name: Nookli Smart Bulb {0}
    about: Wi-Fi light bulb that dims and follows schedules set on a phone.
    specs: "Light: {0}; Brightness: 800 lumens; Base: E26"
    selling: {weekly: 3, pack: 6}
    variants: {WHT: [9.99, White], RGB: [14.99, Color]}
  LCK:
    name: Nookli {0} Smart Lock
    about: Keyless deadbolt for a front door, with codes for family and guests.
    specs: "Entry: {0}; Codes: {1}; Power: 4 AA"
    selling: {weekly: 0.6, pack: 2}
    variants: {KEY: [119.00, Keypad, 50], FP: [189.00, Fingerprint, 100]}
    launched: {FP: 2026-05-04}
  LEK:
    name: Nookli Water Leak Sensor
    about: Floor alarm that alerts a phone when a washer, heater or pipe leaks.
    specs: "Siren: 90 dB; Battery life: 2 years"
    selling: {weekly: 1.2, pack: 6, season: steady}
    variants: {1: [19.99]}
  HUB:
    name: Nookli Home Hub
    about: Bridge that connects first-generation Nookli devices to a router.
    specs: "Devices: 32; Connection: Ethernet"
    selling: {weekly: 0.4}
    variants: {G1: [49.00]}
    discontinued: {G1: 2026-10-01}
