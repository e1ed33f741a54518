"""Periods as people say them, counted from the last day of sales in the data."""

import calendar
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from tools.errors import UnclearError
from tools.text.markdown import day, escape
from tools.text.numbers import NUMBER_WORDS, SMALL, TENS

_COUNTS = {word: value for word, value in NUMBER_WORDS.items() if value} | {"a": 1, "couple": 2, "few": 3}
_UNIT_DAYS = {"d": 1, "w": 7, "f": 14, "m": 30, "q": 91, "y": 365}
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()

MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?<!^)may(?! (?:i|we|be|have|need|not|run|want)\b)"
    r"|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_UNIT = r"days?|weeks?|wks?|fortnight|months?|mths?|quarters?|years?|yrs?"
_COUNT = rf"\d{{1,4}}|{'|'.join(_COUNTS)}"
_WAY = r"last|past|previous|prior|trailing|next|coming|upcoming|following|this"
_YEAR = r"(?:19|20)\d\d"
_WHICH_YEAR = rf"(?:{_YEAR}|(?:last|this) year)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_ORDINALS = "first second third fourth".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()

_FORMS = {
    "date": r"\d{4}-\d\d-\d\d"
    rf"|{_DAY} (?:of )?(?:{MONTH})(?:,? {_WHICH_YEAR})?"
    rf"|(?:{MONTH}) {_DAY}(?:, ?{_YEAR}| {_YEAR})?(?! {_YEAR})",
    "month": rf"(?:(?:last|next|this) )?(?:{MONTH})(?: (?:of )?{_WHICH_YEAR})?",
    "quarter": rf"(?:q[1-4]|(?:{'|'.join(_ORDINALS)}|1st|2nd|3rd|4th) quarter)(?: (?:of )?{_WHICH_YEAR})?",
    "half": rf"(?:h[12]|(?:first|second|1st|2nd) half) (?:of )?{_WHICH_YEAR}",
    "span": rf"(?:{_WAY}) (?:(?:{_COUNT})(?: of)?[ -]?)?(?:{_UNIT})|(?:{_COUNT})(?: of)?[ -]?(?:{_UNIT})",
    "named": r"today|yesterday|tomorrow|ytd|year to date|mtd|month to date",
    "year": _YEAR,
}
_ONE = "|".join(f"(?:{form})" for form in _FORMS.values())
_BACK = (
    r"(?:same|this) (?:month|quarter) last year|(?:week|month|quarter|year) before last|day before yesterday"
    rf"|last (?:weekend|{'|'.join(_WEEKDAYS)})|(?!few|couple)(?:{_COUNT}) days? ago"
)
"""Periods that count back from today, and so cannot be one end of a range."""
_BARE_DAY = rf"(?:between {_DAY} and |{_DAY}(?:-|–| to ))(?={_DAY} (?:of )?(?:{MONTH}))"
"""The start of "1-15 March"."""
_READABLE = (
    rf"(?:the )?(?:(?:since (?:the )?)?(?:{_BACK})|{_BARE_DAY}(?:{_ONE})"
    rf"|between (?:{_ONE}) and (?:{_ONE})|since (?:{_ONE})"
    rf"|(?:{_ONE})(?: (?:to|until|through|-) (?:{_ONE}))?)"
)
_QUALIFIER = (
    r"(?:before|after|until|till|early|late|mid|up to|this time|same (?:time|period)"
    r"|(?:half|start|end|middle|week|days?) of"
    rf"|\d\d?(?:st|nd|rd|th)? ?(?:-|to)|(?:{'|'.join(TENS)})(?=[ -](?:{'|'.join(SMALL[1:10])})))[ -]?"
)
_UNREADABLE = (
    rf"{_UNIT}|(?:last|past|next) \d+|weekends?|spring|summer|autumn|winter|christmas|xmas|easter"
    rf"|(?:{'|'.join(_WEEKDAYS)})s?|\d\d?[/.]\d\d?[/.]\d{{2,4}}|{_YEAR}[/-]\d\d?|\d\d?/{_YEAR}"
)

PERIOD = re.compile(rf"(?<![\w.-]){_READABLE}(?![\w-])", re.IGNORECASE)
"""Finds in a message what `past` and `future` can read."""
TIME_WORDS = re.compile(
    rf"(?<![\w./-])(?:(?:{_QUALIFIER})?{_READABLE}(?: (?:ago|before|earlier))?|{_UNREADABLE})(?![\w/-])",
    re.IGNORECASE,
)
"""Also finds what they cannot, so that "before March" is refused and not taken for March."""


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def within(self, other: "Period") -> "Period":
        """The days that both hold. With none, `days` is under 1."""
        return Period(max(self.first, other.first), min(self.last, other.last))

    def __str__(self) -> str:
        return day(self.first) if self.days == 1 else f"{day(self.first)} to {day(self.last)}"


def past(text: str, today: date) -> Period:
    """
    >>> print(past("the last 2 weeks", date(2026, 12, 31)))
    18 Dec 2026 to 31 Dec 2026
    """
    return _read(text, today, ahead=False)


def future(text: str, today: date) -> Period:
    """
    >>> print(future("March", date(2026, 12, 31)))
    1 Mar 2027 to 31 Mar 2027
    """
    return _read(text, today, ahead=True)


