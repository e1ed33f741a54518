"""The rows of each table, placed in the cells of a grid and added up."""
