"""Which table a sheet holds and how it is laid out, from its headers or the mapping file."""

import re
from collections.abc import Collection, Iterable, Mapping

import numpy as np

from tools.errors import DataError
from tools.importing import limits
from tools.importing.questions import MAPPING_FILE, Choices, FileMapping
from tools.importing.sheet import Column, Sheet
from tools.importing.values import MONTHS, TIME_OF_DAY, is_unknown, parse_date
from tools.importing.vocabulary import (
    KEYS,
    KNOWN_HEADERS,
    REQUIRED,
    SPELLINGS,
    TABLES,
    VOCABULARY,
    Layout,
    is_named,
    match,
    phrases,
    plain,
    word_of,
    words,
)
from tools.text.numbers import parse_number

_SIGNS = {table: set(words(spec.get("signs", ""))) for table, spec in TABLES.items()}
_QUANTITY_TABLES = ("sales", "purchase_orders", "inventory")
_VAGUE = set(words(VOCABULARY["vague_quantities"]))

Spread = Mapping[str, Mapping[str, str]]
"""For each store, period or product, the header behind each of its fields."""

_WIDE = VOCABULARY["wide"]
_MEASURES = set(words(_WIDE["measures"]))
_QUANTITY = {"sales": "units", "inventory": "on_hand"}
_GAP = r"[\s_:(/-]+"
_QUANTITY_WORD = r"(?i)\b(?:qty|quantity|units|sold|sales|stock|on hand)\b"


def mapped_layout(sheet: Sheet, mapping: FileMapping) -> Layout:
    headers = {plain(header): header for header in sheet.cells} | {"": ""}
    for name, header in mapping.columns.items():
        if name not in SPELLINGS[mapping.table]:
            known = ", ".join(SPELLINGS[mapping.table])
            raise DataError(f"{MAPPING_FILE}: {mapping.table} has no column {name!r}. It has {known}.")
        if plain(header) not in headers:
            found = ", ".join([*sheet.cells][:30])
            raise DataError(f"{MAPPING_FILE}: {sheet.name} has no column {header!r}. It has {found}.")
    fixed = {
        name: header if header in sheet.cells else headers[plain(header)]
        for name, header in mapping.columns.items()
    }
    found_headers = match(mapping.table, sheet.cells, fixed)
    # A list, or a file of reorder levels, is of use with its ids alone.
    needed = REQUIRED[mapping.table][: 1 if mapping.table in (*KEYS, "inventory") else None]
    if missing := [name for name in needed if name not in found_headers]:
        raise DataError(f"{MAPPING_FILE}: say under 'columns' which column of {sheet.name} is {missing[0]}.")
    return Layout(mapping.table, found_headers)


def title_of(sheet: Sheet) -> str:
    """Return the name that may say what a sheet holds. A worksheet's own goes before its workbook's."""
    book, _, worksheet = sheet.name.partition("/")
    hints = [VOCABULARY["other_files"], *(spec["files"] for spec in TABLES.values())]
    return worksheet if is_named(worksheet, ",".join(hints)) else book


def is_other_file(title: str) -> bool:
    return is_named(title, VOCABULARY["other_files"]) and not is_named(title, TABLES["sales"]["files"])


def plain_layout(sheet: Sheet, choices: Choices) -> Layout | None:
    """Return the layout of a sheet with one column for each field, or None if it is no table of ours."""
    title = title_of(sheet)
    found = {table: match(table, sheet.cells) for table in TABLES}
    if (listed := plain(title.partition(".")[0])) in KEYS and KEYS[listed] not in found[listed]:
        # Only the file's name says what a bare "ID" identifies.
        ids = [header for header in sheet.cells if plain(header) in ("id", "code")]
        bare = {KEYS[listed]: ids[0]} if ids else {}
        found = {t: match(t, sheet.cells, bare if KEYS[listed] in REQUIRED[t] else {}) for t in TABLES}
        if listed != "products" and bare:
            return Layout(listed, found[listed])
    fitting = [table for table in TABLES if all(name in found[table] for name in REQUIRED[table])]
    named = [table for table in TABLES if is_named(title, TABLES[table]["files"])]
    if "sku" in found["products"] or {*fitting} & {*_QUANTITY_TABLES}:
        table = None if is_other_file(title) else _table_with_skus(sheet, found, fitting, named, choices)
    else:
        # A vendor or location column among dozens of others does not make a list of them.
        fitting = [table for table in fitting if table in named or 2 * len(found[table]) >= len(sheet.cells)]
        table = max(fitting, key=lambda table: (len(found[table]), table in named), default=None)
    if table is None:
        return None
    headers = _choose_among_rivals(sheet, found[table], choices)
    describes = "name" in headers and bool({"price", "cost"} & {*headers})
    return Layout(table, headers, is_catalogue=table == "inventory" and describes and "store" not in headers)


