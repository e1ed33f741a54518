"""Any question of the shop's tables, as one typed `Query`. `asking` is the way in.

1. `reading` settles what a query means in one shop: its scope, groupings, periods and `columns`.
2. `grid/` divides that scope into cells.
3. `facts/` places each table's rows in those cells, and the formulas in `measures` add them up.
4. `tabulation` tests and ranks the rows.
5. `answers/` puts them into words and charts.
"""
