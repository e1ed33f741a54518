"""The order book: drafts, the decisions on them, deliveries, and the database that holds it all."""
