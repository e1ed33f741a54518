"""The functions that each specialist can call, and the results that they return."""
