"""What a file of each table may hold, and which header is which of those fields."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tools.importing.vocabulary import VOCABULARY, phrases, plain, words
from tools.tables import COLUMNS, DATE, NUMBER, TEXT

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
    spellings = {name: words(listed) for name, listed in TABLES[table]["columns"].items()}
    if table != "products" and "sku" in spellings:
        spellings["sku"] += words(VOCABULARY["stand_ins_for_sku"])
    for other, carried in CARRIED[table].items():
        for name, column in carried.items():
            listed = words(TABLES[other]["columns"][column])
            spellings.setdefault(name, [word for word in listed if name == column or word != "name"])
    return spellings


SPELLINGS = {table: _spellings(table) for table in TABLES}
KNOWN_HEADERS = {word for table in SPELLINGS.values() for listed in table.values() for word in listed}

DTYPES = {name: TEXT for table in SPELLINGS.values() for name in table}
DTYPES |= {name: dtype for table in COLUMNS.values() for name, dtype in table.items()}
DTYPES |= {"amount": NUMBER, "returned": NUMBER, "counted": DATE}


@dataclass
class Layout:
    """The table that a sheet's rows belong to, and the header behind each field."""

    table: str
    headers: dict[str, str]
    statuses: list[str] | None = None
    """The headers that say whether a row counts, if they are known."""
    is_catalogue: bool = False
    """Whether this is a product list whose stock figures give way to a stock file's."""
    answers: dict[str, str] = field(default_factory=dict)
    """What the layout itself settles, by the topic of the question."""


def word_of(header: str) -> str:
    """Return a header's plain word, without the position that tells it from one of the same name."""
    return plain(re.sub(r" \[\d+\]$", "", header))


def match(table: str, headers: Iterable[str], fixed: Mapping[str, str] = {}) -> dict[str, str]:
    """Give each field that is not `fixed` its best header, using no header twice."""
    free = {plain(header): header for header in reversed([*headers]) if header not in fixed.values()}
    matched = dict(fixed)
    for name, spellings in SPELLINGS[table].items():
        if name not in fixed and (word := next((word for word in spellings if word in free), None)):
            matched[name] = free.pop(word)
    return {name: header for name, header in matched.items() if header}
