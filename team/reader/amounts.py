"""The quantities, prices, percentages and periods in a request."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from team.reader.mentions import Kind, Span
from team.reader.requests import Request
from tools.errors import UnclearError
from tools.text.periods import MONTH, PERIOD, TIME_WORDS, future

_PACKS = re.compile(
    r" ?(?:more |full |whole )?(?:packs?|cases?|cartons?|crates?|outers?|box(?:es)?)\b", re.IGNORECASE
)
_ONE_PACK = re.compile(r"\b(?:an?|one|another) (?:pack|case|carton|crate|box) of\b")
_DOWN_TO = re.compile(r"(?:down to|only (?:have|got)|we've got|our last) $", re.IGNORECASE)
_LEFT = re.compile(r" (?:left|remaining|on hand|in stock|on the shelf)", re.IGNORECASE)
_AT_LEAST = re.compile(r"(?<!not )(?<!no )(?<!nothing )\b(?:over|above|more than|at least) $", re.IGNORECASE)
_PERCENT = re.compile(r"(-?\d+(?:\.\d+)?) ?(?:%|per ?cent|pct)", re.IGNORECASE)
_MULTIPLES = {
    "doubl": 100,
    "twice": 100,
    "tripl": 200,
    "halv": -50,
    "by half": 50,
    "a third": 33,
    "a quarter": 25,
}
_FALLS = re.compile(
    r"\b(?:f[ae]ll|drop|down|decreas|less|fewer|lower|slump|dip|declin|cut|los[et]|reduc|shrink|minus|weak|soft)",
    re.IGNORECASE,
)
_UNIT = r"(?:day|week|month|quarter|year)"
_NO_PERIOD = re.compile(
    rf"\b(?:{_UNIT}[ -](?:by|on|over|to)[ -]{_UNIT}|days? of (?:the )?week|days? of (?:cover|stock|supply)"
    rf"|(?:(?<=the )|(?<=in ))(?:month|year)(?: of)?(?= (?:20\d\d|{MONTH}))"
    rf"|(?:by|per|each|every|which|what|best|worst|busiest|slowest|quietest|average|typical|many)"
    rf"(?: selling| sales)? {_UNIT}s?"
    rf"|(?<!in )(?<!for )(?<!over )(?<!than )an? {_UNIT}(?! ago| before| earlier| ahead))\b",
    re.IGNORECASE,
)
"""A rate or a grouping: "per week", "by month"."""
_LENGTH = re.compile(
    r"(?<!next )(?<!last )(?<!coming )\b\w+"
    r"(?: more| extra| further)?[ -]?(?:days?|weeks?|wks?|fortnight|months?)\b",
    re.IGNORECASE,
)


def counts_stock(request: Request, number: Span) -> bool:
    """Whether a number says how little is left, as in "we are down to 3", and not how many to buy."""
    return bool(_DOWN_TO.search(request.message[: number.start]) or _LEFT.match(request.message, number.end))


def numbers(request: Request) -> list[Span]:
    return [span for span in request.own(Kind.NUMBER) if not counts_stock(request, span)]


def quantities(request: Request) -> list[tuple[float, bool]]:
    """Each number to order, and whether it counts packs."""
    if not (found := numbers(request)) and _ONE_PACK.search(request.ordinary_words):
        return [(1, True)]
    return [(_amount(span), bool(_PACKS.match(request.message, span.end))) for span in found]


def price_limits(request: Request) -> tuple[float | None, float | None]:
    """The least and the most to pay."""
    prices = request.named(Kind.PRICE)
    if len(prices) > 1:
        return min(map(_amount, prices)), max(map(_amount, prices))
    if prices and _AT_LEAST.search(request.message[: prices[0].start]):
        return _amount(prices[0]), None
    return None, _amount(prices[0]) if prices else None


def period(request: Request, said_before: str) -> str:
    """Every word about time. If they are not one readable period, the tool says so."""
    found = TIME_WORDS.findall(_NO_PERIOD.sub("|", _without_names(request.message, request.spans)))
    trailing = [span for span in request.background if span.start > request.spans[0].start]
    found = found or PERIOD.findall(_without_names(request.message, trailing))
    # "Today" is more often small talk than the period meant.
    said = " and ".join([words for words in found if words.lower() != "today"] or found)
    # After "the last 30 days", "the next 60" means days too.
    units = re.findall(rf"\d ({_UNIT}s)\b", f"{said_before} {request.message[: request.spans[0].start]}")
    return f"{said} {units[-1]}" if units and re.fullmatch(r"(?:last|past|next) \d+", said) else said


def percent_change(text: str) -> float | None:
    """
    >>> percent_change("if sales drop 15 percent"), percent_change("say demand doubles")
    (-15.0, 100)
    """
    multiple = next((change for word, change in _MULTIPLES.items() if word in text.lower()), None)
    change = float(found[1]) if (found := _PERCENT.search(text)) else multiple
    return -abs(change) if change and _FALLS.search(text) else change


def length_in_days(text: str) -> int | None:
    """
    >>> length_in_days("if they slip two more weeks"), length_in_days("over the next 3 weeks")
    (14, None)
    """
    for words in _LENGTH.findall(text):
        with suppress(UnclearError):
            plain = re.sub(
                r" (?:more|extra|further)", "", re.sub(r"^(?:an|another|extra)\b", "a", words.lower())
            )
            if not plain.startswith(("next", "last", "this", "the")):
                return future(plain, date.today()).days
    return None


def new_value(request: Request) -> float | None:
    """What a setting is to be. Of "from 12 to 24", that is the last number."""
    text = re.split(r"\bto\b", request.text)[-1]
    start = request.spans[-1].end - len(text)
    amounts = [
        s.amount
        for s in request.spans
        if s.start >= start and s.kind in (Kind.NUMBER, Kind.OTHER, Kind.PRICE)
    ]
    return length_in_days(text) or next((amount for amount in reversed(amounts) if amount is not None), None)


def _without_names(message: str, spans: Sequence[Span]) -> str:
    """The message with only these spans' ordinary words and numbers left in."""
    kept = ["|" if character.strip() else " " for character in message]
    for span in spans:
        if span.kind in (Kind.OTHER, Kind.NUMBER):
            kept[span.start : span.end] = message[span.start : span.end]
    return "".join(kept)


def _amount(span: Span) -> float:
    if span.amount is None:
        raise UnclearError("I couldn't read one of the numbers in that. Please write it in digits.")
    return span.amount
