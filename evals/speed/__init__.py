"""Time every feature through Python, the API, the page and the command line, with no language model."""
