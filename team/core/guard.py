"""The guard agent. It assembles the answer from the evidence, and nothing reaches the user past it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import BaseChatMessage, StructuredMessage
from autogen_core import CancellationToken

from team.core.consultation import Consultation
from team.core.contacts import without_contacts
from team.core.grounding import unsupported
from team.core.reply import Choice, Reply, Status
from team.core.roster import GUARD, Notice
from team.core.turn import Turn
from tools.markdown import day, escape, paragraphs
from tools.results import Approval

Verdict = StructuredMessage[Reply]

MOST_CHOICES = 8
LEAKED_WORDS = 7
"""This many words in a row from a prompt count as a leak."""

BLOCKED = "I can't show that answer: it breaks one of this shop's rules."
NO_ANSWER = Notice(
    status="unclear", text="I couldn't work out how to answer that. Please put it another way."
)
CUT_SHORT = Notice(
    status="unclear", text="That was too much for one message. Please ask the rest separately."
)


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
            reply = review(self._turn)
            span.set_attributes({"status": reply.status, "actions": reply.guard_actions})
        return Response(chat_message=Verdict(content=reply, source=self.name))

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        """A guard serves one turn and keeps nothing of its own."""


def review(turn: Turn) -> Reply:
    """Return what may be shown of the turn so far: the facts, then any prose that they support."""
    rules, results, calls = turn.roster.guardrails, turn.results(), turn.standing_calls()
    notices = turn.notices or ([] if calls or turn.is_open_question else [NO_ANSWER])
    if turn.is_cut_short:
        notices = [*notices, CUT_SHORT]
    facts = paragraphs(*dict.fromkeys([*(call.text for call in calls), *(notice.text for notice in notices)]))
    prose, warnings = _checked_prose(turn, facts)
    data_date = turn.background.data_date
    note = ""
    if rules.date_note and data_date and any(result.goes_stale for result in results):
        note = f"_{rules.date_note.replace('{date}', day(data_date))}_"
    approvals = _merged([approval for result in results for approval in result.approvals()])
    answer = paragraphs(facts, *(approval.summary for approval in approvals), *prose, note)
    citations = list(dict.fromkeys(citation for result in results for citation in result.citations()))
    shown = " ".join([answer, *(citation.quote for citation in citations)]).lower()
    if any(phrase.lower() in shown for phrase in rules.blocked_phrases):
        return Reply(answer=BLOCKED, status="refused")
    if rules.hide_contacts:
        hide = partial(without_contacts, background=turn.background, message=turn.message)
        answer = hide(answer)
        citations = [replace(each, quote=hide(each.quote)) for each in citations]
    statuses = {notice.status for notice in notices} | {call.failure.status for call in calls if call.failure}
    return Reply(
        answer=answer,
        status="needs_approval" if approvals else _status(statuses, has_results=bool(results)),
        tool_calls=[call.summary() for call in turn.calls],
        citations=citations,
        approvals=approvals,
        charts=list(filter(None, (result.chart() for result in results))),
        choices=[choice for notice in notices for choice in notice.choices]
        + [
            Choice(label=turn.background.name_of(code), message=code)
            for call in calls
            for code in call.choices[:MOST_CHOICES]
        ],
        next_questions=list(dict.fromkeys(text for result in results for text in result.next_questions())),
        warnings=list(dict.fromkeys(turn.warnings + warnings)),
    )


def _status(statuses: set[Status], has_results: bool) -> Status:
    """The worst outcome of any part. Refusing one part of a message does not refuse the rest."""
    worst_first: list[Status] = ["error", "unclear"] if has_results else ["error", "unclear", "refused"]
    return next((status for status in worst_first if status in statuses), "answered")


def _checked_prose(turn: Turn, facts: str) -> tuple[list[str], list[str]]:
    kept, warnings = [], []
    for prose in filter(str.strip, turn.prose):
        fault = "it repeated its instructions" if _leaks(prose, turn.roster.prompts()) else ""
        if turn.roster.guardrails.check_prose:
            fault = fault or unsupported(prose, facts, turn)
        if fault:
            warnings.append(f"The model's comment was left out: {fault}.")
        else:
            kept.append(f"**The model's comment:** {escape(prose.replace('**', ''))}")
    return kept, warnings


def _leaks(prose: str, prompts: list[str]) -> bool:
    def runs(text: str) -> set[tuple[str, ...]]:
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[at : at + LEAKED_WORDS]) for at in range(len(words) - LEAKED_WORDS + 1)}

    return any(runs(prose) & runs(prompt) for prompt in prompts)


def _merged(approvals: list[Approval]) -> list[Approval]:
    """One approval for each draft, at its latest revision, however many calls added to it."""
    merged: dict[str, Approval] = {}
    for approval in sorted(approvals, key=lambda approval: (approval.id, approval.revision)):
        earlier = merged[approval.id].lines if approval.id in merged else []
        lines = {line.sku: line for line in earlier + approval.lines}
        merged[approval.id] = replace(approval, lines=list(lines.values()))
    return list(merged.values())
