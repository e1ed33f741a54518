"""Each fault ends in a clear message, with no traceback, no task left running and nothing lost."""

import asyncio
import os
import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from uuid import uuid4

import pandas as pd
import pytest
from sqlalchemy import make_url, text

from tests.scripted import DIES, ModelServer
from tools.errors import ShelftalkError
from tools.orders.database import open_database

STOCK = "How many green tea do we have?"
COMPARE = "Compare KET-100 and KET-200"
PATIENCE = 20
"""Seconds, after which a wait is taken to be endless. The model's own deadline is longer."""

either_protocol = pytest.mark.parametrize("route", ["", "/v1"], ids=["ollama", "openai"])


@pytest.fixture(autouse=True)
def _no_traceback(caplog):
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


def tasks_left(team):
    async def unfinished():
        others = asyncio.all_tasks() - {asyncio.current_task()}
        return (await asyncio.wait(others, timeout=PATIENCE))[1] if others else set()

    return team._loop.run(unfinished())


def order_tea(team):
    team.decide(team.ask("Reorder the green tea", conversation="one").approvals[0].id, "approve")


def assert_whole(team):
    assert "60 on order" in team.ask(STOCK).answer
    assert team.history("one")[0].message == "Reorder the green tea"
    assert not tasks_left(team)


