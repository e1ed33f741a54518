"""Totals, rankings and trends over the shop's tables.

A `Scope` says which rows a question is about, and a `Grouping` how to divide them. A measure turns
the two into `Figures`, and an answer puts those into words.
"""
