"""CSV and its kin, Parquet files, workbooks and DataFrames, each into a sheet."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from tools.errors import DataError
from tools.importing.files import limits
from tools.importing.files.archives import check_workbook
from tools.importing.files.sheet import Array, Column, Sheet
from tools.importing.files.text import encoding_of
from tools.importing.layouts.headers import is_known
from tools.importing.values import any_number, parse_date
from tools.importing.vocabulary import plain

HEAD_ROWS = 31
"""The header is one of this many first rows."""

_HEAD_BYTES = 1_000_000
_TAIL_BYTES = 20_000
_BLOCK_BYTES = 1_000_000
_CHUNK_CELLS = 500_000


def header_score(row: Sequence[str], known: Collection[str]) -> tuple[int, int]:
    """The header is the row with the most words that we know, and then the fullest."""
    cells = [cell for cell in row if cell.strip()]
    words = {plain(cell) for cell in cells if len(cell) < 80 and (plain(cell) in known or is_known(cell))}
    # One known word in a row of figures is a value, such as a store called Outlet.
    has_figures = len(words) == 1 and not all(map(_is_label, cells)) and plain(cells[0]) not in words
    return 0 if has_figures else len(words), len(cells)


def _is_label(cell: str) -> bool:
    return any_number(cell) is None and not parse_date("day-first", cell.partition(" ")[0])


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
        self._preamble = _as_text(heads[self.separator][: self._titles])
        self.damage: list[str] = []
        """Signs that rows are missing, once the file has been read."""

    def read(self, progress: Callable[[str], object]) -> Sheet:
        headers = self._head[0]
        # One spare column takes a trailing separator, and shows a value that was split in two.
        width = max(map(len, self._head)) + 1
        lines = self._content.count(b"\n") or self._content.count(b"\r")
        limits.check_shape(self.name, lines, width - 1)
        # A real cell takes a byte at least, but short rows under a long header are padded in memory.
        limits.check(self.name, lines * (width - 1), limits.WORKBOOK_CELLS + 4 * len(self._content), "cells")
        if not any(headers):
            return Sheet(self.name, [], np.arange(0))
        try:
            return self._sheet(headers, width, progress)
        except DataError:
            if self.known_headers:
                raise
            return Sheet(self.name, [(header, Column.of([])) for header in headers], np.arange(0))

    def _sheet(self, headers: list[str], width: int, progress: Callable[[str], object]) -> Sheet:
        fix = f"Put quotes around values that hold {self.separator!r}, and close every quote."
        is_cut = self._is_cut()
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
        self._check_quotes(columns, numbers, fix)
        sheet = Sheet(self.name, zip(headers, columns, strict=False), numbers, self.separator)
        sheet.preamble = self._preamble
        if is_cut and len(numbers):
            sheet.skip(
                next(iter(sheet.cells)), numbers == numbers[-1], "ends early, as if the file was cut off"
            )
            self.damage.append(sheet.note.problems.pop())
        sheet.note.problems += self.damage
        return sheet

    def _is_cut(self) -> bool:
        """Whether the file stops partway through a row."""
        *_, before, last = ["", *self._content[-_TAIL_BYTES:].decode(self.encoding, "ignore").split("\n")]
        if not last.strip() or "\r" in last or (before + last).count('"') % 2:
            return False
        whole, cut = csv.reader([before.strip("\r") or " ", last], delimiter=self.separator)
        is_short = len(cut) < len(whole) or (not cut[-1] and all(row[-1:] != [""] for row in self._head[:-1]))
        is_remark = len(cut) == 1 and " " in last.strip()
        return len(whole) == len(self._head[0]) and is_short and len(self._head) > 2 and not is_remark

    def _check_quotes(self, columns: Sequence[Column], numbers: Array, fix: str) -> None:
        """A quote that is opened by mistake makes one cell of all the rows up to the next."""
        gaps = len(self._head[0]) - 1
        for column in columns if gaps else []:
            if not column.matches(".*\n.*").any():
                continue
            for code, text in enumerate(column.values):
                counts = [line.count(self.separator) for line in text.split("\n")]
                if counts[1:] and counts[0] + counts[-1] == gaps and set(counts[1:-1]) <= {gaps}:
                    row = numbers[(column.codes == code).argmax()]
                    self.damage.append(
                        f"{self.name}, row {row} has a quote that seems to swallow the {len(counts) - 1:,} "
                        f"after it. {fix}"
                    )
                    return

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
    small = min(limit, limits.SMALL_BYTES)
    with pa.input_stream(path, compression="gzip") as packed:
        block: bytes = packed.read(small + 1)
        if len(block) <= small:
            return block
        # A large file waits on disk until it is known to be within the limit.
        with TemporaryFile() as content:
            while block:
                content.write(block)
                limits.check(path.name, content.tell(), limit, "bytes unpacked")
                block = packed.read(_BLOCK_BYTES)
            content.seek(0)
            return content.read()


def read_frame(name: str, frame: pd.DataFrame) -> Sheet:
    """Rows are counted from 1, and a named index becomes a column."""
    if not isinstance(frame, pd.DataFrame):
        raise DataError(f"{name} is a {type(frame).__name__}. Give a pandas DataFrame.")
    limits.check_shape(name, *frame.shape)
    frame = frame.reset_index([level for level in frame.index.names if level and level not in frame.columns])
    try:
        columns = [(_text(header), _from_series(cells)) for header, cells in frame.items()]
    except UnicodeError as error:
        raise DataError(f"{name} holds bytes that are not UTF-8 text. Decode them first.") from error
    return Sheet(name, columns, np.arange(1, len(frame) + 1, dtype=np.int32))


def read_parquet(path: Path) -> Sheet:
    metadata = pq.read_metadata(path)
    unpacked = sum(metadata.row_group(group).total_byte_size for group in range(metadata.num_row_groups))
    limits.check(path.name, unpacked, limits.TABLE_BYTES, "bytes unpacked")
    limits.check_shape(path.name, metadata.num_rows, metadata.num_columns)
    return read_frame(path.name, pd.read_parquet(path, read_dictionary=metadata.schema.names))


def read_workbook(path: Path, known: Collection[str], problems: list[str]) -> Iterator[Sheet]:
    check_workbook(path)
    with CalamineWorkbook.from_path(path) as book:
        for about in book.sheets_metadata:
            name = f"{path.name}/{about.name}"
            if about.visible != SheetVisibleEnum.Visible:
                problems.append(f"{name} is not read, because the sheet is hidden.")
                continue
            has_merged = path.suffix.lower() != ".ods"  # The library cannot tell an OpenDocument's.
            worksheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merged)
            if rows := worksheet.to_python(skip_empty_area=False):
                _fill_merged(rows, (has_merged and worksheet.merged_cell_ranges) or [])
                head = [[*map(_text, row)] for row in rows[:HEAD_ROWS]]
                at = max(range(len(head)), key=lambda at: header_score(head[at], known))
                columns = [_from_cells([row[n] for row in rows[at + 1 :]]) for n in range(len(head[at]))]
                sheet = Sheet(name, zip(head[at], columns, strict=True), np.arange(at + 2, len(rows) + 1))
                sheet.preamble = _as_text(head[:at])
                yield sheet


def _as_text(rows: Sequence[Sequence[str]]) -> str:
    return " ".join(word for row in rows for cell in row for word in cell.split())


def _fill_merged(rows: list[list[Any]], ranges: Sequence[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A label merged down several rows belongs to each. A number must still count once."""
    for (top, left), (bottom, _) in ranges:
        if top < len(rows) and left < len(rows[top]) and not isinstance(rows[top][left], int | float):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]


def _from_series(cells: pd.Series) -> Column:
    if isinstance(cells.dtype, pd.StringDtype):
        return Column.of(cells)
    if cells.dtype == object:
        return _from_cells(cells.tolist())
    codes, distinct = pd.factorize(cells.dt.date if cells.dtype.kind == "M" else cells, use_na_sentinel=False)
    return _from_cells(list(distinct.to_numpy()))[codes]


def _from_cells(cells: Sequence[Any]) -> Column:
    has_written_figures = any(
        isinstance(cell, str | bytes) and re.search(r"\d", _text(cell)) for cell in cells
    )
    return Column.of([*map(_text, cells)], is_numeric=not has_written_figures)


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):
        return cell.decode()
    if pd.isna(cell) is True:
        return ""
    if isinstance(cell, float | np.floating):
        # One gap turns a column of whole-number ids into floats.
        return np.format_float_positional(cell, trim="-")
    return str(cell.date() if isinstance(cell, datetime) else cell)
