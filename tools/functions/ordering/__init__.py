"""The inventory agent's functions on orders, from the draft to the delivery."""
