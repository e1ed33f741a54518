"""Uploads, the demo, visitors' shops and throwaway ones."""

import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pandas as pd
import pytest
from sqlalchemy import func, select

from team.storage import Storage
from tests.corner_shop import edit
from tools.errors import DataError, ShelftalkError
from tools.orders import schema

pytestmark = pytest.mark.usefixtures("any_database")

STOCK = "How many green tea do we have?"


@pytest.fixture
def small_demo(monkeypatch, files):
    monkeypatch.setattr(Storage, "demo_folder", files)


@pytest.fixture
def visitor():
    return uuid4().hex


def counts(tea):
    return {"inventory": pd.DataFrame({"sku": ["TEA-014"], "store": ["11"], "on_hand": [tea]})}


def tea(team):
    level = team.tools().find_store_inventory_by_sku(["TEA-014"], "11").levels[0]
    return level.on_hand, level.on_order


def order_tea(team):
    id = team.ask("Order 24 TEA-014", conversation="one").approvals[0].id
    team.decide(id, "approve")
    return id


def rows_kept(team):
    storage = Storage(team.settings)
    with storage.engine.connect() as connection:
        tables = schema.metadata.sorted_tables
        kept = [connection.scalar(select(func.count()).select_from(table)) for table in tables]
    storage.engine.dispose()
    return kept


def test_an_upload_before_any_question_joins_the_folders_tables(team):
    team.load(counts(7))

    assert "Green Tea 100g (TEA-014): **7 on hand**" in team.ask(STOCK).answer


def test_an_upload_outlives_a_restart_until_the_folder_changes(new_team, team, files):
    assert tea(team) == (10, 0)
    team.load(counts(7))
    assert tea(new_team()) == (7, 0)

    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,9,")
    assert tea(team) == (9, 0)


def test_a_replica_that_is_late_to_see_the_folder_change_keeps_a_newer_upload(new_team, files):
    busy, idle = new_team(), new_team()
    assert tea(idle) == (10, 0)
    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,9,")
    assert tea(busy) == (9, 0)

    busy.load(counts(7))

    assert tea(idle) == (7, 0)


def test_a_replica_that_missed_a_change_sees_it_undone(new_team, files):
    busy, idle = new_team(), new_team()
    assert tea(idle) == (10, 0)
    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,9,")
    assert tea(busy) == (9, 0)

    edit(files / "inventory.csv", "TEA-014,11,9,", "TEA-014,11,10,")

    assert tea(idle) == (10, 0)


def test_dataframes_under_a_shops_name_add_to_it_and_lose_nothing(new_team, visitor):
    products = len(new_team(shop=visitor).shop.tables.products)

    team = new_team(counts(7), shop=visitor)

    assert (tea(team), len(team.shop.tables.products)) == ((7, 0), products)
    with pytest.raises(DataError, match="other products"):
        new_team({"stock": pd.DataFrame({"sku": ["BIKE"], "on_hand": [1]})}, shop=visitor)
    assert tea(new_team(shop=visitor)) == (7, 0)


def test_uploads_at_the_same_moment_both_count(new_team):
    teams = [new_team(), new_team()]
    assert [tea(team) for team in teams] == [(10, 0)] * 2
    orders = {"purchase_orders": pd.DataFrame({"sku": ["TEA-014"], "store": ["11"], "quantity": [5]})}

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda team, upload: team.load(upload), teams, [counts(7), orders]))

    assert tea(teams[0]) == (7, 5)


def test_a_delivery_in_an_upload_counts_although_the_next_follows_at_once(team):
    id = order_tea(team)
    row = {"po": [id], "sku": ["TEA-014"], "store": ["11"], "quantity": [24], "received": ["2026-07-01"]}

    team.load({"purchase_orders": pd.DataFrame(row)})
    team.load({"purchase_orders": pd.DataFrame(row | {"po": ["P1"]})})

    assert team.order(id).status == "received"


def test_a_bad_upload_changes_nothing(team):
    with pytest.raises(DataError):
        team.load({"notes": pd.DataFrame({"colour": ["red"]})})

    assert tea(team) == (10, 0)


