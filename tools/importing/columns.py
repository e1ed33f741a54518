"""A column of text, held so that work on it is done once for each distinct value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

Mask = NDArray[np.bool_]
Array = NDArray[Any]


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

    def sub(self, pattern: str, replacement: str = "") -> Self:
        return self._with(pc.replace_substring_regex(self.distinct, pattern, replacement))

    def stripped(self) -> Self:
        return self._with(pc.utf8_trim_whitespace(self.distinct))

    def where(self, rows: Mask, other: Self) -> Self:
        """Return this column in the given rows, and the other in the rest."""
        return self.of(pc.if_else(rows, self.to_arrow(), other.to_arrow()))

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
