"""A shop's own files, as people save them, read into its tables. `importer` is the way in."""
