"""The few words that settle a choice between neighbouring tools, where a slip would cost the most."""

import re

from team.core.toolbox import Step
from team.reader.requests import Request
from team.reader.wording import Wording

DETAILS, STOCK = "find_product_by_sku", "find_store_inventory_by_sku"
WITH_WAREHOUSE, LOW = "compare_with_warehouse", "find_low_stock"
CHECK, DRAFT = "check_reorder", "draft_reorder"
DRAFT_ALL, DROP = "draft_due_reorders", "drop_from_draft"
ALIKE = {
    STOCK: [STOCK, "find_inventory_by_sku", WITH_WAREHOUSE],
    DRAFT: [DRAFT, CHECK, DRAFT_ALL],
    CHECK: [CHECK, DRAFT, LOW],
    LOW: [LOW, CHECK],
}
"""Readings so near to each that a doubt between them is not worth a question."""

_FRAGMENT = re.compile(
    r"(?:and|n|what about|how about)"
    r"(?: (?:and|what about|at|in|of|for|the|size|store|one|_))* _(?: one)?(?: \?)?"
)
_EVERYTHING = re.compile(
    r"\b(?:all|every\w*|anything|whatever|what|else|rest|list|orders|items|products|lines|week)\b"
)
_IF_SO_ORDER = re.compile(
    r"\bif (?:so|yes|it does|it is|they do|they are|needed|necessary|required|due|low),? (?:\w+ ){0,2}"
    r"(?:re-?order|order|draft|raise)\b"
    r"|\b(?:re-?order|order|draft)(?: \w+){0,2} if (?:so|need|necess|requir|due|low)",
    re.IGNORECASE,
)
_SHOP_OR_WAREHOUSE = re.compile(
    r"\b(?:here|in (?:the )?(?:store|shop)|shelf)\b.*\b(?:or|and)\b.*\b(?:warehouse|depot)\b", re.IGNORECASE
)
_FORBIDS_ORDERING = re.compile(
    r"\b(?:(?:do|wo|should|must)n['’]?t|(?:do|will|should|must|let['’]?s) not|never|no need to"
    r"|without|not to|stop|hold off) (?:\w+ ){0,2}"
    r"(?:re-?)?(?:order|draft|buy|rais|plac|transfer|mov|send)",
    re.IGNORECASE,
)

_HEDGES = re.compile(
    r"\b(?:what if|suppos\w+|should (?:i|we) have|would(?! you| like| be grateful| be obliged| appreciate)"
    r"|might|maybe|perhaps|not sure|thinking (?:of|about)|too (?:many|much|few)|\w+ (?:said|says) to"
    r"|(?:customer|client|he|she) (?:wants|would like) to)\b",
    re.IGNORECASE,
)
_CORRECTS = re.compile(r"\b(?:actually|instead|meant|oops|rather|sorry|wrong)\b|^no\b", re.IGNORECASE)
_MONEY = re.compile(r"\b(?:money|revenue|takings|turnover)\b")
_NOT_SALES = re.compile(r"\b(?:price[sd]?|expensive|cheap\w*|margins?|profit\w*)\b")
_DUE_TO_ORDER = re.compile(r"\bdue (?:to|for|an?) (?:an? )?(?:re-?)?order")
_SELLS_BETTER = re.compile(r"\b(?:sells?|selling|sold) (?:better|more|faster|worse|less)\b")


def is_hedged(wording: Wording) -> bool:
    """Whether a quantity or a setting is only mused on or reported, and so needs a yes first."""
    has_figure = wording.quantities or "value" in wording.stated
    return bool(has_figure and _HEDGES.search(wording.request.text))


def is_correction(request: Request) -> bool:
    return bool(_CORRECTS.search(request.message))


def forbids_ordering(request: Request) -> bool:
    return bool(_FORBIDS_ORDERING.search(request.message))


def is_fragment(wording: Wording) -> bool:
    """Whether it only swaps a name or a period into the last question, as "and in the small size?" does."""
    words, period = wording.request.ordinary_words, wording.period.lower()
    return bool(
        re.fullmatch(r"(?:and )?by \w+(?: \?)?", words)
        or _FRAGMENT.fullmatch(f"and {words.replace(period, '_')}" if period else words)
    )


def is_about_named(wording: Wording, earlier: list[Step]) -> bool:
    """Straight after a question on one product, "reorder" means that product and not the whole shop."""
    was_named = any(step.arguments.get("skus") for step in earlier or wording.context.steps)
    return was_named and not wording.names_subject and not _EVERYTHING.search(wording.request.ordinary_words)


def sharpened(tool: str, wording: Wording) -> str:
    request = wording.request
    if tool == STOCK and _SHOP_OR_WAREHOUSE.search(request.text):
        return WITH_WAREHOUSE
    if tool == "sales_history" and _MONEY.search(request.ordinary_words) and not wording.products[1:]:
        return "analyse"
    if tool == "rank_products" and _NOT_SALES.search(request.ordinary_words):
        return "analyse"
    if tool == "list_orders" and wording.products and _DUE_TO_ORDER.search(request.ordinary_words):
        return DRAFT
    if tool == "rank_products" and wording.context.skus[1:] and _SELLS_BETTER.search(request.ordinary_words):
        return "sales_history"
    if tool == DETAILS and any(map(wording.vocabulary.catalogue.group, wording.products)):
        return "find_product_details_by_description"
    if tool == LOW and wording.has_one_product:
        tool = CHECK
    return DRAFT if tool == CHECK and _IF_SO_ORDER.search(request.with_background) else tool
