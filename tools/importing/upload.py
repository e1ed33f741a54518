"""Files joined to the shop that is already there, with what that changes and what is surprising in it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from rapidfuzz.distance import OSA

from tools.errors import DataError
from tools.importing.importer import Reading, read_files
from tools.importing.merging import updates
from tools.importing.merging.periods import KEY, in_one_period
from tools.importing.merging.recounts import checked_against_sales
from tools.importing.samples import Sample
from tools.importing.vocabulary import KEYS
from tools.shop.changes import ROW_KEYS, Change, changes, rows_in
from tools.shop.tables import COLUMNS, OPEN_ORDERS, REPLACEABLE, Tables, conform, last_days
from tools.text.markdown import counted, listed

FEWEST_STRANGERS, FEWEST_RENAMED, MOST_NAMED = 5, 2, 5

_FACTS = ("inventory", "sales", "purchase_orders")


@dataclass(frozen=True)
class Upload:
    tables: Tables
    files: list[str]
    changes: list[Change]
    surprises: list[str]
    """What a person should agree to first."""
    notes: list[str]
    answers: dict[str, str]
    """What each answer that was used means, by its question's key."""
    has_counts: bool
    undated: dict[str, int]
    """For a digest of each store's undated counts, how many figures they change."""


def read_upload(
    source: Path | Mapping[str, pd.DataFrame],
    choices: Mapping[str, str] = {},
    earlier: Tables | None = None,
    replaced: Collection[str] = (),
    on_progress: Callable[[str], object] = lambda step: None,
    on_sheet: Callable[[Sample], object] = lambda sample: None,
) -> Upload:
    """Merge the files into the `earlier` tables, but for those that are `replaced`."""
    if unknown := set(replaced) - set(REPLACEABLE):
        raise DataError(f"There is no table {min(unknown)!r} to replace. There are {', '.join(REPLACEABLE)}.")
    reading = read_files(source, choices, earlier, replaced, on_progress, on_sheet)
    new, surprises, notes = reading.tables, list(reading.surprises), list(reading.tables.problems)
    tables = new
    if earlier:
        replaced = {*replaced, *([OPEN_ORDERS] if reading.has_no_open_orders else [])}
        with reading.choices.settled():
            tables = _merged(earlier, reading, replaced, notes)
    days = pd.concat([new.sales["date"], reading.void["sales"]["date"]])
    is_added_to = earlier and len(days) and "sales" not in replaced and not any(reading.renamed.values())
    is_added_to = is_added_to and len(tables.stores) >= len(new.stores) and KEY not in reading.choices.used
    found = changes(earlier, tables, days if is_added_to else None)
    if earlier:
        surprises += _surprises(earlier, new, tables, found)
    names = [*(note.name for note in new.files), *new.documents["source"].unique()]
    has_counts = bool(new.inventory["on_hand"].notna().any()) or "inventory" in replaced
    undated = _digests(new.inventory, (earlier or tables).inventory, tables.inventory)
    return Upload(
        tables, names or reading.names, found, surprises, notes, reading.choices.used, has_counts, undated
    )


def _digests(new: pd.DataFrame, before: pd.DataFrame, after: pd.DataFrame) -> dict[str, int]:
    keys = ROW_KEYS["inventory"]
    counts = new[new["counted"].isna()][[*keys, "on_hand"]].dropna()
    if counts.empty:
        return {}
    is_changed = np.zeros(len(counts), bool)
    if before is not after:
        was, now = (x["on_hand"].reindex(rows_in(counts, x, keys)).to_numpy() for x in (before, after))
        is_changed = ~np.isnan(was) & (was != now)
    hashes = pd.util.hash_pandas_object(counts, index=False).to_numpy()
    stores = counts.groupby("store").indices.values()
    return {f"{hashes[own].sum():x}": int(is_changed[own].sum()) for own in stores}


