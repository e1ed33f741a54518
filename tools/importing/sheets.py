"""One file's cells into typed rows, with a word on whatever is skipped or refused."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pandas as pd

from tools.errors import DataError
from tools.importing import values
from tools.importing.layouts import REQUIRED, SIGNS, Layout
from tools.importing.values import each
from tools.importing.vocabulary import KEYS, VOCABULARY, plain, words
from tools.tables import COLUMNS, DATE, FLAG, NUMBER, TEXT

_TOTAL = r"(?i)(?:grand |sub-? ?)?totals?:?|.+ total"
_TIME_OF_DAY = r"(?:T|,?\s+)\d{1,2}:\d\d.*$"
_NO_ID = r"(?i)[-–—?`*=_. ]+|#?n/a|nan|null|none|#[a-z/0]+[!?]"
_DAMAGED = r"\d(?:[.,]\d+)?[eE]\+\d+"


@dataclass(frozen=True)
class Part:
    """What one file gives to one table, indexed by the file's row numbers."""

    file: str
    table: str
    rows: pd.DataFrame
    in_passing: bool = False


@dataclass(frozen=True)
class Notation:
    """A kind of value that is written in two rival ways, such as 1,234.5 and 1.234,5."""

    parse: Callable[[str, str], Any]
    ways: tuple[str, str]
    unreadable: str
    ambiguous: str


_NOTATIONS = {
    NUMBER: Notation(
        values.parse_number,
        (".", ","),
        "is not a number written like the column's others. Correct it, or leave it blank if it is unknown.",
        "could hold a decimal mark or a thousands separator. Save numbers without thousands separators, "
        "and decimals with two or four places.",
    ),
    DATE: Notation(
        values.parse_date,
        ("%d %m", "%m %d"),
        "is not a date written like the column's others. Write dates as YYYY-MM-DD.",
        "could be day-first or month-first, and no other date in the file settles it. "
        "Set the column's format to YYYY-MM-DD and save it again.",
    ),
}


