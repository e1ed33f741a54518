"""Why a figure changed: the groups and products that moved it, and then volume and price."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import isnan

import numpy as np

from tools.charts import Chart, Series
from tools.errors import UnclearError
from tools.query.answers.answer import Answer
from tools.query.answers.charting import axis_unit, bar_name
from tools.query.answers.wording import named_products, said_back, stated
from tools.query.columns import Column
from tools.query.facts.facts import ratio
from tools.query.grid.dimensions import Dimension, Value
from tools.query.grid.scope import Scope
from tools.query.measures import MEASURES, SALES
from tools.query.reading import Reading
from tools.query.tabulation import Sheet, Table, chosen_scope, with_comparison
from tools.results import Row
from tools.text.markdown import capital, escape, listed, number, paragraphs, table

MOVERS = 4


@dataclass(frozen=True)
class Mover:
    by: Dimension
    value: Value
    figures: dict[Column, float]


@dataclass(frozen=True, eq=False)
class Explanation(Answer):
    movers: tuple[Mover, ...] = ()
    effects: tuple[tuple[str, float], ...] = ()
    """The parts of the change, which add up to it."""
    stockouts: str = ""

    def to_markdown(self) -> str:
        shop, first = self.reading.shop, self.reading.compared[0]
        tables = [
            table(
                [
                    {capital(escape(by.noun)): mover.value.label}
                    | {column.heading: column.written(value, shop) for column, value in mover.figures.items()}
                    for mover in self.movers
                    if mover.by is by
                ]
            )
            for by in dict.fromkeys(mover.by for mover in self.movers)
        ]
        return paragraphs(
            f"{stated(shop, self.table.total, first, '**')}.",
            said_back(self.reading),
            *tables,
            self.split(),
            " ".join(self.remarks()),
        )

    def split(self) -> str:
        change = self.reading.compared[0].to("change")
        parts = [
            f"{name} {change.written(size, self.reading.shop)}"
            for name, size in self.effects
            if round(size, 2)
        ]
        return " ".join(
            filter(None, [f"The change splits into: {'; '.join(parts)}." if parts else "", self.stockouts])
        )

    def keys(self) -> list[dict[str, str]]:
        return [{mover.by.name: mover.value.id} for mover in self._main]

    def skus(self) -> list[str]:
        return [m.value.id for m in self.movers if m.by.name == "product"] or named_products(self.reading)

    def rows(self) -> Iterator[Row]:
        for mover in self.movers:
            names = {"by": mover.by.name, "id": mover.value.id or None, "name": mover.value.name}
            yield names | {column.name: column.plain(value) for column, value in mover.figures.items()}

    def chart(self) -> Chart | None:
        change = self.reading.compared[0].to("change")
        names = [bar_name(mover.by, mover.value) for mover in self._main]
        bars = Series("Change", names, [round(mover.figures[change], 2) for mover in self._main])
        unit = axis_unit(self.reading, change)
        return Chart(f"Change in {change.label}", "bar", unit, [bars]) if names[1:] else None

    @cached_property
    def _main(self) -> list[Mover]:
        name = self.reading.by[0].name if self.reading.by else "product"
        return [mover for mover in self.movers if mover.by.name == name]


def explain(reading: Reading) -> Explanation:
    first = reading.compared[0]
    if reading.shift or not first.measure.is_additive:
        raise UnclearError(
            "I can split the change between two periods in a total, such as revenue or units sold."
        )
    scope, notes = chosen_scope(reading)
    columns = with_comparison(reading, first)
    sheet = Sheet(reading, scope)
    total = sheet.totals(columns)
    result = Table(
        {}, {column: sheet[column] for column in columns}, notes + sheet.left_out(), total, matched=1
    )
    if isnan(change := total[first.to("change")]):
        return Explanation(reading, result)
    has_categories = reading.shop.tables.products["category"].notna().any()
    usual = ["category"] * bool(has_categories) + ["product", "store"]
    names = dict.fromkeys([*(each.name for each in reading.by), *usual])
    sheets = {name: Sheet(reading, scope, [reading.dimension(name)]) for name in names}
    count = reading.query.limit or MOVERS
    movers = [mover for own in sheets.values() for mover in _movers(own, columns[:3], change, min(count, 20))]
    effects = _effects(sheets["product"], first) if first.measure.name in ("revenue", "profit") else ()
    return Explanation(reading, result, 0, tuple(movers), effects, _stockouts(reading, scope, first))


def _movers(sheet: Sheet, columns: list[Column], change: float, count: int) -> list[Mover]:
    """Those that moved most with the total, and the one that moved most against it."""
    (by,) = sheet.grid.by
    along = np.nan_to_num(sheet[columns[-1]].round(6)) * (-1 if change < 0 else 1)
    moved = np.flatnonzero(along)
    if len(moved) < 2 and (by.name != "product" or sheet.grid.size < 2):
        return []
    moved = moved[np.argsort(-along[moved], kind="stable")]
    is_few = len(moved) <= count + 1
    cells = moved if is_few else np.append(moved[:count], moved[-1:][along[moved[-1:]] < 0])
    return [
        Mover(by, by.value(code), {column: float(sheet[column][cell]) for column in columns})
        for cell, code in zip(cells.tolist(), sheet.grid.codes(by, cells).tolist(), strict=True)
    ]


def _effects(products: Sheet, money: Column) -> tuple[tuple[str, float], ...]:
    """Volume is each product's change in units at its earlier price; price is the rest of its change."""
    units = replace(money, measure=MEASURES["units"])
    sold, sold_before, taken, taken_before = (
        np.nan_to_num(products[column]) for column in (units, units.to("was"), money, money.to("was"))
    )
    change, is_now, was_before = taken - taken_before, sold.round(6) > 0, sold_before.round(6) > 0
    in_both = is_now & was_before
    volume = float(((sold - sold_before) * ratio(taken_before, sold_before))[in_both].sum())
    return (
        ("volume", volume),
        ("price", float(change[in_both].sum()) - volume),
        ("products that sold only in the later period", float(change[is_now & ~was_before].sum())),
        ("products that sold only in the earlier one", float(change[was_before & ~is_now].sum())),
        ("other returns and credits", float(change[~is_now & ~was_before].sum())),
    )


def _stockouts(reading: Reading, scope: Scope, first: Column) -> str:
    is_labelled = bool(set(scope.kept) - {"item", "store", "day"})
    if first.measure.source is not SALES or is_labelled or reading.shop.sales.in_stock.all():
        return ""
    sheet, lost = Sheet(reading, scope), Column(MEASURES["lost_sales"], first.period)
    now, was = (sheet[column][0] for column in (lost, lost.to("was")))
    figures = listed([f"{number(now, 0)} units in the later period", f"{number(was, 0)} in the earlier"])
    return f"Being out of stock lost an estimated {figures}." if round(now) or round(was) else ""
