import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, make_url, text

from tests.hardware_shop import held, upload
from tools.errors import ShelftalkError
from tools.orders.database import open_database
from tools.orders.schema import REVISION, metadata

OPENS_WHEN_TOLD = """
import sys, pathlib, alembic.command
if sys.argv[2:]: import psycopg
from tools.orders.database import open_database
print(flush=True)
input()
open_database(pathlib.Path(sys.argv[1]), *sys.argv[2:])
"""


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request):
    """An empty database. None is SQLite."""
    if request.param == "sqlite":
        yield None
        return
    server, name = make_url(os.environ["SHELFTALK_TEST_DATABASE_URL"]), f"empty_{uuid4().hex}"
    engine = create_engine(server.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
        yield engine.url.set(database=name).render_as_string(hide_password=False)
        connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    engine.dispose()


def write_release(home, url, revision="1", dump="release_1.sql"):
    """Restore a database that an earlier release wrote."""
    with closing(sqlite3.connect(home / "shelftalk.db")) as database:
        database.executescript((Path(__file__).parent / dump).read_text("utf-8"))
        if revision != "1":
            # Its draft would otherwise expire a week after it was written.
            database.execute("UPDATE orders SET expires = '2099-01-01 00:00:00' WHERE status = 'pending'")
            database.commit()
    if url:
        old, new, tables = create_engine(f"sqlite:///{home}/shelftalk.db"), create_engine(url), MetaData()
        tables.reflect(old, only=lambda name, _: name != "alembic_version")
        with old.connect() as source, new.begin() as target:
            config = Config(attributes={"connection": target})
            config.set_main_option("script_location", "tools.orders:migrations")
            command.upgrade(config, revision)
            for table in tables.sorted_tables:
                target.execute(table.insert(), source.execute(table.select()).mappings().all())
            for counter in ("orders_number", "order_events_id", "exchanges_id"):
                target.execute(text(f"ALTER SEQUENCE {counter}_seq RESTART WITH 100"))
        old.dispose()
        new.dispose()


def test_the_migrations_build_the_schema_that_the_code_uses(tmp_path, url):
    engine = open_database(tmp_path, url)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (REVISION, [])
    engine.dispose()


@pytest.mark.parametrize("is_old", [False, True], ids=["empty", "old"])
def test_replicas_that_start_together_migrate_once(tmp_path, url, is_old):
    if is_old:
        write_release(tmp_path, url)
    (tmp_path / "another").mkdir()
    starts = [[tmp_path, url], [tmp_path / "another", url]] if url else [[tmp_path]] * 2
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    replicas = [subprocess.Popen([sys.executable, "-c", OPENS_WHEN_TOLD, *s], **pipes) for s in starts]
    for replica in replicas:
        replica.stdout.readline()

    for replica in replicas:
        replica.stdin.write(b"\n")
        replica.stdin.flush()

    assert [(replica.communicate()[1], replica.returncode) for replica in replicas] == [(b"", 0)] * 2


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    engine = open_database(tmp_path)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    engine.dispose()

    with pytest.raises(ShelftalkError, match="newer Shelftalk"):
        open_database(tmp_path)


def test_a_database_from_the_first_release_opens_whole(new_team, tmp_path, url):
    write_release(tmp_path / "home", url)

    team = new_team(database_url=url)

    assert [(order.id, order.status, order.lines[0].quantity) for order in team.orders()] == [
        ("ST-0001", "received", 60),
        ("ST-0002", "approved", 14),
        ("ST-0003", "pending", 30),
    ]
    levels = team.tools().find_store_inventory_by_sku(["TEA-014", "COF-500"]).levels
    assert [(level.on_hand, level.on_order) for level in levels] == [(70, 0), (4, 26)]
    assert [exchange.reply.status for exchange in team.history("one")] == [
        "needs_approval",
        "answered",
        "answered",
    ]
    assert "70 on hand" in team.ask("How many of those do we have?", conversation="one").answer
    assert "is approved" in team.decide("ST-0003", "approve").answer


def test_a_home_from_the_second_release_opens_whole(new_team, tmp_path, url):
    write_release(tmp_path / "home", url, "2", "release_2/shelftalk.sql")
    shutil.copytree(
        Path(__file__).parent / "release_2/snapshots", tmp_path / "home/snapshots", dirs_exist_ok=True
    )
    team = new_team(None, shop="default", database_url=url)

    def stock():
        return [held(team, store, sku) for sku in ("HAM", "SAW") for store in "AB"]

    # As that release gave them. The 29 saws were counted after their delivery.
    assert stock() == [(23, 27), (80, 0), (29, 0), (55, 7)]
    assert [order.status for order in team.orders()] == ["received", *["approved"] * 3, "pending"]
    assert [(each.subject, each.value) for each in team.desk().stock().policy.settings] == [("V1", 21)]
    assert (team.answers(), team.events("ST-0002")[-1].user) == ({"dates": "day-first"}, "ann")
    assert team.history("one")[0].message == "Order 25 HAM"

    upload(team, stock="sku,store,on_hand\nHAM,A,5\nSAW,A,28\n")
    team.decide("ST-0003", "receive")
    team.undo_receipt("ST-0002")
    assert stock() == [(25, 25), (80, 0), (28, 0), (55, 7)]
    team.undo_import()
    assert stock() == [(25, 25), (80, 0), (29, 0), (55, 7)]


def test_changes_from_before_messages_were_kept_are_undone_one_at_a_time(new_team, tmp_path, url):
    team = new_team(database_url=url)
    team.tools().set_planning("lead_days", 9)
    team.tools().set_planning("review_days", 10)
    engine = open_database(tmp_path / "home", url)
    with engine.begin() as connection:
        connection.execute(text("ALTER TABLE input_changes DROP COLUMN message_id"))
        connection.execute(text("UPDATE alembic_version SET version_num = '8'"))
    engine.dispose()

    tools = new_team(database_url=url).tools()
    tools.undo_setting()

    assert [row["name"] for row in tools.list_settings().rows()] == ["lead_days"]
