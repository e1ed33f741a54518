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
