"""What a store's sales say about its new stock file: which day it is of, and what it leaves out as sold out.

Most shelves change only by their sales. So the shop's last counts, less the sales since, say what a file
of any day should hold.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tools.shop.sales import Flags, Floats
from tools.text.markdown import counted, listed
from tools.text.periods import DAY

DAYS_BACK, LONGEST_GAP = 28, 90
"""How long before the last sale a file may have been made, and the count that it is checked against."""
MOST_COMPARED = 500
FEWEST_FITTING, LEAST_SHARE, LEAST_LEAD = 4, 1 / 3, 4
"""Of the shelves that tell two days apart: how many must fit the earlier, and how many times the later."""
WHOLE_FILE = 0.8
"""A file that lists this share of what should be in stock is taken for a list of it all."""
FEW_LEFT, MOST_NAMED = 3, 5


def checked_against_sales(
    old: pd.DataFrame, new: pd.DataFrame, sales: pd.DataFrame, notes: list[str]
) -> pd.DataFrame:
    """Return the `new` counts, each with the day that it fits, and with a zero for what has sold out."""
    last = new["as_of"].max()
    if pd.isna(last) or old.empty:
        return new
    start = last - LONGEST_GAP * DAY
    recent = sales[["date", "sku", "store", "units"]][sales["date"] > start]
    earlier, sold = (rows.groupby("store", sort=False).indices for rows in (old, recent))
    parts = []
    for store, counts in new.groupby("store", sort=False):
        if store not in earlier or store not in sold or counts["as_of"].isna().all():
            parts.append(counts)
            continue
        shelves = old[["sku", "on_hand", "as_of"]].take(earlier[store])
        recount = _Recount(str(store), shelves, recent.take(sold[store]), start, notes)
        parts += [counts := recount.dated(counts), *recount.sold_out(counts)]
    return pd.concat(parts).sort_index(kind="stable").reset_index(drop=True)


class _Recount:
    def __init__(
        self, store: str, shelves: pd.DataFrame, sales: pd.DataFrame, start: pd.Timestamp, notes: list[str]
    ) -> None:
        """`sales` are the store's own, of the days after `start`."""
        self._store, self._shelves, self._sales, self._start = store, shelves, sales, start
        self._notes = notes

    def dated(self, counts: pd.DataFrame) -> pd.DataFrame:
        """Undated counts that plainly fit an earlier day are of that day."""
        undated = counts[counts["counted"].isna()].dropna(subset="on_hand")
        shelves = self._shelves[_is_among(self._shelves, self._sales)]
        shelves = shelves.merge(undated[["sku", "on_hand"]], on="sku", suffixes=("", " now"))
        shelves = shelves[shelves["as_of"] >= self._start].head(MOST_COMPARED)
        if len(shelves) < FEWEST_FITTING:
            return counts
        last = undated["as_of"].max()
        days = pd.date_range(max(last - DAYS_BACK * DAY, self._start), last)[::-1]
        expected = self._expected(shelves, days)
        fits = np.isclose(expected, shelves[["on_hand now"]].to_numpy())
        best = int(fits.sum(axis=0).argmax())
        is_telling = expected[:, best] != expected[:, 0]
        then, now = fits[is_telling][:, [best, 0]].sum(axis=0)
        if then < max(FEWEST_FITTING, LEAST_SHARE * is_telling.sum(), LEAST_LEAD * now):
            return counts
        day, rows = days[best], counts.index.isin(undated.index)
        self._notes.append(
            f"The counts of store {self._store!r} have no date. They fit its sales up to {day:%Y-%m-%d}, "
            "so they are taken to be of that day."
        )
        counts = counts.assign(as_of=counts["as_of"].mask(rows, day))
        # Only a date keeps them from replacing later counts.
        is_old = day < shelves["as_of"].median()
        return counts.assign(counted=counts["counted"].mask(rows, day)) if is_old else counts

    def sold_out(self, counts: pd.DataFrame) -> Iterator[pd.DataFrame]:
        """Many tills list only what is in stock. A product left out is gone, if its sales have used it up."""
        stocked, day = self._shelves[self._shelves["on_hand"] > 0], counts["as_of"].max()
        is_listed = _is_among(stocked, counts[counts["on_hand"].notna()])
        missing = stocked[~_is_among(stocked, counts) & ~(stocked["as_of"] > day)]
        if missing.empty or is_listed.mean() <= 1 / 2 or (counts["on_hand"] <= 0).any():
            return
        left = self._expected(missing, pd.DatetimeIndex([day]))[:, 0]
        # Once the file is seen to leave out what has sold out, a few more units may have been written off.
        is_gone = left <= (FEW_LEFT if (left <= 0).any() else 0)
        if is_listed.sum() < WHOLE_FILE * (len(stocked) - is_gone.sum()):
            return
        for rows, outcome in [
            (missing[is_gone], "Sales have used them up, so they now have none"),
            (missing[~is_gone], "They keep their last counts. If they have sold out, give each a count of 0"),
        ]:
            if len(rows):
                rest = [f"{len(rows) - MOST_NAMED:,} more"] if len(rows) > MOST_NAMED else []
                names = listed([*rows["sku"].head(MOST_NAMED), *rest])
                self._notes.append(
                    f"The counts of store {self._store!r} have no zeros, and leave out "
                    f"{counted(len(rows), 'product')}: {names}. {outcome}."
                )
        dates = {"counted": counts["counted"].max(), "as_of": day}
        zeros = missing[["sku"]][is_gone].assign(store=self._store, on_hand=0.0, is_listed=False, **dates)
        yield zeros.set_axis([counts.index[-1]] * len(zeros)).astype(counts.dtypes[zeros.columns])

    def _expected(self, shelves: pd.DataFrame, days: pd.DatetimeIndex) -> Floats:
        """What each shelf would hold at the end of each day, had it changed only by its sales."""
        sales = self._sales[_is_among(self._sales, shelves)]
        totals = np.zeros((len(shelves), LONGEST_GAP + 2))
        rows = pd.Index(shelves["sku"]).get_indexer(sales["sku"])
        np.add.at(totals, (rows, self._offsets(sales["date"])), sales["units"].to_numpy())
        totals = totals.cumsum(axis=1)
        before = totals[np.arange(len(shelves)), self._offsets(shelves["as_of"].fillna(days.max()))]
        expected: Floats = (shelves["on_hand"].to_numpy() + before)[:, None] - totals[:, self._offsets(days)]
        return expected

    def _offsets(self, days: pd.Series | pd.DatetimeIndex) -> np.ndarray:
        return np.asarray((pd.DatetimeIndex(days) - self._start).days).clip(0, LONGEST_GAP + 1)


def _is_among(rows: pd.DataFrame, others: pd.DataFrame) -> Flags:
    """By SKU. pandas' `isin` would turn each of the others into a Python object first."""
    return np.asarray(pc.is_in(pa.array(rows["sku"]), pa.array(others["sku"])))
