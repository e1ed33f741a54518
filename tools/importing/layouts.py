"""Which table a sheet holds, worked out from its headers or taken from the mapping file."""

from tools.choices import MAPPING_FILE
from tools.errors import DataError
from tools.importing.fields import REQUIRED, SPELLINGS, TABLES, Layout, match, word_of
from tools.importing.mapping import Choices, FileMapping
from tools.importing.sheet import Sheet
from tools.importing.vocabulary import KEYS, VOCABULARY, is_named, plain, words

_SIGNS = {table: set(words(spec.get("signs", ""))) for table, spec in TABLES.items()}
_QUANTITY_TABLES = ("sales", "purchase_orders", "inventory")
_VAGUE = set(words(VOCABULARY["vague_quantities"]))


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
    signed = [table for table in _QUANTITY_TABLES if _SIGNS[table] & {*map(plain, sheet.cells)}]
    hinted = [table for table in _QUANTITY_TABLES if table in named]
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
