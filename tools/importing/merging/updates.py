"""New rows into a shop's earlier tables, by key and column. What the new rows do not mention stays."""

from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd

from tools.importing.merging.totals import REACH, answer_on_totals
from tools.importing.questions import Choices
from tools.orders.ledger import today
from tools.shop.changes import ROW_KEYS, differs, key_numbers, rows_in
from tools.shop.sales import DAY_SECONDS, Rows, run_starts
from tools.shop.tables import Tables, conform, last_days
from tools.text.markdown import counted

FEWEST_LOWER, SHARE_LOWER = 3, 0.1
"""With more of its figures below those on file, a sales file is no correction of them."""

SETS = {"documents": ["source"], "price_breaks": ["sku"], "promotions": ROW_KEYS["promotions"]}
"""The tables whose rows are replaced in sets, such as all of a document's pages, and what makes a set."""

_COUNT = ["on_hand", "committed", "unavailable", "incoming", "counted", "as_of"]


def merge_sales(old: pd.DataFrame, new: pd.DataFrame, void: pd.DataFrame, choices: Choices) -> pd.DataFrame:
    """A product's sales at a store on a day, or on one receipt, are as the new rows have them."""
    told = pd.concat([new, void], ignore_index=True)
    if old.empty or told.empty:
        return new if old.empty else old
    days, ends = told["date"], [told["date"].min(), told["date"].max()]
    near = np.flatnonzero(old["date"].between(ends[0] - REACH, ends[1] + REACH))
    around = old[[*ROW_KEYS["sales"], "units", "order"]].take(near)
    sides = [("the shop's sales", around), ("the new sales", new)]
    if answer_on_totals(sides, "these sales", choices) == "separate":
        return by_sku_and_date(pd.concat([old, new], ignore_index=True), np.arange(len(old) + len(new)))
    near = near[around["date"].between(*ends)]
    rival = old.take(near)
    has_receipts = told["order"].notna().all() and rival["order"].notna().all()
    keys = key_numbers([rival, told], ROW_KEYS["sales"] + ["order"] * int(has_receipts))
    old_keys, told_keys = np.split(keys, [len(rival)])
    new_keys = told_keys[: len(new)]

    def total(keys: Rows, weights: pd.Series | None = None) -> np.ndarray:
        return np.bincount(keys, weights, len(rival) + len(told))

    old_lines, old_units, new_units = (
        total(old_keys),
        total(old_keys, rival["units"]),
        total(new_keys, new["units"]),
    )
    is_shared = (old_lines > 0) & (total(told_keys) > 0)
    is_whole = total(told_keys[len(new) :]) == 0
    # An export that began or ended during a day has fewer of that day's lines.
    stays = is_whole & (total(told_keys, days.isin(ends)) > 0) & (total(told_keys) < old_lines)
    stays &= total(old_keys, rival["units"].abs()) > total(new_keys, new["units"].abs())
    if (rival.notna().any() & ~new.reindex(columns=rival.columns).notna().any()).any():
        # The same sales, with fewer columns.
        stays |= is_shared & np.isclose(old_units, new_units)
    lower = (is_shared & is_whole & ~stays & (new_units < old_units)).sum()
    if not has_receipts and lower >= max(FEWEST_LOWER, SHARE_LOWER * is_shared.sum()):
        prompt = (
            f"The shop already has sales from {ends[0]:%Y-%m-%d} to {ends[1]:%Y-%m-%d}, and {lower:,} of its "
            "daily figures are higher than the new ones. Are they the same sales?"
        )
        options = {"same": "Yes, use the new figures", "separate": "No, add them up"}
        if choices.ask("overlap", "these sales", prompt, options) == "separate":
            is_shared[:] = stays[:] = False
    standing = np.ones(len(old) + len(new), bool)
    standing[near], standing[len(old) :] = (~is_shared | stays)[old_keys], ~stays[new_keys]
    return by_sku_and_date(pd.concat([old, new], ignore_index=True), np.flatnonzero(standing))


def by_sku_and_date(sales: pd.DataFrame, rows: Rows) -> pd.DataFrame:
    """Sort these rows, which is quick where most of them are in order already."""
    starts = run_starts(sales["sku"].array)
    ranks = pd.factorize(sales["sku"].iloc[starts], sort=True)[0].astype(np.int64)
    keys = np.repeat(ranks << 32, np.diff(starts, append=len(sales)))
    keys += sales["date"].to_numpy().view(np.int64) // DAY_SECONDS
    order = rows[np.argsort(keys[rows], kind="stable")]
    return pd.DataFrame({name: _taken(cells, order) for name, cells in sales.items()}, copy=False)


def _taken(cells: pd.Series, rows: Rows) -> object:
    """Many shops' sales have no prices or receipts, and shuffling ten million blanks takes time."""
    return cells.array[: len(rows)] if cells.isna().all() else cells.array.take(rows)


def merge_counts(old: pd.DataFrame, new: pd.DataFrame, problems: list[str]) -> pd.DataFrame:
    """A count replaces the shelf's last one, unless it is older."""
    at = rows_in(new, old, ROW_KEYS["inventory"])
    was = old.reindex(at).reset_index(drop=True)
    # An undated count is at least as recent as the sales that it came after, and may be days more so.
    is_later = was["counted"].isna() & (was["loaded"] > was["as_of"] + pd.Timedelta(days=1))
    is_older = (new["counted"] < was["as_of"]) | (is_later & (new["counted"] == was["as_of"]))
    if is_older.any():
        problems.append(
            f"{counted(is_older.sum(), 'count')} from {new['counted'][is_older].max():%Y-%m-%d} or before "
            f"left out, because the shop has later ones, such as of {new['sku'][is_older].iloc[0]}."
        )
    new = new.assign(**{name: new[name].mask(is_older) for name in _COUNT})
    is_news = new["on_hand"].notna() & (new["counted"].notna() | (new["on_hand"] != was["on_hand"]))
    filled = _filled(new, was)
    # A new count may include what was on its way at the last one.
    filled["incoming"] = filled["incoming"].mask(is_news, new["incoming"])
    filled["counted"] = new["counted"].where(is_news, was["counted"])
    filled["as_of"] = np.fmax(new["as_of"].where(is_news), was["as_of"])
    filled["loaded"] = was["loaded"].mask(is_news, pd.Timestamp(today()))
    filled["is_listed"] = new["on_hand"].notna() & new["is_listed"]
    return _put(old.assign(is_listed=False), filled, at)


