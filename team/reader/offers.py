"""The readings that are offered when the reader is unsure, and which of them the next message picks."""

import re
from collections.abc import Iterator

from team.conversations import Offer
from team.core.toolbox import FOUND, Step
from team.reader.mentions import Kind
from team.reader.products import place_in_list
from team.reader.repertoire import Repertoire
from team.reader.requests import PLAUSIBLE
from team.reader.wording import Wording
from tools.text.markdown import listed

MOST_OFFERS = 3

_YES = re.compile(r"(?:yes|yeah|yep|yup|y|correct|that'?s it)(?: please)?", re.IGNORECASE)


def offer(known: Repertoire, steps: list[Step], wording: Wording) -> Offer:
    purpose = known.tools[steps[-1].name].description.rstrip(".")
    about = listed([span.text for span in wording.request.named(Kind.PRODUCT)])
    return Offer(text=f"{purpose}: {about}" if about else purpose, steps=steps)


def likeliest_offers(known: Repertoire, wording: Wording, earlier: list[Step]) -> Iterator[Offer]:
    chances = wording.request.chances
    plausible = [name for name in known.tools if chances.get(name, 0) >= PLAUSIBLE]
    for name in sorted(plausible, key=lambda name: -chances[name])[:MOST_OFFERS]:
        steps = known.as_asked(known.calls(name, wording, earlier), wording)
        is_whole = (
            steps and steps[0].name in known.tools and steps[0].arguments.get("skus") not in ([], FOUND)
        )
        if is_whole and not known.objection(steps, wording):
            yield offer(known, steps, wording)


def taken(message: str, offers: list[Offer]) -> Offer | None:
    """The reading that the user has picked: by its button, its place in the list, or a yes."""
    answer = message.strip(" .!")
    at = 0 if len(offers) == 1 and _YES.fullmatch(answer) else place_in_list(answer)
    picked = [each for each in offers if each.text == message] if at is None else offers[at:][:1]
    return picked[0] if picked else None
