"""From a reading to a table: its figures worked out, and its rows tested and ranked."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.query.columns import Column
from tools.query.facts.facts import ratio
from tools.query.facts.view import View
from tools.query.grid.day_numbers import date_of, day_number, days_in, span_of
from tools.query.grid.dimensions import Dimension, plural
from tools.query.grid.periods import Records
from tools.query.grid.scope import Grid, Scope
from tools.query.measures import DUE, MEASURES
from tools.query.reading import Reading, Test
from tools.shop.lags import sales_end
from tools.shop.sales import Flags, Floats, Rows
from tools.text.markdown import capital
from tools.text.periods import Period

BOTH_ENDS = 5

_OPS: dict[str, Callable[[Floats, Floats | float], Flags]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
}

Totals = dict[Column, float]


class Sheet:
    """A reading's figures for one scope and grouping. Each is worked out once, and only if it is wanted."""

    def __init__(self, reading: Reading, scope: Scope, by: Sequence[Dimension] = ()) -> None:
        self.reading, self.grid = reading, Grid(scope, by, reading.calendar if by else None)
        self._views: dict[tuple[Period | None, str, bool], View] = {}
        self._figures: dict[Column, Floats] = {}

    def __getitem__(self, column: Column) -> Floats:
        if column not in self._figures:
            self._figures[column] = self._worked_out(column)
        return self._figures[column]

    def totals(self, columns: Sequence[Column]) -> Totals:
        return {column: float(self[column][0]) for column in columns}

    def passing(self, tests: Sequence[Test], cells: Rows | None = None) -> Rows:
        """What is unknown passes no test."""
        cells = self.grid.cells if cells is None else cells
        for test in tests:
            left = self._tested(test.left)[cells]
            right = self._tested(test.right)[cells] if isinstance(test.right, Column) else test.right
            cells = cells[_OPS[test.filter.op](left, right) & ~np.isnan(left) & ~np.isnan(right)]
        return cells

    def left_out(self) -> list[str]:
        return [
            note for (*_, is_base), view in self._views.items() if not is_base for note in view.left_out()
        ]

    def view(self, column: Column) -> View:
        reading, scope, is_base = self.reading, self.grid.scope, column.role == "was"
        key = (reading.base if is_base else column.period, column.store, is_base)
        if key not in self._views:
            scope = scope.at(reading.stores(column.store)) if column.store else scope
            shift = reading.shift if is_base else None
            self._views[key] = View(reading.desk, lambda: reading.stock, self.grid, scope, key[0], shift)
        return self._views[key]

    def _worked_out(self, column: Column) -> Floats:
        if column.role == "change":
            return self[column.to("value")] - self[column.to("was")]
        if column.role == "growth":
            was, change = self[column.to("was")].round(6), self[column.to("change")]
            return np.where((was == 0) & (change.round(6) > 0), np.inf, 100 * ratio(change, was))
        view = self.view(column)
        figures = column.measure.formula(view)
        if column.measure.reads_past_sales:
            figures = (
                view.rate(column.measure.formula, column.per) if column.per else view.where_on_file(figures)
            )
        elif column.per:
            figures = ratio(figures, view.length(column.per))
        if view.shift:
            covered = Records(view.shop, column.measure.source.reads_sales).covered
            figures = np.where((view.days_outside(covered) > 0) | (view.length("day") == 0), np.nan, figures)
        return figures

    def _tested(self, column: Column) -> Floats:
        figures = self[column].round(6)
        if column.unit == "date":
            return np.where(np.isnan(figures), np.inf, day_number(self.reading.shop.today) - figures)
        # What is new has no rate of growth.
        return np.where(np.isinf(figures), np.nan, figures) if column.role == "growth" else figures


@dataclass(frozen=True, eq=False)
class Table:
    """The rows of an answer, in their order."""

    keys: dict[Dimension, Rows]
    figures: dict[Column, Floats]
    notes: list[str]
    total: Totals = field(default_factory=dict)
    """Of every row that passed the tests, before any limit."""
    together: Totals = field(default_factory=dict)
    """Of the rows that a limit kept."""
    whole: float | None = None
    """What shares are shares of."""
    ranked_by: Column | None = None
    matched: int = 0
    out_of: int = 0
    parts: dict[int, str] = field(default_factory=dict)
    """What is covered, by the code of each day, week, month, quarter or year that is not whole."""

    def __len__(self) -> int:
        return len(self.figures[self.first])

    @property
    def first(self) -> Column:
        return next(iter(self.figures))

    @cached_property
    def is_part(self) -> Flags:
        """Whether each row is of a week, month, quarter or year that is not whole."""
        units = [codes for each, codes in self.keys.items() if each.is_calendar]
        return np.isin(units[-1], list(self.parts)) if units else np.zeros(len(self), bool)


