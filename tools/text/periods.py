"""Periods as people say them, counted from the last day of sales in the data.

`time_words` respells the text. Each form below then reads one way to say a period in those words.
"""

import re
from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil

from tools.errors import UnclearError
from tools.text.markdown import day, escape
from tools.text.time_words import A_MONTH, A_WEEKDAY, MONTHS, UNIT, VAGUE, WEEKDAYS, respelt

BEGINNING = date(1900, 1, 1)
"""The first day of a period with no start, such as "before March". Callers cut it to their records."""
LONGEST_TEXT = 120
DAY = timedelta(1)

_DAYS_IN = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}

_NUMBER = r"\d{1,4}(?:\.\d+)?"
_YEAR = r"(?:19|20)\d\d"
_NTH = r"#?(\d\d?)"
_EACH_YEAR = (
    rf"(?:(?:{A_WEEKDAY}) )?(?:#?\d\d? (?:{A_MONTH})|(?:{A_MONTH}) #?\d\d?)|{A_MONTH}"
    r"|#[1-4] quarter|#[12] half|week \d\d?|christmas|black fri"
)
_AROUND_A_LENGTH = re.compile(r"^(?:by|to|every)\b|\b(?:and|another|more|extra|further|later?|longer)\b")
_NUMERIC_DATE = r"(\d\d?)[/.-](\d\d?)[/.-](?:20)?(\d\d)"
_DASH_BETWEEN_DATES = re.compile(rf"([/.]{_YEAR}) ?[-–] ?(?=\d\d?[/.]\d\d?[/.]{_YEAR})")
_WHOLE_DATE = re.compile(
    rf"(?<![\w/.])(?<![^\W\d]-)(?P<first>\d\d?)([/.-])(?P<second>\d\d?)\2(?P<year>{_YEAR})\b"
)
"""With a short year, it could be a code or a run of sizes."""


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
        if self.first == BEGINNING:
            return f"the days up to {day(self.last)}"
        return day(self.first) if self.days == 1 else f"{day(self.first)} to {day(self.last)}"


def past(text: str, today: date) -> Period:
    """
    >>> print(past("over the last 2 wks", date(2026, 12, 31)))
    18 Dec 2026 to 31 Dec 2026
    """
    return _period(text, _View(today, near=today, ahead=False))


def future(text: str, today: date) -> Period:
    """
    >>> print(future("until the end of Feb", date(2026, 12, 31)))
    1 Jan 2027 to 28 Feb 2027
    """
    return _period(text, _View(today, near=today, ahead=True))


def length_in_days(text: str) -> float | None:
    """How long something takes, or None if the words are no length. A month is 30 days.

    >>> [length_in_days(each) for each in ("a fortnight", "10d", "a couple of months", "March")]
    [14.0, 10.0, 60.0, None]
    """
    if len(text) > LONGEST_TEXT or text.lstrip().startswith("-"):
        return None
    said = " ".join(_AROUND_A_LENGTH.sub("", respelt(text)).split())
    part = rf"(?:({_NUMBER}) )?({UNIT}|hour)\b"
    if not re.fullmatch(rf"{part}(?: (?=\d){part})?", said):
        return None
    return sum(_length(count, unit) for count, unit in re.findall(part, said))


def with_months_named(text: str, is_day_first: bool) -> str:
    """Spell out the dates that could be two days, unless another date shows the opposite habit.

    >>> with_months_named("01/12/2026 to 25/12/2026", is_day_first=True)
    '1 Dec 2026 to 25/12/2026'
    """

    def day_and_month(found: re.Match[str]) -> tuple[int, int]:
        first, second = int(found["first"]), int(found["second"])
        return (first, second) if is_day_first else (second, first)

    def named(found: re.Match[str]) -> str:
        nth, month = day_and_month(found)
        return day(date(int(found["year"]), month, nth)) if 0 < nth <= len(MONTHS) else found[0]

    fits = all(0 < day_and_month(each)[1] <= len(MONTHS) for each in _WHOLE_DATE.finditer(text))
    return _WHOLE_DATE.sub(named, _DASH_BETWEEN_DATES.sub(r"\1 to ", text)) if fits else text


def months_on(moment: date, months: int) -> date:
    year, month = divmod(12 * moment.year + moment.month - 1 + months, 12)
    return date(year, month + 1, min(moment.day, monthrange(year, month + 1)[1]))


@dataclass(frozen=True)
class _View:
    today: date
    near: date
    """Which March is meant by "March": the latest by this day or, looking ahead, the next after it."""
    ahead: bool

    def read(self, said: str) -> Period:
        for pattern, form in _GRAMMAR:
            if found := pattern.fullmatch(said):
                with suppress(ValueError, OverflowError):
                    if (period := form(self, *found.groups(""))).days > 0:
                        return period
        raise ValueError(said)

    def end(self, said: str) -> Period:
        """Read one end of a range, where Christmas is a day and not a season."""
        return self.read(said.replace("christmas", "25 dec"))


