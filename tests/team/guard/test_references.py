"""Whatever a model writes, the figures in its comment are the facts' own, under their own names."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from team.core.roster import load_roster
from team.core.toolbox import Step
from team.core.turn import Background, Call, Turn
from team.guard.review import Review
from tools.results import Citation, Result

WARDS = ["Oak Ward", "Elm Ward", "Ward 7", "Ward 7 East", "Annex {f1}"]
MEASURES = {"beds": "", "nurses": "", "daily_cost": "£"}
WORDS = [*"is has only the busy one beds nurses of and , . ( ) { } < + vs".split(), *WARDS]
FIGURES = [
    "7",
    "12.50",
    "£40",
    "f3",
    "twelve",
    "a dozen",
    "half",
    "５",
    "²",
    "½",
    "٣",
    "五",
    "tw\u200bo",
    "t**e**n",
]


@dataclass
class Table(Result):
    table: list
    quote: str = ""
    text: str = "The wards."

    def to_markdown(self):
        return self.text

    def rows(self):
        return self.table

    def citations(self):
        return [Citation("rules.md", self.quote)] if self.quote else []


def wards(desk) -> Table:
    """The wards."""


ROSTER = load_roster(
    {"fallback": "nurse", "agents": {"nurse": {"description": "", "prompt": "", "tools": [wards]}}}
)
TWO = Table(
    [
        {"name": "Oak Ward", "beds": 12, "daily_cost": 900.5, "length": "30 m", "full_percent": 75},
        {"name": "Ward 7", "beds": 20, "daily_cost": 1200, "length": "9.5 m", "full_percent": 50},
    ],
    "1. Visits end at 20.30. Bring no flowers.\n2. Wash your hands.",
)


def reviewed(comment, *results):
    """The comment as it is shown, and the rules that acted."""
    turn = Turn("How are the wards?", None, ROSTER, None, Background(currency="£"))
    turn.calls = [Call("nurse", Step(name="wards"), each, text=each.to_markdown()) for each in results]
    review = Review(turn, [comment])
    return "".join(review.prose), review.reply().guard_actions


def random_comment(random):
    def reference():
        ids = [f"f{random.randint(1, 16)}" for _ in range(random.choice([1, 1, 2, 3]))]
        return "{" + random.choice([" < ", ">", " + ", ", ", "} {", "}+{"]).join(ids) + "}"

    kinds = [
        reference,
        lambda: f"{{s{random.randint(1, 6)}}}",
        lambda: random.choice(WORDS),
        lambda: random.choice(FIGURES),
    ]
    pieces = [kind() for kind in random.choices(kinds, [6, 2, 8, 1], k=random.randint(1, 8))]
    return "".join(piece + random.choice([" ", " ", " ", ""]) for piece in pieces), pieces


@pytest.mark.parametrize("seed", range(4))
def test_every_figure_that_is_shown_is_a_facts_own_beside_its_subject_and_measure(seed):
    random, checked = Random(seed), 0
    for _ in range(300):
        rows = [{"name": ward} | {each: random.randint(0, 999) for each in MEASURES} for ward in WARDS]
        # Each true statement, written without the guard's help, and its value.
        true = {
            f"{row['name']}, {measure.replace('_', ' ')}: {sign}{row[measure]}{'.00' * bool(sign)}": row[
                measure
            ]
            for row in rows
            for measure, sign in MEASURES.items()
        }
        statement = "|".join(rf"{re.escape(each)}(?![\d.])" for each in true)
        comment, pieces = random_comment(random)

        shown, _ = reviewed(comment, Table(rows))

        for one, gap, way, other in re.findall(
            rf"({statement}), (?:£(\S+) )?(less|more) than (?=({statement}))", shown
        ):
            assert (true[one] < true[other]) == (way == "less")
            assert not gap or float(gap) == abs(true[one] - true[other])
        for parts, total in re.findall(rf"((?:(?:{statement}); )+)together: £?([\d,.]+)", shown):
            values = [true[each] for each in re.findall(statement, parts)]
            assert float(total.replace(",", "")) in [sum(values[at:]) for at in range(len(values) - 1)]
        checked += len(re.findall(statement, shown))
        rest = re.sub(rf"{statement}|together: £?[\d,.]+|£\S+ (?:less|more) than", "", shown)
        rest = re.sub(r"Ward 7|Annex \{f1\}", "", rest)
        assert not any(map(str.isnumeric, rest)), (pieces, shown)
        assert not re.search(r"\b(?:twelve|dozen|half|two|ten)\b|[{}]", rest), (pieces, shown)
    assert checked > 100


@pytest.mark.parametrize(
    ("comment", "shown"),
    [
        ("{s1} is small {f4}.", "Oak Ward is small (Oak Ward, beds: 12)."),
        ("{s2} Ward 7 is busy ({f11}).", "Ward 7 is busy (Ward 7, full: 50%)."),
        ("Oak{f4}, {f6}", "Oak (Oak Ward, beds: 12; Oak Ward, length: 30 m)"),
        (
            "Dear {f9 > f5}",
            "Dear (Ward 7, daily cost: £1,200.00, £299.50 more than Oak Ward, daily cost: £900.50)",
        ),
        ("Short {f10} < {f6}", "Short (Ward 7, length: 9.5 m, less than Oak Ward, length: 30 m)"),
        ("Odd {f4 > f5}", "Odd (Oak Ward, beds: 12, against Oak Ward, daily cost: £900.50)"),
        ("Room {f4 + f8}", "Room (Oak Ward, beds: 12; Ward 7, beds: 20; together: 32)"),
        ("Odd {f7 + f11}", "Odd (Oak Ward, full: 75%; Ward 7, full: 50%)"),
        (
            "The policy says to go early {f1}.",
            "The policy says to go early (rules.md, “Visits end at 20.30.”).",
        ),
    ],
)
def test_code_writes_what_a_comment_refers_to(comment, shown):
    assert reviewed(comment, TWO) == (shown, [])


@pytest.mark.parametrize(
    "comment",
    [
        "Of the two, the smaller one will do.",
        "The two differ, so pick one that suits.",
        "A quiet windowless one helps, but no one asked.",
        "Double-check the second visit first.",
    ],
)
def test_a_number_word_that_states_no_amount_is_left_alone(comment):
    assert reviewed(comment, TWO) == (comment, [])


@pytest.mark.parametrize(
    ("comment", "rule"),
    [
        ("Oak Ward has 12 beds.", "figures"),
        ("It has twice the beds.", "figures"),
        ("There is only one.", "figures"),
        ("The ward has one nurse.", "figures"),
        ("It needs twelve\nnurses.", "figures"),
        ("Take the 12 bed one.", "figures"),
        ("Take the two-bed one.", "figures"),
        ("It will take a week.", "figures"),
        ("The two beds are free.", "figures"),
        ("Ward 70 is busy.", "figures"),
        ("It is busy {f99}.", "figures"),
        ("It is busy {beds}.", "figures"),
        ("It is busy {f4", "figures"),
        ("The number of nurses is {f4}.", "figures"),
        ("It is the larger {f4 > f8}.", "comparisons"),
        ("It is the longer {f10 > f6}.", "comparisons"),
        ("The policy says to bring flowers.", "quotes"),
        ("Remember: “bring some flowers” {f2}.", "quotes"),
        ("{f4} and " * 200, "length"),
    ],
)
def test_a_comment_that_code_cannot_vouch_for_is_dropped(comment, rule):
    assert reviewed(comment, TWO) == ("", [rule])


def test_a_month_that_the_results_shorten_may_be_written_in_full():
    rota = Table([{"name": "Oak Ward", "beds": 12}], text="Oak Ward shuts on 5 Jan 2027.")

    assert reviewed("It shuts in January.", rota) == ("It shuts in January.", [])
    assert reviewed("It shuts in March.", rota) == ("", ["names"])


def test_a_unit_price_bears_out_that_something_is_cheaper():
    gauze = Table([{"name": "Gauze", "price": 9, "unit_price": 0.3, "rolls": 30}])

    assert reviewed("It is cheaper by the roll {f2}.", gauze)[1] == []
    assert reviewed("It is cheaper by the roll {f3}.", gauze)[1] == ["comparisons"]


def test_two_values_under_the_same_words_cannot_be_referred_to():
    today, yesterday = (Table([{"name": "Oak Ward", "beds": 12, "nurses": count}]) for count in (3, 4))

    assert reviewed("Busy {f1}", today, yesterday)[0] == "Busy (Oak Ward, beds: 12)"
    assert reviewed("Busy {f2}", today, yesterday) == ("", ["figures"])


def test_half_of_a_surrogate_pair_does_not_cost_the_answer():
    assert reviewed("Busy \ud83d", TWO) == ("Busy", [])
