from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.errors import UnclearError
from tools.text.periods import PERIOD, TIME_WORDS, Period, future, past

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
        ("May", "1 May 2026 to 31 May 2026"),
        ("november", "1 Nov 2025 to 30 Nov 2025"),
        ("November 2024", "1 Nov 2024 to 30 Nov 2024"),
        ("Q1", "1 Jan 2026 to 31 Mar 2026"),
        ("2025", "1 Jan 2025 to 31 Dec 2025"),
        ("3rd of March", "3 Mar 2026"),
        ("since April", "1 Apr 2026 to 17 Jun 2026"),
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
    assert TIME_WORDS.findall(f"How many sold {text}?") == [text]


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
    "text", ["soon", "31 February", "last 0 days", "March and May", "03/04/2026", "before March"]
)
def test_what_is_not_one_clear_period_is_refused(text):
    with pytest.raises(UnclearError):
        past(text, TODAY)


@pytest.mark.parametrize(
    "words",
    [
        "before March",
        "3 months ago",
        "the first half of December",
        "the same period last year",
        "the last weekend of May",
        "a few days ago",
        "up to 15 March",
        "20-5 December",
        "the last forty five days",
        "last summer",
        "on Saturday",
        "in 2026-11",
        "the last 1.5 years",
        "this time last year",
        "3/4/2026",
    ],
)
def test_a_period_that_can_only_be_half_read_is_found_and_refused(words):
    found = TIME_WORDS.findall(f"How many sold {words}?")

    assert found
    with pytest.raises(UnclearError):
        past(" and ".join(found), TODAY)


def test_a_verb_or_part_of_a_code_is_not_a_period():
    assert PERIOD.findall("May I see AB-2026 and what we may have") == []


@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(1, 999))
def test_the_last_and_next_n_days_meet_at_today(today, n):
    assert past(f"last {n} days", today) == Period(today - timedelta(n - 1), today)
    assert future(f"next {n} days", today) == Period(today + timedelta(1), today + timedelta(n))


WORDS = "last next since to 29 2024 may feb q4 two weeks years of 9999 - this between and 3 half first year"


@given(st.lists(st.sampled_from(WORDS.split())))
def test_any_text_is_a_period_or_a_clear_refusal(words):
    for read in (past, future):
        with suppress(UnclearError):
            assert read(" ".join(words), TODAY).days > 0
