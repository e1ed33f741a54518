"""What one home stores for all of its shops: the database, the snapshots and the demo's files."""

import hashlib
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta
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
from tools.errors import DataError, ShelftalkError
from tools.forecasting.fits import prune_fits
from tools.orders import schema
from tools.orders.database import open_database, plain_errors
from tools.orders.imports import MOST_UNDONE, Imports
from tools.shop.changes import is_same_shop
from tools.shop.shop import Shop
from tools.shop.snapshots import Snapshots
from tools.shop.tables import Tables

DEFAULT_SHOP = "default"
PREVIEW_LIFE = timedelta(hours=12)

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
        self._fits = self._home / "forecasts"
        self._open: WeakValueDictionary[str, Shop] = WeakValueDictionary()
        self._opening = Lock()

    def shop(self, version: str, tables: Tables | None = None) -> Shop:
        """`tables` are the version's own, if they are at hand."""
        with self._opening:
            if (shop := self._open.get(version)) is None:
                tables, imported = tables or self._tables(version), self.snapshots.imported_on(version)
                shop = self._open[version] = Shop(
                    version, tables, self._home / "indexes", imported, [*self._open.values()], self._fits
                )
            return shop

    def shop_if_kept(self, version: str | None) -> Shop | None:
        with suppress(LostSnapshotError):
            return self.shop(version) if version else None
        return None

    def owner_of(self, folder: Path) -> str:
        """Name a folder's shop: the one that read it last, or else one with its products."""
        shops = schema.shops
        is_unnamed = (shops.c.name == DEFAULT_SHOP) | shops.c.name.startswith("folder ")
        with self.engine.connect() as connection:
            known = connection.execute(select(shops).where(is_unnamed).order_by(shops.c.name)).all()
        if not (known := [row for row in known if row.snapshot]):
            return DEFAULT_SHOP
        if readers := [row.name for row in known if (row.folder_import or [""])[0] == str(folder)]:
            return str(readers[0])
        choices = {key: answer for row in known for key, answer in (row.import_choices or {}).items()}
        products = self.shop(self.snapshots.add(folder, choices)).tables.products
        for row in known:
            if not (shop := self.shop_if_kept(row.snapshot)) or is_same_shop(shop.tables.products, products):
                return str(row.name)
        name = f"folder {hashlib.sha256(bytes(folder)).hexdigest()[:8]}"
        log.info("%s has other products than the shop that was here, so it gets its own order book.", folder)
        return name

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
        imports, in_use = schema.imports, set()
        with self.engine.begin() as connection:
            is_stale = (imports.c.state == "previewed") & (imports.c.at < datetime.now(UTC) - PREVIEW_LIFE)
            connection.execute(delete(imports).where(is_stale))
            for shop in connection.execute(select(schema.shops)).all():
                latest = Imports(connection, shop.name).latest("imported", most=MOST_UNDONE)
                in_use |= {shop.snapshot, *(shop.folder_import or [])[1:], *(each.before for each in latest)}
        self.snapshots.prune({*filter(None, in_use), *self._open})
        prune_fits(self._fits, self.snapshots.has)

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
