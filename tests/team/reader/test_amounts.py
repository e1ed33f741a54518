import pytest
from hypothesis import given
from hypothesis import strategies as st

from team.reader.meaning.amounts import amount, place_in_list
from team.reader.requests import MuddleError
from team.reader.tagging.clues import words_of
from team.reader.tagging.tagger import tagger
from team.reader.tagging.tags import Span


def span(text, role="qty", kind=""):
    return Span(role, kind, text, tuple(words_of(text, [], tagger().everyday, "")), 0)


@given(st.integers(0, 10**7), st.sampled_from(["{}", "{:,}", "x{}", "{}x", "{} units", "{}pcs"]))
def test_a_count_is_read_however_it_is_written(count, form):
    assert amount(span(form.format(count))) == (count, "")


@given(st.integers(0, 10**7), st.sampled_from(["${:,.2f}", "£{:.2f}", "{:.2f} dollars", "€ {:.2f}"]))
def test_a_sum_of_money_is_never_a_count(cents, form):
    assert amount(span(form.format(cents / 100))) == (cents / 100, "money")


@given(st.text(max_size=20).filter(str.split))
def test_any_text_is_an_amount_or_a_doubt(text):
    if (words := span(text)).words:
        try:
            assert amount(words).unit in ("", "money", "percent", "days")
        except MuddleError as doubt:
            assert "digits" in str(doubt)


@pytest.mark.parametrize(
    ("text", "role", "expected"),
    [
        ("two dozen", "qty", (24, "")),
        ("half a dozen", "qty", (6, "")),
        ("a couple", "qty", (2, "")),
        ("2 grand", "money", (2000, "money")),
        ("50p", "money", (0.5, "money")),
        ("three weeks", "length", (21, "days")),
        ("double", "percent", (100, "percent")),
        ("12.5 %", "percent", (12.5, "percent")),
    ],
)
def test_an_amount_in_words(text, role, expected):
    assert amount(span(text, role)) == expected


@pytest.mark.parametrize("text", ["1.200", "a few", "10 or 20"])
def test_what_is_not_one_number_is_not_guessed(text):
    with pytest.raises(MuddleError):
        amount(span(text))


@pytest.mark.parametrize(
    ("text", "kind", "place"),
    [("second one", "nth", 2), ("number 3", "nth", 3), ("first two", "first", 2), ("top one", "nth", 1)],
)
def test_a_place_in_a_list(text, kind, place):
    assert place_in_list(span(text, "ref", kind)) == place
