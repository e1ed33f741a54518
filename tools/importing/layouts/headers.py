"""What a header means, whatever its language or word order, and which field of a table its column is."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from tools.importing.files.sheet import Column
from tools.importing.vocabulary import (
    DTYPES,
    KNOWN_HEADERS,
    PHRASES,
    REQUIRED,
    SPELLINGS,
    TABLES,
    load,
    phrases,
    plain,
)
from tools.shop.tables import DATE, NUMBER
from tools.text.numbers import CURRENCY_CODES

Meaning = frozenset[str]

_GLOSSARY = load("layouts/glossary.yaml")
_CAPITALS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_SHORT_PIECES = ("id", "no", "nr", "on", "in", "of", "to", "up")
"""Other words of two letters would be found inside any long one."""
_LONGEST_WORD = 40


def _tokens(text: str) -> list[str]:
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    spaced = _CAPITALS.sub(" ", letters).replace("#", " id ").replace("%", " percent ").replace("°", "o")
    return re.findall(r"[^\W\d_]+|\d+|\?", spaced.casefold())


def _lexicon() -> dict[str, list[str]]:
    english = [phrase for table in PHRASES.values() for listed in table.values() for phrase in listed]
    lexicon = {
        word: [word] for word in _tokens(" ".join([*english, *_GLOSSARY["words"], _GLOSSARY["others"]]))
    }
    lexicon |= {word: [] for word in _tokens(" ".join([_GLOSSARY["filler"], *CURRENCY_CODES]))}
    for meant, listed in _GLOSSARY["words"].items():
        lexicon |= dict.fromkeys(_tokens(listed), meant.split())
    return lexicon


_LEXICON = _lexicon()


@lru_cache(maxsize=2**15)
def meaning(header: str) -> Meaning:
    """Return the English words that a header comes to. One that is not in the glossary stays as it is.

    >>> sorted(meaning("Fecha de venta")), sorted(meaning("QTYONHAND")), sorted(meaning("Tea (USD)"))
    (['date', 'sale'], ['hand', 'on', 'quantity'], ['tea'])
    """
    pieces = (piece for token in _tokens(header) for piece in _pieces(token) or [token])
    return frozenset(word for piece in pieces for word in _LEXICON.get(piece, [piece]))


@lru_cache(maxsize=2**12)
def _pieces(token: str) -> list[str]:
    """Split words that were run together, longest first. No pieces if it is not made of known words."""
    if token in _LEXICON:
        return [token]
    for end in range(len(token) - 1, 0, -1) if len(token) <= _LONGEST_WORD else []:
        if _is_a_piece(token[:end]) and (rest := _pieces(token[end:])) and _is_a_piece(rest[0]):
            return [token[:end], *rest]
    return []


def _is_a_piece(word: str) -> bool:
    return word in _LEXICON and (len(word) > 2 or word in _SHORT_PIECES or not word.isascii())


def meanings(listed: str) -> set[Meaning]:
    return {*map(meaning, phrases(listed))}


@lru_cache
def _words(listed: str) -> Meaning:
    return meaning(listed)


def speaks_of(header: str, listed: str) -> bool:
    """
    >>> speaks_of("Menge defekt", "damaged, expired")
    True
    """
    return not meaning(header).isdisjoint(_words(listed))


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
_CONTEXT = {table: _words(f"in, {spec.get('context', '')}") for table, spec in TABLES.items()}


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
