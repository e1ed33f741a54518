"""A query's result: its figure, its reading, its table and its chart, all from one set of rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import isnan

import numpy as np

from tools.charts import Chart
from tools.errors import UnclearError
from tools.facts import Fact
from tools.query.answers.charting import chart_of_rows, chart_of_total
from tools.query.answers.clauses import clauses
from tools.query.answers.wording import named_products, remarks, said_back, stated
from tools.query.answers.write_offs import recorded_write_offs
from tools.query.columns import Column
from tools.query.grid.day_numbers import date_of
from tools.query.grid.dimensions import Dimension, plural
from tools.query.grid.periods import Records, before
from tools.query.measures import MEASURES, SALES
from tools.query.query import Query
from tools.query.reading import Reading
from tools.query.tabulation import Sheet, Table, Totals, chosen_scope, is_shared_within
from tools.results import MOST_DISCUSSED, Interpretation, Result, Row
from tools.text.markdown import (
    MOST_ROWS,
    capital,
    counted,
    escape,
    number,
    paragraphs,
    percent,
    shortened,
    table,
    unescape,
)
from tools.text.periods import Period

LONGEST = 2300
USUAL_RANKS = 10
SHORT_LIST, SHORT_ROW = 25, 90
MOST_ACROSS, MOST_REMEMBERED = 6, 50

_ID_COLUMNS = {
    "product": ("sku", "name"),
    "store": ("store", "store_name"),
    "supplier": ("supplier_id", "supplier"),
}
_BESIDE = {
    "units": "revenue",
    "revenue": "units",
    "stock_value": "retail_value",
    "last_ordered": "last_bought",
    "lost_sales": "lost_revenue",
}


@dataclass(frozen=True, eq=False)
class Answer(Result):
    reading: Reading
    table: Table
    show: int = 0
    """How many rows to write out. With none, as many as a short answer has room for."""

    @property
    def query(self) -> Query:
        return self.reading.query

    @property
    def goes_stale(self) -> bool:  # type: ignore[override]
        return self._has_write_offs or any(c.measure.source.tense == "now" for c in self.reading.columns)

    def to_markdown(self) -> str:
        return self._written(self._shown)

    def as_table(self) -> str:
        """The rows that are shown, with no words around them."""
        return self._table(self._shown)

    def remarks(self) -> list[str]:
        return remarks(self.reading, self.table.notes)

    def keys(self) -> list[dict[str, str]]:
        """The ids of the rows that are shown, by dimension."""
        keys = self.table.keys
        return [
            {each.name: each.value(int(keys[each][at])).id for each in keys} for at in self._shown if keys
        ]

    def interpretation(self) -> Interpretation:
        return Interpretation(self.query.model_dump(exclude_defaults=True), clauses(self.reading))

    def skus(self) -> list[str]:
        named = named_products(self.reading)
        return self._ids("product") if self._has("product") else named * (len(named) <= MOST_REMEMBERED)

    def supplier_ids(self) -> list[str]:
        named = [
            each
            for each in self.reading.names
            if each.dimension.name == "supplier" and each.filter.op == "in"
        ]
        return self._ids("supplier") or [
            each.dimension.value(code).id for each in named for code in each.codes
        ]

    def rows(self) -> Iterator[Row]:
        values = {each: cache(each.value) for each in self.table.keys}
        for at in range(len(self.table)):
            row: Row = {}
            for each, codes in self.table.keys.items():
                value = values[each](code := int(codes[at]))
                if each.name in _ID_COLUMNS:
                    row |= dict(zip(_ID_COLUMNS[each.name], (value.id or None, value.name), strict=True))
                else:
                    row[each.name] = str(date_of(code)) if each.is_calendar else value.id or None
            row |= {column.name: column.plain(figures[at]) for column, figures in self.table.figures.items()}
            yield row | ({"whole": not self.table.is_part[at]} if self.reading.is_trend else {})

    def facts(self) -> Iterator[Fact]:
        """A figure means little without the query's dates and filters, which its row does not hold."""
        caption = unescape(said_back(self.reading)).removesuffix(".")
        for at in self._shown[:MOST_DISCUSSED]:
            subject = ", ".join(by.value(int(codes[at])).name for by, codes in self.table.keys.items())
            for column, figures in self.table.figures.items():
                if fact := column.fact(subject, figures[at], caption):
                    yield fact

    def chart(self) -> Chart | None:
        if not self.table.keys:
            return chart_of_total(self.reading, self.table)
        return chart_of_rows(self.reading, self.table, self._shown, self._across and self._down)

    def _has(self, name: str) -> bool:
        return any(each.name == name for each in self.table.keys)

    def _ids(self, name: str) -> list[str]:
        return list(dict.fromkeys(key[name] for key in self.keys() if key.get(name)))

    @cached_property
    def _shown(self) -> list[int]:
        """The rows that are written out: the first, or the latest of a trend."""
        count, query = len(self.table), self.query
        is_latest = self.reading.is_trend and len(self.table.keys) == 1 and not self.table.ranked_by

        def some(most: int) -> list[int]:
            return list(range(max(count - most, 0), count) if is_latest else range(min(most, count)))

        if not self.table.keys or self.show or (query.limit and not query.per_group):
            return some(min(self.show or count, MOST_ROWS))
        is_plain_ranking = query.sort in ("asc", "desc") and not (
            self.reading.tests or query.per_group or query.reach
        )
        most = min(count, USUAL_RANKS if is_plain_ranking and count > 2 * USUAL_RANKS else LONGEST // 10)
        if (
            self.reading.tests
            and count <= SHORT_LIST
            and len(self._table(some(count))) <= SHORT_ROW * (count + 2)
        ):
            return some(count)
        if most > USUAL_RANKS and not self._across:
            most = min(most, USUAL_RANKS * LONGEST // len(self._table(some(USUAL_RANKS))) + 2)
        while most > 1 and (over := (length := len(self._written(some(most)))) - LONGEST) > 0:
            most -= max(most * over // length, 1)
        return some(most)

    def _written(self, shown: Sequence[int]) -> str:
        rest = shortened(len(shown), len(self.table)) if self.table.keys else ""
        rest = rest.replace("first", "latest") if shown and shown[0] else rest
        notes = " ".join(self.remarks())
        if self._recorded and self._files_have_none:
            return paragraphs(self._recorded, f"The sales file has none. {said_back(self.reading)}", notes)
        return paragraphs(self._lead, self._recorded, self._caption, self._table(shown), rest, notes)

    @property
    def _has_write_offs(self) -> bool:
        return any(column.measure.name == "write_offs" for column in self.reading.columns)

    @cached_property
    def _recorded(self) -> str:
        return recorded_write_offs(self.reading, self._files_have_none) if self._has_write_offs else ""

    @property
    def _files_have_none(self) -> bool:
        return not any(np.nan_to_num(figures).any() for figures in self.table.figures.values())

    @cached_property
    def _lead(self) -> str:
        query, result = self.query, self.table
        if not result.keys:
            return self._total_lead()
        noun = self.reading.by[0].name if len(self.reading.by) == 1 else "row"
        if query.reach:
            reached = f"**{plural(noun, result.matched)} of {result.out_of:,} make up {number(query.reach)}%"
            return f"{reached} of {escape(self.table.first.label)}.**"
        is_counted = query.count or (
            self.reading.tests and not (query.limit and result.ranked_by and result.total)
        )
        if len(result.keys) == len(self.reading.by) and (
            not len(result) or (is_counted and self._lists_matches)
        ):
            verb = "" if not self.reading.tests else " matches" if result.matched == 1 else " match"
            share = (
                f", {percent(100 * result.matched / result.out_of)} of {result.out_of:,}"
                if result.out_of
                else ""
            )
            if not (len(result) or self.reading.tests) and self.table.first in result.total:
                return f"{stated(self.reading.shop, result.total, self.table.first, '**')}."
            return f"**{plural(noun, result.matched)}{verb}**{share}."
        if result.ranked_by and not query.per_group:
            return self._winner(result.ranked_by)
        return " ".join(filter(None, [self._totals(result.total, "**"), self._extremes()]))

    @property
    def _lists_matches(self) -> bool:
        """A test that only picks the products within each row says nothing of how many rows there are."""
        tests = self.reading.tests
        return self.query.count or self._has("product") or not all(map(self.reading.picks_products, tests))

    @cached_property
    def _caption(self) -> str:
        result, shop, said = self.table, self.reading.shop, [said_back(self.reading)]
        first, total = result.first, result.total

        def share(part: float, whole: float) -> str:
            return f"{percent(100 * part / whole)} of {first.written(whole, shop)}"

        if is_shared_within(self.reading) and result.whole is not None:
            said.append(f"Shares are within each {escape(self.reading.by[0].name)}.")
        if result.together:
            together, whole = result.together[first], result.whole or total.get(first, 0)
            of_whole = f", {share(together, whole)}" if whole > 0 else ""
            said.append(f"Together: {first.written(together, shop)}{of_whole}.")
        elif result.keys and result.matched > 1 and self._totals(total, "**") not in self._lead:
            said.append(f"{'In all' if first.measure.is_additive else 'Overall'}, {self._totals(total)}")
            if result.whole and self.reading.tests:
                said.append(f"That is {share(total[first], result.whole)}.")
        return " ".join(said)

    def _totals(self, totals: Totals, bold: str = "") -> str:
        if self.reading.shift and self.reading.compare_to == "before":
            totals = {column: value for column, value in totals.items() if column.role == "value"}
        columns = [column for column, value in totals.items() if column.role == "value" and not isnan(value)]
        figures = [stated(self.reading.shop, totals, c, "" if at else bold) for at, c in enumerate(columns)]
        return f"{'; '.join(figures)}." if figures else ""

    def _total_lead(self) -> str:
        result, shop, first = self.table, self.reading.shop, self.table.first
        if not result.matched:
            return "**0 products match.**"
        unknown = [escape(c.label) for c, value in result.total.items() if c.role == "value" and isnan(value)]
        lead = self._totals(result.total, "**") + "".join(
            f" {capital(label)} is unknown." for label in unknown
        )
        if result.whole is not None:
            share = first.to("share").written(result.total[first.to("share")], shop)
            part, whole = (first.written(each, shop) for each in (result.total[first], result.whole))
            others = lead if len(result.total) > 2 else ""
            return f"**{share} of {escape(first.label)}**: {part} of {whole}. {others}".strip()
        return " ".join([lead, *self._context()]) if len(result.total) == 1 else lead

    def _context(self) -> Iterator[str]:
        """What puts a lone figure in proportion: its twin, what it is net of, and the period before."""
        reading, first, shop = self.reading, self.table.first, self.reading.shop
        sheet = Sheet(reading, chosen_scope(reading)[0])
        if first.measure.name in _BESIDE and not first.per:
            twin = replace(first, measure=MEASURES[_BESIDE[first.measure.name]])
            if not isnan(value := sheet[twin][0]) and not sheet.left_out()[len(self.table.notes) :]:
                yield f"{capital(stated(shop, {twin: value}, twin))}."
        if first.measure.name == "units" and not first.per:
            yield from _net_of(sheet, first)
        is_plain = not (reading.tests or any(each.dimension.is_calendar for each in reading.names))
        if first.measure.source is SALES and first.period and first.unit != "date" and is_plain:
            yield from _earlier(sheet, first, before(first.period))

    def _winner(self, key: Column) -> str:
        figures, shop = self.table.figures[key], self.reading.shop
        if self.query.sort == "both" and len(figures) > 1:
            ends = [f"{self._label(at)}, at {key.written(figures[at], shop)}" for at in (0, -1)]
            what = escape(key.label if key.role == "value" else f"{key.role} in {key.label}")
            return f"**The highest {what} is {ends[0]}**; the lowest is {ends[1]}."
        is_top = self.query.sort != "asc"
        if key.role == "value":
            ends = ["earliest", "latest"] if key.unit == "date" else ["lowest", "highest"]
            counts = key.measure.is_additive and key.unit in ("units", "count") and "point" not in key.label
            what = f"{(['fewest', 'most'] if counts else ends)[is_top]} {escape(key.label)}"
        else:
            is_rise = figures[0] > 0
            is_largest = is_top == is_rise or (self.query.sort_on == "swing" and is_top)
            size = (["slowest", "fastest"] if key.role == "growth" else ["smallest", "biggest"])[
                bool(is_largest)
            ]
            what = f"{size} {'rise' if is_rise else 'fall'} in {escape(key.label)}"
        tied = int(np.count_nonzero(figures.round(6) == figures[0].round(6))) - 1
        level = f", level with {counted(tied, 'other')}" if tied else ""
        return f"**{self._label(0)} has the {what}: {key.written(figures[0], shop)}**{level}."

    def _extremes(self) -> str:
        figures = np.where(self.table.is_part, np.nan, self.table.figures[self.table.first].round(6))
        if np.isfinite(figures).sum() < 2 or self.query.per_group or np.nanmin(figures) == np.nanmax(figures):
            return ""
        high, low = (
            f"{self._label(int(at))} at {self.table.first.written(figures[at], self.reading.shop)}"
            for at in (np.nanargmax(figures), np.nanargmin(figures))
        )
        return f"The highest is {high}" + (
            f", and the lowest {low}." if len(self.table.keys) == 1 and len(figures) > 2 else "."
        )

    def _label(self, at: int) -> str:
        return ", ".join(self._cell(each, at) for each in self.table.keys)

    def _cell(self, by: Dimension, at: int) -> str:
        code = int(self.table.keys[by][at])
        part = self.table.parts.get(code) if by.is_calendar and self.table.is_part[at] else None
        return by.value(code).label + (f" (part: {part})" if part else "")

    @cached_property
    def _across(self) -> Dimension | None:
        """Where one figure by two dimensions makes a cross table, the one whose values head the columns."""
        keys = self.table.keys
        if len(keys) != 2 or len(self.table.figures) > 1 or self.table.ranked_by or self.reading.tests:
            return None
        sizes = {
            each: len(np.unique(codes)) for each, codes in reversed(keys.items()) if each.name != "product"
        }
        fewest = min(sizes, key=lambda each: (sizes[each] > MOST_ACROSS, each.axis == "day", sizes[each]))
        is_dense = 2 * len(self.table) > np.prod([len(np.unique(codes)) for codes in keys.values()])
        return (
            fewest
            if 1 < sizes[fewest] <= MOST_ACROSS and is_dense and len(self.table) <= LONGEST // 18
            else None
        )

    @property
    def _down(self) -> Dimension:
        return next(each for each in self.table.keys if each is not self._across)

    def _table(self, shown: Sequence[int]) -> str:
        keys, shop = self.table.keys, self.reading.shop
        if not keys:
            return ""
        if across := self._across:
            lines: dict[str, dict[str, str]] = {}
            for at in sorted(shown, key=lambda at: (keys[self._down][at], keys[across][at])):
                line = lines.setdefault(label := self._cell(self._down, at), {_heading(self._down): label})
                line[self._cell(across, at)] = self.table.first.written(
                    self.table.figures[self.table.first][at], shop
                )
            return table(list(lines.values()))
        rows = [dict(self._row(at)) for at in shown]
        if self.query.per_group and len(keys) > 1:
            group = _heading(self.reading.by[0])
            for row, above in zip(rows[:0:-1], rows[-2::-1], strict=True):
                row[group] = "" if row[group] == above[group] else row[group]
        return table(rows)

    @cached_property
    def _row(self) -> Callable[[int], dict[str, str]]:
        """A row's cells by heading. Fitting an answer to its length writes the same rows several times."""
        shop, is_one = self.reading.shop, len(self.reading.compared) < 2
        names = {each: _heading(each) for each in self.table.keys}
        columns = [
            (
                capital(escape(c.heading if is_one or c.role == "value" else f"{c.measure.label} {c.role}")),
                c,
                figures,
            )
            for c, figures in self.table.figures.items()
        ]

        def cells(at: int) -> dict[str, str]:
            written = {name: column.written(float(figures[at]), shop) for name, column, figures in columns}
            return {name: self._cell(each, at) for each, name in names.items()} | written

        return cache(cells)


def _heading(by: Dimension) -> str:
    return capital(escape(by.noun))


def _net_of(sheet: Sheet, units: Column) -> Iterator[str]:
    try:
        returned = sheet[replace(units, measure=MEASURES["returns"])][0]
    except UnclearError:
        returned = 0
    if returned:
        yield f"That is after {number(returned)} returned."
    view = sheet.view(units)
    if view.shop.sales.has_prices and (free := view.sold.sum("free units")[0]):
        yield f"Without zero-price lines, such as write-offs, it is {number(sheet[units][0] - free)}."


def _earlier(sheet: Sheet, column: Column, period: Period) -> Iterator[str]:
    shop = sheet.reading.shop
    was = sheet[replace(column, period=period)][0] if Records(shop, are_sales=True).can_total(period) else 0
    # Nothing sold may mean that the store or the product was not there yet.
    if was and not isnan(was):
        yield f"In the period before ({period}) it was {column.written(was, shop)}."
