"""A reviewed group chat over typed tools, for any field. Nothing here knows about shops."""
