"""A sheet with a known layout, cleared of the rows that hold no data."""

import numpy as np

from tools.importing.columns import Array, Column, Mask
from tools.importing.fields import DTYPES, REQUIRED, Layout
from tools.importing.ids import fold
from tools.importing.mapping import Choices
from tools.importing.sheet import Sheet
from tools.importing.values import DAMAGED, TIME_OF_DAY, is_unknown
from tools.importing.vocabulary import KEYS
from tools.tables import DATE

_IDS = (*KEYS.values(), "upc", "po", "order", "aisle")
_NO_ID = r"(?i)^(?:[-–—?`*=_. ]+|#?n/a|nan|null|none|#[a-z/0]+[!?])$"
_TOTAL = r"(?:grand |sub-? ?)?(?:totals?|summe|gesamt):?"
_NAMED_TOTAL = r".+ (?:sub-?)?total:?|(?:grand |sub-? ?)?totals?[ :].*"
_CODE_AND_NAME = r"^\[([^\]]+)\] +(.+)$"


def clear_rows(sheet: Sheet, layout: Layout, choices: Choices) -> None:
    headers = layout.headers
    if "name" in headers and headers["name"] == headers.get("sku"):
        headers["name"] = f"name in {headers['sku']}"
        sheet.cells[headers["name"]] = sheet.cells[headers["sku"]].sub(_CODE_AND_NAME, r"\2")
    for name, header in headers.items():
        if name in _IDS:
            sheet.cells[header] = _ids(sheet, header, name)
        elif DTYPES[name] == DATE:
            sheet.cells[header] = _days(sheet, header, name)
    key = headers[REQUIRED[layout.table][0]]
    for header in dict.fromkeys([key, headers.get("store", key), headers.get("date", key)]):
        _skip_totals(sheet, header, may_hold_names=header == key)
    nameless = ~sheet.cells[key].filled
    if nameless.sum() > max(2, len(nameless) / 2):
        raise sheet.error(key, nameless, "leaves the row without an id, like most rows. Give each row one.")
    sheet.skip(key, nameless, "is no id")
    if layout.table in KEYS:
        _keep_one_row_each(sheet, layout, key, choices)
    else:
        # A stock level may be unknown, but a sale or an order with no quantity says nothing.
        for name in REQUIRED[layout.table][1:] if layout.table != "inventory" else []:
            sheet.skip(headers[name], sheet.cells[headers[name]].convert(is_unknown, bool), "is unknown")


def _ids(sheet: Sheet, header: str, name: str) -> Column:
    column = sheet.cells[header]
    if (damaged := column.matches(DAMAGED)).any():
        # Without its id, a store's rows would pass for another store's.
        if name == "store" or (name == "sku" and damaged.mean() > 0.5):
            raise sheet.error(header, damaged, "was damaged by a spreadsheet. Export the column as text.")
        sheet.report(
            header, damaged, "was damaged by a spreadsheet and is dropped. Export the column as text"
        )
        column = column.sub(f"(?i)^{DAMAGED}$")
    if name == "sku":
        return column.sub(_NO_ID).sub(_CODE_AND_NAME, r"\1")
    # Some tools write store 101 as 101.0. A SKU may really end that way.
    return column.sub(_NO_ID).sub(r"^(\d+)[.,]0+$", r"\1")


def _days(sheet: Sheet, header: str, name: str) -> Column:
    column = sheet.cells[header].sub(TIME_OF_DAY)
    # Only these dates can go missing without changing a count.
    if name in ("ordered", "promised"):
        sheet.report(header, column.matches(r"\D+"), "is no date, so it is read as unknown")
        return column.sub(r"^\D+$")
    return column


def _skip_totals(sheet: Sheet, header: str, may_hold_names: bool) -> None:
    column = sheet.cells[header]
    totals, named = column.matches(_TOTAL), column.matches(_NAMED_TOTAL)
    # Among names, one that starts or ends with "Total" may be a toothpaste.
    if named.any() and may_hold_names and column.matches(r".*\s.*")[~named].any():
        named &= column.convert(lambda text: text.rpartition(" ")[0] in column.values, bool)
    sheet.skip(header, totals | named, "marks a total")


def _keep_one_row_each(sheet: Sheet, layout: Layout, key: str, choices: Choices) -> None:
    def folded_ids() -> Column:
        return sheet.cells[key].map(lambda text: fold(layout.table, text))

    if len(folded_ids().distinct) == len(sheet.numbers):
        return
    details = [sheet.cells[header].codes for header in layout.headers.values() if header != key]
    sheet.skip(key, _repeats(np.column_stack([folded_ids().codes, *details])), "repeats an earlier row")
    codes = folded_ids().codes
    if (again := _repeats(codes)).any():
        prompt = f"{sheet.place(key, again)} is on an earlier row too, with other details. Which row holds?"
        options = {"first": "The first row of each id", "last": "The last row of each id"}
        answer = layout.answers.get("repeats") or choices.ask("repeats", sheet.subject, prompt, options)
        sheet.skip(key, again if answer == "first" else _repeats(codes[::-1])[::-1], "is on another row too")


def _repeats(rows: Array) -> Mask:
    repeats = np.ones(len(rows), bool)
    repeats[np.unique(rows, axis=0, return_index=True)[1]] = False
    return repeats
