"""Which shop a team works for, and the current version of its data."""

from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import Any

import pandas as pd

from team.conversations import Conversations
from team.storage import Storage
from tools.errors import ShelftalkError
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
        self._choices: Mapping[str, str] = self.read("import_choices") or {}

    def read(self, column: str) -> Any:
        with self.book.reading() as book:
            return book.of_shop(column)

    def write(self, **values: object) -> None:
        with self.book.changing() as book:
            book.update_shop(**values)

    def load(
        self, files: Files, choices: Mapping[str, str], merge: bool, on_progress: OnProgress = None
    ) -> None:
        """Import files, all or nothing. With `merge`, the tables that they lack stay as they were."""
        choices = {**(self.read("import_choices") or {}), **choices}
        kept = self.read("snapshot") if merge else None
        self.write(
            snapshot=self._storage.snapshots.add(files, choices, kept, on_progress), import_choices=choices
        )
        self._choices = choices

    def current(self) -> tuple[Shop, int]:
        """Return the shop and its order book's version, importing the folder again if a file has changed."""
        with self._lock:
            if self._folder:
                imported = self._storage.snapshots.add(self._folder, self._choices)
                if imported not in (self._imported, self._imported or self.read("snapshot")):
                    self.write(snapshot=imported)
                self._imported = imported
            version, book_version = self.book.versions()
            if version is None:
                raise ShelftalkError("This shop has no data yet. Give it files.")
            if self._shop is None or self._shop.version != version:
                shop = self._storage.shop(version)
                follow_export(shop, self.book)
                self._shop, book_version = shop, self.book.versions()[1]
            return self._shop, book_version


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
            self.demo.write(is_set_aside=not is_shown)
        elif is_shown:
            raise ShelftalkError(
                "This app was started on a shop's own data. Start it without --data for the demo."
            )

    def keep_until(self, expires: datetime) -> None:
        for source in filter(None, [self.own, self.demo]):
            source.write(expires=expires)
