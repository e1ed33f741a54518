"""Which field of a table a column is, by its header and its values."""

from collections.abc import Mapping

from tools.importing.files.sheet import Column
from tools.importing.glossary import meaning, speaks_of
from tools.importing.vocabulary import (
    DTYPES,
    KNOWN_HEADERS,
    PHRASES,
    REQUIRED,
    SPELLINGS,
    TABLES,
    plain,
)
from tools.shop.tables import DATE, NUMBER
from tools.text.numbers import CURRENCY

_RANKS = {
    table: {
        # A header that only means what some spellings do comes after those that are spelled so.
        name: {meaning(phrase): at + 0.5 for at, phrase in enumerate(listed) if meaning(phrase) != {"id"}}
        | {word: at for at, word in reversed([*enumerate(SPELLINGS[table][name])])}
        for name, listed in fields.items()
    }
    for table, fields in PHRASES.items()
}
_KNOWN = {key for fields in _RANKS.values() for ranks in fields.values() for key in ranks}
_CONTEXT = {table: meaning(f"in, sum, {spec.get('context', '')}") for table, spec in TABLES.items()}


def is_known(header: str) -> bool:
    return plain(header) in KNOWN_HEADERS or meaning(header) in _KNOWN


def match(table: str, cells: Mapping[str, Column], fixed: Mapping[str, str] = {}) -> dict[str, str]:
    """Give each field that is not `fixed` its best header, using no header twice."""
    matched = dict(fixed)
    keys = {header: (plain(header), meaning(header)) for header in cells if header not in fixed.values()}
    # In a file of sales, "Transaction quantity" is the quantity, unless it has a better one.
    shorn = {header: (None, meant - _CONTEXT[table]) for header, (_, meant) in keys.items()}
    for each_pass in (keys, shorn):
        free = {header: own for header, own in each_pass.items() if not _KNOWN.isdisjoint(own)}
        for name, ranks in _RANKS[table].items():
            if name in matched:
                continue
            ranked = [
                (doubt, ranks.get(word) if word in ranks else ranks[meant], at, header)
                for at, (header, (word, meant)) in enumerate(free.items())
                if (word in ranks or meant in ranks) and header not in matched.values()
                if (doubt := _doubt(table, name, header, cells[header], word in ranks)) is not None
            ]
            if ranked:
                matched[name] = min(ranked)[-1]
    return {name: header for name, header in matched.items() if header}


def _doubt(table: str, name: str, header: str, column: Column, is_spelled: bool) -> int | None:
    """Return 0 if the values suit the field, 1 for a last resort, and None if not even that."""
    # "Min order" is units, and "Min order £" is money.
    if name == "min_order_qty" and CURRENCY.search(header):
        return None
    if name == "min_order_value" and meaning(header) == meaning("min order") and not CURRENCY.search(header):
        return None
    if not column.sample:
        return 1
    if DTYPES[name] not in (NUMBER, DATE):
        return None if name in ("unit", "in_stock") and column.has_figures and not column.is_flag else 0
    if column.is_flag and speaks_of(header, "available, in") and not speaks_of(header, "quantity, units"):
        return None
    share = column.share_of_numbers if DTYPES[name] == NUMBER else column.share_of_dates
    if share > (0.5 if is_spelled else 0.8):
        return 0
    # Figures that are written wrongly are refused when they are read, with the row to correct.
    is_needed = name in REQUIRED[table] and name != "on_hand"
    return 1 if is_spelled and (is_needed or column.has_figures) else None
