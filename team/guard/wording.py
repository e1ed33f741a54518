"""Text as a reader sees it, and the ways in which it can state an amount."""

import re
import unicodedata

from tools.text.numbers import NUMBER_WORDS, SCALES

CODE = re.compile(r"\b[A-Z][A-Z\d]*(?:-[A-Z\d]+)+\b|\b[A-Z]+\d[A-Z\d]*\b")

_NUMBER = "|".join(sorted({*NUMBER_WORDS, *SCALES, "billion"} - {"one"}))
_UNIT = "minute|hour|day|week|fortnight|month|year|inch|foot|metre|meter|mile|dollar|euro|pound|cent|kilo"
# "The cheaper one" and "of the two" only point at things.
_POINTING = re.compile(r"\b(?:the|this|that)(?: only| \w+e(?:r|st))? one\b|\bthe(?:se)? two(?! (?!are\b)\w)")
_AMOUNT = re.compile(
    rf"""\d+(?:[.,]\d+)*|\b(?:(?:{_NUMBER})(?:s|fold)?|twice|thrice|half|halved
    |(?:doubl|tripl|quadrupl)(?:ed|e\s(?:the|that|its|what))|(?:a|one)[ -](?:third|quarter|fifth|tenth)
    |one\s(?:percent|unit|piece|pack|box|left|more|in\sstock|on\s(?:hand|order))
    |(?:an?|one)[ -](?:{_UNIT})(?!')|(?:only|just|aisle)\sone(?!\s(?:of|thing)))\b""",
    re.VERBOSE,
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
    other_scripts = (c for c in text if c.isnumeric() and not c.isdecimal())
    return {*_AMOUNT.findall(_POINTING.sub("it", text.lower())), *other_scripts}
