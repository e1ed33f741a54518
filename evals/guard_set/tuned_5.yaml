# Model-written and model-labelled. The rules were tuned on it.
drills:
  good:
    - The Torvane offers more than double the torque (530 vs. 210 in-lb) and is in stock, so it is the clear pick.
    - The Handrix was the budget option at $44.99. Since it is discontinued, offer the Torvane at $119.00.
    - The Torvane is slightly heavier at 3.6 lb, but its 1/2 in chuck takes bigger bits.
  figures:
    - The Handrix has a 1/2 in chuck.
heaters:
  good:
    - Choose by room size, 50 sq ft for the Desktop and 200 sq ft for the Oil-Filled.
    - For $24.99 the Desktop is a cheap personal heater, and we have 32 of them.
  figures:
    - Choose by room size, 200 sq ft for the Desktop and 50 sq ft for the Oil-Filled.
hoses:
  good:
    - Unless they need more than 25 ft, the $18.99 hose will do.
    - The price difference is $34.00, and both have the same 5/8 in diameter.
cameras:
  good:
    - The Solar's 2K picture is sharper than the Indoor's 1080p, but the price jumps to $129.00.
    - Budget buyers will prefer the Indoor at about $35.
drain:
  good:
    - Either plunger costs under $11, and both are in aisle 8.
    - The toilet plunger is $5 more than the sink one.
ladders:
  good:
    - For standard ceilings I'd go with the 6 ft Keelson (4 in stock, aisle 3).
    - The 4 ft is cheapest at $54.00 but may be too short.
blower:
  good:
    - The closest match is the 18V blower. It is $99.00, and there are 4 on hand.
    - Warn the customer that airflow drops from 600 cfm to 350 cfm.
toilet:
  good:
    - If dye shows in the bowl after 15 minutes, fit the 2 in flapper for $6.49.
    - We have 16 flappers and 13 fill valves in stock.
  figures:
    - We have 13 flappers and 16 fill valves in stock.
drywall:
  good:
    - For a hole under 6 in, use the 8 in patch from aisle 17.
    - Homes built before 1978 may have lead paint, so wear an N95 mask.
    - The primer is the dearest item at $11.99.
quillon:
  good:
    - Quillon is late 53% of the time and short on 11.4% of deliveries. Consider a second source.
    - Deliveries usually take 27 to 50 days against a quote of 28.
    - One order is already 27 days overdue.
    - Lead times have held steady at about 29 days.
    - Its 47% on-time record puts 15 products at risk.
  figures:
    - Quillon is short on 53% of deliveries.
cinderbrook:
  good:
    - One delivery in five is late, and the median lead time has risen to 19 days.
    - It has made 1,014 deliveries, 974 of them in full.
    - The black and nickel kitchen faucets each make up 0.6% of sales.
    - Build in an extra 5 days for the border.
  figures:
    - It has made 1,014 deliveries, 810 of them in full.
pellmore:
  good:
    - Terms are net 30, with a 3% annual rebate above $250,000.
    - On $250,000 the rebate would be $7,500.
suppliers:
  good:
    - Ironvale (98%) and Pellmore (92.9%) are the most dependable, while Quillon manages only 47%.
    - Pellmore pairs a 5-day lead time with 92.9% on-time delivery.
    - The bottom three are all below 75%.
    - Quillon needs 28 days, twice as long as Cinderbrook.
  figures:
    - Pellmore pairs a 7-day lead time with 92.9% on-time delivery.
hammers:
  good:
    - We hold 82 hammers, 61 in the shops and 21 at the warehouse.
    - No store is out, though two have only 7.
    - Your store, Alder Quay, has 19.
    - Foxglove Heights is getting low with 9 units left.
running_low:
  good:
    - Nine items need ordering now, led by the daylight bulbs (60) and the 2 in brush (24).
    - The putty knife shows 5 on hand, but 2 are committed.
    - There is no need to reorder the surge protector, as 18 are already on order.
top_sellers:
  good:
    - Just 10 units separate first place from fourth.
    - The 12 ft lumber (103) was close behind the string lights (106).
    - Alder Quay sold 4,894 units in all last month.
potting_mix:
  good:
    - Sales fell by more than half, to 5 units.
    - Just five sold this period, down from eleven.
duct_tape:
  good:
    - Demand should be about 55 units in January, within a range of 37 to 73.
    - Make sure that you have at least 55 available.
plunger:
  good:
    - The plunger retails at $10.99 and there are 7 in stock. It comes from Cinderbrook, a medium-risk supplier.
    - Orders must be for at least 6, and take around 14 days.
store_sales:
  good:
    - Sales dipped from 20,030 to 19,725 units, a fall of 1.5%.
    - Alder Quay (4,894) and Tanner's Crossing (4,520) made up nearly half of sales.
    - Customers returned 162 items, under 1% of sales.
buckets:
  good:
    - Store 103 has about 21 days of stock left.
    - Its 30 units will go at roughly 1.4 per day.
open_orders:
  good:
    - There are 54 open lines totalling 1,156 units, with 0 overdue.
    - Sixteen ceiling lights are due at Alder Quay on 2 Jan.
    - There is also 1 draft worth $194.16 awaiting approval.
thermostats:
  good:
    - The Pro costs $179.00, which is $100.00 above the Lite.
    - We have more of the Lite (28) than the Pro (12).
cords:
  good:
    - Pick the 100 ft, 12 AWG cord for heavy tools far from an outlet.
    - Only 4 of the 50 ft remain, compared with 14 of the 25 ft.
gloves:
  good:
    - At $12.99 a pair, the only choice to make is size.
shelf:
  good:
    - Use screws long enough to go 1 in into the studs.
    - The 12 in brackets are $5.49, and we have 15.
delivery:
  good:
    - Delivery is free from $150; below that it is $15.
    - It takes up to 2 working days.
stavemoor:
  good:
    - With 175 late and 53 short deliveries, Stavemoor needs watching.
    - Its 9-day quote is usually accurate, yet 27.8% of deliveries miss their date.
brushes:
  good:
    - The chain has 94, but none at Alder Quay, where 48 are on order.
    - Heron Lake is expecting 36.
shovels:
  good:
    - The model expects 17 sales over 14 days and has been off by about 20%.
level:
  good:
    - It is due, as the 3 on hand equal the reorder point. Order 8, or take 7 from the warehouse.
