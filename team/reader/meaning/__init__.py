"""From a tagged clause to what it requests."""
