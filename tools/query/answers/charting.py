"""The chart that suits a query's rows, or its one figure."""

from collections.abc import Sequence
from math import isfinite, isnan

import numpy as np

from tools.charts import Chart, Series
from tools.query.columns import Column
from tools.query.grid.day_numbers import date_of
from tools.query.grid.dimensions import Dimension, Value
from tools.query.reading import Reading
from tools.query.tabulation import Sheet, Table, chosen_scope
from tools.text.markdown import (
    capital,
)

MOST_BARS, MOST_LINES, MOST_POINTS = 20, 6, 1000
MOST_DAYS, MOST_DAYS_BY_WEEK = 62, 370


def chart_of_rows(
    reading: Reading, table: Table, shown: Sequence[int], down: Dimension | None
) -> Chart | None:
    """Lines through time, or else bars. `down` names the rows, if they are shown as a cross table."""
    column = table.ranked_by or table.first
    is_compared = column.role == "value" and column.to("was") in table.figures
    columns = [column, column.to("was")] if is_compared else [column]
    time = next((each for each in table.keys if each.axis == "day"), None)
    is_line = bool(time and time.is_calendar and time.name != "year" and not table.ranked_by)
    along = time if is_line else down
    rows = np.flatnonzero(~table.is_part).tolist() if is_line else shown[: None if along else MOST_BARS]
    points: dict[str, dict[str, float]] = {}
    for at in rows[: MOST_LINES * MOST_POINTS]:
        names = {by: bar_name(by, by.value(int(codes[at]))) for by, codes in table.keys.items()}
        x = names.pop(along) if along else ", ".join(names.values())
        x = str(date_of(table.keys[along][at])) if along and is_line else x
        for own in columns[: 1 if along and names else None]:
            when = reading.base if own.role == "was" else reading.period
            name = ", ".join(names.values()) if along and names else str(when) if is_compared else own.heading
            if isfinite(value := table.figures[own][at]) and own.unit != "date":
                points.setdefault(name, {})[x] = round(float(value), 6)
    series = [Series(name, list(own), list(own.values())) for name, own in points.items()]
    if not any(each.x[1:] for each in series) or len(series) > MOST_LINES:
        return None
    title = capital(column.label if column.role == "value" else f"{column.role} in {column.label}")
    title += f" by {' and '.join(each.name for each in table.keys)}"
    return Chart(title, "line" if is_line else "bar", axis_unit(reading, column), series)


def chart_of_total(reading: Reading, table: Table) -> Chart | None:
    """Two periods side by side, or else how the sales came in over the period."""
    first, unit = table.first, axis_unit(reading, table.first)
    if not isnan(was := table.total.get(first.to("was"), np.nan)):
        bars = Series(first.heading, [str(reading.base), str(reading.period)], [was, table.total[first]])
        return Chart(first.heading, "bar", unit, [bars])
    if first.measure.name not in ("units", "revenue", "profit") or first.per or not first.period:
        return None
    step = reading.shop.sales.step_name
    if step == "day" and first.period.days > MOST_DAYS:
        step = "week" if first.period.days <= MOST_DAYS_BY_WEEK else "month"
    sheet = Sheet(reading, chosen_scope(reading)[0], [time := reading.dimension(step)])
    cells = np.flatnonzero((sheet.view(first).length(step) > 0.999) & ~np.isnan(sheet[first]))
    days = [str(date_of(code)) for code in sheet.grid.codes(time, cells)]
    line = Series(first.heading, days, list(sheet[first][cells].round(6).tolist()))
    return Chart(f"{first.heading} by {step}", "line", unit, [line]) if days[1:] else None


def bar_name(by: Dimension, value: Value) -> str:
    """With the id of a product, since two bars with one name would be drawn as one."""
    return f"{value.name} ({value.id})" if by.name == "product" and value.id != value.name else value.name


def axis_unit(reading: Reading, column: Column) -> str:
    units = {"percent": "%", "cover": "days", "days": "days", "units": "units"}
    return reading.shop.tables.currency if column.unit == "money" else units.get(column.unit, "")
