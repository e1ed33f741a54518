"""The one way in, for the page, the API, the command line, scripts and notebooks."""

import asyncio
import os
from collections.abc import Collection, Mapping
from copy import copy
from datetime import UTC, datetime, timedelta
from functools import partial
from inspect import signature
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from typing import Any, Self
from uuid import uuid4

import pandas as pd
from autogen_core.models import ChatCompletionClient

from team.conversations import Conversations, Exchange
from team.core.chat import Progress
from team.core.loop import Loop
from team.core.models import NO_MODEL, ModelError, Models
from team.core.reply import Reply
from team.core.roster import load_roster
from team.core.toolbox import Function, Step
from team.pipeline import Answering, Question
from team.settings import Settings
from team.shops import Files, OnProgress, OnSheet, Source, Sources
from team.storage import DEFAULT_SHOP, Storage
from team.trust import Standing
from tools.desk import Desk
from tools.errors import OrderError, ShelftalkError
from tools.functions.review import prepare
from tools.orders import decisions, receiving, schema
from tools.orders.database import plain_errors
from tools.orders.decisions import Decision, Quantities
from tools.orders.imports import Import
from tools.orders.order import Event, Order, Status
from tools.orders.worklists import order_or_purchase
from tools.results import Kept, Result
from tools.search.documents import library
from tools.search.products import product_index
from tools.shop.directory import Store
from tools.shop.shop import Shop
from tools.shop.tables import Tables
from tools.text.encoder import encoder

AGENTS = Path(__file__).with_name("agents.yaml")
DEMO_SHOP, DEMO_BUSINESS = "demo", "BrickMart"
VISIT = timedelta(hours=2)

Data = str | os.PathLike[str] | Mapping[str, pd.DataFrame]


