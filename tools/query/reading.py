"""What a query means in one shop: its defaults filled in, its names found and its dates read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import numpy as np

from tools.demand import days_ahead
from tools.desk import ALL_STORES, Desk, place
from tools.errors import UnclearError
from tools.planning.stock import Stock
from tools.query.columns import Column
from tools.query.facts.gaps import lags_in, on_file
from tools.query.facts.sales import selling_stores
from tools.query.facts.takings import YEAR_DAYS, takings
from tools.query.grid.day_numbers import DAYS, TIMES, date_of
from tools.query.grid.dimensions import (
    Dimension,
    abc,
    dimension,
    is_about_sales,
    is_about_stores,
    is_about_suppliers,
    plural,
)
from tools.query.grid.items import catalogue_items, purchased_items
from tools.query.grid.periods import ALL_TIME, NOW, Records, Shift, promised_in
from tools.query.grid.scope import Scope
from tools.query.measures import CATALOGUE, DUE, FORECAST, MEASURES, RATES, SALES, Measure
from tools.query.query import Filter, Query, measure_named
from tools.shop.lags import Lag, sales_end
from tools.shop.sales import Flags, Rows
from tools.text.markdown import escape, listed
from tools.text.numbers import said_number
from tools.text.periods import Period

MOST_MEASURES, MOST_DIMENSIONS, MOST_FILTERS, MOST_VALUES = 12, 4, 20, 2000
MOST_NAMED = 4

_COMPARISONS = ("change", "growth")
_ATTRIBUTES = ("price", "cost", "active", "new", "lead_time", "pack_size", "min_order")
"""Measures that describe a product, so that a test of one picks products."""
_OPS = {">": "over", ">=": "at least", "<": "under", "<=": "at most", "=": "exactly", "!=": "other than"}
_FLAG_TESTS = {("=", 1.0): True, (">", 0.0): True, ("=", 0.0): False, ("<=", 0.0): False}
_LEAD_IN = {
    "product": "for",
    "category": "in",
    "supplier": "from",
    "store": "at",
    "weekday": "on",
    "day": "on",
}


@dataclass(frozen=True)
class Names:
    """A filter on a dimension."""

    filter: Filter
    dimension: Dimension
    codes: Rows
    words: str
    matches: Rows
    """The products that were found by words of their names."""

    def narrow(self, scope: Scope) -> Scope:
        return scope.only(self.dimension.axis, self.dimension.places(self.codes) == (self.filter.op == "in"))


@dataclass(frozen=True)
class Test:
    """A filter on a figure."""

    filter: Filter
    left: Column
    right: Column | float
    words: str

    @property
    def columns(self) -> list[Column]:
        return [self.left, self.right] if isinstance(self.right, Column) else [self.left]


class Reading:
    def __init__(self, desk: Desk, query: Query) -> None:
        _check(query)
        self.desk, self.shop, self.query = desk, desk.shop, query
        filters = [*query.where, *query.part]
        self._tests = [each for each in filters if each.is_test]
        self._named = {each.field.lower() for each in filters if not each.is_test}
        is_list = query.reach or (self._tests and (query.count or not query.measures) and not query.part)
        names = [
            name.lower() for name in (query.per_group, *(query.by or ["product"] * bool(is_list))) if name
        ]
        self._by = list(dict.fromkeys(names))
        is_change = query.why or query.sort_on != "value" or any(t.field in _COMPARISONS for t in self._tests)
        self.compare_to = query.compare_to or ("before" if is_change else "")
        self.is_trend = bool(set(self._by) & set(TIMES) - {"weekday"})
        self._said = query.period.strip() or ("last month" if self.compare_to and not self.is_trend else "")
        self.notes: list[str] = []

        self._asked = [self._meant(name) for name in dict.fromkeys(query.measures or self._implied())]
        tested = [(each, m) for each in self._tests for m in self._measures_of(each)]
        self._used = [*self._asked, *(measure for _, measure in tested)]
        self._dated = [*self._asked, *(measure for each, measure in tested if not each.period)]
        self._check_tense()
        self.base: Period | None = None
        self.shift: Shift | None = None
        self._later: Period | None = None
        if self.compare_to:
            self._compare()
        self.asked = list(dict.fromkeys(map(self._column, self._asked)))

        self.is_wide = self._is_wide()
        self.scope = self._whole_scope()
        self.by = [self.dimension(name) for name in self._by]
        self.names, self.part_names = (self._names(own) for own in (query.where, query.part))
        self.tests, self.part_tests = (
            [self._test(each) for each in own if each.is_test] for own in (query.where, query.part)
        )
        for each in self.names:
            self.scope = each.narrow(self.scope)
        self._check_scope()
        self._check_on_file()

    @cached_property
    def stock(self) -> Stock:
        return self.desk.stock()

    @cached_property
    def columns(self) -> list[Column]:
        """The figures that were asked for, and then those that the rows were tested on."""
        shown = [
            column.to("value")
            for test in self.tests
            if not self.picks_products(test) or ("product" in self._by and self.fits(test))
            for column in test.columns
            if column.measure.name not in ("active", "new")
        ]
        return list(dict.fromkeys([*self.asked, *shown])) or [self._column(MEASURES["products"])]

    @cached_property
    def compared(self) -> list[Column]:
        return [column for column in self.asked if self.base and _has_history(column.measure)]

    @property
    def can_compare(self) -> bool:
        return any(_has_history(column.measure) for column in self.asked)

    @cached_property
    def period(self) -> Period | None:
        """The dates of the answer as a whole."""
        periods = [column.period for column in self._all_columns if column.period and not column.own]
        return periods[0] if periods else None

    @cached_property
    def calendar(self) -> Period | None:
        """The days that rows of time are drawn from."""
        if not any(each.axis == "day" for each in self.by):
            return self.period
        source = self.columns[0].measure.source
        if self.period and source.reads_sales and source.tense == "past":
            return self.shop.sales.from_first_row(self.period)
        if self.period:
            return self.period
        if source is not DUE:
            raise _no_history(self.columns[0].measure)
        promised = [day for day in self.scope.items.due["day"].tolist() if day]
        if not promised:
            raise UnclearError("No open order has a promised day.")
        return Period(date_of(min(promised)), date_of(max(promised)))

    @cached_property
    def lags(self) -> list[Lag]:
        """Of the stores whose sales end before the days that the figures are about."""
        return list(dict.fromkeys(lag for column in self._all_columns for lag in self._lags_of(column)))

    @property
    def place(self) -> str:
        """The store, unless a filter names it."""
        if any(each.dimension.axis == "store" for each in self.names) or self._has_own_stores:
            return ""
        if all(measure.source is CATALOGUE for measure in self._used) and "store" not in self._by:
            return "" if self.names else "in the catalogue"
        return place(None if self.is_wide else self.desk.home) if len(self.shop.stores) > 1 else ""

    def dimension(self, name: str, period: str = "") -> Dimension:
        own = (each.period for each in self.query.where if each.field.lower() == name and each.period)
        return dimension(self.shop, self.scope.items, name, lambda: self._classes(period or next(own, "")))

    def fits(self, test: Test) -> bool:
        """Whether a test can be put to the result's own rows."""
        axes = {each.axis for each in self.by}
        if (test.filter.store and "store" in axes) or (test.filter.period and "day" in axes):
            return False
        return not any(_cannot_split(column.measure, each) for column in test.columns for each in self.by)

    def picks_products(self, test: Test) -> bool:
        if test.filter.after_limit and self.by and self.fits(test):
            return False
        name = test.left.measure.name
        is_attribute = name in _ATTRIBUTES and (
            self.query.measures[:1] != [name] or name in ("active", "new")
        )
        return not self.by or test.filter.on_products or is_attribute or not self.fits(test)

    def stores(self, reference: str) -> Flags:
        store = self.desk.store_or_all(reference)
        return np.array([*(store in (None, each) for each in self.shop.stores), store is None])

    def _implied(self) -> list[str]:
        if self.compare_to or self.query.reach or (self.query.share and not self._tests):
            has_prices = self.shop.sales.has_prices or self.shop.tables.products["price"].notna().any()
            return ["revenue" if has_prices else "units", *["products"] * (self._by == ["abc"])]
        return [] if self._tests and self._by else ["products"]

    def _meant(self, name: str, own_period: str = "") -> Measure:
        """Some names mean today's figure when they stand alone, but what really happened when dated."""
        measure, query = measure_named(name), self.query
        is_dated = bool(own_period or self._said.lower() not in ("", *NOW) or set(self._by) & set(TIMES))
        of_sales = "store" in self._by or any(is_about_sales(self.shop, n) for n in {*self._by, *self._named})
        is_alone = query.measures == [name] and not self._tests
        if name == "margin" and not (is_dated or of_sales or self._said):
            return MEASURES["list_margin"]
        if name == "price" and is_alone and (is_dated or of_sales):
            return MEASURES["paid"]
        if name == "lead_time" and is_alone and is_dated:
            return MEASURES["days_taken"]
        if name == "stock_value" and is_alone and self.shop.tables.products["cost"].isna().all():
            self.notes.append("The files give no cost to value it at.")
            return MEASURES["retail_value"]
        return MEASURES["in_stock_days"] if name == "in_stock_rate" and is_dated else measure

    def _measures_of(self, test: Filter) -> list[Measure]:
        names = [test.field] * (test.field not in _COMPARISONS)
        if not isinstance(value := _threshold(test), float):
            names.append(value)
        return [self._meant(name, test.period) for name in names]

    def _check_tense(self) -> None:
        said = self._said.lower()
        if said in (*ALL_TIME, *NOW) or any(measure.source.tense != "now" for measure in self._dated):
            return
        if any(measure.usual_days for measure in self._dated):
            records = Records(self.shop, are_sales=True)
            if records.read(said) == records.latest(YEAR_DAYS):
                return
        if self._dated:
            raise _no_history(self._dated[0])

    def _compare(self) -> None:
        if not (dated := [measure for measure in self._asked if _has_history(measure)]):
            raise _no_history(self._asked[0])
        if named := self._named & set(TIMES) - {"weekday"}:
            raise UnclearError(f"To compare, give the {named.pop()} as the period, and not as a filter.")
        records = Records(self.shop, dated[0].source.reads_sales)
        period = records.read(self._said)
        if self.is_trend:
            unit = next(name for name in TIMES if name != "weekday" and name in self._by)
            self.shift = records.shift(period, unit, self.compare_to)
            self._later, self.base = period, self.shift.back(period)
            if self.base.last < records.covered.first:
                raise UnclearError(f"I can't compare with {self.base}: the files cover {records.covered}.")
            return
        self._later, self.base = records.compared(period, self._said, self.compare_to)
        if abs(self._later.days - self.base.days) > 3:
            self.notes.append(
                f"The periods differ in length: {self._later.days} days against {self.base.days}."
            )

    def _period(self, measure: Measure, own: str) -> Period | None:
        source, today, said = measure.source, self.shop.today, own or self._said
        records = Records(self.shop, source.reads_sales)
        if source.tense == "ahead":
            if not own and any(other.source.tense == "past" for other in self._dated):
                said = ""
            if source is DUE:
                return None if said.lower() in (*ALL_TIME, *NOW) else promised_in(said, today)
            today = self.shop.sales.last_day
            usual = Period(today + timedelta(1), today + timedelta(measure.usual_days))
            return days_ahead(self.shop, said) if said else usual
        if source.tense == "now":
            if own.lower() not in ("", *NOW) and not measure.usual_days:
                raise _no_history(measure)
            said = ""
        elif self._later and not own:
            return self._later
        if said and not (source is RATES and said.lower() in NOW and not own):
            return records.read("today" if said.lower() in NOW else said)
        if measure.usual_days:
            return records.latest(measure.usual_days)
        is_dated = source.has_days and (source.reads_sales or set(TIMES) & {*self._by, *self._named})
        return records.covered if is_dated else None

    def _column(self, measure: Measure, test: Filter | None = None) -> Column:
        own_period, store = (test.period, test.store) if test else ("", "")
        period = self._period(measure, own_period)
        per = (self.query.average_per or ("day" if "weekday" in self._by else "")) if measure.is_flow else ""
        words = [place(self.desk.store_or_all(store)).replace("\\", "")] if store else []
        if own_period and period and not (measure in self._dated and period == self._period(measure, "")):
            words.append(str(period))
        return Column(measure, period, per, store, ", ".join(words))

    def _test(self, test: Filter) -> Test:
        columns = [self._column(measure, test) for measure in self._measures_of(test)]
        if test.field in _COMPARISONS:
            columns.insert(0, self.compared[0].to("change" if test.field == "change" else "growth"))
        left, value = columns[0], _threshold(test)
        subject = escape(left.label if left.role == "value" else f"{left.role} in {left.label}")
        if not isinstance(value, float):
            return Test(test, left, columns[1], f"{subject} {_OPS[test.op]} {escape(columns[1].label)}")
        if left.measure.name in ("active", "new") and (test.op, value) in _FLAG_TESTS:
            is_so = _FLAG_TESTS[test.op, value]
            sale = f"first sale {'in' if is_so else 'not in'} {left.period}"
            return Test(
                test, left, value, sale if left.period else f"status {'active' if is_so else 'discontinued'}"
            )
        figure = f"{value:g} days ago" if left.unit == "date" else left.written(value, self.shop)
        return Test(test, left, value, f"{subject} {_OPS[test.op]} {figure}")

    def _names(self, filters: Sequence[Filter]) -> list[Names]:
        return [self._found(each) for each in filters if not each.is_test]

    def _found(self, filter: Filter) -> Names:
        own = self.dimension(filter.field.lower(), filter.period)
        found = {text: np.asarray(own.find(text), np.intp) for text in filter.values}
        codes = np.unique(np.concatenate([np.zeros(0, np.intp), *found.values()]))
        phrases = {text: hits for text, hits in found.items() if own.name == "product" and len(hits) > 1}
        matches = np.unique(np.concatenate([codes[:0], *phrases.values()]))
        singles = np.setdiff1d(codes, matches).tolist()
        names = [f"the {len(hits):,} products matching “{escape(text)}”" for text, hits in phrases.items()]
        is_few = 0 < len(singles) <= MOST_NAMED
        names += [own.value(code).label for code in singles] if is_few else []
        names += [plural(own.name, len(singles))] if not is_few and (singles or not names) else []
        noun = "" if own.name in _LEAD_IN or own.axis == "day" or not is_few else f"{escape(own.noun)} "
        lead_in = _LEAD_IN.get(own.name, "in" if own.axis == "day" else "for")
        if filter.op == "not in":
            lead_in = "across all stores but" if own.axis == "store" else "without"
        words = f"{lead_in} {noun}{listed(names)}"
        return Names(filter, own, codes, words, matches)

    def _classes(self, period: str) -> Rows:
        records, stores = Records(self.shop, are_sales=True), self.scope.kept["store"]
        for each in self.query.where:
            if not each.is_test and is_about_stores(self.shop, each.field.lower()):
                stores = stores & self._found(each).narrow(self.scope).kept["store"]
        if not (stores & selling_stores(self.shop)).any():
            stores = selling_stores(self.shop)
        dates = records.read(period) if period else records.latest(YEAR_DAYS)
        amounts, basis = takings(self.shop, dates, stores)
        self.notes.append(f"Class A makes the first 80% of {basis}, {dates}, and class B the next 15%.")
        return abc(amounts)

    @property
    def _has_own_stores(self) -> bool:
        return bool(self._tests) and all(each.store for each in self._tests) and not self._asked

    def _is_wide(self) -> bool:
        """Whether the question is about every store that no filter leaves out, and not the asker's."""
        shop, names = self.shop, {*self._by, *self._named}
        is_storeless = any(m.source.reads_purchases for m in self._used) and (
            len(orders := shop.tables.purchase_orders) > 0 and orders["store"].isna().all()
        )
        return bool(
            self.query.store == ALL_STORES
            or len(shop.stores) == 1
            or is_storeless
            or any(each.store for each in self._tests)
            or any(is_about_stores(shop, name) or is_about_suppliers(shop, name) for name in names)
            or (all(measure.source.is_chain_wide for measure in self._used) and "abc" not in names)
        )

    def _whole_scope(self) -> Scope:
        stores = self.stores(ALL_STORES if self.is_wide else "")
        if any(measure.source.reads_purchases for measure in self._used):
            items = purchased_items(self.stock, by_order="order" in {*self._by, *self._named})
            stores[-1] &= any(
                (lines["store"] == len(stores) - 1).any() for lines in (items.history, items.due)
            )
        elif "order" in {*self._by, *self._named}:
            raise UnclearError(
                "An order number goes with a measure of purchases, such as spend or units on order."
            )
        else:
            items, stores[-1] = catalogue_items(self.shop), False
        if "store" in self._by and any(measure.source.reads_sales for measure in self._used):
            stores &= selling_stores(self.shop)
        kept = {"item": np.ones(len(items.product), bool), "store": stores, "day": np.ones(DAYS, bool)}
        return Scope(items, kept)

    @property
    def _all_columns(self) -> list[Column]:
        return [*self.columns, *(column for test in self.tests + self.part_tests for column in test.columns)]

    def _check_scope(self) -> None:
        kept, filters = self.scope.kept, self.names + self.part_names
        if not kept["item"].any():
            raise UnclearError(f"The catalogue has nothing {' '.join(each.words for each in self.names)}.")
        needs_sales = any(c.measure.source.reads_sales and not c.store for c in self._all_columns)
        if not (kept["store"] & (selling_stores(self.shop) if needs_sales else True)).any():
            where = self.place or " ".join(
                each.words for each in self.names if each.dimension.axis == "store"
            )
            raise UnclearError(f"The files hold no sales {where}. Ask about a shop, or all stores.")
        for column in self.asked or self.columns:
            for each in [*self.by, *(names.dimension for names in filters)]:
                if _cannot_split(column.measure, each):
                    if each.axis == "day":
                        raise _no_history(column.measure)
                    raise UnclearError(f"The files can't give {column.measure.label} by {escape(each.name)}.")
        if self.is_trend and len({column.measure.source.tense for column in self.columns}) > 1:
            raise UnclearError("One trend can't hold both the past and what is ahead. Ask for each in turn.")
        if any(measure.source.reads_sales and measure.source is not FORECAST for measure in self._used):
            self._check_step([*self._by, *self._named])
        per = self.query.average_per
        if per and (finer := [name for name in self._by if name in TIMES[: TIMES.index(per)]]):
            raise UnclearError(f"An average per {per} can't be split by {finer[0]}.")
        if per and not any(column.per for column in self._all_columns):
            raise UnclearError(f"There is no average per {per} of {self.columns[0].measure.label}.")

    def _scope_of(self, column: Column) -> Scope:
        return self.scope.at(self.stores(column.store)) if column.store else self.scope

    def _lags_of(self, column: Column) -> list[Lag]:
        return (
            lags_in(self.shop, self._scope_of(column), column.period)
            if column.measure.reads_past_sales
            else []
        )

    def _check_on_file(self) -> None:
        """Refuse a question whose main figure is not on file, or that tests one which is not."""
        tested = [column for test in self.tests + self.part_tests for column in test.columns]
        for column in [self.columns[0], *tested]:
            late = self._lags_of(column)
            if late and not any(on_file(self.shop, self._scope_of(column), column.period)):
                raise UnclearError(f"{sales_end(late)}, so the sales of {column.period} are not on file.")

    def _check_step(self, names: list[str]) -> None:
        step = self.shop.sales.step_name
        # A week's row cannot be shared between two months.
        fitting = {"day": TIMES, "week": ("week",), "month": ("month", "quarter", "year")}[step]
        if any(name in TIMES and name not in fitting for name in names):
            raise UnclearError(f"The sales file has one figure a {step}, so ask by {step}.")


