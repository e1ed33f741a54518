"""A second table inside a sheet: stock beside sales, or price breaks in a product list."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import meaning, speaks_of
from tools.importing.layouts.headers import match
from tools.importing.layouts.recognition import SIGNS
from tools.importing.layouts.wide import unfold
from tools.importing.values import any_number
from tools.importing.vocabulary import Layout

_FROM_QUANTITY = re.compile(r"(?i)(\d+) ?(?:\+|or more)|(?:@|\b(?:at|from|for|ab)\b) ?(\d+)\b(?! ?%)")


def side_tables(sheet: Sheet, layout: Layout) -> Iterator[tuple[Sheet, Layout]]:
    """Take them out of the sheet."""
    if layout.table == "sales":
        yield from _stock(sheet, layout.headers)
    elif layout.table in ("products", "inventory"):
        yield from _breaks_in_columns(sheet, layout.headers)
    if layout.table == "products" and {"min_order_qty", "cost"} <= layout.headers.keys():
        yield from _breaks_in_rows(sheet, layout.headers)


def _stock(sheet: Sheet, headers: dict[str, str]) -> Iterator[tuple[Sheet, Layout]]:
    shelf = {name: headers[name] for name in ("sku", "store") if name in headers} | {
        "counted": headers["date"]
    }
    rest = {header: cells for header, cells in sheet.cells.items() if header not in headers.values()}
    stock = match("inventory", rest, shelf | {"status": ""})
    if meaning(stock.get("on_hand", "")) in SIGNS["inventory"] and sheet.cells[stock["on_hand"]].sample:
        yield _moved(sheet, stock, headers), Layout("inventory", stock, answers={"repeats": "last"})


def _breaks_in_columns(sheet: Sheet, headers: dict[str, str]) -> Iterator[tuple[Sheet, Layout]]:
    """Find "Cost 100+", or "Break qty 1" with "Break cost 1". Beside stock, such a price is a customer's."""
    is_supplier_s = "supplier_id" in headers and "on_hand" not in headers and "price" not in headers
    free = [header for header in sheet.cells if header not in headers.values()]
    spread = {}
    for header in (each for each in free if speaks_of(each, "cost, price" if is_supplier_s else "cost")):
        own = meaning(header) - {"cost", "price", "unit"}
        if found := _FROM_QUANTITY.search(header):
            sheet.cells[least := f"from {header}"] = Column.filled_with(
                found[1] or found[2], len(sheet.numbers)
            )
            spread[header] = {"quantity": least, "cost": header}
        elif speaks_of(header, "break, tier"):
            for least in (each for each in free if meaning(each) - {"min"} == own | {"quantity"}):
                spread[header] = {"quantity": least, "cost": header}
    if spread:
        moved = {each: each for pair in spread.values() for each in pair.values()}
        breaks = _moved(sheet, moved | {"sku": headers["sku"]}, headers)
        layout = unfold(breaks, "price_breaks", "name", spread, {"sku": headers["sku"]})
        del breaks.cells[layout.headers.pop("name")]
        breaks.keep(breaks.cells[layout.headers["cost"]].filled)
        yield breaks, layout


def _breaks_in_rows(sheet: Sheet, headers: dict[str, str]) -> Iterator[tuple[Sheet, Layout]]:
    """Of a product's rows from its first supplier, the smallest quantity is the minimum order."""
    sku, least = sheet.cells[headers["sku"]], sheet.cells[headers["min_order_qty"]]
    rows = pd.DataFrame({"sku": sku.codes, "quantity": np.nan_to_num(least.convert(any_number, float))})
    rows["supplier"] = sheet.cells[headers["supplier_id"]].codes if "supplier_id" in headers else 0
    own = rows[rows["supplier"] == rows.groupby("sku")["supplier"].transform("first")]
    own = own.drop_duplicates(["sku", "quantity"])
    is_break = rows.index.isin(own.index[own.duplicated("sku", keep=False)]) & sku.filled
    if is_break.any():
        fields = {"sku": headers["sku"], "quantity": headers["min_order_qty"], "cost": headers["cost"]}
        breaks = _moved(sheet, fields, headers)
        breaks.keep(is_break)
        yield breaks, Layout("price_breaks", fields)
        # The smallest comes first, since the first of a product's rows may be the one that holds.
        is_smallest = rows.index.isin(own.groupby("sku")["quantity"].idxmin())
        kept = np.flatnonzero(is_smallest | ~is_break)
        sheet.reorder(kept[np.lexsort((~is_smallest[kept], pd.factorize(sku.codes)[0][kept]))])


def _moved(sheet: Sheet, wanted: dict[str, str], staying: dict[str, str]) -> Sheet:
    side = sheet.with_only(wanted.values())
    sheet.drop(side.cells.keys() - staying.values())
    return side
