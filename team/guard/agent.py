"""The agent that gives the verdict, and the optional judge that it consults."""

from collections.abc import Sequence

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import BaseChatMessage, StructuredMessage
from autogen_core import CancellationToken
from pydantic import BaseModel, ValidationError

from team.core.clients import LONGEST_FACTS
from team.core.consultation import Consultation
from team.core.models import ModelError, prompt
from team.core.reply import Reply
from team.core.roster import GUARD
from team.core.turn import Turn
from team.guard.review import Review

Verdict = StructuredMessage[Reply]


class Judgement(BaseModel):
    """Yes or no, so that none of the judge's own words need reviewing."""

    is_supported: bool
    answers_the_question: bool


class Guard(BaseChatAgent):
    def __init__(self, turn: Turn, model: Consultation) -> None:
        super().__init__(GUARD, "Reviews every final answer.")
        self._turn = turn
        self._model = model

    @property
    def produced_message_types(self) -> Sequence[type[BaseChatMessage]]:
        return (Verdict,)

    async def on_messages(
        self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken
    ) -> Response:
        with self._turn.trace.span("guard") as span:
            review = Review(self._turn, self._turn.prose)
            if review.prose and self._turn.roster.guardrails.judge:
                for warning in await self._doubts(review):
                    review.note("judge", warning)
            reply = review.reply()
            span.set_attributes({"status": reply.status, "actions": reply.guard_actions})
        return Response(chat_message=Verdict(content=reply, source=self.name))

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        """A guard serves one turn and keeps nothing of its own."""

    async def _doubts(self, review: Review) -> list[str]:
        rules = self._turn.roster.guardrails
        facts = "\n\n".join(call.text for call in review.calls)[:LONGEST_FACTS] or "General knowledge."
        case = f"Facts:\n{facts}\n\nQuestion: {self._turn.message}\n\nComment: {' '.join(review.prose)}"
        try:
            answer = await self._model.ask(
                prompt(rules.judge_prompt, case), rules.judge_model, json_output=Judgement
            )
            judgement = Judgement.model_validate_json(str(answer.content))
        except (ModelError, ValidationError):
            self._model.has_failed = True
            return ["The judge did not run, so only the code's checks have passed the model's comment."]
        doubts = {
            "The judge doubts that the facts support the model's comment.": judgement.is_supported,
            "The judge doubts that the model's comment answers the question.": judgement.answers_the_question,
        }
        return [doubt for doubt, is_cleared in doubts.items() if not is_cleared]
