"""Which tool answers a request for facts or figures: one that is made for it, or else the query."""

import re

from team.core.toolbox import Step
from team.reader.assembly.calls import Caller
from team.reader.assembly.dates import with_range_joined
from team.reader.assembly.queries import FIELDS, as_query
from team.reader.requests import (
    GOODS,
    GROUPS,
    PRODUCT,
    STORE,
    SUPPLIER,
    DoubtError,
    MuddleError,
    Request,
    UnusedError,
    WhichError,
)
from tools.shop.catalogue import MOST_CHOICES, WHICH_PRODUCT
from tools.text.markdown import escape

STOCK, CARD, RECORD, QUERY = "find_store_inventory_by_sku", "find_product_by_sku", "supplier_record", "query"

_OF_SUPPLIERS = ("supplier", "record", "on_time", "late_rate", "late", "in_full", "lead_time", "dependence")
_OF_A_PRODUCT = {
    **dict.fromkeys(["on_hand", "aisle", "committed", "in", "out"], STOCK),
    **dict.fromkeys(["price", "cost", "details", "pack_size", "min_order", "discontinued", "active"], CARD),
    **dict.fromkeys(["reorder_point", "order_up_to", "low", "due"], "check_reorder"),
    **dict.fromkeys(["on_order", "open_orders", "drafts", "overdue", "ordered", "unordered"], "list_orders"),
    **dict.fromkeys(_OF_SUPPLIERS, RECORD),
    **dict.fromkeys(["cover", "risk"], "days_of_cover"),
    **dict.fromkeys(["sold", "sales", "units"], "sales_history"),
    "forecast": "forecast_demand",
    "abc": "abc_classes",
}
"""The tool that gives each measure or state of a named product."""
_OVER_TIME = ("sales_history", "forecast_demand", "list_orders", "abc_classes", QUERY)
_THE_SAME_EVERYWHERE = (CARD, RECORD)
_LISTS = {
    "low": ("find_low_stock", {}),
    "out": ("find_low_stock", {"only_out": True}),
    "risk": ("stockout_risk", {}),
    "excess": ("find_excess_stock", {}),
    "dead": ("find_excess_stock", {"only_dead": True}),
    "due": ("buy_list", {}),
}
_IN_EVERY_LIST = {"on_hand", "on_order", "products"}
_IN_THAT_LIST = {
    "low": {"reorder_point"},
    "risk": {"cover", "lost_sales"},
    "excess": {"stock_value"},
    "dead": {"stock_value"},
    "due": {"cost", "spend"},
}
_ORDERS = {"open_orders", "overdue", "drafts", "on_order"}
_RANKED_BY = {
    "record": "on_time",
    "late_rate": "on_time",
    **{m: m for m in ("on_time", "in_full", "lead_time", "dependence")},
}
_ANALYSIS = ("base", "changes", "reach", "share", "why", "average", "among")
_EVERY_ONE = re.compile(
    r"\b(?:each|both|all (?:the|our|of|\w+ sizes|sizes))\b(?! (?:store|shop|branch))", re.IGNORECASE
)
_WHAT_THE_SHOP_PAYS = re.compile(
    r"\b(?:(?:i|we)(?:['’]\w+| are| am)? (?:pay|paying|paid|buy)|cost(?:s|ing)? (?:us|me|price)"
    r"|(?:our|my|unit) cost|(?:trade|buy|buying|purchase|wholesale) (?:price|cost))\b",
    re.IGNORECASE,
)
"""A bare "cost" may be a shopper's word for the price, and a product's card has both."""
_ONLY_LOOKED_UP = ("aisle", "details", "supplier", "record")


