"""The name on record for someone who has given none. It means nothing outside the shop."""

DEFAULT_USER = "staff"
