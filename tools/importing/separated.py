"""CSV and its kin, packed or not, into a sheet."""

import csv
import io
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile

import numpy as np
import pandas as pd
import pyarrow as pa

from tools.errors import DataError
from tools.importing import limits
from tools.importing.columns import Column
from tools.importing.sheet import Sheet
from tools.importing.text import encoding_of
from tools.importing.vocabulary import plain

HEAD_ROWS = 31
"""The header is one of this many first rows."""

_HEAD_BYTES = 1_000_000
_BLOCK_BYTES = 1_000_000
_CHUNK_CELLS = 500_000


def header_score(row: Sequence[str], known: Collection[str]) -> tuple[int, int]:
    """The header is the row with the most words that we know, and then the fullest."""
    cells = [cell for cell in row if cell.strip()]
    return len({plain(cell) for cell in cells if len(cell) < 80} & {*known}), len(cells)


class SeparatedFile:
    def __init__(self, path: Path, known: Collection[str], legacy: str) -> None:
        self.name = path.name
        self._content = _unpack(path)
        self.encoding = encoding_of(self.name, self._content, legacy)
        head = self._content[:_HEAD_BYTES].decode(self.encoding, "ignore")
        heads = {separator: _first_rows(head, separator) for separator in ",;\t|" if separator in head}
        heads = heads or {",": _first_rows(head, ",")}
        scores = {
            (separator, at): header_score(row, known)
            for separator, rows in heads.items()
            for at, row in enumerate(rows or [[]])
        }
        self.separator, self._titles = max(scores, key=scores.__getitem__)
        self.known_headers = scores[self.separator, self._titles][0]
        self._head = heads[self.separator][self._titles :] or [[]]

    def read(self, progress: Callable[[str], object]) -> Sheet:
        headers = self._head[0]
        # One spare column takes a trailing separator, and shows a value that was split in two.
        width = max(map(len, self._head)) + 1
        lines = self._content.count(b"\n") or self._content.count(b"\r")
        limits.check_shape(self.name, lines, width - 1)
        # A real cell takes a byte at least, but short rows under a long header are padded in memory.
        limits.check(self.name, lines * (width - 1), limits.WORKBOOK_CELLS + 4 * len(self._content), "cells")
        if not self.known_headers:
            return Sheet(self.name, [(header, Column.of([])) for header in headers], np.arange(0))
        fix = f"Put quotes around values that hold {self.separator!r}, and close every quote."
        try:
            columns = self._columns(width, lambda rows: progress(f"Reading {self.name}: {rows:,} rows."))
        except pd.errors.ParserError as error:
            # The parser counts its lines from the header.
            cause = re.sub(
                r"(line|row) (\d+)",
                lambda found: f"row {int(found[2]) + self._titles + (found[1] == 'row')}",
                str(error).split(": ")[-1].strip(),
            )
            raise DataError(f"{self.name} has a broken row ({cause}). {fix}") from error
        numbers = np.arange(len(columns[0]), dtype=np.int32) + self._titles + 2
        for spare in columns[len(headers) :]:
            if (stray := spare.matches(r".*[^\s\x1a].*")).any():
                row = int(stray.argmax())
                raise DataError(
                    f"{self.name}, row {numbers[row]}: {spare.at(row)[:60]!r} is under no header. {fix}"
                )
        return Sheet(self.name, zip(headers, columns, strict=False), numbers, self.separator)

    def _columns(self, width: int, progress: Callable[[int], object]) -> list[Column]:
        text = io.TextIOWrapper(io.BytesIO(self._content), self.encoding)
        # Titles are skipped as they were counted, since pandas counts some rows differently.
        list(islice(csv.reader(text, delimiter=self.separator, skipinitialspace=True), self._titles))
        pieces: list[list[Column]] = [[] for _ in range(width)]
        for chunk in pd.read_csv(
            text,
            sep=self.separator,
            names=range(width),
            dtype=pd.ArrowDtype(pa.large_string()),
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
            chunksize=max(500, _CHUNK_CELLS // width),
        ):
            # The header is parsed too, or pandas would take a long first row to hold an index.
            body = chunk.iloc[0 if pieces[0] else 1 :]
            for piece, (_, cells) in zip(pieces, body.items(), strict=True):
                piece.append(Column.of(cells))
            progress(chunk.index[-1])
        # Joining takes memory of its own.
        text.close()
        self._content = b""
        return [Column.joined(pieces.pop(0)) for _ in range(width)]


def _first_rows(head: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    # Read with the wrong separator, a stray quote can make one cell of the whole file.
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(head, newline=None), delimiter=separator, skipinitialspace=True)
        rows.extend(islice(reader, HEAD_ROWS))
    return rows


def _unpack(path: Path) -> bytes:
    if path.suffix.lower() != ".gz":
        return path.read_bytes()
    limit = limits.unpacked_limit(path, limits.TABLE_BYTES)
    # A large file waits on disk until it is known to be within the limit.
    with (
        pa.input_stream(path, compression="gzip") as packed,
        SpooledTemporaryFile(limits.SMALL_BYTES) as content,
    ):
        while block := packed.read(_BLOCK_BYTES):
            content.write(block)
            limits.check(path.name, content.tell(), limit, "bytes unpacked")
        content.seek(0)
        return content.read()
