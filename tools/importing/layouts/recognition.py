"""Which table a sheet holds, and which of its columns is which field."""

from collections.abc import Collection, Mapping

from tools.errors import DataError
from tools.importing.files.mapping import FileMapping
from tools.importing.files.sheet import Sheet
from tools.importing.glossary import is_named, is_other_file, is_stock_file, meaning, meanings, speaks_of
from tools.importing.layouts import guessing
from tools.importing.layouts.exports import export_layout
from tools.importing.layouts.headers import match
from tools.importing.layouts.wide import bracketed_stores, may_be_wide, unfold, wide_layout
from tools.importing.questions import MAPPING_FILE, Choices
from tools.importing.vocabulary import (
    KEYS,
    REQUIRED,
    SPELLINGS,
    TABLES,
    VAGUE_QUANTITIES,
    VOCABULARY,
    Layout,
    plain,
    word_of,
)

Known = Mapping[str, Collection[str]]
"""The plain ids and names of the products and stores in other files, by field."""

SIGNS = {table: meanings(spec.get("signs", "")) for table, spec in TABLES.items()}
QUANTITY_TABLES = ("sales", "purchase_orders", "inventory")
_TERMS = {"price", "cost", "min_order_qty", "pack_size"}


def find_layout(sheet: Sheet, mapping: FileMapping | None, known: Known, choices: Choices) -> Layout | None:
    """Return the sheet's layout, rewriting it if need be with one column for each field. None is no table."""
    table, fixed = (mapping.table, mapping.headers_in(sheet)) if mapping else (None, {})
    usual = match(table, sheet.cells) if table else {}
    sheet.drop(
        {usual[name] for name, header in fixed.items() if not header and name in usual} - {*fixed.values()}
    )
    layout = export_layout(sheet, table, fixed)
    if not layout:
        if not speaks_of(" ".join(fixed.values()), "year, month, week, day"):
            guessing.join_date_parts(sheet)
        if not fixed.keys() & {"units", "on_hand", "quantity"} and table in (None, "sales", "inventory"):
            layout = _spread_layout(sheet, known, choices)
    if layout and table in (None, layout.table):
        needed = layout.headers.keys() & REQUIRED[layout.table]
        others = {name: header for name, header in layout.headers.items() if header not in fixed.values()}
        layout.headers = {name: header for name, header in (others | fixed).items() if header in sheet.cells}
        if needed <= layout.headers.keys():
            return layout
    if gone := [header for header in fixed.values() if header and header not in sheet.cells]:
        raise DataError(
            f"{sheet.name}: column {gone[0]!r} is one of a set, such as one for each store, and cannot be "
            "mapped alone. Choose another column."
        )
    layout = (
        _mapped_layout(sheet, table, fixed, known, choices) if table else _plain_layout(sheet, known, choices)
    )
    if layout:
        layout.is_plain = not table
    return layout


def _spread_layout(sheet: Sheet, known: Known, choices: Choices) -> Layout | None:
    if stores := bracketed_stores(sheet):
        sku = match("inventory", sheet.cells).get("sku") or guessing.product_column(sheet, known["sku"], True)
        return unfold(sheet, "inventory", "store", stores, {"sku": sku}) if sku else None
    return wide_layout(sheet, known, choices) if may_be_wide(sheet) else None


def _mapped_layout(sheet: Sheet, table: str, fixed: dict[str, str], known: Known, choices: Choices) -> Layout:
    key = REQUIRED[table][0]
    if key not in fixed and key not in match(table, sheet.cells, fixed):
        sku = guessing.product_column(sheet, known["sku"], table in (*KEYS, "inventory"))
        fixed = {key: sku} | fixed if sku else fixed
    headers = match(table, sheet.cells, fixed)
    # A list, or a file of reorder levels, is of use with its ids alone.
    if not (key in headers and table in (*KEYS, "inventory")):
        headers = guessing.completed(sheet, table, fixed, choices) or headers
    if missing := [
        name
        for name in REQUIRED[table][: 1 if table in (*KEYS, "inventory") else None]
        if name not in headers
    ]:
        raise DataError(f"Say in the page or in {MAPPING_FILE} which column of {sheet.name} is {missing[0]}.")
    return Layout(table, headers)


def _plain_layout(sheet: Sheet, known: Known, choices: Choices) -> Layout | None:
    named = [table for table in TABLES if is_named(sheet.title, TABLES[table]["files"])]
    listed = plain(sheet.title.partition(".")[0])
    fixed = _ids_without_a_header(sheet, listed, named, known)
    if fixed and "sku" not in fixed:
        return Layout(listed, match(listed, sheet.cells, fixed))
    found = {table: match(table, sheet.cells, fixed if "sku" in SPELLINGS[table] else {}) for table in TABLES}
    fitting = [table for table in TABLES if all(name in found[table] for name in REQUIRED[table])]
    has_skus = "sku" in found["sales"]
    if has_skus and is_other_file(sheet.title):
        return None
    if has_skus:
        # A price list needs no names.
        if "sku" in found["products"] and found["products"].keys() & _TERMS:
            fitting.append("products")
        table = _table_with_skus(sheet, found, fitting, named, choices)
    else:
        # A vendor or location column among dozens of others does not make a list of them.
        fitting = [table for table in fitting if table in named or 2 * len(found[table]) >= len(sheet.cells)]
        table = max(fitting, key=lambda table: (len(found[table]), table in named), default=None)
    headers = found[table] if table else {}
    if likely := _likely_table(sheet, table, found, named):
        if completed := guessing.completed(sheet, likely, fixed, choices):
            table, headers = likely, completed
        elif likely == "sales" and "date" in found["sales"]:
            table = None
    if table is None:
        return None
    headers = _choose_among_rivals(sheet, headers, choices)
    describes = "name" in headers and bool({"price", "cost"} & {*headers})
    return Layout(table, headers, is_catalogue=table == "inventory" and describes and "store" not in headers)


