"""From a request to the calls that carry it out."""

import re
from collections.abc import Callable

from team.core.toolbox import Step
from team.reader.assembly import buying
from team.reader.assembly.calls import Caller
from team.reader.assembly.lookups import QUERY, answer
from team.reader.assembly.settings import change_setting
from team.reader.requests import (
    ASK,
    GOODS,
    OF_DRAFTS,
    PRODUCT,
    SUPPLIER,
    UNPIN,
    DoubtError,
    MuddleError,
    Name,
    Request,
    UnusedError,
)
from tools.text.markdown import escape, listed
from tools.text.names import kind_of

FIND, ABOUT, DOCUMENTS = "find_product_details_by_description", "ask_about_product", "search_documents"

REPLIES = {
    "hello": "greeting",
    "thanks": "thanks",
    "yes": "thanks",
    "no": "thanks",
    "decide": "decision",
    "contact": "contact_details",
    "off_topic": "off_topic",
}
"""Actions that the roster has fixed words for."""
TOOLS = {
    "instead": "find_substitutes",
    "goes_with": "find_goes_with",
    "step_up": "find_step_up",
    "guide": "search_guides",
    "web": "search_web",
    "classify": "product_classification",
    "extract": "sku_extraction",
    "attention": "needs_attention",
    "review": "weekly_review",
    "drop": "drop_from_draft",
    "count": "correct_stock",
    "write_off": "write_off",
    "settings": "list_settings",
    "undo": "undo_setting",
    "promotions": "promotion_results",
    "proposals": "proposed_terms",
}
"""Actions that are always one tool's."""

_IMPLIED = {
    "instead": ("conditions", "measures", "by"),
    "goes_with": ("measures", "by", "tops"),
    "step_up": ("tops", "measures", "by"),
    "attention": ("periods", "by"),
    "review": ("base", "by"),
    "drop": ("quantity", "measures"),
    "count": ("measures",),
    "write_off": ("periods", "measures"),
    "settings": ("setting", "measures", "by", "scope"),
    "undo": ("setting", "names", "reset"),
    "promotions": ("measures", "extras", "by", "changes", "tops", "setting", "price_change"),
    "proposals": ("setting", "measures", "by"),
}
"""What each of those does anyway, whether or not it is said."""


def steps_for(request: Request, call: Caller) -> list[Step]:
    if request.action in REPLIES:
        return [Step(name=REPLIES[request.action])]
    if request.detail:
        raise MuddleError(f"Which product do you mean by “{escape(request.detail)}”?")
    if request.beyond and request.action not in ("find", "instead"):
        words = listed([f"“{escape(text)}”" for text in request.beyond], "or")
        if request.action == ASK:
            raise DoubtError(
                f"The shop's files hold nothing that I can use for {words}, so I can't answer that."
            )
        raise UnusedError(" ".join(request.beyond), request.without("beyond"))
    if request.setting in ("arrival", "promotion", "price_break", "price", "cost"):
        # A delay, an uplift and a break are always by so much, and prices cannot be set at all.
        request = request.without("is_relative")
    if request.is_relative:
        raise DoubtError(
            "I can't raise or lower that by an amount, so **nothing has changed**. Tell me the new figure."
        )
    if request.action in OF_DRAFTS or request.setting == "arrival":
        request = _with_order_number(request)
    if build := _BUILDERS.get(request.action):
        return build(request, call)
    if request.action not in TOOLS:
        raise DoubtError(f"I have no tool for “{escape(request.text)}”, so I changed nothing.")
    if request.action in ("count", "write_off") and request.quantity is None:
        raise MuddleError("How many? Say, for example, “I counted 14 of …”.")
    if request.action == "count" and re.search(
        r"\b(?:more|extra|another|additional|fewer|less|short)\b", request.text
    ):
        raise DoubtError(
            "A count replaces the stock figure, so I changed nothing. Tell me how many there are in all."
        )
    if request.action == "drop" and request.named(*GOODS):
        # The product says whose draft it is on.
        request = request.naming([], request.named(SUPPLIER))
    if request.action == "review" and request.periods in (["last week"], ["this week"], ["lw"], ["week"]):
        request = request.without("periods")
    return call(TOOLS[request.action], request.without(*_IMPLIED.get(request.action, ())))


def _with_order_number(request: Request) -> Request:
    """Where an order is spoken of, a code that is no product's is its number."""
    codes = [x for x in request.named(PRODUCT) if not x.ids and re.fullmatch(r"\S*\d\S*", x.text)]
    return (
        request.naming([], codes).but(order=codes[0].text)
        if len(codes) == 1 and not request.order
        else request
    )


