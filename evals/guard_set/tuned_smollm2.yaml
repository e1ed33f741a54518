# What SmolLM2 said, given the team's explain_prompt, a scene's facts and each question. Model-labelled.
hammers:
  good:
  - How many claw hammers do we have in all stores?: We have a total of 82 claw hammers across all stores.
  - How many are at Heron Lake?: There are 7 Keelson 16 oz Claw Hammers at Heron Lake.
  - How many are on order?: There are 61 hammers in shops and 21 hammers in the warehouse, totaling 82 hammers.
  - How many are in the warehouse?: There are 21 hammers in the warehouse.
  figures:
  - Which store has the fewest?: Tanner's Crossing has the fewest on hand with only 9 hammers.
potting_mix:
  good:
  - How much potting mix did we sell in the last 30 days?: We sold 5 units of Mossling Potting Mix over the last
      30 days.
  - Are sales up or down?: Sales are down, as evidenced by a decrease of 54.5% from the previous period.
  - By how much did sales change?: Sales decreased by 54.5%.
  figures:
  - What did we sell the period before?: We sold 11 units of Mossling Potting Mix during the period before (2 Nov
      2026 to 1 Dec 2026), which is down 54.5% from the previous period (11 units).
  - How many do we have in stock?: We currently have 5 units of Mossling Potting Mix available for sale at Alder
      Quay.
pellmore:
  quotes:
  - What are Pellmore's payment terms?: Pellmore pays invoices in 30 days and receives a rebate of 3% if purchases
      exceed $250,000 each January.
  good:
  - When do we get a rebate?: You receive a rebate in January after your invoices are due and if the previous year's
      purchases exceeded $250,000.
  - How long do we have to pay?: You have 30 days to pay on Pellmore Coatings.
  - Is there a late fee?: No, there is no late fee mentioned in the provided information about Pellmore Coatings'
      payment terms and invoices.
  figures:
  - How big is the rebate?: The rebate amount for Pellmore Coatings is $7,500 (3% of $250,000).
ladders:
  good:
  - Recommend a ladder for painting ceilings: For painting ceilings, consider the Keelson 8 ft Step Ladder (LAD-8),
      priced at $139.00, which has three on hand and is available in aisle 3.
  - Which ladder is the cheapest?: The cheapest ladder is the Keelson 4 ft Step Ladder (LAD-4), priced at $54.00.
  - How many 8 ft ladders are in stock?: There are 3 8 ft ladders in stock at Alder Quay (store 101).
  figures:
  - What does the 6 ft cost?: The 6 ft cost is $89.00, as it's listed under Product 1 and on hand at Alder Quay
      (store 101) in aisle 4.
duct_tape:
  figures:
  - How much duct tape will we sell in the next 4 weeks?: Based on the forecast demand of about 55 units at Alder
      Quay, we can estimate that you will sell approximately 20-30 units per week for the next four weeks.
