"""One file's or worksheet's cells, with a word on whatever is skipped or refused."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

from tools.errors import DataError
from tools.importing.files.text import normalised
from tools.importing.glossary import is_named
from tools.importing.values import NO, TIME_OF_DAY, YES, any_number, is_unknown, parse_date
from tools.importing.vocabulary import TABLES, VOCABULARY, plain
from tools.shop.tables import FileNote

Mask = NDArray[np.bool_]
Array = NDArray[Any]

_ROWS_NAMED, _SAMPLED, _FEW_ROWS = 10, 30, 5


@dataclass(frozen=True, eq=False)
class Column:
    """Row i holds `distinct[codes[i]]`, and an empty cell holds "".

    A pandas categorical would do, at a hundred times the fixed cost for each operation.

    >>> Column.of(["b", None, "B"]).map(str.upper).values
    ['B', '']
    """

    distinct: pa.Array
    codes: NDArray[np.int32]
    is_numeric: bool = False
    """Whether the cells arrived as numbers, so that their decimal mark is not in doubt."""

    @classmethod
    def of(cls, texts: Any, is_numeric: bool = False) -> Self:
        array = pa.array(texts, pa.large_string())
        whole = array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
        encoded = whole.dictionary_encode(null_encoding="encode")
        column = cls(encoded.dictionary, encoded.indices.to_numpy(), is_numeric)
        return column._with(column.distinct.fill_null("")) if array.null_count else column

    @classmethod
    def joined(cls, columns: Sequence[Self]) -> Self:
        """Return the columns one below the other."""
        if len(columns) == 1:
            return columns[0]
        merged = cls.of(pa.concat_arrays([column.distinct for column in columns]))
        starts = np.cumsum([0, *(len(column.distinct) for column in columns)])
        codes = [
            merged.codes[start:].take(column.codes) for start, column in zip(starts, columns, strict=False)
        ]
        return cls(merged.distinct, np.concatenate(codes), all(column.is_numeric for column in columns))

    @classmethod
    def filled_with(cls, text: str, rows: int) -> Self:
        return cls.of([text], is_numeric=True)[np.zeros(rows, int)]

    @classmethod
    def side_by_side(cls, columns: Sequence[Self], joint: str) -> Self:
        """Return each row's texts joined, or a blank if any is blank."""
        texts = [column.to_arrow() for column in columns]
        return cls.of(pc.binary_join_element_wise(*texts, pa.scalar(joint, pa.large_string())))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Array) -> Self:
        codes = self.codes[rows]
        used = np.zeros(len(self.distinct), bool)
        used[codes] = True
        renumbered = np.cumsum(used, dtype=np.int32) - 1
        return replace(self, distinct=self.distinct.filter(used), codes=renumbered[codes])

    @cached_property
    def values(self) -> list[str]:
        """The distinct values."""
        values: list[str] = self.distinct.to_pylist()
        return values

    @cached_property
    def filled(self) -> Mask:
        return self._by_row(pc.not_equal(self.distinct, ""))

    @cached_property
    def sample(self) -> list[str]:
        """The first few distinct values that are known, by which a column's kind is judged."""
        return [text for text in self.distinct[:_SAMPLED].to_pylist() if not is_unknown(text)]

    @cached_property
    def share_of_numbers(self) -> float:
        return sum(any_number(text) is not None for text in self.sample) / max(1, len(self.sample))

    @cached_property
    def share_of_dates(self) -> float:
        days = [re.sub(TIME_OF_DAY, "", text) for text in self.sample]
        dated = [day for day in days if parse_date("day-first", day) or parse_date("month-first", day)]
        return len(dated) / max(1, len(days))

    @property
    def has_figures(self) -> bool:
        return any(text.lstrip("-$€£ ")[:1].isdigit() for text in self.sample) and not self.is_flag

    @property
    def is_whole(self) -> bool:
        return all((any_number(text) or 0) % 1 == 0 for text in self.sample)

    @property
    def is_flag(self) -> bool:
        """Whether it only says yes or no. A few rows of 0 and 1 may as well be counts."""
        said = {*map(plain, self.sample)}
        return bool(said) and said <= YES | NO and (len(self) > _FEW_ROWS or not self.share_of_numbers)

    def equals(self, other: Self) -> bool:
        return bool(self.to_arrow().equals(other.to_arrow()))

    def at(self, row: int) -> str:
        return str(self.distinct[self.codes[row]].as_py())

    def texts(self) -> list[str]:
        return [self.values[code] for code in self.codes.tolist()]

    def to_arrow(self) -> pa.Array:
        """Return every row's text, with empty cells missing."""
        return self.distinct.take(pa.array(self.codes, mask=~self.filled))

    def convert(self, parse: Callable[[str], Any], dtype: DTypeLike) -> Array:
        return np.array([*map(parse, self.values)], dtype).take(self.codes)

    def map(self, rewrite: Callable[[str], str]) -> Self:
        return self._with(pa.array([*map(rewrite, self.values)], pa.large_string()))

    def matches(self, pattern: str) -> Mask:
        """Return which rows the pattern matches in full, whatever their case."""
        return self._by_row(pc.match_substring_regex(self.distinct, f"(?is)^(?:{pattern})$"))

    def is_longer(self, characters: int) -> Mask:
        return self._by_row(pc.greater(pc.utf8_length(self.distinct), characters))

    def sub(self, pattern: str, replacement: str = "") -> Self:
        return self._with(pc.replace_substring_regex(self.distinct, pattern, replacement))

    def stripped(self) -> Self:
        return self._with(pc.utf8_trim_whitespace(self.distinct))

    def where(self, rows: Mask, other: Self) -> Self:
        """Return this column in the given rows, and the other in the rest."""
        return self.of(pc.if_else(rows, self.to_arrow(), other.to_arrow()))

    def blanked(self, rows: Mask) -> Self:
        return replace(self.where(~rows, self.filled_with("", len(self))), is_numeric=self.is_numeric)

    def _with(self, distinct: pa.Array) -> Self:
        if distinct.equals(self.distinct):
            return self
        merged = self.of(distinct)
        return replace(self, distinct=merged.distinct, codes=merged.codes.take(self.codes))

    def _by_row(self, verdicts: pa.BooleanArray) -> Mask:
        if not (verdicts.true_count and verdicts.false_count):
            return np.full(len(self), bool(verdicts.true_count))
        by_row: Mask = verdicts.to_numpy(zero_copy_only=False)[self.codes]
        return by_row


class Sheet:
    def __init__(
        self, name: str, columns: Iterable[tuple[str, Column]], numbers: Array, separator: str = ","
    ) -> None:
        self.name = name
        self.numbers = numbers
        """Each row's number, as a spreadsheet shows it."""
        self.separator = separator
        self.preamble = ""
        """The text of the rows above the header."""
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

    @property
    def title(self) -> str:
        """The name that may say what it holds. A worksheet's own goes before its workbook's."""
        book, _, worksheet = self.name.partition("/")
        hints = ["order", VOCABULARY["other_files"], *(spec["files"] for spec in TABLES.values())]
        return worksheet if is_named(worksheet, ",".join(hints)) else book

    def with_only(self, headers: Iterable[str]) -> Self:
        """Return a copy with these columns, and notes of its own."""
        side = copy(self)
        side.cells, side.note = {header: self.cells[header] for header in headers}, FileNote(self.note.name)
        return side

    def drop(self, headers: Collection[str]) -> None:
        self.cells = {header: column for header, column in self.cells.items() if header not in headers}

    def keep(self, rows: Mask) -> None:
        if not rows.all():
            self.reorder(rows)

    def reorder(self, rows: Array) -> None:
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