def answer(request: Request, call: Caller) -> list[Step]:
    request = with_range_joined(request, call.vocabulary.today)
    if (
        request.why
        and request.named(SUPPLIER)
        and request.measures
        and set(request.measures) <= set(_OF_SUPPLIERS)
    ):
        # Only an audit or a bulletin can say why deliveries are late.
        return call(
            "search_supplier_documents",
            Request(action=request.action, text=request.text, names=request.named(SUPPLIER)),
        )
    if "paid" in request.measures and not (call.vocabulary.has_sale_prices or request.periods):
        # The list price is then the only selling price, and the answer names it.
        request = request.but(
            measures=list(dict.fromkeys("price" if x == "paid" else x for x in request.measures))
        )
    is_analysis = any(getattr(request, field) for field in _ANALYSIS)
    plain_ways = (_bare_names, _product_facts, _supplier_facts, _list, _open_orders, _outlook)
    for way in (_order, *(() if is_analysis else plain_ways)):
        if steps := way(request, call):
            return steps
    return _query(request, call)


def _asked(request: Request) -> list[str]:
    return [*request.measures, *request.extras]


def _plain(request: Request) -> Request:
    """Without what only says which tool is wanted."""
    return request.without("measures", "extras", "by", "each", "tops", "sort")


def _order(request: Request, call: Caller) -> list[Step]:
    if not request.order:
        return []
    return call("show_order", Request(action=request.action, order=request.order))


def _bare_names(request: Request, call: Caller) -> list[Step]:
    """What to say of something about which nothing in particular is asked."""
    if request.stated().keys() - {"names", "scope", "is_found"} or any(name.use for name in request.names):
        return []
    if groups := request.named(*GROUPS):
        return call(
            "find_product_details_by_description",
            request.naming([], groups),
            description=" ".join(g.text for g in groups),
        )
    if request.named(PRODUCT) or request.is_found:
        return answer(request.but(measures=["details", *["on_hand"] * call.vocabulary.has_stock]), call)
    if request.named(SUPPLIER):
        return answer(request.but(measures=["record"]), call)
    raise MuddleError(f"What would you like to know about “{escape(request.text)}”?")


def _product_facts(request: Request, call: Caller) -> list[Step]:
    goods, rows = request.named(*GOODS), {*request.by, *request.each} - {"names"}
    is_by_store, is_where = (
        rows & {STORE},
        rows == {STORE} and set(_asked(request) + request.states) <= {"on_hand", "in", "aisle"},
    )
    asked = _asked(request) + (request.states if not rows or is_where else [])
    if SUPPLIER in rows and not asked:
        asked, rows = ["supplier"], set()
    rows -= {SUPPLIER} if set(asked) <= set(_OF_SUPPLIERS) else set()
    is_one_each = all(name.field == PRODUCT or len(call.vocabulary.products(name)) == 1 for name in goods)
    is_narrowed = len(request.conditions) > len(asked) - len(_asked(request)) or any(
        n.use or n.field not in (*GOODS, STORE) for n in request.names
    )
    if (
        not ((goods or request.is_found) and asked and is_one_each)
        or is_narrowed
        or request.count
        or request.limit
    ):
        return []
    if (rows - {PRODUCT} and not is_where) or (request.tops and not is_where) or request.periods[1:]:
        return []
    is_family = any(name.ids[1:] for name in goods)
    members = [call.vocabulary.exactly(PRODUCT, sku) for name in goods for sku in name.ids]
    is_alike = (
        asked == ["supplier"]
        and all(name.ids for name in goods)
        and len(call.vocabulary.supplier_ids(goods)) == 1
    )
    if is_family and (is_alike or _EVERY_ONE.search(request.text)) and len(members) <= MOST_CHOICES:
        request, is_family = request.naming(members, goods), False
    by_tool: dict[str, list[str]] = {}
    for each in asked:
        is_cost = each == "cost" and goods and not is_family and "price" not in asked
        tool = (
            QUERY if is_cost and _WHAT_THE_SHOP_PAYS.search(request.text) else _OF_A_PRODUCT.get(each, QUERY)
        )
        is_timeless = each == "supplier" or (tool in (STOCK, CARD) and len(asked) > 1)
        is_dated = request.periods and tool not in _OVER_TIME and not is_timeless
        by_tool.setdefault(QUERY if is_dated and each in _asked(request) else tool, []).append(each)
    if "sales_history" in by_tool and (QUERY in by_tool or is_family or request.named(STORE)[1:]):
        by_tool[QUERY] = by_tool.pop("sales_history") + by_tool.get(QUERY, [])
    if (
        list(by_tool) == [QUERY]
        or (is_family and PRODUCT in rows)
        or not set(by_tool.get(QUERY, [])) <= set(_asked(request))
    ):
        return []
    if CARD in by_tool and request.has_place and len(by_tool) == 1 and call.vocabulary.has_stock:
        # A price is the same everywhere, so naming a store asks about its stock too.
        by_tool[STOCK] = []
    own = (
        _plain(request)
        .without("conditions")
        .but(scope="all" if is_by_store and not request.named(STORE) else request.scope)
    )
    steps = []
    for tool, measures in by_tool.items():
        its = own if tool in _OVER_TIME or by_tool.keys().isdisjoint(_OVER_TIME) else own.without("periods")
        its = _nowhere(its) if tool in _THE_SAME_EVERYWHERE else its
        steps += _query(its.but(measures=measures), call) if tool == QUERY else _look_up(tool, its, call)
    return steps