def _read(text: str, today: date, ahead: bool) -> Period:
    # The leading space lets "May" stand first, where in a message it would be a verb.
    said = " " + " ".join(text.lower().replace("_", " ").split())
    if found := re.fullmatch(rf"(?: (?:in|for|over|during|on|from))? ({_READABLE})", said):
        with suppress(ValueError, OverflowError):
            back = re.search(_BACK, said)
            period = _back(back[0], today) if back else _range(f" {found[1]}", today, ahead)
            period = Period(period.first, today) if "since" in said else period
            if period.days > 0:
                return period
    example = "the next 4 weeks” or “March" if ahead else "the last 30 days” or “November 2026"
    raise UnclearError(f"I can't read “{escape(text)}” as one period. Try “{example}”.")


def _range(text: str, today: date, ahead: bool) -> Period:
    def with_digits(found: re.Match[str]) -> str:
        return f"{found[1]} {_span(found[2], today, ahead=False).first.year}"

    named = rf"\b((?:{MONTH}|q[1-4]|h[12]|half|quarter),?(?: of)?) ((?:last|this) year)"
    ends = re.findall(rf"\b(?:{_ONE})\b", re.sub(named, with_digits, text))
    closing = _one(ends[-1], today, ahead)
    if bare := re.match(rf" (?:the )?{_BARE_DAY}", text):
        return Period(closing.first.replace(day=int(re.findall(r"\d+", bare[0])[0])), closing.last)
    opening = _one(ends[0], today if ahead or len(ends) == 1 else closing.last, ahead)
    return Period(opening.first, closing.last)


def _back(text: str, today: date) -> Period:
    words = text.split()
    if text.endswith("last year"):
        month = _start_of(words[1][0], today).month
        return _months(today.year - 1, month, month + (2 if words[1] == "quarter" else 0))
    if text.endswith("before last"):
        latest = _span(f"last {words[0]}", today, ahead=False)
        return _span(f"last {words[0]}", latest.first - timedelta(1), ahead=False)
    if text == "last weekend":
        sunday = _back("last sunday", today).last
        return Period(sunday - timedelta(1), sunday)
    if words[0] == "last":
        ago = (today.weekday() - _WEEKDAYS.index(words[1])) % 7
    else:
        ago = 2 if text == "day before yesterday" else _COUNTS.get(words[0]) or int(words[0])
    return Period(today - timedelta(ago), today - timedelta(ago))


def _one(text: str, today: date, ahead: bool) -> Period:
    form = next(name for name, pattern in _FORMS.items() if re.fullmatch(f" (?:{pattern})", f" {text}"))
    if form == "named":
        if text[0] in "ym" and text != "yesterday":
            return _span("this year" if text[0] == "y" else "this month", today, ahead=False)
        moment = today + timedelta({"yesterday": -1, "tomorrow": 1}.get(text, 0))
        return Period(moment, moment)
    if form == "span":
        return _span(text, today, ahead)
    if year := re.search(_YEAR, text):
        return _in_year(form, text, int(year[0]))
    # With no year, a month or date means its next or its latest occurrence.
    this_year = _in_year(form, text, today.year)
    if ahead or text.startswith("next"):
        return this_year if this_year.last > today else _in_year(form, text, today.year + 1)
    return this_year if this_year.first <= today else _in_year(form, text, today.year - 1)


def _in_year(form: str, text: str, year: int) -> Period:
    if form == "year":
        return _months(year, 1, 12)
    if form in ("quarter", "half"):
        first_word, length = text.split()[0], 3 if form == "quarter" else 6
        nth = _ORDINALS.index(first_word) + 1 if first_word in _ORDINALS else int(re.findall(r"\d", text)[0])
        return _months(year, length * (nth - 1) + 1, length * nth)
    month = next((number for number, name in enumerate(_MONTHS, 1) if re.search(rf"\b{name}", text)), None)
    if month and form == "month":
        return _months(year, month, month)
    moment = date(year, month, int(re.findall(r"\d+", text)[0])) if month else date.fromisoformat(text)
    return Period(moment, moment)


def _months(year: int, first: int, last: int) -> Period:
    return Period(date(year, first, 1), date(year, last, calendar.monthrange(year, last)[1]))


def _start_of(unit: str, moment: date) -> date:
    """The first day of the month, quarter or year."""
    months = {"m": 1, "q": 3, "y": 12}[unit]
    return date(moment.year, moment.month - (moment.month - 1) % months, 1)


def _span(text: str, today: date, ahead: bool) -> Period:
    unit = re.findall(rf"(?:{_UNIT})$", text)[0][0]
    stated = re.search(rf"\d+|\b(?:{'|'.join(_COUNTS)})\b", text)
    count = (_COUNTS.get(stated[0]) or int(stated[0])) if stated else 1
    days = 365 * count // 12 if unit == "m" and count % 12 == 0 else count * _UNIT_DAYS[unit]
    way = re.match(_WAY, text)
    if way and way[0] == "this" and not ahead and unit in "mqy":
        return Period(_start_of(unit, today), today)
    if text in ("last month", "last quarter", "last year"):
        # The latest whole one, which is the current one if the data ends on its last day.
        end = _start_of(unit, today + timedelta(1)) - timedelta(1)
        return Period(_start_of(unit, end), end)
    if way and way[0] != "this":
        ahead = way[0] in ("next", "coming", "upcoming", "following")
    if ahead:
        return Period(today + timedelta(1), today + timedelta(days))
    return Period(today - timedelta(days - 1), today)
