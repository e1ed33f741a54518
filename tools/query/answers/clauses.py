"""A reading as clauses, and what each of them could be changed to."""

from collections.abc import Iterator
from dataclasses import dataclass

from tools.desk import ALL_STORES
from tools.errors import UnclearError
from tools.query.grid.day_numbers import TIMES
from tools.query.grid.dimensions import attribute_values, is_about_stores
from tools.query.measures import MEASURES
from tools.query.query import Filter, Query
from tools.query.reading import Reading
from tools.results import Clause
from tools.text.markdown import capital, escape, number

MOST_VALUES = 30

_USUAL = "revenue units profit margin on_hand stock_value".split()
_PERIODS = {
    "past": [
        "last week",
        "the last 30 days",
        "last month",
        "last quarter",
        "this year",
        "the last 12 months",
    ],
    "ahead": ["next week", "the next 30 days", "the next 3 months"],
}
_COMPARISONS = {"before": "against the period before", "year": "against last year"}
_SORTS = {"desc": "highest first", "asc": "lowest first", "both": "both ends"}
_SORTED_ON = {"value": "", "change": " by change", "growth": " by growth", "swing": " by size of change"}
_SWITCHES = {"share": "with shares", "count": "counted", "why": "explained"}


@dataclass(frozen=True)
class Option:
    text: str
    """Plain text."""
    query: Query


def clauses(reading: Reading) -> list[Clause]:
    query, measures = reading.query, _measures(reading)
    found = [
        Clause("measures", escape(capital(MEASURES[name].label)), at) for at, name in enumerate(measures)
    ]
    found += [Clause("by", f"by {escape(each.noun)}", at) for at, each in enumerate(reading.by)]
    found += [] if reading.by else [Clause("by", "in total")]
    for field in ("where", "part"):
        words = {id(each.filter): each.words for each in (*reading.names, *reading.part_names)}
        words |= {id(each.filter): each.words for each in (*reading.tests, *reading.part_tests)}
        lead_in = "the part " * (field == "part")
        found += [
            Clause(field, lead_in + words[id(each)], at) for at, each in enumerate(getattr(query, field))
        ]
    found += [Clause("store", reading.place)] if reading.place and len(reading.shop.stores) > 1 else []
    if any(column.measure.takes_period for column in reading.columns if not column.own):
        found.append(Clause("period", str(reading.period or "no dates")))
    if reading.can_compare:
        against = (
            _COMPARISONS[reading.compare_to] if reading.shift and reading.compare_to in _COMPARISONS else ""
        )
        found.append(
            Clause("compare_to", against or (f"against {reading.base}" if reading.base else "not compared"))
        )
    texts = {
        "sort": (query.sort or query.limit) and _SORTS[query.sort or "desc"] + _SORTED_ON[query.sort_on],
        "limit": query.limit
        and f"first {query.limit}{f' in each {escape(query.per_group)}' if query.per_group else ''}",
        "average_per": query.average_per and f"average per {query.average_per}",
        "reach": query.reach and f"making up {number(query.reach)}%",
        **{name: getattr(query, name) and text for name, text in _SWITCHES.items()},
    }
    return found + [Clause(field, str(text)) for field, text in texts.items() if text]


def options(reading: Reading, clause: Clause) -> list[Option]:
    """The changes to one clause that still make a question which the files can be asked."""
    return [
        each
        for each in _options(reading, clause)
        if each.query != reading.query and _reads(reading, each.query)
    ]


def typed(reading: Reading, clause: Clause, text: str) -> Query:
    """The query with a clause's value replaced by what a person typed."""
    query = reading.query
    if clause.field not in ("where", "part"):
        return query.changed(**{clause.field: text})
    filters = list(getattr(query, clause.field))
    filters[clause.at] = filters[clause.at].model_copy(update={"value": text})
    return query.changed(**{clause.field: filters})


def can_be_typed(clause: Clause) -> bool:
    return clause.field in ("where", "part", "period", "compare_to", "limit", "reach")


