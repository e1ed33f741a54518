"""Any question of the shop's tables, as one typed `Query`.

A `Reading` settles what a query means: its `Scope`, dimensions, dates and columns. A `Grid` divides the scope
into cells, a `View` gathers each table's `Facts` in those cells, and a measure's formula adds them up.
`running` tests and ranks the rows, and `answers` puts them into words.
"""
