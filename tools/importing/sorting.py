"""Each sheet sorted into its table and read, with what the other sheets show of it."""

from collections.abc import Callable, Sequence

from tools.errors import DataError
from tools.importing.files.mapping import NO_TABLE
from tools.importing.files.sheet import Column, Sheet
from tools.importing.files.sources import Source
from tools.importing.layouts.corrections import correction_for, mapping_key
from tools.importing.layouts.exports import export_of, fill_headings
from tools.importing.layouts.guessing import with_first_row
from tools.importing.layouts.headers import match
from tools.importing.layouts.joining import with_orders_joined
from tools.importing.layouts.recognition import find_layout
from tools.importing.layouts.splitting import side_tables
from tools.importing.layouts.titles import date_counts_by_title
from tools.importing.layouts.unread import ask_about_unread
from tools.importing.layouts.wide import may_be_wide
from tools.importing.questions import Choices
from tools.importing.rows import doubts
from tools.importing.rows.parts import Part
from tools.importing.rows.reading import read_part
from tools.importing.samples import Sample
from tools.importing.vocabulary import KEYS, plain
from tools.shop.tables import Tables


def sort_sheets(
    sheets: list[Sheet],
    files: Source,
    choices: Choices,
    earlier: Tables | None,
    on_sheet: Callable[[Sample], object],
) -> tuple[list[Part], list[Part], bool]:
    """Empty the list into parts with rows and parts without. Also return whether any was no known table."""
    sheets[:] = map(with_first_row, sheets)
    for sheet in sheets:
        fill_headings(sheet)
        sheet.drop_filler()
        doubts.skip_own_drafts(sheet)
    # Whether a heading is a store or a product, or a column holds SKUs, is clearest once the others are read.
    sheets[:] = sorted(with_orders_joined(sheets), key=_needs_known_ids)
    parts: list[Part] = []
    unrecognised: list[Sheet] = []
    errors: list[DataError] = []
    while sheets:
        sheet = sheets.pop(0)
        on_sheet(sample := _sample(sheet, files, choices))
        if sample.mapping and sample.mapping.table == NO_TABLE:
            files.problems.append(f"{sheet.name} is not read, as you chose for such files.")
            continue
        try:
            if not _read(sheet, sample, parts, files, choices, earlier):
                unrecognised.append(sheet)
        except DataError as error:
            # The other sheets are still sorted, so that a person can correct them all at once.
            errors.append(error)
        parts += sample.parts
    if errors:
        raise errors[0]
    for sheet in unrecognised:
        headers = ", ".join(header[:30] for header in list(sheet.cells)[:8]) or "none"
        files.problems.append(
            f"{sheet.name} is not read, because it is no known table. Its first columns: {headers}."
        )
        # A workbook often has a sheet of notes beside its tables.
        book = sheet.name.partition("/")[0]
        if not any(part.note.name.startswith(f"{book}/") for part in parts):
            files.surprises.append(files.problems[-1])
    empty = [part for part in parts if not len(part.numbers)]
    for part in empty:
        files.problems += [*part.note.problems, f"{part.note.name} has no rows to read."]
    return [part for part in parts if part not in empty], empty, bool(unrecognised)


def _needs_known_ids(sheet: Sheet) -> bool:
    return (
        not export_of(sheet)
        and (may_be_wide(sheet) or "sku" not in match("sales", sheet.cells))
        and not _is_list(sheet)
    )


def _is_list(sheet: Sheet) -> bool:
    return plain(sheet.title.partition(".")[0]) in KEYS and not may_be_wide(sheet)


def _sample(sheet: Sheet, files: Source, choices: Choices) -> Sample:
    sample = Sample.of(sheet, mapping_key(sheet))
    if mapping := files.mapping.for_sheet(sheet.name):
        sample.mapping, sample.is_in_mapping_file = mapping, True
    else:
        sample.mapping = correction_for(sheet, choices)
    if sample.mapping:
        sheet.drop(sample.mapping.ignore)
        sample.fields = {header: name for name, header in sample.mapping.columns.items() if header}
    return sample


def _read(
    sheet: Sheet,
    sample: Sample,
    parts: Sequence[Part],
    files: Source,
    choices: Choices,
    earlier: Tables | None,
) -> bool:
    """Add the sheet's parts to its sample, and return whether it is a known table."""
    is_needed = _needs_known_ids(sheet)
    known = {
        KEYS[table]: _names(table, parts, earlier) if is_needed else set() for table in ("products", "stores")
    }
    if not (found := find_layout(sheet, sample.mapping, known, choices)):
        return False
    if not (layout := doubts.checked_layout(sheet, found, earlier, choices) if found.is_plain else found):
        files.problems.append(f"{sheet.name} is not read, because its sales have no dates.")
        return True
    sides = [*side_tables(sheet, layout)]
    ask_about_unread(sheet, layout, choices)
    date_counts_by_title(sheet, layout, choices)
    sample.note(sheet, layout)
    for each in [(sheet, layout), *sides]:
        sample.parts.append(part := read_part(*each, choices))
        files.surprises += filter(None, [doubts.leave_out_far_dates(part)])
    return True


def _names(table: str, parts: Sequence[Part], earlier: Tables | None) -> set[str]:
    """Return the plain ids and names of the products or stores that are known so far."""
    columns = [cells for p in parts for cells in (p.texts.get(KEYS[table]), p.describes(table).get("name"))]
    if earlier:
        columns += [Column.of(getattr(earlier, table)[name]) for name in (KEYS[table], "name")]
    return {plain(text) for cells in columns if isinstance(cells, Column) for text in cells.values}
