"""From a request to one that stands alone, without the conversation."""
