"""The columns that say whether a sale or an order line counts."""

from collections.abc import Mapping

import numpy as np

from tools.importing.files.sheet import Array, Column, Mask, Sheet
from tools.importing.glossary import is_named, meaning, meanings, speaks_of
from tools.importing.questions import Choices
from tools.importing.values import NO, UNKNOWN
from tools.importing.vocabulary import VOCABULARY, plain, words

_WORDS = VOCABULARY["statuses"]
_FLAGS, _RECEIVED_FLAGS = meanings(_WORDS["flags"]), meanings(_WORDS["received_flags"])
_VAGUE, _DOUBTFUL = words(_WORDS["vague_headers"]), words(_WORDS["doubtful"])
_OPTIONS = {
    "sales": {"count": "They are sales", "return": "They are returns", "void": "They do not count"},
    "purchase_orders": {"count": "They are still due", "received": "They came", "void": "They do not count"},
}
_MOST_STATUSES = 20


def status_headers(table: str, unread: Mapping[str, Column]) -> list[str]:
    return [
        header
        for header, column in (unread.items() if table in _OPTIONS else [])
        if _is_status(header)
        or (is_named(header, _WORDS["doubtful_flags"]) and not speaks_of(header, _WORDS["no_flags"]))
        or (table == "purchase_orders" and meaning(header) in _RECEIVED_FLAGS and column.is_flag)
        or _is_flag(header)
        or plain(header) in _VAGUE
    ]


def _is_flag(header: str) -> bool:
    return meaning(header) in _FLAGS


def _is_status(header: str) -> bool:
    return speaks_of(header, "status") and not speaks_of(header, _WORDS["not_of_the_row"])


def apply_statuses(
    sheet: Sheet, table: str, headers: list[str], figures: dict[str, Array], choices: Choices
) -> Mask:
    """Correct the `figures` of returns and of orders that came, and return the rows that do not count."""
    unknown = np.full(len(sheet.numbers), np.nan)
    # A status cannot undo a delivery that has its date.
    undecided = np.isnan(figures.get("received", unknown))
    void = np.zeros(len(sheet.numbers), bool)
    for header in headers:
        doubtful = figures["units"] > 0 if table == "sales" else undecided
        verdicts = _verdicts(sheet, table, header, doubtful & ~void, choices)
        voided = verdicts.matches("void") & undecided
        if table == "purchase_orders":
            figures["ended"] = figures.get("ended", False) | _ends(sheet.cells[header], verdicts)
        if table == "sales":
            units, refunded, returns = (
                figures["units"],
                verdicts.matches("refunded"),
                verdicts.matches("return"),
            )
            # Where refunds have negative lines of their own, those already undo the sale.
            if not (units[refunded | returns] < 0).any():
                voided |= refunded
            sheet.report(header, returns & (units > 0), "marks a return, so its units count as negative")
            figures["units"] = np.where(returns, -abs(units), units)
        elif (came := verdicts.matches("received") & undecided).any():
            received = figures.get("quantity_received", unknown)
            figures["quantity_received"] = np.where(came & np.isnan(received), figures["quantity"], received)
            # With no date to close it by, the rest of a line that was closed short would stay due.
            voided |= came & (received < figures["quantity"])
        sheet.report(header, voided & ~void, "means that the row does not count")
        void |= voided
    if table == "purchase_orders" and "received" in figures:
        _reopen(sheet, headers, figures)
    return void


def _reopen(sheet: Sheet, headers: list[str], figures: dict[str, Array]) -> None:
    """Many systems date a line at its first delivery, so a status of open outweighs the date."""
    still_open = words(_WORDS["open"])
    said = [sheet.cells[header].convert(lambda text: plain(text) in still_open, bool) for header in headers]
    is_short = figures.get("quantity_received", np.nan) < figures["quantity"]
    figures["received"][np.any(said, axis=0) & is_short & ~figures["ended"]] = np.datetime64("NaT")


def _ends(cells: Column, verdicts: Column) -> Mask:
    """Return the order lines that are said to be closed or cancelled."""
    unfinished = words(_WORDS["unfinished"])
    is_final = cells.convert(lambda text: plain(text) not in unfinished, bool)
    ends: Mask = (verdicts.matches("void") | verdicts.matches("received")) & is_final
    return ends


def _verdicts(sheet: Sheet, table: str, header: str, doubtful: Mask, choices: Choices) -> Column:
    """Return what each row's cell means, asking about strange words on the `doubtful` rows."""
    said = sheet.cells[header].map(lambda text: "" if plain(text) in UNKNOWN | NO else plain(text))
    if _is_flag(header):
        return said.sub(".+", "void")
    if meaning(header) in _RECEIVED_FLAGS:
        return said.sub(".+", "received")

    def ask(topic: str, rows: Mask, what: str) -> str:
        prompt = f"{sheet.place(header, rows)} may mean that the row does not count. What are {what}?"
        return choices.ask(f"status {topic[:40]}", sheet.subject, prompt, _OPTIONS[table])

    if not _is_status(header) and plain(header) not in _VAGUE:
        marked = said.filled & doubtful
        return said.sub(
            ".+", ask(plain(header), marked, "rows with a value here") if marked.any() else "count"
        )

    verdicts = dict.fromkeys(words(_WORDS["void"]), "void") | {"": "count"}
    verdicts |= {word: verdict for verdict, listed in _WORDS[table].items() for word in words(listed)}
    strange = [word for word in said[doubtful].values if word not in verdicts]
    if plain(header) in _VAGUE or len(strange) > _MOST_STATUSES:
        strange = [word for word in strange if word in _DOUBTFUL]
    for word in strange:
        verdicts[word] = ask(word, doubtful & said.convert(word.__eq__, bool), "such rows")
    return said.map(lambda word: verdicts.get(word, "count"))
