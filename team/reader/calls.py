"""Filling a tool's parameters, by name, from a request and what was said before it."""

import re

from team.core.toolbox import FOUND, FREE_TEXT, DeskTool, Step
from team.reader.places import transfer_ends
from team.reader.wording import Arguments, Wording

_ABOUT_THE_PRODUCT = ("quantity", "in_packs", "suppliers", "supplier", "group")
_ORDERS = re.compile(r"\b(?:(?:re-?)?order|buy|get|draft|restock|top|add|need|send|move|transfer)")
_FLAGS = {"true": True, "false": False}
_SCOPE = ("store", "sender", "group", "supplier", "budget")


def new_calls(tool: DeskTool, wording: Wording, presets: Arguments, earlier: list[Step]) -> list[Step]:
    """Return the calls for a request, given the steps planned from earlier in the same message."""
    inherited = _from_preview(tool, wording, earlier or wording.context.steps)
    if inherited is None:
        inherited = _from_message(tool, wording, earlier) if earlier else _from_conversation(tool, wording)
    if tool.writes and inherited.get("skus") == FOUND:
        # Nobody has seen those products yet.
        return []
    return _calls(
        tool,
        wording,
        inherited | wording.stated | {name: _FLAGS.get(value, value) for name, value in presets.items()},
    )


def repeated_calls(tool: DeskTool, wording: Wording, said: Arguments, corrects: bool) -> list[Step]:
    """Return an earlier call, with whatever a follow-up changes."""
    stated, choices = wording.stated, wording.context.choices
    said = said if choices else said | {"on_top": None}
    if "skus" not in stated:
        # The words of a follow-up are no new search.
        return _calls(tool, wording, said | {k: v for k, v in stated.items() if k not in FREE_TEXT})
    if not choices:
        kept = {k: v for k, v in said.items() if corrects or k not in _ABOUT_THE_PRODUCT}
        return _calls(tool, wording, kept | stated)
    if "skus" not in tool.parameters:
        return []
    settled = [sku for sku in said.get("skus", []) if sku in wording.vocabulary.catalogue.products]
    return _calls(tool, wording, stated | said | {"skus": settled + stated["skus"]})


def _calls(tool: DeskTool, wording: Wording, arguments: Arguments) -> list[Step]:
    """One call for each store that is named, and for each product that has its own quantity."""
    if "skus" in tool.required:
        # With none, the tool asks which product is meant.
        arguments = {"skus": []} | arguments
    if "sender" in tool.parameters:
        variants = [
            arguments | transfer_ends(wording.request, wording.vocabulary.stores, wording.vocabulary.home)
        ]
    else:
        variants = [arguments | {"store": store} for store in wording.stores] or [arguments]
    if "quantity" in tool.parameters and wording.quantities:
        variants = [each for variant in variants for each in _with_quantities(variant, wording.quantities)]
    return [tool.step(each) for each in variants if tool.required <= each.keys()]


def _with_quantities(arguments: Arguments, amounts: list[tuple[float, bool]]) -> list[Arguments]:
    skus = arguments.get("skus") or []
    if len(amounts) == len(skus):
        shares = [([sku], amount) for sku, amount in zip(skus, amounts, strict=True)]
    else:
        # Of "from 12 to 24", the last number is the one wanted.
        shares = [(skus, amounts[-1])]
    return [
        arguments | {"skus": own, "quantity": quantity, "in_packs": in_packs or None}
        for own, (quantity, in_packs) in shares
    ]


def _from_preview(tool: DeskTool, wording: Wording, before: list[Step]) -> Arguments | None:
    """After a list of what could be drafted, "draft those" means that list, however long it is."""
    shown = [
        step
        for step in before
        if step.name == tool.preview or ("skus" not in tool.parameters and tool.writes)
    ]
    if not shown or wording.names_subject or not (wording.points_back or shown[-1].name == tool.preview):
        return None
    kept = {name: value for name, value in shown[-1].arguments.items() if name in (*_SCOPE, "skus")}
    if wording.quantities and len(kept.get("skus", [])) != 1:
        return None
    return None if "skus" in tool.required and not kept.get("skus") else kept


def _from_message(tool: DeskTool, wording: Wording, earlier: list[Step]) -> Arguments:
    said = _merged(earlier)
    inherited = {"store": said.get("store")}
    if not _leaves_subject_unsaid(tool, wording):
        return inherited
    if "suppliers" in said and "suppliers" in tool.parameters:
        return inherited | {"suppliers": said["suppliers"]}
    skus = said.get("skus", [])
    are_settled = skus and all(sku in wording.vocabulary.catalogue.products for sku in skus)
    return inherited | {"skus": skus if are_settled else FOUND}


def _from_conversation(tool: DeskTool, wording: Wording) -> Arguments:
    context = wording.context
    if wording.names_subject:
        # What is taken off a draft is taken off the one that was just made.
        is_undoing = tool.writes and tool.parameters == {"skus", "store"}
        return {"store": _merged(context.steps).get("store")} if is_undoing else {}
    if tool.writes and wording.quantities and not _follows_an_order(wording):
        return {}
    if "question" not in tool.required and (strange := wording.strange_words()):
        return {"skus": [strange]}
    if context.supplier_ids and "supplier" in tool.parameters and wording.points_back and not context.skus:
        return {"supplier": context.supplier_ids[0]}
    if not _leaves_subject_unsaid(tool, wording):
        return {}
    if context.supplier_ids and "suppliers" in tool.parameters:
        return {"suppliers": context.supplier_ids}
    return {"store": _merged(context.steps).get("store")} | ({"skus": context.skus} if context.skus else {})


def _follows_an_order(wording: Wording) -> bool:
    """Whether a bare number is a quantity of the last product. After a list, "make it 500" is not."""
    context, words = wording.context, wording.request.ordinary_words
    was_ordering = any(
        "quantity" in step.arguments or step.name.startswith("draft") for step in context.steps
    )
    is_for_one = len(context.skus) == 1 or "each" in words
    return is_for_one and (was_ordering or bool(_ORDERS.search(words)))


def _leaves_subject_unsaid(tool: DeskTool, wording: Wording) -> bool:
    needs_one = "skus" in tool.required or "suppliers" in tool.parameters
    return "skus" in tool.parameters and not wording.names_subject and (needs_one or wording.points_back)


def _merged(steps: list[Step]) -> Arguments:
    return {name: value for step in steps for name, value in step.arguments.items()}
