"""A message's words, each with what the shop's names say about it.

The tagger sees only these clues and never the names, so it suits any shop with no training.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from team.reader.requests import WRITING
from team.reader.tagging.tags import Word
from tools.text.encoder import encoder
from tools.text.spelling import Lexicon
from tools.text.terms import FILLER, stem

FIELDS = ("product", "group", "store", "supplier", "attribute")
CLUES = (
    *FIELDS,
    "code",
    "store id",
    "whole name",
    "continues",
    "continued",
    "number",
    "Title",
    "UPPER",
    "follows",
    "follows a change",
)
LONGEST_NAME = 4
SHORTEST_MENDED = 4
SHORTEST_UNPADDED = 3

_CODE_LABELS = frozenset("code item plu product sku".split())
_MARKUP = re.compile(r"mark[- ]?ups?\b(?! to\b)", re.IGNORECASE)
"""The lessons have it only as one word."""
_WORD = re.compile(
    rf"{_MARKUP.pattern}|"
    r"\d+(?:[.,]\d+)*[^\W_]*|top(?=\d)|[^\W_]+(?:['’](?!s\b)[^\W\d_]+)?|['’]s\b|[<>]=|\S",
    re.IGNORECASE,
)
_CODE = re.compile(r"[^\W_]+(?:[-_/.][^\W_]+)*")
_COUNT = re.compile(r"[1-9]\d{0,3}")
_PLAIN_WORD = re.compile(r"[^\W_]+")


class Known:
    """The words of a shop's names, by field, and its ids."""

    def __init__(
        self, names: Mapping[str, Iterable[str]], codes: Iterable[str], stores: Iterable[str]
    ) -> None:
        self.as_written = set(codes)
        self.codes, self.stores = set(map(code_key, self.as_written)), set(map(code_key, stores))
        self.fields: dict[str, set[str]] = defaultdict(set)
        self.pairs: set[tuple[str, str]] = set()
        self.wholes: set[tuple[str, ...]] = set()
        self._uses: Counter[str] = Counter()
        for field, own in names.items():
            split = [_PLAIN_WORD.findall(name.lower()) for name in own]
            uses = Counter(word for name in split for word in name)
            self._uses += uses
            for word in uses.keys() - FILLER:
                self.fields[stem(word)].add(field)
            self.pairs |= {(stem(a), stem(b)) for a, b in {pair for name in split for pair in pairwise(name)}}
            if field != "product":
                self.wholes |= {tuple(map(stem, name)) for name in split}

    @cached_property
    def spellings(self) -> Lexicon:
        return Lexicon({word: count for word, count in self._uses.items() if word.isalpha()})


def code_key(code: str) -> str:
    return "".join(_PLAIN_WORD.findall(code.lower())).lstrip("0") or code


def words_of(message: str, known: Sequence[Known], everyday: Lexicon, last_action: str = "") -> list[Word]:
    """`last_action` is that of the conversation's last request, if it has had one."""
    places = _places(message, known)
    typed = [message[start:end] for start, end in places]
    texts = [_mended(text.lower().replace("’", "'"), known, everyday) for text in typed]
    stems = list(map(stem, texts))
    setting = {
        clue
        for clue, holds in [("follows", last_action), ("follows a change", last_action in WRITING)]
        if holds
    }
    clues = [_shape(text) | setting for text in typed]
    for each in known:
        for at, own in enumerate(clues):
            own.update(each.fields.get(stems[at], ()))
            key = code_key(texts[at])
            may_be_code = _may_be_code(typed[at]) and not _is_plain_number(at, texts, each)
            ids = {"code": each.codes if may_be_code else (), "store id": each.stores}
            own.update(clue for clue, keys in ids.items() if key in keys)
            if at and (stems[at - 1], stems[at]) in each.pairs:
                own.add("continued")
                clues[at - 1].add("continues")
            for end in range(at + 1, min(at + LONGEST_NAME, len(stems)) + 1):
                if tuple(stems[at:end]) in each.wholes:
                    for part in clues[at:end]:
                        part.add("whole name")
    return [Word(text, *place, frozenset(own)) for text, place, own in zip(texts, places, clues, strict=True)]


def _places(message: str, known: Sequence[Known]) -> list[tuple[int, int]]:
    """Where each word is. One of the shop's codes is a single word, whatever joins its parts."""
    codes = {
        found.start(): found.end()
        for found in _CODE.finditer(message)
        if not found[0].isalnum() and any(code_key(found[0]) in each.codes for each in known)
    }
    places: list[tuple[int, int]] = []
    for found in _WORD.finditer(message):
        start = max(found.start(), places[-1][1] if places else 0)
        if start < found.end():
            places.append((start, max(found.end(), codes.get(start, 0))))
    return places


def _may_be_code(text: str) -> bool:
    """A shop may have a product called "S" or "POST"."""
    is_word = text[0] in "'’" or (text.isalpha() and (len(text) == 1 or _is_english(text.lower())))
    return not is_word or (text.isupper() and len(text) > 1)


def _is_plain_number(at: int, texts: list[str], known: Known) -> bool:
    """The SKUs 00012 and 00113 make no code of the 12 in "top 12", or of the 113 in "order 113 mugs"."""
    text = texts[at]
    if not _COUNT.fullmatch(text) or text in known.as_written or (at and texts[at - 1] in _CODE_LABELS):
        return False
    return len(text) < SHORTEST_UNPADDED or any(
        word in known.as_written or (word.isalpha() and "product" in known.fields.get(stem(word), ()))
        for word in texts
    )


def _shape(text: str) -> set[str]:
    shapes = {"number": text[0].isdigit(), "Title": text.istitle(), "UPPER": text.isupper()}
    return {clue for clue, holds in shapes.items() if holds}


def _mended(word: str, known: Sequence[Known], everyday: Lexicon) -> str:
    """Only a word that neither English, the lessons nor the shop has is taken for a slip."""
    if _MARKUP.fullmatch(word):
        return "markup"
    if len(word) < SHORTEST_MENDED or not word.isalpha() or word in everyday or _is_english(word):
        return word
    if any(stem(word) in each.fields or word in each.codes for each in known):
        return word
    lexicons = [everyday, *(each.spellings for each in known)]
    repairs = [repair for lexicon in lexicons for repair in lexicon.repairs(word) if repair.is_likely]
    return min(repairs, key=lambda repair: (not repair.is_safe, repair.cost)).word if repairs else word


@lru_cache(maxsize=50_000)
def _is_english(word: str) -> bool:
    return any(encoder().is_common_word(word.removesuffix(ending)) for ending in ("", "s", "ing", "est"))
