"""A sheet with a known layout into typed fields: the rows that count, and what their values are."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tools.importing import limits, values
from tools.importing.extras import extra_columns
from tools.importing.ids import fold
from tools.importing.parts import Part
from tools.importing.questions import Choices
from tools.importing.sheet import Array, Column, Mask, Sheet
from tools.importing.values import DAMAGED, NO, TIME_OF_DAY, UNKNOWN, is_unknown
from tools.importing.vocabulary import DTYPES, KEYS, REQUIRED, VOCABULARY, Layout, is_named, plain, words
from tools.shop.tables import DATE, NUMBER
from tools.text.numbers import CURRENCY, parse_number

_HEADERS_NAMED = 8

_IDS = (*KEYS.values(), "served_by", "upc", "po", "order", "aisle")
_NO_ID = r"(?i)^(?:[-–—?`*=_. ]+|#?n/a|nan|null|none|#[a-z/0]+[!?])$"
_TOTAL = r"(?:grand |sub-? ?)?(?:totals?|summe|gesamt):?"
_NAMED_TOTAL = r".+ (?:sub-?)?total:?|(?:grand |sub-? ?)?totals?[ :].*"
_CODE_AND_NAME = r"^\[([^\]]+)\] +(.+)$"

_EVERY_STORE = words(VOCABULARY["every_store"])

_WORDS = VOCABULARY["statuses"]
_FLAGS, _VAGUE, _DOUBTFUL = (words(_WORDS[name]) for name in ("flags", "vague_headers", "doubtful"))
_OPTIONS = {
    "sales": {"count": "They are sales", "return": "They are returns", "void": "They do not count"},
    "purchase_orders": {"count": "They are still due", "received": "They came", "void": "They do not count"},
}
_MOST_STATUSES = 20


def read_part(sheet: Sheet, layout: Layout, choices: Choices) -> Part:
    statuses, extra = _select_columns(sheet, layout)
    clear_rows(sheet, layout, choices)
    headers = layout.headers
    is_percent = "discount" in headers and _drop_percent_signs(sheet, headers["discount"])
    figures: dict[str, Array] = {}
    for dtype in NOTATIONS:
        figures |= parse_columns(
            sheet, {n: h for n, h in headers.items() if DTYPES[n] == dtype}, dtype, choices
        )
    texts = {name: sheet.cells[header] for name, header in headers.items() if name not in figures}
    for name, cells in texts.items():
        longest = limits.TEXT_CHARACTERS if name == "description" else limits.NAME_CHARACTERS
        if (is_long := cells.is_longer(longest)).any():
            raise sheet.error(
                headers[name], is_long, f"is over the limit of {longest:,} characters. Shorten it."
            )
    if layout.table == "promotions":
        _check_promotions(sheet, headers, figures, is_percent, choices)
    for name in [name for name in texts if name in VOCABULARY["choices"] and layout.table != "promotions"]:
        texts[name] = _choose(sheet, headers[name], name)
    texts |= {name: sheet.cells[header] for name, header in extra.items()}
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


def _select_columns(sheet: Sheet, layout: Layout) -> tuple[list[str], dict[str, str]]:
    """Note which column became what, and drop the others. Return the status headers and the extra columns."""
    unread = [header for header in sheet.cells if header not in layout.headers.values()]
    statuses = layout.statuses or status_headers(layout.table, unread)
    # A known export has dozens of columns that nobody expects to be read.
    unread = [] if sheet.note.layout else [header for header in unread if header not in statuses]
    extra = extra_columns(sheet, layout.table, unread)
    sheet.note.columns = layout.headers | extra
    if unread := [header for header in unread if header not in extra.values()]:
        more = f" and {len(unread) - _HEADERS_NAMED} more" if len(unread) > _HEADERS_NAMED else ""
        sheet.note.problems.append(
            f"{sheet.name}: columns not read: {', '.join(unread[:_HEADERS_NAMED])}{more}."
        )
    sheet.cells = {header: sheet.cells[header] for header in [*sheet.note.columns.values(), *statuses]}
    return statuses, extra


def _choose(sheet: Sheet, header: str, name: str) -> Column:
    choices = VOCABULARY["choices"][name]
    chosen = sheet.cells[header].map(lambda text: values.parse_choice(text, header, choices) or "")
    strange = sheet.cells[header].filled & ~chosen.filled
    sheet.report(
        header, strange, f"is neither {' nor '.join(choices)}, so it counts as {next(iter(choices))}"
    )
    return chosen


def _drop_percent_signs(sheet: Sheet, header: str) -> bool:
    """Return whether the column, or its header, says that it holds percentages."""
    written = sheet.cells[header]
    sheet.cells[header] = written.sub(r"(?i) ?%(?: off)?$")
    return "%" in header or is_named(header, "percent, pct") or bool(written.matches(".*%.*").any())


def _check_promotions(
    sheet: Sheet, headers: dict[str, str], figures: dict[str, Array], is_percent: bool, choices: Choices
) -> None:
    if (backwards := figures["end"] < figures["start"]).any():
        raise sheet.error(headers["end"], backwards, "is before the promotion starts. Correct the row.")
    if "discount" not in figures:
        return
    off = abs(figures["discount"])
    if (off >= 1).any() and not is_percent:
        prompt = f"{sheet.place(headers['discount'], off >= 1)} could be a percentage or money. Which is it?"
        options = {"percent": "A percentage", "money": "Money off: leave the column out"}
        if choices.ask("discounts", sheet.subject, prompt, options) == "money":
            off[:] = np.nan
    # A spreadsheet keeps 20% as 0.2, whatever its header says.
    figures["discount"] = off / 100 if (off >= 1).any() else off
    if (too_much := figures["discount"] > 1).any():
        raise sheet.error(headers["discount"], too_much, "is more than 100%. Correct the row.")


def _derive(sheet: Sheet, headers: dict[str, str], figures: dict[str, Array]) -> None:
    if "returned" in figures and not plain(headers["units"]).startswith("net"):
        figures["units"] = figures["units"] - np.nan_to_num(abs(figures["returned"]))
    if "amount" in figures:
        # A line's total is what was taken, after discounts, so it beats the line's price.
        paid = abs(figures["amount"] / np.where(figures["units"] == 0, np.nan, figures["units"]))
        if "returned" in figures and "price" in figures:
            # The total may be from before the return or after it.
            paid[abs(figures["returned"]) > 0] = np.nan
        figures["price"] = np.where(np.isnan(paid), figures.get("price", np.nan), paid)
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
        return set(CURRENCY.findall(written))
    stated = sheet.cells[headers["currency"]].map(str.upper)
    usual = np.bincount(stated.codes[stated.filled]).argmax()
    foreign = stated.filled & (stated.codes != usual)
    sheet.report(headers["currency"], foreign, "is not the usual currency, so the row's price is unknown")
    for name in {"price", "cost"} & {*figures}:
        figures[name][foreign] = np.nan
    return {stated.values[usual][:4]}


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
    if layout.table == "promotions" and "store" in headers:
        stores = sheet.cells[headers["store"]]
        sheet.cells[headers["store"]] = stores.map(lambda text: "" if plain(text) in _EVERY_STORE else text)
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


def status_headers(table: str, unread: Iterable[str]) -> list[str]:
    hints = f"status, {_WORDS['doubtful_flags']}"
    return [h for h in unread if table in _OPTIONS and (is_named(h, hints) or plain(h) in (*_FLAGS, *_VAGUE))]


def apply_statuses(
    sheet: Sheet, table: str, headers: list[str], figures: dict[str, Array], choices: Choices
) -> Mask:
    """Correct the `figures` of returns and of orders that came, and return the rows that do not count."""
    unknown = np.full(len(sheet.numbers), np.nan)
    # A status cannot undo a delivery that has its date.
    undecided = np.isnan(figures.get("received", unknown))
    void = np.zeros(len(sheet.numbers), bool)
    for header in headers:
        doubtful = figures["units"] > 0 if table == "sales" else undecided
        verdicts = _verdicts(sheet, table, header, doubtful & ~void, choices)
        voided = verdicts.matches("void") & undecided
        if table == "purchase_orders":
            figures["ended"] = figures.get("ended", False) | _ends(sheet.cells[header], verdicts)
        if table == "sales":
            units, refunded, returns = (
                figures["units"],
                verdicts.matches("refunded"),
                verdicts.matches("return"),
            )
            # Where refunds have negative lines of their own, those already undo the sale.
            if not (units[refunded | returns] < 0).any():
                voided |= refunded
            sheet.report(header, returns & (units > 0), "marks a return, so its units count as negative")
            figures["units"] = np.where(returns, -abs(units), units)
        elif (came := verdicts.matches("received") & undecided).any():
            received = figures.get("quantity_received", unknown)
            figures["quantity_received"] = np.where(came & np.isnan(received), figures["quantity"], received)
            # With no date to close it by, the rest of a line that was closed short would stay due.
            voided |= came & (received < figures["quantity"])
        sheet.report(header, voided & ~void, "means that the row does not count")
        void |= voided
    return void


def _ends(cells: Column, verdicts: Column) -> Mask:
    """Return the order lines that are said to be closed or cancelled."""
    unfinished = words(_WORDS["unfinished"])
    is_final = cells.convert(lambda text: plain(text) not in unfinished, bool)
    ends: Mask = (verdicts.matches("void") | verdicts.matches("received")) & is_final
    return ends


def _verdicts(sheet: Sheet, table: str, header: str, doubtful: Mask, choices: Choices) -> Column:
    """Return what each row's cell means, asking about strange words on the `doubtful` rows."""
    said = sheet.cells[header].map(lambda text: "" if plain(text) in UNKNOWN | NO else plain(text))
    if plain(header) in _FLAGS:
        return said.sub(".+", "void")

    def ask(topic: str, rows: Mask, what: str) -> str:
        prompt = f"{sheet.place(header, rows)} may mean that the row does not count. What are {what}?"
        return choices.ask(f"status {topic[:40]}", sheet.subject, prompt, _OPTIONS[table])

    if not is_named(header, "status") and plain(header) not in _VAGUE:
        marked = said.filled & doubtful
        return said.sub(
            ".+", ask(plain(header), marked, "rows with a value here") if marked.any() else "count"
        )

    meanings = dict.fromkeys(words(_WORDS["void"]), "void") | {"": "count"}
    meanings |= {word: verdict for verdict, listed in _WORDS[table].items() for word in words(listed)}
    strange = [word for word in said[doubtful].values if word not in meanings]
    if plain(header) in _VAGUE or len(strange) > _MOST_STATUSES:
        strange = [word for word in strange if word in _DOUBTFUL]
    for word in strange:
        meanings[word] = ask(word, doubtful & said.convert(word.__eq__, bool), "such rows")
    return said.map(lambda word: meanings.get(word, "count"))


