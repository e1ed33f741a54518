"""DataFrames, Parquet files and workbooks, whose cells have types, into sheets."""

import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from tools.errors import DataError
from tools.importing import limits
from tools.importing.columns import Column
from tools.importing.separated import HEAD_ROWS, header_score
from tools.importing.sheet import Sheet

_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]+)(\d+)["'][^>/]*>""")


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
    _check_workbook(path)
    with CalamineWorkbook.from_path(path) as book:
        for about in book.sheets_metadata:
            name = f"{path.name}/{about.name}"
            if about.visible != SheetVisibleEnum.Visible:
                problems.append(f"{name} is not read, because the sheet is hidden.")
                continue
            worksheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
            if rows := worksheet.to_python(skip_empty_area=False):
                _fill_merged(rows, worksheet.merged_cell_ranges or [])
                head = [[*map(_text, row)] for row in rows[:HEAD_ROWS]]
                at = max(range(len(head)), key=lambda at: header_score(head[at], known))
                columns = [_from_cells([row[n] for row in rows[at + 1 :]]) for n in range(len(head[at]))]
                yield Sheet(name, zip(head[at], columns, strict=True), np.arange(at + 2, len(rows) + 1))


def _check_workbook(path: Path) -> None:
    """The reader takes memory for the whole rectangle that a sheet's filled cells span."""
    with zipfile.ZipFile(path) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        limits.check(
            path.name, unpacked, limits.unpacked_limit(path, limits.WORKBOOK_BYTES), "bytes unpacked"
        )
        for member in archive.infolist():
            rows, letters, block = 0, set(), b""
            with archive.open(member) as content:
                while more := content.read(1_000_000):
                    # Blocks overlap, so that no cell is cut in two.
                    block = block[-1000:] + more
                    cells = _FILLED_CELL.findall(block)
                    rows = max([rows, *(int(row) for _, row in cells)])
                    letters |= {column.upper() for column, _ in cells}
            columns = max(map(_column_number, letters), default=0)
            limits.check(path.name, rows * columns, limits.WORKBOOK_CELLS, "cells in a sheet")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1][:8]))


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
