"""From a request's names and conditions to a query's filters."""

from typing import cast

from team.reader.meaning.conditions import LOOSE
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    FALLS,
    GOODS,
    LEFT_OUT,
    PART,
    PRODUCT,
    STORE,
    SUPPLIER,
    Condition,
    MuddleError,
    Name,
    Request,
)
from tools.query.measures import MEASURES
from tools.query.query import Filter, Op

DEAD_PERIOD = "the last 180 days"
Test = tuple[str, str, float | str | list[str]]
_STATES: dict[str, list[Test]] = {
    "out": [("on_hand", "<=", 0)],
    "in": [("on_hand", ">", 0)],
    "low": [("on_hand", "<=", "reorder_point")],
    "risk": [("at_risk", ">", 0)],
    "excess": [("excess", ">", 0)],
    "due": [("to_order", ">", 0)],
    "sold": [("units", ">", 0)],
    "unsold": [("units", "<=", 0), ("on_hand", ">", 0)],
    "dead": [("units", "<=", 0), ("on_hand", ">", 0)],
    "new": [("new", ">", 0)],
    "active": [("active", ">", 0)],
    "discontinued": [("active", "<=", 0)],
    "ordered": [("on_order", ">", 0)],
    "unordered": [("on_order", "<=", 0)],
    "loss": [("unit_profit", "<", 0)],
    **{f"class_{letter}": [("abc", "in", [letter.upper()])] for letter in "abc"},
}
_ON_THE_SHELF = ("sold", "units", "revenue", "on_hand", "in", "out")
"""What has not sold is taken to be in stock, unless one of these says otherwise."""
_OPPOSITES = {">": "<=", "<=": ">", "<": ">=", "in": "not in"}
_MIRRORED = str.maketrans("<>", "><")
_OF_PRODUCTS = ("price", "cost", "pack_size", "min_order", "unit_profit", "lead_time")


def filters(request: Request, vocabulary: Vocabulary, by: list[str], measures: list[str]) -> list[Filter]:
    names = [name for name in request.names if name.use != PART or not request.share]
    stores, warehouses = (
        request.named(STORE),
        [each.id for each in vocabulary.lexis.stores if each.is_warehouse],
    )
    if request.scope == "mine":
        names.append(vocabulary.exactly(STORE, vocabulary.home))
    elif request.scope and stores and not request.share:
        # "The chain, with the warehouse" is all of it.
        if not {id for name in stores for id in name.ids} <= set(warehouses) and len(stores) == 1:
            raise MuddleError("I could not tell whether you mean one store or all of them.")
        names = [name for name in names if name not in stores or stores[1:]]
    elif request.scope == "shops" and warehouses:
        names.append(Name(text="", field=STORE, ids=warehouses, use=LEFT_OUT))
    tests = [each for condition in request.conditions for each in _tests(condition, request, by, measures)]
    if not vocabulary.has_stock and {"unsold", "dead"}.intersection(request.states):
        # With no stock file, whatever has not sold is listed.
        tests = [each for each in tests if (each.field, each.op, each.value) != _STATES["in"][0]]
    return name_filters(names, vocabulary) + [each for at, each in enumerate(tests) if each not in tests[:at]]


def name_filters(names: list[Name], vocabulary: Vocabulary) -> list[Filter]:
    """Two categories are either of them. A category and a brand are both, unless nothing is."""
    goods = [name for name in names if name.field in GOODS and name.use != LEFT_OUT]
    if len({name.field for name in goods}) > 1:
        sets = [
            {p.sku for name in goods if name.field == field for p in vocabulary.products(name)}
            for field in {n.field for n in goods}
        ]
        if not set.intersection(*sets):
            either = Name(text="", field=PRODUCT, ids=sorted(set.union(*sets)))
            names = [*(name for name in names if name not in goods), either]
    values: dict[tuple[str, Op], list[str]] = {}
    for name in names:
        key: tuple[str, Op] = name.field, "not in" if name.use == LEFT_OUT else "in"
        values[key] = list(dict.fromkeys(values.get(key, []) + references(name, vocabulary)))
    return [Filter(field=field, op=op, value=own) for (field, op), own in values.items()]


def references(name: Name, vocabulary: Vocabulary) -> list[str]:
    """Its ids or, where those are many or none, the words that an answer can quote."""
    is_family = (
        name.field == PRODUCT
        and name.ids[1:]
        and vocabulary.one("name", name.text) == name.model_copy(update={"use": ""})
    )
    is_unsettled = not name.ids or (name.field in (STORE, SUPPLIER) and name.ids[1:] and name.text)
    return [name.text] if is_family or is_unsettled else name.ids


def _tests(condition: Condition, request: Request, by: list[str], measures: list[str]) -> list[Filter]:
    is_own = bool(by) and condition.field in (*(measures[:1] or LOOSE["sales"]), "change", "growth")
    is_of_products = condition.field in _OF_PRODUCTS and SUPPLIER not in by
    picks_products = (is_of_products or (condition.follows_goods and not is_own)) and PRODUCT not in by
    period = condition.period or DEAD_PERIOD * (condition.field == "dead" and not request.periods)
    return [
        Filter(
            field=field,
            op=cast(Op, op),
            value=value,
            period=period if field in MEASURES and MEASURES[field].takes_period else "",
            store=condition.store,
            on_products=picks_products and field != "abc",
            after_limit=request.among and field != "abc",
        )
        for field, op, value in _spelt_out(condition, request)
    ]


def _spelt_out(condition: Condition, request: Request) -> list[Test]:
    field, op, value = condition.field, condition.op, condition.value
    if op == LEFT_OUT:
        return [(measure, _OPPOSITES[sign], limit) for measure, sign, limit in _STATES[field][:1]]
    if condition.is_state:
        is_qualified = field == "unsold" and any(each.field in _ON_THE_SHELF for each in request.conditions)
        return _STATES[field][:1] if is_qualified else _STATES[field]
    if field in ("change", "growth") and FALLS.intersection(request.changes) and float(value) > 0:
        # "Down by more than 20%" is a growth under -20, and "by less" is still a fall.
        mirrored: Test = field, op.translate(_MIRRORED), -float(value)
        return [mirrored, (field, "<", 0)] if op[0] == "<" else [mirrored]
    return [(field, op, value)]
