"""The many ways to type a time, respelt in the few words that the grammar of periods reads.

The result holds numbers as digits, ordinals as `#3`, units in the singular, and months and weekdays by their
first three letters. A word that is not known stays as it is, so that the grammar refuses it.
"""

import re
from collections.abc import Callable
from itertools import groupby

from tools.text.numbers import NUMBER_WORDS, SCALES, said_number
from tools.text.spelling import Lexicon

Rewrites = list[tuple[str, str | Callable[[re.Match[str]], str]]]
"""Each pattern and what replaces it, in the order that they apply."""

MONTH_NAMES = "january february march april may june july august september october november december".split()
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTHS, WEEKDAYS = [name[:3] for name in MONTH_NAMES], [name[:3] for name in _DAY_NAMES]
A_MONTH, A_WEEKDAY = "|".join(MONTHS), "|".join(WEEKDAYS)
UNIT = "day|week|month|quarter|year"
VAGUE = frozenset(
    "autumn early easter fall financial fiscal fy holiday holidays late lately mid middle recently season "
    "soon spring summer winter weekdays weekends".split()
) | {f"{name}s" for name in _DAY_NAMES}
"""Words for a time that has no set dates."""
SHORTEST_REPAIRED = 4

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_SPELLINGS = {
    "day": "days d dy dys",
    "week": "weeks w wk wks",
    "fortnight": "fortnights",
    "month": "months m mo mos mth mths mnth mnths",
    "quarter": "quarters qtr qtrs qrtr",
    "year": "years y yr yrs",
    "hour": "hours hr hrs",
    "weekend": "wknd wkend",
    "last": "lst previous prev prior preceding latest final",
    "past": "passed trailing rolling recent",
    "next": "nxt coming upcoming following",
    "this": "current present ths",
    "today": "tdy 2day now currently tonight atm",
    "yesterday": "yday yest ystrdy",
    "tomorrow": "tmrw tmr tmrrw 2moro",
    "to": "- – — .. until untill till til thru through upto",
    "and": "& + / plus",
    "since": "",
    "between": "btwn btw",
    "before": "b4 pre",
    "after": "post",
    "start": "beginning starting commencing",
    "end": "ending ended",
    "rest": "remainder remaining",
    "whole": "full entire complete calendar",
    "christmas": "xmas",
    "sep": "sept",
    "tue": "tues",
    "wed": "weds",
    "thu": "thur thurs",
    "this year": "ty ytd",
    "this month": "tm mtd",
    "this quarter": "tq qtd",
    "this week": "tw",
    "last year": "ly py",
    "last month": "lm",
    "last quarter": "lq",
    "last week": "lw",
    "past 12 month": "ttm ltm",
    "since mon": "wtd",
    "since jan 1 year ago": "lytd pytd",
    "week start": "wc w/c wb w/b",
    "week end": "w/e",
    "end this month": "eom",
    "end this year": "eoy",
}
_MEANINGS = (
    {word: word for word in [*VAGUE, *NUMBER_WORDS, *MONTHS, *WEEKDAYS, "half", "least", "later", "date"]}
    | {name: name[:3] for name in MONTH_NAMES + _DAY_NAMES}
    | {word: f"#{nth}" for nth, word in enumerate(_ORDINALS, 1)}
    | {word: meant for meant, spellings in _SPELLINGS.items() for word in [meant, *spellings.split()]}
)
_SMALL_WORDS = frozenset(
    "a about across all an around at back during for from in inclusive just most of on only over please "
    "roughly the throughout whole within".split()
)
_LEXICON = Lexicon({word: 1 for word in _MEANINGS if len(word) >= SHORTEST_REPAIRED and word.isalpha()})

