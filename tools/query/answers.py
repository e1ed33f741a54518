"""Figures in words: one total, or a ranking."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tools.charts import Chart, Series
from tools.errors import UnclearError
from tools.query.figures import Column, Figures, percent
from tools.query.groupings import UNNAMED
from tools.results import Result, Row
from tools.shop.sales import Rows
from tools.text.markdown import MOST_ROWS, UNKNOWN, counted, escape, paragraphs, table

MOST_BARS = 20
MOST_REMEMBERED = 50


@dataclass(frozen=True, eq=False)
class Answer(Result):
    figures: Figures
    order: str = "most"
    count: int = 10

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_ROWS:
            raise UnclearError(f"I can list from 1 to {MOST_ROWS} rows.")
        figures = self.figures
        if figures.column.plain(-1) is None or (figures.grouping.by and not len(self._listed)):
            reasons = [note for note in figures.notes if note.startswith("Left out")]
            name = figures.column.name.lower()
            raise UnclearError(" ".join([f"The files can't give the {name}{figures.scope}.", *reasons]))

    def skus(self) -> list[str]:
        """The products asked about, if they are few."""
        scope = self.figures.scope
        few = scope.products is not None and len(scope.products) <= MOST_REMEMBERED
        return scope.shop.tables.products["sku"].iloc[scope.products].tolist() if few else []

    @cached_property
    def _listed(self) -> Rows:
        """The groups that have a figure."""
        known, occurs = ~np.isnan(self.figures.column.values[:-1]), self.figures.occurs
        return np.flatnonzero(known if occurs is None else known & occurs)

    @property
    def _columns(self) -> list[Column]:
        return [
            each for each in (self.figures.column, *self.figures.beside) if not np.isnan(each.values).all()
        ]

    def _caption(self) -> str:
        figures, column = self.figures, self.figures.column
        overall = f"{'In all' if column.adds_up else 'Overall'}: {figures.written(column)}."
        return " ".join([f"{column.name} by {figures.grouping.by}{figures.scope}.", overall, *figures.notes])

    def _cells(self, at: int) -> dict[str, str]:
        return {column.name: self.figures.written(column, at) for column in self._columns}

    def _values(self, at: int, columns: list[Column]) -> Row:
        return {column.name.lower().replace(" ", "_"): column.plain(at) for column in columns}

    def _chart(self, names: list[str], places: Rows, is_line: bool = False) -> Chart | None:
        column, by = self.figures.column, self.figures.grouping.by
        unit = {"money": self.figures.scope.shop.tables.currency, "percent": "%"}.get(
            column.unit, column.unit
        )
        series = Series(column.name, names, [column.plain(at) for at in places])
        return (
            Chart(f"{column.name} by {by}", "line" if is_line else "bar", unit, [series])
            if names[1:]
            else None
        )


@dataclass(frozen=True, eq=False)
class Total(Answer):
    comparison: str = ""

    def to_markdown(self) -> str:
        figures = self.figures
        (name, figure), *others = self._cells(-1).items()
        beside = "; ".join(f"{heading.lower()}: {cell}" for heading, cell in others if cell != UNKNOWN)
        lead = f"{name}{figures.scope}: **{figure}**{f' ({beside})' if beside else ''}."
        return paragraphs(f"{lead} {self.comparison}".strip(), " ".join(figures.notes))

    def rows(self) -> list[Row]:
        return [self._values(-1, self._columns)]


class Ranking(Answer):
    def to_markdown(self) -> str:
        figures, column, by = self.figures, self.figures.column, self.figures.grouping.by
        first = self._ranked[0]
        tied = int((self._scores == self._scores.min()).sum()) - 1
        end = {"most": ("most", "highest"), "least": ("fewest", "lowest")}[self.order]
        extreme = end[0] if column.name.startswith(("Net units", "Units", "Products")) else end[1]
        figure = figures.written(column, first)
        lead = f"**{self._label(first)} has the {extreme} {column.name.lower()}: {figure}**"
        rows = [
            {"#": str(rank), by.capitalize(): self._label(at), **self._cells(at), "Share": self._share(at)}
            for rank, at in enumerate(self._ranked[: self.count], 1)
        ]
        return paragraphs(
            f"{lead}, level with {counted(tied, 'other')}." if tied else f"{lead}.",
            self._caption(),
            table(rows, total=len(self._ranked)),
        )

    def rows(self) -> Iterator[Row]:
        grouping, columns = self.figures.grouping, self._columns
        key = {"product": "sku", "store": "store", "supplier": "supplier_id"}.get(grouping.by)
        for at in self._ranked:
            names: Row = (
                {key: grouping.keys[at] or None, "name": self._name(at)}
                if key
                else {grouping.by: self._name(at)}
            )
            yield {**names, **self._values(at, columns)}

    def chart(self) -> Chart | None:
        shown = self._ranked[: min(self.count, MOST_BARS)]
        names = [self._name(at) for at in shown]
        if len(set(names)) < len(names):
            # Two bars with one name would be drawn as one.
            names = [
                f"{name} ({self.figures.grouping.keys[at]})" for name, at in zip(names, shown, strict=True)
            ]
        return self._chart(names, shown)

    def skus(self) -> list[str]:
        return self._keys("product", self.count)

    def supplier_ids(self) -> list[str]:
        return self._keys("supplier", 1)

    @cached_property
    def _scores(self) -> Rows:
        # Rounded, so that the order in which floats were added up breaks no tie.
        values: Rows = np.rint(self.figures.column.values[self._listed] * 1e6).astype(np.intp)
        return -values if self.order == "most" else values

    @cached_property
    def _ranked(self) -> Rows:
        return self._listed[np.argsort(self._scores, kind="stable")]

    def _keys(self, by: str, count: int) -> list[str]:
        grouping = self.figures.grouping
        return [key for at in self._ranked[:count] if (key := grouping.keys[at])] if grouping.by == by else []

    def _share(self, at: int) -> str:
        column = self.figures.column
        is_share = column.adds_up and 0 <= column.values[at] <= column.values[-1] > 0
        return percent(100 * column.values[at] / column.values[-1]) if is_share else ""

    def _name(self, at: int) -> str:
        shop, by, key = self.figures.scope.shop, self.figures.grouping.by, self.figures.grouping.keys[at]
        if key == UNNAMED:
            return f"(no {by})"
        if by == "product":
            return shop.catalogue[key].name
        return (
            shop.stores[key].name if by == "store" else shop.suppliers[key].name if by == "supplier" else key
        )

    def _label(self, at: int) -> str:
        shop, by, key = self.figures.scope.shop, self.figures.grouping.by, self.figures.grouping.keys[at]
        if by == "product":
            return shop.catalogue[key].label
        return shop.stores[key].label if by == "store" and key else escape(self._name(at))
