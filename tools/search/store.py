"""Vectors on disk, by a hash of their text. It is a cache: whatever goes wrong costs only time."""

import hashlib
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

import numpy as np

from tools.encoder import DIMENSIONS, REPOSITORY, Vectors

MOST_KEPT = 250_000
"""About 200 MB. Past this the oldest go, and are embedded again if they are still needed."""
LOCK_SECONDS = 0.5


class VectorStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "vectors.sqlite"

    def read(self, texts: Sequence[str]) -> Vectors:
        """Return each text's vector, or NaN where there is no sound one."""
        keys = [_key(text) for text in texts]
        found = dict(
            self._run(
                f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(keys))}) "
                f"AND typeof(vector) = 'blob' AND length(vector) = {2 * DIMENSIONS}",
                keys,
            )
        )
        rows = b"".join(found.get(key, bytes(2 * DIMENSIONS)) for key in keys)
        vectors = np.frombuffer(rows, np.float16).reshape(-1, DIMENSIONS).astype(np.float32)
        vectors[~np.isclose(np.linalg.norm(vectors, axis=1), 1, atol=0.01)] = np.nan
        return vectors

    def write(self, texts: Sequence[str], vectors: Vectors) -> None:
        rows = zip(map(_key, texts), map(bytes, vectors.astype(np.float16)), strict=True)
        self._run(f"REPLACE INTO vectors VALUES {','.join(['(?, ?)'] * len(texts))}", list(chain(*rows)))
        self._run("DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [MOST_KEPT])

    def _run(self, statement: str, values: Sequence[bytes | int]) -> list[tuple[bytes, bytes]]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, LOCK_SECONDS, isolation_level=None)) as database:
                # The journal still covers a kill. Only a power cut can damage the file, and it is replaced.
                database.execute("PRAGMA synchronous = OFF")
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
                return database.execute(statement, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            logging.getLogger(__name__).info("Cannot use %s: %s", self._path, error)
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                with suppress(OSError):
                    self._path.unlink()
            return []


def _key(text: str) -> bytes:
    return hashlib.blake2b(f"{REPOSITORY}\0{text}".encode(errors="replace"), digest_size=16).digest()
