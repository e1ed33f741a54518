"""The way of a message: the cache, the reader, the chats that answer it, and the conversation.

Everything here runs on the team's own event loop.
"""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property, partial
from uuid import uuid4
from weakref import WeakValueDictionary

from team.cache import Entry, ResponseCache
from team.conversations import Context
from team.core.chat import Progress, run_chat
from team.core.consultation import Consultation
from team.core.models import Models
from team.core.reply import Reply
from team.core.roster import APPROVER, Roster
from team.core.toolbox import Step
from team.core.tracing import Trace, Tracing
from team.core.turn import Background, Turn
from team.core.workbench import explained
from team.directing import Directing
from team.guard.contacts import ending
from team.reader.assembly.actions import REPLIES
from team.reader.dialogue.clicks import requests_behind
from team.reader.meaning.linking import Vocabulary
from team.reader.own_tools import own_tools
from team.reader.plan import Plan
from team.reader.planner import Planner
from team.reader.restating import Restating
from team.reader.tagging.tagger import tagger
from team.reader.training.lessons import fingerprint
from team.settings import Settings
from team.shops import Source, Sources
from team.trust import Trust
from tools.desk import Desk
from tools.errors import ShelftalkError, UnclearError
from tools.orders.database import plain_errors
from tools.orders.order import Order
from tools.search.meaning import MeaningIndex
from tools.shop.lags import lags, sales_end
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import ONLY_STORE
from tools.text.markdown import day, listed


@dataclass(frozen=True)
class Question:
    message: str
    store: str | None = None
    conversation: str | None = None
    user: str | None = None
    agent: str | None = None
    on_progress: Progress | None = None


