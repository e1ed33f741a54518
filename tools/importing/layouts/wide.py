"""Sheets with one column for each store, period or product."""

import re
from collections.abc import Collection, Iterable, Mapping

import numpy as np

from tools.errors import DataError
from tools.importing.files import limits
from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import is_named, is_other_file, is_stock_file, meaning
from tools.importing.layouts.headers import is_known, match
from tools.importing.questions import Choices
from tools.importing.rows.units import is_unit
from tools.importing.values import MONTHS, TIME_OF_DAY, parse_date
from tools.importing.vocabulary import REQUIRED, TABLES, VOCABULARY, Layout, phrases, plain, word_of, words

Spread = Mapping[str, Mapping[str, str]]
"""For each store, period or product, the header behind each of its fields."""

_WIDE = VOCABULARY["wide"]
_MEASURES = set(words(_WIDE["measures"]))
_QUANTITY = {"sales": "units", "inventory": "on_hand"}
_GAP = r"[\s_:(/-]+"
_QUANTITY_WORD = r"(?i)\b(?:qty|quantity|units|sold|sales|stock|on hand)\b"
_BRACKETED = re.compile(r"(.+?) ?\[(\D.*)\]")


def unfold(sheet: Sheet, table: str, across: str, spread: Spread, fixed: Mapping[str, str] = {}) -> Layout:
    """Rewrite the sheet with a row for each of the spread's labels, which become the field `across`."""
    height, wide = len(sheet.numbers), {header for headers in spread.values() for header in headers.values()}
    limits.check(sheet.name, height * len(spread), limits.ROWS, "figures")
    blank = Column.filled_with("", height)
    stacked = {"headings": Column.of([*spread])[np.repeat(np.arange(len(spread)), height)]}
    unfolded = {across: "headings"}
    for name in dict.fromkeys(name for headers in spread.values() for name in headers):
        own = [headers[name] for headers in spread.values() if name in headers]
        unfolded[name] = label = f"{own[0]} to {own[-1]}" if len(own) > 1 else own[0]
        stacked[label] = Column.joined(
            [sheet.cells.get(each.get(name, ""), blank) for each in spread.values()]
        )
    rows = np.tile(np.arange(height), len(spread))
    sheet.cells = {
        header: cells[rows] for header, cells in sheet.cells.items() if header not in wide
    } | stacked
    sheet.numbers = sheet.numbers[rows]
    return Layout(table, match(table, sheet.cells, {**fixed, **unfolded}))


def by_store(headers: Iterable[str], per_store: Mapping[str, str]) -> Spread:
    """Find headers such as "Stock North", for the stores that have a quantity."""
    patterns = {}
    for name, listed in per_store.items():
        either = "|".join(phrase.replace(" ", "[ _]") for phrase in phrases(listed))
        patterns[name] = rf"(?i)(?:{either}){_GAP}(?:at |in )?(.+?)\)?|(.+?){_GAP}(?:{either})\)?"
    spread: dict[str, dict[str, str]] = {}
    for header in headers:
        for name, pattern in patterns.items():
            if found := re.fullmatch(pattern, header):
                spread.setdefault((found[1] or found[2]).replace("_", " "), {})[name] = header
                break
    return {store: fields for store, fields in spread.items() if "on_hand" in fields}


def bracketed_stores(sheet: Sheet) -> Spread:
    """Find headers such as "In stock [North]", whatever their language."""
    stores: dict[str, dict[str, str]] = {}
    for header in sheet.cells:
        if (found := _BRACKETED.fullmatch(header)) and _may_be_a_store(found[2]):
            # "Stock warehouse [North]" is the stock, and not the warehouse.
            said = " ".join(sorted(meaning(found[1]) - meaning(_WIDE["store_words"])))
            fields = match("inventory", {found[1]: sheet.cells[header]})
            fields = fields or match("inventory", {said: sheet.cells[header]})
            stores.setdefault(found[2], {}).update(dict.fromkeys(fields.keys() - {"status"}, header))
    return {store: fields for store, fields in stores.items() if "on_hand" in fields}


def _may_be_a_store(label: str) -> bool:
    """Brackets also hold units and currencies."""
    return bool(meaning(label)) and not _is_measure(label) and not is_unit(label)


