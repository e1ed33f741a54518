"""How large a file may be. Each limit is checked before the memory for it is taken."""

from pathlib import Path

from tools.errors import DataError

TABLE_BYTES = 2_000_000_000
DOCUMENT_BYTES = 100_000_000
MAPPING_BYTES = 100_000
WORKBOOK_BYTES = 500_000_000
WORKBOOK_CELLS = 20_000_000
SMALL_BYTES = 100_000_000
ROWS = 50_000_000
COLUMNS = 20_000
CELLS = 500_000_000
NAME_CHARACTERS, TEXT_CHARACTERS = 1_000, 100_000
FOLDER_DEPTH = 20
ZIPPED_FILES = 1_000


def check(name: str, size: int, limit: int, unit: str = "bytes") -> None:
    if size > limit:
        raise DataError(f"{name} is over the limit of {limit:,} {unit}. Split it into smaller files.")


def check_shape(name: str, rows: int, columns: int) -> None:
    check(name, columns, COLUMNS, "columns")
    check(name, rows, ROWS, "rows")
    check(name, rows * columns, CELLS, "cells")


def unpacked_limit(path: Path, most: int) -> int:
    """No real table packs 100 to 1, so a small file is refused long before it fills the memory."""
    return min(most, SMALL_BYTES + 100 * path.stat().st_size)
