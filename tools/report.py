"""What an import read, in figures to check against the till."""

from dataclasses import dataclass

import pandas as pd

from tools.markdown import bullets, number, paragraphs
from tools.tables import COLUMNS, Tables


@dataclass(frozen=True)
class ImportReport:
    rows: dict[str, int]
    units_on_hand: float | None
    units_sold: float | None
    problems: list[str]

    def __str__(self) -> str:
        return paragraphs(
            f"Rows read:\n{bullets(f'{table}: {count:,}' for table, count in self.rows.items())}",
            f"Units on hand: {number(self.units_on_hand)}\nNet units sold: {number(self.units_sold)}",
            f"Problems:\n{bullets(self.problems)}" if self.problems else "No problems found.",
        )


def import_report(tables: Tables) -> ImportReport:
    return ImportReport(
        rows={name: len(getattr(tables, name)) for name in COLUMNS},
        units_on_hand=_total(tables.inventory["on_hand"]),
        units_sold=_total(tables.sales["units"]),
        problems=tables.problems,
    )


def _total(units: pd.Series) -> float | None:
    return float(units.sum()) if units.notna().any() else None
