"""The words that shops use for tables, columns and values, as listed in `vocabulary.yaml`."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import Any

import yaml


def load(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(name).read_bytes(), yaml.CSafeLoader)


VOCABULARY: dict[str, Any] = load("vocabulary.yaml")

KEYS = {"products": "sku", "stores": "store", "suppliers": "supplier_id"}
"""The tables that have one row per id, and the column that holds it."""

# The question mark stays, because "In stock?" is a yes or no and "In stock" may be a count.
_NOISE = re.compile(r"\((?:usd|eur|gbp|cad|aud|nzd|inr|jpy|chf|units|pcs|each)\)|[^\w?]|_")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Reduce a header or a keyword to what tells it from others.

    >>> plain(" Unit_Price (USD)"), plain("Item #")
    ('unitprice', 'itemno')
    """
    return _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold().replace(" #", "no"))


def words(listed: str) -> list[str]:
    """Split one of the vocabulary's lists into plain words."""
    return [plain(word) for word in listed.split(",") if word]


def phrases(listed: str) -> list[str]:
    """Split a list, leaving its entries as they are written."""
    return [phrase.strip() for phrase in listed.split(",") if phrase]


def is_named(name: str, listed: str) -> bool:
    """Whether a word of a name starts with a listed word, or is a listed abbreviation.

    >>> is_named("PurchaseOrders.csv", "purchas, po"), is_named("pots.csv", "purchas, po")
    (True, False)
    """
    parts = [part.lower() for part in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    return any(
        part.startswith(word) if len(word) > 3 else part == word for word in words(listed) for part in parts
    )
