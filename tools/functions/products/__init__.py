"""The functions of the product and comparison agents."""
