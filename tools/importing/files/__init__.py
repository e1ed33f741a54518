"""A shop's files, as bytes on a disk, turned into sheets of text and pages of documents."""
