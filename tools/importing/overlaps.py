"""Sales and orders that several files hold, counted once."""

from itertools import combinations

import numpy as np
import pandas as pd

from tools.importing.columns import Array, Mask
from tools.importing.mapping import Choices
from tools.importing.parts import Part

Frames = dict[Part, pd.DataFrame]
"""Each part's rows, indexed by row number, with ids as `Ids` numbers them."""

_DAY = ["date", "store", "sku"]
_AGREEMENT = 0.9
"""Two exports of the same sales agree on at least this share of days and products, despite corrections."""


def merge_sales(frames: Frames, choices: Choices) -> None:
    spans = {part: (rows["date"].min(), rows["date"].max()) for part, rows in frames.items()}
    by_age = sorted(frames, key=lambda part: (spans[part][1], _settled(frames[part])))
    for older, newer in combinations(by_age, 2):
        first, last = max(spans[older][0], spans[newer][0]), spans[older][1]
        if first > last:
            continue
        stores = np.intersect1d(frames[older]["store"].unique(), frames[newer]["store"].unique())
        within = {
            part: (frames[part]["date"].between(first, last) & frames[part]["store"].isin(stores)).to_numpy()
            for part in (older, newer)
        }
        old, new = frames[older][within[older]], frames[newer][within[newer]]
        if all("order" in rows and rows["order"].notna().all() for rows in (old, new)):
            keys = [*_DAY, "order"]
        elif _same_sales(old, new, older, newer, choices):
            keys = _DAY
        else:
            continue
        # An export that was cut off during a day has fewer of that day's lines.
        old_lines, new_lines = _lines_alike(old, new, keys)
        for part, other, beaten in [
            (older, newer, new_lines[: len(old)] >= old_lines[: len(old)]),
            (newer, older, old_lines[len(old) :] > new_lines[len(old) :]),
        ]:
            repeated = within[part].copy()
            repeated[within[part]] = beaten
            _drop(frames, part, repeated, other)


def merge_orders(frames: Frames) -> None:
    """Of an order line in two files, keep the later word on it."""
    if len(frames) < 2:
        return

    def age(part: Part) -> tuple[int, int]:
        dates = frames[part].filter(["ordered", "received"]).to_numpy("datetime64[s]").astype(np.int64)
        return int(dates.max(initial=0)), _settled(frames[part])

    for older, newer in combinations(sorted(frames, key=age), 2):
        old, new = frames[older], frames[newer]
        numbered = all("po" in rows and rows["po"].notna().all() for rows in (old, new))
        wanted = (
            ["po", "sku", "store"]
            if numbered
            else ["po", "supplier_id", "sku", "store", "ordered", "quantity"]
        )
        new_lines = _lines_alike(old, new, [key for key in wanted if key in old and key in new])[1]
        _drop(frames, older, new_lines[: len(old)] > 0, newer)


def _settled(rows: pd.DataFrame) -> int:
    """Count what has been cancelled or received, which only grows from one export to the next."""
    received = rows.filter(["received"]).notna().to_numpy().sum()
    return int(received + np.nansum(rows.filter(["void", "quantity_received"]).to_numpy(float)))


def _same_sales(old: pd.DataFrame, new: pd.DataFrame, older: Part, newer: Part, choices: Choices) -> bool:
    """Whether two files without receipt numbers are exports of the same sales, and not of two tills."""
    totals = pd.concat(
        [rows.groupby(_DAY)["units"].sum() for rows in (old, new)], axis="columns", keys=[0, 1]
    )
    if totals.dropna().empty:
        return False
    days = totals.index.get_level_values("date")
    whole_days = totals[(days > days.min()) & (days < days.max())]
    compared = totals if whole_days.dropna().empty else whole_days
    if np.isclose(compared[0], compared[1]).sum() >= _AGREEMENT * compared.count().min():
        return True
    prompt = (
        f"{older.note.name} and {newer.note.name} both cover {days.min():%Y-%m-%d} to {days.max():%Y-%m-%d}, "
        "with different units for the same products. Are they the same sales?"
    )
    options = {"same": "Yes, count each day's sales once", "separate": "No, add them up"}
    subject = " and ".join(sorted({older.subject, newer.subject}))
    return choices.ask("overlap", subject, prompt, options) == "same"


def _lines_alike(old: pd.DataFrame, new: pd.DataFrame, keys: list[str]) -> tuple[Array, Array]:
    """For each row of both, count the lines with its keys in the old and in the new."""
    both = pd.concat([old[keys], new[keys]], ignore_index=True)
    groups = both.groupby(keys, sort=False, dropna=False).ngroup().to_numpy()
    in_old, in_new = (np.bincount(own, minlength=len(groups)) for own in np.split(groups, [len(old)]))
    return in_old[groups], in_new[groups]


def _drop(frames: Frames, part: Part, repeated: Mask, other: Part) -> None:
    rows = frames[part]
    counted = repeated & ~rows["void"].to_numpy() if "void" in rows else repeated
    part.skip(rows.index.to_numpy()[counted], f"is in {other.note.name} too, and is read from there")
    if repeated.any():
        frames[part] = rows[~repeated]
