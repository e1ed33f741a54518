"""Which of a request's periods is asked about, and which it is compared with."""

import re
from contextlib import suppress
from datetime import date, timedelta

from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    TIMES,
    DoubtError,
    MuddleError,
    Request,
)
from tools.errors import UnclearError
from tools.query.query import Query
from tools.text.periods import past

WEEK = timedelta(7)

_A_WEEK = re.compile(r"\b(?:week|wk|lw|wow)\b", re.IGNORECASE)
_LAST_YEAR = re.compile(
    r"\b(?:(?:the )?(?:last|past|previous|prior) y(?:ea)?r|ly|the year before|a year (?:ago|earlier))$"
)
_UNITS = {"wow": "week", "mom": "month", "qoq": "quarter", "lw": "week", "lm": "month"}


def with_range_joined(request: Request, today: date) -> Request:
    """ "Between 1 May and 10 May" is one period, though each end may be tagged apart."""
    if len(request.periods) != 2:
        return request
    first, last = re.sub("^(?:between|from) ", "", request.periods[0]), request.periods[1]
    is_compared = request.changes or request.why or request.base
    is_range = _days(first, today) == 1 and re.search(
        rf"(?:between|from) (?:the )?{re.escape(first)}", request.text.lower()
    )
    whole = f"{first} to {last}"
    return request.but(
        periods=[whole] if is_range and not is_compared and _days(whole, today) else [first, last]
    )


def until_as_period(request: Request) -> Request:
    """For a tool that takes the days themselves, and not the day that stock must last to."""
    if not request.until:
        return request
    return request.but(periods=[*request.periods, f"until {request.until}"], until="")


def with_dates(query: Query, request: Request, vocabulary: Vocabulary) -> dict[str, object]:
    said, base, today = request.periods, request.base, vocabulary.today
    is_trend = bool(set(query.by) & set(TIMES))
    if len(said) == 1 and (request.changes or request.why) and not (base or is_trend):
        # "From May to July" names both ends of a change.
        ends = re.split(r" (?:to|and|vs|v) ", re.sub(r"^(?:between|from) ", "", said[0]))
        said = ends if len(ends) == 2 and all(_days(end, today) > 27 for end in ends) else said
    if base and said[1:] == ["to date"]:
        said = said[:1]
    if said[1:] and is_trend and not (request.changes or request.why or base):
        said = [whole] if _days(whole := f"{said[0]} to {said[-1]}", today) else said
    if len(said) == 2:
        return _two_periods(said, base, today)
    if said[2:]:
        raise DoubtError(
            "I can compare two periods at a time. For more, ask for the figure by month or by week."
        )
    if base and not said:
        words = request.words_for("base").lower()
        unit = re.search(r"(?:\d+ )?(?:day|week|month|quarter)s?", _UNITS.get(words, words))
        said = [f"last {unit[0]}"] if unit else []
    if base == "before" and said and not is_trend and _A_WEEK.search(request.words_for("base")):
        base = _a_week_before(said[0], today) or base
    return {"period": said[0] if said else "", "compare_to": base}


def _a_week_before(text: str, today: date) -> str:
    """A day or a weekend is compared with its like, and not with the days just before it."""
    if not 0 < _days(text, today) < WEEK.days:
        return ""
    period = past(text, today)
    return f"{period.first - WEEK} to {period.last - WEEK}"


def _two_periods(said: list[str], base: str, today: date) -> dict[str, object]:
    first, second = said
    if _LAST_YEAR.fullmatch(second) and 0 < _days(first, today) < 300:
        return {"period": first, "compare_to": "year"}
    if not _days(second, today) or not _days(first, today):
        # "The third quarter against the first", "1 to 7 and 8 to 14 March"
        for short, whole in ((0, second), (1, first)):
            endings = (f"{said[short]} {whole.split(' ', at)[-1]}" for at in range(whole.count(" "), 0, -1))
            said[short] = next((text for text in [said[short], *endings] if _days(text, today)), said[short])
        first, second = said
    # Beside another period, last year is the one before this, even where the files end with December.
    second = _LAST_YEAR.sub(str(today.year - 1), second)
    first = (
        _LAST_YEAR.sub(str(today.year - 1), first)
        if _days(first, today) > 300 or second == said[1]
        else first
    )
    try:
        one, other = past(first, today), past(second, today)
    except UnclearError as error:
        raise MuddleError(str(error)) from None
    if one == other:
        # "This month" and "last month" are the same days when the files end with a month.
        is_named = re.search(
            r"[a-z]", re.sub(r"\b(?:the|this|last|past|previous|month|quarter|week|year|lm|lw)\b", "", second)
        )
        return {"period": first, "compare_to": base or ("year" if is_named else "before")}
    if base:
        raise MuddleError("I can compare two periods at a time.")
    (before, earlier), (now, later) = sorted(
        [(one, first), (other, second)], key=lambda x: (x[0].last, x[0].first)
    )
    is_year_ago = now.days > 27 and [(day.year - 1, day.month, day.day) for day in (now.first, now.last)] == [
        (day.year, day.month, day.day) for day in (before.first, before.last)
    ]
    return {"period": later, "compare_to": "year" if is_year_ago else earlier}


def _days(text: str, today: date) -> int:
    with suppress(UnclearError):
        return past(text, today).days
    return 0