@dataclass(frozen=True)
class Notation:
    topic: str
    ways: dict[str, str]
    parse: Callable[[str, str], Any]
    unreadable: str
    ambiguous: str


NOTATIONS = {
    NUMBER: Notation(
        "decimals",
        {"point": "1.234 is a little over one", "comma": "1,234 is a little over one"},
        lambda way, text: parse_number("." if way == "point" else ",", text),
        "is not a number written like the column's others. Correct it, or leave it blank if it is unknown.",
        "could hold a decimal mark or a thousands separator. Which is the decimal mark?",
    ),
    DATE: Notation(
        "dates",
        {"day-first": "01/02 is 1 February", "month-first": "01/02 is January 2"},
        values.parse_date,
        "is not a date written like the column's others. Write dates as YYYY-MM-DD.",
        "could be day-first or month-first, and no other date in the file settles it. Which is it?",
    ),
}


def parse_columns(sheet: Sheet, headers: Mapping[str, str], dtype: str, choices: Choices) -> dict[str, Array]:
    """Read each field in the one way that fits it or, if both do, in the way of the file's others."""
    notation = NOTATIONS[dtype]
    readings = {name: _readings(sheet, header, dtype) for name, header in headers.items()}
    written = [fitting for name, fitting in readings.items() if not sheet.cells[headers[name]].is_numeric]
    shown = {way for fitting in written if len(fitting) == 1 for way in fitting}
    for way in shown:
        choices.note(notation.topic, sheet.subject, way)
    # Where commas separate cells, a point marks decimals unless the file shows otherwise.
    habit = shown or ({"point"} if dtype == NUMBER and sheet.separator == "," else set())
    parsed = {}
    for name, fitting in readings.items():
        codes = sheet.cells[headers[name]].codes
        reading, *rival = fitting.values()
        if rival and (differs := ~np.isnan(reading) & (reading != rival[0])).any():
            if len(habit) == 1:
                (way,) = habit
            else:
                prompt = f"{sheet.place(headers[name], differs[codes])} {notation.ambiguous}"
                way = choices.ask(notation.topic, sheet.subject, prompt, notation.ways)
            reading = fitting[way]
        parsed[name] = reading.take(codes)
    return parsed


def _readings(sheet: Sheet, header: str, dtype: str) -> dict[str, Array]:
    """Return the column's distinct values, as read in each way that fits them all."""
    notation, column = NOTATIONS[dtype], sheet.cells[header]
    ways = ["point"] if column.is_numeric and dtype == NUMBER else notation.ways
    readings = {way: np.array([*map(partial(notation.parse, way), column.values)], dtype) for way in ways}
    misfits = {way: np.isnan(reading) for way, reading in readings.items()}
    for misfit in misfits.values():
        misfit[misfit] = [not values.is_unknown(column.values[at]) for at in np.flatnonzero(misfit)]
    if all(misfit.any() for misfit in misfits.values()):
        rows = min((misfit[column.codes] for misfit in misfits.values()), key=np.count_nonzero)
        raise sheet.error(header, rows, notation.unreadable)
    return {way: reading for way, reading in readings.items() if not misfits[way].any()}
