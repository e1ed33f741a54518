"""Messages that only change something in the last one: "and at 104?", "by revenue", "sorry, I meant 102"."""

from team.core.toolbox import Step
from team.reader.calls import repeated_calls
from team.reader.clauses import BEYOND_DOUBT
from team.reader.cues import DRAFT, DROP, is_correction
from team.reader.plan import distinct
from team.reader.repertoire import Repertoire
from team.reader.requests import FOLLOW_UP
from team.reader.wording import MOST_CLIPPED, Wording


def follow_up(known: Repertoire, wording: Wording) -> list[Step]:
    request = wording.request
    corrects = "corrects" in known.weights.presets_of(FOLLOW_UP, request.sample) or is_correction(request)
    before = [known.by_sku(step) for step in wording.context.steps if step.name in known.tools]
    before = [step for step in before if step.name != DROP or len(before) == 1]
    steps = distinct(
        again
        for step in before
        for again in repeated_calls(known.tools[step.name], wording, step.arguments, corrects)
    )
    if steps and steps != before:
        takes_back = corrects and DROP in known.tools and not wording.context.choices
        return _undoing(before, steps, wording.vocabulary.home) + steps if takes_back else steps
    return known.lookups(wording) if wording.products else _ranked_anew(known, before, wording)


def _undoing(before: list[Step], now: list[Step], home: str) -> list[Step]:
    """After a correction, the line that was drafted by mistake must not stay."""

    def lines(steps: list[Step]) -> set[tuple[str, str]]:
        drafts = (step.arguments for step in steps if step.name == DRAFT)
        return {(sku, each.get("store") or home) for each in drafts for sku in each["skus"]}

    mistaken = sorted(lines(before) - lines(now))
    return [Step(name=DROP, arguments={"skus": [sku], "store": store}) for sku, store in mistaken]


def _ranked_anew(known: Repertoire, before: list[Step], wording: Wording) -> list[Step]:
    """A word or two may change the measure or the order of the last list."""
    if len(wording.request.spans) > MOST_CLIPPED + 1 or known.any_writes(before):
        return []
    return [
        Step(name=step.name, arguments=step.arguments | changed)
        for step in before
        if (changed := known.weights.presets_of(step.name, wording.request.sample, BEYOND_DOUBT))
    ]
