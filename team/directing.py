"""Who is in charge of a message: the reader's plan, or the language model."""

from team.context import Context
from team.core.consultation import Consultation
from team.core.models import ModelError
from team.core.turn import Turn
from team.reader.plan import Plan
from tools.errors import UnclearError

WEB_SEARCH = "search_web"


async def direct(
    turn: Turn, plan: Plan, model: Consultation, must_use_model: bool, agent: str | None
) -> None:
    """`agent` is the one specialist that the user will hear from, if they named one."""
    roster = turn.roster
    turn.reading = plan.reading(roster)
    owners = {roster.owner(step.name) for step in plan.steps if step.name in roster.tools}
    if agent and (others := owners - {agent}):
        raise UnclearError(f"That is for the {min(others)} specialist, not {agent}. Ask it, or ask the team.")
    turn.warnings += plan.notes
    if _is_open_question(turn, plan) and await model.is_possible():
        turn.is_open_question = True
        turn.follow([], "an open question")
    elif await (model.is_possible() if must_use_model else _can_do_better(plan, model)):
        if agent and not await model.models.is_small():
            turn.call_on([agent], "the user chose it")
    elif must_use_model:
        raise ModelError(
            "`SHELFTALK_READER=model` needs a language model, and none was found. "
            "Start Ollama with a model that can call tools, or set `SHELFTALK_MODEL`."
        )
    else:
        turn.follow(plan.steps, "the reader")
        turn.notices += plan.doubts


def task(turn: Turn, context: Context) -> str:
    """The message, with the little that a language model needs to know besides."""
    stated = turn.reading.stated
    notes = [f"{name}: {stated[name]}" for name in ("skus", "store") if name in stated]
    notes += [f"last call: {step.name} {step.arguments}" for step in context.steps[-1:]]
    return f"{turn.message}\n({'; '.join(notes)})" if notes and not turn.is_planned else turn.message


async def _can_do_better(plan: Plan, model: Consultation) -> bool:
    """A small model chooses little better than chance, so it would only turn questions into wrong answers."""
    return not plan.is_sure and await model.is_possible() and not await model.models.is_small()


def _is_open_question(turn: Turn, plan: Plan) -> bool:
    """Whether it is one for the web, and only the model's own knowledge is at hand."""
    is_for_web = plan.is_sure and [step.name for step in plan.steps] == [WEB_SEARCH]
    return is_for_web and not turn.desk.may_search_web and bool(turn.roster.guardrails.prose_seconds)
