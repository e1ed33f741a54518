"""The columns that no header names, found by their values, and asked about where those leave a doubt."""

import re
from collections.abc import Collection, Mapping
from itertools import permutations

import numpy as np

from tools.importing.files.sheet import Array, Column, Sheet
from tools.importing.glossary import is_stock_file, meaning, speaks_of
from tools.importing.layouts.headers import is_known, match
from tools.importing.questions import Choices
from tools.importing.values import MONTHS, any_number
from tools.importing.vocabulary import REQUIRED, VOCABULARY, plain

_WORDS = VOCABULARY["guessing"]
_MOSTLY = 0.8
_MOST_OFFERED, _MOST_MULTIPLIED, _ROWS_MULTIPLIED = 8, 12, 200
_NOUNS = {
    "sku": "the product",
    "date": "the day of the sale",
    "units": "the number of units sold",
    "on_hand": "the stock on hand",
    "quantity": "the quantity ordered",
}
_NONE, _ONE_EACH = "none", "one"


def with_first_row(sheet: Sheet) -> Sheet:
    """If what was taken for the header is a row like the others, give it back, and letter the columns."""
    first = [Column.of([re.sub(r"^unnamed \d+$| \[\d+\]$", "", header)]) for header in sheet.cells]
    pairs = [*zip(first, sheet.cells.values(), strict=True)]
    kinds = [(_kind(own), _kind(column)) for own, column in pairs if own.sample]
    if (
        any(map(is_known, sheet.cells))
        or not any(own for own, _ in kinds)
        or any(own != rest for own, rest in kinds)
    ):
        return sheet
    columns = [
        (f"column {'' if at < 26 else at // 26}{chr(ord('A') + at % 26)}", Column.joined(pair))
        for at, pair in enumerate(pairs)
    ]
    return Sheet(sheet.name, columns, np.r_[sheet.numbers[:1] - 1, sheet.numbers], sheet.separator)


def _kind(column: Column) -> str:
    return "numbers" if column.share_of_numbers > 0.5 else "dates" if column.share_of_dates > 0.5 else ""


def join_date_parts(sheet: Sheet) -> None:
    """Make one column of a year and a month or week, and perhaps a day. Beside a whole date, they go."""
    parts = {
        word: header
        for header, column in sheet.cells.items()
        for word in ("year", "month", "week", "day", "date")
        if meaning(header) - {"id", "sale", "order", "calendar", "name"} == {word} and column.sample
        if all(_is_part(word, text) for text in column.sample)
    }
    if "year" not in parts or not {"month", "week"} & parts.keys():
        return
    cells = {word: sheet.cells.pop(header) for word, header in parts.items()}
    if any(
        column.share_of_dates > _MOSTLY and not column.share_of_numbers for column in sheet.cells.values()
    ):
        return
    if "month" in cells:
        month = cells["month"].map(lambda text: str(MONTHS.get(plain(text), text)))
        pieces = [month, *(cells[word] for word in ("day", "date") if word in cells)][:2]
    else:
        pieces = [cells["week"].sub("^", "W")]
    whole = Column.side_by_side([cells["year"], *pieces], "-")
    sheet.cells["date"] = whole.sub(r"\.0+\b")


def _is_part(word: str, text: str) -> bool:
    least, most = {"year": (1970, 2100), "month": (1, 12), "week": (1, 53)}.get(word, (1, 31))
    return least <= (any_number(text) or 0) <= most or (word == "month" and plain(text) in MONTHS)


def product_column(sheet: Sheet, known: Collection[str], is_named_list: bool) -> str | None:
    """Return the header that surely tells products apart, in a sheet where none says so."""
    sales, stock = match("sales", sheet.cells), match("inventory", sheet.cells)
    for header in _free(sheet, sales | stock):
        column = sheet.cells[header]
        # Row numbers and small counts are some product's id too.
        is_by_chance = column.share_of_numbers and ("date" in sales or not speaks_of(header, "id"))
        is_by_chance = is_by_chance and max(map(len, column.sample)) < 5
        if (
            _is_mostly_among(column, known)
            and not is_by_chance
            and not speaks_of(header, _WORDS["no_product"])
        ):
            return header
    if "name" in stock and _is_mostly_among(sheet.cells[stock["name"]], known):
        return stock["name"]
    if "date" in sales and not is_named_list:
        return None
    if not (is_named_list or {"price", "cost", "on_hand"} & stock.keys()):
        return None
    ids = [header for header in sheet.cells if meaning(header) == {"id"} and sheet.cells[header].sample]
    names = [stock["name"]] if "name" in stock else []
    # "No." only numbers the rows.
    return next(iter([h for h in ids if plain(h) not in ("no", "nr", "number", "")] + names + ids), None)


def _is_mostly_among(column: Column, known: Collection[str]) -> bool:
    return sum(plain(text) in known for text in column.sample) > _MOSTLY * len(column.sample)


def dates(sheet: Sheet, headers: Mapping[str, str]) -> list[str]:
    """Return the unread headers whose columns hold dates that could be a sale's."""
    return [
        header
        for header in _free(sheet, headers)
        if (column := sheet.cells[header]).share_of_dates > _MOSTLY
        and (not column.share_of_numbers or speaks_of(header, "date, day, week, month"))
        and not speaks_of(header, _WORDS["no_sale_date"])
    ]


