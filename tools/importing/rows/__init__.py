"""A sheet with a known layout turned into typed rows, and the doubts about them."""
