"""From a request to tool calls."""
