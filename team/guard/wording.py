"""Text as a reader sees it, and the ways in which it can state an amount."""

import re
import unicodedata

from tools.text.numbers import NUMBER_WORDS, SCALES

CODE = re.compile(r"\b[A-Z][A-Z\d]*(?:-[A-Z\d]+)+\b|\b[A-Z]+\d[A-Z\d]*\b")

_NUMBER = "|".join(sorted({*NUMBER_WORDS, *SCALES, "billion"} - {"one", "two"}))
_UNIT = "minute|hour|day|week|fortnight|month|year|inch|foot|metre|meter|mile|dollar|euro|pound|cent|kilo"
_LINKING = "of|that|which|for|with|is|are|has|have|if|or|to|at|from|and|as|when|will|they|you|in(?! stock)"
# "The cheaper one", "one of them" and "the two differ" only point at things.
_POINTING = re.compile(
    rf"\b(?:the|this|that|an?|which|each|either|no)(?: (?!(?:{_LINKING}|\w+[^s]s) |two)[\w-]+){{0,3}} one\b"
    rf"|(?<!only )(?<!just )\bone (?:{_LINKING})\b|\bthe(?:se)? two(?![\w-]| (?:\w+s|left|in|on)\b)"
)
_ONE_OR_TWO = re.compile(rf"\b(?:two(?:fold)?|one \w+|one-(?:{_UNIT})|(?:only|just|aisle|has|have) one)\b")
_AMOUNT = re.compile(
    rf"\d+(?:[.,]\d+)*|\b(?:(?:{_NUMBER})(?:s|fold)?|twice|thrice|half|halved|an? (?:{_UNIT})(?!')"
    r"|(?:doubl|tripl|quadrupl)(?:ed|e (?:the|that|its|what))|(?:a|one)[ -](?:third|quarter|fifth|tenth))\b"
)


def plain(text: str) -> str:
    """Text without Markdown, invisible characters or look-alike forms."""
    shown = re.sub(r"\\(.)|[*`]", r"\1", unicodedata.normalize("NFKC", text))
    seen = "".join(c for c in shown if unicodedata.category(c) not in ("Cf", "Co", "Cs"))
    return seen.translate(str.maketrans("’⁄‐", "'/-"))


def amounts(text: str) -> set[str]:
    """
    >>> sorted(amounts("The cheaper one is 9.50, and Twenty are due in a week."))
    ['9.50', 'a week', 'twenty']
    """
    said = " ".join(text.lower().split())
    other_scripts = (c for c in said if c.isnumeric() and not c.isdecimal())
    return {*_AMOUNT.findall(said), *_ONE_OR_TWO.findall(_POINTING.sub("it", said)), *other_scripts}
