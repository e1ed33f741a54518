"""BrickMart, the invented home-improvement chain that Shelftalk uses as its demo shop."""

from data.export import write_brickmart

__all__ = ["write_brickmart"]
