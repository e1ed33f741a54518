"""From a request for figures to one `Query`."""

import re
from collections import Counter

from team.reader.assembly.dates import with_dates
from team.reader.assembly.filters import filters, name_filters
from team.reader.meaning.conditions import LOOSE
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    FALLS,
    GROUPS,
    LEFT_OUT,
    PART,
    PRODUCT,
    RISES,
    STORE,
    SUPPLIER,
    TIMES,
    MuddleError,
    Request,
    UnusedError,
)
from tools.query.measures import MEASURES
from tools.query.query import Filter, Query
from tools.text.markdown import escape

MOST_SIDE_BY_SIDE = 12
FEW_IN_EACH = 3

FIELDS = (
    "names scope measures extras by each conditions periods base changes tops sort limit among reach "
    "share count why "
    "average every"
).split()
"""What of a request a query can hold."""


_SELLING = frozenset(
    "units revenue profit margin paid returns cogs orders forecast forecast_revenue sell_through "
    "last_sold".split()
)
_LOW_IS_GOOD = frozenset(
    "lead_time late late_rate overdue return_rate returns returns_value lost_sales cost days_out write_offs "
    "forecast_error".split()
)
_APART = re.compile(r"\b(?:each|within|and (?:in|at|for))\b", re.IGNORECASE)
_IMPLIED = {
    "cheap": ("price", "asc"),
    "dear": ("price", "desc"),
    "quick": ("lead_time", "asc"),
    "slow": ("lead_time", "desc"),
}


def as_query(request: Request, vocabulary: Vocabulary) -> Query:
    request = _with_leaders(request)
    measures, by = _measures(request), _rows(request)
    query = Query(
        measures=measures,
        by=by,
        per_group=by[0] if by[1:] and request.each else "",
        where=filters(request, vocabulary, by, measures),
        store="all" if request.scope in ("all", "shops") else "",
        part=name_filters([name for name in request.names if name.use == PART and request.share], vocabulary),
        limit=request.limit,
        reach=request.reach,
        share=request.share,
        count=request.count,
        why=request.why,
        average_per=request.average,
    )
    for step in (with_dates, _with_ranking, _with_change, _with_share, _completed):
        query = query.model_copy(update=step(query, request, vocabulary))
    return query


def _with_leaders(request: Request) -> Request:
    """ "The top five in Paint and Garden" are products, since only two categories are named."""
    fields = [each for each in _several(request) if each != PRODUCT]
    if request.by or request.each or not (fields and request.limit):
        return request
    if _APART.search(request.text):
        return request.but(by=[PRODUCT], each=fields[:1])
    return request.but(by=[PRODUCT]) if request.limit >= len(request.named(fields[0])) else request


def _measures(request: Request) -> list[str]:
    exact = [each for each in request.measures if each not in LOOSE]
    is_compared = bool(request.changes or request.why or request.share or request.reach)
    found = []
    for measure in request.measures:
        if measure not in LOOSE:
            found.append(measure)
        elif not exact:
            found += LOOSE["sales" if is_compared else measure]
        elif measure == "sales" and not {"units", "revenue"}.intersection(exact) and not request.tops:
            found.append("revenue")
        elif measure == "sold" and not _SELLING.intersection(exact) and not request.tops:
            found.append("units")
    return list(dict.fromkeys(found))


def _rows(request: Request) -> list[str]:
    subjects = [each for each in request.by if each not in request.each or not request.by[1:]]
    groups = [each for each in request.each if each not in subjects]
    if "names" in groups:
        groups = list(
            dict.fromkeys(
                [
                    *(_several(request) or [PRODUCT] * bool(request.named(PRODUCT)))[:1],
                    *(each for each in groups if each != "names"),
                ]
            )
        )
    is_within = bool(groups and request.tops) and groups[0] not in TIMES
    # "The top 3 in each category", or "the best drill in each store".
    has_leaders = is_within and (_limits_first(request) if request.limit else bool(request.named(*GROUPS)))
    are_movers = "seller" in request.measures or {"risers", "fallers"}.intersection(request.changes)
    if not subjects and PRODUCT not in groups and (are_movers or has_leaders):
        subjects = [PRODUCT]
    if subjects[1:] and PRODUCT in subjects and (request.count or not request.tops):
        # "Which store has the most products that …"
        groups, subjects = [*groups, *(each for each in subjects if each != PRODUCT)], [PRODUCT]
    if (subjects[1:] and request.tops) or len(groups + subjects) > 2:
        raise MuddleError("I could not tell what to list. I can split a figure two ways at most.")
    return groups + subjects


