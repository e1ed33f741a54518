"""The weekly review: its sections, the actions worth the most, and the answers that people pin to it."""
