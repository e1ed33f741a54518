"""Search by words and by meaning: over products, documents, or anything else through `search_tool`."""
