"""Rows from several files, and from earlier imports, joined so that nothing counts twice."""
