from dataclasses import replace

import pandas as pd
import pytest

from tests.corner_shop import edit
from tools.errors import NotApproverError
from tools.query.query import Filter
from tools.review.pins import pins, unpin
from ui.cli import main


def figures(review, section):
    return {(row["row"], row["figure"]): row["value"] for row in review.rows() if row["section"] == section}


def test_the_review_gives_last_week_by_store_and_what_is_late(team):
    review = team.tools().weekly_review()

    assert figures(review, "Sales")[None, "revenue"] == 7 * (70 + 13.5)
    assert figures(review, "By store")["Hilltop", "revenue"] == 7 * 13.5
    assert figures(review, "Late orders")["Tolland Housewares", "overdue_value"] == 600
    assert figures(team.tools().weekly_review("Hilltop"), "Sales")[None, "units"] == 21
    assert len(review.to_markdown()) < 2300


def test_actions_are_ranked_by_money_and_lead_to_their_lists(team):
    tools = team.tools()
    actions = tools.weekly_review().actions

    assert [(action.tool, action.worth) for action in actions] == [
        ("list_orders", 600),
        ("buy_list", 390),
        ("find_excess_stock", 210.5),
        ("buy_list", 190),
    ]
    assert getattr(tools, actions[1].tool)(**actions[1].arguments).frame()["cost"].sum() == 390


def test_what_is_drafted_is_an_action_once(team):
    team.tools().draft_due_reorders(supplier="Tolland")

    assert [(x.tool, x.worth) for x in team.tools().weekly_review().actions][1:] == [
        ("show_order", 390),
        ("find_excess_stock", 210.5),
        ("buy_list", 190),
    ]


@pytest.mark.parametrize(
    ("sku", "store", "units", "left"),
    [("KET-200", "11", 10, 390), ("KET-100", "12", 10, 390), ("DSC-001", "11", 600, 360)],
    ids=["not due", "another store", "more than is due"],
)
def test_a_draft_comes_off_what_is_due_only_as_far_as_it_covers_it(team, sku, store, units, left):
    team.tools().draft_reorder([sku], store, units)

    actions = team.tools().weekly_review().actions

    assert [x.worth for x in actions if x.tool == "buy_list"] == [left, 190]


def test_sections_that_the_files_cannot_fill_are_named(new_team):
    days = pd.date_range("2026-03-01", periods=14)
    team = new_team({"sales": pd.DataFrame({"date": days, "sku": "<b>", "units": [1] * 7 + [3] * 7})})

    review = team.tools().weekly_review()

    assert [section.title for section in review.sections] == [
        "Sales",
        "Risers",
        "Fallers",
        "What drove the change",
    ]
    assert "**21 units sold**, up 200% on the week before." in review.document()
    assert all(f"- {title}." in review.document() for title in ("By category", "Stock", "Late orders"))
    assert "<b>" not in review.printable()


@pytest.mark.parametrize(
    ("name", "prices", "is_stocked", "is_goods"),
    [
        ("Next day delivery", [50] * 14, False, False),
        ("CARD FEES", [50] * 14, False, False),
        ("Divers", [3, 80, 11, 150, 40, 7, 95, 4, 60, 12, 170, 45, 8, 99], False, False),
        ("Clearance vase", [40] * 7 + [40, 40] + [8] * 5, False, True),
        ("Carriage clock", [50, 25] * 7, False, True),
        ("Doll's carriage", [50] * 14, True, True),
    ],
)
def test_a_charge_is_named_below_the_risers_and_stays_in_the_total(
    new_team, name, prices, is_stocked, is_goods
):
    days = pd.date_range("2026-03-01", periods=14)
    week = {"date": days, "units": [1] * 7 + [3] * 7}
    sales = [
        week | {"sku": "A", "name": "Mug", "price": 2},
        week | {"sku": "B", "name": name, "price": prices},
    ]
    counts = pd.DataFrame({"sku": ["B" if is_stocked else "A"], "on_hand": 1})

    review = (
        new_team({"sales": pd.concat(map(pd.DataFrame, sales)), "inventory": counts}).tools().weekly_review()
    )

    assert {row for row, _ in figures(review, "Risers")} == ({"Mug", name} if is_goods else {"Mug"})
    assert (f"not for goods: {name} (B) +" in review.document()) != is_goods
    assert figures(review, "Sales")[None, "revenue"] == 3 * (14 + sum(prices[7:]))


@pytest.mark.usefixtures("any_database")
def test_pins_are_kept_once_for_their_own_shop_until_they_are_taken_down(new_team, files):
    team, tea = new_team(), [Filter("product", "in", ["TEA-014"]), Filter("units", ">", 1.5)]
    for _ in range(2):
        team.tools("12").pin_to_review(["units"], ["product"], tea, period="last week", show=3)
    team.tools().pin_to_review(["on_hand"])

    (first, section), (second, _) = new_team().tools().weekly_review().pinned
    assert "| 21 |" in section.text
    assert (first.store, first.arguments["show"]) == ("12", 3)
    assert pins(new_team(shop=f"{team.desk().book.shop} two").desk()) == []
    unpin(team.desk(), first.id)
    assert pins(team.desk()) == [second]


def test_a_pin_is_worked_out_again_from_each_import(new_team, files):
    asked = {"measures": ["on_hand"], "where": [Filter("product", "in", ["TEA-014"])]}
    for _ in range(2):
        new_team().tools("12").pin_to_review(**asked)
    edit(files / "inventory.csv", "TEA-014,12,70", "TEA-014,12,65")

    ((_, section),) = new_team().tools().weekly_review().pinned

    assert section.text.startswith("**65 units on hand**")


def test_a_pin_that_has_lost_its_subject_says_so_and_spoils_nothing(new_team, files):
    new_team().tools().pin_to_review(["units"], where=[Filter("category", "in", ["Kitchen"])])
    edit(files / "products.csv", "Kitchen", "Home")

    assert "No category is called “Kitchen”" in new_team().tools().weekly_review().document()


def test_only_its_owner_or_an_approver_takes_a_pin_down(team):
    team.tools().pin_to_review(["revenue"])
    (pin,) = pins(desk := team.desk())

    with pytest.raises(NotApproverError):
        unpin(replace(desk, user="a viewer", is_approver=False), pin.id)
    unpin(replace(desk, is_approver=False), pin.id)

    assert pins(desk) == []


def test_the_command_prints_markdown_or_a_page(files, capsys):
    main(["review", "--data", str(files), "--store", "12"])
    markdown = capsys.readouterr().out
    main(["review", "--data", str(files), "--html"])

    assert markdown.startswith("# Weekly review at Hilltop (store 12), 24 Jun 2026 to 30 Jun 2026")
    assert "<h2>By store</h2>" in capsys.readouterr().out


def test_the_charts_last_week_is_the_headlines(files, new_team):
    edit(files / "sales.csv", "2026-06-30,TEA-014,11,2", "2026-06-30,TEA-014,11,102")
    review = new_team().tools().weekly_review()

    (weeks,) = review.chart().series

    assert weeks.y == [584.5] * 12 + [figures(review, "Sales")[None, "revenue"]]
    assert (weeks.x[-1], weeks.y[-1]) == ("2026-06-24", 584.5 + 450)
