"""The parts that the files gave, joined into tables that agree with each other and count nothing twice."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from tools.errors import DataError
from tools.importing.files.sheet import Array, Column, Mask, such_rows
from tools.importing.merging.totals import REACH, answer_on_totals
from tools.importing.questions import Choices
from tools.importing.rows.ids import NO_ID, Ids, fold
from tools.importing.rows.parts import Part
from tools.importing.rows.units import convert_units
from tools.importing.vocabulary import VOCABULARY, phrases, plain
from tools.shop.tables import COLUMNS, ONLY_STORE, TEXT, conform, extras
from tools.text.markdown import counted

Frames = dict[Part, pd.DataFrame]
"""Each part's rows, indexed by row number, with ids as `Ids` numbers them."""
Ask = Callable[[str, dict[str, str]], str]

_DAY = ["date", "store", "sku"]
_AGREEMENT = 0.9
"""Two exports of the same sales agree on at least this share of days and products, despite corrections."""

_SHELF = ["sku", "store"]
_TOTALS = "totals"
_WAREHOUSE = re.compile(
    rf"(?i)(?:.*\W)?(?:{'|'.join(phrases(VOCABULARY['choices']['kind']['warehouse']))})(?:\W*\d+|\W+\w)?"
)


def assemble(
    parts: Sequence[Part], ids: dict[str, Ids], choices: Choices, problems: list[str]
) -> tuple[dict[str, pd.DataFrame], dict[str, pd.DataFrame], dict[str, dict[str, float]]]:
    """Return every table but the documents, the rows that do not count, and the lines closed short."""
    stores = ids["store"]
    if not stores.ids:
        stores.add(ONLY_STORE)
    with choices.settled():
        convert_units(parts, ids["sku"], choices)
    stock, sales, orders, promotions, breaks = (
        {part: _frame(part, ids) for part in parts if part.table == table}
        for table in ("inventory", "sales", "purchase_orders", "promotions", "price_breaks")
    )
    prefer_stock_files(stock, len(stores.ids))
    with choices.settled():
        layouts = Counter(part.subject for part in stock | sales)
        for frames in (stock, sales, orders):
            for part, rows in frames.items():
                # Several files of one layout may each be a different store's.
                subject = part.subject if layouts[part.subject] < 2 else plain(part.note.name)
                frames[part] = _with_store(part, rows, stores, partial(choices.ask, "store", subject))
    with choices.settled():
        drop_repeated_orders(orders)
        drop_repeated_sales(sales, choices)
        shelves = one_row_per_shelf(stock, ids["sku"].ids, choices) if stock else pd.DataFrame()

    lists = {each.table: each.describe(problems) for each in ids.values()}
    suppliers = ids["supplier_id"].numbers(Column.of(lists["products"]["supplier_id"]))
    lists["products"]["supplier_id"] = ids["supplier_id"].spell(suppliers)
    lists["stores"]["served_by"] = _warehouses(lists["stores"], stores, problems)
    _mark_warehouses(lists["stores"], stores, sales, problems)
    tables = {table: conform(table, columns) for table, columns in lists.items()}
    void = {
        table: _spelled(table, _marked(rows, "void"), ids)
        for table, rows in [("sales", sales), ("purchase_orders", orders)]
    }
    closed_short = _closed_short(_spelled("purchase_orders", _marked(orders, "ended"), ids))
    tables["inventory"] = _spelled("inventory", shelves, ids)
    tables["purchase_orders"] = _spelled("purchase_orders", _stack(orders), ids)
    tables["sales"] = _spelled("sales", _by_sku_and_date(_stack(sales), ids["sku"].ids), ids)
    for table, frames in [("promotions", promotions), ("price_breaks", breaks)]:
        tables[table] = _spelled(table, _stack(frames), ids).drop_duplicates(ignore_index=True)
    singly = (lines := tables["price_breaks"])[lines["quantity"] <= 1].groupby("sku")["cost"].first()
    tables["products"]["cost"] = tables["products"]["cost"].fillna(tables["products"]["sku"].map(singly))
    return tables, void, closed_short


def _mark_warehouses(listed: dict[str, list[Any]], stores: Ids, sales: Frames, problems: list[str]) -> None:
    """A new place that is named like a warehouse is one, unless it sells or a list gives its kind."""
    named = {number for number, name in enumerate(listed["name"]) if _WAREHOUSE.fullmatch(name)}
    if not named or len(named) == len(stores.ids):
        return
    selling = {number for rows in sales.values() for number in rows["store"].unique()}
    for number in sorted(named - selling - stores.detail("kind").keys()):
        listed["kind"][number] = "warehouse"
        problems.append(
            f"{listed['name'][number]!r} is taken for a warehouse, by its name. If it is a shop, give it "
            "the kind store in a stores file."
        )


def _warehouses(listed: dict[str, list[Any]], stores: Ids, problems: list[str]) -> pd.Series:
    """Return the id of the store that serves each one, which the list may call by its name."""
    named = Column.of(listed["served_by"])
    by_name = {fold("stores", name): number for number, name in enumerate(listed["name"])}
    numbers = stores.numbers(named)
    unknown = numbers == NO_ID
    numbers[unknown] = named.convert(lambda text: by_name.get(fold("stores", text), NO_ID), int)[unknown]
    if (strange := named.filled & (numbers == NO_ID)).any():
        problems.append(f"No store is called {named.at(int(strange.argmax()))!r}, so it serves none.")
    return stores.spell(np.where(numbers == np.arange(len(numbers)), NO_ID, numbers))


