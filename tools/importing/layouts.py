"""Which tables a file holds, worked out from its headers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tools.errors import DataError
from tools.importing.vocabulary import KEYS, VOCABULARY, plain, words

TABLES = VOCABULARY["tables"]
REQUIRED = {table: spec["required"].split(", ") for table, spec in TABLES.items()}
_SPELLINGS = {
    table: {column: words(listed) for column, listed in spec["columns"].items()}
    for table, spec in TABLES.items()
}
KNOWN_HEADERS = {word for table in _SPELLINGS.values() for listed in table.values() for word in listed}
SIGNS = {table: set(words(spec.get("signs", ""))) for table, spec in TABLES.items()}
NEEDED = "; ".join(f"{table}: {', '.join(required)}" for table, required in REQUIRED.items())

_QUANTITY_TABLES = ("sales", "purchase_orders", "inventory")


@dataclass(frozen=True)
class Layout:
    """The table that a file's rows belong to, and the header behind each of its columns."""

    table: str
    headers: dict[str, str]
    also: dict[str, dict[str, str]]
    """The same for tables that the rows describe in passing, as invoice lines name products."""


def recognise(file: str, headers: Sequence[str]) -> Layout | None:
    """Return the layout of a file with these headers, or None if it is no table of ours."""
    present = {plain(header): header for header in headers if header}
    title = plain(file.partition(".")[0])
    if title in KEYS and KEYS[title] not in _match(title, present):
        # Only the file's name says what a bare "ID" identifies.
        present = {plain(KEYS[title]) if word in ("id", "code") else word: h for word, h in present.items()}
    found = {table: _match(table, present) for table in TABLES}
    fitting = [table for table in TABLES if all(column in found[table] for column in REQUIRED[table])]
    named = [table for table in TABLES if _is_named(file, TABLES[table]["files"])]
    if "sku" in found["products"]:
        table = _table_with_skus(file, present, fitting, named)
    else:
        # A vendor or location column among dozens of others does not make a list of them.
        fitting = [table for table in fitting if table in named or 2 * len(found[table]) >= len(present)]
        table = max(fitting, key=lambda table: (len(found[table]), table in named), default=None)
    if table is None:
        return None
    also = {}
    for other, listed in TABLES[table].get("also", {}).items():
        # Beside a SKU, a bare "Name" is the product's.
        matched = _match(other, {w: h for w, h in present.items() if other == "products" or w != "name"})
        if carried := {column: matched[column] for column in listed.split(", ") if column in matched}:
            also[other] = carried | {KEYS[other]: matched[KEYS[other]]} if KEYS[other] in matched else {}
    return Layout(table, found[table], {other: carried for other, carried in also.items() if carried})


def _table_with_skus(file: str, present: dict[str, str], fitting: list[str], named: list[str]) -> str | None:
    if _is_named(file, VOCABULARY["other_files"]) and "sales" not in named:
        return None
    counted = [table for table in _QUANTITY_TABLES if table in fitting]
    signed = [table for table in _QUANTITY_TABLES if SIGNS[table] & present.keys()]
    hinted = [table for table in _QUANTITY_TABLES if table in named]
    if not counted:
        return "products" if "products" in fitting and not {"sales", "purchase_orders"} & {*hinted} else None
    if signed:
        dated = [table for table in hinted if table in counted and table != "inventory"]
        if dated and signed[0] != "inventory" and not {*dated} & {*signed}:
            raise DataError(
                f"{file} is named like {dated[0]} but has the columns of {signed[0]}. "
                "Rename the file, or remove the columns that do not belong."
            )
        candidates = dated + [table for table in signed if table in hinted] + signed
    elif hinted:
        # Sales that lack a date must not pass for stock, even in product_sales.csv.
        candidates = hinted[:1]
    elif {"ordered", "supplier_id"} <= (
        order := _match("purchase_orders", present)
    ).keys() or "received" in order:
        candidates = ["purchase_orders"]
    else:
        candidates = ["sales", "inventory"]
    return next((table for table in candidates if table in counted), None)


def _match(table: str, present: dict[str, str]) -> dict[str, str]:
    """Give each of a table's columns its best header, using no header twice."""
    matched: dict[str, str] = {}
    for column, spellings in _SPELLINGS[table].items():
        free = (present[word] for word in spellings if word in present)
        if header := next((header for header in free if header not in matched.values()), None):
            matched[column] = header
    return matched


def _is_named(file: str, listed: str) -> bool:
    """Whether a word of the file's name starts with a listed word, or is a listed abbreviation."""
    parts = [part.lower() for part in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", file)]
    return any(
        part.startswith(word) if len(word) > 3 else part == word for part in parts for word in words(listed)
    )
