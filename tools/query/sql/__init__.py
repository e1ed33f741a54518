"""One read-only SELECT over the shop's tables, from a writer who is not trusted.

`statement` refuses what is not such a query. `running` holds what passes to its limits, in a process
that is given only the permitted columns.
"""
