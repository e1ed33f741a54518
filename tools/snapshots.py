"""Imports kept as immutable Parquet folders, each named after its content."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from tools.errors import DataError
from tools.tables import COLUMNS, Tables, conform

FORMAT = 5
"""Raised whenever the importer would read the same files differently, so that they are read again."""

_NOTES = "notes.json"


@dataclass(frozen=True)
class Snapshots:
    """A folder of snapshots, which several processes may share: everything arrives by a rename."""

    folder: Path

    def add(self, source: Path | Mapping[str, pd.DataFrame]) -> str:
        """Import and store the source, unless its files are unchanged, and return its data version."""
        # Taken before reading, so that a file that changes meanwhile is read again next time.
        memo = self.folder / f"{_fingerprint(source)}.source" if isinstance(source, Path) else None
        if memo and memo.exists() and self._has(version := memo.read_text()):
            return version

        from tools.importing import import_tables

        tables = import_tables(source)
        self.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
            draft, draft_memo = Path(scratch, "snapshot"), Path(scratch, "memo")
            version = _write(tables, draft)
            try:
                draft.rename(self.folder / version)
            except OSError:
                if not self._has(version):
                    raise
            if memo:
                draft_memo.write_text(version)
                draft_memo.replace(memo)
        return version

    def open(self, version: str) -> Tables:
        """Return the tables that `add` stored under this version."""
        if not self._has(version):
            raise DataError(f"Snapshot {version} is not in {self.folder}. Import the shop's files again.")
        snapshot = self.folder / version
        # An older snapshot lacks the newer columns, and Parquet has no type for whole seconds.
        frames = {table: conform(table, pd.read_parquet(snapshot / f"{table}.parquet")) for table in COLUMNS}
        return Tables(**frames, **json.loads((snapshot / _NOTES).read_bytes()))

    def _has(self, version: str) -> bool:
        return (self.folder / version / _NOTES).exists()


def source_files(source: Path) -> list[Path]:
    """Return the one file, or a folder's own files and all under documents/, without hidden ones."""
    if source.is_file():
        return [source]
    try:
        return _visible_files(source, descend=False)
    except OSError as error:
        raise DataError(
            f"{source} cannot be opened ({error.strerror}). Give a folder of the shop's files."
        ) from error


def _visible_files(folder: Path, descend: bool) -> list[Path]:
    paths = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        # Office keeps a ~$ file beside each one that is open.
        if entry.name.startswith((".", "~$")):
            continue
        if entry.is_file():
            paths.append(folder / entry.name)
        elif entry.is_dir(follow_symlinks=not descend) and (descend or entry.name.lower() == "documents"):
            paths += _visible_files(folder / entry.name, descend=True)
    return paths


def _fingerprint(source: Path) -> str:
    files = [
        (str(path), (status := path.stat()).st_size, status.st_mtime_ns) for path in source_files(source)
    ]
    return hashlib.sha256(json.dumps([FORMAT, str(source.absolute()), files]).encode()).hexdigest()[:32]


def _write(tables: Tables, folder: Path) -> str:
    """Write a snapshot and return the hash of its files."""
    folder.mkdir()
    contents = {f"{table}.parquet": getattr(tables, table).to_parquet(index=False) for table in COLUMNS}
    contents[_NOTES] = json.dumps({"currency": tables.currency, "problems": tables.problems}).encode()
    digest = hashlib.sha256()
    for name, content in contents.items():
        (folder / name).write_bytes(content)
        digest.update(content)
    return digest.hexdigest()[:16]
