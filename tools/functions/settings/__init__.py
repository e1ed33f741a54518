"""The functions that keep what people say, in place of what the files and the forecast do."""
