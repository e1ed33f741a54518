"""Finding, suggesting, labelling and comparing products."""

from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.desk import Preferences
from tools.errors import UnclearError
from tools.functions.products.classification import product_classification
from tools.functions.products.comparison import product_comparison
from tools.functions.products.details import find_product_by_sku
from tools.functions.products.extraction import sku_extraction
from tools.functions.products.finding import find_product_details_by_description as find
from tools.functions.products.suggestions import find_goes_with, find_step_up, find_substitutes
from tools.search.specifications import contents, features
from tools.shop.catalogue import Product

PRODUCTS = pd.DataFrame(
    [
        ("D-12", "Arlo 12V Drill", "Arlo", "Tools", "Drives screws in flat-pack furniture, 1 kg.", 40, 5),
        ("D-18", "Arlo 18V Drill", "Arlo", "Tools", "Bores into brick and stone, 2 kg.", 80, 3),
        ("D-24", "Brill 24V Drill", "Brill", "Tools", "For building sites.", 120, 0),
        ("B-1", "Brill Drill Bit Set", "Brill", "Tools", "Ten sizes.", 9, 7),
        ("J-1", "Arlo Jigsaw", "Arlo", "Tools", "Cuts curves in wood.", None, 2),
        ("F-1", "Brill Flashlight", "Brill", "Lighting", "Pocket size, 200 lumens.", 12, 4),
        ("L-1", "Brill Desk Lamp", "Brill", "Lighting", "With a bendy neck.", 20, 4),
    ],
    columns=["sku", "name", "brand", "category", "description", "price", "on_hand"],
)


@pytest.fixture
def tool_shop(new_team):
    def open_shop(**more):
        tables = {"products": PRODUCTS.drop(columns="on_hand"), "inventory": PRODUCTS[["sku", "on_hand"]]}
        return new_team(tables | more).desk()

    return open_shop


def product(name, description=None):
    return Product("X", name, None, None, None, description, None, None, None, None, None, "active")


def test_a_need_and_a_synonym_are_met_and_accessories_come_last(tool_shop):
    desk = tool_shop()

    assert find(desk, "something to make a hole in a brick wall").skus()[0] == "D-18"
    assert find(desk, "a torch").skus() == ["F-1"]
    assert find(desk, "drills").skus()[3:] == ["B-1"]
    assert find(desk, "cheapest drill").skus() == ["D-12", "D-18", "D-24"]


def test_one_clearly_best_match_is_given_as_the_closest(tool_shop):
    found = find(tool_shop(), "desk illumination")

    assert found.skus() == ["L-1"]
    assert "is exactly" in found.heading


@pytest.mark.parametrize("need", ["12 F-1 for a customer", "12 flashlights for a customer", "F-1 for a job"])
def test_a_count_or_a_customer_does_not_hide_the_product(tool_shop, need):
    assert find(tool_shop(), need).skus() == ["F-1"]


def test_a_chainsaw_is_not_answered_with_a_jigsaw(tool_shop):
    desk = tool_shop()

    for description in ("chainsaw", "a chainsaw", "chainsaw for cutting wood"):
        with pytest.raises(UnclearError, match=r"don't carry that\. Nearest:\n\n- Arlo Jigsaw"):
            find(desk, description)


def test_a_badly_spelt_brand_gets_the_closest_products_and_says_so(new_team):
    products = pd.DataFrame({"sku": ["A", "B"], "name": ["Frostmaster Freezer", "Polar Freezer"]})

    found = find(new_team({"products": products}).desk(), "phrostmaster freezer")

    assert (found.heading, found.skus()) == ("Nothing is exactly “phrostmaster freezer”. The closest:", ["A"])


def test_each_filter_narrows_the_matches(tool_shop):
    desk = tool_shop()

    assert find(desk, "drill", min_price=50, max_price=80).skus() == ["D-18"]
    assert find(desk, "drill", brand="brill").skus() == ["D-24", "B-1"]
    assert find(desk, "drill", brand="brill", in_stock=True).heading.endswith("The closest:")
    assert sorted(find(desk, "Brill", category="lighting").skus()) == ["F-1", "L-1"]
    with pytest.raises(UnclearError, match=r"Nothing up to 500\.00 matches"):
        find(desk, "jigsaw", max_price=500)
    with pytest.raises(UnclearError, match="no category called “Toys”"):
        find(desk, "drill", category="Toys")


def test_a_short_list_says_how_many_there_are_and_its_rows_hold_all(tool_shop):
    found = find(replace(tool_shop(), preferences=Preferences(brand="Brill")), "drill", count=1)

    assert found.skus() == ["D-24"]
    assert "first 1 of 4" in found.to_markdown()
    assert len(found.rows()) == 4


def test_substitutes_and_steps_up_are_the_same_kind_and_in_stock(tool_shop):
    desk = tool_shop()

    assert sorted(find_substitutes(desk, ["D-24"]).skus()) == ["D-12", "D-18"]
    assert find_step_up(desk, ["D-12"]).skus() == ["D-18"]
    assert "40.00 more for higher voltage (18V)" in find_step_up(desk, ["D-12"]).to_markdown()
    with pytest.raises(UnclearError, match="nothing in stock at the shop as a step up"):
        find_step_up(desk, ["D-18"])
    with pytest.raises(UnclearError, match="no price"):
        find_step_up(desk, ["J-1"])


