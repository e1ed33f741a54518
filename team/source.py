"""Which shop a team works for, and the current version of its data."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from uuid import uuid4

import pandas as pd
from sqlalchemy import Engine

import data as demo
from team.settings import Settings
from tools.decisions import close_delivered
from tools.desk import Desk
from tools.order_book import OrderBook
from tools.shop import Shop
from tools.snapshots import Snapshots
from tools.tables import ONLY_STORE

DEMO_SHOP, DEFAULT_SHOP = "demo", "default"

log = logging.getLogger("shelftalk")


class Source:
    def __init__(self, settings: Settings, frames: Mapping[str, pd.DataFrame] | None, engine: Engine) -> None:
        self._home = settings.home
        self._default_store = settings.store
        self._default_user = settings.user
        self._snapshots = Snapshots(settings.home / "snapshots")
        self._folder = None if frames is not None else settings.data
        unnamed = (
            f"throwaway-{uuid4().hex}" if frames is not None else DEFAULT_SHOP if self._folder else DEMO_SHOP
        )
        self.book = OrderBook(engine, settings.shop or unnamed)
        self._lock = Lock()
        self._shop: Shop | None = None
        self._imported: str | None = None
        has_own_data = frames is not None or self._folder or (settings.shop and self.book.versions()[0])
        self.is_demo = not has_own_data
        if frames is not None:
            self.book.use_snapshot(self._snapshots.add(frames))
        elif self.is_demo:
            self._folder = self._demo_folder()

    def current(self) -> tuple[Shop, int]:
        """Return the shop and its order book's version, importing the files again if one has changed."""
        with self._lock:
            if self._folder and (imported := self._snapshots.add(self._folder)) != self._imported:
                self.book.use_snapshot(imported)
                self._imported = imported
            version, book_version = self.book.versions()
            assert version, "a shop is given a snapshot before it is read"
            if self._shop is None or self._shop.version != version:
                self._shop = Shop(version, self._snapshots.open(version), self._home / "indexes")
                close_delivered(self._shop, self.book)
                book_version = self.book.versions()[1]
            return self._shop, book_version

    def desk(self, store: str | None = None, user: str | None = None) -> tuple[Desk, int]:
        """Return the desk of a user at a store, and the order book's version."""
        shop, book_version = self.current()
        store = store or self._default_store
        # Files with no store column describe one store, whatever its staff call it.
        is_named = store and shop.default_store.id != ONLY_STORE
        home = shop.stores.one(str(store)) if is_named else shop.default_store
        return Desk(shop, self.book, home, user or self._default_user), book_version

    def _demo_folder(self) -> Path:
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
