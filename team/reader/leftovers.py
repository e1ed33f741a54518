"""Parts of a request that its tool would ignore. Answering as if they had not been said would mislead."""

import re

from team.core.toolbox import FREE_TEXT, DeskTool
from team.reader.amounts import counts_stock, numbers
from team.reader.mentions import Kind, Span
from team.reader.requests import ordinary
from team.reader.wording import Wording
from tools.text.markdown import escape
from tools.text.periods import PERIOD

_EXCLUDES = re.compile(
    r"\b(?:except|excluding|exclude|apart from|other than|aside from|but not|leav(?:e|ing) out)\b"
)
_UNKNOWN_AMOUNT = re.compile(r"\b(?:worth|pallets?|up to _|to reach|double|twice|half)(?!\w)")

_OTHER_CHANGE = re.compile(r"\b(?:costs?|prices?|margins?|service level|discount)\b")
_THRESHOLD = re.compile(
    r"\b(?:under|over|below|above|(?:fewer|less|more) than) \d+(?:\.\d+)?"
    r"(?! ?(?:\d|days?|weeks?|months?|years?))"
    r"|\b(?:growing|declining|trending) (?:\w+ )?(?:fastest|most|up|down)|fastest[ -]growing",
    re.IGNORECASE,
)


def unused_period(tool: DeskTool, wording: Wording) -> str:
    """Dates are often only colour, as in "order 20 for next week", so they are pointed out, not refused."""
    said = PERIOD.search(wording.period) if wording.period in wording.request.text else None
    takes_time = tool.parameters & {"period", "horizon", "delay_days", "value", *FREE_TEXT}
    if said and not takes_time and said[0].lower() != "today":
        return f"This takes no account of “{escape(said[0])}”."
    return ""


def objection(tool: DeskTool, wording: Wording) -> str:
    """Say what the tool cannot take into account, or nothing if it can take everything."""
    request, parameters = wording.request, tool.parameters
    if tool.required.intersection(FREE_TEXT):
        return ""
    everything = ordinary(request.whole)
    rules_out_a_name = "not _" in (everything if tool.writes else request.ordinary_words)
    if rules_out_a_name or _EXCLUDES.search(everything):
        return "I can't leave things out of a request. Ask again, naming what you do want."
    suppliers = [] if request.named(Kind.PRODUCT) else request.own(Kind.SUPPLIER)
    if suppliers and parameters.isdisjoint({"supplier", "suppliers", "order"}):
        return f"I can't narrow that down to one supplier, such as {escape(suppliers[0].text)}."
    if "count" in parameters and request.own(Kind.PRICE) and "budget" not in parameters:
        return "I can't narrow that list down by price. Ask again without the amount."
    if "sales_change" in parameters and _OTHER_CHANGE.search(request.ordinary_words):
        return "I can try a change in sales or in delivery times, but not in that."
    if "count" in parameters and _THRESHOLD.search(request.text) and "sales_change" not in parameters:
        return "I can rank and total, but not keep to a threshold or rank by growth."
    if "value" in parameters:
        return (
            "To change that, say “set … to …”."
            if "?" in request.text or "value" not in wording.stated
            else ""
        )
    if tool.writes and _has_unclear_amount(tool, wording):
        return "I'm not sure of the amounts, so I drafted nothing. Try “order 24 units of …”, with no price."
    return ""


def _has_unclear_amount(tool: DeskTool, wording: Wording) -> bool:
    request = wording.request
    amounts, products = numbers(request), request.own(Kind.PRODUCT)
    prices = [span for span in request.whole if span.kind is Kind.PRICE]
    is_budget = len(prices) == 1 and "budget" in tool.parameters and "budget" in wording.stated
    if (prices and not is_budget) or any(_is_stray_number(span, wording) for span in request.spans):
        return True
    if not amounts or "quantity" not in tool.parameters:
        return bool(amounts)
    if _UNKNOWN_AMOUNT.search(request.ordinary_words):
        return True
    if len(amounts) == 1:
        # In "order A and 30 B", the 30 is not for A.
        return len(products) > 1 and products[0].start < amounts[0].start < products[-1].start
    is_change = len(amounts) == 2 and "from _ to _" in request.ordinary_words
    is_spread = len(wording.stores) > 1 and "sender" not in tool.parameters
    return is_spread or not (is_change or len(amounts) == len(wording.products))


def _is_stray_number(span: Span, wording: Wording) -> bool:
    """A number that is no quantity, name or date, and does not say how little stock is left."""
    is_number = span.word[0].isdigit() or (span.amount is not None and span.word != "one")
    is_accounted_for = span.text in wording.period or counts_stock(wording.request, span)
    return span.kind is Kind.OTHER and is_number and not is_accounted_for
