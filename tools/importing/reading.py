"""A sheet with a known layout into typed fields."""

import numpy as np

from tools.importing import values
from tools.importing.columns import Array, Column
from tools.importing.fields import DTYPES, Layout
from tools.importing.mapping import Choices
from tools.importing.notation import NOTATIONS, parse_columns
from tools.importing.parts import Part
from tools.importing.rows import clear_rows
from tools.importing.sheet import Sheet
from tools.importing.statuses import apply_statuses, status_headers
from tools.importing.vocabulary import VOCABULARY, plain

_HEADERS_NAMED = 8


def read_part(sheet: Sheet, layout: Layout, choices: Choices) -> Part:
    statuses = _select_columns(sheet, layout)
    clear_rows(sheet, layout, choices)
    headers = layout.headers
    figures: dict[str, Array] = {}
    for dtype in NOTATIONS:
        figures |= parse_columns(
            sheet, {n: h for n, h in headers.items() if DTYPES[n] == dtype}, dtype, choices
        )
    texts = {name: sheet.cells[header] for name, header in headers.items() if name not in figures}
    for name in [name for name in texts if name in VOCABULARY["choices"]]:
        texts[name] = _choose(sheet, headers[name], name)
    if "in_stock" in texts:
        figures["in_stock"] = ~texts.pop("in_stock").matches("false")
    _derive(sheet, headers, figures)
    currencies = _currencies(sheet, headers, figures)
    if statuses:
        figures["void"] = apply_statuses(sheet, layout.table, statuses, figures, choices)

    void = int(np.count_nonzero(figures.get("void", [])))
    sheet.note.table = layout.table
    sheet.note.rows_read = len(sheet.numbers) - void
    sheet.note.rows_skipped += void
    return Part(
        layout.table,
        sheet.note,
        sheet.subject,
        sheet.numbers,
        texts,
        figures,
        is_catalogue=layout.is_catalogue,
        answers=layout.answers,
        currencies=currencies,
    )


def _select_columns(sheet: Sheet, layout: Layout) -> list[str]:
    """Note which column became what, drop the others, and return those that hold a status."""
    unread = [header for header in sheet.cells if header not in layout.headers.values()]
    statuses = layout.statuses or status_headers(layout.table, unread)
    sheet.note.columns = dict(layout.headers)
    # A known export has dozens of columns that nobody expects to be read.
    if not sheet.note.layout and (unread := [header for header in unread if header not in statuses]):
        more = f" and {len(unread) - _HEADERS_NAMED} more" if len(unread) > _HEADERS_NAMED else ""
        sheet.note.problems.append(
            f"{sheet.name}: columns not read: {', '.join(unread[:_HEADERS_NAMED])}{more}."
        )
    sheet.cells = {header: sheet.cells[header] for header in [*layout.headers.values(), *statuses]}
    return statuses


def _choose(sheet: Sheet, header: str, name: str) -> Column:
    choices = VOCABULARY["choices"][name]
    chosen = sheet.cells[header].map(lambda text: values.parse_choice(text, header, choices) or "")
    strange = sheet.cells[header].filled & ~chosen.filled
    sheet.report(
        header, strange, f"is neither {' nor '.join(choices)}, so it counts as {next(iter(choices))}"
    )
    return chosen


def _derive(sheet: Sheet, headers: dict[str, str], figures: dict[str, Array]) -> None:
    if "returned" in figures and not plain(headers["units"]).startswith("net"):
        figures["units"] = figures["units"] - np.nan_to_num(abs(figures["returned"]))
    if "amount" in figures and "price" not in figures:
        figures["price"] = abs(figures["amount"] / np.where(figures["units"] == 0, np.nan, figures["units"]))
    if "pack_size" in figures:
        impossible = figures["pack_size"] <= 0
        sheet.report(headers["pack_size"], impossible, "is no pack size, so it is read as unknown")
        figures["pack_size"][impossible] = np.nan


def _currencies(sheet: Sheet, headers: dict[str, str], figures: dict[str, Array]) -> set[str]:
    """Return the currencies that prices are written in. A row in a foreign one loses its prices."""
    priced = [name for name in ("price", "cost", "amount") if name in headers]
    written = " ".join(
        text for name in priced for text in [headers[name], *sheet.cells[headers[name]].values]
    )
    if not (priced and "currency" in headers and sheet.cells[headers["currency"]].filled.any()):
        return set(values.CURRENCY.findall(written))
    stated = sheet.cells[headers["currency"]].map(str.upper)
    usual = np.bincount(stated.codes[stated.filled]).argmax()
    foreign = stated.filled & (stated.codes != usual)
    sheet.report(headers["currency"], foreign, "is not the usual currency, so the row's price is unknown")
    for name in {"price", "cost"} & {*figures}:
        figures[name][foreign] = np.nan
    return {stated.values[usual][:4]}
