"""How the guard reads figures, and holds them to facts of any field."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from team.guard.claims import clauses
from team.guard.facts import Facts
from team.guard.figures import figures
from team.guard.grounding import Grounds
from team.guard.wording import Lexicon

LEXICON = Lexicon({}, {"on hand": "on hand", "on order": "on order"})
AMOUNTS = st.integers(1, 10**7)


def is_supported(prose, answer):
    facts = Facts([answer], {}, LEXICON)
    grounds = Grounds(facts, [], [])
    return all(
        grounds.supports(figure, clause) for clause in clauses(prose, facts) for figure in clause.figures
    )


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("two hundred and forty-one", [241]),
        ("half a dozen", [6]),
        ("1.5 million", [1_500_000]),
        ("three thousand two hundred", [3200]),
        ("five five five", [5, 5, 5]),
        ("the cheaper one", []),
        ("3/8, -4 or $250k", [0.375, -4, 250_000]),
    ],
)
def test_figures_are_read_however_they_are_written(words, values):
    assert [figure.value for figure in figures(LEXICON.apply(words))] == values


@given(st.lists(AMOUNTS, min_size=2, max_size=2, unique=True))
def test_a_figure_holds_for_its_own_measure_only(amounts):
    held, due = amounts
    answer = f"Green Tea (TEA-1): **{held:,} on hand**. {due:,} on order."

    assert is_supported(f"The tea has {held} on hand and {due} on order.", answer)
    assert not is_supported(f"The tea has {held} on order.", answer)


@given(AMOUNTS, AMOUNTS)
def test_a_table_in_any_field_supports_its_cells_and_their_difference(low, gap):
    answer = f"| Ward | Beds |\n| --- | --- |\n| Oak Ward | {low:,} |\n| Elm Ward | {low + gap:,} |"

    assert is_supported(f"Oak has {low} beds. Elm has {gap} more beds.", answer)
    assert not is_supported(f"Elm has {low} beds.", answer)
    assert not is_supported(f"Elm has {gap + 1} more beds.", answer)


@given(st.text("0123456789,./-$% §|()\nof to Tea", max_size=40))
def test_no_text_breaks_the_reading(text):
    assert is_supported(text, text) in (True, False)
    assert is_supported("It is good.", text)
