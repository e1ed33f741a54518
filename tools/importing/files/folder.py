"""Which files of a folder are the shop's. Apart from the importer, which an unchanged folder never loads."""

import os
from pathlib import Path

from tools.errors import DataError
from tools.importing.files.limits import FOLDER_DEPTH


def source_files(source: Path) -> list[Path]:
    """Return the one file, or a folder's own files and all under documents/, without hidden ones."""
    if source.is_file():
        return [source]
    try:
        return _visible_files(source, depth=0)
    except OSError as error:
        raise DataError(
            f"{source} cannot be opened ({error.strerror}). Give a folder of the shop's files."
        ) from error


def _visible_files(folder: Path, depth: int) -> list[Path]:
    if depth > FOLDER_DEPTH:
        raise DataError(f"The documents folder is over the limit of {FOLDER_DEPTH} folders deep. Flatten it.")
    paths = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        # Office keeps a ~$ file beside each one that is open.
        if entry.name.startswith((".", "~$")):
            continue
        if entry.is_file():
            paths.append(folder / entry.name)
        elif entry.is_dir(follow_symlinks=not depth) and (depth or entry.name.lower() == "documents"):
            paths += _visible_files(folder / entry.name, depth + 1)
    return paths