def _limits_first(request: Request) -> bool:
    """ "The top 3 in each category" are products. "By category, top 3" are categories."""
    text = request.text
    return 0 <= text.find(request.words_for("limit")) < text.find(request.words_for("each"))


def _several(request: Request) -> list[str]:
    """The fields in which several things are named, to be shown side by side."""
    counts = Counter((name.field, name.use) for name in request.names if name.use != LEFT_OUT)
    if request.share and re.search(r"\b(?:together|combined|between them)\b", request.text):
        return []
    if not re.search(r"\b(?:vs?|versus|against|compar\w+|or|than)\b", request.text):
        # A split by weekday is of daily averages, and would hide the total.
        del counts["weekday", ""]
    return list(
        dict.fromkeys(field for (field, _), count in counts.items() if 1 < count <= MOST_SIDE_BY_SIDE)
    )


def _with_ranking(query: Query, request: Request, _: Vocabulary) -> dict[str, object]:
    measures, ways = query.measures, {}
    for top in request.tops:
        if top in _IMPLIED:
            measure, ways[top] = _IMPLIED[top]
            if not set(measures[:1]) & {"cost", "paid", "lead_time"}:
                measures = list(dict.fromkeys([measure, *measures]))
        else:
            is_flipped = top in ("best", "worst") and bool(_LOW_IS_GOOD.intersection(measures[:1]))
            ways[top] = "desc" if (top in ("most", "best")) != is_flipped else "asc"
    if ways.keys() > {"most"} and not re.search(r"\b(?:and|&|or)\b", _between_tops(request)):
        # In "the top 5 slowest", "top" only counts.
        del ways["most"]
    directions = set(ways.values())
    sort = "both" if len(directions) > 1 else next(iter(directions), "")
    if request.sort and not (request.limit and sort):
        sort = "desc" if request.sort == "most" and sort != "asc" else "asc"
    return {
        "measures": measures,
        "sort": sort or ("desc" if "seller" in request.measures or request.reach else ""),
    }


def _between_tops(request: Request) -> str:
    first, *_, last = request.words_for("tops").split() * 2
    return request.text.partition(first)[2].partition(last)[0]


def _with_change(query: Query, request: Request, _: Vocabulary) -> dict[str, object]:
    kinds, tops = set(request.changes), set(request.tops)
    tested = {each.field for each in query.where} & {"change", "growth"}
    if query.share and kinds == {"pct"} and not query.compare_to:
        return {}
    is_judged = (
        tops and tops <= {"best", "worst"} and set(request.measures) <= {"sales"} and bool(request.base)
    )
    if not (kinds or tested or query.why):
        # To do worst against last year is to fall most, and not to be smallest.
        return {"sort_on": "change"} if is_judged and request.by else {}
    is_trend = bool(set(query.by[-1:]) & set(TIMES))
    is_ranked = bool(tops or request.limit or kinds - {"up", "down", "any", "pct"})
    if is_trend and not (is_ranked or query.compare_to or request.by):
        # A trend shows its own rises and falls.
        return {}
    by = query.by or ([PRODUCT] if is_ranked or tested else [])
    found: dict[str, object] = {"compare_to": query.compare_to or "before"}
    if query.why or not by or (is_trend and not is_ranked and not request.by):
        return found | (
            {"sort": "", "limit": None, "by": [each for each in query.by if each != PRODUCT]}
            if query.why
            else {}
        )
    is_rate = bool(kinds & {"pct", "fast_up", "fast_down"}) or ("growth" in tested and not tops)
    up, down = bool(kinds & RISES), bool(kinds & FALLS)
    found |= {"by": by, "sort_on": "growth" if is_rate else "change"}
    if up and down:
        return found | {"sort": "both" if is_ranked else ""}
    if up or down:
        is_reversed = bool(tops) and all(top == "least" or (top == "worst" and up) for top in tops)
        only = (
            []
            if is_ranked or tested or not request.by
            else [Filter(field="change", op=">" if up else "<", value=0)]
        )
        return found | {"sort": "desc" if up != is_reversed else "asc", "where": query.where + only}
    if tops == {"most"} and not is_rate:
        return found | {"sort_on": "swing"}
    return found if tops or request.limit else found | {"sort_on": "value"}