def _frame(part: Part, ids: dict[str, Ids]) -> pd.DataFrame:
    """Return the part's own rows, with ids as numbers, which are quick to compare and small to sort."""
    wanted = [*COLUMNS[part.table], *extras(part.texts), "void", "ended"]
    columns: dict[str, Any] = {
        key: np.full(len(part.numbers), NO_ID, np.int32) for key in ids if key in wanted
    }
    if part.table == "sales":
        columns["in_stock"] = np.ones(len(part.numbers), bool)
    for name in wanted:
        if name in part.figures:
            columns[name] = part.figures[name]
        elif name in part.texts:
            text = part.texts[name]
            columns[name] = ids[name].numbers(text) if name in ids else pd.array(text.to_arrow(), TEXT)
    return pd.DataFrame(columns, index=part.numbers, copy=False)


def _with_store(part: Part, rows: pd.DataFrame, stores: Ids, ask: Ask) -> pd.DataFrame:
    nameless = rows["store"].to_numpy() == NO_ID
    if not nameless.any() or (len(stores.ids) > 1 and part.table == "purchase_orders"):
        return rows
    store = stores.ids[0]
    if len(stores.ids) > 1:
        prompt = (
            f"{part.note.name}, row {rows.index[nameless.argmax()]} names no store, and the shop has "
            f"{len(stores.ids)}. Unless you add a column called 'store', whose are such rows?"
        )
        options = {each: f"Store {each!r}" for each in stores.ids[:50]}
        options.setdefault(ONLY_STORE, "A store of their own, such as the web shop")
        if part.is_catalogue:
            options[_TOTALS] = "They are totals over the stores: leave the stock figures out"
        # A web shop's or till's product list is known to hold totals.
        store = _TOTALS if part.is_catalogue and part.note.layout else ask(prompt, options)
    if store == _TOTALS:
        part.note.problems.append(f"{part.note.name} names no store, so its stock figures are left out.")
        return rows[~nameless]
    return rows.assign(store=np.where(nameless, stores.add(store), rows["store"]))


def _marked(frames: Frames, mark: str) -> pd.DataFrame:
    marked = [rows[rows[mark].to_numpy()] for rows in frames.values() if mark in rows]
    return pd.concat(marked, ignore_index=True) if marked else pd.DataFrame()


def _closed_short(ended: pd.DataFrame) -> dict[str, dict[str, float]]:
    came = ended["quantity_received"].fillna(ended["quantity"].where(ended["received"].notna(), 0))
    short = came[came < ended["quantity"]].groupby([ended["po"].str.upper(), ended["sku"]]).sum()
    by_order: dict[str, dict[str, float]] = {}
    for (po, sku), units in short.to_dict().items():
        by_order.setdefault(po, {})[sku] = units
    return by_order


def _stack(frames: Frames) -> pd.DataFrame:
    """Empty the frames into one, without the rows that do not count."""
    standing = [rows[~rows["void"].to_numpy()] if "void" in rows else rows for rows in frames.values()]
    frames.clear()
    return pd.concat(standing, ignore_index=True) if standing else pd.DataFrame()


def _by_sku_and_date(sales: pd.DataFrame, skus: list[str]) -> pd.DataFrame:
    if sales.empty:
        return sales
    # Keys of 16 bits are sorted in linear time, and hold every day from 1970 to 2149.
    ranks = np.argsort(sorted(range(len(skus)), key=skus.__getitem__)).astype(np.min_scalar_type(len(skus)))
    days = sales["date"].to_numpy("datetime64[D]").astype(np.uint16)
    return sales.take(np.lexsort((days, ranks[sales["sku"]])))


def _spelled(table: str, rows: pd.DataFrame, ids: dict[str, Ids]) -> pd.DataFrame:
    rows = rows.reset_index(drop=True)
    return conform(
        table,
        {name: ids[name].spell(cells.to_numpy()) if name in ids else cells for name, cells in rows.items()},
    )


def drop_repeated_sales(frames: Frames, choices: Choices) -> None:
    spans = {part: (rows["date"].min(), rows["date"].max()) for part, rows in frames.items()}
    by_age = sorted(frames, key=lambda part: (spans[part][1], _settled(frames[part])))
    for older, newer in combinations(by_age, 2):
        first, last = max(spans[older][0], spans[newer][0]), spans[older][1]
        if first > last + REACH:
            continue
        subject = " and ".join(sorted({older.subject, newer.subject}))
        sides = [
            (part.note.name, _between(frames[part], first - REACH, last + REACH)) for part in (older, newer)
        ]
        if answer_on_totals(sides, subject, choices) == "separate" or first > last:
            continue
        stores = np.intersect1d(frames[older]["store"].unique(), frames[newer]["store"].unique())
        within = {
            part: (frames[part]["date"].between(first, last) & frames[part]["store"].isin(stores)).to_numpy()
            for part in (older, newer)
        }
        old, new = frames[older][within[older]], frames[newer][within[newer]]
        if all("order" in rows and rows["order"].notna().all() for rows in (old, new)):
            keys = [*_DAY, "order"]
        elif _same_sales(old, new, older, newer, partial(choices.ask, "overlap", subject)):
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


def drop_repeated_orders(frames: Frames) -> None:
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


def _same_sales(old: pd.DataFrame, new: pd.DataFrame, older: Part, newer: Part, ask: Ask) -> bool:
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
    return ask(prompt, options) == "same"


def _between(sales: pd.DataFrame, first: pd.Timestamp, last: pd.Timestamp) -> pd.DataFrame:
    return sales[sales["date"].between(first, last)]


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


def one_row_per_shelf(frames: Frames, skus: Sequence[str], choices: Choices) -> pd.DataFrame:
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
    amounts = [name for name in ("on_hand", "committed", "unavailable", "incoming") if name in rows]
    sums = rows.groupby(_SHELF, sort=False)[amounts].sum(min_count=1)
    return kept.assign(**{name: sums[name].to_numpy() for name in amounts})