_Form = Callable[..., Period]
_GRAMMAR: list[tuple[re.Pattern[str], _Form]] = []
"""The first form that fits the words, and gives at least one day, reads them."""


def _form(pattern: str) -> Callable[[_Form], _Form]:
    def declare(form: _Form) -> _Form:
        _GRAMMAR.append((re.compile(pattern), form))
        return form

    return declare


def _period(text: str, view: _View) -> Period:
    said = respelt(text) if len(text) <= LONGEST_TEXT else ""
    # Two ends make a range. More would only be tried in every order, and refused.
    if len(re.findall(r"\b(?:to|and)\b", said)) <= 2:
        with suppress(ValueError):
            return view.read(said)
    trouble = f"I can't read “{escape(text)}” as one period"
    if VAGUE.intersection(said.split()):
        trouble += ", as it has no set dates"
    elif re.search(_NUMERIC_DATE, said):
        trouble += ": name the month, as in “3 April 2026”"
    example = "the next 4 weeks” or “March" if view.ahead else "the last 30 days” or “November 2026"
    raise UnclearError(f"{trouble}. Try “{example}”.")


# Counted from today


@_form("ever")
def _ever(view: _View) -> Period:
    _require(not view.ahead)
    return Period(BEGINNING, view.today)


@_form(r"(today|yesterday|tomorrow|day before yesterday|day after tomorrow)|(\d{1,4}) day ago")
def _near_day(view: _View, name: str, ago: str) -> Period:
    names = ["day before yesterday", "yesterday", "today", "tomorrow", "day after tomorrow"]
    return _days_from(view.today + DAY * (names.index(name) - 2 if name else -int(ago)))


@_form(rf"(?:(last|past|this|next) )?({A_WEEKDAY})|(last|past|this|next) weekend")
def _weekday(view: _View, way: str, name: str, weekend: str) -> Period:
    weekday, length = WEEKDAYS.index(name or "sun"), 2 if weekend else 1
    near = view.today if way else view.near
    latest = near - DAY * ((near.weekday() - weekday) % 7)
    return _days_to(latest + 7 * DAY * _looks_ahead(view, way or weekend), length)


@_form(rf"({A_WEEKDAY}) #(\d\d?)")
def _day_of_month(view: _View, weekday: str, number: str) -> Period:
    """Saturday the 17th. With no weekday, "the third" may be a quarter or a day of another month."""
    days = (view.near + DAY * (at + 1 if view.ahead else -at) for at in range(62))
    found = [day for day in days if day.day == int(number)]
    _require(bool(found) and weekday == WEEKDAYS[found[0].weekday()])
    return _days_from(found[0])


@_form("this (month|quarter|year)")
def _so_far(view: _View, unit: str) -> Period:
    _require(not view.ahead)
    return Period(_around(view.today, unit).first, view.today)


@_form(r"last ()(month|quarter|year)")
@_form(r"finished (?:(\d{1,3}) )?(week|month|quarter|year)")
def _latest_whole(view: _View, count: str, unit: str) -> Period:
    """The current one is whole if the data ends on its last day."""
    first = after = _around(view.today + DAY, unit).first
    for _ in range(int(count or 1)):
        first = _around(first - DAY, unit).first
    return Period(first, after - DAY)


@_form("(week|month|quarter|year) before last")
def _before_last(view: _View, unit: str) -> Period:
    return replace(view, today=view.read(f"last {unit}").first - DAY).read(f"last {unit}")


@_form(rf"(?:(last|past|this|next) )?(?:({_NUMBER}) )?({UNIT})( ahead)?")
def _rolling(view: _View, way: str, count: str, unit: str, ahead: str) -> Period:
    _require(bool(way or count or ahead))
    days = ceil(_length(count, unit))
    if ahead or _looks_ahead(view, way):
        return _days_from(view.today + DAY, days)
    return _days_to(view.today, days)


@_form("rest (.+)")
def _rest(view: _View, whole: str) -> Period:
    return Period(view.today + DAY, _whole(replace(view, ahead=True), whole).last)


# Named on the calendar


@_form(rf"(?:(last|past|this|next) )?({_EACH_YEAR})")
def _nearest(view: _View, way: str, name: str) -> Period:
    near = view.today if way else view.near
    occurrences = []
    # Not every year has a 29 February or a week 53.
    for year in range(near.year - 4, near.year + 5):
        with suppress(ValueError):
            occurrences.append(_in_year(name, year))
    if _looks_ahead(view, way):
        found = [each for each in occurrences if (each.first if way == "next" else each.last) > near][:1]
    elif way == "this":
        found = [_in_year(name, near.year)]
    else:
        found = [each for each in occurrences if (each.last if way else each.first) <= near][-1:]
    _require(bool(found))
    return found[0]