def _with_share(query: Query, request: Request, _: Vocabulary) -> dict[str, object]:
    if len(parts := [each for each in query.part if each.field != STORE]) > 1:
        wider = _rest(parts, [_narrowest(parts)])
        return {"part": _rest(query.part, wider), "where": query.where + wider}
    if not query.share or query.part:
        return {}
    tests = [each for each in query.where if each.op not in ("in", "not in") or each.field == "abc"]
    named = [each for each in query.where if each.op == "in"]
    goods = [each for each in named if each.field != STORE]
    if query.compare_to and (request.changes or not (query.by or goods)):
        # Beside a change, "with the %" is its growth, which is always shown.
        return {"share": False}
    if tests and (not query.measures or query.count):
        return {
            "measures": ["products"],
            "by": [b for b in query.by if b != PRODUCT],
            "count": False,
            "part": _on_products(tests),
            "where": _rest(query.where, tests),
        }
    if tests and not query.by:
        return {"part": tests, "where": _rest(query.where, tests)}
    if query.by:
        own = [each for each in named if [each.field] == query.by]
    elif named:
        own = [_narrowest(goods or named)]
    else:
        raise MuddleError("I could not tell whose share you want.")
    store = "all" if any(each.field == STORE for each in own) else query.store
    return {"part": own, "where": _rest(query.where, own), "store": store}


def _narrowest(named: list[Filter]) -> Filter:
    """Of a brand and a category, the one is a share of the other."""
    return min(named, key=lambda each: (PRODUCT, "brand", SUPPLIER, "category", each.field).index(each.field))


def _on_products(tests: list[Filter]) -> list[Filter]:
    return [each.model_copy(update={"on_products": each.field != "abc"}) for each in tests]


def _rest(every: list[Filter], taken: list[Filter]) -> list[Filter]:
    return [each for each in every if each not in taken]


def _completed(query: Query, request: Request, _: Vocabulary) -> dict[str, object]:
    """What goes without saying: the rows of a ranking, and the figures that a list is picked by."""
    tested = [f.field for f in query.where if f.field in MEASURES and f.field not in ("active", "new")]
    is_list = bool(request.conditions) and not query.measures
    several = _several(request)
    by = query.by
    if not by and not query.why:
        is_listed = query.sort or query.limit or query.count or query.reach or is_list
        by = (several[:1] or [PRODUCT]) if is_listed else several[:2]
    extras = [each for extra in request.extras for each in LOOSE.get(extra, [extra])[:1]]
    measures = query.measures or _assumed_measures(query, request, by, tested, extras)
    is_range_sold = query.count and by == [PRODUCT] and [x.field for x in request.conditions] == ["sold"]
    if is_range_sold and not query.measures:
        measures = ["units"]
    if query.count and by and by[-1] in TIMES and not request.conditions:
        raise MuddleError("I could not tell what to count.")
    shown = (
        tested
        if by and (by[-1] == PRODUCT or not any(f.on_products for f in query.where)) and not query.count
        else []
    )
    measures = list(dict.fromkeys([*measures, *extras, *(shown if not query.compare_to else [])]))
    if unknown := [each for each in measures if each not in MEASURES]:
        raise UnusedError(request.words_for("measures" if unknown[0] in request.measures else "extras"))
    per_group = query.per_group if query.sort or query.limit else ""
    is_plural = any(request.said.get(field, "").endswith("s") for field in ("by", "measures", "changes"))
    limit = query.limit or ((FEW_IN_EACH if is_plural else 1) if per_group else None)
    where = [
        each.model_copy(update={"on_products": False}) if PRODUCT in by else each for each in query.where
    ]
    if is_range_sold:
        # A product was sold even if as many came back.
        where = [x.model_copy(update={"field": "products_sold"}) if x.field == "units" else x for x in where]
    return {"by": by, "measures": measures, "per_group": per_group, "limit": limit, "where": where}


def _assumed_measures(
    query: Query, request: Request, by: list[str], tested: list[str], extras: list[str]
) -> list[str]:
    if query.count and not query.compare_to and not query.reach:
        return tested[:1] or ["products"]
    is_about_selling = query.compare_to or query.why or query.share or query.reach or "new" in request.states
    if is_about_selling or (query.sort and (query.period or not tested)):
        if by == [SUPPLIER] and not query.compare_to and {"best", "worst"}.intersection(request.tops):
            return ["on_time"]
        return LOOSE["sold" if re.search("slow|fast", request.words_for("tops")) else "sales"]
    if tested:
        return tested[:1]
    if request.conditions:
        return ["on_hand"]
    if extras or query.period or set(by) & set(TIMES):
        return extras[:1] or LOOSE["sales"]
    if by:
        return ["products"]
    raise MuddleError(f"I could not tell which figure you want from “{escape(request.text)}”.")
