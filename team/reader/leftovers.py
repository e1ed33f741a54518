"""Parts of a request that its tool would ignore. Answering as if they had not been said would mislead."""

import re

from team.reader.mentions import Kind, Span
from team.reader.wording import Wording
from team.toolbox import FREE_TEXT, DeskTool
from tools.markdown import escape

_EXCLUDES = re.compile(
    r"\b(?:except|excluding|exclude|apart from|other than|aside from|but not|leav(?:e|ing) out)\b"
)
_UNKNOWN_AMOUNT = re.compile(r"\b(?:worth|pallets?|up to _|to reach|double|twice|half)(?!\w)")


def objection(tool: DeskTool, wording: Wording) -> str:
    """Say what the tool cannot take into account, or nothing if it can take everything."""
    request = wording.request
    if tool.required.intersection(FREE_TEXT):
        return ""
    rules_out_a_name = "not _" in (wording.all_ordinary_words if tool.drafts else wording.ordinary_words)
    if rules_out_a_name or _EXCLUDES.search(wording.all_ordinary_words):
        return "I can't leave things out of a request. Ask again, naming what you do want."
    suppliers = [] if request.named(Kind.PRODUCT) else [s for s in request.spans if s.kind is Kind.SUPPLIER]
    if suppliers and tool.parameters.isdisjoint({"supplier", "suppliers"}):
        return f"I can't narrow that down to one supplier, such as {escape(suppliers[0].text)}."
    if tool.drafts and _has_unclear_amount(tool, wording):
        return "I'm not sure of the amounts, so I drafted nothing. Try “order 24 units of …”, with no price."
    return ""


def _has_unclear_amount(tool: DeskTool, wording: Wording) -> bool:
    request = wording.request
    numbers = wording.numbers()
    products = [span for span in request.spans if span.kind is Kind.PRODUCT]
    has_price = any(span.kind is Kind.PRICE for span in wording.spans)
    if has_price or any(_is_stray_number(span, wording) for span in request.spans):
        return True
    if not numbers or "quantity" not in tool.parameters:
        return bool(numbers)
    if _UNKNOWN_AMOUNT.search(wording.ordinary_words):
        return True
    if len(numbers) == 1:
        # In "order A and 30 B", the 30 is not for A.
        return len(products) > 1 and products[0].start < numbers[0].start < products[-1].start
    is_change = len(numbers) == 2 and "from _ to _" in wording.ordinary_words
    return len(wording.stores()) > 1 or not (is_change or len(numbers) == len(wording.products))


def _is_stray_number(span: Span, wording: Wording) -> bool:
    """A number that is no quantity, name or date, and does not say how little stock is left."""
    is_number = span.word[0].isdigit() or (span.amount is not None and span.word != "one")
    return (
        span.kind is Kind.OTHER
        and is_number
        and span.text not in wording.period
        and not wording.counts_stock(span)
    )
