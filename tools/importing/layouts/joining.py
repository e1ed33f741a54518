"""Order lines whose date, store, supplier or status is in a second file, with one row for each order."""

from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import meaning, speaks_of
from tools.importing.layouts.headers import match
from tools.importing.rows.statuses import status_headers

_OF_ORDERS = "order, invoice, receipt, sale, transaction, purchase, po"
_OF_THE_WHOLE = (
    "date",
    "store",
    "currency",
    "supplier_id",
    "supplier_name",
    "ordered",
    "promised",
    "received",
)


def with_orders_joined(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Give each sheet of lines its orders' columns, and return the sheets without those of the orders."""
    fields = {sheet: _fields(sheet) for sheet in sheets} if len(sheets) > 1 else {}
    lists = [sheet for sheet in fields if "sku" not in fields[sheet] and speaks_of(sheet.title, _OF_ORDERS)]
    used = set()
    for lines, own in fields.items():
        if "sku" not in own or not (key := own.get("po", own.get("order"))):
            continue
        for orders in lists:
            given = [
                fields[orders][name] for name in _OF_THE_WHOLE if name in fields[orders] and name not in own
            ]
            if given and _join(lines, key, orders, [*given, *status_headers("sales", orders.cells)]):
                used.add(orders)
                own |= fields[orders]
    return [sheet for sheet in sheets if sheet not in used]


def _fields(sheet: Sheet) -> dict[str, str]:
    found = match("purchase_orders", sheet.cells) | match("sales", sheet.cells)
    dated = [
        header
        for header, column in sheet.cells.items()
        if column.share_of_dates and speaks_of(header, "date, time, timestamp")
    ]
    return {"date": dated[0]} | found if dated and "sku" not in found else found


def _join(lines: Sheet, key: str, orders: Sheet, given: list[str]) -> bool:
    for header in (header for header in orders.cells if meaning(header) in (meaning(key), {"id"})):
        ids, wanted = orders.cells[header], lines.cells[key]
        if len(ids.distinct) < len(ids):
            continue
        rows = pc.index_in(wanted.distinct, ids.to_arrow()).fill_null(len(ids)).to_numpy()[wanted.codes]
        if np.count_nonzero(rows < len(ids)) * 2 <= len(rows):
            continue
        lines.note.name = f"{lines.name} with {orders.name}"
        lines.note.problems += orders.note.problems
        lines.report(key, rows == len(ids), f"is not in {orders.name}")
        for each in (each for each in given if each not in lines.cells):
            lines.cells[each] = Column.joined([orders.cells[each], Column.filled_with("", 1)])[rows]
        # An order's discount cannot be put on its lines without knowing how the till shares it out.
        lines.note.problems += [
            f"{orders.name}: column {each!r} is not read, so revenue is before it."
            for each, column in orders.cells.items()
            if speaks_of(each, "discount") and column.matches(".*[1-9].*").any()
        ]
        return True
    return False
