"""Who answers a message. The reader does first, and its reply stands unless a language model does better."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from team.core.chat import Progress, run_chat
from team.core.consultation import Consultation
from team.core.models import ModelError
from team.core.reply import Reply
from team.core.roster import Roster
from team.core.turn import Turn
from team.guard.harm import is_harmful
from team.guard.rules import ALWAYS, Words, first_broken
from team.reader.plan import Plan
from team.reader.planner import is_declined
from team.reader.restating import Restating
from tools.errors import UnclearError
from tools.text.markdown import escape

WEB_SEARCH = "search_web"


@dataclass(frozen=True)
class Attempt:
    """One chat about the message."""

    plan: Plan
    turn: Turn
    reply: Reply

    @property
    def is_final(self) -> bool:
        """Whether it has changed something or gone outside, which must be reported and not repeated."""
        tools = self.turn.roster.tools
        return any(call.result and not tools[call.step.name].is_repeatable for call in self.turn.calls)

    @property
    def is_answer(self) -> bool:
        return self.is_final or (self.reply.status == "answered" and not self.turn.is_given_up)

    def warning(self, *texts: str) -> "Attempt":
        warnings = list(dict.fromkeys([*self.reply.warnings, *texts]))
        return replace(self, reply=self.reply.model_copy(update={"warnings": warnings}))


@dataclass(frozen=True)
class Directing:
    restating: Restating
    roster: Roster
    new_turn: Callable[[], Turn]
    model: Consultation
    agent: str | None
    """The one specialist that the user will hear from, if they named one."""
    on_progress: Progress | None

    async def reader_first(self) -> Attempt:
        own = await self._as_read()
        return await self._helped(own) if await self._wants_help(own) else own

    async def model_first(self) -> Attempt:
        if not await self.model.is_possible():
            raise ModelError(
                "`SHELFTALK_READER=model` needs a language model, and none was found. "
                "Start Ollama with a model that can call tools, or set `SHELFTALK_MODEL`."
            )
        if not await self.model.is_trusted():
            warning = "The reader went first, because the language model has not passed `shelftalk model`."
            return (await self.reader_first()).warning(warning)
        self._check_agent(self.restating.plan)
        led = await self._led(self.on_progress)
        if led.is_final or not (led.turn.is_given_up or led.turn.trouble):
            return led
        return (await self._as_read()).warning(*filter(None, [led.turn.trouble]))

    async def _as_read(self) -> Attempt:
        plan = self.restating.plan
        self._check_agent(plan)
        is_for_web = plan.is_sure and [step.name for step in plan.steps] == [WEB_SEARCH]
        return (is_for_web and await self._from_knowledge()) or await self._followed(plan, "the reader")

    async def _wants_help(self, own: Attempt) -> bool:
        if own.is_final or not self.roster.guardrails.reading_seconds or is_harmful(own.turn.message):
            return False
        if own.reply.status == "unclear":
            return await self.model.is_possible()
        # Few of these are about the shop after all, and a weak model would find a request in the others too.
        is_off_topic = own.reply.status == "refused" and is_declined(own.plan)
        return is_off_topic and await self.model.is_possible() and await self.model.is_trusted()

    async def _helped(self, own: Attempt) -> Attempt:
        if self.on_progress:
            self.on_progress(own.reply)
        restating = replace(self.restating, is_trusted=await self.model.is_trusted())
        messages = self.roster.reading.messages(
            await asyncio.to_thread(restating.question), restating.is_trusted
        )
        try:
            self.model.check_rested()
            answer = await self.model.ask(messages, seconds=self.roster.guardrails.reading_seconds)
        except ModelError as error:
            return own.warning(str(error))
        # Its words may become a search, which the reply shows.
        is_usable = isinstance(answer.content, str) and not first_broken(
            ALWAYS, Words(answer.content, own.turn, [])
        )
        readings = await asyncio.to_thread(restating.readings, str(answer.content)) if is_usable else []
        best = next((each for each in readings if each.offer and not self._others(each.plan)), None)
        if best and best.offer and best.may_act:
            note = f"With the language model's help, I read that as: {escape(best.offer.text)}."
            attempt = (await self._followed(best.plan, "the model's reading")).warning(note)
        elif best and best.offer:
            return await self._followed(own.plan.suggesting(best.offer), "the reader")
        elif asking := next((each for each in readings if each.may_ask), None):
            return await self._followed(asking.plan, "the model's reading")
        elif restating.is_trusted and readings and not any(each.is_understood for each in readings):
            # The model says that the files can answer, in words that the reader has no plan for.
            attempt = await self._led(on_progress=None)
        else:
            return own
        return attempt if attempt.is_answer else own.warning(*filter(None, [attempt.turn.trouble]))

    async def _followed(self, plan: Plan, chooser: str) -> Attempt:
        turn = self.new_turn()
        turn.follow(plan.steps, chooser)
        turn.notices += plan.doubts
        turn.warnings += plan.notes
        return Attempt(plan, turn, await run_chat(turn, turn.message, self.model, self.on_progress))

    async def _led(self, on_progress: Progress | None) -> Attempt:
        """The model selects the specialists and calls their functions."""
        turn, plan = self.new_turn(), self.restating.plan
        turn.reading = plan.reading(self.roster)
        turn.warnings += plan.notes
        if self.agent:
            turn.call_on([self.agent], "the user chose it")
        notes = [
            f"{name}: {value}" for name, value in turn.reading.stated.items() if name in ("skus", "store")
        ]
        notes += [f"last call: {step.name} {step.arguments}" for step in self.restating.context.steps[-1:]]
        task = f"{turn.message}\n({'; '.join(notes)})" if notes else turn.message
        led = Attempt(plan, turn, await run_chat(turn, task, self.model, on_progress))
        is_for_web = WEB_SEARCH in {call.step.name for call in turn.calls} and not turn.results()
        return (is_for_web and await self._from_knowledge()) or led

    async def _from_knowledge(self) -> Attempt | None:
        """Answer a question for the web from what the model knows, if that is all there is."""
        turn = self.new_turn()
        if turn.desk.may_search_web or not (
            self.roster.guardrails.prose_seconds and await self.model.is_possible()
        ):
            return None
        turn.is_open_question = True
        turn.follow([], "an open question")
        return Attempt(self.restating.plan, turn, await run_chat(turn, turn.message, self.model))

    def _others(self, plan: Plan) -> set[str]:
        """The specialists that a plan needs, beyond the one that the user named."""
        owners = {self.roster.owner(step.name) for step in plan.steps if step.name in self.roster.tools}
        return owners - {self.agent} if self.agent else set()

    def _check_agent(self, plan: Plan) -> None:
        if others := self._others(plan):
            raise UnclearError(
                f"That is for the {min(others)} specialist, not {self.agent}. Ask it, or ask the team."
            )