def may_be_wide(sheet: Sheet) -> bool:
    """Whether the sheet has SKUs or dates, no column of quantities, and headers that we do not know."""
    sales, stock = match("sales", sheet.cells), match("inventory", sheet.cells)
    has_quantity = (
        "units" in sales or "on_hand" in stock or "quantity" in match("purchase_orders", sheet.cells)
    )
    has_key = "sku" in sales or "date" in sales
    if {*REQUIRED["promotions"]} <= match("promotions", sheet.cells).keys():
        return False
    return has_key and not has_quantity and bool(_strange(sheet)) and not is_other_file(sheet.title)


def wide_layout(sheet: Sheet, known: Mapping[str, Collection[str]], choices: Choices) -> Layout | None:
    """Unfold a sheet that `may_be_wide`, if it is. `known` are other files' plain ids and names by field."""
    found = match("sales", sheet.cells)
    is_stock = is_stock_file(sheet.title)
    is_sales = is_named(sheet.title, TABLES["sales"]["files"])
    headers = [header for header in _strange(sheet) if not _is_measure(header)]
    figures = [
        header
        for header in headers
        if sheet.cells[header].share_of_numbers > 0.5 or not sheet.cells[header].sample
    ]
    if "sku" not in found:
        table, across = "sales", "sku"
        looks_right = _most(figures, [header for header in figures if re.search(r"\d", header)])
    elif len(periods := _periods(sheet)) > 1 and "date" not in found:
        table, across = ("inventory", "counted") if is_stock and not is_sales else ("sales", "date")
        return unfold(sheet, table, across, {day: {_QUANTITY[table]: h} for day, h in periods.items()})
    else:
        table, across = "sales" if "date" in found and not is_stock else "inventory", "store"
        if is_sales and table == "inventory":
            return None
        stores = by_store(_strange(sheet), _WIDE["per_store"])
        stores = {store: each for store, each in stores.items() if each["on_hand"] in figures}
        if len(stores) > 1 and table == "inventory":
            return unfold(sheet, table, across, stores)
        looks_right = _most(figures, [header for header in figures if is_named(header, _WIDE["store_words"])])

    recognised = [header for header in figures if plain(header) in known[across]]
    # One stray word must not hide a whole store or product: it is refused when the figures are read.
    wide = [header for header in headers if header in figures or plain(header) in known[across]]
    is_only_figures = len(wide) == len(_strange(sheet))
    is_titled = is_only_figures and (is_sales if table == "sales" else is_stock)
    if not (_most(figures, recognised) or (len(figures) > 1 and (looks_right or is_titled))):
        # Beside prices or other details, strange columns are more details.
        if len(figures) < 2 or (len(sheet.cells) - len(wide) > 2 and not is_stock):
            return None
        what = "units sold" if table == "sales" else "stock"
        noun = "product" if across == "sku" else "store"
        prompt = f"{sheet.name}: is each of the columns {wide[0]!r} to {wide[-1]!r} one {noun}'s {what}?"
        no, yes = {"ignore": "No, leave them out"}, {f"{noun}s": f"Yes, each is a {noun}"}
        # Further questions follow from the first answer, so it must be the likelier.
        options = yes | no if is_only_figures and is_stock else no | yes
        if choices.ask("columns", sheet.subject, prompt, options) == "ignore":
            return None
    return unfold(sheet, table, across, {header: {_QUANTITY[table]: header} for header in wide})


def _strange(sheet: Sheet) -> list[str]:
    return [
        header for header in sheet.cells if not is_known(header) and not re.search(r"(?i)\btotals?\b", header)
    ]


def _is_measure(header: str) -> bool:
    return bool(_MEASURES & {*re.split(r"[\s_()]+", header.lower()), *meaning(header)})


def _periods(sheet: Sheet) -> dict[str, str]:
    """Return the header of each column that is a day, week or month, by its date as written."""
    dates = {re.sub(f"{_QUANTITY_WORD}|{TIME_OF_DAY}", "", h).strip(" -:()"): h for h in _strange(sheet)}
    if len(months := [header for text, header in dates.items() if word_of(text) in MONTHS]) > 1:
        raise DataError(f"{sheet.name}, column {months[0]!r} has no year. Head each month like '2025-01'.")
    return {
        text: h
        for text, h in dates.items()
        if parse_date("day-first", text) or parse_date("month-first", text)
    }


def _most(whole: Collection[str], some: Collection[str]) -> bool:
    return 2 * len(some) > len(whole)
