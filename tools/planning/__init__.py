"""From stock and forecasts to what to buy or move, and why."""