def _ids_without_a_header(sheet: Sheet, listed: str, named: list[str], known: Known) -> dict[str, str]:
    """Only the file's name or the column's values say what a bare "ID" or "Name" identifies."""
    ids = [header for header in sheet.cells if plain(header) in ("id", "code")]
    if listed in KEYS and ids and KEYS[listed] not in match(listed, sheet.cells):
        return {KEYS[listed]: ids[0]}
    if "sku" in match("products", sheet.cells) or (listed in KEYS and listed != "products"):
        return {}
    stand_in = match("inventory", sheet.cells).get("sku")
    is_named_list = bool({"products", "inventory"} & {*named}) and "sales" not in named
    if stand_in and 2 * sheet.cells[stand_in].filled.sum() >= len(sheet.numbers):
        return {"sku": stand_in}
    sku = guessing.product_column(sheet, known["sku"], is_named_list) or stand_in
    return {"sku": sku} if sku else {}


def _likely_table(
    sheet: Sheet, table: str | None, found: Mapping[str, Mapping[str, str]], named: list[str]
) -> str | None:
    """Return the table that a sheet looks like, although a column of it may have to be guessed."""
    signed, sales, stock = signed_tables(sheet), found["sales"], found["inventory"]
    if table in ("purchase_orders", "promotions", "price_breaks") or is_other_file(sheet.title):
        return None
    if table == "sales":
        return table
    if "purchase_orders" in signed or ("purchase_orders" in named and "sales" not in signed):
        return "purchase_orders" if {"sku", "quantity"} & found["purchase_orders"].keys() else None
    is_stock = is_stock_file(sheet.title)
    is_counted = table == "inventory" and ("inventory" in signed or "inventory" in named)
    is_counted = is_counted or (is_stock and "sales" not in (*signed, *named) and "units" not in sales)
    if not is_counted and ("date" in sales or guessing.dates(sheet, sales)):
        is_repeated = "sku" in sales and len(sheet.cells[sales["sku"]].distinct) < len(sheet.numbers)
        has_takings = {"amount", "total", "order"} & sales.keys() or ("date" in sales and "units" in sales)
        if "sales" in (*signed, *named) or has_takings or is_repeated:
            return "sales"
    if "sales" in named or "order" in sales or (table in ("stores", "suppliers") and "on_hand" not in stock):
        return None
    if "sku" not in stock:
        return "inventory" if "on_hand" in stock else None
    counts = guessing.counts(sheet, stock) if "on_hand" not in stock else []
    is_stock = is_stock and "price" not in stock
    return (
        "inventory"
        if any(is_stock or speaks_of(each, VOCABULARY["guessing"]["count"]) for each in counts)
        else None
    )


def signed_tables(sheet: Sheet) -> list[str]:
    present = {*map(meaning, sheet.cells)}
    return [table for table in (*QUANTITY_TABLES, "price_breaks") if SIGNS[table] & present]


def _has_breaks(sheet: Sheet, found: Mapping[str, Mapping[str, str]]) -> bool:
    """Whether a supplier's list has products on several rows, for several least quantities."""
    breaks, stock = found["price_breaks"], found["inventory"]
    is_least = speaks_of(breaks["quantity"], "min") and not {"on_hand", "store", "order_up_to"} & stock.keys()
    return is_least and len(sheet.cells[breaks["sku"]].distinct) < len(sheet.numbers)


def _table_with_skus(
    sheet: Sheet, found: dict[str, dict[str, str]], fitting: list[str], named: list[str], choices: Choices
) -> str | None:
    counted = [table for table in QUANTITY_TABLES if table in fitting]
    signed = [table for table in signed_tables(sheet) if table in QUANTITY_TABLES]
    hinted = [table for table in QUANTITY_TABLES if table in named]
    # A product list may say from when to when each product is sold.
    is_offer = not counted and ("discount" in found["promotions"] or "products" not in fitting)
    if "promotions" in fitting and ("promotions" in named or is_offer):
        return "promotions"
    if "price_breaks" in fitting and (
        "price_breaks" in (*named, *signed_tables(sheet)) or _has_breaks(sheet, found)
    ):
        return "price_breaks"
    if "order" in found["sales"] and "inventory" not in signed:
        # An order's lines are no stock and no product list, even without their dates.
        counted, fitting = (
            [table for table in each if table not in ("inventory", "products")] for each in (counted, fitting)
        )
    if not counted:
        if {"sales", "purchase_orders"} & {*hinted}:
            return None
        is_stock = is_stock_file(sheet.title)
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
        alike = VAGUE_QUANTITIES if plain(header) in VAGUE_QUANTITIES else {plain(header)}
        rivals = [other for other, word in unread.items() if word in alike]
        if rivals := [other for other in rivals if sheet.cells[other].texts() != sheet.cells[header].texts()]:
            prompt = f"{sheet.name}: column {header!r} or {rivals[0]!r} could be {name}. Which is it?"
            options = {each: f"Read column {each}" for each in (header, *rivals)}
            chosen[name] = choices.ask(f"column {name}", sheet.subject, prompt, options)
            sheet.drop({*options} - {chosen[name]})
            unread = {other: word for other, word in unread.items() if other not in options}
    return chosen
