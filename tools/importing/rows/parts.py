"""What one sheet, or one list kept from an earlier import, gives to the shop."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from tools.importing.files.sheet import Array, Column, Mask, such_rows
from tools.importing.vocabulary import CARRIED, KEYS
from tools.shop.tables import COLUMNS, ONLY_STORE, TEXT, FileNote, extras


@dataclass(eq=False)
class Part:
    table: str
    note: FileNote
    subject: str
    numbers: Array
    texts: dict[str, Column]
    figures: dict[str, Array]
    """Numbers, dates and flags. `void` marks the rows that do not count."""
    is_catalogue: bool = False
    is_kept: bool = False
    is_replaced: bool = False
    """Whether it is an earlier list that only names what the new one leaves out."""
    answers: dict[str, str] = field(default_factory=dict)
    currencies: set[str] = field(default_factory=set)

    def skip(self, numbers: Array, why: str) -> None:
        """Note rows that were read, and turn out not to be needed."""
        if len(numbers):
            self.note.rows_read -= len(numbers)
            self.note.rows_skipped += len(numbers)
            self.remark(numbers, why)

    def remark(self, numbers: Array, what: str) -> None:
        self.note.problems.append(f"{self.note.name}, row {numbers[0]} {what}{such_rows(numbers)}.")

    def keep(self, rows: Mask) -> None:
        self.numbers = self.numbers[rows]
        self.texts = {name: cells[rows] for name, cells in self.texts.items()}
        self.figures = {name: cells[rows] for name, cells in self.figures.items()}

    def describes(self, table: str) -> dict[str, Column | Array]:
        """Return what the rows say about products, stores or suppliers, by that table's columns."""
        if table == self.table:
            names = {name: name for name in [*COLUMNS[table], *extras(self.texts)] if name != KEYS[table]}
        else:
            names = (
                {} if self.is_kept or KEYS[table] not in self.texts else CARRIED[self.table].get(table, {})
            )
        fields: dict[str, Column | Array] = {**self.texts, **self.figures}
        return {column: fields[name] for name, column in names.items() if name in fields}


def kept_part(table: str, rows: pd.DataFrame, is_replaced: bool) -> Part:
    """An earlier list of products, stores or suppliers."""
    if table == "stores" and rows["store"].tolist() == [ONLY_STORE]:
        rows = rows.iloc[:0]
    # A name that only stood in for a missing one must not hide a real one.
    rows = rows.assign(name=rows["name"].mask(rows["name"] == rows[KEYS[table]]))
    texts = {name: Column.of(rows[name]) for name, dtype in COLUMNS[table].items() if dtype == TEXT}
    texts |= {name: Column.of(rows[name]) for name in extras(rows)}
    figures = {name: rows[name].to_numpy() for name in COLUMNS[table] if name not in texts}
    note, numbers = FileNote(f"The earlier {table}"), np.arange(1, len(rows) + 1)
    return Part(
        table, note, f"earlier {table}", numbers, texts, figures, is_kept=True, is_replaced=is_replaced
    )