def _look_up(tool: str, request: Request, call: Caller) -> list[Step]:
    stores, goods = call.vocabulary.lexis.stores, request.named(*GOODS)
    is_warehouse = [bool(name.ids) and stores[name.ids[0]].is_warehouse for name in request.named(STORE)]
    if tool == STOCK and is_warehouse == [True] and request.scope == "mine":
        return call("compare_with_warehouse", _nowhere(request))
    are_scanned = goods and all(
        call.vocabulary.catalogue.with_barcode(name.text) == name.ids != [] for name in goods
    )
    if tool in (STOCK, CARD) and are_scanned and (scanning := tool.replace("sku", "upc")) in call.tools:
        return call(scanning, request.naming([], goods), upcs=[name.text for name in goods])
    return call(tool, request)


def _nowhere(request: Request) -> Request:
    """Without its stores, unless one is not the shop's."""
    if unknown := [name for name in request.named(STORE) if not name.ids]:
        raise DoubtError(
            f"No store is called “{escape(unknown[0].text)}”, and I know only this shop's own files."
        )
    return request.naming([], request.named(STORE)).without("scope")


def _supplier_facts(request: Request, call: Caller) -> list[Step]:
    asked, rows = _asked(request), {*request.by, *request.each} - {"names"}
    named = request.named(SUPPLIER)
    if request.conditions or request.periods or len(named) < len(request.names) or request.count:
        return []
    if (
        named
        and rows == {PRODUCT}
        and set(asked) <= {"record", "supplier", "products", "dependence"}
        and (not request.tops or asked == ["dependence"])
    ):
        return call(RECORD, _plain(request))
    if not (set(asked) <= set(_OF_SUPPLIERS) and rows <= {SUPPLIER}):
        return []
    if named and asked:
        return call(RECORD, _plain(request).without("scope", "limit"))
    implied = ["lead_time"] * bool({"quick", "slow"}.intersection(request.tops))
    measure, *others = [each for each in asked if each != "supplier"] or implied or ["record"]
    is_vague = not (asked or implied) and not (rows and set(request.tops) <= {"best", "worst"})
    if others or measure not in _RANKED_BY or is_vague or (request.tops[1:] and "most" not in request.tops):
        return []
    top = next(
        (each for each in request.tops if each != "most"), "most" if request.tops else request.sort or "best"
    )
    is_bad = measure in ("late_rate", "lead_time") or (measure == "record" and "risk" in request.text.lower())
    is_worst = top in ("worst", "slow") or (top in ("most", "least") and (top == "most") == is_bad)
    fixed = {"order": "worst" if is_worst else "best", "measure": _RANKED_BY[measure]}
    return call("rank_suppliers", _plain(request).without("scope"), **fixed)


