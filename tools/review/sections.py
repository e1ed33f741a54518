"""The review's sections. Each is a few queries, and raises `UnclearError` if the files cannot fill it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from math import isfinite, isnan
from typing import Any

from tools.charts import Chart, Series
from tools.desk import ALL_STORES, Desk
from tools.errors import UnclearError
from tools.query.answers.answer import Answer
from tools.query.answers.explanation import Explanation
from tools.query.answers.wording import stated
from tools.query.asking import run
from tools.query.columns import Column
from tools.query.grid.dimensions import attribute_values, is_about_sales
from tools.query.query import Filter, Query
from tools.query.reading import MOST_VALUES
from tools.review.charges import charges
from tools.shop.directory import Store
from tools.shop.lags import Lag, lags, sales_end
from tools.text.markdown import bullets, capital, counted, day, escape, listed, paragraphs, table
from tools.text.periods import Period

MOST_GROUPS, MOST_MOVERS = 15, 5
CHARTED = {"week": "the last 13 weeks", "month": "the last 12 whole months"}


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    brief: str = ""
    """What a chat answer has room for."""
    chart: Chart | None = None
    answers: list[Answer] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Week:
    """The latest week of one store or all. A monthly sales file gives its latest month instead."""

    desk: Desk
    store: Store | None

    @property
    def unit(self) -> str:
        return "month" if self.desk.shop.last_sale and self.desk.shop.sales.step_name == "month" else "week"

    def ask(self, *measures: str, where: Iterable[Filter] = (), **fields: Any) -> Answer:
        here = [Filter("store", "in", [self.store.id])] if self.store else []
        return run(
            self.desk, Query(measures=list(measures), where=[*here, *where], store=ALL_STORES, **fields)
        )

    @cached_property
    def lags(self) -> list[Lag]:
        return [lag for lag in lags(self.desk.shop).values() if self.store in (None, lag.store)]

    @cached_property
    def absent(self) -> list[Store]:
        """The stores with no sale on file in the shop's latest week. They are left out of every week."""
        eve = self.desk.shop.today - timedelta(7)
        return [lag.store for lag in self.lags if lag.last_sale <= eve and not self.store]

    @property
    def last_day(self) -> date:
        """The last that is known for all the other stores."""
        ends = (lag.known_to for lag in self.lags if lag.store not in self.absent)
        return min(ends, default=self.desk.shop.today)

    @property
    def notice(self) -> str:
        """Whose sales are still to come, and how the review allows for that."""
        names = listed([escape(store.name) for store in self.absent])
        steps = [f"leave out {names}, in every {self.unit}"] * bool(self.absent)
        steps += [f"stop at {day(self.last_day)}"] * (self.last_day < self.desk.shop.today)
        return f"**{sales_end(self.lags)}.** So the sales figures here {listed(steps)}." if self.lags else ""

    def sold(self, *measures: str, where: Iterable[Filter] = (), **fields: Any) -> Answer:
        others = [Filter("store", "not in", [store.id for store in self.absent])] * bool(self.absent)
        return self.ask(*measures, where=[*others, *where], **fields)

    def latest(self, *measures: str, **fields: Any) -> Answer:
        last = self.last_day
        earlier = f"{last:%B %Y}" if self.unit == "month" else f"week ending {day(last)}"
        return self.sold(
            *measures, period=earlier if last < self.desk.shop.today else f"last {self.unit}", **fields
        )

    def compared(self, measure: str, **fields: Any) -> dict[str, Answer]:
        """The week against each earlier one that the files cover, by that one's name."""
        found = {}
        for name, how in {f"{self.unit} before": "before", "last year": "year"}.items():
            with suppress(UnclearError):
                found[name] = self.latest(measure, compare_to=how, **fields)
        return found or {"": self.latest(measure, **fields)}

    @cached_property
    def takings(self) -> str:
        """Revenue, or units where nothing has a price."""
        shop = self.desk.shop
        return "revenue" if shop.sales.has_prices or shop.tables.products["price"].notna().any() else "units"

    def written(self, column: Column, value: float) -> str:
        return "" if isnan(value) else column.written(value, self.desk.shop)


