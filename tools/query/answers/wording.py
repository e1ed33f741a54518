"""A reading and its totals as sentences."""

from math import isfinite, isnan

from tools.query.columns import Column
from tools.query.facts.sales import sales_column
from tools.query.facts.takings import YEAR_DAYS
from tools.query.facts.view import COVER_DAYS
from tools.query.measures import CATALOGUE, DUE, SALES
from tools.query.reading import Reading
from tools.query.tabulation import Totals
from tools.shop.lags import sales_end
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import capital, escape, listed

MOST_MATCHES = 5


def subject(reading: Reading) -> str:
    """The measures, grouping, names and store."""
    measures = listed([escape(column.label) for column in reading.asked or reading.columns])
    by = f"by {listed([escape(each.noun) for each in reading.by])}" if reading.by else ""
    return " ".join(
        filter(None, [capital(measures), by, *(each.words for each in reading.names), reading.place])
    )


def said_back(reading: Reading) -> str:
    """The subject, dates and tests, in one sentence."""
    part = [
        *(each.words for each in reading.part_names),
        *(f"with {test.words}" for test in reading.part_tests),
    ]
    clauses = [subject(reading), dates(reading), conditions(reading)]
    return ", ".join(filter(None, clauses)) + (f"; the part {' '.join(part)}." if part else ".")


def dates(reading: Reading) -> str:
    if not reading.period:
        return ""
    if reading.shift:
        against = "the one before" if reading.compare_to == "before" else "a year earlier"
        return f"{reading.period}, each against {against}"
    promised = "promised for " if any(c.measure.source is DUE and c.period for c in reading.columns) else ""
    return f"{promised}{reading.period}" + (f" against {reading.base}" if reading.base else "")


def conditions(reading: Reading) -> str:
    limit = reading.query.limit
    first, then = ([t.words for t in reading.tests if t.filter.after_limit == late] for late in (False, True))
    picked = [t.words for t in reading.tests if reading.picks_products(t) and t.words in first]
    if any(each.name == "product" for each in reading.by):
        picked = []
    clauses = [
        f"only products with {listed(picked)}" if picked else "",
        f"with {listed(rest)}" if (rest := [words for words in first if words not in picked]) else "",
        f"those {f'of the first {limit} ' if limit else ''}with {listed(then)}" if then else "",
    ]
    return ", ".join(filter(None, clauses))


def remarks(reading: Reading, left_out: list[str]) -> list[str]:
    """What a reader should know of how the figures were worked out."""
    shop, columns = reading.shop, reading.columns
    used = [*columns, *(column for test in reading.tests for column in test.columns)]
    names, has_products = (
        {column.measure.name for column in used},
        any(e.name == "product" for e in reading.by),
    )
    notes = [
        sentence for column in used for sentence in column.measure.note.replace(". ", ".\n").splitlines()
    ]
    notes += [
        f"{capital(column.label)} is for {column.period}."
        for column in columns
        if column.period and not column.own and column.period != reading.period
    ]
    if names & {"turn", "gmroi"} and (days := shop.sales.covered.days) < YEAR_DAYS - 7:
        notes.append(f"The files hold only {days} days of sales, so a whole year's figure would be higher.")
    for cover in (column for column in used if column.measure.name == "cover"):
        rate = (
            f"the daily sales of {cover.period}"
            if cover.period
            else f"the forecast for the next {COVER_DAYS} days"
        )
        notes.append(f"Cover is the stock that is not committed, over {rate}.")
    if any(c.measure.source is SALES and c.unit in ("money", "percent") for c in used) and names - {
        "cogs",
        "return_rate",
    }:
        notes.append(_price_note(shop))
    if not has_products and any(c.measure.source is CATALOGUE and not c.measure.is_additive for c in columns):
        notes.append(
            "Each product counts equally in an average." if len(named_products(reading)) != 1 else ""
        )
    for each in reading.names if not has_products else []:
        if len(each.matches):
            labels = [each.dimension.value(code).label for code in each.matches[:MOST_MATCHES].tolist()]
            more = [f"{len(each.matches) - len(labels):,} more"] if len(each.matches) > len(labels) else []
            notes.append(f"The matches are {listed(labels + more)}.")
    return list(filter(None, dict.fromkeys([_missing_sales(reading), *notes, *reading.notes, *left_out])))


def _missing_sales(reading: Reading) -> str:
    if not reading.lags:
        return ""
    effect = ", so this does not compare like with like" if reading.base else ""
    return f"**{sales_end(reading.lags)}.** The days since are missing from these figures{effect}."


def named_products(reading: Reading) -> list[str]:
    return [
        each.dimension.value(code).id
        for each in reading.names + reading.part_names
        if each.dimension.name == "product" and each.filter.op == "in"
        for code in each.codes.tolist()
    ]


def stated(shop: Shop, totals: Totals, column: Column, bold: str = "") -> str:
    """One figure, with its comparison: "revenue: 110, up 10 (10%) from 100"."""
    label, figure = escape(column.label), column.written(totals[column], shop)
    if label.startswith(("units ", "orders", "products", "different ")):
        text = f"{figure} {label if figure != '1' else label.replace('s ', ' ', 1).removesuffix('s')}"
    else:
        text = f"{capital(label) if bold else label}: {figure}"
    text = f"{bold}{text}{bold}"
    if isnan(was := totals.get(column.to("was"), float("nan"))):
        return text
    before, change = column.written(was, shop), round(totals[column.to("change")], 6)
    if not change or isnan(change):
        return f"{text}, {'against' if change else 'the same as the earlier'} {before}"
    growth = totals.get(column.to("growth"), float("nan"))
    rate = (
        f" ({column.to('growth').size(growth, shop)})"
        if isfinite(growth)
        else ""
        if isnan(growth)
        else " (new)"
    )
    size = column.to("change").size(change, shop)
    return f"{text}, {'up' if change > 0 else 'down'} {size}{rate} from {before}"


@per_shop
def _price_note(shop: Shop) -> str:
    if not shop.sales.has_prices:
        return "Revenue is at today's list prices, as the sales file has none."
    units, prices = (sales_column(shop, name) for name in ("units", "price"))
    is_unpriced = (prices != prices) & (units != 0)
    return "A sales row with no price is taken at today's list price." if is_unpriced.any() else ""
