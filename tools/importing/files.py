"""Files into grids of cells and pages of text."""

import csv
import gzip
import io
import zlib
from itertools import islice
from pathlib import Path

import charset_normalizer
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from tools.errors import DataError
from tools.importing.layouts import KNOWN_HEADERS
from tools.importing.vocabulary import plain

TABLE_SUFFIXES = (".csv", ".tsv", ".gz", ".parquet")
DOCUMENT_SUFFIXES = (".md", ".txt", ".pdf")

MAX_TABLE_BYTES = 2_000_000_000
MAX_DOCUMENT_BYTES = 100_000_000
MAX_CELLS = 500_000_000
MAX_TITLE_ROWS = 30

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_HEAD_CHARACTERS = 100_000


def read_table(path: Path) -> tuple[pd.DataFrame, str]:
    """Return a file's cells, indexed by the row numbers that a spreadsheet shows, and its separator."""
    try:
        _check_size(path, path.stat().st_size, MAX_TABLE_BYTES)
        if path.suffix.lower() == ".parquet":
            return numbered(_read_parquet(path)), ","
        return _read_separated(path, _decode(path, _unpack(path)))
    except (OSError, EOFError, zlib.error, csv.Error, pa.ArrowException) as error:
        raise DataError(f"{path.name} cannot be read ({error}). Export it again.") from error


def numbered(frame: pd.DataFrame) -> pd.DataFrame:
    """Return a frame with text headers and rows counted from 1. A named index becomes a column."""
    frame = frame.reset_index([name for name in frame.index.names if name and name not in frame.columns])
    return frame.set_axis(pd.RangeIndex(1, len(frame) + 1)).rename(columns=str)


def read_document(path: Path) -> list[tuple[int | None, str]]:
    """Return the number and text of each page that has any. A text file is one page with no number."""
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        raise DataError(f"{path.name} is not read. A document must be Markdown, text or PDF.")
    _check_size(path, path.stat().st_size, MAX_DOCUMENT_BYTES)
    pages: list[tuple[int | None, str]]
    try:
        if path.suffix.lower() == ".pdf":
            from pypdf import PdfReader

            pages = [(number, page.extract_text()) for number, page in enumerate(PdfReader(path).pages, 1)]
        else:
            pages = [(None, io.StringIO(_decode(path, path.read_bytes()), newline=None).read())]
    except DataError:
        raise
    except Exception as error:  # A damaged PDF can raise almost anything.
        raise DataError(f"{path.name} cannot be read ({error}). Save it again, with no password.") from error
    if not (pages := [(number, text) for number, text in pages if text.strip()]):
        raise DataError(f"{path.name} has no text. If it is a scan, run text recognition on it.")
    return pages


def _check_size(path: Path, size: int, limit: int, unit: str = "bytes") -> None:
    if size > limit:
        raise DataError(f"{path.name} is over the limit of {limit:,} {unit}. Split it into smaller files.")


def _unpack(path: Path) -> bytes:
    if path.suffix.lower() != ".gz":
        return path.read_bytes()
    # No real table packs 100 to 1, so a small file is refused long before it fills the memory.
    limit = min(MAX_TABLE_BYTES, MAX_DOCUMENT_BYTES + 100 * path.stat().st_size)
    with gzip.open(path) as packed:
        content = packed.read(limit + 1)
    _check_size(path, len(content), limit, "bytes unpacked")
    return content


def _decode(path: Path, content: bytes) -> str:
    # Codes and figures look like noise to the library's scoring, which then takes sound UTF-8 for
    # cp1252. With next to nothing to score, it goes by which encoding decodes the whole file.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    if match is None:
        raise DataError(f"{path.name} is not text in a known encoding. Save it as UTF-8.")
    return str(match)


def _read_parquet(path: Path) -> pd.DataFrame:
    metadata = pq.read_metadata(path)
    unpacked = sum(metadata.row_group(group).total_byte_size for group in range(metadata.num_row_groups))
    _check_size(path, unpacked, MAX_TABLE_BYTES, "bytes unpacked")
    _check_size(path, metadata.num_rows * metadata.num_columns, MAX_CELLS, "cells")
    return pd.read_parquet(path)


def _read_separated(path: Path, text: str) -> tuple[pd.DataFrame, str]:
    separator, header_row, headers = _find_header(text[:_HEAD_CHARACTERS])
    _check_size(path, (text.count("\n") or text.count("\r")) * len(headers), MAX_CELLS, "cells")
    fix = f"Put quotes around values that hold {separator!r}, and close every quote."
    try:
        cells = pd.read_csv(
            io.BytesIO(text.encode()),
            sep=separator,
            skiprows=header_row - 1,
            # One spare column takes a trailing separator, and shows a value that was split in two.
            names=range(len(headers) + 1),
            dtype="category",
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except pd.errors.ParserError as error:
        raise DataError(
            f"{path.name} has a broken row ({str(error).split(': ')[-1].strip()}). {fix}"
        ) from error
    cells = cells.set_axis(cells.index + header_row).iloc[1:]
    spare = cells.pop(len(headers))
    if len(extra := spare[spare != ""]):
        raise DataError(f"{path.name}, row {extra.index[0]}: {extra.iloc[0]!r} is under no header. {fix}")
    return cells.set_axis(headers, axis="columns"), separator


def _find_header(head: str) -> tuple[str, int, list[str]]:
    """Return the separator, number and cells of the row that has the most headers that we know."""
    candidates = [
        (separator, number, [cell.strip() for cell in row])
        for separator in ",;\t|"
        for number, row in enumerate(
            islice(
                csv.reader(io.StringIO(head, newline=""), delimiter=separator, skipinitialspace=True),
                MAX_TITLE_ROWS + 1,
            ),
            1,
        )
        if any(row)
    ]
    return max(candidates, key=lambda row: len(KNOWN_HEADERS & {*map(plain, row[2])}), default=(",", 1, []))