def sales(week: Week) -> Section:
    found: list[dict[str, Answer]] = []
    for measure in dict.fromkeys(
        [week.takings, "units", "profit", "margin", "orders", "order_value", "returns_value"]
    ):
        try:
            found.append(week.compared(measure))
        except UnclearError:
            if not found:
                raise
    rows = []
    for answers in found:
        first = (any_answer := next(iter(answers.values()))).reading.columns[0]
        row = {
            "Measure": first.heading,
            f"Last {week.unit}": week.written(first, any_answer.table.total[first]),
        }
        for name, answer in answers.items():
            if name:
                row[capital(name)] = week.written(first, answer.table.total[first.to("was")])
                row[f"Against {name}"] = _moved(week, first, answer.table.total)
        rows.append(row)
    lead = next(iter(found[0].values()))
    first, shop = lead.reading.columns[0], week.desk.shop
    moves = [
        f"{_in_words(first, answer.table.total, week)} {'' if name == 'last year' else 'the '}{name}"
        for name, answer in found[0].items()
        if name
    ]
    headline = ", ".join(
        filter(None, [stated(shop, {first: lead.table.total[first]}, first, "**"), listed(moves)])
    )
    dates = [f"{capital(name)}: {answer.reading.base}." for name, answer in found[0].items() if name]
    missing = [name for name in (f"{week.unit} before", "last year") if name not in found[0]]
    dates += [
        f"The files do not reach back to {listed(missing, 'or').replace(week.unit, f'the {week.unit}')}."
    ] * bool(missing)
    answers_of = [answer for answers in found for answer in answers.values()]
    notes = dict.fromkeys(note for answer in answers_of for note in answer.remarks())
    text = paragraphs(week.notice, f"{headline}.", table(rows), " ".join([*dates, *notes]))
    return Section("Sales", text, paragraphs(week.notice, f"{headline}."), _recent_weeks(week), answers_of)


def by_group(week: Week, name: str) -> Section:
    found = week.compared(week.takings, by=[name])
    lead = next(iter(found.values()))
    ((by, codes),), first = lead.table.keys.items(), lead.reading.columns[0]
    shown = codes[:MOST_GROUPS].tolist()
    rows = {
        code: {capital(escape(name)): by.value(code).label, first.heading: week.written(first, value)}
        for code, value in zip(shown, lead.table.figures[first].tolist(), strict=False)
    }
    for against, answer in found.items():
        for at, code in enumerate(next(iter(answer.table.keys.values())).tolist()):
            if against and code in rows:
                figures = {column: float(values[at]) for column, values in answer.table.figures.items()}
                rows[code][f"Against {against}"] = _moved(week, first, figures)
    rest = f"These are the first {len(rows)} of {len(codes):,}." if len(codes) > len(rows) else ""
    return Section(f"By {name}", paragraphs(table(list(rows.values())), rest), answers=list(found.values()))


def groupings(week: Week) -> list[str]:
    return [*["store"] * (not week.store and len(week.desk.shop.stores) > 1), "category", *_own_columns(week)]


def movers(week: Week, is_rise: bool) -> Section:
    """A charge that would be in the list is named below it, and gives its place to a product."""

    def ranked(*where: Filter) -> Answer:
        return week.latest(
            week.takings,
            by=["product"],
            where=[Filter("change", ">" if is_rise else "<", 0), *where],
            sort="desc" if is_rise else "asc",
            sort_on="change",
            limit=MOST_MOVERS,
        )

    answer, not_goods = ranked(), charges(week.desk.shop)
    if aside := [words for sku, words in _changes(week, answer).items() if sku in not_goods]:
        answer = ranked(Filter("product", "not in", not_goods[: MOST_VALUES - 1]))
    title, named = "Risers" if is_rise else "Fallers", list(_changes(week, answer).values())[:2]
    text = paragraphs(
        answer.as_table() or f"No product {'rose' if is_rise else 'fell'} on the {week.unit} before.",
        f"Taken for charges, and not for goods: {'; '.join(aside)}." if aside else "",
    )
    return Section(title, text, f"{title}: {'; '.join(named)}." if named else "", answers=[answer])


def drivers(week: Week) -> Section:
    answer = week.latest(week.takings, by=_own_columns(week), why=True, limit=2)
    assert isinstance(answer, Explanation)
    first = answer.reading.compared[0]
    change, moved = first.to("change"), dict[str, list[str]]()
    for mover in answer.movers:
        if mover.by.name != "product":
            moved.setdefault(mover.by.name, []).append(
                f"{mover.value.label} {week.written(change, mover.figures[change])}"
            )
    text = paragraphs(
        f"{capital(stated(week.desk.shop, answer.table.total, first))}. {answer.split()}",
        bullets(f"By {name}: {'; '.join(parts)}." for name, parts in moved.items()),
    )
    return Section("What drove the change", text, answers=[answer])