def test_the_demo_and_the_users_shop_each_keep_their_data_and_orders(new_team, small_demo):
    team = new_team(None)
    order_tea(team)
    with pytest.raises(ShelftalkError, match="no data yet"):
        team.show_demo(False)

    team.load(counts(7))
    assert (team.is_demo, tea(team), tea(new_team(None))) == (False, (7, 0), (7, 0))

    team.show_demo()
    assert (team.is_demo, tea(team)) == (True, (10, 24))


def test_visitors_share_nothing(new_team, small_demo, visitor):
    team = new_team(None)
    order_tea(team.for_visitor(visitor))
    team.for_visitor(visitor).load(counts(7))

    for other in (team, team.for_visitor(f"{visitor} own")):
        assert (tea(other), other.orders(), other.history("one")) == ((10, 0), [], [])


def test_a_returning_visitor_is_answered_from_the_cache(new_team, small_demo, visitor):
    team = new_team(None)

    assert [team.for_visitor(visitor).ask(STOCK).cached for _ in range(2)] == [False, True]


def test_closing_a_visitors_team_leaves_the_app_running(new_team, small_demo, visitor):
    team = new_team(None)

    team.for_visitor(visitor).close()

    assert "10 on hand" in team.ask(STOCK).answer


def test_tidying_deletes_all_that_an_expired_visitor_left(new_team, small_demo, visitor, monkeypatch):
    team = new_team(None)
    order_tea(staying := team.for_visitor(f"{visitor} too"))
    team.tidy()
    before = rows_kept(team)
    monkeypatch.setattr("team.team.VISIT", timedelta(seconds=-1))
    leaving = team.for_visitor(visitor)
    leaving.decide(order_tea(leaving), "receive")
    leaving.tools().set_planning("lead_days", 3)

    team.tidy()

    assert (rows_kept(team), tea(staying)) == (before, (10, 24))
    assert "has expired" in leaving.ask(STOCK).answer


def test_a_shop_made_again_under_its_name_gets_no_answer_of_the_old_one(
    new_team, small_demo, visitor, monkeypatch
):
    team = new_team(None)
    monkeypatch.setattr("team.team.VISIT", timedelta(seconds=-1))
    for packs in (1, 2):
        guest = team.for_visitor(visitor)
        guest.decide(guest.ask(f"Order {12 * packs} TEA-014").approvals[0].id, "approve")

        assert f"{12 * packs} on order" in guest.ask(STOCK).answer
        team.tidy()


def test_tidying_keeps_only_the_snapshots_in_use(new_team, team, tmp_path):
    team.load(counts(701))
    replaced = tmp_path / "home/snapshots" / team.shop.version
    for units in range(705, 701, -1):
        team.load(counts(units))
    for path in replaced.parent.iterdir():
        os.utime(path, (0, 0))

    team.tidy()

    assert (replaced.exists(), tea(new_team())) == (False, (702, 0))


def test_a_throwaway_shop_leaves_no_rows_behind(new_team, team, monkeypatch):
    monkeypatch.delenv("SHELFTALK_SHOP", raising=False)
    before = rows_kept(team)
    with new_team(counts(7)) as throwaway:
        throwaway.decide(order_tea(throwaway), "receive")
    with pytest.raises(DataError):
        new_team({"notes": pd.DataFrame({"colour": ["red"]})})

    assert rows_kept(team) == before


def test_the_tables_behind_a_reply_are_whole_and_draft_nothing(team):
    (frame,) = team.frames(team.ask("What is running low?"))
    draft = team.ask("Order 24 green tea")
    team.decide(draft.approvals[0].id, "reject")

    assert {"TEA-014", "KET-100", "DSC-001"} <= set(frame["sku"])
    assert (team.frames(draft), team.orders("pending")) == ([], [])


def test_an_exchange_says_when_it_was_in_utc(team):
    started = datetime.now(UTC)

    team.ask(STOCK, conversation="one")

    assert started <= team.history("one")[0].at <= datetime.now(UTC)
