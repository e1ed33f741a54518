"""From a message to a plan: the calls that would answer it, and whether the reader is sure."""

import re
from dataclasses import replace

from team.context import Context, Offer
from team.core.roster import Roster
from team.core.toolbox import FOUND, FREE_TEXT, Step
from team.reader.calls import new_calls, repeated_calls
from team.reader.clauses import BEYOND_DOUBT, find_requests
from team.reader.cues import (
    ALIKE,
    DETAILS,
    DRAFT,
    DRAFT_ALL,
    DROP,
    STOCK,
    forbids_ordering,
    is_about_named,
    is_correction,
    is_fragment,
    is_hedged,
    sharpened,
)
from team.reader.leftovers import objection, unused_period
from team.reader.mentions import Kind, Span, Vocabulary
from team.reader.plan import Part, Plan, distinct
from team.reader.products import barcodes, place_in_list
from team.reader.requests import (
    BEYOND_TOOLS,
    FOLLOW_UP,
    OFF_TOPIC,
    PLAUSIBLE,
    REMARK,
    SURE,
    Request,
)
from team.reader.spelling import respelt
from team.reader.tagging import find_mentions
from team.reader.weights import Weights
from team.reader.wording import MOST_CLIPPED, Wording
from tools.markdown import escape, listed

WORTH_A_TRY, EITHER = 0.2, 0.3
MOST_OFFERS = 3

_YES = re.compile(r"(?:yes|yeah|yep|yup|y|correct|that'?s it)(?: please)?", re.IGNORECASE)