class Answering:
    def __init__(self, settings: Settings, roster: Roster, models: Models) -> None:
        self._settings = settings
        self._roster = roster
        self._models = models
        self.trust = Trust(settings, roster.reading, models)
        self._cache = ResponseCache(settings.home / "cache")
        self._tracing = Tracing(settings)
        self._setup = self._cache.key(
            roster.model_dump_json(),
            fingerprint(roster.examples),
            settings.model_dump_json(include={"reader", "model_url", "model_size", "web_search"}),
        )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @cached_property
    def planner(self) -> Planner:
        examples = self._roster.examples
        return Planner(
            tagger(), self._roster.tools, own_tools(examples, self._settings.home) if examples else None
        )

    def desk(self, source: Source, store: str | None, user: str | None) -> tuple[Desk, int]:
        """Return the desk of a user at a store, and the order book's version."""
        settings, (shop, book_version) = self._settings, source.current()
        store, user = store or settings.store, user or settings.user
        # Files with no store column describe one store, whatever its staff call it.
        is_named = store and shop.default_store.id != ONLY_STORE
        home = shop.stores.one(str(store)) if is_named else shop.default_store
        desk = Desk(
            shop,
            source.book,
            home,
            user,
            may_search_web=settings.web_search,
            is_approver=settings.is_approver(user),
            business=source.business or settings.business,
        )
        return desk, book_version

    async def ask(self, sources: Sources, question: Question) -> Reply:
        started = time.perf_counter()
        with self._tracing.trace("question") as trace:
            try:
                self._check(question)
                async with self._lock(question.conversation):
                    with plain_errors():
                        reply = await self._in_conversation(sources, question, trace, started)
            except Exception as error:
                notice = explained(error)
                reply = Reply(answer=notice.text, status=notice.status, seconds=time.perf_counter() - started)
            trace.root.set_attributes({"status": reply.status, "cached": reply.cached})
            trace.add_text(
                trace.root,
                input=question.message[: self._roster.guardrails.longest_message],
                output=reply.answer,
            )
            return reply

    async def settle(self, conversation: str) -> None:
        async with self._lock(conversation):
            pass

    async def resume(self, source: Source, desk: Desk, order: Order) -> Reply:
        """Take up the chat that paused on this order: the approver speaks, and the outcome is reported."""
        step = Step(name=str(self._roster.reports_decisions), arguments={"order": order.id})
        reply = await self.call(desk, step, decision=f"{desk.user} has {order.status} {order.id}.")
        if not order.conversation:
            return reply
        return await asyncio.to_thread(_recorded, source, order.conversation, "", reply, None)

    async def call(self, desk: Desk, step: Step, decision: str = "") -> Reply:
        """Make one call through the chat and its guard, with no reader and no comment from a model."""
        return (await self._called(desk, step, decision))[0]

    async def follow(self, source: Source, desk: Desk, step: Step, conversation: str, message: str) -> Reply:
        """Make one call as a conversation's next exchange, as when a person changes an answer by a click."""
        async with self._lock(conversation):
            reply, turn = await self._called(desk, step)
            context = await asyncio.to_thread(source.conversations.context, conversation)
            return await asyncio.to_thread(
                _recorded,
                source,
                conversation,
                message,
                reply,
                context.after(turn, requests_behind(step), []),
            )

    async def _called(self, desk: Desk, step: Step, decision: str = "") -> tuple[Reply, Turn]:
        with self._tracing.trace("decision" if decision else "call") as trace:
            turn = Turn("", desk, self._roster, trace, background(desk.shop), decision=decision)
            turn.follow([step], "a decision" if decision else "the caller")
            if decision:
                turn.route, turn.reasons[APPROVER] = deque([APPROVER, *turn.steps]), "a person has decided"
            reply = await run_chat(turn, step.name, Consultation(self._models, 0, trace))
            return reply.model_copy(update={"store": desk.home.id}), turn

    def plan(self, message: str, desk: Desk, context: Context) -> Plan:
        return self._read(message, desk, context).plan

    def _read(self, message: str, desk: Desk, context: Context) -> Restating:
        vocabulary, probe = Vocabulary.of(desk), partial(self._answers, desk)
        plan = self.planner.plan(message, vocabulary, context, probe)
        return Restating(message, plan, self.planner, vocabulary, context, probe, desk)

    async def _standing(self) -> str | None:
        """The model and what it may do, as an answer that it could have changed depends on both."""
        name = await self._models.name()
        return name and str(self.trust.standing(name))

    def _answers(self, desk: Desk, step: Step) -> bool:
        tool = self._roster.tools[step.name]
        try:
            return tool.is_repeatable and bool(tool.call(desk, step.arguments))
        except UnclearError:
            return False

    def close(self) -> None:
        self._cache.close()
        self._tracing.close()

    def _lock(self, conversation: str | None) -> asyncio.Lock:
        return self._locks.setdefault(conversation, asyncio.Lock()) if conversation else asyncio.Lock()

    def _check(self, question: Question) -> None:
        if not question.message.strip():
            raise UnclearError("Ask me about the shop's products, stock, sales or suppliers.")
        self._roster.guardrails.check_message(question.message)
        if question.agent not in (None, *self._roster.agents):
            raise ShelftalkError(f"The specialists are {', '.join(self._roster.agents)}.")

    async def _in_conversation(
        self, sources: Sources, question: Question, trace: Trace, started: float
    ) -> Reply:
        source, context, desk, key = await asyncio.to_thread(self._situation, sources, question)
        entry = self._cache.get(key)
        if entry and (not entry.depends_on_model or entry.model == await self._standing()):
            reply = entry.reply.model_copy(update={"cached": True, "model_calls": 0, "model_tokens": 0})
            context = entry.context
        else:
            reply, context = await self._fresh(question, desk, context, key, trace)
        reply = reply.model_copy(update={"seconds": time.perf_counter() - started})
        if not question.conversation:
            return reply
        return await asyncio.to_thread(
            _recorded, source, question.conversation, question.message, reply, context
        )

    def _situation(self, sources: Sources, question: Question) -> tuple[Source, Context, Desk, str]:
        """Everything that an answer depends on, and its key in the cache."""
        source = sources.active
        context = source.conversations.context(question.conversation)
        context = context.model_copy(
            update={"store": question.store or context.store, "user": question.user or context.user}
        )
        desk, book_version = self.desk(source, context.store, context.user)
        desk = replace(
            desk, conversation=question.conversation, preferences=context.preferences, message_id=uuid4().hex
        )
        data = [desk.book.shop, desk.shop.version, book_version, desk.shop.today.isoformat(), desk.home.id]
        asked = [context.model_dump_json(), question.agent, question.message.strip()]
        return source, context, desk, self._cache.key(self._setup, data, asked)

    async def _fresh(
        self, question: Question, desk: Desk, context: Context, key: str, trace: Trace
    ) -> tuple[Reply, Context]:
        message, started = question.message.strip(), time.monotonic()
        model = Consultation(
            self._models,
            self._settings.model_seconds,
            trace,
            lambda name: self.trust.standing(name).is_trusted,
        )
        with trace.span("selection", by="reader") as span:
            restating = await asyncio.to_thread(self._read, message, desk, context)
            span.set_attribute("is_sure", restating.plan.is_sure)
        new_turn = partial(Turn, message, desk, self._roster, trace, background(desk.shop))
        directing = Directing(restating, self._roster, new_turn, model, question.agent, question.on_progress)
        attempt = await (
            directing.model_first if self._settings.reader == "model" else directing.reader_first
        )()
        if model.calls:
            await self.trust.prepare()
        turn, plan = attempt.turn, attempt.plan
        reply = attempt.reply.model_copy(update={"store": desk.home.id, **model.usage()})
        context = _remembered(context, turn, plan)
        is_repeatable = all(self._roster.tools[call.step.name].is_repeatable for call in turn.calls)
        is_repeatable &= MeaningIndex.last_missed < started
        if is_repeatable and reply.status != "error" and not model.has_failed:
            name = await self._standing() if model.was_wanted else None
            self._cache.put(
                key, Entry(reply=reply, context=context, depends_on_model=model.was_wanted, model=name)
            )
        return reply, context


