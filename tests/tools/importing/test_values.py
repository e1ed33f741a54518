from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.importing.values import parse_date
from tools.text.numbers import parse_number

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
days = st.dates(date(1990, 1, 1), date(2026, 12, 31))


@seeded
@given(
    cents=st.integers(-(10**11), 10**11),
    marks=st.sampled_from([("", "."), (",", "."), ("'", "."), ("", ","), (".", ","), ("\xa0", ",")]),
    money=st.sampled_from(["{}", "${}", "{} €", "USD {}"]),
    minus=st.sampled_from(["-{}", "−{}", "({})", "{}-"]),
)
def test_an_amount_reads_back_however_it_is_written(cents, marks, money, minus):
    group, point = marks
    text = money.format(f"{abs(cents) / 100:,.2f}".translate({ord(","): group, ord("."): point}))

    assert parse_number(point, minus.format(text) if cents < 0 else text) == cents / 100


@pytest.mark.parametrize(
    "text", ["1,23", "1.2.3", "0,500", "about 5", "inf", "1e999", "5-10", "--3", "5%", "."]
)
def test_what_is_not_a_number_is_not_read_as_one(text):
    assert parse_number(".", text) is None


@seeded
@given(
    day=days,
    spelling=st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d %b %Y", "%d-%b-%y", "%A, %B %d, %Y"]),
    order=st.sampled_from(["day-first", "month-first"]),
)
def test_a_clear_date_reads_the_same_in_either_order(day, spelling, order):
    assert parse_date(order, day.strftime(spelling)) == day


@seeded
@given(day=days, mark=st.sampled_from("/.-"))
def test_a_date_in_figures_follows_the_given_order(day, mark):
    assert parse_date("day-first", f"{day.day}{mark}{day.month}{mark}{day:%Y}") == day
    assert parse_date("month-first", f"{day:%m}{mark}{day:%d}{mark}{day:%y}") == day


def test_a_spreadsheet_serial_number_is_a_date():
    assert parse_date("day-first", "45658.75") == date(2025, 1, 1)


@seeded
@given(text=st.text() | st.text("0123456789.,-/()e$ "))
def test_no_text_crashes_a_parser(text):
    assert isinstance(parse_number(",", text), float | None)
    assert isinstance(parse_date("day-first", text), date | None)
