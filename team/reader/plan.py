"""What the reader made of a message, and what a language model may make of the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from team.conversations import Offer
from team.core.reply import Choice
from team.core.roster import Notice, Roster
from team.core.toolbox import Step
from team.core.turn import Reading, Shortlist
from team.reader.cues import ALIKE
from team.reader.requests import OFF_TOPIC
from team.reader.wording import Arguments, Wording
from tools.text.markdown import escape, paragraphs

SHORTLISTED = 3


@dataclass(frozen=True)
class Part:
    """One request. It has its steps if the reader is sure, and a doubt if not."""

    wording: Wording
    steps: list[Step] = field(default_factory=list)
    doubt: str = ""
    offers: list[Offer] = field(default_factory=list)
    """The likeliest readings, best first."""
    note: str = ""
    """What the steps leave out of account."""
    may_write: bool = False
    is_guess: bool = False
    """The steps are safe to try, since the data will settle them, but a capable model may do better."""

    def notice(self) -> Notice:
        numbered = "\n".join(f"{at}. {escape(offer.text)}" for at, offer in enumerate(self.offers, 1))
        ask = "Is it one of these? Answer with its number." if self.offers[1:] else "Is it this? Answer yes."
        text = paragraphs(f"{self.doubt} {ask}", numbered) if self.offers else self.doubt
        return Notice(
            status="unclear", text=text, choices=[Choice(label=o.text, message=o.text) for o in self.offers]
        )

    def shortlist(self, roster: Roster) -> Shortlist:
        """The reader's own reading and its nearest rivals. The choice of a rival is not acted on."""
        request = self.wording.request
        if self.doubt:
            return Shortlist(request.with_background, {}, {}, self.notice())
        own = self.steps[-1].name.replace("_by_upc", "_by_sku")
        purposes = {name: tool.description for name, tool in roster.tools.items()} | _REPLIES
        rivals = sorted(purposes.keys() & request.chances.keys(), key=lambda name: -request.chances[name])
        options = {name: purposes.get(name, "") for name in list(dict.fromkeys([own, *rivals]))[:SHORTLISTED]}
        accepted = dict.fromkeys(ALIKE.get(own, [own]), self.steps)
        return Shortlist(
            request.with_background, options, accepted, Notice(status="unclear", text=_DISAGREEMENT)
        )


_DISAGREEMENT = "I'm not sure what that asks. Could you put it another way?"
_REPLIES = {
    OFF_TOPIC: "The message is not about the shop or its goods.",
    "greeting": "Say hello, or what the assistant can do.",
    "thanks": "Acknowledge thanks or a goodbye.",
    "decision": "Approve, reject or cancel an order.",
    "contact_details": "Give an email address or phone number.",
}


@dataclass(frozen=True)
class Plan:
    parts: list[Part]
    steps: list[Step]

    @property
    def is_sure(self) -> bool:
        return not any(part.doubt or part.is_guess for part in self.parts)

    @property
    def doubts(self) -> list[Notice]:
        return [part.notice() for part in self.parts if part.doubt]

    @property
    def notes(self) -> list[str]:
        return [part.note for part in self.parts if part.note]

    @property
    def offers(self) -> list[Offer]:
        return [offer for part in self.parts for offer in part.offers]

    def reading(self, roster: Roster) -> Reading:
        wordings = [part.wording for part in self.parts]
        amounts = [amount for wording in wordings for amount in wording.quantities]
        return Reading(
            stated=self._stated(),
            allowed={
                "quantity": [quantity for quantity, _ in amounts],
                "in_packs": [in_packs for _, in_packs in amounts],
                "on_top": [wording.stated.get("on_top") for wording in wordings],
            },
            may_write=any(part.may_write for part in self.parts),
            expected=frozenset(
                step.name for step in self.steps if self.is_sure and step.name in roster.tools
            ),
            shortlists=[part.shortlist(roster) for part in self.parts],
        )

    def _stated(self) -> Arguments:
        """What the parts agree on. Where they differ, only one that may order has its products kept."""
        said = [part.wording.trusted() for part in self.parts]
        agreed = {k: v for own in said for k, v in own.items() if all(other.get(k, v) == v for other in said)}
        to_order = [
            own["skus"]
            for part, own in zip(self.parts, said, strict=True)
            if part.may_write and "skus" in own
        ]
        return agreed | ({"skus": to_order[0]} if len(to_order) == 1 else {})


def distinct(steps: Iterable[Step]) -> list[Step]:
    found: list[Step] = []
    for step in steps:
        if step not in found:
            found.append(step)
    return found
