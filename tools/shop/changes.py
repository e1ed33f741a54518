"""How one version of a shop's tables differs from another."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.shop.sales import Flags, Rows
from tools.shop.tables import COLUMNS, DERIVED, EXTRA, Tables
from tools.text.markdown import counted, number

ROW_KEYS = {
    "products": ["sku"],
    "stores": ["store"],
    "suppliers": ["supplier_id"],
    "inventory": ["sku", "store"],
    "sales": ["date", "store", "sku"],
    "purchase_orders": ["po", "sku", "store"],
    "promotions": ["sku", "store", "start"],
    "price_breaks": ["sku", "quantity"],
    "documents": ["source", "page"],
}
LEAST_SHARED = 0.25
"""Two exports of one shop share at least this much of the shorter list of products."""
MOST_SHOWN, LONGEST_CELL = 3, 40

_LINKS = {"store": "at", "date": "on", "po": "on order", "start": "from", "quantity": "from"}
_UNSHOWN = ("email", "phone", "text")
"""Contact details are not for everyone who may see the imports, and a document's page is too long."""
_UNITS = {"inventory": ("on_hand", "on hand"), "sales": ("units", "sold")}


@dataclass(frozen=True)
class Change:
    table: str
    added: int
    changed: int
    gone: int
    rows: Sequence[int]
    units: Sequence[float]
    """Like `rows`, before and after. Empty for a table that counts none."""
    examples: Sequence[str] = ()
    """A few of the rows that are added, that change and that go."""

    @property
    def name(self) -> str:
        return self.table.replace("_", " ")

    @property
    def totals(self) -> str:
        (old, new), noun = self.units or self.rows, f"units {_UNITS[self.table][1]}" if self.units else "rows"
        return f"{number(old)} → {number(new)} {noun}"

    def undone(self) -> "Change":
        return Change(self.table, self.gone, self.changed, self.added, self.rows[::-1], self.units[::-1])

    def __str__(self) -> str:
        rows = f"{counted(self.added, 'row')} added, {self.changed:,} changed, {self.gone:,} removed"
        return f"{self.name}: {rows}; {self.totals}"


def changes(before: Tables | None, after: Tables, days: pd.Series | None = None) -> list[Change]:
    """Compare each table that differs. If `days` are given, the sales differ on no others."""
    found = []
    for table in COLUMNS:
        whole = getattr(before, table) if before else getattr(after, table).iloc[:0], getattr(after, table)
        old, new = whole
        if old is new or (old.empty and new.empty):
            continue
        if table == "sales" and days is not None and len(old):
            old, new = (rows[rows["date"].between(days.min(), days.max())] for rows in whole)
        at = rows_in(new, old, ROW_KEYS[table])
        added, kept = np.flatnonzero(at < 0), np.flatnonzero(at >= 0)
        changed = kept[differs(new.take(kept), old.take(at[kept]))]
        gone = np.setdiff1d(np.arange(len(old)), at[kept], assume_unique=True)
        if any(sizes := (len(added), len(changed), len(gone))):
            examples = [
                *(_example(table, "add", new.iloc[row]) for row in added[:MOST_SHOWN]),
                *(
                    _example(table, "change", new.iloc[row], old.iloc[at[row]])
                    for row in changed[:MOST_SHOWN]
                ),
                *(_example(table, "remove", old.iloc[row]) for row in gone[:MOST_SHOWN]),
            ]
            units = [float(rows[_UNITS[table][0]].sum()) for rows in whole if table in _UNITS]
            found.append(Change(table, *sizes, [*map(len, whole)], units, examples))
    return found


def _example(table: str, what: str, row: pd.Series, was: pd.Series | None = None) -> str:
    """Such as "change HAM at A: on hand 5 → 30"."""
    first, *others = sorted(ROW_KEYS[table], key=lambda key: (key != "sku", key != "store"))
    places = [f"{_LINKS.get(key, key)} {_cell(row[key])}" for key in others if pd.notna(row[key])]
    subject = " ".join([_cell(row[first]), *places])
    details = []
    for name, cell in row.drop([*ROW_KEYS[table], *DERIVED], errors="ignore").items():
        label = str(name).removeprefix(EXTRA).replace("_", " ")
        if was is None:
            is_shown = pd.notna(cell) and name not in _UNSHOWN and not isinstance(cell, bool | np.bool_)
            details += [f"{label} {_cell(cell)}"] * is_shown
        elif _known(earlier := was.get(name)) != _known(cell):
            details.append(
                f"new {label}" if name in _UNSHOWN else f"{label} {_cell(earlier)} → {_cell(cell)}"
            )
    return f"{what} {subject}: {', '.join(details[:MOST_SHOWN])}".removesuffix(": ")


def _known(cell: object) -> object:
    return None if pd.isna(cell) else cell


def _cell(cell: object) -> str:
    if pd.isna(cell):
        return "blank"
    if isinstance(cell, pd.Timestamp):
        return f"{cell:%Y-%m-%d}"
    text = f"{cell:,.10g}" if isinstance(cell, float) else str(cell)
    return text if len(text) <= LONGEST_CELL else f"{text[:LONGEST_CELL]}…"


def rows_in(rows: pd.DataFrame, among: pd.DataFrame, keys: list[str]) -> Rows:
    """Return where each row's keys are in `among`, or -1. Rows that share their keys pair off in order."""
    if rows.empty or among.empty:
        return np.full(len(rows), -1)
    groups = pd.Series(key_numbers([rows, among], keys))
    own, other = groups[: len(rows)], groups[len(rows) :]
    paired = (each.groupby(each).cumcount() * len(groups) + each for each in (other, own))
    at: Rows = pd.Index(next(paired)).get_indexer(next(paired))
    return at


def key_numbers(tables: Sequence[pd.DataFrame], keys: list[str]) -> Rows:
    """Number the rows of the tables, one below the other, so that those with the same keys are alike."""
    both = pd.concat([table[keys] for table in tables], ignore_index=True)
    numbers: Rows = both.groupby(keys, sort=False, dropna=False).ngroup().to_numpy()
    return numbers


def differs(new: pd.DataFrame, old: pd.DataFrame) -> Flags:
    """Compare two tables row by row."""
    names = new.columns.drop(DERIVED, errors="ignore")
    new, old = (rows.reindex(columns=names).reset_index(drop=True) for rows in (new, old))
    is_same = new.isna() & old.isna() | (new == old.astype(new.dtypes))
    is_different: Flags = ~is_same.all(axis="columns").to_numpy()
    return is_different


def is_same_shop(one: pd.DataFrame, other: pd.DataFrame) -> bool:
    """Whether two tables of products could be one shop's. Many shops number theirs from 1, so names count."""
    pairs = one[["sku", "name"]].merge(other[["sku", "name"]], on="sku")
    first, second = pairs["name_x"], pairs["name_y"]
    shared = ((first == second) | (first == pairs["sku"]) | (second == pairs["sku"])).sum()
    return bool(shared >= LEAST_SHARED * min(len(one), len(other)))
