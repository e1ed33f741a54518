"""Imports kept as immutable Parquet folders, each named after its content."""

import hashlib
import json
import logging
import os
import re
import shutil
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pyarrow.parquet as pq

from tools.errors import DataError
from tools.importing.files.folder import source_files
from tools.shop.tables import COLUMNS, DATE, FileNote, Tables, conform

FORMAT = 17
"""Raised whenever the importer would read the same files differently, so that they are read again."""

_NOTES = "notes.json"
_LATER_TABLES = ("promotions", "price_breaks")
_QUIET_SECONDS = 2
_GRACE_SECONDS = 24 * 60 * 60

log = logging.getLogger("shelftalk")


@dataclass(frozen=True)
class Snapshots:
    """A folder of snapshots, which several processes may share: everything arrives by a rename."""

    folder: Path

    def add(
        self,
        source: Path | Mapping[str, pd.DataFrame],
        choices: Mapping[str, str] = {},
        on_progress: Callable[[str], object] | None = None,
    ) -> str:
        """Import and store the source, unless its files are unchanged, and return its data version.

        `choices` answer the questions of an earlier `ChoiceNeeded`, by key. `on_progress` hears of each step.
        """
        # Taken before reading, so that a file that changes meanwhile is read again next time.
        memo = self.folder / f"{_fingerprint(source, choices)}.source" if isinstance(source, Path) else None
        if memo and memo.exists() and self.has(version := _version_in(memo)):
            return version

        from tools.importing.importer import import_tables

        on_progress = on_progress or log_when_slow()
        tables = import_tables(source, choices, on_progress)
        on_progress("Saving the tables.")
        return self.store(tables, memo)

    def store(self, tables: Tables, memo: Path | None = None) -> str:
        """Return the version under which the tables are now kept, and note it in `memo`."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
            draft, draft_memo = Path(scratch, "snapshot"), Path(scratch, "memo")
            version = _write(tables, draft)
            if (self.folder / version).exists() and not self.has(version):
                # A snapshot arrives whole, so this one has been damaged since.
                shutil.rmtree(self.folder / version, ignore_errors=True)
            try:
                draft.rename(self.folder / version)
            except OSError:
                if not self.has(version):
                    raise
                # An old snapshot that is wanted again is as safe from `prune` as a new one.
                os.utime(self.folder / version)
            if memo:
                draft_memo.write_text(version)
                draft_memo.replace(memo)
        return version

    def open(self, version: str) -> Tables:
        """Return the tables that `add` stored under this version."""
        if not self.has(version):
            raise DataError(f"Snapshot {version} is not in {self.folder}. Import the shop's files again.")
        snapshot = self.folder / version
        frames = {table: _read(table, snapshot / f"{table}.parquet") for table in COLUMNS}
        notes = json.loads((snapshot / _NOTES).read_bytes())
        files = [FileNote(**note) for note in notes.pop("files", [])]
        counted = notes.pop("stock_date", None)
        if counted and frames["inventory"]["counted"].isna().all():
            # An older snapshot has one date for all of its counts.
            day = pd.Series(pd.Timestamp(counted), frames["inventory"].index, DATE)
            frames["inventory"] = frames["inventory"].assign(counted=day, as_of=day)
        return Tables(**frames, **notes, files=files, stock_date=counted and date.fromisoformat(counted))

    def imported_on(self, version: str) -> date:
        return date.fromtimestamp((self.folder / version / _NOTES).stat().st_mtime)

    def prune(self, keep: Collection[str]) -> None:
        """Delete other snapshots, and what killed imports left, once no process can still be using them."""
        for path in self.folder.glob("*"):
            # Another process may be pruning too.
            with suppress(FileNotFoundError):
                if path.name in keep or time.time() - path.stat().st_mtime < _GRACE_SECONDS:
                    continue
                if path.suffix == ".source" and _version_in(path) not in keep:
                    path.unlink()
                elif path.is_dir() and re.fullmatch(r"[0-9a-f]{16}|\.\w{8}", path.name):
                    # Moved aside first, so that a kill leaves no half of a snapshot under its name.
                    with TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
                        path.rename(Path(scratch, "pruned"))

    def has(self, version: str) -> bool:
        return bool(re.fullmatch(r"[\w.]{1,64}", version)) and (self.folder / version / _NOTES).exists()


def _read(table: str, path: Path) -> pd.DataFrame:
    """An older snapshot lacks the later tables and columns, and Parquet has no type for whole seconds."""
    if table in _LATER_TABLES and not path.exists():
        return conform(table, {})
    with pq.ParquetFile(path) as file:
        return conform(table, file.read().to_pandas())


def _version_in(memo: Path) -> str:
    """A damaged note names no snapshot, so its files are read again."""
    return memo.read_text("ascii", "replace")


def log_when_slow() -> Callable[[str], None]:
    quiet_until = time.monotonic() + _QUIET_SECONDS

    def tell(step: str) -> None:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            log.info(step)
            quiet_until = time.monotonic() + _QUIET_SECONDS

    return tell


def _fingerprint(source: Path, choices: Mapping[str, str]) -> str:
    files = [
        (str(path), (status := path.stat()).st_size, status.st_mtime_ns) for path in source_files(source)
    ]
    inputs = [FORMAT, str(source.absolute()), files, sorted(choices.items())]
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32]


def _write(tables: Tables, folder: Path) -> str:
    """Write a snapshot and return the hash of its files."""
    folder.mkdir()
    contents = {
        f"{table}.parquet": getattr(tables, table).to_parquet(index=False, write_statistics=False)
        for table in COLUMNS
    }
    notes = {
        "currency": tables.currency,
        "problems": tables.problems,
        "closed_short": tables.closed_short,
        "notations": dict(sorted(tables.notations.items())),
        "files": [asdict(note) for note in tables.files],
        "stock_date": tables.stock_date and tables.stock_date.isoformat(),
    }
    contents[_NOTES] = json.dumps(notes).encode()
    digest = hashlib.sha256()
    for name, content in contents.items():
        (folder / name).write_bytes(content)
        digest.update(content)
    return digest.hexdigest()[:16]
