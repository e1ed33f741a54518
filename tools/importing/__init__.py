"""Reads a shop's own files, as people save them, into `Tables`.

`files` turns bytes into cells, `layouts` finds which tables the cells hold, `sheets` types them
with the parsers in `values`, and `assembly` joins the files. A change that alters the result for
the same files must raise `tools.snapshots.FORMAT`.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd

from tools.errors import DataError
from tools.importing import files
from tools.importing.assembly import assemble
from tools.importing.layouts import NEEDED, recognise
from tools.importing.sheets import Part, Sheet
from tools.snapshots import source_files
from tools.tables import COLUMNS, Tables, conform


def import_tables(source: Path | Mapping[str, pd.DataFrame]) -> Tables:
    """Read a folder, one file, or DataFrames by name. Raises DataError rather than guess."""
    problems: list[str] = []
    if isinstance(source, Path):
        paths = source_files(source)
        documents = _read_documents([path for path in paths if _is_document(path, source)], problems)
        grids = _read_tables([path for path in paths if not _is_document(path, source)], problems)
    else:
        documents = _read_documents([], problems)
        grids = ((name, files.numbered(frame), ",") for name, frame in source.items())

    parts: list[Part] = []
    currencies: dict[str, str] = {}
    unrecognised = False
    for name, cells, separator in grids:
        if layout := recognise(name, list(cells.columns)):
            sheet = Sheet(name, cells, separator, layout)
            parts += sheet.read()
            problems += sheet.problems
            currencies |= dict.fromkeys(sorted(sheet.currencies), name)
        else:
            unrecognised = True
            headers = ", ".join(header[:30] for header in cells.columns[:8]) or "none"
            problems.append(
                f"{name} is not read, because it is no known table. Its first columns: {headers}."
            )

    if not any(len(part.rows) for part in parts) and (unrecognised or documents.empty):
        needed = f"A file needs rows under one of these sets of columns. {NEEDED}."
        raise DataError(" ".join(["No usable table was found.", *problems, needed]))
    if len(currencies) > 1:
        found = " and ".join(f"{symbol} ({name})" for symbol, name in currencies.items())
        raise DataError(f"Prices are in {found}. Write them all in one currency.")
    tables = assemble(parts, problems)
    return Tables(**tables, documents=documents, currency="".join(currencies), problems=problems)


def _is_document(path: Path, source: Path) -> bool:
    if path.parent == source:
        # Plain text beside the tables is as likely to be an export as something to quote.
        return path.suffix.lower() in (".md", ".pdf")
    return path != source or path.suffix.lower() in files.DOCUMENT_SUFFIXES


def _read_tables(paths: list[Path], problems: list[str]) -> Iterator[tuple[str, pd.DataFrame, str]]:
    for path in paths:
        if path.suffix.lower() in files.TABLE_SUFFIXES:
            yield path.name, *files.read_table(path)
        else:
            problems.append(
                f"{path.name} is not read. Save a table as CSV, or a document in documents/ as PDF."
            )


def _read_documents(paths: list[Path], problems: list[str]) -> pd.DataFrame:
    rows = []
    for path in paths:
        try:
            rows += [(path.name, page, text) for page, text in files.read_document(path)]
        except DataError as error:
            # Unlike a table, a missing document makes no figure wrong.
            problems.append(str(error))
    return conform("documents", pd.DataFrame(rows, columns=list(COLUMNS["documents"])))
