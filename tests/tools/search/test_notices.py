"""Recalls and notices, and the products that they show with."""

import pytest

from team.core.toolbox import Step
from tools.search.notices import notices_on, recalls_on

RECALL = "The Pinder Glass Kettle, batch 500, is recalled. Its handle can crack."


@pytest.fixture
def team(files, new_team):
    (files / "documents/tolland-bulletin.md").write_text(
        f"# Tolland Housewares: bulletin\n{RECALL} The Ember Steel Kettle is not affected.\n\n"
        "Ember descaler sachets will cost 5% more from May."
    )
    return new_team()


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("find_product_by_sku", {"skus": ["KET-200"]}),
        ("find_store_inventory_by_sku", {"skus": ["KET-200"]}),
        ("product_comparison", {"skus": ["KET-100", "KET-200"]}),
        ("ask_about_product", {"skus": ["KET-200"], "question": "Is it safe to sell?"}),
        ("ask_about_product", {"skus": ["KET-200"], "question": "How powerful is it?"}),
        ("search_documents", {"question": "Is anything we sell under recall?"}),
        ("search_guides", {"question": "Any recalls?"}),
        ("search_supplier_documents", {"question": "Which products have been recalled?"}),
    ],
)
def test_a_recall_shows_with_its_product(team, tool, arguments):
    reply = team.call(Step(name=tool, arguments=arguments))

    assert f"**Recall on file** for Pinder Glass Kettle (KET-200):\n\n> {RECALL}" in reply.answer
    assert any(RECALL in citation.quote for citation in reply.citations)


def test_a_recall_shows_when_its_product_is_drafted(team):
    assert RECALL in team.tools().draft_reorder(["KET-200"], quantity=5).to_markdown()


def test_a_product_that_is_cleared_or_only_dearer_is_not_recalled(team):
    shop = team.desk().shop
    cleared, dearer = shop.catalogue.each(["KET-100", "DSC-001"])

    assert not notices_on(shop, [cleared])
    assert notices_on(shop, [dearer])
    assert not recalls_on(shop, [dearer])
    assert "**no recall**" in team.tools().ask_about_product(["KET-100"], "Is it recalled?").to_markdown()


@pytest.mark.parametrize(
    ("name", "text", "skus"),
    [
        ("note", "# Note\nTake COF-500 off sale.", ["COF-500"]),
        ("note", "# Note\nBarcode 012345678905 has been withdrawn.", ["TEA-014"]),
        ("note", "# Note\nAll Morrow coffee beans are recalled.", ["COF-1000", "COF-500"]),
        ("note", "# Note\nThe steel and glass kettles are recalled.", ["KET-100", "KET-200"]),
        ("note", "# Note\nThese are recalled:\n- Green tea\n- Enamel mug", ["MUG-009", "TEA-014"]),
        ("recall", "# Recall\nCoffee Beans 1kg may hold stones. Bin the coffee beans.", ["COF-1000"]),
        ("recall", "# Recall\nGreen tea is recalled. Offer coffee beans instead.", ["TEA-014"]),
        ("policy", "# Recall policy\nIn a recall, take goods such as green tea off sale.", []),
    ],
)
def test_a_recall_is_of_the_products_that_it_names(files, new_team, name, text, skus):
    (files / f"documents/{name}.md").write_text(text)

    assert sorted(new_team().tools().search_documents("any recalls?").skus()) == skus


def test_a_recall_of_something_that_is_not_recognised_is_still_listed(files, new_team):
    (files / "documents/recall.md").write_text("# Recall notice\nModel 77 teapots can leak.")

    assert "Model 77 teapots" in new_team().tools().search_documents("any recalls?").to_markdown()
