"""Which of the corrections that were made in the page holds for a sheet."""

from tools.importing.files.mapping import MAPPING, NO_TABLE, PageMapping, page_mapping
from tools.importing.files.sheet import Sheet
from tools.importing.glossary import is_named, is_other_file
from tools.importing.layouts.headers import match
from tools.importing.layouts.recognition import QUANTITY_TABLES, signed_tables
from tools.importing.questions import Choices
from tools.importing.vocabulary import REQUIRED, TABLES

_AFRESH = "afresh"


def mapping_key(sheet: Sheet) -> str:
    """Sales and a stock count may have the same headers, and then only their names tell them apart."""
    return " ".join([f"{MAPPING} in {sheet.subject}", *_named(sheet)[:1]])


def correction_for(sheet: Sheet, choices: Choices) -> PageMapping | None:
    """Return the latest for the sheet's headers and table, whatever its file was called."""
    key, stored = mapping_key(sheet), choices.stored(f"{MAPPING} in {sheet.subject}")
    fitting = {k: each for k in stored if (each := page_mapping(k, stored[k])) and each.fits(sheet)}
    in_order = sorted(fitting, key=lambda k: (fitting[k].revision, k == key))
    latest = {fitting[k].table: k for k in in_order}
    # A blank is a person's wish that such files be read as if there were no correction.
    if not fitting or stored.get(key) == "":
        return None
    if key in fitting:
        table = fitting[key].table
    else:
        table = _table(sheet, {table: fitting[k] for table, k in latest.items()}, choices)
    if table == _AFRESH:
        return None
    choices.used[latest[table]] = str(fitting[latest[table]])
    return fitting[latest[table]]


def _named(sheet: Sheet) -> list[str]:
    return [table for table, spec in TABLES.items() if is_named(sheet.title, spec["files"])]


def _table(sheet: Sheet, corrected: dict[str, PageMapping], choices: Choices) -> str:
    """Return which of the corrected tables a file of another name holds, asking if it could be another."""
    if is_other_file(sheet.title):
        return _AFRESH
    named = _named(sheet)
    possible = [table for table in QUANTITY_TABLES if {*REQUIRED[table]} <= match(table, sheet.cells).keys()]
    possible = [table for table in signed_tables(sheet) if table in possible] or possible
    likely = {*corrected, *possible}
    likely = {*[table for table in named if table in likely][:1]} or likely
    if len(likely) == 1 and NO_TABLE not in likely:
        return table if (table := likely.pop()) in corrected else _AFRESH
    prompt = f"{sheet.name} has the same headers as a file that you corrected. How is it to be read?"
    options = {table: f"Like {each.file}" for table, each in corrected.items()}
    options[_AFRESH] = "Without those corrections"
    return choices.ask("table like", " ".join([sheet.subject, *named[:1]]), prompt, options)