def stock(week: Week) -> Section:
    answers = [week.ask("on_hand")]
    for measure in ("stock_value", "cover", "in_stock_rate"):
        with suppress(UnclearError):
            answers.append(week.ask(measure))
    figures = [stated(week.desk.shop, each.table.total, each.reading.columns[0]) for each in answers]
    notes = " ".join(dict.fromkeys(note for each in answers for note in each.remarks()))
    brief = f"{capital('; '.join(figures[1:] or figures))}."
    return Section("Stock", paragraphs(bullets(map(capital, figures)), notes), brief, answers=answers)


def lost_sales(week: Week) -> Section:
    measures = ["lost_revenue"] * (week.takings == "revenue") + ["lost_sales", "days_out"]
    answer = week.latest(*measures, by=["product"], where=[Filter("days_out", ">", 0)], limit=MOST_MOVERS)
    first = answer.reading.columns[0]
    if not answer.table.total:
        return Section("Lost sales", f"The files mark no product as out of stock last {week.unit}.")
    brief = f"{capital(stated(week.desk.shop, answer.table.total, first))}."
    lead = f"{brief} {capital(counted(answer.table.matched, 'product'))} had an empty shelf."
    return Section(
        "Lost sales", paragraphs(lead, answer.as_table(), first.measure.note), brief, answers=[answer]
    )


def late_orders(week: Week) -> Section:
    answer = week.ask(
        "overdue", "overdue_value", by=["supplier"], where=[Filter("overdue", ">", 0)], limit=MOST_GROUPS
    )
    if not answer.table.total:
        if week.desk.shop.tables.purchase_orders.empty:
            raise UnclearError("That needs a purchase orders file.")
        return Section("Late orders", "No order is overdue.")
    lines, worth = (answer.table.total[column] for column in answer.reading.columns)
    value = "" if isnan(worth) else f", worth {week.desk.shop.money(worth)} at cost"
    brief = f"Overdue: {counted(lines, 'order line')}{value}."
    return Section("Late orders", paragraphs(brief, answer.as_table()), brief, answers=[answer])


def _own_columns(week: Week) -> list[str]:
    """Up to two of the sales file's, such as country or channel."""
    shop = week.desk.shop
    return [
        name for name, values in attribute_values(shop).items() if is_about_sales(shop, name) and values[1:]
    ][:2]


def _changes(week: Week, answer: Answer) -> dict[str, str]:
    """Each row's name and change, by its id."""
    ((by, codes),), change = answer.table.keys.items(), answer.reading.columns[0].to("change")
    return {
        by.value(code).id: f"{by.value(code).label} {week.written(change, value)}"
        for code, value in zip(codes.tolist(), answer.table.figures[change].tolist(), strict=True)
    }


def _moved(week: Week, column: Column, figures: dict[Column, float]) -> str:
    """Growth, or the change where that is in points or has no rate."""
    growth = figures.get(column.to("growth"), float("nan"))
    role = column.to("change") if isnan(growth) else column.to("growth")
    return "from none" if growth == float("inf") else week.written(role, figures[role])


def _in_words(column: Column, figures: dict[Column, float], week: Week) -> str:
    change, growth = round(figures[column.to("change")], 6), figures[column.to("growth")]
    if not change or isnan(change):
        return "level with" if not change else "not comparable with"
    size = f" {column.to('growth').size(growth, week.desk.shop)}" if isfinite(growth) else ""
    return f"{'up' if change > 0 else 'down'}{size} on"


def _recent_weeks(week: Week) -> Chart | None:
    is_daily = week.desk.shop.sales.step_name == "day"
    with suppress(UnclearError):
        answer = week.sold(week.takings, by=["day" if is_daily else week.unit], period=CHARTED[week.unit])
        chart, period = answer.chart(), answer.reading.period
        if is_daily and chart and period:
            return _in_weeks(chart, Period(period.first, week.last_day))
        return chart
    return None


def _in_weeks(daily: Chart, period: Period) -> Chart | None:
    """Whole weeks that end as the headline's does, on the last day of sales, and not on a Sunday."""
    (days,) = daily.series
    sold = dict(zip(days.x, days.y, strict=True))
    firsts = [period.last - timedelta(7 * back - 1) for back in range(period.days // 7, 0, -1)]
    if len(firsts) < 2:
        return None
    totals = [sum(sold.get(str(first + timedelta(at))) or 0 for at in range(7)) for first in firsts]
    weeks = Series(days.name, list(map(str, firsts)), [round(total, 2) for total in totals])
    return replace(daily, title=f"{days.name} by week, {firsts[0]:%A} to {period.last:%A}", series=[weeks])
