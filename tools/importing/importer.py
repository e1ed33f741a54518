"""Reads a shop's own files, as people save them, into `Tables`.

`sources` turns files into sheets of text. The mapping file, `exports` or `layouts` says what
a sheet holds, `reading` types it into a part, and `assembly` joins the parts. A change that alters
the result for the same files must raise `tools.shop.snapshots.FORMAT`.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pandas as pd

from tools.errors import DataError
from tools.importing.assembly import assemble
from tools.importing.exports import export_layout
from tools.importing.layouts import mapped_layout, may_be_wide, plain_layout, wide_layout
from tools.importing.parts import Part, kept_part
from tools.importing.questions import MAPPING_FILE, Choices
from tools.importing.reading import read_part
from tools.importing.sheet import Column, Sheet
from tools.importing.sources import Source
from tools.importing.vocabulary import KEYS, REQUIRED, VOCABULARY, Layout, plain
from tools.shop.tables import COLUMNS, ONLY_STORE, Tables, conform


def import_tables(
    source: Path | Mapping[str, pd.DataFrame],
    choices: Mapping[str, str] = {},
    earlier: Tables | None = None,
    on_progress: Callable[[str], object] = lambda step: None,
) -> Tables:
    """Read a folder, one file, or DataFrames by name. Raises DataError or ChoiceNeeded rather than guess.

    The `earlier` tables and documents stay wherever the source supplies none.
    """
    files = Source(source, on_progress)
    answers = Choices(files.mapping, choices)
    with answers.settled():
        parts, unrecognised = _read_parts(files, answers, earlier)
    if not parts and (unrecognised or not files.pages):
        needed = "; ".join(f"{table}: {', '.join(required)}" for table, required in REQUIRED.items())
        fix = (
            f"A file needs rows under one of these sets of columns, or a mapping in {MAPPING_FILE}. {needed}."
        )
        raise DataError(" ".join(["No usable table was found.", *files.problems, fix]))

    on_progress("Joining the tables.")
    kept = _kept_parts(earlier, parts) if earlier else []
    tables, stock_date = assemble([*parts, *kept], answers, files.problems)
    documents = conform("documents", pd.DataFrame(files.pages, columns=list(COLUMNS["documents"])))
    currency = files.mapping.currency or _currency(parts)
    notes = [part.note for part in parts]
    if earlier:
        staying = {part.table for part in kept} - {part.table for part in parts}
        notes += [note for note in earlier.files if note.table in staying]
        others = earlier.documents[~earlier.documents["source"].isin(documents["source"])]
        documents = conform("documents", pd.concat([others, documents], ignore_index=True))
        currency = currency or earlier.currency
        if any(part.table == "inventory" for part in kept):
            stock_date = earlier.stock_date
    problems = [*(problem for note in notes for problem in note.problems), *files.problems]
    return Tables(
        **tables,
        documents=documents,
        currency=currency,
        problems=problems,
        files=notes,
        stock_date=stock_date,
    )


def _read_parts(files: Source, choices: Choices, earlier: Tables | None) -> tuple[list[Part], bool]:
    """Return the parts that have rows, and whether any sheet was no known table."""
    parts: list[Part] = []
    unrecognised: list[Sheet] = []

    def read(sheet: Sheet, layout: Layout | None) -> None:
        if not (layout := layout or plain_layout(sheet, choices)):
            unrecognised.append(sheet)
        elif len((part := read_part(sheet, layout, choices)).numbers):
            parts.append(part)
        else:
            files.problems += [*sheet.note.problems, f"{sheet.name} has no rows to read."]

    # Whether a heading is a store or a product is clearest once the other files are read.
    waiting = []
    for sheet in files.sheets():
        sheet.drop_filler()
        mapping = files.mapping.for_sheet(sheet.name)
        layout = mapped_layout(sheet, mapping) if mapping else export_layout(sheet)
        if layout is None and may_be_wide(sheet):
            waiting.append(sheet)
        else:
            read(sheet, layout)
    for sheet in waiting:
        known = {KEYS[table]: _names(table, parts, earlier) for table in ("products", "stores")}
        read(sheet, wide_layout(sheet, known, choices))
    for sheet in unrecognised:
        headers = ", ".join(header[:30] for header in list(sheet.cells)[:8]) or "none"
        files.problems.append(
            f"{sheet.name} is not read, because it is no known table. Its first columns: {headers}."
        )
    return parts, bool(unrecognised)


def _names(table: str, parts: Sequence[Part], earlier: Tables | None) -> set[str]:
    """Return the plain ids and names of the products or stores that are known so far."""
    columns = [cells for p in parts for cells in (p.texts.get(KEYS[table]), p.describes(table).get("name"))]
    if earlier:
        columns += [Column.of(getattr(earlier, table)[name]) for name in (KEYS[table], "name")]
    return {plain(text) for cells in columns if isinstance(cells, Column) for text in cells.values}


def _kept_parts(earlier: Tables, parts: Sequence[Part]) -> list[Part]:
    """The earlier lists always take part, to name whatever the kept sales, stock and orders mention."""
    has_stores = earlier.stores["store"].tolist() != [ONLY_STORE]

    def replaces(part: Part) -> bool:
        if part.table != "inventory":
            return part.table not in KEYS
        # Reorder levels alone, or a product list's totals over several stores, are no new stock count.
        return "on_hand" in part.figures and not (part.is_catalogue and len(earlier.stores) > 1)

    replaced = {part.table for part in parts if replaces(part)}
    tables = {table: getattr(earlier, table) for table in REQUIRED if table not in replaced}
    return [kept_part(table, rows, has_stores) for table, rows in tables.items() if len(rows)]


def _currency(parts: Sequence[Part]) -> str:
    symbols = VOCABULARY["currencies"]
    found = {written: part.note.name for part in parts for written in sorted(part.currencies)}
    # A symbol beside its own code, as $ beside CAD, is no second currency.
    distinct = [written for written in found if written not in {symbols.get(other) for other in found}]
    if len(distinct) > 1:
        named = " and ".join(f"{written} ({found[written]})" for written in distinct)
        raise DataError(f"Prices are in {named}. Write them all in one currency.")
    return "".join(symbols.get(written, written) for written in distinct)
