"""Which table a sheet holds, and which of its columns is which field."""