@_form(rf"({_EACH_YEAR}) ({_YEAR}|(?:last|this|next) year)")
def _dated(view: _View, name: str, year: str) -> Period:
    return _in_year(name, _whole(view, year).first.year)


@_form(rf"({_YEAR}) ({_EACH_YEAR})")
def _year_first(view: _View, year: str, name: str) -> Period:
    return _in_year(name, int(year))


@_form(rf"({_YEAR})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?")
def _iso(view: _View, year: str, month: str, nth: str) -> Period:
    moment = date(int(year), int(month or 1), int(nth or 1))
    return _days_from(moment) if nth else _around(moment, "month" if month else "year")


@_form(rf"(\d\d?)/({_YEAR})")
def _numeric_month(view: _View, month: str, year: str) -> Period:
    return _around(date(int(year), int(month), 1), "month")


@_form(_NUMERIC_DATE)
def _numeric_date(view: _View, first: str, second: str, year: str) -> Period:
    """Read only where it is the same day in Britain and America."""
    month, nth = sorted([int(first), int(second)])
    _require(nth > len(MONTHS) or nth == month)
    return _days_from(date(2000 + int(year), month, nth))


# Made from other periods


@_form("(?:same|this) (month|quarter) (?:last year|1 year ago)")
def _same_last_year(view: _View, unit: str) -> Period:
    return _around(_year_before(view.today), unit)


@_form(rf"(?:same (week|day)|(?!.*\b(?:{A_MONTH}|half|#\d quarter)\b)(.+)) last year")
@_form("(?:same (week|day)|(.+)) 1 year ago")
def _year_earlier(view: _View, unit: str, said: str) -> Period:
    """Days and weeks go back 364 days, so that their weekdays match."""
    period = view.read(said or f"this {unit}")
    if unit or re.search(rf"day\b|week|\b(?:{A_WEEKDAY})\b", said):
        return Period(period.first - 364 * DAY, period.last - 364 * DAY)
    return Period(_year_before(period.first), _year_before(period.last + DAY) - DAY)


@_form("week (start|end) (.+)")
def _week(view: _View, edge: str, said: str) -> Period:
    moment = view.end(said)
    _require(moment.days == 1)
    return _days_from(moment.first, 7) if edge == "start" else _days_to(moment.last, 7)


@_form(rf"(#[1-4]|last) (?:(half)|(?:(\d\d?) )?({UNIT})) (?!to |and |before )(.+)")
def _part(view: _View, which: str, half: str, count: str, unit: str, said: str) -> Period:
    """The first half of March, the last week of June, the first 3 months of 2026."""
    whole = _whole(view, said)
    if half:
        is_year = whole == _around(whole.first, "year")
        _require(which in ("#1", "#2", "last") and (is_year or whole == _around(whole.first, "month")))
        cut = _around(whole.first, "half").last if is_year else whole.first.replace(day=15)
        return Period(whole.first, cut) if which == "#1" else Period(cut + DAY, whole.last)
    start, steps = (whole.last + DAY, -1) if which == "last" else (whole.first, int(which[1]) - 1)

    def after(parts: int) -> date:
        if unit in _MONTHS_IN:
            return months_on(start, parts * int(count or 1) * _MONTHS_IN[unit])
        return start + DAY * parts * _length(count, unit)

    part = Period(after(steps), after(steps + 1) - DAY)
    _require(part.within(whole) == part)
    return part


@_form("(since|after) (.+?)(?: (?:to|and) today)?")
def _since(view: _View, way: str, said: str) -> Period:
    _require(" to " not in said and (way == "since" or not view.ahead))
    if length := re.fullmatch(rf"({_NUMBER} (?:week|month|quarter|year)) ago", said):
        return view.read(f"past {length[1]}")
    start = _edge(replace(view, ahead=False), said)
    return Period(start.first if way == "since" else start.last + DAY, view.today)


@_form("(before|to|by) (.+)|()(end .+)")
def _until(view: _View, way: str, said: str, _: str, end: str) -> Period:
    _require(view.ahead or not (end or re.fullmatch(rf"{_NUMBER} (?:{UNIT})", said)))
    limit = _edge(view, said or end)
    # "Before the end of March" takes in its last day, and "before March" none of it.
    last = limit.first - DAY if way == "before" and not said.startswith("end ") else limit.last
    return Period(view.today + DAY if view.ahead else BEGINNING, last)


