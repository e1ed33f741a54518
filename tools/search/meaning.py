"""A FAISS index of texts' meanings, built in the background, and the vectors that it keeps on disk."""

import atexit
import hashlib
import logging
import sqlite3
import time
import weakref
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future
from contextlib import closing, suppress
from itertools import chain
from math import inf
from pathlib import Path
from threading import Event, Thread
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from tools.text.concordance import Positions
from tools.text.encoder import DIMENSIONS, REPOSITORY, Vectors, encoder

MOST_KEPT = 250_000
"""About 200 MB. Past this the oldest go, and are embedded again if they are still needed."""
LOCK_SECONDS = 0.5

READ_AT_ONCE = 2000
STEP_CHARACTERS = 2000
"""How much is embedded and saved at a time: a tenth of a second, which is all that an exit waits for."""
BRIEF_CHARACTERS = 60_000
"""What a search does wait for, once: a second or two, for a small shop or a few changed texts."""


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


class MeaningIndex:
    last_missed: ClassVar[float] = -inf
    """When a search last went by words alone for want of its index. Such an answer is not to be kept."""

    def __init__(self, texts: Sequence[str], folder: Path) -> None:
        self._texts = texts
        self._build = _Build(texts, VectorStore(folder))
        self._build.start()
        # Newer data replaces an index, and nobody wants the rest of the old one.
        weakref.finalize(self, self._build.abandoned.set)

    @property
    def is_ready(self) -> bool:
        return self._build.index.done()

    def wait(self) -> None:
        self._build.awaited.set()
        self._build.index.result()

    def wait_if_brief(self) -> bool:
        """Return whether the index is ready."""
        self._build.sized_up.wait()
        if self._build.characters_left <= BRIEF_CHARACTERS:
            self.wait()
        if not (is_ready := self.is_ready):
            MeaningIndex.last_missed = time.monotonic()
        return is_ready

    def nearest(self, vector: Vectors, count: int, among: NDArray[np.bool_]) -> Positions:
        import faiss

        # The parameters hold only pointers, so the bits and the selector need names to stay alive.
        bits = np.packbits(among, bitorder="little")
        parameters = faiss.SearchParameters()
        parameters.sel = _selector = faiss.IDSelectorBitmap(len(bits), faiss.swig_ptr(bits))
        found = self._build.index.result().search(vector[None], count, params=parameters)[1][0]
        # FAISS pads a short list with -1.
        positions: Positions = found[found >= 0]
        return positions

    def vectors(self, positions: Positions) -> Vectors:
        if not self.is_ready:
            return encoder().sentences([self._texts[position] for position in positions])
        vectors: Vectors = self._build.index.result().reconstruct_batch(positions)
        return vectors


class _Build(Thread):
    def __init__(self, texts: Sequence[str], store: VectorStore) -> None:
        super().__init__(name="shelftalk-index", daemon=True)
        self._texts, self._store = texts, store
        self.index: Future[Any] = Future()
        self.characters_left = 0
        self.sized_up, self.awaited, self.abandoned = Event(), Event(), Event()
        _builds.add(self)

    def run(self) -> None:
        try:
            # Slow to import, and most commands search nothing.
            import faiss

            vectors = self._stored()
            self._fill_in(vectors)
            index = faiss.IndexScalarQuantizer(
                DIMENSIONS, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
            )
            index.add(vectors)
            self.index.set_result(index)
        except Exception as error:
            self.index.set_exception(error)
        finally:
            self.characters_left = 0
            self.sized_up.set()
            _builds.discard(self)

    def _stored(self) -> Vectors:
        vectors = np.empty((len(self._texts), DIMENSIONS), np.float32)
        for start in range(0, len(vectors), READ_AT_ONCE):
            self._stop_if_abandoned()
            vectors[start : start + READ_AT_ONCE] = self._store.read(
                self._texts[start : start + READ_AT_ONCE]
            )
        return vectors

    def _fill_in(self, vectors: Vectors) -> None:
        lengths = np.array([len(text) for text in self._texts], np.intp)
        # Texts of like length share the encoder's batches.
        missing = np.array(sorted(np.flatnonzero(np.isnan(vectors[:, 0])), key=lengths.item), np.intp)
        self.characters_left = int(lengths[missing].sum())
        self.sized_up.set()
        steps = lengths[missing].cumsum() // STEP_CHARACTERS
        for step in np.split(missing, np.flatnonzero(np.diff(steps)) + 1) if len(missing) else ():
            self._stop_if_abandoned()
            texts = [self._texts[position] for position in step]
            # One thread leaves the other cores to questions, unless somebody is waiting for this.
            vectors[step] = (encoder() if self.awaited.is_set() else encoder(1)).sentences(texts)
            self._store.write(texts, vectors[step])
            self.characters_left -= int(lengths[step].sum())

    def _stop_if_abandoned(self) -> None:
        if self.abandoned.is_set():
            raise CancelledError


_builds: set[_Build] = set()
"""Those that are running."""


@atexit.register
def _stop_building() -> None:
    """ONNX Runtime aborts the process if Python exits in the middle of a batch."""
    running = [build for build in list(_builds) if build.is_alive()]
    for build in running:
        build.abandoned.set()
    for build in running:
        build.join()