def dated(inventory: pd.DataFrame, sales: pd.DataFrame) -> pd.DataFrame:
    """A count with no date is taken to be as recent as its store's sales."""
    as_of = inventory["counted"]
    if as_of.isna().any() and len(sales):
        as_of = as_of.fillna(last_days(sales).reindex(inventory["store"]).set_axis(inventory.index))
    return inventory.assign(as_of=as_of.where(inventory["on_hand"].notna()))


def merge_purchases(old: pd.DataFrame, new: pd.DataFrame, void: pd.DataFrame) -> pd.DataFrame:
    """An order's line is as the new rows have it, but what has been delivered stays delivered."""
    told = pd.concat([new, void], ignore_index=True)

    def keyed(rows: pd.DataFrame) -> pd.DataFrame:
        unnumbered = {name: rows[name].where(rows["po"].isna()) for name in ("supplier_id", "ordered")}
        return rows.assign(po=rows["po"].str.upper(), **unnumbered)

    keys = ["po", "sku", "supplier_id", "ordered", *(["store"] if told["store"].notna().any() else [])]
    at = rows_in(keyed(new), keyed(old), keys)
    was = old.reindex(at).reset_index(drop=True)
    filled = _filled(new, was)
    filled["quantity_received"] = np.fmax(new["quantity_received"], was["quantity_received"])
    old_keys, told_keys = np.split(key_numbers([keyed(old), keyed(told)], keys), [len(old)])
    # What is left of a line is cancelled, or is no longer split over several rows.
    is_left = np.isin(old_keys, told_keys) & ~np.isin(np.arange(len(old)), at) & old["received"].isna()
    merged = _put(old, filled, at)
    return merged.drop(index=np.flatnonzero(is_left)).reset_index(drop=True)


def is_open(purchases: pd.DataFrame) -> pd.Series:
    return purchases["received"].isna() & (purchases["quantity_received"].fillna(0) < purchases["quantity"])


def merge_sets(table: str, old: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """The new rows take the place of all the old ones of the same `SETS`."""
    if new.empty:
        return old
    old_keys, new_keys = np.split(key_numbers([old, new], SETS[table]), [len(old)])
    return pd.concat([old[~np.isin(old_keys, new_keys)], new], ignore_index=True)


def merge_folder(shop: Tables, was: Tables | None, folder: Tables) -> Tables:
    """Apply what has changed in a folder to a shop that also has uploads."""

    def news(table: str) -> pd.DataFrame:
        rows = getattr(folder, table)
        if was is None:
            return rows
        old, keys = getattr(was, table), ROW_KEYS[table]
        at = rows_in(rows, old, keys)
        is_new = (at < 0) | differs(rows, old.reindex(at))
        # The rows of one key stand or fall together.
        groups = key_numbers([rows], SETS.get(table, keys))
        return rows[np.isin(groups, groups[is_new])].reset_index(drop=True)

    lists = {}
    for table in ("products", "stores", "suppliers"):
        old, new, (key,) = getattr(shop, table), news(table), ROW_KEYS[table]
        at = rows_in(new, old, [key])
        unnamed = new.assign(name=new["name"].mask((new["name"] == new[key]) & (at >= 0)))
        lists[table] = conform(table, _put(old, _filled(unnamed, old.reindex(at).reset_index(drop=True)), at))
    same, problems = Choices({"overlap": "same", "totals": "same"}), list(folder.problems)
    sales, purchases = news("sales"), news("purchase_orders")
    inventory = merge_counts(shop.inventory, news("inventory"), problems)
    return replace(
        folder,
        **lists,
        **{table: merge_sets(table, getattr(shop, table), news(table)) for table in SETS},
        inventory=inventory,
        sales=conform("sales", merge_sales(shop.sales, sales, sales.iloc[:0], same)),
        purchase_orders=merge_purchases(shop.purchase_orders, purchases, purchases.iloc[:0]),
        currency=folder.currency or shop.currency,
        notations=shop.notations | folder.notations,
        problems=problems,
        stock_date=count_date(inventory),
    )


def count_date(stock: pd.DataFrame) -> date | None:
    """Return the day on which most of the stock was counted, if there is one."""
    if not (stock["counted"] == stock["counted"].max()).mean() > 0.5:
        return None
    day: date = stock["counted"].max().date()
    return day


def _filled(new: pd.DataFrame, was: pd.DataFrame) -> pd.DataFrame:
    """A blank, like a missing column, leaves what was there."""
    return new.assign(
        **{name: new[name].fillna(cells) if name in new else cells for name, cells in was.items()}
    )


def _put(old: pd.DataFrame, new: pd.DataFrame, at: Rows) -> pd.DataFrame:
    """Put each new row in the place of an old one, or else at the end."""
    order, places = np.arange(len(old)), len(old) + np.arange(len(new))
    order[at[at >= 0]] = places[at >= 0]
    return (
        pd.concat([old, new], ignore_index=True).take(np.append(order, places[at < 0])).reset_index(drop=True)
    )
