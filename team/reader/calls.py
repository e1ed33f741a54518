"""Filling a tool's parameters, by name, from a request and what was said before it."""

from typing import Any

from team.context import FOUND, Step
from team.reader.mentions import Kind
from team.reader.wording import Wording
from team.toolbox import FREE_TEXT, DeskTool

Arguments = dict[str, Any]


def new_calls(tool: DeskTool, wording: Wording, presets: Arguments, earlier: list[Step]) -> list[Step]:
    """Return the calls for a request, given the steps planned from earlier in the same message."""
    inherited = _from_message(tool, wording, earlier) if earlier else _from_conversation(tool, wording)
    if tool.drafts and inherited.get("skus") == FOUND:
        # Nobody has seen those products yet.
        return []
    return _calls(tool, wording, inherited | presets | wording.stated)


def repeated_calls(tool: DeskTool, wording: Wording, said: Arguments) -> list[Step]:
    """Return an earlier call, with whatever a follow-up changes."""
    stated, said = (
        wording.stated,
        said | {"on_top": said.get("on_top") if wording.context.choices else None},
    )
    if "skus" not in stated:
        # The words of a follow-up are no new search.
        return _calls(tool, wording, said | {k: v for k, v in stated.items() if k not in FREE_TEXT})
    if not wording.context.choices:
        about_others = ("quantity", "in_packs", "suppliers", "supplier")
        return _calls(tool, wording, {k: v for k, v in said.items() if k not in about_others} | stated)
    if "skus" not in tool.parameters:
        return []
    settled = [sku for sku in said.get("skus", []) if sku in wording.vocabulary.catalogue.products]
    return _calls(tool, wording, stated | said | {"skus": settled + stated["skus"]})


def _calls(tool: DeskTool, wording: Wording, arguments: Arguments) -> list[Step]:
    """One call for each store that is named, and for each product that has its own quantity."""
    if "skus" in tool.required:
        # With none, the tool asks which product is meant.
        arguments = {"skus": []} | arguments
    variants = [arguments | {"store": store} for store in wording.stores()] or [arguments]
    if "quantity" in tool.parameters and (amounts := wording.quantities()):
        variants = [each for variant in variants for each in _with_quantities(variant, amounts)]
    return [tool.step(each) for each in variants if tool.required <= each.keys()]


def _with_quantities(arguments: Arguments, amounts: list[tuple[float, bool]]) -> list[Arguments]:
    skus = arguments.get("skus", [])
    if len(amounts) == len(skus):
        shares = [([sku], amount) for sku, amount in zip(skus, amounts, strict=True)]
    else:
        # Of "from 12 to 24", the last number is the one wanted.
        shares = [(skus, amounts[-1])]
    return [
        arguments | {"skus": own, "quantity": quantity, "in_packs": in_packs or None}
        for own, (quantity, in_packs) in shares
    ]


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
    if _names_subject(wording):
        return {}
    if "question" not in tool.parameters and (strange := wording.strange_words()):
        return {"skus": [strange]}
    if not _leaves_subject_unsaid(tool, wording):
        return {}
    if context.supplier_ids and "suppliers" in tool.parameters:
        return {"suppliers": context.supplier_ids}
    return {"store": _merged(context.steps).get("store"), "skus": context.skus} if context.skus else {}


def _names_subject(wording: Wording) -> bool:
    return bool(wording.request.named(Kind.PRODUCT) or wording.request.named(Kind.SUPPLIER))


def _leaves_subject_unsaid(tool: DeskTool, wording: Wording) -> bool:
    needs_one = "skus" in tool.required or "suppliers" in tool.parameters
    return "skus" in tool.parameters and not _names_subject(wording) and (needs_one or wording.points_back)


def _merged(steps: list[Step]) -> Arguments:
    return {name: value for step in steps for name, value in step.arguments.items()}