def tabulate(reading: Reading) -> Table:
    query, first = reading.query, reading.columns[0]
    columns = [each for column in reading.columns for each in with_comparison(reading, column)]
    is_shared = bool(query.share or query.part or query.reach) and not (query.count and not query.reach)
    if is_shared and not first.measure.is_additive:
        raise UnclearError(f"{capital(first.measure.label)} does not add up, so it has no shares.")
    scope, notes = chosen_scope(reading)
    whole = _whole(reading) if is_shared else None
    if not reading.by:
        return _total(reading, scope, columns, whole, notes)

    sheet = Sheet(reading, scope, reading.by)
    grid, row_tests = sheet.grid, [test for test in reading.tests if not reading.picks_products(test)]
    tests = [test for test in row_tests if not test.filter.after_limit]
    passed = sheet.passing(tests) if reading.tests else _with_figures(reading, sheet)
    if query.count and reading.by[1:]:
        return _counts(reading, grid, passed, notes + sheet.left_out())
    overall = _overall(reading, grid, passed if tests else None)
    total = overall.totals(columns) if overall else {}
    parts = _parts(reading, grid)
    key = _key(reading)
    cells = _ranked(reading, sheet, passed, key, parts)
    if query.reach:
        goal = query.reach / 100 * total.get(first, float(np.nansum(sheet[first][passed])))
        cells = cells[
            : np.count_nonzero(np.maximum.accumulate(sheet[first][cells].cumsum()) < goal - 1e-6) + 1
        ]
    if last_tests := [test for test in row_tests if test.filter.after_limit]:
        cells, total = sheet.passing(last_tests, cells), {}
    figures = {column: sheet[column][cells] for column in columns}
    together: Totals = {}
    if total and 1 < len(cells) < len(passed) and first.measure.is_additive and _is_one_ranking(reading):
        kept = _overall(reading, grid, cells)
        together = kept.totals([first]) if kept else {}
    if whole is not None:
        shares = {first.to("share"): 100 * ratio(sheet[first], _wholes(reading, sheet, whole))[cells]}
        figures = {first: figures[first], **shares} | figures if not reading.compared else figures | shares
    return Table(
        {each: grid.codes(each, cells) for each in reading.by},
        figures,
        notes + sheet.left_out(),
        total,
        together,
        whole,
        key,
        matched=len(cells if last_tests or query.reach else passed),
        out_of=_size_before_tests(reading, passed) if query.share or query.reach else 0,
        parts=parts,
    )


def with_comparison(reading: Reading, column: Column) -> list[Column]:
    if column not in reading.compared:
        return [column]
    growth = [] if column.unit == "percent" and reading.query.sort_on != "growth" else [column.to("growth")]
    return [column, column.to("was"), column.to("change"), *growth]


def chosen_scope(reading: Reading) -> tuple[Scope, list[str]]:
    """The scope after the filters that pick products, and what their tests had to leave out."""
    scope, notes = reading.scope, []
    for names in reading.part_names:
        scope = names.narrow(scope)
    by_store = any(each.axis == "store" for each in reading.by)
    for test in [*filter(reading.picks_products, reading.tests), *reading.part_tests]:
        is_each_stores = by_store and not test.filter.store and not test.left.measure.source.is_chain_wide
        sheet = Sheet(
            reading, scope, list(map(reading.dimension, ["product", "store"][: 1 + is_each_stores]))
        )
        scope = sheet.grid.narrowed(sheet.passing([test]))
        notes += sheet.left_out()
    return scope, notes


def is_shared_within(reading: Reading) -> bool:
    """Whether each share is of the row's own first group, and not of the whole."""
    return (
        bool(reading.by[1:]) and reading.by[0].name != "product" and not (reading.tests or reading.query.part)
    )


