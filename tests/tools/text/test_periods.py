from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.errors import UnclearError
from tools.text.periods import Period, future, length_in_days, past

TODAY = date(2026, 6, 17)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the last 30 days", "19 May 2026 to 17 Jun 2026"),
        ("past two weeks", "4 Jun 2026 to 17 Jun 2026"),
        ("last month", "1 May 2026 to 31 May 2026"),
        ("the past month", "19 May 2026 to 17 Jun 2026"),
        ("last quarter", "1 Jan 2026 to 31 Mar 2026"),
        ("last year", "1 Jan 2025 to 31 Dec 2025"),
        ("this year", "1 Jan 2026 to 17 Jun 2026"),
        ("yesterday", "16 Jun 2026"),
        ("Wednesday the 20th", "20 May 2026"),
        ("Monday the 15th", "15 Jun 2026"),
        ("May", "1 May 2026 to 31 May 2026"),
        ("november", "1 Nov 2025 to 30 Nov 2025"),
        ("November 2024", "1 Nov 2024 to 30 Nov 2024"),
        ("Q1", "1 Jan 2026 to 31 Mar 2026"),
        ("2025", "1 Jan 2025 to 31 Dec 2025"),
        ("3rd of March", "3 Mar 2026"),
        ("since April", "1 Apr 2026 to 17 Jun 2026"),
        ("the 7 days to 6 June", "31 May 2026 to 6 Jun 2026"),
        ("4 weeks ending 31 May", "4 May 2026 to 31 May 2026"),
        ("November to February", "1 Nov 2025 to 28 Feb 2026"),
        ("between 2026-01-05 and 2026-01-09", "5 Jan 2026 to 9 Jan 2026"),
        ("2026-01-05 to 9 January", "5 Jan 2026 to 9 Jan 2026"),
        ("the same month last year", "1 Jun 2025 to 30 Jun 2025"),
        ("same quarter last year", "1 Apr 2025 to 30 Jun 2025"),
        ("March last year", "1 Mar 2025 to 31 Mar 2025"),
        ("March last year to May last year", "1 Mar 2025 to 31 May 2025"),
        ("Q1 of this year", "1 Jan 2026 to 31 Mar 2026"),
        ("the third quarter of 2025", "1 Jul 2025 to 30 Sep 2025"),
        ("the first half of 2026", "1 Jan 2026 to 30 Jun 2026"),
        ("second half of last year", "1 Jul 2025 to 31 Dec 2025"),
        ("H2 2025", "1 Jul 2025 to 31 Dec 2025"),
        ("last weekend", "13 Jun 2026 to 14 Jun 2026"),
        ("since last weekend", "13 Jun 2026 to 17 Jun 2026"),
        ("last Friday", "12 Jun 2026"),
        ("the week before last", "4 Jun 2026 to 10 Jun 2026"),
        ("the month before last", "1 Apr 2026 to 30 Apr 2026"),
        ("the day before yesterday", "15 Jun 2026"),
        ("three days ago", "14 Jun 2026"),
        ("1-15 December", "1 Dec 2025 to 15 Dec 2025"),
        ("between 1 and 15 March 2025", "1 Mar 2025 to 15 Mar 2025"),
        ("March 3 2025", "3 Mar 2025"),
    ],
)
def test_a_past_period_counts_from_the_last_day_of_sales(text, expected):
    assert str(past(text, TODAY)) == expected


AS_TYPED = {
    "1 Mar 2026 to 31 Mar 2026": "during the whole of March;March's;the month of March;Marhc;2026-03;3/2026",
    "1 Jan 2026 to 17 Jun 2026": "TY;YTD;this year so far;since the start of the year;year-to-date",
    "1 Jan 2025 to 31 Dec 2025": "LY;last yr;the year 2025;the previous year",
    "1 Jan 2025 to 17 Jun 2025": "LYTD;YTD LY;last year to date",
    "1 May 2026 to 31 May 2026": "LM;lst mth;last mnoth;last month's;the previous month;last calendar month",
    "1 Jun 2026 to 17 Jun 2026": "MTD;so far this month;for the month;from June onwards;June to now",
    "1 Apr 2026 to 17 Jun 2026": "QTD;after March;since the beginning of April",
    "11 Jun 2026 to 17 Jun 2026": "LW;last wk;this past week;7d",
    "15 Jun 2026 to 17 Jun 2026": "WTD;week to date;Monday to Wednesday",
    "8 Jun 2026 to 14 Jun 2026": "last full week;week commencing 8 June;w/e 14 Jun;week 24",
    "12 Jun 2025 to 18 Jun 2025": "the same week last year;LW LY",
    "19 May 2026 to 17 Jun 2026": "30d;the 30 last days;over the last thirty days;in the last 30-day period",
    "21 May 2026 to 17 Jun 2026": "L4W;4 wks",
    "18 Jun 2025 to 17 Jun 2026": "L12M;last 12 mos",
    "4 Jun 2026 to 17 Jun 2026": "a fortnight;the past couple of weeks",
    "1 Mar 2026 to 31 May 2026": "the last 3 full months;from the start of March to the end of May",
    "1 Oct 2025 to 31 Dec 2025": "Oct to Dec;Oct-Dec 2025;Oct, Nov and Dec;quarter 4;last qtr of last year",
    "1 Oct 2025 to 30 Nov 2025": "October and November;oct/nov;Oct 2025 to Nov;since October to November",
    "1 Mar 2026 to 15 Mar 2026": "first half of March;March 1-15;between March 1st and 15th",
    "1 Jun 2026 to 7 Jun 2026": "the first week of June",
    "25 May 2026 to 31 May 2026": "the last week of May",
    "1 Jan 2026 to 31 Mar 2026": "the first 3 months of 2026;Q1 '26",
    "1 Jan 2026 to 30 Jun 2026": "H1;first half of the year;Q1 and Q2",
    "1 Jul 2025 to 31 Dec 2025": "h2 last year",
    "1 Dec 2025 to 25 Dec 2025": "last Christmas",
    "25 Dec 2025 to 17 Jun 2026": "since xmas",
    "28 Nov 2025": "Black Friday;28/11/2025;11/28/25;twenty eighth of November",
    "16 Jun 2026": "yday;on Tuesday",
    "17 Jun 2026": "now;currently;right now",
    "the days up to 28 Feb 2026": "before March;until the end of February;prior to March",
    "the days up to 17 Jun 2026": "all time;ever;so far",
}
AHEAD_AS_TYPED = {
    "18 Jun 2026 to 30 Jun 2026": "the rest of the month;by month end;before July;until the end of June",
    "18 Jun 2026 to 24 Dec 2026": "before Christmas",
    "18 Jun 2026 to 1 Jul 2026": "a fortnight;in two weeks' time;N2W;the coming 14 days",
    "1 Nov 2026 to 28 Feb 2027": "Nov to Feb",
    "1 Jan 2027 to 31 Mar 2027": "Q1;Q1 next year",
    "1 Jul 2026 to 7 Jul 2026": "the first week of next month",
    "20 Jun 2026 to 21 Jun 2026": "this weekend",
}


