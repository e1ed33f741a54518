"""The shop's tables and everything computed from them. Knows nothing of agents or pages."""
