"""A stock file is checked against the last counts and the sales since."""

from datetime import date

import pandas as pd
import pytest

SKUS = [f"P{at}" for at in range(10)]


def sales(*days):
    """The nth product sells n + 1 a day."""
    rows = [(date(2026, 3, day), sku, "A", at + 1) for day in days for at, sku in enumerate(SKUS)]
    return {"sales": pd.DataFrame(rows, columns=["date", "sku", "store", "units"])}


def stock(day, without=()):
    """The till's figures at the end of a day. P9 runs out on the 10th."""
    rows = [(sku, "A", 100 - (at + 1) * day) for at, sku in enumerate(SKUS) if sku not in without]
    return {"stock": pd.DataFrame(rows, columns=["sku", "store", "on_hand"])}


def counts(team):
    return team.shop.tables.inventory.set_index("sku")


@pytest.fixture
def team(new_team):
    """Counted on the 5th, with its sales up to the 10th."""
    team = new_team(None)
    team.load(sales(*range(1, 6)) | stock(5))
    team.load(sales(*range(6, 11)))
    return team


@pytest.mark.parametrize("day", [7, 9, 10])
def test_undated_counts_are_of_the_day_whose_sales_they_fit(team, day):
    team.load(stock(day))

    assert set(counts(team)["as_of"].dt.day) == {day}
    assert counts(team)["on_hand"]["P0"] == 100 - day


def test_an_old_export_that_was_never_imported_replaces_no_later_count(team):
    done = team.load(stock(2))

    assert counts(team)["on_hand"]["P0"] == 95
    assert any("10 counts from 2026-03-02 or before left out" in note for note in done.notes)


def test_counts_that_fit_no_day_are_taken_for_the_latest(team):
    team.load({"stock": stock(2)["stock"].assign(on_hand=lambda rows: rows["on_hand"] + 1000)})

    assert (set(counts(team)["as_of"].dt.day), counts(team)["on_hand"]["P0"]) == ({10}, 1098)


def test_a_product_that_a_whole_file_leaves_out_has_none_only_if_its_sales_used_it_up(team):
    done = team.load(stock(10, without=["P0", "P9"]))

    assert counts(team)["on_hand"][["P0", "P9"]].tolist() == [95, 0]
    assert sum("leave out 1 product" in note for note in done.notes) == 2


def test_a_product_with_a_few_left_has_none_if_the_file_is_seen_to_leave_out_what_sold_out(team):
    team.load(sales(11) | stock(11, without=["P8", "P9"]))

    assert counts(team)["on_hand"][["P7", "P8", "P9"]].tolist() == [12, 0, 0]


def test_a_count_of_a_few_products_leaves_the_others_alone(team):
    done = team.load(stock(10, without=SKUS[3:]))

    assert (counts(team)["on_hand"]["P9"], done.notes) == (50, [])


def test_a_product_that_is_left_out_shows_no_delivery(team):
    """The till was not told of the 20, so its figure is below zero, and not 0."""
    id = team.tools().draft_reorder(["P9"], quantity=40).approvals()[0].id
    team.decide(id, "approve")
    team.decide(id, "receive", quantities={"P9": 20})

    team.load(sales(11) | stock(11, without=["P9"]))

    (level,) = team.tools().find_store_inventory_by_sku(["P9"]).levels
    assert (level.on_order, level.is_doubted) == (20, True)
