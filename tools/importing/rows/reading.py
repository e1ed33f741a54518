"""A sheet with a known layout into typed fields: the rows that count, and what their values are."""

import numpy as np
import pandas as pd

from tools.importing import values
from tools.importing.files import limits
from tools.importing.files.sheet import Array, Column, Mask, Sheet
from tools.importing.glossary import speaks_of
from tools.importing.questions import Choices
from tools.importing.rows.extras import extra_columns
from tools.importing.rows.figures import Rows, work_out
from tools.importing.rows.ids import fold
from tools.importing.rows.notation import NOTATIONS, parse_columns
from tools.importing.rows.parts import Part
from tools.importing.rows.statuses import apply_statuses, status_headers
from tools.importing.values import DAMAGED, TIME_OF_DAY, is_unknown
from tools.importing.vocabulary import DTYPES, KEYS, REQUIRED, VOCABULARY, Layout, phrases, plain, words
from tools.shop.tables import DATE
from tools.text.numbers import CURRENCY

_HEADERS_NAMED = 8

_IDS = (*KEYS.values(), "served_by", "upc", "po", "order", "aisle")
_NO_ID = r"(?i)^(?:[-–—?`*=_. ]+|#?n/a|nan|null|none|#[a-z/0]+[!?])$"
_TOTAL = r"(?:grand |sub-? ?)?(?:totals?|summe|gesamt):?"
_NAMED_TOTAL = r".+ (?:sub-?)?total:?|(?:grand |sub-? ?)?totals?[ :].*"
_LABELLED_BARCODE = r"(?i)^(?:[a-z]+[\d-]*: ?)?(\d{8,14})(?:[;,] ?\S{8}.*)?$"
_CODE_AND_NAME = r"^\[([^\]]+)\] +(.+)$"

_EVERY_STORE = words(VOCABULARY["every_store"])


def read_part(sheet: Sheet, layout: Layout, choices: Choices) -> Part:
    statuses, extra = _select_columns(sheet, layout)
    clear_rows(sheet, layout, choices)
    headers = layout.headers
    has_percent_signs = "discount" in headers and _drop_percent_signs(sheet, headers["discount"])
    figures: dict[str, Array] = {}
    for dtype in NOTATIONS:
        figures |= parse_columns(
            sheet, {n: h for n, h in headers.items() if DTYPES[n] == dtype}, dtype, choices, layout.answers
        )
    texts = {name: sheet.cells[header] for name, header in headers.items() if name not in figures}
    for name, cells in texts.items():
        longest = limits.TEXT_CHARACTERS if name in ("description", "other_skus") else limits.NAME_CHARACTERS
        if (is_long := cells.is_longer(longest)).any():
            raise sheet.error(
                headers[name], is_long, f"is over the limit of {longest:,} characters. Shorten it."
            )
    for name in [name for name in texts if name in VOCABULARY["choices"] and layout.table != "promotions"]:
        texts[name] = _choose(sheet, headers[name], name)
    texts |= {name: sheet.cells[header] for name, header in extra.items()}
    if "in_stock" in texts:
        figures["in_stock"] = ~texts.pop("in_stock").matches("false")
    work_out(layout.table, Rows(sheet, headers, figures, choices, has_percent_signs))
    if "factor" in figures:
        texts.pop("unit", None)
    elif "unit" not in texts and (packs := _packs_in_header(headers)):
        texts["unit"] = Column.filled_with(packs, len(sheet.numbers))
    currencies = _currencies(sheet, headers, figures)
    if statuses:
        figures["void"] = apply_statuses(sheet, layout.table, statuses, figures, choices)

    void = int(np.count_nonzero(figures.get("void", [])))
    sheet.note.table = layout.table
    sheet.note.rows_read = len(sheet.numbers) - void
    sheet.note.rows_skipped += void
    part = Part(
        layout.table,
        sheet.note,
        sheet.subject,
        sheet.numbers,
        texts,
        figures,
        is_catalogue=layout.is_catalogue,
        answers={"repeats": "add"} | layout.answers if _is_in_lots(sheet, headers) else layout.answers,
        currencies=currencies,
    )
    for name in _needed(layout.table):
        if (is_unread := np.isnan(part.figures[name])).any():
            part.skip(part.numbers[is_unread], f"has no {name} that can be read, so it is skipped")
            part.keep(~is_unread)
    return part


def _needed(table: str) -> list[str]:
    """A stock level may be unknown, but a sale or an order with no quantity says nothing."""
    return [] if table in (*KEYS, "inventory") else REQUIRED[table][1:]


