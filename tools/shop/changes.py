"""How one version of a shop's tables differs from another."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.shop.sales import Flags, Rows
from tools.shop.tables import COLUMNS, DERIVED, Tables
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

    @property
    def totals(self) -> str:
        (old, new), noun = self.units or self.rows, f"units {_UNITS[self.table][1]}" if self.units else "rows"
        return f"{number(old)} → {number(new)} {noun}"

    def undone(self) -> "Change":
        return Change(self.table, self.gone, self.changed, self.added, self.rows[::-1], self.units[::-1])

    def __str__(self) -> str:
        rows = f"{counted(self.added, 'row')} added, {self.changed:,} changed, {self.gone:,} removed"
        return f"{self.table.replace('_', ' ')}: {rows}; {self.totals}"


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
        kept, changed = int((at >= 0).sum()), int(differs(new[at >= 0], old.take(at[at >= 0])).sum())
        units = [float(rows[_UNITS[table][0]].sum()) for rows in whole if table in _UNITS]
        if changed or kept != len(old) or kept != len(new):
            found.append(Change(table, len(new) - kept, changed, len(old) - kept, [*map(len, whole)], units))
    return found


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
