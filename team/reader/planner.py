"""From a message to a plan: the calls that would answer it, and whether the reader is sure."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from team.context import Context, Step
from team.reader.arguments import Wording
from team.reader.mentions import Kind, Vocabulary, find_mentions
from team.reader.requests import BEYOND_TOOLS, FOLLOW_UP, REMARK, SURE, Request, find_requests
from team.reader.weights import Weights
from team.toolbox import DeskTool
from tools.markdown import bullets, escape, listed, paragraphs

PLAUSIBLE = 0.1
READ_ONLY_TWIN = {"draft_reorder": "check_reorder", "draft_due_reorders": "find_low_stock"}

_FORBIDS_ORDERING = re.compile(
    r"\b(?:don'?t|do not|never|no need to|without|not to) (?:\w+ ){0,2}(?:re-?)?(?:order|draft|buy|rais|plac|stock)"
)


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    doubt: str = ""
    """The question to ask the user if no language model can take over. Empty when the reader is sure."""
    stated: dict[str, Any] = field(default_factory=dict)
    """The products, store and figures that the message names, to inform and check a language model."""
    may_draft: bool = False


class Planner:
    def __init__(self, weights: Weights, tools: Mapping[str, DeskTool]) -> None:
        self._weights = weights
        self._tools = tools

    def plan(self, message: str, vocabulary: Vocabulary, context: Context) -> Plan:
        spans = find_mentions(message, vocabulary, self._weights.tagger)
        forbids_ordering = bool(_FORBIDS_ORDERING.search(message.lower().replace("’", "'")))
        plan = Plan()
        for request in find_requests(spans, self._weights.classifier):
            wording = Wording(message, request, vocabulary, context)
            plan.stated = _stated(wording) | plan.stated
            plan.may_draft |= not forbids_ordering and self._chance_of_drafting(request, context) >= PLAUSIBLE
            steps = self._steps(wording, plan.steps)
            if forbids_ordering:
                steps = [self._read_only(step) for step in steps]
            if not steps or steps[0].name == BEYOND_TOOLS:
                plan.doubt = self._question(wording)
            else:
                plan.steps += [step for step in steps if step not in plan.steps]
        return plan

    def _steps(self, wording: Wording, earlier: list[Step]) -> list[Step]:
        request = wording.request
        name, *presets = request.label.split()
        if name == FOLLOW_UP or all(
            span.kind is not Kind.OTHER or span.word in "?." for span in request.spans
        ):
            return self._follow_up(wording)
        if name == REMARK or self._sureness(request) < SURE:
            return []
        if name not in self._tools:
            return [Step(name=name)]
        tool = self._tools[name]
        inherited = _inherited(tool, wording, earlier)
        if earlier and "skus" in tool.required and not (wording.products() or "skus" in inherited):
            # It is about whatever an earlier step finds, and only a language model can chain them.
            return []
        return self._calls(tool, wording, inherited | dict(preset.split("=") for preset in presets))

    def _follow_up(self, wording: Wording) -> list[Step]:
        """Repeat the last calls with whatever this message changes. A bare name gets a lookup."""
        context, products = wording.context, wording.products()
        before = [step for step in context.steps if step.name in self._tools]
        steps = []
        for step in before:
            tool, arguments = self._tools[step.name], dict(step.arguments)
            kept: dict[str, Any]
            if not products and not wording.stated().keys() & {"group", "max_price"}:
                # The text of a follow-up is no new search.
                kept = {name: arguments[name] for name in ("question", "description") if name in arguments}
            else:
                kept = {} if products else {k: v for k, v in arguments.items() if k == "description"}
            if "upcs" in arguments:
                tool, arguments["skus"] = (
                    self._tools[step.name.replace("_upc", "_sku")],
                    arguments.pop("upcs"),
                )
            if products and context.choices:
                settled = [
                    sku for sku in arguments.get("skus", []) if sku in wording.vocabulary.catalogue.products
                ]
                kept["skus"] = settled + products if "skus" in tool.parameters else []
            elif products:
                arguments = {
                    k: v for k, v in arguments.items() if k not in ("quantity", "in_packs", "suppliers")
                }
            steps += [s for s in self._calls(tool, wording, arguments, kept) if s not in steps]
        if products and (not steps or steps == before):
            lookups = [
                self._tools.get(name) for name in ("find_product_by_sku", "find_store_inventory_by_sku")
            ]
            return [step for tool in lookups if tool for step in self._calls(tool, wording, {})]
        return [] if steps == before else steps

    def _calls(
        self, tool: DeskTool, wording: Wording, defaults: dict[str, Any], fixed: dict[str, Any] | None = None
    ) -> list[Step]:
        """One call for each store that is named, and for each product that has its own quantity."""
        arguments = defaults | wording.stated()
        if products := wording.products():
            arguments["skus"] = products
        arguments |= fixed or {}
        if (barcodes := wording.barcodes()) and (twin := self._tools.get(tool.name.replace("_sku", "_upc"))):
            tool, arguments["upcs"] = twin, barcodes
        if "skus" in tool.required:
            arguments.setdefault("skus", [])
        variants = [arguments | {"store": store} for store in wording.stores()] or [arguments]
        if "quantity" in tool.parameters and (amounts := wording.quantities()):
            variants = [each for variant in variants for each in _with_quantities(variant, amounts)]
        calls = [{k: v for k, v in each.items() if k in tool.parameters and v != ""} for each in variants]
        return [Step(name=tool.name, arguments=call) for call in calls if tool.required <= call.keys()]

    def _read_only(self, step: Step) -> Step:
        if step.name not in READ_ONLY_TWIN:
            return step
        twin = self._tools.get(READ_ONLY_TWIN[step.name])
        if twin is None:
            return Step(name="thanks")
        return Step(
            name=twin.name, arguments={k: v for k, v in step.arguments.items() if k in twin.parameters}
        )

    @staticmethod
    def _sureness(request: Request) -> float:
        name = request.label.split()[0]
        return sum(chance for label, chance in request.chances.items() if label.split()[0] == name)

    def _chance_of_drafting(self, request: Request, context: Context) -> float:
        drafting = {name for name, tool in self._tools.items() if tool.drafts}
        if any(step.name in drafting for step in context.steps):
            drafting.add(FOLLOW_UP)
        return sum(request.chances.get(name, 0) for name in drafting)

    def _question(self, wording: Wording) -> str:
        request = wording.request
        asked = escape(wording.message[request.spans[0].start : request.spans[-1].end])
        if request.label == BEYOND_TOOLS and request.chance >= SURE:
            return f"I have no tool that answers “{asked}”. Ask “what can you do?” to see what I have."
        likely = sorted(request.chances, key=lambda label: -request.chances[label])[:3]
        names = dict.fromkeys(label.split()[0] for label in likely if request.chances[label] >= PLAUSIBLE)
        guesses = [self._tools[name].description for name in names if name in self._tools]
        about = listed([escape(span.text) for span in request.named(Kind.PRODUCT)])
        opening = (
            f"What would you like to know about {about}?" if about else f"I'm not sure what “{asked}” asks."
        )
        closing = " Please put it another way." + (" The nearest things that I can do:" if guesses else "")
        return paragraphs(opening + closing, bullets(guesses))


def _stated(wording: Wording) -> dict[str, Any]:
    stated = {
        k: v for k, v in wording.stated().items() if k in ("suppliers", "period", "horizon", "max_price")
    }
    stores = wording.stores()
    found = {
        "skus": wording.products() or (wording.context.skus if wording.points_back else []),
        "store": stores[0] if len(stores) == 1 else "",
        "quantities": [quantity for quantity, _ in wording.quantities()],
    }
    return stated | {name: value for name, value in found.items() if value}


def _inherited(tool: DeskTool, wording: Wording, earlier: list[Step]) -> dict[str, Any]:
    """What a request leaves unsaid, taken from earlier in the message or else from the conversation."""
    context = wording.context
    names_its_own = wording.products() or wording.request.named(Kind.SUPPLIER)
    said = {name: value for step in earlier or context.steps for name, value in step.arguments.items()}
    store = {"store": said["store"]} if "store" in said else {}
    if names_its_own:
        return store if earlier else {}
    if not (wording.points_back or "skus" in tool.required or "suppliers" in tool.parameters):
        return store if earlier else {}
    suppliers = said.get("suppliers") if earlier else context.supplier_ids
    if suppliers and "suppliers" in tool.parameters:
        return {"suppliers": suppliers}
    skus = said.get("skus") or said.get("upcs") if earlier else context.skus
    return store | ({"skus": skus} if skus else {})


def _with_quantities(arguments: dict[str, Any], amounts: list[tuple[float, bool]]) -> list[dict[str, Any]]:
    skus = arguments["skus"]
    # Of "from 12 to 24", the last number is the one wanted.
    pairs = (
        zip([[sku] for sku in skus], amounts, strict=True)
        if len(amounts) == len(skus)
        else [(skus, amounts[-1])]
    )
    return [
        arguments | {"skus": own, "quantity": quantity} | ({"in_packs": True} if in_packs else {})
        for own, (quantity, in_packs) in pairs
    ]
