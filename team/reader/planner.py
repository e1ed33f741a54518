"""From a message to a plan: the calls that would answer it, and whether the reader is sure."""

from dataclasses import replace

from team.conversations import Context
from team.core.roster import Roster
from team.core.toolbox import FREE_TEXT, Step
from team.reader import cues
from team.reader.clauses import find_requests
from team.reader.cues import ALIKE, DETAILS, DRAFT, DRAFT_ALL, STOCK
from team.reader.follow_ups import follow_up
from team.reader.leftovers import unused_period
from team.reader.mentions import Kind, Span, Vocabulary
from team.reader.offers import likeliest_offers, offer, taken
from team.reader.plan import Part, Plan, distinct
from team.reader.repertoire import Repertoire
from team.reader.requests import BEYOND_TOOLS, FOLLOW_UP, OFF_TOPIC, PLAUSIBLE, REMARK, SURE, Request
from team.reader.spelling import respelt
from team.reader.tagging import find_mentions
from team.reader.weights import Weights
from team.reader.wording import Wording
from tools.text.markdown import escape

WORTH_A_TRY, EITHER = 0.2, 0.3
NOT_AN_INSTRUCTION = "That didn't read as an instruction, so I changed nothing."

_ABOUT_NAMES = frozenset({"skus", "upcs", "group", "supplier", "suppliers", *FREE_TEXT})


class Planner:
    def __init__(self, weights: Weights, roster: Roster) -> None:
        self._known = Repertoire(roster.tools, weights)

    def plan(self, message: str, vocabulary: Vocabulary, context: Context) -> Plan:
        known, wordings = self._known, self._read(message, vocabulary, context)
        if picked := taken(message, context.offers):
            return Plan([Part(wordings[0], picked.steps)], picked.steps)
        parts: list[Part] = []
        for wording in wordings:
            parts.append(self._part(wording, [step for part in parts for step in part.steps]))
        # A draft explains itself, and a check beside it would say that nothing was drafted.
        covered = [known.read_only(step) for part in parts for step in part.steps if known.writes(step.name)]
        kept = [replace(part, steps=[step for step in part.steps if step not in covered]) for part in parts]
        kept = [part for part in kept if part.steps or part.doubt]
        return Plan(kept, distinct(step for part in kept for step in part.steps))

    def _read(self, message: str, vocabulary: Vocabulary, context: Context) -> list[Wording]:
        weights = self._known.weights
        message = respelt(message, weights.everyday_words, vocabulary)
        if vocabulary.catalogue.names.containing(message).isdisjoint(context.choices):
            spans = find_mentions(message, vocabulary, weights.tagger)
        else:
            # Any word that tells the offered products apart answers "which one?".
            spans = [Span(message, 0, len(message), Kind.PRODUCT)]
        wordings = [
            Wording(request, vocabulary, context) for request in find_requests(message, spans, weights)
        ]
        for wording in wordings:
            if wording.request.chance < SURE:
                wording.request.rule_out(self._unmeant(wording))
        return wordings

    def _unmeant(self, wording: Wording) -> set[str]:
        context = wording.context
        unmeant = set() if context.steps else {FOLLOW_UP}
        if wording.request.names_known or (context.skus and wording.has_pronoun):
            unmeant |= {
                name for name, tool in self._known.tools.items() if not tool.parameters & _ABOUT_NAMES
            }
        return unmeant

    def _part(self, wording: Wording, earlier: list[Step]) -> Part:
        known, request = self._known, wording.request
        steps = self._steps(wording, earlier)
        guess = None if steps and steps[0].name != OFF_TOPIC else self._worth_trying(request)
        steps = known.as_asked(known.calls(guess, wording, earlier) if guess else steps, wording)
        part, asked = Part(wording, may_write=self._may_write(wording)), escape(request.text)
        if ignored := known.objection(steps, wording):
            return replace(part, doubt=ignored)
        if known.any_writes(steps) and cues.is_hedged(wording):
            return Part(wording, doubt=NOT_AN_INSTRUCTION, offers=[offer(known, steps, wording)])
        if not steps:
            offers = list(likeliest_offers(known, wording, earlier))
            again = "" if offers else " Could you put it another way?"
            return replace(part, doubt=f"I'm not sure what you mean by “{asked}”.{again}", offers=offers)
        if steps[0].name == BEYOND_TOOLS:
            return replace(part, doubt=f"I have no tool that answers “{asked}”.")
        tool = known.tools.get(steps[-1].name)
        return replace(
            part, steps=steps, is_guess=bool(guess), note=unused_period(tool, wording) if tool else ""
        )

    def _steps(self, wording: Wording, earlier: list[Step]) -> list[Step]:
        known, request, context = self._known, wording.request, wording.context
        name, was_writing = request.label, known.any_writes(context.steps)
        is_bare = all(span.kind is not Kind.OTHER or span.word in "?." for span in request.spans)
        if is_bare and not context.choices and (wording.products or was_writing):
            # A scanned barcode must never repeat the last reorder.
            return known.lookups(wording) if wording.products else []
        continues = context.steps and not was_writing and cues.is_fragment(wording)
        if is_bare or continues or (name == FOLLOW_UP and request.chance >= SURE):
            return follow_up(known, wording)
        # "How much" may ask for a price or a count, and both are soon said.
        if min(request.chances.get(each, 0) for each in (DETAILS, STOCK)) >= EITHER and wording.products:
            return known.lookups(wording)
        if name == DRAFT_ALL and (wording.has_one_product or cues.is_about_named(wording, earlier)):
            name = DRAFT
        if name in (REMARK, FOLLOW_UP) or not self._is_sure(name, request, earlier):
            return []
        if name == DETAILS and request.named(Kind.STORE):
            # Details are the same everywhere, so naming a store asks about its stock too.
            return known.lookups(wording)
        name = cues.sharpened(name, wording)
        return known.calls(name, wording, earlier) if name in known.tools else [Step(name=name)]

    def _is_sure(self, name: str, request: Request, earlier: list[Step]) -> bool:
        is_about_shop = earlier or any(map(request.named, (Kind.PRODUCT, Kind.STORE, Kind.SUPPLIER)))
        # A tool that needs a product asks for one, so it cannot answer what is off topic.
        answers_anything = name in self._known.tools and "skus" not in self._known.tools[name].required
        if answers_anything and not is_about_shop and request.chances[OFF_TOPIC] >= PLAUSIBLE:
            return False
        return sum(request.chances.get(each, 0) for each in ALIKE.get(name, [name])) >= SURE

    def _worth_trying(self, request: Request) -> str | None:
        """A doubted tool that the data will settle: it finds something relevant, or says what is missing."""
        names_unknown = any(span.is_unknown for span in request.named(Kind.PRODUCT))
        settling = {*FREE_TEXT, "skus"} if names_unknown else {*FREE_TEXT}
        names = [name for name, t in self._known.tools.items() if t.required & settling and t.is_repeatable]
        best = max(names, key=lambda name: request.chances.get(name, 0), default="")
        is_unrivalled = request.label in (best, REMARK, OFF_TOPIC)
        return best if is_unrivalled and request.chances.get(best, 0) >= WORTH_A_TRY else None

    def _may_write(self, wording: Wording) -> bool:
        """Whether a language model may be let to draft for this request."""
        known, request = self._known, wording.request
        writers = [name for name in known.tools if known.writes(name)]
        writers += [FOLLOW_UP] if known.any_writes(wording.context.steps) else []
        is_plausible = sum(request.chances.get(name, 0) for name in writers) >= PLAUSIBLE
        return is_plausible and not cues.forbids_ordering(request)
