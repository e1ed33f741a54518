"""Whether a sheet writes its dates day-first, and its numbers with a decimal comma."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tools.importing import values
from tools.importing.files.sheet import Array, Mask, Sheet
from tools.importing.questions import Choices
from tools.importing.vocabulary import plain
from tools.shop.tables import DATE, NUMBER
from tools.text.markdown import counted
from tools.text.numbers import parse_number

_MOST_UNREADABLE = 0.2


@dataclass(frozen=True)
class Notation:
    topic: str
    ways: dict[str, str]
    parse: Callable[[str, str], Any]
    unreadable: str
    ambiguous: str


def _parse_figure(way: str, text: str) -> float | None:
    """No shop counts in quadrillions, and sums of such figures would overflow."""
    figure = parse_number("." if way == "point" else ",", text)
    return None if figure and abs(figure) >= 1e15 else figure


NOTATIONS = {
    NUMBER: Notation(
        "decimals",
        {"point": "1.234 is a little over one", "comma": "1,234 is a little over one"},
        _parse_figure,
        "is not a number written like the column's others. Correct it, or leave it blank if it is unknown.",
        "could hold a decimal mark or a thousands separator. Which is the decimal mark?",
    ),
    DATE: Notation(
        "dates",
        {"day-first": "01/02 is 1 February", "month-first": "01/02 is January 2"},
        values.parse_date,
        "is not a date written like the column's others. Write dates as YYYY-MM-DD.",
        "could be day-first or month-first, and no other date in the file settles it. Which is it?",
    ),
}


def parse_columns(
    sheet: Sheet, headers: Mapping[str, str], dtype: str, choices: Choices, usual: Mapping[str, str]
) -> dict[str, Array]:
    """Read each field in the one way that fits it or, if both do, in the way of the file's others."""
    notation = NOTATIONS[dtype]
    readings = {name: _readings(sheet, header, dtype, choices) for name, header in headers.items()}
    written = [fitting for name, fitting in readings.items() if not sheet.cells[headers[name]].is_numeric]
    shown = {way for fitting in written if len(fitting) == 1 for way in fitting}
    for way in shown:
        choices.note(notation.topic, sheet.subject, way)
    # Where commas separate cells, a point marks decimals unless the file shows otherwise.
    habit = shown or ({"point"} if dtype == NUMBER and sheet.separator == "," else set())
    parsed = {}
    for name, fitting in readings.items():
        codes = sheet.cells[headers[name]].codes
        reading, *rival = fitting.values()
        if rival and (differs := ~np.isnan(reading) & (reading != rival[0])).any():
            if len(habit) == 1:
                (way,) = habit
            else:
                prompt = f"{sheet.place(headers[name], differs[codes])} {notation.ambiguous}"
                way = usual.get(notation.topic) or choices.ask(
                    notation.topic, sheet.subject, prompt, notation.ways
                )
            reading = fitting[way]
        parsed[name] = reading.take(codes)
    return parsed


def _readings(sheet: Sheet, header: str, dtype: str, choices: Choices) -> dict[str, Array]:
    """Return the column's distinct values, as read in each way that fits them all."""
    notation, column = NOTATIONS[dtype], sheet.cells[header]
    ways = ["point"] if column.is_numeric and dtype == NUMBER else notation.ways
    readings = {way: np.array([*map(partial(notation.parse, way), column.values)], dtype) for way in ways}
    misfits = {way: np.isnan(reading) for way, reading in readings.items()}
    for misfit in misfits.values():
        misfit[misfit] = [not values.is_unknown(column.values[at]) for at in np.flatnonzero(misfit)]
    if fitting := {way: reading for way, reading in readings.items() if not misfits[way].any()}:
        return fitting
    if dtype == NUMBER and len(readings) > 1:
        point, comma = readings.values()
        # 2.50 and 2,50 are each clear, even in one column, so long as no other number could be either.
        if not (np.logical_and(*misfits.values()) | (abs(point - comma) > 0)).any():
            return dict.fromkeys(readings, np.fmax(point, comma))
    wrong = {way: misfit[column.codes] for way, misfit in misfits.items()}
    fewest = min(map(np.count_nonzero, wrong.values()))
    best = [way for way, rows in wrong.items() if np.count_nonzero(rows) == fewest]
    _leave_out(sheet, header, wrong[best[0]], notation, choices)
    return {way: readings[way] for way in best}


def _leave_out(sheet: Sheet, header: str, rows: Mask, notation: Notation, choices: Choices) -> None:
    """A few slips in a long file need not stop it, if its owner says so."""
    error = sheet.error(header, rows, notation.unreadable)
    if rows.mean() > _MOST_UNREADABLE:
        raise error
    options = {"unknown": f"Go on, and read {counted(rows.sum(), 'such value')} as unknown", "stop": "Stop"}
    if choices.ask("unreadable", f"this file {plain(sheet.name)}", str(error), options) == "stop":
        raise error
    sheet.report(header, rows, "cannot be read, so it is unknown")