def _merged(earlier: Tables, reading: Reading, replaced: Collection[str], notes: list[str]) -> Tables:
    new, void = reading.tables, reading.void
    old = {table: getattr(earlier, table) for table in (*_FACTS, *updates.SETS)}
    old |= {table: old[table].iloc[:0] for table in old if table in replaced}
    old |= {table: _respelled(table, old[table], reading.renamed) for table in old}
    if strays := _misspelt_stores(earlier, old, new):
        notes += [
            f"Store {stray!r} goes, because the same rows now name {right!r}."
            for stray, right in strays.items()
        ]
        old |= {
            table: rows[~rows["store"].isin(strays)].reset_index(drop=True)
            for table, rows in old.items()
            if "store" in rows
        }
    old["purchase_orders"] = _without_closed(old["purchase_orders"], reading, OPEN_ORDERS in replaced, notes)

    merged = old | {
        table: updates.merge_sets(table, old[table], getattr(new, table)) for table in updates.SETS
    }
    merged["sales"] = updates.merge_sales(old["sales"], new.sales, void["sales"], reading.choices)
    if merged["sales"] is not old["sales"]:
        merged["sales"] = conform("sales", in_one_period(merged["sales"], reading.choices, notes))
    if len(new.inventory):
        counts = updates.dated(new.inventory, merged["sales"])
        counts = checked_against_sales(old["inventory"], counts, merged["sales"], notes)
        merged["inventory"] = updates.merge_counts(old["inventory"], counts, notes)
    if len(new.purchase_orders) or len(void["purchase_orders"]):
        merged["purchase_orders"] = updates.merge_purchases(
            old["purchase_orders"], new.purchase_orders, void["purchase_orders"]
        )
    for table, key in KEYS.items():
        rows = merged[table] = getattr(new, table)
        if table in replaced or (table == "stores" and (strays or {*replaced} & {*_FACTS})):
            users = [each[key].unique() for name, each in merged.items() if name != table and key in each]
            is_kept = rows[key].isin(np.concatenate(users)) | rows[key].isin(reading.mentioned[key])
            if table not in replaced:
                is_kept |= (rows["name"] != rows[key]) | (rows["kind"] != "store")
            merged[table] = rows[is_kept].reset_index(drop=True) if is_kept.any() else rows
    if "products" not in replaced:
        merged["products"] = _with_names_agreed(earlier.products, merged["products"], reading)
    staying = set(COLUMNS) - {note.table for note in new.files} - set(replaced)
    kept = [note for note in earlier.files if note.table in staying]
    return replace(
        new,
        **merged,
        currency=new.currency or earlier.currency,
        files=new.files + kept,
        problems=[*notes, *(problem for note in kept for problem in note.problems)],
        stock_date=updates.count_date(merged["inventory"]),
    )


