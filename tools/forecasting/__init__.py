"""Demand forecasts for many series at once. `tools.demand` is the way in."""