def _find(request: Request, call: Caller) -> list[Step]:
    goods = request.named(*GOODS)
    brands = [name for name in goods if name.field == "brand" and (goods[1:] or request.need)][:1]
    sections = [
        name for name in goods if name.field == "category" and any(n.field == PRODUCT for n in goods)
    ][:1]
    wanted = [name.text for name in goods if name not in brands + sections]
    by_price = [
        {"cheap": "cheapest", "dear": "dearest"}[top] for top in request.tops if top in ("cheap", "dear")
    ]
    if request.need and not re.search(r"est\b|most|least", request.words_for("tops")):
        # A cheap one must still meet the need, so the need leads.
        by_price = []
    if not (wanted or request.need or brands):
        if request.conditions or by_price:
            return answer(request.but(action=ASK, by=[PRODUCT], measures=["price"]), call)
        raise MuddleError("What are you looking for? Name it, or say what it is for.")
    if set(request.measures) - {"price", "on_hand", "aisle", "details", "products"} and not request.need:
        return answer(request.but(action=ASK, by=[PRODUCT]), call)
    rest = request.naming([], goods).without(
        "need", "tops", "measures", "extras", "by", "beyond", "quantity", "periods", "sort"
    )
    fixed = {name.field: name.ids[0] for name in brands + sections}
    description = " ".join([*by_price, *wanted, request.need, *request.beyond]).strip() or brands[0].text
    return call(FIND, rest, description=description, **fixed)


def _about(request: Request, call: Caller) -> list[Step]:
    if not request.named(*GOODS) and not request.is_found:
        return call(DOCUMENTS, Request(action=request.action, text=request.text))
    return call(ABOUT, _subjects(request, 1, call))


def _compare(request: Request, call: Caller) -> list[Step]:
    if len(request.named(SUPPLIER)) > 1 and not request.named(*GOODS):
        return answer(request.but(action=ASK, measures=["record"]), call)
    if len(goods := request.named(*GOODS)) > 2 and not goods[0].is_one_product:
        # "Which kettle is quieter, steel or glass?"
        variants = [call.vocabulary.narrowed(goods[0], name.text) for name in goods[1:]]
        request = request.naming(variants, goods) if all(x.is_one_product for x in variants) else request
    exact = [each for name in request.names if name.is_one_product for each in call.vocabulary.products(name)]
    for name in request.named("brand") * bool(exact):
        # "The Acme saw or the Norwell one?"
        kinds = {kind_of(each.name) for each in exact}
        alike = [each for each in call.vocabulary.products(name) if kind_of(each.name) in kinds]
        variant = call.vocabulary.variant(name.text, exact)
        like = variant or Name(text=name.text, field=PRODUCT, ids=[each.sku for each in alike])
        request = request.naming([like], [name]) if like.ids else request
    return call("product_comparison", _subjects(request, 2, call))


def _subjects(request: Request, enough: int, call: Caller) -> Request:
    """Beside enough products that are named exactly, a vaguer name only says what they are for."""
    goods = request.named(*GOODS)
    exact, known = (
        [name for name in goods if name.is_one_product],
        [
            name
            for name in goods
            if name.ids
            or (enough > 1 and " " in name.text and call.vocabulary.catalogue.names.nearest(name.text))
        ],
    )
    if enough == len(exact) == 1 or (goods[:enough] == known[:enough] and len(known) >= enough):
        return request.but(names=exact if enough == len(exact) == 1 else known)
    return request.but(names=request.named(*GOODS, SUPPLIER))


def _terms(request: Request, call: Caller) -> list[Step]:
    names = request.named(SUPPLIER) or [name for name in request.names if name.is_one_product]
    return call("search_supplier_documents", request.but(names=names))


def _moves(request: Request, call: Caller) -> list[Step]:
    rest = request.without("measures", "extras", "changes", "conditions", "quantity", "by", "each")
    return (
        call("explain_stock", rest.without("periods"))
        if request.why and not request.periods
        else call("stock_movements", rest)
    )


def _prefer(request: Request, call: Caller) -> list[Step]:
    brands = (call.vocabulary.catalogue.brand_in(name.text) for name in request.names if not name.use)
    rest = request.but(names=[name for name in request.names if name.use]).without("measures", "tops")
    # A budget for February is for buying, and is no shopper's limit.
    rest = rest.without("periods") if request.periods in (["today"], ["now"]) else rest
    if request.quantity is not None and request.money is None:
        rest = rest.but(money=request.quantity).without("quantity")
    return call("note_preferences", rest, brand=next(filter(None, brands), ""))


def _pin(request: Request, call: Caller) -> list[Step]:
    steps = answer(request.but(action=ASK), call) if request.stated() else []
    if [step.name for step in steps] != [QUERY]:
        raise DoubtError("I can pin a total, a ranking or a comparison. Ask for one, then say “pin that”.")
    return call("pin_to_review", Request(action=request.action), **steps[0].arguments)


def _unpin(request: Request, call: Caller) -> list[Step]:
    calls = [each.model_dump() for each in request.calls]
    return call("unpin_from_review", Request(action=UNPIN), title=request.need, calls=calls or None)


_BUILDERS: dict[str, Callable[[Request, Caller], list[Step]]] = {
    ASK: answer,
    "find": _find,
    "about": _about,
    "compare": _compare,
    "terms": _terms,
    "plan": buying.advise,
    "order": buying.order,
    "transfers": buying.suggest_transfers,
    "transfer": buying.transfer,
    "what_if": buying.what_if,
    "schedule": buying.schedule,
    "audit": buying.audit,
    "pool": buying.pool,
    "allocate": buying.allocate,
    **dict.fromkeys(OF_DRAFTS, buying.about_orders),
    "moves": _moves,
    "set": change_setting,
    "prefer": _prefer,
    "pin": _pin,
    UNPIN: _unpin,
}
