"""Which shop a team works for, and the current version of its data."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import Any

import pandas as pd

from team.conversations import Conversations
from team.storage import LostSnapshotError, Storage
from tools.database import plain_errors
from tools.errors import DataError, ShelftalkError
from tools.order_book import OrderBook
from tools.receiving import follow_export
from tools.shop import Shop

Files = Path | Mapping[str, pd.DataFrame]
OnProgress = Callable[[str], object] | None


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
