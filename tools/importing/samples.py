"""A sheet's first rows and what was made of them, for a person to check and correct."""

from dataclasses import dataclass, field

import numpy as np

from tools.importing.files.mapping import NO_TABLE, FileMapping, PageMapping
from tools.importing.files.sheet import Sheet
from tools.importing.rows.parts import Part
from tools.importing.vocabulary import LABELS, Layout
from tools.text.markdown import counted, number

ROWS, COLUMNS, CHARACTERS = 5, 120, 40

_TOTALS = {"units": "units sold", "on_hand": "on hand", "quantity": "units ordered"}


@dataclass
class Sample:
    name: str
    key: str
    """What a person's corrections to it are filed under."""
    cells: dict[str, list[str]]
    mapping: FileMapping | None = None
    is_in_mapping_file: bool = False
    table: str = ""
    export: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    """What each header is read as. Some are made here, such as one for all of a file's months."""
    parts: list[Part] = field(default_factory=list)

    @classmethod
    def of(cls, sheet: Sheet, key: str) -> "Sample":
        rows = range(min(ROWS, len(sheet.numbers)))
        shown = [*sheet.cells.items()][:COLUMNS]
        return cls(sheet.name, key, {h: [cells.at(row)[:CHARACTERS] for row in rows] for h, cells in shown})

    def note(self, sheet: Sheet, layout: Layout) -> None:
        self.table, self.export = layout.table, sheet.note.layout
        self.fields = {header: name for name, header in reversed(layout.headers.items())}

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [*zip(*self.cells.values(), strict=True)]

    @property
    def correctable(self) -> PageMapping:
        """The mapping that a correction to one of its columns starts from."""
        so_far = self.mapping.model_dump() if self.mapping else {"table": self.table or NO_TABLE}
        return PageMapping(**so_far | {"file": self.name})

    @property
    def worked_out(self) -> list[str]:
        return [
            f"{LABELS[name]}: {header}"
            for header, name in reversed(self.fields.items())
            if header not in self.cells
        ]

    @property
    def totals(self) -> list[str]:
        return [total for part in self.parts for total in _totals(part)]


def _totals(part: Part) -> list[str]:
    counts = ~part.figures.get("void", np.zeros(len(part.numbers), bool))
    figures = {name: cells[counts] for name, cells in part.figures.items()}
    totals = [counted(int(counts.sum()), "price break" if part.table == "price_breaks" else "row")]
    if part.table != "price_breaks":
        totals += [
            f"{number(np.nansum(figures[name]))} {noun}" for name, noun in _TOTALS.items() if name in figures
        ]
    totals += [
        f"{number(np.nansum(figures[name]))} {LABELS[name].lower()}"
        for name in ("unavailable", "incoming")
        if name in figures
    ]
    if "units" in figures:
        takings = figures["units"] * figures.get("price", np.nan)
        totals.append("no prices" if np.isnan(takings).all() else f"{np.nansum(takings):,.2f} taken")
    if len(days := figures.get("date", np.array([]))):
        totals.append(f"{days.min().astype('datetime64[D]')} to {days.max().astype('datetime64[D]')}")
    return totals
