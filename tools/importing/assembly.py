"""The parts that the files gave, joined into tables that agree with each other."""

import unicodedata
from collections.abc import Sequence

import pandas as pd

from tools.errors import DataError
from tools.importing.sheets import Part
from tools.importing.values import each
from tools.importing.vocabulary import KEYS
from tools.tables import COLUMNS, ONLY_STORE, TEXT, conform

_DEFAULTS = {"status": "active", "kind": "store"}


def assemble(parts: Sequence[Part], problems: list[str]) -> dict[str, pd.DataFrame]:
    """Return every table but the documents, adding what is doubtful to `problems`."""
    ids = {table: _unify_ids(parts, table, key) for table, key in KEYS.items()}
    ids["stores"] = ids["stores"] or [ONLY_STORE]
    for part in parts:
        _fill_store(part, ids["stores"])
    tables = {table: _stack(table, parts) for table in ("inventory", "sales", "purchase_orders")}
    _refuse_repeats(tables["inventory"], ["sku", "store"], "Keep one row for each product and store.")
    _refuse_overlapping_sales(tables["sales"])
    _refuse_overlapping_orders(tables["purchase_orders"])
    tables["sales"] = tables["sales"].sort_values(["sku", "date"])
    for table, key in KEYS.items():
        listed = _one_row_each(_stack(table, parts), key, problems).set_index(key)
        if len(listed) and (unlisted := [each_id for each_id in ids[table] if each_id not in listed.index]):
            problems.append(
                f"Missing from {table}, so added: {', '.join(unlisted[:5])} ({len(unlisted):,} in all)."
            )
        rows = listed.reindex(pd.Index(ids[table], dtype=TEXT, name=key))
        for part in parts:
            if part.table == table and part.in_passing:
                rows = rows.fillna(_most_common(table, part.rows, key))
        rows = rows.reset_index()
        tables[table] = conform(table, rows.fillna({"name": rows[key], **_DEFAULTS}))
    return {table: rows.reset_index(drop=True) for table, rows in tables.items()}


def _unify_ids(parts: Sequence[Part], table: str, key: str) -> list[str]:
    """Spell each id one way in every part, as its own table does, and return the ids."""
    listed = _stack(table, parts)
    spellings = {_fold(text): text for text in reversed(listed[key].tolist())}
    if table != "products":
        # Other files often call a store or a supplier by its name.
        for name, named in listed.groupby(listed["name"].map(_fold, na_action="ignore")):
            if len(named) == 1:
                spellings.setdefault(name, spellings[_fold(named[key].iloc[0])])
    ids = dict.fromkeys(spellings[_fold(text)] for text in listed[key].tolist())
    for rows in (part.rows for part in parts if key in part.rows):
        rows[key] = each(rows[key], lambda text: spellings.setdefault(_fold(text), text), TEXT)
    return list(ids | dict.fromkeys(spellings.values()))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _fill_store(part: Part, stores: list[str]) -> None:
    if part.table in KEYS:
        return
    store = part.rows["store"] if "store" in part.rows else pd.Series(index=part.rows.index, dtype=TEXT)
    if len(stores) == 1:
        part.rows["store"] = stores[0]
    elif part.table != "purchase_orders" and store.isna().any():
        raise DataError(
            f"{part.file}, row {store.isna().idxmax()} names no store, and the shop has {len(stores)} "
            f"({', '.join(stores[:5])}). Give each row its store, in a column called 'store'."
        )


def _stack(table: str, parts: Sequence[Part]) -> pd.DataFrame:
    """Return the rows of a table's own files, indexed by file and row number."""
    frames = {p.file: conform(table, p.rows) for p in parts if p.table == table and not p.in_passing}
    return pd.concat(frames or {"": conform(table, pd.DataFrame())}, names=["file", "row"])


def _one_row_each(rows: pd.DataFrame, key: str, problems: list[str]) -> pd.DataFrame:
    distinct = rows.drop_duplicates()
    _refuse_repeats(distinct, [key], "Remove one row, or give it an id of its own.")
    if repeats := len(rows) - len(distinct):
        file, row = rows.duplicated().idxmax()
        problems.append(f"{file}, row {row} repeats an earlier row and is read once ({repeats:,} in all).")
    return distinct


def _most_common(table: str, rows: pd.DataFrame, key: str) -> pd.DataFrame:
    """Return each id's most common value in each column. Free lines and write-offs set no price."""
    columns = {}
    for name in rows.columns.drop(key):
        pairs = rows.loc[rows[name] > 0, [key, name]] if name == "price" else rows[[key, name]]
        counts = pairs.groupby([key, name], sort=False).size().sort_values(ascending=False, kind="stable")
        winners = counts.index.to_frame().drop_duplicates(key).astype({key: TEXT, name: COLUMNS[table][name]})
        columns[name] = winners.set_index(key)[name]
    return pd.DataFrame(columns)


def _refuse_repeats(rows: pd.DataFrame, keys: list[str], fix: str) -> None:
    repeated = rows[rows.duplicated(keys, keep=False)]
    if len(repeated):
        first, second, *_ = next(iter(repeated.groupby(keys, dropna=False, sort=False)))[1].index
        what = ", ".join(f"{key} {value!r}" for key, value in repeated[keys].iloc[0].dropna().items())
        raise DataError(
            f"{first[0]}, row {first[1]} and {second[0]}, row {second[1]} both hold {what}. {fix}"
        )


def _refuse_overlapping_orders(orders: pd.DataFrame) -> None:
    # Within one file, an order may list a product twice.
    lines = orders.assign(source=orders.index.get_level_values("file"))
    keys = ["po", "supplier_id", "sku", "store"]
    numbered = lines["po"].notna()
    fix = "Keep each order in one file only, so that it is not counted twice."
    _refuse_repeats(lines[numbered].drop_duplicates(["source", "po", "sku"]), ["po", "sku"], fix)
    _refuse_repeats(lines[~numbered].drop_duplicates(["source", *keys]), keys, fix)


def _refuse_overlapping_sales(sales: pd.DataFrame) -> None:
    """Two equal lines may be two sales or one sale exported twice, so no overlap can be resolved."""
    if len(sales.index.levels[0]) < 2:
        return
    spans = (
        sales.groupby(["sku", "store", "file"])["date"].agg(["min", "max"]).reset_index().sort_values("min")
    )
    earlier = spans.groupby(["sku", "store"])[["file", "max"]].shift()
    if (overlaps := spans["min"] <= earlier["max"]).any():
        span, other = spans.loc[overlaps.idxmax()], earlier.loc[overlaps.idxmax(), "file"]
        raise DataError(
            f"{other} and {span['file']} both cover sales of {span['sku']} on {span['min']:%Y-%m-%d}, which "
            "could be counted twice. Remove one file, or export periods that do not overlap."
        )