def _size_before_tests(reading: Reading, passed: Rows) -> int:
    return len(Grid(reading.scope, reading.by, reading.calendar).cells if reading.tests else passed)


def _whole(reading: Reading) -> float:
    return float(Sheet(reading, reading.scope)[reading.columns[0]][0])


def _wholes(reading: Reading, sheet: Sheet, whole: float) -> Floats:
    grid, first = sheet.grid, reading.columns[0]
    cells = np.arange(grid.size)
    if reading.query.part and not any(
        names.dimension.name == each.name for names in reading.part_names for each in reading.by
    ):
        # "Paint's share of each store's sales".
        own, by = Sheet(reading, reading.scope, reading.by), reading.by
    elif is_shared_within(reading):
        own, by = Sheet(reading, reading.scope, reading.by[:1]), reading.by[:1]
    else:
        return np.full(grid.size, whole)
    keys = [
        pd.MultiIndex.from_arrays([g.codes(each, np.arange(g.size)) for each in by]) for g in (own.grid, grid)
    ]
    figures: Floats = own[first][keys[0].get_indexer(keys[1])][cells]
    return figures


def _total(
    reading: Reading, scope: Scope, columns: list[Column], whole: float | None, notes: list[str]
) -> Table:
    sheet = Sheet(reading, scope)
    figures = {column: sheet[column] for column in columns}
    if whole is not None:
        figures[columns[0].to("share")] = 100 * ratio(figures[columns[0]], np.array([whole]))
    total = {column: float(values[0]) for column, values in figures.items()}
    matched = int(np.count_nonzero(np.bincount(scope.items.product[scope.kept["item"]])))
    return Table({}, figures, notes + sheet.left_out(), total, whole=whole, matched=matched)


def _with_figures(reading: Reading, sheet: Sheet) -> Rows:
    """Every row that has a figure. Where most combinations never occur, only those that do."""
    cells, axes = sheet.grid.cells, sheet.grid.axes
    columns = [*reading.columns, *(column.to("was") for column in reading.compared)]
    is_sparse = (
        reading.columns[0].measure.source is DUE
        or any(each.name == "order" for each in reading.by)
        or (len(axes) > 1 and bool(set(axes) - {"item", "store", "day"}))
    )
    needs_amount = np.full(len(cells), is_sparse)
    for each in reading.by:
        if (
            each.axis != "day"
            and not each.value(last := int(each.codes[axes[each.axis].firsts].max(initial=0))).id
        ):
            needs_amount |= sheet.grid.codes(each, cells) == last
    has_figure = np.zeros(len(cells), bool)
    for column in columns:
        figures = sheet[column] if len(cells) == sheet.grid.size else sheet[column][cells]
        has_figure |= ~np.isnan(figures) & ((figures != 0) | ~needs_amount)
    return cells if has_figure.all() else cells.compress(has_figure)


def _overall(reading: Reading, grid: Grid, cells: Rows | None) -> Sheet | None:
    if cells is None:
        return Sheet(reading, grid.scope)
    # The days of one period are no part of the period that it is compared with.
    if not len(cells) or not grid.can_narrow or ("day" in grid.axes and reading.base):
        return None
    return Sheet(reading, grid.narrowed(cells))


def _counts(reading: Reading, grid: Grid, passed: Rows, notes: list[str]) -> Table:
    group, groups = reading.by[0], Grid(reading.scope, reading.by[:1], reading.calendar)
    codes = groups.codes(group, groups.cells)
    counts = np.bincount(np.searchsorted(codes, grid.codes(group, passed)), minlength=len(codes)).astype(
        float
    )
    noun = plural(reading.by[-1].name, 2).removeprefix("2 ")
    column = Column(replace(MEASURES["products"], name="count", label=f"number of {noun}"))
    is_in_order = group.axis == "day" and not reading.query.sort
    ranks = np.argsort(
        0 * counts if is_in_order else counts if reading.query.sort == "asc" else -counts, kind="stable"
    )
    order = [at for at in ranks if counts[at] or group.value(int(codes[at])).id][: reading.query.limit]
    total = {column: float(len(passed))}
    return Table({group: codes[order]}, {column: counts[order]}, notes, total, matched=len(order))


