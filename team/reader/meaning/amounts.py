"""The number in a span, with its unit, so that money cannot fill a count."""

import re
from typing import Literal, NamedTuple

from team.reader.requests import MuddleError
from team.reader.tagging.tags import Clause, Span
from tools.text.markdown import escape
from tools.text.numbers import CURRENCY, said_number
from tools.text.periods import length_in_days

Unit = Literal["", "money", "percent", "days"]

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_VAGUE = {
    "couple": 2,
    "pair": 2,
    "both": 2,
    "single": 1,
    "another": 1,
    "none": 0,
    "no": 0,
    "nil": 0,
    "nothing": 0,
    "once": 1,
    "twice": 2,
    "fiver": 5,
    "tenner": 10,
}
_OF_A_STEP = {"by _", "_ fewer", "_ less"}
_OF_A_SETTINGS_STEP = {
    *(f"{word} _" for word in "up down add another extra plus +".split()),
    *(f"_ {word}" for word in "more extra higher lower longer shorter".split()),
}
"""The words beside a number that make it a change. The blank is the number."""
_MULTIPLES = {"doubl": 100, "twice": 100, "tripl": 200, "treb": 200, "halv": -50}
_FRACTIONS = {"half": 50, "third": 33, "quarter": 25, "fifth": 20, "tenth": 10}
_MONEY = frozenset("dollar dollars bucks quid pound pounds euro euros grand usd gbp eur".split())
_PERCENT = frozenset("% percent pct cent".split())
_FIGURE = re.compile(r"x?(\d+(?:[.,]\d+)*)(k?)(?:x|st|nd|rd|th|pcs?|pct|units?|ea|s)?")
_PENCE = re.compile(r"(\d+)[pc]")
_DOTTED_THOUSANDS = re.compile(r"\d{1,3}\.\d{3}")


class Amount(NamedTuple):
    value: float
    unit: Unit = ""


def amount(span: Span) -> Amount:
    """
    >>> from team.reader.tagging.tags import Word
    >>> amount(Span("money", "", "$1.5k", (Word("$", 0, 1, frozenset()), Word("1.5k", 1, 5, frozenset())), 0))
    Amount(value=1500.0, unit='money')
    """
    words = [word.text for word in span.words]
    if span.role == "percent" and (multiple := _multiple(words)):
        return Amount(multiple, "percent")
    if pence := _PENCE.fullmatch(words[-1]):
        return Amount(int(pence[1]) / 100, "money")
    is_money = CURRENCY.search(span.text.upper()) or _MONEY.intersection(words)
    unit: Unit = "money" if is_money else "percent" if _PERCENT.intersection(words) else ""
    if not unit and (days := length_in_days(span.mended)) is not None:
        return Amount(days, "days")
    if (value := _number(words)) is None or (span.role == "v" and "a" in words and value == 1):
        raise MuddleError(f"I can't read “{escape(span.text)}” as one number. Please write it in digits.")
    return Amount(-value if words[0] in ("-", "−", "minus") else value, unit)


def place_in_list(span: Span) -> int:
    """The 2 of "the second one" or "the top two"."""
    words = [word.text for word in span.words]
    ordinals = [_ORDINALS.index(word) + 1 for word in words if word in _ORDINALS]
    counted = _number([word for word in words if word != "one"])
    return int((counted if span.kind == "first" or not ordinals else None) or (ordinals or [1])[0])


def _number(words: list[str]) -> float | None:
    parts = []
    for word in words:
        # Is "1.200" one, or a thousand?
        if _DOTTED_THOUSANDS.fullmatch(word) or word in ("few", "several"):
            return None
        if figure := _FIGURE.fullmatch(word):
            parts += [figure[1], *["thousand"] * bool(figure[2])]
        elif word in ("k", "grand"):
            parts.append("thousand")
        elif word in _VAGUE:
            parts = [str(_VAGUE[word])] if parts in ([], ["a"]) else parts
        elif word == "/" or said_number(word) is not None:
            parts.append(word)
    parts = parts[1:] if parts[:1] == ["a"] and parts[1:] else parts
    return said_number(" ".join(parts).replace(" / ", "/")) if parts else None


def _multiple(words: list[str]) -> float | None:
    if times := re.fullmatch(r"x ?(\d)|(\d) ?(?:x|times)", " ".join(words)):
        return 100 * (int(times[1] or times[2]) - 1)
    named = (
        change
        for word in words
        for start, change in (_MULTIPLES | _FRACTIONS).items()
        if word.startswith(start)
    )
    return next(named, None)


def is_relative(clause: Clause, is_setting: bool) -> bool:
    """As in "by 5" and "2 fewer". Of a setting, also "up 20%", though "put down 12" is an order for 12."""
    words = {at: word.text for span in clause.spans for at, word in enumerate(span.words, span.at)}
    signs = _OF_A_STEP | (_OF_A_SETTINGS_STEP if is_setting else set())
    if not is_setting and "top" in words.values():
        # To top up by 10 is to order 10.
        return False
    for span in clause.of("qty", "length", *["money", "percent"] * is_setting):
        before, first, after = (words.get(span.at + gap) for gap in (-1, 0, len(span.words)))
        if {f"{before} _", f"{first} _", f"_ {after}"} & signs:
            return True
    return False
