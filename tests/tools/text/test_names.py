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


SHELF = Names(
    Named(id, name)
    for id, name in {
        "soda": "Bicarbonate of Soda 500g",
        "driver": "Ratchet Screwdriver",
        "cord": "Extension Cord 25 ft",
        "masonry": "Exterior Masonry Sealer",
        "white-5": "Wall Paint White 5L",
        "white-2": "Wall Paint White 2.5L",
        "oil": "Olive Oil 500 ml",
        "rice-1": "Basmati Rice 1 kg",
        "rice-5": "Basmati Rice 5kg",
        "spice": "Five Spice 40g",
        "carpet": "Carpet Cleaner 1L",
        "food": "Plant Food 1L",
        "bin": "Kitchen Bin 50L",
        "tool": "Multi Tool",
        "level": "Spirit Level 24 in",
        "tape": "Masking Tape 24 mm",
        "lapel": "Lapel Microphone",
        "baritone": "Baritone Ukulele",
        "chop": "Bamboo Chopsticks",
        "cello": "Cello 1/2 Size",
        "wire": "Fuse Wire 5-15",
        "post-2": "Fence Post 2x4",
        "post-4": "Fence Post 4x4",
        "panel": "Fence Panel 6ft3",
        "jacket": "Work Jacket Size 12",
    }.items()
)


@pytest.mark.parametrize(
    ("phrases", "ids"),
    [
        ("bicarb;bicarb soda;tubs of bicarb;half a kilo of bicarb", ["soda"]),
        ("screwdr;screwdrs", ["driver"]),
        ("ext lead;extension leads;ext cord", ["cord"]),
        ("paint 5 litre;5ltr paint;five litre paint;5.0L paint;5l tin of white paint", ["white-5"]),
        ("paint 2,5 l;two and a half litre paint;2500ml paint", ["white-2"]),
        ("half litre olive oil;olive oil 0.5L;1/2 litre bottle of oil;50cl oil", ["oil"]),
        ("five kilo rice;5 kgs rice bags", ["rice-5"]),
        ("a kilo of rice;rice 1000g", ["rice-1"]),
        ("five spice", ["spice"]),
        ("tins of white paint;paint tins;wht paint", ["white-2", "white-5"]),
        ("24 inch level", ["level"]),
        ("lapel mic;lapel mics", ["lapel"]),
        ("uke;baritone ukes", ["baritone"]),
        ("bamboo sticks", ["chop"]),
        ("half-size cello;half size cellos", ["cello"]),
        ("5-15s", ["wire"]),
        ("4x4 post;fence posts 4X4", ["post-4"]),
        ("work jkt;work jkts sz 12", ["jacket"]),
        ("6ft6 panel;jkt;work pvc;sticks;mic;full size cello", []),
        ("car cleaner;plant pots;bin bags;tool box;tins;tins of red paint;ten litre paint;24 inch tape", []),
    ],
)
def test_clipped_words_sizes_and_containers_name_the_same_product_and_no_other(phrases, ids):
    found = {phrase: SHELF.matching(phrase) for phrase in phrases.split(";")}

    assert found == dict.fromkeys(found, ids)


def test_a_near_miss_code_is_offered_but_not_matched():
    assert (NAMES.matching("MOW-2"), NAMES.nearest("MOW-2")) == ([], ["MOW-1"])


def test_a_name_that_ends_in_the_phrase_is_likelier_than_one_that_runs_on():
    names = Names([Named("A", "Drill Bit Set"), Named("B", "Hammer Drill 750W")])

    assert names.likeliest("drills") == ["B", "A"]


def test_no_things_match_nothing():
    assert (Names([]).matching("drill"), Names([]).nearest("drill 2")) == ([], [])
