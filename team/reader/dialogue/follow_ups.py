"""A follow-up edits the last request: it narrows, regroups or swaps a part, and leaves the rest."""

import re

from team.reader.meaning.conditions import LOOSE
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import ASK, GOODS, LEFT_OUT, PART, PRODUCT, STORE, SUPPLIER, TIMES, Name, Request
from tools.query.measures import MEASURES, Measure

RANKING = ("tops", "sort", "limit", "among", "reach")
_UNDATED = ("cover", "last_sold", "last_ordered")
"""A period changes what these mean, so they do not inherit one."""
_MONEY = re.compile(
    r"(?:in )?(?:dollars|pounds|euros|money|cash|value|worth|[$£€]s?)(?: terms)?", re.IGNORECASE
)
_IN_MONEY = dict.fromkeys([*LOOSE, "units"], "revenue") | {
    "on_hand": "stock_value",
    **dict.fromkeys(["on_order", "open_orders"], "open_value"),
    "overdue": "overdue_value",
    "forecast": "forecast_revenue",
    "returns": "returns_value",
    "lost_sales": "lost_revenue",
    "margin": "profit",
}
_IN_UNITS = {
    **dict.fromkeys([*LOOSE, "revenue", "profit"], "units"),
    **{_IN_MONEY[each]: each for each in ("on_hand", "on_order", "forecast", "returns")},
}
_COMPARING = ("base", "changes", "why")
_MERGED_APART = (
    "names",
    "conditions",
    "measures",
    "extras",
    "by",
    "each",
    "periods",
    "references",
    "scope",
    "changes",
)


def edited(old: Request, new: Request, vocabulary: Vocabulary) -> Request:
    plain = {field: value for field, value in new.stated().items() if field not in _MERGED_APART}
    if new.measures or new.by or new.each:
        old = old.without("beyond")
    if plain.keys() & {"quantity", "days", "money", "percent"}:
        old = old.without("is_relative")
    request = _renamed(old, new, vocabulary).but(said=old.said | new.said, teaches=None)
    request = _regrouped(_remeasured(request, new), new).but(**plain)
    kept = [
        x
        for x in request.conditions
        if not any((x.field, x.op[:1]) == (y.field, y.op[:1]) for y in new.conditions)
    ]
    return _redated(request, new).but(conditions=kept + new.conditions)


def _renamed(old: Request, new: Request, vocabulary: Vocabulary) -> Request:
    request = old
    for name in new.names:
        if name.use == LEFT_OUT:
            request = request.naming(
                [name], [n for n in request.names if (n.field, n.ids) == (name.field, name.ids)]
            )
            continue
        parts = old.named(*([STORE] if name.field == STORE else [*GOODS, SUPPLIER]), use=PART)
        if parts and not name.use and (parts[0].field == name.field or len(old.named(name.field)) == 0):
            name = name.model_copy(update={"use": PART})
        is_added = new.adds or (old.action == "compare" and len(new.named(*GOODS)) == 1)
        request = request.naming(
            [name], [] if is_added else [n for n in old.names if _gives_way(n, name, vocabulary)]
        )
    if new.scope:
        request = request.naming([], old.named(STORE)).but(scope=new.scope)
    elif new.named(STORE):
        request = request.without("scope")
    # One store or category is no longer something to split by, if there is anything else.
    settled = {name.field for name in new.names if not name.use and len(new.named(name.field)) == 1} - {
        PRODUCT
    }
    if len(old.by + old.each) > 1:
        request = request.but(each=[each for each in old.each if each not in settled])
    return request


def _gives_way(old: Name, new: Name, vocabulary: Vocabulary) -> bool:
    """A name replaces one of its own kind, and one of another kind that leaves no product in common."""
    if old.field == new.field:
        return old.use == new.use or old.ids == new.ids
    if old.use or new.use or not {old.field, new.field} <= {*GOODS, SUPPLIER}:
        return False
    return (
        new.is_one_product
        or old.is_one_product
        or set(vocabulary.products(old)).isdisjoint(vocabulary.products(new))
    )


