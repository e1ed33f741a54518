# Model-written messages that speak of ordering without asking for an order.
list_orders: |
  did we order {product}?
  did we order {quantity} {product}
  did anyone order {product} for {store}?
  have we ordered {product} yet
  has {product} been ordered already?
  have we already reordered the {product}?
  was {product} reordered last week
  when did we last order {product}
  did the order for {quantity} {product} go through?
  did I order those?
  what did we order from {supplier}
  what is on order?
  what's on order at all stores
  what do we have on order chain-wide
  show everything on order for {store}
  what's on order from {supplier}
  what are we still waiting for from {supplier}?
check_reorder: |
  why did we reorder {product}?
  why was {product} reordered
  why are we ordering {quantity} {product}?
  why is {product} due for reorder
  explain the reorder for {product}
  why did you draft {product}?
  how did you get to {quantity} for {product}
  why so many {product} on the draft?
remark: |
  I already ordered {quantity} {product} yesterday
  we ordered {product} last week
  I ordered {quantity} {product} this morning
  head office has ordered {quantity} {product}
  we've already reordered the {product}
  {store} ordered {quantity} {product} on Monday
  a customer wants to order {quantity} {product}
  a customer ordered {quantity} {product} online
  someone bought {quantity} {product} just now
  I placed the order for {product} by phone
thanks: |
  stop ordering {product}
  hold off on ordering {quantity} {product}
  hold off on the {product} reorder
  we shouldn't order {quantity} {product}
  we won't be ordering {product} again
  no more {product} please
  skip the {product} this time
  wait before you order {product}
  never reorder {product}
  no need for more {product}
find_store_inventory_by_sku: |
  customer wants to buy {quantity} {product}
  a customer wants {quantity} {product}, do we have enough?
  a customer wants to order {quantity} {product}, have we got that many?
  someone wants to buy {quantity} of the {product}, can we do it?
  do we have enough {product} for an order of {quantity}?
  can we cover a customer order of {quantity} {product}
  a builder needs {quantity} {product} today, is there enough
  what's on order for {product}?
  what is on order for {product} at {store}
  how many {product}?
  how many {code}
beyond_tools: |
  how much would it cost to order {quantity} {product}?
  what would {quantity} {product} cost us
  what would an order of {quantity} {product} come to?
  price up {quantity} {product} for me
  what if we ordered {quantity} {product}
  if I ordered {quantity} {product} how much would that be
analyse measure=daily_units: |
  what do we sell of {product} in an average day
analyse measure=spend: |
  how much did we spend on {product} in {period}
analyse measure=weekly_units: |
  how many {product} do we sell per week?
  weekly rate of sale for {product}
list_orders only_late=true: |
  what is overdue from {supplier}?
  anything late from {supplier}
  which orders are late at {store}
