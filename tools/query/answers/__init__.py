"""A result as people see it: sentences, a table, a chart, and clauses that can be changed."""