def _remeasured(request: Request, new: Request) -> Request:
    measures, extras = new.measures, [*request.extras, *new.extras]
    if new.adds and request.measures and not new.tops:
        measures, extras = [], extras + measures
    if (
        set(measures) <= LOOSE.keys()
        and set(request.measures[:1]) & {"units", "revenue", "profit"}
        and (new.tops or new.changes or new.why)
    ):
        measures = []
    if set(request.measures) & {"stock_value", "retail_value"} and measures in (["price"], ["cost"]):
        measures = ["retail_value" if measures == ["price"] else "stock_value"]
    if request.measures == ["open_value"] and measures == ["overdue"]:
        measures = ["overdue_value"]
    if measures and _MONEY.fullmatch(new.words_for("measures")):
        measures = [next((_IN_MONEY[each] for each in request.measures if each in _IN_MONEY), measures[0])]
    if measures and new.words_for("measures").lower() in ("units", "in units"):
        measures = [next((_IN_UNITS[each] for each in request.measures if each in _IN_UNITS), measures[0])]
    if not measures:
        return request.but(extras=extras)
    tense = next((_tense(MEASURES[each]) for each in request.measures if each in MEASURES), "past")
    request = request.but(
        by=request.by or [PRODUCT] * ("seller" in request.measures), measures=measures, extras=new.extras
    ).without("count")
    measure = MEASURES.get(LOOSE.get(measures[0], measures)[0])
    is_timed = any(each.field in ("sold", "unsold", "units", "revenue") for each in request.conditions)
    if not measure or _tense(measure) != tense or measures[0] in _UNDATED:
        request = request.without(*_COMPARING, "average", *["periods"] * (not is_timed))
    return request if measure and measure.is_additive else request.without("share")


def _tense(measure: Measure) -> str:
    return measure.source.tense


def _regrouped(request: Request, new: Request) -> Request:
    if new.tops and not new.changes and new.measures:
        request = request.without("changes")
    if not (new.by or new.each):
        if re.search(r"\b(?:in total|altogether|overall|one figure)\b", new.text) and not request.tops:
            is_chain = bool({STORE, SUPPLIER} & {*request.each}) and not request.has_place
            return request.without("each").but(scope="all" if is_chain else request.scope)
        return request.without("why") if new.tops or new.limit else request
    had = request.by + request.each
    request = request.without("count", "why")
    if not set(new.by + new.each) <= {STORE, *TIMES} or request.named(STORE, use=PART):
        request = request.naming([], [name for name in request.names if name.use == PART])
    if STORE in new.by + new.each and not new.named(STORE) and len(request.named(STORE)) == 1:
        request = request.naming([], request.named(STORE)).without("scope")
    elif STORE in had and STORE not in new.by + new.each and not request.has_place:
        request = request.but(scope="all")
    measures = ["sold" if each == "seller" else each for each in request.measures]
    if new.by:
        return request.without(*["limit"] * bool(new.tops or new.changes)).but(
            by=new.by, each=new.each, measures=measures
        )
    is_nested = (request.by or "seller" in request.measures) and any(
        w in new.text.lower() for w in ("each", "every", "within")
    )
    if is_nested or new.adds:
        return request.but(each=[*request.each, *new.each][-2 + bool(request.by) :])
    keeps_order = new.each[0] not in (*TIMES, STORE)
    return request.without(*RANKING * (not keeps_order)).but(by=[], each=new.each, measures=measures)


def _redated(request: Request, new: Request) -> Request:
    is_compared = "any" in new.changes or ("pct" in new.changes and new.periods)
    if (
        len(new.periods) == 1
        and request.periods
        and (is_compared or (new.changes and not new.tops and not new.why))
        and not new.base
    ):
        return request.without("base").but(periods=[request.periods[0], *new.periods])
    if new.base:
        request = request.but(periods=request.periods[:1])
    if new.changes:
        request = request.but(
            changes=new.changes
            if set(new.changes) - {"pct", "any"}
            else list(dict.fromkeys([*request.changes, *new.changes]))
        )
        if request.action == ASK and new.changes == ["any"] and new.base:
            request = request.but(changes=[each for each in request.changes if each != "any"])
    if len(new.periods) == 1 and request.periods[1:]:
        # "And December?" after two months are compared.
        return request.but(periods=new.periods, base="before")
    return (
        request.without(*["base"] * len(new.periods[1:])).but(periods=new.periods) if new.periods else request
    )
