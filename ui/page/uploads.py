"""Files on their way from the browser to an import. None is kept."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tools.errors import DataError

_PREFIX = "shelftalk-upload-"


def upload_folder() -> Path:
    """Where Gradio puts what it is sent."""
    return Path(os.environ.get("GRADIO_TEMP_DIR") or Path(gettempdir(), "gradio")).resolve()


@contextmanager
def taken(files: list[Path]) -> Iterator[Path]:
    """Move uploads out of Gradio's folder, to one that is then deleted.

    Gradio stores equal files of one name once, so the browser puts a secret and a dash before each name.
    """
    # The browser names these paths, and could name any.
    sent = {x for x in map(Path.resolve, files) if x.is_relative_to(upload_folder()) and x.is_file()}
    with TemporaryDirectory(prefix=_PREFIX) as folder:
        names = {path: path.name.partition("-")[2].lstrip(".") or path.name for path in sent}
        moved = {shutil.move(path, Path(folder, name)) for path, name in names.items()}
        if not files or len(moved) < len(files):
            raise DataError("Not every file arrived, or two have the same name. Choose them again.")
        yield Path(folder)


def delete_left_uploads(older_than: float) -> None:
    """Delete what a server that was killed during an import left behind, once it is so many seconds old."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > older_than:
                shutil.rmtree(folder)
