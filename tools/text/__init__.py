"""Words and figures, as people type them and as answers show them."""