class Planner:
    def __init__(self, weights: Weights, roster: Roster) -> None:
        self._weights = weights
        self._tools = roster.tools

    def plan(self, message: str, vocabulary: Vocabulary, context: Context) -> Plan:
        typed, message = message, respelt(message, self._weights.everyday_words, vocabulary)
        spans = find_mentions(message, vocabulary, self._weights.tagger)
        if not vocabulary.catalogue.names.containing(message).isdisjoint(context.choices):
            # Any word that tells the offered products apart answers "which one?".
            spans = [Span(message, 0, len(message), Kind.PRODUCT)]
        wordings = [Wording(r, vocabulary, context) for r in find_requests(message, spans, self._weights)]
        for wording in wordings:
            self._rule_out(wording)
        if taken := _taken(typed, context.offers):
            return Plan([Part(wordings[0], taken.steps)], taken.steps)
        parts: list[Part] = []
        for wording in wordings:
            parts.append(self._part(wording, [step for part in parts for step in part.steps]))
        # A draft explains itself, and a check beside it would say that nothing was drafted.
        covered = [self._read_only(step) for part in parts for step in part.steps if self._writes(step.name)]
        kept = [replace(part, steps=[step for step in part.steps if step not in covered]) for part in parts]
        kept = [part for part in kept if part.steps or part.doubt]
        return Plan(kept, distinct(step for part in kept for step in part.steps))

    def _rule_out(self, wording: Wording) -> None:
        """Share out the chances of the readings that cannot be meant, if the likeliest is in doubt."""
        request, context = wording.request, wording.context
        unmeant = set() if context.steps else {FOLLOW_UP}
        if request.names_known or (context.skus and wording.has_pronoun):
            about_names = {"skus", "upcs", "group", "supplier", "suppliers", *FREE_TEXT}
            unmeant |= {name for name, tool in self._tools.items() if about_names.isdisjoint(tool.parameters)}
        rest = sum(chance for label, chance in request.chances.items() if label not in unmeant)
        if request.chance < SURE and rest > 0.5:
            request.chances = {
                label: 0 if label in unmeant else p / rest for label, p in request.chances.items()
            }

    def _part(self, wording: Wording, earlier: list[Step]) -> Part:
        request = wording.request
        writers = [name for name in self._tools if self._writes(name)]
        writers += [FOLLOW_UP] if self._was_writing(wording) else []
        may_write = sum(request.chances.get(name, 0) for name in writers) >= PLAUSIBLE
        part = Part(wording, may_write=may_write and not forbids_ordering(request))
        steps = self._steps(wording, earlier)
        guess = None if steps and steps[0].name != OFF_TOPIC else self._worth_trying(request)
        steps = self._finished(self._calls(guess, wording, earlier) if guess else steps, wording)
        if ignored := self._objection(steps, wording):
            return replace(part, doubt=ignored)
        if steps and self._writes(steps[-1].name) and is_hedged(wording):
            offer = Offer(text=self._tools[steps[-1].name].description.rstrip("."), steps=steps)
            return replace(
                part,
                doubt="That didn't read as an instruction, so I changed nothing.",
                offers=[offer],
                may_write=False,
            )
        if steps and steps[0].name != BEYOND_TOOLS:
            note = (
                unused_period(self._tools[steps[-1].name], wording) if steps[-1].name in self._tools else ""
            )
            return replace(part, steps=steps, is_guess=bool(guess), note=note)
        if steps:
            return replace(part, doubt=f"I have no tool that answers “{escape(request.text)}”.")
        offers = self._offers(wording, earlier)
        again = "" if offers else " Could you put it another way?"
        return replace(
            part, doubt=f"I'm not sure what you mean by “{escape(request.text)}”.{again}", offers=offers
        )

    def _steps(self, wording: Wording, earlier: list[Step]) -> list[Step]:
        request, context, name = wording.request, wording.context, wording.request.label
        is_bare = all(span.kind is not Kind.OTHER or span.word in "?." for span in request.spans)
        if is_bare and wording.products and not context.choices:
            # A scanned barcode must never repeat the last reorder.
            return self._lookups(wording)
        if is_bare and not context.choices and self._was_writing(wording):
            return []
        continues = context.steps and not self._was_writing(wording) and is_fragment(wording)
        if is_bare or continues or (name == FOLLOW_UP and request.chance >= SURE):
            return self._follow_up(wording)
        # "How much" may ask for a price or a count, and both are soon said.
        if min(request.chances.get(each, 0) for each in (DETAILS, STOCK)) >= EITHER and wording.products:
            return self._lookups(wording)
        if name == DRAFT_ALL and (wording.has_one_product or is_about_named(wording, earlier)):
            name = DRAFT
        if name in (REMARK, FOLLOW_UP) or not self._is_sure(name, request, earlier):
            return []
        if name == DETAILS and request.named(Kind.STORE):
            # Details are the same everywhere, so naming a store asks about its stock too.
            return self._lookups(wording)
        name = sharpened(name, wording)
        return self._calls(name, wording, earlier) if name in self._tools else [Step(name=name)]

    def _calls(self, name: str, wording: Wording, earlier: list[Step]) -> list[Step]:
        if self._weights.doubts_presets(name, sample := wording.request.sample):
            return []
        return new_calls(self._tools[name], wording, self._weights.presets_of(name, sample), earlier)

    def _follow_up(self, wording: Wording) -> list[Step]:
        presets = self._weights.presets_of(FOLLOW_UP, wording.request.sample)
        corrects = "corrects" in presets or is_correction(wording.request)
        before = [self._by_sku(step) for step in wording.context.steps if step.name in self._tools]
        before = [step for step in before if step.name != DROP or len(before) == 1]
        steps = distinct(
            again
            for step in before
            for again in repeated_calls(self._tools[step.name], wording, step.arguments, corrects)
        )
        if steps and steps != before:
            return self._undoing(before, steps, wording) + steps if corrects else steps
        return self._lookups(wording) if wording.products else self._reordered(before, wording.request)

    def _reordered(self, before: list[Step], request: Request) -> list[Step]:
        """A word or two, such as "by revenue", may change how the last list is ranked."""
        is_clipped = len(request.spans) <= MOST_CLIPPED + 1 and not any(
            self._writes(step.name) for step in before
        )
        changes = [
            self._weights.presets_of(step.name, request.sample, BEYOND_DOUBT) for step in before if is_clipped
        ]
        pairs = zip(before, changes, strict=False)
        return [
            Step(name=step.name, arguments=step.arguments | changed) for step, changed in pairs if changed
        ]

    def _undoing(self, before: list[Step], now: list[Step], wording: Wording) -> list[Step]:
        """After "sorry, that was for 102", the line that was drafted by mistake must not stay."""

        def lines(steps: list[Step]) -> set[tuple[str, str]]:
            drafts = (step.arguments for step in steps if step.name == DRAFT)
            return {
                (sku, each.get("store") or wording.vocabulary.home) for each in drafts for sku in each["skus"]
            }

        mistaken = (
            sorted(lines(before) - lines(now)) if DROP in self._tools and not wording.context.choices else []
        )
        return [Step(name=DROP, arguments={"skus": [sku], "store": store}) for sku, store in mistaken]

    def _lookups(self, wording: Wording) -> list[Step]:
        names = [DETAILS, STOCK] if wording.vocabulary.has_stock else [DETAILS]
        return [step for name in names if name in self._tools for step in self._calls(name, wording, [])]

    def _offers(self, wording: Wording, earlier: list[Step]) -> list[Offer]:
        chances, offers = wording.request.chances, []
        about = listed([span.text for span in wording.request.named(Kind.PRODUCT)])
        for name in sorted(self._tools.keys() & chances.keys(), key=lambda name: -chances[name])[
            :MOST_OFFERS
        ]:
            steps = (
                self._finished(self._calls(name, wording, earlier), wording)
                if chances[name] >= PLAUSIBLE
                else []
            )
            if (
                steps
                and steps[0].arguments.get("skus") not in ([], FOUND)
                and not self._objection(steps, wording)
            ):
                purpose = self._tools[steps[0].name].description.rstrip(".")
                offers.append(Offer(text=escape(f"{purpose}: {about}" if about else purpose), steps=steps))
        return offers

    def _finished(self, steps: list[Step], wording: Wording) -> list[Step]:
        if forbids_ordering(wording.request):
            steps = [step if step.name == DROP else self._read_only(step) for step in steps]
        return [self._by_barcode(step, wording) for step in steps]

    def _objection(self, steps: list[Step], wording: Wording) -> str:
        tool = self._tools.get(steps[-1].name) if steps else None
        return objection(tool, wording) if tool else ""

    def _worth_trying(self, request: Request) -> str | None:
        """A doubted tool that the data will settle: it finds something relevant, or says what is missing."""
        names_unknown = any(span.is_unknown for span in request.named(Kind.PRODUCT))
        settling = {*FREE_TEXT, "skus"} if names_unknown else {*FREE_TEXT}
        names = [
            name for name, tool in self._tools.items() if tool.required & settling and tool.is_repeatable
        ]
        best = max(names, key=lambda name: request.chances.get(name, 0), default="")
        is_unrivalled = request.label in (best, REMARK, OFF_TOPIC)
        return best if is_unrivalled and request.chances.get(best, 0) >= WORTH_A_TRY else None

    def _is_sure(self, name: str, request: Request, earlier: list[Step]) -> bool:
        is_about_shop = earlier or any(
            request.named(kind) for kind in (Kind.PRODUCT, Kind.STORE, Kind.SUPPLIER)
        )
        # A tool that needs a product asks for one, so it cannot answer what is off topic.
        answers_anything = name in self._tools and "skus" not in self._tools[name].required
        if answers_anything and not is_about_shop and request.chances[OFF_TOPIC] >= PLAUSIBLE:
            return False
        alike = ALIKE.get(name, [name])
        return sum(request.chances.get(each, 0) for each in alike) >= SURE

    def _writes(self, name: str) -> bool:
        return name in self._tools and self._tools[name].writes

    def _was_writing(self, wording: Wording) -> bool:
        return any(self._writes(step.name) for step in wording.context.steps)

    def _read_only(self, step: Step) -> Step:
        if not self._writes(step.name):
            return step
        preview = self._tools.get(self._tools[step.name].preview or "")
        return preview.step(step.arguments) if preview else Step(name=BEYOND_TOOLS)

    def _by_barcode(self, step: Step, wording: Wording) -> Step:
        twin = self._tools.get(step.name.replace("_by_sku", "_by_upc"))
        upcs = (
            barcodes(wording.request, wording.vocabulary.catalogue) if step.name.endswith("_by_sku") else []
        )
        return twin.step(step.arguments | {"upcs": upcs}) if twin and upcs else step

    def _by_sku(self, step: Step) -> Step:
        twin = self._tools.get(step.name.replace("_by_upc", "_by_sku"))
        upcs = step.arguments.get("upcs")
        return twin.step(step.arguments | {"skus": upcs}) if twin and upcs else step


def _taken(message: str, offers: list[Offer]) -> Offer | None:
    """The reading that the user has picked: by its button, its place in the list, or a yes."""
    answer = message.strip(" .!")
    at = 0 if len(offers) == 1 and _YES.fullmatch(answer) else place_in_list(answer)
    picked = [offer for offer in offers if offer.text == message] if at is None else offers[at:][:1]
    return picked[0] if picked else None
