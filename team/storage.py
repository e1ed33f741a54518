"""What all the shops in one home share: the database, the snapshots, and the versions that are open."""

import hashlib
import logging
from contextlib import suppress
from datetime import UTC, datetime
from errno import ENOENT
from functools import cached_property
from json import JSONDecodeError
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from uuid import uuid4
from weakref import WeakValueDictionary

from pyarrow import ArrowInvalid
from sqlalchemy import ColumnElement, delete, select

import data as demo
from team.settings import Settings
from tools import schema
from tools.database import open_database, plain_errors
from tools.errors import DataError, ShelftalkError
from tools.shop import Shop
from tools.snapshots import Snapshots
from tools.tables import Tables

log = logging.getLogger("shelftalk")


class LostSnapshotError(DataError):
    """The stored tables cannot be read, and only a new import brings them back."""


class Storage:
    def __init__(self, settings: Settings) -> None:
        self._home, url = settings.home, settings.database_url
        try:
            self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ShelftalkError(
                f"SHELFTALK_HOME must be a folder that can be written to: {error}"
            ) from error
        self.engine = open_database(self._home, url.get_secret_value() if url else None)
        self.snapshots = Snapshots(self._home / "snapshots")
        self._open: WeakValueDictionary[str, Shop] = WeakValueDictionary()
        self._opening = Lock()

    def shop(self, version: str) -> Shop:
        with self._opening:
            if (shop := self._open.get(version)) is None:
                tables, imported = self._tables(version), self.snapshots.imported_on(version)
                shop = self._open[version] = Shop(version, tables, self._home / "indexes", imported)
            return shop

    def _tables(self, version: str) -> Tables:
        try:
            return self.snapshots.open(version)
        except (DataError, OSError, ArrowInvalid, JSONDecodeError, UnicodeDecodeError) as error:
            # A lack of permission or of file handles is no fault of the snapshot's.
            if getattr(error, "errno", None) not in (None, ENOENT):
                raise
            log.warning("Snapshot %s cannot be read: %s", version, error)
            # Moved aside, because an import of the same files would otherwise take it for done.
            with suppress(FileNotFoundError):
                damaged = self.snapshots.folder / version
                damaged.rename(damaged.with_name(f"damaged-{uuid4().hex}"))
            raise LostSnapshotError(
                "The stored copy of the shop's tables is damaged or missing. "
                "Import the shop's files again; the orders are safe."
            ) from error

    @plain_errors()
    def tidy(self) -> None:
        """Delete the shops of visitors who have left, and the snapshots that no shop uses any more."""
        self.forget(schema.shops.c.expires < datetime.now(UTC))
        with self.engine.connect() as connection:
            in_use = set(connection.scalars(select(schema.shops.c.snapshot)))
        self.snapshots.prune({*filter(None, in_use), *self._open})

    def forget(self, which: ColumnElement[bool]) -> None:
        with self.engine.begin() as connection:
            names = select(schema.shops.c.name).where(which)
            # Locked first, so that a visitor who comes back meanwhile keeps the whole shop or none of it.
            connection.execute(names.with_for_update())
            numbers = select(schema.orders.c.number).where(schema.orders.c.shop.in_(names))
            for table in reversed(schema.metadata.sorted_tables):
                if table is schema.shops:
                    connection.execute(delete(table).where(which))
                else:
                    own = table.c.shop.in_(names) if "shop" in table.c else table.c.number.in_(numbers)
                    connection.execute(delete(table).where(own))

    @cached_property
    def demo_folder(self) -> Path:
        """Generate the demo shop, once for each version of its generator."""
        inputs = sorted(
            path for path in Path(demo.__file__).parent.rglob("*") if path.suffix in (".py", ".yaml", ".md")
        )
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
        folder = self._home / f"brickmart-{digest[:8]}"
        if not folder.exists():
            log.info("Generating the demo shop, BrickMart.")
            with TemporaryDirectory(dir=self._home) as scratch:
                unfinished = Path(scratch) / "shop"
                demo.write_brickmart(unfinished)
                try:
                    unfinished.rename(folder)
                except OSError:
                    if not folder.exists():
                        raise
        return folder