def _select_columns(sheet: Sheet, layout: Layout) -> tuple[list[str], dict[str, str]]:
    """Note which column became what, and drop the others. Return the status headers and the extra columns."""
    unread = [header for header in sheet.cells if header not in layout.headers.values()]
    statuses = layout.statuses or status_headers(layout.table, {each: sheet.cells[each] for each in unread})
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
    strange = (
        sheet.cells[header].filled & ~chosen.filled & ~sheet.cells[header].matches(VOCABULARY["unsellable"])
    )
    sheet.report(
        header, strange, f"is neither {' nor '.join(choices)}, so it counts as {next(iter(choices))}"
    )
    return chosen


def _drop_percent_signs(sheet: Sheet, header: str) -> bool:
    written = sheet.cells[header]
    sheet.cells[header] = written.sub(r"(?i) ?%(?: off)?$")
    return bool(written.matches(".*%.*").any())


def _packs_in_header(headers: dict[str, str]) -> str:
    """Return the unit of a column such as "Cases ordered"."""
    quantity = next((headers[name] for name in ("units", "on_hand", "quantity") if name in headers), "")
    return next(
        (unit for unit in phrases(VOCABULARY["units"]["in_headers"]) if speaks_of(quantity, unit)), ""
    )


def _is_in_lots(sheet: Sheet, headers: dict[str, str]) -> bool:
    """Whether a product's rows of stock differ in their lot or condition, and so add up."""
    if not {"lot", "expires", "condition", "status"} & headers.keys():
        return False
    names = ("sku", "store", "counted", "aisle", "lot", "expires", "condition")
    keys: list[Array] = [sheet.cells[headers[name]].codes for name in names if name in headers]
    keys += [sheet.cells[headers["status"]].matches(VOCABULARY["unsellable"])] if "status" in headers else []
    return not _repeats(np.column_stack(keys)).any()


def _currencies(sheet: Sheet, headers: dict[str, str], figures: dict[str, Array]) -> set[str]:
    """Return the currencies that prices are written in. A row in a foreign one loses its prices."""
    priced = [name for name in ("price", "cost", "amount", "total") if name in headers]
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
    if "sku" in headers and "name" in headers:
        _name_blank_skus(sheet, headers["sku"], headers["name"])
    for header in dict.fromkeys([key, headers.get("store", key), headers.get("date", key)]):
        _skip_totals(sheet, header, may_hold_names=header == key)
    nameless = ~sheet.cells[key].filled
    if nameless.sum() > max(2, len(nameless) / 2):
        raise sheet.error(key, nameless, "leaves the row without an id, like most rows. Give each row one.")
    sheet.skip(key, nameless, "is no id")
    if layout.table in KEYS:
        _keep_one_row_each(sheet, layout, key, choices)
    for name in _needed(layout.table):
        sheet.skip(headers[name], sheet.cells[headers[name]].convert(is_unknown, bool), "is unknown")


def _name_blank_skus(sheet: Sheet, sku_header: str, name_header: str) -> None:
    """A product with no SKU goes by the one that its name has on other rows, or else by its name."""
    skus, names = sheet.cells[sku_header], sheet.cells[name_header]
    if not (is_blank := ~skus.filled & names.filled & ~names.matches(f"{_TOTAL}|{_NAMED_TOTAL}")).any():
        return
    sheet.report(sku_header, is_blank, "is no id, so the product goes by its name")
    pairs = pd.DataFrame({"name": names.codes, "sku": skus.codes})[skus.filled].drop_duplicates()
    only = pairs.drop_duplicates("name", keep=False)
    known = {names.values[name]: skus.values[sku] for name, sku in only.itertuples(index=False)}
    sheet.cells[sku_header] = skus.where(~is_blank, names.map(lambda name: known.get(name, name)))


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
    if name == "upc":
        column = column.sub(_LABELLED_BARCODE, r"\1")
    if name == "sku":
        return column.sub(_NO_ID).sub(_CODE_AND_NAME, r"\1")
    # Some tools write store 101 as 101.0. A SKU may really end that way.
    return column.sub(_NO_ID).sub(r"^(\d+)[.,]0+$", r"\1")


def _days(sheet: Sheet, header: str, name: str) -> Column:
    column = sheet.cells[header].sub(TIME_OF_DAY)
    if name == "expires":
        column = column.map(values.month_end)
    # Only these dates can go missing without changing a count.
    if name in ("ordered", "promised", "expires"):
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
