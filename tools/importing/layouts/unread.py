"""Columns that nothing reads, although they look as if they bear on a quantity or on money."""

import re

from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import speaks_of
from tools.importing.questions import Choices
from tools.importing.rows.statuses import status_headers
from tools.importing.values import any_number
from tools.importing.vocabulary import DTYPES, LABELS, SPELLINGS, VOCABULARY, Layout, phrases
from tools.shop.tables import DATE

_BEARING = VOCABULARY["bearing"]
_IGNORE = "ignore"


def ask_about_unread(sheet: Sheet, layout: Layout, choices: Choices) -> None:
    """Add to the layout whichever of them the shop says are one of its fields."""
    flags = status_headers(
        layout.table, {each: cells for each, cells in sheet.cells.items() if cells.is_flag}
    )
    # A known export's own columns are accounted for, but its owner may have renamed one.
    concerns = [each for each in _BEARING["concerns"] if each.get("in_exports") or not sheet.note.layout]
    for header, column in sheet.cells.items():
        if header in (*layout.headers.values(), *flags) or not (
            fields := _fields_for(header, column, layout, concerns)
        ):
            continue
        if any(column.equals(sheet.cells[other]) for other in layout.headers.values()):
            continue
        topic = "unread " + re.sub("[:#]", "", header[:40]).strip()
        prompt = f"{sheet.name}: column {header!r} may change an order or the revenue. What is it?"
        options = {_IGNORE: "Something else: leave it out"} | {name: LABELS[name] for name in fields}
        if (answer := choices.ask(topic, sheet.subject, prompt, options)) != _IGNORE:
            layout.headers[answer] = header


def _fields_for(header: str, column: Column, layout: Layout, concerns: list[dict[str, str]]) -> list[str]:
    return [
        name
        for concern in concerns
        if layout.table in phrases(concern["tables"]) and speaks_of(header, concern["words"])
        if not speaks_of(header, concern.get("but", ""))
        if layout.headers.keys().isdisjoint(phrases(concern.get("unless", "")))
        for name in phrases(concern["fields"])
        if name in SPELLINGS[layout.table] and name not in layout.headers
        if _may_hold(name, header, column)
    ]


def _may_hold(name: str, header: str, column: Column) -> bool:
    if name == "store":
        return 1 < len(column.distinct) < len(column) and not column.is_flag and not column.share_of_numbers
    return column.share_of_dates > 0.5 if DTYPES[name] == DATE else _has_weight(header, column)


def _has_weight(header: str, column: Column) -> bool:
    is_harmless = "?" in header or speaks_of(header, _BEARING["harmless"])
    return not is_harmless and column.share_of_numbers > 0.5 and any(map(any_number, column.sample))
