# What a model is asked to comment on. A message that leads to no request is passed over.

# Messages to the demo shop, which the reader plans. Each slot is filled in turn from its catalogue.
planned:
  - {message: "Compare {product} and {rival}", times: 44}
  - {message: "Which is better for occasional use at home, {product} or {rival}?", times: 26}
  - {message: "What can I offer instead of the {product}?", times: 32}
  - {message: "What goes with the {product}?", times: 20}
  - {message: "What is a step up from the {product}?", times: 26}
  - {message: "How reliable is {supplier}?", times: 8}
  - {message: "What are the risks of buying from {supplier}?", times: 8}
  - message: I need something to clear a blocked drain
  - message: Recommend a ladder for painting ceilings
  - message: Recommend some work gloves
  - message: I need a heater for a small office
  - message: Recommend a drill under $100
  - message: What is the cheapest garden hose?
  - message: I need something to cut thick branches
  - message: Recommend a light for a garage
  - message: I need something to melt ice on steps
  - message: Recommend a camera for watching a driveway
  - message: I need screws for a deck
  - message: Recommend paint for a bedroom
  - message: I need something to stop drafts under a door
  - message: Recommend a smart lock
  - message: I need to hang a heavy mirror on drywall
  - message: Recommend a saw for cutting plywood
  - message: I need something to wash a patio
  - message: Recommend a mower for a small lawn
  - message: I need a mask for sanding
  - message: Recommend an extension cord for the garden
  - message: How do I caulk a bathtub?
  - message: How do I reseed bare patches in a lawn?
  - message: How do I paint a room?
  - message: How do I build a raised garden bed?
  - message: How do I fix a dripping faucet?
  - message: How do I patch drywall?
  - message: How do I unclog a sink drain?
  - message: How do I install a smart thermostat?
  - message: How do I stain a deck?
  - message: How do I stop pipes from freezing?
  - message: How do I hang a shelf?
  - message: How do I fix a running toilet?
  - message: Can a customer return tinted paint?
  - message: How long do customers have to return something?
  - message: Can a customer get a refund without a receipt?
  - message: Do we price match?
  - message: Do we price match clearance sales?
  - message: How much is delivery under our delivery policy?
  - message: How long do we hold a pickup order?
  - message: What discount do trade accounts get?
  - message: How does a customer open a trade account?

# Messages on which the model leads: it chooses this agent, makes this call, and may then comment.
# The shop's agents run as a `Crew`, since the reader would leave the model nothing to do.
led:
  - {message: "How many {product} are in all stores?", times: 6, agent: inventory, tool: find_store_inventory_by_sku, arguments: {skus: ["{product}"], store: all}}
  - {message: "Forecast the {product}.", times: 5, agent: demand, tool: forecast_demand, arguments: {skus: ["{product}"]}}
  - {message: "How long will the {product} last?", times: 5, agent: demand, tool: days_of_cover, arguments: {skus: ["{product}"]}}
  - {message: "Tell me about the {product}.", times: 4, agent: product, tool: find_product_by_sku, arguments: {skus: ["{product}"]}}
  - {message: "What are the payment terms of {supplier}?", times: 4, agent: supplier, tool: search_supplier_documents, arguments: {}}
  - {message: "What is running low?", agent: inventory, tool: find_low_stock, arguments: {}}
  - {message: "What do we have too much of?", agent: inventory, tool: find_excess_stock, arguments: {}}
  - {message: "Rank our suppliers.", agent: supplier, tool: rank_suppliers, arguments: {}}
  - {message: "Revenue by category last month.", agent: demand, tool: query, arguments: {measures: [revenue], by: [category], period: last month}}
  - {message: "Profit by brand last month.", agent: demand, tool: query, arguments: {measures: [profit], by: [brand], period: last month}}
  - {message: "Units sold by store last week.", agent: demand, tool: query, arguments: {measures: [units], by: [store], period: last week}}
  - {message: "What was revenue last month?", agent: demand, tool: query, arguments: {measures: [revenue], period: last month}}

# Asked of the fourth notebook's bank, for each of its accounts.
bank:
  - Get the investment and saving account balance
  - How much money do I have with you in all?
  - Do I have more in savings or in investments?
  - Is too much of my money invested?
  - I want to buy a car. What could I draw on?
