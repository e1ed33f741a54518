"""The response cache: JSON text in diskcache, which is never allowed to unpickle."""

import hashlib
import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from diskcache import Cache, Disk, Timeout
from diskcache.core import MODE_PICKLE
from pydantic import BaseModel

from team.conversations import Context
from team.core.reply import Reply
from team.reader.tagging.tagger import SHIPPED

MOST_BYTES = 100 * 2**20
KEEP_SECONDS = 24 * 3600
BUSY_SECONDS = 0.2
IN_MEMORY = {"sqlite_cache_size": 256, "sqlite_mmap_size": 0}
"""A megabyte of pages. By default a server would grow by 32 MB for each thread, as its answers pile up."""


class Entry(BaseModel, frozen=True):
    reply: Reply
    context: Context
    depends_on_model: bool
    model: str | None


class NoPickle(Disk):  # type: ignore[misc]
    """Whoever can write to a cache folder could otherwise run code (CVE-2025-69872)."""

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        return None if mode == MODE_PICKLE else super().fetch(mode, filename, value, read)

    def get(self, key: Any, raw: bool) -> Any:
        return super().get(key, raw=True)


class ResponseCache:
    """A cache that fails is only a miss."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @staticmethod
    def key(*parts: object) -> str:
        return hashlib.sha256(json.dumps([_code_version(), *parts]).encode()).hexdigest()

    def get(self, key: str) -> Entry | None:
        with self._forgiving():
            return Entry.model_validate_json(self._cache.get(key) or "")
        return None

    def put(self, key: str, entry: Entry) -> None:
        with self._forgiving():
            self._cache.set(key, entry.model_dump_json(), expire=KEEP_SECONDS)

    def close(self) -> None:
        if (opened := vars(self).pop("_cache", None)) is not None:
            opened.close()

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self._folder, BUSY_SECONDS, disk=NoPickle, size_limit=MOST_BYTES, **IN_MEMORY)

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except ValueError:
            # One entry is missing or spoilt, and the next answer takes its place.
            pass
        except (OSError, sqlite3.OperationalError, Timeout):
            # A full disk, or a busy or deleted folder. The next use opens it again.
            self.close()
        except Exception:
            # Damage to its own tables can make diskcache raise anything.
            self.close()
            shutil.rmtree(self._folder, ignore_errors=True)


@cache
def _code_version() -> int:
    """When Shelftalk's own files last changed, so that an upgrade serves no answer from before it."""
    root = Path(__file__).parent.parent
    files = [path for part in ("team", "tools") for path in (root / part).rglob("*.py")]
    return max(path.stat().st_mtime_ns for path in [*files, SHIPPED])
