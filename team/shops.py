"""The shops in one home: how files become their data, and which of them a team works for."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

import pandas as pd

from team.conversations import Conversations
from team.storage import LostSnapshotError, Storage
from tools.errors import DataError, ShelftalkError
from tools.orders.book import OpenBook, OrderBook
from tools.orders.database import plain_errors
from tools.orders.following import follow_import, undo_import
from tools.orders.imports import Import
from tools.shop.changes import is_same_shop
from tools.shop.shop import Shop
from tools.shop.snapshots import log_when_slow
from tools.shop.tables import Tables
from tools.text.markdown import bullets, day, paragraphs

if TYPE_CHECKING:
    from tools.importing.samples import Sample

Files = Path | Mapping[str, pd.DataFrame]
OnProgress = Callable[[str], object] | None
OnSheet = Callable[["Sample"], object] | None

FOLDER_USER = "the data folder"
FEWEST_PUT_BACK, MOST_COMPARED = 3, 100


class SurpriseError(DataError):
    """The files would change the shop in a way that a person should agree to first."""

    def __init__(self, preview: Import) -> None:
        way_on = "Correct the files, or import them as they are with --yes, or in Python with accept=True."
        super().__init__(paragraphs("Nothing was imported.", bullets(preview.surprises), way_on))
        self.preview = preview


class OvertakenError(DataError):
    """The shop has changed since a preview was made."""


class Source:
    """One named shop. If it has a folder, it follows the changes to that."""

    def __init__(self, storage: Storage, name: str, folder: Path | None = None, business: str = "") -> None:
        self.business = business
        self.book = OrderBook(storage.engine, name)
        self.conversations = Conversations(storage.engine, name)
        self._storage = storage
        self._folder = folder
        self._lock = Lock()
        self._shop: Shop | None = None
        self._previewed: Shop | None = None
        """Held so that it is still open when the preview is accepted."""
        self._imported: str | None = None

    def read(self, column: str) -> Any:
        with self.book.reading() as book:
            return book.of_shop(column)

    @plain_errors()
    def current(self) -> tuple[Shop, int]:
        """Return the shop and its order book's version, importing the folder again if a file has changed."""
        with self._lock:
            with suppress(LostSnapshotError):
                self._follow_folder()
                return self._opened()
            self._follow_folder()
            return self._opened()

    def preview(
        self,
        files: Files,
        choices: Mapping[str, str],
        replaced: Collection[str] | None,
        user: str,
        on_progress: OnProgress = None,
        on_sheet: OnSheet = None,
    ) -> Import:
        """Work out the shop with these files merged in, and change nothing. `replaced` is None for it all."""
        from tools.importing.questions import is_lasting
        from tools.importing.upload import read_upload

        # The folder goes first, so that these files come after it. They may be the cure for its fault.
        with self._lock, suppress(DataError):
            self._follow_folder()
        before, on_progress = self.read("snapshot"), on_progress or log_when_slow()
        earlier = None if replaced is None else self._storage.shop_if_kept(before)
        remembered = {key: answer for key, answer in self.answers().items() if is_lasting(key)}
        upload = read_upload(
            files,
            remembered | dict(choices),
            earlier.tables if earlier else None,
            replaced or (),
            on_progress,
            on_sheet or (lambda sample: None),
        )
        on_progress("Saving the tables.")
        self._previewed = self._stored(upload.tables)
        lasting = {key: answer for key, answer in choices.items() if is_lasting(key)}
        facts = {name: value for name, value in vars(upload).items() if name != "tables"}
        with self.book.changing() as book:
            preview = Import(user, before, self._previewed.version, choices=lasting, **facts)
            return book.imports.save(replace(preview, surprises=preview.surprises + _repeats(book, preview)))

    def accept(self, id: int, user: str) -> Import:
        """Make a preview the shop's data, if nothing else was imported since."""
        with self.book.reading() as book:
            preview = book.imports.previewed(id)
        if not preview:
            raise OvertakenError("That preview has been used, or is too old. Look at the imports so far.")
        before, after = self._storage.shop_if_kept(preview.before), self._storage.shop(preview.after)
        with self.book.changing() as book:
            if book.of_shop("snapshot") != preview.before or not book.imports.previewed(id):
                raise OvertakenError("Other files were imported after that preview. Import these again.")
            book.update_shop(import_choices=(book.of_shop("import_choices") or {}) | preview.choices)
            done = _switch(book, replace(preview, user=user), before, after)
        self._shop, self._previewed = after, None
        return done

    def load(self, previewed: Callable[[], Import], accept: bool) -> Import:
        """Preview and accept in one. If another upload comes between, the files are joined to that one."""
        while True:
            if (preview := previewed()).surprises and not accept:
                raise SurpriseError(preview)
            with suppress(OvertakenError):
                return self.accept(preview.id, preview.user)

    def undo(self, id: int | None, user: str) -> Import:
        """Go back to before the latest import. `id` is the one that the person took for the latest."""
        with self.book.changing() as book:
            if not (standing := book.imports.latest("imported", most=1)):
                raise DataError("There is no import to undo.")
            (latest,) = standing
            if id not in (None, latest.id):
                raise DataError("That is no longer the latest import. Look at the imports so far.")
            if latest.is_folder and self._folder:
                raise DataError("The latest import is of the data folder. Put its files back as they were.")
            if latest.before and not self._storage.snapshots.has(latest.before):
                raise DataError("The tables from before that import are no longer kept.")
            undo_import(book, latest.id, latest.orders)
            answers = (book.of_shop("import_choices") or {}).items()
            kept = {key: answer for key, answer in answers if key not in latest.choices}
            book.update_shop(snapshot=latest.before, import_choices=kept)
            return book.imports.save(replace(latest, state="undone", user=user, at=datetime.now(UTC)))

    def imports(self, most: int | None = None) -> list[Import]:
        with self.book.reading() as book:
            return book.imports.latest("imported", "undone", most=most)

    def answers(self) -> dict[str, str]:
        """A blank answer has taken back an earlier one."""
        return {key: answer for key, answer in (self.read("import_choices") or {}).items() if answer}

    def forget(self, key: str) -> None:
        with self.book.changing() as book:
            if key not in (answers := dict(book.of_shop("import_choices") or {})):
                raise DataError(f"No answer is remembered for {key!r}.")
            del answers[key]
            book.update_shop(import_choices=answers)

    def check_belongs(self, shop: Shop) -> None:
        kept = self._storage.shop_if_kept(self.read("snapshot"))
        if kept and not is_same_shop(kept.tables.products, shop.tables.products):
            raise DataError(
                f"These files have other products than the shop “{self.book.shop}”, so nothing was changed. "
                "Give them a name of their own with --shop or SHELFTALK_SHOP."
            )

    def _stored(self, tables: Tables) -> Shop:
        return self._storage.shop(self._storage.snapshots.store(tables), tables)

    def _follow_folder(self) -> None:
        """The database records the last import from a folder, so that replicas apply each change once."""
        while self._folder:
            with self.book.reading() as book:
                choices, last = book.of_shop("import_choices") or {}, book.of_shop("folder_import")
            path, recorded = last or ("", None)
            version = self._storage.snapshots.add(self._folder, choices)
            # Data from elsewhere stands until this folder changes, or is given to a new team.
            if version == (recorded if path == str(self._folder) else self._imported):
                self._imported = version
                return
            folder = self._storage.shop(version)
            if path != str(self._folder):
                self.check_belongs(folder)
            # After a slow import, the files may have changed again, so the loop goes on.
            if self._take_folder(folder, last):
                self._imported = version

    def _take_folder(self, folder: Shop, last: list[str] | None) -> bool:
        """A shop is what its folder holds, unless it has uploads too, which only its changes replace."""
        version, recorded = self.read("snapshot"), last and last[1]
        before, after = self._storage.shop_if_kept(version), folder
        if before and version not in (recorded, folder.version):
            from tools.importing.merging.updates import merge_folder

            was = self._storage.shop_if_kept(recorded or None)
            # Without the folder as it was, nothing tells its changes from what the uploads replaced.
            under, over = (folder, before) if recorded and not was else (before, folder)
            after = self._stored(merge_folder(under.tables, was.tables if was else None, over.tables))
        with self.book.changing() as book:
            if (book.of_shop("snapshot"), book.of_shop("folder_import")) != (version, last):
                return False
            book.update_shop(folder_import=[str(self._folder), folder.version])
            if after.version != version:
                record = Import(
                    FOLDER_USER, version, after.version, [Path(str(self._folder)).name], is_folder=True
                )
                _switch(book, book.imports.save(record), before, after)
        self._shop = after
        return True

    def _opened(self) -> tuple[Shop, int]:
        version, book_version = self.book.versions()
        if version is None:
            raise ShelftalkError("This shop has no data yet. Give it files.")
        if (shop := self._shop) is None or shop.version != version:
            shop = self._shop = self._storage.shop(version)
        return shop, book_version