@pytest.mark.parametrize(
    ("read", "expected", "texts"),
    [(past, *each) for each in AS_TYPED.items()] + [(future, *each) for each in AHEAD_AS_TYPED.items()],
)
def test_a_period_is_read_as_buyers_type_it(read, expected, texts):
    found = {text: str(read(text, TODAY)) for text in texts.split(";")}

    assert found == dict.fromkeys(found, expected)


@pytest.mark.parametrize(
    ("days", "texts"),
    [
        (14, "two weeks;a fortnight;2 more wks;14d;2 weeks' worth"),
        (10.5, "a week and a half;one and a half weeks;1.5 weeks"),
        (60, "a couple of months"),
        (10, "1 week and 3 days;240 hours"),
        (None, "12;March;next week;2-3 weeks;5 working days;-3 days;"),
    ],
)
def test_a_length_is_a_number_of_days(days, texts):
    assert {length_in_days(text) for text in texts.split(";")} == {days}


def test_data_that_ends_with_a_month_has_it_as_last_month():
    assert str(past("last month", date(2026, 12, 31))) == "1 Dec 2026 to 31 Dec 2026"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("next month", "18 Jun 2026 to 17 Jul 2026"),
        ("8 weeks", "18 Jun 2026 to 12 Aug 2026"),
        ("March", "1 Mar 2027 to 31 Mar 2027"),
    ],
)
def test_a_horizon_starts_the_day_after(text, expected):
    assert str(future(text, TODAY)) == expected


@pytest.mark.parametrize(
    "text",
    "soon;31 February;last 0 days;March and May;03/04/2026;fall 2025;Juny;Saturdays;month;end of March;"
    "the week before;-3 days;next 3-4 weeks;".split(";"),
)
def test_what_is_not_one_clear_period_is_refused(text):
    with pytest.raises(UnclearError):
        past(text, TODAY)


@pytest.mark.parametrize(
    "words",
    [
        "3 months ago",
        "the same period last year",
        "the last weekend of May",
        "a few days ago",
        "20-5 December",
        "last summer",
        "this time last year",
        "3/4/2026",
    ],
)
def test_a_period_that_can_only_be_half_read_is_refused(words):
    with pytest.raises(UnclearError):
        past(words, TODAY)


@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(1, 999))
def test_the_last_and_next_n_days_meet_at_today(today, n):
    assert past(f"last {n} days", today) == Period(today - timedelta(n - 1), today)
    assert future(f"next {n} days", today) == Period(today + timedelta(1), today + timedelta(n))


DAYS = st.dates(date(2000, 1, 1), date(2090, 1, 1))


@given(DAYS, DAYS, DAYS, st.sampled_from(["%d %B %Y", "%b %d, %Y", "%Y-%m-%d", "%a %d %b '%y"]))
def test_two_written_dates_are_the_days_between_them(today, one, other, style):
    first, last = sorted([one, other])

    assert past(f"from {first:{style}} to {last:{style}}", today) == Period(first, last)


@given(DAYS, DAYS)
def test_a_month_s_halves_and_what_comes_before_leave_no_gap(today, moment):
    before, first, second = (
        past(f"{part} {moment:%B %Y}", today) for part in ("before", "first half of", "second half of")
    )

    assert (first.first - before.last, second.first - first.last) == (timedelta(1), timedelta(1))
    assert Period(first.first, second.last) == past(f"{moment:%b %Y}", today)


@given(DAYS, st.sampled_from(["last week", "yesterday", "the last 30 days", "WTD"]))
def test_days_a_year_earlier_fall_on_the_same_weekdays(today, text):
    now, then = past(text, today), past(f"{text} last year", today)

    assert ((now.first - then.first).days, now.days) == (364, then.days)


WORDS = (
    "last next since to 29 2024 may feb q4 two weeks years of 9999 - this between and 3 half first year "
    "before end rest ly christmas friday ago 0 1.5 full"
)


@given(st.lists(st.sampled_from(WORDS.split())))
def test_any_text_is_a_period_or_a_clear_refusal(words):
    for read in (past, future):
        with suppress(UnclearError):
            assert read(" ".join(words), TODAY).days > 0
    assert (length_in_days(" ".join(words)) or 0) >= 0