def _remembered(context: Context, turn: Turn, plan: Plan) -> Context:
    """What a language model called need not be what the reader had planned."""
    is_followed = {call.step.name for call in turn.calls} <= {step.name for step in plan.steps}
    done = [
        part.request
        for part in plan.parts
        if is_followed and not part.doubt and part.request.action not in REPLIES
    ]
    context = context.after(turn, done, plan.offers)
    if not turn.calls and (
        tried := [part.request for part in plan.parts if part.doubt and part.request.stated()]
    ):
        # A follow-up mends the request that was declined, and must not reach back to an older one.
        context = context.asking("", [], tried)
    if (question := plan.question) and question.which and question.notice() in turn.notices:
        return context.asking(question.which.text, list(question.choices), plan.waiting or [question.request])
    return context


def _recorded(
    source: Source, conversation: str, message: str, reply: Reply, context: Context | None
) -> Reply:
    """A draft or decision has already taken effect, so a failure to record it must not hide the reply."""
    try:
        with plain_errors():
            source.conversations.add(
                conversation, message, reply, context or source.conversations.context(conversation)
            )
    except ShelftalkError as error:
        return reply.model_copy(
            update={"warnings": [*reply.warnings, f"This was not saved in the conversation. {error}"]}
        )
    return reply


@per_shop
def background(shop: Shop) -> Background:
    return Background(
        owner="the shop",
        names=[each.name for each in [*shop.stores, *shop.suppliers] if each.name],
        currency=shop.tables.currency,
        data_date=shop.last_sale or shop.tables.stock_date or shop.imported,
        data_age=_age(shop),
        phone_endings={ending(supplier.phone) for supplier in shop.suppliers if supplier.phone},
        is_code=lambda text: bool(shop.catalogue.with_code(text)) or text in shop.purchase_numbers,
        name_of=lambda sku: shop.catalogue[sku].name,
    )


def _age(shop: Shop) -> str:
    dated = {"stock counted on": shop.tables.stock_date, "sales up to": shop.last_sale}
    known = listed([f"{what} {day(when)}" for what, when in dated.items() if when])
    late = f". {sales_end(lags(shop).values())}" if lags(shop) else ""
    return f"which have {known}{late}" if known else f"as imported on {day(shop.imported)}"
