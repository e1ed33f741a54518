category: Paint
aisle: 5
defaults: {supplier: PEL, margin: 0.4, pack: 4}
families:
  PNT:
    name: Huewell Interior Wall Paint {0} {1} {2}
    about: Washable water-based paint for walls in bedrooms, halls and living rooms.
    specs: "Color: {0}; Finish: {1}; Size: {2}; Coverage: {3}; Recoat time: 4 hours"
    selling: {weekly: 6}
    variants:
      WHT-1G: [32.99, White, Eggshell, 1 gal, 400 sq ft]
      WHT-5G: [139.00, White, Eggshell, 5 gal, 2000 sq ft]
      GRY-1G: [34.99, Pebble Gray, Eggshell, 1 gal, 400 sq ft]
      SGE-1G: [34.99, Sage Green, Matte, 1 gal, 400 sq ft]
      NVY-1G: [36.99, Navy Blue, Matte, 1 gal, 350 sq ft]
  PEX:
    name: Huewell Exterior Paint {0} {1}
    about: Weatherproof acrylic paint for siding, masonry and outdoor trim.
    specs: "Color: {0}; Finish: Satin; Size: {1}; Coverage: {2}; Recoat time: 6 hours"
    selling: {weekly: 2.5, season: outdoor}
    variants:
      WHT-1G: [42.99, White, 1 gal, 350 sq ft]
      WHT-5G: [184.00, White, 5 gal, 1750 sq ft]
      CHR-1G: [44.99, Charcoal, 1 gal, 350 sq ft]
  PRM:
    name: Huewell Stain Blocking Primer {0}
    about: Undercoat that seals patches, bare wood and water marks before painting.
    specs: "Size: {0}; Coverage: {1}; Recoat time: 1 hour"
    selling: {weekly: 3}
    variants: {1Q: [11.99, 1 qt, 90 sq ft], 1G: [25.99, 1 gal, 350 sq ft]}
  STN:
    name: Huewell Deck Stain {0} 1 gal
    about: Penetrating finish that protects decks and fences from sun and rain.
    specs: "Color: {0}; Opacity: {1}; Coverage: 250 sq ft"
    selling: {weekly: 2.5, season: outdoor}
    variants:
      CDR: [39.99, Cedar, semi-transparent]
      WAL: [39.99, Walnut, semi-transparent]
      CLR: [34.99, Clear, transparent]
  SPR:
    name: Huewell Spray Paint {0} 12 oz
    about: Rust-resistant aerosol enamel for metal, wood and garden furniture.
    specs: "Color: {0}; Coverage: 15 sq ft; Touch dry: 20 minutes"
    selling: {weekly: 5, pack: 6}
    variants: {BLK: [6.99, Matte Black], WHT: [6.99, Gloss White], RED: [6.99, Gloss Red]}
  BRS:
    name: Bristlo {0} Paint Brush
    about: Synthetic brush for cutting in edges and painting trim.
    specs: "Width: {0}; Tip: {1}"
    selling: {weekly: 5, pack: 12, margin: 0.55}
    variants: {1: [4.99, 1 in, angled], 2: [7.99, 2 in, angled], 4: [12.99, 4 in, flat]}
  ROL:
    name: Bristlo {0} Paint Roller Kit
    about: Frame, covers and tray for painting walls and ceilings quickly.
    specs: "Width: {0}; Nap: {1}; Covers: 2"
    selling: {weekly: 4, pack: 6}
    variants: {4: [7.49, 4 in, 1/4 in], 9: [14.99, 9 in, 3/8 in]}
  MSK:
    name: Bristlo Painter's Tape {0}
    about: Low-tack masking tape for clean paint lines along trim and glass.
    specs: "Width: {0}; Length: 60 yd; Clean removal: 14 days"
    selling: {weekly: 8, pack: 24}
    variants: {1: [4.79, 1 in], 2: [7.99, 2 in]}
  DRP:
    name: Bristlo {0} Drop Cloth
    about: Sheet that keeps paint and dust off floors and furniture.
    specs: "Material: {0}; Size: 9 x 12 ft; Reusable: {1}"
    selling: {weekly: 3, pack: 12}
    variants: {PL: [3.49, Plastic, "no"], CV: [21.99, Canvas, "yes"]}
  SPK:
    name: Huewell Lightweight Spackle {0}
    about: Ready-mixed filler for nail holes, dents and cracks in drywall.
    specs: "Size: {0}; Ready to sand: 2 hours"
    selling: {weekly: 4, pack: 12}
    variants: {8: [4.99, 8 oz], 32: [9.99, 32 oz]}
  PTY:
    name: Bristlo {0} Putty Knife
    about: Flexible steel blade for spreading filler and scraping loose paint.
    specs: "Width: {0}; Blade: stainless steel"
    selling: {weekly: 2, pack: 6}
    variants: {2: [5.49, 2 in], 6: [9.49, 6 in]}
  SPP:
    name: Bristlo Sandpaper {0} Grit 5-Pack
    about: Abrasive sheets for {1}.
    specs: "Grit: {0}; Sheet: 9 x 11 in"
    selling: {weekly: 3, pack: 10}
    variants:
      80: [5.29, 80, stripping old finishes]
      120: [5.29, 120, smoothing bare wood and filler]
      220: [5.29, 220, fine sanding between coats]