def _options(reading: Reading, clause: Clause) -> Iterator[Option]:
    query, field, at = reading.query, clause.field, clause.at
    match field:
        case "measures":
            yield from _other_measures(reading, at)
        case "by":
            yield from _other_groupings(reading, at)
        case "where" | "part":
            yield from _other_filters(reading, field, at)
        case "store":
            yield Option("all stores", query.changed(store=ALL_STORES))
            for store in list(reading.shop.stores)[:MOST_VALUES]:
                yield Option(
                    store.name, query.changed(where=[*query.where, Filter("store", "in", [store.id])])
                )
        case "period":
            is_ahead = all(column.measure.source.tense != "past" for column in reading.columns)
            yield from (
                Option(each, query.changed(period=each)) for each in _PERIODS["ahead" if is_ahead else "past"]
            )
            yield Option("remove the dates", query.changed(period=""))
        case "compare_to":
            said = query.period or ("" if reading.base or reading.is_trend else "last month")
            for how, text in _COMPARISONS.items():
                yield Option(text, query.changed(compare_to=how, period=said))
            plain = [each for each in query.where if each.field not in ("change", "growth")]
            period = query.period or ("" if reading.is_trend or not reading.base else "last month")
            changes = {"sort_on": "value", "why": False, "where": plain, "period": period}
            yield Option("remove the comparison", query.changed(compare_to="", **changes))
        case "sort":
            yield from (Option(text, query.changed(sort=way)) for way, text in _SORTS.items())
            for key in ("value", "change", "growth") if reading.base else ():
                yield Option(f"ranked by {key}", query.changed(sort_on=key))
            yield Option(
                "remove the ranking", query.changed(sort="", sort_on="value", limit=None, per_group="")
            )
        case "limit":
            yield from (Option(f"first {count}", query.changed(limit=count)) for count in (3, 5, 10, 20))
            yield Option(
                "remove the limit",
                query.changed(limit=None, sort=query.sort or "desc", per_group="", by=_by(reading)),
            )
        case _:
            if field == "average_per":
                yield from (
                    Option(f"per {per}", query.changed(average_per=per)) for per in ("day", "week", "month")
                )
            yield Option(
                f"remove “{clause.text}”", query.changed(**{field: Query.model_fields[field].default})
            )


def _measures(reading: Reading) -> list[str]:
    return list(dict.fromkeys(column.measure.name for column in reading.asked or reading.columns))


def _by(reading: Reading) -> list[str]:
    return [each.name for each in reading.by]


def _other_measures(reading: Reading, at: int) -> Iterator[Option]:
    names = _measures(reading)
    own = MEASURES[names[at]]
    kin = [name for name, measure in MEASURES.items() if measure.source is own.source]
    for name in dict.fromkeys(_USUAL + kin):
        if name not in names:
            yield Option(
                MEASURES[name].label, reading.query.changed(measures=[*names[:at], name, *names[at + 1 :]])
            )
    if names[1:]:
        yield Option(f"remove {own.label}", reading.query.changed(measures=names[:at] + names[at + 1 :]))


def _other_groupings(reading: Reading, at: int) -> Iterator[Option]:
    query, names = reading.query.changed(measures=_measures(reading)), _by(reading)
    # It may be the grouping that makes this about every store.
    query = query.changed(store=ALL_STORES) if reading.is_wide else query
    known = ["product", "category", "brand", "supplier", "store", *attribute_values(reading.shop), *TIMES]
    for name in (name for name in known if name not in names):
        by = [*names[:at], name, *names[at + 1 :]]
        yield Option(f"by {name}", query.changed(by=by, per_group=by[0] if query.per_group else ""))
    if rest := names[:at] + names[at + 1 :]:
        yield Option("remove the grouping", query.changed(by=rest, per_group=""))
    elif names:
        unranked = {"sort": "", "limit": None, "share": bool(query.part), "count": False, "reach": None}
        yield Option("remove the grouping", query.changed(by=[], per_group="", **unranked))


def _other_filters(reading: Reading, field: str, at: int) -> Iterator[Option]:
    query = reading.query
    filters: list[Filter] = getattr(query, field)
    own = filters[at]

    def replaced(*others: Filter) -> Query:
        return query.changed(**{field: [*filters[:at], *others, *filters[at + 1 :]]})

    if not own.is_test:
        by = reading.dimension(own.field.lower(), own.period)
        if not by.is_calendar and len(codes := set(by.codes.tolist())) <= MOST_VALUES + 1:
            for value in (value for value in map(by.value, sorted(codes)) if value.id):
                yield Option(value.name, replaced(own.model_copy(update={"value": [value.id]})))
        text, op = ("all but this", "not in") if own.op == "in" else ("only this", "in")
        yield Option(text, replaced(own.model_copy(update={"op": op})))
    without = replaced().changed(measures=_measures(reading), by=_by(reading))
    if field == "where" and is_about_stores(reading.shop, own.field.lower()):
        yield Option("all stores", without.changed(store=ALL_STORES))
    else:
        yield Option("remove the filter", without)


def _reads(reading: Reading, query: Query) -> bool:
    try:
        Reading(reading.desk, query)
    except UnclearError:
        return False
    return True
