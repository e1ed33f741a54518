"""What a header or a file's name means, whatever its language or word order."""

import re
import unicodedata
from functools import lru_cache

from tools.importing.vocabulary import PHRASES, TABLES, VOCABULARY, load, phrases, plain, words
from tools.text.numbers import CURRENCY_CODES

Meaning = frozenset[str]

_GLOSSARY = load("glossary.yaml")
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
TRANSLATED = {
    word: plain(header) for header, listed in _GLOSSARY["exports"].items() for word in words(listed)
}
"""The English header of an export, by the plain one in another language."""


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


def speaks_of(header: str, listed: str) -> bool:
    """
    >>> speaks_of("Menge defekt", "damaged, expired")
    True
    """
    return not meaning(header).isdisjoint(meaning(listed))


def is_named(name: str, listed: str) -> bool:
    """Whether a word of a name starts with a listed word, or is a listed abbreviation.

    >>> is_named("PurchaseOrders.csv", "purchas, po"), is_named("pots.csv", "purchas, po")
    (True, False)
    >>> is_named("ventes.csv", "sale")
    True
    """
    parts = [part.lower() for part in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    parts += meaning(name)
    return any(
        part.startswith(word) if len(word) > 3 else part == word for word in words(listed) for part in parts
    )


def is_other_file(title: str) -> bool:
    return is_named(title, VOCABULARY["other_files"]) and not is_named(title, TABLES["sales"]["files"])


def is_stock_file(title: str) -> bool:
    return is_named(title, VOCABULARY["stock_files"])
