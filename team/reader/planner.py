"""From a message to a plan. The likeliest taggings vote, so a doubt matters only if it changes the plan."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from team.conversations import Context
from team.core.toolbox import FREE_TEXT, DeskTool, Step
from team.reader.assembler import Assembler
from team.reader.assembly.calls import Caller
from team.reader.meaning.linking import Vocabulary
from team.reader.own_tools import LIKELY, OwnTools
from team.reader.plan import Plan
from team.reader.requests import WRITING
from team.reader.tagging.clues import words_of
from team.reader.tagging.tagger import Tagger
from team.reader.tagging.tags import CHAT, Clause, clauses
from tools.text.periods import with_months_named

AGREEMENT, AGREEMENT_TO_WRITE = 0.65, 0.8
MUDDLED, UNSETTLED = 0.2, 0.6
"""The vote of a tagging that makes no sense, and of one with a name that fits no product or several."""
UNCOUNTED = 0.01
"""The vote of all other taggings, which counts where even the likeliest ones are long shots."""
WORTH_OFFERING, WORTH_ADDING = 0.12, 0.22

_DECLINED = "declined"

Probe = Callable[[Step], bool]
"""Whether a call that only reads would find an answer."""


@dataclass(frozen=True)
class Planner:
    tagger: Tagger
    tools: Mapping[str, DeskTool]
    own_tools: OwnTools | None = None

    def plan(self, message: str, vocabulary: Vocabulary, context: Context, probe: Probe) -> Plan:
        assembler = Assembler(Caller(self.tools, vocabulary), context)
        if picked := assembler.picked(message):
            return picked
        if vocabulary.is_day_first is not None:
            message = with_months_named(message, vocabulary.is_day_first)
        if not (
            words := words_of(message, [vocabulary.lexis.known], self.tagger.everyday, context.last_action)
        ):
            return assembler.plan([])
        taggings = [(chance, clauses(message, words, tags)) for chance, tags in self.tagger.taggings(words)]
        if not self.own_tools:
            return self._likeliest(message, taggings, assembler, probe)
        if own := assembler.with_own_tools(taggings[0][1], self.own_tools.label):
            return own
        plan = self._likeliest(message, taggings, assembler, probe)
        is_in_vain = all(step.arguments.keys() & FREE_TEXT and not probe(step) for step in plan.steps)
        if plan.question or not (is_declined(plan) or is_in_vain):
            return plan
        return assembler.with_own_tools(taggings[0][1], partial(self.own_tools.label, least=LIKELY)) or plan

    def _likeliest(
        self, message: str, taggings: Sequence[tuple[float, list[Clause]]], assembler: Assembler, probe: Probe
    ) -> Plan:
        ranked = _voted([(chance, assembler.plan(tagging)) for chance, tagging in taggings])
        share, best = _best_backed(ranked)
        if not is_declined(best) and share >= (AGREEMENT_TO_WRITE if best.writes else AGREEMENT):
            return next((each for each in assembler.sources(message, best) if probe(each.steps[0])), best)
        rivals = [
            plan
            for share, plan in ranked
            if share >= WORTH_OFFERING and plan.is_sure and not is_declined(plan)
        ]
        # The data gets a vote: a passage or a product that plainly answers beats a doubt about the action.
        is_instruction = any(part.request.action in WRITING for part in best.parts)
        is_remark = all(clause.action == CHAT for clause in taggings[0][1])
        for plan in [] if is_instruction else [*rivals * (not is_remark), *assembler.searches(message, best)]:
            if (
                plan.steps
                and all(step.arguments.keys() & FREE_TEXT for step in plan.steps)
                and all(map(probe, plan.steps))
            ):
                return plan
        if is_declined(best) and (share >= AGREEMENT or not rivals):
            return best
        return assembler.offering(message, rivals or [best])


def _voted(plans: Sequence[tuple[float, Plan]]) -> list[tuple[float, Plan]]:
    """Each distinct plan with its share of the votes, likeliest first."""
    votes: Counter[str] = Counter()
    first: dict[str, Plan] = {}
    weighed = [(chance * _credit(plan), plan) for chance, plan in plans]
    for vote, plan in sorted(weighed, key=lambda each: -each[0]):
        gist = _DECLINED if is_declined(plan) else plan.gist()
        votes.update({gist: vote})
        first.setdefault(gist, plan)
    return [(vote / (votes.total() + UNCOUNTED), first[gist]) for gist, vote in votes.most_common()]


def _credit(plan: Plan) -> float:
    return MUDDLED if any(part.is_muddled for part in plan.parts) else UNSETTLED if plan.question else 1


def _best_backed(ranked: Sequence[tuple[float, Plan]]) -> tuple[float, Plan]:
    """A plan also has the votes of those whose answer it would include."""
    likely = [plan for at, (share, plan) in enumerate(ranked) if share >= WORTH_ADDING or not at]
    backed = [(sum(share for share, other in ranked if plan.covers(other)), plan) for plan in likely]
    return max(backed, key=lambda each: each[0])


def is_declined(plan: Plan) -> bool:
    return not plan.question and all(step.name == "off_topic" for step in plan.steps)