def _table_with_skus(
    sheet: Sheet, found: dict[str, dict[str, str]], fitting: list[str], named: list[str], choices: Choices
) -> str | None:
    counted = [table for table in _QUANTITY_TABLES if table in fitting]
    present = {*map(plain, sheet.cells)}
    signed = [table for table in _QUANTITY_TABLES if _SIGNS[table] & present]
    hinted = [table for table in _QUANTITY_TABLES if table in named]
    # A product list may say from when to when each product is sold.
    is_offer = not counted and ("discount" in found["promotions"] or "products" not in fitting)
    if "promotions" in fitting and ("promotions" in named or is_offer):
        return "promotions"
    if "price_breaks" in fitting and ("price_breaks" in named or _SIGNS["price_breaks"] & present):
        return "price_breaks"
    if not counted:
        if {"sales", "purchase_orders"} & {*hinted}:
            return None
        is_stock = is_named(title_of(sheet), VOCABULARY["wide"]["stock_files"])
        if "reorder_point" in found["inventory"] or (is_stock and {"store", "aisle"} & {*found["inventory"]}):
            return "inventory"
        return "products" if "products" in fitting else None
    if signed:
        dated = [table for table in hinted if table in counted and table != "inventory"]
        if dated and signed[0] != "inventory" and signed[0] in counted and not {*dated} & {*signed}:
            prompt = f"{sheet.name} is named like {dated[0]} but has the columns of {signed[0]}. Which is it?"
            options = {table: table.replace("_", " ").capitalize() for table in (dated[0], signed[0])}
            return choices.ask("table", sheet.subject, prompt, options)
        candidates = dated + [table for table in signed if table in hinted] + signed
    elif hinted:
        # Sales that lack a date must not pass for stock, even in product_sales.csv.
        candidates = hinted[:1]
    elif {"ordered", "supplier_id"} <= (order := found["purchase_orders"]).keys() or "received" in order:
        candidates = ["purchase_orders"]
    else:
        candidates = ["sales", "inventory"]
    return next((table for table in candidates if table in counted), None)


def _choose_among_rivals(sheet: Sheet, headers: dict[str, str], choices: Choices) -> dict[str, str]:
    unread = {header: word_of(header) for header in sheet.cells if header not in headers.values()}
    chosen = dict(headers)
    for name, header in headers.items():
        alike = _VAGUE if plain(header) in _VAGUE else {plain(header)}
        rivals = [other for other, word in unread.items() if word in alike]
        if rivals := [other for other in rivals if sheet.cells[other].texts() != sheet.cells[header].texts()]:
            prompt = f"{sheet.name}: column {header!r} or {rivals[0]!r} could be {name}. Which is it?"
            options = {each: f"Read column {each}" for each in (header, *rivals)}
            chosen[name] = choices.ask(f"column {name}", sheet.subject, prompt, options)
    return chosen


def unfold(sheet: Sheet, table: str, across: str, spread: Spread, fixed: Mapping[str, str] = {}) -> Layout:
    """Rewrite the sheet with a row for each of the spread's labels, which become the field `across`."""
    height, wide = len(sheet.numbers), {header for headers in spread.values() for header in headers.values()}
    limits.check(sheet.name, height * len(spread), limits.ROWS, "figures")
    blank = Column.of([""], is_numeric=True)[np.zeros(height, int)]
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


def may_be_wide(sheet: Sheet) -> bool:
    """Whether the sheet has SKUs or dates, no column of quantities, and headers that we do not know."""
    sales, stock = match("sales", sheet.cells), match("inventory", sheet.cells)
    has_quantity = (
        "units" in sales or "on_hand" in stock or "quantity" in match("purchase_orders", sheet.cells)
    )
    has_key = "sku" in sales or "date" in sales
    if {*REQUIRED["promotions"]} <= match("promotions", sheet.cells).keys():
        return False
    return has_key and not has_quantity and bool(_strange(sheet)) and not is_other_file(title_of(sheet))


def wide_layout(sheet: Sheet, known: Mapping[str, Collection[str]], choices: Choices) -> Layout | None:
    """Unfold a sheet that `may_be_wide`, if it is. `known` are other files' plain ids and names by field."""
    found = match("sales", sheet.cells)
    is_stock = is_named(title_of(sheet), _WIDE["stock_files"])
    is_sales = is_named(title_of(sheet), TABLES["sales"]["files"])
    headers = [header for header in _strange(sheet) if not _is_measure(header)]
    figures = [header for header in headers if _holds_figures(sheet.cells[header])]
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
        options = {"ignore": "No, leave them out", f"{noun}s": f"Yes, each is a {noun}"}
        if choices.ask("columns", sheet.subject, prompt, options) == "ignore":
            return None
    return unfold(sheet, table, across, {header: {_QUANTITY[table]: header} for header in wide})


def _strange(sheet: Sheet) -> list[str]:
    return [
        header
        for header in sheet.cells
        if plain(header) not in KNOWN_HEADERS and not re.search(r"(?i)\btotals?\b", header)
    ]


def _is_measure(header: str) -> bool:
    return bool(_MEASURES & {*re.split(r"[\s_()]+", header.lower())})


def _holds_figures(column: Column) -> bool:
    texts = [text for text in column.values[:50] if not is_unknown(text)]
    numbers = [text for text in texts if parse_number(".", text) is not None or parse_number(",", text)]
    return len(numbers) * 2 > len(texts) or not texts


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
