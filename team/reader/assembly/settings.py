"""From a request to change a setting to its call. A number in the wrong unit changes nothing."""

from team.core.toolbox import Step
from team.reader.assembly.calls import Caller
from team.reader.requests import GOODS, SUPPLIER, DoubtError, Request
from tools.planning.terms import TERMS
from tools.text.markdown import escape, listed

_TERMS = {name.removesuffix("_qty"): name for name in TERMS}
_LEVELS = {"reorder_point": "reorder point", "order_up_to": "order-up-to level"}
_FIELDS = {" days": "days", "%": "percent"}
"""Where a request holds a number in each unit."""


def change_setting(request: Request, call: Caller) -> list[Step]:
    setting, rest = request.setting, request.without("setting", "reset", "measures", "changes")
    if request.named(*GOODS):
        rest = rest.naming([], rest.named(SUPPLIER))
    if setting == "stop":
        return call("stop_buying", rest.without("scope", "conditions"), resume=request.reset or None)
    if setting == "forecast":
        value = _value(request, "forecast")
        return _with(call("set_forecast", rest.without("quantity")), quantity=value)
    if setting in _LEVELS:
        value = _value(request, _LEVELS[setting])
        return call("set_levels", rest.without("quantity"), **{setting: value}, reset=request.reset or None)
    if setting in _TERMS:
        term = TERMS[_TERMS[setting]]
        rest = rest.without(_FIELDS.get(term.unit, "quantity"), "quantity", "in_packs", "scope")
        value = _value(request, term.label, term.unit)
        return _with(call("set_planning", rest, setting=_TERMS[setting]), value=value)
    what = f"“{escape(request.words_for('setting'))}”" if setting else "that"
    labels = listed([*(term.label for term in TERMS.values()), *_LEVELS.values()])
    raise DoubtError(f"I can't change {what}, so **nothing has changed**. I can set the {labels}.")


def _value(request: Request, label: str, unit: str = "") -> float | None:
    """None goes back to the default."""
    given = (getattr(request, _FIELDS.get(unit, "quantity")), request.quantity)
    value: float | None = next((each for each in given if each is not None), None)
    if value is None and not request.reset:
        wanted = f"The {label} is a number of {unit.strip() or 'units'}"
        raise DoubtError(f"{wanted}, and I found none, so **nothing has changed**.")
    return None if request.reset else value


def _with(steps: list[Step], **arguments: float | None) -> list[Step]:
    """A call usually leaves out what has no value, but here None is the value."""
    return [Step(name=step.name, arguments=step.arguments | arguments) for step in steps]