def _repeats(book: OpenBook, preview: Import) -> list[str]:
    """Last week's stock file, chosen by mistake, would put back last week's figures."""
    changing = {digest: count for digest, count in preview.undated.items() if count}
    for each in book.imports.latest("imported", most=MOST_COMPARED) if changing else ():
        changed = sum(count for digest, count in changing.items() if digest in each.undated)
        if changed >= FEWEST_PUT_BACK:
            return [
                f"These counts have no date, and are the same as were imported on {day(each.at)}. They would "
                f"replace {changed:,} later figures."
            ]
    return []


def _switch(book: OpenBook, record: Import, before: Shop | None, after: Shop) -> Import:
    book.update_shop(snapshot=after.version)
    orders = (
        follow_import(book, record.id, before or after, after, record.has_counts)
        if before or book.ids()
        else []
    )
    return book.imports.save(replace(record, state="imported", at=datetime.now(UTC), orders=orders))


class Sources:
    """The user's own shop, and the demo that stands in for it until it has data or while it is set aside."""

    def __init__(self, find_own: Callable[[], Source], demo: Source | None) -> None:
        """Finding whose folder it is may mean reading it, so that waits until the shop is needed."""
        self._find_own, self._finding = find_own, Lock()
        self._own: Source | None = None
        self.demo = demo

    @property
    def own(self) -> Source:
        with self._finding, plain_errors():
            self._own = self._own or self._find_own()
            return self._own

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