@dataclass
class Sheet:
    """A file whose layout is known."""

    file: str
    cells: pd.DataFrame
    separator: str
    layout: Layout
    problems: list[str] = field(default_factory=list)
    currencies: set[str] = field(default_factory=set)
    numeric: set[str] = field(default_factory=set)
    """Columns that arrived as numbers, whose decimal mark is not in doubt."""

    def read(self) -> list[Part]:
        """Return the file's own table, then those that it describes in passing."""
        tables = {self.layout.table: self.layout.headers, **self.layout.also}
        columns = {header: (table, name) for table in tables for name, header in tables[table].items()}
        voiding = self._check_headers(set(columns))
        self.numeric = {header for header in columns if self.cells[header].dtype.kind == "f"}
        self.cells = pd.DataFrame(
            {header: values.as_text(self.cells[header]) for header in [*columns, *voiding]}
        )
        for header, (_, name) in columns.items():
            if name in (*KEYS.values(), "upc", "po", "order", "aisle"):
                self._tidy_ids(header, name)
        self._drop_rows_that_are_not_data()

        typed = dict(self.cells.items())
        for dtype in _NOTATIONS:
            typed |= self._parse(
                [h for h, (table, name) in columns.items() if COLUMNS[table][name] == dtype], dtype
            )
        for header, (_, name) in columns.items():
            if name in VOCABULARY["choices"]:
                typed[header] = self._choose(header, name)
            elif name in ("price", "cost"):
                written = " ".join([header, *self.cells[header].dropna().unique()])
                self.currencies.update(values.CURRENCY.findall(written))
            elif name == "pack_size":
                self._report(header, typed[header] <= 0, "is no pack size, so it is read as unknown")
                typed[header] = typed[header].where(typed[header] > 0)

        own, *others = (
            pd.DataFrame({n: typed[h] for n, h in headers.items()}) for headers in tables.values()
        )
        self._refuse_voided_rows(voiding, own)
        return [
            Part(self.file, self.layout.table, self._drop_incomplete(own)),
            *(
                Part(self.file, t, rows, in_passing=True)
                for t, rows in zip(self.layout.also, others, strict=True)
            ),
        ]

    def _check_headers(self, read: set[str]) -> list[str]:
        """Report the columns that are not read, and return those that may void a row."""
        table, headers = self.layout.table, [header for header in self.cells.columns if header]
        unread = [header for header in headers if header not in read and plain(header) not in SIGNS[table]]
        if unread:
            more = f" and {len(unread) - 8} more" if len(unread) > 8 else ""
            self.problems.append(f"{self.file}: columns not read: {', '.join(unread[:8])}{more}.")
        voiding = [
            header
            for header in unread
            if table in VOCABULARY["standing"]
            and (_holds(header, "voiding_headers") or _holds(header, "vague_headers"))
        ]
        for header in [*sorted(read), *voiding]:
            if [*map(plain, headers)].count(plain(header)) > 1:
                raise DataError(f"{self.file} has two columns called {header!r}. Remove or rename one.")
        return voiding

    def _tidy_ids(self, header: str, name: str) -> None:
        damaged = self._matches(header, _DAMAGED)
        # Without its id, a store's rows would pass for another store's.
        if (name == "store" and damaged.any()) or (name == "sku" and damaged.mean() > 0.5):
            raise self._error(header, damaged, "was damaged by a spreadsheet. Export the column as text.")
        self._report(
            header, damaged, "was damaged by a spreadsheet and is dropped. Export the column as text"
        )
        ids = self.cells[header].mask(damaged | self._matches(header, _NO_ID))
        # Some tools write store 101 as 101.0. A SKU may really end that way.
        self.cells[header] = ids if name == "sku" else values.without(ids, r"\.0$")

    def _drop_rows_that_are_not_data(self) -> None:
        key = self.layout.headers[REQUIRED[self.layout.table][0]]
        filled = self.cells.notna().sum(axis="columns")
        skipped = (filled == 0) | (self.cells[key] == key)
        for header in dict.fromkeys([key, self.layout.headers.get("store", key)]):
            totals = self._matches(header, _TOTAL)
            self._report(header, totals, "marks a total, so the row is skipped")
            skipped |= totals
        if "sku" in self.layout.headers:
            remarks = ~skipped & (filled == 1) & self._matches(key, r".*\s.*")
            self._report(key, remarks, "is alone on its row, which is skipped as a remark")
            skipped |= remarks
        nameless = ~skipped & self.cells[key].isna()
        if nameless.sum() > max(2, (~skipped).sum() / 2):
            raise self._error(
                key, nameless, "leaves the row without an id, like most rows. Give each row one."
            )
        self._report(key, nameless, "leaves the row without an id, so it is skipped")
        self.cells = self.cells[~(skipped | nameless)]

    def _drop_incomplete(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A stock level may be unknown, but a sale or an order with no quantity says nothing."""
        if self.layout.table in (*KEYS, "inventory"):
            return rows
        for name in REQUIRED[self.layout.table]:
            self._report(self.layout.headers[name], rows[name].isna(), "is unknown, so the row is skipped")
        return rows.dropna(subset=REQUIRED[self.layout.table])

    def _refuse_voided_rows(self, headers: list[str], rows: pd.DataFrame) -> None:
        standing = {*words(VOCABULARY["standing"].get(self.layout.table, "")), *values.NO, *values.UNKNOWN}
        returns = words(VOCABULARY["returns"])
        for header in headers:
            said = each(self.cells[header], plain, "category")
            if _holds(header, "voiding_headers"):
                doubtful = said.notna() & ~said.isin(standing)
            else:
                doubtful = said.isin([*words(VOCABULARY["voiding_values"]), *returns])
            if "units" in rows:
                doubtful &= ~(said.isin(returns) & (rows["units"] < 0))
            if "received" in rows:
                doubtful &= rows["received"].isna()
            if doubtful.any():
                fix = "Remove such rows, make returns negative, then remove this column."
                raise self._error(header, doubtful, f"may mean that the row does not count. {fix}")

    def _parse(self, headers: list[str], dtype: str) -> dict[str, pd.Series]:
        """Read each column in the one way that fits it or, if both do, in the way of the file's others."""
        notation = _NOTATIONS[dtype]
        readings = {header: self._readings(header, dtype) for header in headers}
        shown = {way for fitting in readings.values() if len(fitting) == 1 for way in fitting}
        # Where commas separate cells, a point marks decimals unless the file shows otherwise.
        habit = shown or ({"."} if dtype == NUMBER and self.separator == "," else set())
        parsed = {}
        for header, fitting in readings.items():
            first, *rival = fitting.values()
            if rival and not first.equals(rival[0]):
                if len(habit) != 1:
                    raise self._error(header, first.notna() & (first != rival[0]), notation.ambiguous)
                first = fitting[next(iter(habit))]
            parsed[header] = first
        return parsed

    def _readings(self, header: str, dtype: str) -> dict[str, pd.Series]:
        """Return the column as read in each way that fits all of its values."""
        notation, column = _NOTATIONS[dtype], self.cells[header]
        if dtype == DATE:
            column = values.without(column, _TIME_OF_DAY)
        known = each(column, lambda text: plain(text) not in values.UNKNOWN, FLAG)
        ways = notation.ways[:1] if header in self.numeric else notation.ways
        readings = {way: each(column, partial(notation.parse, way), dtype) for way in ways}
        misfits = {way: known & reading.isna() for way, reading in readings.items()}
        if all(misfit.any() for misfit in misfits.values()):
            raise self._error(header, min(misfits.values(), key=pd.Series.sum), notation.unreadable)
        return {way: reading for way, reading in readings.items() if not misfits[way].any()}

    def _choose(self, header: str, name: str) -> pd.Series:
        choices = VOCABULARY["choices"][name]
        chosen = each(self.cells[header], lambda text: values.parse_choice(text, header, choices), TEXT)
        strange = chosen.isna() & self.cells[header].notna()
        self._report(
            header, strange, f"is neither {' nor '.join(choices)}, so it counts as {next(iter(choices))}"
        )
        return chosen != "false" if name == "in_stock" else chosen

    def _matches(self, header: str, pattern: str) -> pd.Series:
        distinct = self.cells[header].cat.categories
        return self.cells[header].isin(distinct[distinct.str.fullmatch(pattern)])

    def _report(self, header: str, rows: pd.Series, what: str) -> None:
        if count := rows.sum():
            others = f" ({count:,} such rows)" if count > 1 else ""
            self.problems.append(f"{self._first(header, rows)} {what}{others}.")

    def _error(self, header: str, rows: pd.Series, what: str) -> DataError:
        return DataError(f"{self._first(header, rows)} {what}")

    def _first(self, header: str, rows: pd.Series) -> str:
        row = rows.idxmax()
        value = self.cells.loc[row, header]
        return (
            f"{self.file}, column {header!r}, row {row}: {'a blank' if pd.isna(value) else repr(value[:60])}"
        )


def _holds(header: str, listed: str) -> bool:
    return any(word in plain(header) for word in words(VOCABULARY[listed]))
