"""From one tagging of a message to its plan, or to what must be asked first."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from team.conversations import Context, Offer
from team.core.toolbox import Step
from team.reader.assembly.actions import ABOUT, DOCUMENTS, TOOLS, steps_for
from team.reader.assembly.calls import Caller
from team.reader.dialogue.resolution import Dialogue
from team.reader.meaning.understanding import understand
from team.reader.own_tools import Label
from team.reader.plan import Part, Plan
from team.reader.requests import (
    ASK,
    DRAFTING,
    MORE,
    STOCKTAKING,
    SUPPLIER,
    WRITING,
    DoubtError,
    MuddleError,
    Name,
    Reference,
    Request,
    UnusedError,
    WhichError,
)
from team.reader.tagging.tags import CHAT, Clause
from team.reader.wording import said_back
from tools.errors import UnclearError
from tools.text.markdown import counted, escape

MOST_OFFERS, MOST_REQUESTS = 3, 50
_IT = re.compile(r"\b(?:it|this one|that one)\b", re.IGNORECASE)
_QUESTION = re.compile(r"\b(?:what|how|when|who|which|why|is|are|do|does|can (?:i|we|a))\b", re.IGNORECASE)
_FORBIDDING = re.compile(r"(?:please )?(?:don['’]?t|do not|never|should)\b", re.IGNORECASE)
_REPORT = re.compile(
    r"(?:(?:please|just|so|and) )*(?:i|we|\d+|writ\w+|count\w*|correct|set|take|adjust|update)\b", re.I
)
_TAKE_IT_OFF = re.compile(
    r"(?:^|[,.;:-] ?|\b(?:please|pls|just|so|and|need to|want to) )"
    r"(?:(?:write|take|knock)\b.*\b(?:off|out|down)|writeoff|w/o|remove|adjust|correct|update)\b",
    re.IGNORECASE,
)
_UNSURE = re.compile(r"\?|\b(?:don['’]?t|do not|should\w*|might|maybe|think|says?|said)\b", re.IGNORECASE)
_IF = re.compile(r"\b(?:if|unless)\b(?! (?:you|u|poss|that'?s (?:ok|all ?right)))", re.IGNORECASE)
REMEMBER = "remember_name"


class Assembler:
    """Makes the plan for each tagging of one message."""

    def __init__(self, call: Caller, context: Context) -> None:
        self._call, self._context, self._vocabulary = call, context, call.vocabulary
        self._dialogue = Dialogue(context, call.vocabulary)

    def picked(self, message: str) -> Plan | None:
        """A button, or a bare number after a list."""
        context, text = self._context, message.strip(" .!#")
        at = int(text) if text.isascii() and text.isdigit() and len(text) < 3 else 0
        offers = [each for each in context.offers if each.text == message] or context.offers[at - 1 : at]
        if offers:
            return self._taken(offers[0])
        was_writing = any(each.action in WRITING for each in context.requests)
        if 0 < at <= len(context.choices) or (
            0 < at <= len(context.rows) and context.rows[1:] and not was_writing
        ):
            return self._planned(
                [Request(action=MORE, text=text, references=[Reference(text=text, kind="nth", number=at)])]
            )
        return None

    def plan(self, tagging: Sequence[Clause]) -> Plan:
        said, unread, last_action = [], [], self._context.last_action
        is_forbidden = any(clause.of("dont") for clause in tagging)
        for clause in tagging:
            action = DRAFTING.get(clause.action, clause.action) if is_forbidden else clause.action
            try:
                said += understand(replace(clause, action=action), self._vocabulary, last_action)
            except DoubtError as error:
                unread.append(self._doubted(Request(action=action, text=clause.text), error))
            last_action = last_action if action in (CHAT, MORE) else action
        asked = [each for each in said if each.action != CHAT]
        if answered := self._reply_to_offers(asked) if not unread else None:
            return answered
        if not asked and not unread:
            text = " ".join(clause.text for clause in tagging)
            doubt = f"I'm not sure what to do with “{escape(text)}”. Could you put it another way?"
            remark = Request(action=CHAT, text=text, names=[name for each in said for name in each.names])
            return Plan([Part(remark, doubt=doubt, is_muddled=True)])
        plan = self._planned(said, is_forbidden) if asked else Plan([])
        return replace(plan, parts=plan.parts + unread)

    def with_own_tools(
        self, tagging: Sequence[Clause], label_of: Callable[[str], Label | None]
    ) -> Plan | None:
        """The user's own examples have the first say."""
        labels = [label_of(clause.text) for clause in tagging]
        is_asked = any(clause.action != CHAT for clause in tagging)
        own = [
            (c, label)
            for c, label in zip(tagging, labels, strict=True)
            if label and (c.action != CHAT or not is_asked)
        ]
        if not own:
            return None
        rest = [clause for clause in tagging if clause not in dict(own)]
        parts = self.plan(rest).parts if any(clause.action != CHAT for clause in rest) else []
        return Plan([*(self._own_part(clause, label) for clause, label in own), *parts])

    def sources(self, message: str, plan: Plan) -> list[Plan]:
        """Where else a question for the documents may have its answer, likeliest first.

        "What should she do?" finds its guide only with the sentence before it.
        """
        part, *others = plan.parts
        if part.which and not others and part.request.action in ("about", "goes_with"):
            # A policy or guide may answer for a whole kind of product.
            steps = [Step(name=DOCUMENTS, arguments={"question": message})]
            return [Plan([Part(part.request, steps)])] * (DOCUMENTS in self._call.tools)
        if others or part.request.action not in ("guide", "terms", "about") or len(part.steps) != 1:
            return []
        (own,), steps = part.steps, []
        if "question" not in own.arguments:
            return []
        whole = Step(name=own.name, arguments=own.arguments | {"question": message})
        skus = own.arguments.get("skus") or self._context.skus * bool(_IT.search(message))
        if len(skus) == 1 and (product := self._vocabulary.catalogue.products.get(skus[0])):
            named = product.name.join(_IT.split(message, maxsplit=1))
            about = Step(name=ABOUT, arguments={"skus": skus, "question": message})
            steps = [about, Step(name=DOCUMENTS, arguments={"question": named})]
        steps = [*steps, whole, own] if own.name == TOOLS["guide"] else [own, whole, *steps]
        if part.request.action == "terms" and not part.request.named(SUPPLIER):
            steps.append(Step(name=TOOLS["guide"], arguments={"question": message}))
        steps = [
            step for at, step in enumerate(steps) if step not in steps[:at] and step.name in self._call.tools
        ]
        return [Plan([replace(part, steps=[step])]) for step in steps] if steps[1:] else []

    def searches(self, message: str, declined: Plan) -> list[Plan]:
        """Where to look for the answer to a question that was about to be declined."""
        request = declined.parts[0].request
        is_question = request.action in ("off_topic", "cannot", CHAT) or (
            request.action == ASK and request.beyond and not request.measures
        )
        if request.named(SUPPLIER) or (request.action == "cannot" and not _QUESTION.match(request.text)):
            return []
        if declined.parts[1:] or not is_question or request.periods or request.by or request.each:
            return []
        skus = [name.ids[0] for name in request.names if name.is_one_product]
        steps = [Step(name=ABOUT, arguments={"skus": skus, "question": message})] * bool(
            skus and request.action != CHAT
        )
        steps += [Step(name=DOCUMENTS, arguments={"question": message})] * (
            request.action != CHAT or "?" in message
        )
        return [
            Plan([Part(request.but(action="about"), [step])])
            for step in steps
            if step.name in self._call.tools
        ]

    def offering(self, message: str, plans: Sequence[Plan]) -> Plan:
        offers = {
            offer.text: offer
            for offer in map(self._offer, plans)
            if offer.steps and offer.steps[0].name in self._call.tools
        }
        if not offers and plans[0].question:
            return plans[0]
        doubt = (
            "I'm not sure that I read that right, so I have done nothing yet."
            if offers
            else f"I'm not sure what you mean by “{escape(message)}”. Could you put it another way?"
        )
        request = plans[0].parts[0].request.but(text=message)
        return Plan([Part(request, doubt=doubt, offers=list(offers.values())[:MOST_OFFERS])])

    def _offer(self, plan: Plan) -> Offer:
        requests = [part.request for part in plan.parts]
        text = "; ".join(said_back(each, self._vocabulary) for each in requests)
        return Offer(text=text, steps=plan.steps, requests=requests)

    def _taken(self, offer: Offer) -> Plan:
        first, *rest = offer.requests or [Request(action=ASK, text=offer.text)]
        return Plan([Part(first, offer.steps), *map(Part, rest)])

    def _reply_to_offers(self, asked: list[Request]) -> Plan | None:
        context = self._context
        if len(asked) != 1:
            return None
        (reply,), offers = asked, context.offers
        if reply.action == "yes" and len(context.choices) == 1 and context.is_asking:
            return self._planned([Request(action=MORE, references=[Reference(text=reply.text, kind="nth")])])
        if reply.action == "yes" and len(offers) == 1:
            return self._taken(offers[0])
        if reply.action == "yes" and context.drafted and not offers:
            return self._planned([reply.but(action="decide")])
        if (
            reply.action == MORE
            and reply.stated().keys() == {"references"}
            and (pick := reply.references[0]).kind in ("nth", "last")
        ):
            chosen = offers[-1:] if pick.kind == "last" else offers[pick.number - 1 : pick.number]
            return self._taken(chosen[0]) if chosen else None
        return None

    def _planned(self, said: list[Request], is_forbidden: bool = False) -> Plan:
        try:
            requests = self._dialogue.resolved(said)
            if len(requests) > MOST_REQUESTS:
                raise DoubtError(f"That is more than {MOST_REQUESTS} requests or lines. Send it in parts.")
        except DoubtError as error:
            return Plan([self._doubted(next(each for each in said if each.action != CHAT), error)])
        if is_forbidden and any(each.action == "write_off" for each in requests):
            return Plan([Part(said[0], doubt="I have written nothing off.")])
        if is_forbidden:
            requests = [each.but(action=DRAFTING.get(each.action, each.action)) for each in requests]
        # A draft explains itself, and a check beside it would say that nothing was drafted.
        drafted = [_subject(each) for each in requests if each.action == "order"]
        parts = [self._part(x) for x in requests if x.action != "plan" or _subject(x) not in drafted]
        parts = [replace(part, steps=[_joined(step, part, parts) for step in part.steps]) for part in parts]
        questions = [part for part in parts if part.choices]
        changes = [part for part in parts if part.request.action in WRITING]
        clear = [part for part in changes if not part.doubt]
        if not questions and clear and clear != changes:
            # Half an order is easily taken for all of it.
            rest = Part(
                clear[0].request, doubt="So far I have changed nothing.", offers=[self._offer(Plan(clear))]
            )
            return Plan([*(part for part in parts if part not in clear), rest])
        if not questions:
            empty = Part(said[0], doubt="Please ask the whole question.", is_muddled=True)
            return Plan(parts or [empty])
        # Names are asked about in turn, and nothing is changed until all of them are settled.
        held = [
            part for part in parts if part.choices or part.request.action in WRITING or part.request.is_found
        ]
        return Plan(
            [*(part for part in parts if part not in held), questions[0]], [part.request for part in held]
        )

    def _part(self, request: Request) -> Part:
        note, own = "", request
        if request.action in DRAFTING and request.periods:
            # Dates are mostly colour here, as in "order 20 for the weekend", and a draft can be rejected.
            note = f"The draft takes no account of “{escape(request.words_for('periods'))}”."
            own = request.without("periods")
        if request.action == "what_if" and request.setting and re.search(r" to \d", request.text):
            own = request.but(action="set")
        try:
            steps = steps_for(own, self._call)
        except DoubtError as error:
            return self._doubted(request, error)
        if _is_hedged(own):
            offer = self._offer(Plan([Part(own.but(text="", conditions=[]), steps)]))
            return Part(request, doubt="I have changed nothing yet.", offers=[offer])
        if request.teaches and REMEMBER in self._call.tools:
            word, sku = request.teaches
            steps.append(Step(name=REMEMBER, arguments={"word": word, "sku": sku}))
        return Part(request, steps, note=note)

    def _own_part(self, clause: Clause, label: Label) -> Part:
        """The tagger knows nothing of these tools, so only what their parameters take counts."""
        if not (tool := self._call.tools.get(label.tool)):
            return Part(Request(action=label.tool, text=clause.text), [Step(name=label.tool)])
        spans = tuple(
            span
            for span in clause.spans
            if span.role
            in ("name", "store", "supplier", "scope", "period", "qty", "limit", "money", "cmp", "v", "ref")
        )
        request = Request(action=label.tool, text=clause.text)
        try:
            said = understand(replace(clause, action="find", spans=spans), self._vocabulary)[0]
            request = said.but(action=label.tool)
            if "skus" in tool.required:
                request = self._dialogue.resolved([said.but(action="about")])[0].but(action=label.tool)
            while True:
                try:
                    return Part(request, self._call(tool.name, request, **label.presets))
                except UnusedError as unused:
                    assert unused.rest
                    request = unused.rest
        except DoubtError as error:
            return self._doubted(request, error)

    def _doubted(self, request: Request, error: DoubtError) -> Part:
        if isinstance(error, WhichError):
            return self._question(request, error.name)
        if not isinstance(error, UnusedError):
            return Part(request, doubt=str(error), is_muddled=isinstance(error, MuddleError))
        doubt = f"I can't apply “{escape(error.words)}” to that, so I have done nothing yet."
        rest = self._part(error.rest) if error.rest else None
        offers = [self._offer(Plan([rest]))] if rest and rest.steps else rest.offers if rest else []
        return Part(request, doubt=doubt, offers=offers, is_muddled=not request.beyond)

    def _question(self, request: Request, name: Name) -> Part:
        catalogue, products = self._vocabulary.catalogue, self._vocabulary.products(name)
        try:
            products = products or catalogue.some(name.text)
            trouble = f"“{escape(name.text)}” matches {counted(len(products), 'product')}."
            raise catalogue.offer(trouble, products, "Which one?" if products[1:] else "Did you mean:")
        except UnclearError as error:
            choices = {sku: catalogue[sku].name for sku in error.choices}
            return Part(request, doubt=str(error), which=name, choices=choices)


