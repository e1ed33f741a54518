"""Figures over time. A week, month or year that is only partly covered is shown but never compared."""

from dataclasses import replace
from datetime import date
from functools import cached_property

import numpy as np

from tools.charts import Chart
from tools.query.answers import Answer
from tools.query.figures import Column, Figures, change
from tools.query.groupings import ratio
from tools.results import Row
from tools.shop.sales import Rows
from tools.text.markdown import MOST_ROWS, day, paragraphs, table

SHOWN_WHOLE_UP_TO = 31
FEWEST_FOR_HALVES = 4


class Trend(Answer):
    def to_markdown(self) -> str:
        by = self.figures.grouping.by
        count, shown = len(self._listed), self._listed
        if count > SHOWN_WHOLE_UP_TO:
            shown = shown[-self.count :]
        offer = " Say “show all” for the rest." if len(shown) < MOST_ROWS else ""
        return paragraphs(
            " ".join(filter(None, [self._extremes(), *([] if by == "weekday" else self._changes())])),
            self._caption(),
            table([{by.capitalize(): self._label(at), **self._cells(at)} for at in shown]),
            f"Showing the latest {len(shown)} of {count:,}.{offer}" if len(shown) < count else "",
        )

    def rows(self) -> list[Row]:
        grouping, columns = self.figures.grouping, self._columns
        return [
            {grouping.by: grouping.keys[at], **self._values(at, columns), "whole": at not in grouping.parts}
            for at in self._listed.tolist()
        ]

    def chart(self) -> Chart | None:
        grouping = self.figures.grouping
        keys = [grouping.keys[at][:4] if grouping.by == "year" else grouping.keys[at] for at in self._whole]
        return self._chart(keys, self._whole, is_line=grouping.by not in ("weekday", "year"))

    @cached_property
    def _whole(self) -> Rows:
        return np.setdiff1d(self._listed, np.array(list(self.figures.grouping.parts), np.intp))

    def _extremes(self) -> str:
        column, by = self.figures.column, self.figures.grouping.by
        if len(self._whole) < 2:
            return f"**There are not two whole {by}s to compare.**"
        values = column.values[self._whole].round(6)
        peak, low = self._whole[values.argmax()], self._whole[values.argmin()]
        if peak == low:
            whole = " whole" if self.figures.grouping.parts else ""
            return f"**{column.name}: {self.figures.written(column, peak)} in every{whole} {by}.**"
        ends = [f"peak was {self._with_figure(peak)}", f"lowest was {self._with_figure(low)}"]
        first, second = ends if self.order == "most" else ends[::-1]
        return f"**{column.name}: the {first}.** The {second}."

    def _changes(self) -> list[str]:
        column, by, whole = self.figures.column, self.figures.grouping.by, self._whole
        values = column.values[whole]
        if len(whole) < 2 or not np.ptp(values.round(6)):
            return []
        latest = change(values[-1], values[-2], column.unit)
        before, last = map(self._with_figure, whole[-2:])
        said = [f"Most recently, {last} was {latest} {before}."]
        if len(whole) >= FEWEST_FOR_HALVES:
            half = len(whole) // 2
            drift = change(values[-half:].mean(), values[:half].mean(), column.unit)
            said.append(f"On average, the last {half:,} {by}s were {drift} the first {half:,}.")
        return said

    def _with_figure(self, at: int) -> str:
        name = f"the week of {self._label(at)}" if self.figures.grouping.by == "week" else self._label(at)
        return f"{name} ({self.figures.written(self.figures.column, at)})"

    def _label(self, at: int) -> str:
        grouping = self.figures.grouping
        if grouping.by == "weekday":
            return grouping.keys[at]
        first = date.fromisoformat(grouping.keys[at])
        names = {"day": f"{first:%a} {day(first)}", "week": day(first), "month": f"{first:%b %Y}"}
        name = names.get(grouping.by, str(first.year))
        return f"{name} (part: {grouping.parts[at]})" if at in grouping.parts else name


def per_day(figures: Figures) -> Figures:
    """Weekdays as averages, since a period can hold more Mondays than Fridays."""
    column, grouping = figures.column, figures.grouping
    if not column.adds_up:
        return figures
    days = grouping.sum(np.ones(len(grouping.codes)))
    average = Column(f"{column.name} a day", column.unit, ratio(column.values, days), adds_up=False)
    return replace(figures, column=average, beside=[replace(column, name=f"{column.name} in all")])