def _check(query: Query) -> None:
    filters = [*query.where, *query.part]
    sizes = {
        "measures": (len(query.measures), MOST_MEASURES),
        "groupings": (len(query.by), MOST_DIMENSIONS),
        "filters": (len(filters), MOST_FILTERS),
        "names": (sum(len(each.values) for each in filters), MOST_VALUES),
    }
    for what, (size, most) in sizes.items():
        if size > most:
            raise UnclearError(f"One question can have at most {most:,} {what}.")
    if query.limit is not None and query.limit < 1:
        raise UnclearError("I can list 1 row or more.")
    if query.reach is not None and not 0 < query.reach <= 100:
        raise UnclearError("A part of the total is from 0% to 100%.")
    if query.reach and (
        query.limit or query.per_group or query.sort in ("asc", "both") or query.sort_on != "value"
    ):
        raise UnclearError("I can list the rows that make up part of a total only from the largest down.")


def _threshold(test: Filter) -> float | str:
    """A test's number, or else the name of the measure that it is put against."""
    if isinstance(test.value, float):
        return test.value
    if len(test.values) != 1:
        raise UnclearError(f"Compare {escape(test.field[:60])} with one number, or one measure.")
    number = said_number(test.values[0][:60])
    return test.values[0] if number is None else float(number)


def _has_history(measure: Measure) -> bool:
    return measure.source.tense == "past" and measure.source.has_days and measure.unit != "date"


def _cannot_split(measure: Measure, by: Dimension) -> bool:
    if by.axis == "day":
        return not measure.source.has_days
    if by.name == "order":
        return not measure.source.reads_purchases
    return by.axis not in ("item", "store") and measure.source is not SALES


def _no_history(measure: Measure) -> UnclearError:
    return UnclearError(
        f"The files hold no history of {measure.label}: I can give it only as it stands. Ask without dates."
    )
