# A promotion runs for a week from a Wednesday, in every shop, on all the products of one `season`.
# Each pair of dates under `past` is a range, and the promotion started in its strongest week.
# Black Friday has no choice of week, and so shows a promotion that did not work.
- kind: Black Friday
  season: gifts
  discount: 20%
  past: [["2025-11-26", "2025-11-26"], ["2026-11-25", "2026-11-25"]]
  planned: ["2027-11-24"]
- kind: Last-Minute Gifts
  season: gifts
  discount: 10%
  past: [["2026-12-09", "2026-12-16"]]
- kind: Tool Week
  season: gifts
  discount: 10%
  past: [["2025-01-08", "2025-04-30"], ["2026-01-07", "2026-04-30"], ["2026-07-01", "2026-10-14"]]
  planned: ["2027-01-13"]
- kind: Spring Garden Event
  season: spring
  discount: 10%
  past: [["2025-03-01", "2025-06-15"], ["2026-03-01", "2026-06-15"]]
  planned: ["2027-04-07"]
- kind: Deck and Fence Days
  season: outdoor
  discount: 10%
  past: [["2025-04-15", "2025-09-15"], ["2026-04-15", "2026-09-15"]]
  planned: ["2027-05-26"]