def test_without_baskets_the_catalogue_says_what_goes_with_a_product(tool_shop):
    suggested = find_goes_with(tool_shop(), ["D-12"]).skus()

    assert suggested[0] == "B-1"
    assert "D-18" not in suggested


def test_baskets_say_what_goes_with_a_product_but_not_what_goes_with_everything(tool_shop):
    receipts = [["D-12", "L-1", "F-1"]] * 3 + [["D-12", "F-1"]] + [["J-1", "F-1"]] * 6
    lines = [("2026-05-01", sku, 1, f"R{at}") for at, skus in enumerate(receipts) for sku in skus]
    desk = tool_shop(sales=pd.DataFrame(lines, columns=["date", "sku", "units", "order"]))

    suggested = find_goes_with(desk, ["D-12"])

    assert suggested.skus() == ["L-1"]
    assert "in 3 of its 4 baskets" in suggested.to_markdown()


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("Kettle", "Boils fast. Power: 3 kW; Lid: hinged", {"Power": "3 kW", "Lid": "hinged"}),
        ("Ladder", "Folds flat, holds 150 kg, 6.5 kg.", {"Holds": "150 kg", "Weight": "6.5 kg"}),
        ("Radio 9V", "Tough, 30 hours battery life.", {"Battery life": "30 hours", "Voltage": "9V"}),
        ("Oil 5L", None, {"Size": "5L"}),
        ("Screws", "Zinc, 4 x 40 mm.", {}),
        ("2 in 1 Shampoo", None, {}),
    ],
)
def test_features_are_pulled_from_pairs_prose_and_names(name, description, expected):
    assert {key: feature.text for key, feature in features(product(name, description)).items()} == expected


@given(st.integers(1, 99_999))
def test_contents_are_read_in_one_unit(grams):
    for written in (f"{grams}g", f"{grams:,} g", f"{grams / 1000}kg"):
        assert contents(product(f"Rice {written}")) == (pytest.approx(grams / 1000), "kg")


@pytest.mark.parametrize("name", ["Cola 6 x 330ml", "Cola 330ml 6-Pack", "Router 5G"])
def test_no_contents_are_read_where_the_name_leaves_them_in_doubt(name):
    assert contents(product(name)) is None


def test_a_product_card_lists_its_features(desk):
    assert "Boils water quickly.\n\n- Power: 3000 W" in find_product_by_sku(desk, ["KET-100"]).to_markdown()


def test_a_comparison_gives_unit_prices_and_recommends_for_value(desk):
    answer = product_comparison(
        desk, ["COF-500", "COF-1000"], question="which is better value?"
    ).to_markdown()

    assert answer.startswith("**For “value”, I would pick Morrow Coffee Beans 1kg (COF-1000)**")
    # 9.00 for 500 g is 18.00 a kilo, and 16 / 18 is 89%.
    assert "| 18.00 per kg | Peru | 500g | 89/100 |" in answer


def test_a_comparison_recommends_only_for_a_stated_need_that_the_details_settle(tool_shop):
    desk = tool_shop()

    def opening(question):
        return product_comparison(desk, ["D-12", "D-18"], question=question).to_markdown().split("\n")[0]

    assert "I would pick Arlo 18V Drill" in opening("which is better for brick?")
    assert "I would pick Arlo 12V Drill (D-12)**: lower weight (1 kg)" in opening("which is lighter?")
    assert opening("which is better for ice fishing?").startswith("Nothing in the product details settles")
    assert (
        opening("compare them for me")
        == "**Arlo 12V Drill (D-12) costs least**, 40.00 less than Arlo 18V Drill (D-18)."
    )


def test_a_missing_specification_is_unknown_and_neither_a_pro_nor_a_con(tool_shop):
    answer = product_comparison(tool_shop(), ["drills"]).to_markdown()

    assert "| Brill 24V Drill (D-24) | 120.00 | 0 | 24V | unknown |" in answer
    assert "**Pros:** highest voltage (24V). **Cons:** out of stock, highest price (120.00)." in answer
    assert "B-1" not in answer


def test_names_codes_and_barcodes_are_extracted_and_doubts_are_shown(desk):
    text = "Mrs Lee wants 2 green tea, a kettle, dsc-001 and 012345678912. Also ZZ-99 and 3 bicycles."

    found = sku_extraction(desk, text)

    assert found.skus() == ["TEA-014", "DSC-001", "COF-500"]
    assert "“kettle” could be Ember Steel Kettle (KET-100) or Pinder Glass Kettle" in found.to_markdown()
    assert "Not in the catalogue: ZZ-99." in found.to_markdown()
    with pytest.raises(UnclearError, match="names none"):
        sku_extraction(desk, "See you on Monday")


@pytest.mark.parametrize(
    ("question", "categories", "expected"),
    [
        ("Which category does jasmine tea belong in?", None, "“jasmine tea” belongs in **Drinks**"),
        ("What category is KET-100?", None, "“Ember Steel Kettle” belongs in **Kitchen**"),
        ("classify a hammer as toys, tools or food", None, "“hammer” belongs in **tools**"),
        ("cheddar cheese", ["Bakery", "Dairy"], "**Dairy**"),
    ],
)
def test_a_product_is_classified_into_the_shops_categories_or_a_given_list(
    desk, question, categories, expected
):
    assert expected in product_classification(desk, question, categories).to_markdown()


def test_classification_says_when_it_is_unsure(desk):
    with pytest.raises(UnclearError, match="not sure"):
        product_classification(desk, "Which category does a snowboard belong in?")