def _joined(step: Step, own: Part, parts: list[Part]) -> Step:
    """Settings of one subject that a tool takes at once go in one call, so it can check them together."""
    subject, arguments = own.request.without("setting", "quantity").stated(), step.arguments
    for part in (each for each in parts if each.request.action == own.request.action == "set"):
        if part.request.without("setting", "quantity").stated() == subject:
            for other in (each.arguments for each in part.steps if each.name == step.name):
                arguments = arguments | other if arguments | other == other | arguments else arguments
    return Step(name=step.name, arguments=arguments)


def _subject(request: Request) -> list[tuple[str, list[str]]]:
    return sorted((name.field, name.ids or [name.text]) for name in request.names)


def _is_hedged(request: Request) -> bool:
    """A check on the tagger, for instructions that can take no "if" and for those that are final."""
    if request.action == "write_off" and not _TAKE_IT_OFF.search(request.text):
        # To tell of a breakage is not to ask for a write-off.
        return True
    if request.action in STOCKTAKING:
        return not _REPORT.match(request.text) or bool(
            _IF.search(request.text) or _UNSURE.search(request.text)
        )
    if request.action == "set":
        return bool(
            _IF.search(request.text) or (request.setting != "stop" and _FORBIDDING.match(request.text))
        )
    return bool(
        request.quantity and request.action in DRAFTING and (request.conditions or _IF.search(request.text))
    )
