import pytest

from tools.text.names import Named, Names

NAMES = Names(
    [
        Named("0042", "Cordless Drill 18V", about="Comes with two batteries"),
        Named("42", "Cordless Drill 12V"),
        Named("MOW-1", "Lawn Mower"),
        Named("FLD-1", "Garden Floodlight"),
        Named("SH-S", "Linen Shirt S"),
        Named("SH-M", "Linen Shirt M"),
        Named("CAN-5", "Watering Can 2.5L"),
        Named("PNT-1", "Wall Paint"),
    ]
)


@pytest.mark.parametrize(
    ("phrase", "ids"),
    [
        ("0042", ["0042"]),
        ("42", ["42"]),
        ("mow1", ["MOW-1"]),
        ("18 volt drills", ["0042"]),
        ("cordles dirll", ["0042", "42"]),
        ("drill with batteries", []),
        ("lawnmower", ["MOW-1"]),
        ("flood light", ["FLD-1"]),
        ("linen shirt", ["SH-M", "SH-S"]),
        ("shirt s", ["SH-S"]),
        ("a 2.5 litre can", ["CAN-5"]),
        ("5L can", []),
        ("cordless saw", []),
        ("point", []),
        ("the", []),
    ],
)
def test_a_phrase_means_only_what_all_of_its_words_fit(phrase, ids):
    assert NAMES.matching(phrase) == ids


def test_a_near_miss_code_is_offered_but_not_matched():
    assert (NAMES.matching("MOW-2"), NAMES.nearest("MOW-2")) == ([], ["MOW-1"])


def test_a_name_that_ends_in_the_phrase_is_likelier_than_one_that_runs_on():
    names = Names([Named("A", "Drill Bit Set"), Named("B", "Hammer Drill 750W")])

    assert names.likeliest("drills") == ["B", "A"]


def test_no_things_match_nothing():
    assert (Names([]).matching("drill"), Names([]).nearest("drill 2")) == ([], [])
