"""From a request to buy or move stock, or to plan for that, to its calls."""

from team.core.toolbox import Step
from team.reader.assembly.calls import Caller
from team.reader.assembly.dates import until_as_period
from team.reader.assembly.lookups import answer
from team.reader.assembly.settings import ORDER_TERMS
from team.reader.requests import (
    ASK,
    GOODS,
    GROUPS,
    PRODUCT,
    SENDER,
    STORE,
    SUPPLIER,
    DoubtError,
    MuddleError,
    Name,
    Request,
)

_OF_ORDERS = {
    "freight": "order_terms",
    "top_up": "top_up_draft",
    "email": "order_email",
    "chase": "chase_email",
}


def _for_one(request: Request) -> bool:
    """Whether it is about named products, and not about all that is due of some kind."""
    goods = request.named(*GOODS)
    is_range = not request.quantity and (request.every or any(name.field in GROUPS for name in goods))
    return request.is_found or (bool(goods) and (not is_range or all(name.is_one_product for name in goods)))


def _to_buy(request: Request) -> Request:
    """Without the words that any purchase implies."""
    conditions = [each for each in request.conditions if each.op or each.field not in ("due", "low", "risk")]
    limits = [each for each in conditions if each.field in ("spend", "open_value") and each.op[:1] == "<"]
    money = float(limits[0].value) if limits else request.money
    request = request.but(conditions=[each for each in conditions if each not in limits], money=money)
    return request.without("measures", "extras", "by", "each", "tops", "sort", "setting")


def advise(request: Request, call: Caller) -> list[Step]:
    own = _to_buy(request)
    if own.why and own.quantity and len(own.named(PRODUCT)) != 1:
        return call(
            "check_reorder",
            own.naming([], own.named(*GOODS, SUPPLIER)).without("money", "conditions"),
            skus=[],
        )
    if not _for_one(own):
        return call("buy_list", own)
    if own.quantity and own.in_packs and (products := call.vocabulary.products(own.named(*GOODS)[0])):
        own = own.but(quantity=own.quantity * (products[0].pack_size or 1))
    own = own.naming([], own.named(SUPPLIER)).without("in_packs", "on_top", "conditions")
    return call("check_reorder", own)


def order(request: Request, call: Caller) -> list[Step]:
    if request.named(STORE, use=SENDER):
        return transfer(request, call)
    own = _to_buy(request)
    if own.is_found:
        raise DoubtError("I order only what you have seen. Look at that list, then say “order those”.")
    if _for_one(own) or own.quantity is not None:
        return call(
            "draft_reorder",
            _in_units(own, call).but(conditions=[c for c in own.conditions if c.field != "out"]),
        )
    if not (own.every or own.names or own.conditions or own.money or request.conditions) or not (
        own.every or own.money or request.conditions or own.named(*GROUPS, SUPPLIER)
    ):
        raise MuddleError("What should I order? Name a product, or say “order everything that is due”.")
    return call("draft_due_reorders", own)


def _in_units(request: Request, call: Caller) -> Request:
    """Three boxes of "Screws, Box of 200" are three units."""
    said = request.words_for("in_packs").lower().removesuffix("es").removesuffix("s")
    names = [
        f"{each.name} {each.description}".lower()
        for name in request.named(*GOODS)
        for each in call.vocabulary.products(name)
    ]
    return (
        request.without("in_packs")
        if request.in_packs and said == "box" and all(said in name for name in names)
        else request
    )


def suggest_transfers(request: Request, call: Caller) -> list[Step]:
    steps = call("suggest_transfers", _to_move(request, call).without("quantity", "in_packs"))
    if (goods := request.named(PRODUCT)) and all(name.is_one_product for name in goods):
        # Who has some matters even when none is needed.
        steps += answer(Request(action=ASK, names=goods, measures=["on_hand"], scope="all"), call)
    return steps


def transfer(request: Request, call: Caller) -> list[Step]:
    if not (request.names or request.every or request.conditions):
        raise MuddleError("What should I move? Name a product, or ask “what can we transfer in?”.")
    if request.named(STORE, use=SENDER) and (request.scope in ("all", "shops") or STORE in request.each):
        if request.quantity and "each" in request.text:
            raise DoubtError("Name each store, or ask me to share the stock out by need.")
        return allocate(request, call)
    return call("draft_transfer", _in_units(_to_move(request, call), call))


def _to_move(request: Request, call: Caller) -> Request:
    own = _to_buy(request).without("on_top")
    own = own.but(conditions=[each for each in own.conditions if each.field not in ("excess", "in")])
    # "From another shop" leaves the choice of sender open.
    return own.without("scope") if own.scope != "mine" and (own.named(*GOODS) or own.named(STORE)) else own


def what_if(request: Request, call: Caller) -> list[Step]:
    is_of_prices = {"price", "cost", "margin", "markup"}.intersection(request.measures)
    if (is_of_prices and not (request.price_change or request.money)) or request.setting not in (
        "",
        "lead_days",
        "promotion",
    ):
        raise DoubtError(
            "I can try a change in sales, in delivery times or in the selling price, but not in that."
        )
    change = -abs(request.percent) if request.percent and "down" in request.changes else request.percent
    rest = request.without("percent", "changes", "measures", "extras", "by", "setting", "tops", "event")
    rest = rest.but(
        conditions=[each for each in rest.conditions if each.field not in ("risk", "out", "low", "due")]
    )
    return call("what_if", until_as_period(rest), sales_change=change)


def schedule(request: Request, call: Caller) -> list[Step]:
    own = until_as_period(_to_buy(request))
    if own.days and not own.periods:
        own = own.but(periods=[f"next {own.words_for('days')}"]).without("days")
    return call("purchase_plan", own)


def audit(request: Request, call: Caller) -> list[Step]:
    return call("audit_levels", _to_buy(request))


def pool(request: Request, call: Caller) -> list[Step]:
    own = _to_buy(request).without("scope")
    return call("draft_for_stores", own.naming([], _warehouses(own, call)))


def allocate(request: Request, call: Caller) -> list[Step]:
    own = _to_buy(request).without("scope", "share")
    if not own.named(STORE, use=SENDER) and (senders := _warehouses(own, call)):
        own = own.naming([senders[0].model_copy(update={"use": SENDER})], senders[:1])
    return call("allocate", _in_units(own, call))


def about_orders(request: Request, call: Caller) -> list[Step]:
    """A product stands for its supplier's order: "chase the hinges"."""
    own = request.without("measures", "extras", "by", "setting", "conditions", "every", "on_top")
    if request.action == "top_up" and request.setting == "price_break":
        raise DoubtError("To reach a price break, order that many. Ask how far the draft is from it first.")
    if own.order:
        own = own.without("names")
    elif (goods := own.named(*GOODS)) and own.action != "top_up":
        sources = call.vocabulary.supplier_ids(goods)
        if own.named(SUPPLIER) or (len(sources) == 1 and None not in sources):
            own = own.naming(own.named(SUPPLIER) or [call.vocabulary.exactly(SUPPLIER, str(*sources))], goods)
    return call(_OF_ORDERS[own.action], own, to=ORDER_TERMS.get(request.setting))


def _warehouses(request: Request, call: Caller) -> list[Name]:
    ids = [[each.id] for each in call.vocabulary.lexis.stores if each.is_warehouse]
    return [name for name in request.named(STORE) if name.ids in ids]
