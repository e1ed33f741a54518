"""Zip files and workbooks, whose size is checked before they are unpacked."""

import re
import shutil
import zipfile
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import IO
from xml.parsers import expat

from tools.errors import DataError
from tools.importing.files import limits

_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]+)(\d+)["'][^>/]*>""")
_LONGEST_NAME = 150


def unzip(path: Path, folder: Path) -> list[Path]:
    """Unpack a zip file's files side by side in a new folder, with documents/ under it."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = {
                member: parts
                for member in archive.infolist()
                if not member.is_dir() and (parts := PurePosixPath(member.filename.replace("\\", "/")).parts)
                if not any(part.startswith((".", "~$", "__MACOSX", "/")) for part in parts)
            }
            limits.check(path.name, len(members), limits.ZIPPED_FILES, "files")
            _check_unpacked(path, archive, limits.TABLE_BYTES)
            names = Counter(parts[-1].lower() for parts in members.values())
            paths = []
            for member, parts in members.items():
                # Each branch's folder may have its own sales.csv.
                name = " ".join(parts if names[parts[-1].lower()] > 1 else parts[-1:]).replace(":", " ")
                is_document = "documents" in map(str.lower, parts[:-1])
                paths.append(folder.joinpath("documents" if is_document else "", name[-_LONGEST_NAME:]))
                paths[-1].parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, paths[-1].open("xb") as file:
                    shutil.copyfileobj(packed, file)
    except DataError:
        raise
    except Exception as error:  # A damaged archive can raise almost anything.
        raise DataError(f"{path.name} cannot be read ({error}). Zip it again, with no password.") from error
    return sorted(paths)


def check_workbook(path: Path) -> None:
    """The reader takes memory for the whole rectangle that a sheet's filled cells span."""
    # The old format is no zip file, and its sheets cannot be larger than the limit.
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        _check_unpacked(path, archive, limits.WORKBOOK_BYTES)
        for member in archive.infolist():
            with archive.open(member) as content:
                cells = _OpenSpan(content).cells if member.filename == "content.xml" else _excel_span(content)
            limits.check(path.name, cells, limits.WORKBOOK_CELLS, "cells in a sheet")


def _check_unpacked(path: Path, archive: zipfile.ZipFile, most: int) -> None:
    unpacked = sum(member.file_size for member in archive.infolist())
    limits.check(path.name, unpacked, limits.unpacked_limit(path, most), "bytes unpacked")


def _excel_span(content: IO[bytes]) -> int:
    rows, letters, block = 0, set(), b""
    while more := content.read(1_000_000):
        # Blocks overlap, so that no cell is cut in two.
        block = block[-1000:] + more
        cells = _FILLED_CELL.findall(block)
        rows = max([rows, *(int(row) for _, row in cells)])
        letters |= {column.upper() for column, _ in cells}
    return rows * max(map(_column_number, letters), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1][:8]))


class _OpenSpan:
    """The cells that an OpenDocument's sheets span, where one tag may stand for a million rows."""

    def __init__(self, content: IO[bytes]) -> None:
        self._earlier = self._row = self._column = self._rows = self._columns = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.ParseFile(content)

    @property
    def cells(self) -> int:
        return self._earlier + self._rows * self._columns

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._earlier, self._row, self._rows, self._columns = self.cells, 0, 0, 0
        elif tag == "table:table-row":
            self._row += abs(int(attributes.get("table:number-rows-repeated", 1)))
            self._column = 0
        elif tag.endswith("table-cell"):
            self._column += abs(int(attributes.get("table:number-columns-repeated", 1)))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._rows, self._columns = self._row, max(self._columns, self._column)
