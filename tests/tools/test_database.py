import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tools.database import open_database
from tools.errors import ShelftalkError
from tools.schema import REVISION, metadata


def test_the_migrations_build_the_schema_that_the_code_uses(tmp_path):
    engine = open_database(tmp_path)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (REVISION, [])
    engine.dispose()


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    engine = open_database(tmp_path)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    engine.dispose()

    with pytest.raises(ShelftalkError, match="newer Shelftalk"):
        open_database(tmp_path)


def test_a_database_from_the_first_release_opens_whole(new_team, tmp_path):
    with closing(sqlite3.connect(tmp_path / "home/shelftalk.db")) as database:
        database.executescript(Path(__file__).with_name("release_1.sql").read_text("utf-8"))

    team = new_team()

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
