"""From a message to a plan: the calls that would answer it, and whether the reader is sure."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from team.context import Context, Step
from team.reader.calls import new_calls, repeated_calls
from team.reader.leftovers import objection
from team.reader.mentions import Kind, Vocabulary, find_mentions
from team.reader.requests import BEYOND_TOOLS, FOLLOW_UP, OFF_TOPIC, REMARK, SURE, Request, find_requests
from team.reader.weights import Weights
from team.reader.wording import Wording
from team.toolbox import FREE_TEXT, DeskTool
from tools.markdown import bullets, escape, listed, paragraphs

PLAUSIBLE = 0.1
WORTH_A_TRY = 0.2
DETAILS, STOCK = "find_product_by_sku", "find_store_inventory_by_sku"
DRAFT, DRAFT_ALL = "draft_reorder", "draft_due_reorders"
READ_ONLY_TWIN = {DRAFT: "check_reorder", DRAFT_ALL: "find_low_stock"}

_FORBIDS_ORDERING = re.compile(
    r"\b(?:(?:do|wo|should|must)n['’]?t|(?:do|will|should|must|let['’]?s) not|never|no need to"
    r"|without|not to|stop|hold off) (?:\w+ ){0,2}"
    r"(?:re-?)?(?:order|draft|buy|rais|plac)",
    re.IGNORECASE,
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
        forbids_ordering = bool(_FORBIDS_ORDERING.search(message))
        plan = Plan()
        for request in find_requests(spans, self._weights.classifier):
            wording = Wording(message, spans, request, vocabulary, context)
            plan.stated = wording.for_model() | plan.stated
            plan.may_draft |= not forbids_ordering and self._chance_of_drafting(request, context) >= PLAUSIBLE
            steps = self._steps(wording, plan.steps)
            if forbids_ordering:
                steps = [self._read_only(step) for step in steps]
            tool = self._tools.get(steps[0].name) if steps else None
            if tool and (ignored := objection(tool, wording)):
                plan.doubt = ignored
            elif not steps or steps[0].name == BEYOND_TOOLS:
                plan.doubt = self._question(wording)
            else:
                plan.steps = _distinct(plan.steps + [self._by_barcode(step, wording) for step in steps])
        # A draft explains itself, and a check beside it would say that nothing was drafted.
        covered = [self._read_only(step) for step in plan.steps if step.name in READ_ONLY_TWIN]
        plan.steps = [step for step in plan.steps if step not in covered]
        return plan

    def _steps(self, wording: Wording, earlier: list[Step]) -> list[Step]:
        request = wording.request
        name, *presets = request.label.split()
        is_bare = all(span.kind is not Kind.OTHER or span.word in "?." for span in request.spans)
        if is_bare and wording.products and not wording.context.choices:
            # A scanned barcode must never repeat the last reorder.
            return self._lookups(wording)
        if is_bare and not wording.context.choices and self._was_drafting(wording.context):
            return []
        if is_bare or (name == FOLLOW_UP and request.chance >= SURE):
            return self._follow_up(wording)
        if (doubted := self._worth_trying(request)) and name in (doubted, REMARK, OFF_TOPIC):
            name = doubted
        elif name in (REMARK, FOLLOW_UP) or not self._is_sure(request):
            return []
        if name == DRAFT_ALL and wording.points_back and any("skus" in step.arguments for step in earlier):
            name = DRAFT
        if name not in self._tools:
            return [Step(name=name)]
        if name == DETAILS and request.named(Kind.STORE):
            # Details are the same everywhere, so naming a store asks about its stock too.
            return self._lookups(wording)
        return new_calls(self._tools[name], wording, dict(each.split("=") for each in presets), earlier)

    def _follow_up(self, wording: Wording) -> list[Step]:
        before = [self._by_sku(step) for step in wording.context.steps if step.name in self._tools]
        steps = _distinct(
            again
            for step in before
            for again in repeated_calls(self._tools[step.name], wording, step.arguments)
        )
        if steps and steps != before:
            return steps
        return self._lookups(wording) if wording.products else []

    def _lookups(self, wording: Wording) -> list[Step]:
        names = [DETAILS, STOCK] if wording.vocabulary.has_stock else [DETAILS]
        tools = [self._tools[name] for name in names if name in self._tools]
        return [step for tool in tools for step in new_calls(tool, wording, {}, [])]

    def _worth_trying(self, request: Request) -> str | None:
        """A doubted tool that the data will settle: it finds something relevant, or says what is missing."""
        settling = (
            {*FREE_TEXT, "skus"} if any(s.is_unknown for s in request.named(Kind.PRODUCT)) else {*FREE_TEXT}
        )
        names = [name for name, tool in self._tools.items() if tool.required & settling and not tool.drafts]
        best = max(names, key=lambda name: request.chances.get(name, 0), default=None)
        return best if request.chances.get(best or "", 0) >= WORTH_A_TRY else None

    def _is_sure(self, request: Request) -> bool:
        name = request.label.split()[0]
        chance = sum(chance for label, chance in request.chances.items() if label.split()[0] == name)
        names_nothing = not any(request.named(kind) for kind in (Kind.PRODUCT, Kind.STORE, Kind.SUPPLIER))
        may_be_off_topic = name in self._tools and names_nothing and request.chances[OFF_TOPIC] >= PLAUSIBLE
        return chance >= SURE and not may_be_off_topic

    def _was_drafting(self, context: Context) -> bool:
        return any(self._tools[step.name].drafts for step in context.steps if step.name in self._tools)

    def _chance_of_drafting(self, request: Request, context: Context) -> float:
        drafting = {name for name, tool in self._tools.items() if tool.drafts}
        if self._was_drafting(context):
            drafting.add(FOLLOW_UP)
        return sum(request.chances.get(name, 0) for name in drafting)

    def _read_only(self, step: Step) -> Step:
        if step.name not in READ_ONLY_TWIN:
            return step
        twin = self._tools.get(READ_ONLY_TWIN[step.name])
        return twin.step(step.arguments) if twin else Step(name=BEYOND_TOOLS)

    def _by_barcode(self, step: Step, wording: Wording) -> Step:
        twin = self._tools.get(step.name.replace("_by_sku", "_by_upc"))
        barcodes = wording.barcodes() if step.name.endswith("_by_sku") else []
        return twin.step(step.arguments | {"upcs": barcodes}) if twin and barcodes else step

    def _by_sku(self, step: Step) -> Step:
        twin = self._tools.get(step.name.replace("_by_upc", "_by_sku"))
        barcodes = step.arguments.get("upcs")
        return twin.step(step.arguments | {"skus": barcodes}) if twin and barcodes else step

    def _question(self, wording: Wording) -> str:
        request = wording.request
        asked = escape(wording.message[request.spans[0].start : request.spans[-1].end])
        if request.label == BEYOND_TOOLS and request.chance >= SURE:
            return f"I have no tool that answers “{asked}”. Ask “what can you do?” to see what I have."
        likely = sorted(request.chances, key=lambda label: -request.chances[label])[:3]
        names = dict.fromkeys(label.split()[0] for label in likely if request.chances[label] >= PLAUSIBLE)
        guesses = bullets(self._tools[name].description for name in names if name in self._tools)
        about = listed([escape(span.text) for span in request.named(Kind.PRODUCT)])
        doubt = (
            f"I'm not sure what you want to know about “{about}”" if about else f"I didn't follow “{asked}”"
        )
        offer = " The nearest things that I can do:" if guesses else ""
        return paragraphs(f"{doubt}. Could you put it another way?{offer}", guesses)


def _distinct(steps: Iterable[Step]) -> list[Step]:
    distinct: list[Step] = []
    for step in steps:
        if step not in distinct:
            distinct.append(step)
    return distinct
