"""The words that shops use for tables, columns and values, as listed in `vocabulary.yaml`."""

import re
import unicodedata
from importlib.resources import files
from typing import Any

import yaml

VOCABULARY: dict[str, Any] = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_bytes())

KEYS = {"products": "sku", "stores": "store", "suppliers": "supplier_id"}
"""The tables that have one row per id, and the column that holds it."""

# The question mark stays, because "In stock?" is a yes or no and "In stock" may be a count.
_NOISE = re.compile(r"\((?:usd|eur|gbp|cad|aud|units|pcs|each)\)|[^\w?]|_")


def plain(text: str) -> str:
    """Reduce a header or a keyword to what tells it from others.

    >>> plain(" Unit_Price (USD)"), plain("Item #")
    ('unitprice', 'itemno')
    """
    return _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold().replace(" #", "no"))


def words(listed: str) -> list[str]:
    """Split one of the vocabulary's lists into plain words."""
    return [plain(word) for word in listed.split(",") if word]
