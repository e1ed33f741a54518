"""A query that was changed by a click, as the request that the next follow-up edits."""

from team.core.toolbox import Step
from team.reader.requests import ASK, LEFT_OUT, PART, STORE, Condition, Name, Request
from tools.query.query import Filter, Query

_TOPS = {"desc": ["most"], "asc": ["least"], "both": ["most", "least"]}
_CHANGES = {"desc": ["up"], "asc": ["down"], "both": ["up", "down"]}


def requests_behind(step: Step) -> list[Request]:
    if step.name != "query":
        return []
    arguments = {name: value for name, value in step.arguments.items() if name in Query.model_fields}
    store = arguments.pop("store", "")
    query = Query.model_validate(arguments)
    tests = [each for each in query.where if each.is_test]
    if any(each.is_test for each in query.part) or any(each.after_limit for each in tests):
        return []
    stores = [Filter(STORE, "in", [store])] if store not in ("", "all") else []
    is_named = query.compare_to not in ("", "before", "year")
    changes = _CHANGES.get(query.sort, []) if query.sort_on in ("change", "growth") else []
    request = Request(
        action=ASK,
        names=[*_names([*query.where, *stores], ""), *_names(query.part, PART)],
        scope="all" * (store == "all"),
        measures=query.measures,
        by=query.by[-1:] if query.sort else [],
        each=query.by[:-1] if query.sort else query.by,
        conditions=list(map(_condition, tests)),
        periods=[each for each in (query.period, query.compare_to * is_named) if each],
        base=query.compare_to * (not is_named),
        changes=changes + ["pct"] * (query.sort_on == "growth"),
        tops=["most"] if changes else _TOPS.get(query.sort, []),
        limit=query.limit,
        reach=query.reach,
        share=query.share,
        count=query.count,
        why=query.why,
        average=query.average_per,
    )
    return [request]


def _names(filters: list[Filter], use: str) -> list[Name]:
    return [
        Name(text=value, field=each.field, ids=[value], use=LEFT_OUT if each.op == "not in" else use)
        for each in filters
        if not each.is_test
        for value in each.values
    ]


def _condition(test: Filter) -> Condition:
    (value,) = test.values if isinstance(test.value, list) else [test.value]
    placing = {"period": test.period, "store": test.store, "follows_goods": test.on_products}
    return Condition.model_validate(
        {"text": test.field, "field": test.field, "op": test.op, "value": value} | placing
    )