class Team:
    """A shop's team of agents.

    `data` is a folder of the shop's files, or DataFrames by table name; the default is the demo shop.
    `client` is any AutoGen model client, to use in place of the configured model. `agents` is a YAML
    file or a mapping of changes to the team. Other keywords are `Settings`, such as `shop` and `model`.
    """

    def __init__(
        self, data: Data | None = None, client: ChatCompletionClient | None = None, **settings: Any
    ) -> None:
        frames = data if isinstance(data, Mapping) else None
        changes = settings.pop("agents") if isinstance(settings.get("agents"), Mapping) else None
        self.settings = Settings.load(data=None if frames is not None else data, **settings)
        self.roster = load_roster(AGENTS, *filter(None, [self.settings.agents, changes]))
        self._storage = Storage(self.settings)
        self._throwaway = (
            f"throwaway-{uuid4().hex}" if frames is not None and not self.settings.shop else None
        )
        self._models = Models(self.settings, client)
        self._answering = Answering(self.settings, self.roster, self._models)
        self._loop = Loop()
        self._is_visitor = False
        try:
            self._sources = self._open_sources(frames)
        except BaseException:
            self.close()
            raise

    def ask(
        self,
        message: str,
        store: str | None = None,
        conversation: str | None = None,
        user: str | None = None,
        agent: str | None = None,
    ) -> Reply:
        """Answer one message. Messages with the same `conversation` share their context, user and store."""
        question = Question(message, store, conversation, user, agent)
        return self._loop.run(self._answering.ask(self._sources, question))

    async def ask_async(
        self,
        message: str,
        store: str | None = None,
        conversation: str | None = None,
        user: str | None = None,
        on_progress: Progress | None = None,
        agent: str | None = None,
    ) -> Reply:
        """Like `ask`. `on_progress` is called from another thread."""
        question = Question(message, store, conversation, user, agent, on_progress)
        return await asyncio.wrap_future(self._loop.start(self._answering.ask(self._sources, question)))

    async def settle(self, conversation: str) -> None:
        """Wait for a cancelled message to end. If it changed anything, its reply is then in the history."""
        await asyncio.wrap_future(self._loop.start(self._answering.settle(conversation)))

    def decide(
        self,
        id: str,
        decision: Decision,
        revision: int | None = None,
        user: str | None = None,
        reason: str = "",
        quantities: Quantities | None = None,
    ) -> Reply:
        """Approve, reject, cancel or receive an order. Raises `OrderError` if that does not take effect.

        `quantities` are the units by SKU of a delivery that is received in part.
        """
        source = self._sources.active
        desk = self.any_desk(user)
        order = decisions.decide(desk, id, decision, revision, reason, quantities)
        return self._loop.run(self._answering.resume(source, desk, order))

    def decide_each(
        self, revisions: Mapping[str, int], decision: Decision, user: str | None = None
    ) -> dict[str, OrderError]:
        """Decide several orders, given the revision of each that was seen, and return the refusals."""
        refusals = {}
        for id, revision in revisions.items():
            try:
                self.decide(id, decision, revision, user)
            except OrderError as error:
                refusals[id] = error
        return refusals

    def edit(
        self,
        id: str,
        quantities: Quantities,
        revision: int | None = None,
        user: str | None = None,
        required_by: str | None = None,
    ) -> Order:
        """Set a draft's units by SKU, or the day that it is required by. Zero drops a line."""
        return decisions.edit(self.any_desk(user), id, quantities, revision, required_by)

    def undo_receipt(
        self, id: str, revision: int | None = None, user: str | None = None, reason: str = ""
    ) -> Order:
        """Take back the latest delivery that was booked in on an order."""
        return receiving.undo_receipt(self.any_desk(user), id, revision, reason)

    def orders(self, *statuses: Status | str) -> list[Order]:
        with (desk := self.any_desk()).book.reading() as book:
            return [_shown(desk, order) for order in book.orders(*map(Status, statuses))]

    def order(self, id: str) -> Order:
        return _shown(desk := self.any_desk(), order_or_purchase(desk, id))

    def events(self, id: str) -> list[Event]:
        """Who changed an order and when, oldest first."""
        with (desk := self.any_desk()).book.reading() as book:
            return book.events(order_or_purchase(desk, id))

    def history(self, conversation: str) -> list[Exchange]:
        return self.conversations.history(conversation)

    def desk(self, store: str | None = None, user: str | None = None) -> Desk:
        """The first argument of every tool."""
        return self._answering.desk(self._sources.active, store, user)[0]

    def any_desk(self, user: str | None = None) -> Desk:
        """A desk that works even if the files no longer have the store that the settings name."""
        source = self._sources.active
        stores = (shop := source.current()[0]).stores
        is_known = len(stores.matching(self.settings.store or "")) == 1 if self.settings.store else True
        return self._answering.desk(source, None if is_known else shop.default_store.id, user)[0]

    def tools(self, store: str | None = None) -> SimpleNamespace:
        """The agents' functions, to call directly: `team.tools().find_product_by_sku(["…"])`."""

        def at_desk(function: Function) -> Function:
            def call(*arguments: Any, **keywords: Any) -> Result:
                return function(self.desk(store), *arguments, **keywords)

            # So that a notebook's help shows the tool's own parameters.
            call.__doc__, vars(call)["__signature__"] = function.__doc__, signature(partial(function, None))
            return call

        return SimpleNamespace(**{name: at_desk(tool.function) for name, tool in self.roster.tools.items()})

    def call(
        self,
        step: Step,
        user: str | None = None,
        store: str | None = None,
        conversation: str | None = None,
        message: str = "",
    ) -> Reply:
        """One tool's result, as the guard lets it be shown. In a conversation, it answers `message`."""
        desk = self.desk(store, user)
        if conversation:
            return self._loop.run(
                self._answering.follow(self._sources.active, desk, step, conversation, message)
            )
        return self._loop.run(self._answering.call(desk, step))

    def frames(self, reply: Reply) -> list[pd.DataFrame]:
        """The whole tables behind a reply, as they were shown. Raises if a long one has changed since."""
        return [
            pd.DataFrame(kept.rows, columns=kept.columns) if kept.is_whole else self._again(reply, kept)
            for kept in reply.tables
        ]

    def _again(self, reply: Reply, kept: Kept) -> pd.DataFrame:
        call = reply.tool_calls[kept.call]
        if (tool := self.roster.tools.get(call.name)) and tool.is_repeatable:
            result = tool.call(self.desk(reply.store), call.arguments)
            if Kept.of(kept.call, result) == kept and result.to_markdown() in reply.answer:
                return result.frame()
        raise ShelftalkError("The figures have changed since that answer. Ask again for today's table.")

    @plain_errors()
    def load(
        self,
        data: Data,
        choices: Mapping[str, str] | None = None,
        merge: bool = True,
        on_progress: OnProgress = None,
        replace: Collection[str] = (),
        accept: bool = False,
        user: str | None = None,
    ) -> Import:
        """Add files to the user's own shop, and leave the demo for it.

        What the files do not mention stays, except in the tables to `replace`, or in all without `merge`.
        `choices` answer a `ChoiceNeeded`. Anything surprising raises `SurpriseError`, unless you `accept` it.
        """
        preview = partial(self.preview, data, choices, merge, on_progress, replace, user)
        done = self._sources.own.load(preview, accept)
        self._sources.show_demo(False)
        return done

    @plain_errors()
    def preview(
        self,
        data: Data,
        choices: Mapping[str, str] | None = None,
        merge: bool = True,
        on_progress: OnProgress = None,
        replace: Collection[str] = (),
        user: str | None = None,
        on_sheet: OnSheet = None,
    ) -> Import:
        """What `load` would change. `accept` takes its id. `on_sheet` is given a sample of each table."""
        files = data if isinstance(data, Mapping) else Path(data)
        replaced = ([replace] if isinstance(replace, str) else replace) if merge else None
        return self._sources.own.preview(
            files, choices or {}, replaced, user or self.settings.user, on_progress, on_sheet
        )

    @plain_errors()
    def accept(self, preview: int, user: str | None = None) -> Import:
        done = self._sources.own.accept(preview, user or self.settings.user)
        self._sources.show_demo(False)
        return done

    def imports(self, most: int | None = None) -> list[Import]:
        """The own shop's imports, the newest first."""
        return self._sources.own.imports(most)

    def undo_import(self, id: int | None = None, user: str | None = None) -> Import:
        """Undo the latest import. Given an id, do so only if that is still the latest."""
        undone = self._sources.own.undo(id, user or self.settings.user)
        if not undone.before and self._sources.demo:
            self._sources.show_demo(True)
        return undone

    def answers(self) -> dict[str, str]:
        """The remembered answers to questions about files, by key."""
        return self._sources.own.answers()

    def forget_answer(self, key: str) -> None:
        self._sources.own.forget(key)

    @plain_errors()
    def check(self) -> Tables:
        """The tables of the team's folder, read without changing any shop; or else the shop's own."""
        if not (folder := self.settings.data):
            return self.shop.tables
        choices = Source(self._storage, self.settings.shop or DEFAULT_SHOP).answers()
        return self._storage.shop(self._storage.snapshots.add(folder, choices)).tables

    def show_demo(self, is_shown: bool = True) -> None:
        """Go back to the demo shop, or to the user's own. Each keeps its data and orders."""
        if not is_shown:
            self._sources.own.current()
        self._sources.show_demo(is_shown)

    def for_visitor(self, visitor: str) -> Self:
        """This team on a private copy of the demo shop, which expires two hours after the last call."""
        own = Source(self._storage, f"visitor {visitor} own")
        private = copy(self)
        private._is_visitor = True
        private._sources = Sources(
            lambda: own,
            Source(self._storage, f"visitor {visitor} demo", self._storage.demo_folder, DEMO_BUSINESS),
        )
        private._sources.keep_until(datetime.now(UTC) + VISIT)
        return private

    @property
    def conversations(self) -> Conversations:
        return self._sources.active.conversations

    @property
    def shop(self) -> Shop:
        return self._sources.active.current()[0]

    @property
    def store(self) -> Store:
        """The store that a question is about when nothing names one."""
        return self.desk().home

    @property
    def is_demo(self) -> bool:
        return self._sources.active is self._sources.demo

    @property
    def has_own_data(self) -> bool:
        """Whether there is a shop to go back to from the demo."""
        return not self.is_demo or bool(self._sources.own.read("snapshot"))

    @property
    def model(self) -> str | None:
        """The name of the language model in use, if there is one."""
        return self._loop.run(self._models.name())

    def model_standing(self) -> Standing | None:
        """What the language model may do, and why. One that is new starts its test in the background."""
        trust = self._answering.trust
        self._loop.run(trust.prepare())
        return trust.standing(name) if (name := self.model) else None

    def test_model(self, again: bool = False) -> Standing:
        """Wait for the language model to sit its test, unless it has a grade or needs none."""
        if not (name := self.model):
            raise ModelError(NO_MODEL)
        trust = self._answering.trust
        if again or trust.is_due(name):
            self._loop.run(trust.test(name))
        return trust.standing(name)

    def warm_up(self, for_long: bool = False) -> None:
        """Load what the first question would wait for. `for_long` also starts what only a server repays."""
        encoder()
        _ = self._answering.planner, self.shop.catalogue.names
        if for_long:
            self._loop.start(self._answering.trust.prepare())
            self.prepare_shop()
            self.tidy()

    def prepare_shop(self) -> None:
        """Start on what the first search, forecast and review would wait for."""
        texts = product_index(shop := self.shop).texts
        Thread(target=lambda: texts.words, name="shelftalk-words").start()
        if not shop.tables.documents.empty:
            library(shop)
        Thread(target=prepare, args=[self.any_desk()], name="shelftalk-figures").start()

    def tidy(self) -> None:
        """Delete expired visitors' shops and unused snapshots."""
        self._storage.tidy()

    def close(self) -> None:
        """Stop the team. A visitor's copy owns nothing, so closing it stops nothing."""
        if not self._loop.is_closed and not self._is_visitor:
            self._loop.run(self._models.close())
            self._loop.close()
            self._answering.close()
            if self._throwaway:
                self._storage.forget(schema.shops.c.name == self._throwaway)
            self._storage.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @plain_errors()
    def _open_sources(self, frames: Files | None) -> Sources:
        storage, name = self._storage, self.settings.shop
        folder = self.settings.data if frames is None else None
        if folder:
            return Sources(lambda: Source(storage, name or storage.owner_of(folder), folder), None)
        own = Source(storage, self._throwaway or name or DEFAULT_SHOP)
        if frames is not None:
            if own.read("snapshot"):
                own.check_belongs(storage.shop(storage.snapshots.add(frames, own.answers())))
            own.load(partial(own.preview, frames, {}, (), self.settings.user), accept=True)
        if frames is not None or (name and own.read("snapshot")):
            return Sources(lambda: own, None)
        demo = Source(
            storage, f"{name} {DEMO_SHOP}" if name else DEMO_SHOP, storage.demo_folder, DEMO_BUSINESS
        )
        return Sources(lambda: own, demo)


def _shown(desk: Desk, order: Order) -> Order:
    """The caller now has this revision, and may decide it without naming it."""
    desk.book.shown[desk.user, order.number] = order.revision
    return order
