"""Opening the SQL database, at the newest schema."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tools.errors import ShelftalkError
from tools.orders.schema import REVISION

FILE = "shelftalk.db"
BUSY_SECONDS = 30
CONNECT_SECONDS = 10
MIGRATION_LOCK = int.from_bytes(b"shelf")

log = logging.getLogger("shelftalk")


def open_database(home: Path, url: str | None = None) -> Engine:
    """Open PostgreSQL at `url`, or else SQLite in `home`."""
    try:
        engine = _postgres(url) if url else _sqlite(home / FILE)
        guard = nullcontext() if url else _never_empty(home / FILE)
        with FileLock(home / "migration.lock"), guard, engine.begin() as connection:
            if _revision(connection) != REVISION:
                _migrate(connection)
    except ModuleNotFoundError as error:
        raise ShelftalkError("PostgreSQL needs its driver: install Shelftalk's `postgres` extra.") from error
    except (SQLAlchemyError, OSError) as error:
        raise ShelftalkError(f"The database cannot be opened: {getattr(error, 'orig', error)}") from error
    return engine


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a full disk or a lost database into words that a user can act on."""
    try:
        yield
    except (DBAPIError, PoolTimeout) as error:
        log.error("The database failed: %s", getattr(error, "orig", error))
        raise ShelftalkError(
            "The database could not be read or written. Check that it is running and that its disk has "
            "room, then look at the orders before you try again."
        ) from error
    except OSError as error:
        raise ShelftalkError(f"A file could not be read or written: {error.strerror or error}.") from error


@contextmanager
def _never_empty(path: Path) -> Iterator[None]:
    """SQLite takes an empty file for a new database, which would hide the loss of every order."""

    def is_empty() -> bool:
        return path.exists() and not path.stat().st_size

    if is_empty():
        raise ShelftalkError(
            f"{path} is empty, so the orders that it held are missing. Restore it from a backup, or delete "
            "it to start a new order book."
        )
    try:
        yield
    finally:
        if is_empty():
            path.unlink()


def _sqlite(path: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": BUSY_SECONDS})


def _postgres(url: str) -> Engine:
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        pool_pre_ping=True,
        connect_args={"connect_timeout": CONNECT_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def limit_waiting(connection: Any, _: object) -> None:
        # Otherwise a replica that froze in a transaction would hold the others for ever.
        connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
        connection.commit()

    return engine


def _revision(connection: Connection) -> str | None:
    # Asked directly, because importing Alembic would slow every start.
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _migrate(connection: Connection) -> None:
    from alembic import command, util
    from alembic.config import Config

    if connection.dialect.name == "sqlite":
        # Readers then never wait for a writer.
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # The driver starts no transaction for schema changes, and half a migration is worse than none.
        connection.exec_driver_sql("BEGIN")
    else:
        # Replicas need not share a home, and so a lock file. The second finds the work done.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tools.orders:migrations")
    try:
        command.upgrade(config, "head")
    except util.CommandError as error:
        raise ShelftalkError("The database was written by a newer Shelftalk. Upgrade to open it.") from error
