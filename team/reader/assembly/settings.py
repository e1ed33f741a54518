"""From a request to change a setting to its call. A number in the wrong unit changes nothing."""

import re
from collections.abc import Callable

from team.core.toolbox import Step
from team.reader.assembly.calls import Caller
from team.reader.assembly.dates import until_as_period
from team.reader.requests import GOODS, MODEL, SUPPLIER, DoubtError, MuddleError, Request, WhichError
from tools.planning.terms import TERMS
from tools.text.markdown import escape

_TERMS = {name.removesuffix("_qty"): name for name in TERMS}
_LEVELS = {"reorder_point": "reorder point", "order_up_to": "order-up-to level"}
ORDER_TERMS = {"min_order": "min_order_value", "free_freight": "free_freight"}
"""A supplier's terms that are sums of money."""
_PAUSE = re.compile(r"\b(?:stop|pause|don'?t|no more)\b[^,.;]*\b(?:until|till)\b", re.IGNORECASE)
_FIELDS = {" days": "days", "%": "percent"}
"""Where a request holds a number in each unit."""


def change_setting(request: Request, call: Caller) -> list[Step]:
    own = until_as_period(request).without("measures", "changes")
    if own.setting == "arrival" and own.days and "down" in request.changes:
        own = own.but(days=-own.days)
    if own.named(*GOODS) and own.setting not in ("arrival", "free_freight"):
        own = own.naming([], own.named(SUPPLIER))
    is_for_supplier = own.named(SUPPLIER) and own.money is not None
    if own.setting == "free_freight" or (own.setting == "min_order" and is_for_supplier):
        return _order_value(own, call)
    if build := _BUILDERS.get(own.setting):
        return build(own, call)
    what = f"“{escape(request.words_for('setting'))}”" if own.setting else "that"
    source = " Prices and costs come from the products file." * (own.setting in ("price", "cost"))
    raise DoubtError(f"I can't change {what}, so **nothing has changed**.{source}")


def _rest(request: Request, *used: str) -> Request:
    return request.without("setting", *used)


def _term(request: Request, call: Caller) -> list[Step]:
    term = TERMS[name := _TERMS[request.setting]]
    rest = _rest(request, "reset", _FIELDS.get(term.unit, "quantity"), "quantity", "in_packs", "scope")
    return call("set_planning", rest, setting=name, value=_value(request, term.label, term.unit))


def _order_value(request: Request, call: Caller) -> list[Step]:
    if not request.named(SUPPLIER):
        raise MuddleError("Which supplier do you mean?")
    rest = _rest(request, "reset", "money", "quantity", "scope")
    return call("set_planning", rest, setting=ORDER_TERMS[request.setting], value=_sum(request))


def _level(request: Request, call: Caller) -> list[Step]:
    value = _value(request, _LEVELS[request.setting])
    return call("set_levels", _rest(request, "quantity"), **{request.setting: value})


def _stop(request: Request, call: Caller) -> list[Step]:
    if _PAUSE.search(request.text) and not request.reset:
        raise DoubtError(
            "I can stop buying now or after a date, but not until one, so **nothing has changed**. "
            "Stop it now, and tell me when to start again."
        )
    rest = _rest(request, "reset", "scope", "conditions")
    if len(rest.periods) == 1 and not request.reset:
        rest = rest.but(until=rest.periods[0].removeprefix("until "), periods=[])
    return call("stop_buying", rest, resume=request.reset or None)


def _forecast(request: Request, call: Caller) -> list[Step]:
    return call("set_forecast", _rest(request, "reset", "quantity"), quantity=_value(request, "forecast"))


def _promotion(request: Request, call: Caller) -> list[Step]:
    if (request.price_change or 0) > 0:
        raise MuddleError("A promotion lowers the price, so **nothing has changed**.")
    discount = request.price_change and -request.price_change
    rest = _rest(request, "price_change", "money", "percent", "event")
    return call(
        "set_promotion",
        rest,
        discount=discount,
        price=request.money,
        uplift=request.percent,
        **_any_days(request),
    )


def _like(request: Request, call: Caller) -> list[Step]:
    rest, model = _with_model(request, call)
    return call(
        "forecast_like", rest.without("percent"), like=model, share=request.percent and abs(request.percent)
    )


def _successor(request: Request, call: Caller) -> list[Step]:
    rest, model = _with_model(request, call)
    return call("set_successor", rest, replaces=model)


def _with_model(request: Request, call: Caller) -> tuple[Request, str]:
    """The rest of the request, and the product whose history a new one takes."""
    models = request.named(*GOODS, use=MODEL)
    if models[1:] or not (models or request.reset):
        raise MuddleError("Name the new product, and the one product whose sales it should take.")
    if models and not models[0].is_one_product:
        raise WhichError(models[0])
    return _rest(request, "scope").naming([], models), "".join(name.ids[0] for name in models)


def _price_break(request: Request, call: Caller) -> list[Step]:
    if None in (request.quantity, request.money) and not request.reset:
        raise MuddleError("A price break needs a quantity and a cost, so **nothing has changed**.")
    return call(
        "set_price_break",
        _rest(request, "reset", "money"),
        quantity=request.quantity,
        cost=None if request.reset else request.money,
    )


def _budget(request: Request, call: Caller) -> list[Step]:
    is_monthly = "month" in [*request.each, request.average]
    rest = _rest(request, "reset", "money", "quantity", "scope", *["each", "average"] * is_monthly)
    return call("set_budget", rest, amount=_sum(request), each_month=is_monthly or None, **_any_days(request))


def _arrival(request: Request, call: Caller) -> list[Step]:
    periods = [*request.periods, *filter(None, [request.required_by])]
    return call("revise_arrival", _rest(request, "conditions", "required_by").but(periods=periods))


def _any_days(request: Request) -> dict[str, str]:
    """What is taken back without a date is taken back whole."""
    return {"horizon": ""} if request.reset and not request.periods else {}


def _value(request: Request, label: str, unit: str = "") -> float | None:
    """None goes back to the default."""
    given = (getattr(request, _FIELDS.get(unit, "quantity")), request.quantity)
    return _first(request, given, f"The {label} is a number of {unit.strip() or 'units'}")


def _sum(request: Request) -> float | None:
    return _first(request, (request.money, request.quantity), "That is a sum of money")


def _first(request: Request, given: tuple[float | None, ...], wanted: str) -> float | None:
    value = next((each for each in given if each is not None), None)
    if value is None and not request.reset:
        raise DoubtError(f"{wanted}, and I found none, so **nothing has changed**.")
    return None if request.reset else value


_BUILDERS: dict[str, Callable[[Request, Caller], list[Step]]] = {
    **dict.fromkeys(_TERMS, _term),
    **dict.fromkeys(_LEVELS, _level),
    "stop": _stop,
    "forecast": _forecast,
    "promotion": _promotion,
    "like": _like,
    "successor": _successor,
    "price_break": _price_break,
    "budget": _budget,
    "arrival": _arrival,
    "levels": lambda request, call: call("adopt_forecast_levels", _rest(request)),
    "closure": lambda request, call: call("set_closure", _rest(request), **_any_days(request)),
}
