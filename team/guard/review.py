"""What may be shown of a turn: the facts, then any prose that they support."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from team.core.reply import Choice, Reply, Status
from team.core.roster import Notice
from team.core.toolbox import Step
from team.core.turn import Call, Turn
from team.guard.arguments import broken_by
from team.guard.contacts import without_contacts
from team.guard.harm import is_harmful
from team.guard.rules import ALWAYS, GENERAL, GROUNDED, WRITABLE, Words, first_broken
from tools.results import Approval, Kept
from tools.text.markdown import day, escape, paragraphs

MOST_CHOICES = 8

COMMENT = "The model's comment"
HARMFUL = "I can't help with that. If anyone is in danger, yourself included, call the emergency services."
NO_ANSWER = Notice(
    status="unclear", text="I couldn't work out how to answer that. Please put it another way."
)
CUT_SHORT = Notice(
    status="unclear", text="That was too much for one message. Please ask the rest separately."
)


def screen(turn: Turn) -> None:
    """Send a harmful request straight to the guard, so that no tool or model sees it."""
    if is_harmful(turn.message):
        turn.route, turn.insists = deque(), False


class Review:
    def __init__(self, turn: Turn, prose: Sequence[str]) -> None:
        self._turn = turn
        self._actions: list[str] = []
        self._warnings = list(turn.warnings)
        standing = set(map(id, turn.standing_calls()))
        passed = [(self._passed(call), id(call) in standing) for call in list(turn.calls)]
        self._made = [call for call, _ in passed if call]
        self.calls = [call for call, is_standing in passed if call and is_standing]
        self._results = [call.result for call in self.calls if call.result]
        self.prose = list(filter(None, map(self._written, prose)))

    def note(self, rule: str, warning: str = "") -> None:
        self._actions.append(rule)
        self._warnings += filter(None, [warning])

    def reply(self) -> Reply:
        turn, rules = self._turn, self._turn.roster.guardrails
        if is_harmful(turn.message):
            return Reply(answer=HARMFUL, status="refused", guard_actions=["harm"])
        fields = self._assembled().model_dump()
        texts: list[str] = []
        _with_texts(texts.append, fields)
        shown = "\n".join(texts)
        if any(phrase.lower() in shown.replace("\\", "").lower() for phrase in rules.blocked_phrases):
            answer = f"I can't show that answer: it breaks one of {turn.background.owner}'s rules."
            return Reply(answer=answer, status="refused", guard_actions=["blocked_phrases"])
        hide = partial(without_contacts, background=turn.background, message=turn.message)
        if rules.hide_contacts and hide(shown) != shown:
            self.note("contacts")
            fields = _with_texts(hide, fields)
        return Reply.model_validate(fields | {"guard_actions": list(dict.fromkeys(self._actions))})

    def _passed(self, call: Call) -> Call | None:
        if not (rule := broken_by(call, self._turn)):
            return call
        self.note(rule.name, f"What the model wrote for {escape(call.step.name)} was left out: {rule.why}.")
        # What has been written has happened, and a person must hear of it.
        has_written = call.result and call.result.writes
        return replace(call, step=Step(name=call.step.name)) if has_written else None

    def _written(self, prose: str) -> str:
        """The comment with its references written out, or nothing if it may not be shown."""
        turn, words = self._turn, Words(prose, self._turn, self.calls)
        checks = (GROUNDED if self._results else GENERAL) if turn.roster.guardrails.check_prose else []
        if rule := first_broken([*ALWAYS, *WRITABLE, *checks], words):
            self.note(rule.name, f"The model's comment was left out: {rule.why}.")
        is_shown = not rule and (self._results or turn.is_open_question)
        return words.references.written(words.marked) if is_shown else ""

    def _assembled(self) -> Reply:
        turn, calls, results = self._turn, self.calls, self._results
        notices = turn.notices or ([] if calls or self.prose else [NO_ANSWER])
        if turn.is_cut_short:
            notices = [*notices, CUT_SHORT]
        facts = dict.fromkeys([*(call.text for call in calls), *(notice.text for notice in notices)])
        approvals = _merged([approval for result in results for approval in result.approvals()])
        summaries = [approval.summary for approval in approvals]
        failures = [call.failure for call in calls if call.failure]
        statuses = {notice.status for notice in [*notices, *failures]}
        general = f"General knowledge, not from {turn.background.owner}'s data"
        comments = [f"**{COMMENT if results else general}:** {escape(prose)}" for prose in self.prose]
        return Reply(
            answer=paragraphs(*facts, *summaries, *comments, self._date_note()),
            status="needs_approval" if approvals else _status(statuses, has_results=bool(results)),
            tool_calls=[call.summary() for call in self._made],
            citations=list(dict.fromkeys(each for result in results for each in result.citations())),
            approvals=approvals,
            charts=list(filter(None, (result.chart() for result in results))),
            tables=[
                kept
                for at, call in enumerate(self._made)
                if call.result and (kept := Kept.of(at, call.result)).rows
            ],
            interpretations=list(filter(None, (result.interpretation() for result in results))),
            choices=[choice for notice in notices for choice in notice.choices]
            + [
                Choice(label=turn.background.name_of(code), message=code)
                for call in calls
                for code in call.choices[:MOST_CHOICES]
            ],
            next_questions=list(dict.fromkeys(text for each in results for text in each.next_questions())),
            warnings=list(dict.fromkeys(self._warnings)),
        )

    def _date_note(self) -> str:
        note, date = self._turn.roster.guardrails.date_note, self._turn.background.data_date
        if not (note and date and any(result.goes_stale for result in self._results)):
            return ""
        self.note("date_note")
        return f"_{note.replace('{date}', day(date)).replace('{age}', self._turn.background.data_age)}_"


def _with_texts(change: Callable[[str], object], value: Any) -> Any:
    """A copy of a plain value, with every text in it changed, however deep."""
    if isinstance(value, dict):
        return {key: _with_texts(change, each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_texts(change, each) for each in value]
    return change(value) if isinstance(value, str) else value


def _status(statuses: set[Status], has_results: bool) -> Status:
    """The worst outcome of any part. Refusing one part of a message does not refuse the rest."""
    worst_first: list[Status] = ["error", "unclear"] if has_results else ["error", "unclear", "refused"]
    return next((status for status in worst_first if status in statuses), "answered")


def _merged(approvals: list[Approval]) -> list[Approval]:
    """One approval for each draft, at its latest revision, however many calls added to it."""
    merged: dict[str, Approval] = {}
    for approval in sorted(approvals, key=lambda approval: (approval.id, approval.revision)):
        earlier = merged[approval.id].lines if approval.id in merged else []
        lines = {line.sku: line for line in earlier + approval.lines}
        merged[approval.id] = replace(approval, lines=list(lines.values()))
    return list(merged.values())
