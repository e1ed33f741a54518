"""Stock rows from all files, made into one for each product and store."""

from collections.abc import Sequence
from datetime import date

import numpy as np
import pandas as pd

from tools.errors import DataError
from tools.importing.columns import Mask
from tools.importing.mapping import Choices
from tools.importing.overlaps import Frames
from tools.importing.parts import Part
from tools.importing.sheet import such_rows
from tools.markdown import counted

_SHELF = ["sku", "store"]


def prefer_stock_files(frames: Frames, store_count: int) -> None:
    """A product list's stock gives way to a stock file's, and wholly so to one that counts by store."""
    counts = {part: rows for part, rows in frames.items() if "on_hand" in rows}
    files = [part for part in counts if not part.is_catalogue]
    catalogues = [part for part in counts if part.is_catalogue]
    if not (files and catalogues):
        return
    totals = pd.concat([counts[part] for part in files]).groupby("sku")["on_hand"].sum()
    is_by_store = store_count > 1 or any("store" in part.texts for part in files)
    for part in catalogues:
        rows, winner = counts[part], files[0].note.name
        gives_way = rows["sku"].isin(totals.index) | is_by_store
        differs = gives_way & rows["on_hand"].notna() & (rows["on_hand"] != rows["sku"].map(totals).fillna(0))
        if differs.any():
            part.note.problems.append(
                f"{part.note.name} and {winner} disagree on the stock of "
                f"{counted(differs.sum(), 'product')}. The inventory figures in {winner} are used."
            )
        # With one store, the list's aisles and reorder levels can only be that store's.
        frames[part] = (
            rows.iloc[:0] if store_count > 1 else rows.assign(on_hand=rows["on_hand"].mask(gives_way))
        )


def merge_stock(frames: Frames, skus: Sequence[str], choices: Choices) -> pd.DataFrame:
    merged = [_one_row_each(part, rows, skus, choices) for part, rows in frames.items()]
    if len(merged) == 1:
        return merged[0]
    stock = pd.concat(merged, keys=[part.note.name for part in frames])
    if "on_hand" in stock:
        stock = stock[~_superseded(stock)]
        counts = stock.dropna(subset="on_hand").drop_duplicates([*_SHELF, "on_hand"])
        if len(rivals := counts[counts.duplicated(_SHELF, keep=False)].sort_values(_SHELF)):
            (file, row), (other_file, other_row) = rivals.index[:2]
            raise DataError(
                f"{file}, row {row} and {other_file}, row {other_row} give different stock for "
                f"{skus[rivals['sku'].iloc[0]]} at one store. "
                "Remove the older file, or give each a store column."
            )
    return stock.groupby(_SHELF, sort=False, as_index=False).first()


def count_date(stock: pd.DataFrame) -> date | None:
    """Return the day of the count. Dates that differ from row to row are something else."""
    if "counted" not in stock or not (stock["counted"] == stock["counted"].max()).mean() > 0.5:
        return None
    day: date = stock["counted"].max().date()
    return day


def _superseded(rows: pd.DataFrame) -> Mask:
    """Return the rows whose shelf has a later count."""
    if "counted" not in rows or "on_hand" not in rows:
        return np.zeros(len(rows), bool)
    counts = rows.assign(counted=rows["counted"].where(rows["on_hand"].notna()))
    earlier: Mask = (rows["counted"] < counts.groupby(_SHELF)["counted"].transform("max")).to_numpy()
    return earlier


def _one_row_each(part: Part, rows: pd.DataFrame, skus: Sequence[str], choices: Choices) -> pd.DataFrame:
    if (old := _superseded(rows)).any():
        part.skip(rows.index.to_numpy()[old], "has a later count of the same product, which is used")
        rows = rows[~old]
    again = rows.duplicated(_SHELF).to_numpy()
    if not again.any():
        return rows
    numbers = rows.index.to_numpy()[again]
    place = f"{part.note.name}, row {numbers[0]}: {skus[rows['sku'].to_numpy()[again][0]]!r}"
    options = {"add": "Add the rows up", "first": "Use the first row", "last": "Use the last row"}
    if "aisle" in rows and not rows.duplicated([*_SHELF, "aisle"]).any():
        answer = "add"
    else:
        prompt = f"{place} has an earlier stock row for the same store. What is its stock?"
        answer = part.answers.get("repeats") or choices.ask("repeats", part.subject, prompt, options)
    outcome = "they are added up" if answer == "add" else f"the {answer} is used"
    part.note.problems.append(f"{place} has several rows for one store, and {outcome}{such_rows(numbers)}.")
    kept = rows.drop_duplicates(_SHELF, keep="last" if answer == "last" else "first")
    if answer != "add":
        return kept
    amounts = [name for name in ("on_hand", "committed") if name in rows]
    sums = rows.groupby(_SHELF, sort=False)[amounts].sum(min_count=1)
    return kept.assign(**{name: sums[name].to_numpy() for name in amounts})
