"""Columns that nothing reads, although they look as if they bear on a quantity or on money."""

from tools.importing.headers import speaks_of
from tools.importing.questions import Choices
from tools.importing.sheet import Sheet
from tools.importing.values import any_number
from tools.importing.vocabulary import LABELS, SPELLINGS, VOCABULARY, Layout, phrases

_BEARING = VOCABULARY["bearing"]
_IGNORE = "ignore"


def ask_about_unread(sheet: Sheet, layout: Layout, choices: Choices) -> None:
    """Add to the layout whichever of them the shop says are one of its fields."""
    headers = layout.headers
    for header, column in sheet.cells.items():
        if (
            header in headers.values()
            or column.share_of_numbers < 0.5
            or speaks_of(header, _BEARING["harmless"])
        ):
            continue
        fields = [
            name
            for concern in _BEARING["concerns"]
            if layout.table in phrases(concern["tables"]) and speaks_of(header, concern["words"])
            if not speaks_of(header, concern.get("but", ""))
            and headers.keys().isdisjoint(phrases(concern.get("unless", "")))
            for name in phrases(concern["fields"])
            if name in SPELLINGS[layout.table] and name not in headers
        ]
        figures = [text for text in column.values if any_number(text)] if fields else []
        if figures and not any(column.equals(sheet.cells[other]) for other in headers.values()):
            prompt = f"{sheet.name}: column {header!r} may change an order or the revenue. What is it?"
            options = {_IGNORE: "Something else: leave it out"} | {name: LABELS[name] for name in fields}
            if (
                answer := choices.ask(
                    f"unread {header[:40].replace(':', '')}", sheet.subject, prompt, options
                )
            ) != _IGNORE:
                headers[answer] = header
