"""The date in a stock file's title."""

import re

from tools.importing.files.sheet import Column, Sheet
from tools.importing.questions import Choices
from tools.importing.values import parse_date
from tools.importing.vocabulary import Layout

_HEADER = "date in the title"
# A date with no such words may be when the report was printed, or the start of a period.
_AS_AT = re.compile(
    r"(?i)\b(?:as at|as of|as on|counted on|count date|stock date):? "
    r"(\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:\d\d){1,2}"
    r"|\d\d?[a-z]{0,2}[ -][a-z]{3,9}[ -]\d{4}|[a-z]{3,9} \d\d?,? \d{4})\b"
)


def date_counts_by_title(sheet: Sheet, layout: Layout, choices: Choices) -> None:
    """Give undated counts the title's date, if it can be only one day."""
    if layout.table != "inventory" or "on_hand" not in layout.headers or "counted" in layout.headers:
        return
    if len(written := {*_AS_AT.findall(sheet.preamble)}) != 1:
        return
    (text,) = written
    days = {order: day for order in ("day-first", "month-first") if (day := parse_date(order, text))}
    if len(days) == 1:
        choices.note("dates", sheet.subject, *days)
    elif len({*days.values()}) > 1:
        said = choices.stored("dates")
        orders = set(filter(None, said.values()))
        agreed = orders.pop() if len(orders) == 1 else None
        order = said.get("dates") or said.get(f"dates in {sheet.subject}") or agreed
        days = {order: days[order]} if order in days else {}
    if days:
        sheet.cells[_HEADER] = Column.filled_with(str(min(days.values())), len(sheet.numbers))
        layout.headers["counted"] = _HEADER
    else:
        sheet.note.problems.append(
            f"{sheet.name}: the title's {text} is not clearly one day, so the counts have no date."
        )