@contextmanager
def full_disk():
    """The system refuses every write to a file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@either_protocol
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "did not answer in time"),
        (DIES, "no usable answer"),
        (b"<html>\xff Traceback", "no usable answer"),
        (b'{"message": 7, "choices": []}', "no usable answer"),
    ],
    ids=["hangs", "dies", "not JSON", "not an answer"],
)
def test_a_failing_model_costs_only_its_own_words(new_team, route, answer, words):
    with ModelServer([answer] * 2) as server:
        model = {"model": "tiny", "model_url": server.url + route, "model_seconds": 60 if answer else 0.5}
        helped, led = new_team(**model), new_team(**model, reader="model")
        facts, read = helped.ask(COMPARE), led.ask(STOCK)

        assert (facts.status, "55.00" in facts.answer, words in facts.warnings[0]) == ("answered", True, True)
        assert ("10 on hand" in read.answer, words in read.warnings[0]) == (True, True)
        assert not tasks_left(helped) | tasks_left(led)


@either_protocol
@pytest.mark.parametrize("reader", ["auto", "model"])
def test_a_cancelled_caller_frees_the_model(new_team, route, reader):
    async def leave():
        asking = asyncio.create_task(team.ask_async(COMPARE, conversation="one"))
        assert await asyncio.to_thread(server.hanging.acquire, timeout=PATIENCE)
        asking.cancel()
        await asyncio.wait([asking])

    with ModelServer([None]) as server:
        patient = {"guardrails": {"prose_seconds": 600}}
        team = new_team(
            model="tiny", model_url=server.url + route, reader=reader, model_seconds=600, agents=patient
        )
        asyncio.run(leave())

        assert server.hung_up_on.wait(PATIENCE)
        assert (tasks_left(team), len(server.requests)) == (set(), 1)


def test_a_caller_that_leaves_during_a_draft_finds_it_waiting(team):
    async def leave():
        loop = asyncio.get_running_loop()
        asking = asyncio.create_task(
            team.ask_async(
                "Reorder the green tea",
                conversation="one",
                on_progress=lambda _: loop.call_soon_threadsafe(asking.cancel),
            )
        )
        await asyncio.wait([asking])

    asyncio.run(leave())

    assert not tasks_left(team)
    (waiting,) = team.orders()
    assert team.ask("Reorder the green tea", conversation="one").approvals[0].id == waiting.id


def test_a_listener_that_has_gone_leaves_nothing_running(team):
    def gone(_):
        raise ConnectionResetError

    reply = asyncio.run(team.ask_async(COMPARE, on_progress=gone))

    assert "Traceback" not in reply.answer
    assert not tasks_left(team)


def test_a_hanging_model_holds_up_no_other_question(new_team):
    with ThreadPoolExecutor(50) as pool, ModelServer([None] * 40) as server:
        patient = {"guardrails": {"prose_seconds": 600}}
        team = new_team(model="tiny", model_url=server.url, model_seconds=600, agents=patient)
        slow = [pool.submit(team.ask, COMPARE, conversation=f"slow {at}") for at in range(40)]
        assert all(server.hanging.acquire(timeout=PATIENCE) for _ in slow)

        order_tea(team)

        assert "60 on order" in team.ask(STOCK).answer
        assert not any(asking.done() for asking in slow)


def test_fifty_conversations_at_once_are_all_answered_and_kept(any_database, team):
    def talk(name):
        draft = team.ask("Order another 1 COF-1000", conversation=name)
        return draft.status, team.ask("How many of those do we have?", conversation=name).status

    names = list(map(str, range(50)))
    with ThreadPoolExecutor(len(names)) as pool:
        assert set(pool.map(talk, names)) == {("needs_approval", "answered")}

    assert [[line.quantity for line in order.lines] for order in team.orders()] == [[50]]
    assert {len(team.history(name)) for name in names} == {2}
    assert not tasks_left(team)


def test_drafts_that_wait_for_another_replica_hold_up_no_lookup(any_database, new_team):
    team, other = new_team(), new_team()
    team.warm_up()
    with ThreadPoolExecutor(25) as pool:
        with other.desk().book.changing():
            drafts = [pool.submit(team.ask, "Order another 1 COF-1000") for _ in range(20)]
            for store in ("11", "12", "90"):
                assert pool.submit(team.ask, STOCK, store).result(PATIENCE).status == "answered"

        assert {draft.result().status for draft in drafts} == {"needs_approval"}


@pytest.mark.parametrize(
    "statement",
    [
        None,
        "UPDATE Cache SET value = '{\"reply\": 3}'",
        "UPDATE Cache SET value = x'ff00'",
        "UPDATE Settings SET value = 'junk' WHERE key = 'eviction_policy'",
    ],
    ids=["file", "entry", "bytes", "settings"],
)
def test_a_corrupt_cache_is_started_again(new_team, tmp_path, statement):
    with new_team() as earlier:
        order_tea(earlier)
        earlier.ask(STOCK)
    if statement:
        with closing(sqlite3.connect(tmp_path / "home/cache/cache.db", isolation_level=None)) as database:
            database.execute(statement)
    else:
        for path in tmp_path.glob("home/cache/cache.db*"):
            path.write_bytes(b"junk" * 5000)

    assert_whole(team := new_team())
    assert team.ask(STOCK).cached


def test_a_corrupt_index_is_built_again(new_team, tmp_path):
    (tmp_path / "home/indexes").mkdir()
    (tmp_path / "home/indexes/vectors.sqlite").write_bytes(b"junk" * 5000)
    team = new_team()

    assert "KET-100" in team.ask("Show me kettles").answer
    assert not tasks_left(team)


@pytest.mark.parametrize("name", ["inventory.parquet", "notes.json"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[:-20], lambda data: data[:4] + b"\xff" * 40 + data[44:]], ids=["cut", "junk"]
)
def test_a_corrupt_snapshot_is_imported_again_from_the_folder(new_team, tmp_path, name, damage):
    with new_team() as earlier:
        order_tea(earlier)
        path = tmp_path / "home/snapshots" / earlier.shop.version / name
    path.write_bytes(damage(path.read_bytes()))

    assert_whole(new_team())


def test_a_corrupt_snapshot_of_an_upload_asks_for_the_files_and_keeps_the_orders(new_team, files, tmp_path):
    with new_team(shop="mine") as earlier:
        order_tea(earlier)
        (tmp_path / "home/snapshots" / earlier.shop.version / "sales.parquet").write_text("junk")
    team = new_team(None, shop="mine")

    assert "Import the shop's files again" in team.ask(STOCK).answer

    team.load(files)
    assert_whole(team)


def test_a_full_disk_refuses_changes_in_plain_words_and_still_answers(team):
    order_tea(team)
    draft = team.ask("Reorder COF-500").approvals[0]
    upload = {"inventory": pd.DataFrame({"sku": ["TEA-014"], "store": ["11"], "on_hand": [7]})}

    with full_disk():
        lookup, reorder = team.ask(STOCK, conversation="two"), team.ask("Reorder the descaler")
        for change in (
            lambda: team.decide(draft.id, "approve"),
            lambda: team.tools().set_planning("lead_days", 3),
            lambda: team.load(upload),
        ):
            with pytest.raises(ShelftalkError, match="could not be read or written"):
                change()

    assert ("60 on order" in lookup.answer, "was not saved" in lookup.warnings[0]) == (True, True)
    assert (reorder.status, "disk has room" in reorder.answer) == ("error", True)
    assert [order.status for order in team.orders()] == ["approved", "pending"]
    assert_whole(team)


def test_a_first_start_on_a_full_disk_says_so_and_the_next_one_works(new_team):
    with full_disk(), pytest.raises(ShelftalkError, match="database cannot be opened"):
        new_team()

    assert "10 on hand" in new_team().ask(STOCK).answer


@pytest.mark.postgres
def test_dropped_database_connections_are_made_again(new_team):
    name, url = uuid4().hex, make_url(os.environ["SHELFTALK_TEST_DATABASE_URL"])
    named = url.update_query_dict({"application_name": name}).render_as_string(hide_password=False)
    order_tea(team := new_team(database_url=named, shop=name))
    engine = open_database(team.settings.home, url.render_as_string(hide_password=False))
    dropping = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = :name"

    with engine.connect() as connection:
        assert any(connection.scalars(text(dropping), {"name": name}))
    engine.dispose()

    assert_whole(team)


def test_a_huge_message_is_refused_and_not_kept(team):
    order_tea(team)

    reply = team.ask("Order 24 green tea. " * 500_000, conversation="one")

    assert (reply.status, "characters" in reply.answer, len(reply.answer) < 300) == ("error", True, True)
    assert (len(team.orders()), len(team.history("one"))) == (1, 2)
    assert_whole(team)


def test_a_message_with_a_null_in_it_is_answered_and_kept(any_database, team):
    reply = team.ask(f"{STOCK}\0", conversation="one\0")

    assert ("10 on hand" in reply.answer, reply.warnings, len(team.history("one\0"))) == (True, [], 1)


@either_protocol
def test_closing_a_team_ends_the_questions_that_wait_for_its_model(new_team, route):
    with ModelServer([None]) as server, ThreadPoolExecutor() as pool:
        team = new_team(model="tiny", model_url=server.url + route, model_seconds=600)
        asking = pool.submit(team.ask, COMPARE, conversation="one")
        assert server.hanging.acquire(timeout=PATIENCE)

        team.close()

        assert "55.00" in asking.result(PATIENCE).answer
    assert len(new_team().history("one")) == 1


def test_a_closed_team_says_so(team):
    team.close()

    with pytest.raises(ShelftalkError, match="has been closed"):
        team.ask(STOCK)