@_form(rf"(?:between {_NTH} and|{_NTH} to) {_NTH} ({A_MONTH})(.*)")
def _days_then_month(view: _View, between: str, first: str, last: str, month: str, year: str) -> Period:
    whole = view.read(f"{first or between} {month}{year}").first
    return Period(whole, whole.replace(day=int(last)))


@_form(rf"between ({A_MONTH}) {_NTH} and {_NTH}( {_YEAR}| \w+ year)?")
@_form(rf"({A_MONTH}) {_NTH} to {_NTH}( {_YEAR}| \w+ year)?")
def _month_then_days(view: _View, month: str, first: str, last: str, year: str) -> Period:
    return view.read(f"{first} to {last} {month}{year}")


@_form(rf"(?:(?:last|past) )?({_NUMBER}) ({UNIT}) (?:to|end) (.+)")
def _ending(view: _View, count: str, unit: str, said: str) -> Period:
    """The 7 days to 6 January."""
    _require(not view.ahead)
    return _days_to(_edge(view, said).last, ceil(_length(count, unit)))


@_form("between (.+) and (.+)")
@_form("(?:since )?(.+) to (.+)")
def _range(view: _View, first: str, last: str) -> Period:
    """An end that names no year takes it from the other."""
    if re.search(rf"{_YEAR}|year|today", first):
        opening = _edge(view, first)
        names_no_year = re.fullmatch(f"(?:end )?(?:{_EACH_YEAR})", last)
        closing = _edge(replace(view, near=opening.first - DAY, ahead=True) if names_no_year else view, last)
    else:
        closing = _edge(view, last)
        opening = _edge(replace(view, near=closing.last, ahead=False), first)
    return Period(opening.first, closing.last)


@_form("(.+) and (.+)")
@_form(rf"((?:{A_MONTH})(?: (?:{A_MONTH}))*) ((?:{A_MONTH})(?: {_YEAR})?)")
def _adjacent(view: _View, first: str, last: str) -> Period:
    """October and November are one period, but March and May are two."""
    closing = view.read(last)
    opening = replace(view, near=closing.last, ahead=False).read(first)
    earlier, later = sorted([opening, closing], key=lambda period: period.first)
    _require(earlier.last + DAY == later.first)
    return Period(earlier.first, later.last)


def _edge(view: _View, said: str) -> Period:
    """One end of a range, which may be "the start of" or "the end of" a period."""
    edge, _, rest = said.partition(" ")
    if edge not in ("start", "end"):
        return view.end(said)
    whole = _whole(view, rest)
    return _days_from(whole.first if edge == "start" else whole.last)


def _whole(view: _View, said: str) -> Period:
    """Read a period that is to be cut, for which "this month" and "next month" are on the calendar."""
    if not (found := re.fullmatch("(this|next) (week|month|quarter|year)", said)):
        return view.end(said)
    if found[1] == "next":
        return _around(_around(view.today, found[2]).last + DAY, found[2])
    return _around(view.today + DAY * view.ahead, found[2])


def _in_year(name: str, year: int) -> Period:
    number = int(found[0]) if (found := re.search(r"\d+", name)) else 0
    if name == "christmas":
        return Period(date(year, 12, 1), date(year, 12, 25))
    if name == "black fri":
        return _days_from(date(year, 11, 23) + DAY * ((4 - date(year, 11, 23).weekday()) % 7))
    if name.startswith("week"):
        return _days_from(date.fromisocalendar(year, number, 1), 7)
    if (unit := name.split()[-1]) in _MONTHS_IN:
        return _around(date(year, number * _MONTHS_IN[unit], 1), unit)
    month = next(at for at, month in enumerate(MONTHS, 1) if month in name)
    return _days_from(date(year, month, number)) if found else _around(date(year, month, 1), "month")


def _around(moment: date, unit: str) -> Period:
    """The calendar week, month, quarter, half or year that holds a day. Weeks start on Monday."""
    if unit == "week":
        return _days_from(moment - DAY * moment.weekday(), 7)
    first = date(moment.year, moment.month - (moment.month - 1) % _MONTHS_IN[unit], 1)
    return Period(first, months_on(first, _MONTHS_IN[unit]) - DAY)


def _year_before(moment: date) -> date:
    return months_on(moment, -12)


def _days_from(first: date, days: int = 1) -> Period:
    return Period(first, first + DAY * (days - 1))


def _days_to(last: date, days: int) -> Period:
    return Period(last - DAY * (days - 1), last)


def _length(count: str, unit: str) -> float:
    number = float(count or 1)
    return number / 12 * _DAYS_IN["year"] if unit == "month" and number % 12 == 0 else number * _DAYS_IN[unit]


def _looks_ahead(view: _View, way: str) -> bool:
    return way == "next" or (view.ahead and way not in ("last", "past"))


def _require(condition: bool) -> None:
    """Otherwise the form does not read these words."""
    if not condition:
        raise ValueError
