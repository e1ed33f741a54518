"""The shops in one home: their stored data, which of them a team works for, and its current version."""

import hashlib
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from errno import ENOENT
from functools import cached_property
from json import JSONDecodeError
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

import pandas as pd
from pyarrow import ArrowInvalid
from sqlalchemy import ColumnElement, delete, select

import data as demo
from team.conversations import Conversations
from team.settings import Settings
from tools.errors import DataError, ShelftalkError
from tools.orders import schema
from tools.orders.book import OrderBook
from tools.orders.database import open_database, plain_errors
from tools.orders.receiving import follow_export
from tools.shop.shop import Shop
from tools.shop.snapshots import Snapshots
from tools.shop.tables import Tables

log = logging.getLogger("shelftalk")

Files = Path | Mapping[str, pd.DataFrame]
OnProgress = Callable[[str], object] | None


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


class Source:
    """One named shop. If it has a folder, it follows the changes to that."""

    def __init__(self, storage: Storage, name: str, folder: Path | None = None) -> None:
        self.book = OrderBook(storage.engine, name)
        self.conversations = Conversations(storage.engine, name)
        self._storage = storage
        self._folder = folder
        self._lock = Lock()
        self._shop: Shop | None = None
        self._imported: str | None = None

    def read(self, column: str) -> Any:
        with self.book.reading() as book:
            return book.of_shop(column)

    def load(
        self, files: Files, choices: Mapping[str, str], merge: bool, on_progress: OnProgress = None
    ) -> None:
        """Import files, all or nothing. With `merge`, the tables that they lack stay as they were."""
        while True:
            # The folder goes first, or it would replace these files. They may be the cure for its fault.
            with self._lock, suppress(DataError):
                self._follow_folder()
            before, known = self.read("snapshot"), {**(self.read("import_choices") or {}), **choices}
            kept = before if merge and before and self._can_open(before) else None
            version = self._storage.snapshots.add(files, known, kept, on_progress)
            with self.book.changing() as book:
                # If another upload came first, these files are joined to that one instead.
                if book.of_shop("snapshot") == before:
                    book.update_shop(snapshot=version, import_choices=known)
                    if not self._folder:
                        book.update_shop(folder_import=None)
                    break
        with self._lock:
            self._opened()

    @plain_errors()
    def current(self) -> tuple[Shop, int]:
        """Return the shop and its order book's version, importing the folder again if a file has changed."""
        with self._lock:
            with suppress(LostSnapshotError):
                self._follow_folder()
                return self._opened()
            self._follow_folder()
            return self._opened()

    def _follow_folder(self) -> None:
        """The database records the last import from a folder, so that replicas apply each change once."""
        while self._folder:
            with self.book.reading() as book:
                choices = book.of_shop("import_choices") or {}
                path, recorded = book.of_shop("folder_import") or ("", "")
            version = self._storage.snapshots.add(self._folder, choices)
            # Data from elsewhere stands until this folder changes, or is given to a new team.
            is_news = version != (recorded if path == str(self._folder) else self._imported)
            if is_news:
                self.book.update_shop(snapshot=version, folder_import=[str(self._folder), version])
            self._imported = version
            # After a slow import, the files may have changed again.
            if not is_news:
                return

    def _opened(self) -> tuple[Shop, int]:
        version, book_version = self.book.versions()
        if version is None:
            raise ShelftalkError("This shop has no data yet. Give it files.")
        if self._shop is None or self._shop.version != version:
            shop = self._storage.shop(version)
            follow_export(shop, self.book)
            self._shop, book_version = shop, self.book.versions()[1]
        return self._shop, book_version

    def _can_open(self, version: str) -> bool:
        try:
            return bool(self._storage.shop(version))
        except LostSnapshotError:
            return False


class Sources:
    """The user's own shop, and the demo that stands in for it until it has data or while it is set aside."""

    def __init__(self, own: Source, demo: Source | None) -> None:
        self.own = own
        self.demo = demo

    @property
    def active(self) -> Source:
        return self.demo if self.demo and not self.demo.read("is_set_aside") else self.own

    def show_demo(self, is_shown: bool) -> None:
        if self.demo:
            self.demo.book.update_shop(is_set_aside=not is_shown)
        elif is_shown:
            raise ShelftalkError(
                "This app was started on a shop's own data. Start it without --data for the demo."
            )

    def keep_until(self, expires: datetime) -> None:
        for source in filter(None, [self.own, self.demo]):
            source.book.update_shop(expires=expires)
