"""Blank files for a shop that keeps its figures by hand."""

from pathlib import Path

from tools.tables import COLUMNS


def write_templates(folder: Path) -> list[Path]:
    """Write a CSV file of headers for each table, and return their paths. Never overwrites a file."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = {table: folder / f"{table}.csv" for table in COLUMNS if table != "documents"}
    for table, path in paths.items():
        if not path.exists():
            # With a byte-order mark, a spreadsheet saves the file as UTF-8 again.
            path.write_text(",".join(COLUMNS[table]) + "\n", encoding="utf-8-sig")
    return list(paths.values())