def _list(request: Request, call: Caller) -> list[Step]:
    states = [each for each in request.conditions if not each.op and each.field in _LISTS]
    kinds = {each.field for each in states}
    state = "low" if kinds == {"low", "out"} or kinds == {"low", "due"} else next(iter(kinds), "")
    is_shown = set(_asked(request)) <= _IN_EVERY_LIST | _IN_THAT_LIST.get(state, set())
    has_own_order = set(request.tops) <= {"most", "worst"} or state == "risk"
    if (
        not states
        or (state != "low" and len(kinds) > 1)
        or {*request.by, *request.each} - {PRODUCT}
        or not (is_shown and has_own_order)
    ):
        return []
    rest = [each for each in request.conditions if each not in states]
    if any(each.store for each in request.conditions) or any(
        name.field == STORE and name.use for name in request.names
    ):
        return []
    if (request.periods and state != "risk") or (rest and state != "due"):
        # The query shows the figures that were tested.
        return []
    tool, fixed = _LISTS[state]
    return call(tool, _plain(request).but(conditions=rest), **fixed)


def _open_orders(request: Request, call: Caller) -> list[Step]:
    # The list says whose each order is.
    asked = set(_asked(request)) - {"supplier"} | ({"on_order"} if request.states == ["ordered"] else set())
    is_total = request.named(*GROUPS) and asked == {"on_order"}
    if (
        not asked
        or not asked <= _ORDERS
        or {*request.by, *request.each} - {PRODUCT}
        or request.tops
        or is_total
    ):
        return []
    if request.conditions[request.states == ["ordered"] :]:
        return []
    is_late = "overdue" in asked and "drafts" not in asked
    return call(
        "list_orders", _plain(request).without("conditions"), **({"only_late": True} if is_late else {})
    )


def _outlook(request: Request, call: Caller) -> list[Step]:
    is_plain = request.stated().keys() <= {"names", "scope", "measures", "periods", "by", "limit"} and set(
        request.by
    ) <= {PRODUCT}
    if not is_plain or any(name.use or name.field not in (*GROUPS, STORE) for name in request.names):
        return []
    if request.measures == ["forecast"] and not request.by:
        return call("forecast_demand", _plain(request))
    if request.measures == ["abc"] and not request.named(*GROUPS):
        return call("abc_classes", _plain(request))
    return []


def _query(request: Request, call: Caller) -> list[Step]:
    if QUERY not in call.tools:
        return call(QUERY, request)
    for field in request.without(*FIELDS, "references").stated():
        raise UnusedError(request.words_for(field), request.without(field))
    if unknown := [name for name in request.names if name.field == PRODUCT and not name.ids]:
        raise WhichError(unknown[0])
    looked_up = [each for each in _asked(request) if each in _ONLY_LOOKED_UP]
    figures = request.but(
        measures=[each for each in request.measures if each not in (*looked_up, "abc")],
        extras=[each for each in request.extras if each not in (*looked_up, "abc")],
    )
    if "abc" in _asked(request):
        figures = figures.but(each=[*figures.each, "abc"])
    if looked_up and not figures.stated().keys() & {"measures", "by", "conditions", "tops"}:
        if not request.named(*GOODS):
            raise MuddleError(WHICH_PRODUCT)
        if set(looked_up) <= {"supplier", "record"}:
            return _query(figures.but(measures=["products"], by=[SUPPLIER]), call)
        return call(
            "find_product_details_by_description",
            _plain(request).naming([], request.named(*GOODS)),
            description=" ".join(n.text for n in request.named(*GOODS)),
        )
    query = as_query(figures, call.vocabulary)
    if (
        request.named(*GOODS)
        and not query.by
        and set(query.measures) <= {"price", "cost", "on_hand", "pack_size"}
        and request.named(PRODUCT)
    ):
        query = query.model_copy(update={"by": [PRODUCT]})
    steps = [Step(name=QUERY, arguments=query.model_dump(exclude_defaults=True))]
    if (query.by == [SUPPLIER] or request.named(SUPPLIER)) and set(looked_up) <= {"supplier", "record"}:
        return steps
    if looked_up and query.by[-1:] != [PRODUCT]:
        raise UnusedError(
            request.words_for("extras" if looked_up[0] in request.extras else "measures"), figures
        )
    rows = Request(action=request.action, is_found=True, measures=looked_up)
    return steps + (answer(rows, call) if looked_up else [])
