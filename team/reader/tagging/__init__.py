"""From a message to its tagged clauses."""