def completed(sheet: Sheet, table: str, fixed: Mapping[str, str], choices: Choices) -> dict[str, str] | None:
    """Return the table's headers with all that it requires, or None if the sheet has no such columns."""
    fixed, headers = dict(fixed), match(table, sheet.cells, fixed)
    if table == "sales":
        fixed |= _multiplied(sheet, headers, fixed)
        headers = match(table, sheet.cells, fixed)
    missing = [name for name in REQUIRED[table] if name not in headers]
    offers = {name: {} if name in fixed else _offers(sheet, name, headers) for name in missing}
    if not all(offers.values()):
        return None
    for name, options in offers.items():
        options = {header: label for header, label in options.items() if header not in fixed.values()}
        if name == "date" and len(options) == 1:
            (answer,) = options
        else:
            prompt = f"{sheet.name} has no column that is clearly {_NOUNS[name]}. Which is it?"
            answer = choices.ask(f"column {name}", sheet.subject, prompt, options | {_NONE: "It has none"})
        if answer == _NONE:
            return None
        if answer == _ONE_EACH:
            sheet.cells[answer := "one for each row"] = Column.filled_with("1", len(sheet.numbers))
        fixed[name] = answer
    return match(table, sheet.cells, fixed)


def _offers(sheet: Sheet, name: str, headers: Mapping[str, str]) -> dict[str, str]:
    """Return the answers to offer for a missing field, likeliest first."""
    found = []
    if name == "date":
        found = dates(sheet, headers)
    elif name == "sku":
        found = _products(sheet, headers)
    elif name in _NOUNS:
        found = counts(sheet, headers, are_ordered=name == "quantity")
    options = {header: f"Column {header}, such as {sheet.cells[header].sample[0][:30]}" for header in found}
    options = dict([*options.items()][:_MOST_OFFERED])
    return options | {_ONE_EACH: "Each row is one unit sold"} if name == "units" else options


def _products(sheet: Sheet, headers: Mapping[str, str]) -> list[str]:
    free = [
        header
        for header in _free(sheet, headers)
        if not speaks_of(header, _WORDS["no_product"]) and not (column := sheet.cells[header]).share_of_dates
        if not column.is_flag and (not column.share_of_numbers or speaks_of(header, "id"))
    ]
    named, grouped = ([headers[name]] if name in headers else [] for name in ("name", "category"))
    likely = [header for header in free if speaks_of(header, "product, name")]
    found = [
        header for header in dict.fromkeys(named + likely + grouped + free) if sheet.cells[header].sample
    ]
    if found or not {"units", "price", "on_hand", "quantity"} & headers.keys():
        return found
    # With no words to go by, a product may be a number under any header.
    return [
        header
        for header in counts(sheet, headers)
        if header not in headers.values() and not speaks_of(header, _WORDS["no_product"])
    ]


def counts(sheet: Sheet, headers: Mapping[str, str], are_ordered: bool = False) -> list[str]:
    """Return the headers that may be a count. "Sales" and "Amount" are as often units as money."""
    takings = [headers[name] for name in ("amount", "total") if name in headers]
    may_be_weighed = is_stock_file(sheet.title)
    found = [
        header
        for header in _free(sheet, headers) + takings
        if sheet.cells[header].share_of_numbers > _MOSTLY
        if not speaks_of(header, _WORDS["no_count"]) or (are_ordered and _is_units_ordered(header))
        if may_be_weighed or sheet.cells[header].is_whole or speaks_of(header, _WORDS["count"])
        if "?" not in header and (header in takings or not sheet.cells[header].is_flag)
    ]
    return sorted(found, key=lambda header: not speaks_of(header, _WORDS["count"]))


def _is_units_ordered(header: str) -> bool:
    return meaning(header) & meaning(_WORDS["no_count"]) == {"order"}


def _multiplied(sheet: Sheet, headers: Mapping[str, str], fixed: Collection[str]) -> dict[str, str]:
    """Find what is missing of units, price and total, where two columns multiply to a third."""
    known = {"units": headers.get("units"), "price": headers.get("price")}
    known["total"] = headers.get("amount", headers.get("total"))
    if known["units"] and known["price"]:
        return {} if "total" in fixed else _nearest_total(sheet, headers)
    if known["units"] and known["total"]:
        return {}
    free = [header for header in _free(sheet, headers) if not speaks_of(header, _WORDS["no_takings"])]
    figures = {
        header: _first_figures(sheet.cells[header])
        for header in [*filter(None, known.values()), *free]
        if sheet.cells[header].share_of_numbers > _MOSTLY
    }
    # Of two that multiply, the smaller is more likely the count.
    by_size = sorted([*figures][:_MOST_MULTIPLIED], key=lambda header: np.nansum(figures[header]))
    for trio in permutations(by_size, 3):
        units, price, total = (figures[header] for header in trio)
        if all(own in (None, header) for own, header in zip(known.values(), trio, strict=True)):
            is_telling = (units > 1).any() and (price > 1).any() and sheet.cells[trio[0]].is_whole
            if is_telling and np.isclose(units * price, total, 0.005).mean() > _MOSTLY:
                found = zip(known, trio, strict=True)
                return {name: header for name, header in found if not known[name] and name not in fixed}
    return {}


def _nearest_total(sheet: Sheet, headers: Mapping[str, str]) -> dict[str, str]:
    """A file may have both the line's total and the whole order's."""
    if "total" not in headers:
        return {}
    rivals = [each for each in _free(sheet, headers) if "total" in match("sales", {each: sheet.cells[each]})]
    full = _first_figures(sheet.cells[headers["units"]]) * _first_figures(sheet.cells[headers["price"]])
    over = {
        each: (_first_figures(sheet.cells[each]) > full * 1.001).sum() for each in [headers["total"], *rivals]
    }
    return {"total": min(over, key=over.__getitem__)}


def _first_figures(column: Column) -> Array:
    return column[np.arange(min(len(column), _ROWS_MULTIPLIED))].convert(any_number, float)


def _free(sheet: Sheet, headers: Mapping[str, str]) -> list[str]:
    return [
        header for header, cells in sheet.cells.items() if header not in headers.values() and cells.sample
    ]
