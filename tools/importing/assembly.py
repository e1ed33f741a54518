"""The parts that the files gave, joined into tables that agree with each other."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tools.importing.columns import Column
from tools.importing.ids import NO_ID, Ids
from tools.importing.mapping import Choices
from tools.importing.overlaps import Frames, merge_orders, merge_sales
from tools.importing.parts import Part
from tools.importing.stock import count_date, merge_stock, prefer_stock_files
from tools.importing.vocabulary import KEYS, plain
from tools.tables import COLUMNS, ONLY_STORE, TEXT, conform


def assemble(
    parts: Sequence[Part], choices: Choices, problems: list[str]
) -> tuple[dict[str, pd.DataFrame], date | None]:
    """Return every table but the documents, and the day on which the stock was counted if a file says."""
    ids = {key: Ids(table, parts) for table, key in KEYS.items()}
    stores = ids["store"]
    if not stores.ids:
        stores.add(ONLY_STORE)
    stock, sales, orders = (
        {part: _frame(part, ids) for part in parts if part.table == table}
        for table in ("inventory", "sales", "purchase_orders")
    )
    prefer_stock_files(stock, len(stores.ids))
    with choices.settled():
        layouts = Counter(part.subject for part in stock | sales)
        for part, rows in (stock | sales | orders).items():
            # Several files of one layout may each be a different store's.
            subject = part.subject if layouts[part.subject] < 2 else plain(part.note.name)
            _fill_store(part, rows, stores, partial(choices.ask, "store", subject))
    with choices.settled():
        merge_orders(orders)
        merge_sales(sales, choices)
        shelves = merge_stock(stock, ids["sku"].ids, choices) if stock else pd.DataFrame()

    lists = {each.table: each.describe(problems) for each in ids.values()}
    suppliers = ids["supplier_id"].numbers(Column.of(lists["products"]["supplier_id"]))
    lists["products"]["supplier_id"] = ids["supplier_id"].spell(suppliers)
    tables = {table: conform(table, columns) for table, columns in lists.items()}
    tables["inventory"] = _spelled("inventory", shelves, ids)
    tables["purchase_orders"] = _spelled("purchase_orders", _stack(orders), ids)
    tables["sales"] = _spelled("sales", _by_sku_and_date(_stack(sales), ids["sku"].ids), ids)
    return tables, count_date(shelves)


def _frame(part: Part, ids: dict[str, Ids]) -> pd.DataFrame:
    """Return the part's own rows, with ids as numbers, which are quick to compare and small to sort."""
    wanted = [*COLUMNS[part.table], "void", "counted"]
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


def _fill_store(
    part: Part, rows: pd.DataFrame, stores: Ids, ask: Callable[[str, dict[str, str]], str]
) -> None:
    nameless = rows["store"].to_numpy() == NO_ID
    if not nameless.any() or (len(stores.ids) > 1 and part.table == "purchase_orders"):
        return
    store = stores.ids[0]
    if len(stores.ids) > 1:
        prompt = (
            f"{part.note.name}, row {rows.index[nameless.argmax()]} names no store, and the shop has "
            f"{len(stores.ids)}. Unless you add a column called 'store', whose are such rows?"
        )
        options = {each: f"Store {each!r}" for each in stores.ids[:50]}
        options.setdefault(ONLY_STORE, "A store of their own, such as the web shop")
        store = ask(prompt, options)
    rows["store"] = np.where(nameless, stores.add(store), rows["store"])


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
