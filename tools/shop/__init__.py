"""One version of a shop's data: its tables, and the indexes over them."""
