"""The way of a message: cache, reader, chat. Everything here runs on the team's own event loop."""

import asyncio
import logging
import time
from dataclasses import replace
from functools import cached_property
from weakref import WeakValueDictionary

from team.cache import Entry, ResponseCache
from team.chat import Progress, run_chat
from team.context import Context, Step
from team.conversations import Conversations, Exchange
from team.models import Consultation, ModelError, Models
from team.reader.mentions import Vocabulary
from team.reader.planner import Plan, Planner
from team.reader.weights import fingerprint, load_weights
from team.reply import Reply
from team.roster import APPROVER, REPORTS_DECISIONS, Notice, Roster
from team.settings import Settings
from team.source import Source
from team.turn import Turn
from team.workbench import BROKEN
from tools.desk import Desk
from tools.errors import ShelftalkError, UnclearError
from tools.orders import Order

log = logging.getLogger("shelftalk")


class Answering:
    def __init__(
        self, settings: Settings, roster: Roster, source: Source, conversations: Conversations, models: Models
    ) -> None:
        self._settings = settings
        self._roster = roster
        self._source = source
        self._conversations = conversations
        self._models = models
        self.cache = ResponseCache(settings.home / "cache")
        self._setup = [
            roster.model_dump_json(),
            fingerprint(roster.examples),
            settings.reader,
            settings.model_url,
        ]
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @cached_property
    def planner(self) -> Planner:
        return Planner(load_weights(self._roster.examples, self._settings.home), self._roster.tools)

    async def ask(
        self,
        message: str,
        store: str | None,
        user: str | None,
        conversation: str | None,
        on_progress: Progress | None,
    ) -> Reply:
        started = time.perf_counter()
        try:
            self._check(message)
            async with self._lock(conversation):
                context = self._conversations.context(conversation)
                context = context.model_copy(
                    update={"store": store or context.store, "user": user or context.user}
                )
                reply, context = await self._answer(message.strip(), context, conversation, on_progress)
                reply = reply.model_copy(update={"seconds": time.perf_counter() - started})
                if conversation:
                    await asyncio.to_thread(
                        self._conversations.add, conversation, Exchange(message, reply), context
                    )
                return reply
        except UnclearError as error:
            reply = Reply(answer=str(error), status="unclear")
        except ShelftalkError as error:
            reply = Reply(answer=str(error), status="error")
        except Exception:
            log.exception("A message could not be answered")
            reply = Reply(answer=BROKEN.text, status="error")
        return reply.model_copy(update={"seconds": time.perf_counter() - started})

    async def resume(self, desk: Desk, order: Order) -> Reply:
        """Take up the chat that paused on this order: the approver speaks, and the outcome is reported."""
        turn = Turn("", desk, self._roster, decision=f"{desk.user} has {order.status} {order.id}.")
        turn.follow([Step(name=REPORTS_DECISIONS, arguments={"order": order.id})], first=APPROVER)
        reply = await run_chat(turn, f"{order.id} awaits a decision.", Consultation(self._models, seconds=0))
        if order.conversation:
            async with self._lock(order.conversation):
                context = self._conversations.context(order.conversation)
                await asyncio.to_thread(
                    self._conversations.add, order.conversation, Exchange("", reply), context
                )
        return reply

    def _lock(self, conversation: str | None) -> asyncio.Lock:
        return self._locks.setdefault(conversation, asyncio.Lock()) if conversation else asyncio.Lock()

    def _check(self, message: str) -> None:
        if not message.strip():
            raise UnclearError("Ask me about the shop's products, stock, sales or suppliers.")
        if len(message) > (most := self._roster.guardrails.longest_message):
            raise ShelftalkError(f"That message has {len(message):,} characters, and the limit is {most:,}.")

    async def _answer(
        self, message: str, context: Context, conversation: str | None, on_progress: Progress | None
    ) -> tuple[Reply, Context]:
        desk, book_version = await asyncio.to_thread(self._source.desk, context.store, context.user)
        desk = replace(desk, conversation=conversation, preferences=context.preferences)
        shop = desk.shop
        key = self.cache.key(
            self._setup,
            desk.book.shop,
            shop.version,
            book_version,
            desk.home.id,
            context.model_dump_json(),
            message,
        )
        entry = self.cache.get(key)
        if entry and (not entry.depends_on_model or entry.model == await self._models.name()):
            return entry.reply.model_copy(update={"cached": True, "model_calls": 0}), entry.context

        vocabulary = Vocabulary(shop.catalogue, shop.stores, shop.suppliers, not shop.tables.inventory.empty)
        plan = await asyncio.to_thread(lambda: self.planner.plan(message, vocabulary, context))
        model = Consultation(self._models, self._settings.model_seconds)
        turn = await self._turn(message, desk, plan, model)
        chat = asyncio.create_task(
            run_chat(
                turn, message if turn.is_planned else _briefed(message, plan, context), model, on_progress
            )
        )
        try:
            # AutoGen hangs if it is cancelled during a tool call, so the chat is left to end by itself.
            reply = await asyncio.shield(chat)
        finally:
            model.abandon()
        context = turn.remembered(context)
        is_repeatable = reply.status != "error" and not model.has_failed
        if is_repeatable and not any(self._roster.tools[call.step.name].drafts for call in turn.calls):
            name = await self._models.name() if model.was_wanted else None
            self.cache.put(
                key, Entry(reply=reply, context=context, depends_on_model=model.was_wanted, model=name)
            )
        return reply, context

    async def _turn(self, message: str, desk: Desk, plan: Plan, model: Consultation) -> Turn:
        turn = Turn(message, desk, self._roster, stated=plan.stated, may_draft=plan.may_draft)
        turn.expected = frozenset(() if plan.doubt else (step.name for step in plan.steps))
        must_use_model = self._settings.reader == "model"
        if (must_use_model or plan.doubt) and await model.is_possible():
            return turn
        if must_use_model:
            raise ModelError(
                "`SHELFTALK_READER=model` needs a language model, and none was found. "
                "Start Ollama with a model that can call tools, or set `SHELFTALK_MODEL`."
            )
        turn.follow(plan.steps)
        if plan.doubt:
            turn.notices.append(Notice(status="unclear", text=plan.doubt))
        return turn


def _briefed(message: str, plan: Plan, context: Context) -> str:
    """The message, with the little that a language model needs to know besides."""
    notes = [f"{name}: {plan.stated[name]}" for name in ("skus", "store") if name in plan.stated]
    notes += [f"last call: {step.name} {step.arguments}" for step in context.steps[-1:]]
    return f"{message}\n({'; '.join(notes)})" if notes else message
