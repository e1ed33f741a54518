"""What a file of each table may hold, and the words that shops use for it in `vocabulary.yaml`."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from tools.shop.tables import COLUMNS, DATE, DERIVED, NUMBER, TEXT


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


VAGUE_QUANTITIES = set(words(VOCABULARY["vague_quantities"]))
TABLES = VOCABULARY["tables"]
REQUIRED = {table: phrases(spec["required"]) for table, spec in TABLES.items()}

CARRIED = {
    table: {
        other: {
            # Beside a SKU, a bare name is the product's.
            f"{other.removesuffix('s')}_name" if column == "name" and other != "products" else column: column
            for column in phrases(listed)
        }
        for other, listed in spec.get("also", {}).items()
    }
    for table, spec in TABLES.items()
}
"""For each table, the fields that describe another in passing, and the column that each becomes."""


def _spellings(table: str) -> dict[str, list[str]]:
    spellings = {name: phrases(listed) for name, listed in TABLES[table]["columns"].items()}
    if table != "products" and "sku" in spellings:
        spellings["sku"] += phrases(VOCABULARY["stand_ins_for_sku"])
    for other, carried in CARRIED[table].items():
        for name, column in carried.items():
            listed = phrases(TABLES[other]["columns"][column])
            spellings.setdefault(name, [word for word in listed if name == column or word != "name"])
    return spellings


PHRASES = {table: _spellings(table) for table in TABLES}
"""The headers of each table's fields, best first."""
SPELLINGS = {
    table: {name: [*map(plain, listed)] for name, listed in fields.items()}
    for table, fields in PHRASES.items()
}
KNOWN_HEADERS = {word for table in SPELLINGS.values() for listed in table.values() for word in listed}

DTYPES = {name: TEXT for table in SPELLINGS.values() for name in table}
DTYPES |= {name: dtype for table in COLUMNS.values() for name, dtype in table.items()}
DTYPES |= dict.fromkeys(phrases(VOCABULARY["other_numbers"]), NUMBER) | {"expires": DATE}

LABELS = {name: name.replace("_", " ").capitalize() for name in DTYPES} | VOCABULARY["labels"]
"""What each field is called in a question or in the page."""


@dataclass
class Layout:
    """The table that a sheet's rows belong to, and the header behind each field."""

    table: str
    headers: dict[str, str]
    statuses: list[str] | None = None
    """The headers that say whether a row counts, if they are known."""
    is_catalogue: bool = False
    """Whether this is a product list whose stock figures give way to a stock file's."""
    is_plain: bool = False
    """Whether it was told from everyday headers alone, and so may be doubted."""
    answers: dict[str, str] = field(default_factory=dict)
    """What the layout itself settles, by the topic of the question."""


def word_of(header: str) -> str:
    """Return a header's plain word, without the position that tells it from one of the same name."""
    return plain(re.sub(r" \[\d+\]$", "", header))


def write_templates(folder: Path) -> list[Path]:
    """Write a CSV file of headers for each table, and return their paths. Never overwrites a file."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = {table: folder / f"{table}.csv" for table in COLUMNS if table != "documents"}
    for table, path in paths.items():
        if not path.exists():
            headers = [
                "count date" if name == "counted" else name for name in COLUMNS[table] if name not in DERIVED
            ]
            # With a byte-order mark, a spreadsheet saves the file as UTF-8 again.
            path.write_text(",".join(headers) + "\n", encoding="utf-8-sig")
    return list(paths.values())
