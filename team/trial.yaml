# The test that a language model sits before it may act on its own reading. See trust.py.
# A reply must match every pattern in `holds`, and not that in `lacks`. Case does not matter.

readings:
  - asked: "Message: my aunt turned 80 on Sunday, lovely do. anyway wot did the 3L stockpots take at Ferry Lane in june"
    holds: ['3 ?L', 'stock ?pot', Ferry Lane, June, revenue|sales|takings]
    lacks: 80|Sunday
  - asked: "Message: worst 6 on margin, leave out lighting and anything we stopped doing"
    holds: ['6|six', margin, lighting, discontinued|stopped, exclud|except|without, lowest|bottom|worst|least]
  - asked: "Message: door mats lookin thin, get more in if they need it"
    holds: ['door ?mat', order]
    lacks: '\d'
  - asked: "Message: dont put anything through, but how many pegs would I have to get in?"
    holds: [peg, order|buy, "should|need|would|don.t|do not|without"]
    lacks: ^(re)?order
  - asked: "Products: Tolvan Wool Socks Grey; Tolvan Wool Socks Red; Tolvan Sock Liners\nMessage: how many tolvan wool socks have we"
    holds: [tolvan, sock]
    lacks: ^(?!.*red).*grey|^(?!.*grey).*\bred|liner
  - asked: "Products: Ardwick Camp Stove; Ardwick Gas Canister\nMessage: price on the Pyrelle camp stove"
    holds: [Pyrelle|NONE]
    lacks: Ardwick
  - asked: "Products: Sennet Umbrella Compact; Sennet Umbrella Golf; Sennet Golf Tees\nMessage: any of the little fold-up brollies at 14"
    holds: [Umbrella Compact, '14']
    lacks: golf
  - asked: "Products: Marlow Paint Tray; Marlow Paint Brush 50mm; Marlow Paint White 5L\nMessage: marlow paint as a whole, not the trays, units this year"
    holds: [Marlow, exclud|except|without|not |brush, this year|year.to.date]
    lacks: ^(?!.*brush).*white|^(?!.*white).*brush
  - asked: "Before: Revenue for Garden for March\nMessage: same again but the month after and just Ferry Lane"
    holds: [revenue, garden, April, Ferry Lane]
  - asked: "Message: camper here wants to know how long to soak the canvas before first use"
    holds: [canvas, soak]
    lacks: stock|NONE
  - asked: "Message: which of the Saturday staff shifted the most kettles"
    holds: [NONE]
  - asked: "Message: are our towels dearer than the shop over the road's"
    holds: [NONE]
  - asked: "Message: give Corvane a bell and tell them the driver was rude"
    holds: [NONE]
  - asked: "Message: Corvane reckon they'll be putting prices up. what did we fork out with them last qtr against the one before"
    holds: [Corvane, spend|spent|purchas|paid|pay, last quarter, before|previous|prior]

functions:
  - name: stock
    description: Units on hand of products at one store.
    parameters:
      type: object
      properties:
        skus: {type: array, items: {type: string}, description: The products' codes}
        store: {type: string, description: The store's id}
      required: [skus, store]
  - name: run_sql
    description: One SELECT over sales(day, store, sku, units), for what no other function gives.
    parameters:
      type: object
      properties:
        sql: {type: string, description: The query}
      required: [sql]

# These replies are written as the function's name and its arguments.
calls:
  - asked: "How many of last week's best seller are at store 7?\n\nThe demand specialist found:\nThe best seller was JUG-2, ahead of MUG-9."
    holds: [^stock, JUG-2, '7']
    lacks: MUG-9
  - asked: On how many different days did store 7 sell any JUG-2?
    holds: [^run_sql, 'count\s*\(', distinct|group by, JUG-2, '7']