def _parts(reading: Reading, grid: Grid) -> dict[int, str]:
    unit = next((each for each in reversed(reading.by) if each.is_calendar), None)
    if not (unit and reading.period):
        return {}
    is_weekly = (
        reading.columns[0].measure.source.reads_sales and reading.shop.sales.step_name == unit.name == "week"
    )
    late = {}
    for lag in reading.lags:
        for code in unit.codes[days_in(lag.missing.within(reading.period))].tolist():
            has_some = code < day_number(lag.missing.first)
            # A weekly row is whole or absent. A store's own row with nothing on file has no figure at all.
            if (has_some and not is_weekly) or (not has_some and "store" not in grid.axes):
                late[code] = "some sales not on file"
    if is_weekly:
        return late
    ends = unit.codes[[day_number(reading.period.first), day_number(reading.period.last)]].tolist()
    spans = {code: span_of(unit.name, date_of(code)) for code in ends}
    return late | {
        code: str(part) for code, span in spans.items() if (part := span.within(reading.period)) != span
    }


def _key(reading: Reading) -> Column | None:
    """The column that the query itself ranks by."""
    query = reading.query
    if query.sort_on != "value":
        return reading.compared[0].to("growth" if query.sort_on == "growth" else "change")
    return reading.columns[0] if query.sort or query.limit or query.reach else None


def _is_one_ranking(reading: Reading) -> bool:
    query = reading.query
    return bool(query.limit or query.reach) and not (query.per_group or reading.base or query.sort == "both")


def _ranked(reading: Reading, sheet: Sheet, cells: Rows, key: Column | None, parts: dict[int, str]) -> Rows:
    query, grid, by = reading.query, sheet.grid, reading.by
    if not key and any(each.axis == "day" for each in by):
        return cells
    # Rounded, so that the order in which floats were added up breaks no tie.
    scores = sheet[key or reading.columns[0]].round(6)
    scores = np.abs(scores) if query.sort_on == "swing" else scores
    if key:
        is_ranked = np.isfinite(scores) if key.role == "growth" else ~np.isnan(scores)
        cells = cells if is_ranked.all() else cells[is_ranked[cells]]
        if by[-1].is_calendar:
            # A part week or month cannot be a peak or a trough.
            is_part = np.isin(grid.codes(by[-1], cells), list(parts))
            if len(cells) and is_part.all():
                why = f" {sales_end(reading.lags)}." if reading.lags else ""
                raise UnclearError(f"There is no whole {by[-1].name} to rank in {reading.period}.{why}")
            cells = cells[~is_part]
    is_grouped, ranks = (
        bool(query.per_group and by[1:]),
        scores[cells] if query.sort == "asc" else -scores[cells],
    )
    if query.limit and query.sort != "both":
        may_lead = _may_lead(ranks, grid.codes(by[0], cells) if is_grouped else 0 * cells, query.limit)
        cells, ranks = cells[may_lead], ranks[may_lead]
    cells = cells[np.argsort(ranks, kind="stable")]
    if is_grouped or (not key and by[1:] and by[0].name != "product"):
        cells = cells[np.argsort(grid.codes(by[0], cells), kind="stable")]
    if not key:
        return cells
    groups = pd.Series(cells).groupby(grid.codes(by[0], cells) if is_grouped else 0 * cells)
    limit = query.limit or (
        BOTH_ENDS if query.sort == "both" and not is_grouped else 1 if is_grouped else len(cells)
    )
    is_kept = groups.cumcount() < limit
    if query.sort == "both":
        is_kept |= groups.cumcount(ascending=False) < limit
    return cells.compress(is_kept.to_numpy())


def _may_lead(ranks: Floats, groups: Rows, limit: int) -> Flags:
    """The rows that can be among the first of their group, which spares sorting a million to list three.

    A group's rows are dealt into `limit` piles, so that many are as good as the worst of the piles' best.

    >>> _may_lead(np.array([5.0, 1, 4, 2, 3, 6]), np.zeros(6, int), limit=2).tolist()
    [False, True, False, True, True, False]
    """
    if (piles := (int(groups.max(initial=0)) + 1) * limit) > len(ranks):
        return np.ones(len(ranks), bool)
    best = np.full(piles, np.inf)
    np.minimum.at(best, groups * limit + np.arange(len(ranks)) % limit if limit > 1 else groups, ranks)
    return np.asarray(ranks <= best.reshape(-1, limit).max(axis=1)[groups])