def _with_names_agreed(old: pd.DataFrame, products: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """A supplier's price list describes most products in its own words, by which nobody here would ask."""
    was = old["name"].reindex(rows_in(products, old, ["sku"])).set_axis(products.index)
    is_named = was.notna() & (was != products["sku"]) & products["sku"].isin(reading.mentioned["sku"])
    is_renamed = is_named & (was.str.casefold() != products["name"].str.casefold())
    if is_renamed.sum() < max(FEWEST_RENAMED, is_named.sum() / 2):
        return products
    first = is_renamed.idxmax()
    prompt = (
        f"These files give {is_renamed.sum():,} products other names, such as {products['name'][first]!r} "
        f"for {was[first]!r}. Which should the shop use?"
    )
    options = {"keep": "Keep the shop's names", "new": "Use the new names"}
    if reading.choices.ask("names", "these files", prompt, options) == "new":
        return products
    return products.assign(name=products["name"].mask(is_named, was))


def _respelled(table: str, rows: pd.DataFrame, renamed: Mapping[str, Mapping[str, str]]) -> pd.DataFrame:
    """The new files may give the id of what earlier ones called by name, or the name of the only store."""
    columns = {key: rows[key].replace(ids) for key, ids in renamed.items() if ids and key in rows}
    if not columns or rows.empty:
        return rows
    rows = rows.assign(**columns)
    if table == "inventory":
        return rows.drop_duplicates(ROW_KEYS[table], ignore_index=True)
    return updates.by_sku_and_date(rows, np.arange(len(rows))) if table == "sales" else rows


def _without_closed(old: pd.DataFrame, reading: Reading, lists_all: bool, notes: list[str]) -> pd.DataFrame:
    """Only a file that lists all the open orders closes those that it leaves out."""
    new = reading.tables.purchase_orders
    if not (lists_all or len(new)):
        return old
    told = pd.concat([new, reading.void["purchase_orders"]])
    is_omitted = updates.is_open(old) & ~(old["po"].notna() & old["po"].isin(told["po"]))
    if lists_all:
        is_omitted = updates.is_open(old) & (rows_in(old, new, ["po", "sku"]) < 0)
        return old[~is_omitted].reset_index(drop=True)
    if is_omitted.any():
        notes.append(
            f"Still on order, although these files leave them out: {counted(is_omitted.sum(), 'line')}. "
            "If the files list every open order, replace the open orders instead."
        )
    return old


def _misspelt_stores(earlier: Tables, old: Mapping[str, pd.DataFrame], new: Tables) -> dict[str, str]:
    """Return the stores that have nothing but what the new files give again under a name much like theirs."""

    def is_repeated(table: str, stray: str, right: str) -> bool:
        was, now = old[table][old[table]["store"] == stray], getattr(new, table)
        figures = {"inventory": ["on_hand"], "sales": ["date", "units"], "purchase_orders": ["quantity"]}
        return bool((rows_in(was, now[now["store"] == right], ["sku", *figures[table]]) >= 0).all())

    named = {store for table in _FACTS for store in getattr(new, table)["store"].dropna().unique()}
    unlisted = earlier.stores["store"][earlier.stores["store"] == earlier.stores["name"]]
    names = dict(zip(new.stores["store"], new.stores["name"], strict=True))
    return {
        stray: right
        for stray in set(unlisted) - named
        for right in named
        if _is_slip(stray, right) or _is_slip(stray, names[right])
        if all(is_repeated(table, stray, right) for table in _FACTS)
    }


def _is_slip(one: str, other: str) -> bool:
    """
    >>> _is_slip("Hihg Street", "High Street"), _is_slip("Store A", "Store B"), _is_slip("North", "South")
    (True, False, False)
    """
    words = [set(re.findall(r"[^\W\d]+|\d+", name.casefold())) for name in (one, other)]
    odd = words[0] ^ words[1]
    is_wordy = all(len(word) > 1 and word.isalpha() for word in odd) and max(map(len, odd), default=0) > 3
    return is_wordy and OSA.distance(one.casefold(), other.casefold()) <= 1


def _surprises(earlier: Tables, new: Tables, merged: Tables, found: list[Change]) -> Iterator[str]:
    for change in found:
        # Open orders are expected to close.
        usual = updates.is_open(earlier.purchase_orders).sum() if change.table == "purchase_orders" else 0
        if change.gone > max(change.rows[0] / 2, usual) and change.table != "stores":
            rows = counted(change.rows[0], "row")
            yield f"Most of the {change.name} table would go: {change.gone:,} of {rows}."
    staying = earlier.stores[earlier.stores["store"].isin(merged.stores["store"])]
    for store in sorted(set(merged.stores["store"]) - set(earlier.stores["store"])):
        if alike := [repr(name) for name in staying["name"] if _is_slip(store, name)]:
            yield f"{store!r} would be a new store, beside {listed(alike)}. It may be misspelt."
    yield from _stray_marks(earlier.products["sku"], merged.products["sku"])
    is_undated = new.inventory["counted"].isna() & new.inventory["on_hand"].notna()
    if is_undated.any() and len(new.sales) and any(change.table == "inventory" for change in found):
        last, later = last_days(new.sales), last_days(merged.sales)
        if (last < later[last.index] - pd.Timedelta(days=1)).all():
            yield (
                f"The counts have no date, and came with sales that end on {last.max():%Y-%m-%d}, before the "
                "shop's do. They may be older than the counts that they would replace."
            )
    sold = new.sales[["sku"]].drop_duplicates()
    if (
        min(len(sold), len(earlier.products)) >= FEWEST_STRANGERS
        and (rows_in(sold, earlier.products, ["sku"]) < 0).all()
    ):
        yield f"None of the {len(sold):,} products in these sales is in the shop. They may be another shop's."
    if new.currency and earlier.currency and new.currency != earlier.currency:
        yield f"The prices are in {new.currency}, and the shop's are in {earlier.currency}."


def _stray_marks(known: pd.Series, skus: pd.Series) -> list[str]:
    """A full stop that was typed after a SKU would split its stock and sales between two products."""
    earlier = set(known.tolist())
    meant = {sku: sku.strip(".,;: ") for sku in skus.tolist() if sku not in earlier}
    return [
        f"{sku!r} would be a new product, beside {right!r}. It may be mistyped."
        for sku, right in meant.items()
        if right in earlier
    ][:MOST_NAMED]