_WORD = re.compile(
    r"\d{4}-\d\d?(?:-\d\d?)?\b|\d+(?:[/.-]\d+){2}|\d+/\d+|w/[bce]\b|b4\b|2(?:day|moro)\b"
    r"|\d+(?:st|nd|rd|th)\b|\d+(?:\.\d+)?|[^\W\d_]+|\.\.|[^\s\w,.?!;:()\"'“”’]"
)
_BEFORE_SPLITTING: Rewrites = [
    (r"['’]s\b", ""),
    (r"['’](\d\d)\b", r" 20\1"),
    (r"\bl ?(?=\d+ ?[dwm])", "past "),
    (r"\bn ?(?=\d+ ?[dwm])", "next "),
    (r"\b([1-4])q\b", r"q\1"),
    (r"\b(year|month|quarter|week|all|up)-(?:(to)-)?(?=date|end|time|to)", r"\1 \2 "),
    (r"\b(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|half|mid|pre|post|last|next)-", r"\1 "),
    (r"(?<=\w)-(?=(?:days?|weeks?|wks?|months?|mths?|years?)\b)", " "),
]
_PHRASES: Rewrites = [
    # Idioms
    (r"^(?:(?:of|for|in|over) )?(?:all time|alltime|overall|so far|to date|to today|all history)$", "ever"),
    (r"\b(?:right today|as (?:of|at) today|at the moment|this (?:morning|afternoon))", "today"),
    (r"\b(?:so far|thus far)\b|\bup (?=to )|\bas a whole\b|\b(?:time|period|worth(?: of)?)$", ""),
    (r"\blast to\b", "before"),
    (r"\bthis (past|last|next)\b|\b(?:last|next) (past|next)\b", r"\1\2"),
    # Places on the calendar
    (r"\b(20|30) #(\d)\b", lambda m: f"#{int(m[1]) + int(m[2])}"),
    (r"\b(?:q|quarter) ([1-4])\b", r"#\1 quarter"),
    (r"\bh ([12])\b|#([12]) half year\b", r"#\1\2 half"),
    (r"\b(quarter|half) (\d\d)$", r"\1 20\2"),
    (rf"(?:^|\b(?:the|in|for) )(?:month|year|period) (?:of )?(?=\d{{4}}|{A_MONTH}|from|between)", ""),
    (rf"\b({A_MONTH}) month$", r"\1"),
    (r"\bweek of (?=#?\d\d? |[a-z]{3} #?\d\d?\b)", "week start "),
    (r"\bchristmas eve\b", "24 dec"),
    (r"\bchristmas day\b", "25 dec"),
    (r"\bboxing day\b", "26 dec"),
    (r"\bnew year eve\b", "31 dec"),
    (r"\bnew year(?: day)?\b", "1 jan"),
    # Lengths
    (r"\bcouple\b(?!.* ago)", "2"),
    (r"\bfew\b(?!.* ago)", "3"),
    (r"(?<!#\d )\bhalf (?:a )?year\b", "6 month"),
    (r"\bhalf an? (?=day|week|fortnight|month)", "0.5 "),
    (rf"\b(?:an?|another) (?=(?:more |extra |further )?(?:{UNIT}|fortnight|hour)\b)", "1 "),
    (rf"\b(\d+) (?:and a half ({UNIT})|({UNIT}) and a half)", r"\1.5 \2\3"),
    (r"\b(?:(\d+(?:\.\d+)?) )?fortnight\b", lambda m: f"{2 * float(m[1] or 1):g} week"),
    (rf"(?:^|\b(?:the|in|for|over) )(\d+) (last|past|next|#1) (?={UNIT})", r"\2 \1 "),
    # Which week, month or year
    (r"\blast (?:(\d+) whole|whole (\d+)|whole) (?=week|month|quarter|year)", r"finished \1\2 "),
    (r"\b(last (?:\d+ )?\w+) of last year$", r"\1 finished year"),
    (r"\b1 year (?:earlier|back)$|(?<=\w) (?:the )?year before$", " 1 year ago"),
    (r"^(?:\w+ )?week to date$", "since mon"),
    (r"^last year to date$", "this year 1 year ago"),
    (r"\b(?:the |this )?(month|quarter|year) to date\b", r"this \1"),
    (r"^(?:since )?(.+?) (?:to date|onwards?|on)$", r"since \1"),
    (r"\b(?:the )?(week|month|quarter|year) end$", r"end this \1"),
    (r"\b(?:the (?:whole )?|whole |all )(week|weekend|month|quarter|year)$", r"this \1"),
    (r"\b(start|end|rest|half of) (?:of )?(week|month|quarter|year)$", r"\1 this \2"),
]


def respelt(text: str) -> str:
    """
    >>> [respelt(each) for each in ("over the 30 last dys", "L4W", "Q3 '26", "Febuary 1st-15th")]
    ['last 30 day', 'past 4 week', '#3 quarter 2026', 'feb #1 to #15']
    """
    plain = text.casefold().replace("_", " ")
    for typed, meant in _BEFORE_SPLITTING:
        plain = re.sub(typed, meant, plain)
    said = " ".join(_in_digits([_meaning(word) for word in _WORD.findall(plain)]))
    for typed, meant in _PHRASES:
        said = " ".join(re.sub(typed, meant, said).split())
    return " ".join(word for word in said.split() if word not in _SMALL_WORDS)


def _meaning(word: str) -> str:
    if ordinal := re.fullmatch(r"(\d+)(?:st|nd|rd|th)", word):
        return f"#{ordinal[1]}"
    if word in _MEANINGS or word in _SMALL_WORDS or len(word) < SHORTEST_REPAIRED:
        return _MEANINGS.get(word, word)
    # "Juny" is as near to June as to July, and so is neither.
    likely = [each for each in _LEXICON.repairs(word) if each.is_likely]
    meant = {_MEANINGS[each.word] for each in likely if each.slips == likely[0].slips}
    return meant.pop() if len(meant) == 1 else word


def _in_digits(words: list[str]) -> list[str]:
    found: list[str] = []
    for is_number, group in groupby(words, lambda word: word in NUMBER_WORDS or word in SCALES):
        run = list(group)
        value = said_number(" ".join(run)) if is_number else None
        found += run if value is None else [f"{value:.0f}"]
    return found
