"""Juice sells 10 a day at 4.00, and 30 in a week at 25% off. Bread sells 5, and is never on offer."""

import numpy as np
import pandas as pd
import pytest

from tools.errors import UnclearError
from tools.forecasting.tables import forecast_table

DAYS = pd.date_range(end="2026-06-30", periods=210)
PAST = pd.to_datetime(["2026-01-14", "2026-03-04", "2026-04-22", "2026-06-17"])
WEEK = pd.Timedelta(days=6)
JULY, AUGUST = "8 to 14 July", "5 to 11 August"


@pytest.fixture
def shop_with(new_team):
    def start(is_listed=True):
        is_on = pd.Series(DAYS).map(lambda day: any(x <= day <= x + WEEK for x in PAST)).to_numpy()
        juice = pd.DataFrame({"date": DAYS, "sku": "JUICE", "units": 10 + 20 * is_on, "price": 4.0 - is_on})
        bread = pd.DataFrame({"date": DAYS, "sku": "BREAD", "units": 5, "price": 2.0})
        starts = PAST.append(pd.to_datetime(["2026-07-08"]))
        promotions = pd.DataFrame({"sku": "JUICE", "start": starts, "end": starts + WEEK, "price": 3.0})
        products = pd.DataFrame(
            [("JUICE", "Drinks", 4.0, 1.0), ("BREAD", "Bakery", 2.0, 1.0), ("ROLLS", "Bakery", 2.0, 1.0)],
            columns=["sku", "category", "price", "cost"],
        )
        tables = {"sales": pd.concat([juice, bread]), "products": products}
        tables["inventory"] = products[["sku"]].assign(on_hand=0)
        return new_team(tables | ({"promotions": promotions} if is_listed else {}))

    return start


def units(tools, sku, horizon):
    return tools.forecast_demand([sku], horizon=horizon).rows()[0]["units"]


def bought(tools):
    return {row["sku"]: row["quantity"] for row in tools.buy_list().rows()}


def test_past_promotions_leave_the_baseline_and_a_planned_one_lifts_its_own_days(shop_with):
    team = shop_with()
    table = forecast_table(team.shop, 21).query("sku == 'JUICE'")

    assert units(team.tools(), "JUICE", AUGUST) == pytest.approx(70, rel=0.05)
    assert units(team.tools(), "JUICE", JULY) == pytest.approx(210, rel=0.05)
    assert table["units"].tolist() == pytest.approx([10] * 7 + [30] * 7 + [10] * 7, rel=0.05)


def test_the_prices_in_the_sales_file_are_enough_to_learn_from(shop_with):
    tools = shop_with(is_listed=False).tools()
    usual = units(tools, "JUICE", AUGUST)

    tools.set_promotion(["JUICE"], AUGUST, discount=25)

    assert (usual, units(tools, "JUICE", AUGUST)) == pytest.approx((70, 210), rel=0.1)


def test_a_promotion_is_judged_by_its_units_and_its_profit(shop_with):
    latest = shop_with().tools().promotion_results().rows()[0]

    # 210 units at a margin of 2, against 70 at 3.
    assert (latest["first_day"], latest["is_clear"]) == ("2026-06-17", True)
    assert (latest["sold"], latest["usual"], latest["extra_profit"]) == pytest.approx(
        (210, 70, 210), rel=0.02
    )


def test_a_buyers_promotion_is_bought_for_named_and_undone(shop_with):
    tools = shop_with().tools()
    before = bought(tools)["BREAD"]

    tools.set_promotion(["BREAD"], JULY, uplift=100)

    assert units(tools, "BREAD", JULY) == pytest.approx(70, rel=0.02)
    assert bought(tools)["BREAD"] >= before + 35
    assert tools.forecast_demand(["BREAD"], horizon=JULY).outlooks[0].subject.said
    tools.undo_setting()
    assert bought(tools)["BREAD"] == before


def test_a_product_that_was_never_on_offer_borrows_the_shops_response(shop_with):
    tools = shop_with().tools()

    tools.set_promotion(["BREAD"], JULY, discount=25)

    assert 2 * 35 < units(tools, "BREAD", JULY) < 3.2 * 35


@pytest.mark.parametrize(
    "terms", [{}, {"discount": 100}, {"price": 9}, {"discount": 5, "price": 3}, {"uplift": -5}]
)
def test_a_senseless_promotion_changes_nothing(team, terms):
    with pytest.raises(UnclearError):
        team.tools().set_promotion(["TEA-014"], JULY, **terms)

    assert team.tools().list_settings().rows() == []


def test_a_new_product_sells_like_another_from_its_launch(shop_with):
    tools = shop_with().tools()

    tools.forecast_like(["ROLLS"], "BREAD", share=60, horizon="August")

    assert (units(tools, "ROLLS", JULY), units(tools, "ROLLS", AUGUST)) == pytest.approx((0, 21), abs=0.5)


def test_a_successor_takes_the_history_and_the_buying_until_it_is_undone(shop_with):
    tools = shop_with().tools()
    before = bought(tools)

    tools.set_successor(["ROLLS"], "BREAD")

    assert bought(tools) == {"JUICE": before["JUICE"], "ROLLS": before["BREAD"]}
    with pytest.raises(UnclearError, match="from itself"):
        tools.forecast_like(["BREAD"], "ROLLS")
    tools.undo_setting()
    assert bought(tools) == before


def test_a_promotion_at_the_height_of_a_season_is_not_credited_with_the_season(new_team):
    weeks = pd.date_range(end="2026-06-28", periods=104, freq="W")
    units = 200 + 2000 * np.exp(-0.5 * ((weeks.day_of_year.to_numpy() - 250) / 45) ** 2)
    ends = pd.to_datetime(["2024-09-08", "2025-09-07", "2026-09-06"])
    sales = pd.DataFrame({"date": weeks, "sku": "RAKE", "units": units.round()})
    promotions = pd.DataFrame({"sku": "RAKE", "start": ends - WEEK, "end": ends, "discount": "10%"})

    planned = new_team({"sales": sales, "promotions": promotions}).tools().promotion_results().rows()[-1]

    assert planned["first_day"] == "2026-08-31" and planned["extra_ahead"] < 0.15 * 2200


def test_the_lead_counts_what_is_planned_and_says_how_it_was_narrowed(shop_with):
    tools = shop_with().tools()

    def lead(**options):
        return tools.promotion_results(**options).to_markdown().splitlines()[0]

    assert "**1 promotion is planned**, from 8 Jul 2026." in lead()
    assert "counts only" not in lead()
    assert "That counts only products in Drinks." in lead(group="Drinks")
    assert "That counts only JUICE." in lead(skus=["JUICE"])
    assert "None that matches is planned." in lead(period="March 2026")
