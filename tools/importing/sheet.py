"""One file's or worksheet's cells, with a word on whatever is skipped or refused."""

import hashlib
import re
from collections.abc import Iterable

import numpy as np

from tools.errors import DataError
from tools.importing.columns import Array, Column, Mask
from tools.importing.text import normalised
from tools.importing.vocabulary import plain
from tools.tables import FileNote

_ROWS_NAMED = 10


class Sheet:
    def __init__(
        self, name: str, columns: Iterable[tuple[str, Column]], numbers: Array, separator: str = ","
    ) -> None:
        self.name = name
        self.numbers = numbers
        """Each row's number, as a spreadsheet shows it."""
        self.separator = separator
        self.note = FileNote(name)
        self.cells: dict[str, Column] = {}
        for position, (written, column) in enumerate(columns, 1):
            header = " ".join(written.split())
            if header or column.filled.any():
                label = header or f"unnamed {position}"
                self.cells[f"{label} [{position}]" if label in self.cells else label] = _tidy(column)
        # Headers with figures in them are mostly periods or products, which change between exports.
        lasting = sorted(plain(header) for header in self.cells if not re.search(r"\d", header))
        self.subject = f"layout {hashlib.sha256(' '.join(lasting).encode()).hexdigest()[:6]}"
        """What a question about this sheet is filed under."""

    def keep(self, rows: Mask) -> None:
        if not rows.all():
            self.cells = {header: column[rows] for header, column in self.cells.items()}
            self.numbers = self.numbers[rows]

    def skip(self, header: str, rows: Mask, why: str) -> None:
        self.report(header, rows, f"{why}, so the row is skipped")
        self.note.rows_skipped += int(rows.sum())
        self.keep(~rows)

    def report(self, header: str, rows: Mask, what: str) -> None:
        if rows.any():
            self.note.problems.append(f"{self.place(header, rows)} {what}{such_rows(self.numbers[rows])}.")

    def error(self, header: str, rows: Mask, what: str) -> DataError:
        return DataError(f"{self.place(header, rows)} {what}")

    def place(self, header: str, rows: Mask) -> str:
        """Name the first of these rows, and what it holds under the header."""
        row = int(rows.argmax())
        value = self.cells[header].at(row)
        shown = repr(value[:60]) if value else "a blank"
        return f"{self.name}, column {header!r}, row {self.numbers[row]}: {shown}"

    def drop_filler(self) -> None:
        """Drop empty rows, repeated headers and remarks."""
        filled, headings = np.zeros((2, len(self.numbers)), np.int16)
        for column in self.cells.values():
            filled += column.filled
        leading = list(self.cells.items())[:2]
        for header, column in leading:
            headings += column.matches(re.escape(header).replace("\\ ", " "))
        is_data = (filled > 0) & (headings < len(leading))
        self.keep(is_data)
        alone = filled[is_data] == 1
        if not alone.any() or alone.all():
            return
        # Where a column holds names, a name alone on its row is a remark only below the table.
        below = np.arange(len(alone)) > np.flatnonzero(~alone)[-1]
        for header in list(self.cells)[:3]:
            worded = self.cells[header].matches(r".*\s.*")
            remarks = alone & worded & (below | (worded[~alone].mean() < 0.5))
            self.skip(header, remarks, "is alone on its row, like a remark")
            alone, below = alone[~remarks], below[~remarks]


def such_rows(numbers: Array) -> str:
    """
    >>> such_rows(np.array([2, 5])), such_rows(np.array([2]))
    (' (2 such rows: 2, 5)', '')
    """
    if len(numbers) < 2:
        return ""
    more = " and more" if len(numbers) > _ROWS_NAMED else ""
    return f" ({len(numbers):,} such rows: {', '.join(map(str, np.unique(numbers[:_ROWS_NAMED])))}{more})"


def _tidy(column: Column) -> Column:
    if column.matches(r".*[^ -~].*").any():
        column = column.map(normalised)
    # Spreadsheets mark a cell as text in either of these ways.
    return column.stripped().sub(r"""^'([^']*)$|^="(.*)"$""", r"\1\2")
